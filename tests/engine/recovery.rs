//! Answer files as they are really saved, typed and broken.

use proptest::prelude::*;
use serde_json::Value;
use steersheet::{Format, Sheet};

use super::{answer, graded, seeded};

const SOUND: &str = r#"format = 1
sheet = "exercise13"
members = ["Jörg Beispiel", "Ada O'Example"]

[T13.1]
difference = [3, -4]
distance = "sqrt(25)"
seek_kinematic = "2/5 · (3, –4)"
flee_kinematic = [-1.2, 1.6]
seek_dynamic = '(0.3, -0.4)'
flee_dynamic = { x = -0.3, y = 0.4 }

[T13.2]
explanation = """It predicts, from the velocity."""

[T13.3]
movement = "kinematic"
movement_reason = "It returns a velocity."
behaviour = "wander"
behaviour_reason = """Zufällig."""
"#;

thread_local! {
    static SHEET: Sheet = Sheet::load("exercise13").unwrap();
}

fn grade(bytes: impl AsRef<[u8]>) -> Value {
    SHEET.with(|sheet| graded(sheet, bytes))
}

fn readings(submission: &Value) -> Vec<(String, Value)> {
    let reading =
        |answer: &Value| (answer["key"].as_str().unwrap().to_owned(), answer["value"].clone());
    submission["answers"].as_array().unwrap().iter().map(reading).collect()
}

fn changed(from: &str, to: &str) -> Value {
    assert!(SOUND.contains(from), "{from}");
    grade(SOUND.replace(from, to))
}

#[test]
fn a_sound_file_has_no_problems() {
    let submission = grade(SOUND);
    assert_eq!(
        (&submission["points"], &submission["problems"]),
        (&3.into(), &Value::Array(Vec::new()))
    );
    assert_eq!(submission["members"], serde_json::json!(["Jörg Beispiel", "Ada O'Example"]));
}

#[test]
fn every_encoding_and_line_ending_gets_the_same_marks() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = SOUND.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let western = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        for bytes in [
            marked.clone().into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(&text, u16::to_le_bytes),
            western,
        ] {
            assert_eq!(grade(bytes), grade(SOUND));
        }
    }
}

#[test]
fn each_repair_keeps_every_answer_and_is_reported() {
    for (from, to) in [
        ("[T13.1]", "[t13.1]"),
        ("[T13.1]", "[T13_1]"),
        ("[T13.1]", "[Aufgabe 13.1]"),
        ("[T13.1]", "[[T13.1]]"),
        ("[T13.1]", "[T13.1"),
        ("[T13.3]", "T13.3:"),
        ("[T13.3]", "[13.3]"),
        ("[T13.3]", ""),
        ("[T13.1]", ""),
        ("[T13.2]", "[T13.9]"),
        ("[T13.1]\n", "[T13.1] "),
        ("difference =", "Difference:"),
        ("difference =", "difference =="),
        ("difference =", "difference"),
        ("difference =", "- **difference** :="),
        ("flee_kinematic", "Flee (kinematic)"),
        ("flee_kinematic", "kinematic flee"),
        ("behaviour_reason", "behaviorReason"),
        ("[3, -4]", "\n  [3, -4]"),
        ("[3, -4]", "\"\" (3, -4)"),
        ("[3, -4]", "\"\"(3, -4)\"\""),
        ("[3, -4]", "[3,\n -4"),
        ("[3, -4]", "„(3, -4)“"),
        ("\"sqrt(25)\"", "\"sqrt(25)\";"),
        ("\"sqrt(25)\"", "\"sqrt(25)\" // five"),
        ("\"sqrt(25)\"", "5 m"),
        ("\"sqrt(25)\"", "sqrt(25)\""),
        ("\"wander\"", "\"wander"),
        ("\"wander\"", "‘wander’"),
        ("\"kinematic\"", "\"kinematic, not dynamic\""),
        ("velocity.\"\"\"", "velocity."),
        ("a velocity.\"", "a velocity."),
        ("\"It returns a velocity.\"", "It returns a velocity."),
        ("\"It returns a velocity.\"", "\"\"\nIt returns a velocity."),
        ("[3, -4]\n", "[3, -4], "),
        ("(25)\"\n", "(25)\" "),
        ("a velocity.\"\n", "a velocity.\"; "),
        ("[T13.3]", "We were not sure here.\n[T13.3]"),
        (
            "difference = [3, -4]",
            "<<<<<<< HEAD\ndifference = \"\"\n=======\ndifference = [3, -4]\n>>>>>>> main",
        ),
    ] {
        let submission = changed(from, to);
        assert_eq!(readings(&submission), readings(&grade(SOUND)), "{to}");
        assert_ne!(submission["problems"], Value::Array(Vec::new()), "{to}");
    }
}

