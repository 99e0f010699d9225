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
convention_direct = A dynamic output has the length a_max; the agent's velocity is not subtracted.
convention_reynolds = A dynamic output is the wanted velocity minus the current one, shortened to a_max if it is longer (Reynolds' rule). The wanted velocity has the length v_max.
convention_frame = In the agent's frame x′ points ahead and y′ to the left. The agent goes straight while |y′| ≤ ε = { $epsilon }, so give y′ precisely enough to show the turn.
convention_pursue_is_dynamic = Pursue and evade are dynamic.
convention_at_max_speed = The prediction time is the distance divided by the agent's top speed.
convention_at_current_speed = The prediction time is the distance divided by the agent's current speed, and at most the longest prediction.
convention_coast = The agent has arrived, and its output is zero, when the distance is less than the arrival radius.
convention_brake = The agent has arrived when the distance is less than the arrival radius. Its wanted velocity is then zero, so dynamic arrive brakes.
convention_neighbours = A boid is a neighbour if its distance is at most the radius.
convention_neighbours_in_view = A boid is a neighbour if its distance is at most the radius and forward · unit(offset) is at least min_dot.
convention_no_neighbours = With no neighbours, the centre or mean is none and the output is zero.
convention_by_centre = Separation and cohesion steer by the neighbours' centre, at the greatest acceleration.
convention_blend = The blend divides by the sum of all weights.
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
solution_folded = Every later step goes the same way.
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
