//! The near misses, which belong to every kind: `nearly`, `miscopied` and `one_entry`.

use num_traits::Zero;

use crate::base::message::message;
use crate::engine::math::typed::Reading;
use crate::engine::math::{Evaluator, Number, Value};
use crate::engine::working::{Diagnosis, Tolerance, Working};

/// A number has no more decimals than this.
const MOST_DECIMALS: usize = 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Nearness {
    Miscopied,
    NearlyRight,
    NearlyRecomputed,
    OneEntry,
    OneEntryOfRecomputed,
    /// It follows from a near miss, and from no other fault.
    AfterNearMiss,
}

impl Nearness {
    pub fn builds_on_slip(self) -> bool {
        matches!(self, Self::NearlyRecomputed | Self::OneEntryOfRecomputed)
    }

    pub fn diagnosis(self) -> Diagnosis {
        let (id, says) = match self {
            Self::Miscopied => (Diagnosis::MISCOPIED, message!("mistake_miscopied")),
            Self::NearlyRight => (Diagnosis::NEARLY, message!("mistake_nearly")),
            Self::NearlyRecomputed => (Diagnosis::NEARLY, message!("mistake_nearly_own")),
            Self::OneEntry => (Diagnosis::ONE_ENTRY, message!("mistake_one_entry")),
            Self::OneEntryOfRecomputed => (Diagnosis::ONE_ENTRY, message!("mistake_one_entry_own")),
            Self::AfterNearMiss => (Diagnosis::NEARLY, message!("mistake_nearly_before")),
        };
        Diagnosis { id: id.into(), says }
    }
}

/// Whether an answer to the step at `index` is `reference`, but for rounding too early.
pub fn is_near(
    working: &Working,
    index: usize,
    tolerance: &Tolerance,
    reference: &Value,
    reading: &Reading,
) -> bool {
    let Some(key) = &working.steps[index].key else { return false };
    let (wanted, given) = (&reference.numbers(), &reading.value.numbers());
    let is_zero = |components: &[Number]| components.iter().all(Number::is_zero);
    if given.is_empty() || given.len() != wanted.len() || (is_zero(given) && !is_zero(wanted)) {
        return false;
    }
    let rounds_to = |(wanted, given): (&Number, &Number)| {
        let could_be_rounded = (wanted.to_f64() - given.to_f64()).abs() < 0.1;
        could_be_rounded
            && (1..=reading.decimals.min(MOST_DECIMALS) as u32)
                .any(|places| wanted.rounded(places) == *given)
    };
    let is_close = tolerance.within(Tolerance::ROUNDING, key, reference, &reading.value)
        || (reference.is_like(&reading.value) && wanted.iter().zip(given).all(rounds_to));
    is_close && !changes_a_decision(working, index, reference, &reading.value)
}

/// Whether a later choice that reads this step comes out differently for the two values.
fn changes_a_decision(working: &Working, index: usize, reference: &Value, answer: &Value) -> bool {
    let later = working.steps[index + 1..].iter();
    let choices =
        later.filter(|step| step.value.numbers().is_empty() && step.inputs.contains(&index));
    let own = &working.steps[index].decides;
    choices.filter_map(|step| step.formula()).chain(own).any(|choice| {
        let outcome = |value: &Value| {
            let step =
                |at: usize| if at == index { value } else { &working.steps[at].value }.clone();
            Evaluator::new(&step).value(choice)
        };
        outcome(reference) != outcome(answer)
    })
}
