//! What is equally right counts, working never costs, and no doubtful key is final.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{answer, errors, graded, seeded, sheet};

fn formula(rest: &str) -> String {
    format!("kind = 'formula'\npoints = 2\n{rest}")
}

/// The verdict, the points and the suggestion for a key.
fn marked(task: &str, lines: &str, key: &str) -> Value {
    let submission = graded(&sheet(task), format!("[T]\n{lines}\n"));
    let answer = answer(&submission, key);
    json!([answer["verdict"], answer["points"], answer["suggested"]])
}

fn warnings(task: &str) -> Vec<String> {
    sheet(task).verify().into_iter().map(|problem| problem.message).collect()
}

#[test]
fn a_later_step_may_go_on_from_either_normal_but_not_from_both() {
    let task = formula(
        "givens = { e = [3, 4], p = [1, 1] }
        step = [{ key = 'n', formula = 'unit(rotate(e, 90))', also = ['-n'] },
                { key = 'q', formula = 'p + 5 * n' }]",
    );
    let verdict = |lines| marked(&task, lines, "q")[0].take();
    assert_eq!(verdict("q = [5, -2]"), "correct");
    assert_eq!(verdict("n = [0.8, -0.6]\nq = [5, -2]"), "correct");
    assert_eq!(verdict("n = [-0.8, 0.6]\nq = [5, -2]"), "wrong");
}

#[test]
fn whole_periods_do_not_count_and_do_not_widen_the_tolerance() {
    let task = formula(
        "givens = { d = [-3, -4] }
        step = [{ key = 'a', formula = 'angle(d)', modulo = 360 },
                { key = 'half', formula = 'a / 2' }]",
    );
    assert_eq!(marked(&task, "a = 233.13\nhalf = 116.57", "half")[0], "correct");
    assert_eq!(marked(&task, "a = 36233.13", "a")[0], "correct");
    assert_eq!(marked(&task, "a = 36250", "a")[0], "wrong");

    let without = task.replace(", modulo = 360", "");
    assert_eq!(
        marked(&without, "a = 233.13\nhalf = 116.57", "half"),
        json!(["needs_review", 0, 1])
    );
    let in_radians = format!("angles = 'radians'\n{without}");
    assert_eq!(marked(&in_radians, "a = 4.069", "a"), json!(["needs_review", 0, 1]));
    assert_eq!(marked(&in_radians, "a = '-2.214°'", "a")[0], "unreadable");
}

#[test]
fn what_follows_from_a_tied_choice_is_correct() {
    let task = formula(
        "givens.cost = { table = { a = 1, b = 1, c = 2 } }
        givens.time = { table = { a = 10, b = 20, c = 30 } }
        step = [{ key = 'best', formula = 'argmin(cost)' },
                { key = 'takes', formula = 'time[best]' }]",
    );
    assert_eq!(marked(&task, "best = 'b'\ntakes = 20", "takes")[0], "correct");
    assert_eq!(marked(&task, "takes = 30", "takes")[0], "wrong");
}

