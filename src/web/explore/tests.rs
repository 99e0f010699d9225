//! The simulation against the kinds of task, and what the page may send.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::fields::{AGENT, Field, SETTINGS, TARGET};
use super::{chase, chase_task, world, world_task};
use crate::base::diagnostic::File;
use crate::engine::math::Value;
use crate::engine::sheet::Sheet;
use crate::engine::steering::world::World;
use crate::engine::steering::{Behaviour, Mode, State};

fn fields() -> impl Iterator<Item = &'static Field> {
    AGENT.iter().chain(&TARGET).chain(&SETTINGS)
}

fn request<T: DeserializeOwned>(json: &Json) -> T {
    serde_json::from_value(json.clone()).unwrap()
}

/// The numbers of Exercise 13, with some changed.
fn scene(behaviour: &str, changes: &Json, steps: u32) -> Json {
    let mut numbers: Json = fields().map(|field| (field.name, field.start)).collect();
    let exercise = json!({
        "agent_x": 5, "agent_y": 6, "agent_vx": 3, "agent_vy": 3, "heading": 45,
        "target_x": 8, "target_y": 2, "target_vx": 3, "target_vy": 4,
        "max_speed": 2, "max_acceleration": 0.5, "epsilon": 0.001,
    });
    for changes in [&exercise, changes] {
        numbers.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    }
    json!({ "behaviour": behaviour, "numbers": numbers, "step": 0, "steps": steps })
}

fn advanced(behaviour: &str, changes: &Json, steps: u32) -> Json {
    chase::advance(request(&scene(behaviour, changes, steps))).unwrap()
}

fn solved(sheet: &str, task: usize, key: &str) -> Value {
    let sheet = Sheet::parse(File::new("", sheet)).unwrap();
    let mut steps = sheet.tasks[task].main().working.keyed();
    steps.find(|(_, other, _)| other.name == key).unwrap().2.value.clone()
}

fn sheet_of(kind: &str, givens: &str) -> String {
    format!(
        "format = 1\nid = 's'\ntitle = 's'\n[[task]]\nid = 'T'\npoints = 1\nkind = '{kind}'\n{givens}"
    )
}

#[track_caller]
fn assert_near(found: &Json, wanted: impl serde::Serialize, within: f64) {
    let (found, wanted): ([f64; 2], [f64; 2]) = (request(found), request(&json!(wanted)));
    let gap = (found[0] - wanted[0]).hypot(found[1] - wanted[1]);
    assert!(gap <= within, "{found:?} is not {wanted:?}");
}

#[test]
fn the_outputs_are_those_of_exercise_13() {
    let table = [
        ("seek_kinematic", [1.2, -1.6]),
        ("flee_kinematic", [-1.2, 1.6]),
        ("seek_dynamic", [0.3, -0.4]),
        ("flee_dynamic", [-0.3, 0.4]),
    ];
    for (behaviour, output) in table {
        assert_near(&advanced(behaviour, &json!({}), 0)["output"], output, 1e-9);
    }
    assert_near(&advanced("pursue", &json!({}), 0)["predicted"], [15.5, 12.0], 1e-9);
}

#[test]
fn with_the_first_numbers_pursue_is_there_well_before_seek() {
    let first: Json = fields().map(|field| (field.name, field.start)).collect();
    let steps_to_reach = |behaviour| {
        let trail: Vec<[[f64; 2]; 2]> = request(&advanced(behaviour, &first, 50)["trail"]);
        trail.iter().position(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1]) < 0.4)
    };
    assert!(steps_to_reach("pursue").is_some());
    assert_eq!(["seek_kinematic", "seek_dynamic"].map(steps_to_reach), [None, None]);
}

#[test]
fn every_behaviour_moves_as_the_trajectory_kind_says() {
    for name in Behaviour::ALL.map(Behaviour::name) {
        let givens = format!(
            "behaviour = '{name}'\nagent = {{ position = [5, 6], velocity = [3, 3] }}
            target = {{ position = [8, 2], velocity = [-0.5, 1] }}\nmax_speed = 2\ndt = 0.1
            max_acceleration = 0.5\nradius = 0.5\nslow_radius = 4\ntime_to_target = 0.5\nsteps = 30"
        );
        let sheet = sheet_of("trajectory", &givens);
        let now = &advanced(name, &json!({ "target_vx": -0.5, "target_vy": 1 }), 30)["numbers"];
        let [position, velocity] = ["position_30", "velocity_30"].map(|key| solved(&sheet, 0, key));
        assert_near(&json!([now["agent_x"], now["agent_y"]]), position, 1e-9);
        assert_near(&json!([now["agent_vx"], now["agent_vy"]]), velocity, 1e-9);
    }
}

