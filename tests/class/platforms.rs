//! Canvas, ILIAS, OpenOLAT, Stud.IP and GitHub Classroom, laid out as their source code says.

use super::*;

const CANVAS: &str = "export canvas week.toml class --gradebook in.csv -o up.csv";
const GRADEBOOK: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week (55)\n\
                         ,,,,,Manual Posting\n    Points Possible,,,,,3.00\n\
                         \"Example, Ada\",1234,s1,ae12,A,\n\
                         \"Beispiel, Jörg\",1235,s2,jb34,A,0.50\n\
                         \"Excused, Eve\",1237,s4,ee,A,EX\n\
                         \"Seven, Sam\",7,s5,ss,A,2.00\n";

/// The grades of Ada, Jörg, Eve and Sam, and what the export says.
fn canvas(files: &[(&str, &str)], options: &str) -> (Vec<String>, String) {
    let roster = "id,team\nae12,The Rockets\njb34,The Rockets\n";
    let desk = Desk::with(&[("in.csv", GRADEBOOK), ("roster.csv", roster)]);
    for (name, answers) in files {
        desk.write(&format!("class/{name}"), answers);
    }
    let said = desk.run(&format!("{CANVAS} {options}")).err;
    (desk.column("up.csv", "Week (55)").split_off(2), said)
}

#[test]
fn canvas_keeps_excuses_and_names_each_grade_that_changes() {
    let files = [
        ("beispieljörg_1235_98766_answers.toml", HALF),
        ("excusedeve_1237_98770_answers.toml", RIGHT),
        ("sevensam_7_98771_answers.toml", RIGHT),
    ];
    let (grades, said) = canvas(&files, "");
    assert_eq!(grades, ["", "1", "EX", "2"]);
    assert_says(&said, &["2 grades", "Beispiel, Jörg (1235): 0.50 → 1", "Eve (1237) handed in"]);
    assert!(!said.contains("Sam"));
}

#[test]
fn canvas_keeps_what_is_not_assigned_and_takes_no_total_for_an_assignment() {
    let gradebook = "Student,ID,Week (55),Current Score (2027)\n\
                     Points Possible,,3.00,(read only)\n\
                     \"Example, Ada\",1234,N/A,50\n\"Seven, Sam\",7,,50\n";
    let desk = Desk::with(&[
        ("in.csv", gradebook),
        ("class/exampleada_1234_98765_answers.toml", RIGHT),
        ("class/sevensam_7_98771_answers.toml", RIGHT),
    ]);
    assert_says(&desk.run(CANVAS).err, &["1 grade ", "Ada (1234) handed in, but Canvas has `N/A`"]);
    assert_eq!(desk.read("up.csv"), gradebook.replace("7,,50", "7,2,50"));
    assert_says(&desk.refusal(&format!("{CANVAS} --column CurrentScore")), &["`Week (55)`"]);
}

#[test]
fn the_users_number_is_told_from_a_groups_and_from_a_files() {
    for name in [
        "team_7_1234_98765_answers.toml",
        "team_7_LATE_1234_9_answers.toml",
        "exampleada_1234_7_answers.toml",
        "exampleada_1234_7_20270120_answers.toml",
        "team_7_1234_98765_13_answers.toml",
        "rockets_1234_98765_13_answers.toml",
    ] {
        assert_eq!(canvas(&[(name, HALF)], "").0, ["1", "0.50", "EX", "2.00"], "{name}");
    }
    // The first two are of a user who is not in this gradebook, and the last fits two who are.
    for name in [
        "team_7_4321_98765_answers.toml",
        "team_7_4321_98765_13_answers.toml",
        "team_7_1234_13_answers.toml",
    ] {
        assert_eq!(canvas(&[(name, HALF)], "").0, ["", "0.50", "EX", "2.00"], "{name}");
    }
}

