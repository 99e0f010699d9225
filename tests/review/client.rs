//! A small class in a temporary folder, and a client for the review that is started on it.

use std::fs;

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::program;
use crate::support::server::{Reply, Server};

const SHEET: &str = r#"
format = 1
id = "quiz"
title = "Quiz"

[[task]]
id = "A"
kind = "explain"
points = 1
text = "What does pursue do?"
model = "It predicts where the target will be."
ideas = [{ says = "predicts", phrases = ["predict"] }]

[[task]]
id = "B"
kind = "seek_flee"
points = 1
ask = ["direction", "seek_kinematic", "flee_kinematic", "seek_dynamic"]
agent = { position = [5, 6] }
target = { position = [8, 2] }
max_speed = 2
max_acceleration = 0.5

[[task]]
id = "C"
kind = "manual"
points = 2
text = "Implement seek."
"#;

/// A task and one of its keys, by position.
pub type Key = (usize, usize);
pub const EXPLANATION: Key = (0, 0);
/// Worth a third of a point.
pub const SEEK: Key = (1, 1);
pub const PROGRAM: Key = (2, 0);

pub struct Class(TempDir);

impl Class {
    /// The submissions are numbered in this order, and named `s000`, `s001` and so on.
    pub fn of(answer_files: &[impl AsRef<str>]) -> Self {
        let class = Self(TempDir::new().unwrap());
        fs::create_dir(class.path("class")).unwrap();
        class.write("quiz.toml", SHEET);
        for (number, text) in answer_files.iter().enumerate() {
            class.write(&format!("class/s{number:03}.toml"), text.as_ref());
        }
        class
    }

    pub fn explaining(texts: &[&str]) -> Self {
        let file = |text| format!("[A]\nexplanation = \"{text}\"\n");
        Self::of(&texts.iter().map(file).collect::<Vec<_>>())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn write_marks(&self, text: &str) {
        self.write("quiz.marks.toml", text);
    }

    pub fn marks(&self) -> String {
        fs::read_to_string(self.path("quiz.marks.toml")).unwrap_or_default()
    }

    pub fn steersheet(&self, args: &[&str]) -> Command {
        let mut command = program::command(&self.0, "");
        command.args(args);
        command
    }

    pub fn review(&self) -> Review {
        self.review_with(&[])
    }

    pub fn review_with(&self, options: &[&str]) -> Review {
        self.start(options).unwrap()
    }

    /// What a review says as it refuses to start.
    pub fn refusal(&self, options: &[&str]) -> String {
        self.start(options).err().unwrap()
    }

    fn start(&self, options: &[&str]) -> Result<Review, String> {
        Server::start(self.steersheet(&[&["review", "quiz.toml", "class"], options].concat()))
    }

    /// The submissions in the JSON of `grade`.
    pub fn results(&self, options: &[&str]) -> Vec<Value> {
        let args = [&["grade", "quiz.toml", "class", "--format", "json"], options].concat();
        let output = self.steersheet(&args).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let results: Value = serde_json::from_slice(&output.stdout).unwrap();
        results["submissions"].as_array().unwrap().clone()
    }

    /// Each submission's points and pending points.
    pub fn totals(&self, options: &[&str]) -> Vec<[f64; 2]> {
        let totals = |each: &Value| ["points", "pending"].map(|name| each[name].as_f64().unwrap());
        self.results(options).iter().map(totals).collect()
    }

    /// What `grade` now makes of this key, for each submission.
    pub fn graded(&self, key: &str) -> Vec<Value> {
        let answer = |submission: &Value| {
            let mut answers = submission["answers"].as_array().unwrap().iter();
            answers.find(|answer| answer["key"] == key).unwrap().clone()
        };
        self.results(&[]).iter().map(answer).collect()
    }

    /// For each submission, the points that a teacher gave for this key.
    pub fn marked(&self, key: &str) -> Vec<Option<f64>> {
        let points =
            |answer: &Value| answer["points"].as_f64().filter(|_| answer["verdict"] == "marked");
        self.graded(key).iter().map(points).collect()
    }
}

pub type Review = Server;

/// An answer as a reviewer has it on the screen.
pub struct View {
    pub html: String,
    place: Value,
    alone: bool,
}

/// The value of the first such attribute in this HTML.
fn attribute<'a>(html: &'a str, name: &str) -> &'a str {
    html.split_once(&format!(" {name}=\"")).unwrap().1.split_once('"').unwrap().0
}

impl View {
    /// The rubric's items, each as a decision names it.
    pub fn items(&self) -> Vec<Value> {
        let boxes = self.html.split("<input type=\"checkbox\"").skip(1);
        boxes.map(|rest| json!({ "id": attribute(rest, "value"), "seen": attribute(rest, "data-version") })).collect()
    }

    pub fn decision(&self, points: Option<&str>, comment: &str) -> Value {
        let seen = attribute(&self.html, "data-seen");
        json!({
            "place": self.place, "alone": self.alone, "seen": seen,
            "points": points, "comment": comment,
        })
    }
}

impl Review {
    pub fn view(&self, submission: usize, (task, key): Key, alone: bool) -> View {
        let reply = self
            .get(&format!("answer?submission={submission}&task={task}&key={key}&alone={alone}"));
        assert_eq!(reply.status, 200, "{}", reply.body);
        let place = json!({ "submission": submission, "task": task, "key": key });
        View { html: reply.body, place, alone }
    }

    pub fn whole_task(&self, submission: usize, task: usize) -> View {
        let html = self.get(&format!("answer?submission={submission}&task={task}&alone=true")).body;
        View { html, place: json!({ "submission": submission, "task": task }), alone: true }
    }

    pub fn decide(&self, view: &View, points: &str) -> Reply {
        self.post("decide", &view.decision(Some(points), ""))
    }

    /// Opens an answer with its equals and gives it points.
    pub fn mark(&self, submission: usize, key: Key, points: &str) -> Reply {
        self.decide(&self.view(submission, key, false), points)
    }

    pub fn undo(&self, receipt: &Value) -> Reply {
        self.post("undo", &json!({ "number": receipt["undo"] }))
    }
}
