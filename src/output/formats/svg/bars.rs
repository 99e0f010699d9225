//! A histogram.

use super::axes::{ABOVE, AXIS, BELOW, GRID, name, round_step};
use super::canvas::{Canvas, FAINT_INK, INK};
use super::geometry::{Point, Rect};
use super::label::Label;

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 160.0;
/// A bar's label is cut to this many characters.
const LONGEST: usize = 28;

pub fn draw(names: [&str; 2], bars: &[(String, usize)]) -> Canvas {
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1) as f64;
    let step = round_step(most / 5.0).max(1.0);
    let scale = (HEIGHT - 16.0) / most;
    let slot = (WIDTH / bars.len().max(1) as f64).min(90.0);
    let labels: Vec<Label> = bars.iter().map(|(text, _)| Label::small(&cut(text))).collect();
    let widest = labels.iter().map(|label| label.size().x).fold(0.0, f64::max);
    // Labels that do not fit side by side are slanted, and reach left as far as down.
    let slant = if widest + 4.0 > slot { 0.71 * widest } else { 0.0 };
    let left = (Label::small(&most.to_string()).size().x + 16.0).max(slant - slot / 2.0 + 8.0);
    let size = Point::new((slot * bars.len() as f64).max(180.0), HEIGHT);
    let plot = Rect { low: Point::new(left, ABOVE), high: Point::new(left, ABOVE) + size };
    let mut canvas = Canvas::new(plot.high + Point::new(10.0, BELOW + slant));

    for tick in (0..=(HEIGHT / scale / step) as u32).map(|k| f64::from(k) * step) {
        let (y, text) = (plot.high.y - tick * scale, Label::small(&tick.to_string()));
        let rule = if tick == 0.0 { AXIS } else { GRID };
        canvas.line(&[Point::new(left, y), Point::new(plot.high.x, y)], rule);
        canvas.label(&text, Point::new(left - 5.0 - text.size().x / 2.0, y), FAINT_INK);
    }
    let every = (18.0 / slot).ceil() as usize;
    for (index, (&(_, count), label)) in bars.iter().zip(&labels).enumerate() {
        let foot = Point::new(left + slot * (index as f64 + 0.5), plot.high.y);
        let bar = Point::new(0.8 * slot, count as f64 * scale);
        if count > 0 {
            canvas.rect(Rect::about(foot - Point::y() * bar.y / 2.0, bar), 0.0, "#5b7fd6", "none");
            let number = Label::small(&count.to_string());
            if number.size().x < slot {
                canvas.label(&number, foot - Point::y() * (bar.y + 8.0), INK);
            }
        }
        if slant == 0.0 {
            canvas.label(label, foot + Point::y() * 10.0, FAINT_INK);
        } else if index % every == 0 {
            canvas.slanted(label, foot + Point::y() * 8.0, FAINT_INK);
        }
    }
    name(&mut canvas, plot, names);
    canvas
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
