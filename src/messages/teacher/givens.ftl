## Numbers, vectors and lists in a sheet

type_number_examples = 2, 0.5 or "1/3"
type_plane_vector = a vector
given_not_a_number = `{ $name }` cannot be `{ $text }`: { $why }
give_a_number = write a number such as 2, 0.5, "1/3" or "sqrt(2)"
number_not_allowed = `{ $name }` cannot be { $number }
give_positive = give a number greater than 0
give_not_negative = give a number that is not negative
give_between = give a number from { $least } to { $most }
give_count = give a whole number from 1 to 1,000, the limit
angle_in_doubt = `{ $name }` is too large: the 15 digits that are kept of it do not say where it points
give_small_angle = give an angle from -360 to 360
result_in_doubt = `{ $key }` cannot be computed faithfully: it depends on more digits than are known of a number that is not exact
keep_clear_of_doubt = use rounder numbers or fewer rounds, and keep inexact values clear of ties and of the jumps of `floor`, `sign` and `mod`
list_over_limit = `{ $name }` has { $count } entries, and the limit is 1,000
remove_some_entries = remove some
not_two_components = `{ $name }` must have two components, but has { $count }
write_two_components = write it as [x, y], with decimal points
no_phrases = `phrases` is empty
list_some_phrases = list words that express the idea

## The givens of the built-in kinds

no_flocking_rule = a flocking task needs a rule
add_flocking_rule = add `separation`, `cohesion` or `alignment = {"{"} radius = 2 {"}"}`
no_steering = a trajectory needs either a `behaviour` or a constant `acceleration`
give_steering = give one of them, such as behaviour = "seek_dynamic" or acceleration = [0, -1]
no_ticks = `ticks` is empty
add_tick = add a tick such as {"{"} distance = 2 {"}"}
bad_tick = a tick needs either a distance or two positions
write_tick = write {"{"} distance = 2 {"}"} or {"{"} agent = [0, 0], target = [3, 4] {"}"}
transition_count = a state machine has from 1 to 100 transitions
list_transitions = list them as {"{"} from, to, when {"}"}
bad_transition_condition = cannot read the condition `{ $condition }`
write_transition_condition = write `distance`, one of < <= > >=, and a number, as in "distance < 1"
start_unnamed = unknown state `{ $state }`: no transition names it
state_unreached = unknown state `{ $state }`: it is not the start, and no transition leads to it
state_misspelt = unknown state `{ $state }`: it differs from `{ $other }` only in spelling
a_scene = a scene
scene_behaviour_count = a scene shows from 1 to 8 behaviours
list_behaviours = list some, such as ["seek_dynamic", "pursue"]
scene_too_long = a scene has at most 10,000 time steps
shorten_scene = raise `dt`, or shorten `duration`

## Ways in which a valid task marks badly

weak_task = task { $task }: { $weakness }
change_givens = change the givens, or the tolerance
weakness_unseen = the mistake `{ $mistake }` would be marked correct
weakness_rounding = a value is so near its threshold that rounding to { $places ->
    [one] { $places } decimal
   *[other] { $places } decimals
} changes `{ $key }` from { $from } to { $to }
weakness_small_step = step { $step } moves the agent by less than the tolerance, so repeating the position before it would be marked correct
weakness_behind = the predicted position lies behind { $agent }, so pursue steers away from { $target } and evade towards it
weakness_step_behind = in step { $step } the predicted position lies behind the agent, which reverses the steering
shorten_prediction = slow the target down, or use `prediction = "current_speed"` with a small `max_prediction`
weakness_unit_vector = a student who rounds each unit vector to two decimals is outside the tolerance at `{ $key }`
allow_for_unit_vectors = raise the task's absolute `tolerance`, or ask for fewer steps
weakness_free_slips = with a `follow_through` of 1, a slip in the unscored working ({ $keys }) costs nothing
make_slips_count = lower `follow_through`, or give the working some weight in `weights`
weakness_missed_idea = the model answer to `{ $key }` misses its own idea "{ $idea }"
add_model_phrase = add a phrase that the model answer uses, or reword the model answer

## calc

calc_needs = `calc { $kind }` needs --{ $option }
calc_needless = `calc { $kind }` does not use --{ $option }
calc_more_usage =
    { $first }
    {"       "}{ $next }
calc_too_many_parts = `{ $text }` has too many parts; give { $parts }
calc_write_vector = write a vector as X,Y, such as 5,-0.5
file_of_a_given = a file of pseudo-code or a grid
