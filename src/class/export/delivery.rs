//! Which row of a platform's file gets which submission's grade.

use std::borrow::Cow;

use crate::base::message::{Message, message};
use crate::class::gradebook::own_adjustments;
use crate::class::grading::Class;
use crate::class::matching::{self, Credit, Directory, Evidence, Identity};
use crate::class::roster::{Person, Roster};
use crate::engine::math::Number;
use crate::marking::grade::{Adjustment, Submission};

/// Rows with points pending are never changed. Refusing to export while there are any is for the caller.
pub struct Delivery<'a> {
    pub class: &'a Class,
    pub recipients: Vec<Recipient<'a>>,
    /// Ids of submissions with points pending.
    pub pending: Vec<&'a str>,
    /// Ids of submissions that no row was found for.
    pub unmatched_submissions: Vec<&'a str>,
    /// People in the file that no submission was found for.
    pub unmatched_rows: Vec<String>,
    pub notes: Vec<Message>,
    /// For each submission, whether its number in the download is a person's.
    pub(super) is_personal: Vec<bool>,
}

pub struct Recipient<'a> {
    pub person: &'a Person,
    /// The submission's place in the class.
    pub at: usize,
    /// With this person's own adjustments.
    pub submission: Cow<'a, Submission>,
    /// Whether the download has this person's own number for it.
    pub is_holder: bool,
}

impl<'a> Delivery<'a> {
    /// `list` is the people of the platform's file.
    pub fn of(class: &'a Class, list: &'a Roster) -> Self {
        let directory = Directory::of(list);
        let mut identities = class.identities();
        let mut notes = Vec::new();
        let adjustments = match &class.roster {
            Some(roster) => {
                let roster = Directory::of(roster);
                add_team_mates(&mut identities, &directory, &roster);
                carried_adjustments(class, &roster, &directory, &mut notes)
            }
            None => own_adjustments(list, &class.grader.marks),
        };
        let matching = matching::by_numbers(&directory, &identities);
        notes.extend(matching.notes);

        let submissions = &class.submissions;
        let mut is_pending: Vec<bool> = submissions.iter().map(has_pending).collect();
        let (mut recipients, mut unmatched_rows) = (Vec::new(), Vec::new());
        for (row, (person, own)) in list.people.iter().zip(&adjustments).enumerate() {
            let Credit::For(at, _) = matching.credits[row] else {
                unmatched_rows.push(shown(person));
                if !own.is_empty() {
                    notes.push(message!("adjustment_without_work", person = shown(person)));
                }
                continue;
            };
            let submission = match own.is_empty() {
                true => Cow::Borrowed(&submissions[at]),
                false => Cow::Owned(submissions[at].adjusted(own)),
            };
            is_pending[at] |= has_pending(&submission);
            let is_holder = matching.holders[at].contains(&row);
            recipients.push(Recipient { person, at, submission, is_holder });
        }
        recipients.retain(|recipient| !is_pending[recipient.at]);
        for recipient in recipients.iter().filter(|each| matches!(each.submission, Cow::Owned(_))) {
            notes.push(message!("adjusted_alone", person = shown(recipient.person)));
        }
        let id = |at: usize| submissions[at].id.as_str();
        Self {
            class,
            recipients,
            pending: (0..submissions.len()).filter(|&at| is_pending[at]).map(id).collect(),
            unmatched_submissions: matching.unmatched.into_iter().map(id).collect(),
            unmatched_rows,
            notes,
            is_personal: matching.holders.iter().map(|holders| !holders.is_empty()).collect(),
        }
    }
}

fn has_pending(submission: &Submission) -> bool {
    submission.pending() > Number::ZERO
}

/// `Ada Example (4711)`
pub(super) fn shown(person: &Person) -> String {
    match person.name.as_str() {
        "" => person.id.clone(),
        name => format!("{name} ({})", person.number),
    }
}

/// The platform knows best who handed in, even among namesakes. The roster then adds their team.
fn add_team_mates(identities: &mut [Identity<'_>], list: &Directory<'_>, roster: &Directory<'_>) {
    let holders = matching::by_numbers(list, identities).holders;
    for (identity, holders) in identities.iter_mut().zip(holders) {
        identity.people = holders.iter().map(|&at| (list.portable(at), Evidence::OWN)).collect();
    }
    let matching = matching::by_roster(roster, identities);
    for identity in identities.iter_mut() {
        identity.people.clear();
    }
    for (person, at, evidence) in matching.credited() {
        identities[at].people.push((roster.portable(person), evidence));
    }
}

/// For each person of the platform's `list`, the adjustments that the roster's ids give them.
fn carried_adjustments(
    class: &Class,
    roster: &Directory<'_>,
    list: &Directory<'_>,
    notes: &mut Vec<Message>,
) -> Vec<Vec<Adjustment>> {
    let mut carried = vec![Vec::new(); list.roster.people.len()];
    let adjustments = own_adjustments(roster.roster, &class.grader.marks).into_iter().enumerate();
    for (at, own) in adjustments.filter(|(_, own)| !own.is_empty()) {
        match list.same_person(&roster.portable(at)).map(|hits| hits.all) {
            Some(&[row]) => carried[row].extend(own),
            _ => notes.push(message!("adjustment_without_row", id = &roster.roster.people[at].id)),
        }
    }
    carried
}
