//! The fields that a sheet may share with the others of its course.

use super::common::Printed;
use super::task::Rules;
use crate::base::files::MIB;
use crate::base::message::{Language, message};
use crate::base::toml_tree::{Field, Fields};
use crate::engine::kinds::read;

/// The newest version of every file format, and of the JSON.
pub const FORMAT: i64 = 1;

pub const LARGEST_SHEET: u64 = 4 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandInBy {
    File,
    Paper,
}

pub struct Settings {
    pub language: Language,
    pub subtitle: Option<String>,
    pub course: Option<String>,
    pub institution: Option<String>,
    pub logo: Option<String>,
    pub instructions: Option<String>,
    pub hand_in: HandInBy,
    pub team_size: Option<usize>,
    pub printed: Printed,
}

impl Settings {
    /// The rules come apart from the rest, since tasks are read with them whatever else is faulty.
    pub fn read(fields: &Fields<'_>) -> (Option<Self>, Option<Rules>) {
        let text = |name| fields.maybe(name, |field| field.words().map(String::from));
        let (subtitle, course, instructions) =
            (text("subtitle"), text("course"), text("instructions"));
        let (institution, logo) = (text("institution"), text("logo"));
        let macros = fields.maybe("macros", Field::text);
        let hand_in = fields.or("hand_in", HandInBy::File, read_hand_in);
        let team_size = fields.maybe("team_size", read::count);
        let language = fields.or("language", Language::english(), read_language);
        let printed = Printed::read(fields);
        let settings = macros.and_then(|_| {
            Some(Self {
                language: language?,
                subtitle: subtitle?,
                course: course?,
                institution: institution?,
                logo: logo?,
                instructions: instructions?,
                hand_in: hand_in?,
                team_size: team_size?,
                printed: printed?,
            })
        });
        (settings, Rules::read(fields, Rules::default()))
    }
}

/// Checks the `format` of any of our files.
pub fn read_format(field: Field<'_>) -> Option<()> {
    match read::number(field)?.whole() {
        Some(FORMAT) => Some(()),
        Some(newer) if newer > FORMAT => field.refuse(
            message!("format_too_new", found = newer, newest = FORMAT),
            message!("format_too_new_hint"),
        ),
        _ => field.refuse(message!("no_such_format"), message!("no_such_format_hint")),
    }
}

fn read_language(field: Field<'_>) -> Option<Language> {
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    field.one_of(&tags).and_then(Language::named)
}

fn read_hand_in(field: Field<'_>) -> Option<HandInBy> {
    let is_paper = field.one_of(&["file", "paper"])? == "paper";
    Some(if is_paper { HandInBy::Paper } else { HandInBy::File })
}
