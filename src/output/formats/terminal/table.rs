//! Tables as a grid or, where no grid fits, as one record after another.

use comfy_table::{
    Attribute, Cell, CellAlignment, Color, ColumnConstraint, ContentArrangement, ContentLineStyle,
    Width, presets,
};
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::wrap::GLUE;
use crate::engine::document::{Inline, Table, Tone};
use crate::output::formats::text::{hang, one_line};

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
            let widest = text.split(' ').map(UnicodeWidthStr::width).max().unwrap_or(0);
            narrowest[column] = narrowest[column].max(widest.min(WHOLE_WORD));
            Cell::new_owned(text)
        };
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
        if table.columns.iter().any(|column| !column.title.is_empty()) {
            let titles = table.columns.iter().enumerate();
            grid.set_header(
                titles.map(|(at, c)| cell(at, one_line(&c.title)).add_attribute(Attribute::Bold)),
            );
        }
        for row in &table.rows {
            grid.add_row((0..table.columns.len()).map(|at| {
                let inlines = row.get(at).map_or(&[][..], Vec::as_slice);
                let text = Self { width: 2 * WHOLE_WORD, ..self }.words(inlines).text;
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
            if ours.numeric {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let lines: Vec<String> = grid.lines().map(|line| line.replace(GLUE, " ")).collect();
        (lines.first()?.width() <= self.width).then_some(lines)
    }

    fn records(self, table: &Table) -> Vec<String> {
        let record = |row: &Vec<Vec<Inline>>| {
            let fields = table.columns.iter().zip(row);
            let shown = fields.filter(|(_, c)| {
                table.to_fill_in || !Inline::plain(c, Default::default()).is_empty()
            });
            let lines = shown.flat_map(|(column, cell)| {
                let title = Some(&column.title).filter(|title| !title.is_empty());
                let label = title.map(|title| Inline::strong(format!("{title}: ")));
                let field: Vec<Inline> = label.into_iter().chain(cell.iter().cloned()).collect();
                hang("", "  ", self.inset(2).paragraph(&field))
            });
            lines.collect::<Vec<_>>()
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
