//! The questions alone. Nothing here reads a step's value, model text or ideas.

use super::answer_table::answer_table;
use super::asked_keys::asked_keys;
use super::{captioned, document, task_heading, with_figures};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Document, Figure, Inline, Tone, markdown, sentence};
use crate::engine::sheet::{ANSWER_FILE_NAME, HandInBy, Sheet, Task};
use crate::engine::working::Shape;

const MOST_NAME_LINES: usize = 8;

pub fn worksheet(sheet: &Sheet) -> Document {
    let language = sheet.language;
    let mut blocks = Vec::new();
    let mut opening = facts(sheet);
    match sheet.hand_in {
        HandInBy::Paper => {
            blocks.push(name_lines(sheet));
            opening.push(message!("hand_in_on_paper"));
        }
        HandInBy::File if sheet.tasks.iter().all(|task| is_manual(task)) => {}
        HandInBy::File => opening.push(message!("hand_in_a_file", file = ANSWER_FILE_NAME)),
    }
    blocks.extend(front_matter(sheet, &opening));
    let shared = shared_conventions(sheet);
    for task in &sheet.tasks {
        let heading = task_heading(task, task.points.in_points().worded(language), language);
        let mut asking = [vec![heading], markdown(&task.text_in(sheet.language))].concat();
        let (mut givens, figures) = (givens(sheet, task, &shared), figures(task, language));
        let mut places = Vec::new();
        match sheet.hand_in {
            HandInBy::File => givens.extend(asked_keys(task, language)),
            HandInBy::Paper if task.is_computed() => {
                givens.push(room_to_work(task, language));
                places = places_to_answer(task, language);
            }
            HandInBy::Paper => givens.extend(places_to_answer(task, language)),
        }
        asking.extend(with_figures(givens, figures));
        blocks.push(Block::Group(asking));
        blocks.extend(places);
    }
    document(sheet, message!("worksheet"), blocks)
}

/// What stands before the tasks, for a page that has its own way to hand in.
pub fn preamble(sheet: &Sheet) -> Vec<Block> {
    let mut blocks = front_matter(sheet, &facts(sheet));
    sheet.illustrate(&mut blocks);
    blocks
}

/// A task's text, givens and figures, for a page that has its own heading and fields.
pub fn posed(sheet: &Sheet, task: &Task) -> Vec<Block> {
    let givens = givens(sheet, task, &shared_conventions(sheet));
    let mut blocks = markdown(&task.text_in(sheet.language));
    blocks.extend(with_figures(givens, figures(task, sheet.language)));
    sheet.illustrate(&mut blocks);
    blocks
}

fn facts(sheet: &Sheet) -> Vec<Message> {
    let mut facts = vec![message!("sheet_is_worth", points = sheet.max_points().in_points())];
    if let Some(size) = sheet.team_size.filter(|&size| size > 1) {
        facts.push(message!("sheet_team_size", members = size));
    }
    facts.extend(sheet.due.as_ref().map(|due| due.in_words()));
    facts
}

fn front_matter(sheet: &Sheet, opening: &[Message]) -> Vec<Block> {
    let mut blocks = vec![paragraph(opening, sheet.language)];
    blocks.extend(markdown(sheet.instructions.as_deref().unwrap_or_default()));
    let rules = [sheet.conventions(), shared_conventions(sheet)].concat();
    blocks.extend(conventions(&rules, sheet.language));
    blocks
}

fn name_lines(sheet: &Sheet) -> Block {
    let labels = match sheet.team_size.unwrap_or(1).min(MOST_NAME_LINES) {
        1 => vec![message!("name_line")],
        size => (1..=size).map(|number| message!("name_line_numbered", number = number)).collect(),
    };
    Block::Blanks(labels.iter().map(|label| label.worded(sheet.language)).collect())
}

/// Those that every task has, which are stated once.
fn shared_conventions(sheet: &Sheet) -> Vec<Message> {
    let [first, others @ ..] = &sheet.tasks[..] else { return Vec::new() };
    let mut shared = if others.is_empty() { Vec::new() } else { sheet.conventions_of(first) };
    for task in others {
        if shared.is_empty() {
            break;
        }
        let own = sheet.conventions_of(task);
        shared.retain(|rule| own.contains(rule));
    }
    shared
}

fn givens(sheet: &Sheet, task: &Task, shared: &[Message]) -> Vec<Block> {
    let mut own = sheet.conventions_of(task);
    own.retain(|rule| !shared.contains(rule));
    let mut blocks = task.main().givens.question(sheet.language);
    blocks.extend(conventions(&own, sheet.language));
    blocks
}

fn figures(task: &Task, language: Language) -> Vec<Figure> {
    if !task.shows_figure {
        return Vec::new();
    }
    captioned(task, task.main().givens.figures(None, language))
}

fn paragraph(sentences: &[Message], language: Language) -> Block {
    let sentences: Vec<_> = sentences.iter().map(|each| sentence(each, language)).collect();
    Block::Paragraph(sentences.join(&Inline::text(" ")))
}

pub fn conventions(rules: &[Message], language: Language) -> Option<Block> {
    let blocks = vec![paragraph(rules, language)];
    (!rules.is_empty()).then_some(Block::Callout { tone: Tone::Neutral, blocks })
}

fn is_manual(task: &Task) -> bool {
    task.main().asked.iter().all(|asked| asked.key.shape == Shape::Mark)
}

/// Lines to write on always follow a prompt, so no page holds only lines.
fn room_to_work(task: &Task, language: Language) -> Block {
    let prompt = Inline::strong(message!("room_for_working").worded(language));
    let lines = task.main().asked.len().clamp(4, 6) as u8;
    Block::Group(vec![Block::Paragraph(vec![prompt]), Block::Room(lines)])
}

fn places_to_answer(task: &Task, language: Language) -> Vec<Block> {
    let asked = &task.main().asked;
    let mut blocks = Vec::from_iter(answer_table(asked.iter(), None, language));
    for asked in asked.iter().filter(|asked| asked.key.shape == Shape::Prose) {
        let prompt = vec![
            Inline::strong(asked.key.title.worded(language)),
            Inline::text(format!(" ({})", asked.points.in_points().worded(language))),
        ];
        blocks.push(Block::Group(vec![Block::Paragraph(prompt), Block::Room(5)]));
    }
    blocks
}
