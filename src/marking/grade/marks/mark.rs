//! One `[[mark]]`, as it is written.

use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::marking::answers::Read;
use crate::marking::grade::TaskMarks;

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
    /// Whether it was given for what this key, or with no key the task, holds and is worth today.
    pub fn fits(&self, task: &Task, graded: &TaskMarks, key: Option<usize>) -> bool {
        let Some(judged) = &self.answer else { return !self.outdated };
        let is_same = |typed: &str| judged.split_whitespace().eq(typed.split_whitespace());
        let same_text = match key.map(|key| &graded.answers[key].answer) {
            None => is_same(&graded.typed(task)),
            // The key itself is still blank, which is all that an older mark recorded of it.
            Some(answer) if answer.read == Read::Stray && judged.is_empty() => true,
            Some(answer) => is_same(&answer.typed),
        };
        same_text && !self.outdated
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
