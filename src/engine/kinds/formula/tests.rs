//! Seeded properties of the formula language.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::language::{Scope, parse};
use crate::base::message::Language;
use crate::engine::document::{Fence, Inline, Math, Relation};
use crate::engine::math::typed::Setting;
use crate::engine::math::{Conventions, Formula, Number, Value, vector};
use crate::engine::sorts::{self, Sort};
use crate::engine::working::{Chalk, Key, Step, Tolerance, Working};

/// `e` and `w` are steps, so their numbers are put in rounded. The formula's step is the last.
fn worked(text: &str, scale: Number) -> Working {
    let mut working = Working::default();
    let inexact = Number::from(7).ln() * scale;
    let e = working.add(Step::new("e", Formula::literal(inexact)));
    let w = working
        .add(Step::new("w", Formula::literal(vector(inexact, Number::from(3).exp() * scale))));
    let rows = [[2, -1], [1, 3]].map(|row| row.map(Number::from));
    let named = |name: &str| match name {
        "a" => Formula::given("a", Number::from(-3) * scale),
        "b" => Formula::given("b", Number::ratio(2, 7)),
        "u" => Formula::given("u", vector(3, -4)),
        "v" => Formula::given("v", vector(Number::ratio(-1, 2), 2)),
        "m" => Formula::given("m", Value::of_rows(&rows)),
        "pi" => Formula::given("π", Number::pi()),
        "e" => e.clone(),
        "w" => w.clone(),
        other => panic!("`{other}` in {text}"),
    };
    let syntax = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"));
    let (rounds, conventions) = (&|_: &str| Vec::new(), Conventions::default());
    let formula =
        syntax.formula(&mut Scope { named: &named, rounds, conventions, variables: Vec::new() });
    let sort = match working.value(&formula) {
        Value::Matrix(_) => sorts::Matrix { rows: 2, columns: 2 }.into(),
        value => Sort::of_numbers(value.components().len()).unwrap_or(Sort::NUMBER),
    };
    working.add(Step::new("r", formula).key(Key::own("r", "r", sort)));
    working
}

/// Formulas for a number, a vector or a matrix, with every part in brackets.
fn formulas() -> impl Strategy<Value = String> {
    let leaf =
        |options: &'static [&'static str]| prop::sample::select(options).prop_map(String::from);
    let numbers = [
        "A + B",
        "A - B",
        "A * B",
        "A / B",
        "-A",
        "A ^ 2",
        "A ^ -1",
        "2 ^ sign(A)",
        "abs(A)",
        "sqrt(abs(A))",
        "min(A, B)",
        "length(U)",
        "dot(U, V)",
        "if A < B then A else dot(U, V)",
        "det(M)",
        "M[2][1]",
        "sum([x * A for x in list(B, 2)])",
        "A * pi",
    ];
    let vectors = [
        "U + V",
        "U - V",
        "A * U",
        "U * B",
        "U / A",
        "-U",
        "[A, B]",
        "unit(U)",
        "clip(U, 2)",
        "M * U",
        "U * M",
    ];
    let matrices = [
        "M * N",
        "M - N",
        "A * M",
        "M / B",
        "transpose(M)",
        "inverse(M)",
        "matrix([A, 1], [0, B])",
        "scaling(U)",
    ];
    let leaves = (leaf(&["a", "b", "e", "2", "0.5"]), leaf(&["u", "v", "w"]), leaf(&["m"]));
    let all = leaves.prop_recursive(3, 24, 2, move |inner| {
        let forms =
            [&numbers[..], &vectors, &matrices].map(|forms| prop::sample::select(forms.to_vec()));
        (forms, inner.clone(), inner).prop_map(|(forms, (a, u, m), (b, v, n))| {
            let parts = [('A', a), ('B', b), ('U', u), ('V', v), ('M', m), ('N', n)];
            let filled = |form: &str| {
                parts.iter().fold(form.to_owned(), |form, (hole, part)| {
                    form.replace(*hole, &format!("({part})"))
                })
            };
            forms.map(filled).into()
        })
    });
    (all, 0..3_usize)
        .prop_map(|((number, vector, matrix), at)| [number, vector, matrix][at].clone())
}

