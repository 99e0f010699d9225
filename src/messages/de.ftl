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
problem_on_line = Zeile { $line } – { $problem }
problem_with_hint = { $problem }; { $hint }
did_you_mean = ist `{ $name }` gemeint?
use_one_of = verwenden Sie { $names }
remove_it = entfernen Sie das

## Felder und die Form ihrer Antworten

row_tick = Tick
row_step = Schritt
key_at_tick = { $title }, Tick { $number }
key_at_step = { $title }, Schritt { $number }
choice_left = links
choice_right = rechts
choice_straight = geradeaus
choice_kinematic = kinematisch
choice_dynamic = dynamisch
choice_behaviour = { $behaviour ->
    [seek] Seek
    [flee] Flee
    [arrive] Arrive
    [pursue] Pursue
    [evade] Evade
    [wander] Wander
   *[other] { $behaviour }
  }
choice_yes = ja
choice_no = nein
form_number = eine Zahl
form_vector = ein Vektor in der Form "(x; y)"
form_vector3 = ein Vektor in der Form "(x; y; z)"
form_vector_or_none = ein Vektor in der Form "(x; y)" oder "keine"
form_set = eine Menge von Boid-Nummern in der Form "{"{"}i; j{"}"}" oder "keine"
form_state = der Name eines Zustands
form_option = "{ $option }"
form_prose = Antwort in wenigen Sätzen
form_mark = nichts

## Was eine Seite über sich selbst sagt

paper_for_team = { $paper } für { $team } (Variante { $code })
untitled = Ohne Titel
logo = Logo
figure = Abbildung
formula_blank = leer
picture_described = [Bild: { $what }]

## Das Übungsblatt

worksheet = Übungsblatt
sheet_is_worth = Auf diesem Blatt können Sie { $points } erreichen.
sheet_team_size = Die Abgabe ist in Gruppen von bis zu { $members } Personen möglich.
sheet_is_due = Die Abgabefrist endet am { $day }. { $month ->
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
} { $year } um { $time } Uhr (UTC{ $offset }).
hand_in_a_file = Füllen Sie die Antwortseite aus, wählen Sie „Antworten kopieren“ und fügen Sie den Text in das Textfeld der Abgabe ein. Wird eine Datei verlangt, geben Sie die Antwortdatei `{ $file }` ab: Speichern Sie sie auf der Antwortseite oder tragen Sie Ihre Antworten selbst in die Felder ein, die bei jeder Aufgabe genannt sind. Bitte geben Sie weder Foto noch Scan dieses Blattes ab.
hand_in_on_paper = Schreiben Sie Ihre Antworten auf dieses Blatt und geben Sie es ab.
table_key = Feld
answer_under_key = Tragen Sie Ihre Antwort in das Feld `{ $key }` ein.
name_line = Name
name_line_numbered = Name { $number }
room_for_working = Rechenweg

## Die Musterlösung

solution_manual_model = Eine mögliche Lösung

## Titel der Aufgabenarten

kind_seek_flee = Seek und Flee
kind_intercept = Abfangen
kind_pursue_evade = Pursue und Evade
kind_arrive = Arrive
kind_flocking = Flocking
kind_state_machine = Zustandsautomat
kind_trajectory = Bahn eines Agenten
kind_classify = Welcher Algorithmus ist das?
kind_explain = Erklären
kind_manual = Separate Abgabe

## Titel der Felder

key_difference = Differenz
key_distance = Abstand
key_direction = Einheitsvektor
key_seek_kinematic = Seek (kinematisch)
key_flee_kinematic = Flee (kinematisch)
key_seek_dynamic = Seek (dynamisch)
key_flee_dynamic = Flee (dynamisch)
key_local = Ziel in lokalen Koordinaten
key_turn = Drehung zum Abfangen
key_flee_turn = Drehung zur Flucht
key_time = Vorhersagezeit T
key_predicted = Vorhergesagte Position
key_pursue = Pursue
key_evade = Evade
key_arrive_kinematic = Arrive (kinematisch)
key_arrive_dynamic = Arrive (dynamisch)
key_separation_neighbours = Separation: Nachbarn
key_separation_centre = Separation: Schwerpunkt der Nachbarn
key_separation = Separation
key_cohesion_neighbours = Kohäsion: Nachbarn
key_cohesion_centre = Kohäsion: Schwerpunkt der Nachbarn
key_cohesion = Kohäsion
key_alignment_neighbours = Ausrichtung: Nachbarn
key_alignment_velocity = Ausrichtung: mittlere Geschwindigkeit der Nachbarn
key_alignment = Ausrichtung
key_blend = Gewichtetes Mittel
key_state = Zustand
key_position = Position
key_velocity = Geschwindigkeit
key_movement = Kinematisch oder dynamisch?
key_movement_reason = Warum diese Bewegungsart?
key_behaviour = Welches Verhalten?
key_behaviour_reason = Warum dieses Verhalten?
key_explanation = Erklärung
key_mark = Gesamte Aufgabe
mode_intercept = Abfangen
mode_wander = Wander

## Aufgabenstellungen

question_steers = Agent: { $agent }. Ziel: { $target }.
question_arrives = Der Agent ({ $agent }) soll am Ziel ({ $target }) ankommen.
question_intercept = { $whereabouts } Das Ziel ({ $target }) befindet sich bei { $position }.
question_flocks = Der Agent ({ $agent }) fliegt zwischen den nummerierten Boids.
question_moves = Agent: { $agent }. Ziel: { $target }. Steuerverhalten: { $behaviour }.
question_accelerates = Der Agent ({ $agent }) bewegt sich mit der konstanten Beschleunigung { $acceleration }.
question_machine = Der Automat beginnt im Zustand { $state } und hat folgende Übergänge:
question_ticks = In den einzelnen Ticks erhält er folgende Eingaben:
transition_condition = Abstand { $sign } { $threshold }
# $settings ist eine Aufzählung der folgenden Angaben. $value ist etwa „v_max = 2“.
settings = Gegeben: { $settings }.
setting_max_speed = Höchstgeschwindigkeit { $value }
setting_max_acceleration = maximale Beschleunigung { $value }
setting_max_prediction = längste Vorhersagezeit { $value }
setting_radius = Ankunftsradius { $value }
setting_time_to_target = Zeit bis zum Ziel { $value }
setting_slow_radius = Bremsradius { $value }
setting_heading = Blickrichtung { $value }
setting_dt = Zeitschritt { $value }

## Tabellen der Angaben und der Antworten

at_the_start = Zu Beginn
column_object = Objekt
column_agent = Agent
column_target = Ziel
column_from = Von
column_to = Nach
column_when = Wenn
column_rule = Regel
column_radius = Radius
column_cone = Sichtkegel (cos α)
column_weight = Gewicht
column_boid = Boid
column_offset = Differenz
column_facing = Skalarprodukt
column_neighbour = Nachbar?
column_behaviour = Verhalten
column_outcome = Ergebnis ({ $agent })
formula_alone = { $formula }
census_no_direction = keine Richtung
census_too_far = nein: außerhalb des Radius
census_out_of_view = nein: außerhalb des Sichtkegels
census_on_agent = ja: am selben Ort
census_neighbour = ja
table_quantity = Gesucht
table_answer = Antwort
table_points = Punkte
title_with_unit = { $title }, in { $unit }
table_working = { $title } (Zwischenschritt)
table_choices = { $title } ({ $choices })

## Vereinbarungen, von denen die Bewertung abhängt

convention_axes = Die x-Achse zeigt nach rechts, die y-Achse nach oben. Blickrichtungen werden in Grad gegen den Uhrzeigersinn von der positiven x-Achse aus gemessen.
convention_exact = Die Antworten müssen exakt sein: Verwenden Sie Brüche und Wurzeln.
convention_absolute = Die Toleranz beträgt je Komponente { $absolute }.
convention_relative = Die Toleranz beträgt je Komponente { $percent } % des Betrags. Positionen müssen exakt sein.
convention_tolerance = Runden Sie nicht zu grob: Die Toleranz beträgt je Komponente { $absolute } plus { $percent } % des Betrags, bei Positionen { $absolute }.
convention_tolerance_plain = Runden Sie nicht zu grob: Die Toleranz beträgt je Komponente { $absolute } plus { $percent } % des Betrags.
convention_follow_through = Für Folgefehler gibt es { $percent } % der Punkte.
convention_of_task = Nur in dieser Aufgabe: { $rule }
convention_show_steps = Geben Sie den Rechenweg an, als Zwischenschritt oder als Rechnung vor einem Ergebnis. Ohne Rechenweg gibt es { $percent } % der Punkte.
convention_show_calculation = Geben Sie zu mindestens einem Ergebnis die Rechnung an. Ohne Rechenweg gibt es { $percent } % der Punkte.
convention_direct = Ein dynamischer Steuervektor hat den Betrag { $a_max }; die Geschwindigkeit des Agenten wird nicht abgezogen.
convention_reynolds = Ein dynamischer Steuervektor ist die gewünschte minus die aktuelle Geschwindigkeit, im Betrag auf { $a_max } begrenzt (Regel von Reynolds). Die gewünschte Geschwindigkeit hat den Betrag { $v_max }.
convention_frame = Im lokalen Koordinatensystem des Agenten zeigt x′ nach vorn und y′ nach links. Solange |y′| ≤ ε = { $epsilon } gilt, läuft der Agent geradeaus, auch auf der Flucht. Sonst dreht er zum Abfangen zur Seite des Ziels und zur Flucht zur anderen Seite. Geben Sie y′ so genau an, dass die Drehung daraus hervorgeht.
convention_pursue_is_dynamic = Pursue und Evade sind dynamisch.
convention_at_max_speed = Die Vorhersagezeit ist der Abstand geteilt durch die Höchstgeschwindigkeit des Agenten.
convention_at_current_speed = Die Vorhersagezeit ist der Abstand geteilt durch den Betrag der aktuellen Geschwindigkeit des Agenten, höchstens aber die längste Vorhersagezeit.
convention_coast = Ist der Abstand kleiner als der Ankunftsradius, gilt der Agent als angekommen; der Steuervektor ist dann der Nullvektor.
convention_brake = Ist der Abstand kleiner als der Ankunftsradius, gilt der Agent als angekommen. Seine gewünschte Geschwindigkeit ist dann null; dynamisches Arrive bremst also.
convention_neighbours = Ein Boid ist Nachbar, wenn sein Abstand höchstens so groß wie der Radius ist.
convention_neighbours_in_view = Ein Boid ist Nachbar, wenn sein Abstand höchstens so groß wie der Radius ist und das Skalarprodukt aus der Blickrichtung und dem Einheitsvektor zum Boid mindestens cos α beträgt; α ist der halbe Öffnungswinkel des Sichtkegels.
convention_no_neighbours = Gibt es keine Nachbarn, so schreiben Sie für Schwerpunkt oder Mittel „keine“; der Steuervektor ist dann der Nullvektor.
convention_by_centre = Die Kohäsion beschleunigt maximal zum Schwerpunkt der Nachbarn hin, die Separation maximal von ihm weg.
convention_blend = Beim gewichteten Mittel wird durch die Summe aller Gewichte geteilt.
convention_transitions = Geben Sie den Zustand nach jedem Tick an. In einem Tick findet höchstens ein Übergang statt, nämlich der erste in der Liste, dessen Bedingung erfüllt ist.
convention_kinematic_step = In jedem Schritt ist der Steuervektor die neue Geschwindigkeit, mit der sich der Agent bewegt.
convention_old_velocity = In jedem Schritt bewegt sich der Agent mit seiner alten Geschwindigkeit.
convention_new_velocity = In jedem Schritt bewegt sich der Agent mit seiner neuen Geschwindigkeit.
convention_limited = Die neue Geschwindigkeit ist die alte plus Beschleunigung · Δt, begrenzt auf die Höchstgeschwindigkeit.
convention_unlimited = Die neue Geschwindigkeit ist die alte plus Beschleunigung · Δt.
convention_drag_limited = Die neue Geschwindigkeit ist die alte mal Dämpfung^Δt (mit Dämpfung = { $drag }) plus Beschleunigung · Δt, begrenzt auf die Höchstgeschwindigkeit.
convention_drag_unlimited = Die neue Geschwindigkeit ist die alte mal Dämpfung^Δt (mit Dämpfung = { $drag }) plus Beschleunigung · Δt.
convention_state_before = Der Steuervektor wird aus dem Zustand vor dem Schritt berechnet. Das Ziel behält seine Geschwindigkeit bei.

