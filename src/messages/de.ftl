### Alles, was Studierende lesen, auf Deutsch.

## Zahlen und Aufzählungen

decimal_mark = ,
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
list_only = { $item }
list_comma = { $first }, { $next }
list_and = { $first } und { $last }
list_or = { $first } oder { $last }
list_cut = { $first }, …
value_none = keine
value_undefined = nicht definiert

## Der Rahmen einer Meldung

severity_error = Fehler
severity_warning = Warnung
severity_note = Hinweis
severity_help = Tipp
problem_on_line = Zeile { $line }: { $problem }
problem_with_hint = { $problem }; { $hint }
did_you_mean = ist `{ $name }` gemeint?
use_one_of = verwenden Sie { $names }
remove_it = entfernen Sie das

## Schlüssel und die Form ihrer Antworten

row_tick = Tick
row_step = Schritt
key_at_tick = { $title }, Tick { $number }
key_at_step = { $title }, Schritt { $number }
choice_left = links
choice_right = rechts
choice_straight = geradeaus
choice_kinematic = kinematisch
choice_dynamic = dynamisch
choice_yes = ja
choice_no = nein
form_number = eine Zahl
form_vector = ein Vektor, als "(x; y)"
form_vector3 = ein Vektor, als "(x; y; z)"
form_vector_or_none = ein Vektor, als "(x; y)", oder "keine"
form_set = Nummern von Boids, als "{"{"}i; j{"}"}", oder "keine"
form_state = der Name eines Zustands
form_option = "{ $option }"
form_prose = einige Sätze
form_mark = nichts
