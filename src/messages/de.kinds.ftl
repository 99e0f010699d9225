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
kind_manual = Von Hand bewertet

## Titel der Schlüssel

key_difference = Differenz
key_distance = Abstand
key_direction = Einheitsvektor
key_seek_kinematic = Seek (kinematisch)
key_flee_kinematic = Flee (kinematisch)
key_seek_dynamic = Seek (dynamisch)
key_flee_dynamic = Flee (dynamisch)
key_local = Ziel im System des Agenten
key_turn = Drehung zum Abfangen
key_flee_turn = Drehung zur Flucht
key_time = Vorhersagezeit T
key_predicted = Vorhergesagte Position
key_pursue = Pursue
key_evade = Evade
key_arrive_kinematic = Arrive (kinematisch)
key_arrive_dynamic = Arrive (dynamisch)
key_separation_neighbours = Separation: Nachbarn
key_separation_centre = Separation: ihr Schwerpunkt
key_separation = Separation
key_cohesion_neighbours = Kohäsion: Nachbarn
key_cohesion_centre = Kohäsion: ihr Schwerpunkt
key_cohesion = Kohäsion
key_alignment_neighbours = Ausrichtung: Nachbarn
key_alignment_velocity = Ausrichtung: ihre mittlere Geschwindigkeit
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
key_mark = Bewertung von Hand
mode_intercept = Abfangen
mode_wander = Wander

## Aufgabenstellungen

question_steers = { $agent } steuert mit { $target } als Ziel.
question_arrives = { $agent } soll bei { $target } ankommen.
question_intercept = { $whereabouts } Das Ziel { $target } befindet sich bei { $position }.
question_flocks = { $agent } fliegt zwischen den nummerierten Boids.
question_moves = { $agent } bewegt sich nach { $behaviour } mit { $target } als Ziel.
question_accelerates = { $agent } bewegt sich mit der konstanten Beschleunigung { $acceleration }.
question_machine = Der Automat beginnt im Zustand { $state } und hat diese Übergänge.
question_ticks = In den einzelnen Ticks erhält er diese Eingaben.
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
column_cone = Sichtkegel (min_dot)
column_weight = Gewicht
column_boid = Boid
column_offset = Differenz
column_facing = Skalarprodukt
column_neighbour = Nachbar?
column_behaviour = Verhalten
column_outcome = Ergebnis für { $agent }
formula_alone = { $formula }
census_no_direction = keine Richtung
census_too_far = nein: zu weit weg
census_out_of_view = nein: nicht in Sicht
census_on_agent = ja: am selben Ort
census_neighbour = ja
table_quantity = Größe
table_answer = Antwort
table_points = Punkte
title_with_unit = { $title }, in { $unit }
table_working = { $title } (Zwischenschritt)
table_choices = { $title } ({ $choices })

## Vereinbarungen, von denen die Bewertung abhängt

