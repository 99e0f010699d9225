//! Tasks that a teacher writes: the examples in the docs, and variants.

use insta::assert_snapshot;

use super::{ROOT, folder, json, out, read, run, write};
use crate::engine::sheet_text;
use crate::support::program::Ran;

const FORMULA_SHEETS: [&str; 9] = [
    "wander",
    "align",
    "path-following",
    "avoidance",
    "formations",
    "projectile",
    "euler",
    "transforms",
    "decisions",
];

fn with_sheet(sheet: &str, arguments: &str) -> Ran {
    let folder = folder(&[("s.toml", sheet)]);
    run(&folder, arguments)
}

/// Each fenced block, with its language.
pub fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect()
}

/// A block of TOML is a task, and text that follows it is part of its solution.
#[test]
fn every_example_in_the_docs_runs() {
    for name in ["docs/reference/formulas.md", "README.md"] {
        let page = read(ROOT, name);
        let blocks = blocks(&page);
        assert!(blocks.iter().any(|block| block.0 == "toml"), "{name}");
        for (at, &(_, task)) in blocks.iter().enumerate().filter(|(_, block)| block.0 == "toml") {
            let sheet = format!("format = 1\nid = \"s\"\ntitle = \"S\"\n{task}");
            let verified = with_sheet(&sheet, "verify s.toml");
            assert_eq!((verified.code, verified.err.as_str()), (0, ""), "{task}");
            let printed = with_sheet(&sheet, "solve s.toml").out;
            let shown = blocks.get(at + 1).filter(|next| next.0 == "text");
            for line in shown.iter().flat_map(|text| text.1.lines()) {
                assert!(printed.contains(line), "{line}\n{printed}");
            }
        }
    }
}

#[test]
fn every_value_in_the_reference_is_right() {
    let page = read(ROOT, "docs/reference/formulas.md");
    let examples: Vec<(&str, &str)> = page
        .split("` is `")
        .collect::<Vec<_>>()
        .windows(2)
        .map(|pair| (pair[0].rsplit('`').next().unwrap(), pair[1].split('`').next().unwrap()))
        .collect();
    assert!(examples.len() > 20);
    let step = |(at, (formula, value)): (usize, &(&str, &str))| {
        let value =
            if ["yes", "no"].contains(value) { format!("\"{value}\"") } else { value.to_string() };
        format!("{{ key = \"s{at}\", formula = '({formula}) == ({value})' }},")
    };
    let steps: String = examples.iter().enumerate().map(step).collect();
    let task = format!(
        "kind = \"formula\"\npoints = 1\ngivens = {{ c = {{ list = [4, 7, 1] }} }}\nstep = [{steps}]"
    );
    let solution = serde_json::from_str::<serde_json::Value>(
        &with_sheet(&sheet_text(&task), "solve s.toml --format json").out,
    )
    .unwrap();
    for (example, step) in examples.iter().zip(solution["tasks"][0]["steps"].as_array().unwrap()) {
        assert_eq!(step["value"], "yes", "{example:?}");
    }
}

#[test]
fn the_built_in_sheets_read_like_a_blackboard() {
    for sheet in ["align", "projectile", "euler", "transforms", "decisions"] {
        assert_snapshot!(sheet, out(ROOT, &format!("solve {sheet}")));
    }
    assert_snapshot!("avoidance-de", out(ROOT, "solve avoidance --task C1 --language de"));
}

#[test]
fn every_calculation_of_the_built_in_sheets_can_vary() {
    for name in FORMULA_SHEETS {
        let sheet = read(ROOT, &format!("exercises/{name}.toml"));
        let varied = |task: &str| match task.contains("\nanswer = ") {
            true => task.to_owned(),
            false => task.replace("kind = \"formula\"", "kind = \"formula\"\nvary = true"),
        };
        let varied = sheet.split("[[task]]").map(varied).collect::<Vec<_>>().join("[[task]]");
        let ran = with_sheet(&varied, "verify s.toml");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{name}");
    }
}

const VARIED: &str = r#"kind = "formula"
points = 1
vary = true
givens = { d = [3, 4], k = 2 }
draw = { d = { from = [1, 1], to = [12, 12] }, k = { from = 0.5, to = 2, step = 0.5 } }
require = ["whole(length(d))", "r > 6"]
step = [{ key = "r", formula = "length(d) * k" }]"#;

#[test]
fn variants_meet_their_conditions_and_follow_a_mended_formula() {
    let sheet = sheet_text(VARIED);
    let folder = folder(&[("s.toml", &sheet), ("roster.csv", "id,name\na,A\nb,B\nc,C\n")]);
    out(&folder, "issue s.toml --roster roster.csv --out issued --format text");
    let result = |team: &str| {
        let solution = json(&folder, &format!("solve s.toml --variant {team}"));
        solution["tasks"][0]["steps"][0]["value"].as_f64().unwrap()
    };
    let issued = ["a", "b", "c"].map(result);
    assert!(issued.iter().all(|r| *r > 6.0 && (2.0 * r).fract() == 0.0), "{issued:?}");
    write(&folder, "s.toml", sheet.replace("* k", "* k + 1"));
    assert_eq!(["a", "b", "c"].map(result), issued.map(|r| r + 1.0));
    write(&folder, "s.toml", sheet.replace("k = 2 }", "k = 3 }"));
    let ran = run(&folder, "solve s.toml --variant a");
    assert!(ran.code == 1 && ran.err.contains("changed"), "{}", ran.err);
}

