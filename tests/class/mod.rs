//! A whole class through the binary, from the download to the upload. All students are invented.

mod awkward;
mod clones;
mod exports;
mod honest;
mod intake;
mod marks;
mod moodle;
mod out_dir;
mod pasted;
mod platforms;
mod report;
mod roster;
mod runs;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use zip::write::SimpleFileOptions;

use crate::support::program::{self, Ran};

/// One point for each of two vectors, and one for an explanation.
const SHEET: &str = r#"format = 1
id = "week"
title = "Week"
team_size = 2
due = 2027-02-01T12:00:00Z

[[task]]
id = "A"
kind = "seek_flee"
points = 2
ask = ["distance", "seek_kinematic", "flee_kinematic"]
agent = { position = [5, 6] }
target = { position = [8, 2] }
max_speed = 2
max_acceleration = 0.5

[[task]]
id = "B"
kind = "explain"
points = 1
text = "What does pursue do?"
model = "It predicts."
ideas = [{ says = "predicts", phrases = ["predict"] }]
"#;

/// Worth 2 points: the target is (3, −4) away, and 2/5 of that is (1.2, −1.6).
const RIGHT: &str = "[A]\nseek_kinematic = [1.2, -1.6]\nflee_kinematic = [-1.2, 1.6]\n";
/// Worth 1 point.
const HALF: &str = "[A]\nseek_kinematic = [1.2, -1.6]\n";
/// Worth 1 point, with 1 pending.
const WORDY: &str = "[A]\nseek_kinematic = [1.2, -1.6]\n[B]\nexplanation = \"It looks ahead.\"\n";

/// A folder with `week.toml` in it.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("week.toml", SHEET);
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        program::write(&self.0, name, bytes);
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The cells of a CSV file under one heading.
    fn column(&self, name: &str, heading: &str) -> Vec<String> {
        let mut table = csv::Reader::from_path(self.path(name)).unwrap();
        let at = table.headers().unwrap().iter().position(|cell| cell == heading).unwrap();
        table.records().map(|row| row.unwrap()[at].to_owned()).collect()
    }

    /// Without the lock files.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| !name.ends_with(".lock"));
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        program::command(&self.0, arguments)
    }

    #[track_caller]
    fn exits(&self, code: i32, arguments: &str) -> Ran {
        program::exits(code, &self.0, arguments)
    }

    #[track_caller]
    fn run(&self, arguments: &str) -> Ran {
        self.exits(0, arguments)
    }

    /// What a command that cannot do its job says.
    #[track_caller]
    fn refusal(&self, arguments: &str) -> String {
        self.exits(1, arguments).err
    }

    /// `id,points,pending` of each row.
    #[track_caller]
    fn totals(&self, arguments: &str) -> Vec<String> {
        let csv = self.run(&format!("grade week.toml {arguments} --format csv")).out;
        let start = |row: &str| row.split(',').take(3).collect::<Vec<_>>().join(",");
        csv.lines().skip(1).map(start).collect()
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> serde_json::Value {
        let run = self.run(&format!("grade week.toml {arguments} --format json"));
        serde_json::from_str(&run.out).unwrap()
    }
}

/// Uncompressed, so that a test can find a file's text in it.
fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip_entry(zip: PathBuf, name: &str) -> String {
    let mut zip = zip::ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    std::io::read_to_string(zip.by_name(name).unwrap()).unwrap()
}

fn zip_names(zip: PathBuf) -> Vec<String> {
    let zip = zip::ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into()).collect()
}

/// Whatever the line breaks.
#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    let flowed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    parts.iter().for_each(|part| assert!(flowed.contains(part), "no `{part}` in:\n{text}"));
}
