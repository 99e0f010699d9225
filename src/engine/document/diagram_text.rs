//! Graphs, grids and game trees for a format that has no pictures.

use super::diagram::{Branch, GameTree, Graph, GraphNode, Grid, GridCell, Mover, Role};
use super::figure::{Drawing, Figure};
use super::{Block, Inline};
use crate::base::message::{Language, message};

impl Figure {
    /// All that a graph, a grid or a tree shows. Other drawings only illustrate, and give nothing.
    pub fn as_blocks(&self, language: Language) -> Vec<Block> {
        match &self.drawing {
            Drawing::Graph(graph) => graph_blocks(graph, language),
            Drawing::Grid(grid) => grid_blocks(grid, language),
            Drawing::GameTree(tree) => {
                let mut lines = vec![tree_line(tree, language)];
                add_children(tree, "", language, &mut lines);
                vec![Block::Code { text: lines.join("\n"), numbered: false }]
            }
            Drawing::Plane { .. } | Drawing::States { .. } | Drawing::Bars { .. } => Vec::new(),
        }
    }
}

/// `S (start; h = 6)`, with only the remarks that are not empty.
fn with_remarks(text: &str, remarks: &[&str]) -> String {
    let remarks: Vec<&str> = remarks.iter().copied().filter(|it| !it.is_empty()).collect();
    if remarks.is_empty() { text.into() } else { format!("{text} ({})", remarks.join("; ")) }
}

fn graph_blocks(graph: &Graph, language: Language) -> Vec<Block> {
    let node = |node: &GraphNode| {
        let role = match node.role {
            Role::Plain => String::new(),
            Role::Start => message!("diagram_start").worded(language),
            Role::Goal => message!("diagram_goal").worded(language),
        };
        with_remarks(&node.name, &[&role, &node.note])
    };
    let nodes = graph.nodes.iter().map(node).collect::<Vec<_>>().join(", ");
    let on_path = message!("diagram_on_path").worded(language);
    let edges = graph.edges.iter().map(|edge| match graph.edge_in_words(edge) {
        words if edge.highlighted => vec![Inline::strong(with_remarks(&words, &[&on_path]))],
        words => vec![Inline::Text(words)],
    });
    let mut blocks = vec![Block::text(message!("diagram_nodes", nodes = nodes).worded(language))];
    blocks.extend((!graph.edges.is_empty()).then(|| Block::bullets(edges)));
    blocks
}

fn grid_blocks(grid: &Grid, language: Language) -> Vec<Block> {
    let legend = Block::text(message!("diagram_grid_signs").worded(language));
    let mut blocks = vec![grid_lines(grid, GridCell::sign), legend];
    if grid.cells().any(|(_, cell)| !cell.note.is_empty()) {
        let note = |cell: &GridCell| match cell.note.as_str() {
            "" if cell.sign() == "#" => "#".into(),
            "" => ".".into(),
            note => note.into(),
        };
        blocks.push(grid_lines(grid, note));
    }
    if !grid.path.is_empty() {
        let cells = grid.path.iter().map(|&at| Grid::cell_name(at)).collect::<Vec<_>>().join(" → ");
        blocks.push(Block::text(message!("diagram_path", cells = cells).worded(language)));
    }
    blocks
}

fn grid_lines(grid: &Grid, text: impl Fn(&GridCell) -> String) -> Block {
    let width = grid.cells().map(|(_, cell)| text(cell).chars().count()).max().unwrap_or(1);
    let line = |start: String, cells: Vec<String>| {
        cells.iter().fold(format!("{start:>2}"), |line, cell| format!("{line} {cell:>width$}"))
    };
    let letters = (0..grid.rows.first().map_or(0, Vec::len)).map(|at| Grid::letter(at).into());
    let mut lines = vec![line(String::new(), letters.collect())];
    for (row, number) in grid.rows.iter().zip(1usize..) {
        lines.push(line(number.to_string(), row.iter().map(&text).collect()));
    }
    Block::Code { text: lines.join("\n"), numbered: false }
}

fn tree_line(node: &GameTree, language: Language) -> String {
    let player = match node.mover {
        Mover::Max => "MAX",
        Mover::Min => "MIN",
        Mover::Leaf => "",
    };
    let branch = match node.branch {
        Branch::Plain => String::new(),
        Branch::Best => message!("diagram_best_move").worded(language),
        Branch::Cut => message!("diagram_cut").worded(language),
    };
    let sign = match node.value.chars().next() {
        None => "",
        Some('≤' | '≥') => " ",
        Some(_) => " = ",
    };
    with_remarks(&format!("{}{sign}{}", node.name, node.value), &[player, &node.note, &branch])
}

fn add_children(node: &GameTree, indent: &str, language: Language, lines: &mut Vec<String>) {
    for (at, child) in node.children.iter().enumerate() {
        let (fork, onwards) =
            if at + 1 < node.children.len() { ("├─", "│ ") } else { ("└─", "  ") };
        lines.push(format!("{indent}{fork} {}", tree_line(child, language)));
        add_children(child, &format!("{indent}{onwards} "), language, lines);
    }
}
