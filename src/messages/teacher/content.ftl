### A teacher's Markdown, TeX and pictures.

tex_unreadable = the formula `{ $tex }` cannot be set: { $why }
tex_command_fails = { $why } at `\{ $command }`
tex_unreadable_hint = use the commands of LaTeX's maths mode, or write \$ for a dollar sign
tex_escaped = in double quotes, TOML reads the start of `{ $command }` as a control character
tex_escaped_hint = put text with TeX in single quotes: '…' or '''…'''
tex_too_large = it is too long or nested too deeply
tex_too_large_hint = split it into several formulas
tex_outside_dollars = this looks like TeX outside a formula, and is shown as typed
tex_outside_dollars_hint = write $…$ with no space next to either sign, $$…$$ with no empty line in it, or \$ for a dollar sign
tex_argument_missing = `{ $command }` lacks an argument
tex_macro_hint = give each macro all its arguments, and let none call itself
tex_blank = this formula shows nothing, and is left out
tex_blank_hint = remove it; a definition that is to hold in other formulas belongs in the sheet's `macros`
tex_percent = this `%` is set as a percent sign, though TeX would take it for the start of a comment
tex_percent_hint = write \% for the sign, and put words in \text
tex_bar_in_table = in a table, `\|` between dollar signs is a single bar
tex_bar_in_table_hint = write \lVert and \rVert for double bars, or | for a single one
macro_unreadable = `{ $line }` in `macros` is not a definition
macro_unreadable_hint = use \newcommand, \renewcommand, \def or \DeclareMathOperator, in single quotes: '''…'''
placeholder_no_such_part = the given `{ $name }` has no such part
placeholder_parts_hint = count items and components from 1, as in [1], or write .x, .y or .z
teachers_words = { $words }
html_as_typed = HTML is shown as typed
html_as_typed_hint = use Markdown, such as **bold**, ![words](picture.png) or [words](https://…)
link_refused = `{ $address }` cannot be linked to
link_refused_hint = start the address with https://, http:// or mailto:
table_row_too_long = this row has more cells than its table has columns
table_row_too_long_hint = write \| for a bar within a cell, or \lvert and \rvert in a formula

## Why a picture cannot be shown

picture_not_shown = the picture `{ $path }` cannot be shown: { $why }
picture_not_shown_hint = use a PNG, JPEG or SVG file in or below the sheet's folder, and write its path from there
picture_missing = there is no such file
picture_outside = it is not in or below the sheet's folder
picture_without_folder = this sheet is not a file, and so has no folder
picture_too_large = it is larger than 8 MiB
pictures_too_large = the pictures up to here are larger than 32 MiB together
picture_damaged = the file is damaged or cut short
picture_too_many_pixels = it has more than 30 million pixels
picture_unknown_format = it is not PNG, JPEG or SVG
picture_bad_svg = it is not valid SVG ({ $why })
picture_svg_without_namespace = its <svg> lacks xmlns="http://www.w3.org/2000/svg"
picture_svg_script = it holds a script
picture_svg_other_file = it loads another file
picture_label_lost = a PDF cannot show all of this picture's labels, such as "{ $label }", since they are HTML
picture_label_lost_hint = export it as PNG, or with plain labels: in draw.io, turn off Word Wrap and Formatted Text; in Mermaid, set `htmlLabels` to false

## Copying a sheet

picture_in_the_way = the sheet has a picture of this name, but this file is another
picture_in_the_way_hint = move it away, or make the copy in another folder
