//! Reading the states and transitions of a machine.

use std::collections::BTreeSet;

use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message};
use crate::base::names::{fold, suggestion};
use crate::base::toml_tree::{Field, Fields};
use crate::engine::math::Comparison::{AtLeast, AtMost, Greater, Less};
use crate::engine::math::{Comparison, Number, typed};
use crate::engine::steering::Transition;

const MOST_TRANSITIONS: usize = 100;

const SIGNS: [(&str, Comparison); 6] =
    [("<=", AtMost), (">=", AtLeast), ("≤", AtMost), ("≥", AtLeast), ("<", Less), (">", Greater)];

pub struct StateMachine {
    /// The first is the start.
    pub states: Vec<String>,
    pub transitions: Vec<Transition>,
}

impl StateMachine {
    pub fn read(start: Field<'_>, list: Field<'_>) -> Option<Self> {
        if !(1..=MOST_TRANSITIONS).contains(&list.items()?.len()) {
            return list.refuse(message!("transition_count"), message!("list_transitions"));
        }
        let (ends, transitions): (Vec<_>, Vec<_>) =
            list.list(|item| item.table(read_transition))?.into_iter().unzip();
        let first = start.words()?;
        let mut machine = Self { states: vec![first.into()], transitions };
        if !machine.named().any(|state| state == first) {
            let hint = suggestion(first, machine.named().collect::<BTreeSet<_>>());
            return start.refuse(message!("start_unnamed", state = excerpt(first)), hint);
        }
        let mut sound = true;
        for field in ends.into_iter().flatten() {
            let state = field.words()?;
            if machine.states.iter().any(|known| known == state) {
                continue;
            }
            if let Some(fault) = machine.sign_of_misspelling(state) {
                sound = false;
                field.refuse::<()>(fault, suggestion(state, machine.entered_besides(state)));
            }
            machine.states.push(state.into());
        }
        sound.then_some(machine)
    }

    pub fn start(&self) -> &str {
        &self.states[0]
    }

    fn named(&self) -> impl Iterator<Item = &str> {
        self.transitions.iter().flat_map(|transition| [transition.from.as_str(), &transition.to])
    }

    fn is_left(&self, state: &str) -> bool {
        self.transitions.iter().any(|transition| transition.from == state)
    }

    fn is_entered(&self, state: &str) -> bool {
        state == self.start() || self.transitions.iter().any(|transition| transition.to == state)
    }

    fn entered_besides(&self, state: &str) -> BTreeSet<&str> {
        self.named().filter(|&other| other != state && self.is_entered(other)).collect()
    }

    /// No list declares the states, so a misspelt one shows by having no way in, or by having no
    /// way out and nearly the name of another.
    fn sign_of_misspelling(&self, state: &str) -> Option<Message> {
        if !self.is_entered(state) && self.is_left(self.start()) {
            return Some(message!("state_unreached", state = excerpt(state)));
        }
        let other =
            self.entered_besides(state).into_iter().find(|other| is_typo_for(state, other))?;
        let is_dead_end = !self.is_left(state) && self.is_left(other);
        (fold(other) == fold(state) || is_dead_end)
            .then(|| message!("state_misspelt", state = excerpt(state), other = excerpt(other)))
    }
}

/// A transition, and the fields that name its two states.
fn read_transition<'a>(fields: &Fields<'a>) -> Option<([Field<'a>; 2], Transition)> {
    let [from, to] = ["from", "to"].map(|end| fields.required(end, "\"Wander\""));
    let [from_name, to_name] = [from, to].map(|end| end.and_then(Field::words));
    let condition = fields.required("when", "\"distance < 1\"").and_then(read_condition);
    let (comparison, threshold) = condition?;
    let transition =
        Transition { from: from_name?.into(), to: to_name?.into(), comparison, threshold };
    Some(([from?, to?], transition))
}

fn read_condition(field: Field<'_>) -> Option<(Comparison, Number)> {
    let text = field.text()?;
    let rest = text.trim().strip_prefix("distance").unwrap_or_default().trim_start();
    for (sign, comparison) in SIGNS {
        if let Some(Ok(threshold)) = rest.strip_prefix(sign).map(typed::read_strictly) {
            return Some((comparison, threshold));
        }
    }
    let problem = message!("bad_transition_condition", condition = excerpt(text));
    field.refuse(problem, message!("write_transition_condition"))
}

/// `State2` is no typo for `State1`, and nor is one short name for another.
fn is_typo_for(name: &str, other: &str) -> bool {
    let (name, other) = (fold(name), fold(other));
    let wordy = (5..=80).contains(&other.len())
        && name.len() <= 80
        && name.chars().chain(other.chars()).all(char::is_alphabetic);
    let stem =
        |word: &str| word.chars().take(word.chars().count().saturating_sub(1)).collect::<String>();
    let numbered_by_letter = name.len() == other.len() && stem(&name) == stem(&other);
    name == other || (wordy && !numbered_by_letter && strsim::osa_distance(&name, &other) == 1)
}
