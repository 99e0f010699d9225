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
