//! Looking people and teams up by a name. An exact match hides every looser one.

use std::collections::HashMap;

use crate::class::origin::{Account, Platform};
use crate::class::roster::{Person, Roster};
use crate::class::spelling;

/// How closely two names agree, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fit {
    Exact,
    /// Exact for a name in Moodle's download, where `Team_2` and `Team 2` look the same.
    InMoodle,
    Caseless,
    Loose,
}

pub const ANY_FIT: &[Fit] = &[Fit::Exact, Fit::Caseless, Fit::Loose];
pub const MOODLE_FIT: &[Fit] = &[Fit::InMoodle, Fit::Caseless, Fit::Loose];
pub const LOGIN_FIT: &[Fit] = &[Fit::Exact, Fit::Caseless];

impl Fit {
    fn spell(self, text: &str) -> String {
        match self {
            Self::Exact => spelling::plain(text),
            Self::InMoodle => spelling::in_moodle(text),
            Self::Caseless => spelling::caseless(text),
            Self::Loose => spelling::loose(text),
        }
    }
}

/// Everything that a name may mean. There is at least one.
#[derive(Clone, Copy)]
pub struct Hits<'a> {
    pub fit: Fit,
    pub all: &'a [usize],
}

#[derive(Default)]
pub struct Index(HashMap<(Fit, String), Vec<usize>>);

impl Index {
    fn add(&mut self, text: &str, at: usize) {
        for fit in [Fit::Exact, Fit::InMoodle, Fit::Caseless, Fit::Loose] {
            self.add_as(fit, text, at);
        }
    }

    fn add_as(&mut self, fit: Fit, text: &str, at: usize) {
        let spelt = fit.spell(text);
        if !spelt.is_empty() {
            let all = self.0.entry((fit, spelt)).or_default();
            if all.last() != Some(&at) {
                all.push(at);
            }
        }
    }

    pub fn find(&self, text: &str, fits: &[Fit]) -> Option<Hits<'_>> {
        fits.iter().find_map(|&fit| Some(Hits { fit, all: self.0.get(&(fit, fit.spell(text)))? }))
    }
}

pub struct Directory<'a> {
    pub roster: &'a Roster,
    /// Empty for a platform's list, whose numbers mean nothing outside it: `7.toml` is not user 7's.
    pub ids: Index,
    /// Emails, their first parts, and other ids.
    logins: Index,
    github: Index,
    pub names: Index,
    /// Its hits are places in `members`.
    pub teams: Index,
    members: Vec<Vec<usize>>,
    team_places: HashMap<&'a str, usize>,
    numbers: HashMap<&'a str, usize>,
}

impl<'a> Directory<'a> {
    pub fn of(roster: &'a Roster) -> Self {
        let mut directory = Self {
            roster,
            ids: Index::default(),
            logins: Index::default(),
            github: Index::default(),
            names: Index::default(),
            teams: Index::default(),
            members: Vec::new(),
            team_places: HashMap::new(),
            numbers: HashMap::new(),
        };
        for (at, person) in roster.people.iter().enumerate() {
            directory.add(person, at);
        }
        directory
    }

    fn add(&mut self, person: &'a Person, at: usize) {
        if self.roster.platform.is_none() {
            self.ids.add(&person.id, at);
            self.numbers.insert(&person.id, at);
        } else {
            self.numbers.insert(&person.number, at);
        }
        let local_part = person.email.split('@').next().unwrap_or_default();
        for login in person.logins.iter().map(String::as_str).chain([&*person.email, local_part]) {
            self.logins.add(login, at);
        }
        self.github.add(&person.github, at);
        self.names.add(&person.name, at);
        if let Some((last, first)) = person.name.split_once(',') {
            self.names.add(&format!("{first} {last}"), at);
        }
        for order in orders(&person.name) {
            self.names.add_as(Fit::Loose, &order, at);
        }
        for team in &person.teams {
            let place = *self.team_places.entry(team).or_insert(self.members.len());
            if place == self.members.len() {
                self.members.push(Vec::new());
                self.teams.add(team, place);
            }
            self.members[place].push(at);
        }
    }

