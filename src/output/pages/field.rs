//! One answer on a page: its label, its control and a place for a warning.

use maud::{Markup, html};

use crate::base::message::Language;
use crate::engine::sorts::Control;
use crate::engine::working::Key;

/// `aside` follows the label, `beside` the control, and `below` has a line of its own.
#[derive(Default)]
pub struct Extras {
    pub aside: Option<String>,
    pub beside: Markup,
    pub below: Markup,
}

pub fn field(key: &Key, control: &Control, extras: Extras, language: Language) -> Markup {
    let label = key.label().worded(language);
    html! {
        div.answer role="group" aria-label=(label) data-key=(key.name)
            data-control=(control.name()) data-working[key.is_working()] {
            p { (label) @if let Some(aside) = extras.aside { " " small { (aside) } } }
            div.controls { (control.markup(key, language)) (extras.beside) }
            (extras.below)
            p.warning aria-live="polite" {}
        }
        "\n"
    }
}
