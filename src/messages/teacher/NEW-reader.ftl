## Graphs, grids and game trees as text

# de: Knoten: { $nodes }
diagram_nodes = Nodes: { $nodes }
# de: Start
diagram_start = start
# de: Ziel
diagram_goal = goal
# de: auf dem Weg
diagram_on_path = on the path
# de: S ist der Start, G das Ziel und # eine Wand. Eine Ziffer gibt an, was das Betreten des Feldes kostet.
diagram_grid_signs = S is the start, G the goal and # a wall. A digit is the cost of entering that cell.
# de: Weg: { $cells }
diagram_path = Path: { $cells }
# de: bester Zug
diagram_best_move = best move
# de: abgeschnitten
diagram_cut = cut off
