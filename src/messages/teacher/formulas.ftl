### Faults in a task of the kind `formula`.

## Grammar

formula_unexpected = `{ $text }` cannot stand here in a formula
formula_ends_early = the formula ends too early
formula_add_sign = `{ $sign }` is missing here
formula_add_value = a number, a name or a bracket is missing here
formula_look_here = look for a missing value, or a bracket too many
formula_write_times = write `*` for every product, as in `2 * v`
formula_comma = decimals have a point, as in `2.5`, and a vector has square brackets, as in `[3, -4]`
formula_equals = write only the right-hand side, and compare with `==`
formula_semicolon = part components and arguments with commas, as in `[1.5, 2]`
formula_power = write a power with `^`
formula_words_for_signs = use words: `length(v)`, `abs(x)`, `mod(a, b)`, `and`, `or`, `not`, `if a then b else c`
formula_degrees = leave the sign out: angles are in degrees, unless the task has `angles = "radians"`
formula_leading_zero = start a number with a digit, as in `0.5`
formula_plain_signs = type plain signs: `+`, `-`, `*`, `/`, `^`, `<=`, `sqrt(x)` and straight quotes
formula_for_form = `for` and `in` stand once in a pair of square brackets, as in `sum([2 * x for x in c])`
formula_if_form = a choice is `if x > 0 then x else 0`, and a filter comes last, as in `[x for x in c if x > 0]`
formula_two_indices = an entry of a matrix is `M[row][column]`, and decimals have a point
formula_chained = one comparison follows another
formula_chained_fix = join two comparisons with `and`, as in `0 < t and t < 1`
formula_no_component = a component must follow the `.`
formula_no_component_fix = a vector has `.x` and `.y`, and if it is longer also `.z` and `.w`; an entry of a table is `t["name"]`

## Limits

formula_too_long = the formula is longer than 2,000 characters, the limit
formula_too_deep = the formula is nested more than 64 levels deep, the limit
formula_too_tall = the formula chains more than 128 operations, the limit
formula_split = split it into several steps
formula_too_many_digits = this number has more than 100 digits, the limit
formula_use_smaller = use a number nearer to 1
formula_too_many = `{ $name }` has more than { $most } entries, the limit
formula_split_task = split the task
formula_too_much_work = with all its rounds and mistakes, the task is over the limit of 10,000 steps and 2,000,000 operations
formula_too_much_work_fix = use fewer rounds, steps or mistakes

## Names

formula_logarithms = use `ln(x)` or `log2(x)`, or `ln(x) / ln(10)` for the base 10
formula_unknown_name = unknown name `{ $name }`
formula_unknown_function = unknown function `{ $name }`
formula_bare_function = `{ $name }` is a function, and needs brackets
formula_later_step = `{ $name }` is a later step, and has no value yet
formula_uses_itself = `{ $name }` is used in its own formula, and has no value yet
formula_move_step = a formula can use the givens and the steps above it
formula_give_start = add a given `{ $name }` for the first round to start from
formula_add_given = add it to `givens`
formula_n_in_rounds = `n` counts the rounds, so only a repeated step or a plot with `each = true` has it
formula_bad_name = `{ $name }` cannot be a name
formula_bad_name_fix = start with a letter and go on with letters, digits and `_`; `pi`, `if`, `then`, `else`, `and`, `or` and `not` are taken
formula_n_counts = with `repeat`, `n` counts the rounds; choose another name
formula_key_twice = two steps have the key `{ $key }`
formula_choose_other = choose another name
formula_no_such_step = the task has no step `{ $key }`
formula_no_such_given = the task has no given `{ $name }`
formula_reserved_mistake = every task has the mistake `{ $id }` already

## Shapes

formula_type_plane = a vector in the plane
formula_type_space = a vector in space
formula_type_vector = a vector of { $size }
formula_type_quaternion = a quaternion
formula_type_matrix = a matrix of { $rows } by { $columns }
formula_type_names = a list of names
formula_type_list = a list in which each item is { $item }
formula_type_set = a set
formula_type_table = a table in which each entry is { $entry }
formula_type_numbers = a list of numbers
formula_type_vectors = a list of vectors
formula_type_condition = a condition
formula_type_choice = a choice
formula_mismatch = `{ $operation }` cannot take { $found }
formula_incomparable = { $found } cannot be compared like this
formula_add_alike = add a number to a number, and a vector or a matrix to one of the same size
formula_multiply = one factor must be a number; for two vectors use `dot` or `cross`
formula_list_arithmetic = work item by item, as in `[2 * x for x in c]`, or use `sum`, `mean`, `min` or `max`
formula_matrix_algebra = write the product out, as in `M * M` or `M * inverse(N)`
formula_make_matrix = a matrix is `matrix([1, 2], [3, 4])`, or as a given {"{"} matrix = [[1, 2], [3, 4]] {"}"}
formula_matrix_sizes = the left factor needs as many columns as the right one has rows; `homogeneous` makes a vector or a matrix one size larger
formula_square_only = use a matrix with as many rows as columns
formula_make_list = square brackets make a vector; write a list as in `{ $function }(list(0, 30))`, or as a given {"{"} list = [0, 30] {"}"}
formula_for_parts = `for` runs through a list, a set or a table's names; to make a table, it needs names
formula_rounds_of_what = `rounds` takes the key of a step that repeats
formula_table_form = a table needs one name both before its `:` and after its `for`
formula_table_form_fix = write it like {"{"}x: 2 * t[x] for x in t{"}"}
formula_no_form = `{ $name }` does not say what sort of value it is
formula_no_form_fix = give it one of `value`, `list`, `matrix`, `quaternion`, `names` and `table`; an answer may also be a `set` or a `sequence`
formula_matrix_rows = a matrix needs rows of one length, and has at most { $most } rows and columns
formula_quaternion_size = a quaternion has four numbers: w, x, y and z
formula_modulo_of_what = `modulo` is for a number or a vector, but this step is { $found }
formula_divide = divide by a number, such as `length(v)`
formula_numbers_only = use numbers, such as `length(v)` or `v.x`
formula_conditions_only = use conditions, such as `d > 0`
formula_if_parts = a condition follows `if`, and `then` and `else` give the same sort of value
formula_tuple_parts = square brackets hold two to four numbers, or other values of one sort; for more numbers use `list(a, b, c)`
formula_item_parts = a list, a vector or a matrix takes a number in the brackets, and a table takes a name
formula_wrong_type = `{ $name }` gives { $found }, but must give { $wanted }
formula_unlike_given = this is { $found }, but the given is { $wanted }
formula_wrong_type_fix = write { $wanted }
formula_vector_size = `{ $name }` has { $count ->
    [one] one number
   *[other] { $count } numbers
}, but a vector has two to four
formula_vector_size_fix = write a list of numbers as {"{"} list = [4, 7, 1, 8] {"}"}
formula_uneven_list = this list is empty, or its items differ in shape
formula_uneven_list_fix = list only numbers, or only vectors of one size

