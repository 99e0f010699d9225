//! Text in a figure, and the room that it takes.

use maud::{Markup, html};
use unicode_segmentation::UnicodeSegmentation;

use super::geometry::{Point, px};
use crate::output::formats::text::{ems, one_line};

pub const SIZE: f64 = 13.0;
const SMALL: f64 = 11.0;
const MOST_LINES: usize = 4;
/// In pixels. A word up to this wide makes its label wider, and is not broken.
const WIDEST_WORD: f64 = 190.0;

pub struct Label {
    lines: Vec<String>,
    size: f64,
}

impl Label {
    /// Wrapped to `width` pixels; what is over four lines gives way to an ellipsis.
    pub fn new(text: &str, width: f64) -> Self {
        let fits = |line: &str| ems(line.trim_end()) * SIZE <= width;
        let text = one_line(text);
        let is_whole = |word: &str| fits(word) || ems(word.trim_end()) * SIZE <= WIDEST_WORD;
        let pieces = text.trim().split_inclusive(' ').flat_map(|word| match is_whole(word) {
            true => vec![word],
            false => word.graphemes(true).collect(),
        });
        let mut lines: Vec<String> = Vec::new();
        for piece in pieces {
            let full = lines.len() == MOST_LINES;
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{piece}")) => line.push_str(piece),
                Some(line) if full => {
                    line.pop();
                    line.push('…');
                    break;
                }
                _ => lines.push(piece.into()),
            }
        }
        Self { lines: lines.iter().map(|line| line.trim().into()).collect(), size: SIZE }
    }

    /// One line in the type of a scale.
    pub fn small(text: &str) -> Self {
        Self { lines: vec![one_line(text)], size: SMALL }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn size(&self) -> Point {
        let width = |line: &String| -> f64 {
            runs(line).iter().map(|&(run, low)| ems(run) * if low { 0.8 } else { 1.0 }).sum()
        };
        let widest = self.lines.iter().map(width).fold(0.0, f64::max);
        Point::new(widest, 1.15 * self.lines.len() as f64) * self.size
    }

    pub fn markup(&self, centre: Point, colour: &str) -> Markup {
        let top = centre.y - self.size().y / 2.0;
        html! {
            @for (row, line) in self.lines.iter().enumerate() {
                text x=(px(centre.x)) y=(px(top + self.size * (0.9 + 1.15 * row as f64)))
                    text-anchor="middle" fill=(colour)
                    font-size=[(self.size != SIZE).then_some(self.size)] {
                    @for (at, (run, low)) in runs(line).into_iter().enumerate() {
                        @if low { tspan dy="3" font-size=(px(0.8 * self.size)) { (run) } }
                        @else if at > 0 { tspan dy="-3" { (run) } }
                        @else { (run) }
                    }
                }
            }
        }
    }
}

/// The line in runs, each with whether it is a subscript: `v_max` has one and `top_speed` none.
fn runs(line: &str) -> Vec<(&str, bool)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut runs = Vec::new();
    let mut done = 0;
    for (at, _) in line.match_indices('_') {
        let letters = line[..at].chars().rev().take_while(|&c| in_word(c)).count();
        let index = line[at + 1..].split(|c| !in_word(c)).next().unwrap_or_default();
        if letters == 1 && line[..at].ends_with(char::is_alphabetic) && !index.is_empty() {
            runs.extend([(&line[done..at], false), (index, true)]);
            done = at + 1 + index.len();
        }
    }
    runs.extend((done < line.len()).then_some((&line[done..], false)));
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_single_letter_takes_a_subscript() {
        assert_eq!(runs("|v_max| = 2"), [("|v", false), ("max", true), ("| = 2", false)]);
        for name in ["top_speed", "_x", "a_", "1_000", "__"] {
            assert_eq!(runs(name), [(name, false)]);
        }
    }
}
