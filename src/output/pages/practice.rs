//! The practice page: drawn problems with their outcomes and worked solutions.

use maud::{Markup, html};

use super::control::Control;
use super::field::{Extras, field};
use super::frame::{Frame, rendered};
use super::outcome::{StepOutcome, outcomes};
use crate::base::diagnostic::printable;
use crate::base::message::{Message, message};
use crate::engine::document::{Block, Inline, markdown, sentence};
use crate::engine::sheet::{Sheet, Task};
use crate::output::reports;

/// `drills` has the problems for each task, and none is empty.
pub fn practice_page(sheet: &Sheet, drills: &[Vec<Task>]) -> String {
    let (sheet, language) = (&with_rules_only(sheet), sheet.language);
    let mut conventions = sheet.conventions();
    conventions.retain(|rule| rule.id() != "convention_follow_through");
    let frame = Frame {
        sheet,
        what: message!("practice_page"),
        modules: vec![include_str!("assets/practice.js")],
        words: vec![
            message!("practice_place", number = "{number}", all = "{all}"),
            message!("practice_odd_number"),
        ],
    };
    frame.around(html! {
        p { (message!("practice_about").worded(language)) }
        (rendered(sheet, Vec::from_iter(reports::conventions(&conventions, language))))
        @if let Some(instructions) = &sheet.instructions {
            details {
                summary { (message!("practice_instructions").worded(language)) }
                (rendered(sheet, markdown(instructions)))
            }
        }
        @if drills.len() > 1 {
            nav { ul { @for (at, problems) in drills.iter().enumerate() {
                li { a href={ "#task-" (at + 1) } { (title(sheet, &problems[0])) } }
            } } }
        }
        @for (at, problems) in drills.iter().enumerate() {
            "\n" section id={ "task-" (at + 1) } data-task=(problems[0].id) {
                h2 { (title(sheet, &problems[0])) }
                p.place tabindex="-1" {}
                @for task in problems { "\n" template { (problem(sheet, task)) } }
                @if problems.len() > 1 { (paging(sheet)) }
            }
        }
        template.bad data-outcome="wrong" {
            (told(sheet, message!("practice_wrong"), Some(&message!("practice_wrong_hint"))))
        }
        template.neutral data-outcome="unchecked" { (message!("practice_not_ready").worded(language)) }
    })
}

/// The sheet with only the task that its general rules are stated from. Conventions that its tasks
/// share are then stated with each problem, whose numbers they may depend on.
fn with_rules_only(sheet: &Sheet) -> Sheet {
    let first_computed = sheet.tasks.iter().find(|task| task.is_computed());
    Sheet { tasks: Vec::from_iter(first_computed.cloned()), ..sheet.clone() }
}

fn title(sheet: &Sheet, task: &Task) -> String {
    printable(&format!("{} {}", task.id, task.title.worded(sheet.language)))
}

fn paging(sheet: &Sheet) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    html! {
        div.buttons {
            button type="button" data-move="-1" { (say(message!("practice_previous"))) }
            button.main type="button" data-move="1" { (say(message!("practice_next"))) }
        }
    }
}

fn problem(sheet: &Sheet, task: &Task) -> Markup {
    html! {
        div.problem {
            (rendered(sheet, reports::posed(sheet, task)))
            @for (at, asked) in task.main().asked.iter().enumerate() {
                @match Control::of(task, asked) {
                    None | Some(Control::Prose) => {},
                    Some(control) => (step(sheet, task, at, &control)),
                }
            }
            details {
                summary { (message!("practice_solution").worded(sheet.language)) }
                (rendered(sheet, reports::solved(task, false, sheet.language)))
            }
        }
    }
}

/// Each is a form of its own, so that Enter checks it.
fn step(sheet: &Sheet, task: &Task, at: usize, control: &Control) -> Markup {
    let beside = html! { button.check { (message!("practice_check").worded(sheet.language)) } };
    let extras = Extras { beside, ..Extras::default() };
    html! {
        form autocomplete="off" {
            (field(&task.main().asked[at].key, control, extras, sheet.language))
            div.verdict role="status" {}
            @for outcome in outcomes(task, at) { (verdict(sheet, &outcome)) }
        }
    }
}

fn verdict(sheet: &Sheet, StepOutcome { answers, mistake }: &StepOutcome) -> Markup {
    let (name, tone, lead) = match mistake {
        None => ("correct", "good", message!("practice_right")),
        Some(mistake) => (&*mistake.id, "partial", message!("practice_wrong")),
    };
    html! {
        template class=(tone) data-outcome=(name) data-answers=(serde_json::json!(answers)) {
            (told(sheet, lead, mistake.as_ref().map(|mistake| &mistake.says)))
        }
    }
}

fn told(sheet: &Sheet, lead: Message, why: Option<&Message>) -> Markup {
    let mut words = vec![Inline::strong(lead.worded(sheet.language))];
    if let Some(why) = why {
        words.push(Inline::text(" "));
        words.extend(sentence(why, sheet.language));
    }
    rendered(sheet, vec![Block::Paragraph(words)])
}
