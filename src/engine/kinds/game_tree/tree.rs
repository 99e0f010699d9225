//! The shape of a game tree, its names, and the numbers at its leaves.

use std::ops::Range;

use crate::base::message::message;
use crate::base::toml_tree::{Field, Node, Toml, each};
use crate::engine::kinds::{dice, read};
use crate::engine::math::{Number, Value};
use crate::engine::sorts::Names;

const MOST_NODES: usize = 500;

pub const ROOT: usize = 0;

/// Nodes are numbered level by level from the left, so a child comes after its parent.
#[derive(Clone)]
pub struct Tree {
    pub names: Names,
    pub nodes: Vec<Position>,
}

#[derive(Clone)]
pub struct Position {
    pub depth: usize,
    pub children: Range<usize>,
    /// Only a leaf has one.
    pub number: Option<Number>,
}

impl Tree {
    pub fn read(lists: Field<'_>, names: Option<Field<'_>>) -> Option<Self> {
        let nodes = positions(lists)?;
        let names = match names {
            Some(field) => own_names(field, nodes.len())?,
            None => Names::new((0..nodes.len()).map(letters)),
        };
        Some(Self { names, nodes })
    }

    /// A node as a sheet has it.
    pub fn written(&self, node: usize) -> Node {
        let lists = || dice::list(self.children(node).map(|child| self.written(child)));
        self.nodes[node].number.map_or_else(lists, dice::number)
    }

    pub fn name(&self, node: usize) -> &str {
        &self.names.all()[node]
    }

    pub fn children(&self, node: usize) -> Range<usize> {
        self.nodes[node].children.clone()
    }

    pub fn inner_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].number.is_none())
    }

    pub fn leaves_below(&self, node: usize) -> Vec<usize> {
        match self.nodes[node].number {
            Some(_) => vec![node],
            None => self.children(node).flat_map(|child| self.leaves_below(child)).collect(),
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.nodes.iter().filter_map(|node| node.number)
    }

    pub fn with_numbers(&self, mut change: impl FnMut(Number) -> Number) -> Self {
        let mut tree = self.clone();
        for number in tree.nodes.iter_mut().filter_map(|node| node.number.as_mut()) {
            *number = change(*number);
        }
        tree
    }

    /// A table of those inner nodes that have an `entry`.
    pub fn table(&self, entry: impl Fn(usize) -> Option<Number>) -> Value {
        let named = |node: usize| Some((self.names.all()[node].clone(), entry(node)?.into()));
        Value::Table(self.inner_nodes().filter_map(named).collect())
    }
}

fn positions(root: Field<'_>) -> Option<Vec<Position>> {
    if !matches!(root.node.item, Toml::List(_)) {
        return root.expected(message!("game_tree_type"), "[[4, 9], [3, 8]]");
    }
    let (mut fields, mut ranges) = (vec![(root, 0)], Vec::new());
    while let Some(&(field, depth)) = fields.get(ranges.len()) {
        let first = fields.len();
        if matches!(field.node.item, Toml::List(_)) {
            fields.extend(field.items()?.into_iter().map(|child| (child, depth + 1)));
        }
        if fields.len() > MOST_NODES {
            let problem = message!("game_tree_size", most = MOST_NODES);
            return root.refuse(problem, message!("game_tree_size_fix"));
        }
        ranges.push(first..fields.len());
    }
    each(fields.into_iter().zip(ranges), |((field, depth), children)| {
        let number = if children.is_empty() { Some(leaf(field)?) } else { None };
        Some(Position { depth, children, number })
    })
}

fn leaf(field: Field<'_>) -> Option<Number> {
    if matches!(field.node.item, Toml::List(_)) {
        return field.refuse(message!("game_tree_empty"), message!("game_tree_empty_fix"));
    }
    read::number(field)
}

/// A, B, … Z, AA, AB, …
fn letters(place: usize) -> String {
    let start = (place / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(b'A' + (place % 26) as u8))
}

fn own_names(list: Field<'_>, count: usize) -> Option<Names> {
    let mut names = Vec::new();
    list.list(|field| {
        let name = read::node_name(field)?;
        if names.contains(&name) {
            let problem = message!("game_tree_name_twice", name = name);
            return field.refuse(problem, message!("game_tree_name_twice_fix"));
        }
        names.push(name);
        Some(())
    })?;
    if names.len() != count {
        let problem = message!("game_tree_name_count", found = names.len(), wanted = count);
        return list.refuse(problem, message!("game_tree_name_count_fix"));
    }
    Some(Names::new(names))
}
