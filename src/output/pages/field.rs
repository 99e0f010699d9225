//! The controls for one answer. assets/field.js turns them into its text.

use maud::{Markup, html};

use crate::base::message::{Language, message};
use crate::engine::math::Node;
use crate::engine::sheet::{Asked, Task};
use crate::engine::working::Shape;

const AXES: [&str; 3] = ["x", "y", "z"];

/// `aside` follows the label, `beside` the controls, and `below` has a line of its own.
#[derive(Default)]
pub struct Extras {
    pub aside: Option<String>,
    pub beside: Markup,
    pub below: Markup,
}

pub fn field(task: &Task, asked: &Asked, extras: Extras, language: Language) -> Markup {
    let key = &asked.key;
    let label = key.label().worded(language);
    let is_prose = key.shape == Shape::Prose;
    html! {
        div.answer.prose[is_prose] role="group" aria-label=(label) data-key=(key.name)
            data-working[key.is_working()] {
            p { (label) @if let Some(aside) = extras.aside { " " small { (aside) } } }
            div.controls { (controls(task, asked, &label, language)) (extras.beside) }
            (extras.below)
            p.warning aria-live="polite" {}
        }
        "\n"
    }
}

fn controls(task: &Task, asked: &Asked, label: &str, language: Language) -> Markup {
    let (key, shape) = (&asked.key, &asked.key.shape);
    let none = html! {
        label.option { input.none type="checkbox"; (message!("value_none").worded(language)) }
    };
    html! {
        @match shape {
            Shape::Prose => textarea rows="4" aria-label=(label) dir="auto" {},
            Shape::Mark => {},
            Shape::Choice(_) | Shape::State(_) => @for option in shape.options() {
                label.option {
                    input type="radio" name=(key.name) value=(option);
                    (shape.words_for(option).worded(language))
                }
            },
            Shape::Set => {
                @for number in 1..=candidates(task, asked) {
                    label.option { input type="checkbox" value=(number); (number) }
                }
                (none)
            },
            Shape::Number | Shape::Vector | Shape::Vector3 | Shape::VectorOrNone => {
                @if *shape == Shape::Number {
                    label.box { (number_box(label)) }
                } @else {
                    @for axis in &AXES[..shape.dimensions()] {
                        label.box { (axis) (number_box(&format!("{label}, {axis}"))) }
                    }
                }
                @if let Some(unit) = &key.unit { span { (unit) } }
                @if *shape == Shape::VectorOrNone { (none) }
            },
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
