//! Who is in the class, and in which team: a teacher's own list, or one from Moodle or Canvas.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use super::origin::Platform;
use super::spelling::{in_moodle, loose, plain};
use super::table::{CsvRow, Table};
use crate::base::diagnostic::Error;
use crate::base::message::{Message, all_of, message};

/// The first of these that the list has gives the ids, and the others give logins.
const IDS: &[&str] = &[
    "id",
    "identifier",
    "student id",
    "id number",
    "id-nummer",
    "student number",
    "matrikelnummer",
    "username",
    "login",
    "anmeldename",
    "benutzername",
    "sis user id",
    "sis login id",
    "github",
    "github username",
    "github login",
];
const GITHUB: &[&str] = &["github", "github username", "github login"];
pub(super) const NAME: &[&str] = &["full name", "vollständiger name", "name", "student"];
const FIRST_NAME: &[&str] = &["first name", "given name", "vorname"];
const LAST_NAME: &[&str] = &["last name", "surname", "family name", "nachname"];
const EMAIL: &[&str] = &["email", "email address", "e-mail-adresse", "mail"];
pub(super) const TEAM: &[&str] = &["team", "team name", "group", "group name", "gruppe"];
/// Moodle's list of participants has all of a person's groups in one cell.
const GROUPS: &[&str] = &["groups", "gruppen"];
const NO_GROUP: &[&str] = &["Default group", "Standardgruppe", "No groups", "Keine Gruppen"];
pub(super) const MAXIMUM: &[&str] = &["Maximum Grade", "Bestwertung"];
pub(super) const SCALE: &[&str] = &["Scale", "Skala", "Bewertungsskala"];
/// The parts of Moodle's `Status` that call for no second look.
const IN_ORDER: &[&str] =
    &["Submitted for grading", "Graded", "Zur Bewertung abgegeben", "Bewertet"];

/// What the list does not say is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub email: String,
    /// More than one is a fault of the roster, and is reported.
    pub teams: Vec<String>,
    /// Their other ids, such as a GitHub login.
    pub logins: Vec<String>,
    pub github: String,
    /// In a platform's list, the number that its downloads use.
    pub number: String,
    /// Moodle's words, if they say more than that work was handed in: a draft, say, or how late.
    pub status: String,
    /// Their place among the table's rows.
    pub row: usize,
}

impl Person {
    /// Whoever is in no team is a team of one, under their own id.
    pub fn team_ids(&self) -> impl Iterator<Item = &str> {
        self.teams.iter().chain(self.teams.is_empty().then_some(&self.id)).map(String::as_str)
    }

    /// `1001 Ada Example`
    pub fn label(&self) -> String {
        format!("{} {}", self.id, self.name).trim_end().into()
    }
}

pub struct Team<'a> {
    /// The team's name, or the id of a person who has no team.
    pub id: &'a str,
    pub members: Vec<&'a Person>,
}

#[derive(Debug)]
pub struct Roster {
    /// In the file's order, each once.
    pub people: Vec<Person>,
    /// Set for Moodle's grading worksheet and Canvas's gradebook, which have its numbers.
    pub platform: Option<Platform>,
    /// Whether one member's submission counts for the team, as it need not for Moodle's groups.
    pub teams_hand_in_once: bool,
}

/// The columns that a teacher can name for a worksheet in another language.
pub(super) struct Layout {
    pub platform: Option<Platform>,
    pub id: usize,
    pub name: Option<usize>,
    pub team: Option<usize>,
}

