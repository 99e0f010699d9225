### Choosing a format and a file, and making a PDF.

csv_only_for_grade = only `grade` writes csv; use text, json, markdown, html or pdf
output_is_input = this is an input, and would be lost
output_is_input_hint = write to another file
pdf_to_terminal = a PDF is not sent to a terminal; name a file with `-o FILE.pdf`
pdf_not_built = this steersheet was built without PDF output
pdf_not_built_hint = build it again without `--no-default-features`
pdf_not_built_or_html = or use `--format html` and print the page from a browser
pdf_use_html = use `--format html` and print the page from a browser
pdf_too_large = this is too long for a PDF: typesetting it could need more than 1 GB of memory
pdf_failed = the PDF could not be typeset: { $why }
pdf_without_pictures = the PDF describes its pictures and does not show them, since one could not be read: { $why }
pdf_not_accessible = the PDF does not meet PDF/UA: { $why }
pdf_no_font = no installed font has { $characters }, so the PDF shows � instead; install a font for these characters, such as Noto, or use `--format html`
