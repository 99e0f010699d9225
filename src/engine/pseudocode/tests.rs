use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Behaviour, Movement, analyse, draw};

/// Programs, each after a line `=== movement behaviour`, with `?` for what cannot be decided.
const PROGRAMS: [&str; 3] = [
    include_str!("programs/functions.txt"),
    include_str!("programs/parameters.txt"),
    include_str!("programs/classes.txt"),
];

fn programs() -> impl Iterator<Item = (&'static str, &'static str)> {
    PROGRAMS
        .iter()
        .flat_map(|file| file.split("\n=== ").skip(1))
        .map(|case| case.split_once('\n').unwrap())
}

fn answers(code: &str) -> String {
    let analysis = analyse(code);
    let movement = analysis.movement.map_or("?", |found| found.answer.name());
    format!("{movement} {}", analysis.behaviour.map_or("?", |found| found.answer.name()))
}

#[test]
fn programs_get_their_answers() {
    assert!(programs().count() > 50);
    let wrong = programs().filter(|(expected, code)| answers(code) != *expected);
    let wrong: Vec<_> =
        wrong.map(|(to, code)| format!("{to}\n{code}\n{:?}", analyse(code))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn drawn_programs_are_what_was_intended() {
    for seed in 0..25 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for movement in Movement::ALL {
            for behaviour in Behaviour::ALL {
                let code = draw::program(&mut rng, movement, behaviour);
                let intended = format!("{} {}", movement.name(), behaviour.name());
                assert_eq!(answers(&code), intended, "{code}");
                assert!(!code.to_lowercase().contains(behaviour.name()), "{code}");
            }
        }
    }
}

#[test]
fn draws_rarely_repeat() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let distinct: HashSet<_> = (0..50_000).map(|_| draw(&mut rng)).collect();
    assert!(distinct.len() > 40_000, "{}", distinct.len());
}

#[test]
fn evidence_cites_the_lines_that_matter() {
    let code = "vec2 Steer(character c, character t) {
        float unused = t.velocity.x * maxAcceleration
        vec2 p = t.position + t.velocity * 2 // ahead
        vec2 v = normalize(p - c.position) * maxSpeed
        return v
    }";
    let analysis = analyse(code);
    let (movement, behaviour) = (analysis.movement.unwrap(), analysis.behaviour.unwrap());
    assert_eq!(movement.evidence.iter().map(|it| it.line).collect::<Vec<_>>(), [4, 5]);
    assert_eq!(behaviour.evidence.iter().map(|it| it.line).collect::<Vec<_>>(), [3, 5]);
    assert!(
        behaviour.evidence[0]
            .says
            .english()
            .starts_with("`vec2 p = t.position + t.velocity * 2` uses")
    );
}

#[test]
fn a_fault_names_its_line_for_both_answers() {
    let faults = [
        ("vec2 f(character c) {\r\n  return (c.position -\r\n", 2, "the code ends"),
        ("vec2 f(character c) {\n  a = frob(c)\n  return a * maxSpeed\n}", 2, "`frob`"),
        ("vec2 f(character c) {\n\n  while (true) {}\n}", 3, "`while`"),
        ("vec2 f(character c) {\n  return $\n}", 2, "'$'"),
        ("vec2 f(c, t) {\n  return mystery(c, t)\n}", 2, "`mystery` is not defined"),
        ("vec2 f(c, t) {\n  return sqrt(c, t)\n}", 2, "with a character and a character"),
        ("vec2 f(c) {\n  return c.mood * maxSpeed\n}", 2, "a character has no field `mood`"),
        ("", 1, "no steering function"),
    ];
    for (code, line, part) in faults {
        let analysis = analyse(code);
        let fault = analysis.movement.unwrap_err();
        assert!(fault.line == line && fault.message.english().contains(part), "{fault:?}");
        assert_eq!(analysis.behaviour, Err(fault));
    }
}

#[test]
fn oversized_code_meets_a_limit() {
    let doubling: String = (0..20)
        .map(|n| format!("float f{n}(float x) {{ return f{0}(x) + f{0}(x) }}\n", n + 1))
        .collect();
    let codes = [
        "x = 1\n".repeat(5000),
        format!("return {}", "(".repeat(9000)),
        format!("return 1{}", "+1".repeat(9000)),
        format!("return c{}", ".x".repeat(9000)),
        format!("return {}1", "!".repeat(9000)),
        "{".repeat(9000),
        "x".repeat(9000),
        "class A {".repeat(2000),
        "if (a) b = 1; else ".repeat(900),
        "vec2 f(c) { return g(c) }\nvec2 g(c) { return g(c) }".to_owned(),
        doubling + "float f20(float x) { return x }",
    ];
    for code in codes {
        let fault = analyse(&code).behaviour.unwrap_err();
        assert!(fault.message.english().contains("limit of"), "{fault:?}");
    }
}

/// A known program with some of its pieces replaced by others of its pieces.
fn damaged() -> impl Strategy<Value = String> {
    let codes: Vec<_> = programs().map(|(_, code)| code).collect();
    let swaps = prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 1..4);
    (prop::sample::select(codes), swaps).prop_map(|(code, swaps)| {
        let mut pieces: Vec<_> = code.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for (to, from) in swaps {
            let to = to.index(pieces.len());
            pieces[to] = *from.get(&pieces);
        }
        pieces.concat()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_an_answer_or_a_line(code in prop_oneof![any::<String>(), "[ -~\n]{0,40}", damaged()]) {
        let lines = 1..=code.split(['\n', '\r']).count();
        match analyse(&code).behaviour {
            Ok(found) => prop_assert!(found.evidence.iter().all(|it| lines.contains(&it.line))),
            Err(fault) => prop_assert!(lines.contains(&fault.line)),
        }
    }
}
