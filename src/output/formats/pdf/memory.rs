//! How much memory typst will need, so that a document that is too large is refused beforehand.
//! The rates are fitted to the peak memory of long tables, lists, listings, formulas and texts.

use serde_json::Value;

use crate::engine::document::{Block, Image, ImageFormat};

/// With the program itself and the error of the estimate, this stays under 1 GB.
const MOST_BYTES: u64 = 720_000_000;
/// For whatever is laid out by itself: a block, an item of a list or a cell.
const PER_BOX: u64 = 19_000;
const PER_NODE: u64 = 1_200;
const PER_CHARACTER: u64 = 300;
const PER_BYTE_OF_SVG: u64 = 20;
const PER_PIXEL: u64 = 12;

pub fn is_too_much(bytes: u64) -> bool {
    bytes > MOST_BYTES
}

/// For laying out a block, without its data and the blocks inside it.
pub fn for_boxes(block: &Block) -> u64 {
    let inner = match block {
        Block::Table(table) => table.rows.len() * table.columns.len(),
        Block::Code { text, .. } => 2 * text.lines().count(),
        Block::Quote(text) => text.lines().count() / 4,
        Block::List { items, .. } => items.len(),
        _ => 0,
    };
    PER_BOX * (1 + inner as u64)
}

pub fn for_data(data: &Value) -> u64 {
    let field = |(name, value): (&String, &Value)| match value {
        Value::String(svg) if name == "svg" => PER_BYTE_OF_SVG * svg.len() as u64,
        _ => for_data(value),
    };
    match data {
        Value::String(text) => PER_CHARACTER * text.len() as u64,
        Value::Array(items) => PER_NODE + items.iter().map(for_data).sum::<u64>(),
        Value::Object(fields) => fields.iter().map(field).sum(),
        _ => 0,
    }
}

pub fn for_picture(image: &Image) -> u64 {
    match image.format {
        ImageFormat::Svg => PER_BYTE_OF_SVG * image.bytes.len() as u64,
        _ => PER_PIXEL * (image.size[0] * image.size[1]) as u64,
    }
}
