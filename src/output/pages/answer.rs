//! The answer page: the worksheet with a field for every answer. Nothing here reads a step's value.

use maud::{Markup, html};

use super::field::{Extras, field};
use super::frame::{Frame, rendered};
use crate::base::message::{Language, Message, message};
use crate::engine::document::Block;
use crate::engine::sheet::{
    ANSWER_FILE_NAME, Asked, HandInBy, Sheet, Task, VariantLabel, Variants,
};
use crate::engine::sorts::Control;
use crate::marking::answers::Outline;
use crate::output::reports;

/// A larger team gets more boxes for names as these are filled.
const MOST_NAME_BOXES: usize = 6;
/// Moodle cannot be told to accept `.toml`, but takes the same text under this name.
const TEXT_FILE_NAME: &str = "answers.txt";

/// `variants` are all that were issued, if the sheet has a team's numbers.
pub fn answer_page(sheet: &Sheet, variants: Option<&Variants>) -> String {
    let tasks =
        html! { @for task in &sheet.tasks { @for piece in pieces(sheet, task) { (piece) } } };
    let codes = sheet.variant.as_ref().zip(variants).map(|(own, all)| codes(own, all));
    let content = html! {
        fieldset.sheet disabled data-outline=(Outline::of(sheet).comment())
            data-codes=(serde_json::json!(codes.unwrap_or_default())) {
            (around_tasks(sheet, preamble(sheet), tasks))
        }
    };
    answer_frame(sheet, include_str!("assets/one-sheet.js")).around(content)
}

/// This variant's code, and then those that its team had before, the latest first.
pub fn codes<'a>(own: &VariantLabel, variants: &'a Variants) -> Vec<&'a str> {
    let latest_first = variants.issued_to(&own.id).into_iter().rev();
    latest_first.map(|variant| &*variant.label.code).skip_while(|&code| code != own.code).collect()
}

/// `start` is the module that starts the page.
pub fn answer_frame<'a>(sheet: &'a Sheet, start: &'static str) -> Frame<'a> {
    let modules = vec![
        include_str!("assets/file.js"),
        include_str!("assets/form.js"),
        include_str!("assets/joining.js"),
        include_str!("assets/draft.js"),
        include_str!("assets/notice.js"),
        include_str!("assets/hand-in.js"),
        include_str!("assets/answer.js"),
        start,
    ];
    let words = vec![
        message!("page_name_numbered", number = "{number}"),
        message!("page_odd_number"),
        message!("page_no_names"),
        message!("page_many_names", most = "{most}"),
        message!("page_still_empty", task = "{task}"),
        message!("page_still_odd", task = "{task}"),
        message!("page_still_bare", task = "{task}"),
        message!("page_count", filled = "{filled}", all = "{all}"),
        message!("page_saved"),
        message!("page_copied"),
        message!("page_not_copied"),
        message!("page_changed_since"),
        message!("page_file_comment"),
        message!("page_draft_of", names = "{names}"),
        message!("page_draft_unnamed"),
        message!("page_draft_time", time = "{time}"),
        message!("page_draft_unfit", answers = "{answers}"),
        message!("page_draft_not_yours"),
        message!("page_reissued", tasks = "{tasks}"),
        message!("page_opened", taken = "{taken}", replaced = "{replaced}"),
        message!("page_passed_over", count = "{count}"),
        message!("page_take_whole"),
        message!("page_taken_whole"),
        message!("page_foreign_file"),
        message!("page_foreign_line", line = "{line}"),
        message!("page_other_sheet", sheet = "{sheet}"),
        message!("page_other_variant"),
        message!("page_clear_question"),
        message!("page_clear_yes"),
        message!("page_clear_no"),
        message!("page_cleared"),
        message!("page_undone"),
    ];
    Frame { sheet, what: message!("page_answer_page"), modules, words }
}

/// The content of a `fieldset.sheet`. That is disabled until the script runs, so that the questions
/// can be read without it, but nobody types into a dead page.
pub fn around_tasks(sheet: &Sheet, preamble: Markup, tasks: Markup) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    html! {
        div.preamble { (preamble) }
        (opening(sheet))
        div.work { (names(sheet)) "\n" div.tasks { (tasks) } }
        (hand_in(sheet))
        div.bar {
            a.count href="#hand-in" {}
            button.copy.main type="button" { (say(message!("page_copy"))) }
            button.save type="button" data-file=(ANSWER_FILE_NAME) data-type="application/toml" {
                (say(message!("page_save", file = ANSWER_FILE_NAME)))
            }
            span.saved role="status" {}
        }
    }
}

fn opening(sheet: &Sheet) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    html! {
        div.about {
            p { (say(message!("page_about"))) }
            p.warning.no-draft role="alert" hidden { (say(message!("page_no_draft"))) }
            p.warning.draft role="status" {}
            div.buttons {
                button.open type="button" { (say(message!("page_open"))) }
                button.clear type="button" { (say(message!("page_clear"))) }
                input type="file" hidden;
            }
            details.paste {
                summary { (say(message!("page_paste"))) }
                label { (say(message!("page_paste_here"))) textarea rows="4" wrap="off" {} }
                div.buttons { button type="button" { (say(message!("page_open_pasted"))) } }
            }
            p.notice role="status" {}
            div.offers.buttons {}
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
        HandInBy::File => vec![
            message!("page_way_paste"),
            message!("page_way_upload", file = ANSWER_FILE_NAME, text_file = TEXT_FILE_NAME),
            message!("page_sends_nothing"),
        ],
        HandInBy::Paper => vec![message!("page_step_print"), message!("page_step_hand_over")],
    };
    html! {
        section.hand-in #hand-in tabindex="-1" {
            h2 { (say(message!("page_hand_in"))) }
            div.left.callout.partial { p { strong { (say(message!("page_left"))) } } ul {} }
            div.nothing-left.callout.good { p { (say(message!("page_nothing_left"))) } }
            @for step in steps { p { (say(step)) } }
            div.buttons {
                button type="button" data-file=(TEXT_FILE_NAME) data-type="text/plain" {
                    (say(message!("page_save", file = TEXT_FILE_NAME)))
                }
            }
            details {
                summary { (say(message!("page_no_download"))) }
                p #copy-hint { (say(message!("page_copy_text", file = TEXT_FILE_NAME))) }
                textarea.file-text readonly rows="10" wrap="off" aria-labelledby="copy-hint" {}
            }
        }
    }
}

pub fn heading(sheet: &Sheet, task: &Task) -> Markup {
    let points = task.points.in_points().worded(sheet.language);
    rendered(sheet, vec![reports::task_heading(task, points, sheet.language)])
}

/// A task, in pieces that are often the same for other numbers.
pub fn pieces(sheet: &Sheet, task: &Task) -> Vec<Markup> {
    let mut pieces = vec![heading(sheet, task)];
    for block in reports::posed(sheet, task) {
        let blocks = if let Block::Group(blocks) = block { blocks } else { vec![block] };
        pieces.extend(blocks.into_iter().map(|block| rendered(sheet, vec![block])));
    }
    pieces.push(form(task, sheet.language));
    pieces
}

fn form(task: &Task, language: Language) -> Markup {
    let with_controls = task.main().asked.iter().filter_map(|it| Some((it, it.key.control()?)));
    let asked: Vec<(&Asked, Control)> = with_controls.collect();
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
        form data-task=(task.id) data-varies[task.vary] autocomplete="off" {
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
