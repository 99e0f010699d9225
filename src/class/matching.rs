//! Whose a submission is. Where two readings are equally good, neither is taken.

use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{Account, Lms, Person, Platform};
use crate::base::names::listed;

/// All that is known of who handed a submission in.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub id: String,
    pub lms: Option<Lms>,
    /// As typed in the answer file, and so the weakest evidence.
    pub members: Vec<String>,
    /// Those whom a roster gave this submission; an export finds them by id, email or name.
    pub people: Vec<Person>,
}

#[derive(Debug, Default)]
pub struct Matching {
    /// For each person, the submission that is theirs.
    pub submission_of: Vec<Option<usize>>,
    /// People who handed in nothing. Those left in doubt are in `notes` instead.
    pub missing: Vec<usize>,
    /// Submissions that reached nobody.
    pub unmatched: Vec<usize>,
    pub notes: Vec<String>,
}

/// A row of a roster or of a platform's file.
#[derive(Default)]
pub struct Candidate {
    pub person: Person,
    pub other_ids: Vec<String>,
    /// What Moodle calls everyone in blind marking, such as `Participant`.
    pub alias: String,
}

/// Strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Own,
    Team,
    Typed,
}

/// The same for `Team 07` and `team7`, but not for `1-23` and `12-3`.
pub fn key(text: &str) -> String {
    let text: String = text.nfc().flat_map(char::to_lowercase).collect();
    let mut key = String::new();
    let chars: Vec<char> = text.chars().collect();
    for run in chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(run.iter().skip_while(|&&digit| digit == '0'));
            key.push('.');
        } else {
            key.extend(run.iter().filter(|c| c.is_alphanumeric()));
        }
    }
    key
}

/// A name as written, and with its first or its last word moved to the other end.
fn orders(name: &str) -> [String; 3] {
    let turned =
        |parts: Option<(&str, &str)>| parts.map_or(String::new(), |(a, b)| key(b) + &key(a));
    [
        key(name),
        turned(name.split_once(',').or(name.split_once(' '))),
        turned(name.rsplit_once(' ')),
    ]
}

#[derive(Default)]
struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: String, person: usize) {
        let people = self.0.entry(key).or_default();
        if people.last() != Some(&person) {
            people.push(person);
        }
    }

    fn get(&self, text: &str) -> &[usize] {
        let key = key(text);
        self.0.get(&key).filter(|_| !key.is_empty()).map_or(&[], Vec::as_slice)
    }
}

#[derive(Default)]
struct Directory<'a> {
    candidates: &'a [Candidate],
    /// The platform whose numbers the candidates' ids are, if that is known.
    platform: Option<Platform>,
    ids: Index,
    other_ids: Index,
    names: Index,
    teams: Index,
}

impl<'a> Directory<'a> {
    fn new(candidates: &'a [Candidate], platform: Option<Platform>) -> Self {
        let mut directory = Self { candidates, platform, ..Self::default() };
        for (at, Candidate { person, other_ids, .. }) in candidates.iter().enumerate() {
            directory.ids.add(key(&person.id), at);
            let login = person.email.split('@').next().unwrap_or_default();
            for other in other_ids.iter().map(String::as_str).chain([&*person.email, login]) {
                directory.other_ids.add(key(other), at);
            }
            orders(&person.name).into_iter().for_each(|name| directory.names.add(name, at));
            person.teams.iter().for_each(|team| directory.teams.add(key(team), at));
        }
        directory
    }

    /// Everyone whom the first fitting text may mean.
    fn called(&self, texts: &[&str]) -> Vec<usize> {
        // A platform's own numbers mean nothing outside it: `7.toml` is not participant 7's.
        let ids = self.platform.is_none().then_some(&self.ids);
        let indexes = ids.into_iter().chain([&self.other_ids, &self.names]);
        let mut found = indexes.flat_map(|index| texts.iter().map(move |text| index.get(text)));
        found.find(|people| !people.is_empty()).unwrap_or_default().to_vec()
    }

    fn holders(&self, lms: &Lms, account: &Account) -> Vec<usize> {
        let agrees = |&at: &usize| {
            let Candidate { person, alias, .. } = &self.candidates[at];
            let names = orders(&person.name).into_iter().chain([key(alias)]);
            let mut names = names.filter(|name| !name.is_empty()).peekable();
            let written = key(&account.name);
            match (lms.platform, names.peek()) {
                (Platform::Canvas, _) if self.platform.is_some() => true,
                (_, None) => self.teams.get(&account.name).is_empty(),
                _ => names.any(|name| written.ends_with(&name)),
            }
        };
        let numbered = self.ids.get(&account.number).iter().copied().filter(agrees);
        let numbered: Vec<usize> = numbered.collect();
        match self.platform {
            Some(platform) if platform == lms.platform => numbered,
            None if !numbered.is_empty() => numbered,
            _ => {
                let team = lms.team.as_ref().and_then(|team| account.name.strip_prefix(team));
                self.called(&[team.unwrap_or(&account.name)])
            }
        }
    }

