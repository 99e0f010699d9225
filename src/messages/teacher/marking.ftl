### What the grader tells a teacher about one submission.

working_in_comment = task { $task } lost points for showing no working, but a calculation seems to stand in the comment in line { $line }
working_unreadable = task { $task } lost points for showing no working, but `{ $key }` may hold some that could not be read

### The rules of marking, in a sheet.

type_near_miss = a share from 0 to 1, or "review"
result_too_large = `{ $key }` has no value that can be computed
result_too_large_fix = use smaller numbers
no_weight = the asked keys have a total weight of 0, so the points go to none
no_weight_fix = ask for a scored key, or give one a weight in `weights`
task_has_no_key = { $task } has no key `{ $key }`
also_accept_no_given = `also_accept` changes only givens, and `{ $field }` is none
also_accept_other_keys = these givens change what the task asks for
also_accept_other_keys_fix = keep the same keys, or use `full_marks = true`

### Proving a sheet, and drawing its variants.

model_not_correct = task { $task }: the model answer to `{ $key }` is marked { $verdict }, and not correct
model_not_correct_fix = use simpler numbers and names, or a wider tolerance
blank_earns_points = task { $task }: the blank template earns points
blank_earns_points_fix = use a simpler id
no_new_numbers = the tasks that vary have no new numbers left after { $teams ->
    [one] one team
   *[other] { $teams } teams
}
no_new_numbers_fix = let one more task vary, give a task more ticks, or widen a `draw`
nothing_to_draw = it has nothing to vary
no_sound_numbers = task { $task }: no numbers were found that make a sound task; with the last, { $obstacle }
no_sound_numbers_fix = ask for more keys, tighten the tolerance, change what a formula task draws or requires, or remove `vary`
credit_for_nothing = with the sheet's numbers, this task has no mistake `{ $id }`
doubt_leaves_pending = answers to this, and to what builds on it, are left for you to mark
doubt_in_variant = with the numbers of { $team }, { $doubt }
