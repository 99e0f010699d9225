//! Moodle's own downloads and worksheets, and the layouts of its older versions.

use super::*;

fn download(name: &str) -> Desk {
    let desk = Desk::with(&[]);
    for (extension, copy) in [("zip", "class.zip"), ("csv", "in.csv")] {
        let original = format!("{}/tests/class/downloads/{name}.{extension}", program::ROOT);
        desk.write(copy, fs::read(original).unwrap());
    }
    desk
}

const EXPORT: &str = "export moodle exercise13 class.zip --worksheet in.csv -o up.csv \
                      --accept-suggestions=all --partial --feedback-zip back.zip --feedback html";

fn folders(desk: &Desk) -> Vec<String> {
    let names = zip_names(desk.path("back.zip")).into_iter();
    names.map(|name| name.replace("_assignsubmission_file_/feedback.html", "")).collect()
}

fn graded(desk: &Desk) -> Vec<bool> {
    desk.column("up.csv", "Grade").iter().map(|grade| !grade.is_empty()).collect()
}

#[test]
fn a_groups_feedback_goes_under_the_groups_number() {
    let desk = download("team");
    let said = desk.run(EXPORT).err;
    assert_eq!(folders(&desk), ["Qamp;A 3_3", "Team 1_1", "Team 2_2", "Übung 1-B_4"]);
    let grades = desk.column("up.csv", "Grade");
    assert_eq!(grades[..2], ["10", "10"]);
    assert!(grades[2] == grades[3] && grades[4] == grades[5] && grades[5] != grades[6]);
    assert_eq!(graded(&desk), [[true; 7].as_slice(), &[false; 2]].concat());
    assert_says(&said, &["`Default group` may belong to", "upload the worksheet first"]);
    assert_eq!(desk.read("up.csv").lines().next(), desk.read("in.csv").lines().next());
}

#[test]
fn a_hyphen_in_a_groups_name_joins_no_groups() {
    let desk = download("hyphen");
    desk.run(EXPORT);
    assert_eq!(graded(&desk), [false, true, true, true, true, true, true]);
    let names =
        ["Ada amp; Co_15", "Team 1-B_10", "Team 2-B_12", "Team 2_11", "Tut 3-A_13", "Tut 3-B_14"];
    assert_eq!(folders(&desk), names);
    desk.run("grade exercise13 class.zip -o plain.csv");
    assert_eq!(desk.column("plain.csv", "id"), names);
}

#[test]
fn a_worksheet_is_a_roster_and_nobody_owns_the_default_group() {
    let desk = download("team");
    desk.run("grade exercise13 class.zip --roster in.csv -o book.csv");
    let (team_1, team_2, team_3) = ("Team 1_1", "Team 2_2", "Qamp;A 3_3");
    assert_eq!(
        desk.column("book.csv", "submission"),
        [team_1, team_1, team_2, team_2, team_3, team_3, "Übung 1-B_4", "", "", "Default group"]
    );
    assert_eq!(desk.column("book.csv", "status")[7..], ["in doubt", "in doubt", "not matched"]);
}

#[test]
fn marks_under_a_former_id_still_count() {
    let desk = download("team");
    let id = "Default group_assignsubmission_file";
    desk.write("exercise13.marks.toml", format!("[[adjust]]\nsubmission = \"{id}\"\npoints = 7\n"));
    desk.run("grade exercise13 class.zip -o book.csv");
    assert_eq!(desk.column("book.csv", "adjustment")[0], "7");
}

#[test]
fn drafts_and_lateness_are_quoted() {
    let desk = download("drafts");
    let status = "“Draft (not submitted) - 1 day late” for Participant 67 Ada Example";
    assert_says(&desk.run(EXPORT).err, &[status]);
    assert_says(&desk.run("grade exercise13 class.zip --roster in.csv").out, &[status]);
    assert!(!download("team").run(EXPORT).err.contains("status"));
}

#[test]
fn a_scale_needs_the_points_for_its_items() {
    let desk = download("scale");
    assert_says(&desk.refusal(EXPORT), &["`fail` and `pass`", "--scale"]);
    assert_says(&desk.refusal(&format!("{EXPORT} --scale good=3")), &["no item `good`"]);
    desk.run(&format!("{EXPORT} --scale pass=5"));
    let grades = desk.column("up.csv", "Grade");
    assert_eq!([&grades[0], &grades[2], &grades[8]], ["pass", "fail", ""]);
}

#[test]
fn only_online_text_that_is_not_graded_is_mentioned() {
    let results = download("text").run("grade exercise13 class.zip --format json").out;
    let results: serde_json::Value = serde_json::from_str(&results).unwrap();
    let mut rows = results["submissions"].as_array().unwrap().clone();
    rows.retain(|row| row["problems"].to_string().contains("onlinetext"));
    let ids: Vec<_> = rows.iter().map(|row| row["id"].as_str().unwrap()).collect();
    assert_eq!(ids, ["Jörg Beispiel_63"]);
    assert_eq!(results["submissions"][0]["id"], "Ada Example_62");
    assert_eq!(results["submissions"][0]["points"], 3);
}

