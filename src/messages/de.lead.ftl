
## Why a typed value cannot be read. Each follows "cannot read `…`:".

typed_no_value = es enthält keinen Wert
typed_not_plain = es ist keine einfache Rechnung mit Dezimalpunkt
typed_ambiguous = es kann { $meanings } bedeuten
typed_doubtful_commas = die Kommas und Leerzeichen lassen sich auf zu viele Arten lesen
typed_commas_fix = trennen Sie die Komponenten mit einem Semikolon
typed_remark_fix = geben Sie einen Wert an, und schreiben Sie Bemerkungen hinter `//`
typed_too_many_digits = eine Zahl darin hat mehr als die erlaubten 100 Stellen
typed_too_many_digits_fix = runden Sie die Zahl, und prüfen Sie die Potenzen
typed_too_long = es ist länger als die 2000 Zeichen, die für eine Antwort erlaubt sind
typed_too_long_fix = geben Sie nur die letzten Schritte der Rechnung an
typed_too_deep = es ist tiefer verschachtelt als die erlaubten 64 Ebenen
typed_too_deep_fix = verwenden Sie weniger Klammern
typed_comparison = es ist ein Vergleich und kein Wert
typed_open_chain = auf das letzte `=` folgt nichts
typed_open_chain_fix = schreiben Sie das Ergebnis dahinter
typed_several = es nennt mehr als eine Antwort
typed_both_signs = `+-` lässt den Wert offen
typed_give_one = geben Sie genau einen Wert an
typed_not_a_boid = `{ $text }` ist nicht die Nummer eines Boids
typed_not_a_set = es ist weder eine Liste von Boids noch `keine`
typed_soft_hyphen = vor einer Ziffer steht ein weiches Trennzeichen, das unsichtbar sein kann
typed_soft_hyphen_fix = tippen Sie die Zahl neu
typed_foreign_sign = `{ $sign }` gehört nicht in eine Rechnung
typed_not_a_number = `{ $word }` ist keine Zahl
typed_two_marks = eine Zahl hat zwei Dezimalzeichen
typed_hexadecimal = `0x` kann eine Hexadezimalzahl oder ein Produkt beginnen
typed_period = eingeklammerte Ziffern nach dem Komma können eine Periode oder ein Faktor sein
typed_period_fix = schreiben Sie einen Bruch oder mehr Nachkommastellen, oder setzen Sie `*` vor den Faktor
typed_unit_or_key = `{ $name }` kann eine Einheit oder Ihre frühere Antwort sein
typed_key_without_value = es verwendet `{ $key }`, aber dort steht keine lesbare Zahl
typed_key_without_value_fix = beantworten Sie zuerst `{ $key }`, oder schreiben Sie die Zahlen aus
typed_other_unit = es ist in `{ $unit }` angegeben, gefragt ist aber `{ $asked }`
typed_other_unit_fix = geben Sie die Zahl in `{ $asked }` an
typed_like_a_vector = es sieht aus wie ein Vektor
typed_vector_for_number = es ist ein Vektor, gefragt ist aber eine Zahl
typed_number_for_vector = es ist eine Zahl, gefragt ist aber ein Vektor
typed_component_count = es hat { $given } Komponenten, gefragt sind aber { $wanted }
typed_several_vectors = es enthält mehrere Vektoren oder einen Vektor und eine Zahl
typed_product_or_mixed = es kann ein Produkt oder ein gemischter Bruch sein
typed_product_or_twice = es kann ein Produkt oder derselbe Wert in zwei Formen sein
typed_product_fix = schreiben Sie das Rechenzeichen dazwischen
typed_product_or_remark = die Klammer kann ein Faktor oder eine Bemerkung sein
typed_list_number = die erste Zahl kann ein Faktor oder eine Nummerierung sein
typed_polar = es enthält einen Winkel, gefragt sind aber Komponenten
typed_unknown_function = die Funktion `{ $word }` ist in Antworten nicht verfügbar
typed_unknown_function_fix = schreiben Sie ihren Wert aus, oder schließen Sie mit `=` und dem Ergebnis
answer_cut_off = die Datei endet mitten darin
typed_ends_early = es endet, wo eine Zahl folgen müsste
typed_bracket_closes_early = eine Klammer schließt zu früh oder wurde nie geöffnet
typed_unclosed_bracket = eine Klammer wird nie geschlossen
typed_unclosed_bracket_fix = schließen Sie die Klammer
typed_no_sign = zwischen zwei Zahlen fehlt das Rechenzeichen
typed_misplaced_sign = ein Rechenzeichen steht an der Stelle einer Zahl
typed_misplaced_vector = ein Vektor steht an der Stelle einer Zahl
typed_adds_unlike = es addiert eine Zahl zu einem Vektor oder zwei Vektoren verschiedener Dimension
typed_divides_by_zero = es teilt durch null
typed_divides_by_vector = es teilt durch einen Vektor
typed_multiplies_vectors = es multipliziert zwei Vektoren
typed_power_of_vector = es potenziert einen Vektor
typed_negative_root = es zieht die Wurzel aus einer negativen Zahl
typed_undefined = eine Potenz oder ein Betrag darin ist nicht definiert
typed_wrong_arguments = eine Funktion darin erhält die falsche Art oder Anzahl von Werten
typed_open_argument = es ist unklar, wie weit eine Wurzel, ein Exponent oder ein Winkel reicht
typed_open_argument_fix = setzen Sie Klammern, wie in `sqrt(2 + 5)` und `cos(70°)`
typed_degrees_or_radians = der Winkel kann in Grad oder im Bogenmaß gemeint sein
typed_degrees_or_radians_fix = schreiben Sie Grad mit `°`
choice_none_named = es nennt keine der Möglichkeiten
choice_only_denied = es sagt nur, was die Antwort nicht ist
answer_goes_on = es scheint in der nächsten Zeile weiterzugehen
answer_goes_on_fix = setzen Sie alles zwischen ein Paar Anführungszeichen