#[test]
fn every_way_that_toml_has_to_say_it_is_read_without_a_word() {
    let vector = "flee_dynamic = { x = -0.3, y = 0.4 }";
    let table = SOUND.parse::<toml::Table>().unwrap();
    let inline: String = table.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
    let others = [
        SOUND.replace("[T13.1]", "[ \"T13.1\" ] # the table"),
        SOUND.replace(vector, "flee_dynamic.y = 0.4\nflee_dynamic.x = -0.3"),
        SOUND.replace(vector, "[T13.1.flee_dynamic]\nx = -0.3\ny = 0.4"),
        SOUND.replace(vector, "\"flee_dynamic\" = [ # first x\n  -3e-1, # ] then y\n  +0.4,\n]"),
        SOUND.replace(vector, "flee_dynamic = '''\n(-0.3,\n0.4)'''"),
        SOUND
            .replace("[T13.2]\nexplanation", "[T13]\n2.explanation")
            .replace("[T13.3]", "[T13.'3']"),
        SOUND.replace("Zufällig", "Zuf\\u00e4l\\\n   lig"),
        toml::to_string_pretty(&table).unwrap(),
        inline,
    ];
    for text in others {
        assert!(text.parse::<toml::Table>().is_ok(), "{text}");
        let submission = grade(&text);
        assert_eq!(
            (readings(&submission), &submission["problems"]),
            (readings(&grade(SOUND)), &Value::Array(Vec::new())),
            "{text}"
        );
    }
}

#[test]
fn prose_is_kept_whole() {
    let prose = "First line.\ntime = distance / speed\n\nNote: it says \"predict\" # twice";
    for written in
        [format!("\"\"\"\n{prose}\n\"\"\""), format!("'''{prose}'''"), format!("\"{prose}\"")]
    {
        let submission = changed("\"\"\"It predicts, from the velocity.\"\"\"", &written);
        assert_eq!(answer(&submission, "explanation")["typed"], prose, "{written}");
        assert_eq!(answer(&submission, "movement")["verdict"], "correct");
    }
    let submission = changed(
        "\"It returns a velocity.\"",
        "It is \"kinematic\",\n\nsince v = maxSpeed: a velocity",
    );
    assert_eq!(
        answer(&submission, "movement_reason")["typed"],
        "It is \"kinematic\",\n\nsince v = maxSpeed: a velocity"
    );
}

#[test]
fn prose_is_not_cut_at_an_inner_quote() {
    for prose in
        ["It gives a \"velocity\",\nand no force.", "It says \"go, distance: 5\" and stops."]
    {
        let submission = changed("It returns a velocity.", prose);
        assert_eq!(answer(&submission, "movement_reason")["typed"], prose);
    }
}

#[test]
fn curly_quotes_inside_straight_ones_are_text() {
    let submission = changed("\"It returns a velocity.\"", "\"A “velocity”, # 1\"");
    assert_eq!(answer(&submission, "movement_reason")["typed"], "A “velocity”, # 1");
}

#[test]
fn a_curly_quote_does_not_end_a_quoted_header() {
    assert_eq!(readings(&grade(format!("{SOUND}[\"“]"))), readings(&grade(SOUND)));
}

#[test]
fn what_has_no_place_is_quoted_with_the_nearest_name() {
    let problems = changed("seek_dynamic", "seak_dynamic")["problems"].to_string();
    assert!(
        ["line 10", "`seak_dynamic`", "(0.3, -0.4)", "`seek_dynamic`?"]
            .iter()
            .all(|part| problems.contains(part)),
        "{problems}"
    );
    let sheet = Sheet::load("interception").unwrap();
    let problems =
        graded(&sheet, "[I1]\nturn = \"left\"\n[I22]\nturn = \"right\"")["problems"].to_string();
    assert!(
        ["unknown task `I22`", "`I2`?", "`turn = right`"]
            .iter()
            .all(|part| problems.contains(part)),
        "{problems}"
    );
}

