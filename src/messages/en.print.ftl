## What a page says about itself

untitled = Untitled
# These stand in for what a reader cannot see.
logo = Logo
figure = Figure
formula_blank = blank
picture_described = [Picture: { $what }]
