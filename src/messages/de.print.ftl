## Was eine Seite über sich selbst sagt

paper_for_team = { $paper } für { $team } (Variante { $code })
untitled = Ohne Titel
logo = Logo
figure = Abbildung
formula_blank = leer
picture_described = [Bild: { $what }]

## Das Übungsblatt

worksheet = Übungsblatt
sheet_is_worth = Für dieses Blatt gibt es { $points }.
sheet_team_size = Ein Team hat bis zu { $members } Mitglieder.
sheet_is_due = Die Abgabefrist endet am { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year } um { $time } Uhr (UTC{ $offset }).
hand_in_a_file = Tragen Sie Ihre Antworten in die Antwortdatei `{ $file }` ein, jeweils unter dem Schlüssel, den die Aufgabe nennt, und geben Sie diese Datei ab. Geben Sie kein Foto und keinen Scan dieses Blattes ab.
hand_in_on_paper = Schreiben Sie Ihre Antworten auf dieses Blatt und geben Sie es ab.
table_key = Schlüssel
answer_under_key = Tragen Sie Ihre Antwort unter dem Schlüssel `{ $key }` ein.
name_line = Name
name_line_numbered = Name { $number }
room_for_working = Rechenweg

## Die Musterlösung

solution_manual_model = Eine mögliche Lösung
