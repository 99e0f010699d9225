use super::*;

#[test]
fn every_person_and_every_stray_submission_has_a_row() {
    let desk = Desk::with(&[
        ("roster.csv", "\u{feff}ID;Name;Team\r\n007;Ada A;Team 7\r\n8;Bob B;Team 7\r\n9;Cy C;\r\n"),
        ("class/team07.toml", RIGHT),
        ("class/guest.toml", HALF),
    ]);
    let run = desk.run("grade week.toml class --roster roster.csv --format csv");
    assert_eq!(
        run.out,
        "id,points,pending,A,B,name,email,team,submission,status\n\
         007,2,0,2,0,Ada A,,Team 7,team07,handed in\n\
         8,2,0,2,0,Bob B,,Team 7,team07,handed in\n\
         9,0,0,,,Cy C,,,,nothing handed in\n\
         guest,1,0,1,0,,,,guest,not matched\n"
    );
    assert_says(&run.err, &["nothing was handed in by 9 (Cy C)", "on the roster: `guest`"]);
    let people = &desk.json("class --roster roster.csv")["roster"]["people"];
    assert_eq!((&people[1]["points"], &people[2]["submission"]), (&2.into(), &().into()));
}

#[test]
fn a_person_in_two_teams_gets_no_guessed_mark() {
    let desk = Desk::with(&[
        ("roster.csv", "id,team\nada,x\nbob,x\ncy,x\ncy,y\n"),
        ("class/x.toml", RIGHT),
        ("class/y.toml", HALF),
    ]);
    assert_eq!(desk.totals("class --roster roster.csv"), ["ada,2,0", "bob,2,0", "cy,,", "y,1,0"]);
    let table = desk.run("grade week.toml class --roster roster.csv").out;
    assert_says(&table, &["has 3 members", "more than one team", "in doubt"]);
}

#[test]
fn typed_members_are_checked_for_the_teacher_only() {
    let desk = Desk::with(&[
        ("class/x.toml", &format!("members = [\"Ada A\", \"Bob B\", \"Cy C\"]\n{RIGHT}")),
        ("class/rivals.toml", &format!("members = [\"c, cy\"]\n{HALF}")),
    ]);
    let table = desk.run("grade week.toml class --out out").out;
    assert_says(&table, &["names 3 members", "Cy C is in more than one team"]);
    let feedback = desk.read("out/feedback/x.html");
    assert!(!feedback.contains("rivals") && !feedback.contains("team_size"));
}

#[test]
fn the_roster_finds_a_teams_numbers_when_a_member_hands_in() {
    let desk = Desk::with(&[
        ("roster.csv", "id,name,team\n1,Ada A,red\n2,Bob B,blue\n"),
        ("class/Bob B_47_assignsubmission_file/answers.toml", HALF),
    ]);
    desk.write("week.toml", SHEET.replace("points = 2", "points = 2\nvary = true"));
    desk.run("issue week.toml --roster roster.csv --out handouts --format html");
    assert_eq!(desk.totals("class"), ["Bob B_47,0,3"]);
    let graded = &desk.json("class --roster roster.csv")["submissions"][0];
    assert_eq!(graded["pending"], 0);
    assert_says(&desk.read("handouts/blue/answers.toml"), &[graded["variant"].as_str().unwrap()]);
}

#[test]
fn namesakes_are_in_doubt_and_an_exact_id_beats_a_loose_one() {
    let roster =
        "Matrikelnummer;Name;Vorname\nj.ota;Ota;J\njo.ta;Ta;Jo\n3;C;Cy\n4;C;Cy\n5;von\u{a0}D;Di\n";
    let desk = Desk::with(&[
        ("roster.csv", roster),
        ("class/j.ota.toml", RIGHT),
        ("class/jo.ta.toml", HALF),
        ("class/cy_c.toml", RIGHT),
        ("class/von D, Di.toml", HALF),
    ]);
    let totals = ["j.ota,2,0", "jo.ta,1,0", "3,,", "4,,", "5,1,0", "cy_c,2,0"];
    assert_eq!(desk.totals("class --roster roster.csv"), totals);
}

#[test]
fn typed_members_move_nobody_out_of_their_team() {
    let desk = Desk::with(&[
        ("roster.csv", "id,team\nada,x\nbob,y\ncy,\n"),
        ("class/x.toml", &format!("members = [\"ada\", \"bob\", \"cy\"]\n{RIGHT}")),
    ]);
    assert_eq!(desk.totals("class --roster roster.csv"), ["ada,2,0", "bob,,", "cy,2,0"]);
}

#[test]
fn a_faulty_row_is_shown() {
    let desk = Desk::with(&[("class/ada.toml", RIGHT)]);
    for row in [",Bob", "---", "1,Bob", "2,B, Bob"] {
        desk.write("roster.csv", format!("id,name\n1,Ada\n{row}\n"));
        assert_says(&desk.refusal("grade week.toml class --roster roster.csv"), &["roster.csv:3"]);
    }
}

#[test]
fn a_member_is_found_without_umlauts_or_else_reported() {
    let desk = Desk::with(&[
        ("roster.csv", "id,name\nada,Ada A\nj,Joerg Beispiel\nt,Tim T\n"),
        ("class/ada.toml", &format!("members = [\"Jörg Beispiel\", \"Ada A und Tim T\"]\n{RIGHT}")),
    ]);
    let run = desk.run("grade week.toml class --roster roster.csv -o book.csv");
    assert_eq!(desk.column("book.csv", "points"), ["2", "2", "0"]);
    assert_says(&run.err, &["“Ada A und Tim T” under `members`, which matches nobody"]);
}
