//! Reading the nodes and edges of a graph, and the cells of a grid.

use super::graph::{Form, alphabetically};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Toml, each};
use crate::engine::document::diagram::Ground;
use crate::engine::kinds::read::{self, node_name};
use crate::engine::math::Number;
use crate::engine::sorts::Names;

const MOST_NODES: usize = 200;
const MOST_EDGES: usize = 2000;
/// Columns have letters.
const LONGEST_SIDE: usize = 26;

pub struct ListedEdge<'a> {
    ends: [&'a str; 2],
    cost: Number,
    field: Field<'a>,
}

pub fn edges(list: Field<'_>) -> Option<Vec<ListedEdge<'_>>> {
    let items = list.items()?;
    if items.is_empty() || items.len() > MOST_EDGES {
        return list
            .refuse(message!("search_edge_count", most = MOST_EDGES), message!("search_size_fix"));
    }
    each(items, |field| {
        let parts: Vec<Field<'_>> = match &field.node.item {
            Toml::Table(_) => field.table(|fields| {
                let [from, to] = ["from", "to"].map(|name| fields.required(name, "\"S\""));
                let cost = fields.optional("cost");
                Some([from?, to?].into_iter().chain(cost).collect())
            })?,
            _ => field.items()?,
        };
        let (from, to, cost) = match parts[..] {
            [from, to] => (from, to, Some(Number::ONE)),
            [from, to, cost] => (from, to, read::not_negative(Field { name: "cost", ..cost })),
            _ => {
                let example = message!("write_it_like", example = "[\"S\", \"A\", 2]");
                return field.refuse(message!("search_edge_form"), example);
            }
        };
        let (from, to) = (node_name(from), node_name(to));
        Some(ListedEdge { ends: [from?, to?], cost: cost?, field })
    })
}

/// The nodes are the ends of the edges, and those in `lonely`.
pub fn names_in(list: Field<'_>, edges: &[ListedEdge<'_>], lonely: Option<&str>) -> Option<Names> {
    let mut names: Vec<&str> = edges.iter().flat_map(|edge| edge.ends).chain(lonely).collect();
    names.sort_unstable();
    names.dedup();
    if names.len() > MOST_NODES {
        return list
            .refuse(message!("search_node_count", most = MOST_NODES), message!("search_size_fix"));
    }
    names.sort_by(|a, b| alphabetically(a, b));
    Some(Names::new(names))
}

fn unknown_node(name: &str, names: &Names) -> Diagnostic {
    let hint = suggestion(name, names.all().iter().map(|name| &**name));
    Diagnostic::error(message!("search_unknown_node", name = excerpt(name))).hint(hint)
}

pub fn node(field: Field<'_>, names: &Names) -> Option<usize> {
    let name = node_name(field)?;
    let place = names.place_of(name);
    if place.is_none() {
        field.problems.report(unknown_node(name, names).at(field.span()));
    }
    place
}

/// A table with an entry for every node, in the order of the nodes.
pub fn for_each_node<T>(
    table: Field<'_>,
    names: &Names,
    read: fn(Field<'_>) -> Option<T>,
) -> Option<Vec<T>> {
    if !matches!(table.node.item, Toml::Table(_)) {
        return table.expected(message!("type_table"), "{ S = …, A = … }");
    }
    let pairs = table.node.entries();
    if let Some(pair) = pairs.iter().find(|pair| names.place_of(&pair.key).is_none()) {
        table.problems.report(unknown_node(&pair.key, names).at(pair.key_span.clone()));
        return None;
    }
    each(names.all(), |name| match table.node.get(name) {
        Some(node) => read(Field { name, node, ..table }),
        None => {
            let problem = message!("search_node_left_out", field = table.name, name = &**name);
            table.refuse(problem, message!("search_node_left_out_fix"))
        }
    })
}

/// An edge that is listed twice with one cost, as in an adjacency list, counts once.
pub fn edge_list(edges: &[ListedEdge<'_>], names: &Names, directed: bool) -> Option<Form> {
    let mut listed: Vec<(usize, usize, Number)> = Vec::new();
    for ListedEdge { ends, cost, field } in edges {
        let (from, to) = (names.place_of(ends[0])?, names.place_of(ends[1])?);
        let is_same = |&&(a, b, _): &&(usize, usize, Number)| {
            (a, b) == (from, to) || (!directed && (b, a) == (from, to))
        };
        match listed.iter().find(is_same) {
            _ if from == to => {
                return field
                    .refuse(message!("search_loop", name = ends[0]), message!("remove_it"));
            }
            Some((_, _, first)) if first != cost => {
                let problem = message!("search_edge_twice", from = ends[0], to = ends[1]);
                return field.refuse(problem, message!("search_edge_twice_fix"));
            }
            Some(_) => {}
            None => listed.push((from, to, *cost)),
        }
    }
    Some(Form::Edges { listed, directed })
}

/// A column and a row.
type Cell = [usize; 2];

/// The rows of a grid, and its start and its goal.
pub fn grid(field: Field<'_>) -> Option<(Vec<Vec<Ground>>, [Cell; 2])> {
    let text = match field.node.item {
        Toml::List(_) => field.list(Field::text)?.join("\n"),
        _ => field.text()?.into(),
    };
    let (mut rows, mut ends) = (Vec::<Vec<Ground>>::new(), [Vec::new(), Vec::new()]);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let refuse = |problem, hint| {
            field
                .problems
                .report(Diagnostic::error(problem).at(field.span_of_line(number)).hint(hint));
            None
        };
        let mut row = Vec::new();
        for sign in line.chars().filter(|sign| !sign.is_whitespace()) {
            if let Some(end) = "SG".find(sign.to_ascii_uppercase()) {
                ends[end].push([row.len(), rows.len()]);
            }
            row.push(match sign {
                '.' | 'S' | 'G' | 's' | 'g' => Ground::Free,
                '#' => Ground::Wall,
                '0'..='9' => Ground::Cost(sign as u8 - b'0'),
                _ => {
                    return refuse(
                        message!("search_bad_cell", sign = excerpt(&sign.to_string())),
                        message!("search_cells"),
                    );
                }
            });
        }
        if row.len().max(rows.len() + 1) > LONGEST_SIDE {
            return refuse(
                message!("search_grid_size", most = LONGEST_SIDE),
                message!("search_size_fix"),
            );
        } else if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let problem = message!("search_ragged", found = row.len(), wanted = first.len());
            return refuse(problem, message!("search_ragged_fix"));
        }
        rows.push(row);
    }
    match (&ends[0][..], &ends[1][..]) {
        (&[start], &[goal]) => Some((rows, [start, goal])),
        _ => field.refuse(message!("search_grid_ends"), message!("search_cells")),
    }
}
