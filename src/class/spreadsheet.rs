//! Rows of cells as CSV or XLSX, the same bytes on every run. The first row is the header.

use rayon::prelude::*;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::table::csv_text;
use crate::base::diagnostic::{Diagnostic, Error, printable};
use crate::base::message::message;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// Already rounded for display.
    Number(f64),
    Empty,
}

/// CSV has no types, so `007` is written as it is; only XLSX can stop it being read as 7.
pub fn to_csv(rows: &[Vec<Cell>]) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        Cell::Number(number) => (number + 0.0).to_string(),
        Cell::Empty => String::new(),
    };
    let rows: Vec<_> = rows.par_iter().map(|row| row.iter().map(field).collect()).collect();
    csv_text(rows, b',')
}

/// Text that a spreadsheet opening a CSV file will not run as a formula.
pub(super) fn inert(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text).replace('\t', " "))
}

pub fn to_xlsx(rows: &[Vec<Cell>]) -> Result<Vec<u8>, Error> {
    workbook(rows).map_err(|error| {
        let problem = Diagnostic::error(message!("cannot_make_xlsx", why = error.to_string()));
        problem.hint(message!("cannot_make_xlsx_hint")).into()
    })
}

fn workbook(rows: &[Vec<Cell>]) -> Result<Vec<u8>, XlsxError> {
    const LONGEST_CELL: usize = 32_767;
    let mut book = Workbook::new();
    let fixed_date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    book.set_properties(&DocProperties::new().set_creation_datetime(&fixed_date));
    let sheet = book.add_worksheet().set_name("Gradebook")?.set_freeze_panes(1, 1)?;
    let (heading, body) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => {
                    let text = &text[..text.floor_char_boundary(LONGEST_CELL)];
                    let format = if row == 0 { &heading } else { &body };
                    sheet.write_string_with_format(row, column, text, format)?
                }
                Cell::Number(number) => sheet.write_number(row, column, *number)?,
                Cell::Empty => continue,
            };
        }
    }
    sheet.autofit();
    book.save_to_buffer()
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use super::*;

    #[test]
    fn names_stay_text_and_numbers_stay_numbers() {
        let text = |text: &str| Cell::Text(text.into());
        let rows = [vec![text("=cmd"), text("007"), text("B, J"), Cell::Empty, Cell::Number(-1.5)]];
        assert_eq!(to_csv(&rows), "'=cmd,007,\"B, J\",,-1.5\n");
        let mut book = zip::ZipArchive::new(Cursor::new(to_xlsx(&rows).unwrap())).unwrap();
        let mut part = |name| read_to_string(book.by_name(name).unwrap()).unwrap();
        assert!(part("xl/sharedStrings.xml").contains("<t>=cmd</t></si><si><t>007</t>"));
        assert!(part("xl/worksheets/sheet1.xml").contains("<v>-1.5</v>"));
        assert!(part("docProps/core.xml").contains("2000-01-01"));
    }
}