convention_axes = Die x-Achse zeigt nach rechts, die y-Achse nach oben. Blickrichtungen werden in Grad gegen den Uhrzeigersinn von der positiven x-Achse aus gemessen.
convention_exact = Die Antworten müssen exakt sein: Verwenden Sie Brüche und Wurzeln.
convention_absolute = Jede Komponente einer Antwort darf um { $absolute } abweichen.
convention_relative = Jede Komponente einer Antwort darf um { $percent } % des Betrags abweichen. Positionen müssen exakt sein.
convention_tolerance = Jede Komponente einer Antwort darf um { $absolute } plus { $percent } % des Betrags abweichen (bei Positionen um { $absolute }).
convention_tolerance_plain = Jede Komponente einer Antwort darf um { $absolute } plus { $percent } % des Betrags abweichen.
convention_follow_through = Ein Schritt, der nur wegen eines Folgefehlers falsch ist, erhält { $percent } % seiner Punkte.
convention_of_task = Nur in dieser Aufgabe: { $rule }
convention_show_steps = Geben Sie den Rechenweg an: Füllen Sie einen Zwischenschritt aus oder schreiben Sie eine Antwort als Rechnung. Ergebnisse ohne Rechenweg erhalten { $percent } % ihrer Punkte.
convention_show_calculation = Geben Sie den Rechenweg an: Schreiben Sie eine Antwort als Rechnung. Ergebnisse ohne Rechenweg erhalten { $percent } % ihrer Punkte.
convention_direct = Eine dynamische Ausgabe hat den Betrag a_max; die Geschwindigkeit des Agenten wird nicht abgezogen.
convention_reynolds = Eine dynamische Ausgabe ist die gewünschte minus die aktuelle Geschwindigkeit, im Betrag auf a_max begrenzt (Regel von Reynolds). Die gewünschte Geschwindigkeit hat den Betrag v_max.
convention_frame = Im System des Agenten zeigt x′ nach vorn und y′ nach links. Solange |y′| ≤ ε = { $epsilon } gilt, läuft der Agent geradeaus. Geben Sie y′ also so genau an, dass die Drehung daraus hervorgeht.
convention_pursue_is_dynamic = Pursue und Evade sind dynamisch.
convention_at_max_speed = Die Vorhersagezeit ist der Abstand geteilt durch die Höchstgeschwindigkeit des Agenten.
convention_at_current_speed = Die Vorhersagezeit ist der Abstand geteilt durch den Betrag der aktuellen Geschwindigkeit des Agenten, höchstens aber die längste Vorhersagezeit.
convention_coast = Ist der Abstand kleiner als der Ankunftsradius, so ist der Agent angekommen und seine Ausgabe null.
convention_brake = Ist der Abstand kleiner als der Ankunftsradius, so ist der Agent angekommen. Seine gewünschte Geschwindigkeit ist dann null, dynamisches Arrive bremst also.
convention_neighbours = Ein Boid ist Nachbar, wenn sein Abstand höchstens so groß wie der Radius ist.
convention_neighbours_in_view = Ein Boid ist Nachbar, wenn sein Abstand höchstens so groß wie der Radius ist und das Skalarprodukt aus der Blickrichtung und dem Einheitsvektor zum Boid mindestens min_dot beträgt.
convention_no_neighbours = Gibt es keine Nachbarn, so schreiben Sie für Schwerpunkt oder Mittel „keine“; die Ausgabe ist dann null.
convention_by_centre = Separation und Kohäsion richten sich nach dem Schwerpunkt der Nachbarn und beschleunigen maximal.
convention_blend = Das gewichtete Mittel teilt durch die Summe aller Gewichte.
convention_transitions = Geben Sie den Zustand nach jedem Tick an. In einem Tick findet höchstens ein Übergang statt, nämlich der erste in der Liste, dessen Bedingung erfüllt ist.
convention_kinematic_step = In jedem Schritt ist die Ausgabe die neue Geschwindigkeit, und der Agent bewegt sich mit ihr.
convention_old_velocity = In jedem Schritt bewegt sich der Agent mit seiner alten Geschwindigkeit.
convention_new_velocity = In jedem Schritt bewegt sich der Agent mit seiner neuen Geschwindigkeit.
convention_limited = Die neue Geschwindigkeit ist die alte plus Beschleunigung · Δt, begrenzt auf die Höchstgeschwindigkeit.
convention_unlimited = Die neue Geschwindigkeit ist die alte plus Beschleunigung · Δt.
convention_drag_limited = Die neue Geschwindigkeit ist die alte mal drag^Δt (mit der Dämpfung drag = { $drag }) plus Beschleunigung · Δt, begrenzt auf die Höchstgeschwindigkeit.
convention_drag_unlimited = Die neue Geschwindigkeit ist die alte mal drag^Δt (mit der Dämpfung drag = { $drag }) plus Beschleunigung · Δt.
convention_state_before = Die Ausgabe wird aus dem Zustand vor dem Schritt berechnet. Das Ziel behält seine Geschwindigkeit bei.

## Der Rahmen einer Musterlösung

worked_solution = Musterlösung
solution_results = Ergebnisse.
solution_folded = Alle weiteren Schritte verlaufen genauso.
# Jede Idee setzt diesen Satz fort, etwa „nennt die Vorhersage“.
solution_ideas = Eine vollständige Antwort { $ideas }.
solution_manual = Diese Aufgabe wird gesondert abgegeben und von Hand bewertet.
solution_full_marks = Für diese Aufgabe erhalten alle die volle Punktzahl.
solution_other_printings = Antworten, die zu einer anderen Fassung dieser Angaben passen, gelten ebenfalls.
step_stated = Die Antwort lautet: { $answer }.

## Schritte: Seek und Flee

