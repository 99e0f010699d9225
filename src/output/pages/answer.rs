//! The answer page: the worksheet with a field for every answer. Nothing here reads a step's value.

use maud::{Markup, html};

use super::control::Control;
use super::field::{Extras, field};
use super::frame::{Frame, rendered};
use crate::base::message::{Language, Message, message};
use crate::engine::document::Block;
use crate::engine::sheet::{ANSWER_FILE_NAME, Asked, HandInBy, Sheet, Task};
use crate::marking::answers::Outline;
use crate::output::reports;

/// A larger team gets more boxes for names as these are filled.
const MOST_NAME_BOXES: usize = 6;

pub fn answer_page(sheet: &Sheet) -> String {
    let tasks =
        html! { @for task in &sheet.tasks { @for piece in pieces(sheet, task) { (piece) } } };
    let content = around_tasks(sheet, preamble(sheet), tasks);
    answer_frame(sheet, include_str!("assets/one-sheet.js")).around(content)
}

/// `start` is the module that starts the page.
pub fn answer_frame<'a>(sheet: &'a Sheet, start: &'static str) -> Frame<'a> {
    let modules = vec![
        include_str!("assets/file.js"),
        include_str!("assets/form.js"),
        include_str!("assets/answer.js"),
        start,
    ];
    let words = vec![
        message!("page_name_numbered", number = "{number}"),
        message!("page_odd_number"),
        message!("page_no_names"),
        message!("page_still_empty", task = "{task}"),
        message!("page_still_odd", task = "{task}"),
        message!("page_still_bare", task = "{task}"),
        message!("page_count", filled = "{filled}", all = "{all}"),
        message!("page_saved"),
        message!("page_changed_since"),
        message!("page_file_comment"),
        message!("page_opened", file = "{file}", taken = "{taken}", replaced = "{replaced}"),
        message!("page_foreign_file"),
        message!("page_foreign_line", line = "{line}"),
        message!("page_other_sheet", sheet = "{sheet}"),
        message!("page_other_variant"),
        message!("page_cleared"),
        message!("page_undone"),
    ];
    Frame { sheet, what: message!("page_answer_page"), modules, words }
}

/// All that stands before and after the tasks. The script shows it, so nobody types into a dead page.
pub fn around_tasks(sheet: &Sheet, preamble: Markup, tasks: Markup) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    let variant = sheet.variant.as_ref().map(|variant| &variant.code);
    html! {
        div.sheet data-variant=[variant] data-outline=(Outline::of(sheet).comment()) hidden {
            div.preamble { (preamble) }
            div.about {
                p { (say(message!("page_about"))) }
                p.warning.no-draft role="alert" hidden { (say(message!("page_no_draft"))) }
                div.buttons {
                    button.open type="button" { (say(message!("page_open"))) }
                    button.clear type="button" { (say(message!("page_clear"))) }
                    input type="file" hidden;
                }
                p.notice role="status" {}
                button.undo type="button" hidden { (say(message!("page_undo"))) }
            }
            (names(sheet))
            "\n" div.tasks { (tasks) }
            (hand_in(sheet))
            div.bar {
                a.count href="#hand-in" {}
                button.save.main type="button" data-file=(ANSWER_FILE_NAME) {
                    (say(message!("page_save", file = ANSWER_FILE_NAME)))
                }
                span.saved role="status" {}
            }
        }
    }
}

pub fn preamble(sheet: &Sheet) -> Markup {
    rendered(sheet, reports::preamble(sheet))
}

fn names(sheet: &Sheet) -> Markup {
    let boxes = sheet.team_size.unwrap_or(1).min(MOST_NAME_BOXES);
    let label = |number: usize| match boxes {
        1 => message!("page_name"),
        _ => message!("page_name_numbered", number = number),
    };
    html! {
        div.names data-most=[sheet.team_size] {
            @for number in 1..=boxes {
                label { (label(number).worded(sheet.language)) input autocomplete="off"; }
            }
        }
    }
}

fn hand_in(sheet: &Sheet) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    let steps = match sheet.hand_in {
        HandInBy::File => {
            [message!("page_step_save", file = ANSWER_FILE_NAME), message!("page_step_upload")]
        }
        HandInBy::Paper => [message!("page_step_print"), message!("page_step_hand_over")],
    };
    html! {
        section.hand-in #hand-in tabindex="-1" {
            h2 { (say(message!("page_hand_in"))) }
            div.left.callout.partial { p { strong { (say(message!("page_left"))) } } ul {} }
            div.nothing-left.callout.good { p { (say(message!("page_nothing_left"))) } }
            ol { @for step in steps { li { (say(step)) } } }
            details {
                summary { (say(message!("page_no_download"))) }
                p #copy-hint { (say(message!("page_copy_text", file = ANSWER_FILE_NAME))) }
                textarea.file-text readonly rows="10" wrap="off" aria-labelledby="copy-hint" {}
            }
        }
    }
}

/// A task, in pieces that are often the same for other numbers.
pub fn pieces(sheet: &Sheet, task: &Task) -> Vec<Markup> {
    let heading =
        reports::task_heading(task, task.points.in_points().worded(sheet.language), sheet.language);
    let mut pieces = vec![rendered(sheet, vec![heading])];
    for block in reports::posed(sheet, task) {
        let blocks = if let Block::Group(blocks) = block { blocks } else { vec![block] };
        pieces.extend(blocks.into_iter().map(|block| rendered(sheet, vec![block])));
    }
    pieces.push(form(task, sheet.language));
    pieces
}

fn form(task: &Task, language: Language) -> Markup {
    let with_control = |asked| Some((asked, Control::of(task, asked)?));
    let asked: Vec<(&Asked, Control)> = task.main().asked.iter().filter_map(with_control).collect();
    if asked.is_empty() {
        return html! { p { em { (message!("page_handed_in_separately").worded(language)) } } };
    }
    // With no step of working to fill in, a calculation is the only way to show any.
    let needs_calculation =
        task.wants_working() && !asked.iter().any(|(each, _)| each.key.is_working());
    let percent = (task.rules.without_working * 100.into()).rounded(2).to_f64();
    let no_working = match needs_calculation {
        true => message!("page_no_calculation", percent = percent),
        false => message!("page_no_working", percent = percent),
    };
    html! {
        form data-task=(task.id) autocomplete="off" {
            @for (asked, control) in asked {
                @let has_line = needs_calculation && matches!(control, Control::Numbers { .. });
                (field(&asked.key, &control, extras(asked, has_line, language), language))
            }
            @if task.wants_working() {
                div aria-live="polite" { p.warning.no-working hidden { (no_working.worded(language)) } }
            }
        }
    }
}

fn extras(asked: &Asked, has_calculation: bool, language: Language) -> Extras {
    let aside = match asked.key.is_working() {
        true if asked.points == 0.into() => message!("page_working"),
        true => message!("page_scored_working", points = asked.points.in_points()),
        false => message!("page_scored", points = asked.points.in_points()),
    };
    let below = html! {
        @if has_calculation {
            label.calculation {
                (message!("page_calculation").worded(language))
                input spellcheck="false" autocapitalize="off";
            }
        }
    };
    Extras { aside: Some(aside.worded(language)), below, ..Extras::default() }
}