#[test]
fn verify_names_a_condition_that_never_holds_and_a_mistake_that_never_shows() {
    let warning = |task: String| with_sheet(&sheet_text(&task), "verify s.toml").err;
    assert!(warning(VARIED.replace("whole(length(d))", "k > 2")).contains("`k > 2` does not hold"));
    let same = "mistake = [{ id = \"sign\", says = \"S.\", instead = { r = \"length(-d) * k\" } }]";
    assert!(warning(format!("{VARIED}\n{same}")).contains("`sign` would be marked correct"));
}

#[test]
fn verify_warns_of_what_would_surprise_the_author() {
    for (step, warning) in [
        ("formula = \"g * dt ^ 2 / 2\"", "0 would be marked correct"),
        ("formula = \"1000 * sqrt(g) - 3160\"", "rounds to 3 decimals"),
        ("formula = \"100 * sin(pi / 2)\"", "angles are in degrees"),
        ("formula = \"g\", unit = \"{{g}}\"", "cannot stand in `unit`"),
    ] {
        let task = format!(
            "kind = \"formula\"\npoints = 1\ngivens = {{ g = 10, dt = \"1/60\" }}\nstep = [{{ key = \"s\", {step} }}]"
        );
        let ran = with_sheet(&sheet_text(&task), "verify s.toml");
        assert!(ran.code == 0 && ran.err.contains(warning), "{}", ran.err);
    }
}

const STRUCTURED: &str = r#"kind = "formula"
points = 1
givens.M = { matrix = [[1, 2], [3, 4]] }
givens.q = { quaternion = [1, 2, 3, 4] }
givens.c = { list = [4, 7, 1] }
givens.t = { table = { eat = 4, sleep = 2 }, unit = "s" }"#;

#[test]
fn a_solution_is_written_as_on_a_blackboard() {
    for (step, line) in [
        (r#"key = "r", formula = "q * q""#, "w = 1 · 1 + (−2 · 2) + (−3 · 3) + (−4 · 4) = −28"),
        (
            r#"key = "r", formula = "q * conjugate(q)""#,
            "y = 3 · 1 + 4 · (−2) + 1 · (−3) + (−2 · (−4)) = 0",
        ),
        (
            r#"key = "r", formula = "sum([c[i + 1] for i in range(1, 2)])""#,
            "c_(i+1) ∣ i ∈ {1, …, 2}",
        ),
        (r#"key = "r", formula = "count([x for x in c if x > 2])""#, "count({4, 7}) = 2"),
        (r#"key = "r", formula = "argmax(c)""#, "argmax(4, 7, 1) = 2"),
        (r#"key = "r", formula = "sum(t)""#, "eat: 4 s, sleep: 2 s"),
        (r#"key = "beta_max", formula = "c[1]""#, "│ β_max "),
        (r#"key = "r", title = "Find it.", formula = "c[1]", unit = "m""#, "Find it, in m"),
        (r#"key = "r", title = "Collision", formula = "c[1] > 2""#, "Collision = yes"),
        (r#"key = "r", title = "Is it near?", formula = "c[1] > 2""#, "Answer = yes"),
    ] {
        let sheet = sheet_text(&format!("{STRUCTURED}\nstep = [{{ {step} }}]"));
        let ran = with_sheet(&sheet, "solve s.toml");
        assert!(ran.out.contains(line), "{line}\n{}{}", ran.out, ran.err);
    }
}

#[test]
fn the_habits_of_other_languages_are_answered_with_ours() {
    for (formula, hint) in [
        ("M[1, 2]", "`M[row][column]`"),
        ("M[3][1]", "row 3 of a matrix with 2 rows"),
        ("M ^ 2", "`M * M`"),
        ("M / M", "`M * inverse(N)`"),
        ("det([[1, 2], [3, 4]])", "`matrix([1, 2], [3, 4])`"),
        ("sum(x for x in c)", "`sum([2 * x for x in c])`"),
        ("[x if x > 2 for x in c]", "a filter comes last"),
        ("min([x for x in c if x > 9])", "its list is empty"),
        ("quaternion([0, 0, 0], 30)", "an axis of length 0"),
        ("t.eat", "`t[\"name\"]`"),
        ("log(8)", "`ln(x)` or `log2(x)`"),
    ] {
        let task = format!("{STRUCTURED}\nstep = [{{ key = \"r\", formula = '{formula}' }}]");
        let ran = with_sheet(&sheet_text(&task), "verify s.toml");
        assert!(ran.code == 1 && ran.err.contains(hint), "{formula}\n{}", ran.err);
    }
}