why_difference = Der Vektor von { $from } nach { $to } ist die Position von { $to } minus die von { $from }.
why_distance = Der Abstand ist der Betrag des Verbindungsvektors, berechnet nach Pythagoras.
why_direction = Die Division durch den Betrag erhält die Richtung und ergibt einen Vektor der Länge 1.
why_seek_kinematic = Eine kinematische Ausgabe ist eine Geschwindigkeit: mit Höchstgeschwindigkeit direkt auf { $target } zu.
why_flee_kinematic = Flee ist dieselbe Geschwindigkeit in die Gegenrichtung.
why_seek_dynamic = Eine dynamische Ausgabe ist eine Beschleunigung: so stark wie erlaubt direkt auf { $target } zu.
why_flee_dynamic = Flee ist dieselbe Beschleunigung in die Gegenrichtung.
why_velocity_gap = Nach der Regel von Reynolds steuert der Agent mit der gewünschten minus seiner aktuellen Geschwindigkeit.
why_gap_clipped = Die Ausgabe ist diese Differenz, im Betrag begrenzt auf die maximale Beschleunigung.
remark_same_position = Beide befinden sich am selben Ort. Es gibt also keine Richtung, und jede Ausgabe ist null.
remark_same_position_reynolds = Beide befinden sich am selben Ort. Es gibt also keine Richtung, und die gewünschte Geschwindigkeit ist null.
remark_velocities_unused = Die Geschwindigkeiten spielen keine Rolle: Seek und Flee verwenden nur die Positionen.

## Schritte: Abfangen

why_forward = Für die Drehung braucht man Kosinus und Sinus der Blickrichtung.
why_local = Dreht man d = (x; y) um θ zurück, so gibt (x′; y′) an, wie weit { $target } vor { $agent } liegt und wie weit links davon.
why_turn = Der Agent dreht nach links, wenn y′ größer als ε ist, und nach rechts, wenn y′ kleiner als −ε ist. Sonst läuft er geradeaus.
why_flee_turn = Zur Flucht vertauscht er links und rechts; im Totbereich läuft er weiterhin geradeaus.
remark_no_side = { $agent } und { $target } befinden sich am selben Ort. Es gibt also keine Seite, zu der man drehen könnte.
remark_dead_behind = { $target } liegt genau hinter { $agent } (x′ < 0). Die Regel betrachtet aber nur y′, daher läuft { $agent } geradeaus weiter und entfernt sich. Ein Spiel würde diesen Fall eigens prüfen.
remark_dead_ahead = { $target } liegt genau voraus, es ist also nichts zu korrigieren.
remark_edge_of_band = y′ liegt genau auf dem Rand des Totbereichs. Die Ungleichung ist strikt, es bleibt also bei geradeaus.
remark_inside_band = y′ ist nicht null, liegt aber im Totbereich. Dieser verhindert, dass der Agent hin und her zittert.

## Schritte: Pursue und Evade

why_time_at_max_speed = { $agent } schaut um die Zeit voraus, die diese Strecke bei Höchstgeschwindigkeit dauern würde.
why_time_at_current_speed = { $agent } schaut um die Zeit voraus, die diese Strecke bei der aktuellen Geschwindigkeit dauern würde, höchstens aber um die längste Vorhersagezeit.
why_predicted = Man nimmt an, dass { $target } so lange die Geschwindigkeit beibehält.
why_lead = Der Vektor von { $agent } zur vorhergesagten Position gibt die Richtung an.
why_pursue = Pursue ist dynamisches Seek in diese Richtung: der Einheitsvektor mal die maximale Beschleunigung.
why_evade = Evade ist dynamisches Flee vor demselben Punkt.
why_pursue_velocity = Die gewünschte Geschwindigkeit zeigt in diese Richtung; ihr Betrag ist die Höchstgeschwindigkeit.
why_evade_velocity = Bei Evade zeigt die gewünschte Geschwindigkeit in die Gegenrichtung.
remark_capped = { $agent } steht still und käme nie an, daher gilt die längste Vorhersagezeit.
remark_at_rest = { $target } steht still, daher ist Pursue hier dasselbe wie dynamisches Seek.
remark_behind = Die vorhergesagte Position liegt hinter { $agent }, denn bis dahin ist { $target } schon vorbei. Pursue steuert daher von { $target } weg und Evade darauf zu. Ein Spiel würde hier die Vorhersagezeit verkürzen.

## Schritte: Arrive

why_covering = Mit dieser Geschwindigkeit wäre die Strecke genau in der Zeit bis zum Ziel zurückgelegt.
why_arrive_kinematic = Innerhalb des Ankunftsradius ist die Ausgabe null. Außerhalb ist sie w, im Betrag begrenzt auf die Höchstgeschwindigkeit.
why_arrival_speed = Das gewünschte Tempo ist die Höchstgeschwindigkeit; innerhalb des Bremsradius nimmt es proportional zum Abstand ab.
why_braking_speed = Innerhalb des Ankunftsradius ist das gewünschte Tempo null. Außerhalb ist es die Höchstgeschwindigkeit und nimmt innerhalb des Bremsradius proportional zum Abstand ab.
why_arrival_velocity = Die gewünschte Geschwindigkeit hat diesen Betrag und zeigt zum Ziel.
why_arrival_acceleration = Mit dieser Beschleunigung wäre die gewünschte Geschwindigkeit genau in der Zeit bis zum Ziel erreicht.
why_arrive_dynamic = Innerhalb des Ankunftsradius ist die Ausgabe null. Außerhalb ist sie a, im Betrag begrenzt auf die maximale Beschleunigung.
why_arrive_braking = Die Ausgabe ist a, im Betrag begrenzt auf die maximale Beschleunigung.
remark_on_radius = { $agent } liegt genau auf dem Radius. Die Ungleichung ist strikt, daher ist { $agent } noch nicht angekommen.