## Der Rahmen einer Musterlösung

worked_solution = Musterlösung
solution_results = Ergebnisse:
solution_folded = Die übrigen Schritte verlaufen wie die gezeigten.
# Jede Idee setzt diesen Satz fort, etwa „nennt die Vorhersage“.
solution_ideas = Eine vollständige Antwort { $ideas }.
solution_manual = Diese Aufgabe wird separat abgegeben und manuell bewertet.
solution_full_marks = Für diese Aufgabe erhalten alle die volle Punktzahl.
solution_other_printings = Antworten, die zu einer anderen Fassung dieser Angaben passen, gelten ebenfalls.
step_stated = Die Antwort lautet: { $answer }.

## Schritte: Seek und Flee

why_difference = Der Vektor von { $from } nach { $to } ist die Differenz der Positionen, { $to } − { $from }.
why_distance = Der Abstand ist der Betrag des Verbindungsvektors, berechnet nach Pythagoras.
why_direction = Normieren ergibt einen Vektor der Länge 1 in derselben Richtung.
why_seek_kinematic = Ein kinematischer Steuervektor ist eine Geschwindigkeit. Sie zeigt auf das Ziel ({ $target }); ihr Betrag ist die Höchstgeschwindigkeit.
why_flee_kinematic = Flee liefert den Gegenvektor von Seek.
why_seek_dynamic = Ein dynamischer Steuervektor ist eine Beschleunigung. Sie zeigt auf das Ziel ({ $target }); ihr Betrag ist die maximale Beschleunigung.
why_flee_dynamic = Dynamisches Flee liefert den Gegenvektor von dynamischem Seek.
why_velocity_gap = Nach der Regel von Reynolds steuert der Agent mit der gewünschten minus seiner aktuellen Geschwindigkeit.
why_gap_clipped = Der Steuervektor ist diese Differenz, im Betrag begrenzt auf die maximale Beschleunigung.
remark_same_position = Beide befinden sich am selben Ort. Es gibt also keine Richtung, und jeder Steuervektor ist der Nullvektor.
remark_same_position_reynolds = Beide befinden sich am selben Ort. Es gibt also keine Richtung, und die gewünschte Geschwindigkeit ist null.
remark_velocities_unused = Die Geschwindigkeiten spielen keine Rolle: Seek und Flee verwenden nur die Positionen.

## Schritte: Abfangen

why_forward = Für die Drehung braucht man Kosinus und Sinus der Blickrichtung.
why_local = Dreht man d = (x; y) um θ zurück, so gibt (x′; y′) an, wie weit das Ziel ({ $target }) vor dem Agenten ({ $agent }) liegt und wie weit links von ihm.
why_turn = Der Agent dreht nach links, wenn y′ größer als ε ist, und nach rechts, wenn y′ kleiner als −ε ist. Sonst läuft er geradeaus.
why_flee_turn = Zur Flucht vertauscht er links und rechts; in der Totzone läuft er weiterhin geradeaus.
remark_no_side = Agent ({ $agent }) und Ziel ({ $target }) befinden sich am selben Ort. Es gibt also keine Seite, zu der man drehen könnte.
remark_dead_behind = Das Ziel ({ $target }) liegt genau hinter dem Agenten ({ $agent }), denn x′ < 0. Die Regel betrachtet aber nur y′, daher läuft er geradeaus weiter und entfernt sich. Ein Spiel würde diesen Fall eigens prüfen.
remark_dead_ahead = Das Ziel ({ $target }) liegt genau voraus; es ist also nichts zu korrigieren.
remark_edge_of_band = y′ liegt genau auf dem Rand der Totzone. Die Ungleichung ist strikt, es bleibt also bei geradeaus.
remark_inside_band = y′ ist nicht null, liegt aber in der Totzone. Sie verhindert, dass der Agent ständig die Richtung wechselt.

## Schritte: Pursue und Evade

why_time_at_max_speed = T ist die Zeit, die der Agent ({ $agent }) bei Höchstgeschwindigkeit für diese Strecke bräuchte.
why_time_at_current_speed = T ist die Zeit, die der Agent ({ $agent }) bei seiner aktuellen Geschwindigkeit für diese Strecke bräuchte, höchstens aber die längste Vorhersagezeit.
why_predicted = Man nimmt an, dass das Ziel ({ $target }) seine Geschwindigkeit so lange beibehält.
why_lead = Der Vektor vom Agenten ({ $agent }) zur vorhergesagten Position gibt die Richtung an.
why_pursue = Pursue wendet dynamisches Seek auf diesen Punkt an: Der Einheitsvektor wird mit der maximalen Beschleunigung multipliziert.
why_evade = Evade wendet dynamisches Flee auf denselben Punkt an.
why_pursue_velocity = Die gewünschte Geschwindigkeit zeigt in diese Richtung; ihr Betrag ist die Höchstgeschwindigkeit.
why_evade_velocity = Bei Evade zeigt die gewünschte Geschwindigkeit in die Gegenrichtung.
remark_capped = Der Agent ({ $agent }) steht still und käme nie an, daher gilt die längste Vorhersagezeit.
remark_at_rest = Das Ziel ({ $target }) steht still, daher ist Pursue hier dasselbe wie dynamisches Seek.
remark_behind = Die vorhergesagte Position liegt hinter dem Agenten ({ $agent }), denn bis dahin hat das Ziel ({ $target }) ihn schon passiert. Pursue steuert daher vom Ziel weg und Evade darauf zu. Ein Spiel würde hier die Vorhersagezeit verkürzen.

## Schritte: Arrive

why_covering = Mit dieser Geschwindigkeit wäre die Strecke genau in der Zeit bis zum Ziel zurückgelegt.
why_arrive_kinematic = Innerhalb des Ankunftsradius ist der Steuervektor der Nullvektor. Außerhalb ist er w, im Betrag begrenzt auf die Höchstgeschwindigkeit.
why_arrival_speed = Der gewünschte Geschwindigkeitsbetrag ist die Höchstgeschwindigkeit; innerhalb des Bremsradius ist er proportional zum Abstand.
why_braking_speed = Innerhalb des Ankunftsradius ist der gewünschte Geschwindigkeitsbetrag null. Außerhalb ist er die Höchstgeschwindigkeit, innerhalb des Bremsradius jedoch proportional zum Abstand.
why_arrival_velocity = Die gewünschte Geschwindigkeit hat diesen Betrag und zeigt zum Ziel.
why_arrival_acceleration = Mit dieser Beschleunigung wäre die gewünschte Geschwindigkeit genau in der Zeit bis zum Ziel erreicht.
why_arrive_dynamic = Innerhalb des Ankunftsradius ist der Steuervektor der Nullvektor. Außerhalb ist er a, im Betrag begrenzt auf die maximale Beschleunigung.
why_arrive_braking = Der Steuervektor ist a, im Betrag begrenzt auf die maximale Beschleunigung.
remark_on_radius = Der Agent ({ $agent }) befindet sich genau auf dem Rand des Ankunftsbereichs. Die Ungleichung ist strikt, daher ist er noch nicht angekommen.

## Schritte: Flocking

why_neighbours = Ein Nachbar hat höchstens den Abstand { $radius }, unabhängig von der Richtung.
why_neighbours_in_view = Ein Nachbar hat höchstens den Abstand { $radius } und liegt im Sichtkegel: Das Skalarprodukt aus der Blickrichtung { $forward } und dem Einheitsvektor zum Boid muss mindestens { $min_dot } betragen.
why_centre = Der Schwerpunkt ist das Mittel der Positionen aller Nachbarn.
why_mean_velocity = Für die Ausrichtung werden die Geschwindigkeiten aller Nachbarn gemittelt.
why_separation = Separation wendet dynamisches Flee auf diesen Schwerpunkt an.
why_cohesion = Kohäsion wendet dynamisches Seek auf diesen Schwerpunkt an.
why_alignment = Der Steuervektor ist die Differenz zu dieser Geschwindigkeit, im Betrag begrenzt auf die maximale Beschleunigung.
why_blend = Die Steuervektoren werden mit ihren Gewichten gemittelt. Eine Regel ohne Nachbarn trägt nichts bei, ihr Gewicht zählt aber mit.
remark_no_neighbours = Ohne Nachbarn liefert diese Regel den Nullvektor.

## Schritte: Zustandsautomaten

why_tick_distance = Der Abstand ist der Betrag von Ziel − Agent.
why_ways_out = Aus { $state } wechselt der Automat { $ways }.
way_out = nach { $to }, falls { $condition }
way_out_or_else = { $first }, sonst { $next }
why_no_way_out = Aus { $state } führt kein Übergang heraus.
remark_on_threshold = Der Abstand liegt genau auf der Schwelle. Es kommt also darauf an, ob die Bedingung die Gleichheit einschließt.

## Schritte: ein Zeitschritt einer Bahn

