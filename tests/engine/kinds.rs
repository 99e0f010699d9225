//! What the kinds do beyond their recorded cases: other courses' rules, unused givens, and limits.

use steersheet::{Format, Report};

use super::{json, refusal, sheet};

const PAIR: &str = "points = 1\nagent = { position = [0, 0], velocity = [1, 0] }\n\
    target = { position = [3, 4], velocity = [0, 1] }";

/// On one line, however it was wrapped.
fn text(report: Report) -> String {
    let text = String::from_utf8(report.render(Format::Text).unwrap()).unwrap();
    text.replace('│', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn last_value(task: &str) -> serde_json::Value {
    let solution = json(sheet(task).solve());
    solution["tasks"][0]["steps"].as_array().unwrap().last().unwrap()["value"].clone()
}

#[test]
fn a_given_that_no_asked_key_uses_is_optional_and_not_printed() {
    const ARRIVE: &str = "max_speed = 2\nradius = 1\ntime_to_target = 1";
    const CAPPED: &str = "prediction = \"current_speed\"\nmax_prediction = 2";
    let capped_pursuit = format!("{CAPPED}\nmax_acceleration = 1");
    for (kind, key, used, unused, symbol) in [
        ("seek_flee", "flee_kinematic", "max_speed = 2", "max_acceleration = 7", "a_max"),
        ("seek_flee", "seek_dynamic", "max_acceleration = 2", "max_speed = 7", "v_max"),
        ("pursue_evade", "pursue", &capped_pursuit, "max_speed = 7", "v_max"),
        ("arrive", "arrive_kinematic", ARRIVE, "max_acceleration = 7\nslow_radius = 7", "R = "),
        ("pursue_evade", "predicted", "max_speed = 2", "max_acceleration = 7", "a_max"),
        ("pursue_evade", "distance", "", "max_speed = 7\nmax_acceleration = 7", "_max"),
        ("arrive", "distance", "", ARRIVE, "v_max"),
        ("intercept", "difference", "", "epsilon = 7", "ε"),
    ] {
        let without = format!(
            "kind = \"{kind}\"\n{PAIR}\nask = [\"{key}\"]\nweights = {{ {key} = 1 }}\n{used}"
        );
        let with = format!("{without}\n{unused}");
        assert_eq!(text(sheet(&with).solve()), text(sheet(&without).solve()), "{with}");
        assert!(!text(sheet(&with).worksheet()).contains(symbol), "{with}");
    }
}

#[test]
fn a_given_that_an_asked_key_uses_is_required() {
    for (givens, missing) in [
        ("kind = \"seek_flee\"\nmax_speed = 2", "max_acceleration"),
        (
            "kind = \"seek_flee\"\nask = [\"seek_dynamic\"]\nmax_acceleration = 2\n\
            steering = \"reynolds\"",
            "max_speed",
        ),
        ("kind = \"pursue_evade\"\nmax_acceleration = 2", "max_speed"),
        (
            "kind = \"arrive\"\nask = [\"arrive_dynamic\"]\nmax_speed = 2\nradius = 1\n\
            time_to_target = 1\nmax_acceleration = 1",
            "slow_radius",
        ),
        ("kind = \"trajectory\"\nbehaviour = \"seek_kinematic\"\ndt = 1\nsteps = 1", "max_speed"),
    ] {
        let error = refusal(&format!("{PAIR}\n{givens}"));
        assert!(error.contains(&format!("`{missing}` is missing")), "{error}");
    }
}

#[test]
fn only_a_view_cone_needs_a_heading() {
    let flock = "kind = \"flocking\"\npoints = 1\nagent = { position = [0, 0] }\n\
        boids = [{ position = [-3, 4] }]\nmax_acceleration = 5\ncohesion = { radius = 6";
    let all_round = format!("{flock} }}");
    assert_eq!(last_value(&all_round), serde_json::json!([-3, 4]));
    assert!(!text(sheet(&all_round).worksheet()).contains("min_dot"));
    assert!(refusal(&format!("{flock}, min_dot = 0 }}")).contains("`heading_deg` is missing"));
}

#[test]
fn the_worksheet_states_the_rule_where_courses_differ() {
    const LIMITS: &str = "max_speed = 2\nmax_acceleration = 1";
    const RADII: &str = "radius = 1\nslow_radius = 3\ntime_to_target = 1";
    let path =
        |behaviour| format!("\"trajectory\"\ndt = 1\nsteps = 2\nbehaviour = \"{behaviour}\"");
    let stated = |kind: &str, more: &str| {
        text(sheet(&format!("kind = {kind}\n{PAIR}\n{LIMITS}\n{more}")).worksheet())
    };
    for kind in ["\"seek_flee\"", "\"pursue_evade\"", &path("evade")] {
        assert!(stated(kind, "").contains("velocity is not subtracted"));
        let reynolds = stated(kind, "steering = \"reynolds\"");
        assert!(reynolds.contains("Reynolds' rule") && !reynolds.contains("not subtracted"));
    }
    for kind in ["\"arrive\"", &path("arrive_dynamic")] {
        assert!(stated(kind, RADII).contains("its output is zero"));
        assert!(stated(kind, &format!("{RADII}\ninside_radius = \"brake\"")).contains("brakes"));
    }
}

#[test]
fn evade_alone_is_still_worked_from_the_prediction() {
    let task = format!(
        "kind = \"pursue_evade\"\n{PAIR}\nmax_speed = 5\nmax_acceleration = 1\n\
        steering = \"reynolds\"\nask = [\"evade\"]"
    );
    assert!(text(sheet(&task).solve()).contains("e = predicted − A"));
}

#[test]
fn the_solution_says_when_the_predicted_point_is_behind_the_pursuer() {
    for kind in ["\"pursue_evade\"", "\"trajectory\"\nbehaviour = \"pursue\"\ndt = 1\nsteps = 2"] {
        for (speed, is_behind) in [(1, false), (3, true)] {
            let task = format!(
                "kind = {kind}\npoints = 1\nagent = {{ position = [0, 0] }}\nmax_speed = 2\n\
                target = {{ position = [10, 0], velocity = [-{speed}, 1] }}\nmax_acceleration = 1"
            );
            assert_eq!(text(sheet(&task).solve()).contains("lies behind"), is_behind, "{task}");
        }
    }
}

fn between(kind: &str, agent: &str, target: &str) -> String {
    format!(
        "kind = \"{kind}\"\npoints = 1\nagent = {{ position = [{agent}] }}\nmax_speed = 2\n\
        target = {{ position = [{target}], velocity = [1, 2] }}\nmax_acceleration = 5"
    )
}

fn machine(target: &str) -> String {
    format!(
        "kind = \"state_machine\"\npoints = 1\nstart = \"Far\"\n\
        transitions = [{{ from = \"Far\", to = \"Near\", when = \"distance <= 1\" }}]\n\
        ticks = [{{ agent = [0, 0], target = [{target}] }}]"
    )
}

fn facing(heading: &str) -> String {
    format!(
        "kind = \"intercept\"\npoints = 1\nask = [\"local\"]\ntarget = {{ position = [1, 0] }}\n\
        agent = {{ position = [0, 0], heading_deg = {heading} }}"
    )
}

#[test]
fn a_result_that_hangs_on_lost_digits_is_refused() {
    for task in [
        machine("1, 1e-12"),
        between("seek_flee", "\"1000000000000000.0001\", 0", "\"1000000000000000.0005\", 0"),
        between("seek_flee", "1e30, 0", "\"10^30 + 3\", 4"),
        between("pursue_evade", "1.000000000001, 1", "1.000000000002, 0.999999999995"),
        between("arrive", "0, 0", "1, 1e-12") + "\nradius = 1\ntime_to_target = 1",
        "kind = \"flocking\"\npoints = 1\nagent = { position = [0, 0] }\nmax_acceleration = 1\n\
        boids = [{ position = [2, 1e-12] }]\ncohesion = { radius = 2 }"
            .into(),
        "kind = \"trajectory\"\npoints = 1\n\
        agent = { position = [1e15, 0], velocity = [\"pi\", 0] }\n\
        acceleration = [0, 1]\ndt = 1\nsteps = 1"
            .into(),
        facing("1e20"),
    ] {
        let error = refusal(&task);
        assert!(error.contains("digits"), "{error}");
    }
}

#[test]
fn large_and_fine_numbers_are_worked_where_they_stay_exact() {
    assert_eq!(last_value(&machine("0.6, 0.8")), "Near");
    assert_eq!(last_value(&machine("1, 0.00001")), "Far");
    let far = between("seek_flee", "1e15, 0", "1000000000000003, 4");
    assert_eq!(last_value(&far), serde_json::json!([-3, -4]));
    // 10^18 is 280 more than a multiple of 360.
    let local = last_value(&facing("1000000000000000001"));
    let (sin, cos) = 281_f64.to_radians().sin_cos();
    assert!((local[0].as_f64().unwrap() - cos).abs() < 1e-12, "{local}");
    assert!((local[1].as_f64().unwrap() + sin).abs() < 1e-12, "{local}");
}
