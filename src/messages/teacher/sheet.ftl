### Finding and reading a sheet file.

no_such_sheet = no such file, and no built-in sheet of that name
no_such_sheet_near = check the path, or did you mean the built-in `{ $name }`?
no_such_sheet_hint = check the path, or use { $names }
no_such_task_to_print = there is no task `{ $id }`
answers_for_a_sheet = this looks like an answer file, not a sheet
answers_for_a_sheet_hint = name the sheet first, and the answers after it

## Fields of the sheet

the_sheet = the sheet
format_too_new = this file has format { $found }, but this steersheet reads only up to format { $newest }
format_too_new_hint = install a newer steersheet
no_such_format = there is no such format
no_such_format_hint = write `format = 1`
bad_id = an id is one line of at most 80 characters
bad_id_hint = use a short name such as "T13.1"
type_timestamp = a date and time
timestamp_incomplete = `{ $field }` needs a date, a time and its offset from UTC

## The course file

the_course_file = the course file
course_file_missing = there is no course file `{ $path }`
course_file_missing_hint = write its path from the folder of the sheet's file, such as "../course.toml"
course_file_field = `{ $field }` cannot stand in a course file
course_file_field_hint = give it in each sheet
in_course_file = { $file }:{ $line }: { $problem }

## Tasks

the_task = task { $id }
a_task = a task
no_tasks = the sheet has no tasks
no_tasks_hint = add one under a line `[[task]]`; `steersheet new` writes an example
tasks_not_a_list = `task` is one table, but must be a list of them
tasks_not_a_list_hint = write `[[task]]`, with double brackets
task_id_reserved = the task id `{ $id }` is also a name in the answer file
task_id_reserved_hint = choose another id, such as "T1"
task_id_twice = duplicate task id `{ $id }`
task_id_twice_hint = give each task its own id; `{ $earlier }` is taken, in any case
nothing_to_vary = this `{ $kind }` task has no numbers to vary
nothing_to_vary_hint = remove `vary`
printings_with_variants = `also_accept` cannot mend numbers that differ from team to team
give_full_marks = use `full_marks = true`

## Limits

list_far_too_long = this list is far longer than the limit of 1,000 boids or ticks
list_far_too_long_hint = shorten it
too_many_printings = `also_accept` has more than 20 entries, the limit
too_many_worked_steps = up to here the tasks take more than 200,000 steps to work, the limit for one sheet
too_many_worked_steps_hint = split the sheet
too_many_faulty_tasks = 200 tasks have errors, so the rest are not read
too_many_faulty_tasks_hint = mend these first
