### All that students read, in English. docs/reference/languages.md says how to translate this file.

## Numbers and lists

# With a comma here, the components of a vector are parted by semicolons.
decimal_mark = {"."}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
list_only = { $item }
list_comma = { $first }, { $next }
list_and = { $first } and { $last }
list_or = { $first } or { $last }
list_cut = { $first }, …
value_none = none
value_undefined = undefined

## The frame of a diagnostic

severity_error = error
severity_warning = warning
severity_note = note
severity_help = help
problem_on_line = line { $line }: { $problem }
problem_with_hint = { $problem }; { $hint }
did_you_mean = did you mean `{ $name }`?
use_one_of = use { $names }
remove_it = remove it

## Keys, and the form of their answers

row_tick = Tick
row_step = Step
key_at_tick = { $title }, tick { $number }
key_at_step = { $title }, step { $number }
choice_left = left
choice_right = right
choice_straight = straight
choice_kinematic = kinematic
choice_dynamic = dynamic
choice_behaviour = { $behaviour }
choice_yes = yes
choice_no = no
form_number = one number
form_vector = a vector, as "(x, y)"
form_vector3 = a vector, as "(x, y, z)"
form_vector_or_none = a vector, as "(x, y)", or "none"
form_set = boid numbers, as "{"{"}i, j{"}"}", or "none"
form_state = the name of a state
form_option = "{ $option }"
form_prose = a few sentences
form_mark = nothing

## What a page says about itself

# $paper is its kind, such as the worksheet.
paper_for_team = { $paper } for { $team } (variant { $code })
untitled = Untitled
# These stand in for what a reader cannot see.
logo = Logo
figure = Figure
formula_blank = blank
picture_described = [Picture: { $what }]

## The worksheet

worksheet = Worksheet
sheet_is_worth = This sheet is worth { $points }.
sheet_team_size = Teams have up to { $members } members.
sheet_is_due = It is due on { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year } at { $time } (UTC{ $offset }).
hand_in_a_file = Fill in the answer page, press “Copy answers”, and paste them into the assignment's text box. If the assignment takes a file, hand in the answer file `{ $file }`: the page saves it, or you type your answers into it under the keys that each task names. Do not hand in a photo or a scan of this sheet.
hand_in_on_paper = Write your answers on this sheet and hand it in.
table_key = Key
answer_under_key = Write your answer under the key `{ $key }`.
name_line = Name
name_line_numbered = Name { $number }
room_for_working = Working

## The solution

solution_manual_model = A model solution

## Titles of the kinds of task

kind_seek_flee = Seek and flee
kind_intercept = Interception
kind_pursue_evade = Pursue and evade
kind_arrive = Arrive
kind_flocking = Flocking
kind_state_machine = State machine
kind_trajectory = Trajectory
kind_classify = Name the algorithm
kind_explain = Explain
kind_manual = Marked by the teacher

## Titles of the keys

key_difference = Difference
key_distance = Distance
key_direction = Unit direction
key_seek_kinematic = Seek (kinematic)
key_flee_kinematic = Flee (kinematic)
key_seek_dynamic = Seek (dynamic)
key_flee_dynamic = Flee (dynamic)
key_local = Target in the agent's frame
key_turn = Turn to intercept
key_flee_turn = Turn to flee
key_time = Prediction time T
key_predicted = Predicted position
key_pursue = Pursue
key_evade = Evade
key_arrive_kinematic = Arrive (kinematic)
key_arrive_dynamic = Arrive (dynamic)
key_separation_neighbours = Separation: neighbours
key_separation_centre = Separation: their centre
key_separation = Separation
key_cohesion_neighbours = Cohesion: neighbours
key_cohesion_centre = Cohesion: their centre
key_cohesion = Cohesion
key_alignment_neighbours = Alignment: neighbours
key_alignment_velocity = Alignment: their mean velocity
key_alignment = Alignment
key_blend = Blend
key_state = State
key_position = Position
key_velocity = Velocity
key_movement = Kinematic or dynamic?
key_movement_reason = Why that movement?
key_behaviour = Which behaviour?
key_behaviour_reason = Why that behaviour?
key_explanation = Explanation
key_mark = Teacher's mark
mode_intercept = Intercept
mode_wander = Wander

## Questions

question_steers = { $agent } steers with { $target } as its target.
question_arrives = { $agent } is to arrive at { $target }.
question_intercept = { $whereabouts } Its target { $target } is at { $position }.
question_flocks = { $agent } flies among the numbered boids.
question_moves = { $agent } moves under { $behaviour } with { $target } as its target.
question_accelerates = { $agent } moves under the constant acceleration { $acceleration }.
question_machine = The machine starts in { $state } and has these transitions.
question_ticks = This is what it sees at each tick.
transition_condition = distance { $sign } { $threshold }
# $settings is a list of those that follow. Each $value is such as "v_max = 2".
settings = It has { $settings }.
setting_max_speed = top speed { $value }
setting_max_acceleration = greatest acceleration { $value }
setting_max_prediction = longest prediction { $value }
setting_radius = arrival radius { $value }
setting_time_to_target = time to target { $value }
setting_slow_radius = slow radius { $value }
setting_heading = heading { $value }
setting_dt = time step { $value }

## Tables of givens and of answers

at_the_start = At the start
column_object = Object
column_agent = Agent
column_target = Target
column_from = From
column_to = To
column_when = When
column_rule = Rule
column_radius = Radius
column_cone = View cone (min_dot)
column_weight = Weight
column_boid = Boid
column_offset = Offset
column_facing = forward · unit(offset)
column_neighbour = Neighbour?
column_behaviour = Behaviour
column_outcome = What becomes of { $agent }
formula_alone = { $formula }
census_no_direction = no direction
census_too_far = no: too far
census_out_of_view = no: out of view
census_on_agent = yes: on the agent
census_neighbour = yes
table_quantity = Quantity
table_answer = Answer
table_points = Points
title_with_unit = { $title }, in { $unit }
table_working = { $title } (working)
table_choices = { $title } ({ $choices })

## Conventions that marks depend on

