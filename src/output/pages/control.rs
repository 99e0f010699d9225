//! The controls in which answers are given. Each has a script that turns it into text and back.

use maud::{Markup, html};

use crate::base::message::{Language, message};
use crate::engine::sorts::Control;
use crate::engine::working::Key;

/// Each after those that it imports. A control's script defines it under its [`Control::name`].
pub const SCRIPTS: &[&str] = &[
    include_str!("assets/control.js"),
    include_str!("assets/calculation.js"),
    include_str!("assets/controls/choice.js"),
    include_str!("assets/controls/members.js"),
    include_str!("assets/controls/numbers.js"),
    include_str!("assets/controls/prose.js"),
];

impl Control {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Numbers { .. } => "numbers",
            Self::Choice(_) => "choice",
            Self::Members(_) => "members",
            Self::Matrix { .. } | Self::List | Self::Table(_) => "prose",
            Self::Sequence { .. } | Self::Trace { .. } | Self::Prose => "prose",
        }
    }

    pub fn markup(&self, key: &Key, language: Language) -> Markup {
        let label = key.label().worded(language);
        let none = html! {
            label.option { input.none type="checkbox"; (message!("value_none").worded(language)) }
        };
        match self {
            Self::Numbers { labels, or_none } => html! {
                @if labels.len() == 1 {
                    label.box { (number_box(&label)) }
                } @else {
                    @for axis in *labels {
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
            Self::Members(options) => html! {
                @for (option, words) in options {
                    label.option { input type="checkbox" value=(option); (words.worded(language)) }
                }
                (none)
            },
            _ => html! { textarea rows="4" aria-label=(label) dir="auto" {} },
        }
    }
}

/// A box for text, since the number pads of phones lack the minus or the slash.
/// The placeholder lets the style sheet find an empty one.
fn number_box(label: &str) -> Markup {
    html! { input aria-label=(label) placeholder=" " spellcheck="false" autocapitalize="off"; }
}
