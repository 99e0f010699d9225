use super::*;

const GRADE: &str = "grade week.toml class --out out";

fn desk() -> Desk {
    Desk::with(&[("class/ada.toml", RIGHT), ("class/bob.toml", HALF)])
}

#[test]
fn thirds_are_added_exactly_and_rounded_once_everywhere() {
    let desk = Desk::with(&[("class/ada.toml", WORDY)]);
    let sheet = SHEET.replace("points = 2", "points = \"2/3\"");
    desk.write("week.toml", sheet.replace("points = 1", "points = \"1/3\""));
    desk.write("class/ada.toml", WORDY.replace("looks ahead", "predicts"));
    desk.run(&format!("{GRADE} --accept-suggestions"));
    let all = ["feedback", "gradebook.csv", "gradebook.xlsx", "report.html", "results.json"];
    assert_eq!(desk.names_in("out"), all);
    assert_says(&desk.read("out/gradebook.csv"), &["ada,0.67,0,0.33,0.33"]);
    let cells = zip_entry(desk.path("out/gradebook.xlsx"), "xl/worksheets/sheet1.xml");
    assert_says(&cells, &["<v>0.67</v>"]);
    assert_says(&desk.read("out/results.json"), &["\"points\": 0.66666"]);
    assert_says(&desk.read("out/feedback/ada.html"), &["0.67 of 1 point"]);
    assert_says(&desk.read("out/report.html"), &["mean is 0.67"]);
    let again = desk.run(&format!("{GRADE} --accept-suggestions"));
    assert_says(&again.err, &["Nobody's points changed"]);
}

#[test]
fn rows_are_dropped_only_by_force_and_their_feedback_with_them() {
    let desk = desk();
    desk.run(GRADE);
    desk.write("out/feedback/letter.html", "The teacher's own");
    let before = desk.read("out/gradebook.csv");
    fs::remove_file(desk.path("class/bob.toml")).unwrap();
    assert_says(&desk.refusal(GRADE), &["bob", "--force"]);
    assert_eq!(desk.read("out/gradebook.csv"), before);
    assert_says(&desk.run(&format!("{GRADE} --force")).err, &["Dropped: bob", "letter.html"]);
    assert_eq!(desk.names_in("out/feedback"), ["ada.html", "letter.html"]);
}

#[test]
fn a_row_added_by_hand_is_not_dropped() {
    let desk = desk();
    desk.run(GRADE);
    desk.write("out/gradebook.csv", desk.read("out/gradebook.csv") + "on paper,3\n");
    assert_says(&desk.refusal(GRADE), &["on paper"]);
}

#[test]
fn a_roster_row_does_not_hide_that_its_submission_has_gone() {
    let desk = desk();
    desk.write("roster.csv", "id\nada\nbob\n");
    desk.run(&format!("{GRADE} --roster roster.csv"));
    fs::remove_file(desk.path("class/bob.toml")).unwrap();
    assert_says(&desk.refusal(&format!("{GRADE} --roster roster.csv")), &["bob"]);
}

#[test]
fn files_of_other_origin_are_not_replaced() {
    let other_sheet = r#"{"sheet": "last", "submissions": []}"#;
    let files = [("report.html", "Mine"), ("results.json", other_sheet), ("gradebook.csv", "a,b")];
    for (name, text) in files {
        let (desk, name) = (desk(), format!("out/{name}"));
        desk.write(&name, text);
        assert_says(&desk.refusal(GRADE), &["--force"]);
        assert_eq!(desk.read(&name), text);
    }
}

#[test]
fn not_even_force_writes_over_an_input() {
    let desk = desk();
    desk.write("out/gradebook.csv", "id\nada\nbob\n");
    let refusal = desk.refusal(&format!("{GRADE} --force --roster out/gradebook.csv"));
    assert_says(&refusal, &["this is an input"]);
    assert_eq!(desk.names_in("out"), ["gradebook.csv"]);
}

#[test]
fn output_among_the_class_is_no_submission_the_next_time() {
    for folder in ["class/out", "class"] {
        let desk = desk();
        desk.totals(&format!("class --out {folder}"));
        assert_eq!(desk.totals(&format!("class --out {folder}")), ["ada,2,0", "bob,1,0"]);
    }
}

#[test]
fn names_stay_text_and_stay_in_the_folder() {
    let desk = Desk::with(&[]);
    let named = format!("members = [\"=1+1\", \"<b>Ada\"]\n{RIGHT}");
    let names = ["=cmd.toml", "007.toml", "../../up.toml", "..\\..\\back.toml", "nul.toml"];
    desk.write("all.zip", zipped(&names.map(|name| (name, &named))));
    desk.run("grade week.toml all.zip --out deep/out");
    assert_eq!(desk.names_in(""), ["all.zip", "deep", "week.toml"]);
    assert_eq!(desk.names_in("deep"), ["out"]);
    assert_eq!(desk.names_in("deep/out/feedback").len(), names.len());
    assert_says(&desk.read("deep/out/gradebook.csv"), &["'=cmd,2", "007,2", "\"'=1+1, <b>Ada\""]);
    let texts = zip_entry(desk.path("deep/out/gradebook.xlsx"), "xl/sharedStrings.xml");
    assert_says(&texts, &["<t>=cmd</t>", "<t>007</t>"]);
    assert!(!desk.read("deep/out/report.html").contains("<b>Ada"));
    desk.run("grade week.toml all.zip --out deep/out");
}

#[test]
fn no_solutions_keeps_the_right_answer_out_of_feedback() {
    let desk = Desk::with(&[("class/ada.toml", "[A]\nseek_kinematic = [7, 9]\n")]);
    for (flag, shown) in [("", true), (" --no-solutions", false)] {
        desk.run(&format!("{GRADE}{flag}"));
        assert_eq!(desk.read("out/feedback/ada.html").contains("It predicts."), shown);
        assert_eq!(desk.read("out/results.json").contains("1.6"), shown);
    }
}

#[test]
#[cfg(feature = "pdf")]
fn pdf_feedback_takes_the_place_of_html() {
    let desk = desk();
    desk.run(GRADE);
    desk.run(&format!("{GRADE} --feedback pdf"));
    assert_eq!(desk.names_in("out/feedback"), ["ada.pdf", "bob.pdf"]);
    assert!(fs::read(desk.path("out/feedback/ada.pdf")).unwrap().starts_with(b"%PDF"));
}
