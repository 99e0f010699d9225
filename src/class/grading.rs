//! Opening and grading every hand-in of a class.

use rayon::prelude::*;

use super::{Content, HandIn, Likeness};
use crate::answers::AnswerFile;
use crate::diagnostic::File;
use crate::grade::{Grader, Submission};
use crate::variants::note_facts;

/// One submission for each hand-in, in the same order.
pub fn grade_all(grader: &Grader, hand_ins: &[HandIn]) -> Vec<Submission> {
    let mut submissions: Vec<Submission> =
        hand_ins.par_iter().map(|hand_in| grade_one(grader, hand_in)).collect();
    if let Some(variants) = &grader.variants {
        note_facts(&mut submissions, variants);
    }
    submissions
}

fn grade_one(grader: &Grader, hand_in: &HandIn) -> Submission {
    let opened = hand_in.open(|text| {
        let file = grader.read(File::new("", text));
        (likeness(&file), file)
    });
    let answers = match opened.content {
        Content::Answers(file) => Ok(file),
        Content::Nothing => Ok(AnswerFile::default()),
        Content::Held(why) => Err(why),
    };
    let team = hand_in.lms.as_ref().and_then(|lms| lms.team.as_deref());
    let mut submission = grader.grade(&hand_in.id, team, &opened.source, answers);
    submission.problems.splice(0..0, opened.problems);
    submission
}

/// Source code with a line like `distance = 5` is no answer file, and nor is a copy of the sheet.
fn likeness(file: &AnswerFile) -> Likeness {
    match (file.addressed, file.is_filled()) {
        (true, true) => Likeness::Filled,
        (true, false) => Likeness::Blank,
        (false, _) => Likeness::Other,
    }
}
