# de: Spielbaum
kind_game_tree = Game tree
# de: Minimax-Wert jedes inneren Knotens
key_values = Minimax value of each inner node
# de: Wert der Wurzel
key_root_value = Value of the root
# de: Bester Zug
key_best_move = Best move
# de: Blätter, die nie betrachtet werden
key_pruned = Leaves that are never looked at
# de: Schranke α beim Betreten jedes inneren Knotens
key_alpha = Bound α on entering each inner node
# de: Schranke β beim Betreten jedes inneren Knotens
key_beta = Bound β on entering each inner node
# de: Rückgabewert jedes inneren Knotens
key_returned = What each inner node returns
# de: Werten Sie den Baum mit { $how } aus. An der Wurzel { $root } zieht { $player }, danach wird abwechselnd gezogen.
game_tree_question = Evaluate the tree with { $how }. { $player } moves at the root { $root }, and the players take turns.
# de: Minimax
game_tree_by_minimax = minimax
# de: der Alpha-Beta-Suche
game_tree_by_alphabeta = alpha-beta pruning
# de: Jeder Wert gilt aus der Sicht von MAX.
game_tree_view_of_max = Every value is from the view of MAX.
# de: Negamax: Jeder Wert, auch der eines Blatts, gilt aus der Sicht dessen, der dort am Zug wäre.
game_tree_negamax = Negamax: every value, a leaf's too, is from the view of the player who would move there.
# de: Betrachten Sie die Kinder eines Knotens von links nach rechts.
game_tree_from_left = Look at a node's children from left to right.
# de: Betrachten Sie die Kinder eines Knotens von rechts nach links.
game_tree_from_right = Look at a node's children from right to left.
# de: Schneiden Sie ab, sobald α ≥ β gilt.
game_tree_cut_equal = Cut as soon as α ≥ β.
# de: Schneiden Sie erst ab, wenn α > β gilt. Ein Knoten gibt den besten gesehenen Wert zurück, auch außerhalb seines Fensters (fail-soft).
game_tree_cut_strict = Cut only when α > β. A node returns the best value that it has seen, even outside its window (fail-soft).
# de: Bei den nie betrachteten Blättern steht ein innerer Knoten für alle Blätter unter ihm.
game_tree_groups = Among the leaves that are never looked at, an inner node stands for all leaves below it.
# de: Die Wurzel wird mit α = −∞ und β = ∞ betreten; dafür können Sie `-inf` und `inf` schreiben.
game_tree_first_window = The root is entered with α = −∞ and β = ∞, which you may type as `-inf` and `inf`.
# de: Geben Sie für einen nie besuchten Knoten weder Schranken noch einen Rückgabewert an.
game_tree_only_visited = For a node that is never visited, give no bound and no returned value.
# de: Ein Knoten gibt den besten gesehenen Wert zurück (fail-soft). Ihn auf das Fenster zu begrenzen (fail-hard) ist ebenfalls richtig, wenn Sie es überall tun.
game_tree_soft_or_hard = A node returns the best value that it has seen (fail-soft). Keeping that within its window (fail-hard) is right too, if you do so throughout.
# de: Von den Blättern aufwärts nimmt MAX den größten Wert seiner Kinder und MIN den kleinsten.
game_tree_why_values = From the leaves up, MAX takes the largest of its children's values, and MIN the smallest.
# de: Von den Blättern aufwärts negiert jeder Knoten die Werte seiner Kinder und nimmt den größten.
game_tree_why_negamax = From the leaves up, each node negates its children's values and takes the largest.
# de: Gezogen wird zu einem Kind, von dem die Wurzel ihren Wert erhält.
game_tree_why_move = Move to a child from which the root gets its value.
# de: Nach { $after } hat der Knoten { $node } α = { $alpha } und β = { $beta }, also gilt α { $sign } β, was { $skipped } abschneidet.
game_tree_cut = After { $after }, the node { $node } has α = { $alpha } and β = { $beta }, so α { $sign } β, which cuts off { $skipped }.
# de: Es wird nichts abgeschnitten.
game_tree_no_cut = Nothing is cut off.
# de: der Spielbaum
game_tree_caption = the game tree
# de: der Spielbaum mit seinen Werten und dem besten Zug
game_tree_caption_values = the game tree, with its values and the best move
# de: der Spielbaum mit Eingangsfenster und Rückgabewert jedes Knotens, den Schnitten und dem besten Zug
game_tree_caption_cuts = the game tree, with each node's window on entry and what it returns, the cuts and the best move
# de: Ein Spielbaum. Zahl der Blätter: { $count }.
game_tree_alt = A game tree. Number of leaves: { $count }.
# de: Die Spieler sind vertauscht: Statt des größten Werts wird der kleinste genommen und umgekehrt.
game_tree_players_swapped = The players are swapped: the smallest value is taken where the largest is wanted, and the other way round.
# de: Bei α = β wird nicht abgeschnitten. In dieser Aufgabe genügt das für einen Schnitt.
game_tree_no_cut_at_equal = There is no cut where α = β. In this task, that is enough for one.
# de: Bei α = β wird abgeschnitten. In dieser Aufgabe braucht ein Schnitt α > β.
game_tree_cut_at_equal = There is a cut where α = β. In this task, a cut needs α > β.
# de: Die Kinder werden von der falschen Seite her betrachtet.
game_tree_wrong_direction = The children are looked at from the wrong side.
# de: Ein Knoten erhält nur den besten Wert seines Elternknotens als Schranke. α und β werden von allen Knoten über ihm weitergereicht.
game_tree_parent_bound_only = A node gets only its parent's best value as a bound. α and β are handed down from all nodes above it.
# de: Der Wert eines Kindes wird unverändert übernommen. Bei Negamax wird er auf dem Weg nach oben negiert.
game_tree_sign_not_flipped = A child's value is taken as it stands. In negamax it is negated on its way up.
# de: Alle Werte werden aus der Sicht des Spielers an der Wurzel genommen. Bei Negamax gilt jeder aus der Sicht dessen, der dort am Zug wäre.
game_tree_plain_minimax = All values are taken from the view of the player at the root. In negamax each is from the view of the player who would move there.
# de: Er kommt von den Blättern herauf, wie der Baum zeigt.
game_tree_why_value = It comes up from the leaves, as the tree shows.
# de: Ein Knoten erhält das Fenster, das sein Elternknoten gerade hat. MAX erhöht α, und MIN senkt β.
game_tree_why_window = A node gets the window that its parent has by then. MAX raises α, and MIN lowers β.
# de: Jeder Knoten erhöht sein α und reicht −β als α und −α als β weiter.
game_tree_why_negated_window = Each node raises its α, and hands down −β as α and −α as β.
# de: Es ist der beste Wert, den der Knoten gesehen hat. Fail-hard begrenzt ihn auf das Fenster.
game_tree_why_returned = It is the best value that the node has seen. Fail-hard keeps that within the window.