#[test]
fn a_gradebook_that_went_through_a_spreadsheet_still_has_its_numbers() {
    let saved = GRADEBOOK.replace("1234", "1234.0") + "Total,,,,,2.5\n";
    let desk = Desk::with(&[("in.csv", &saved), ("class/team_1234_987_a.toml", HALF)]);
    desk.run(CANVAS);
    assert_eq!(desk.column("up.csv", "Week (55)")[2], "1");
}

#[test]
fn a_roster_adds_the_team_of_whoever_canvas_names() {
    let (grades, _) = canvas(&[("group_3_1234_98765_a.toml", RIGHT)], "--roster roster.csv");
    assert_eq!(grades, ["2", "2", "EX", "2.00"]);
}

#[test]
fn anonymous_files_are_grouped_and_their_code_is_nobodys_number() {
    let named = format!("members = [\"Jörg Beispiel\"]\n{RIGHT}");
    let files = [
        ("LATE_anon_Xy3kQ_98765_answers.toml", &*named),
        ("LATE_anon_Xy3kQ_98766_README.md", "Hello"),
        ("anon_1234_98767_answers.toml", HALF),
    ];
    let (grades, said) = canvas(&files, "");
    assert_eq!(grades, ["", "2", "EX", "2.00"]);
    assert_says(&said, &["matched to `anon_Xy3kQ` only by `members`", "submissions: anon_1234"]);
}

#[test]
fn canvas_ids_that_marks_use_are_kept() {
    let desk = Desk::with(&[
        ("in.csv", GRADEBOOK),
        ("class/team_7_1234_98765_answers.toml", HALF),
        ("class/sevensam_7_9_answers.toml", HALF),
    ]);
    assert_eq!(desk.totals("class"), ["sevensam_7,1,0", "team_7_1234,1,0"]);
    let bonus = |id| format!("[[adjust]]\nsubmission = \"{id}\"\npoints = 2\n");
    desk.write("week.marks.toml", bonus("team_7") + &bonus("sevensam_7_9_answers"));
    let totals = ["1234,3,0", "1235,0,0", "1237,0,0", "7,3,0"];
    assert_eq!(desk.totals("class --roster in.csv"), totals);
}

#[test]
fn numbered_files_of_no_platform_stay_apart() {
    let desk = Desk::with(&[("c/week_13_1_ada.toml", RIGHT), ("c/week_13_2_bob.toml", HALF)]);
    assert_eq!(desk.totals("c"), ["week_13_1_ada,2,0", "week_13_2_bob,1,0"]);
}

const ROSTER: &str = "id,name,team,github\n\
                      ae12,Ada Example,red,ada-e\nj_b,Jörg von Beispiel,,jo-ta\n\
                      b,Bob Sample,,ta\n4711,Cy Madeup,Team 7,\n";

/// The points of Ada, Jörg, Bob and Cy, which must be the same from the zip and unpacked.
#[track_caller]
fn points(files: &[(&str, &str)]) -> Vec<String> {
    let desk = Desk::with(&[("roster.csv", ROSTER)]);
    desk.write("class.zip", zipped(files));
    for (name, text) in files {
        desk.write(&format!("class/{name}"), text);
    }
    let [packed, unpacked] = ["class.zip", "class"].map(|class| {
        desk.run(&format!("grade week.toml {class} --roster roster.csv -o book.csv"));
        desk.column("book.csv", "points")
    });
    assert_eq!(packed, unpacked);
    packed
}

#[test]
fn ilias_reaches_people_by_login_and_never_by_its_own_numbers() {
    let files = [
        ("Blatt_13/Abgaben/Example_Ada_ae12_4711/answers.toml", RIGHT),
        ("Blatt_13/Abgaben/von_Beispiel_Joerg_j_b_4712/answers.toml", HALF),
        ("Blatt_13/Blatt_13.xlsx", "PK"),
    ];
    assert_eq!(points(&files), ["2", "1", "0", "0"]);
    let team = [
        ("Blatt_13/Abgaben/Team 7/Example_Ada_ae12_4711/answers.toml", RIGHT),
        ("Blatt_13/Abgaben/Team 7/Sample_Bob_b_4713/answers.toml", RIGHT),
    ];
    assert_eq!(points(&team), ["2", "0", "2", "0"]);
}

