## A `classify` task

code_undecided = state `movement` and `behaviour` in this task, because line { $line } of the code leaves the answer open: { $why }
code_stated_but_varies = `{ $field }` cannot be stated for code that varies
code_remove_it_or_vary = remove it, or `vary`
code_contradicts_statement = the task states `{ $stated }`, but the code reads as `{ $found }`
code_statement_counts = the statement is used for marking; check the code, or remove it

## Code that cannot be read. Each fault is followed by its remedy.

code_too_long = the code is longer than the limit of { $bytes } bytes
code_keep_only_steering = keep only the steering function
code_name_too_long = a name is longer than the limit of { $bytes } bytes
code_shorten_name = shorten it
code_too_deep = the code is nested deeper than the limit of { $levels } levels
code_split_statement = split it into several statements
code_open_comment = this comment is never closed
code_close_comment = end it with `*/`
code_open_quote = this quote is never closed
code_close_quote = close it, or remove it
code_stray_character = the character { $character } has no meaning in pseudo-code
code_remove_character = remove it, or put it in a comment after `//`
code_misleading_indent = this line is indented like a block, but has no braces around it
code_add_braces = add `{"{"}` and `{"}"}`, or outdent it
code_not_in_dialect = `{ $word }` is not part of the dialect
code_use_plain_statements = use only assignments, `if` and `return`
code_not_assignable = the left side of `{ $sign }` is not a variable or a field
code_assign_to_name = assign to a name

code_ends_early = expected { $wanted }, but the code ends
code_unexpected_text = expected { $wanted }, but found quoted text
code_unexpected = expected { $wanted }, but found `{ $found }`
code_look_for_missing = look for a missing bracket, operator or value on this line or the one before
code_wanted_name = a name
code_wanted_value = a value
code_wanted_component = the component 0, 1 or 2
code_wanted_end = the end of the statement

code_defined_twice = `{ $name }` is defined twice
code_no_function = the code has no steering function
code_two_functions = either `{ $first }` or `{ $second }` may be the steering function
code_keep_one_function = keep one steering function, and the functions that it calls

## Code that cannot be run

code_unclear_roles = either `{ $first }` or `{ $second }` may be the target
code_name_the_target = call that parameter `target`
code_roles_exchanged = the constructor seems to exchange the agent and the target
code_agent_first = store each under its own name, and pass the agent first
code_unknown_behaviour = the code does not show what `{ $name }` does
code_show_behaviour = add its code, or call it `Seek`, `Flee`, `KinematicSeek` or `KinematicFlee` if it is one of those
code_unclear_aim = the code does not show which point `{ $name }` steers by
code_pass_the_aim = pass that point alone, as in `seek(point)`, or assign it to `Seek.target`
code_no_such_field = a character has no field `{ $name }`
code_use_known_fields = use `position`, `velocity`, `orientation`, `maxSpeed`, `maxAcceleration` or a setting such as `slowRadius`
code_too_slow = analysing the code passes the limit of { $steps } steps or { $levels } levels
code_avoid_recursion = shorten it, and avoid recursion

code_undefined = `{ $name }` is not defined
code_third_party = `{ $name }` is neither the agent nor the target
code_argument_count = { $count ->
    [one] `{ $name }` takes { $count } argument
   *[other] `{ $name }` takes { $count } arguments
}
code_needs_arguments = `{ $name }` cannot be called with no arguments
code_wrong_arguments = `{ $name }` cannot be called with { $values }
code_cannot_combine = { $left } and { $right } cannot be combined like this
code_cannot_combine_guess = { $left } and { $right } cannot be combined like this; a name here may be undefined
code_cannot_set = `{ $name }` of { $value } cannot be set
code_cannot_set_field = this field cannot be set
code_text_in_calculation = text cannot be calculated with
code_open_condition = the code does not show whether this condition holds
code_use_known_names = define each name in the code, or use known ones such as `position`, `velocity`, `normalize`, `length`, `truncate`, `vectorFromAngle`, `random` and `maxSpeed`

code_value_null = nothing
code_value_truth = a truth value
code_value_number = a number
code_value_vector = a vector
code_value_character = a character
code_value_record = a result object
code_value_behaviour = a behaviour
code_value_library = a library
code_value_unknown = an unknown value

code_returns_nothing = the code can end without returning anything
code_end_with_return = end it with `return` and the steering output
code_several_vectors = the result holds several vectors
code_wrong_result = the result is { $value }
code_return_one_vector = return one vector: a velocity or an acceleration
code_undefined_result = the result can be undefined
code_guard_division = guard the division or the root that causes it

## Code that is none of the answers

code_movement_changes = the result is sometimes a velocity and sometimes an acceleration
code_no_limit = no single limit on speed or acceleration sets the length of the result
code_apply_one_limit = scale or clip the result by either `maxSpeed` or `maxAcceleration`
code_unknown_sign = the direction depends on the sign of a name that is not defined
code_give_value = give it a value in the code
code_stops_short = the code stops short of the target without slowing first, which is neither seek nor arrive
code_stop_or_slow = for seek, stop only within `epsilon`; for arrive, slow down inside `slowRadius` and stop inside `targetRadius`

code_target_and_chance = the result depends on both a target and a random number
code_no_target_nor_chance = the result depends on neither a target nor a random number
code_never_moves = the result never moves the agent
code_chance_has_no_effect = the random number does not change the direction of the result
code_predicts_and_slows = the code both predicts like pursue and slows like arrive
code_points_aside = the result points neither at the target nor away from it
code_never_steers = the result never steers to or from the target's position
code_points_both_ways = the result points sometimes at the target and sometimes away
code_does_not_aim_ahead = the target's velocity changes the result, but not by aiming ahead
code_not_normalised = the result is not normalised, and grows without limit
code_make_one_behaviour = make the code one of seek, flee, arrive, pursue, evade and wander