    /// By id, login or name.
    pub fn person(&self, text: &str, fits: &[Fit]) -> Option<Hits<'_>> {
        closest(&[&self.ids, &self.logins, &self.names], text, fits)
    }

    /// Whoever has a GitHub login goes by no other word there, since `max` may be anybody's.
    pub fn clone_owner(&self, text: &str) -> Option<Hits<'_>> {
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let may_own = |&at: &usize| is_number || self.roster.people[at].github.is_empty();
        let by_other_id = self.person(text, ANY_FIT).filter(|hits| hits.all.iter().any(may_own));
        self.github.find(text, LOGIN_FIT).or(by_other_id).or(self.github.find(text, ANY_FIT))
    }

    pub fn login(&self, text: &str) -> Option<Hits<'_>> {
        closest(&[&self.ids, &self.logins], text, LOGIN_FIT)
    }

    /// Someone from another list, by the surest thing that both lists know.
    pub fn same_person(&self, person: &Person) -> Option<Hits<'_>> {
        let mut logins = [&person.email, &person.id].into_iter().chain(&person.logins);
        logins
            .find_map(|login| self.login(login))
            .or_else(|| self.names.find(&person.name, ANY_FIT))
    }

    /// Someone as another list may look for them: without a name that a namesake has too.
    pub fn portable(&self, at: usize) -> Person {
        let mut person = self.roster.people[at].clone();
        if self.names.find(&person.name, ANY_FIT).is_some_and(|hits| hits.all.len() > 1) {
            person.name.clear();
        }
        if self.roster.platform.is_some() {
            person.id.clear();
        }
        person
    }

    /// Whoever has this number on the platform, or as their id on a plain roster.
    pub fn numbered(&self, platform: Platform, number: &str) -> Option<usize> {
        let applies = self.roster.platform.is_none_or(|own| own == platform) && !number.is_empty();
        self.numbers.get(number).copied().filter(|_| applies)
    }

    /// The person with this account's number, if it has their name too, alone or after a group's.
    pub fn moodle_holder(&self, account: &Account) -> Option<usize> {
        let (at, name) = (self.numbered(Platform::Moodle, &account.number)?, &account.name);
        let after_hyphens = name.match_indices('-').map(|(hyphen, _)| &name[hyphen + 1..]);
        after_hyphens.chain([&**name]).any(|name| self.is_called(at, name)).then_some(at)
    }

    /// Whether a download could call this person so. In blind marking all are `Participant`.
    pub fn is_called(&self, at: usize, written: &str) -> bool {
        let person = &self.roster.people[at];
        let written = spelling::loose(written);
        let alias = person.id.strip_suffix(&person.number).unwrap_or_default();
        let mut names = orders(&person.name);
        if self.roster.platform.is_some() {
            names.push(alias.into());
        }
        !written.is_empty() && names.iter().any(|name| spelling::loose(name) == written)
    }

    pub fn members(&self, teams: &[usize]) -> Vec<usize> {
        teams.iter().flat_map(|&team| &self.members[team]).copied().collect()
    }

    pub fn teams_of(&self, person: usize) -> Vec<usize> {
        self.roster.people[person].teams.iter().map(|team| self.team_places[&**team]).collect()
    }
}

fn closest<'a>(indexes: &[&'a Index], text: &str, fits: &[Fit]) -> Option<Hits<'a>> {
    fits.iter().find_map(|&fit| indexes.iter().find_map(|index| index.find(text, &[fit])))
}

/// A name as written, and with its first or its last word moved to the other end.
fn orders(name: &str) -> Vec<String> {
    let splits = [name.split_once(',').or(name.split_once(' ')), name.rsplit_once(' ')];
    let turned = splits.into_iter().flatten().map(|(start, end)| format!("{end} {start}"));
    turned.chain([name.into()]).collect()
}
