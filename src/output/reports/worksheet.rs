//! The questions alone. Nothing here reads a step's value, model text or ideas.

use super::answer_table::answer_table;
use super::asked_keys::{asked_keys, lettered_choices};
use super::{captioned, document, task_heading, with_figures};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Document, Figure, Inline, Tone, markdown, sentence};
use crate::engine::sheet::{ANSWER_FILE_NAME, Asked, HandInBy, Sheet, Task};

const MOST_NAME_LINES: usize = 8;
/// From one line to write on to the next, in centimetres.
const LINE_HEIGHT: f64 = 0.8;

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
        let mut asked = lettered_choices(task, language);
        let mut places = Vec::new();
        match sheet.hand_in {
            HandInBy::File if sheet.prints_keys(task) => asked.extend(asked_keys(task, language)),
            HandInBy::File => {}
            // The room that a teacher asks for has the whole width, and may go on over the page.
            HandInBy::Paper if task.presentation.space.is_some() => {
                places.extend(room_to_work(task, language));
                places.extend(places_to_answer(task, language));
            }
            HandInBy::Paper if task.is_computed() => {
                asked.extend(room_to_work(task, language));
                places = places_to_answer(task, language);
            }
            HandInBy::Paper => asked.extend(places_to_answer(task, language)),
        }
        asking.extend(with_figures(givens(sheet, task, &shared), figures(task, language), asked));
        blocks.push(Block::Group(asking));
        blocks.extend(places);
    }
    let subtitle = sheet.subtitle.as_ref().map_or(message!("worksheet"), Message::verbatim);
    document(sheet, subtitle, blocks)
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
    blocks.extend(with_figures(givens, figures(task, sheet.language), Vec::new()));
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
    if sheet.prints_rules(None) {
        let rules = [sheet.conventions(), shared_conventions(sheet)].concat();
        blocks.extend(conventions(&rules, sheet.language));
    }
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
    match (sheet.prints_rules(Some(task)), sheet.prints_rules(None)) {
        (false, _) => own.clear(),
        (true, true) => own.retain(|rule| !shared.contains(rule)),
        (true, false) => own = sheet.all_conventions_of(task),
    }
    let mut blocks = task.main().givens.question(sheet.language);
    blocks.extend(conventions(&own, sheet.language));
    if !task.shows_figure {
        let figures = task.main().givens.figures(None, sheet.language);
        blocks.extend(figures.iter().flat_map(|figure| figure.as_blocks(sheet.language)));
    }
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
    task.main().asked.iter().all(|asked| asked.key.is_mark())
}

/// Lines to write on always follow a prompt, so no page holds only lines.
fn room_to_work(task: &Task, language: Language) -> Option<Block> {
    let prompt = Inline::strong(message!("room_for_working").worded(language));
    let lines = match task.presentation.space {
        // Answers in words have all of it.
        Some(_) if !task.is_computed() && in_words(task).next().is_some() => 0,
        Some(space) => lines_in(space),
        None => task.main().asked.len().clamp(4, 6) as u8,
    };
    (lines > 0).then(|| Block::Group(vec![Block::Paragraph(vec![prompt]), Block::Room(lines)]))
}

fn lines_in(centimetres: f64) -> u8 {
    (centimetres / LINE_HEIGHT).round() as u8
}

fn in_words(task: &Task) -> impl Iterator<Item = &Asked> {
    task.main().asked.iter().filter(|asked| asked.key.is_prose())
}

fn places_to_answer(task: &Task, language: Language) -> Vec<Block> {
    let asked = &task.main().asked;
    let mut blocks = Vec::from_iter(answer_table(asked.iter(), None, language));
    let space = task.presentation.space.filter(|_| !task.is_computed());
    let lines = space.map_or(5, |space| lines_in(space / in_words(task).count() as f64));
    for asked in in_words(task) {
        let prompt = vec![
            Inline::strong(asked.key.title.worded(language)),
            Inline::text(format!(" ({})", asked.points.in_points().worded(language))),
        ];
        blocks.push(Block::Group(vec![Block::Paragraph(prompt), Block::Room(lines)]));
    }
    blocks
}
