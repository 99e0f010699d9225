//! CSV as spreadsheets save it, which can be written back with only chosen cells changed.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Error, File, Span};
use crate::base::files::{MIB, decode, open, read_limited};
use crate::base::message::{Message, all_of, code, message, phrase};
use crate::base::names::fold;

pub struct Table {
    pub header: CsvRow,
    /// Those below the header that are not empty.
    pub rows: Vec<CsvRow>,
    file: File,
    delimiter: u8,
    byte_order_mark: bool,
    crlf: bool,
}

pub struct CsvRow {
    pub line: usize,
    pub cells: Vec<String>,
    span: Span,
}

/// New cells, by the row's place in [`Table::rows`] and then by column.
pub type NewCells = BTreeMap<usize, Vec<(usize, String)>>;

impl CsvRow {
    pub fn get(&self, column: impl Into<Option<usize>>) -> &str {
        let cell = column.into().and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| cell.trim())
    }

    /// The column with the first of these headings that is there, however it is cased or spaced.
    fn find(&self, headings: &[&str]) -> Option<usize> {
        headings.iter().find_map(|heading| self.cells.iter().position(|c| fold(c) == fold(heading)))
    }
}

impl Table {
    /// The header is the first row that has one of the headings in `key`.
    pub fn load(path: &Path, key: &[&str]) -> Result<Self, Error> {
        let bytes = open(path)
            .and_then(|file| read_limited(file, phrase!("file_table"), 64 * MIB))
            .map_err(|problem| Error::about(path.display(), problem))?;
        Self::parse(&path.display().to_string(), &bytes, key)
    }

    pub fn parse(name: &str, bytes: &[u8], key: &[&str]) -> Result<Self, Error> {
        let decoded = decode(bytes).map_err(|problem| {
            Error::about(name, Diagnostic::error(problem.message).hint(message!("save_as_csv")))
        })?;
        let file = File::new(name, decoded.text);
        // A `sep=` line needs no reading: only the right delimiter splits the header.
        let readings = [b'\t', b';', b','].into_iter().filter_map(|delimiter| {
            let mut rows = split(&file, delimiter);
            let keyed = |at: &usize| rows[*at].find(key).is_some();
            let wide = |at: &usize| rows[*at].cells.len() > 1;
            let top = || (0..rows.len().min(50)).filter(keyed);
            let at = top().find(wide).or_else(|| top().next())?;
            let below = rows.split_off(at + 1);
            Some((delimiter, rows.pop()?, below))
        });
        let Some((delimiter, header, rows)) = readings.max_by_key(|(_, head, _)| head.cells.len())
        else {
            let problem = Diagnostic::error(message!("no_column", heading = key[0]));
            return Err(Error::about(name, problem.hint(message!("check_header_row"))));
        };
        let crlf = bytes.iter().find(|byte| b"\r\n".contains(byte)) == Some(&b'\r');
        let byte_order_mark = bytes.starts_with(b"\xef\xbb\xbf") || decoded.encoding.is_some();
        let table = Self { header, rows, file, delimiter, byte_order_mark, crlf };
        let unclosed = |row: &&CsvRow| {
            let text = &table.file.text[row.span.clone()];
            text.contains('\n') && text.matches('"').count() % 2 == 1
        };
        match table.rows.iter().find(unclosed) {
            Some(row) => Err(table.error(row, message!("open_quote"), message!("open_quote_hint"))),
            None => Ok(table),
        }
    }

    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        self.header.find(headings)
    }

    pub fn require(&self, headings: &[&str]) -> Result<usize, Error> {
        self.column(headings).ok_or_else(|| {
            let known = all_of(self.header.cells.iter().map(|cell| code(cell.trim())));
            let problem = message!("no_column", heading = headings[0]);
            self.error(&self.header, problem, message!("columns_found", headings = known))
        })
    }

    pub fn error(&self, row: &CsvRow, problem: Message, hint: Message) -> Error {
        Error::in_file(&self.file, vec![Diagnostic::error(problem).at(row.span.clone()).hint(hint)])
    }

    /// In UTF-8, which the platforms expect. Rows that are not changed keep their text.
    pub fn changed(&self, changes: NewCells) -> Vec<u8> {
        let mut text = String::from(if self.byte_order_mark { "\u{feff}" } else { "" });
        let mut copied = 0;
        for (at, new_cells) in changes {
            let CsvRow { cells, span, .. } = &self.rows[at];
            let mut cells = cells.clone();
            for (column, cell) in new_cells {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = cell;
            }
            text += &self.file.text[copied..span.start];
            text += csv_text([cells], self.delimiter).trim_end_matches('\n');
            copied = span.end;
        }
        text += &self.file.text[copied..];
        if self.crlf { text.replace('\n', "\r\n") } else { text }.into_bytes()
    }
}

pub fn csv_text(rows: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    // This has every cell with a semicolon quoted, since a spreadsheet may split there too.
    builder.delimiter(delimiter).comment(Some(b';')).flexible(true);
    let mut writer = builder.from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        _ = writer.write_record(row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn split(file: &File, delimiter: u8) -> Vec<CsvRow> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(file.text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    // Reading valid UTF-8 from memory, with rows of any length, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let text = file.text[start..end].trim_start_matches('\n');
        let first = end - text.len();
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(CsvRow {
                line: file.line_of(first),
                cells: record.iter().map(Into::into).collect(),
                span: first..first + text.trim_end_matches('\n').len(),
            });
        }
        start = end;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_saved_form_gives_the_same_cells() {
        let wide: Vec<u8> =
            "\u{feff}id\tname\r\n007\tB, Jörg".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms: [&[u8]; 4] = [
            "id,name\n007,\"B, Jörg\"\n".as_bytes(),
            b"sep=;\r\n ID ;Name\r\n;\r\n007 ;B, J\xf6rg;;\r\n",
            "\u{feff}Class list, winter\n\nname;Id\n\nB, Jörg;007".as_bytes(),
            &wide,
        ];
        for form in forms {
            let table = Table::parse("t.csv", form, &["id"]).unwrap();
            let cell = |heading| table.rows[0].get(table.column(&[heading]));
            assert_eq!((table.rows.len(), cell("id"), cell("name")), (1, "007", "B, Jörg"));
        }
    }

    #[test]
    fn only_the_chosen_cell_changes() {
        let text = "\u{feff}Title\r\n\"id\";x\r\n\r\n1;\r\n\"2\"; b\r\n";
        let table = Table::parse("t.csv", text.as_bytes(), &["id"]).unwrap();
        assert_eq!(table.rows[0].line, 4);
        assert_eq!(
            table.changed([(0, vec![(1, "a;b".into())])].into()),
            text.replace("1;", "1;\"a;b\"").as_bytes()
        );
    }

    #[test]
    fn an_open_quote_does_not_swallow_rows() {
        let error = Table::parse("t.csv", b"id,name\n1,\"Ada\n2,Bob\n", &["id"]).err().unwrap();
        assert!(error.to_string().contains("not closed"));
    }
}
