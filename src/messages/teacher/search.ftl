### Faults in a task of the kind `search`.

## Graphs

search_bad_name = `{ $name }` cannot be the name of a node
search_bad_name_fix = use at most { $most } characters, and none of , ; : = | and "
search_edge_count = a graph needs at least one edge, and has at most { $most }, the limit
search_node_count = the graph has more than { $most } nodes, the limit
search_size_fix = set a search of a size that can be traced by hand
search_edge_form = an edge has two nodes, and perhaps a cost
search_unknown_node = no edge has the node `{ $name }`
search_node_left_out = `{ $field }` has nothing for the node `{ $name }`
search_node_left_out_fix = give it an entry for every node
search_loop = this edge leads from `{ $name }` to itself
search_edge_twice = an earlier edge between `{ $from }` and `{ $to }` has another cost
search_edge_twice_fix = remove one of them; for a cost that differs by direction, set `directed = true`
search_goal_is_start = the goal is the start, so there is nothing to search
search_goal_is_start_fix = choose another goal
search_no_positions = this heuristic is a distance, but the nodes have no `positions`
search_no_positions_fix = add `positions`, or give a table of estimates

## Grids

search_bad_cell = `{ $sign }` cannot stand in a grid
search_cells = write one `S`, one `G`, and for each other cell `.`, `#` or a digit
search_grid_ends = the grid does not have exactly one start and one goal
search_grid_size = the grid has more than { $most } rows or columns, the limit
search_ragged = this row has { $found } cells, but the first has { $wanted }
search_ragged_fix = fill the shorter rows up with `#`
search_moves = `moves` must be 4 or 8

## Rules

search_directions = `neighbours` must list each of the four directions once
search_does_not_apply = this `{ $field }` does not go with `{ $other }`
search_endless = nodes are opened again so often that the search takes over 2,000 rounds
search_endless_fix = set `reopen = false`, or mend the estimates
search_order_never_varies = only the costs vary, so every team has the same order and path
search_order_never_varies_fix = search a `grid`, whose cells are drawn anew
