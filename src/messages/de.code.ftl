## Dateien, die sich nicht lesen oder schreiben lassen

cannot_access = { $failure }: { $why }
cannot_read = die Datei lässt sich nicht lesen
cannot_write = die Datei lässt sich nicht schreiben
no_such_file = Datei oder Ordner nicht gefunden
check_path = prüfen Sie den Pfad
permission_denied = Zugriff verweigert
check_permissions = prüfen Sie die Zugriffsrechte und schließen Sie Programme, in denen die Datei geöffnet ist
is_folder = das ist ein Ordner
name_a_file = geben Sie eine Datei an
check_disk = prüfen Sie Pfad und Datenträger und versuchen Sie es noch einmal

file_too_large = größer als { $mebibytes } MiB, die Obergrenze für { $what }
file_answers = eine Antwortdatei
file_sheet = ein Übungsblatt
check_large_file = prüfen Sie, ob es die richtige Datei ist, und entfernen Sie alles Hineinkopierte

saved_as_utf32 = dieser Text ist als UTF-32 gespeichert
save_as_utf8 = speichern Sie ihn als UTF-8
save_as_plain_text = schreiben Sie die Datei in einem Texteditor und speichern Sie sie als reinen Text (UTF-8)
not_plain_text = das ist kein reiner Text, sondern { $what }
file_pdf = eine PDF-Datei
file_rtf = eine RTF-Datei
file_word = eine Word-Datei
file_excel = eine Excel-Datei
file_office = eine Word- oder andere Office-Datei
file_open_document = eine OpenDocument-Datei
file_picture = ein Bild
file_zip = ein ZIP-Archiv
file_rar = ein RAR-Archiv
file_seven_zip = ein 7-Zip-Archiv
file_gzip = ein gzip-Archiv
file_binary = eine Binärdatei
