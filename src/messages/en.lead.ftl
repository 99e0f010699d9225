
## Why a typed value cannot be read. Each follows "cannot read `…`:".

typed_no_value = it holds no value
typed_not_plain = it is not plain arithmetic with a decimal point
typed_ambiguous = it could mean { $meanings }
typed_doubtful_commas = its commas and spaces can be read in too many ways
typed_commas_fix = use decimal points, and a comma and a space between the components
typed_remark_fix = give one value, and put any remark after `//`
typed_too_many_digits = a number in it has more than 100 digits, the limit
typed_too_many_digits_fix = round it, and check any power
typed_too_long = it is longer than 2,000 characters, the limit for one formula
typed_too_long_fix = give only the last steps of the calculation
typed_too_deep = it is nested more than 64 levels deep, the limit
typed_too_deep_fix = use fewer brackets
typed_comparison = it is a comparison and not a value
typed_open_chain = nothing follows the last `=`
typed_open_chain_fix = write the result after it
typed_several = it offers more than one answer
typed_both_signs = `+-` leaves the value open
typed_give_one = give one value
typed_not_a_boid = `{ $text }` is not the number of a boid
typed_not_a_set = it is neither a list of boids nor `none`
typed_soft_hyphen = a soft hyphen, which may be invisible, stands before a digit
typed_soft_hyphen_fix = type the number again
typed_foreign_sign = `{ $sign }` is not part of a calculation
typed_not_a_number = `{ $word }` is not a number
typed_two_marks = a number has two decimal marks
typed_hexadecimal = `0x` could start a hexadecimal number or a product
typed_period = digits in brackets after a decimal mark could be a period or a factor
typed_period_fix = write a fraction or more decimals, or put `*` before a factor
typed_unit_or_key = `{ $name }` could be a unit or your earlier answer
typed_key_without_value = it uses `{ $key }`, which is blank or holds no number
typed_key_without_value_fix = answer `{ $key }` first, or write the numbers out
typed_other_unit = it is in `{ $unit }`, but `{ $asked }` is asked for
typed_other_unit_fix = give the number in `{ $asked }`
typed_like_a_vector = it looks like a vector
typed_vector_for_number = it is a vector, but one number is asked for
typed_number_for_vector = it is one number, but a vector is asked for
typed_component_count = it has { $given } components, but { $wanted } are asked for
typed_several_vectors = it holds more than one vector, or a vector and a number
typed_product_or_mixed = it could mean a product or a mixed number
typed_product_or_twice = it could mean a product or one value given twice
typed_product_fix = write the sign between the two
typed_product_or_remark = its bracket could be a factor or a remark
typed_list_number = its first number could be a factor or the number of a list item
typed_polar = it holds an angle, but components are asked for
typed_unknown_function = the function `{ $word }` cannot be used in an answer
typed_unknown_function_fix = write its value, or end with `=` and the result
answer_cut_off = the file ends in the middle of it
typed_ends_early = it ends where a number should follow
typed_bracket_closes_early = a bracket closes too early, or was never opened
typed_unclosed_bracket = a bracket is never closed
typed_unclosed_bracket_fix = close it
typed_no_sign = two numbers have no sign between them
typed_misplaced_sign = a sign stands where a number should
typed_misplaced_vector = a vector stands where a number should
typed_adds_unlike = it adds a number to a vector, or two vectors of different sizes
typed_divides_by_zero = it divides by zero
typed_divides_by_vector = it divides by a vector
typed_multiplies_vectors = it multiplies two vectors
typed_power_of_vector = it takes the power of a vector
typed_negative_root = it takes the root of a negative number
typed_undefined = a power or a length in it has no value
typed_wrong_arguments = a function in it is given the wrong kind or number of values
typed_open_argument = it is not clear how far a root, a power or an angle reaches
typed_open_argument_fix = use brackets, as in `sqrt(2 + 5)` and `cos(70°)`
typed_degrees_or_radians = its angle could be in degrees or in radians
typed_degrees_or_radians_fix = write degrees with `°`
choice_none_named = it names none of the choices
choice_only_denied = it says what the answer is not, and not what it is
answer_goes_on = it seems to go on in the next line
answer_goes_on_fix = put all of it between one pair of quotes

