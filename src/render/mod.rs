//! A `Document` in each output format.

mod terminal;
mod text;

pub use terminal::terminal;

use crate::diagnostic::Diagnostic;
use crate::document::{Block, Document};

pub const STYLE: &str = "pre { white-space: pre-wrap }";

pub struct Markdown {
    pub text: String,
    /// The name and the SVG text of each file that `text` links to.
    pub figures: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

pub fn markdown(doc: &Document, _figure_stem: Option<&str>) -> Markdown {
    let text = terminal(doc, 80, false).lines().map(|line| format!("    {line}\n")).collect();
    Markdown { text, figures: Vec::new() }
}

pub fn html(doc: &Document) -> String {
    maud::html! { pre { (terminal(doc, 80, false)) } }.into_string()
}

pub fn html_fragment(blocks: &[Block]) -> String {
    html(&Document { blocks: blocks.to_vec(), ..Document::default() })
}

pub fn pdf(_doc: &Document, _paper: Paper) -> Result<Pdf, Diagnostic> {
    Err(Diagnostic::error("this build cannot write PDF").hint("use `--format html`"))
}