## What was assumed in reading a value. Each follows "in `key`,".

typed_comment_ignored = der Kommentar hinter `{ $sign }` wird übergangen
typed_words_ignored = die Wörter am Ende werden übergangen
typed_final_sign_ignored = das `{ $sign }` am Ende wird übergangen
typed_unit_ignored = die Einheit `{ $unit }` wird übergangen
typed_space_parts = das Leerzeichen wird als Trenner der Komponenten gelesen
typed_slash_parts = das `/` wird als Trenner der Komponenten gelesen
typed_decimal_comma = ein Komma zwischen Ziffern wird als Dezimalkomma gelesen
typed_unopened_bracket = die letzte Klammer wurde nie geöffnet
typed_missing_bracket = die schließende Klammer fehlt
typed_other_bracket = `{ $closer }` wird als Gegenstück zu `{ $opener }` gelesen
typed_angle_in_degrees = der Winkel wird in Grad gelesen
choice_read_as = `{ $text }` wird als `{ $choice }` gelesen

## Repairs to the lines of an answer file

equals_missing = das `=` fehlt
equals_mistyped = `{ $sign }` wird als `=` gelesen
two_keys_on_a_line = in dieser Zeile folgt ein weiterer Schlüssel, der für sich gelesen wird
answer_below_key = die Antwort wird aus der Zeile unter ihrem Schlüssel gelesen
text_after_quotes = Text hinter den schließenden Anführungszeichen wird als Teil der Antwort gelesen
text_outside_quotes = Text außerhalb der Anführungszeichen wird als Teil der Antwort gelesen
curly_quotes = typografische Anführungszeichen werden als gerade gelesen
inner_quotes = die inneren Anführungszeichen werden als Teil der Antwort gelesen
after_quote_ignored = was auf das schließende Anführungszeichen folgt, wird übergangen
quotes_over_lines = der Text in Anführungszeichen geht über mehrere Zeilen
unclosed_quote = das schließende Anführungszeichen fehlt
prose_without_quotes = der Text steht nicht in Anführungszeichen
value_without_quotes = der Wert steht nicht in Anführungszeichen und wird trotzdem gelesen
value_repaired = in `{ $key }`: { $repair }
header_mended = diese Zeile wird als Überschrift `[{ $task }]` gelesen
key_mended = `{ $typed }` wird als `{ $key }` gelesen
key_moved = `{ $key }` wird Aufgabe { $task } zugeordnet, weil keine andere gemeint sein kann
key_moved_fix = setzen Sie die Zeile unter `[{ $task }]`
key_without_header = `{ $key }` steht unter keiner Aufgabe
key_without_header_fix = behalten Sie die Überschriften der Vorlage bei
key_twice = `{ $key }` steht zweimal da, einmal leer oder mit demselben Wert
key_twice_fix = behalten Sie eine der Zeilen
git_conflict = ein Git-Konflikt ist nicht aufgelöst, daher werden beide Seiten gelesen
git_conflict_fix = behalten Sie eine Seite, und löschen Sie die Markierungszeilen
decoration_ignored = `{ $text }` wird übergangen

