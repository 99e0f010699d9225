//! The questions alone. Nothing here reads a step's value, model text or ideas.

use super::answer_table::answer_table;
use super::{document, figures, question, task_heading};
use crate::base::message::{Language, Message};
use crate::engine::document::{Block, Document, Inline, Tone, inlines, markdown};
use crate::engine::sheet::{Sheet, Task};
use crate::engine::working::Shape;

const MOST_NAME_LINES: usize = 8;

pub fn worksheet(sheet: &Sheet) -> Document {
    let names = match sheet.team_size.unwrap_or(1) {
        1 => vec!["Name".into()],
        size => (1..=size.min(MOST_NAME_LINES)).map(|number| format!("Name {number}")).collect(),
    };
    let mut facts = format!("This sheet is worth {}.", sheet.max_points().in_points().english());
    if let Some(size) = sheet.team_size.filter(|&size| size > 1) {
        facts += &format!(" Teams have up to {size} members.");
    }
    if let Some(due) = &sheet.due {
        facts += &format!(" It is due {}.", due.in_words());
    }
    let mut blocks = vec![Block::Blanks(names), Block::text(facts)];
    blocks.extend(markdown(sheet.instructions.as_deref().unwrap_or_default()));
    blocks.extend(conventions(sheet.conventions(), sheet.language));
    for task in &sheet.tasks {
        let mut asking = [
            vec![task_heading(task, task.points.in_points().english(), sheet.language)],
            question(task, sheet.language),
        ]
        .concat();
        asking.extend(conventions(sheet.conventions_of(task), sheet.language));
        asking.extend(answer_table(task.main().asked.iter(), None, sheet.language));
        blocks.push(Block::Group(asking));
        blocks.extend(figures(Some(task), task.main().givens.figures(None, sheet.language)));
        blocks.extend(room_to_answer(task));
    }
    document(sheet, "Worksheet", blocks)
}

fn conventions(rules: Vec<Message>, language: Language) -> Option<Block> {
    let rules: Vec<String> = rules.iter().map(|rule| rule.worded(language)).collect();
    (!rules.is_empty()).then(|| Block::Callout {
        tone: Tone::Neutral,
        blocks: vec![Block::Paragraph(inlines(&rules.join(" ")))],
    })
}

fn room_to_answer(task: &Task) -> Vec<Block> {
    let asked = &task.main().asked;
    let mut blocks = Vec::new();
    if task.is_computed() {
        blocks.push(Block::Room(asked.len().clamp(4, 6) as u8));
    }
    for asked in asked.iter().filter(|asked| asked.key.shape == Shape::Prose) {
        let prompt = vec![
            Inline::strong(asked.key.title.english()),
            Inline::text(format!(" ({})", asked.points.in_points().english())),
        ];
        blocks.push(Block::Group(vec![Block::Paragraph(prompt), Block::Room(5)]));
    }
    blocks
}
