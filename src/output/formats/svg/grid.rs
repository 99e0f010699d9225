//! A grid, with letters above its columns and numbers beside its rows.

use super::PAGE;
use super::canvas::{Canvas, FAINT_INK, INK};
use super::geometry::{FINGER, Point, Rect};
use super::label::Label;
use super::pen::{HIGHLIGHT, Stroke, fill_of};
use crate::engine::document::diagram::{Grid, GridCell, Ground, Role};

/// A large grid gets cells smaller than a finger, so that it can be read on one page.
const SMALLEST_CELL: f64 = 30.0;
/// Pale enough to write on.
const PATH: Stroke = Stroke::solid("#a3b8f0", 9.0);
const RULE: &str = "#8c959f";

pub fn draw(grid: &Grid) -> Canvas {
    let (columns, rows) = (grid.rows.first().map_or(0, Vec::len), grid.rows.len());
    let notes = grid.rows.iter().flatten().map(|cell| Label::small(&cell.note).size().x + 6.0);
    let fits_page = ((PAGE - 30.0) / columns.max(rows) as f64).floor();
    let side = notes.fold(fits_page.clamp(SMALLEST_CELL, FINGER), f64::max).ceil();
    let centre = |at: [usize; 2]| Point::from(at.map(|index| (index as f64 + 0.5) * side));
    let square = |at| Rect::about(centre(at), Point::repeat(side));

    let mut canvas = Canvas::new(Point::new(columns as f64, rows as f64) * side);
    canvas.view = Rect { low: Point::new(-22.0, -20.0), high: canvas.view.high.add_scalar(2.0) };
    for column in 0..columns {
        let letter = Label::new(&Grid::letter(column).to_string(), side);
        canvas.label(&letter, Point::new(centre([column, 0]).x, -11.0), FAINT_INK);
    }
    for row in 0..rows {
        let number = Label::new(&(row + 1).to_string(), side);
        canvas.label(&number, Point::new(-12.0, centre([0, row]).y), FAINT_INK);
    }
    for (at, cell) in grid.cells() {
        canvas.rect(square(at), 0.0, fill(cell), RULE);
    }
    if !grid.path.is_empty() {
        canvas.line(&grid.path.iter().map(|&at| centre(at)).collect::<Vec<_>>(), PATH);
    }
    for (at, cell) in grid.cells() {
        canvas.node(&Grid::cell_name(at), square(at), |canvas| write(canvas, cell, square(at)));
    }
    canvas
}

fn fill(cell: &GridCell) -> &'static str {
    match (cell.role, cell.ground) {
        (_, Ground::Wall) => "#424a53",
        (Role::Plain, Ground::Free) => "#fff",
        (Role::Plain, Ground::Cost(_)) => "#ebe0c8",
        (role, _) => fill_of(role),
    }
}

/// Its note in a corner, and its sign in the middle or below the note.
fn write(canvas: &mut Canvas, cell: &GridCell, square: Rect) {
    let mut middle = square.centre();
    if !cell.note.is_empty() {
        let note = Label::small(&cell.note);
        let corner = square.low + Point::new(2.5, 1.0);
        canvas.label(&note, corner + note.size() / 2.0, HIGHLIGHT.colour);
        middle.y = middle.y.max(corner.y + note.size().y + 8.0);
    }
    if cell.role != Role::Plain {
        canvas.circle(middle, (square.high.y - middle.y).min(10.0), "#fff", INK);
    }
    if cell.role != Role::Plain || matches!(cell.ground, Ground::Cost(_)) {
        canvas.label(&Label::new(&cell.sign(), square.size().x), middle, INK);
    }
}
