//! Tasks that a teacher writes, through the library.

use serde_json::{Value, json};
use steersheet::{Format, Report};

use super::{answer, graded, refusal, sheet};

fn task(fields: &str) -> String {
    format!("kind = \"formula\"\npoints = 2\n{fields}")
}

fn one_step(formula: &str) -> String {
    task(&format!(
        "givens = {{ a = 3, v = [3, 4], c = {{ list = [4, 7] }} }}\nstep = [{{ key = \"r\", formula = '{formula}' }}]"
    ))
}

fn text(report: Report) -> String {
    String::from_utf8(report.render(Format::Text).unwrap()).unwrap()
}

#[test]
fn angles_and_boundaries_are_exact() {
    for (formula, exact) in [
        ("atan2(1, -1)", "135"),
        ("angle([-2, 0])", "180"),
        ("acos(sqrt(3) / 2)", "30"),
        ("asin(-1)", "-90"),
        ("tan(60)", "sqrt(3)"),
        ("wrap(-180)", "180"),
        ("wrap(725)", "5"),
        ("floor(0.3 / 0.1)", "3"),
        ("ceil(-sqrt(2))", "-1"),
        ("mod(7, -3)", "-2"),
        ("sqrt(2) ^ 2 == 2", "yes"),
        ("unit([0, 0])", "(0, 0)"),
        ("cross(v, [1, 0])", "-4"),
        ("mean([v, [1, 0]])", "(2, 2)"),
        ("a > 5 and c[a] > 0", "no"),
        ("not a > 5 or a > 5", "yes"),
    ] {
        let solution = super::json(sheet(&one_step(formula)).solve());
        assert_eq!(solution["tasks"][0]["steps"][0]["exact"], exact, "{formula}");
    }
}

