## Rückmeldung: die Gesamtpunktzahl

feedback_title = Rückmeldung
feedback_score = { $most ->
    [one] { $points } von { $most } Punkt
   *[other] { $points } von { $most } Punkten
}
named_score = { $name }: { $score }.
feedback_pending = { $points ->
    [one] Bis zu { $points } Punkt kann noch hinzukommen, da ein Teil noch von Hand bewertet wird.
   *[other] Bis zu { $points } Punkte können noch hinzukommen, da ein Teil noch von Hand bewertet wird.
}
feedback_members = Mitglieder: { $names }
points_gained = +{ $points }
adjusted_by = Anpassung: { $points }.
adjusted_by_share = Anpassung um { $percent } % der erreichten Punkte: { $points }.
deadline_extended = Die Abgabefrist wurde bis { $due } verlängert.
feedback_file = Hinweise zur Datei:
feedback_more_problems = { $count ->
    [one] 1 weiterer Hinweis wird nicht angezeigt
   *[other] { $count } weitere Hinweise werden nicht angezeigt
}

## Rückmeldung: die Tabelle einer Aufgabe

feedback_column_step = Schritt
feedback_column_answer = Ihre Antwort
feedback_column_verdict = Bewertung
feedback_column_points = Punkte
feedback_column_right = Richtige Antwort
feedback_see_below = siehe unten
feedback_read_as = { $typed } gelesen als { $read }
feedback_stray_text = passt zu keinem Schlüssel: { $text }
verdict_correct = richtig
verdict_follow_through = Folgefehler
verdict_near_miss = knapp daneben
verdict_wrong = falsch
verdict_blank = leer
verdict_unreadable = nicht lesbar
verdict_pending = wird noch von Hand bewertet
verdict_not_marked = nicht bewertet
verdict_marked = von Hand bewertet

## Rückmeldung: unter der Tabelle

feedback_full_marks = Für diese Aufgabe erhalten alle die volle Punktzahl.
feedback_no_working = In dieser Aufgabe fehlt der Rechenweg. Richtige Antworten erhalten deshalb nur einen Teil der Punkte.
feedback_other_printing = Ihre Antworten passen am besten zu einer anderen Fassung der Angaben und werden nach dieser bewertet.
feedback_whole_task = Diese Aufgabe wurde als Ganzes von Hand bewertet.
feedback_first_wrong = Der erste fehlerhafte Schritt: { $step }
feedback_with_right_values = Mit den richtigen Werten ergibt sich { $answer }.
feedback_rest = { $count ->
    [one] Aus Platzgründen wird 1 weiterer Schritt nicht erklärt.
   *[other] Aus Platzgründen werden { $count } weitere Schritte nicht erklärt.
}
feedback_your_words = Sie haben geschrieben:
feedback_your_words_shortened = Ihr Text ist zu lang, um ihn ganz wiederzugeben. Er beginnt so:
feedback_comment = Kommentar aus der Korrektur:
feedback_comment_on = Kommentar aus der Korrektur ({ $step }):
feedback_model = Musterlösung:

## Rückmeldung: Kerngedanken und Kriterien, jeweils als Liste in den Worten der Lehrenden

ideas_found = Kerngedanken, zu denen Ihr Wortlaut passt:
ideas_missing = Kerngedanken einer vollständigen Antwort, die nicht erkannt wurden (vielleicht haben Sie sie anders formuliert):
feedback_items = In der Korrektur festgestellt:
ticked_item = { $says } ({ $points })
full_points = Volle Punktzahl, vor etwaigen Abzügen
titled_list = { $title } { $items }.

## Rückmeldung: die Begründung einer Bewertung

sentence_after_sentence = { $first } { $next }
remark_correct = Richtig.
remark_blank = Hier fehlt die Antwort.
remark_follow_through = Das ist ein Folgefehler: Sie haben richtig weitergerechnet, aber eine Ihrer früheren Antworten stimmt nicht.
remark_follow_through_rounded = Sie haben richtig weitergerechnet, aber die Rundungsfehler Ihrer früheren Antworten sind hier zu groß geworden.
remark_afterthought = Text unter dieser Antwort könnte sie berichtigen. Sie wird deshalb noch von Hand bewertet.
remark_thousands = Das Zeichen in dieser Zahl könnte Tausender statt Nachkommastellen abtrennen. Die Antwort wird deshalb noch von Hand bewertet.
remark_wrong = Das stimmt nicht.
remark_or_else = { $first } Oder aber: { $other }
remark_right_answer = Die richtige Antwort ist { $answer }.
remark_unreadable = Das konnte nicht gelesen werden.
remark_unreadable_because = `{ $typed }` konnte nicht gelesen werden: { $why }.
remark_teacher_will_look = Die Antwort wird noch von Hand bewertet.
remark_marked = Von Hand bewertet.
remark_not_marked = Das wird nicht bewertet, da es an den Punkten nichts ändert.
remark_prose = Diese Antwort wird noch von Hand bewertet.
remark_manual = Diese Aufgabe wird noch von Hand bewertet.
remark_conflict = Dieser Schlüssel kommt mit verschiedenen Werten vor. Die Antwort wird deshalb noch von Hand bewertet.
remark_unanchored = Das folgt aus Ihren früheren Antworten, aber diese sehen nicht nach einem Rechenfehler mit den Zahlen dieser Aufgabe aus. Die Antwort wird deshalb noch von Hand bewertet.
remark_near_miss = Über die Punkte wird noch von Hand entschieden.
remark_stray = Text, der zu keinem Schlüssel gehört, könnte für diesen gedacht sein. Die Antwort wird deshalb noch von Hand bewertet.
remark_held = Diese Abgabe wird noch von Hand bewertet.
remark_stale = Die Antwort oder ihre Punktzahl hat sich nach der Bewertung geändert. Sie wird deshalb noch einmal von Hand bewertet.
remark_disagree = Zwei Bewertungen widersprechen sich. Die Antwort wird deshalb noch einmal von Hand bewertet.
