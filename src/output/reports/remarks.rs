//! A verdict in words.

use super::steps;
use crate::base::diagnostic::excerpt;
use crate::base::names::listed;
use crate::engine::document::{Inline, Tone};
use crate::engine::working::Method;
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Review, Verdict, find_ideas};

pub fn label(line: &Line<'_>) -> Inline {
    let (tone, words) = match line.marked.verdict {
        Verdict::Correct => (Tone::Good, "correct"),
        Verdict::FollowThrough => (Tone::Partial, "follows through"),
        Verdict::NearMiss => (Tone::Partial, "near miss"),
        Verdict::Wrong => (Tone::Bad, "wrong"),
        Verdict::Blank => (Tone::Neutral, "blank"),
        Verdict::Unreadable => (Tone::Pending, "unreadable"),
        Verdict::NeedsReview(_) if line.task.full_marks => (Tone::Neutral, "not marked"),
        Verdict::NeedsReview(_) => (Tone::Pending, "to be reviewed"),
        Verdict::Marked => (Tone::Neutral, "teacher's mark"),
    };
    Inline::Toned(tone, words.into())
}

/// All that is said about one answer, as plain sentences. With `solutions`, that includes the right answer.
pub fn remark(line: &Line<'_>, solutions: bool) -> String {
    let mut sentences = vec![diagnosis(line, solutions)];
    let step = line.printing.step(line.asked);
    let missed =
        matches!(line.marked.verdict, Verdict::Wrong | Verdict::Blank | Verdict::FollowThrough);
    if solutions && missed && matches!(step.method, Method::Formula(_) | Method::Stated) {
        sentences.push(format!(
            "The right answer is {}.",
            Inline::plain(
                &[steps::result(step, &line.task.rules.tolerance, Default::default())],
                Default::default()
            )
        ));
    }
    if line.task.full_marks {
        sentences.push("Everyone gets full marks for this task.".into());
    } else if line.marks.bare && line.marked.verdict == Verdict::Correct {
        sentences.push(NO_WORKING.into());
    }
    sentences.extend(line.marked.comment.clone());
    sentences.join(" ")
}

pub const NO_WORKING: &str =
    "No working is shown in this task, so correct answers earn only part of their points.";

/// Why the answer got its verdict. It gives no right answer away unless `solutions` allows.
pub fn diagnosis(line: &Line<'_>, solutions: bool) -> String {
    let marked = line.marked;
    match (marked.verdict, &marked.answer.read) {
        (Verdict::Correct, _) => "Correct.".into(),
        (Verdict::Blank, _) => "No answer was given.".into(),
        (Verdict::FollowThrough, _) => "This follows correctly from your earlier answers, but one of those is off.".into(),
        (Verdict::Wrong | Verdict::NearMiss, _) => match &marked.mistakes[..] {
            [] => "This is not right.".into(),
            [first, others @ ..] => others.iter().fold(first.says.english(), |text, other| text + " Or else: " + &other.says.english()),
        },
        (Verdict::Unreadable, Read::Unreadable(failure)) => {
            format!("`{}` could not be read: {}. A teacher will look at it.", excerpt(&marked.answer.typed), failure.why.english())
        }
        (Verdict::Unreadable, _) => "This could not be read. A teacher will look at it.".into(),
        (Verdict::Marked, _) => "Marked by the teacher.".into(),
        (Verdict::NeedsReview(why), _) => match why {
            Review::Prose => format!("A teacher will mark this.{}", if solutions { ideas(line) } else { String::new() }),
            Review::Manual => "The teacher will enter this mark.".into(),
            Review::Conflict => "This key is given with different values, so a teacher will decide.".into(),
            Review::Unanchored => "This follows from your earlier answers, but those do not look like a slip with this task's numbers, so a teacher will decide.".into(),
            Review::NearMiss => "This is a near miss, so a teacher will decide.".into(),
Review::Stray => "Text that belongs to no key may be meant for this one, so a teacher will look at it.".into(),
Review::Held => "This submission is held for a teacher to look at.".into(),
            Review::StaleMark => "The answer or its points changed after it was marked, so a teacher will look again.".into(),
            Review::MarksDisagree => "Two marks for this disagree, so a teacher will look again.".into(),
        },
    }
}

fn ideas(line: &Line<'_>) -> String {
    let Method::Prose(ideas) = &line.printing.step(line.asked).method else { return String::new() };
    let found = find_ideas(ideas, &line.marked.answer.typed);
    let those = |matched: bool| {
        listed(
            ideas
                .iter()
                .zip(&found)
                .filter(|(_, found)| found.is_some() == matched)
                .map(|(idea, _)| idea.says.english()),
            "and",
        )
    };
    let sentence = |start: &str, ideas: String, end: &str| {
        if ideas.is_empty() { ideas } else { format!(" {start} {ideas}{end}") }
    };
    sentence("By its wording, it", those(true), ".")
        + &sentence("A full answer", those(false), "; yours may do so in other words.")
}
