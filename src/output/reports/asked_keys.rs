//! What a task asks for, and under which keys of the answer file.

use super::answer_table::prompt;
use crate::base::message::{Language, message};
use crate::engine::document::{Block, Inline, Table, markdown, sentence};
use crate::engine::math::Number;
use crate::engine::sheet::{Asked, Task};

pub fn asked_keys(task: &Task, language: Language) -> Option<Block> {
    let asked = &task.main().asked;
    match &asked[..] {
        [only] if only.key.is_mark() => return None,
        [only] if only.key.is_prose() => {
            let place = message!("answer_under_key", key = &*only.key.name);
            return Some(Block::Paragraph(sentence(&place, language)));
        }
        _ => {}
    }
    let titles = [message!("table_quantity"), message!("table_key"), message!("table_points")];
    let mut table = Table::new(titles.map(|title| title.worded(language))).numeric([2]);
    for run in runs(asked) {
        let code = |asked: &Asked| Inline::Code(asked.key.name.to_string());
        let mut keys = vec![code(run[0])];
        if let [_, between @ .., last] = &run[..] {
            keys.extend([Inline::text(if between.is_empty() { ", " } else { " … " }), code(last)]);
        }
        let points: Number = run.iter().map(|asked| asked.points).sum();
        table.rows.push(vec![
            vec![Inline::text(prompt(&run[0].key, language))],
            keys,
            vec![Inline::text(language.decimal(&points.points()))],
        ]);
    }
    Some(Block::Table(table))
}

/// For each key whose choices are answered by letter, its title and the list of them.
pub fn lettered_choices(task: &Task, language: Language) -> Vec<Block> {
    let list = |run: &Vec<&Asked>| {
        let key = &run[0].key;
        let names = key.sort()?.names().filter(|names| names.is_lettered())?;
        let mut blocks = vec![Block::Paragraph(vec![Inline::strong(key.title.worded(language))])];
        for name in names.all() {
            blocks.extend(markdown(&names.long(name)));
        }
        Some(Block::Group(blocks))
    };
    runs(&task.main().asked).iter().filter_map(list).collect()
}

/// The keys, with those together that repeat for one tick or step after another.
fn runs(asked: &[Asked]) -> Vec<Vec<&Asked>> {
    let mut runs: Vec<Vec<&Asked>> = Vec::new();
    for next in asked {
        let continues = |last: &Asked| match (last.key.row, next.key.row) {
            (Some((_, last_number)), Some((_, number))) => {
                last_number + 1 == number && last.key.stem() == next.key.stem()
            }
            _ => false,
        };
        match runs.iter_mut().rev().find(|run| run.last().is_some_and(|last| continues(last))) {
            Some(run) => run.push(next),
            None => runs.push(vec![next]),
        }
    }
    runs
}