#[test]
fn peer_feedback_in_ilias_is_nobodys_submission() {
    for folder in ["Abgaben", "Entregas"] {
        let ada = format!("Ex13/{folder}/Example_Ada_ae12_4711/answers.toml");
        let bob = format!("Ex13/{folder}/Sample_Bob_b_4713/answers.toml");
        let peer = "Ex13/Feedback_files/to_Sample_Bob_b_4713/from_Example_Ada_ae12_4711/a.toml";
        assert_eq!(points(&[(&ada, RIGHT), (&bob, HALF), (peer, RIGHT)]), ["2", "0", "1", "0"]);
    }
}

#[test]
fn the_teachers_files_in_open_olat_earn_nothing_and_rival_nothing() {
    let files = [
        ("ita/Example_Ada_ae12/1_task/answers.toml", RIGHT),
        ("ita/Example_Ada_ae12/2_submissions/answers.toml", HALF),
        ("ita/Example_Ada_ae12/3_corrections/answers.toml", RIGHT),
        ("ita/Madeup_Cy_4711/3_corrections/answers.toml", RIGHT),
        ("ita/Sample_Bob_b/2_submissions/1_task/answers.toml", RIGHT),
    ];
    assert_eq!(points(&files), ["1", "0", "2", "0"]);
}

#[test]
fn open_olat_reaches_people_by_login() {
    let files = [
        ("ita_Blatt13_2027/Example_Ada_ae12/1_submissions/answers.toml", RIGHT),
        ("ita_Blatt13_2027/Madeup_Cy_4711/1_submissions/answers.toml", HALF),
        ("ita_Blatt13_2027/GT_2027.xlsx", "PK"),
        ("ita_Blatt13_2027/solutions/solution.pdf", "%PDF-1.7"),
    ];
    assert_eq!(points(&files), ["2", "0", "0", "1"]);
}

#[test]
fn github_classroom_reaches_people_by_login_or_team() {
    let files = [
        ("week-13-jo-ta/answers.toml", RIGHT),
        ("week-13-red/answers.toml", HALF),
        ("week-13-team-7/answers.toml", RIGHT),
        ("week-13-stranger-ta/answers.toml", HALF),
    ];
    assert_eq!(points(&files), ["1", "2", "0", "2", "1"]);
}

#[test]
fn stud_ip_is_read_through_its_list_or_refused() {
    let list = "Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad\n\
                answers.toml;9;Bob;Sample;0;20.01.2027 10:00;Blatt 13/answers.toml\n\
                answers[1].toml;9;Ada;Example;0;20.01.2027 10:00;Blatt 13/answers[1].toml\n";
    let mut files = [
        ("archive_filelist.csv", list),
        ("Blatt 13/answers.toml", HALF),
        ("Blatt 13/answers[1].toml", RIGHT),
        ("Blatt 13/answers[2].toml", HALF),
    ];
    assert_eq!(points(&files), ["2", "0", "1", "0", "1"]);
    files[0].1 = "Name;Pfad\n";
    let desk = Desk::with(&[]);
    desk.write("class.zip", zipped(&files));
    assert_says(&desk.refusal("grade week.toml class.zip"), &["Stud.IP", "whose each file is"]);
}

#[test]
fn a_clone_reaches_someone_with_a_github_login_only_by_that() {
    let desk = Desk::with(&[
        (
            "roster.csv",
            "id,email,github\n1,a@example.org,ada\n2,max@example.org,mm\n3,cy@example.org,\n",
        ),
        ("class/week-ada/answers.toml", RIGHT),
        ("class/week-max/answers.toml", RIGHT),
        ("class/week-cy/answers.toml", HALF),
    ]);
    assert_eq!(
        desk.totals("class --roster roster.csv"),
        ["1,2,0", "2,0,0", "3,1,0", "week-max,2,0"]
    );
}
