//! Who is in the class, and in which team.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::matching::{Candidate, Identity, Matching, assign, key};
use super::table::Table;
use crate::base::diagnostic::Error;
use crate::base::names::listed;

const ID: &[&str] =
    &["id", "student id", "id number", "student number", "matrikelnummer", "username", "login"];
pub(super) const NAME: &[&str] = &["full name", "vollständiger name", "name", "student"];
pub(super) const EMAIL: &[&str] = &["email", "email address", "e-mail-adresse", "mail"];
pub(super) const TEAM: &[&str] = &["team", "team name", "group", "group name", "gruppe"];

/// What the roster does not say is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub email: String,
    /// More than one is a fault of the roster, and is reported.
    pub teams: Vec<String>,
}

impl Person {
    /// Whoever is in no team is a team of one, under their own id.
    pub fn team_ids(&self) -> impl Iterator<Item = &str> {
        self.teams.iter().chain(self.teams.is_empty().then_some(&self.id)).map(String::as_str)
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
}

impl Roster {
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::from_table(&Table::load(path, ID)?)
    }

    fn from_table(table: &Table) -> Result<Self, Error> {
        let id = table.require(ID)?;
        let first = table.column(&["first name", "given name", "vorname"]);
        let last = table.column(&["last name", "surname", "family name", "nachname"]);
        let (name, email, team) = (table.column(NAME), table.column(EMAIL), table.column(TEAM));
        let mut people: Vec<Person> = Vec::new();
        let mut seen = HashMap::new();
        let mut spellings = HashMap::new();
        for row in table.rows.iter().filter(|row| row.cells != table.header.cells) {
            let cell = |column: Option<usize>| plain(row.get(column));
            if !row.get(id).contains(char::is_alphanumeric) {
                return Err(table.error(row, "this row has no id", "fill it in or remove the row"));
            }
            if row.cells.iter().skip(table.header.cells.len()).any(|c| !c.trim().is_empty()) {
                let hint = "put quotation marks round a name that holds a comma";
                return Err(table.error(row, "this row has more cells than the header", hint));
            }
            let name = match (cell(first), cell(last.or(name))) {
                (first, last) if first.is_empty() || last.contains(&format!("{first} ")) => last,
                (first, last) => format!("{first} {last}").trim_end().to_owned(),
            };
            let person = Person { id: cell(Some(id)), name, email: cell(email), teams: Vec::new() };
            let (at, line) = *seen.entry(person.id.clone()).or_insert((people.len(), row.line));
            if at == people.len() {
                people.push(person);
            } else if key(&people[at].name) != key(&person.name) {
                let message = format!("line {line} gives the id `{}` to someone else", person.id);
                return Err(table.error(row, &message, "give each person an id of their own"));
            }
            let team = spellings.entry(cell(team).to_lowercase()).or_insert_with(|| cell(team));
            if !team.is_empty() && !people[at].teams.contains(team) {
                people[at].teams.push(team.clone());
            }
        }
        if people.is_empty() {
            return Err(table.error(&table.header, "the roster lists nobody", "add a row each"));
        }
        Ok(Self { people })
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

    /// Teams that are too large, and people in two teams.
    pub fn faults(&self, team_size: Option<usize>) -> Vec<String> {
        let large = self.teams().into_iter().filter_map(|Team { id, members }| {
            let most = team_size.filter(|&most| members.len() > most)?;
            Some(format!("team `{id}` has {} members, but team_size is {most}", members.len()))
        });
        let torn = self.people.iter().filter(|person| person.teams.len() > 1).map(|person| {
            format!("`{}` is in more than one team: {}", person.id, listed(&person.teams, "and"))
        });
        large.chain(torn).collect()
    }

    /// Whose each submission is. The result's indices are those of `people` and `submissions`.
    pub fn assign(&self, submissions: &[Identity]) -> Matching {
        let candidate =
            |person: &Person| Candidate { person: person.clone(), ..Default::default() };
        assign(&self.people.iter().map(candidate).collect::<Vec<_>>(), None, submissions)
    }
}

/// Cells pasted from web pages hold non-breaking spaces and line breaks.
fn plain(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roster(text: &str) -> Result<Roster, Error> {
        Roster::from_table(&Table::parse("roster.csv", text.as_bytes(), ID)?)
    }

    #[test]
    fn submissions_reach_their_people_and_nobody_is_guessed() {
        let text = "id,name,team\n1,Ada A,Team 7\n2,Bob B,team 7\n3,Cy C,\n4,Cy C,\n5,Di D,\n\
                    6,Ed E,X\n6,Ed E,Y\n7,Flo F,\n";
        let roster = roster(text).unwrap();
        let ids = ["team07", "cy_c", "D, Di", "x", "y"];
        let matching =
            roster.assign(&ids.map(|id| Identity { id: id.into(), ..Default::default() }));
        assert_eq!(matching.submission_of, [Some(0), Some(0), None, None, Some(2), None, None]);
        assert_eq!(matching.missing, [6]);
        assert_eq!(matching.unmatched, [1, 3, 4]);
        assert_eq!(roster.teams().len(), 7);
        assert_eq!(roster.faults(Some(1)).len(), 2);
    }

    #[test]
    fn a_name_in_two_columns_is_joined_with_plain_spaces() {
        let roster = roster("Matrikelnummer;Name;Vorname\n007;von\u{a0}Beispiel;Jörg").unwrap();
        assert_eq!(roster.people[0].name, "Jörg von Beispiel");
    }

    #[test]
    fn a_faulty_row_is_shown() {
        for row in [",Bob", "---", "1,Bob", "2,B, Bob"] {
            let error = roster(&format!("id,name\n1,Ada\n{row}\n")).unwrap_err();
            assert!(error.to_string().contains("roster.csv:3"));
        }
    }
}
