//! The practice page: drawn problems with their outcomes and worked solutions.

use maud::{Markup, html};

use super::field::{Extras, field};
use super::frame::{Frame, rendered, sha256};
use super::outcome::{EQUIVALENT, Outcomes, StepOutcome, builds_on, outcomes};
use super::stages::stages;
use super::ways::{Passage, ways};
use crate::base::diagnostic::printable;
use crate::base::message::{Message, message};
use crate::engine::document::{Block, Inline, markdown, sentence};
use crate::engine::sheet::{Sheet, Task};
use crate::engine::sorts::Control;
use crate::output::reports;

/// `drills` has the problems for each task, and none is empty.
pub fn practice_page(sheet: &Sheet, drills: &[Vec<Task>]) -> String {
    let (sheet, language) = (&with_rules_only(sheet), sheet.language);
    let mut conventions = sheet.conventions();
    conventions.retain(|rule| rule.id() != "convention_follow_through");
    let frame = Frame {
        sheet,
        what: message!("practice_page"),
        modules: vec![
            include_str!("assets/outcome.js"),
            include_str!("assets/stages.js"),
            include_str!("assets/practice.js"),
        ],
        words: vec![
            message!("practice_place", number = "{number}", all = "{all}"),
            message!("practice_odd_number"),
            message!("practice_round", number = "{number}", name = "{name}"),
            message!("parts_wrong", names = "{names}"),
            message!("parts_missing", names = "{names}"),
            message!("parts_too_many", names = "{names}"),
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
                li { a href={ "#task-" (at + 1) } { (title(sheet, problems)) } }
            } } }
        }
        @for (at, problems) in drills.iter().enumerate() {
            "\n" section id={ "task-" (at + 1) } data-task=(problems[0].id) {
                h2 { (title(sheet, problems)) }
                p.place tabindex="-1" {}
                // The first can be read where scripts are blocked.
                "\n" (problem(sheet, &problems[0]))
                @for task in &problems[1..] { "\n" template { (problem(sheet, task)) } }
                @if problems.len() > 1 { (paging(sheet)) }
            }
        }
        (general_outcomes(sheet))
    })
}

/// Those that are the same for every step.
fn general_outcomes(sheet: &Sheet) -> Markup {
    let wrong = |hint: Option<Message>| told(sheet, message!("practice_wrong"), hint.as_ref());
    html! {
        template.bad data-name="wrong" data-outcome="wrong" { (wrong(None)) }
        template.bad data-name="wrong-after-gap" data-outcome="wrong" {
            (wrong(Some(message!("practice_wrong_hint"))))
        }
        template.partial data-name="earlier" data-outcome="earlier" {
            (wrong(Some(message!("practice_wrong_earlier"))))
        }
        template.partial data-name="partly" data-outcome="partly" {
            (told(sheet, message!("practice_partly"), None))
        }
        template.good data-name="so-far" data-outcome="so_far" {
            (told(sheet, message!("practice_so_far"), None))
        }
        template.good data-name="listing" data-outcome="listing" {
            (told(sheet, message!("practice_pick_right"), Some(&message!("practice_list_next"))))
        }
        template.partial data-name="unfinished" data-outcome="unfinished" {
            (told(sheet, message!("practice_so_far"), Some(&message!("practice_unfinished"))))
        }
        template.good data-name="correct" data-outcome="correct" {
            (told(sheet, message!("practice_right"), None))
        }
        template.neutral data-name="unsure" data-outcome="unsure" {
            p { (message!("practice_unsure").worded(sheet.language)) }
        }
        template.neutral data-name="unchecked" data-outcome="unchecked" {
            (message!("practice_not_ready").worded(sheet.language))
        }
    }
}

/// The sheet with only the task that its general rules are stated from. Conventions that its tasks
/// share are then stated with each problem, whose numbers they may depend on.
fn with_rules_only(sheet: &Sheet) -> Sheet {
    let first_computed = sheet.tasks.iter().find(|task| task.is_computed());
    Sheet { tasks: Vec::from_iter(first_computed.cloned()), ..sheet.clone() }
}

