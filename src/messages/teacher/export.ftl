## Every export

export_pending = points are pending in { $count ->
    [one] { $count } submission
   *[other] { $count } submissions
}: { $ids }
export_pending_hint = decide them with `steersheet review`, or leave their rows out with --partial
wrote_grades = Wrote { $count ->
    [one] { $count } grade
   *[other] { $count } grades
} to { $path }
grades_replaced = these grades were in the file already, and are changed:
rows_pending = points are pending, so the rows are untouched for:
submissions_without_row = no row was found for the submissions:
rows_without_submission = no submission was found, so the rows are untouched for:
points_scaled = points out of { $from } were scaled to { $to }
grade_capped = `{ $id }` has { $grade }, but only { $most } can be entered
maximum_is_no_number = the maximum grade `{ $text }` is not a positive number
maximum_is_no_number_hint = set the assignment to be graded in points, and download the file again
adjusted_alone = the grade of { $person } includes an adjustment for that person alone
adjustment_without_work = the adjustment for { $person } is not entered, since no submission is theirs
adjustment_without_row = the adjustment for `{ $id }` is not entered, since that person has no one row in this file; give their email or login in the roster

## Moodle

zip_is_output = --feedback-zip and --output name the same file
wrote_feedback = Wrote { $count ->
    [one] { $count } feedback file
   *[other] { $count } feedback files
} to { $path }
moodle_name_column = give its heading with --{ $flag }-column
moodle_locked = Moodle has locked the grade of { $person }
moodle_no_names = a number counts only with its name, and no column of names or groups was found; give its heading with --name-column or --group-column
moodle_no_comments = the worksheet has no column for feedback comments, so none were added
moodle_no_folder = the zip has no feedback for { $people }: in a group assignment Moodle needs the group's number, and the download has none for them; hand theirs out from `grade --out`
moodle_upload_order = upload the worksheet first, and { $zip } after it; the other way round, Moodle skips every row of the worksheet as outdated
moodle_upload_again = to upload a worksheet for a second time, or after a feedback zip, tick “Allow updating records that have been modified more recently”; otherwise Moodle skips its rows
moodle_scale = this assignment is graded on a scale, which has { $items }, and not in points
moodle_scale_lacks = the scale has no item `{ $item }`, only { $items }
moodle_scale_hint = say from how many points each item but the first is given, such as `--scale "{ $item }=2.5"`
scale_argument = write the item and its fewest points, such as pass=2.5

## Canvas

canvas_no_assignment = no column is headed like an assignment
canvas_no_such_assignment = no column of an assignment is headed `{ $heading }`
canvas_several_assignments = more than one assignment could be meant
canvas_name_column = name the column with --column { $names }
canvas_excused = { $person } handed in but is excused, so `EX` is left as it is
canvas_not_assigned = { $person } handed in, but Canvas has `N/A` there and would drop a grade; assign or post the work, and export the gradebook again
canvas_anonymous = an anonymous file does not say whose it is, so only its `members` can match it to a row