why_target_moved = Das Ziel hat sich mit seiner Geschwindigkeit weiterbewegt.
why_offset = Ausgangspunkt ist der Vektor zum Ziel vor dem Schritt.
why_wanted_velocity = Die gewünschte Geschwindigkeit liegt auf dieser Linie; ihr Betrag ist die Höchstgeschwindigkeit.
why_step_covering = Mit dieser Geschwindigkeit wäre die Strecke in der Zeit bis zum Ziel zurückgelegt.
why_step_slowing = Innerhalb des Bremsradius nimmt die gewünschte Geschwindigkeit ab.
why_step_reaching = Mit dieser Beschleunigung wäre sie in der Zeit bis zum Ziel erreicht.
why_step_time = Die Vorhersagezeit ist die Zeit, die der Agent bis dorthin bräuchte.
why_step_lead = Er richtet sich nach dem Vektor zu dem Ort, an dem das Ziel dann sein wird.
why_output_is_velocity = Ein kinematisches Verhalten liefert die neue Geschwindigkeit.
why_output_is_acceleration = Ein dynamisches Verhalten liefert eine Beschleunigung.
why_accelerated = Die Beschleunigung wirkt einen Zeitschritt lang auf die Geschwindigkeit.
why_speed_limited = Übersteigt der Betrag die Höchstgeschwindigkeit, wird er auf diese begrenzt.
why_old_velocity = Der Agent bewegt sich zuerst mit seiner alten Geschwindigkeit.
why_new_velocity = Der Agent bewegt sich mit seiner neuen Geschwindigkeit.
why_turned = Bei der Drehrate ω vergrößert eine Linksdrehung den Blickwinkel um ω · Δt Grad, eine Rechtsdrehung verkleinert ihn um ebenso viel.
why_along_heading = Die neue Geschwindigkeit zeigt in die neue Blickrichtung; ihr Betrag ist die Höchstgeschwindigkeit.
why_wandered = Wander hat kein Ziel. Zur Blickrichtung wird ein zufälliger Winkel δ addiert, gleichverteilt von −{ $widest }° bis { $widest }°.
remark_step_behind = Die vorhergesagte Position liegt hinter dem Agenten, denn bis dahin ist das Ziel schon vorbei. Die Vorhersage kehrt die Steuerung also um. Ein Spiel würde sie hier verkürzen.

## Benannte Fehler

mistake_reversed = Die Differenz wurde falsch herum gebildet. Der Vektor vom Agenten zum Ziel ist Ziel − Agent.
mistake_no_limit = Der Betrag des Steuervektors ist größer als erlaubt. Er muss auf die Höchstgeschwindigkeit bzw. die maximale Beschleunigung begrenzt werden.
mistake_direct_rule = Sie haben maximal in die gewünschte Richtung beschleunigt, wie manche Bücher es definieren. Hier ist der Steuervektor die gewünschte minus die aktuelle Geschwindigkeit, begrenzt auf die maximale Beschleunigung.
mistake_flee_negated = Sie haben nur den Steuervektor zum Ziel hin negiert. Nach der Regel von Reynolds kehrt man die gewünschte Geschwindigkeit um und zieht erst dann die aktuelle ab.
seek_flee_mistake_not_normalised = Die Differenz wurde nicht durch ihren Betrag geteilt. So wächst das Ergebnis mit dem Abstand.
seek_flee_mistake_not_scaled = Das ist nur der Einheitsvektor. Er muss noch mit der Höchstgeschwindigkeit bzw. der maximalen Beschleunigung multipliziert werden.
seek_flee_mistake_wrong_limit = Sie haben die beiden Grenzen vertauscht. Zu einem kinematischen Steuervektor gehört die Höchstgeschwindigkeit, zu einem dynamischen die maximale Beschleunigung.
seek_flee_mistake_used_velocities = Es wurden die Geschwindigkeiten voneinander abgezogen. Die Richtung von Seek und Flee ergibt sich nur aus den Positionen.
seek_flee_mistake_desired_minus_velocity = Sie haben die aktuelle von der gewünschten Geschwindigkeit abgezogen, wie manche Bücher es definieren. Hier ist ein dynamischer Steuervektor die maximale Beschleunigung entlang der Linie zum Ziel.
intercept_mistake_epsilon_ignored = y′ wurde mit 0 verglichen. Solange y′ zwischen −ε und ε liegt, läuft der Agent geradeaus.
intercept_mistake_sides_swapped = Links und rechts wurden vertauscht. Wenn x′ nach vorn zeigt, liegt positives y′ links.
intercept_mistake_rotated_wrong_way = Der Vektor wurde um θ gedreht. In das lokale Koordinatensystem kommt man durch Zurückdrehen, also um −θ. Das Minus gehört daher zum Sinus in y′.
intercept_mistake_degrees_as_radians = Die Blickrichtung ist in Grad angegeben, Sinus und Kosinus wurden aber im Bogenmaß berechnet. Prüfen Sie die Einstellung Ihres Taschenrechners.
intercept_mistake_heading_ignored = Die Differenz wurde nicht gedreht. Links und rechts hängen von der Blickrichtung des Agenten ab.
pursue_evade_mistake_no_prediction = Sie haben die aktuelle Zielposition verwendet, also Seek berechnet. Pursue steuert den Ort an, an dem das Ziel nach der Zeit T sein wird.
pursue_evade_mistake_wrong_speed = T wurde mit der falschen Geschwindigkeit des Agenten berechnet. In der Aufgabe steht, ob die Höchstgeschwindigkeit oder die aktuelle gemeint ist.
pursue_evade_mistake_targets_speed = T wurde mit der Geschwindigkeit des Ziels berechnet. T ist aber die Zeit, die der Agent braucht, also zählt dessen Geschwindigkeit.
pursue_evade_mistake_reversed = Pursue und Evade wurden vertauscht. Pursue zeigt vom Agenten zur vorhergesagten Position.
pursue_evade_mistake_not_normalised = Der Vektor zur vorhergesagten Position wurde skaliert, ohne ihn vorher durch seinen Betrag zu teilen.
arrive_mistake_radius_ignored = Der Agent ist bereits innerhalb des Ankunftsradius; dort ist der Steuervektor der Nullvektor.
arrive_mistake_radius_ignored_in_braking = Der Agent ist bereits innerhalb des Ankunftsradius, und dort ist die gewünschte Geschwindigkeit null.
arrive_mistake_no_braking = Sie haben innerhalb des Ankunftsradius den Steuervektor auf null gesetzt; der Agent würde also weitergleiten. Hier ist aber die gewünschte Geschwindigkeit null, und der Agent bremst.
arrive_mistake_no_slowing = Sie haben das Ziel mit Höchstgeschwindigkeit angesteuert, also Seek berechnet. So nah am Ziel bremst Arrive ab.
arrive_mistake_velocity_ignored = Die aktuelle Geschwindigkeit wurde nicht abgezogen. Dynamisches Arrive beschleunigt entsprechend der Differenz zwischen gewünschter und aktueller Geschwindigkeit.
flocking_mistake_self_included = Der Agent wurde zu seinen eigenen Nachbarn gezählt. Gemittelt wird nur über die anderen.
flocking_mistake_centre_as_direction = Der Schwerpunkt wurde als Richtung verwendet. Er ist aber eine Position: Ziehen Sie zuerst die Position des Agenten ab.
flocking_mistake_cone_ignored = Es wurde nur der Radius geprüft. Ein Nachbar muss auch im Sichtkegel liegen.
state_machine_mistake_boundary_flipped = Ein Abstand liegt genau auf einer Schwelle, und dort unterscheiden sich < und ≤. Prüfen Sie, ob die Bedingung die Gleichheit einschließt.
trajectory_mistake_other_order = Position und Geschwindigkeit wurden in der anderen Reihenfolge aktualisiert. In der Aufgabe steht, ob sich der Agent mit seiner alten oder seiner neuen Geschwindigkeit bewegt.
trajectory_mistake_no_speed_limit = Die neue Geschwindigkeit übersteigt die Höchstgeschwindigkeit. Sie muss nach jedem Schritt auf diese begrenzt werden.

## Abbildungen: Unterschriften

caption_givens = Positionen und Geschwindigkeiten
caption_kinematic = Kinematische Steuervektoren sind Geschwindigkeiten
caption_dynamic = Dynamische Steuervektoren sind Beschleunigungen
caption_close_up = Steuervektoren am Agenten ({ $agent }), vergrößert
caption_world = In Weltkoordinaten
caption_frame = Im lokalen Koordinatensystem ({ $agent })
caption_predicted = Vorhergesagte Position des Ziels ({ $target })
caption_arrives = Ankunft des Agenten ({ $agent }) am Ziel ({ $target })
caption_flock = Der Schwarm
caption_states = Zustände und Übergänge
caption_path = Bahn des Agenten ({ $agent })

## Abbildungen: Beschriftungen, die zum Teil auch in Sätzen stehen

label_seek_kinematic = Seek (kinematisch)
label_flee_kinematic = Flee (kinematisch)
label_seek_dynamic = Seek (dynamisch)
label_flee_dynamic = Flee (dynamisch)
label_pursue = Pursue
label_evade = Evade
label_arrive_kinematic = Arrive (kinematisch)
label_arrive_dynamic = Arrive (dynamisch)
label_separation = Separation
label_cohesion = Kohäsion
label_alignment = Ausrichtung
label_velocity = v ({ $name })
label_forward = Blickrichtung
label_turn = Abfangen: { $side }
label_flee_turn = Flucht: { $side }
label_predicted = vorhergesagt
label_radius = Ankunftsradius
label_slow_radius = Bremsradius
label_centre = Schwerpunkt
label_step = Schritt { $number }
axis_ahead = x′ (vorn)
axis_left = y′ (links)

## Abbildungen: Beschreibungen für alle, die sie nicht sehen können

alt_at = { $name } befindet sich bei { $position }.
alt_moving = { $name } befindet sich bei { $position } und hat die Geschwindigkeit { $velocity }.
alt_facing = { $name } befindet sich bei { $position } und hat die Blickrichtung { $heading }.
alt_result = { $title }: { $value }.
alt_local = Vom Agenten ({ $agent }) aus gesehen liegt das Ziel ({ $target }) bei { $position }. Drehung zum Abfangen: { $side }.
alt_predicted = Die vorhergesagte Position ist { $position }.
alt_radii = { $target } befindet sich bei { $position }; die Radien sind als Kreise darum eingezeichnet.
alt_flock = Die Boids liegen ringsum, wie in der Tabelle angegeben.
alt_neighbourhood = Die Nachbarschaft mit dem Radius { $radius } um { $agent }. Nachbarn: { $neighbours }.
alt_start = Der Startzustand ist { $state }.
alt_transition = Von { $from } geht es nach { $to }, falls { $condition }.
alt_path_end = Die Bahn von { $agent } endet bei { $position }.
alt_paths = Die Bahnen von { $agent } und { $target }.
alt_reaches = Mit { $behaviour } kommt { $agent } zur Zeit t ≈ { $time } bei { $target } an.
alt_ends = Mit { $behaviour } hat { $agent } am Ende den Abstand ≈ { $distance } von { $target }.

## Simulierte Szenen in einer Musterlösung

scene_title = Beispielbahnen
scene_start = Der Agent ({ $agent }) startet bei { $from }. Das Ziel ({ $target }) startet bei { $position } und behält die Geschwindigkeit { $velocity } bei. Simuliert wird bis t = { $duration }.
scene_reaches = Ziel ({ $target }) bei t ≈ { $time } erreicht
scene_ends = Endabstand zum Ziel ({ $target }) ≈ { $distance }
scene_never_caught = Das Ziel ({ $target }) hat den Geschwindigkeitsbetrag { $speed }, der Agent ({ $agent }) höchstens { $top_speed }. Daher holt er es hier nie ein.

## The answer file on paper

template_paper = Antwortdatei

## The answer page
## The browser fills in the counts of these pages, so they cannot choose a plural.

