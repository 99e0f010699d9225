//! Styled words, broken into lines by their width on a terminal.

use std::ops::Range;

use anstyle::Style;
use textwrap::{Options, WordSplitter};

/// Stands for a space at which no line is broken.
pub const GLUE: char = '\u{a0}';

/// Printable text, in runs of one style.
#[derive(Default)]
pub struct Words {
    pub text: String,
    runs: Vec<(Range<usize>, Style)>,
}

impl Words {
    pub fn push(&mut self, text: &str, style: Style) {
        let start = self.text.len();
        self.text.push_str(text);
        self.runs.push((start..self.text.len(), style));
    }

    pub fn lines(&self, width: usize, colour: bool) -> Vec<String> {
        let paint = |line: Range<usize>| {
            let first = self.runs.partition_point(|(run, _)| run.end <= line.start);
            let runs = self.runs[first..].iter().take_while(|(run, _)| run.start < line.end);
            runs.map(|(run, style)| {
                let part = &self.text[run.start.max(line.start)..run.end.min(line.end)];
                painted(&part.replace(GLUE, " "), *style, colour)
            })
            .collect()
        };
        breaks(&self.text, width).into_iter().map(paint).collect()
    }
}

pub fn painted(text: &str, style: Style, colour: bool) -> String {
    if colour && !text.is_empty() { format!("{style}{text}{style:#}") } else { text.into() }
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    breaks(text, width).into_iter().map(|line| text[line].replace(GLUE, " ")).collect()
}

/// Where each line stands in the text. None ends at a hyphen, which may be part of a name.
fn breaks(text: &str, width: usize) -> Vec<Range<usize>> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let (mut lines, mut end) = (Vec::new(), 0);
    for line in textwrap::wrap(text, options) {
        let line = line.trim_end();
        if !line.is_empty() {
            let start = end + text[end..].find(line).unwrap_or_default();
            end = start + line.len();
            lines.push(start..end);
        }
    }
    lines
}
