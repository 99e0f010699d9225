//! Tables as a grid or, where no grid fits, as one record after another.

use comfy_table::{
    Attribute, Cell, CellAlignment, Color, ColumnConstraint, ContentArrangement, ContentLineStyle,
    Width, presets,
};
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::wrap::GLUE;
use crate::engine::document::{Align, Inline, Table, Tone};
use crate::output::formats::text::hang;

/// A word up to this wide is never split to make a grid fit.
const WHOLE_WORD: usize = 18;
/// The width of an empty cell that is to be filled in.
const GAP: usize = 16;

impl Screen {
    pub(super) fn table(self, table: &Table) -> Vec<String> {
        if table.columns.is_empty() {
            return Vec::new();
        }
        self.grid(table).unwrap_or_else(|| self.records(table))
    }

    fn grid(self, table: &Table) -> Option<Vec<String>> {
        let mut narrowest = vec![1; table.columns.len()];
        let mut cell = |column: usize, text: String| {
            let widest = text.split([' ', '\n']).map(UnicodeWidthStr::width).max().unwrap_or(0);
            narrowest[column] = narrowest[column].max(widest.min(WHOLE_WORD));
            Cell::new_owned(text)
        };
        let text_of =
            |inlines: &[Inline]| Self { width: 2 * WHOLE_WORD, ..self }.words(inlines).text;
        let mut grid = comfy_table::Table::new();
        let rules = ContentLineStyle::new('│', '│', '│');
        grid.load_style(presets::UTF8_FULL_CONDENSED.header_lines(rules).content_lines(rules))
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(u16::try_from(self.width).unwrap_or(u16::MAX))
            .force_no_tty()
            .style_text_only();
        if self.colour {
            grid.enforce_styling();
        }
        if table.has_titles() {
            let titles = table.columns.iter().enumerate();
            grid.set_header(
                titles.map(|(at, c)| cell(at, text_of(&c.title)).add_attribute(Attribute::Bold)),
            );
        }
        for row in &table.rows {
            grid.add_row((0..table.columns.len()).map(|at| {
                let inlines = row.get(at).map_or(&[][..], Vec::as_slice);
                let text = text_of(inlines);
                if text.is_empty() && table.to_fill_in {
                    return cell(at, GLUE.to_string().repeat(GAP.min(self.width / 8)));
                }
                styled(cell(at, text), inlines)
            }));
        }
        // Each column has a rule and two spaces.
        if narrowest.iter().map(|width| width + 3).sum::<usize>() >= self.width {
            return None;
        }
        for ((column, ours), least) in grid.column_iter_mut().zip(&table.columns).zip(narrowest) {
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(least as u16 + 2)));
            column.set_cell_alignment(match ours.align {
                Align::Left => CellAlignment::Left,
                Align::Centre => CellAlignment::Center,
                Align::Right => CellAlignment::Right,
            });
        }
        let lines: Vec<String> = grid.lines().map(|line| line.replace(GLUE, " ")).collect();
        (lines.first()?.width() <= self.width).then_some(lines)
    }

    fn records(self, table: &Table) -> Vec<String> {
        let record = |row: &Vec<Vec<Inline>>| {
            let mut lines = Vec::new();
            for (column, cell) in table.columns.iter().zip(row) {
                if Inline::is_blank(cell) && !table.to_fill_in {
                    continue;
                }
                let mut field = cell.clone();
                if !Inline::is_blank(&column.title) {
                    let label = [&column.title[..], &[Inline::text(": ")]].concat();
                    field.insert(0, Inline::Strong(label));
                }
                lines.extend(hang("", "  ", self.inset(2).paragraph(&field)));
            }
            lines
        };
        table.rows.iter().map(record).collect::<Vec<_>>().join(&String::new())
    }
}

/// comfy-table styles whole cells, so a cell takes the style of its first part.
fn styled(cell: Cell, inlines: &[Inline]) -> Cell {
    match inlines {
        [Inline::Strong(inner)] => styled(cell, inner).add_attribute(Attribute::Bold),
        [Inline::Toned(Tone::Good, _), ..] => cell.fg(Color::DarkGreen),
        [Inline::Toned(Tone::Partial, _), ..] => cell.fg(Color::DarkYellow),
        [Inline::Toned(Tone::Bad, _), ..] => cell.fg(Color::DarkRed),
        [Inline::Toned(Tone::Pending, _), ..] => cell.fg(Color::DarkCyan),
        _ => cell,
    }
}