page_answer_page = Antwortseite
page_needs_script = Hier sind Skripte gesperrt. Sie können die Seite deshalb lesen, aber nicht ausfüllen. Öffnen Sie sie in einem eigenen Browserfenster; am Computer können Sie sie auch herunterladen und die Datei öffnen.
page_about = Tragen Sie in jedes Feld eine Dezimalzahl oder einen Bruch ein, etwa −1,5 oder 7/3. Ihre Eingaben werden in diesem Browser zwischengespeichert. Hinweise zur Abgabe finden Sie am Ende der Seite.
page_no_draft = Dieser Browser kann Ihre Eingaben nicht zwischenspeichern. Speichern Sie Ihre Antworten, bevor Sie die Seite schließen.
page_name = Name
page_name_numbered = Name { $number }
page_working = (Zwischenschritt)
page_scored = ({ $points })
page_scored_working = (Zwischenschritt, { $points })
page_calculation = Ihr Rechenweg, etwa 1/7 * (2; -9)
page_unchoose = Abwählen
page_handed_in_separately = Diese Aufgabe wird separat abgegeben.
page_odd_number = Das ist keine Dezimalzahl, kein Bruch und kein Vielfaches von π. Die Eingabe wird unverändert gespeichert, aber vielleicht anders gelesen, als Sie sie meinen.
page_no_working = In dieser Aufgabe fehlt noch der Rechenweg. Ohne ihn gibt es nur { $percent } % der Punkte. Füllen Sie einen Zwischenschritt aus.
page_no_calculation = In dieser Aufgabe fehlt noch der Rechenweg. Ohne ihn gibt es nur { $percent } % der Punkte. Schreiben Sie die Rechnung unter eine Ihrer Antworten, mit Rechenzeichen wie * und +.

## The answer page: handing in

page_hand_in = Abgabe
page_left = Vor der Abgabe
page_no_names = Es ist kein Name eingetragen.
page_many_names = Es sind zu viele Namen eingetragen; erlaubt sind höchstens { $most }.
page_still_empty = Noch leer in { $task }:
page_still_odd = Weder Dezimalzahl noch Bruch in { $task }:
page_still_bare = In { $task } fehlt der Rechenweg; das kostet Punkte.
page_nothing_left = Alles ist ausgefüllt. Ob die Antworten richtig sind, wird hier nicht geprüft.
page_count = { $filled } von { $all } ausgefüllt
page_copy = Antworten kopieren
page_save = { $file } speichern
page_saved = Gespeichert, aber noch nicht abgegeben.
page_copied = Kopiert, aber noch nicht abgegeben.
page_not_copied = Der Browser lässt das Kopieren nicht zu. Kopieren Sie den markierten Text selbst.
page_changed_since = Seit dem letzten Kopieren oder Speichern geändert.
page_way_paste = Hat die Abgabe im Kursraum ein Textfeld, wählen Sie „Antworten kopieren“, ersetzen Sie dessen Inhalt durch den kopierten Text und schließen Sie die Abgabe ab.
page_way_upload = Wird eine Datei verlangt, speichern Sie { $file } und laden Sie die neueste Fassung aus dem Download-Ordner unverändert hoch. Wird sie abgelehnt, verwenden Sie { $text_file }.
page_sends_nothing = Diese Seite verschickt nichts: Kopieren oder Speichern allein ist noch keine Abgabe.
page_step_print = Dieses Übungsblatt wird auf Papier abgegeben. Drucken Sie diese Seite aus oder übertragen Sie Ihre Antworten auf das Übungsblatt.
page_step_hand_over = Geben Sie das Blatt ab. Diese Seite verschickt nichts; eine gespeicherte Datei ist nur für Sie und Ihre Gruppe bestimmt.
page_no_download = Falls Kopieren und Speichern nicht funktionieren
page_copy_text = Manche Apps und Lernplattformen verhindern beides. Markieren Sie dann diesen Text vollständig und kopieren Sie ihn in das Textfeld der Abgabe oder in eine reine Textdatei namens { $file }.
page_file_comment = Von der Antwortseite gespeichert, die diese Datei wieder öffnen kann. Geben Sie sie unverändert ab.

## The answer page: opening a file

page_open = Gespeicherte Datei öffnen
page_paste = Kopierte Antworten einfügen
page_paste_here = Fügen Sie hier den Text ein, den „Antworten kopieren“ geliefert hat:
page_open_pasted = Text übernehmen
page_clear = Alle Eingaben löschen
page_undo = Rückgängig
page_opened = Übernommene Antworten: { $taken }. Dadurch ersetzte oder entfernte eigene Antworten: { $replaced }.
page_passed_over = Nicht übernommene Namen und Antworten, die hier inzwischen geändert oder gelöscht wurden: { $count }.
page_take_whole = Nur die geöffnete Fassung behalten
page_taken_whole = Die Seite enthält jetzt nur die geöffnete Fassung.
page_foreign_file = Dieser Inhalt stammt nicht von einer Antwortseite. Es wurde nichts geändert.
page_foreign_line = Zeile { $line } weicht vom Format dieser Seite ab und lässt sich hier nicht anzeigen. Es wurde nichts geändert. Eine selbst geschriebene Antwortdatei können Sie unverändert abgeben.
page_other_sheet = Diese Antworten gehören zu einem anderen Übungsblatt („{ $sheet }“). Es wurde nichts geändert.
page_other_variant = Diese Antworten gehören zu anderen Zahlen als denen auf dieser Seite. Prüfen Sie die Gruppe. Es wurde nichts geändert.
page_clear_question = Sollen alle Namen und Antworten auf dieser Seite und der Entwurf in diesem Browser gelöscht werden?
page_clear_yes = Löschen
page_clear_no = Behalten
page_cleared = Alle Namen und Antworten sind gelöscht, ebenso der Entwurf.
page_undone = Ihre vorherigen Antworten sind wiederhergestellt.

## Die Antwortseite: was sie über einen Entwurf sagt, in dieser Reihenfolge

page_draft_of = Dies ist der Entwurf von { $names }.
page_draft_unnamed = Dies ist ein Entwurf ohne Namen.
page_draft_time = Er wurde zuletzt am { $time } geändert.
page_reissued = Ihre Gruppe hat inzwischen neue Zahlen für { $tasks } erhalten. Die bisherigen Antworten dazu entfallen; alles andere wurde übernommen.
page_draft_unfit = Das Übungsblatt wurde geändert; folgende Antworten passen nicht mehr dazu: { $answers }.
page_draft_not_yours = Stammt der Entwurf nicht von Ihnen oder aus einem früheren Semester, wählen Sie „Alle Eingaben löschen“.

## The answer page of a whole class

page_ask_team = Jede Gruppe hat eigene Zahlen. Geben Sie die Kennung Ihrer Gruppe ein oder, wenn Sie allein arbeiten, Ihre eigene.
page_team_id = Gruppenkennung
page_show_sheet = Übungsblatt anzeigen
page_unknown_team = Zur Kennung „{ $id }“ gibt es kein Übungsblatt. Prüfen Sie die Schreibweise und verwenden Sie die Kennung Ihrer Gruppe, wenn Sie zu einer gehören. Falls sie stimmt, wenden Sie sich an die Übungsleitung.
page_not_secure = Auf einer Seite ohne HTTPS kann Ihr Browser keine Kennung nachschlagen. Laden Sie diese Seite herunter und öffnen Sie die Datei.
page_whose_numbers = Dies sind die Zahlen für { $id } (Variante { $variant }).
page_other_team = Gruppe wechseln
page_numbers_need_script = In dieser Aufgabe hat jede Gruppe eigene Zahlen, die sich ohne Skript nicht anzeigen lassen.

## The practice page

practice_page = Übungsmodus
practice_about = Diese Aufgaben haben andere Zahlen als Ihr Übungsblatt; nichts wird hier bewertet oder verschickt. Tragen Sie in jedes Feld eine Dezimalzahl oder einen Bruch ein, etwa −1,5 oder 7/3, und prüfen Sie jeden Schritt einzeln.
practice_instructions = Die Hinweise des Übungsblatts
practice_place = Beispiel { $number } von { $all }
practice_check = Prüfen
practice_right = Richtig.
practice_wrong = Noch nicht richtig.
practice_wrong_hint = Tragen Sie die vorangehenden Schritte ein und prüfen Sie diese zuerst.
practice_wrong_earlier = Korrigieren Sie zuerst den Schritt, auf dem dieser aufbaut:
practice_not_ready = Die Antwort ist noch nicht vollständig.
practice_odd_number = Diese Seite prüft nur Dezimalzahlen, Brüche und Vielfache von π. Rechnen Sie den Wert aus und tragen Sie das Ergebnis ein.
practice_step_working = Rechenweg zu diesem Schritt anzeigen
practice_solution = Musterlösung
practice_previous = Vorheriges Beispiel
practice_next = Nächstes Beispiel

## Why a typed value cannot be read. Each follows "cannot read `…`:".

