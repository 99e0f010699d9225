use super::*;

fn at(position: [f64; 2], velocity: [f64; 2]) -> State {
    State { position: position.into(), velocity: velocity.into() }
}

fn without_boids(earth: State, moon: State, moon_state: &str) -> World {
    World { boids: Vec::new(), earth, moon, moon_state: moon_state.into(), ..World::new(1) }
}

fn assert_near(found: Vector2<f64>, wanted: [f64; 2]) {
    assert!((found - Vector2::from(wanted)).norm() < 1e-9, "{found} is not {wanted:?}");
}

#[test]
fn what_crosses_an_edge_comes_in_at_the_opposite_one() {
    let earth = at([2.99, -2.99], [1.2, -1.8]);
    let mut world = without_boids(earth, at([0.0, 2.999], [0.0, 1.0]), WANDER);
    world.boids = vec![at([-2.98, 3.0], [-3.0, 0.0])];
    let later = world.ticked(Vector2::zeros()).unwrap();
    assert_near(later.earth.position, [-2.99, 2.98]);
    assert_near(later.boids[0].position, [2.97, 3.0]);
    assert!(later.moon.position.y < -2.98);
}

#[test]
fn the_moon_follows_below_distance_one_and_returns_only_if_asked_to() {
    let states = |moon_returns, before| {
        let (world, earth) = (World { moon_returns, ..World::new(1) }, at([0.0; 2], [0.0; 2]));
        let state = |place| world.state_after(before, &at(place, [0.0; 2]), &earth).unwrap();
        [[0.6, 0.799], [0.6, 0.8], [0.0, -2.0]].map(state)
    };
    assert_eq!(states(false, WANDER), [FOLLOW, WANDER, WANDER]);
    assert_eq!(states(false, FOLLOW), [FOLLOW; 3]);
    for before in MOON_STATES {
        assert_eq!(states(true, before), [FOLLOW, WANDER, WANDER]);
    }
}

#[test]
fn a_following_moon_accelerates_at_the_earth() {
    let world = without_boids(at([0.3, 0.4], [0.0; 2]), at([0.0; 2], [0.0; 2]), FOLLOW);
    assert_near(world.ticked(Vector2::zeros()).unwrap().moon.velocity, [0.03, 0.04]);
}

#[test]
fn a_wandering_moon_keeps_top_speed_and_turns_by_at_most_twenty_degrees() {
    let mut world = without_boids(at([-3.0; 2], [0.0; 2]), at([0.0; 2], [1.0, 0.0]), WANDER);
    for _ in 0..100 {
        let later = world.ticked(Vector2::zeros()).unwrap();
        assert!((later.moon.velocity.norm() - 1.0).abs() < 1e-9);
        assert!(later.moon.velocity.angle(&world.moon.velocity).to_degrees() < 20.0 + 1e-6);
        world = later;
    }
}

#[test]
fn a_diagonal_push_is_no_stronger_than_a_straight_one() {
    let world = without_boids(at([0.0; 2], [0.0; 2]), at([2.0; 2], [1.0, 0.0]), WANDER);
    let velocity = |push: [f64; 2]| world.ticked(push.into()).unwrap().earth.velocity;
    let (straight, part) = (5.0 / 60.0, 5.0 / 60.0 / 2f64.sqrt());
    assert_near(velocity([-1.0, 0.0]), [-straight, 0.0]);
    assert_near(velocity([1.0, 1.0]), [part, part]);
}

#[test]
fn the_rules_blend_as_they_do_by_hand() {
    // Separation (−2, 0) weighs 0.1, cohesion (2, 0) weighs 1, and alignment (−1, 1) weighs 2.
    // The boid behind is too far to separate from, and out of view for the other two.
    let others = [at([0.5, 0.0], [0.0, 1.0]), at([-1.5, 0.0], [3.0, 0.0])];
    let output = flocking(&RULES, &at([0.0; 2], [1.0, 0.0]), 0.0, &others).unwrap();
    assert_near(output.map(Number::to_f64), [-0.2 / 3.1, 2.0 / 3.1]);
}

#[test]
fn two_boids_close_in_unless_separation_outweighs_cohesion() {
    let (boid, ahead) = (at([0.0; 2], [1.0, 0.0]), [at([0.01, 0.0], [1.0, 0.0])]);
    let pull = |weight| {
        let mut rules = RULES;
        rules[0].weight = weight;
        flocking(&rules, &boid, 0.0, &ahead).unwrap().map(Number::to_f64)
    };
    assert_near(pull(0.1), [(2.0 - 0.2) / 3.1, 0.0]);
    assert_near(pull(2.0), [(2.0 - 4.0) / 5.0, 0.0]);
}

#[test]
fn the_seed_decides_the_flock() {
    assert_eq!(World::new(3), World::new(3));
    assert_ne!(World::new(3).boids, World::new(4).boids);
}
