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

## Den Algorithmus in einem Stück Pseudocode benennen

classify_stated = Diese Antwort gibt das Übungsblatt vor.
classify_why_movement = An der zuletzt angewendeten Begrenzung erkennt man, ob das Ergebnis eine Geschwindigkeit oder eine Beschleunigung ist.
classify_why_behaviour = Das Verhalten erkennt man daran, wovon der Rückgabewert abhängt.

clue_on_line = Zeile { $line }: { $clue }
clue_speed_limit = `{ $code }` legt den Betrag des Ergebnisses über die Höchstgeschwindigkeit fest.
clue_acceleration_limit = `{ $code }` legt den Betrag des Ergebnisses über die Höchstbeschleunigung fest.
clue_returns_velocity = Es folgt keine weitere Begrenzung, also liefert der Code eine Geschwindigkeit.
clue_returns_acceleration = Es folgt keine weitere Begrenzung, also liefert der Code eine Beschleunigung.
clue_textbook = `{ $code }` überlässt das Steuern einem Verhalten, das nicht abgedruckt ist; gemeint ist das aus dem Lehrbuch.
clue_chance = `{ $code }` zieht einen Zufallswert.
clue_target_position = `{ $code }` verwendet die aktuelle Position des Ziels.
clue_target_velocity = `{ $code }` verwendet die Geschwindigkeit des Ziels, um seine Position vorherzusagen.
clue_scaling = `{ $code }` skaliert einen Wert, der vom Abstand abhängt.
clue_seek = Das Ergebnis zeigt direkt auf das Ziel und bremst den Agenten in dessen Nähe nicht ab.
clue_flee = Das Ergebnis zeigt direkt vom Ziel weg.
clue_arrive = Das Ergebnis führt zum Ziel und bremst den Agenten in dessen Nähe ab.
clue_pursue = Das Ergebnis zeigt auf die vorhergesagte Position.
clue_evade = Das Ergebnis zeigt von der vorhergesagten Position weg.
clue_wander = Die Richtung ändert sich zufällig, und kein Ziel hat Einfluss darauf.

reason_kinematic = Der Code liefert eine Geschwindigkeit, deren Betrag die Höchstgeschwindigkeit festlegt. Der Agent übernimmt sie sofort, es gibt keine Beschleunigung.
reason_dynamic = Der Code liefert eine Beschleunigung, deren Betrag die Höchstbeschleunigung festlegt. Die Bewegung des Agenten ändert sich also allmählich.
reason_seek = Die Ausgabe zeigt direkt auf das Ziel, und zwar auf dessen aktuelle Position. Es gibt keine Vorhersage und kein Abbremsen.
reason_flee = Die Ausgabe zeigt direkt von der aktuellen Position des Ziels weg.
reason_arrive = Der Agent steuert auf das Ziel zu und wird langsamer, je kleiner der Abstand wird.
reason_pursue = Der Code berechnet aus der Geschwindigkeit des Ziels dessen zukünftige Position und steuert auf diesen Punkt zu.
reason_evade = Der Code berechnet aus der Geschwindigkeit des Ziels dessen zukünftige Position und steuert von diesem Punkt weg.
reason_wander = Die Richtung ändert sich von Aufruf zu Aufruf zufällig, und ein Ziel kommt nicht vor.

idea_velocity = sagt, dass die Ausgabe eine Geschwindigkeit ist
idea_acceleration = sagt, dass die Ausgabe eine Beschleunigung ist
idea_towards_target = sagt, dass der Agent auf das Ziel zusteuert
idea_away_from_target = sagt, dass der Agent vom Ziel wegsteuert
idea_slows = sagt, dass der Agent nahe am Ziel langsamer wird
idea_predicts = sagt, dass die Position des Ziels vorhergesagt wird
idea_towards_point = sagt, dass der Agent auf diesen Punkt zusteuert
idea_away_from_point = sagt, dass der Agent von diesem Punkt wegsteuert
idea_chance = sagt, dass sich die Richtung zufällig ändert
