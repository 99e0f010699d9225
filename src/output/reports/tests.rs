use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::steps;
use crate::base::diagnostic::File;
use crate::engine::document::Inline;
use crate::engine::math::Number;
use crate::engine::sheet::Sheet;
use crate::engine::working::Chalk;
use crate::marking::answers::{filled_template, template};
use crate::marking::grade::{Grader, Verdict};

/// Tasks of each computed kind with awkward givens: ties, zeros, tiny offsets, any heading.
fn tasks() -> impl Strategy<Value = String> {
    let number = || {
        prop::sample::select(vec![
            "0",
            "1",
            "-2",
            "3",
            "4",
            "0.5",
            "-1.25",
            "0.001",
            "0.00104",
            "\"1/3\"",
            "\"sqrt(2)\"",
            "170",
        ])
    };
    let point = move || (number(), number()).prop_map(|(x, y)| format!("[{x}, {y}]"));
    let heading = prop_oneof![(-24..24).prop_map(|step| step * 15), -360..360];
    (prop::array::uniform4(point()), heading, 0..6_usize, 0..8_usize).prop_map(|([a, u, b, v], heading, kind, behaviour)| {
        let agent = format!("agent = {{ position = {a}, velocity = {u}, heading_deg = {heading} }}");
        let target = format!("{{ position = {b}, velocity = {v} }}");
        let limits = format!("target = {target}\nmax_speed = 3\nmax_acceleration = 0.7");
        let arrival = "radius = 0.5\nslow_radius = 4\ntime_to_target = 0.3";
        agent + "\n" + &[
            format!("kind = \"seek_flee\"\n{limits}"),
            format!("kind = \"intercept\"\ntarget = {target}"),
            format!("kind = \"pursue_evade\"\n{limits}\nprediction = \"current_speed\"\nmax_prediction = 2"),
            format!("kind = \"arrive\"\n{limits}\n{arrival}"),
            format!("kind = \"flocking\"\nboids = [{target}, {{ position = {v} }}]\nmax_acceleration = 2\nseparation = {{ radius = 3 }}\nalignment = {{ radius = 5, min_dot = 0.5 }}"),
            format!("kind = \"trajectory\"\n{limits}\n{arrival}\nbehaviour = \"{}\"\ndt = 0.5\nsteps = 3\ndrag = 0.9", crate::engine::steering::Behaviour::ALL[behaviour].name()),
        ][kind]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_printed_result_typed_back_is_correct_and_a_blank_earns_nothing(task in tasks(), tag in "en|de") {
        let text = format!("format = 1\nlanguage = \"{tag}\"\nid = \"s\"\ntitle = \"S\"\n[[task]]\nid = \"T\"\npoints = 1\n{task}");
        let sheet = Arc::new(Sheet::parse(File::new("", text)).unwrap());
        let grader = Grader::new(sheet.clone(), None);
        let grade = |text: String| grader.grade("", None, "", Ok(grader.read(File::new("", text))));
        prop_assert_eq!(grade(template(&sheet)).points(), Number::ZERO);

        // The table's cell, the whole chain, its last exact link, and JSON's `exact`.
        for form in 0..4 {
            let submission = grade(filled_template(&sheet, |task, asked| {
                let (step, tolerance) = (task.main().step(asked), &task.rules.tolerance);
                let chalk = Chalk::new(&task.main().working, None, tolerance);
                let chain = chalk.step(asked.step, sheet.language).unwrap().equation;
                let exact = crate::engine::document::Math::exact(&step.value).map(|math| math.line(sheet.language));
                let cell = Inline::plain(&[steps::result(step, tolerance, sheet.language)], sheet.language);
                [cell, chain.line(sheet.language), exact.unwrap_or(step.value.typed_text()), step.value.typed_text()][form].clone()
            }));
            for line in submission.lines() {
                prop_assert_eq!(line.marked.verdict, Verdict::Correct, "{:?}", line.marked.answer);
            }
        }
        let printed = crate::output::formats::terminal(&super::solution(&sheet), 80, false);
        let has_minus_zero = printed.match_indices("−0").any(|(at, zero)| !printed[at + zero.len()..].starts_with(['.', ',']));
        prop_assert!(!has_minus_zero && !printed.contains("e-1") && !printed.contains("undefined"), "{}", printed);
    }
}
