//! The people whom one submission may belong to, by each way of reading its name.

use super::directory::{ANY_FIT, Directory, Fit, Hits, MOODLE_FIT};
use crate::class::origin::{Account, Origin, Platform};
use crate::class::roster::Person;
use crate::class::spelling::ascii_words;

/// All that is known of who handed a submission in.
#[derive(Clone, Debug)]
pub struct Identity<'a> {
    pub id: &'a str,
    pub origin: &'a Origin,
    /// As typed in the answer file.
    pub members: &'a [String],
    /// Those whom another list gave this submission.
    pub people: Vec<(Person, Evidence)>,
}

/// The strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It was handed in under their name, id or number.
    Own(Fit),
    Team,
    /// It names them under `members`.
    Typed,
}

impl Evidence {
    pub const OWN: Self = Self::Own(Fit::Exact);
}

#[derive(Default)]
pub struct Claims {
    pub sure: Vec<(usize, Evidence)>,
    /// Each is the people among whom the evidence does not choose.
    pub doubts: Vec<(Vec<usize>, Evidence)>,
    /// Those whom the platform's own number names.
    pub holders: Vec<usize>,
}

/// What the class as a whole says about how its names are to be read.
pub struct Reader<'a> {
    pub directory: &'a Directory<'a>,
    /// The platform whose numbers the list has. Whoever has none of them is not on the list.
    pub numbers_of: Option<Platform>,
    /// Beginnings that most folders share, such as `exercise13-`, the shortest first.
    pub prefixes: Vec<&'a str>,
}

impl Reader<'_> {
    pub fn claims(&self, submission: &Identity<'_>) -> Claims {
        let mut inquiry = Inquiry { reader: self, list: self.directory, claims: Claims::default() };
        inquiry.origin(submission);
        // The groups in Moodle's own worksheet overrule the teams of any other list.
        let is_settled = self.numbers_of == Some(Platform::Moodle) && inquiry.is_a_teams();
        for (person, evidence) in submission.people.iter().filter(|_| !is_settled) {
            if let Some(hits) = self.directory.same_person(person) {
                inquiry.one_of(hits.all, *evidence);
            }
        }
        // With copies for each member, the download itself says who the team is.
        if !matches!(submission.origin, Origin::Moodle { group: Some(_), .. }) {
            inquiry.team_mates();
        }
        inquiry.typed(submission.members);
        inquiry.claims
    }
}

/// Into one submission.
struct Inquiry<'a> {
    reader: &'a Reader<'a>,
    list: &'a Directory<'a>,
    claims: Claims,
}

