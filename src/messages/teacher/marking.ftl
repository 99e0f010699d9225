### What the grader tells a teacher about one submission.

working_in_comment = task { $task } lost points for showing no working, but a calculation seems to stand in the comment in line { $line }
working_unreadable = task { $task } lost points for showing no working, but `{ $key }` may hold some that could not be read

### The rules of marking, in a sheet.

type_near_miss = a share from 0 to 1, or "review"
