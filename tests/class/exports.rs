use super::*;

const MOODLE: &str = "export moodle week.toml class --worksheet in.csv -o up.csv";
const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
                         Participant 1,Ada A,,6.00,\n\
                         Participant 2,Bob B,,6.00,old\n\
                         Participant 3,Cy C,1.00,6.00,old\n";

fn moodle(bobs: &str) -> Desk {
    Desk::with(&[
        ("in.csv", WORKSHEET),
        ("class/Ada A_1_assignsubmission_file/answers.toml", RIGHT),
        ("class/Bob B_2_assignsubmission_file/answers.toml", bobs),
        ("class/Di D_4_assignsubmission_file/answers.toml", HALF),
    ])
}

#[test]
fn moodle_gets_scaled_grades_comments_and_feedback_files() {
    let desk = moodle("[A]\nseek_kinematic = [6, -8]\n");
    let run = desk.run(&format!("{MOODLE} --feedback-zip back.zip --feedback html"));
    assert_says(&run.err, &["2 grades", "Di D_4", "Cy C (3)", "scaled to 6"]);
    let upload = desk.read("up.csv");
    assert_says(&upload, &["Ada A,4,6.00,2 of 3 points.<br>", "Bob B,0,6.00,", "right answer"]);
    assert!(upload.ends_with("Participant 3,Cy C,1.00,6.00,old\n"));
    let page = zip_entry(desk.path("back.zip"), "Ada A_1_assignsubmission_file_/feedback.html");
    assert_says(&page, &["2 of 3 points"]);
    desk.run(&format!("{MOODLE} --no-solutions"));
    assert!(!desk.read("up.csv").contains("right answer"));
}

#[test]
fn comments_and_reasons_for_holding_are_in_the_language_of_the_sheet() {
    let desk = moodle(HALF);
    desk.write("week.toml", format!("language = \"de\"\n{SHEET}"));
    desk.write("week.marks.toml", "[[adjust]]\nsubmission = \"Ada A_1\"\npoints = -0.5\n");
    desk.run(MOODLE);
    assert_says(&desk.column("up.csv", "Feedback comments")[0], &["1,5 von 3 Punkten"]);
    desk.write("class/Bob B_2_assignsubmission_file/other.toml", RIGHT);
    desk.run("grade week.toml class --out out");
    assert_says(&desk.read("out/feedback/Bob B_2.html"), &["mehrere verschiedene Antwortdateien"]);
}

#[test]
fn pending_points_stop_an_export_unless_it_is_partial() {
    let desk = moodle(WORDY);
    assert_says(&desk.refusal(MOODLE), &["Bob B_2", "--partial"]);
    assert!(!desk.path("up.csv").exists());
    assert_says(&desk.run(&format!("{MOODLE} --partial")).err, &["untouched for: Bob B_2"]);
    assert_says(&desk.read("up.csv"), &["Ada A,4,", "Bob B,,6.00,old"]);
}

#[test]
fn the_download_is_not_written_over() {
    let desk = moodle(HALF);
    assert_says(&desk.refusal(&MOODLE.replace("up.csv", "./in.csv")), &["this is an input"]);
    assert_says(&desk.refusal(&format!("{MOODLE} --feedback-zip in.csv")), &["this is an input"]);
    assert_says(&desk.exits(2, &format!("{MOODLE} --feedback-zip ./up.csv")).err, &["same file"]);
    assert_eq!(desk.read("in.csv"), WORKSHEET);
}

#[test]
fn columns_in_another_language_are_named_by_flags() {
    let desk = moodle(HALF);
    desk.write("in.csv", "Identifiant,Nom,Note,Maximale\nParticipant 2,Bob B,,\"1,50\"\n");
    let mut command = MOODLE.to_owned();
    for (flag, name) in [("identifier", "Identifiant"), ("grade", "Note"), ("maximum", "Maximale")]
    {
        assert_says(&desk.refusal(&command), &[&format!("--{flag}-column")]);
        command += &format!(" --{flag}-column {name}");
    }
    assert_says(&desk.run(&command).err, &["0 grades", "--name-column"]);
    desk.run(&format!("{command} --name-column Nom"));
    assert_says(&desk.read("up.csv"), &["Bob B,\"0,5\",\"1,50\""]);
}

#[test]
fn canvas_gets_a_grade_for_each_member_of_a_rosters_team() {
    let gradebook = |grade: &str| {
        format!(
            "Student,ID,SIS Login ID,Last (1),Week (2)\nPoints Possible,,,5,3\n\
             \"A, Ada\",12,ada,4,{grade}\n\"B, Bob\",13,bob,5,{grade}\n\"C, Cy\",14,cy,1,\n"
        )
    };
    let desk = Desk::with(&[
        ("in.csv", &gradebook("")),
        ("roster.csv", "id,name,team\nada,\"A, Ada\",x\nbob,\"B, Bob\",x\ncy,\"C, Cy\",y\n"),
        ("class/aada_12_987_answers.toml", RIGHT),
    ]);
    let command = "export canvas week.toml class --roster roster.csv --gradebook in.csv -o up.csv";
    assert_says(&desk.refusal(command), &["--column"]);
    assert_says(&desk.run(&format!("{command} --column Week")).err, &["C, Cy (14)"]);
    assert_eq!(desk.read("up.csv"), gradebook("2"));
}

#[test]
fn a_teams_members_line_does_not_claim_someone_who_may_have_handed_in_alone() {
    let worksheet = "Identifier,Full name,Group,Grade,Maximum Grade\n\
                     Participant 1,Ada A,Team 1,,3\nParticipant 4,Ute U,Default group,,3\n";
    let desk = Desk::with(&[
        ("in.csv", worksheet),
        (
            "class/Team 1_20_assignsubmission_file/a.toml",
            &format!("members = [\"Ute U\"]\n{RIGHT}"),
        ),
        ("class/Default group_assignsubmission_file/a.toml", HALF),
    ]);
    assert_says(&desk.run(MOODLE).err, &["`Default group` may belong to"]);
    assert_eq!(desk.column("up.csv", "Grade"), ["2", ""]);
}
