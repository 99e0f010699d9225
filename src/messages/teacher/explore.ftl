## The page of `explore`: requests that have no answer

explore_bad_request = The request cannot be read ({ $why }). Reload the page.
explore_too_large = These numbers are too large to work with. Press Reset.
explore_unknown_behaviour = Choose a behaviour from the list.
explore_number = { $field } must be a number from { $least } to { $most }.
explore_whole_number = { $field } must be a whole number from { $least } to { $most }.
explore_off_the_plane = The next step would leave the plane, which ends at ±{ $edge }. Press Reset.
explore_impossible_world = This is not a state that the world can be in. Press Reset.
explore_no_task = This moment makes no task: { $why }.

## The page of `explore`: worked steps and saved tasks

explore_rounded = The numbers of this moment are rounded to { $places } decimals for these steps and for the saved task. The simulation goes on from the unrounded ones.
explore_decides = What A decides
explore_at_step = at step { $step }
explore_moves = How A moves
explore_between_steps = from step { $from } to { $to }
explore_by_acceleration = The next step lasts Δt = { $dt }. p₀ and v₀ are A’s position and velocity now, and a₁ is the output above.
explore_by_velocity = The next step lasts Δt = { $dt }. p₀ is A’s position now. The output above is its new velocity v₁.
explore_by_heading = The next step lasts Δt = { $dt }. p₀ is A’s position now, and θ₀ its heading in degrees.
explore_code_title = Read the code
explore_code_question = Is this movement kinematic or dynamic, and which behaviour is it? Give your reasons.
explore_world_title = The moon and the flock
explore_moon = The moon
explore_moon_question = The agent is the moon, and the target is the Earth.
explore_ringed_boid = The ringed boid

## The page of `explore`: fields

explore_field_agent_x = A’s x
explore_field_agent_y = A’s y
explore_field_agent_vx = A’s velocity x
explore_field_agent_vy = A’s velocity y
explore_field_heading = A’s heading (°)
explore_field_target_x = B’s x
explore_field_target_y = B’s y
explore_field_target_vx = B’s velocity x
explore_field_target_vy = B’s velocity y
explore_field_seed = Seed
explore_field_separation = Separation weight
explore_field_max_speed = Top speed
explore_field_max_acceleration = Greatest acceleration
explore_field_radius = Arrival radius
explore_field_slow_radius = Slow radius
explore_field_time_to_target = Time to target (s)
explore_field_turn_rate = Turn rate (°/s)
explore_field_epsilon = Dead band ε
explore_field_dt = Time step (s)

## The page of `explore`: controls

explore_title = Explore steering – steersheet
explore_heading = Explore steering
explore_scenes = Scenes
explore_chase = A and B
explore_world = Flock and moon
explore_needs_script = This page needs JavaScript.
explore_behaviour = Behaviour
explore_plane = A and B on a grid. The fields under Numbers give and set the same values.
explore_snap = Snap to the grid
explore_trails = Trails
explore_numbers = Numbers
explore_examples = Examples
explore_moon_state = The moon’s state:
explore_sky = The world. The arrow keys move the Earth.
explore_move_earth = Move the Earth
explore_move_earth_hint = Hold these or the arrow keys to move the Earth.
explore_should_do = What your program should do
explore_constants = The world’s numbers
explore_experiments = Experiments
explore_play = Play
explore_step = Step
explore_reset = Reset
explore_worked_steps = Worked steps
explore_save = Save as task
explore_sheet = The sheet, in TOML
explore_download = Download explore.toml
explore_close = Close
explore_pause = Pause
explore_pause_for_steps = Pause to see the steps for that moment.
explore_no_steps = There are no steps to show.
explore_not_answering = steersheet does not answer. Run “steersheet explore” again and open the new address.
explore_save_how = This moment as a sheet of its own. Run `steersheet solve explore.toml` on it, or paste a `[[task]]` into your sheet and give it a new id.
explore_save_weak = `steersheet verify` accepts it, but warns:

## The page of `explore`: A and B

explore_agent = Agent A
explore_target = Target B
explore_limits = Limits
explore_crossing = Crossing target
explore_exercise = Exercise 13
explore_still = Target at rest
explore_drag_hint = Drag A, B or the ring at the tip of a velocity. The blue arrow is A’s steering output. To compare seek with pursue, play one, press Reset and play the other: the last path stays in grey.
explore_predicted = predicted
explore_dead_band = dead band
explore_this_run = this run: { $behaviours }
explore_last_run = last run: { $behaviours }
explore_moment = Step { $step } · { $time } s · { $output }
explore_output_velocity = output: velocity { $vector }
explore_output_acceleration = output: acceleration { $vector }
explore_turn_left = A turns left
explore_turn_right = A turns right
explore_turn_straight = A goes straight

## The page of `explore`: flock and moon

explore_left = Left
explore_up = Up
explore_down = Down
explore_right = Right
explore_tick = Tick { $tick } · distance { $distance } · Earth at { $earth }
explore_moon_rule = The moon wanders until it is nearer than { $distance } to the Earth, inside the dashed circle. From then on it follows by dynamic seek: in the exercise, no transition leads back.
explore_moon_returns = The moon returns to Wander at a distance of { $distance } or more
explore_flock_rule = The { $boids } boids ignore both, and blend separation, cohesion and alignment. Whatever crosses an edge at ±{ $edge } comes back at the opposite one.
explore_clumps = The boids draw together into a few tight clumps, and yours should too. Separation and cohesion reach equally far and pull equally hard, but the exercise weighs cohesion ten times as much. Set the separation weight to 2, and they spread out.
explore_units = A tick lasts 1/{ $ticks } s. Drag is the share of its velocity that a body keeps over a second. Distances are never measured round an edge.
explore_rule = Rule
explore_radius = Radius
explore_weight = Weight
explore_body = Body
explore_drag = Drag
explore_body_boid = boid
explore_body_moon = moon
explore_earth = Earth