#[test]
fn intercept_turns_at_its_rate_and_moves_at_top_speed() {
    for (y, turn, heading) in
        [(7.0, "left", 90.0), (5.0, "right", 270.0), (6.0005, "straight", 0.0)]
    {
        let changes = json!({ "heading": 0, "target_y": y, "turn_rate": 180, "dt": 0.5 });
        assert_eq!(advanced("intercept", &changes, 0)["turn"], turn);
        let now = &advanced("intercept", &changes, 1)["numbers"];
        assert_eq!(now["heading"], heading);
        let (sin, cos) = f64::to_radians(heading).sin_cos();
        assert_near(&json!([now["agent_x"], now["agent_y"]]), [5.0 + cos, 6.0 + sin], 1e-9);
    }
}

#[test]
fn a_wander_can_be_taken_up_at_any_step() {
    let whole = advanced("wander", &json!({}), 20);
    let mut rest = scene("wander", &advanced("wander", &json!({}), 8)["numbers"], 12);
    rest["step"] = 8.into();
    assert_eq!(chase::advance(request(&rest)).unwrap()["numbers"], whole["numbers"]);
    assert_ne!(advanced("wander", &json!({ "seed": 2 }), 20)["numbers"], whole["numbers"]);
}

#[test]
fn every_boid_moves_as_the_flocking_and_trajectory_kinds_say() {
    let world = World::new(5);
    let later = world.ticked([0.0; 2].into()).unwrap();
    let placed = |boid: &State| {
        format!(
            "position = {:?}, velocity = {:?}",
            boid.position.as_slice(),
            boid.velocity.as_slice()
        )
    };
    for (boid, next) in world.boids.iter().zip(&later.boids) {
        let others = world.boids.iter().filter(|&other| other != boid);
        let others: String = others.map(|other| format!("{{ {} }},", placed(other))).collect();
        let (agent, heading) = (placed(boid), boid.heading_deg().unwrap());
        let flock = format!(
            "agent = {{ {agent}, heading_deg = {heading} }}\nboids = [{others}]\nmax_acceleration = 2
            separation = {{ radius = 1, min_dot = -1, weight = 0.1 }}
            cohesion = {{ radius = 1, min_dot = 0, weight = 1 }}
            alignment = {{ radius = 2, min_dot = 0, weight = 2 }}"
        );
        let blend = json!(solved(&sheet_of("flocking", &flock), 0, "blend"));
        let step = format!(
            "agent = {{ {agent} }}\nacceleration = {blend}\nmax_speed = 4\ndrag = 0.7\ndt = '1/60'\nsteps = 1"
        );
        let velocity = solved(&sheet_of("trajectory", &step), 0, "velocity_1");
        assert_near(&json!(next.velocity.as_slice()), velocity, 1e-9);
    }
}

#[test]
fn the_moon_switches_as_the_state_machine_kind_says() {
    let mut world = World { boids: Vec::new(), moon_returns: true, ..World::new(1) };
    world.moon.position = [1.1, 0.0].into();
    let (mut ticks, mut states) = (String::new(), Vec::new());
    for tick in 0..150 {
        world = world.ticked([if tick < 40 { 0.0 } else { -1.0 }, 0.0].into()).unwrap();
        let [moon, earth] = [&world.moon, &world.earth].map(|body| body.position.as_slice());
        ticks += &format!("{{ agent = {moon:?}, target = {earth:?} }},");
        states.push(world.moon_state.clone());
    }
    let machine = format!(
        "start = 'Wander'\nticks = [{ticks}]\ntransitions = [
        {{ from = 'Wander', to = 'Follow', when = 'distance < 1' }},
        {{ from = 'Follow', to = 'Wander', when = 'distance >= 1' }}]"
    );
    let sheet = Sheet::parse(File::new("", sheet_of("state_machine", &machine))).unwrap();
    let steps = &sheet.tasks[0].main().working.steps;
    assert_eq!(steps.iter().filter_map(|step| step.value.words()).collect::<Vec<_>>(), states);
    states.dedup();
    assert_eq!(states[..3], ["Wander", "Follow", "Wander"]);
}

#[test]
fn rounding_is_announced_only_where_it_happens() {
    let work = |changes| chase_task::work(request(&scene("seek_dynamic", &changes, 0))).unwrap();
    let typed = work(json!({ "agent_x": 5.125, "heading": 1.0 / 3.0 }));
    assert!(typed.toml.contains("[5.125, 6]") && !typed.html.contains("rounded"));
    let simulated = work(json!({ "agent_x": 16.0 / 3.0 }));
    assert!(simulated.toml.contains("[5.33, 6]"));
    assert!(simulated.html.contains("rounded to 2 decimals"));
}