    /// Each entry is one person, or the several whom one name may mean.
    fn claims(&self, submission: &Identity) -> Vec<(Evidence, Vec<usize>)> {
        // Submissions that share an id compete for the same person.
        let twin = submission.id.strip_suffix(')').and_then(|id| id.rsplit_once(" ("));
        let id = twin.filter(|(_, n)| n.parse::<u32>().is_ok()).map_or(&*submission.id, |t| t.0);
        let mut team = self.teams.get(id);
        let mut own = vec![self.called(&[id])];
        if let Some(lms) = &submission.lms {
            own.extend(lms.accounts.iter().map(|account| self.holders(lms, account)));
            let names = lms.team.iter().chain(lms.accounts.iter().map(|account| &account.name));
            team = names.map(|name| self.teams.get(name)).find(|t| !t.is_empty()).unwrap_or(team);
        }
        // `7.toml` may be team 7's or person 7's.
        if !team.is_empty() && own[0].iter().any(|person| !team.contains(person)) {
            return vec![(Evidence::Own, [&own[0], team].concat())];
        }
        own.extend(submission.people.iter().map(|p| self.called(&[&p.id, &p.email, &p.name])));
        let mut claims: Vec<_> = own.iter().map(|people| (Evidence::Own, people.clone())).collect();
        claims.extend(team.iter().map(|&person| (Evidence::Team, vec![person])));
        // In a roster, whoever hands in does so for their team. A platform's groups may be tutorials.
        for people in own.iter().filter(|people| people.len() == 1 && self.platform.is_none()) {
            let teams = &self.candidates[people[0]].person.teams;
            let mates = teams.iter().filter(|_| teams.len() == 1).flat_map(|t| self.teams.get(t));
            claims.extend(mates.map(|&mate| (Evidence::Team, vec![mate])));
        }
        claims.extend(submission.members.iter().map(|m| (Evidence::Typed, self.called(&[m]))));
        claims
    }
}

pub fn assign(people: &[Candidate], platform: Option<Platform>, all: &[Identity]) -> Matching {
    let directory = Directory::new(people, platform);
    let shown = |at: usize| {
        let person = &people[at].person;
        format!("`{}`", format!("{} {}", person.id, person.name).trim_end())
    };
    let mut matching = Matching::default();
    let mut claimed = vec![BTreeMap::<usize, Evidence>::new(); people.len()];
    let mut in_doubt = HashSet::new();
    for (at, submission) in all.iter().enumerate() {
        for (evidence, meant) in directory.claims(submission) {
            if let [person] = meant[..] {
                let best = claimed[person].entry(at).or_insert(evidence);
                *best = evidence.min(*best);
            } else if !meant.is_empty() && !meant.iter().any(|&p| claimed[p].contains_key(&at)) {
                let names = listed(meant.iter().map(|&person| shown(person)), "or");
                matching.notes.push(format!("`{}` may belong to {names}", submission.id));
                in_doubt.extend(meant);
            }
        }
    }
    for (person, claims) in claimed.iter().enumerate() {
        let best = claims.values().min();
        let mut strongest = claims.iter().filter(|(_, evidence)| Some(*evidence) == best);
        let chosen = strongest.next().filter(|_| strongest.next().is_none()).map(|(&at, _)| at);
        let ids = listed(claims.keys().map(|&at| format!("`{}`", all[at].id)), "and");
        if claims.len() > 1 {
            let taken = chosen.map_or("none".into(), |at| format!("`{}`", all[at].id));
            matching.notes.push(format!("{} belongs to {ids}; {taken} was taken", shown(person)));
        } else if best == Some(&Evidence::Typed) {
            matching.notes.push(format!("{} is matched to {ids} only by `members`", shown(person)));
        } else if claims.is_empty() && !in_doubt.contains(&person) {
            matching.missing.push(person);
        }
        matching.submission_of.push(chosen);
    }
    let reached: HashSet<&usize> = matching.submission_of.iter().flatten().collect();
    matching.unmatched = (0..all.len()).filter(|at| !reached.contains(at)).collect();
    matching
}