#[test]
fn marks_from_blind_marking_follow_their_number() {
    for alias in ["Participant", "Teilnehmerin", "Deelnemer"] {
        let desk = download("revealed");
        let bonus = |number| format!("[[adjust]]\nsubmission = \"{alias}_{number}\"\npoints = 1\n");
        desk.write("exercise13.marks.toml", bonus(92) + &bonus(89));
        desk.run(EXPORT);
        assert_eq!(desk.column("up.csv", "Grade")[..3], ["1.5", "1", "2.5"], "{alias}");
    }
    let desk = Desk::with(&[
        ("blind/Team 7-Participant_1_assignsubmission_file_/a.toml", HALF),
        ("blind/Team 7-Participant_2_assignsubmission_file_/a.toml", HALF),
        ("open/Team 7-Zed Z_1_assignsubmission_file_/a.toml", HALF),
        ("open/Team 7-Ada A_2_assignsubmission_file_/a.toml", HALF),
    ]);
    desk.write(
        "week.marks.toml",
        "[[adjust]]\nsubmission = \"Team 7-Participant_1\"\npoints = 1\n",
    );
    for class in ["blind", "open"] {
        assert_eq!(desk.totals(&format!("{class} --out out")), ["Team 7-Participant_1,2,0"]);
    }
}

#[test]
fn groups_that_look_alike_in_the_download_name_their_own_members() {
    let said = download("alike").run(EXPORT).err;
    let notes: Vec<&str> = said.lines().filter(|line| line.contains("may belong to")).collect();
    let members = "`Participant 122 Ada Example`, `Participant 117 Jörg Beispiel`, \
                   `Participant 123 Bo Sample` or `Participant 125 Cy Dunn`";
    assert_eq!(notes, [10, 11].map(|id| format!("note: `Team 2_{id}` may belong to {members}")));
}

#[test]
fn a_column_of_names_is_asked_for_only_where_it_would_help() {
    for (heading, folder, is_asked_for) in [
        ("Group", "Default group", false),
        ("Note", "Participant_8", false),
        ("Nom complet", "Ada A_7", true),
    ] {
        let table = format!("Identifier,{heading},Grade,Maximum Grade\nParticipant 7,Ada A,,3\n");
        let file = format!("class/{folder}_assignsubmission_file/a.toml");
        let desk = Desk::with(&[("in.csv", &table), (&file, RIGHT)]);
        assert_eq!(desk.run(WEEK).err.contains("--name-column"), is_asked_for, "{folder}");
    }
}

#[test]
fn feedback_names_people_and_teams_without_the_platforms_number() {
    let roster = "id,name,team\nae12,Ada Example,\nbb,Bob B,Red\ncc,Cy C,Red\n";
    for (path, name) in [
        ("Team 04_94_assignsubmission_file/a.toml", "Team 04"),
        ("Ada amp; Co_15_assignsubmission_file/a.toml", "Ada & Co"),
        ("Team 7-Ada A_1_assignsubmission_file_/a.toml", "Team 7"),
        ("Participant_92_assignsubmission_file/a.toml", "Participant 92"),
        ("team_7_1234_98765_a.toml", "team 7"),
        ("exampleada_1234_98765_a.toml", "Ada Example"),
        ("Example_Ada_ae12_4711/a.toml", "Ada Example"),
        ("bb.toml", "Red"),
        ("team_04.toml", "team_04"),
    ] {
        let desk = Desk::with(&[(&format!("class/{path}"), RIGHT), ("roster.csv", roster)]);
        desk.run("grade week.toml class --roster roster.csv --out out");
        let page = desk.read(&format!("out/feedback/{}", desk.names_in("out/feedback")[0]));
        assert_says(&page.replace("&amp;", "&"), &[&format!(">{name}: 2 of 3")]);
    }
}

const GERMAN: &str = "\u{feff}ID,\"Vollständiger Name\",Gruppe,Bewertung,Bestwertung,Feedback als Kommentar\n\
                      Teilnehmer/in1,Ada A,Team 7,,\"6,00\",\n\
                      Teilnehmer/in2,Bob B,Team 7,\"1,00\",\"6,00\",\n\
                      Teilnehmer/in93,Cy C,Team 7-B,,\"6,00\",keep\n";
const WEEK: &str = "export moodle week.toml class --worksheet in.csv -o up.csv --feedback-zip back.zip --feedback html";

