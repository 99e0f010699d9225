## Files that cannot be read or written

cannot_access = { $failure }: { $why }
cannot_read = cannot read it
cannot_write = cannot write it
no_such_file = no such file or folder
check_path = check the path
permission_denied = permission denied
check_permissions = check its permissions, and close any program that has it open
is_folder = it is a folder
name_a_file = name a file
check_disk = check the path and the disk, then try again

# $what is one of the two lines below it.
file_too_large = larger than { $mebibytes } MiB, the limit for { $what }
file_answers = an answer file
file_sheet = a sheet
check_large_file = check that it is the right file, and remove anything pasted into it

saved_as_utf32 = this text is saved as UTF-32
save_as_utf8 = save it as UTF-8
save_as_plain_text = write it in a text editor and save it as plain text (UTF-8)
# $what is one of the lines below it.
not_plain_text = this is { $what }, not plain text
file_pdf = a PDF file
file_rtf = an RTF file
file_word = a Word file
file_excel = an Excel file
file_office = a Word or other Office file
file_open_document = an OpenDocument file
file_picture = a picture
file_zip = a zip archive
file_rar = a RAR archive
file_seven_zip = a 7-Zip archive
file_gzip = a gzip archive
file_binary = binary data