typed_no_value = die Eingabe enthält keinen Wert
typed_not_plain = die Eingabe ist keine einfache Rechnung mit Dezimalpunkt
typed_ambiguous = die Eingabe kann { $meanings } bedeuten
typed_doubtful_commas = die Kommas und Leerzeichen lassen sich auf zu viele Arten lesen
typed_commas_fix = trennen Sie die Komponenten mit einem Semikolon
typed_remark_fix = geben Sie einen Wert an und schreiben Sie Bemerkungen hinter `//`
typed_too_many_digits = eine Zahl darin hat mehr als die erlaubten 100 Stellen
typed_too_many_digits_fix = runden Sie die Zahl und prüfen Sie die Potenzen
typed_too_long = die Eingabe ist länger als die 2000 Zeichen, die für eine Antwort erlaubt sind
typed_too_long_fix = geben Sie nur die letzten Schritte der Rechnung an
typed_too_deep = die Eingabe ist tiefer verschachtelt als die erlaubten 64 Ebenen
typed_too_deep_fix = verwenden Sie weniger Klammern
typed_comparison = die Eingabe ist ein Vergleich und kein Wert
typed_open_chain = auf das letzte `=` folgt nichts
typed_open_chain_fix = schreiben Sie das Ergebnis dahinter
typed_several = die Eingabe nennt mehr als eine Antwort
typed_both_signs = `+-` lässt den Wert offen
typed_give_one = geben Sie genau einen Wert an
typed_not_a_boid = `{ $text }` ist nicht die Nummer eines Boids
typed_not_a_set = die Eingabe ist weder eine Liste von Boids noch `keine`
typed_soft_hyphen = vor einer Ziffer steht ein weiches Trennzeichen, das unsichtbar sein kann
typed_soft_hyphen_fix = tippen Sie die Zahl neu
typed_foreign_sign = `{ $sign }` gehört nicht in eine Rechnung
typed_not_a_number = `{ $word }` ist keine Zahl
typed_two_marks = eine Zahl hat zwei Dezimalzeichen
typed_hexadecimal = `0x` kann eine Hexadezimalzahl oder ein Produkt beginnen
typed_period = eingeklammerte Ziffern nach dem Komma können eine Periode oder ein Faktor sein
typed_period_fix = schreiben Sie einen Bruch oder mehr Nachkommastellen oder setzen Sie `*` vor den Faktor
typed_unit_or_key = `{ $name }` kann eine Einheit oder Ihre frühere Antwort sein
typed_key_without_value = die Eingabe verwendet `{ $key }`, aber dort steht keine lesbare Zahl
typed_key_without_value_fix = beantworten Sie zuerst `{ $key }` oder schreiben Sie die Zahlen aus
typed_other_unit = die Eingabe ist in `{ $unit }` angegeben, gefragt ist aber `{ $asked }`
typed_other_unit_fix = geben Sie die Zahl in `{ $asked }` an
typed_like_a_vector = die Eingabe sieht aus wie ein Vektor
typed_vector_for_number = die Eingabe ist ein Vektor, gefragt ist aber eine Zahl
typed_number_for_vector = die Eingabe ist eine Zahl, gefragt ist aber ein Vektor
typed_component_count = die Eingabe hat { $given } Komponenten, gefragt sind aber { $wanted }
typed_several_vectors = die Eingabe enthält mehrere Vektoren oder einen Vektor und eine Zahl
typed_product_or_mixed = die Eingabe kann ein Produkt oder ein gemischter Bruch sein
typed_product_or_twice = die Eingabe kann ein Produkt oder derselbe Wert in zwei Formen sein
typed_product_fix = schreiben Sie das Rechenzeichen dazwischen
typed_product_or_remark = die Klammer kann ein Faktor oder eine Bemerkung sein
typed_list_number = die erste Zahl kann ein Faktor oder eine Nummerierung sein
typed_polar = die Eingabe enthält einen Winkel, gefragt sind aber Komponenten
typed_unknown_function = die Funktion `{ $word }` ist in Antworten nicht verfügbar
typed_unknown_function_fix = schreiben Sie ihren Wert aus oder schließen Sie mit `=` und dem Ergebnis
answer_cut_off = die Datei endet mitten darin
typed_ends_early = die Eingabe endet, wo eine Zahl folgen müsste
typed_bracket_closes_early = eine Klammer schließt zu früh oder wurde nie geöffnet
typed_unclosed_bracket = eine Klammer wird nie geschlossen
typed_unclosed_bracket_fix = schließen Sie die Klammer
typed_no_sign = zwischen zwei Zahlen fehlt das Rechenzeichen
typed_misplaced_sign = ein Rechenzeichen steht an der Stelle einer Zahl
typed_misplaced_vector = ein Vektor steht an der Stelle einer Zahl
typed_adds_unlike = die Eingabe addiert eine Zahl zu einem Vektor oder zwei Vektoren verschiedener Dimension
typed_divides_by_zero = die Eingabe teilt durch null
typed_divides_by_vector = die Eingabe teilt durch einen Vektor
typed_multiplies_vectors = die Eingabe multipliziert zwei Vektoren
typed_power_of_vector = die Eingabe potenziert einen Vektor
typed_negative_root = die Eingabe zieht die Wurzel aus einer negativen Zahl
typed_undefined = eine Potenz oder ein Betrag darin ist nicht definiert
typed_wrong_arguments = eine Funktion darin erhält die falsche Art oder Anzahl von Werten
typed_open_argument = die Eingabe ist unklar, wie weit eine Wurzel, ein Exponent oder ein Winkel reicht
typed_open_argument_fix = setzen Sie Klammern, wie in `sqrt(2 + 5)` und `cos(70°)`
typed_degrees_or_radians = der Winkel kann in Grad oder im Bogenmaß gemeint sein
typed_degrees_or_radians_fix = schreiben Sie Grad mit `°`
choice_none_named = die Eingabe passt zu keiner Antwortmöglichkeit
choice_only_denied = die Eingabe sagt nur, was die Antwort nicht ist
answer_goes_on = die Eingabe scheint in der nächsten Zeile weiterzugehen
answer_goes_on_fix = setzen Sie alles zwischen ein Paar Anführungszeichen

## What was assumed in reading a value. Each follows "in `key`,".

typed_comment_ignored = der Kommentar hinter `{ $sign }` wird ignoriert
typed_words_ignored = die Wörter am Ende werden ignoriert
typed_final_sign_ignored = das `{ $sign }` am Ende wird ignoriert
typed_unit_ignored = die Einheit `{ $unit }` wird ignoriert
typed_space_parts = das Leerzeichen wird als Trennzeichen zwischen den Komponenten gelesen
typed_slash_parts = das `/` wird als Trennzeichen zwischen den Komponenten gelesen
typed_decimal_comma = ein Komma zwischen Ziffern wird als Dezimalkomma gelesen
typed_unopened_bracket = die letzte Klammer wurde nie geöffnet
typed_missing_bracket = die schließende Klammer fehlt
typed_other_bracket = `{ $closer }` wird als Gegenstück zu `{ $opener }` gelesen
typed_angle_in_degrees = der Winkel wird in Grad gelesen
choice_read_as = `{ $text }` wird als `{ $choice }` gelesen

## Repairs to the lines of an answer file

equals_missing = das `=` fehlt
equals_mistyped = `{ $sign }` wird als `=` gelesen
two_keys_on_a_line = in dieser Zeile folgt ein weiteres Feld, das für sich gelesen wird
answer_below_key = die Antwort wird aus der Zeile unter ihrem Feldnamen gelesen
text_after_quotes = Text hinter den schließenden Anführungszeichen wird als Teil der Antwort gelesen
text_outside_quotes = Text außerhalb der Anführungszeichen wird als Teil der Antwort gelesen
curly_quotes = typografische Anführungszeichen werden wie `"` gelesen
inner_quotes = die inneren Anführungszeichen werden als Teil der Antwort gelesen
after_quote_ignored = was auf das schließende Anführungszeichen folgt, wird ignoriert
quotes_over_lines = der Text in Anführungszeichen geht über mehrere Zeilen
unclosed_quote = das schließende Anführungszeichen fehlt
prose_without_quotes = der Text steht nicht in Anführungszeichen
value_without_quotes = der Wert steht nicht in Anführungszeichen und wird trotzdem gelesen
value_repaired = { $repair } (Feld `{ $key }`)
header_mended = diese Zeile wird als Überschrift `[{ $task }]` gelesen
key_mended = `{ $typed }` wird als `{ $key }` gelesen
key_moved = `{ $key }` wird Aufgabe { $task } zugeordnet, weil keine andere gemeint sein kann
key_moved_fix = setzen Sie die Zeile unter `[{ $task }]`
key_without_header = `{ $key }` steht unter keiner Aufgabe
key_without_header_fix = behalten Sie die Überschriften der Vorlage bei
key_twice = `{ $key }` steht zweimal da, einmal leer oder mit demselben Wert
key_twice_fix = behalten Sie eine der Zeilen
git_conflict = ein Git-Konflikt ist nicht aufgelöst, daher werden beide Seiten gelesen
git_conflict_fix = behalten Sie eine Seite und löschen Sie die Markierungszeilen
decoration_ignored = `{ $text }` wird ignoriert

## Errors in an answer file

unreadable_value = `{ $key } = { $text }` ist nicht lesbar ({ $why })
unreadable_value_fix = erwartet wird { $form }
conflicting_values = `{ $key }` ist mit verschiedenen Werten angegeben: { $values }
conflicting_values_fix = behalten Sie den, der gelten soll
stray_text = dieser Text gehört zu keinem Feld und wird nicht automatisch bewertet: `{ $text }`
stray_text_fix = schreiben Sie Antworten als `feldname = "…"` und beginnen Sie Bemerkungen mit `#`
answer_out_of_place = hier scheint eine Antwort zu stehen, die keinem Feld zugeordnet ist: `{ $text }`
answer_out_of_place_fix = schreiben Sie jede Antwort in eine eigene Zeile, als `feldname = "…"` und ohne `#` davor
unknown_key = unbekanntes Feld `{ $key }`
unknown_key_value = sein Inhalt `{ $text }` wird nicht automatisch bewertet
unknown_key_fix = verwenden Sie die Feldnamen der Vorlage und beginnen Sie Bemerkungen mit `#`
answers_unknown_task = unbekannte Aufgabe `{ $task }`
key_under_no_task = `{ $key } = { $text }` steht unter keiner Aufgabe und wird nicht automatisch bewertet
key_under_unknown_task = `{ $key } = { $text }` steht unter der unbekannten Aufgabe `{ $task }` und wird nicht automatisch bewertet
key_of_other_task = `{ $key } = { $text }` steht unter Aufgabe { $task }, die nicht danach fragt, und wird nicht automatisch bewertet
key_again = `{ $key }` kommt hier noch einmal vor und ist vielleicht für eine andere Aufgabe gemeint
key_misplaced_fix = setzen Sie die Zeile unter die Überschrift ihrer Aufgabe
sheet_as_answers = das sieht nach einem Übungsblatt aus und nicht nach einer Antwortdatei
sheet_as_answers_fix = geben Sie die Antwortdatei an
answers_newer_format = diese Datei hat Format { $format }, aber dieses steersheet liest nur bis Format { $newest }
answers_newer_format_fix = installieren Sie ein neueres steersheet oder schreiben Sie `format = 1`, falls die Zeile versehentlich geändert wurde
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
no_answers_fix = gehen Sie von der Vorlage aus und schreiben Sie jede Antwort als `feldname = "…"`
no_members = es sind keine Gruppenmitglieder genannt
no_members_fix = schreiben Sie oben `members = ["Ihr Name"]`
no_working = in Aufgabe { $task } fehlt der Rechenweg; ohne ihn gibt es nicht die volle Punktzahl
no_working_fix = tragen Sie Zwischenschritte ein ({ $keys }) oder schreiben Sie eine Antwort als Rechnung
no_working_calculate = schreiben Sie eine Antwort als Rechnung und nicht nur ihr Ergebnis
no_working_comment = die Rechnung in Zeile { $line } ist ein Kommentar und zählt nicht
check_subtitle = So werden Ihre Antworten gelesen
check_members = Gruppenmitglieder: { $names }
check_no_members = Gruppenmitglieder: keine genannt
check_variant = Variante: { $code }
check_key = Feld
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
check_unreadable = nicht lesbar ({ $why })
check_conflict = mit verschiedenen Werten angegeben
check_stray = keine Antwort, aber Text ohne Feldnamen könnte dafür gemeint sein
check_summary = { $read ->
    [one] { $read } Antwort
   *[other] { $read } Antworten
} gelesen, { $errors } Fehler, { $warnings ->
    [one] { $warnings } Warnung
   *[other] { $warnings } Warnungen
}. Ob die Antworten richtig sind, wird nicht geprüft.

## Comments in the blank answer file