#[test]
fn a_groups_number_never_reaches_the_participant_who_has_it() {
    let desk =
        Desk::with(&[("in.csv", GERMAN), ("class/Team 7_93_assignsubmission_file/a.toml", RIGHT)]);
    desk.write("week.marks.toml", "[[adjust]]\nsubmission = \"Team 7_93\"\npoints = 0.25\n");
    assert_says(&desk.run(WEEK).err, &["are changed: Bob B (2): 1,00 → 4,5"]);
    assert_eq!(desk.column("up.csv", "Bewertung"), ["4,5", "4,5", ""]);
    assert_eq!(folders(&desk), ["Team 7_93"]);
}

#[test]
fn older_moodle_gets_a_folder_for_each_member() {
    let names = ["Team 7-Ada A_1", "Team 7-Bob B_2", "Team 7-B-Cy C_93"];
    let desk = Desk::with(&[("in.csv", GERMAN)]);
    for name in names {
        desk.write(&format!("class/{name}_assignsubmission_file_/a.toml"), RIGHT);
    }
    desk.write("week.marks.toml", "[[adjust]]\nsubmission = \"Team 7-Ada A_1\"\npoints = -1\n");
    desk.run(WEEK);
    assert_eq!(desk.column("up.csv", "Bewertung"), ["2", "2", "4"]);
    assert_eq!(folders(&desk), ["Ada A_1", "Bob B_2", "Cy C_93"]);
}

#[test]
fn work_from_outside_the_download_gets_no_folder_in_a_group_assignment() {
    let desk = Desk::with(&[("in.csv", GERMAN), ("class/team7.toml", RIGHT)]);
    assert_says(&desk.run(WEEK).err, &["no feedback for Ada A (1), Bob B (2)"]);
    assert_eq!(desk.column("up.csv", "Bewertung"), ["4", "4", ""]);
    assert_eq!(folders(&desk), [""; 0]);
}

#[test]
fn blind_marking_matches_by_number_and_a_bonus_is_capped() {
    let desk = Desk::with(&[
        ("in.csv", "Identifier,Grade,Maximum Grade\nParticipant 7,,3.00\n"),
        ("class/Participant_7_assignsubmission_file/a.toml", RIGHT),
        ("week.marks.toml", "[[adjust]]\nsubmission = \"Participant_7\"\npoints = 5\n"),
    ]);
    assert_says(&desk.run(WEEK).err, &["has 7, but only 3"]);
    assert!(desk.read("up.csv").ends_with("Participant 7,3,3.00\n"));
    assert_eq!(folders(&desk), ["Participant_7"]);
}

#[test]
fn one_members_penalty_reaches_that_members_grade_and_comment_alone() {
    let desk = Desk::with(&[
        ("in.csv", GERMAN),
        ("roster.csv", "id,name,team\nada,Ada A,Team 7\nbob,Bob B,Team 7\n"),
        ("class/Team 7_93_assignsubmission_file/a.toml", RIGHT),
    ]);
    let adjust =
        |id| format!("[[adjust]]\nperson = \"{id}\"\npoints = \"-25%\"\nreason = \"Absent\"\n");
    for (id, roster) in [("bob", " --roster roster.csv"), ("Teilnehmer/in2", "")] {
        desk.write("week.marks.toml", adjust(id) + &adjust("nobody"));
        assert_says(&desk.run(&format!("{WEEK}{roster}")).err, &["`nobody`", "Bob B (2) includes"]);
        assert_eq!(desk.column("up.csv", "Bewertung"), ["4", "3", ""]);
        let comments = desk.column("up.csv", "Feedback als Kommentar");
        assert!(!comments[0].contains("Absent") && comments[1].contains("Absent"));
        let page =
            zip_entry(desk.path("back.zip"), "Team 7_93_assignsubmission_file_/feedback.html");
        assert!(!page.contains("Absent"));
    }
    desk.write("week.marks.toml", adjust("bob"));
    desk.run("grade week.toml class --roster roster.csv -o book.csv");
    assert_eq!(desk.column("book.csv", "points"), ["2", "1.5"]);
    assert_eq!(desk.column("book.csv", "adjustment"), ["", "-0.5"]);
    assert_says(&desk.run("grade week.toml class").err, &["`bob`", "roster"]);
}

#[test]
fn a_list_of_participants_is_a_roster_in_english_and_german() {
    let desk = Desk::with(&[
        ("class/Team 7_93_assignsubmission_file/a.toml", RIGHT),
        ("class/Cy C_1_assignsubmission_file/a.toml", HALF),
    ]);
    let headers = [
        "First name,Last name,ID number,Email address,Groups",
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Gruppen",
    ];
    for header in headers {
        let rows = "Ada,A,1,a@example.org,\"Monday, Team 7\"\nBob,B,,b@example.org,Team 7\n\
                    Cy,C,3,c@example.org,Friday\nDi,D,4,d@example.org,Friday\n";
        desk.write("roster.csv", format!("{header}\n{rows}"));
        let totals = ["1,2,0", "b@example.org,2,0", "3,1,0", "4,0,0"];
        assert_eq!(desk.totals("class --roster roster.csv"), totals);
    }
}
