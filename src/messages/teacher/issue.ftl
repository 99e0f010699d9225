## Runs that meet

waiting_for_other_run = Waiting for another run that is writing to { $path }
cannot_lock = cannot lock it against other runs: { $why }
cannot_lock_hint = check that you may write to its folder

## Issuing variants

issue_not_as_csv = a worksheet cannot be csv; use pdf, html, markdown, text or json
issue_nothing_varies = no task varies
issue_nothing_varies_hint = write `vary = true` in each task that is to get new numbers; `steersheet new` copies a built-in sheet
issue_unknown_team = there is no team `{ $team }` to reissue
issue_folder_has_work = { $file } has been filled in, so that team's folder is left as it is
issue_done =
    Wrote the sheets of { $teams ->
        [one] { $teams } team
       *[other] { $teams } teams
    } to { $folder }: { $new } with new numbers, { $kept } as issued before.
    Keep { $variants } for grading, and away from students.