template_title = Antworten zu: { $title }
template_how_to = Schreiben Sie jede Antwort zwischen ihre Anführungszeichen. Sie darf eine Rechnung sein, etwa "1/7*(2,5; -9)" oder "sqrt(11)/3". Wenn Sie steersheet haben, zeigt `steersheet check`, wie diese Datei gelesen wird.
template_variant = An diesem Code werden die Zahlen Ihrer Gruppe erkannt. Bitte nicht ändern.
template_members = Gruppenmitglieder, z. B. ["Erika Muster", "Max Muster"].
template_task = { $title } ({ $points })
template_separately = { $task }, { $heading }, wird separat abgegeben.
template_working = { $label } (Zwischenschritt)
template_prompt = { $label }: { $form }
template_question = { $label } ({ $form })
template_in_unit = { $form }, in { $unit }
template_outline = Die letzte Zeile bitte nicht ändern.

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
plot_givens = Gegebene Größen
plot_solution = Gegebene Größen und Ergebnisse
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
clue_acceleration_limit = `{ $code }` legt den Betrag des Ergebnisses über die maximale Beschleunigung fest.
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
reason_dynamic = Der Code liefert eine Beschleunigung, deren Betrag die maximale Beschleunigung festlegt. Die Bewegung des Agenten ändert sich also allmählich.
reason_seek = Der Steuervektor zeigt direkt auf das Ziel, und zwar auf dessen aktuelle Position. Es gibt keine Vorhersage und kein Abbremsen.
reason_flee = Der Steuervektor zeigt direkt von der aktuellen Position des Ziels weg.
reason_arrive = Der Agent steuert auf das Ziel zu und wird langsamer, je kleiner der Abstand wird.
reason_pursue = Der Code berechnet aus der Geschwindigkeit des Ziels dessen zukünftige Position und steuert auf diesen Punkt zu.
reason_evade = Der Code berechnet aus der Geschwindigkeit des Ziels dessen zukünftige Position und steuert von diesem Punkt weg.
reason_wander = Die Richtung ändert sich von Aufruf zu Aufruf zufällig, und ein Ziel kommt nicht vor.

idea_velocity = sagt, dass der Steuervektor eine Geschwindigkeit ist
idea_acceleration = sagt, dass der Steuervektor eine Beschleunigung ist
idea_towards_target = sagt, dass der Agent auf das Ziel zusteuert
idea_away_from_target = sagt, dass der Agent vom Ziel wegsteuert
idea_slows = sagt, dass der Agent nahe am Ziel langsamer wird
idea_predicts = sagt, dass die Position des Ziels vorhergesagt wird
idea_towards_point = sagt, dass der Agent auf diesen Punkt zusteuert
idea_away_from_point = sagt, dass der Agent von diesem Punkt wegsteuert
idea_chance = sagt, dass sich die Richtung zufällig ändert

## Finding the answer file in a submission

no_answer_file = es wurde keine Antwortdatei abgegeben
no_answer_file_only = es wurde keine Antwortdatei abgegeben, nur { $files }
several_answer_files = mehrere verschiedene Antwortdateien sind ausgefüllt: { $files }; klären Sie, welche gilt, und verschieben Sie die anderen in einen Ordner außerhalb der Abgaben
answers_may_be_in = keine Antwortdatei zu diesem Übungsblatt ist ausgefüllt, aber Antworten könnten in { $files } stehen
files_not_graded = nicht bewertet, obwohl auch dort Antworten stehen könnten: { $files }
files_not_read = nicht gelesen: { $files }
blanks_beside_work = die leeren Felder werden noch manuell bewertet, da ihre Antworten in { $files } stehen könnten
late_in_canvas = Canvas führt diese Abgabe als verspätet
twin_ids = die Kennung `{ $id }` kommt mehrfach vor: geführt werden { $rows }
twin_row = { $path } als `{ $id }`
too_many_files = mehr als { $most } Dateien, die Obergrenze für eine Abgabe
too_many_bytes = mehr als { $most } MiB, die Obergrenze für eine Abgabe
too_many_folders = mehr als { $most } Ordnerebenen, die Obergrenze für eine Abgabe
too_many_zips = mehr als { $most } ineinander verpackte Zip-Archive, die Obergrenze für eine Abgabe
too_much_hint = verschieben Sie sie an einen anderen Ort und legen Sie eine Kopie ihrer Antwortdatei zu den Abgaben

## Why a file of a submission was not read

file_and_why = { $file }: { $why }
cannot_list = der Ordner lässt sich nicht öffnen
item_is_link = das ist eine Verknüpfung, und Verknüpfungen werden nicht verfolgt
item_is_device = das ist eine Pipe oder ein Gerät, keine Datei
item_is_backup = das ist die Sicherungskopie eines Editors
item_is_doubled = diese Datei steht zweimal mit verschiedenem Inhalt im Zip-Archiv
item_is_submodule = das ist ein Submodul, und Submodule werden nicht gelesen
item_is_absent = diese Datei fehlt, weil der Klon unvollständig oder beschädigt ist
online_text = das wurde in den Editor der Lernplattform eingegeben
online_text_hint = lesen Sie ihn, und bewerten Sie etwaige Antworten darin manuell
lfs_pointer = das ist nur ein Verweis auf eine Datei, die Git LFS anderswo speichert
lfs_pointer_hint = führen Sie `git lfs pull` aus und bewerten Sie eine Kopie der ausgecheckten Dateien
archive_is_no_zip = das ist ein Archiv, und nur Zip-Archive werden gelesen
unpack_it = entpacken Sie es mit einem anderen Programm und bewerten Sie den Ordner
file_inner_zip = ein Zip-Archiv in einem Zip-Archiv oder Commit
zip_locked = die Datei ist mit einem Passwort geschützt
zip_locked_hint = lassen Sie sie ohne Passwort neu abgeben
zip_unsupported = diese Art von Zip-Archiv lässt sich nicht lesen ({ $why })
zip_damaged = das Zip-Archiv ist beschädigt ({ $why })
zip_damaged_hint = laden Sie es erneut herunter oder lassen Sie es neu abgeben

## Git clones

not_a_clone = kein Git-Klon, daher ohne den Branch `{ $branch }` gelesen
git_not_found = `git` lässt sich nicht ausführen, wird aber für Branches und Commit-Zeiten gebraucht: { $why }
git_not_found_hint = installieren Sie Git und nehmen Sie es in den PATH auf
git_unreadable = Git kann diesen Klon nicht lesen ({ $why })
git_unreadable_hint = klonen Sie das Repository noch einmal vollständig
git_no_branch = es gibt keinen Branch `{ $branch }`
git_nearest_branch = am ähnlichsten ist `{ $branch }`
git_no_commits = der Klon enthält keine Commits
git_branches = er enthält { $branches }
git_diverged = { $branches } unterscheiden sich, und jeder hat eigene Commits
git_diverged_hint = wählen Sie einen mit `--branch origin/{ $branch }` oder `--branch heads/{ $branch }`
git_read_ahead = { $branches } unterscheiden sich; gelesen wurde der neuere, `{ $read }`
git_due_unchecked = die Abgabefrist wurde nicht geprüft: { $why }
git_commit = { $id } vom { $date }
git_late = { $count ->
    [one] { $count } Commit nach der Abgabefrist, { $due }, wurde nicht bewertet: { $commits }
   *[other] { $count } Commits nach der Abgabefrist, { $due }, wurden nicht bewertet: { $commits }
}
git_all_late = alle Commits liegen nach der Abgabefrist, { $due }: { $commits }
git_all_late_hint = tragen Sie eine Fristverlängerung in die Bewertungsdatei ein oder holen Sie bei einem flachen Klon die Vorgeschichte nach
git_merged_late = die Commits { $commits } entstanden vor der Abgabefrist, { $due }, wurden aber erst danach zusammengeführt
git_merged_late_hint = tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit der Merge bewertet wird
git_only_late_answers = Antworten wurden erst nach der Abgabefrist committet, wie es auch ein später Squash pünktlicher Arbeit bewirkt; tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit sie bewertet werden
git_rebased = die Antworten wurden nach der Abgabefrist geändert, aber ein verspäteter Commit wurde vorher verfasst, wie nach einem Rebase; tragen Sie eine Fristverlängerung in die Bewertungsdatei ein, damit er bewertet wird

## Why a submission's variant is not known

variants_missing = die Zahlen dieser Abgabe sind unbekannt, weil { $file } fehlt; stellen Sie diese Datei wieder her
no_variant_named = die Abgabe nennt keine Variante, und unter ihrer Kennung wurde keine ausgegeben; ergänzen Sie in der Datei die Zeile `variant = "…"` der Gruppe
no_variant_of_several = die Abgabe nennt keine Variante, und die Gruppe hat mehrere erhalten; ergänzen Sie in der Datei die Zeile `variant = "…"`
variant_unknown = unbekannte Variante `{ $code }`; berichtigen Sie den Code in der Datei
variant_not_own = unbekannte Variante `{ $code }` (diese Gruppe hat `{ $own }` erhalten); berichtigen Sie den Code in der Datei

## Rückmeldung: die Gesamtpunktzahl