## What was assumed in reading a value. Each follows "in `key`,".

typed_comment_ignored = the `{ $sign }` comment is ignored
typed_words_ignored = the words at the end are ignored
typed_final_sign_ignored = the final `{ $sign }` is ignored
typed_unit_ignored = the unit `{ $unit }` is ignored
typed_space_parts = the space is read as parting the components
typed_slash_parts = the `/` is read as parting the components
typed_decimal_comma = a comma between digits is read as a decimal point
typed_unopened_bracket = the last bracket was never opened
typed_missing_bracket = the closing bracket is missing
typed_other_bracket = `{ $closer }` is read as closing `{ $opener }`
typed_angle_in_degrees = the angle is read in degrees
choice_read_as = `{ $text }` is read as `{ $choice }`

## Repairs to the lines of an answer file

equals_missing = the `=` is missing
equals_mistyped = `{ $sign }` is read as `=`
two_keys_on_a_line = another key follows on this line, and is read by itself
answer_below_key = the answer is read from below its key
text_after_quotes = text after the closing quotes is read as part of the answer
text_outside_quotes = text outside the quotes is read as part of the answer
curly_quotes = curly quotes are read as straight ones
inner_quotes = quotes inside the quotes are read as part of the answer
after_quote_ignored = what follows the closing quote is ignored
quotes_over_lines = the quoted text runs over several lines
unclosed_quote = the closing quote is missing
prose_without_quotes = the text has no quotes
value_without_quotes = the value has no quotes, and is read as if it had
value_repaired = in `{ $key }`, { $repair }
header_mended = this line is read as the header `[{ $task }]`
key_mended = `{ $typed }` is read as `{ $key }`
key_moved = `{ $key }` is read as part of task { $task }, the only one that it can be meant for
key_moved_fix = put it under `[{ $task }]`
key_without_header = `{ $key }` stands under no task header
key_without_header_fix = keep the headers of the template
key_twice = `{ $key }` is given twice, and the other is blank or the same
key_twice_fix = keep one
git_conflict = a Git conflict is not resolved, so both sides are read
git_conflict_fix = keep one side, and delete the marker lines
decoration_ignored = `{ $text }` is ignored

## Errors in an answer file

unreadable_value = cannot read `{ $key } = { $text }`: { $why }
unreadable_value_fix = give { $form }
conflicting_values = `{ $key }` is given with different values: { $values }
conflicting_values_fix = keep the one that you mean
stray_text = this text belongs to no key and is not marked: `{ $text }`
stray_text_fix = write an answer as `key = "…"`, and start a remark with `#`
answer_out_of_place = an answer seems to stand here, but it reaches no key: `{ $text }`
answer_out_of_place_fix = give each answer a line of its own, as `key = "…"`, with no `#` in front
unknown_key = unknown key `{ $key }`
unknown_key_value = its value `{ $text }` is not marked
unknown_key_fix = use the keys of the template, and start a remark with `#`
answers_unknown_task = unknown task `{ $task }`
key_under_no_task = `{ $key } = { $text }` stands under no task and is not marked
key_under_unknown_task = `{ $key } = { $text }` stands under the unknown task `{ $task }` and is not marked
key_of_other_task = `{ $key } = { $text }` stands under task { $task }, which does not ask for it, and is not marked
key_again = `{ $key }` comes again here, and may be meant for another task
key_misplaced_fix = put it under the header of its task
sheet_as_answers = this looks like a sheet, not an answer file
sheet_as_answers_fix = name the answer file
answers_newer_format = this file has format { $format }, but this steersheet reads only up to format { $newest }
answers_newer_format_fix = install a newer steersheet, or write `format = 1` if the line was changed by mistake
answers_no_format = `{ $text }` is no format, so format 1 is assumed
answers_no_format_fix = write `format = 1`
answers_other_sheet = these answers are for the sheet `{ $named }`, not `{ $ours }`
answers_other_sheet_fix = check that it is the right file
two_variants = two variants are named, `{ $first }` and `{ $second }`
two_variants_fix = keep the one that is printed on your worksheet
more_problems = { $count ->
    [one] { $count } more problem is not listed
   *[other] { $count } more problems are not listed
}
more_problems_fix = look at the file itself

