//! What a teacher changes about a total or a deadline.

use crate::engine::math::Number;

/// A penalty or bonus, or an extension.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    /// For a `share`, what that came to in the submission that holds this.
    pub points: Option<Number>,
    /// Of the points earned: −1/5 for `"-20%"`.
    pub share: Option<Number>,
    pub due: Option<jiff::Timestamp>,
    pub reason: String,
    /// Which of the marks files it is written in.
    pub file: usize,
}

impl Adjustment {
    /// What it adds for someone who has earned so much in the tasks.
    pub fn amount(&self, earned: Number) -> Option<Number> {
        match self.share {
            Some(share) => Some(earned * share),
            None => self.points,
        }
    }
}

/// Every share is one of `earned`, so their order does not matter. No total is below zero.
pub fn adjusted_total(earned: Number, adjustments: &[Adjustment]) -> Number {
    let added: Number = adjustments.iter().filter_map(|each| each.amount(earned)).sum();
    (earned + added).max(Number::ZERO)
}
