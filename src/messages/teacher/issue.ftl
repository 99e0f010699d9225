## Runs that meet

waiting_for_other_run = Waiting for another run that is writing to { $path }
cannot_lock = cannot lock it against other runs: { $why }
cannot_lock_hint = check that you may write to its folder

## Issuing variants

issue_not_as_csv = a worksheet cannot be csv; use pdf, html, markdown, text or json
issue_nothing_varies = no task varies
issue_nothing_varies_hint = write `vary = true` in each task that is to get new numbers; `steersheet new` copies a built-in sheet
issue_unknown_team = there is no team `{ $team }` to reissue
issue_practice_numbers = the tasks have too few different numbers, so { $teams } got some that a practice page may solve; write any such page again before you hand these out, or let the tasks draw from more
issue_folder_has_work = { $file } has been filled in, so that team's folder is left as it is
issue_done =
    Wrote the sheets of { $teams ->
        [one] { $teams } team
       *[other] { $teams } teams
    } to { $folder }: { $new } with new numbers, { $kept } as issued before.
    Keep { $variants } for grading, and away from students.
issue_class_page = Upload { $file } to the course: each team types its id there and gets its own numbers.
issue_foreign_index = this file is not a page of steersheet's, and would be lost
issue_foreign_index_hint = move it, or give `--out` another folder

## The template

template_holds_work = this file already holds something, which would be lost
template_holds_work_hint = write to another file, or use --force

## The practice page

practice_only_html = the practice page is an HTML file; name it with `-o FILE.html`
practice_few = { $count ->
    [0] task { $task } has no numbers left that are neither its own nor kept for teams, and is left out
    [one] task { $task } has new numbers for only one problem
   *[other] task { $task } has new numbers for only { $count } problems
}
practice_nothing = no task has other numbers to practise with
practice_nothing_hint = `explain` and `manual` tasks have none, and a `formula` task needs `draw`