## Schritte: Flocking

why_neighbours = Ein Nachbar hat höchstens den Abstand { $radius }, gleich in welcher Richtung.
why_neighbours_in_view = Ein Nachbar hat höchstens den Abstand { $radius } und liegt im Sichtkegel: Das Skalarprodukt aus der Blickrichtung { $forward } und dem Einheitsvektor zum Boid muss mindestens { $min_dot } betragen.
why_centre = Der Schwerpunkt ist das Mittel der Positionen aller Nachbarn.
why_mean_velocity = Die Ausrichtung betrachtet das Mittel der Geschwindigkeiten aller Nachbarn.
why_separation = Separation ist dynamisches Flee vor diesem Schwerpunkt.
why_cohesion = Kohäsion ist dynamisches Seek zu diesem Schwerpunkt.
why_alignment = Die Ausgabe ist die Differenz zu dieser Geschwindigkeit, im Betrag begrenzt auf die maximale Beschleunigung.
why_blend = Die Ausgaben werden mit ihren Gewichten gemittelt. Eine Regel ohne Nachbarn trägt null bei, ihr Gewicht zählt aber mit.
remark_no_neighbours = Ohne Nachbarn ist die Ausgabe dieser Regel null.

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
why_step_time = Der Agent schaut um die Zeit voraus, die er bis dorthin bräuchte.
why_step_lead = Er richtet sich nach dem Vektor zu dem Ort, an dem das Ziel dann sein wird.
why_output_is_velocity = Die Ausgabe eines kinematischen Verhaltens ist die neue Geschwindigkeit.
why_output_is_acceleration = Die Ausgabe eines dynamischen Verhaltens ist eine Beschleunigung.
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
mistake_no_limit = Der Betrag der Ausgabe ist größer als erlaubt. Er muss auf den Höchstwert begrenzt werden.
mistake_direct_rule = Das ist die maximale Beschleunigung in die gewünschte Richtung, wie manche Bücher es definieren. Hier ist die Ausgabe die gewünschte minus die aktuelle Geschwindigkeit, begrenzt auf die maximale Beschleunigung.
mistake_flee_negated = Die Ausgabe für den Weg zum Ziel wurde nur negiert. Nach der Regel von Reynolds kehrt man die gewünschte Geschwindigkeit um und zieht erst dann die aktuelle ab.
seek_flee_mistake_not_normalised = Die Differenz wurde nicht durch ihren Betrag geteilt. So wächst das Ergebnis mit dem Abstand.
seek_flee_mistake_not_scaled = Das ist nur der Einheitsvektor. Er muss noch mit dem Höchstwert multipliziert werden.
seek_flee_mistake_wrong_limit = Die Höchstwerte wurden vertauscht. Eine kinematische Ausgabe ist eine Geschwindigkeit und verwendet die Höchstgeschwindigkeit; eine dynamische ist eine Beschleunigung und verwendet die maximale Beschleunigung.
seek_flee_mistake_used_velocities = Es wurden die Geschwindigkeiten voneinander abgezogen. Die Richtung von Seek und Flee ergibt sich nur aus den Positionen.
seek_flee_mistake_desired_minus_velocity = Das ist die gewünschte minus die aktuelle Geschwindigkeit, wie manche Bücher es definieren. Hier ist eine dynamische Ausgabe die maximale Beschleunigung entlang der Linie zum Ziel.
intercept_mistake_epsilon_ignored = y′ wurde mit 0 verglichen. Solange y′ zwischen −ε und ε liegt, läuft der Agent geradeaus.
intercept_mistake_sides_swapped = Links und rechts wurden vertauscht. Wenn x′ nach vorn zeigt, liegt positives y′ links.
intercept_mistake_rotated_wrong_way = Der Vektor wurde um θ gedreht. In das System des Agenten kommt man durch Zurückdrehen, also um −θ. Das Minus gehört daher zum Sinus in y′.
intercept_mistake_degrees_as_radians = Die Blickrichtung ist in Grad angegeben, Sinus und Kosinus wurden aber im Bogenmaß berechnet. Prüfen Sie die Einstellung Ihres Taschenrechners.
intercept_mistake_heading_ignored = Die Differenz wurde nicht gedreht. Links und rechts hängen von der Blickrichtung des Agenten ab.
pursue_evade_mistake_no_prediction = Das zielt auf die jetzige Position des Ziels und ist damit Seek. Pursue zielt dorthin, wo das Ziel nach der Zeit T sein wird.
pursue_evade_mistake_wrong_speed = T wurde mit der falschen Geschwindigkeit des Agenten berechnet. Die Aufgabe sagt, ob die Höchstgeschwindigkeit oder die aktuelle gemeint ist.
pursue_evade_mistake_targets_speed = T wurde mit der Geschwindigkeit des Ziels berechnet. T ist aber die Zeit, die der Agent braucht, also zählt dessen Geschwindigkeit.
pursue_evade_mistake_reversed = Pursue und Evade wurden vertauscht. Pursue zeigt vom Agenten zur vorhergesagten Position.
pursue_evade_mistake_not_normalised = Der Vektor zur vorhergesagten Position wurde skaliert, ohne ihn vorher durch seinen Betrag zu teilen.
arrive_mistake_radius_ignored = Der Agent ist bereits innerhalb des Ankunftsradius, und dort ist die Ausgabe null.
arrive_mistake_radius_ignored_in_braking = Der Agent ist bereits innerhalb des Ankunftsradius, und dort ist die gewünschte Geschwindigkeit null.
arrive_mistake_no_braking = Innerhalb des Ankunftsradius wurde die Ausgabe auf null gesetzt, der Agent würde also weitergleiten. Hier ist aber die gewünschte Geschwindigkeit null, und der Agent bremst.
arrive_mistake_no_slowing = Das steuert mit Höchstgeschwindigkeit auf das Ziel zu und ist damit Seek. So nah am Ziel wird Arrive langsamer.
arrive_mistake_velocity_ignored = Die aktuelle Geschwindigkeit wurde nicht abgezogen. Dynamisches Arrive beschleunigt entsprechend der Differenz zwischen gewünschter und aktueller Geschwindigkeit.
flocking_mistake_self_included = Der Agent wurde zu seinen eigenen Nachbarn gezählt. Gemittelt wird nur über die anderen.
flocking_mistake_centre_as_direction = Der Schwerpunkt wurde als Richtung verwendet. Er ist aber eine Position: Ziehen Sie zuerst die Position des Agenten ab.
flocking_mistake_cone_ignored = Es wurde nur der Radius geprüft. Ein Nachbar muss auch im Sichtkegel liegen.
state_machine_mistake_boundary_flipped = Ein Abstand liegt genau auf einer Schwelle, und dort unterscheiden sich < und ≤. Prüfen Sie, ob die Bedingung die Gleichheit einschließt.
trajectory_mistake_other_order = Position und Geschwindigkeit wurden in der anderen Reihenfolge aktualisiert. Die Aufgabe sagt, ob sich der Agent mit seiner alten oder seiner neuen Geschwindigkeit bewegt.
trajectory_mistake_no_speed_limit = Die neue Geschwindigkeit übersteigt die Höchstgeschwindigkeit. Sie muss nach jedem Schritt auf diese begrenzt werden.