#[test]
fn what_has_no_value_is_refused_with_its_cause() {
    for (formula, cause) in [
        ("1 + 2 / (a - 3)", "`2 / (a - 3)` divides by zero"),
        ("mod(a, 0)", "divides by zero"),
        ("sqrt(1 - a)", "applies `sqrt` to -2"),
        ("acos(a)", "applies `acos` to 3"),
        ("tan(90)", "applies `tan` to 90"),
        ("wrap(1e20)", "cannot be computed faithfully"),
        ("ln(0)", "applies `ln` to 0"),
        ("angle(v - v)", "applies `angle` to (0, 0)"),
        ("c[a]", "item 3 of a list of 2"),
        ("c[1.5]", "item 3/2"),
        ("9 ^ 9 ^ 9", "100 digits"),
        ("1e99 * 1e99", "100 digits"),
    ] {
        let said = refusal(&one_step(formula));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn each_limit_is_named_and_not_reached_early() {
    let nested = |depth: usize| format!("{}v{}", "unit(".repeat(depth), ")".repeat(depth));
    let sum = |terms: usize| format!("a{}", " + 1".repeat(terms));
    let padded = |length: usize| format!("{:length$}", "a");
    for (within, past, limit) in [
        (nested(64), nested(65), "64 levels"),
        (sum(128), sum(129), "128 operations"),
        (padded(2000), padded(2001), "2,000 characters"),
        ("1".repeat(99), "1".repeat(101), "100 digits"),
    ] {
        assert!(text(sheet(&one_step(&within)).solve()).contains("Results"), "{within}");
        assert!(refusal(&one_step(&past)).contains(limit), "{past}");
    }
    let steps: String =
        (0..11).map(|at| format!("{{ key = \"s{at}\", formula = \"n\" }},")).collect();
    assert!(refusal(&task(&format!("repeat = 1000\nstep = [{steps}]"))).contains("10,000 steps"));
}

#[test]
fn a_name_has_its_own_shape_in_each_task() {
    let first =
        task("step = [{ key = \"distance\", answer = [1, 5] }, { key = \"format\", answer = 2 }]");
    let second = task("step = [{ key = \"distance\", answer = 1.5 }]");
    let sheet = sheet(&format!("{first}\n[[task]]\nid = \"U\"\n{second}"));
    let submission =
        graded(&sheet, "format = 1\n[T]\ndistance = 1,5\nformat = 2\n[U]\ndistance = 1,5");
    assert_eq!(submission["points"], 4);
}

#[test]
fn a_step_has_its_own_tolerance_and_unit() {
    let sheet = sheet(&task(
        "step = [{ key = \"F\", formula = \"10 / 3\", unit = \"N\", tolerance = { absolute = 0.5 } }]",
    ));
    let verdict = |typed: &str| {
        answer(&graded(&sheet, format!("[T]\nF = \"{typed}\"")), "F")["verdict"].clone()
    };
    assert_eq!([verdict("3 N"), verdict("4"), verdict("3 m")], ["correct", "wrong", "unreadable"]);
    assert!(text(sheet.worksheet()).contains("0.5"));
}

#[test]
fn choices_are_read_in_both_languages_and_never_guessed() {
    let steps = "step = [{ key = \"hit\", answer = false }, { key = \"cost\", choices = [\"1\", \"O(n)\"], answer = \"1\" }]";
    let sheet = sheet(&task(steps));
    let read = |key: &str, typed: &str| {
        answer(&graded(&sheet, format!("[T]\n{key} = {typed}")), key)["value"].clone()
    };
    for typed in ["false", "\"Nein.\"", "\"No, it passes by\"", "\"3 > 2, so no\"", "\"n\""] {
        assert_eq!(read("hit", typed), "no", "{typed}");
    }
    assert_eq!([read("hit", "\"ja\""), read("cost", "\"o (n)\"")], ["yes", "O(n)"]);
    for (key, typed) in
        [("hit", "\"no idea\""), ("hit", "\"yes, no\""), ("cost", "-1"), ("cost", "\"O(n^2)\"")]
    {
        assert_eq!(read(key, typed), Value::Null, "{typed}");
    }
}

#[test]
fn a_value_that_makes_a_step_undefined_has_no_follow_through() {
    let steps = "step = [{ key = \"a\", formula = \"2\" }, { key = \"b\", formula = \"a + 2\" }, { key = \"c\", formula = \"sqrt(b)\" }]";
    let submission = graded(&sheet(&task(steps)), "[T]\na = 2\nb = -4\nc = -2");
    assert_eq!(answer(&submission, "c")["verdict"], "wrong");
}

#[test]
fn a_mended_given_is_also_accepted() {
    let fields = "givens = { a = 3, b = 1 }\nstep = [{ key = \"r\", formula = \"a + b\" }]\nalso_accept = [{ givens = { a = 8 } }]";
    assert_eq!(graded(&sheet(&task(fields)), "[T]\nr = 9")["points"], 2);
}

#[test]
fn what_students_get_holds_no_formula_and_no_answer() {
    let sheet = sheet(&task(
        "text = \"From {{p}}.\"\ngivens = { p = [1.5, 2] }\nplot = [{ point = \"p\" }, { point = \"q\" }]\n\
         step = [{ key = \"q\", formula = \"p * 4242\", why = \"Secret.\" }, { key = \"s\", answer = 7373 }]",
    ));
    let printed = [Format::Text, Format::Markdown, Format::Json]
        .map(|format| sheet.worksheet().render(format).unwrap());
    for bytes in printed.into_iter().chain([sheet.template().into_bytes()]) {
        let text = String::from_utf8(bytes).unwrap();
        assert!(
            !["4242", "6363", "7373", "Secret"].iter().any(|secret| text.contains(secret)),
            "{text}"
        );
    }
    assert_eq!(super::json(sheet.worksheet())["tasks"][0]["text"], json!("From (1.5, 2)."));
}

#[test]
fn a_long_repeat_shows_the_round_that_goes_another_way() {
    let steps = "step = [{ key = \"x\", formula = \"if x >= 60 then x else x + 10\" }]";
    let solution =
        text(sheet(&task(&format!("givens = {{ x = 0 }}\nrepeat = 9\n{steps}"))).solve());
    let shown: Vec<usize> =
        (1..=9).filter(|round| solution.contains(&format!("  x_{round} ="))).collect();
    assert_eq!(shown, [1, 2, 7]);
}

#[test]
fn the_opposite_of_a_choice_is_no_typo_of_it() {
    for (choices, typed) in [
        ("[\"zulässig\", \"nicht zulässig\"]", "unzulässig"),
        ("[\"überschätzt\", \"exakt\"]", "unterschätzt"),
        ("[\"explicit\", \"Verlet\"]", "implicit"),
        ("[\"symmetric\", \"skew\"]", "asymmetric"),
    ] {
        let first = choices.split('"').nth(1).unwrap();
        let sheet = sheet(&task(&format!(
            "step = [{{ key = \"k\", choices = {choices}, answer = \"{first}\" }}]"
        )));
        assert_eq!(
            answer(&graded(&sheet, format!("[T]\nk = \"{typed}\"")), "k")["verdict"],
            "unreadable",
            "{typed}"
        );
    }
}

#[test]
fn a_mark_that_may_set_off_thousands_goes_to_a_teacher() {
    let sheet = sheet(&one_step("4099"));
    let verdict = |typed: &str| {
        answer(&graded(&sheet, format!("[T]\nr = \"{typed}\"")), "r")["verdict"].clone()
    };
    assert_eq!(
        [verdict("4.099"), verdict("4,099"), verdict("7.099")],
        ["needs_review", "needs_review", "wrong"]
    );
}

#[test]
fn many_decimal_commas_are_one_note() {
    let sheet = sheet(&task("repeat = 150\nstep = [{ key = \"x\", formula = \"n + 0.5\" }]"));
    let lines: String = (1..=150).map(|round| format!("x_{round} = \"{round},5\"\n")).collect();
    let submission = graded(&sheet, format!("[T]\n{lines}"));
    assert_eq!(
        (&submission["points"], &submission["problem_codes"]),
        (&json!(2), &json!(["value_repaired"]))
    );
}
