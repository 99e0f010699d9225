### A teacher's Markdown, TeX and pictures.

tex_unreadable = the formula `{ $tex }` cannot be set: { $why }
tex_command_fails = { $why } at `\{ $command }`
tex_unreadable_hint = use the commands of LaTeX's maths mode, or write \$ for a dollar sign
tex_escaped = in double quotes, TOML reads the start of `{ $command }` as a control character
tex_escaped_hint = put text with TeX in single quotes: '…' or '''…'''
tex_too_large = it is too long or nested too deeply
tex_too_large_hint = split it into several formulas
tex_outside_dollars = this looks like TeX outside a formula, and is shown as typed
tex_outside_dollars_hint = write $…$ with no space next to either sign, or $$…$$ with no line in it that is empty or starts with - or +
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

## Copying a sheet

picture_in_the_way = the sheet has a picture of this name, but this file is another
picture_in_the_way_hint = move it away, or make the copy in another folder
