//! Which fields hold the teacher's own words, and the `macros` that hold in them.

use crate::base::toml_tree::{Node, Toml};
use crate::engine::document::Macros;

/// The fields that are Markdown, in whatever table they stand.
pub const MARKDOWN: [&str; 4] = ["instructions", "text", "model", "why"];
/// Those that are plain words, but may hold formulas.
pub const WORDS: [&str; 3] = ["title", "says", "label"];

/// Those of these files, of which the last has its way. `Survey` reports what is no definition.
pub fn macros_of<'a>(roots: impl IntoIterator<Item = &'a Node>) -> Macros {
    let mut macros = Macros::default();
    for root in roots {
        if let Some(Node { item: Toml::Text(definitions), .. }) = root.get("macros") {
            _ = macros.define(definitions);
        }
    }
    macros
}

/// The value of a field, with the macros in all its texts expanded.
pub fn expanded(field: &str, node: &Node, macros: &Macros) -> Node {
    let item = match &node.item {
        Toml::Text(text) if MARKDOWN.contains(&field) || WORDS.contains(&field) => {
            Toml::Text(macros.in_text(text))
        }
        Toml::List(items) => Toml::List(items.iter().map(|it| expanded("", it, macros)).collect()),
        Toml::Table(pairs) => {
            let mut pairs = pairs.clone();
            for pair in &mut pairs {
                pair.value = expanded(&pair.key, &pair.value, macros);
            }
            Toml::Table(pairs)
        }
        other => other.clone(),
    };
    Node { span: node.span.clone(), item }
}
