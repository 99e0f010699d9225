//! The table of a task's answers: empty on a worksheet, filled in in a solution.

use crate::engine::document::{Block, Inline, Table};
use crate::engine::sheet::Asked;
use crate::engine::working::Shape;

/// `cell` fills it in. Prose has no cell, and keys that repeat get a row for each tick or step.
pub fn answer_table<'a>(
    asked: impl Iterator<Item = &'a Asked>,
    cell: Option<&dyn Fn(&Asked) -> Inline>,
) -> Option<Block> {
    let asked: Vec<&Asked> =
        asked.filter(|asked| !matches!(asked.key.shape, Shape::Prose | Shape::Mark)).collect();
    let fill = |asked: &Asked| cell.map(|cell| cell(asked)).into_iter().collect();
    let role = |asked: &Asked| if asked.key.is_working() { " (working)" } else { "" };
    let table = match asked.first()?.key.row {
        Some((word, _)) => grid(
            &word.title().english(),
            &asked,
            |asked| format!("{}{}", asked.key.title.english(), role(asked)),
            fill,
        ),
        None => {
            let mut table = Table::new(["Quantity", "Answer", "Points"]).numeric([2]);
            table.rows.extend(asked.iter().map(|asked| {
                let choices = (cell.is_none() && !asked.key.shape.options().is_empty())
                    .then(|| format!(" ({})", asked.key.shape.options().join(", ")));
                let label = format!(
                    "{}{}{}",
                    asked.key.title.english(),
                    role(asked),
                    choices.unwrap_or_default()
                );
                vec![
                    vec![Inline::Text(label)],
                    fill(asked),
                    vec![Inline::Text(asked.points.points())],
                ]
            }));
            table
        }
    };
    Some(Block::Table(Table { to_fill_in: cell.is_none(), ..table }))
}

fn grid(
    word: &str,
    asked: &[&Asked],
    title: impl Fn(&Asked) -> String,
    fill: impl Fn(&Asked) -> Vec<Inline>,
) -> Table {
    let rows: Vec<&[&Asked]> = asked.chunk_by(|a, b| a.key.row == b.key.row).collect();
    // The fullest row shows the order of the columns.
    let fullest = rows.iter().copied().rev().max_by_key(|row| row.len()).unwrap_or_default();
    let mut titles: Vec<String> = Vec::new();
    for title in fullest.iter().chain(asked).map(|asked| title(asked)) {
        if !titles.contains(&title) {
            titles.push(title);
        }
    }
    let mut table = Table::new([word.to_owned()].into_iter().chain(titles.clone())).numeric([0]);
    for row in rows {
        let cell = |column: &String| {
            row.iter()
                .find(|asked| title(asked) == *column)
                .map_or_else(|| vec![Inline::text("–")], |asked| fill(asked))
        };
        let number = row[0].key.row.map_or(0, |(_, number)| number);
        table.rows.push(
            [vec![Inline::Text(number.to_string())]]
                .into_iter()
                .chain(titles.iter().map(cell))
                .collect(),
        );
    }
    table
}
