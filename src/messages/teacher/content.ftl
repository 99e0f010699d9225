### A teacher's Markdown, TeX and pictures.

tex_unreadable = the formula `{ $tex }` cannot be set: { $why }
tex_parser_says = { $why }
tex_unreadable_hint = use the commands of LaTeX's maths mode, or write \$ for a dollar sign
tex_escaped = a backslash in it was read as an escape of TOML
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

picture_damaged = the file is damaged or cut short
picture_too_many_pixels = it has more than 30 million pixels
picture_unknown_format = it is not PNG, JPEG or SVG
picture_bad_svg = it is not valid SVG ({ $why })
picture_svg_without_namespace = its <svg> lacks xmlns="http://www.w3.org/2000/svg"
picture_svg_script = it holds a script
picture_svg_other_file = it loads another file
