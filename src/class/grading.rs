//! Opening and grading every hand-in of a class.

use std::path::PathBuf;

use rayon::prelude::*;

use super::variant_facts::note_facts;
use super::{Content, HandIn, Identity, Likeness, Roster, members};
use crate::base::diagnostic::{Diagnostic, File};
use crate::base::names::fold;
use crate::marking::answers::AnswerFile;
use crate::marking::grade::{Grader, Submission};

/// What was handed in, with all that it is graded by.
pub struct Class {
    pub grader: Grader,
    /// Sorted by id.
    pub hand_ins: Vec<HandIn>,
    /// One for each hand-in, in the same order, once [`Class::grade`] has run.
    pub submissions: Vec<Submission>,
    pub roster: Option<Roster>,
    /// The files that were read, which no output may replace.
    pub inputs: Vec<PathBuf>,
    /// Never empty. New decisions go to the first, which may not exist yet.
    pub marks_paths: Vec<PathBuf>,
}

impl Class {
    /// Reads and grades every hand-in afresh, calling `done` after each.
    pub fn grade(&mut self, done: impl Fn() + Sync) {
        let teams = self.issued_teams();
        let graded = self.hand_ins.par_iter().enumerate().map(|(at, hand_in)| {
            let submission = grade_one(&self.grader, hand_in, teams.get(at).copied().flatten());
            done();
            submission
        });
        self.submissions = graded.collect();
        if let Some(variants) = &self.grader.variants {
            note_facts(&mut self.submissions, variants);
        }
        if let Some(team_size) = self.grader.sheet.team_size {
            members::note_large_teams(&mut self.submissions, team_size);
        }
        // A roster tells namesakes apart, and reports for itself who is in two teams.
        if self.roster.is_none() {
            members::note_shared_members(&mut self.submissions);
        }
    }

    /// All that is known of who handed in each submission.
    pub(super) fn identities(&self) -> Vec<Identity> {
        let with_members = |(hand_in, graded): (&HandIn, &Submission)| Identity {
            members: graded.members.clone(),
            ..hand_in.identity()
        };
        self.hand_ins.iter().zip(&self.submissions).map(with_members).collect()
    }

    /// For each hand-in, the roster's team under which its numbers were issued. What students
    /// typed plays no part.
    fn issued_teams(&self) -> Vec<Option<&str>> {
        let (Some(roster), Some(variants)) = (&self.roster, &self.grader.variants) else {
            return Vec::new();
        };
        let identities: Vec<Identity> = self.hand_ins.iter().map(HandIn::identity).collect();
        let mut teams = vec![Vec::new(); identities.len()];
        for (person, at) in roster.people.iter().zip(roster.assign(&identities).submission_of) {
            at.into_iter().for_each(|at| teams[at].extend(person.team_ids()));
        }
        let only = |teams: &[&str]| teams.iter().all(|team| *team == teams[0]);
        let teams = teams.into_iter().map(|teams| teams.first().copied().filter(|_| only(&teams)));
        teams.map(|team| team.filter(|team| variants.of_team(team).is_some())).collect()
    }
}

impl HandIn {
    fn identity(&self) -> Identity {
        Identity { id: self.id.clone(), lms: self.lms.clone(), ..Identity::default() }
    }
}

fn grade_one(grader: &Grader, hand_in: &HandIn, team: Option<&str>) -> Submission {
    let opened = hand_in.open(|text| {
        let file = grader.read(File::new("", text));
        (likeness(&file, &grader.sheet.id), file)
    });
    let answers = match opened.content {
        Content::Answers(file) => Ok(file),
        Content::Nothing => Ok(AnswerFile::default()),
        Content::Held(why) => Err(Diagnostic::error(why)),
    };
    let team = team.or_else(|| hand_in.lms.as_ref()?.team.as_deref());
    let mut submission = grader.grade(&hand_in.id, team, &opened.source, answers);
    submission.problems.splice(
        0..0,
        opened.problems.into_iter().map(|problem| Diagnostic::warning(problem).into()),
    );
    submission
}

fn likeness(file: &AnswerFile, sheet: &str) -> Likeness {
    let is_sheet = file.unusable.is_some() && file.file.text.contains("[[task]]");
    let is_foreign = file.sheet.as_ref().is_some_and(|id| id != sheet && fold(id) != fold(sheet));
    match (file.addressed, file.is_filled()) {
        _ if is_sheet => Likeness::Other,
        (true, true) if is_foreign => Likeness::Misaddressed,
        _ if is_foreign => Likeness::Other,
        (true, true) => Likeness::Filled,
        (true, false) => Likeness::Blank,
        (false, true) => Likeness::Unaddressed,
        (false, false) => Likeness::Other,
    }
}
