//! Styled words, broken into lines by their width on a terminal.

use std::ops::Range;

use anstyle::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Stands for a space at which no line is broken.
pub const GLUE: char = '\u{a0}';

/// Printable text on one line, in runs of one style.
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

/// Lines end at a space, after a wide character, or else wherever they are full.
/// The first keeps its indentation.
fn breaks(text: &str, width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let rest = &text[start..];
        let (mut used, mut end, mut pause) = (0, rest.len(), None);
        for (at, grapheme) in rest.grapheme_indices(true) {
            if grapheme == " " && at > 0 {
                pause = Some(at);
            }
            used += grapheme.width();
            if used > width && at > 0 {
                end = pause.unwrap_or(at);
                break;
            }
            if grapheme.width() > 1 {
                pause = Some(at + grapheme.len());
            }
        }
        let line = rest[..end].trim_end();
        if !line.is_empty() {
            lines.push(start..start + line.len());
        }
        start = text.len() - rest[end..].trim_start().len();
    }
    lines
}