#[test]
fn the_readout_is_a_right_answer_to_the_saved_task() {
    for behaviour in Behaviour::ALL.map(Behaviour::name) {
        for gap in [0.001_234_567, 0.123_456_789, 0.712_345_678, 3.456_789_123] {
            let changes = json!({
                "agent_x": 8.0 - gap, "agent_y": 2.0 + gap / 3.0, "agent_vx": 1.0 / 3.0,
                "max_speed": 7, "max_acceleration": 9,
            });
            let saved = chase_task::work(request(&scene(behaviour, &changes, 0))).unwrap().toml;
            let readout = &advanced(behaviour, &changes, 0)["output"];
            assert_near(readout, solved(&saved, 0, behaviour), 0.005 * 2f64.sqrt());
        }
    }
}

#[test]
fn a_task_from_wander_does_not_name_its_answer() {
    let saved = chase_task::work(request(&scene("wander", &json!({}), 0))).unwrap().toml;
    assert_eq!(solved(&saved, 0, "behaviour"), "wander".into());
    assert_eq!(solved(&saved, 0, "movement"), "kinematic".into());
    for giveaway in ["wander", "velocity"] {
        assert!(!saved.to_lowercase().contains(giveaway), "{saved}");
    }
}

#[test]
fn rounding_never_changes_a_decision() {
    let work = |mode, changes| chase_task::work(request(&scene(mode, &changes, 0))).unwrap().toml;
    let just_left = work("intercept", json!({ "heading": 0, "target_y": 6.003_141_592 }));
    assert_eq!(solved(&just_left, 0, "turn"), "left".into());
    let just_arrived = work("arrive_kinematic", json!({ "agent_x": 7.501_234_567, "agent_y": 2 }));
    assert_eq!(json!(solved(&just_arrived, 0, "arrive_kinematic")), json!([0, 0]));

    let mut now = world::advance(request(&json!({ "seed": 1 }))).unwrap();
    now["seed"] = 1.into();
    now["world"]["moon"]["position"] = json!([0.998_765_432, 0]);
    now["world"]["state"] = "Follow".into();
    let just_inside = world_task::work(request(&now)).unwrap().toml;
    assert_eq!(solved(&just_inside, 0, "state_1"), "Follow".into());
}

#[test]
fn a_bad_number_is_named_unless_its_field_is_hidden() {
    for mode in Mode::all() {
        for field in fields() {
            for bad in [json!(null), json!(field.least - 1.0), json!(1e300)] {
                let answer =
                    chase::advance(request(&scene(mode.name(), &json!({ field.name: bad }), 1)));
                let named = answer.err().map(|problem| problem.field.unwrap());
                assert_eq!(named, (field.used_by)(mode).then_some(field.name));
            }
        }
    }
}

#[test]
fn every_extreme_that_is_allowed_has_steps_and_a_task() {
    let together = json!({ "target_x": 5, "target_y": 6, "agent_vx": 0, "agent_vy": 0 });
    for mode in Mode::all() {
        let used = fields().filter(|field| (field.used_by)(mode));
        let extremes = used.flat_map(|field| {
            let tiny = field.least.max(1e-300);
            let values = [field.least, field.most, if field.whole { 0.0 } else { tiny }];
            values.map(|value| json!({ field.name: value }))
        });
        for changes in extremes.chain([together.clone()]) {
            let worked = chase_task::work(request(&scene(mode.name(), &changes, 0)));
            let worked = worked.unwrap_or_else(|problem| panic!("{mode:?} {changes}: {problem:?}"));
            assert!(!worked.html.contains("undefined"), "{mode:?} {changes}");
        }
    }
}

#[test]
fn a_run_stops_at_the_end_of_the_plane() {
    let last = advanced("seek_kinematic", &json!({ "target_x": 9999 }), 10);
    assert_eq!(last["trail"].as_array().unwrap().len(), 3);
    let beyond = chase::advance(request(&scene("seek_kinematic", &last["numbers"], 1)));
    assert!(beyond.unwrap_err().message.id() == "explore_off_the_plane");
}

#[test]
fn an_impossible_world_is_refused() {
    let mut sound = world::advance(request(&json!({ "seed": 1, "ticks": 1000 }))).unwrap();
    assert_eq!(sound["world"]["tick"], 4);
    sound["seed"] = 1.into();
    sound["separation"] = 2.into();
    assert!(world::advance(request(&sound)).is_ok());
    let faults = [
        ("/seed", json!(0.5)),
        ("/separation", json!(-1)),
        ("/world/boids", json!([])),
        ("/world/state", json!("Orbit")),
        ("/world/before", json!("Orbit")),
        ("/world/earth/position", json!([3.1, 0])),
        ("/world/boids/3/velocity", json!([0, 1e300])),
    ];
    for (place, fault) in faults {
        let mut faulty = sound.clone();
        *faulty.pointer_mut(place).unwrap() = fault;
        assert!(world::advance(request(&faulty)).is_err(), "{place}");
        assert!(world_task::work(request(&faulty)).is_err(), "{place}");
    }
}