convention_axes = The x axis points right and the y axis up. Headings are in degrees, counter-clockwise from +x.
convention_exact = Answers must be exact: use fractions and roots.
convention_absolute = Each component of an answer may be off by { $absolute }.
convention_relative = Each component of an answer may be off by { $percent }% of the value's length. Positions must be exact.
convention_tolerance = Each component of an answer may be off by { $absolute } plus { $percent }% of the value's length (positions: by { $absolute }).
convention_tolerance_plain = Each component of an answer may be off by { $absolute } plus { $percent }% of the value's length.
convention_follow_through = A step that follows correctly from an earlier slip earns { $percent }% of its points.
convention_of_task = In this task only: { $rule }
convention_show_steps = Show your calculations: fill in a step marked as working, or write an answer as a calculation. Bare results earn { $percent }% of their points.
convention_show_calculation = Show your calculations: write an answer as a calculation. Bare results earn { $percent }% of their points.
convention_direct = A dynamic output has the length { $a_max }; the agent's velocity is not subtracted.
convention_reynolds = A dynamic output is the wanted velocity minus the current one, shortened to { $a_max } if it is longer (Reynolds' rule). The wanted velocity has the length { $v_max }.
convention_frame = In the agent's frame x′ points ahead and y′ to the left. The agent goes straight while |y′| ≤ ε = { $epsilon }, whether it intercepts or flees. Otherwise it turns towards the target's side to intercept, and the other way to flee. Give y′ precisely enough to show the turn.
convention_pursue_is_dynamic = Pursue and evade are dynamic.
convention_at_max_speed = The prediction time is the distance divided by the agent's top speed.
convention_at_current_speed = The prediction time is the distance divided by the agent's current speed, and at most the longest prediction.
convention_coast = The agent has arrived, and its output is zero, when the distance is less than the arrival radius.
convention_brake = The agent has arrived when the distance is less than the arrival radius. Its wanted velocity is then zero, so dynamic arrive brakes.
convention_neighbours = A boid is a neighbour if its distance is at most the radius.
convention_neighbours_in_view = A boid is a neighbour if its distance is at most the radius and forward · unit(offset) is at least min_dot, where forward is the unit vector of the agent's heading, and the offset leads from the agent to the boid.
convention_no_neighbours = With no neighbours, the centre or mean is none and the output is zero.
convention_by_centre = Cohesion accelerates straight towards the neighbours' centre and separation straight away from it, each with the greatest acceleration.
convention_blend = The blend adds up each output times its weight, and divides by the sum of all weights.
convention_transitions = Give the state after each tick. At most one transition fires in a tick: the first listed whose condition holds.
convention_kinematic_step = In each step the output is the new velocity, and the agent moves by it.
convention_old_velocity = In each step the agent moves by its old velocity.
convention_new_velocity = In each step the agent moves by its new velocity.
convention_limited = The new velocity is the old one plus acceleration · Δt, shortened to the top speed.
convention_unlimited = The new velocity is the old one plus acceleration · Δt.
convention_drag_limited = The new velocity is the old one times drag^Δt, with drag = { $drag }, plus acceleration · Δt, shortened to the top speed.
convention_drag_unlimited = The new velocity is the old one times drag^Δt, with drag = { $drag }, plus acceleration · Δt.
convention_state_before = Steering comes from the state before the step. The target keeps its velocity.

## The frame of a solution

worked_solution = Worked solution
solution_results = Results.
solution_folded = The other steps go like those above.
# Each idea continues this sentence, as in "predicts the target's position".
solution_ideas = A full answer { $ideas }.
solution_manual = This task is handed in separately and marked by the teacher.
solution_full_marks = Everyone gets full marks for this task.
solution_other_printings = Answers that fit another printing of these givens are accepted too.
step_stated = So the answer is { $answer }.

## Steps: seek and flee

why_difference = The vector from { $from } to { $to } is the position of { $to } minus that of { $from }.
why_distance = The distance is the length of the vector between the two, by Pythagoras.
why_direction = Dividing by the length keeps the direction and leaves a vector of length 1.
why_seek_kinematic = A kinematic output is a velocity: straight at { $target } at top speed.
why_flee_kinematic = Flee is the same velocity in the opposite direction.
why_seek_dynamic = A dynamic output is an acceleration: straight at { $target }, as strong as is allowed.
why_flee_dynamic = Flee is the same acceleration in the opposite direction.
why_velocity_gap = By Reynolds' rule the agent steers by the wanted velocity minus its current one.
why_gap_clipped = The output is that gap, shortened to the greatest acceleration if it is longer.
remark_same_position = Both are at the same position, so there is no direction to steer in and every output is zero.
remark_same_position_reynolds = Both are at the same position, so there is no direction to steer in and the wanted velocity is zero.
remark_velocities_unused = Neither velocity plays a part: seek and flee use only the positions.

## Steps: interception

why_forward = The rotation needs the cosine and sine of the heading.
why_local = Rotating d = (x, y) back by θ gives (x′, y′): how far { $target } is ahead of { $agent }, and how far to its left.
why_turn = The agent turns left if y′ is above ε, right if it is below −ε, and otherwise goes straight.
why_flee_turn = To flee it swaps left and right; inside the dead band it still goes straight.
remark_no_side = { $agent } and { $target } are at the same position, so there is no side to turn to.
remark_dead_behind = { $target } is dead behind { $agent } (x′ < 0), but the rule looks only at y′, so { $agent } goes straight on, away from it. A game would test for this case.
remark_dead_ahead = { $target } is dead ahead, so there is nothing to correct.
remark_edge_of_band = y′ is exactly on the edge of the dead band. The comparison is strict, so that is still straight.
remark_inside_band = y′ is not zero, but it is inside the dead band, which keeps the agent from twitching left and right.

## Steps: pursue and evade

why_time_at_max_speed = { $agent } looks as far ahead as it would take to cover that distance at top speed.
why_time_at_current_speed = { $agent } looks as far ahead as it would take to cover that distance at its current speed, but no further than the cap.
why_predicted = { $target } is taken to keep its velocity for that long.
why_lead = The vector from { $agent } to the predicted position gives the direction.
why_pursue = Pursue is dynamic seek along it: its unit vector times the greatest acceleration.
why_evade = Evade is dynamic flee from the same point.
why_pursue_velocity = The wanted velocity points that way, at top speed.
why_evade_velocity = Evade wants the same velocity in the opposite direction.
remark_capped = { $agent } is at rest and would never get there, so the cap applies.
remark_at_rest = { $target } is at rest, so pursue is the same as dynamic seek.
remark_behind = The predicted position lies behind { $agent }, since { $target } will have passed it by then. So pursue steers away from { $target }, and evade towards it. A game would shorten the prediction here.

## Steps: arrive

why_covering = This velocity would cover the difference in exactly the time to target.
why_arrive_kinematic = Inside the arrival radius the output is zero. Outside it is w, shortened to the top speed if it is longer.
why_arrival_speed = The wanted speed is the top speed, scaled down by the distance inside the slow radius.
why_braking_speed = The wanted speed is zero inside the arrival radius. Outside it is the top speed, scaled down by the distance inside the slow radius.
why_arrival_velocity = The wanted velocity has that speed and points at the target.
why_arrival_acceleration = This acceleration would turn the current velocity into it in the time to target.
why_arrive_dynamic = Inside the arrival radius the output is zero. Outside it is a, shortened to the greatest acceleration if it is longer.
why_arrive_braking = The output is a, shortened to the greatest acceleration if it is longer.
remark_on_radius = { $agent } is exactly on the radius. The comparison is strict, so it has not arrived yet.

## Steps: flocking

why_neighbours = A neighbour is at most { $radius } away, in any direction.
why_neighbours_in_view = A neighbour is at most { $radius } away and in view: with forward = { $forward }, forward · unit(offset) must be at least { $min_dot }.
why_centre = The centre is the mean of the neighbours' positions.
why_mean_velocity = Alignment looks at the mean of the neighbours' velocities.
why_separation = Separation is dynamic flee from that centre.
why_cohesion = Cohesion is dynamic seek to that centre.
why_alignment = Alignment accelerates by the gap to that velocity, shortened to the greatest acceleration if it is longer.
why_blend = The blend is the weighted mean of the outputs. A rule with no neighbours adds zero, but its weight still counts.
remark_no_neighbours = With no neighbours, this rule's output is zero.

## Steps: state machines

why_tick_distance = The distance is the length of target − agent.
why_ways_out = From { $state } the machine goes { $ways }.
way_out = to { $to } if { $condition }
way_out_or_else = { $first } or else { $next }
why_no_way_out = No transition leaves { $state }.
remark_on_threshold = The distance is exactly on the threshold, so it matters whether the condition includes equality.

## Steps: one time step of a trajectory

why_target_moved = The target has moved on at its own velocity.
why_offset = Steering starts from the offset to the target before the step.
why_wanted_velocity = The wanted velocity lies along it, at top speed.
why_step_covering = This velocity would cover the offset in the time to target.
why_step_slowing = The wanted velocity shrinks inside the slow radius.
why_step_reaching = This acceleration would reach it in the time to target.
why_step_time = The agent looks as far ahead as it would take to get there.
why_step_lead = It steers by the offset to where the target will be by then.
why_output_is_velocity = The output of a kinematic behaviour is the new velocity.
why_output_is_acceleration = The output of a dynamic behaviour is an acceleration.
why_accelerated = The acceleration acts on the velocity for one time step.
why_speed_limited = A velocity above the top speed is shortened to it.
why_old_velocity = The agent first moves by its old velocity.
why_new_velocity = The agent moves by its new velocity.
why_turned = At the turn rate ω, a left turn adds ω · Δt degrees to the heading and a right turn takes as many away.
why_along_heading = The new velocity points along the new heading, at top speed.
why_wandered = Wander has no target. It adds a random angle δ, drawn evenly from −{ $widest }° to { $widest }°, to its heading.
remark_step_behind = The predicted position lies behind the agent, since the target will have passed it by then. So the prediction reverses the steering. A game would shorten it here.

## Named mistakes

mistake_reversed = The difference was taken the wrong way round. From the agent to the target it is target − agent.
mistake_no_limit = The output is longer than the limit allows. It must be shortened to the limit.
mistake_direct_rule = This is the greatest acceleration in the wanted direction, as some books define steering. Here the output is the wanted velocity minus the current one, shortened to the greatest acceleration.
mistake_flee_negated = The output for heading towards the target was only negated. Under Reynolds' rule it is the wanted velocity that is reversed, before the current one is subtracted.
seek_flee_mistake_not_normalised = The difference was not divided by its length, so the result grows with the distance.
seek_flee_mistake_not_scaled = This is only the direction, of length 1. It must still be multiplied by the limit.
seek_flee_mistake_wrong_limit = The limits were swapped. A kinematic output is a velocity and uses the top speed; a dynamic one is an acceleration and uses the greatest acceleration.
seek_flee_mistake_used_velocities = The velocities were subtracted. Seek and flee look only at the positions.
seek_flee_mistake_desired_minus_velocity = This is the wanted velocity minus the current one, as some books define steering. Here a dynamic output is the greatest acceleration along the line to the target.
intercept_mistake_epsilon_ignored = y′ was compared with 0. While it lies between −ε and ε, the agent goes straight.
intercept_mistake_sides_swapped = Left and right were swapped. With x′ pointing ahead, positive y′ is to the left.
intercept_mistake_rotated_wrong_way = The vector was rotated by θ. To get into the agent's frame it is rotated back, by −θ, so the minus belongs to the sine in y′.
intercept_mistake_degrees_as_radians = The heading is in degrees, but its sine and cosine were taken as if it were in radians. Check the calculator's mode.
intercept_mistake_heading_ignored = The difference was not rotated. Left and right depend on where the agent is facing.
pursue_evade_mistake_no_prediction = This aims at where the target is now, which is seek. Pursue aims at where it will be after the time T.
pursue_evade_mistake_wrong_speed = T was found with the wrong one of the agent's speeds. The task says whether it is the top speed or the current one.
pursue_evade_mistake_targets_speed = T was found with the target's speed. It is the time that the agent needs, so it uses the agent's.
pursue_evade_mistake_reversed = Pursue and evade were swapped. Pursue points from the agent to the predicted position.
pursue_evade_mistake_not_normalised = The offset to the predicted position was not divided by its length before it was scaled.
arrive_mistake_radius_ignored = The agent is already inside the arrival radius, and there the output is zero.
arrive_mistake_radius_ignored_in_braking = The agent is already inside the arrival radius, and there the wanted velocity is zero.
arrive_mistake_no_braking = Inside the arrival radius the output was set to zero, so the agent would drift on. Here it is the wanted velocity that is zero, and the agent brakes.
arrive_mistake_no_slowing = This heads for the target at top speed, which is seek. So near the target, arrive wants less.
arrive_mistake_velocity_ignored = The current velocity was not subtracted. Dynamic arrive accelerates by the gap between the wanted velocity and the current one.
flocking_mistake_self_included = The agent was counted among its own neighbours. The mean is over the others only.
flocking_mistake_centre_as_direction = The centre was used as a direction. It is a position: subtract the agent's position first.
flocking_mistake_cone_ignored = Only the radius was tested. A neighbour must also be inside the view cone.
state_machine_mistake_boundary_flipped = A distance is exactly on a threshold, where < and ≤ differ. Check whether the condition includes equality.
trajectory_mistake_other_order = Position and velocity were updated in the other order. The task says whether the agent moves by its old velocity or its new one.
trajectory_mistake_no_speed_limit = The new velocity is above the top speed. After each step it must be shortened to it.

## Figures: captions

caption_givens = Positions and velocities
caption_kinematic = Kinematic outputs are velocities
caption_dynamic = Dynamic outputs are accelerations
caption_close_up = The outputs, close up at { $agent }
caption_world = In the world
caption_frame = In the frame of { $agent }
caption_predicted = Where { $target } will be
caption_arrives = { $agent } arrives at { $target }
caption_flock = The flock
caption_states = States and transitions
caption_path = The path of { $agent }

## Figures: labels, some of which also stand inside sentences

label_seek_kinematic = seek (kinematic)
label_flee_kinematic = flee (kinematic)
label_seek_dynamic = seek (dynamic)
label_flee_dynamic = flee (dynamic)
label_pursue = pursue
label_evade = evade
label_arrive_kinematic = arrive (kinematic)
label_arrive_dynamic = arrive (dynamic)
label_separation = separation
label_cohesion = cohesion
label_alignment = alignment
label_velocity = velocity of { $name }
label_forward = forward
label_turn = intercept: { $side }
label_flee_turn = flee: { $side }
label_predicted = predicted
label_radius = arrival radius
label_slow_radius = slow radius
label_centre = centre
label_step = step { $number }
axis_ahead = x′ (ahead)
axis_left = y′ (left)

## Figures: descriptions for readers who cannot see them

alt_at = { $name } is at { $position }.
alt_moving = { $name } is at { $position } with velocity { $velocity }.
alt_facing = { $name } is at { $position } with heading { $heading }.
alt_result = { $title }: { $value }.
alt_local = Seen from { $agent }, { $target } is at { $position }, so the turn to intercept is { $side }.
alt_predicted = The predicted position is { $position }.
alt_radii = { $target } is at { $position }, with the radii drawn around it.
alt_flock = The boids lie around it as the table gives them.
alt_neighbourhood = The neighbourhood of radius { $radius } around { $agent }. Neighbours: { $neighbours }.
alt_start = The start is { $state }.
alt_transition = { $from } leads to { $to } if { $condition }.
alt_path_end = The path of { $agent } ends at { $position }.
alt_paths = The paths of { $agent } and { $target }.
alt_reaches = Under { $behaviour }, { $agent } reaches { $target } at t ≈ { $time }.
alt_ends = Under { $behaviour }, { $agent } ends ≈ { $distance } away from { $target }.

## Simulated scenes in a solution

scene_title = Example paths
scene_start = { $agent } starts at { $from } and steers for up to { $duration } units of time. { $target } starts at { $position } and keeps its velocity { $velocity }.
scene_reaches = reaches { $target } at t ≈ { $time }
scene_ends = ends ≈ { $distance } away from { $target }
scene_never_caught = { $target } moves at speed { $speed } and { $agent } can reach only { $top_speed }, so { $target } is never caught here.

## The answer file on paper

template_paper = Answer file

## The answer page
## The browser fills in the counts of these pages, so they cannot choose a plural.

page_answer_page = Answer page
page_needs_script = Scripts are blocked here, so you can read this page but not fill it in. Open it in a browser window of its own; on a computer, you can also download it and open the file.
page_about = Type a decimal number or a fraction in each box, such as −1.5 or 7/3. This browser keeps a draft of your work. The end of the page says how to hand in.
page_no_draft = This browser keeps no draft. Save your answers before you close the page.
page_name = Name
page_name_numbered = Name { $number }
page_working = (working)
page_scored = ({ $points })
page_scored_working = (working, { $points })
page_calculation = Your calculation, such as 1/7 * (2, -9)
page_unchoose = Deselect
page_handed_in_separately = This task is handed in separately.
page_odd_number = This is not a decimal number, a fraction or a multiple of π. It is saved as you typed it, but may not be read as you mean it.
page_no_working = This task shows no working yet, so right answers would earn only { $percent }% of their points. Fill in a step marked as working.
page_no_calculation = This task shows no working yet, so right answers would earn only { $percent }% of their points. Write the calculation under one of your answers, with signs such as * and +.

## The answer page: handing in

page_hand_in = Handing in
page_left = Before you hand in
page_no_names = No name is filled in.
page_many_names = There are too many names: a team has at most { $most }.
page_still_empty = Still empty in { $task }:
page_still_odd = Not a decimal number or a fraction in { $task }:
page_still_bare = { $task } shows no working, and would lose points.
page_nothing_left = Everything is filled in. This page cannot tell whether it is right.
page_count = { $filled } of { $all } filled in
page_copy = Copy answers
page_save = Save { $file }
page_saved = Saved, but not yet handed in.
page_copied = Copied, but not yet handed in.
page_not_copied = Not copied: the browser refused. Copy the selected text yourself.
page_changed_since = Changed since you last copied or saved.
page_way_paste = If the assignment has a text box, press “Copy answers”, paste them there in place of any earlier text, and submit it.
page_way_upload = If it takes a file, save { $file } and upload the newest one from your downloads, unchanged. If that file is refused, save and upload { $text_file }.
page_sends_nothing = This page sends nothing, so copying or saving alone does not hand in.
page_step_print = This sheet is handed in on paper. Print this page, or copy your answers onto the worksheet.
page_step_hand_over = Hand the paper in. This page sends nothing, and a saved file is only for you and your team.
page_no_download = If nothing is copied or saved
page_copy_text = Some apps and course sites block that. Select all of this text and copy it yourself, into the assignment's text box or a plain text file called { $file }.
page_file_comment = Saved by the answer page, which can open this file again. Hand it in as it is.

## The answer page: opening a file

page_open = Open a saved file
page_paste = Open pasted text
page_paste_here = Paste what “Copy answers” gave you or a team mate:
page_open_pasted = Open this text
page_clear = Clear this page
page_undo = Undo
page_opened = Opened. Answers taken from it: { $taken }. Answers of yours that it replaced or removed: { $replaced }.
page_passed_over = Names and answers left out, because they have been changed or removed here: { $count }.
page_take_whole = Keep only what was opened
page_taken_whole = The page now holds only what was opened.
page_foreign_file = This is not what an answer page saves or copies. Nothing was changed.
page_foreign_line = Line { $line } is not as this page writes it, so the page cannot show it. Nothing was changed. An answer file that was written by hand can be handed in as it is.
page_other_sheet = These answers are for another sheet, “{ $sheet }”. Nothing was changed.
page_other_variant = These answers are for other numbers than those on this page. Check the team. Nothing was changed.
page_clear_question = Delete all names and answers on this page, and the draft in this browser?
page_clear_yes = Delete them
page_clear_no = Keep them
page_cleared = All names and answers are cleared, and so is the draft.
page_undone = Your earlier answers are back.

## The answer page: what it says of a draft, in this order

page_draft_of = This is the draft of { $names }.
page_draft_unnamed = This is a draft with no name in it.
page_draft_time = It was last changed on { $time }.
page_reissued = Your team has since been given new numbers for { $tasks }. The old answers to those tasks are left out, and all else is kept.
page_draft_unfit = The sheet has changed, and these answers no longer fit it: { $answers }.
page_draft_not_yours = If it is someone else’s, or from an earlier term, press “Clear this page”.

## The answer page of a whole class

page_ask_team = Each team has its own numbers. Type the id that your course gave your team, or your own id if you work alone.
page_team_id = Team id
page_show_sheet = Show the sheet
page_unknown_team = There is no sheet for the id “{ $id }”. Check its spelling, and use your team’s id if you are in one. If it is right, ask your teacher.
page_not_secure = Your browser cannot look up an id on a page without HTTPS. Download this page and open the file.
page_whose_numbers = These are the numbers for { $id } (variant { $variant }).
page_other_team = Change team
page_numbers_need_script = Each team has its own numbers for this task, which the page can show only with its script.

## The practice page

practice_page = Practice
practice_about = These problems have other numbers than your sheet, and nothing here is marked or sent. Type a decimal number or a fraction in each box, such as −1.5 or 7/3, and check each step as you go.
practice_instructions = The instructions of the sheet
practice_place = Problem { $number } of { $all }
practice_check = Check
practice_right = Right.
practice_wrong = Not right yet.
practice_wrong_hint = Fill in and check the steps above that lead to this one.
practice_wrong_earlier = First mend the step above that this one builds on:
practice_not_ready = There is no complete answer to check yet.
practice_odd_number = This page checks only decimal numbers, fractions and multiples of π. Work this out, and type the result.
practice_step_working = Show this step worked out
practice_solution = Worked solution
practice_previous = Previous problem
practice_next = Next problem

## Why a typed value cannot be read. Each follows "cannot read `…`:".

typed_no_value = it holds no value
typed_not_plain = it is not plain arithmetic with a decimal point
typed_ambiguous = it could mean { $meanings }
typed_doubtful_commas = its commas and spaces can be read in too many ways
typed_commas_fix = use decimal points, and a comma and a space between the components
typed_remark_fix = give one value, and put any remark after `//`
typed_too_many_digits = a number in it has more than 100 digits, the limit
typed_too_many_digits_fix = round it, and check any power
typed_too_long = it is longer than 2,000 characters, the limit for one formula
typed_too_long_fix = give only the last steps of the calculation
typed_too_deep = it is nested more than 64 levels deep, the limit
typed_too_deep_fix = use fewer brackets
typed_comparison = it is a comparison and not a value
typed_open_chain = nothing follows the last `=`
typed_open_chain_fix = write the result after it
typed_several = it offers more than one answer
typed_both_signs = `+-` leaves the value open
typed_give_one = give one value
typed_not_a_boid = `{ $text }` is not the number of a boid
typed_not_a_set = it is neither a list of boids nor `none`
typed_soft_hyphen = a soft hyphen, which may be invisible, stands before a digit
typed_soft_hyphen_fix = type the number again
typed_foreign_sign = `{ $sign }` is not part of a calculation
typed_not_a_number = `{ $word }` is not a number
typed_two_marks = a number has two decimal marks
typed_hexadecimal = `0x` could start a hexadecimal number or a product
typed_period = digits in brackets after a decimal mark could be a period or a factor
typed_period_fix = write a fraction or more decimals, or put `*` before a factor
typed_unit_or_key = `{ $name }` could be a unit or your earlier answer
typed_key_without_value = it uses `{ $key }`, which is blank or holds no number
typed_key_without_value_fix = answer `{ $key }` first, or write the numbers out
typed_other_unit = it is in `{ $unit }`, but `{ $asked }` is asked for
typed_other_unit_fix = give the number in `{ $asked }`
typed_like_a_vector = it looks like a vector
typed_vector_for_number = it is a vector, but one number is asked for
typed_number_for_vector = it is one number, but a vector is asked for
typed_component_count = it has { $given } components, but { $wanted } are asked for
typed_several_vectors = it holds more than one vector, or a vector and a number
typed_product_or_mixed = it could mean a product or a mixed number
typed_product_or_twice = it could mean a product or one value given twice
typed_product_fix = write the sign between the two
typed_product_or_remark = its bracket could be a factor or a remark
typed_list_number = its first number could be a factor or the number of a list item
typed_polar = it holds an angle, but components are asked for
typed_unknown_function = the function `{ $word }` cannot be used in an answer
typed_unknown_function_fix = write its value, or end with `=` and the result
answer_cut_off = the file ends in the middle of it
typed_ends_early = it ends where a number should follow
typed_bracket_closes_early = a bracket closes too early, or was never opened
typed_unclosed_bracket = a bracket is never closed
typed_unclosed_bracket_fix = close it
typed_no_sign = two numbers have no sign between them
typed_misplaced_sign = a sign stands where a number should
typed_misplaced_vector = a vector stands where a number should
typed_adds_unlike = it adds a number to a vector, or two vectors of different sizes
typed_divides_by_zero = it divides by zero
typed_divides_by_vector = it divides by a vector
typed_multiplies_vectors = it multiplies two vectors
typed_power_of_vector = it takes the power of a vector
typed_negative_root = it takes the root of a negative number
typed_undefined = a power or a length in it has no value
typed_wrong_arguments = a function in it is given the wrong kind or number of values
typed_open_argument = it is not clear how far a root, a power or an angle reaches
typed_open_argument_fix = use brackets, as in `sqrt(2 + 5)` and `cos(70°)`
typed_degrees_or_radians = its angle could be in degrees or in radians
typed_degrees_or_radians_fix = write degrees with `°`
choice_none_named = it names none of the choices
choice_only_denied = it says what the answer is not, and not what it is
answer_goes_on = it seems to go on in the next line
answer_goes_on_fix = put all of it between one pair of quotes

## What was assumed in reading a value. Each follows "in `key`,".

typed_comment_ignored = the `{ $sign }` comment is ignored
typed_words_ignored = the words at the end are ignored
typed_final_sign_ignored = the final `{ $sign }` is ignored
typed_unit_ignored = the unit `{ $unit }` is ignored
typed_space_parts = the space is read as parting the components
typed_slash_parts = the `/` is read as parting the components
typed_decimal_comma = a comma between digits is read as a decimal point
typed_unopened_bracket = the last bracket was never opened
typed_missing_bracket = the closing bracket is missing
typed_other_bracket = `{ $closer }` is read as closing `{ $opener }`
typed_angle_in_degrees = the angle is read in degrees
choice_read_as = `{ $text }` is read as `{ $choice }`

## Repairs to the lines of an answer file

equals_missing = the `=` is missing
equals_mistyped = `{ $sign }` is read as `=`
two_keys_on_a_line = another key follows on this line, and is read by itself
answer_below_key = the answer is read from below its key
text_after_quotes = text after the closing quotes is read as part of the answer
text_outside_quotes = text outside the quotes is read as part of the answer
curly_quotes = curly quotes are read as straight ones
inner_quotes = quotes inside the quotes are read as part of the answer
after_quote_ignored = what follows the closing quote is ignored
quotes_over_lines = the quoted text runs over several lines
unclosed_quote = the closing quote is missing
prose_without_quotes = the text has no quotes
value_without_quotes = the value has no quotes, and is read as if it had
value_repaired = in `{ $key }`, { $repair }
header_mended = this line is read as the header `[{ $task }]`
key_mended = `{ $typed }` is read as `{ $key }`
key_moved = `{ $key }` is read as part of task { $task }, the only one that it can be meant for
key_moved_fix = put it under `[{ $task }]`
key_without_header = `{ $key }` stands under no task header
key_without_header_fix = keep the headers of the template
key_twice = `{ $key }` is given twice, and the other is blank or the same
key_twice_fix = keep one
git_conflict = a Git conflict is not resolved, so both sides are read
git_conflict_fix = keep one side, and delete the marker lines
decoration_ignored = `{ $text }` is ignored

## Errors in an answer file

unreadable_value = cannot read `{ $key } = { $text }`: { $why }
unreadable_value_fix = give { $form }
conflicting_values = `{ $key }` is given with different values: { $values }
conflicting_values_fix = keep the one that you mean
stray_text = this text belongs to no key and is not marked automatically: `{ $text }`
stray_text_fix = write an answer as `key = "…"`, and start a remark with `#`
answer_out_of_place = an answer seems to stand here, but it reaches no key: `{ $text }`
answer_out_of_place_fix = give each answer a line of its own, as `key = "…"`, with no `#` in front
unknown_key = unknown key `{ $key }`
unknown_key_value = its value `{ $text }` is not marked automatically
unknown_key_fix = use the keys of the template, and start a remark with `#`
answers_unknown_task = unknown task `{ $task }`
key_under_no_task = `{ $key } = { $text }` stands under no task and is not marked automatically
key_under_unknown_task = `{ $key } = { $text }` stands under the unknown task `{ $task }` and is not marked automatically
key_of_other_task = `{ $key } = { $text }` stands under task { $task }, which does not ask for it, and is not marked automatically
key_again = `{ $key }` comes again here, and may be meant for another task
key_misplaced_fix = put it under the header of its task
sheet_as_answers = this looks like a sheet, not an answer file
sheet_as_answers_fix = name the answer file
answers_newer_format = this file has format { $format }, but this steersheet reads only up to format { $newest }
answers_newer_format_fix = install a newer steersheet, or write `format = 1` if the line was changed by mistake
answers_no_format = `{ $text }` is no format, so format 1 is assumed
answers_no_format_fix = write `format = 1`
answers_other_sheet = these answers are for the sheet `{ $named }`, not `{ $ours }`
answers_other_sheet_fix = check that it is the right file
two_variants = two variants are named, `{ $first }` and `{ $second }`
two_variants_fix = keep the one that is printed on your worksheet
more_problems = { $count ->
    [one] { $count } more problem is not listed
   *[other] { $count } more problems are not listed
}
more_problems_fix = look at the file itself

## steersheet check

blank_keys = blank: { $keys }
blank_keys_in_task = blank in task { $task }: { $keys }
blank_keys_fix = a blank answer earns no points
missing_task = task { $task } is missing, with { $keys }
missing_keys = missing in task { $task }: { $keys }
missing_keys_fix = copy the lines from the template
no_answers = this file holds no answers
no_answers_fix = start from the template, and write each answer as `key = "…"`
no_members = no members are named
no_members_fix = write `members = ["Your Name"]` at the top
no_working = task { $task } shows no working, so its answers cannot earn full points
no_working_fix = fill in the working ({ $keys }), or write an answer as a calculation
no_working_calculate = write an answer as a calculation, and not only its result
no_working_comment = the calculation in line { $line } is a comment, and does not count
check_subtitle = How each answer is read
check_members = Members: { $names }
check_no_members = Members: none are named
check_variant = Variant: { $code }
check_key = Key
check_typed = Typed
check_read_as = Read as
check_no_task = Under no task
check_problems = Problems
check_blank = blank
check_missing = missing
check_prose = text, { $words ->
    [one] { $words } word
   *[other] { $words } words
}
check_unreadable = unreadable: { $why }
check_conflict = given with different values
check_stray = no answer, but stray text may be meant for it
check_summary = { $read ->
    [one] { $read } answer
   *[other] { $read } answers
} read, { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}. This says nothing about whether an answer is right.

## Comments in the blank answer file

template_title = Answers to: { $title }
template_how_to = Write each answer between its quotes. It may be a calculation, such as "1/7*(2,-9)" or "sqrt(11)/3". If you have steersheet, run `steersheet check` on this file to see how it is read.
template_variant = This code finds your team's numbers. Leave it as it is.
template_members = Everyone in your team, as ["First Name", "Second Name"].
template_task = { $title } ({ $points })
template_separately = { $task }, { $heading }, is handed in separately.
template_working = { $label } (working)
template_prompt = { $label }: { $form }
template_question = { $label } { $form }
template_in_unit = { $form }, in { $unit }
template_outline = The last line tells `steersheet check` what is asked. Leave it as it is.

## Mistakes that belong to every kind of task

mistake_nearly = This is close to the right answer, but outside the tolerance. Check where you rounded.
mistake_nearly_own = This is close to what follows from your earlier answers, but outside the tolerance. Check where you rounded.
mistake_miscopied = Your calculation is right, but the result after its last `=` is not what it comes to.

## Comparisons that decide a step

check_yes_because = { $question }? Yes: { $reason }.
check_no_because = { $question }? No: { $reason }.
check_yes = { $question }? Yes.
check_no = { $question }? No.

## A teacher's own calculation

kind_formula = Calculation
formula_given = Given
formula_value = Value
plot_givens = What is given.
plot_solution = The givens and the results.
plot_labelled = { $label }: { $description }
plot_point = A point at { $at }.
plot_arrow = The arrow { $vector }, from { $from }.
plot_line = A line from { $from } to { $to }.
plot_circle = A circle of radius { $radius } about { $centre }.
plot_path = A path of { $count ->
    [one] one point
   *[other] { $count } points
}, from { $from } to { $to }.
convention_of_key = { $title }: { $rule }

## Files that cannot be read or written

cannot_access = { $failure }: { $why }
cannot_read = cannot read it
cannot_write = cannot write it
no_such_file = no such file or folder
check_path = check the path
permission_denied = permission denied
check_permissions = check its permissions, and close any program that has it open
is_folder = it is a folder
name_a_file = name a file
check_disk = check the path and the disk, then try again

# $what is one of the two lines below it.
file_too_large = larger than { $mebibytes } MiB, the limit for { $what }
file_answers = an answer file
file_sheet = a sheet
check_large_file = check that it is the right file, and remove anything pasted into it

saved_as_utf32 = this text is saved as UTF-32
save_as_utf8 = save it as UTF-8
save_as_plain_text = write it in a text editor and save it as plain text (UTF-8)
# $what is one of the lines below it.
not_plain_text = this is { $what }, not plain text
file_pdf = a PDF file
file_rtf = an RTF file
file_word = a Word file
file_excel = an Excel file
file_office = a Word or other Office file
file_open_document = an OpenDocument file
file_picture = a picture
file_zip = a zip archive
file_rar = a RAR archive
file_seven_zip = a 7-Zip archive
file_gzip = a gzip archive
file_binary = binary data

## Naming the algorithm in a piece of pseudo-code

classify_stated = The sheet states this answer.
classify_why_movement = The last limit that is applied shows whether the result is a velocity or an acceleration.
classify_why_behaviour = The behaviour shows in what the returned value depends on.

clue_on_line = Line { $line }: { $clue }
clue_speed_limit = `{ $code }` sets the length of the result by the maximum speed.
clue_acceleration_limit = `{ $code }` sets the length of the result by the maximum acceleration.
clue_returns_velocity = No other limit follows, so the code returns a velocity.
clue_returns_acceleration = No other limit follows, so the code returns an acceleration.
clue_textbook = `{ $code }` hands the steering to a behaviour that is not shown, which is taken to be the textbook's.
clue_chance = `{ $code }` draws a random value.
clue_target_position = `{ $code }` uses the target's current position.
clue_target_velocity = `{ $code }` uses the target's velocity, to predict where it will be.
clue_scaling = `{ $code }` scales a value that depends on the distance.
clue_seek = The result points straight at the target, and does not slow the agent near it.
clue_flee = The result points straight away from the target.
clue_arrive = The result leads to the target, and slows the agent as it gets close.
clue_pursue = The result points towards the predicted position.
clue_evade = The result points away from the predicted position.
clue_wander = The direction changes at random, and no target has any effect on it.

# Model answers.
reason_kinematic = The code returns a velocity, whose length is set by the maximum speed. The agent takes it on at once, with no acceleration in between.
reason_dynamic = The code returns an acceleration, whose length is set by the maximum acceleration. So the agent's motion changes gradually.
reason_seek = The output points straight towards the target's current position. It neither looks ahead nor slows the agent near the target.
reason_flee = The output points straight away from the target's current position.
reason_arrive = The agent heads for the target, and slows down as the distance to it shrinks.
reason_pursue = The code predicts the target's future position from its velocity, and steers towards that point.
reason_evade = The code predicts the target's future position from its velocity, and steers away from that point.
reason_wander = The direction changes at random from one call to the next, and no target is used.

# What a full answer does.
idea_velocity = says that the output is a velocity
idea_acceleration = says that the output is an acceleration
idea_towards_target = says that the agent steers towards the target
idea_away_from_target = says that the agent steers away from the target
idea_slows = says that the agent slows down near the target
idea_predicts = says that the target's position is predicted
idea_towards_point = says that the agent steers towards that point
idea_away_from_point = says that the agent steers away from that point
idea_chance = says that the direction changes at random

## Finding the answer file in a submission

no_answer_file = no answer file was handed in
no_answer_file_only = no answer file was handed in, only { $files }
several_answer_files = several different answer files are filled in: { $files }; ask which one counts, and move the others to a folder outside the class
answers_may_be_in = no answer file for this sheet is filled in, but answers may be in { $files }
files_not_graded = not graded, though it may hold answers too: { $files }
files_not_read = not read: { $files }
blanks_beside_work = the blank keys are left for a teacher, since their answers may be in { $files }
late_in_canvas = Canvas marks this submission as late
twin_ids = duplicate id `{ $id }`: kept { $rows }
twin_row = { $path } as `{ $id }`
too_many_files = more than { $most } files, the limit for one submission
too_many_bytes = more than { $most } MiB, the limit for one submission
too_many_folders = more than { $most } levels of folders, the limit for one submission
too_many_zips = more than { $most } levels of zips, the limit for one submission
too_much_hint = move it out of the class, and put a copy of its answer file there

## Why a file of a submission was not read

file_and_why = { $file }: { $why }
cannot_list = cannot list it
item_is_link = this is a link, and links are not followed
item_is_device = this is a pipe or device, not a file
item_is_backup = this is an editor's backup
item_is_doubled = this is in the zip twice, with different contents
item_is_submodule = this is a submodule, and those are not followed
item_is_absent = this is missing from a partial or damaged clone
online_text = this was typed into the platform's editor
online_text_hint = read it, and mark any answers in it by hand
lfs_pointer = this is only a pointer to a file that Git LFS stores elsewhere
lfs_pointer_hint = run `git lfs pull`, and grade a copy of the files that are checked out
archive_is_no_zip = this is an archive, and only zip archives are read
unpack_it = unpack it with another program and grade the folder
file_inner_zip = a zip inside a zip or commit
zip_locked = it is locked with a password
zip_locked_hint = ask for it again without one
zip_unsupported = this kind of zip cannot be read ({ $why })
zip_damaged = the zip is damaged ({ $why })
zip_damaged_hint = download it again, or ask for another copy

## Git clones

not_a_clone = not a Git clone, so it was read without branch `{ $branch }`
git_not_found = cannot run `git`, which reads branches and commit dates: { $why }
git_not_found_hint = install Git and put it on the PATH
git_unreadable = Git cannot read this clone ({ $why })
git_unreadable_hint = clone it again, in full
git_no_branch = there is no branch `{ $branch }`
git_nearest_branch = the nearest is `{ $branch }`
git_no_commits = the clone has no commits
git_branches = it has { $branches }
git_diverged = { $branches } differ, and each has commits of its own
git_diverged_hint = choose one with `--branch origin/{ $branch }` or `--branch heads/{ $branch }`
git_read_ahead = { $branches } differ; read `{ $read }`, which is ahead
git_due_unchecked = the due date was not checked: { $why }
git_commit = { $id } at { $date }
git_late = { $count ->
    [one] { $count } late commit after the due date, { $due }, not graded: { $commits }
   *[other] { $count } late commits after the due date, { $due }, not graded: { $commits }
}
git_all_late = every commit is later than the due date, { $due }: { $commits }
git_all_late_hint = give an extension in the marks file, or fetch the history of a shallow clone
git_merged_late = the commits { $commits } were made by the due date, { $due }, but merged only after it
git_merged_late_hint = give an extension in the marks file to grade the merge
git_rebased = the answers changed after the due date, but a late commit was written before it, as after a rebase; give an extension in the marks file to grade it
git_only_late_answers = answers were committed only after the due date, which a late squash of punctual work also causes; give an extension in the marks file to grade them

## Why a submission's variant is not known

variants_missing = its numbers are not known, because { $file } is missing; restore that file
no_variant_named = it names no variant, and none was issued under its id; add the team's `variant = "…"` line to the file
no_variant_of_several = it names no variant, and the team was issued more than one; add the `variant = "…"` line to the file
variant_unknown = unknown variant `{ $code }`; correct the code in the file
variant_not_own = unknown variant `{ $code }` (this team was issued `{ $own }`); correct the code in the file

## Feedback: the totals

feedback_title = Feedback
feedback_score = { $most ->
    [one] { $points } of { $most } point
   *[other] { $points } of { $most } points
}
# The name is that of a submission or a task.
named_score = { $name }: { $score }.
feedback_pending = Up to { $points } more may come from a teacher's review.
feedback_members = Members: { $names }
points_gained = +{ $points }
adjusted_by = Adjustment, { $points }.
adjusted_by_share = Adjustment, { $percent }% of the points earned: { $points }.
deadline_extended = The deadline is extended to { $due }.
feedback_file = About the file:
feedback_more_problems = { $count ->
    [one] 1 more remark is not shown
   *[other] { $count } more remarks are not shown
}

## Feedback: a task's table

feedback_column_step = Step
feedback_column_answer = Your answer
feedback_column_verdict = Verdict
feedback_column_points = Points
feedback_column_right = Right answer
feedback_see_below = see below
feedback_read_as = { $typed } read as { $read }
feedback_stray_text = fits no key: { $text }
verdict_correct = correct
verdict_follow_through = follows through
verdict_near_miss = near miss
verdict_wrong = wrong
verdict_blank = blank
verdict_unreadable = unreadable
verdict_pending = to be reviewed
verdict_not_marked = not marked
verdict_marked = teacher's mark

## Feedback: below the table

feedback_full_marks = Everyone gets full marks for this task.
feedback_no_working = No working is shown in this task, so correct answers earn only part of their points.
feedback_other_printing = Your answers fit another printing of the givens best, and are marked against that.
feedback_whole_task = The teacher gave one mark for the whole of this task.
# A title that the next sentence follows on its line. It is also the $step below.
run_in_title = { $title }.
feedback_first_wrong = The first step that went wrong: { $step }
feedback_with_right_values = With the right values it is { $answer }.
feedback_rest = { $count ->
    [one] To keep this short, 1 more step is not explained.
   *[other] To keep this short, { $count } more steps are not explained.
}
feedback_your_words = You wrote:
feedback_your_words_shortened = Your text is too long to repeat in full. It begins:
feedback_comment = The teacher's comment:
feedback_comment_on = The teacher's comment ({ $step }):
feedback_model = A model answer:

## Feedback: ideas and rubric items, each a list of the teacher's own words

ideas_found = Ideas that your wording matches:
ideas_missing = Ideas of a full answer that were not found, though yours may have them in other words:
feedback_items = What the teacher found:
ticked_item = { $says } ({ $points })
# The first item of a rubric that has no ideas.
full_points = Full points, before any deductions
titled_list = { $title } { $items }.

## Feedback: why an answer got its verdict

sentence_after_sentence = { $first } { $next }
remark_correct = Correct.
remark_blank = No answer was given.
remark_follow_through = This follows correctly from your earlier answers, but one of those is off.
remark_follow_through_rounded = This follows correctly from your earlier answers, but their rounding has grown too large here.
remark_afterthought = Other text in the file may correct this answer, so a teacher will look at it.
remark_thousands = The mark in this number may set off thousands and not decimals, so a teacher will look at it.
remark_wrong = This is not right.
remark_or_else = { $first } Or else: { $other }
remark_right_answer = The right answer is { $answer }.
remark_unreadable = This could not be read.
remark_unreadable_because = `{ $typed }` could not be read: { $why }.
remark_teacher_will_look = A teacher will look at it.
remark_marked = Marked by the teacher.
remark_not_marked = This is not marked, as it changes no points.
remark_prose = A teacher will mark this.
remark_manual = The teacher will enter this mark.
remark_conflict = This key is given with different values, so a teacher will decide.
remark_unanchored = This follows from your earlier answers, but those do not look like a slip with this task's numbers, so a teacher will decide.
remark_near_miss = This is a near miss, so a teacher will decide.
remark_stray = Text that belongs to no key may be meant for this one, so a teacher will look at it.
remark_held = This submission is held for a teacher to look at.
remark_stale = The answer or its points changed after it was marked, so a teacher will look again.
remark_disagree = Two marks for this disagree, so a teacher will look again.

## Answers with structure

form_vector4 = a vector, as "(x, y, z, w)"
form_quaternion = a quaternion, as "(w, x, y, z)"
form_list = a list of numbers, as "(a, b, c)"
form_matrix = a matrix of { $rows } by { $columns }, row by row, as "[[a, b], [c, d]]"
form_sequence = names in their order, as "X, Y, Z"
form_sequence_or_none = names in their order, as "X, Y, Z", or "none"
form_sequence_of_letters = letters in their order, as "x, y, z"
form_names = all names that apply, as "X, Y", or "none"
form_letters = all letters that apply, as "x, y", or "none"
form_letter = the letter of one choice
form_table = a number for each name, as "X = 1, Y = 2"
form_trace = a line for each round, with the node taken and then the open list, as "X: Y = 1, Z = 2"; for several lines use three quotes
form_trace_of_names = a line for each round, with the node taken and then the open list, as "X: Y, Z"; for several lines use three quotes
typed_far_too_long = it is far longer than any answer
typed_row_count = it has { $given } rows where { $wanted } are asked for
typed_number_count = it has { $given } numbers in a row where { $wanted } are asked for
typed_unknown_name = `{ $name }` is none of the names
typed_names_in_pairs = a dash or an arrow between its names may stand for an edge or a range
typed_pair_in_table = the brackets in `{ $entry }` may hold one number or two
typed_taken_still_open = each line lists the node that it takes, but only those are asked for that are open afterwards
typed_names_ambiguous = it does not split into names in just one way
typed_name_alone = no `=` and number follow `{ $name }`
typed_name_twice = it gives `{ $name }` two different numbers
typed_round_without_colon = no `:` follows the first name of a line
typed_lost_exponent = the number after the 10 could be an exponent
typed_lost_exponent_fix = write `10^-6`, or put spaces round the sign
parts_wrong = Wrong: { $names }.
parts_following = Right but for an earlier slip: { $names }.
parts_missing = Missing: { $names }.
parts_too_many = Too many: { $names }.
mistake_transposed = Rows and columns are swapped: this is the transpose.
mistake_one_entry = All entries but one are right.
mistake_nearly_before = This follows correctly from an earlier answer that is nearly right.
verdict_partly = partly right
remark_partly = This is partly right.
remark_equivalent = This is not the expected value, but may mean the same, so a teacher will decide.
remark_unvouched = The right answer to this cannot be computed with certainty, so a teacher will decide.
convention_radians = Angles are in radians.
convention_rows = Vectors are rows, and stand to the left of a matrix.
convention_columns = Vectors are columns, and stand to the right of a matrix.
convention_quaternions = A quaternion is written (w, x, y, z), with its scalar part first.
convention_short_way = Slerp goes the short way: where the dot product is negative, negate the second quaternion.
convention_from_one = Positions in a list are counted from 1.
convention_right_hand = In space, positive angles go by the right-hand rule.
convention_entries = The tolerance applies to each entry of a matrix, a list or a table by itself.
check_entry = Row { $row }, column { $column }: { $sum }
check_row = Row { $row }: { $sum }
check_column = Column { $column }: { $sum }
solution_also_right = Equally right: { $answers }.
solution_modulo = Adding any multiple of { $period } is equally right.
math_if = {" "}if{" "}
math_else = , otherwise{" "}
mistake_one_entry_own = All entries but one follow from your earlier answers.
working_leads_nowhere = { $task } lost points for showing no working: `{ $key }` is wrong, and nothing follows from it

## Work in a Git clone

git_other_branch = the branch that was read has no answers, but another has: { $files }; name that branch with `--branch`, or merge it

## Conventions of tasks without vectors

convention_axes_any_unit = The x axis points right and the y axis up. Headings are counter-clockwise from +x, and in degrees unless a task says otherwise.
convention_axes_only = The x axis points right and the y axis up.
convention_absolute_number = An answer may be off by { $absolute }.
convention_relative_plain = Each component of an answer may be off by { $percent }% of the value's length.
convention_relative_number = An answer may be off by { $percent }% of the value.
convention_tolerance_number = An answer may be off by { $absolute } plus { $percent }% of the value.

## Graphs, grids and game trees as text

diagram_nodes = Nodes: { $nodes }
diagram_start = start
diagram_goal = goal
diagram_on_path = on the path
diagram_grid_signs = S is the start, G the goal and # a wall. A digit is the cost of entering that cell.
diagram_path = Path: { $cells }
diagram_best_move = best move
diagram_cut = cut off

## Search

kind_search = Search
key_order = Order in which the nodes are taken
key_path = Path
key_cost = Cost of the path
key_trace = Rounds of the search
key_costs = Cheapest known cost g of each node reached
key_admissible = Is the heuristic admissible?
key_consistent = Is the heuristic consistent?
search_question = Search from { $start } to { $goal } with { $how }.
search_ends = The start is { $start }, and the goal is { $goal }.
search_legend_rounded = { $legend } Numbers are rounded to two decimals.
search_by_bfs = breadth-first search
search_by_dfs = depth-first search
search_by_dijkstra = Dijkstra's algorithm, which takes the open node with the least cost g
search_by_greedy = greedy best-first search, which takes the open node with the least estimate h
search_by_astar = A*, which takes the open node with the least f = g + h
search_directed = An edge leads only the way of its arrow.
search_undirected = An edge leads both ways.
search_unit_costs = Each edge costs 1.
search_grid = A cell is named by its column and row, with a1 at the top left. Entering a cell costs 1, or the digit in it.
search_four_moves = A move goes up, down, left or right.
search_eight_moves = A move may be diagonal if neither cell beside it is a wall, and then costs { $diagonal } times as much.
search_manhattan = The estimate h is the horizontal plus the vertical distance to the goal.
search_euclidean = The estimate h is the distance to the goal in a straight line.
search_octile = Of the horizontal and the vertical distance to the goal, the estimate h is the larger plus ({ $diagonal } − 1) times the smaller.
search_chebyshev = The estimate h is the larger of the horizontal and the vertical distance to the goal.
search_rule_bfs = A node keeps the first way by which it is seen.
search_rule_dfs = Go on to the first neighbour that has not been taken, and back up when there is none. A node is open from when it is seen until it is taken.
search_rule_replaces = A cheaper way to an open node replaces the old one.
search_reopens = A cheaper way to a closed node opens it again.
search_never_reopens = A closed node is never opened again.
search_ties_any = Break ties as you like.
search_ties_alphabetical = Break ties alphabetically.
search_ties_oldest = In a tie, take the node that joined the open list first; a cheaper way does not change its place.
search_ties_newest = In a tie, take the node that joined the open list last; a cheaper way does not change its place.
search_neighbours_alphabetical = Look at neighbours in alphabetical order.
search_neighbours_listed = Look at neighbours in the order of the table.
search_neighbours_by = Look at neighbours in the order { $order }.
search_up = up
search_down = down
search_stop_taken = Stop when the goal is taken from the open list.
search_stop_seen = Stop after the round in which the goal is first seen.
search_stop_empty = Go on until the open list is empty.
search_trace_ranks = In each round, give the node taken and then every open node with its { $letter }.
search_column_node = Node
search_column_neighbours = Neighbours
search_column_round = Round
search_column_taken = Taken
search_column_open = Open afterwards
search_column_closed = Closed
search_column_replaced = Replaced
search_entries = { $first }; { $next }
search_entry = { $name }{ "\u00A0" }{ $rank }
search_entry_with_sum = { $name }{ "\u00A0" }{ $g }+{ $h }={ $f }
search_entry_from = { $entry }{ "\u00A0" }({ $parent })
search_legend_queue = The open list is a queue. Each node has its parent in brackets.
search_legend_stack = The open list is a stack, with its top first. Each node has its parent in brackets.
search_legend_ranked = Each node has its { $letter }, and its parent in brackets.
search_legend_astar = Each node has g+h=f, and its parent in brackets.
search_why_path = Follow the parents from the goal back to the start.
search_why_cost = Its edges cost { $sum }.
search_why_no_cost = No path leads to the goal.
search_is_admissible = No estimate is above the cost of the cheapest way to the goal.
search_overestimates = { $name } has the estimate { $estimate }, but its cheapest way to the goal costs { $cost }.
search_is_consistent = Along no edge does the estimate fall by more than the edge costs.
search_inconsistent = From { $from } to { $to } the estimate falls from { $before } to { $after }, but the edge costs only { $cost }.
search_goal_not_zero = The goal's own estimate is not 0.
search_caption_graph = The graph
search_caption_path = The graph, with the path found
search_caption_grid = The grid
search_caption_rounds = The grid, with the round in which each cell is taken
search_alt = { $count } nodes, with the start { $start } and the goal { $goal }.
search_ranked_node = { $name } ({ $rank })
search_round_of = round { $round }, which took { $name }
search_starts_with = The search starts with { $name }.
search_was_over = After { $taken }, the search was over.
search_you_took = You took { $name }.
search_you_stopped = You stopped there.
search_heuristic_ignored = The nodes are taken by their cost g alone. The estimate h counts too.
search_cost_ignored = The nodes are taken without regard to the cost g of the way so far.
search_last_edge_only = Only the last edge is counted. g is the cost of the whole way from the start.
search_heuristic_added_up = The estimates are added up along the way. A node's g builds on its parent's g, and not on its f.
search_stopped_at_sight = The search stops when the goal is first seen. It must go on until the goal is taken.
search_no_update = A cheaper way to an open node did not replace the old one.
search_not_reopened = A cheaper way to a closed node did not open it again.
search_stack_for_queue = The newest node is taken, as from a stack. Breadth-first search takes the oldest.
search_corner_cut = A diagonal move cuts the corner of a wall.
search_why_next = After { $taken }, { $count ->
    [one] the only open node was { $open }
   *[other] the open nodes were { $open }
}, so { $next } was next.
search_wrong_list = After { $taken }, { $count ->
    [0] no node is open
    [one] the only open node is { $open }
   *[other] the open nodes are { $open }
}. Your line differs.
column_position = Position

## Game trees

kind_game_tree = Game tree
key_values = Minimax value of each inner node
key_root_value = Value of the root
key_best_move = Best move
key_pruned = Leaves that are never looked at
key_alpha = Bound α on entering each inner node
key_beta = Bound β on entering each inner node
key_returned = What each inner node returns
game_tree_question = Evaluate the tree with { $how }. { $player } moves at the root { $root }, and the players take turns.
game_tree_by_minimax = minimax
game_tree_by_alphabeta = alpha-beta pruning
game_tree_view_of_max = Every value is from the view of MAX.
game_tree_negamax = Negamax: every value, a leaf's too, is from the view of the player who would move there.
game_tree_from_left = Look at a node's children from left to right.
game_tree_from_right = Look at a node's children from right to left.
game_tree_cut_equal = Cut as soon as α ≥ β.
game_tree_cut_strict = Cut only when α > β. A node returns the best value that it has seen, even outside its window (fail-soft).
game_tree_groups = Among the leaves that are never looked at, an inner node stands for all leaves below it.
game_tree_first_window = The root is entered with α = −∞ and β = ∞, which you may type as `-inf` and `inf`.
game_tree_only_visited = For a node that is never visited, give no bound and no returned value.
game_tree_soft_or_hard = A node returns the best value that it has seen (fail-soft). Keeping that within its window (fail-hard) is right too, if you do so throughout.
game_tree_why_values = From the leaves up, MAX takes the largest of its children's values, and MIN the smallest.
game_tree_why_negamax = From the leaves up, each node negates its children's values and takes the largest.
game_tree_why_move = Move to a child from which the root gets its value.
game_tree_cut = After { $after }, the node { $node } has α = { $alpha } and β = { $beta }, so α { $sign } β, which cuts off { $skipped }.
game_tree_no_cut = Nothing is cut off.
game_tree_caption = The game tree
game_tree_caption_values = The game tree, with its values and the best move
game_tree_caption_cuts = The game tree, with each node's window on entry and what it returns, the cuts and the best move
game_tree_alt = A game tree. Number of leaves: { $count }.
game_tree_players_swapped = The players are swapped: the smallest value is taken where the largest is wanted, and the other way round.
game_tree_no_cut_at_equal = There is no cut where α = β. In this task, that is enough for one.
game_tree_cut_at_equal = There is a cut where α = β. In this task, a cut needs α > β.
game_tree_wrong_direction = The children are looked at from the wrong side.
game_tree_parent_bound_only = A node gets only its parent's best value as a bound. α and β are handed down from all nodes above it.
game_tree_sign_not_flipped = A child's value is taken as it stands. In negamax it is negated on its way up.
game_tree_plain_minimax = All values are taken from the view of the player at the root. In negamax each is from the view of the player who would move there.
game_tree_why_value = It comes up from the leaves, as the tree shows.
game_tree_why_window = A node gets the window that its parent has by then. MAX raises α, and MIN lowers β.
game_tree_why_negated_window = Each node raises its α, and hands down −β as α and −α as β.
game_tree_why_returned = It is the best value that the node has seen. Fail-hard keeps that within the window.

## Controls for the other sorts of answer, and their practice

page_entry = row { $row }, column { $column }
page_taken = Taken
page_still_open = Open afterwards
page_its_number = Its number
page_click_goes_to = A click in the figure goes to:
practice_partly = Partly right.
practice_so_far = Right so far.
practice_unfinished = But there is more to come.
practice_round = No. { $number }, { $name }:
practice_other = Not the expected value.
practice_equivalent = It may mean the same, though. In work that you hand in, a teacher would decide.
practice_unsure = This page cannot check your answer, because there are too many right ones here. Compare it with the worked solution.
practice_pick_right = The pick is right.
practice_list_next = Now bring its list up to date.
search_already_over = The search was already over.
search_only_open = The only open node was { $open }.
search_were_open = The open nodes were { $open }, so { $next } was next.

## Symbols that are words, and the rules of arrive and alignment

symbol_distance = distance
symbol_direction = direction
symbol_predicted = predicted
symbol_forward = forward
symbol_local = local
symbol_blend = blend
symbol_drag = drag
convention_arrive_kinematic = Kinematic arrive gives the vector to the target divided by τ, shortened to the top speed if it is longer.
convention_arrive_dynamic = Dynamic arrive wants to head for the target at the top speed, times distance / R inside the slow radius. It gives the wanted velocity minus the current one, divided by τ and shortened to the greatest acceleration if it is longer.
convention_alignment = Alignment gives the neighbours' mean velocity minus the agent's own, shortened to the greatest acceleration if it is longer.
