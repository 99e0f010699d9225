## Was eine Seite über sich selbst sagt

untitled = Ohne Titel
logo = Logo
figure = Abbildung
formula_blank = leer
picture_described = [Bild: { $what }]