## Abbildungen: Unterschriften

caption_givens = Positionen und Geschwindigkeiten
caption_kinematic = Kinematische Ausgaben sind Geschwindigkeiten
caption_dynamic = Dynamische Ausgaben sind Beschleunigungen
caption_close_up = Die Ausgaben bei { $agent }, vergrößert
caption_world = In Weltkoordinaten
caption_frame = Im System von { $agent }
caption_predicted = Wo { $target } sein wird
caption_arrives = { $agent } kommt bei { $target } an
caption_flock = Der Schwarm
caption_states = Zustände und Übergänge
caption_path = Die Bahn von { $agent }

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
label_velocity = Geschwindigkeit von { $name }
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
alt_local = Von { $agent } aus gesehen liegt { $target } bei { $position }. Zum Abfangen geht es also { $side }.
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
scene_start = { $agent } startet bei { $from } und steuert bis höchstens t = { $duration }. { $target } startet bei { $position } und behält die Geschwindigkeit { $velocity } bei.
scene_reaches = erreicht { $target } bei t ≈ { $time }
scene_ends = endet im Abstand ≈ { $distance } von { $target }
scene_never_caught = { $target } hat das Tempo { $speed }, { $agent } erreicht höchstens { $top_speed }. Daher wird { $target } hier nie eingeholt.
