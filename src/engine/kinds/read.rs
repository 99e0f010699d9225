//! The values that sheets are made of, each with the rule that it must meet.

use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message, phrase};
use crate::base::toml_tree::{Field, Fields, Toml};
use crate::engine::math::{Number, Vector, typed, vector};
use crate::engine::working::{Idea, OwnTolerance};

/// The most boids, ticks or steps in a task.
pub const MOST: usize = 1000;

/// The field, if the task says `vary = true`. The sheet reports any other value.
pub fn vary<'a>(fields: &'a Fields<'_>) -> Option<Field<'a>> {
    fields.optional("vary").filter(|vary| matches!(vary.node.item, Toml::Flag(true)))
}

pub fn number(field: Field<'_>) -> Option<Number> {
    let (Toml::Number(text) | Toml::Text(text)) = &field.node.item else {
        return field.expected(phrase!("type_number"), message!("type_number_examples"));
    };
    match typed::read_strictly(text) {
        Ok(number) => Some(number),
        Err(unreadable) => field.refuse(
            message!(
                "given_not_a_number",
                name = field.name,
                text = excerpt(text),
                why = unreadable.why
            ),
            message!("give_a_number"),
        ),
    }
}

fn number_that(field: Field<'_>, holds: impl Fn(Number) -> bool, hint: Message) -> Option<Number> {
    let number = number(field)?;
    if holds(number) {
        return Some(number);
    }
    field
        .refuse(message!("number_not_allowed", name = field.name, number = number.decimal(6)), hint)
}

pub fn positive(field: Field<'_>) -> Option<Number> {
    number_that(field, |number| number > Number::ZERO, message!("give_positive"))
}

pub fn not_negative(field: Field<'_>) -> Option<Number> {
    number_that(field, |number| number >= Number::ZERO, message!("give_not_negative"))
}

pub fn between(field: Field<'_>, least: i64, most: i64) -> Option<Number> {
    let within = |number: Number| number >= least.into() && number <= most.into();
    number_that(field, within, message!("give_between", least = least, most = most))
}

pub fn angle(field: Field<'_>) -> Option<Number> {
    let angle = number(field)?;
    if angle.within_a_turn().is_defined() {
        return Some(angle);
    }
    field.refuse(message!("angle_in_doubt", name = field.name), message!("give_small_angle"))
}

pub fn count(field: Field<'_>) -> Option<usize> {
    let whole = |number: Number| number.whole().filter(|&n| (1..=MOST as i64).contains(&n));
    let number = number_that(field, |number| whole(number).is_some(), message!("give_count"))?;
    whole(number).map(|n| n as usize)
}

/// What the field's word stands for.
pub fn choice<T: Copy>(field: Field<'_>, meanings: &[(&'static str, T)]) -> Option<T> {
    let words: Vec<&str> = meanings.iter().map(|&(word, _)| word).collect();
    let chosen = field.one_of(&words)?;
    meanings.iter().find(|&&(word, _)| word == chosen).map(|&(_, meaning)| meaning)
}

/// A list of at most [`MOST`] items.
pub fn limited_list<'a, T>(
    field: Field<'a>,
    read: impl FnMut(Field<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    match field.items()?.len() {
        0..=MOST => field.list(read),
        count => field.refuse(
            message!("list_over_limit", name = field.name, count = count),
            message!("remove_some_entries"),
        ),
    }
}

pub fn point(field: Field<'_>) -> Option<Vector> {
    if !matches!(field.node.item, Toml::List(_)) {
        return field.expected(phrase!("type_plane_vector"), "[3, -4]");
    }
    match field.list(number)?[..] {
        [x, y] => Some(vector(x, y)),
        ref other => field.refuse(
            message!("not_two_components", name = field.name, count = other.len()),
            message!("write_two_components"),
        ),
    }
}

/// The parts that a `tolerance` table gives. `example` is such a table, for the message.
pub fn tolerance(field: Field<'_>, example: &str) -> Option<OwnTolerance> {
    if !matches!(field.node.item, Toml::Table(_)) {
        return field.expected(message!("type_table"), example);
    }
    field.table(|parts| {
        let [absolute, relative] =
            ["absolute", "relative"].map(|name| parts.maybe(name, not_negative));
        Some(OwnTolerance { absolute: absolute?, relative: relative? })
    })
}

pub fn idea(fields: &Fields<'_>) -> Option<Idea> {
    let says = fields.required("says", phrase!("example_idea")).and_then(Field::words);
    let phrases = fields.required("phrases", phrase!("example_phrases")).and_then(phrases);
    let weight = fields.or("weight", Number::ONE, not_negative);
    Some(Idea { says: Message::verbatim(says?), phrases: phrases?, weight: weight? })
}

fn phrases(field: Field<'_>) -> Option<Vec<String>> {
    let phrases = field.list(|phrase| phrase.words().map(String::from))?;
    if phrases.is_empty() {
        return field.refuse(message!("no_phrases"), message!("list_some_phrases"));
    }
    Some(phrases)
}

/// A node may be called by a number.
pub fn node_name(field: Field<'_>) -> Option<&str> {
    const LONGEST_NAME: usize = 40;
    let name = if let Toml::Number(digits) = &field.node.item { digits } else { field.words()? };
    if name.contains(|c: char| c.is_control() || ",;:=|\"".contains(c))
        || name.chars().count() > LONGEST_NAME
    {
        let problem = message!("search_bad_name", name = excerpt(name));
        return field.refuse(problem, message!("search_bad_name_fix", most = LONGEST_NAME));
    }
    Some(name)
}