#[test]
fn choices_are_read_but_never_guessed() {
    let sheet = Sheet::load("interception").unwrap();
    let read = |text: &str| {
        graded(&sheet, format!("[I1]\nturn = \"{text}\""))["answers"][2]["value"].take()
    };
    for (text, choice) in [
        ("LEFT", "left"),
        ("nach links drehen", "left"),
        ("lfet", "left"),
        ("gegen den Uhrzeigersinn", "left"),
        ("clockwise", "right"),
        ("anti clockwise", "left"),
        ("vorwärts", "straight"),
        ("Linkskurve", "left"),
        ("strait", "straight"),
        ("y' > 0, so it turns left.", "left"),
        ("rigth", "right"),
        ("not left but right", "right"),
        ("geradeaus", "straight"),
        ("no turn", "straight"),
        ("go stright ahead", "straight"),
        ("s", "straight"),
        ("neither left nor right", "straight"),
    ] {
        assert_eq!(read(text), choice, "{text}");
    }
    for text in [
        "left/right",
        "left or rigth",
        "nicht rechts",
        "don't turn left",
        "links nicht",
        "light",
        "it would lift",
        "cannot be left",
        "auf keinen Fall links",
        "alles außer links",
        "anything but left",
        "opposite of left",
        "I do not think that it is left",
        "left blank",
        "away from the left",
        "von links weg",
        "against the clockwise direction",
        "left? no",
        "turn",
        "right behind, so straight",
    ] {
        assert_eq!(read(text), Value::Null, "{text}");
    }
}

pub fn noise() -> impl Strategy<Value = String> {
    let pieces = [
        "\"", "\"\"\"", "'", "[", "]", "(", "{", "=", ":", ",", "#", "\\", "“", " ", "1", "-", "x",
        "√", "^", "/", "é", "<<<<<<<", ".",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..5)
        .prop_map(|pieces| pieces.concat())
}

/// Text with noise in place of a few characters.
pub fn damaged(text: &str, at: prop::sample::Index, cut: usize, noise: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    let at = at.index(chars.len() + 1);
    chars.splice(at..(at + cut).min(chars.len()), noise.chars());
    chars.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(750))]

    #[test]
    fn breaking_one_line_changes_no_other_reading(line in 0..SOUND.lines().count(), at: prop::sample::Index, cut in 0..12_usize, noise in noise()) {
        let mut lines: Vec<String> = SOUND.lines().map(String::from).collect();
        let own = lines[line].split(" = ").next().unwrap().to_owned();
        lines[line] = damaged(&lines[line], at, cut, &noise);
        // `behaviour_reason` can break into a second `behaviour`, which is rightly a conflict.
        prop_assume!(!own.ends_with("_reason") || lines[line].contains("_reason") && !lines[line].split("_reason").next().unwrap().contains(['=', ':', ' ']));
        let others = |submission: &Value| readings(submission).into_iter().filter(|(key, _)| *key != own).collect::<Vec<_>>();
        prop_assert_eq!(others(&grade(lines.join("\n"))), others(&grade(SOUND)), "{}", lines[line]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_bytes_panic_the_answer_reader(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, noise()), 0..12), tail: Vec<u8>) {
        let text = edits.iter().fold(SOUND.to_owned(), |text, (at, cut, noise)| damaged(&text, *at, *cut, noise));
        for bytes in [[text.as_bytes(), &tail].concat(), tail] {
            let graded = SHEET.with(|sheet| sheet.grade("team", &bytes));
            prop_assert!(graded.points() + graded.pending() <= 5.0);
            prop_assert!(graded.feedback().render(Format::Text).is_ok());
        }
    }

    #[test]
    fn a_valid_string_means_what_toml_says(text in r#"x[a"'#\\\n ,=\[\]()“]{0,12}y?"#, style in 0..4_usize) {
        let builder = toml_writer::TomlStringBuilder::new(&text);
        let forms = [Some(builder.as_basic()), builder.as_literal(), Some(builder.as_ml_basic()), builder.as_ml_literal()];
        let written = toml_writer::ToTomlValue::to_toml_value(&forms[style].unwrap_or(builder.as_default()));
        let submission = changed("\"It returns a velocity.\"", &written);
        prop_assert_eq!(&answer(&submission, "movement_reason")["typed"], text.trim(), "{}", written);
        prop_assert_eq!(&submission["points"], 3);
        if style < 2 && !written.starts_with("\"\"\"") && !written.starts_with("'''") {
            let submission = changed("\"Jörg Beispiel\"", &written);
            prop_assert_eq!(&submission["members"], &serde_json::json!([text.trim(), "Ada O'Example"]), "{}", written);
        }
    }

    #[test]
    fn no_text_panics_the_sheet_reader(name in prop::sample::select(vec!["exercise13", "pursuit", "flocking", "moon"]), at: prop::sample::Index, cut in 0..4_usize, noise in noise()) {
        let text = std::fs::read_to_string(format!("{}/exercises/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        match Sheet::parse(&damaged(&text, at, cut, &noise)) {
            Ok(sheet) => prop_assert_eq!(sheet.grade("", sheet.template().as_bytes()).points(), 0.0),
            Err(error) => prop_assert!(error.to_string().contains("help: "), "{}", error),
        }
    }
}

