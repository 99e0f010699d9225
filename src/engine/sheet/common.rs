//! The fields that every task has, whatever its kind.

use crate::base::message::message;
use crate::base::toml_tree::{Field, Fields, Node, Toml};
use crate::engine::kinds::{RECIPE_FIELDS, read};

const LONGEST_ID: usize = 80;
/// In centimetres.
const MOST_SPACE: i64 = 100;

/// The fields of a task that are not givens.
const COMMON: &[&str] = &[
    "id",
    "kind",
    "points",
    "title",
    "text",
    "ask",
    "weights",
    "also_accept",
    "full_marks",
    "vary",
    "scene",
    "tolerance",
    "follow_through",
    "without_working",
    "near_miss",
    "credit",
    "figure",
    "print_rules",
    "print_keys",
    "space",
];

pub fn is_common(field: &str) -> bool {
    COMMON.contains(&field) || RECIPE_FIELDS.contains(&field)
}

pub fn read_id(field: Field<'_>) -> Option<&str> {
    let id = field.words()?;
    if id.chars().any(char::is_control) || id.chars().count() > LONGEST_ID {
        return field.refuse(message!("bad_id"), message!("bad_id_hint"));
    }
    Some(id)
}

/// Which of our own parts a sheet or a task wants printed. `None` leaves it open.
#[derive(Clone, Copy, Default)]
pub struct Printed {
    pub rules: Option<bool>,
    pub keys: Option<bool>,
}

impl Printed {
    pub(super) fn read(fields: &Fields<'_>) -> Option<Self> {
        let [rules, keys] =
            ["print_rules", "print_keys"].map(|name| fields.maybe(name, Field::flag));
        Some(Self { rules: rules?, keys: keys? })
    }
}

/// What a task's table says about its place on the worksheet.
#[derive(Clone, Copy)]
pub struct Presentation {
    pub printed: Printed,
    /// Centimetres to work in.
    pub space: Option<f64>,
    /// Whether it ties an angle to a direction, so that our convention for that must be stated.
    pub has_headings: bool,
    pub has_radians: bool,
}

impl Presentation {
    pub(super) fn read(fields: &Fields<'_>) -> Option<Self> {
        let space = fields.maybe("space", |field| read::between(field, 0, MOST_SPACE));
        let angles = fields.table.node.get("angles").map(|angles| &angles.item);
        Some(Self {
            printed: Printed::read(fields)?,
            space: space?.map(|space| space.to_f64()),
            has_headings: has_headings("", fields.table.node),
            has_radians: matches!(angles, Some(Toml::Text(unit)) if unit.trim() == "radians"),
        })
    }
}

fn has_headings(field: &str, node: &Node) -> bool {
    match &node.item {
        Toml::Text(formula) if field == "formula" => {
            let mut before_brackets = formula.rsplit('(').skip(1).map(str::trim_end);
            before_brackets.any(|text| {
                let function = text.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
                matches!(function, Some("heading" | "angle"))
            })
        }
        Toml::List(items) => items.iter().any(|item| has_headings(field, item)),
        Toml::Table(pairs) => pairs.iter().any(|pair| has_headings(&pair.key, &pair.value)),
        _ => field == "heading_deg",
    }
}
