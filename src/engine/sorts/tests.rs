//! Each sort with right, wrong and unreadable input.

use super::*;
use crate::base::message::Language;
use crate::engine::document::{Inline, PLACES};
use crate::engine::math::Number;
use crate::engine::math::typed::Setting;

const EXACT: Margin = Margin { absolute: Number::ZERO, relative: Number::ZERO };

/// The reading as text, or the code of the problem. What is read must read back as it is printed,
/// in every language, and also after its sort has been through an outline.
fn read(sort: impl Into<Sort>, text: &str) -> Result<String, &'static str> {
    let sort: Sort = sort.into();
    let value = sort.read(text, Setting::NONE).map_err(|failure| failure.why.id())?.value;
    let stored: Sort = serde_json::from_str(&serde_json::to_string(&sort).unwrap()).unwrap();
    let shown = |language| Inline::plain(&[sort.shown(&value, PLACES, language)], language);
    for again in Language::all().map(shown).chain([sort.typed(&value)]) {
        let reading =
            stored.read(&again, Setting::NONE).unwrap_or_else(|it| panic!("{again}: {it:?}"));
        assert!(sort.accepts(&value, &reading.value, &EXACT), "{text} is printed as {again}");
    }
    Ok(sort.typed(&value))
}

fn all_read(sort: impl Into<Sort> + Clone, texts: &[&str], wanted: &str) {
    for text in texts {
        assert_eq!(read(sort.clone(), text).as_deref(), Ok(wanted), "{text}");
    }
}

fn none_reads(sort: impl Into<Sort> + Clone, texts: &[&str]) {
    for text in texts {
        assert!(read(sort.clone(), text).is_err(), "{text}: {:?}", read(sort.clone(), text));
    }
}

fn sequence(names: &[&str]) -> Sequence {
    Sequence { names: Names::of_choices(names.iter().copied()), or_none: true }
}

fn set(names: &[&str]) -> Set {
    Set { names: Names::of_choices(names.iter().copied()), groups: [].into() }
}

fn share(sort: impl Into<Sort>, right: &str, answer: &str) -> Number {
    let sort: Sort = sort.into();
    let [right, answer] = [right, answer].map(|text| sort.read(text, Setting::NONE).unwrap().value);
    sort.shares(&right, None, &answer, &EXACT).right
}

#[test]
fn sets_are_read_in_any_order_and_notation() {
    for text in
        ["[3, 1]", "{1,3}", "1 3 3", "boids 1 and 3", "B1; B3", "N = \\{1, 3\\}", "[\"1\", \"3\"]"]
    {
        assert_eq!(read(Boids::default(), text).unwrap(), "{1, 3}", "{text}");
    }
    for text in ["[]", "{ }", "None", "∅", "keine Nachbarn", "no neighbours"] {
        assert_eq!(read(Boids::default(), text).unwrap(), "{}", "{text}");
    }
    for text in ["1-3", "1.3", "not 2", "{1, 2} (2)", "none or 1", "boids", "all"] {
        assert!(read(Boids::default(), text).is_err(), "{text}");
    }
}