## steersheet check

blank_keys = blank: { $keys }
blank_keys_in_task = blank in task { $task }: { $keys }
blank_keys_fix = a blank answer earns no points
missing_task = task { $task } is missing, with { $keys }
missing_keys = missing in task { $task }: { $keys }
missing_keys_fix = copy the lines from the template
no_answers = this file holds no answers
no_answers_fix = start from the template, and write each answer as `key = "…"`
no_members = no members are named
no_members_fix = write `members = ["Your Name"]` at the top
no_working = task { $task } shows no working, so its answers cannot earn full points
no_working_fix = fill in the working ({ $keys }), or write an answer as a calculation
no_working_calculate = write an answer as a calculation, and not only its result
no_working_comment = the calculation in line { $line } is a comment, and does not count
check_subtitle = How each answer is read
check_members = Members: { $names }
check_no_members = Members: none are named
check_variant = Variant: { $code }
check_key = Key
check_typed = Typed
check_read_as = Read as
check_no_task = Under no task
check_problems = Problems
check_blank = blank
check_missing = missing
check_prose = text, { $words ->
    [one] { $words } word
   *[other] { $words } words
}
check_unreadable = unreadable: { $why }
check_conflict = given with different values
check_stray = no answer, but stray text may be meant for it
check_summary = { $read ->
    [one] { $read } answer
   *[other] { $read } answers
} read, { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}. This says nothing about whether an answer is right.

## Comments in the blank answer file

template_title = Answers to: { $title }
template_how_to = Write each answer between its quotes. It may be a calculation, such as "1/7*(2,-9)" or "sqrt(11)/3". If you have steersheet, run `steersheet check` on this file to see how it is read.
template_variant = This code finds your team's numbers. Leave it as it is.
template_members = Everyone in your team, as ["First Name", "Second Name"].
template_task = { $title } ({ $points })
template_separately = { $task }, { $heading }, is handed in separately.
template_working = { $label } (working)
template_prompt = { $label }: { $form }
template_question = { $label } { $form }
template_in_unit = { $form }, in { $unit }
template_outline = The last line tells `steersheet check` what is asked. Leave it as it is.

## Mistakes that belong to every kind of task

mistake_nearly = This is close to the right answer, but outside the tolerance. Check where you rounded.
mistake_nearly_own = This is close to what follows from your earlier answers, but outside the tolerance. Check where you rounded.
mistake_miscopied = Your calculation is right, but the result after its last `=` is not what it comes to.

## Comparisons that decide a step

check_yes_because = { $question }? Yes: { $reason }.
check_no_because = { $question }? No: { $reason }.
check_yes = { $question }? Yes.
check_no = { $question }? No.

## A teacher's own calculation

kind_formula = Calculation
formula_given = Given
formula_value = Value
plot_givens = What is given.
plot_solution = The givens and the results.
plot_labelled = { $label }: { $description }
plot_point = A point at { $at }.
plot_arrow = The arrow { $vector }, from { $from }.
plot_line = A line from { $from } to { $to }.
plot_circle = A circle of radius { $radius } about { $centre }.
plot_path = A path of { $count ->
    [one] one point
   *[other] { $count } points
}, from { $from } to { $to }.
convention_of_key = { $title }: { $rule }
