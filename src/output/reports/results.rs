//! A class's results for other programs: the JSON, and the comment that a platform shows.

use serde::Serialize;

use super::{json, remarks};
use crate::class::Gradebook;
use crate::engine::math::Number;
use crate::marking::grade::{Submission, Verdict};

#[derive(Serialize)]
struct Results<'a, Grades> {
    #[serde(flatten)]
    grades: Grades,
    #[serde(skip_serializing_if = "Option::is_none")]
    roster: Option<Roster<'a>>,
}

#[derive(Serialize)]
struct Roster<'a> {
    people: Vec<Person<'a>>,
    problems: &'a [String],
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
    let people = gradebook.rows.iter().filter_map(|&row| {
        let (person, totals) = (row.person()?, gradebook.totals(row));
        Some(Person {
            id: &person.id,
            name: &person.name,
            email: &person.email,
            teams: &person.teams,
            submission: gradebook.submission(row).map(|graded| graded.id.as_str()),
            status: row.status(),
            points: totals.map(|[points, _]| points),
            pending: totals.map(|[_, pending]| pending),
        })
    });
    let roster = || Roster { people: people.collect(), problems: &gradebook.notes };
    Results {
        grades: json::grades(&class.grader.sheet, &class.submissions, solutions),
        roster: class.roster.is_some().then(roster),
    }
}

/// Plain lines: each task's points, its first wrong step and the teacher's comments.
pub fn comment(submission: &Submission, solutions: bool) -> String {
    let score = |points: Number, most: Number| {
        format!("{} of {}", points.points(), most.in_points().english())
    };
    let mut lines = vec![format!("{}.", score(submission.points(), submission.sheet.max_points()))];
    for (task, marks) in submission.by_task() {
        let mut said = vec![format!("{}: {}.", task.id, score(marks.points(), task.points))];
        if marks.bare && !task.full_marks && marks.points() > Number::ZERO {
            said.push(remarks::NO_WORKING.into());
        }
        let first_wrong = marks.lines(task).find(|line| line.marked.verdict == Verdict::Wrong);
        for line in marks.lines(task) {
            let text = match first_wrong {
                Some(first) if first.at == line.at => Some(remarks::remark(&line, solutions)),
                _ => line.marked.comment.clone(),
            };
            said.extend(text.map(|text| format!("{} – {text}", line.asked.key.label().english())));
        }
        lines.push(said.join(" "));
    }
    for adjustment in &submission.adjustments {
        let line = |points: Number| {
            format!("Adjustment: {}. {}", points.in_points().english(), adjustment.reason)
        };
        lines.extend(adjustment.points.map(line));
    }
    lines.join("\n")
}
