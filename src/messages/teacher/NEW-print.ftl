# de: Die x-Achse zeigt nach rechts, die y-Achse nach oben.
convention_axes_only = The x axis points right and the y axis up.
# de: Die Toleranz beträgt { $absolute }.
convention_absolute_number = An answer may be off by { $absolute }.
# de: Die Toleranz beträgt je Komponente { $percent } % des Betrags.
convention_relative_plain = Each component of an answer may be off by { $percent }% of the value's length.
# de: Die Toleranz beträgt { $percent } % des Werts.
convention_relative_number = An answer may be off by { $percent }% of the value.
# de: Runden Sie nicht zu grob: Die Toleranz beträgt { $absolute } plus { $percent } % des Werts.
convention_tolerance_number = An answer may be off by { $absolute } plus { $percent }% of the value.