/// A title that names a given would be true of one problem only.
fn title(sheet: &Sheet, problems: &[Task]) -> String {
    let task = &problems[0];
    let is_shared = problems.iter().all(|other| other.title == task.title);
    let title = if is_shared { task.title.clone() } else { task.kind.title.message() };
    printable(&format!("{} {}", task.id, title.worded(sheet.language)))
}

fn paging(sheet: &Sheet) -> Markup {
    let say = |message: Message| message.worded(sheet.language);
    html! {
        div.buttons {
            button type="button" disabled data-move="-1" { (say(message!("practice_previous"))) }
            button.main type="button" disabled data-move="1" { (say(message!("practice_next"))) }
        }
    }
}

fn problem(sheet: &Sheet, task: &Task) -> Markup {
    let posed = rendered(sheet, reports::posed(sheet, task));
    let ways = ways(&task.main().working);
    html! {
        // Its work is kept under this hash, so a page with other numbers does not show it.
        fieldset.problem disabled data-problem=(sha256(&posed.0)) {
            (posed)
            @for (at, asked) in task.main().asked.iter().enumerate() {
                @match asked.key.control() {
                    None | Some(Control::Prose) => {},
                    Some(control) => (step(sheet, task, at, &control, &ways)),
                }
            }
            details.solution {
                summary { (message!("practice_solution").worded(sheet.language)) }
                (rendered(sheet, reports::solved(task, false, sheet.language)))
            }
        }
    }
}

/// Each is a form of its own, so that Enter checks it.
fn step(sheet: &Sheet, task: &Task, at: usize, control: &Control, ways: &[Vec<Passage>]) -> Markup {
    let beside = html! { button.check { (message!("practice_check").worded(sheet.language)) } };
    let extras = Extras { beside, ..Extras::default() };
    let Outcomes { listed, is_complete } = outcomes(task, at, ways);
    html! {
        form autocomplete="off" data-place=(at) data-incomplete[!is_complete]
            data-stages=[stages(task, at, sheet.language)]
            data-builds-on=(serde_json::json!(builds_on(task.main(), at))) {
            (field(&task.main().asked[at].key, control, extras, sheet.language))
            div.verdict role="status" {}
            details hidden {
                summary { (message!("practice_step_working").worded(sheet.language)) }
                (rendered(sheet, own_working(sheet, task, at)))
            }
            @for outcome in &listed { (verdict(sheet, outcome)) }
        }
    }
}

/// The working of one step, after that of any which it needs and which no box above has needed.
fn own_working(sheet: &Sheet, task: &Task, at: usize) -> Vec<Block> {
    let (printing, tolerance) = (task.main(), &task.rules.tolerance);
    let working = &printing.working;
    let above = builds_on(printing, at).into_iter().map(|earlier| printing.asked[earlier].step);
    let known = working.needed_for(above);
    let needed = working.needed_for([printing.asked[at].step]);
    let steps = working.keyed().filter(|&(step, _, _)| needed[step] && !known[step]);
    steps
        .flat_map(|(step, _, _)| reports::worked(working, step, tolerance, sheet.language))
        .collect()
}

fn verdict(sheet: &Sheet, outcome: &StepOutcome) -> Markup {
    let StepOutcome { answers, mistake, terms } = outcome;
    let (name, tone, lead) = match mistake {
        None => ("correct", "good", message!("practice_right")),
        Some(it) if *it.id == *EQUIVALENT => (EQUIVALENT, "partial", message!("practice_other")),
        Some(mistake) => (&*mistake.id, "partial", message!("practice_wrong")),
    };
    html! {
        template class=(tone) data-outcome=(name) data-answers=(serde_json::json!(answers))
            data-terms=(serde_json::json!(terms)) {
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
