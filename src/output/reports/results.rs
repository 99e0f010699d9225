//! A class's results for other programs: the JSON, and the comment that a platform shows.

use serde::Serialize;

use super::{json, remarks};
use crate::base::message::Message;
use crate::class::Gradebook;
use crate::engine::math::Number;
use crate::marking::grade::Submission;

#[derive(Serialize)]
struct Results<'a, Grades> {
    #[serde(flatten)]
    grades: Grades,
    #[serde(skip_serializing_if = "Option::is_none")]
    roster: Option<Roster<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    copies: Vec<Copies<'a>>,
}

#[derive(Serialize)]
struct Copies<'a> {
    submissions: &'a [&'a str],
    code: &'static str,
    reason: String,
}

#[derive(Serialize)]
struct Roster<'a> {
    people: Vec<Person<'a>>,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Person<'a> {
    id: &'a str,
    name: &'a str,
    email: &'a str,
    teams: &'a [String],
    submission: Option<&'a str>,
    status: &'static str,
    points: Option<Number>,
    pending: Option<Number>,
}

/// The JSON of `grade`, with the roster's people if there is one.
pub fn results<'a>(gradebook: &'a Gradebook<'a>, solutions: bool) -> impl Serialize {
    let class = gradebook.class;
    let people = gradebook.rows.iter().filter_map(|row| {
        let (person, totals) = (row.person()?, row.totals());
        Some(Person {
            id: &person.id,
            name: &person.name,
            email: &person.email,
            teams: &person.teams,
            submission: row.submission().map(|graded| graded.id.as_str()),
            status: row.status(),
            points: totals.map(|[points, _]| points),
            pending: totals.map(|[_, pending]| pending),
        })
    });
    let problems = gradebook.notes.iter().map(Message::english).collect();
    let roster = || Roster { people: people.collect(), problems };
    let copies = gradebook.copies.iter().map(|alike| Copies {
        submissions: &alike.ids,
        code: alike.says.id(),
        reason: alike.says.english(),
    });
    Results {
        grades: json::grades(&class.grader.sheet, &class.submissions, solutions),
        roster: class.roster.is_some().then(roster),
        copies: copies.collect(),
    }
}

/// Plain lines: each task's points, its first wrong step and the teacher's comments.
pub fn comment(submission: &Submission, solutions: bool) -> String {
    let submission = &submission.scratch();
    let language = submission.sheet.language;
    let score = remarks::score(submission.points(), submission.sheet.max_points());
    let mut lines = vec![format!("{}.", score.worded(language))];
    for (task, marks) in submission.by_task() {
        let solutions = solutions && remarks::has_known_numbers(submission, task);
        lines.push(remarks::task_comment(task, marks, solutions, language));
    }
    for adjustment in submission.adjustments.iter().filter(|each| each.points.is_some()) {
        lines.push(remarks::adjustment(adjustment).worded(language));
    }
    lines.join("\n")
}
