//! Opening and grading every hand-in of a class.

use std::path::PathBuf;

use rayon::prelude::*;

use super::intake::{Content, HandIn, Likeness, UnreadWork};
use super::matching::{self, Directory, Evidence, Identity};
use super::origin::Origin;
use super::roster::{Person, Roster};
use super::{members, variant_facts};
use crate::base::diagnostic::{Diagnostic, File};
use crate::base::message::{Message, all_of, message};
use crate::base::names::fold;
use crate::engine::math::Number;
use crate::engine::sheet::Sheet;
use crate::marking::answers::{Answer, AnswerFile, Read};
use crate::marking::grade::{Grader, Submission};

/// How many unread files are shown in place of a blank answer.
const MOST_NAMED: usize = 5;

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
        self.take_names_from_roster();
        if let Some(variants) = &self.grader.variants {
            variant_facts::note_facts(&mut self.submissions, variants);
        }
        if let Some(team_size) = self.grader.sheet.team_size {
            members::note_large_teams(&mut self.submissions, team_size);
        }
        // A roster tells namesakes apart, and reports for itself who is in two teams.
        if self.roster.is_none() {
            members::note_shared_members(&mut self.submissions);
        }
    }

    /// The roster spells names better than a file's name does. Only Moodle's need no help.
    fn take_names_from_roster(&mut self) {
        let Some(roster) = &self.roster else { return };
        let mut owners = vec![Vec::new(); self.submissions.len()];
        let matching = matching::by_roster(&Directory::of(roster), &self.identities());
        for (person, at, evidence) in matching.credited() {
            owners[at].push((&roster.people[person], evidence));
        }
        for (at, owners) in owners.iter().enumerate() {
            let is_from_moodle = matches!(self.hand_ins[at].origin, Origin::Moodle { .. });
            if let Some(name) = name_of(owners).filter(|name| !name.is_empty() && !is_from_moodle) {
                self.submissions[at].name = name.into();
            }
        }
    }

    /// For each submission, the people whom the roster gives it.
    pub fn people(&self) -> Vec<Vec<Person>> {
        let mut people = vec![Vec::new(); self.submissions.len()];
        if let Some(roster) = &self.roster {
            let matching = matching::by_roster(&Directory::of(roster), &self.identities());
            for (person, at, _) in matching.credited() {
                people[at].push(roster.people[person].clone());
            }
        }
        people
    }

    /// All that is known of who handed in each submission.
    pub(super) fn identities(&self) -> Vec<Identity<'_>> {
        let both = self.hand_ins.iter().zip(&self.submissions);
        both.map(|(hand_in, graded)| identity(hand_in, &graded.members)).collect()
    }

    /// For each hand-in, the roster's team under which its numbers were issued. What students
    /// typed plays no part.
    fn issued_teams(&self) -> Vec<Option<&str>> {
        let (Some(roster), Some(variants)) = (&self.roster, &self.grader.variants) else {
            return Vec::new();
        };
        let identities: Vec<_> = self.hand_ins.iter().map(|each| identity(each, &[])).collect();
        let mut teams = vec![Vec::new(); identities.len()];
        for (person, at, _) in matching::by_roster(&Directory::of(roster), &identities).credited() {
            teams[at].extend(roster.people[person].team_ids());
        }
        let only = |teams: &[&str]| teams.iter().all(|team| *team == teams[0]);
        let teams = teams.into_iter().map(|teams| teams.first().copied().filter(|_| only(&teams)));
        teams.map(|team| team.filter(|team| variants.of_team(team).is_some())).collect()
    }
}

/// The one person who handed in, or the one team that all the owners are in.
fn name_of<'a>(owners: &[(&'a Person, Evidence)]) -> Option<&'a str> {
    match owners {
        [(person, Evidence::Own(_))] => Some(&person.name),
        [(first, _), others @ ..] => {
            let is_one_team = others.iter().all(|(other, _)| other.teams == first.teams);
            first.teams.first().filter(|_| is_one_team).map(String::as_str)
        }
        [] => None,
    }
}

fn identity<'a>(hand_in: &'a HandIn, members: &'a [String]) -> Identity<'a> {
    Identity { id: &hand_in.id, origin: &hand_in.origin, members, people: Vec::new() }
}

fn grade_one(grader: &Grader, hand_in: &HandIn, team: Option<&str>) -> Submission {
    let mut opened = hand_in.open(|text| {
        let file = grader.read(File::new("", text));
        (likeness(&file, &grader.sheet.id), file)
    });
    let mut answers = match opened.content {
        Content::Answers(file) => Ok(file),
        Content::Nothing => Ok(AnswerFile::default()),
        Content::Held(why) => Err(Diagnostic::error(why)),
    };
    if let Ok(file) = &mut answers {
        doubt_wrong_answers(file, &opened.unread_work);
        opened.problems.extend(hold_blanks(file, &grader.sheet, &opened.unread_work));
    }
    let team = match &hand_in.origin {
        Origin::Moodle { group, .. } => team.or(group.as_deref()),
        _ => team,
    };
    let mut submission = grader.grade(&hand_in.id, team, &opened.source, answers);
    if let Some(name) = hand_in.origin.name() {
        submission.name = name;
    }
    submission.problems.splice(
        0..0,
        opened.problems.into_iter().map(|problem| Diagnostic::warning(problem).into()),
    );
    submission
}

/// Leaves to a person each wrong answer that something which was not read may put right.
fn doubt_wrong_answers(file: &mut AnswerFile, work: &[UnreadWork]) {
    let Some(correction) = work.iter().find(|work| work.may_correct) else { return };
    for answer in file.tasks.iter_mut().flatten() {
        answer.afterthought.get_or_insert_with(|| correction.path.as_str().into());
    }
}

/// Leaves to a person each blank key with points whose answer may be in a file that was not read.
fn hold_blanks(file: &mut AnswerFile, sheet: &Sheet, work: &[UnreadWork]) -> Option<Message> {
    // A scan is expected where a task is done on paper.
    let mut keys = sheet.tasks.iter().flat_map(|task| &task.main().asked);
    let has_manual_task = keys.any(|asked| asked.key.is_mark());
    let unexpected = work.iter().filter(|work| !(work.is_scan && has_manual_task));
    let paths: Vec<&str> = unexpected.map(|work| work.path.as_str()).collect();
    if paths.is_empty() {
        return None;
    }
    let typed = paths[..paths.len().min(MOST_NAMED)].join(", ");
    let mut is_any_held = false;
    file.tasks.resize(sheet.tasks.len(), Vec::new());
    for (task, answers) in sheet.tasks.iter().zip(&mut file.tasks) {
        answers.resize(task.main().asked.len(), Answer::default());
        for (asked, answer) in task.main().asked.iter().zip(answers) {
            if answer.is_blank() && asked.points > Number::ZERO && !asked.key.is_mark() {
                (answer.read, answer.typed) = (Read::Stray, typed.clone());
                is_any_held = true;
            }
        }
    }
    is_any_held.then(|| message!("blanks_beside_work", files = all_of(paths)))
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
