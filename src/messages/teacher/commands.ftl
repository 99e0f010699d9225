## What every command says

warning_line = warning: { $warning }
usage_error =
    error: { $problem }

    For more information, try '--help'.
cannot_write_output = cannot write the output
open_this_address = Open this address in a browser. Press Ctrl-C here to stop.

## The sheet that a command is given

numbers_of_no_team = these are the sheet's own numbers, and no team's; see `steersheet issue` and `--variant`
no_variants_file = no such file, so no variants have been issued
run_issue_first = run `steersheet issue` first

## list

list_title = Built-in sheets
list_name = Name
list_sheet_title = Title
list_tasks = Tasks
list_points = Points

## new

new_file_exists = this file already exists
new_choose_another_name = choose another name, or delete it first
new_written = Wrote { $file }. Edit it, then run: steersheet verify { $file }

## verify

verify_counts = { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}.
verify_size = { $tasks ->
    [one] The sheet has { $tasks } task for { $points }.
   *[other] The sheet has { $tasks } tasks for { $points }.
}
verify_proven = Its model answers earn full marks on every computed key, and its blank template earns none.
verify_proven_with_full_marks = Its model answers earn full marks on every computed key, and its blank template earns none outside the tasks with full marks for all.
