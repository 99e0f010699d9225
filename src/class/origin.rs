//! What the name of a submission may say about whose it is. A list of people decides.

use super::spelling::from_moodle;

/// What Moodle's download calls everyone in blind marking, in English and German.
pub const ALIASES: [&str; 2] = ["Participant", "Teilnehmerin"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Canvas,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file with this name, less its extension.
    File(String),
    /// A folder or zip with this name, which ILIAS, OpenOLAT and GitHub Classroom end in a login.
    Folder(String),
    /// ILIAS numbers its teams itself, so only the names of the members' folders count.
    IliasTeam(Vec<String>),
    Moodle {
        /// One, or one for each copy where Moodle gave every member of a group the same files.
        accounts: Vec<Account>,
        /// The group that such copies are named after.
        group: Option<String>,
    },
    Canvas {
        /// Each way to part the file's name, from left to right. None if it is anonymous.
        readings: Vec<Account>,
        /// Numbers to the left of this reading belong to a group's name, as in `team_7_1234_98765`.
        likeliest: Account,
        late: bool,
    },
}

/// Moodle writes a group, `Team 7_93`, just as it writes a person, `Ada Example_4711`. So `number`
/// identifies a person only together with `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// As in the download: `Ada Example`, `Team 7-Ada Example`, `Participant` or `exampleada`.
    pub name: String,
    /// Empty for the work of all who are in no group.
    pub number: String,
}

impl Origin {
    /// The person or team without the platform's number, if the id has such a number.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Moodle { group: Some(group), .. } => Some(from_moodle(group)),
            Self::Moodle { accounts, .. } => match &accounts[0] {
                Account { name, number } if ALIASES.contains(&name.as_str()) => {
                    Some(format!("{name} {number}"))
                }
                Account { name, .. } => Some(from_moodle(name)),
            },
            Self::Canvas { readings, likeliest, .. } if !readings.is_empty() => {
                Some(likeliest.name.replace('_', " "))
            }
            _ => None,
        }
    }

    pub fn is_from_platform(&self) -> bool {
        matches!(self, Self::Moodle { .. } | Self::Canvas { .. })
    }
}
