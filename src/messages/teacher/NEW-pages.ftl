# de: Zeile { $row }, Spalte { $column }
page_entry = row { $row }, column { $column }
# de: Entnommen
page_taken = Taken
# de: Danach offen
page_still_open = Open afterwards
# de: Wert dazu
page_its_number = Its number
# de: Ein Klick in die Abbildung gilt für:
page_click_goes_to = A click in the figure goes to:
# de: Teilweise richtig.
practice_partly = Partly right.
# de: Bis hierher richtig.
practice_so_far = Right so far.
# de: Es geht aber noch weiter.
practice_unfinished = But there is more to come.
# de: Nr. { $number }, { $name }:
practice_round = No. { $number }, { $name }:
# de: Nicht der erwartete Wert.
practice_other = Not the expected value.
# de: Er bedeutet aber vielleicht dasselbe. In einer Abgabe würde er manuell bewertet.
practice_equivalent = It may mean the same, though. In work that you hand in, a teacher would decide.
# de: Diese Seite kann Ihre Antwort nicht prüfen, weil es hier zu viele richtige gibt. Vergleichen Sie sie mit der Musterlösung.
practice_unsure = This page cannot check your answer, because there are too many right ones here. Compare it with the worked solution.
# de: Richtig gewählt.
practice_pick_right = The pick is right.
# de: Bringen Sie nun die Liste dahinter auf den neuen Stand.
practice_list_next = Now bring its list up to date.
# de: Die Suche war schon zu Ende.
search_already_over = The search was already over.
# de: Nur { $open } war offen.
search_only_open = The only open node was { $open }.
# de: Offen waren { $open }. Als Nächstes war also { $next } an der Reihe.
search_were_open = The open nodes were { $open }, so { $next } was next.