/// Keys whose names are also those of nodes, and a task whose id is also a row of a matrix.
fn with_structure(lines: &str) -> Value {
    let words = |key| format!("{{ key = '{key}', answer = 'yes', choices = ['yes', 'no'] }}");
    let steps = ["trace", "g", "M"].map(words).join(", ");
    let task = |steps: &str| format!("kind = 'formula'\npoints = 1\nstep = [{steps}]\n");
    let first = task(&format!("{steps}, {{ key = 'N', answer = 1 }}, {{ key = 'z', answer = 1 }}"));
    let second = task("{ key = 'other', answer = 1 }");
    let sheet = super::sheet(&format!("{first}[[task]]\nid = '3'\n{second}"));
    graded(&sheet, format!("[T]\n{lines}\nz = 1\ng = \"\"\"\n\"\"\"\n[3]\nother = 1\n"))
}

#[test]
fn a_value_with_lines_and_signs_inside_is_handed_on_whole() {
    let trace = "S: A = 7, G = 7\nG: M = 7, N = 9\nM:";
    for (key, text, quotes) in [
        ("trace", trace, ["\"\"\"\n", "\n\"\"\""]),
        ("trace", trace, ["\"\"\"", "\"\"\""]),
        ("trace", trace, ["'''\n", "\n'''"]),
        ("trace", trace, ["\"", "\""]),
        ("trace", "A = 3\nM = 5\nG = 1", ["\"", "\""]),
        ("trace", "A: 3; M: 5", ["\"", "\""]),
        ("trace", "A = 3, M = 5, G = 1", ["", ""]),
        ("trace", "A: 3; M: 5", ["", ""]),
        ("trace", "A(3) M(5)", ["", ""]),
        ("trace", "{ A = 3, M = 5, \"Bad Ems\" = -inf }", ["", ""]),
        ("trace", "{\nA = 3,\nM = 5,\nG = 1\n}", ["", ""]),
        ("N", "2 4\n-6 8", ["\"\"\"\n", "\"\"\""]),
        ("N", "2 4\n-6 8", ["\"", "\""]),
        ("N", "[2]\n[3]", ["\"\"\"\n", "\n\"\"\""]),
        ("N", "(1 0;\n0 1)", ["", ""]),
        ("N", "[[2, 4], [-6, 8]]", ["", ""]),
        ("N", "[\n[2, 4],\n[-6, 8],\n]", ["", ""]),
        ("N", "[\n[2],\n[3]\n]", ["", ""]),
        ("N", "\\begin{pmatrix} 2 & 4 \\\\ -6 & 8 \\end{pmatrix}", ["\"", "\""]),
    ] {
        let lines = format!("{key} = {}{text}{}", quotes[0], quotes[1]);
        let submission = with_structure(&lines);
        assert_eq!(answer(&submission, key)["typed"], text, "{lines}");
        for (other, verdict) in [("g", "blank"), ("z", "correct"), ("other", "correct")] {
            assert_eq!(answer(&submission, other)["verdict"], verdict, "{lines}");
        }
    }
}

#[test]
fn a_value_whose_further_lines_lack_quotes_is_never_final() {
    for (key, lines) in [("trace", "no\nA: B"), ("trace", "no\nB = 7"), ("N", "2\n6 8")] {
        let submission = with_structure(&format!("{key} = {lines}"));
        assert_eq!(answer(&submission, key)["verdict"], "needs_review", "{lines}");
    }
}
