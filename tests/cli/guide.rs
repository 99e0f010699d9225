//! The guide, followed from top to bottom with an invented class.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::formulas::blocks;
use super::{ROOT, command, folder, json, out, read, write};
use crate::support::program::exits;
use crate::support::server::Server;

const GRADING_WORKSHEET: &str = "\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Feedback comments
Participant 11,Ada Example,ada@example.org,Submitted for grading,Team 1,,5.00,
Participant 12,Bo Sample,bo@example.org,Submitted for grading,Team 1,,5.00,
Participant 13,Cleo Placeholder,cleo@example.org,Submitted for grading,Team 2,,5.00,
Participant 14,Jörg Beispiel,joerg@example.org,No submission,Team 3,,5.00,
";

/// Each submission's id, and its answer to `force`. Team 2 does not limit it.
const HANDED_IN: [(&str, &str); 2] = [("Team 1_1", "(1.414, 1.414)"), ("Team 2_2", "(3, 3)")];

const EXPORT: &str = "export moodle week3.toml download.zip --worksheet Grades.csv -o early.csv";

/// What Moodle has at the deadline.
fn download(folder: &Path) {
    let mut zip = zip::ZipWriter::new(File::create(folder.join("download.zip")).unwrap());
    for (id, force) in HANDED_IN {
        let team = id.split_once('_').unwrap().0;
        let solution = json(folder, &format!("solve week3.toml --variant {}", code(folder, team)));
        let mut text = format!("<p>variant = \"{}\"</p><p>[T1]</p>", code(folder, team));
        for step in solution["tasks"][0]["steps"].as_array().unwrap() {
            text += &format!("<p>{} = {}</p>", step["key"].as_str().unwrap(), step["exact"]);
        }
        text += "<p>[T2]</p><p>explanation = \"It predicts.\"</p>";
        text += &format!("<p>[T3]</p><p>wanted = \"(3, 4)\"</p><p>force = \"{force}\"</p>");
        let name = format!("{id}_assignsubmission_onlinetext/onlinetext.html");
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    write(folder, "Grades.csv", GRADING_WORKSHEET);
}

/// The code of a team's numbers, from its handout.
fn code(folder: &Path, team: &str) -> String {
    let handout = read(folder, &format!("handouts/{team}/answers.toml"));
    handout.parse::<toml::Table>().unwrap()["variant"].as_str().unwrap().into()
}

/// Opens the page, and gives each explanation its point.
fn review(folder: &Path, arguments: &str) {
    assert!(exits(1, folder, EXPORT).err.contains("pending"));
    let page = Server::start(command(folder, arguments)).unwrap();
    assert_eq!(page.get("").status, 200);
    let mark = |(id, _)| format!("[[mark]]\nsubmission = \"{id}\"\ntask = \"T2\"\npoints = 1\n");
    write(folder, "week3.marks.toml", HANDED_IN.map(mark).concat());
}

fn uploaded_grades(folder: &Path) -> Vec<String> {
    let mut upload = csv::Reader::from_path(folder.join("upload.csv")).unwrap();
    upload.records().map(|row| row.unwrap()[5].to_owned()).collect()
}

#[test]
fn the_guide_leads_from_a_sheet_to_mended_grades() {
    let (guide, folder) = (read(ROOT, "docs/guide.md"), folder(&[]));
    let (folder, mut sheet, mut uploads) = (folder.path(), String::new(), Vec::new());
    let mut rosters = ["roster.csv", "versions.csv"].into_iter();
    let guide = if cfg!(feature = "pdf") { guide } else { guide.replace(".pdf", ".html") };
    for (language, text) in blocks(&guide.replace("\\\n", "")) {
        match language {
            "toml" => {
                sheet += text;
                write(folder, "week3.toml", &sheet);
            }
            "csv" => write(folder, rosters.next().unwrap(), text),
            _ => {
                for line in text.lines() {
                    follow(folder, line.strip_prefix("steersheet ").unwrap(), &mut uploads);
                }
            }
        }
    }
    assert_eq!(uploads, [["5", "5", "4", ""], ["5", "5", "5", ""]]);
    let version = |id| json(folder, &format!("worksheet week3.toml --variant {id}"));
    assert_ne!(version("A")["tasks"][0], version("B")["tasks"][0]);
}

fn follow(folder: &Path, arguments: &str, uploads: &mut Vec<Vec<String>>) {
    match arguments.split(' ').next().unwrap() {
        "verify" => assert_eq!(exits(0, folder, arguments).err, ""),
        "review" => review(folder, arguments),
        "grade" => {
            download(folder);
            out(folder, arguments);
        }
        "export" => {
            out(folder, arguments);
            uploads.push(uploaded_grades(folder));
        }
        _ => {
            out(folder, arguments);
        }
    }
}
