//! The controls in which answers are given. Each has a script that turns it into text and back.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};

use crate::base::message::{Language, Message, message};
use crate::engine::document::markdown;
use crate::engine::sorts::{Control, Names, Sort};
use crate::engine::working::Key;
use crate::output::formats::html_fragment;

/// Each after those that it imports. A control's script defines it under its [`Control::name`].
pub const SCRIPTS: &[&str] = &[
    include_str!("assets/number-box.js"),
    include_str!("assets/control.js"),
    include_str!("assets/calculation.js"),
    include_str!("assets/growing.js"),
    include_str!("assets/figure.js"),
    include_str!("assets/controls/choice.js"),
    include_str!("assets/controls/list.js"),
    include_str!("assets/controls/matrix.js"),
    include_str!("assets/controls/members.js"),
    include_str!("assets/controls/numbers.js"),
    include_str!("assets/controls/prose.js"),
    include_str!("assets/controls/sequence.js"),
    include_str!("assets/controls/table.js"),
    include_str!("assets/controls/trace.js"),
];

impl Control {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Numbers { .. } => "numbers",
            Self::Matrix { .. } => "matrix",
            Self::List => "list",
            Self::Choice(_) => "choice",
            Self::Members(_) => "members",
            Self::Sequence { .. } => "sequence",
            Self::Table { .. } => "table",
            Self::Trace { .. } => "trace",
            Self::Prose => "prose",
        }
    }

    pub fn markup(&self, key: &Key, language: Language) -> Markup {
        let say = |message: Message| message.worded(language);
        let label = say(key.label());
        let unit = html! { @if let Some(unit) = &key.unit { span { (unit) } } };
        let undo = html! { button.undo type="button" { (say(message!("page_undo"))) } };
        let none = html! {
            label.option {
                input.none type="checkbox" value=(none_text(key));
                (say(message!("value_none")))
            }
        };
        let may_be_empty = key.sort().is_some_and(|sort| sort.may_be_empty());
        match self {
            Self::Numbers { labels, or_none } => html! {
                @if labels.len() == 1 {
                    label.box { (number_box(&label)) }
                } @else {
                    @for axis in *labels {
                        label.box { (axis) (number_box(&format!("{label}, {axis}"))) }
                    }
                }
                (unit)
                @if *or_none { (none) }
            },
            Self::Matrix { rows, columns } => html! {
                div.matrix { @for row in 1..=*rows { div { @for column in 1..=*columns {
                    @let place = say(message!("page_entry", row = row, column = column));
                    label.box { (number_box(&format!("{label}, {place}"))) }
                } } } }
                (unit)
            },
            Self::List => html! {
                (growing(html! { label.box { (number_box(&label)) } }))
                (unit)
                @if may_be_empty { (none) }
            },
            Self::Choice(options) => html! {
                @for (option, words) in options {
                    label.option {
                        input type="radio" name=(key.name) value=(option)
                            data-text=(short(key, option));
                        (set(words, language))
                    }
                }
                button.unchoose type="button" { (say(message!("page_unchoose"))) }
            },
            Self::Members(options) => html! {
                @for (option, words) in options {
                    label.option {
                        input type="checkbox" value=(option) data-text=(short(key, option));
                        (set(words, language))
                    }
                }
                (none)
                @if let Some(groups) = groups(key) { span hidden data-groups=(groups) {} }
            },
            Self::Sequence { options, or_none } => html! {
                @if key.sort().and_then(|sort| sort.names()).is_some_and(Names::is_lettered) {
                    ul.legend { @for (_, words) in options { li { (set(words, language)) } } }
                }
                @let names = options.iter().map(|(name, _)| short(key, name));
                (growing(menu(&label, names)))
                (undo)
                // Where a built-in kind asks for an order, there always is one.
                @if *or_none || key.is_own { (none) }
            },
            Self::Table { names, inf_is_blank } => html! {
                div.entries.inf-is-blank[*inf_is_blank] { @for name in shorts(names) {
                    label.box data-name=(name) {
                        span.long[name.chars().count() > 3] { (name) }
                        (number_box(&format!("{label}, {name}")))
                    }
                } }
                (unit)
            },
            Self::Trace { names, with_numbers } => html! {
                @let taken = say(message!("page_taken"));
                @let open = say(message!("page_still_open"));
                @let entry = html! {
                    (menu(&open, shorts(names)))
                    @if *with_numbers {
                        label.box { "=" (number_box(&say(message!("page_its_number")))) }
                    }
                };
                div.titles aria-hidden="true" { span { (taken) } span { (open) } }
                (growing(html! { (menu(&taken, shorts(names))) (growing(entry)) }))
                (undo)
            },
            Self::Prose => html! { textarea rows="4" aria-label=(label) dir="auto" {} },
        }
    }
}

/// What says that there is nothing to name, even where a teacher has a choice of that name.
pub fn none_text(key: &Key) -> &'static str {
    let names = key.sort().and_then(|sort| sort.names()).map_or(&[][..], Names::all);
    if names.iter().any(|name| name.eq_ignore_ascii_case("none")) { "{}" } else { "none" }
}

/// What stands for a name in a saved answer.
pub fn short(key: &Key, name: &str) -> String {
    let names = key.sort().and_then(|sort| sort.names());
    names.map_or_else(|| name.into(), |names| names.short(name))
}

fn shorts(names: &Names) -> impl Iterator<Item = String> {
    names.all().iter().map(|name| names.short(name))
}

/// The members that each other name of a set stands for.
fn groups(key: &Key) -> Option<serde_json::Value> {
    let Sort::Set(set) = key.sort()? else { return None };
    let name = |&place: &usize| &*set.names.all()[place];
    let groups: BTreeMap<&str, Vec<&str>> =
        set.groups.iter().map(|(own, all)| (name(own), all.iter().map(name).collect())).collect();
    (!groups.is_empty()).then(|| serde_json::json!(groups))
}

/// An option's words, with any TeX in them set.
fn set(words: &Message, language: Language) -> Markup {
    match words.worded(language) {
        text if text.contains('$') => PreEscaped(html_fragment(&markdown(&text), language)),
        text => html! { (text) },
    }
}

/// A list that always ends with an empty item, so that its length tells nothing.
fn growing(item: Markup) -> Markup {
    html! { ol.growing { template { li { (item) } } } }
}

fn menu(label: &str, names: impl Iterator<Item = String>) -> Markup {
    html! {
        select aria-label=(label) {
            option value="" { "…" }
            @for name in names { option value=(name) { (name) } }
        }
    }
}

/// A box for text, since the number pads of phones lack the minus or the slash.
/// The placeholder lets the style sheet find an empty one.
fn number_box(label: &str) -> Markup {
    html! { input aria-label=(label) placeholder=" " spellcheck="false" autocapitalize="off"; }
}