/// Printed maths in the formula language. It adds brackets only where a bar or a raised place
/// groups on paper.
fn retyped(math: &Math) -> String {
    let listed = |parts: &[Math]| parts.iter().map(retyped).collect::<Vec<_>>().join(", ");
    match math {
        Math::Operator('−') => " - ".into(),
        Math::Name(name) if name == "π" => "pi".into(),
        Math::Negative(inner) => format!("-{}", retyped(inner)),
        Math::Row(parts)
            if matches!(parts[..], [Math::Number(_), Math::Root(_) | Math::Name(_)]) =>
        {
            format!("{} * {}", retyped(&parts[0]), retyped(&parts[1]))
        }
        Math::Row(parts) if matches!(parts[..], [_, Math::Operator('·'), _]) => {
            let [left, right] = [&parts[0], &parts[2]].map(retyped);
            // On paper one dot serves for both products, and only the factors tell them apart.
            let is_vector = |text: &str| value_of(text, Number::ONE).is_vector();
            match is_vector(&left) && is_vector(&right) {
                true => format!("dot({left}, {right})"),
                false => format!("{left} * {right}"),
            }
        }
        Math::Row(parts) => parts.iter().map(retyped).collect(),
        Math::Fraction(above, below) => format!("(({}) / ({}))", retyped(above), retyped(below)),
        Math::Root(inner) => format!("sqrt({})", retyped(inner)),
        Math::Power(base, exponent) => match (retyped(base), retyped(exponent).as_str()) {
            (base, "T") => format!("transpose({base})"),
            (base, "-1") if value_of(&base, Number::ONE).number().is_none() => {
                format!("inverse({base})")
            }
            (base, exponent) => format!("{base} ^ ({exponent})"),
        },
        Math::Vector(parts) => format!("[{}]", listed(parts)),
        Math::Matrix(rows) if rows.len() == 1 => format!("[{}]", listed(&rows[0])),
        Math::Matrix(rows) => {
            format!("matrix({})", listed(&Vec::from_iter(rows.iter().cloned().map(Math::Vector))))
        }
        Math::Fenced(Fence::Bars, inner) => format!("length({})", listed(inner)),
        Math::Fenced(_, inner) => format!("({})", listed(inner)),
        other => other.line(Language::english()),
    }
}

fn value_of(text: &str, scale: Number) -> Value {
    worked(text, scale).steps.remove(2).value
}

fn tolerances() -> impl Strategy<Value = Tolerance> {
    let tolerance = |(absolute, relative)| Tolerance {
        absolute: Number::ratio(absolute, 1_000_000),
        relative: Number::ratio(relative, 1_000_000),
    };
    prop::sample::select(vec![(10_000, 5000), (0, 10_000), (0, 1), (1, 0), (0, 0)])
        .prop_map(tolerance)
}

proptest! {
    #![proptest_config(Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn each_printed_line_holds_and_each_printed_result_is_accepted(
        text in formulas(),
        exponent in prop::sample::select(vec![0, 0, 0, -19, -7, -3, 4, 17]),
        tolerance in tolerances(),
    ) {
        let scale = Number::from(10).pow(exponent.into());
        let working = worked(&text, scale);
        let (step, key) = (&working.steps[2], working.steps[2].key.as_ref().unwrap());
        prop_assume!(step.doubt_about(key, &tolerance).is_none());
        prop_assume!(step.value.numbers().iter().all(Number::fits_digits));
        let board = Chalk::new(&working, None, &tolerance).step(2, Language::english()).unwrap();
        // A list in general, and an entry by its place, have a notation that only paper has.
        let skipped = usize::from(text.contains("for") || text.contains("]["));
        for (relation, link) in board.equation.links.iter().skip(skipped) {
            let again = value_of(&retyped(link), scale);
            let relative = Number::ratio(1, 10_i64.pow(9));
            let exact = Tolerance { absolute: Number::ZERO, relative };
            let holds = |tolerance: &Tolerance| tolerance.accepts(step, &step.value, &again);
            let is_rounded = *relation == Relation::Approximately;
            let is_met = holds(&exact) || (is_rounded && holds(&tolerance));
            prop_assert!(is_met, "{} is printed as {}", text, retyped(link));
        }
        for language in Language::all() {
            let shown = key.shown(&step.value, tolerance.places_for(step, &step.value), language);
            let result = Inline::plain(&[shown], language);
            let reading = key.sort().unwrap().read(&result, Setting::NONE);
            let is_accepted =
                reading.is_ok_and(|it| tolerance.accepts(step, &step.value, &it.value));
            prop_assert!(is_accepted, "{} comes to {}", text, result);
        }
    }

    #[test]
    fn no_text_panics_the_parser(pieces in prop::collection::vec(prop_oneof![
        r#"[-+*/^()\[\],.<>=!" a1é√\n]"#,
        "if |then |else |not | and | or | for x in |[{}:]|sqrt\\(|1e9|\\.x", ".",
    ], 0..24)) {
        let text = pieces.concat();
        if let Err(problem) = parse(&text) {
            prop_assert!(text.get(problem.span.unwrap()).is_some() && !problem.hints.is_empty(), "{}", text);
        }
    }
}
