//! A number for each of some names. Each entry is judged as an answer of its own.

use serde::{Deserialize, Serialize};

use super::names::unknown_name;
use super::{AnswerSort, Control, Likeness, Margin, Names, Shares};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Language, Message, all_of, message};
use crate::engine::document::{Inline, Math};
use crate::engine::math::typed::{self, Reading, Setting, Unreadable, Wanted};
use crate::engine::math::{Name, Number, Value};

const BETWEEN: [char; 7] = [',', ';', ' ', '\n', '|', '"', '\''];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub names: Names,
    /// Whether `inf` says that a name has no entry, as for a node that a search has not reached.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inf_is_blank: bool,
}

impl Table {
    pub fn new(names: Names) -> Self {
        Self { names, inf_is_blank: false }
    }

    pub fn of_costs(names: Names) -> Self {
        Self { names, inf_is_blank: true }
    }

    /// The name that starts an entry here, and the text from its number on.
    fn entry_at<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        self.names.starting(text).find_map(|(place, rest)| {
            let rest = rest.trim_start_matches([' ', '"', '\'']);
            Some((
                place,
                rest.strip_prefix(['=', ':', '≈']).or(rest.starts_with('(').then_some(rest))?,
            ))
        })
    }

    /// Each name with the text of its number, which goes on until the next entry starts.
    fn entries<'a>(&self, text: &'a str) -> Result<Vec<(usize, &'a str)>, Unreadable> {
        let mut entries = Vec::new();
        let mut rest = text.trim_start_matches(BETWEEN);
        while !rest.is_empty() {
            let (place, after) = self.entry_at(rest).ok_or_else(|| self.no_entry(rest))?;
            let is_next = |&at: &usize| {
                let (before, next) = after.split_at(at);
                let after_word = next.trim_start_matches(char::is_alphanumeric).trim_start();
                let is_labelled =
                    next.starts_with(char::is_alphabetic) && after_word.starts_with(['=', ':']);
                // Any word before `=` starts an entry, so that an unknown name is not passed over.
                let is_apart = before.ends_with(BETWEEN) || before.ends_with(')');
                (is_apart && is_labelled)
                    || ((is_apart || before.is_empty()) && self.entry_at(next).is_some())
            };
            let end = typed::unbracketed(after).map(|(at, _)| at).find(is_next);
            let (number, next) = after.split_at(end.unwrap_or(after.len()));
            // In `A = B = 3`, is A left blank?
            if number.trim_matches(' ').is_empty() && !next.is_empty() {
                return Err(self.no_entry(rest));
            }
            entries.push((place, number.trim_matches(BETWEEN)));
            rest = next;
        }
        Ok(entries)
    }

    fn no_entry(&self, text: &str) -> Unreadable {
        let is_whole = |(_, rest): &(usize, &str)| !rest.starts_with(char::is_alphanumeric);
        match self.names.starting(text).find(is_whole) {
            Some((place, _)) => {
                Unreadable::new(message!("typed_name_alone", name = &*self.names.all()[place]))
            }
            None => unknown_name(text),
        }
    }
}

