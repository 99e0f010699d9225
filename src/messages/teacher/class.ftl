## Finding the submissions

no_submissions = no submissions here
no_submissions_hint = name an answer file, or a folder or zip of them
not_submissions = not taken as submissions: { $paths }
copies_differ = the copies of `{ $group }` differ, so each has its own row
stud_ip_without_owners = this is a download from Stud.IP, but its { $list } does not say whose each file is
stud_ip_without_owners_hint = download the folder again, so that the list has the columns Vorname, Nachname and Pfad; or copy each file to another folder under its owner's id
using_marks = Using the marks in { $file }

## Tables

file_table = a CSV file
save_as_csv = save it as CSV
no_column = no column is headed `{ $heading }`
check_header_row = check the file and its header row
columns_found = it has { $headings }
open_quote = a quotation mark is not closed
open_quote_hint = close it
cannot_make_xlsx = cannot make the spreadsheet: { $why }
cannot_make_xlsx_hint = use the CSV gradebook instead

## The roster

row_without_id = this row has no id
row_without_id_hint = fill it in or remove the row
row_too_long = this row has more cells than the header
row_too_long_hint = put quotation marks round a name that holds a comma
id_given_twice = line { $line } gives the id `{ $id }` to someone else
id_given_twice_hint = give each person an id of their own
nobody_listed = the roster lists nobody
nobody_listed_hint = add a row each
team_too_large = team `{ $team }` has { $count } members, but team_size is { $most }
in_two_teams = `{ $id }` is in more than one team: { $teams }
too_many_members = it names { $count } members, but team_size is { $most }
member_of_two = { $name } is in more than one team: also named in { $others }

## Whose a submission is

may_belong_to = `{ $id }` may belong to { $people }
one_was_taken = { $person } belongs to { $ids }; `{ $taken }` was taken
none_was_taken = { $person } belongs to { $ids }; none was taken
only_by_members = { $person } is matched to { $id } only by `members`
member_not_listed = `{ $id }` names “{ $name }” under `members`, which matches nobody on the roster
matched_to_nobody = matched to nobody on the roster: { $ids }
nothing_handed_in_by = nothing was handed in by { $people }
moodle_status = Moodle's status is “{ $status }” for { $people }

## Variants

file_variants = a variants file
the_variants_file = the variants file
variants_of_other_sheet = these variants were not issued for the sheet `{ $sheet }`
variants_of_other_sheet_hint = restore the sheet's id, or change it here too
variant_code_twice = two variants have the code `{ $code }`
variant_code_twice_hint = remove the entry that was not handed out
no_team_or_code = no team or code `{ $name }`
varied_task_gone = task { $task } was issued with `vary = true`, but the sheet has no such task now
varied_task_gone_hint = restore its id and `vary`
varied_givens_changed = { $givens } of task { $task } changed in the sheet after variants were issued
varied_givens_changed_hint = the teams hold numbers drawn from the givens recorded here: restore these in the sheet
varied_task_new = task { $task } has `vary = true`, but the sheet had no such task when variants were issued
varied_task_new_hint = remove `vary` from it
issue_anew = if nothing has been handed out yet, delete this variants file and issue again
issued_givens_missing = the givens of task { $task } are missing
issued_givens_unfit = the issued givens do not fit task { $task } as the sheet now has it
issued_givens_other_keys = they ask for other keys; restore this file from a backup
restore_from_backup = restore this file from a backup
variant_of_other_team = it names the variant `{ $code }`, which was issued to { $team }
variant_was_replaced = it is marked against the variant `{ $code }`, which was later replaced
variant_shared = the variant `{ $code }` is also used by { $others }
right_for_others = in task { $task }, { $keys } would be right for the numbers of { $teams }

## What `grade` says

submission_held = { $id }: held: { $why }
about_submission = { $id }: { $fact }
problems_in = there are problems in { $count ->
    [one] { $count } submission
   *[other] { $count } submissions
}, which `grade --format text` lists: { $ids }
heading_and_lines =
    { $heading }
    {"  "}{ $lines }
note_line = note: { $note }

## The folder of results

close_other_program = if Excel or another program has it open, close it there
cannot_create_out_folder = cannot create this folder
cannot_remove_feedback = cannot remove this old feedback
rows_would_drop = this run would drop { $count ->
    [one] { $count } row
   *[other] { $count } rows
} from the gradebook: { $ids }
rows_would_drop_hint = grade the whole class, write to another folder, or allow it with --force
not_results = these are not the results of a run: { $why }
not_comparable = it cannot be compared with this run ({ $why })
not_from_a_run = no earlier run wrote it
other_results = it holds the results of `{ $sheet }`
replace_by_force = write to another folder, or replace it with --force
wrote_results = Wrote { $files } and { $count ->
    [one] { $count } feedback file
   *[other] { $count } feedback files
} to { $path }
points_changed = Points changed since the last run:
no_points_changed = Nobody's points changed since the last run.
rows_added = New: { $ids }
rows_dropped = Dropped: { $ids }
left_as_found = not written by this run, and left as found: { $paths }