## Errors in an answer file

unreadable_value = `{ $key } = { $text }` ist nicht lesbar: { $why }
unreadable_value_fix = erwartete Form: { $form }
conflicting_values = `{ $key }` ist mit verschiedenen Werten angegeben: { $values }
conflicting_values_fix = behalten Sie den, der gelten soll
stray_text = dieser Text gehört zu keinem Schlüssel und wird nicht automatisch bewertet: `{ $text }`
stray_text_fix = schreiben Sie Antworten als `schlüssel = "…"`, und beginnen Sie Bemerkungen mit `#`
answer_out_of_place = hier scheint eine Antwort zu stehen, die keinem Schlüssel zugeordnet ist: `{ $text }`
answer_out_of_place_fix = schreiben Sie jede Antwort in eine eigene Zeile, als `schlüssel = "…"` und ohne `#` davor
unknown_key = unbekannter Schlüssel `{ $key }`
unknown_key_value = sein Wert `{ $text }` wird nicht automatisch bewertet
unknown_key_fix = verwenden Sie die Schlüssel der Vorlage, und beginnen Sie Bemerkungen mit `#`
answers_unknown_task = unbekannte Aufgabe `{ $task }`
key_under_no_task = `{ $key } = { $text }` steht unter keiner Aufgabe und wird nicht automatisch bewertet
key_under_unknown_task = `{ $key } = { $text }` steht unter der unbekannten Aufgabe `{ $task }` und wird nicht automatisch bewertet
key_of_other_task = `{ $key } = { $text }` steht unter Aufgabe { $task }, die nicht danach fragt, und wird nicht automatisch bewertet
key_again = `{ $key }` kommt hier noch einmal vor und ist vielleicht für eine andere Aufgabe gemeint
key_misplaced_fix = setzen Sie die Zeile unter die Überschrift ihrer Aufgabe
sheet_as_answers = das sieht nach einem Übungsblatt aus und nicht nach einer Antwortdatei
sheet_as_answers_fix = geben Sie die Antwortdatei an
answers_newer_format = diese Datei hat Format { $format }, aber dieses steersheet liest nur bis Format { $newest }
answers_newer_format_fix = installieren Sie ein neueres steersheet, oder schreiben Sie `format = 1`, falls die Zeile versehentlich geändert wurde
answers_no_format = `{ $text }` ist kein Format, daher wird Format 1 angenommen
answers_no_format_fix = schreiben Sie `format = 1`
answers_other_sheet = diese Antworten gehören zum Blatt `{ $named }` und nicht zu `{ $ours }`
answers_other_sheet_fix = prüfen Sie, ob es die richtige Datei ist
two_variants = zwei Varianten sind angegeben, `{ $first }` und `{ $second }`
two_variants_fix = behalten Sie die, die auf Ihrem Übungsblatt steht
more_problems = { $count ->
    [one] { $count } weiteres Problem ist nicht aufgeführt
   *[other] { $count } weitere Probleme sind nicht aufgeführt
}
more_problems_fix = sehen Sie in der Datei selbst nach

## steersheet check

