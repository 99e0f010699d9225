//! Figures as SVG. They hold no id and no style sheet, so any number can share a page.

mod axes;
mod bars;
mod canvas;
mod geometry;
mod graph;
mod grid;
mod label;
mod pen;
mod placement;
mod plane;
mod stack;
mod states;
#[cfg(test)]
mod tests;
mod tree;

use maud::{Markup, PreEscaped, html};

use super::text::one_line;
use crate::base::message::{Language, message};
use crate::engine::document::{Drawing, Figure};
use geometry::Point;

/// The width of a page's text, in pixels. Figures are drawn for the size at which they are
/// shown, so their text is as large in a gallery as anywhere else.
const PAGE: f64 = 620.0;
/// The same on a screen of 360 pixels.
const PHONE: f64 = 328.0;

pub struct Svg {
    pub markup: Markup,
    #[cfg(feature = "pdf")]
    pub size: [f64; 2],
}

/// How many of these figures stand side by side.
pub fn across(figures: &[Figure]) -> usize {
    let planes = figures.iter().all(Figure::is_plot);
    match figures.len() {
        2..=8 if planes => 2,
        9.. if planes => 3,
        _ => 1,
    }
}

/// The words that stand in for the picture; never empty.
pub fn alt(figure: &Figure, language: Language) -> String {
    let words = [&figure.alt, &figure.caption].into_iter().find(|text| !text.trim().is_empty());
    words.map_or_else(|| message!("figure").worded(language), |text| one_line(text))
}

pub fn svg(figure: &Figure, across: usize, language: Language) -> Svg {
    let canvas = match &figure.drawing {
        Drawing::Plane { axes, elements } if across > 1 => {
            let width = (PAGE / across as f64 - 10.0).floor();
            let size = Point::new(width, (0.8 * width).floor());
            plane::draw([&axes[0], &axes[1]], elements, size, size, language)
        }
        Drawing::Plane { axes, elements } => plane::draw(
            [&axes[0], &axes[1]],
            elements,
            Point::new(340.0, 190.0),
            Point::new(480.0, 280.0),
            language,
        ),
        Drawing::States { states, start, edges } => states::draw(states, *start, edges),
        Drawing::Bars { axes, bars } => bars::draw(*axes, bars),
        Drawing::Graph(graph) => graph::draw(graph),
        Drawing::Grid(grid) => grid::draw(grid),
        Drawing::GameTree(tree) => tree::draw(tree),
    };
    let (corner, size) = (canvas.view.low.map(f64::floor), canvas.view.size().map(f64::ceil));
    // A diagram shrinks to two thirds at most, and is scrolled where that would not be enough.
    let class = if size.x > 1.5 * PAGE { "diagram wide" } else { "diagram" };
    let class = (figure.is_diagram() && size.x > 1.5 * PHONE).then_some(class);
    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(size.x) height=(size.y)
            viewBox={ (corner.x) " " (corner.y) " " (size.x) " " (size.y) }
            font-family="Helvetica, Arial, sans-serif" font-size=(label::SIZE)
            stroke-linejoin="round" class=[class] {
            "\n" title { (one_line(&figure.caption)) }
            "\n" desc { (alt(figure, language)) }
            "\n" rect x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) fill="#fff" {}
            "\n" (PreEscaped(canvas.body))
        }
    };
    Svg {
        markup,
        #[cfg(feature = "pdf")]
        size: size.into(),
    }
}
