//! Names in any order: "tick all that apply".

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Margin, Names, Shares};
use crate::base::message::{Language, Message, all_of, message};
use crate::engine::document::Inline;
use crate::engine::math::typed::{Reading, Setting, Unreadable};
use crate::engine::math::{Number, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub names: Names,
    /// The names that are no members but stand for some, as a node of a tree stands for its leaves.
    /// All are given by their places in `names`.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub groups: Arc<[(usize, Vec<usize>)]>,
}

impl Set {
    fn group(&self, place: usize) -> Option<&[usize]> {
        self.groups.iter().find(|group| group.0 == place).map(|group| &group.1[..])
    }

    /// Whether dashes or arrows may stand for edges or ranges, as in `F-N, C-H` or `N, R-T`.
    fn has_pairs(&self, typed: &str, named: &[usize]) -> bool {
        let links = |text: &str| {
            let text = self.names.searchable(text);
            text.split(|sign| !"->→⇒".contains(sign)).filter(|link| !link.is_empty()).count()
        };
        let within_names: usize = named.iter().map(|&at| links(&self.names.all()[at])).sum();
        let between = links(typed).saturating_sub(within_names);
        let has_group = named.iter().any(|&at| self.group(at).is_some());
        let has_letters = self.names.is_lettered() || !self.groups.is_empty();
        let is_range = has_letters && matches!(named, [first, last] if first + 1 < *last);
        between > 0 && (between + 1 < named.len() || has_group || is_range)
    }

    fn said(&self, names: &[&Value]) -> Message {
        all_of(names.iter().filter_map(|name| name.words()).map(|name| self.names.short(name)))
    }
}

impl AnswerSort for Set {
    fn form(&self) -> Message {
        if self.names.is_lettered() { message!("form_letters") } else { message!("form_names") }
    }

    fn read(&self, typed: &str, _: Setting<'_>) -> Result<Reading, Unreadable> {
        let named = if self.names.are_none(typed) { Vec::new() } else { self.names.read(typed)? };
        if self.has_pairs(typed, &named) {
            return Err(Unreadable::new(message!("typed_names_in_pairs")));
        }
        let mut members = BTreeSet::new();
        for place in named {
            members.extend(self.group(place).unwrap_or(&[place]));
        }
        members.retain(|&place| place < self.names.all().len());
        Ok(Reading::of(Value::Set(members.into_iter().map(|at| self.names.value(at)).collect())))
    }

    fn accepts(&self, right: &Value, answer: &Value, _: &Margin) -> bool {
        right == answer
    }

    /// Each wrong name costs its share of all wrong ones, so that naming everything earns nothing.
    fn shares(&self, right: &Value, _: Option<&Value>, answer: &Value, _: &Margin) -> Shares {
        let (wanted, given) = (right.items(), answer.items());
        let missing: Vec<&Value> = wanted.iter().filter(|name| !given.contains(name)).collect();
        let extra: Vec<&Value> = given.iter().filter(|name| !wanted.contains(name)).collect();
        let candidates = self.names.all().len() - self.groups.len();
        let share = |some: usize, all: usize| Number::ratio(some as i64, all.max(1) as i64);
        let earned = share(wanted.len() - missing.len(), wanted.len())
            - share(extra.len(), candidates.saturating_sub(wanted.len()));
        let faults = Message::in_a_row([
            (!missing.is_empty()).then(|| message!("parts_missing", names = self.said(&missing))),
            (!extra.is_empty()).then(|| message!("parts_too_many", names = self.said(&extra))),
        ]);
        Shares { right: earned.max(Number::ZERO), faults, ..Shares::NONE }
    }

    fn control(&self) -> Control {
        let options = self.names.options().into_iter().enumerate();
        let members = options.filter(|&(at, _)| self.group(at).is_none());
        Control::Members(members.map(|(_, option)| option).collect())
    }

    fn shown(&self, value: &Value, _places: u32, language: Language) -> Inline {
        Inline::text(self.names.listed(value, language))
    }

    fn typed(&self, value: &Value) -> String {
        self.names.listed(value, Language::english())
    }

    fn may_be_empty(&self) -> bool {
        true
    }

    fn names(&self) -> Option<&Names> {
        Some(&self.names)
    }
}
