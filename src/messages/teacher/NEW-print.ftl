# de: Die x-Achse zeigt nach rechts, die y-Achse nach oben.
convention_axes_only = The x axis points right and the y axis up.
# de: Eine Antwort darf um { $absolute } abweichen.
convention_absolute_number = An answer may be off by { $absolute }.
# de: Jede Komponente einer Antwort darf um { $percent } % des Betrags abweichen.
convention_relative_plain = Each component of an answer may be off by { $percent }% of the value's length.
# de: Eine Antwort darf um { $percent } % des Werts abweichen.
convention_relative_number = An answer may be off by { $percent }% of the value.
# de: Eine Antwort darf um { $absolute } plus { $percent } % des Werts abweichen.
convention_tolerance_number = An answer may be off by { $absolute } plus { $percent }% of the value.
