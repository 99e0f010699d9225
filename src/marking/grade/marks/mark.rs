//! One `[[mark]]`, as it is written.

use crate::engine::math::Number;

#[derive(Debug)]
pub struct Mark {
    pub worth: Worth,
    pub comment: Option<String>,
    pub answer: Option<String>,
    /// Whether it was given out of other points than the key or task has now.
    pub outdated: bool,
    /// Which of the marks files it is written in.
    pub file: usize,
}

#[derive(Clone, Debug)]
pub enum Worth {
    Points(Number),
    /// The ids of the rubric's items that apply.
    Items(Vec<String>),
}

impl Mark {
    /// Whether it was given for this text, and out of today's points.
    pub fn fits(&self, typed: &str) -> bool {
        let same_text = |judged: &String| judged.split_whitespace().eq(typed.split_whitespace());
        !self.outdated && self.answer.as_ref().is_none_or(same_text)
    }

    pub fn item_ids(&self) -> &[String] {
        match &self.worth {
            Worth::Points(_) => &[],
            Worth::Items(ids) => ids,
        }
    }

    /// What written points count as, unless they are more than `most`.
    pub fn counted(points: Number, most: Number) -> Option<Number> {
        if points != Number::ZERO && shows_as(points, most) {
            return Some(most);
        }
        (points <= most).then_some(points)
    }
}

/// Points as they are displayed count as the exact points, such as 0.33 for a third.
pub fn shows_as(written: Number, exact: Number) -> bool {
    written == exact || (2..=12).any(|places| written == exact.rounded(places))
}
