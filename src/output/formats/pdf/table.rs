//! Fitting a table's columns on the page.

use crate::engine::document::{Inline, Table};
use crate::output::formats::text::ems;

/// The width of the page in ems of a table's usual type, and of its small type.
const PAGE: f64 = 47.0;
const PAGE_IN_SMALL_TYPE: f64 = 58.0;
const PADDING: f64 = 1.3;
/// Longer words and formulae can wrap.
const WIDEST_WORD: f64 = 16.0;

/// Columns that stand side by side. With no `shares` of the page, each is as wide as it needs.
pub struct Part {
    pub columns: Vec<usize>,
    pub shares: Option<Vec<f64>>,
    pub small: bool,
}

/// A table too wide even in small type is cut into parts, which each repeat its first column.
pub fn parts(table: &Table) -> Vec<Part> {
    let widths: Vec<[f64; 2]> = (0..table.columns.len()).map(|at| widths(table, at)).collect();
    let total =
        |columns: &[usize], which: usize| columns.iter().map(|&at| widths[at][which]).sum::<f64>();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (at, [least, _]) in widths.iter().enumerate() {
        match groups.last_mut() {
            Some(group) if total(group, 0) + least <= PAGE_IN_SMALL_TYPE => group.push(at),
            Some(_) => groups.push(vec![0, at]),
            None => groups.push(vec![at]),
        }
    }
    let part = |columns: Vec<usize>| {
        let (least, most) = (total(&columns, 0), total(&columns, 1));
        let small = least > PAGE;
        let spare =
            (if small { PAGE_IN_SMALL_TYPE } else { PAGE } - least) / (most - least).max(0.1);
        let share = |&at: &usize| widths[at][0] + spare.min(1.0) * (widths[at][1] - widths[at][0]);
        let shares = (most > PAGE || table.to_fill_in).then(|| columns.iter().map(share).collect());
        Part { columns, shares, small }
    };
    groups.into_iter().map(part).collect()
}

/// The least width of a column, and the width at which nothing in it wraps.
fn widths(table: &Table, at: usize) -> [f64; 2] {
    let title = vec![Inline::text(&table.columns[at].title)];
    let cells = table.rows.iter().filter_map(|row| row.get(at)).chain([&title]);
    let cell = |cell: &Vec<Inline>| {
        let text = Inline::plain(cell, Default::default());
        let word = match cell[..] {
            [Inline::Math(_)] => ems(&text),
            _ => text.split(' ').map(ems).fold(0.0, f64::max),
        };
        let blank = table.to_fill_in && text.is_empty();
        if blank { [5.0, 20.0] } else { [word.min(WIDEST_WORD), ems(&text)] }
    };
    let widest = cells.map(cell).fold([0.0f64; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
    widest.map(|width| width + PADDING)
}