impl Inquiry<'_> {
    fn one_of(&mut self, people: &[usize], evidence: Evidence) {
        match people {
            [] => {}
            [only] => self.claims.sure.push((*only, evidence)),
            _ => self.claims.doubts.push((people.to_vec(), evidence)),
        }
    }

    fn team(&mut self, teams: &[usize]) {
        let members = self.list.members(teams);
        if teams.len() > 1 {
            self.claims.doubts.push((members, Evidence::Team));
        } else {
            self.claims.sure.extend(members.into_iter().map(|member| (member, Evidence::Team)));
        }
    }

    fn is_a_teams(&self) -> bool {
        self.claims.sure.iter().any(|(_, evidence)| *evidence == Evidence::Team)
    }

    fn holder(&mut self, person: usize) {
        self.claims.sure.push((person, Evidence::OWN));
        self.claims.holders.push(person);
    }

    fn origin(&mut self, submission: &Identity<'_>) {
        match submission.origin {
            Origin::File(name) => _ = self.name(name, ANY_FIT),
            Origin::Folder(name) => self.folder(name),
            Origin::IliasTeam(folders) => {
                for folder in folders {
                    self.login_folder(folder);
                }
            }
            // A roster may settle any doubt by giving the submission's id as someone's own.
            _ if let Some(hits) = self.list.ids.find(submission.id, &[Fit::Exact]) => {
                self.one_of(hits.all, Evidence::OWN);
            }
            Origin::Moodle { accounts, group: Some(group) } => self.copies(accounts, group),
            Origin::Moodle { accounts, .. } => self.moodle(&accounts[0], submission),
            Origin::Canvas { readings, likeliest, .. } => {
                self.canvas(readings, likeliest, submission);
            }
        }
    }

    /// Takes a name for a person's or a team's, and says whether it is either.
    fn name(&mut self, name: &str, fits: &[Fit]) -> bool {
        self.person_or_team(self.list.person(name, fits), self.list.teams.find(name, fits))
    }

    fn person_or_team(&mut self, person: Option<Hits<'_>>, team: Option<Hits<'_>>) -> bool {
        match (person, team) {
            (None, None) => return false,
            (Some(person), Some(team)) if person.fit == team.fit => {
                // `7.toml` may be team 7's or person 7's.
                let members = self.list.members(team.all);
                if person.all.iter().all(|person| members.contains(person)) {
                    self.team(team.all);
                } else {
                    self.claims.doubts.push(([person.all, &members].concat(), Evidence::Team));
                }
            }
            (Some(person), Some(team)) if team.fit < person.fit => self.team(team.all),
            (Some(person), _) => self.one_of(person.all, Evidence::Own(person.fit)),
            (None, Some(team)) => self.team(team.all),
        }
        true
    }

    /// GitHub Classroom names a clone `<assignment>-<login or team>`.
    fn folder(&mut self, name: &str) {
        if self.name(name, ANY_FIT) {
            return;
        }
        for prefix in &self.reader.prefixes {
            let Some(rest) = name.strip_prefix(prefix) else { continue };
            if self.person_or_team(self.list.clone_owner(rest), self.list.teams.find(rest, ANY_FIT))
            {
                return;
            }
        }
        self.login_folder(name);
    }

    /// `Last_First_login` of OpenOLAT, or `Last_First_login_id` of ILIAS. Names and logins may hold
    /// underscores too, so the name on the list must bear out any but the plainest reading.
    fn login_folder(&mut self, name: &str) {
        let words: Vec<&str> = name.split('_').collect();
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let has_id = words.len() > 3 && is_number(words[words.len() - 1]);
        let (mut borne_out, mut possible) = (Vec::new(), Vec::new());
        for end in words.len() - usize::from(has_id)..=words.len() {
            for start in 2..end {
                let login = words[start..end].join("_");
                let written = ascii_words(&words[..start].join(" "));
                for &at in self.list.login(&login).map_or(&[][..], |hits| hits.all) {
                    let listed = ascii_words(&self.list.roster.people[at].name);
                    if listed.iter().any(|word| written.contains(word)) {
                        borne_out.push(at);
                    } else if start == 2 && (listed.is_empty() || !is_number(&login)) {
                        possible.push(at);
                    }
                }
            }
        }
        let mut found = if borne_out.is_empty() { possible } else { borne_out };
        found.dedup();
        self.one_of(&found, Evidence::OWN);
    }

    fn moodle(&mut self, account: &Account, submission: &Identity<'_>) {
        let list = self.list;
        if account.number.is_empty() {
            // Moodle gives one submission to all who are in no group, and does not say who made it.
            let people = 0..list.roster.people.len();
            let mut meant: Vec<usize> = people.filter(|&at| list.teams_of(at).is_empty()).collect();
            let named = list.teams.find(&account.name, MOODLE_FIT);
            meant.extend(named.iter().flat_map(|hits| list.members(hits.all)));
            self.claims.doubts.push((meant, Evidence::Typed));
            return;
        }
        let is_own_list = self.reader.numbers_of == Some(Platform::Moodle);
        let fits = if is_own_list { &[Fit::InMoodle] } else { MOODLE_FIT };
        let team = list.teams.find(&account.name, fits);
        match (list.moodle_holder(account), team) {
            (Some(holder), None) => self.holder(holder),
            (Some(holder), Some(team)) => {
                self.person_or_team(Some(Hits { fit: team.fit, all: &[holder] }), Some(team));
            }
            (None, _) if is_own_list || !submission.people.is_empty() => {
                self.person_or_team(None, team);
            }
            (None, _) => {
                // A number alone may be a group's, or someone else's id by chance.
                if !self.name(&account.name, fits)
                    && let Some(at) = list.numbered(Platform::Moodle, &account.number)
                    && list.roster.people[at].name.is_empty()
                {
                    self.claims.doubts.push((vec![at], Evidence::Typed));
                }
            }
        }
    }

    /// `Team 7-Ada Example_4711`, once for each member.
    fn copies(&mut self, accounts: &[Account], group: &str) {
        let list = self.list;
        let is_own_list = self.reader.numbers_of == Some(Platform::Moodle);
        let teams = list.teams.find(group, MOODLE_FIT).map_or(&[][..], |hits| hits.all);
        let members = list.members(teams);
        // Until a name bears it out, the group may be `Team 7-B` and not `Team 7`.
        let mut is_borne_out = false;
        for account in accounts {
            let name = &account.name[group.len() + 1..];
            is_borne_out |= accounts.len() > 1 && !name.contains('-');
            if let Some(holder) = list.moodle_holder(account) {
                self.holder(holder);
            } else if let Some(hits) = list.names.find(name, MOODLE_FIT).filter(|_| !is_own_list) {
                let mut in_team = hits.all.to_vec();
                in_team.retain(|person| members.contains(person));
                is_borne_out |= !in_team.is_empty();
                self.one_of(if in_team.is_empty() { hits.all } else { &in_team }, Evidence::OWN);
            }
        }
        match (is_own_list, is_borne_out) {
            (true, _) => {}
            (_, true) => self.team(teams),
            _ => self.claims.doubts.push((members, Evidence::Typed)),
        }
    }

    /// A person's file is named after them. A group's is named after the group, and has the number
    /// of one member.
    fn canvas(&mut self, readings: &[Account], likeliest: &Account, submission: &Identity<'_>) {
        let list = self.list;
        let numbered = |reading: &Account| list.numbered(Platform::Canvas, &reading.number);
        for reading in readings {
            if let Some(holder) = numbered(reading).filter(|&at| list.is_called(at, &reading.name))
            {
                return self.holder(holder);
            }
        }
        let Some(first) = readings.iter().position(|each| each == likeliest) else { return };
        let likely = &readings[first..];
        let mut holders: Vec<usize> = likely.iter().filter_map(numbered).collect();
        if self.reader.numbers_of == Some(Platform::Canvas) {
            return match holders[..] {
                [only] => self.holder(only),
                _ => self.one_of(&holders, Evidence::OWN),
            };
        }
        // Canvas writes every name in lower case, so one that is so on the list is no closer.
        let fits = &[Fit::Loose];
        let by_name = submission.people.is_empty();
        let mut teams = likely.iter().rev().filter_map(|each| list.teams.find(&each.name, fits));
        let person = list.person(&readings[0].name, fits).filter(|_| by_name);
        if !self.person_or_team(person, teams.next()) && by_name {
            holders.retain(|&at| list.roster.people[at].name.is_empty());
            self.one_of(&holders, Evidence::Own(Fit::Loose));
        }
    }

    /// On a plain roster, whoever hands in does so for their team. A platform's groups may be tutorials.
    fn team_mates(&mut self) {
        if !self.list.roster.teams_hand_in_once {
            return;
        }
        for (person, evidence) in self.claims.sure.clone() {
            let teams = self.list.teams_of(person);
            if matches!(evidence, Evidence::Own(_)) && teams.len() == 1 {
                self.team(&teams);
            }
        }
    }

    /// Students may type any name, so this never moves someone from their team to another.
    fn typed(&mut self, members: &[String]) {
        let is_a_teams = self.is_a_teams();
        for member in members {
            let Some(hits) = self.list.person(member, ANY_FIT) else { continue };
            // The note on the teams names the candidates, and a namesake elsewhere is none.
            let mut doubts = self.claims.doubts.iter().filter(|(_, why)| *why == Evidence::Team);
            let is_candidate =
                doubts.any(|(meant, _)| hits.all.iter().any(|hit| meant.contains(hit)));
            if is_candidate && hits.all.len() > 1 {
                continue;
            }
            if is_a_teams && hits.all.iter().all(|&person| !self.list.teams_of(person).is_empty()) {
                self.claims.doubts.push((hits.all.to_vec(), Evidence::Typed));
            } else {
                self.one_of(hits.all, Evidence::Typed);
            }
        }
    }
}
