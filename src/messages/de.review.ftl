## Bewertungsraster

full_points = Volle Punktzahl, vor etwaigen Abzügen
