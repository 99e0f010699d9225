//! Formulas that hold matrices, cases or aligned equations, over several lines of a terminal.

use unicode_width::UnicodeWidthStr;

use crate::engine::document::{Atom, Cells};
use crate::output::formats::formula::rows;
use crate::output::formats::text::one_line;

/// The lines of a displayed formula. `None` if it has no grid of at least so many `columns`, or
/// does not fit the `width` in this form.
pub fn lines(sides: &[Vec<Vec<Atom>>], columns: usize, width: usize) -> Option<Vec<String>> {
    if !sides.iter().flatten().flatten().any(|atom| atom.has_grid(columns)) {
        return None;
    }
    let side = |terms: &Vec<Vec<Atom>>| terms.iter().flat_map(|term| tiles(term)).collect();
    let sides: Vec<Vec<Tile>> = sides.iter().map(side).collect();
    let broken = rows(&sides, width as f64 + 1.0, |tile| tile.width() as f64 + 1.0);
    let mut left = Tile::beside(broken.left, " ");
    let mut parts = Vec::new();
    for row in &broken.rows {
        let start = (!broken.left.is_empty()).then_some(&left);
        parts.push(Tile::beside(start.into_iter().chain(row.terms.iter().copied()), " ").lines);
        left = Tile::text(" ".repeat(left.width()));
    }
    let lines = parts.join(&String::new());
    lines.iter().all(|line| line.width() <= width).then_some(lines)
}

/// One for each grid, and one for each run of other atoms.
fn tiles(row: &[Atom]) -> Vec<Tile> {
    let tile = |run: &[Atom]| match run {
        [atom] if atom.has_grid(1) => spread(atom),
        _ => Tile::text(one_line(&Atom::line(run))),
    };
    let tiles = row.chunk_by(|a, b| !a.has_grid(1) && !b.has_grid(1)).map(tile);
    tiles.filter(|tile| tile.width() > 0).collect()
}

fn spread(atom: &Atom) -> Tile {
    let whole = |row: &[Atom]| Tile::beside(&tiles(row), " ");
    match atom {
        Atom::Fenced(open, inner, close) => {
            let inner = whole(inner);
            let [open, close] = [open, close].map(|sign| sign.map(|sign| inner.bracket(sign)));
            Tile::beside(open.iter().chain([&inner]).chain(&close), " ")
        }
        Atom::Scripts { base, below, above, .. } => {
            let base = whole(base);
            let mut lines = vec![String::new(); base.lines.len()];
            for (at, sign, script) in [(0, '^', above), (lines.len() - 1, '_', below)] {
                if !script.is_empty() {
                    lines[at] = format!("{sign}{}", one_line(&Atom::line(script)));
                }
            }
            Tile::beside([&base, &Tile { lines, axis: base.axis }], "")
        }
        Atom::Grid(cells, rows) => {
            grid(*cells, rows.iter().map(|row| row.iter().map(|it| whole(it)).collect()).collect())
        }
        _ => Tile::text(String::new()),
    }
}

fn grid(cells: Cells, mut rows: Vec<Vec<Tile>>) -> Tile {
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let width = rows.iter().filter_map(|row| row.get(column)).map(Tile::width).max();
        let (is_right, gap) = match cells {
            _ if column == 0 => (cells != Cells::Left, 0),
            Cells::Centred => (true, 2),
            Cells::Left => (false, 2),
            Cells::Aligned if column % 2 == 1 => (false, 1),
            Cells::Aligned => (true, 4),
        };
        for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
            let spare = width.unwrap_or(0) - cell.width();
            let [before, after] = if is_right { [gap + spare, 0] } else { [gap, spare] };
            for line in &mut cell.lines {
                *line = format!("{}{line}{}", " ".repeat(before), " ".repeat(after));
            }
        }
    }
    let lines: Vec<String> = rows.iter().flat_map(|row| Tile::beside(row, "").lines).collect();
    Tile { axis: (lines.len() - 1) / 2, lines }
}

/// A block of text, at least one line high.
struct Tile {
    lines: Vec<String>,
    /// The line on which its neighbours stand.
    axis: usize,
}

impl Tile {
    fn text(text: String) -> Self {
        Self { lines: vec![text], axis: 0 }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.width()).max().unwrap_or(0)
    }

    fn beside<'a>(tiles: impl IntoIterator<Item = &'a Tile>, gap: &str) -> Self {
        let tiles: Vec<&Tile> = tiles.into_iter().collect();
        let axis = tiles.iter().map(|tile| tile.axis).max().unwrap_or(0);
        let below = tiles.iter().map(|tile| tile.lines.len() - tile.axis).max().unwrap_or(1);
        let widths: Vec<usize> = tiles.iter().map(|tile| tile.width()).collect();
        let line = |at: usize| {
            let part = |(tile, width): (&&Tile, &usize)| {
                let own = (at + tile.axis).checked_sub(axis).and_then(|at| tile.lines.get(at));
                let own = own.map_or("", String::as_str);
                format!("{own}{}", " ".repeat(width - own.width()))
            };
            tiles.iter().zip(&widths).map(part).collect::<Vec<_>>().join(gap)
        };
        Self { lines: (0..axis + below).map(line).collect(), axis }
    }

    /// A bracket as high as this tile.
    fn bracket(&self, sign: char) -> Self {
        let [top, side, middle, foot] = match sign {
            '(' => ['⎛', '⎜', '⎜', '⎝'],
            ')' => ['⎞', '⎟', '⎟', '⎠'],
            '[' => ['⎡', '⎢', '⎢', '⎣'],
            ']' => ['⎤', '⎥', '⎥', '⎦'],
            '{' => ['⎧', '⎪', '⎨', '⎩'],
            '}' => ['⎫', '⎪', '⎬', '⎭'],
            '|' => ['│'; 4],
            other => [other; 4],
        };
        let piece = |at: usize| match at {
            0 => top,
            _ if at + 1 == self.lines.len() => foot,
            _ if at == self.axis => middle,
            _ => side,
        };
        let pieces = (0..self.lines.len()).map(|at| one_line(&piece(at).to_string()));
        Self { lines: pieces.collect(), axis: self.axis }
    }
}
