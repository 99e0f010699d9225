use super::*;

const BODIES: &str = "agent = { position = [5, 6], velocity = [3, 3] }\ntarget = { position = [8, 2], velocity = [3, 4] }";

fn findings(tasks: &[String]) -> Verification {
    let task =
        |(n, task): (usize, &String)| format!("[[task]]\nid = \"T{n}\"\npoints = 1\n{task}\n");
    verify(
        File::new(
            "sheet",
            format!(
                "format = 1\nid = \"s\"\ntitle = \"S\"\n{}",
                tasks.iter().enumerate().map(task).collect::<String>()
            ),
        ),
        None,
    )
}

fn seek_flee(more: &str) -> String {
    format!("kind = \"seek_flee\"\n{BODIES}\nmax_speed = 2\n{more}")
}

fn intercept(heading: i32, target: &str) -> String {
    format!(
        "kind = \"intercept\"\nagent = {{ position = [0, 0], heading_deg = {heading} }}\ntarget = {{ position = {target} }}"
    )
}

#[test]
fn the_built_in_sheets_have_no_errors_or_warnings() {
    for &(name, text) in crate::engine::sheet::BUILT_IN {
        let found = verify(File::new(name, text), None);
        assert_eq!(found.problems, [], "{name}");
        assert_eq!(found.sheet.unwrap().id, name);
    }
}

#[test]
fn each_weakness_is_a_warning_that_names_it() {
    let machine = "kind = \"state_machine\"\nstart = \"A\"\ntransitions = [{ from = \"A\", to = \"B\", when = \"distance < 1\" }]";
    for (task, named) in [
        (seek_flee("max_acceleration = 2"), "`wrong_limit`"),
        (seek_flee("max_acceleration = 0.5\nfollow_through = 1"), "`follow_through` of 1"),
        (intercept(0, "[2, 1]"), "`heading_ignored`"),
        (intercept(30, "[1.732, 1.002]"), "changes `turn` from left"),
        ("kind = \"arrive\"\nagent = { position = [0, 0] }\ntarget = { position = [2, 2] }\nmax_speed = 9\nradius = 2.83\ntime_to_target = 1\nslow_radius = 5".into(), "changes `arrive_kinematic` from (0, 0)"),
        (intercept(180, "[2, 1]"), "`rotated_wrong_way`"),
        (intercept(90, "[-0.002, 5]"), "changes `turn` from left to straight"),
        (intercept(30, "[\"2*sqrt(3)\", 2]"), "changes `turn` from straight"),
        (format!("{machine}\nticks = [{{ agent = [0.7, 0.71], target = [0, 0] }}]"), "changes `state_1` from B to A"),
        ("kind = \"trajectory\"\nagent = { position = [0, 0], velocity = [1, 0] }\nacceleration = [0, 90]\nmax_speed = 9\ndt = 0.005\nsteps = 3".into(), "step 1 moves"),
        ("kind = \"explain\"\ntext = \"Why?\"\nmodel = \"It is faster.\"\nideas = [{ says = \"predicts\", phrases = [\"predict\"] }]".into(), "misses its own idea"),
        ("kind = \"classify\"\nbehaviour = \"flee\"\ncode = \"vec2 f(character c, vec2 t) { return normalize(t - c.position) * maxSpeed }\"".into(), "reads as `seek`"),
    ] {
        let found = findings(&[task]);
        assert_eq!(found.errors(), 0, "{:?}", found.problems);
        assert!(found.problems.iter().any(|problem| problem.message.english().contains(named)), "{named}: {:?}", found.problems);
    }
}

#[test]
fn a_prediction_behind_the_pursuer_is_a_warning() {
    let head_on = "agent = { position = [0, 0] }\nmax_speed = 2\nmax_acceleration = 2\n\
        target = { position = [10, 0], velocity = [-3, 1] }";
    for kind in ["\"pursue_evade\"", "\"trajectory\"\nbehaviour = \"pursue\"\ndt = 1\nsteps = 2"] {
        let problems = findings(&[format!("kind = {kind}\n{head_on}")]).problems;
        assert!(problems.iter().any(|problem| problem.message.english().contains("lies behind")));
    }
}

#[test]
fn unit_vectors_rounded_to_two_decimals_must_stay_within_the_tolerance() {
    // The unit vector (0.7071, 0.7071) becomes (0.71, 0.71), which moves each step by 0.0087.
    let warnings = |steps: u32, absolute: f64| {
        let task = format!(
            "kind = \"trajectory\"\nbehaviour = \"seek_kinematic\"\nmax_speed = 3\ndt = 1\n\
            agent = {{ position = [0, 0] }}\ntarget = {{ position = [50, 50] }}\n\
            steps = {steps}\ntolerance = {{ absolute = {absolute} }}"
        );
        let problems = findings(&[task]).problems;
        problems.iter().map(|problem| problem.message.english()).collect::<String>()
    };
    assert_eq!(warnings(1, 0.01), "");
    assert!(warnings(2, 0.01).contains("outside the tolerance at `position_2`"));
    assert_eq!(warnings(2, 0.02), "");
}

#[test]
fn a_mistake_about_keys_that_are_not_asked_is_no_weakness() {
    assert_eq!(
        findings(&[seek_flee("max_acceleration = 0.5\nask = [\"seek_kinematic\"]")]).problems,
        []
    );
}

#[test]
fn all_errors_and_the_weaknesses_of_sound_tasks_come_at_once() {
    let found = findings(&[
        seek_flee("max_acceleration = -1\ncolour = 1"),
        "kind = \"orbit\"".into(),
        seek_flee("max_acceleration = 2"),
    ]);
    assert_eq!((found.errors(), found.warnings()), (3, 1), "{:?}", found.problems);
}

#[test]
fn model_answers_earn_full_marks_with_no_tolerance_and_no_working_keys() {
    let strict = "tolerance = { absolute = 0, relative = 0 }\nwithout_working = 0";
    let found =
        findings(&[format!("{}\n{strict}\nask = [\"local\", \"turn\"]", intercept(20, "[2, 1]"))]);
    assert_eq!(found.errors(), 0, "{:?}", found.problems);
}