blank_keys = leer: { $keys }
blank_keys_in_task = leer in Aufgabe { $task }: { $keys }
blank_keys_fix = für eine leere Antwort gibt es keine Punkte
missing_task = Aufgabe { $task } fehlt, mit { $keys }
missing_keys = nicht vorhanden in Aufgabe { $task }: { $keys }
missing_keys_fix = kopieren Sie die Zeilen aus der Vorlage
no_answers = diese Datei enthält keine Antworten
no_answers_fix = gehen Sie von der Vorlage aus, und schreiben Sie jede Antwort als `schlüssel = "…"`
no_members = es sind keine Teammitglieder genannt
no_members_fix = schreiben Sie oben `members = ["Ihr Name"]`
no_working = Aufgabe { $task } zeigt keinen Rechenweg, daher können ihre Antworten nicht die volle Punktzahl erreichen
no_working_fix = tragen Sie Zwischenschritte ein ({ $keys }), oder schreiben Sie eine Antwort als Rechnung
no_working_calculate = schreiben Sie eine Antwort als Rechnung und nicht nur ihr Ergebnis
no_working_comment = die Rechnung in Zeile { $line } ist ein Kommentar und zählt nicht
check_subtitle = So werden Ihre Antworten gelesen
check_members = Teammitglieder: { $names }
check_no_members = Teammitglieder: keine genannt
check_variant = Variante: { $code }
check_key = Schlüssel
check_typed = Eingabe
check_read_as = Gelesen als
check_no_task = Unter keiner Aufgabe
check_problems = Probleme
check_blank = leer
check_missing = fehlt
check_prose = Text, { $words ->
    [one] { $words } Wort
   *[other] { $words } Wörter
}
check_unreadable = nicht lesbar: { $why }
check_conflict = mit verschiedenen Werten angegeben
check_stray = keine Antwort, aber Text ohne Schlüssel könnte dafür gemeint sein
check_summary = { $read ->
    [one] { $read } Antwort
   *[other] { $read } Antworten
} gelesen, { $errors } Fehler, { $warnings ->
    [one] { $warnings } Warnung
   *[other] { $warnings } Warnungen
}. Das sagt nichts darüber, ob eine Antwort richtig ist.

## Comments in the blank answer file

template_title = Antworten zu: { $title }
template_how_to = Schreiben Sie jede Antwort zwischen ihre Anführungszeichen. Sie darf eine Rechnung sein, etwa "1/7*(2,5; -9)" oder "sqrt(11)/3". Wenn Sie steersheet haben, zeigt `steersheet check`, wie diese Datei gelesen wird.
template_variant = An diesem Code werden die Zahlen Ihres Teams erkannt. Bitte nicht ändern.
template_members = Alle in Ihrem Team, als ["Erster Name", "Zweiter Name"].
template_task = { $title } ({ $points })
template_separately = { $task }, { $heading }, wird getrennt abgegeben.
template_working = { $label } (Zwischenschritt)
template_prompt = { $label }: { $form }
template_question = { $label } { $form }
template_in_unit = { $form }, in { $unit }
template_outline = Aus der letzten Zeile erfährt `steersheet check`, was gefragt ist. Bitte nicht ändern.

## Mistakes that belong to every kind of task

mistake_nearly = Das liegt nahe am richtigen Ergebnis, aber außerhalb der Toleranz. Prüfen Sie, wo Sie gerundet haben.
mistake_nearly_own = Das liegt nahe an dem, was aus Ihren früheren Antworten folgt, aber außerhalb der Toleranz. Prüfen Sie, wo Sie gerundet haben.
mistake_miscopied = Ihre Rechnung stimmt, aber das Ergebnis hinter dem letzten `=` passt nicht dazu.

## Comparisons that decide a step

check_yes_because = { $question }? Ja: { $reason }.
check_no_because = { $question }? Nein: { $reason }.
check_yes = { $question }? Ja.
check_no = { $question }? Nein.

## A teacher's own calculation

kind_formula = Rechnung
formula_given = Gegeben
formula_value = Wert
plot_givens = Was gegeben ist.
plot_solution = Gegebene Größen und Ergebnisse.
plot_labelled = { $label }: { $description }
plot_point = Ein Punkt bei { $at }.
plot_arrow = Der Pfeil { $vector }, angetragen bei { $from }.
plot_line = Eine Strecke von { $from } nach { $to }.
plot_circle = Ein Kreis mit Radius { $radius } um { $centre }.
plot_path = Ein Pfad aus { $count ->
    [one] einem Punkt
   *[other] { $count } Punkten
}, von { $from } nach { $to }.
convention_of_key = { $title }: { $rule }