impl Roster {
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::from_table(&Table::load(path, &[IDS, EMAIL].concat())?)
    }

    fn from_table(table: &Table) -> Result<Self, Error> {
        let has = |headings: &[&str]| table.column(headings).is_some();
        let is_worksheet = has(&["Identifier", "ID"]) && (has(MAXIMUM) || has(SCALE));
        let has_settings = table.rows.iter().any(|row| row.get(0) == "Points Possible");
        let is_gradebook =
            has(&["Student"]) && has(&["ID"]) && (has_settings || has(&["SIS Login ID"]));
        let platform = match (is_worksheet, is_gradebook) {
            (true, _) => Some(Platform::Moodle),
            (_, true) => Some(Platform::Canvas),
            _ => None,
        };
        let id = table.require(&[IDS, EMAIL].concat())?;
        let (name, team) = (table.column(NAME), table.column(TEAM));
        Self::read(table, &Layout { platform, id, name, team })
    }

    pub(super) fn read(table: &Table, layout: &Layout) -> Result<Self, Error> {
        let columns = Columns::of(table, layout);
        let mut people: Vec<Person> = Vec::new();
        let (mut places, mut spellings) = (HashMap::new(), HashMap::new());
        for (at, row) in table.rows.iter().enumerate() {
            let mut person = Person { row: at, ..columns.person(row) };
            // In a platform's file, a row without a number holds settings or totals.
            if row.cells == table.header.cells
                || (layout.platform.is_some() && person.number.is_empty())
            {
                continue;
            }
            if !person.id.contains(char::is_alphanumeric) {
                return Err(table.error(
                    row,
                    message!("row_without_id"),
                    message!("row_without_id_hint"),
                ));
            }
            if row.cells.iter().skip(table.header.cells.len()).any(|cell| !cell.trim().is_empty()) {
                return Err(table.error(
                    row,
                    message!("row_too_long"),
                    message!("row_too_long_hint"),
                ));
            }
            let teams = std::mem::take(&mut person.teams);
            let place = *places.entry(person.id.clone()).or_insert(people.len());
            if place == people.len() {
                people.push(person);
            } else if loose(&people[place].name) != loose(&person.name) {
                let line = table.rows[people[place].row].line;
                let problem = message!("id_given_twice", line = line, id = person.id);
                return Err(table.error(row, problem, message!("id_given_twice_hint")));
            }
            for team in teams {
                // People type a team's name in several ways; a platform does not.
                let spelt =
                    if layout.platform.is_some() { team.clone() } else { team.to_lowercase() };
                let team = spellings.entry(spelt).or_insert(team);
                if !people[place].teams.contains(team) {
                    people[place].teams.push(team.clone());
                }
            }
        }
        if people.is_empty() {
            let (problem, hint) = (message!("nobody_listed"), message!("nobody_listed_hint"));
            return Err(table.error(&table.header, problem, hint));
        }
        let teams_hand_in_once = layout.platform.is_none() && layout.team.is_some();
        Ok(Self { people, platform: layout.platform, teams_hand_in_once })
    }

    /// Sorted by id.
    pub fn teams(&self) -> Vec<Team<'_>> {
        let mut teams: BTreeMap<&str, Vec<&Person>> = BTreeMap::new();
        for person in &self.people {
            for team in person.team_ids() {
                teams.entry(team).or_default().push(person);
            }
        }
        teams.into_iter().map(|(id, members)| Team { id, members }).collect()
    }

    /// The teams' names as Moodle writes them in a download.
    pub fn groups(&self) -> HashSet<String> {
        self.people.iter().flat_map(|person| &person.teams).map(|team| in_moodle(team)).collect()
    }

    /// For each person, what a marks file may call them: their id, and any email, login or number
    /// that nobody else has.
    pub fn handles(&self) -> Vec<Vec<&str>> {
        fn all(person: &Person) -> Vec<&str> {
            let known =
                [&person.id, &person.email, &person.number].into_iter().chain(&person.logins);
            let mut all: Vec<&str> = known.map(String::as_str).collect();
            all.sort_unstable();
            all.dedup();
            all
        }
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for handle in self.people.iter().flat_map(all) {
            *counts.entry(handle).or_default() += 1;
        }
        let mut handles: Vec<Vec<&str>> = self.people.iter().map(all).collect();
        for (own, person) in handles.iter_mut().zip(&self.people) {
            own.retain(|&handle| {
                handle == person.id || (!handle.is_empty() && counts[handle] == 1)
            });
        }
        handles
    }

    /// Teams that are too large, and people in two teams.
    pub fn faults(&self, team_size: Option<usize>) -> Vec<Message> {
        let mut faults = Vec::new();
        for Team { id, members } in self.teams() {
            if let Some(most) = team_size.filter(|&most| members.len() > most) {
                faults.push(message!(
                    "team_too_large",
                    team = id,
                    count = members.len(),
                    most = most
                ));
            }
        }
        for person in self.people.iter().filter(|person| person.teams.len() > 1) {
            faults.push(message!("in_two_teams", id = &person.id, teams = all_of(&person.teams)));
        }
        faults
    }
}

/// Each status of Moodle's that these people have, quoted once with their names.
pub fn status_notes<'a>(people: impl IntoIterator<Item = &'a Person>) -> Vec<Message> {
    let mut names: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for person in people.into_iter().filter(|person| !person.status.is_empty()) {
        names.entry(&person.status).or_default().push(person.label());
    }
    let note = |(status, names): (&str, Vec<String>)| {
        message!("moodle_status", status = status, people = names.join(", "))
    };
    names.into_iter().map(note).collect()
}

struct Columns<'a> {
    layout: &'a Layout,
    first_name: Option<usize>,
    last_name: Option<usize>,
    email: Option<usize>,
    groups: Option<usize>,
    status: Option<usize>,
    logins: Vec<usize>,
    github: Option<usize>,
}

impl<'a> Columns<'a> {
    fn of(table: &Table, layout: &'a Layout) -> Self {
        let logins = IDS.iter().filter_map(|heading| table.column(&[heading]));
        Self {
            layout,
            first_name: table.column(FIRST_NAME),
            last_name: table.column(LAST_NAME).or(layout.name),
            email: table.column(EMAIL),
            groups: table.column(GROUPS).filter(|_| layout.team.is_none()),
            status: table.column(&["Status"]).filter(|_| layout.platform == Some(Platform::Moodle)),
            logins: logins.filter(|&column| column != layout.id).collect(),
            github: table.column(GITHUB),
        }
    }

    fn person(&self, row: &CsvRow) -> Person {
        let cell = |column: Option<usize>| plain(row.get(column));
        let name = match (cell(self.first_name), cell(self.last_name)) {
            (first, last) if first.is_empty() || last.contains(&format!("{first} ")) => last,
            (first, last) => format!("{first} {last}").trim_end().to_owned(),
        };
        let (mut id, email) = (cell(Some(self.layout.id)), cell(self.email));
        // Moodle's list of participants may have an ID number for only some of them.
        if id.is_empty() && self.first_name.is_some() {
            id.clone_from(&email);
        }
        // A spreadsheet may have turned `1234` into `1234.0`.
        let whole = id.strip_suffix(".0").unwrap_or(&id);
        let digits = whole.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let number = self.layout.platform.map_or("", |_| &whole[digits..]).into();
        let mut teams: Vec<String> = cell(self.groups).split(", ").map(String::from).collect();
        teams.push(cell(self.layout.team));
        teams.retain(|team| !team.is_empty() && !NO_GROUP.contains(&team.as_str()));
        let logins = self.logins.iter().map(|&column| cell(Some(column))).collect();
        let mut status = cell(self.status);
        if status.split(" - ").all(|part| IN_ORDER.contains(&part)) {
            status.clear();
        }
        let github = cell(self.github);
        Person { id, name, email, teams, logins, github, number, status, row: 0 }
    }
}
