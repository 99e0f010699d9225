# de: Abstand
symbol_distance = distance
# de: Richtung
symbol_direction = direction
# de: Vorhersage
symbol_predicted = predicted
# de: vorn
symbol_forward = forward
# de: lokal
symbol_local = local
# de: Mittel
symbol_blend = blend
# de: Dämpfung
symbol_drag = drag
# de: Kinematisches Arrive liefert den Vektor zum Ziel geteilt durch τ, im Betrag begrenzt auf die Höchstgeschwindigkeit.
convention_arrive_kinematic = Kinematic arrive gives the vector to the target divided by τ, shortened to the top speed if it is longer.
# de: Bei dynamischem Arrive zeigt die gewünschte Geschwindigkeit zum Ziel; ihr Betrag ist die Höchstgeschwindigkeit, innerhalb des Bremsradius multipliziert mit Abstand / R. Der Steuervektor ist die gewünschte minus die aktuelle Geschwindigkeit, geteilt durch τ und im Betrag begrenzt auf die maximale Beschleunigung.
convention_arrive_dynamic = Dynamic arrive wants to head for the target at the top speed, times distance / R inside the slow radius. It gives the wanted velocity minus the current one, divided by τ and shortened to the greatest acceleration if it is longer.
# de: Die Ausrichtung liefert die mittlere Geschwindigkeit der Nachbarn minus die des Agenten, im Betrag begrenzt auf die maximale Beschleunigung.
convention_alignment = Alignment gives the neighbours' mean velocity minus the agent's own, shortened to the greatest acceleration if it is longer.
