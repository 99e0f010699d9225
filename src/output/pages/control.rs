//! The controls in which answers are given. Each has a script that turns it into text and back.

use maud::{Markup, html};

use crate::base::message::{Language, Message, message};
use crate::engine::math::Node;
use crate::engine::sheet::{Asked, Task};
use crate::engine::working::{Key, Shape};

/// Each after those that it imports. A control's script defines it under its [`Control::name`].
pub const SCRIPTS: &[&str] = &[
    include_str!("assets/control.js"),
    include_str!("assets/calculation.js"),
    include_str!("assets/controls/choice.js"),
    include_str!("assets/controls/members.js"),
    include_str!("assets/controls/numbers.js"),
    include_str!("assets/controls/prose.js"),
];

const AXES: [&str; 3] = ["x", "y", "z"];

pub enum Control {
    /// A box for each component, and perhaps a tick for "none".
    Numbers {
        boxes: usize,
        or_none: bool,
    },
    /// Each option as a file holds it, and as it is shown.
    Choice(Vec<(String, Message)>),
    /// A tick for each of so many numbered candidates, and one for "none".
    Members(usize),
    Prose,
}

impl Control {
    /// `None` for what a student does not fill in.
    pub fn of(task: &Task, asked: &Asked) -> Option<Self> {
        let shape = &asked.key.shape;
        Some(match shape {
            Shape::Mark => return None,
            Shape::Prose => Self::Prose,
            Shape::Set => Self::Members(candidates(task, asked)),
            Shape::Choice(_) | Shape::State(_) => {
                let shown = |option: &str| (option.into(), shape.words_for(option));
                Self::Choice(shape.options().into_iter().map(shown).collect())
            }
            Shape::Number | Shape::Vector | Shape::Vector3 | Shape::VectorOrNone => {
                Self::Numbers { boxes: shape.dimensions(), or_none: *shape == Shape::VectorOrNone }
            }
        })
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Numbers { .. } => "numbers",
            Self::Choice(_) => "choice",
            Self::Members(_) => "members",
            Self::Prose => "prose",
        }
    }

    pub fn markup(&self, key: &Key, language: Language) -> Markup {
        let label = key.label().worded(language);
        let none = html! {
            label.option { input.none type="checkbox"; (message!("value_none").worded(language)) }
        };
        match self {
            Self::Numbers { boxes, or_none } => html! {
                @if *boxes == 1 {
                    label.box { (number_box(&label)) }
                } @else {
                    @for axis in &AXES[..*boxes] {
                        label.box { (axis) (number_box(&format!("{label}, {axis}"))) }
                    }
                }
                @if let Some(unit) = &key.unit { span { (unit) } }
                @if *or_none { (none) }
            },
            Self::Choice(options) => html! {
                @for (option, words) in options {
                    label.option {
                        input type="radio" name=(key.name) value=(option);
                        (words.worded(language))
                    }
                }
                button.unchoose type="button" { (message!("page_unchoose").worded(language)) }
            },
            Self::Members(candidates) => html! {
                @for number in 1..=*candidates {
                    label.option { input type="checkbox" value=(number); (number) }
                }
                (none)
            },
            Self::Prose => html! { textarea rows="4" aria-label=(label) dir="auto" {} },
        }
    }
}

/// A box for text, since the number pads of phones lack the minus or the slash.
/// The placeholder lets the style sheet find an empty one.
fn number_box(label: &str) -> Markup {
    html! { input aria-label=(label) placeholder=" " spellcheck="false" autocapitalize="off"; }
}

/// How many there are to choose the members of a set from.
fn candidates(task: &Task, asked: &Asked) -> usize {
    match task.main().step(asked).formula().map(|formula| &**formula) {
        Some(Node::Select(candidates)) => candidates.len(),
        _ => 0,
    }
}
