## Reading a marks file

file_marks = a marks file
the_marks_file = the marks file
marks_file_empty = { $file } is empty, so it gives no marks and no adjustments; restore it if it had any
marks_other_sheet = these marks are not for the sheet `{ $id }`
marks_other_sheet_hint = name another file with --marks, or write `sheet = { $id }`
mark_too_high = { $points } is more than the { $most } that `{ $key }` of task { $task } is worth
task_mark_too_high = { $points } is more than the { $most } that task { $task } is worth
mark_too_high_hint = lower it, or give a bonus in an `[[adjust]]` table
points_and_items = this mark has both `points` and `items`
points_and_items_hint = keep one of them; a mark with `items` is worth their sum
no_rubric = `{ $key }` has no rubric, as it is neither an explanation nor a `manual` task
no_rubric_hint = give it a mark with `points` and a `comment`
item_twice = this rubric already has an item `{ $id }`
item_twice_hint = give each item an id of its own
adjust_empty = this adjustment changes nothing
adjust_empty_hint = give `points` or `due`
adjust_both = this adjustment names both a `submission` and a `person`
adjust_both_hint = keep `submission` for the whole team, or `person` for one member
adjust_person_due = a deadline belongs to a submission, and not to one of its members
adjust_person_due_hint = write `submission` with the submission's id in place of `person`
adjust_outsize = { $place }: this adjustment of { $points } points is more than the { $most } that the sheet is worth; if you meant percent, write "{ $points }%"
bad_percentage = `{ $text }` is not a percentage from -100% to 100%
bad_percentage_hint = write it like "-20%"

## Decisions that match nothing

mark_no_task = { $place }: this mark matches nothing, as the sheet has no task `{ $task }`; { $hint }
mark_no_key = { $place }: this mark matches nothing, as task { $task } has no key `{ $key }`; { $hint }
marks_match_no_submission = { $place }: the marks for `{ $id }` match no submission
marks_match_no_person = { $place }: the adjustment for `{ $id }` matches nobody on the roster
marks_need_roster = { $place }: the adjustment for the person `{ $id }` is not applied without --roster

## Why a mark is not applied

mark_not_applied = the mark for `{ $key }` of task { $task } is not applied: { $why }
task_mark_not_applied = the mark for the whole of task { $task } is not applied: { $why }
mark_other_points = the answer is now worth other points
mark_other_answer = the answer has changed since
marks_disagree = two marks disagree
mark_and_keys = the task also has marks for single keys
mark_item_unknown = no `[[rubric]]` table has the id `{ $id }`
mark_item_disputed = two marks files disagree about the rubric item `{ $id }`
mark_idea_gone = the rubric item `{ $id }` names an idea that the task no longer has; correct its `idea`

## Saving

cannot_save_marks = cannot save marks there
marks_busy = another review has been saving to this file for too long
marks_busy_hint = let it finish or stop it, then try again
marks_not_editable = cannot add to this file: { $why }
marks_not_editable_hint = write each mark as a `[[mark]]` table
