//! What there is to decide, by question, with equal answers together.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::desk::{Desk, Place};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::engine::working::Shape;
use crate::marking::grade::{Line, Review, Verdict};
use crate::output::reports::review::justified;

/// Answers that one decision marks. Never empty.
pub struct Group {
    pub places: Vec<Place>,
    pub pending: bool,
}

impl Group {
    pub fn first(&self) -> Place {
        self.places[0]
    }
}

/// One key of one task, with every answer that needs or has a teacher's mark. Never empty.
pub struct Question {
    pub groups: Vec<Group>,
}

impl Question {
    pub fn pending(&self) -> usize {
        self.groups.iter().filter(|group| group.pending).map(|group| group.places.len()).sum()
    }

    /// Where to go on with it.
    pub fn entry(&self) -> Place {
        self.groups.iter().find(|group| group.pending).unwrap_or(&self.groups[0]).first()
    }

    pub fn is_of(&self, place: Place) -> bool {
        let own = self.groups[0].first();
        (own.task, own.key) == (place.task, place.key)
    }
}

pub struct Queue {
    pub questions: Vec<Question>,
}

impl Queue {
    pub fn of(desk: &Desk) -> Self {
        let tasks = desk.sheet().tasks.iter().enumerate();
        let keys = tasks.flat_map(|(at, task)| (0..task.main().asked.len()).map(move |k| (at, k)));
        let questions = keys.map(|(task, key)| Question { groups: groups(desk, task, key) });
        Self { questions: questions.filter(|question| !question.groups.is_empty()).collect() }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.questions.iter().flat_map(|question| &question.groups)
    }

    pub fn total(&self) -> usize {
        self.groups().map(|group| group.places.len()).sum()
    }

    pub fn pending(&self) -> usize {
        self.questions.iter().map(Question::pending).sum()
    }

    /// After the last comes the first.
    pub fn question_after(&self, place: Place) -> Option<&Question> {
        let own = self.questions.iter().position(|question| question.is_of(place))?;
        self.questions[own + 1..].iter().chain(&self.questions[..own]).next()
    }

    /// The answers that a decision on this one marks.
    pub fn marked_with(&self, place: Place, alone: bool) -> Vec<Place> {
        let group = self.groups().find(|group| !alone && group.places.contains(&place));
        group.map_or(vec![place], |group| group.places.clone())
    }

    /// The pending answers in the order of going on from this one, round to those before it.
    pub fn pending_from(&self, place: Place) -> Vec<Place> {
        let mut groups: Vec<&Group> = self.groups().collect();
        let own = groups.iter().position(|group| group.places.contains(&place));
        groups.rotate_left(own.unwrap_or(0));
        groups.into_iter().filter(|group| group.pending).map(Group::first).collect()
    }
}

/// Whether a mark for this answer could change anybody's points.
pub fn is_markable(line: &Line<'_>) -> bool {
    line.asked.points > Number::ZERO && !line.task.full_marks
}

/// The best suggestions come first, so that like answers are marked one after another.
fn groups(desk: &Desk, task: usize, key: usize) -> Vec<Group> {
    let (mut groups, mut known) = (Vec::<Group>::new(), HashMap::new());
    for submission in 0..desk.submissions().len() {
        let place = Place { submission, task, key };
        let line = desk.line(place);
        let pending = line.marked.verdict.is_pending();
        if !is_markable(&line) || !(pending || line.marked.verdict == Verdict::Marked) {
            continue;
        }
        let new = groups.len();
        let at = Likeness::of(desk, place).map_or(new, |like| *known.entry(like).or_insert(new));
        match groups.get_mut(at) {
            Some(group) => group.places.push(place),
            None => groups.push(Group { places: vec![place], pending }),
        }
    }
    let suggested = |group: &Group| desk.automatic(group.first()).marked.suggested;
    groups.sort_by(|a, b| suggested(b).partial_cmp(&suggested(a)).unwrap_or(Ordering::Equal));
    groups
}

/// All that a teacher could go by in marking an answer.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    /// Teams with their own numbers each have their own task.
    task: *const Task,
    printing: usize,
    answers: Vec<String>,
    /// An answer that was marked apart from its equals stays apart.
    standing: u64,
}

impl Likeness {
    /// `None` for an answer that must be looked at by itself.
    fn of(desk: &Desk, place: Place) -> Option<Self> {
        let line = desk.automatic(place);
        let in_dispute = matches!(
            desk.line(place).marked.verdict,
            Verdict::NeedsReview(Review::StaleMark | Review::MarksDisagree)
        );
        let spaced = |line: Line<'_>| {
            // The values of a conflict are on a line each.
            let one = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            line.marked.answer.typed.lines().map(one).collect::<Vec<_>>().join("\n")
        };
        let answers = match line.marked.verdict {
            _ if in_dispute => return None,
            Verdict::NeedsReview(Review::Manual | Review::Held) => return None,
            Verdict::NeedsReview(Review::Prose) => {
                let choice = justified(&line).map(|choice| {
                    let word = choice.marked.answer.value().and_then(|value| value.words());
                    word.map_or_else(|| spaced(choice), String::from)
                });
                let words = line.marked.answer.typed.split_whitespace().collect::<Vec<_>>();
                choice.into_iter().chain([words.join(" ").to_lowercase()]).collect()
            }
            _ if line.asked.key.shape == Shape::Prose => return None,
            _ => line.marks.lines(line.task).map(spaced).collect(),
        };
        let (task, printing) = (std::ptr::from_ref(line.task), line.marks.printing);
        Some(Self { task, printing, answers, standing: desk.standing(place) })
    }
}
