//! The table of a task's answers: empty on a worksheet, filled in in a solution.

use super::steps::with_unit;
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Inline, Table};
use crate::engine::sheet::Asked;
use crate::engine::sorts::{Control, Names};
use crate::engine::working::{Key, Repetition};

/// What goes into the cell of each answer. Without it the cells stay empty.
type Filling<'a> = Option<&'a dyn Fn(&Asked) -> Inline>;

/// Prose has no cell, and keys that repeat get a row for each tick or step.
pub fn answer_table<'a>(
    asked: impl Iterator<Item = &'a Asked>,
    filling: Filling<'_>,
    language: Language,
) -> Option<Block> {
    let (repeated, single): (Vec<&Asked>, Vec<&Asked>) =
        asked.filter(|asked| asked.key.sort().is_some()).partition(|asked| asked.key.row.is_some());
    let mut tables = Vec::new();
    if let Some((row, _)) = repeated.first().and_then(|asked| asked.key.row) {
        tables.push(grid(row, &repeated, filling, language));
    }
    if !single.is_empty() {
        tables.push(list(&single, filling, language));
    }
    let to_fill_in = filling.is_none();
    let mut blocks: Vec<Block> =
        tables.into_iter().map(|table| Block::Table(Table { to_fill_in, ..table })).collect();
    if blocks.len() > 1 { Some(Block::Group(blocks)) } else { blocks.pop() }
}

fn title(key: &Key) -> Message {
    let title = with_unit(key.title.clone(), key);
    if key.is_working() { message!("table_working", title = title) } else { title }
}

/// The title of a key that is still to be answered, with its choices.
pub fn prompt(key: &Key, language: Language) -> String {
    let is_lettered = key.sort().and_then(|sort| sort.names()).is_some_and(Names::is_lettered);
    let choices: Vec<String> = match key.control() {
        _ if is_lettered => vec![key.form().worded(language)],
        Some(Control::Choice(options)) => worded(options, language),
        // The names in a built-in kind's answers are those of its figure.
        Some(Control::Members(options) | Control::Sequence { options, .. }) if key.is_own => {
            worded(options, language)
        }
        Some(Control::Table { names, .. }) if key.is_own => worded(names.options(), language),
        _ => Vec::new(),
    };
    if choices.is_empty() {
        return title(key).worded(language);
    }
    message!("table_choices", title = title(key), choices = choices.join(", ")).worded(language)
}

fn worded(options: Vec<(String, Message)>, language: Language) -> Vec<String> {
    options.iter().map(|(_, words)| words.worded(language)).collect()
}

fn cell(asked: &Asked, filling: Filling<'_>) -> Vec<Inline> {
    filling.map_or_else(Vec::new, |fill| vec![fill(asked)])
}

fn list(asked: &[&Asked], filling: Filling<'_>, language: Language) -> Table {
    let titles = [message!("table_quantity"), message!("table_answer"), message!("table_points")];
    let mut table = Table::new(titles.map(|title| title.worded(language))).numeric([2]);
    for asked in asked {
        let key = &asked.key;
        let label =
            if filling.is_none() { prompt(key, language) } else { title(key).worded(language) };
        table.rows.push(vec![
            vec![Inline::text(label)],
            cell(asked, filling),
            vec![Inline::text(language.decimal(&asked.points.points()))],
        ]);
    }
    table
}

fn grid(row: Repetition, asked: &[&Asked], filling: Filling<'_>, language: Language) -> Table {
    let rows: Vec<&[&Asked]> = asked.chunk_by(|a, b| a.key.row == b.key.row).collect();
    // The fullest row shows the order of the columns.
    let fullest = rows.iter().copied().rev().max_by_key(|row| row.len()).unwrap_or_default();
    let mut columns: Vec<&Key> = Vec::new();
    for asked in fullest.iter().chain(asked) {
        if columns.iter().all(|column| column.stem() != asked.key.stem()) {
            columns.push(&asked.key);
        }
    }
    let titles = [row.title()].into_iter().chain(columns.iter().map(|column| title(column)));
    let mut table = Table::new(titles.map(|title| title.worded(language))).numeric([0]);
    for row in rows {
        let number = row[0].key.row.map_or(0, |(_, number)| number);
        let mut cells = vec![vec![Inline::text(number.to_string())]];
        for column in &columns {
            cells.push(match row.iter().find(|asked| asked.key.stem() == column.stem()) {
                Some(asked) => cell(asked, filling),
                None => vec![Inline::text("–")],
            });
        }
        table.rows.push(cells);
    }
    table
}
