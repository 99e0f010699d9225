//! `calc`, whose options follow from the kinds' givens.

use super::{ROOT, folder, json, out, run};

const SEEK: &str = "calc seek_flee --target 8,2 --max-speed 2 --max-acceleration 0.5";

#[test]
fn a_vector_may_be_written_as_a_solution_prints_it() {
    let plain = json(ROOT, &format!("{SEEK} --agent -1.5,6"));
    for agent in ["(-1.5,6)", "[-3/2,6]", "(−1,5;6)"] {
        assert_eq!(json(ROOT, &format!("{SEEK} --agent {agent}")), plain, "{agent}");
    }
}

#[test]
fn other_courses_rules_and_other_names_of_options_are_taken() {
    for (arguments, last) in [
        (
            "seek_flee --agent 0,0 --velocity 0,4 --target 5,0 --max-speed 3 --max-acceleration 9 \
            --steering reynolds",
            "(-3, -4)",
        ),
        (
            "arrive --agent 0,0 --agent-velocity 1,0 --target 0.3,0.4 --max-speed 2 --radius 1 \
            --max-acceleration 5 --slow-radius 3 --time-to-target 1/2 --inside-radius brake",
            "(-2, 0)",
        ),
        ("trajectory --agent 0,0 --acceleration 0,-10 --dt 1 --steps 2 --drag 1/2", "(0, -15)"),
        (
            "flocking --agent 0,0 --heading-deg 0 --alignment 5,0,2 --max-acceleration 9 \
            --boid 1,0,2,3 --boid -1,0,7,7",
            "(2, 3)",
        ),
        ("flocking --agent 0,0 --cohesion 5 --max-acceleration 1", "(0, 0)"),
    ] {
        let solution = json(ROOT, &format!("calc {arguments}"));
        let steps = solution["tasks"][0]["steps"].as_array().unwrap();
        assert_eq!(steps.last().unwrap()["exact"], last, "{arguments}");
    }
}

#[test]
fn wrong_usage_names_the_option() {
    for (arguments, said) in [
        ("seek_flee --velocity 1,1", "needs --agent"),
        ("state_machine --start A", "needs --transition"),
        ("state_machine --start A", "needs --distance"),
        ("trajectory --behaviour arrive_dynamic", "needs --slow-radius"),
        ("flocking --agent 0,0 --cohesion 5,0", "needs --heading"),
        ("flocking --cohesion 5,0,1,1", "too many parts"),
        ("seek_flee --boid 1,1", "does not use --boid"),
        ("flocking --cohesion 5 --target-velocity 1,1", "does not use --target-velocity"),
        ("classify", "needs --code"),
    ] {
        let ran = run(ROOT, &format!("calc {arguments}"));
        assert!(ran.code == 2 && ran.err.contains(said), "{arguments}: {}", ran.err);
    }
}

#[test]
fn code_is_read_from_a_file_that_no_output_replaces() {
    let code = "vec2 f(character c, vec2 t) { return normalize(t - c.position) * maxSpeed }";
    let folder = folder(&[("f.txt", code)]);
    assert!(out(&folder, "calc classify --code f.txt").contains("So the answer is seek."));
    assert_eq!(run(&folder, "calc classify --code f.txt -o f.txt").code, 1);
}

#[test]
fn the_working_is_written_in_the_chosen_language() {
    let german = out(ROOT, &format!("{SEEK} --agent 5,6 --language de"));
    assert!(german.contains("Einheitsvektor") && german.contains("(1,2; −1,6)"), "{german}");
}
