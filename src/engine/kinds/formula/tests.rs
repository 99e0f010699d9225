//! Seeded properties of the formula language.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::language::parse;
use crate::base::message::Language;
use crate::engine::document::{Fence, Math, Relation};
use crate::engine::math::{Formula, Number, Value, typed, vector};
use crate::engine::working::{Chalk, Step, Working};

fn worked(text: &str) -> Working {
    let named = |name: &str| match name {
        "a" => Formula::given("a", -3),
        "b" => Formula::given("b", Number::ratio(2, 7)),
        "u" => Formula::given("u", vector(3, -4)),
        "v" => Formula::given("v", vector(Number::ratio(-1, 2), 2)),
        other => panic!("`{other}` in {text}"),
    };
    let syntax = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"));
    let mut working = Working::default();
    working.add(Step::new("r", syntax.formula(&named)));
    working
}

/// Formulas for a number or a vector, with every part in brackets.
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
    ];
    let vectors =
        ["U + V", "U - V", "A * U", "U * B", "U / A", "-U", "[A, B]", "unit(U)", "clip(U, 2)"];
    let pairs =
        (leaf(&["a", "b", "2", "0.5"]), leaf(&["u", "v"])).prop_recursive(3, 24, 2, move |inner| {
            let forms =
                (prop::sample::select(numbers.to_vec()), prop::sample::select(vectors.to_vec()));
            (forms, inner.clone(), inner).prop_map(|((number, vector), (a, u), (b, v))| {
                let filled = |form: &str| {
                    let parts = [('A', &a), ('B', &b), ('U', &u), ('V', &v)];
                    parts.iter().fold(form.to_owned(), |form, (hole, part)| {
                        form.replace(*hole, &format!("({part})"))
                    })
                };
                (filled(number), filled(vector))
            })
        });
    (pairs, any::<bool>()).prop_map(|((number, vector), first)| if first { number } else { vector })
}

/// Printed maths in the formula language. It adds brackets only where a bar or a raised place
/// groups on paper.
fn retyped(math: &Math) -> String {
    let listed = |parts: &[Math]| parts.iter().map(retyped).collect::<Vec<_>>().join(", ");
    match math {
        Math::Operator('−') => " - ".into(),
        Math::Operator('·') => " * ".into(),
        Math::Negative(inner) => format!("-{}", retyped(inner)),
        Math::Row(parts) if matches!(parts[..], [Math::Number(_), Math::Root(_)]) => {
            format!("{} * {}", retyped(&parts[0]), retyped(&parts[1]))
        }
        Math::Row(parts) => parts.iter().map(retyped).collect(),
        Math::Fraction(above, below) => format!("(({}) / ({}))", retyped(above), retyped(below)),
        Math::Root(inner) => format!("sqrt({})", retyped(inner)),
        Math::Power(base, exponent) => format!("{} ^ ({})", retyped(base), retyped(exponent)),
        Math::Vector(parts) => format!("[{}]", listed(parts)),
        Math::Fenced(Fence::Bars, inner) => format!("length({})", listed(inner)),
        Math::Fenced(_, inner) => format!("({})", listed(inner)),
        other => other.line(Language::english()),
    }
}

fn is_close(a: &Value, b: &Value) -> bool {
    let near = |(a, b): (&Number, &Number)| {
        (a.to_f64() - b.to_f64()).abs() <= 1e-6 * (1.0 + a.to_f64().abs())
    };
    a.components().len() == b.components().len()
        && a.components().iter().zip(b.components()).all(near)
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_formula_parses_to_the_same_value(text in formulas()) {
        let working = worked(&text);
        let value = &working.steps[0].value;
        prop_assume!(*value != Value::Undefined);
        let (_, equation) = Chalk::new(&working, None).step(0, 9).unwrap();
        for (_, link) in equation.links.iter().take_while(|(relation, _)| *relation == Relation::Equal) {
            let again = worked(&retyped(link)).steps.remove(0).value;
            // On paper one dot serves for both products, and only the shapes tell them apart.
            let is_dot_product = again == Value::Undefined && text.contains("dot");
            prop_assert!(is_dot_product || is_close(value, &again), "{} is printed as {}", text, retyped(link));
        }
        let wanted = if value.is_vector() { typed::Wanted::Vector } else { typed::Wanted::Number };
        for language in Language::all() {
            let result = equation.links.last().unwrap().1.line(language);
            prop_assert!(is_close(value, &typed::read(&result, wanted).unwrap().value), "{}", result);
        }
    }

    #[test]
    fn no_text_panics_the_parser(pieces in prop::collection::vec(prop_oneof![
        r#"[-+*/^()\[\],.<>=!" a1é√\n]"#, "if |then |else |not | and | or |sqrt\\(|1e9|\\.x", ".",
    ], 0..24)) {
        let text = pieces.concat();
        if let Err(problem) = parse(&text) {
            prop_assert!(text.get(problem.span.unwrap()).is_some() && !problem.hints.is_empty(), "{}", text);
        }
    }
}
