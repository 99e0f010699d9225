### Faults in a task of the kind `game_tree`.

game_tree_type = nested lists with numbers as leaves
game_tree_size = the tree has more than { $most } nodes, the limit
game_tree_size_fix = set a tree of a size that can be worked by hand
game_tree_empty = this node has neither children nor a number
game_tree_empty_fix = put its children in the list, or write a number in its place
game_tree_name_twice = an earlier node is called `{ $name }` too
game_tree_name_twice_fix = give each node a name of its own
game_tree_name_count = the tree has { $wanted } nodes, but `names` has { $found }
game_tree_name_count_fix = name the root, every inner node and every leaf, level by level from the left
game_tree_close_leaves = the leaves { $a } and { $b } are within the tolerance of each other