#[test]
fn a_key_that_cannot_be_vouched_for_is_an_error_but_stops_no_grading() {
    let noise = formula(
        "givens = { x = 0.2 }\nrepeat = 100\nstep = [{ key = 'x', formula = '4 * x * (1 - x)' }]",
    );
    assert_eq!(errors(&noise)[0].code, "result_in_doubt");
    let verdict = |key| marked(&noise, "x_1 = 0.64\nx_100 = 0.5", key)[0].take();
    assert_eq!(["x_1", "x_99", "x_100"].map(verdict), ["correct", "blank", "needs_review"]);

    let code = "kind = 'classify'\npoints = 4\ncode = '''
        function f(foo, bar)\n  return mystery(foo, bar) * maxSpeed\nend'''";
    assert_eq!(errors(code)[0].code, "code_undecided");
    assert_eq!(marked(code, "behaviour = 'seek'", "behaviour")[0], "needs_review");
}

#[test]
fn a_long_stable_calculation_is_in_no_doubt() {
    let spin = formula(
        "givens = { v = [3, 4] }\nrepeat = 1000
        step = [{ key = 'v', formula = 'clip(rotate(v, 7), 5)' }]",
    );
    let orbit = "kind = 'trajectory'\npoints = 1\nbehaviour = 'seek_dynamic'\ndt = 0.1
        steps = 300\nmax_speed = 2\nmax_acceleration = 1\ntarget = { position = [4, 1] }
        agent = { position = [0, 0], velocity = [0, 2] }";
    assert_eq!([errors(&spin), errors(orbit)], [[], []]);
}

#[test]
fn verify_knows_an_authors_traps() {
    let step = |formula: &str| format!("step = [{{ key = 'y', formula = '{formula}' }}]");
    let drawn = "vary = true\ngivens = { a = 2 }\ndraw = { a = { from = 1, to = 9 } }\n";
    let tie = step("if 2 < 2 then \"a\" else \"b\"").replace(" }", ", choices = ['a', 'b'] }");
    for (rest, warning) in [
        (step("2 ^ 8 - 1"), "256 would be marked correct"),
        (step("atan2(1, 2) * 180 / pi"), "in degrees already"),
        (step("sin(30 * pi / 180) * 100"), "holds `pi`"),
        (format!("{drawn}step = [{{ key = 'b', answer = 4 }}]"), "same stated `answer`"),
        (tie, "two equal numbers"),
        (step("10 / sin(5)"), "rounds to 2 decimals"),
        (step("7") + "\ncredit = { reversd = 0.5 }", "no mistake `reversd`"),
    ] {
        let found = warnings(&formula(&rest));
        assert!(found.iter().any(|said| said.contains(warning)), "{rest}: {found:?}");
    }
    assert_eq!(warnings(&formula(&step("sin(0.5 * 180 / pi)"))), [""; 0]);
}

#[test]
fn a_condition_that_cannot_be_met_is_given_up() {
    let list = Vec::from_iter((0..1000).map(|n| n.to_string())).join(", ");
    let task = formula(&format!(
        "vary = true\ngivens.c = {{ list = [{list}] }}\ndraw.c = {{ from = 1, to = 9 }}
        require = ['s < 0']\nstep = [{{ key = 's', formula = 'mean(c)' }}]"
    ));
    assert!(warnings(&task).iter().any(|said| said.contains("`s < 0` does not hold")));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The direction is rounded, or has a slip, and all results follow from it.
    #[test]
    fn a_line_of_working_never_lowers_what_a_student_can_reach(
        (x, y) in (3..20_i32, -20..-2_i32),
        slip in prop::sample::select(vec![0.0, 0.0, 0.02, 0.07, 0.3, 1.0]),
        decimals in 1..4_i32,
        near_miss in prop::sample::select(vec!["0", "0.25", "0.75", "1", "'review'"]),
        without_working in prop::sample::select(vec![1.0, 0.5]),
    ) {
        let sheet = sheet(&format!(
            "kind = 'seek_flee'\npoints = 4\nmax_speed = 7\nmax_acceleration = 2.5
            agent = {{ position = [0, 0] }}\ntarget = {{ position = [{x}, {y}] }}
            near_miss = {near_miss}\nwithout_working = {without_working}"
        ));
        let (length, scale) = (f64::from(x).hypot(y.into()), 10_f64.powi(decimals));
        let direction = [f64::from(x) / length + slip, f64::from(y) / length];
        let [x, y] = direction.map(|part| (part * scale).round() / scale);
        let line = |key: &str, by: f64| format!("{key} = [{:.4}, {:.4}]\n", x * by, y * by);
        let results = line("seek_kinematic", 7.0) + &line("flee_kinematic", -7.0)
            + &line("seek_dynamic", 2.5) + &line("flee_dynamic", -2.5);
        let reach = |lines: String| {
            let submission = graded(&sheet, format!("[T]\n{lines}"));
            submission["points"].as_f64().unwrap() + submission["pending"].as_f64().unwrap()
        };
        let (bare, shown) = (reach(results.clone()), reach(line("direction", 1.0) + &results));
        prop_assert!(shown >= bare - 1e-9, "{} with ({}, {}), and {} without", shown, x, y, bare);
    }
}

#[test]
fn an_angle_in_radians_is_left_to_a_teacher() {
    let task = formula("givens = { d = [2, 2] }\nstep = [{ key = 'a', formula = 'angle(d)' }]");
    let verdict = |typed: &str| marked(&task, &format!("a = '{typed}'"), "a")[0].take();
    assert_eq!(["45", "pi/4", "π/3"].map(verdict), ["correct", "needs_review", "wrong"]);
    assert_eq!(marked(&task, "a = 'pi/4'", "a")[2], marked(&task, "a = 45", "a")[1]);
}

#[test]
fn a_worksheet_states_how_positions_are_counted_and_which_way_slerp_goes() {
    let stated = |steps: &str| {
        let givens = "givens = { c.list = [3, 9], t.table = { a = 1, b = 2 } }";
        let task = formula(&format!("{givens}\nstep = [{{ key = 's', formula = '{steps}' }}]"));
        super::json(sheet(&task).worksheet())["tasks"][0]["conventions"].to_string()
    };
    assert!(stated("argmax(c)").contains("counted from 1"));
    assert!(!stated("argmax(t)").contains("counted from 1"));
    let slerp = "slerp(quaternion(1, 0, 0, 0), quaternion(-0.6, 0, 0, 0.8), 0.5)";
    assert!(stated(slerp).contains("short way"));
}

#[test]
fn choices_are_checked_like_other_texts() {
    let step = |fields: &str| formula(&format!("step = [{{ key = 's', {fields} }}]"));
    let codes = |fields| Vec::from_iter(super::errors(&step(fields)).into_iter().map(|it| it.code));
    assert_eq!(codes(r#"choices = ["$\theta$", "x"], answer = "x""#), ["tex_escaped"]);
    assert_eq!(codes(r"choices = ['$\foo$', 'x'], answer = 'x'").len(), 1);
    assert_eq!(codes("choices = ['x', 'y'], answer = ['x', 'y']"), ["formula_several_choices"]);

    let cased = step(r"choices = ['$O(n)$', '$o(n)$', '$n$'], answer.set = ['$O(n)$', '$n$']");
    let verdict = |typed| marked(&cased, &format!("s = '{typed}'"), "s")[0].take();
    assert_eq!(["a, c", "b", "a-c"].map(verdict), ["correct", "wrong", "unreadable"]);
    let in_order = warnings(&step("choices = ['x', 'y'], answer.sequence = ['x', 'y']"));
    assert!(in_order[0].contains("very order"));
}

#[test]
fn two_places_that_tie_are_not_taken_for_a_decimal() {
    let task =
        formula("givens.c.list = [4, 1, 7, 1]\nstep = [{ key = 'i', formula = 'argmin(c)' }]");
    let verdict = |typed: &str| marked(&task, &format!("i = '{typed}'"), "i")[0].take();
    assert_eq!(["4", "2,4", "2,5"].map(verdict), ["correct", "unreadable", "wrong"]);
}
