## A sheet, marks file or variants file that is not valid TOML

invalid_toml = not valid TOML: { $why }
toml_use_straight_quotes = use straight quotes (") in place of curly ones
toml_remove_fence = remove this line, which comes from a Markdown page
toml_retype_spaces = type this line's spaces again: it holds a no-break or invisible one, as text from a web page does
toml_give_each_once = give each key once
toml_use_single_quotes = put text with backslashes in single quotes: '…'
toml_write_pairs = write `key = value`, with text and fractions in quotes and vectors as [x, y]

## Its fields

unknown_field = unknown field `{ $field }` in { $table }
missing_field = `{ $field }` is missing from { $table }
add_field = add a field such as `{ $field } = { $example }`
empty_field = `{ $field }` is empty
fill_the_quotes = write something between the quotes
unknown_value = unknown { $field } `{ $value }`
wrong_type = `{ $field }` must be { $wanted }, but is { $found }
write_it_like = write it like { $example }

type_text = text
type_number = a number
type_flag = true or false
type_date = a date
type_list = a list
type_table = a table
example_text = "this", in quotes
example_flag = true, without quotes
example_list = […, …], in square brackets
example_table = {"{"} name = value, … {"}"}, in braces
example_title = "Steering behaviours"
example_item = "The target's velocity is missing."
example_question = "How does pursue differ from seek?"
example_model = "Pursue aims at where the target will be."
example_idea = "predicts the target's position"
example_phrases = ["predict", "future position"]
example_mistake = "The difference is the wrong way round."
example_manual_task = "Implement seek and flee."