feedback_title = Rückmeldung
feedback_score = { $most ->
    [one] { $points } von { $most } Punkt
   *[other] { $points } von { $most } Punkten
}
named_score = { $name }: { $score }.
feedback_pending = { $points ->
    [one] Bis zu { $points } Punkt kann noch hinzukommen, da ein Teil noch manuell bewertet wird.
   *[other] Bis zu { $points } Punkte können noch hinzukommen, da ein Teil noch manuell bewertet wird.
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
feedback_stray_text = passt zu keinem Feld: { $text }
verdict_correct = richtig
verdict_follow_through = Folgefehler
verdict_near_miss = knapp daneben
verdict_wrong = falsch
verdict_blank = leer
verdict_unreadable = nicht lesbar
verdict_pending = wird noch geprüft
verdict_not_marked = nicht bewertet
verdict_marked = manuell bewertet

## Rückmeldung: unter der Tabelle

feedback_full_marks = Für diese Aufgabe erhalten alle die volle Punktzahl.
feedback_no_working = In dieser Aufgabe fehlt der Rechenweg. Richtige Antworten erhalten deshalb nur einen Teil der Punkte.
feedback_other_printing = Ihre Antworten passen am besten zu einer anderen Fassung der Angaben und werden nach dieser bewertet.
feedback_whole_task = Diese Aufgabe wurde als Ganzes manuell bewertet.
run_in_title = { $title }:
feedback_first_wrong = Erster Fehler bei { $step }
feedback_with_right_values = Mit den richtigen Werten lautet die Antwort: { $answer }.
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

ideas_found = Erkannt wurde: Ihre Antwort …
ideas_missing = Folgendes wurde nicht erkannt; vielleicht haben Sie es anders formuliert. Eine vollständige Antwort …
feedback_items = Zu Ihrer Antwort:
ticked_item = { $says } ({ $points })
full_points = Ausgangspunktzahl
titled_list = { $title } { $items }.

## Rückmeldung: die Begründung einer Bewertung

sentence_after_sentence = { $first } { $next }
remark_correct = Richtig.
remark_blank = Hier fehlt die Antwort.
remark_follow_through = Das ist ein Folgefehler: Sie haben richtig weitergerechnet, aber eine Ihrer früheren Antworten stimmt nicht.
remark_follow_through_rounded = Sie haben richtig weitergerechnet, aber die Rundungsfehler Ihrer früheren Antworten sind hier zu groß geworden.
remark_afterthought = Anderer Text in der Datei könnte diese Antwort berichtigen. Sie wird deshalb noch manuell bewertet.
remark_thousands = Das Zeichen in dieser Zahl könnte Tausender statt Nachkommastellen abtrennen. Die Antwort wird deshalb noch manuell bewertet.
remark_wrong = Leider falsch.
remark_or_else = { $first } Weitere mögliche Ursache: { $other }
remark_right_answer = Richtig wäre: { $answer }.
remark_unreadable = Das konnte nicht gelesen werden.
remark_unreadable_because = `{ $typed }` konnte nicht gelesen werden ({ $why }).
remark_teacher_will_look = Die Antwort wird noch manuell bewertet.
remark_marked = Manuell bewertet.
remark_not_marked = Das wird nicht bewertet, da es an den Punkten nichts ändert.
remark_prose = Diese Antwort wird noch manuell bewertet.
remark_manual = Diese Aufgabe wird noch manuell bewertet.
remark_conflict = Dieses Feld kommt mit verschiedenen Werten vor. Die Antwort wird deshalb noch manuell bewertet.
remark_unanchored = Möglicher Folgefehler; die Antwort wird noch manuell geprüft.
remark_near_miss = Über die Punkte wird noch manuell entschieden.
remark_stray = Text, der zu keinem Feld gehört, könnte für dieses gedacht sein. Die Antwort wird deshalb noch manuell bewertet.
remark_held = Diese Abgabe wird noch manuell bewertet.
remark_stale = Die Antwort oder ihre Punktzahl hat sich nach der Bewertung geändert. Sie wird deshalb noch einmal manuell bewertet.
remark_disagree = Zwei Bewertungen widersprechen sich. Die Antwort wird deshalb noch einmal manuell bewertet.

## Answers with structure

form_vector4 = ein Vektor, als "(x; y; z; w)"
form_quaternion = ein Quaternion, als "(w; x; y; z)"
form_list = eine Liste von Zahlen, als "(a; b; c)"
form_matrix = eine Matrix mit { $rows } × { $columns } Einträgen, Zeile für Zeile, als "[[a; b]; [c; d]]"
form_sequence = Namen in ihrer Reihenfolge, als "X, Y, Z"
form_sequence_or_none = Namen in ihrer Reihenfolge, als "X, Y, Z", oder "keine"
form_sequence_of_letters = Buchstaben in ihrer Reihenfolge, als "x, y, z"
form_names = alle zutreffenden Namen, als "X, Y", oder "keine"
form_letters = alle zutreffenden Buchstaben, als "x, y", oder "keine"
form_letter = der Buchstabe einer Antwort
form_table = eine Zahl für jeden Namen, als "X = 1; Y = 2"
form_trace = eine Zeile je Runde, mit dem entnommenen Knoten und dann der offenen Liste, als "X: Y = 1; Z = 2"; mehrere Zeilen stehen in dreifachen Anführungszeichen
form_trace_of_names = eine Zeile je Runde, mit dem entnommenen Knoten und dann der offenen Liste, als "X: Y, Z"; mehrere Zeilen stehen in dreifachen Anführungszeichen
typed_far_too_long = die Eingabe ist weit länger als jede Antwort
typed_row_count = die Eingabe hat { $given } statt { $wanted } Zeilen
typed_number_count = in einer Reihe stehen { $given } statt { $wanted } Zahlen
typed_unknown_name = `{ $name }` ist keiner der Namen
typed_names_in_pairs = ein Strich oder Pfeil zwischen den Namen kann für eine Kante oder einen Bereich stehen
typed_pair_in_table = die Klammer in `{ $entry }` kann eine Zahl oder zwei Zahlen enthalten
typed_taken_still_open = jede Zeile führt den entnommenen Knoten auf; gefragt sind nur die danach offenen
typed_names_ambiguous = die Eingabe lässt sich nicht eindeutig in Namen zerlegen
typed_name_alone = auf `{ $name }` folgt kein `=` mit einer Zahl
typed_name_twice = für `{ $name }` stehen zwei verschiedene Zahlen da
typed_round_without_colon = auf den ersten Namen einer Zeile folgt kein `:`
typed_lost_exponent = die Zahl nach der 10 könnte ein Exponent sein
typed_lost_exponent_fix = schreiben Sie `10^-6`, oder setzen Sie Leerzeichen um das Rechenzeichen
parts_wrong = Falsch: { $names }.
parts_following = Folgerichtig nach einem früheren Fehler: { $names }.
parts_missing = Es fehlt: { $names }.
parts_too_many = Zu viel: { $names }.
mistake_transposed = Zeilen und Spalten sind vertauscht: Das ist die Transponierte.
mistake_one_entry = Bis auf einen Eintrag stimmt alles.
mistake_nearly_before = Das folgt richtig aus einer früheren Antwort, die fast stimmt.
verdict_partly = teilweise richtig
remark_partly = Das ist teilweise richtig.
remark_equivalent = Das ist nicht der erwartete Wert, bedeutet aber vielleicht dasselbe. Die Antwort wird deshalb noch manuell bewertet.
remark_unvouched = Die richtige Antwort lässt sich hier nicht sicher berechnen. Die Antwort wird deshalb noch manuell bewertet.
convention_radians = Winkel stehen im Bogenmaß.
convention_rows = Vektoren sind Zeilen und stehen links von einer Matrix.
convention_columns = Vektoren sind Spalten und stehen rechts von einer Matrix.
convention_quaternions = Ein Quaternion wird als (w; x; y; z) geschrieben, mit dem Skalarteil zuerst.
convention_short_way = Slerp nimmt den kurzen Weg: Ist das Skalarprodukt negativ, wird das zweite Quaternion negiert.
convention_from_one = Positionen in einer Liste werden ab 1 gezählt.
convention_right_hand = Im Raum gilt für positive Winkel die Rechte-Hand-Regel.
convention_entries = Bei einer Matrix, Liste oder Tabelle gilt die Toleranz für jeden Eintrag einzeln.
check_entry = Zeile { $row }, Spalte { $column }: { $sum }
check_row = Zeile { $row }: { $sum }
check_column = Spalte { $column }: { $sum }
solution_also_right = Ebenso richtig: { $answers }.
solution_modulo = Ebenso richtig ist jeder Wert, der um ein Vielfaches von { $period } abweicht.
math_if = {" "}falls{" "}
math_else = , sonst{" "}
mistake_one_entry_own = Bis auf einen Eintrag folgt alles aus Ihren früheren Antworten.
working_leads_nowhere = { $task } hat Punkte verloren, weil der Rechenweg fehlt: `{ $key }` ist falsch, und nichts folgt daraus

## Work in a Git clone

git_other_branch = der bewertete Branch enthält keine Antworten, ein anderer aber schon: { $files }; diesen Branch mit `--branch` angeben oder zusammenführen

## Conventions of tasks without vectors

convention_axes_any_unit = Die x-Achse zeigt nach rechts, die y-Achse nach oben. Blickrichtungen werden gegen den Uhrzeigersinn von der positiven x-Achse aus gemessen, und zwar in Grad, wenn eine Aufgabe nichts anderes sagt.
convention_axes_only = Die x-Achse zeigt nach rechts, die y-Achse nach oben.
convention_absolute_number = Die Toleranz beträgt { $absolute }.
convention_relative_plain = Die Toleranz beträgt je Komponente { $percent } % des Betrags.
convention_relative_number = Die Toleranz beträgt { $percent } % des Werts.
convention_tolerance_number = Runden Sie nicht zu grob: Die Toleranz beträgt { $absolute } plus { $percent } % des Werts.

## Graphs, grids and game trees as text

diagram_nodes = Knoten: { $nodes }
diagram_start = Start
diagram_goal = Ziel
diagram_on_path = auf dem Weg
diagram_grid_signs = S ist der Start, G das Ziel und # eine Wand. Eine Ziffer gibt an, was das Betreten des Feldes kostet.
diagram_path = Weg: { $cells }
diagram_best_move = bester Zug
diagram_cut = abgeschnitten

## Search

kind_search = Suche
key_order = Reihenfolge der entnommenen Knoten
key_path = Weg
key_cost = Kosten des Weges
key_trace = Runden der Suche
key_costs = Günstigste bekannte Kosten g jedes erreichten Knotens
key_admissible = Ist die Heuristik zulässig?
key_consistent = Ist die Heuristik konsistent?
search_question = Suchen Sie mit { $how } einen Weg von { $start } nach { $goal }.
search_ends = Der Start ist { $start }, das Ziel ist { $goal }.
search_legend_rounded = { $legend } Die Zahlen sind auf zwei Nachkommastellen gerundet.
search_by_bfs = Breitensuche
search_by_dfs = Tiefensuche
search_by_dijkstra = dem Algorithmus von Dijkstra (zuerst der offene Knoten mit den kleinsten Kosten g)
search_by_greedy = gieriger Bestensuche (zuerst der offene Knoten mit der kleinsten Schätzung h)
search_by_astar = A* (zuerst der offene Knoten mit dem kleinsten f = g + h)
search_directed = Eine Kante führt nur in Pfeilrichtung.
search_undirected = Eine Kante führt in beide Richtungen.
search_unit_costs = Jede Kante kostet 1.
search_grid = Eine Zelle heißt nach Spalte und Zeile, a1 liegt links oben. Eine Zelle zu betreten kostet 1 oder so viel, wie ihre Ziffer angibt.
search_four_moves = Ein Zug geht nach oben, unten, links oder rechts.
search_eight_moves = Ein Zug darf diagonal gehen, wenn keine der beiden Zellen daneben eine Wand ist. Er kostet dann das { $diagonal }-Fache.
search_manhattan = Die Schätzung h ist der waagerechte plus der senkrechte Abstand zum Ziel.
search_euclidean = Die Schätzung h ist die Luftlinie zum Ziel.
search_octile = Von waagerechtem und senkrechtem Abstand zum Ziel ist die Schätzung h der größere plus ({ $diagonal } − 1) mal der kleinere.
search_chebyshev = Die Schätzung h ist der größere von waagerechtem und senkrechtem Abstand zum Ziel.
search_rule_bfs = Ein Knoten behält den Weg, auf dem er zuerst entdeckt wird.
search_rule_dfs = Gehen Sie zum ersten noch nicht entnommenen Nachbarn weiter, und gehen Sie zurück, wenn es keinen gibt. Ein Knoten ist offen, sobald er entdeckt und solange er nicht entnommen ist.
search_rule_replaces = Ein günstigerer Weg zu einem offenen Knoten ersetzt den alten.
search_reopens = Ein günstigerer Weg zu einem geschlossenen Knoten öffnet ihn wieder.
search_never_reopens = Ein geschlossener Knoten wird nie wieder geöffnet.
search_ties_any = Bei Gleichstand haben Sie die Wahl.
search_ties_alphabetical = Bei Gleichstand entscheidet das Alphabet.
search_ties_oldest = Bei Gleichstand kommt der Knoten zuerst, der am längsten offen ist; ein günstigerer Weg ändert daran nichts.
search_ties_newest = Bei Gleichstand kommt der Knoten zuerst, der zuletzt geöffnet wurde; ein günstigerer Weg ändert daran nichts.
search_neighbours_alphabetical = Betrachten Sie die Nachbarn in alphabetischer Reihenfolge.
search_neighbours_listed = Betrachten Sie die Nachbarn in der Reihenfolge der Tabelle.
search_neighbours_by = Betrachten Sie die Nachbarn in der Reihenfolge { $order }.
search_up = oben
search_down = unten
search_stop_taken = Die Suche endet, wenn das Ziel aus der offenen Liste entnommen wird.
search_stop_seen = Die Suche endet nach der Runde, in der das Ziel entdeckt wird.
search_stop_empty = Die Suche endet erst, wenn die offene Liste leer ist.
search_trace_ranks = Nennen Sie in jeder Runde den entnommenen Knoten und danach jeden offenen Knoten mit seinem { $letter }.
search_column_node = Knoten
search_column_neighbours = Nachbarn
search_column_round = Runde
search_column_taken = Entnommen
search_column_open = Danach offen
search_column_closed = Geschlossen
search_column_replaced = Ersetzt
search_entries = { $first }; { $next }
search_entry = { $name }{ "\u00A0" }{ $rank }
search_entry_with_sum = { $name }{ "\u00A0" }{ $g }+{ $h }={ $f }
search_entry_from = { $entry }{ "\u00A0" }({ $parent })
search_legend_queue = Die offene Liste ist eine Warteschlange. Hinter jedem Knoten steht in Klammern sein Vorgänger.
search_legend_stack = Die offene Liste ist ein Stapel, der oberste Knoten steht vorn. Hinter jedem Knoten steht in Klammern sein Vorgänger.
search_legend_ranked = Hinter jedem Knoten stehen sein { $letter } und in Klammern sein Vorgänger.
search_legend_astar = Hinter jedem Knoten stehen g+h=f und in Klammern sein Vorgänger.
search_why_path = Folgen Sie den Vorgängern vom Ziel zurück zum Start.
search_why_cost = Seine Kanten kosten { $sum }.
search_why_no_cost = Kein Weg führt zum Ziel.
search_is_admissible = Keine Schätzung liegt über den Kosten des günstigsten Weges zum Ziel.
search_overestimates = { $name } hat die Schätzung { $estimate }, der günstigste Weg zum Ziel kostet von dort aber { $cost }.
search_is_consistent = Entlang keiner Kante fällt die Schätzung um mehr, als die Kante kostet.
search_inconsistent = Von { $from } nach { $to } fällt die Schätzung von { $before } auf { $after }, die Kante kostet aber nur { $cost }.
search_goal_not_zero = Die Schätzung am Ziel ist nicht 0.
search_caption_graph = Der Graph
search_caption_path = Der Graph mit dem gefundenen Weg
search_caption_grid = Das Gitter
search_caption_rounds = Das Gitter mit der Runde, in der jede Zelle entnommen wird
search_alt = { $count } Knoten, mit dem Start { $start } und dem Ziel { $goal }.
search_ranked_node = { $name } ({ $rank })
search_round_of = Runde { $round }, in der { $name } entnommen wurde
search_starts_with = Die Suche beginnt mit { $name }.
search_was_over = Nach { $taken } war die Suche zu Ende.
search_you_took = Sie haben { $name } entnommen.
search_you_stopped = Sie haben dort aufgehört.
search_heuristic_ignored = Die Knoten werden nur nach ihren Kosten g entnommen. Die Schätzung h zählt aber mit.
search_cost_ignored = Die Knoten werden entnommen, ohne die bisherigen Kosten g zu beachten.
search_last_edge_only = Es zählt nur die letzte Kante. g sind aber die Kosten des ganzen Weges vom Start.
search_heuristic_added_up = Die Schätzungen werden entlang des Weges aufsummiert. Das g eines Knotens baut auf dem g seines Vorgängers auf, nicht auf dessen f.
search_stopped_at_sight = Die Suche endet, sobald das Ziel entdeckt ist. Sie muss weitergehen, bis das Ziel entnommen wird.
search_no_update = Ein günstigerer Weg zu einem offenen Knoten hat den alten nicht ersetzt.
search_not_reopened = Ein günstigerer Weg zu einem geschlossenen Knoten hat ihn nicht wieder geöffnet.
search_stack_for_queue = Es wird der neueste Knoten entnommen, wie von einem Stapel. Die Breitensuche nimmt den ältesten.
search_corner_cut = Ein diagonaler Zug schneidet die Ecke einer Wand.
search_why_next = Nach { $taken } { $count ->
    [one] war nur { $open } offen
   *[other] waren { $open } offen
}. Als Nächstes war also { $next } an der Reihe.
search_wrong_list = Nach { $taken } { $count ->
    [0] ist kein Knoten offen
    [one] ist nur { $open } offen
   *[other] sind { $open } offen
}. Ihre Zeile weicht davon ab.
column_position = Position

## Game trees

kind_game_tree = Spielbaum
key_values = Minimax-Wert jedes inneren Knotens
key_root_value = Wert der Wurzel
key_best_move = Bester Zug
key_pruned = Blätter, die nie betrachtet werden
key_alpha = Schranke α beim Betreten jedes inneren Knotens
key_beta = Schranke β beim Betreten jedes inneren Knotens
key_returned = Rückgabewert jedes inneren Knotens
game_tree_question = Werten Sie den Baum mit { $how } aus. An der Wurzel { $root } zieht { $player }, danach wird abwechselnd gezogen.
game_tree_by_minimax = Minimax
game_tree_by_alphabeta = der Alpha-Beta-Suche
game_tree_view_of_max = Jeder Wert gilt aus der Sicht von MAX.
game_tree_negamax = Negamax: Jeder Wert, auch der eines Blatts, gilt aus der Sicht dessen, der dort am Zug wäre.
game_tree_from_left = Betrachten Sie die Kinder eines Knotens von links nach rechts.
game_tree_from_right = Betrachten Sie die Kinder eines Knotens von rechts nach links.
game_tree_cut_equal = Schneiden Sie ab, sobald α ≥ β gilt.
game_tree_cut_strict = Schneiden Sie erst ab, wenn α > β gilt. Ein Knoten gibt den besten gesehenen Wert zurück, auch außerhalb seines Fensters (fail-soft).
game_tree_groups = Bei den nie betrachteten Blättern steht ein innerer Knoten für alle Blätter unter ihm.
game_tree_first_window = Die Wurzel wird mit α = −∞ und β = ∞ betreten; dafür können Sie `-inf` und `inf` schreiben.
game_tree_only_visited = Geben Sie für einen nie besuchten Knoten weder Schranken noch einen Rückgabewert an.
game_tree_soft_or_hard = Ein Knoten gibt den besten gesehenen Wert zurück (fail-soft). Ihn auf das Fenster zu begrenzen (fail-hard) ist ebenfalls richtig, wenn Sie es überall tun.
game_tree_why_values = Von den Blättern aufwärts nimmt MAX den größten Wert seiner Kinder und MIN den kleinsten.
game_tree_why_negamax = Von den Blättern aufwärts negiert jeder Knoten die Werte seiner Kinder und nimmt den größten.
game_tree_why_move = Gezogen wird zu einem Kind, von dem die Wurzel ihren Wert erhält.
game_tree_cut = Nach { $after } hat der Knoten { $node } α = { $alpha } und β = { $beta }, also gilt α { $sign } β, was { $skipped } abschneidet.
game_tree_no_cut = Es wird nichts abgeschnitten.
game_tree_caption = Der Spielbaum
game_tree_caption_values = Der Spielbaum mit seinen Werten und dem besten Zug
game_tree_caption_cuts = Der Spielbaum mit Eingangsfenster und Rückgabewert jedes Knotens, den Schnitten und dem besten Zug
game_tree_alt = Ein Spielbaum. Zahl der Blätter: { $count }.
game_tree_players_swapped = Die Spieler sind vertauscht: Statt des größten Werts wird der kleinste genommen und umgekehrt.
game_tree_no_cut_at_equal = Bei α = β wird nicht abgeschnitten. In dieser Aufgabe genügt das für einen Schnitt.
game_tree_cut_at_equal = Bei α = β wird abgeschnitten. In dieser Aufgabe braucht ein Schnitt α > β.
game_tree_wrong_direction = Die Kinder werden von der falschen Seite her betrachtet.
game_tree_parent_bound_only = Ein Knoten erhält nur den besten Wert seines Elternknotens als Schranke. α und β werden von allen Knoten über ihm weitergereicht.
game_tree_sign_not_flipped = Der Wert eines Kindes wird unverändert übernommen. Bei Negamax wird er auf dem Weg nach oben negiert.
game_tree_plain_minimax = Alle Werte werden aus der Sicht des Spielers an der Wurzel genommen. Bei Negamax gilt jeder aus der Sicht dessen, der dort am Zug wäre.
game_tree_why_value = Er kommt von den Blättern herauf, wie der Baum zeigt.
game_tree_why_window = Ein Knoten erhält das Fenster, das sein Elternknoten gerade hat. MAX erhöht α, und MIN senkt β.
game_tree_why_negated_window = Jeder Knoten erhöht sein α und reicht −β als α und −α als β weiter.
game_tree_why_returned = Es ist der beste Wert, den der Knoten gesehen hat. Fail-hard begrenzt ihn auf das Fenster.

## Controls for the other sorts of answer, and their practice

page_entry = Zeile { $row }, Spalte { $column }
page_taken = Entnommen
page_still_open = Danach offen
page_its_number = Wert dazu
page_click_goes_to = Ein Klick in die Abbildung gilt für:
practice_partly = Teilweise richtig.
practice_so_far = Bis hierher richtig.
practice_unfinished = Es geht aber noch weiter.
practice_round = Nr. { $number }, { $name }:
practice_other = Nicht der erwartete Wert.
practice_equivalent = Er bedeutet aber vielleicht dasselbe. In einer Abgabe würde er manuell bewertet.
practice_unsure = Diese Seite kann Ihre Antwort nicht prüfen, weil es hier zu viele richtige gibt. Vergleichen Sie sie mit der Musterlösung.
practice_pick_right = Richtig gewählt.
practice_list_next = Bringen Sie nun die Liste dahinter auf den neuen Stand.
search_already_over = Die Suche war schon zu Ende.
search_only_open = Nur { $open } war offen.
search_were_open = Offen waren { $open }. Als Nächstes war also { $next } an der Reihe.

## Symbols that are words, and the rules of arrive and alignment

symbol_distance = Abstand
symbol_direction = Richtung
symbol_predicted = Vorhersage
symbol_forward = vorn
symbol_local = lokal
symbol_blend = Mittel
symbol_drag = Dämpfung
convention_arrive_kinematic = Kinematisches Arrive liefert den Vektor zum Ziel geteilt durch τ, im Betrag begrenzt auf die Höchstgeschwindigkeit.
convention_arrive_dynamic = Bei dynamischem Arrive zeigt die gewünschte Geschwindigkeit zum Ziel; ihr Betrag ist die Höchstgeschwindigkeit, innerhalb des Bremsradius multipliziert mit Abstand / R. Der Steuervektor ist die gewünschte minus die aktuelle Geschwindigkeit, geteilt durch τ und im Betrag begrenzt auf die maximale Beschleunigung.
convention_alignment = Die Ausrichtung liefert die mittlere Geschwindigkeit der Nachbarn minus die des Agenten, im Betrag begrenzt auf die maximale Beschleunigung.
