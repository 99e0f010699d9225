### All that students read, in English. docs/languages.md says how to translate this file.

## Numbers and lists

# With a comma here, the components of a vector are parted by semicolons.
decimal_mark = {"."}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
list_only = { $item }
list_comma = { $first }, { $next }
list_and = { $first } and { $last }
list_or = { $first } or { $last }
list_cut = { $first }, …
value_none = none
value_undefined = undefined

## The frame of a diagnostic

severity_error = error
severity_warning = warning
severity_note = note
severity_help = help
problem_on_line = line { $line }: { $problem }
problem_with_hint = { $problem }; { $hint }
did_you_mean = did you mean `{ $name }`?
use_one_of = use { $names }
remove_it = remove it

## Keys, and the form of their answers

row_tick = Tick
row_step = Step
key_at_tick = { $title }, tick { $number }
key_at_step = { $title }, step { $number }
choice_left = left
choice_right = right
choice_straight = straight
choice_kinematic = kinematic
choice_dynamic = dynamic
choice_yes = yes
choice_no = no
form_number = one number
form_vector = a vector, as "(x, y)"
form_vector3 = a vector, as "(x, y, z)"
form_vector_or_none = a vector, as "(x, y)", or "none"
form_set = boid numbers, as "{"{"}i, j{"}"}", or "none"
form_state = the name of a state
form_option = "{ $option }"
form_prose = a few sentences
form_mark = nothing
