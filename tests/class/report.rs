//! The class report, and what the teacher is told of copies.

use super::*;

/// The report's text without its markup.
fn report(desk: &Desk) -> String {
    desk.run("grade week.toml class --out out");
    let page = desk.read("out/report.html");
    let body = page.split_once("</head>").unwrap().1;
    let texts = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.collect::<Vec<_>>().join(" ")
}

fn seeking(answers: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(&[("class/ada.toml", RIGHT), ("class/bob.toml", HALF)]);
    for (id, seek) in answers {
        desk.write(&format!("class/{id}.toml"), format!("[A]\nseek_kinematic = \"({seek})\""));
    }
    desk
}

#[test]
fn it_opens_with_the_hardest_steps_and_the_commonest_mistakes_in_words() {
    let wrong = [("c", "6, -8"), ("d", "6, -8"), ("e", "7, 9"), ("f", "14/2, 9.0"), ("g", "8, 8")];
    let desk = seeking(&wrong);
    let text = report(&desk);
    let parts = [
        "What to teach again",
        "6 of 7 missed it, and 6 of those left it blank",
        "5 of 7 missed it.",
        "such as c and d: The difference was not divided by its length",
        "Score distribution",
    ];
    assert_says(&text, &parts);
    assert!(parts.map(|part| text.find(part)).is_sorted(), "{text}");
    assert_says(&text, &["2 e, f", "29% 2 0 5 0 0"]);
    assert!(!text.contains("not_normalised") && !text.contains("1 g "));
    assert_says(
        &desk.read("out/report.html"),
        &["5 from 0,", "1 from 1,", "1 from 2,", "0 from 3."],
    );
}

#[test]
fn a_class_with_full_marks_shows_no_failure_and_no_problem() {
    let sloppy = format!("{}[B]\nexplanation = \"It predicts.\"\n", RIGHT.replace(" =", ":"));
    let desk = Desk::with(&[("class/ada.toml", &sloppy)]);
    let mark = "[[mark]]\nsubmission = \"ada\"\ntask = \"B\"\nkey = \"explanation\"\npoints = 1\n";
    desk.write("week.marks.toml", mark);
    let text = report(&desk);
    assert_says(&text, &["Nothing stands out", "– 0 0 0 1 0", "Harmless faults"]);
    assert!(!text.contains(" 0%") && !text.contains("Problems"), "{text}");
}

#[test]
fn near_misses_are_counted_whatever_they_earn() {
    let desk = seeking(&[("c", "1.24, -1.6"), ("d", "1.2, -1.64")]);
    for rule in ["0", "0.5", "\"review\""] {
        desk.write("week.toml", format!("near_miss = {rule}\n{SHEET}"));
        assert_says(&report(&desk), &["2 answers are near misses", "2 c, d"]);
    }
}

#[test]
fn wrong_values_and_long_text_in_common_are_told_to_the_teacher_alone() {
    let own_errors =
        "[A]\ndistance = 5.7\nseek_kinematic = [3.31, 2]\nflee_kinematic = [7, 0.45]\n";
    let one_of_them = "[A]\ndistance = 5\nseek_kinematic = [3.31, 2]\n";
    let named_mistake = "[A]\ndistance = 25\nseek_kinematic = [6, -8]\nflee_kinematic = [-6, 8]\n";
    let long = "[B]\nexplanation = \"Pursue looks at how fast the target moves, guesses where \
                it will be in a moment, and then runs there.\"\n";
    let desk = Desk::with(&[
        ("class/ada.toml", own_errors),
        ("class/bob.toml", &own_errors.replace("[3.31, 2]", "\"(3,31; 2)\"")),
        ("class/cy.toml", one_of_them),
        ("class/di.toml", named_mistake),
        ("class/ed.toml", named_mistake),
        ("class/flo.toml", long),
        ("class/gil.toml", &long.replace("Pursue looks", "pursue  LOOKS").replace(',', "")),
        ("class/hal.toml", WORDY),
        ("class/ivy.toml", WORDY),
    ]);
    let copies = desk.json("class")["copies"].take();
    let groups: Vec<_> = copies.as_array().unwrap().iter().map(|it| &it["submissions"]).collect();
    assert_eq!(groups, [&serde_json::json!(["ada", "bob"]), &serde_json::json!(["flo", "gil"])]);
    assert_says(&report(&desk), &["Possible copies", "share wrong values", "the same long text"]);
    for (own, other) in [("ada", "bob"), ("flo", "gil")] {
        let feedback = desk.read(&format!("out/feedback/{own}.html"));
        assert!(!feedback.contains(other) && !feedback.contains("copies"));
    }
}

#[test]
fn an_error_that_much_of_the_class_makes_is_no_sign_of_copying() {
    let desk = Desk::with(&[]);
    for at in 0..12 {
        let answers =
            "[A]\ndistance = 5.7\nseek_kinematic = [3.31, 2]\nflee_kinematic = [7, 0.45]\n";
        desk.write(&format!("class/{at}.toml"), answers);
    }
    assert!(desk.json("class")["copies"].is_null());
    assert_says(&report(&desk), &["no mistake explains", "12 0, 1, 10"]);
}

#[test]
fn rubric_items_are_counted() {
    let desk = Desk::with(&[("class/ada.toml", WORDY), ("class/bob.toml", WORDY)]);
    let answer = "task = \"B\"\nkey = \"explanation\"\n";
    let mut marks = format!("[[rubric]]\n{answer}id = \"x\"\nsays = \"A start.\"\npoints = 0.25\n");
    for id in ["ada", "bob"] {
        marks += &format!("[[mark]]\nsubmission = \"{id}\"\n{answer}items = [\"x\"]\n");
    }
    desk.write("week.marks.toml", marks);
    assert_says(&report(&desk), &["Rubric items", "A start. 0.25 2 ada, bob"]);
}

#[test]
fn one_slip_that_is_carried_through_is_no_sign_of_copying_but_three_are() {
    let answers = "[\"T13.1\"]\ndifference = [3, -4]\ndistance = 8\ndirection = [0.375, -0.5]\n\
                   seek_kinematic = [0.75, -1]\nflee_kinematic = [-0.75, 1]\n";
    let desk = Desk::with(&[("class/ada.toml", answers), ("class/bob.toml", answers)]);
    let is_named = || desk.run("grade exercise13 class").out.contains("Possible copies");
    assert!(!is_named());
    for id in ["ada", "bob"] {
        let more = "seek_dynamic = [4.4, 9.1]\nflee_dynamic = [2.7, 3.3]\n";
        desk.write(&format!("class/{id}.toml"), format!("{answers}{more}"));
    }
    assert!(is_named());
}

#[test]
fn a_row_is_held_until_all_its_marks_are_given() {
    let desk = Desk::with(&[("class/ada.pdf", "%PDF-1.4\n"), ("class/bob.toml", HALF)]);
    let mut marks = String::new();
    for (task, is_held) in [("A", true), ("B", false)] {
        marks += &format!("[[mark]]\nsubmission = \"ada\"\ntask = \"{task}\"\npoints = 1\n");
        desk.write("week.marks.toml", &marks);
        let printed = desk.run("grade week.toml class").out;
        assert_eq!([printed.contains("Held for you"), printed.contains("PDF")], [is_held; 2]);
        assert_eq!(desk.run("grade week.toml class --format csv").err.contains("held"), is_held);
    }
}