## Steps

formula_the_step = the step `{ $key }`
formula_one_table = `{ $name }` is one table, but must be a list of them
formula_one_table_fix = write `[[task.{ $name }]]`, with double brackets
formula_and_answer = this step has both a `formula` and an `answer`
formula_keep_one = keep one of them
formula_list_step = `{ $key }` is { $found }, which a student cannot give as one answer
formula_list_step_fix = use `repeat`, and take one item in each round with `list[n]`
formula_unlike_start = the step `{ $key }` is { $found }, but the given that it starts from is { $start }
formula_unlike_start_fix = rename the step, or mend the given
formula_needs_choices = this is a choice, but the step has no `choices`
formula_needs_choices_fix = list all that a student may answer, as in choices = ["left", "right"]; for yes or no, write `answer = true` or `false`

formula_few_choices = `choices` needs two or more, which differ in more than case and spaces
formula_few_choices_fix = write it like ["left", "right"]
formula_no_such_choice = "{ $word }" is none of the choices
formula_once_between = `{ $key }` runs once, but stands between steps that repeat
formula_once_between_fix = move it above or below them
formula_nothing_repeats = every step has `once = true`, so nothing repeats
formula_nothing_instead = this mistake replaces no step

## Values

formula_undefined = `{ $key }` has no value, because `{ $text }` { $why }
formula_undefined_fix = change the givens, or treat this case with `if`
formula_why_zero = divides by zero
formula_why_size = needs more than 100 digits, the limit
formula_why_row = asks for row { $number } of a matrix with { $count } rows, which count from 1
formula_why_axis = turns about an axis of length 0
formula_why_empty = needs an item, and its list is empty
formula_why_item = asks for item { $number } of a list of { $count }, which counts from 1
formula_why_for = { $why }, where `{ $name }` is { $value }
formula_why_names = has a name twice
formula_why_range = needs whole numbers, and gives at most { $most }, the limit
formula_why_singular = inverts a matrix whose determinant is 0
formula_why_domain = applies `{ $operation }` to { $arguments }

## Variants and plots

formula_nothing_drawn = the task is to vary, but draws no given
formula_nothing_drawn_fix = add, for example, draw = {"{"} v_max = {"{"} from = 2, to = 6 {"}"} {"}"}
formula_bad_range = `from` is above `to`, or there are over a billion steps between them
formula_bad_range_fix = give the least value as `from` and the greatest as `to`, in each component
formula_unmet = the condition `{ $condition }` does not hold
formula_plot_sort = this entry of `plot` does not say what to draw
formula_plot_sort_fix = give it one of `point`, `arrow`, `line`, `circle` and `path`
formula_plot_crowded = the plot holds more than 200 things, the limit
formula_plot_crowded_fix = draw the rounds as one `path`
formula_two_axes = `axes` must name two axes

## Warnings

formula_zero_passes = `{ $key }` is so small that 0 would be marked correct
formula_zero_passes_fix = give the step a smaller `tolerance`, or ask for it in a smaller unit
formula_rounding_grows = a student who rounds to { $places } decimals on the way loses points in `{ $key }`
formula_rounding_grows_fix = give the step a wider `tolerance`, or choose numbers that come out evenly
formula_radians = this angle holds `pi`, but angles are in degrees
formula_radians_fix = work in degrees throughout, or give the task `angles = "radians"`
formula_placeholder = a given's value cannot stand in `{ $field }`
formula_placeholder_fix = name the given by its symbol
formula_degrees_twice = this turns an angle from radians into degrees, but it is in degrees already
formula_next_passes = `{ $key }` is { $right }, and { $next } would be marked correct too
formula_next_passes_fix = give the step a `tolerance` of its own; for a count, {"{"} absolute = 0, relative = 0 {"}"}
formula_stated_varies = the task varies, but `{ $key }` has the same stated `answer` for every team
formula_stated_varies_fix = give the step a `formula`, or move it to a task that does not vary
formula_order_is_printed = the `choices` of `{ $key }` are printed in the very order that is asked for
formula_order_is_printed_fix = list them in another order
formula_several_choices = a plain list does not say whether the order of these choices counts
formula_several_choices_fix = write `{"{"} set = […] {"}"}` for all that apply, or `{"{"} sequence = […] {"}"}` for an order
formula_tie_decides = `{ $key }` is chosen by comparing two equal numbers, so another choice is as good