#[test]
fn a_sequence_is_read_with_any_sign_between_its_names() {
    let nodes = sequence(&["S", "A", "B", "G"]);
    let texts =
        ["S, B, G", "s;b;g", "S B G", "S-B-G", "S -> B → G", "(S, B, G)", "SBG", "S, B and G."];
    all_read(nodes.clone(), &texts, "S, B, G");
    all_read(nodes.clone(), &[r#"["S", "B", "G"]"#, "[\n  'S',\n  'B',\n  'G',\n]"], "S, B, G");
    all_read(nodes.clone(), &["none", "kein Pfad", "[]", "-"], "none");
    none_reads(
        nodes,
        &["S, Q, G", "S, AB, G", "G <- B <- S", "S, A/B, G", "S, (A, B), G", "S, A or B", ","],
    );
}

#[test]
fn names_are_never_mended_or_guessed() {
    let towns = sequence(&["Rimnicu Vilcea", "Sibiu", "Köln", "Ost-West", "Ost"]);
    let texts = ["sibiu - rimnicu  vilcea - KÖLN", "Sibiu Rimnicu Vilcea Ko\u{308}ln"];
    all_read(towns.clone(), &texts, "Sibiu, Rimnicu Vilcea, Köln");
    all_read(towns.clone(), &["Ost-Ost-West"], "Ost, Ost-West");
    none_reads(towns, &["Sibiu, Rimnicu", "Sibu", "Koeln"]);
    assert_eq!(read(sequence(&["S", "A", "B", "AB"]), "SAB"), Err("typed_names_ambiguous"));
    all_read(sequence(&["a", "A"]), &["a A a", "aAa"], "a, A, a");
    all_read(sequence(&["a1", "a10", "b1"]), &["A1a10B1"], "a1, a10, b1");
    all_read(sequence(&["N", "O", "E"]), &["none"], "none");
}

#[test]
fn sentences_are_answered_by_letter() {
    let claims = ["It is exact.", "It is zero, always.", "$h = 0$"];
    let texts = [
        "a, c",
        "c a",
        "(a), (c)",
        "a) c)",
        "A und C",
        "It is exact., $h = 0$",
        "a) It is exact.; c",
    ];
    all_read(set(&claims), &texts, "a), c)");
    none_reads(set(&claims), &["a, d", "not b", "It is"]);
    let choice = Choice::Own(Names::of_choices(claims));
    all_read(
        choice.clone(),
        &["b", "B)", "(b)", "b.", "it is zero, always", "b) It is zero, always."],
        "b)",
    );
    none_reads(choice, &["a, b", "d", "zero"]);
    none_reads(Choice::Own(Names::of_choices(["B", "C, or else D"])), &["b"]);
}

#[test]
fn a_teachers_words_are_not_mended() {
    let choice = |words: &[&str]| Choice::Own(Names::of_choices(words.iter().copied()));
    none_reads(choice(&["SABG", "SCDG"]), &["SACG", "SABGD", "SABG C", "SAB"]);
    none_reads(choice(&["stable", "unstable"]), &["marginally stable", "stabel", "s"]);
    all_read(choice(&["überschätzt", "unterschätzt"]), &["Ueberschaetzt."], "überschätzt");
    all_read(choice(&["left", "right"]), &["nach links", "lefft"], "left");
}

#[test]
fn naming_everything_earns_nothing() {
    let five = set(&["A", "B", "C", "D", "E"]);
    assert_eq!(share(five.clone(), "A, B", "A"), Number::ratio(1, 2));
    assert_eq!(share(five.clone(), "A, B", "A, B, C"), Number::ratio(2, 3));
    assert_eq!(share(five.clone(), "A, B", "ABCDE"), Number::ZERO);
    assert_eq!(share(five.clone(), "A, B", "A, C, D"), Number::ZERO);
    assert_eq!(share(five, "none", "A"), Number::ZERO);
}

#[test]
fn a_table_is_read_and_marked_entry_by_entry() {
    let table = Table::new(Names::new(["A", "B", "big one"]));
    let texts = [
        "A = 1.5, B = -inf",
        "b: -∞; a: 1,5",
        "A(1.5) B(-unendlich)",
        "{ \"A\" = 1.5, B = \"-inf\" }",
        "A = 3/2 = 1.5\nB = -inf\nbig one =",
        "A=1,5,B=-inf",
    ];
    all_read(table.clone(), &texts, "{A = 3/2, B = -inf}");
    none_reads(
        table.clone(),
        &["A = 5, Q = 5", "A = 1, A = 2", "A, B", "1, 2", "A - 3", "A = 5 Q = 5", "A = B = 3"],
    );
    assert_eq!(share(table.clone(), "A = 1, B = 2", "A = 1, B = 3"), Number::ratio(1, 2));
    assert_eq!(share(table, "A = 1, B = 2", "A = 1, B = 2, big one = 0"), Number::ratio(1, 2));
}

#[test]
fn a_matrix_is_read_row_by_row() {
    let matrix = Matrix { rows: 2, columns: 2 };
    let texts = [
        "[[1, 0.5], [-3, 4]]",
        "[[1,0.5],[-3,4]]",
        "(1 1/2; -3 4)",
        "1 0,5\n-3 4",
        "| 1  0.5 |\n| -3  4 |",
        "M = ((1; 0,5); (-3; 4))",
        "[1, 0.5]\n[-3, 2 * 2]",
        r"\begin{pmatrix} 1 & \frac{1}{2} \\ -3 & 4 \end{pmatrix}",
    ];
    all_read(matrix.clone(), &texts, "[[1, 1/2], [-3, 4]]");
    none_reads(
        matrix,
        &[
            "1 2 3 4",
            "[[1, 2], [3]]",
            "[[1,5,2], [3, 4]]",
            "2 * [[1, 2], [3, 4]]",
            "[[1, inf], [3, 4]]",
        ],
    );
}

#[test]
fn the_commas_of_a_list_have_one_reading_or_none() {
    let (three, any) = (NumberList { length: Some(3) }, NumberList { length: None });
    all_read(
        three.clone(),
        &["[1,2,3]", "1 2 3", "(1; 2; 3)", "1, 2, 1 + 2", "1\n2\n3"],
        "[1, 2, 3]",
    );
    all_read(three.clone(), &["1,5, 2,5, -3", "1,5 2,5 -3"], "[3/2, 5/2, -3]");
    none_reads(three, &["1, 2", "none"]);
    all_read(any.clone(), &["none", "[]"], "[]");
    none_reads(any, &["1,5", "1,5, 2,5"]);
}

#[test]
fn a_quaternion_has_its_scalar_first() {
    let texts = ["(1, 0, -2, 3)", "1 - 2j + 3k", "(1, (0, -2, 3))", "x = 0, y = -2, z = 3, w = 1"];
    all_read(Quaternion, &texts, "(1, 0, -2, 3)");
    none_reads(Quaternion, &["(1, 2, 3)", "1"]);
    all_read(Vector { size: 4, or_none: false }, &["w = 1, x = 0, y = -2, z = 3"], "(0, -2, 3, 1)");
}

#[test]
fn a_trace_has_a_line_for_each_round() {
    let trace = |with_numbers| Trace { names: Names::new(["S", "A", "G"]), with_numbers };
    let texts = ["S: A = 1, G = 5\nA: G = 4\nG", "1. s: g(5) a(1)\n\n2. a: g(4)\n3. g: -"];
    all_read(trace(true), &texts, "S: {A = 1, G = 5}\nA: {G = 4}\nG: {}");
    all_read(trace(false), &[r#"["S: G, A", "A: G"]"#], "S: A, G\nA: G");
    none_reads(trace(true), &["S, A, G", "S: A, G", "Q: A = 1"]);
}