impl AnswerSort for Table {
    fn form(&self) -> Message {
        message!("form_table")
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        if self.names.are_none(typed) && !typed.contains('=') {
            return Ok(Reading::of(Value::Table([].into())));
        }
        let text = self.names.searchable(typed);
        let mut parts: Vec<(usize, Reading)> = Vec::new();
        for (place, number) in self.entries(typed::unwrapped(text.trim_start_matches('≈')))? {
            if matches!(number, "" | "-") {
                continue;
            }
            if has_pair(number) {
                return Err(Unreadable::new(message!(
                    "typed_pair_in_table",
                    entry = excerpt(number)
                )));
            }
            let number = typed::read_in(typed::unwrapped(number), Wanted::Number, setting)?;
            match parts.iter().find(|(other, _)| *other == place) {
                None => parts.push((place, number)),
                Some((_, first)) if first.value == number.value => {}
                Some(_) => {
                    let name = &*self.names.all()[place];
                    return Err(Unreadable::new(message!("typed_name_twice", name = name)));
                }
            }
        }
        parts.retain(|(_, part)| !(self.inf_is_blank && part.value == Number::INFINITY.into()));
        parts.sort_by_key(|&(place, _)| place);
        let entry =
            |(at, part): &(usize, Reading)| (self.names.all()[*at].clone(), part.value.clone());
        let table = Value::Table(parts.iter().map(entry).collect());
        Ok(Reading::of_parts(table, parts.iter().map(|(_, part)| part)))
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        let is_met = |(name, wanted): &(Name, Value)| {
            answer.entry(name).is_some_and(|given| margin.covers(wanted, given))
        };
        matches!(right, Value::Table(entries)
            if entries.len() == answer.entries().len() && entries.iter().all(is_met))
    }

    fn shares(
        &self,
        right: &Value,
        own: Option<&Value>,
        answer: &Value,
        margin: &Margin,
    ) -> Shares {
        judge_entries(right, answer, margin, |name| own?.entry(name).cloned())
    }

    /// Entries that are zero are often left out.
    fn likeness(&self, right: &Value, answer: &Value, margin: &Margin) -> Option<Likeness> {
        let is_kept = |(name, wanted): &&(Name, Value)| {
            answer.entry(name).is_some() || *wanted != Number::ZERO.into()
        };
        let kept = Value::Table(right.entries().iter().filter(is_kept).cloned().collect());
        (kept != *right && self.accepts(&kept, answer, margin)).then_some(Likeness::Equivalent)
    }

    fn control(&self) -> Control {
        Control::Table { names: self.names.clone(), inf_is_blank: self.inf_is_blank }
    }

    fn shown(&self, value: &Value, places: u32, language: Language) -> Inline {
        Inline::text(Math::result(value, places).line(language))
    }

    fn names(&self) -> Option<&Names> {
        Some(&self.names)
    }

    fn holds_numbers(&self) -> bool {
        true
    }
}

/// `(2,9)` may be g and f as well as a decimal number.
fn has_pair(text: &str) -> bool {
    let is_whole = |text: &str| text.trim().parse::<i64>().is_ok();
    let inner = text.strip_prefix('(').and_then(|rest| rest.split(')').next()?.split_once(','));
    inner.is_some_and(|(first, second)| is_whole(first) && is_whole(second))
}

/// Each right entry earns an equal share, and an entry too many cancels one. `own` gives what
/// follows for a name from the student's other answers.
pub fn judge_entries(
    right: &Value,
    answer: &Value,
    margin: &Margin,
    own: impl Fn(&str) -> Option<Value>,
) -> Shares {
    let [mut following, mut wrong, mut missing] = [const { Vec::new() }; 3];
    let mut correct: usize = 0;
    for (name, wanted) in right.entries() {
        match answer.entry(name) {
            None => missing.push(&**name),
            Some(given) if margin.covers(wanted, given) => correct += 1,
            Some(given) if own(name).is_some_and(|own| margin.covers(&own, given)) => {
                following.push(name);
            }
            Some(_) => wrong.push(name),
        }
    }
    let given = answer.entries().iter().map(|(name, _)| &**name);
    let extra: Vec<&str> = given.filter(|name| right.entry(name).is_none()).collect();
    let some = |names: &[&str]| (!names.is_empty()).then(|| all_of(names.iter().copied()));
    let faults = Message::in_a_row([
        some(&wrong).map(|names| message!("parts_wrong", names = names)),
        some(&following).map(|names| message!("parts_following", names = names)),
        some(&missing).map(|names| message!("parts_missing", names = names)),
        some(&extra).map(|names| message!("parts_too_many", names = names)),
    ]);
    let following = following.len().saturating_sub(extra.len().saturating_sub(correct));
    Shares::counted(correct.saturating_sub(extra.len()), following, right.entries().len(), faults)
}
