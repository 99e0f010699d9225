//! Fitting a table's columns on the page.

use serde_json::{Value, json};

use super::words::{TextSize, WordsWriter};
use crate::engine::document::{Align, Inline, Table};

/// A table's usual type and its small type, as shares of the text's.
const USUAL: f64 = 10.5 / 11.0;
const SMALL: f64 = 8.5 / 11.0;
/// Round the contents of a cell, in ems: left and right together, and above and below.
const PADDING: f64 = 1.3;
const LEADING: f64 = 0.5;
/// Longer words and formulas can wrap.
const WIDEST_WORD: f64 = 16.0;
/// The height of a cell to write in, in ems.
const HANDWRITING: f64 = 2.5;

/// The extent of each cell, by column. The title comes first.
pub struct Measured<'a> {
    table: &'a Table,
    columns: Vec<Vec<TextSize>>,
    /// The least width of each column, and the width at which nothing in it wraps.
    widths: Vec<[f64; 2]>,
}

impl<'a> Measured<'a> {
    pub fn new(table: &'a Table, writer: &WordsWriter) -> Self {
        let (mut columns, mut widths) = (Vec::new(), Vec::new());
        for (at, column) in table.columns.iter().enumerate() {
            let mut extents = vec![writer.extent(&[Inline::Strong(column.title.clone())])];
            for row in &table.rows {
                extents.push(match cell(row, at) {
                    blank if table.to_fill_in && Inline::is_blank(blank) => {
                        TextSize { least: 5.0, most: 20.0, extra: 0.0 }
                    }
                    words => writer.extent(words),
                });
            }
            let widest =
                |width: fn(&TextSize) -> f64| extents.iter().map(width).fold(0.0, f64::max);
            let least = widest(|extent| extent.least).min(WIDEST_WORD);
            widths.push([least + PADDING, widest(|extent| extent.most) + PADDING]);
            columns.push(extents);
        }
        Self { table, columns, widths }
    }

    /// Whether it can be set in `room` ems, whole and in the usual type.
    pub fn fits(&self, room: f64) -> bool {
        self.widths.iter().map(|[least, _]| least).sum::<f64>() * USUAL <= room
    }

    /// Each part with its height. A table too wide even in small type is cut into parts, which
    /// each repeat its first column.
    pub fn parts(&self, writer: &mut WordsWriter, room: f64) -> Vec<(Value, f64)> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (at, [least, _]) in self.widths.iter().enumerate() {
            match groups.last_mut() {
                Some(group) if (self.total(group)[0] + least) * SMALL <= room => group.push(at),
                Some(_) => groups.push(vec![0, at]),
                None => groups.push(vec![at]),
            }
        }
        groups.iter().map(|columns| self.part(writer, columns, room)).collect()
    }

    fn total(&self, columns: &[usize]) -> [f64; 2] {
        [0, 1].map(|which| columns.iter().map(|&at| self.widths[at][which]).sum())
    }

    fn part(&self, writer: &mut WordsWriter, columns: &[usize], room: f64) -> (Value, f64) {
        let table = self.table;
        let [least, most] = self.total(columns);
        let size = if least * USUAL > room { SMALL } else { USUAL };
        let spare = ((room / size - least) / (most - least).max(0.1)).clamp(0.0, 1.0);
        let share = |[least, most]: [f64; 2]| least + spare * (most - least);
        let shares: Vec<f64> = columns.iter().map(|&at| share(self.widths[at])).collect();
        let (mut titles, mut cells, mut height) = (Vec::new(), Vec::new(), 0.0);
        for row in usize::from(!table.has_titles())..=table.rows.len() {
            let mut tallest = if table.to_fill_in { HANDWRITING } else { 0.0 };
            for (&at, share) in columns.iter().zip(&shares) {
                // A little more than the estimate, so that the widest word is not broken.
                let room = share - PADDING + 0.01;
                tallest = self.columns[at][row].height(room).max(tallest);
                if row == 0 {
                    titles.push(writer.inlines(&table.columns[at].title, room));
                } else {
                    let words = cell(&table.rows[row - 1], at);
                    cells.push((!Inline::is_blank(words)).then(|| writer.inlines(words, room)));
                }
            }
            height += (tallest + LEADING) * size;
        }
        let align = |&at: &usize| match table.columns[at].align {
            Align::Left => "left",
            Align::Centre => "centre",
            Align::Right => "right",
        };
        let part = json!({
            "titles": titles,
            "cells": cells,
            "align": columns.iter().map(align).collect::<Vec<_>>(),
            // With no shares of the line, each column is as wide as it needs.
            "shares": (most * size > room || table.to_fill_in).then_some(shares),
            "size": size,
            "roomy": table.to_fill_in,
        });
        (json!(["table", part]), height + 1.2)
    }
}

fn cell(row: &[Vec<Inline>], at: usize) -> &[Inline] {
    row.get(at).map_or(&[], Vec::as_slice)
}
