//! The rounds of a search: in each a name that is taken, and the names that are then open.

use serde::{Deserialize, Serialize};

use super::names::unknown_name;
use super::{AnswerSort, Control, Margin, Names, Set, Sort, Table};
use crate::base::message::{Language, Message, message};
use crate::engine::document::Inline;
use crate::engine::math::Value;
use crate::engine::math::typed::{Reading, Setting, Unreadable};

/// No search within the limits of a graph needs more.
const MOST_ROUNDS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub names: Names,
    /// Whether each open name has the number that ranks it.
    pub with_numbers: bool,
}

/// One line of a trace.
pub struct Round<'a> {
    pub taken: &'a str,
    /// A table, or a set of names.
    pub open: &'a Value,
}

impl<'a> Round<'a> {
    pub fn all(trace: &'a Value) -> Vec<Self> {
        let round = |line: &'a Value| {
            Some(Self { taken: line.entry("taken")?.words()?, open: line.entry("open")? })
        };
        trace.items().iter().filter_map(round).collect()
    }

    pub fn value(&self) -> Value {
        Value::Table(
            [("taken".into(), self.taken.into()), ("open".into(), self.open.clone())].into(),
        )
    }
}

impl Trace {
    /// The sort of what is open after a round.
    pub fn open_list(&self) -> Sort {
        let names = self.names.clone();
        match self.with_numbers {
            true => Table::of_costs(names).into(),
            false => Set { names, groups: [].into() }.into(),
        }
    }

    fn round(&self, line: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        let taken_in = |line| {
            self.names.starting(line).find_map(|(place, rest)| match rest.trim_start() {
                "" => Some((place, "")),
                rest => Some((place, rest.strip_prefix(':')?.trim())),
            })
        };
        // A line may start with its number.
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let unnumbered = unnumbered.trim_start_matches(['.', ')', ' ']);
        let Some((place, open)) = taken_in(line).or_else(|| taken_in(unnumbered)) else {
            let is_named = self.names.starting(line).next().is_some();
            let no_colon = Unreadable::new(message!("typed_round_without_colon"));
            return Err(if is_named { no_colon } else { unknown_name(line) });
        };
        let open = self.open_list().read(if open.is_empty() { "{}" } else { open }, setting)?;
        let round = Round { taken: &self.names.all()[place], open: &open.value };
        Ok(Reading { value: round.value(), ..open })
    }

    fn lines(&self, trace: &Value, open: impl Fn(&Value) -> String) -> Vec<String> {
        let line = |round: &Round<'_>| format!("{}: {}", round.taken, open(round.open));
        Round::all(trace).iter().map(line).collect()
    }
}

impl AnswerSort for Trace {
    fn form(&self) -> Message {
        if self.with_numbers { message!("form_trace") } else { message!("form_trace_of_names") }
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        let mut text = self.names.searchable(typed);
        // A TOML array has a string for each line.
        if let Some(lines) = text.strip_prefix('[').filter(|_| text.contains('"')) {
            text = lines.split('"').skip(1).step_by(2).collect::<Vec<_>>().join("\n");
        }
        let lines = text.split(['\n', '|']).map(str::trim).filter(|line| !line.is_empty());
        if lines.clone().nth(MOST_ROUNDS).is_some() {
            return Err(Unreadable::new(message!("typed_far_too_long")));
        }
        let rounds: Vec<Reading> =
            lines.map(|line| self.round(line, setting)).collect::<Result<_, _>>()?;
        let trace = Value::list(rounds.iter().map(|round| round.value.clone()));
        // Such a table has the open list before each round, or keeps the closed nodes.
        let lists_itself = |round: &Round<'_>| {
            round.open.members().is_some_and(|open| open.contains(&round.taken.into()))
        };
        if rounds.len() > 1 && Round::all(&trace).iter().all(lists_itself) {
            return Err(Unreadable::new(message!("typed_taken_still_open")));
        }
        Ok(Reading::of_parts(trace, &rounds))
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        let (wanted, given, open) = (Round::all(right), Round::all(answer), self.open_list());
        let is_met = |(a, b): (&Round<'_>, &Round<'_>)| {
            a.taken == b.taken && open.accepts(a.open, b.open, margin)
        };
        wanted.len() == given.len() && wanted.iter().zip(&given).all(is_met)
    }

    fn control(&self) -> Control {
        Control::Trace { names: self.names.clone(), with_numbers: self.with_numbers }
    }

    fn shown(&self, value: &Value, places: u32, language: Language) -> Inline {
        let open = |open: &Value| {
            let list = Inline::plain(&[self.open_list().shown(open, places, language)], language);
            // As it is typed, only an empty list has braces.
            let entries = list.trim_matches(['≈', ' ', '{', '}']);
            if entries.is_empty() { "{}" } else { entries }.to_owned()
        };
        Inline::text(self.lines(value, open).join(" | "))
    }

    fn typed(&self, value: &Value) -> String {
        self.lines(value, |open| self.open_list().typed(open)).join("\n")
    }

    fn names(&self) -> Option<&Names> {
        Some(&self.names)
    }

    fn holds_numbers(&self) -> bool {
        self.with_numbers
    }
}
