//! Markdown in the dialect that GitHub and GitLab share.

mod inline;
mod tex;

use super::svg::{across, alt, svg};
use super::text::listing;
use crate::base::message::Language;
use crate::engine::document::{Align, Block, Document, Figure, Inline, Table};
use inline::{escaped, image_link, maths, source_line};

pub struct Markdown {
    pub text: String,
    /// The name and the contents of each figure and picture that `text` links to.
    pub files: Vec<(String, Vec<u8>)>,
}

/// Figures and pictures become the files `<stem>-1.svg` and so on; with no stem, there are none.
pub fn markdown(doc: &Document, stem: Option<&str>) -> Markdown {
    let mut writer = MarkdownWriter { language: doc.language, stem, files: Vec::new() };
    let mut parts = Vec::new();
    if let Some(logo) = &doc.logo {
        parts.push(writer.picture(logo, &super::logo_alt(doc)));
    }
    if !doc.title.is_empty() {
        parts.push(format!("# {}", escaped(&doc.title)));
    }
    parts.push(writer.text(&super::byline(doc)));
    parts.push(writer.blocks(&doc.blocks, false));
    Markdown { text: paragraphs(parts) + "\n", files: writer.files }
}

struct MarkdownWriter<'a> {
    language: Language,
    stem: Option<&'a str>,
    files: Vec<(String, Vec<u8>)>,
}

impl MarkdownWriter<'_> {
    /// `nested` is whether the blocks are in a list or a quotation.
    fn blocks(&mut self, blocks: &[Block], nested: bool) -> String {
        paragraphs(blocks.iter().map(|block| self.block(block, nested)))
    }

    fn block(&mut self, block: &Block, nested: bool) -> String {
        match block {
            Block::Heading { level, text, aside } => {
                let aside = aside.as_ref().map_or(String::new(), |aside| format!(" ({aside})"));
                let hashes = "#".repeat(usize::from(*level).clamp(1, 5) + 1);
                format!("{hashes} {}", (self.inlines(text) + &escaped(&aside)).trim())
            }
            Block::Paragraph(words) => self.line(words),
            Block::List { start, items } => self.list(*start, items),
            // The inline form is read wherever it stands; a nested `math` fence may not be.
            Block::Equation(equation) if nested => maths(&format!(
                r"\displaystyle {}",
                tex::display(equation, self.language).join(" ")
            )),
            Block::Equation(equation) => fenced("math", &tex::display(equation, self.language)),
            Block::Tex(tex) if nested => maths(&format!(r"\displaystyle {}", source_line(tex))),
            Block::Tex(tex) => fenced("math", &listing(&tex.source)),
            Block::Table(table) => self.table(table),
            Block::Code { text, numbered: false } => fenced("text", &listing(text)),
            Block::Code { text, numbered: true } => {
                let lines = listing(text);
                let digits = lines.len().to_string().len();
                let number = |(line, n)| format!("{n:>digits$}  {line}").trim_end().to_owned();
                fenced("text", &lines.iter().zip(1usize..).map(number).collect::<Vec<_>>())
            }
            Block::Quote(text) => hang("> ", "> ", &self.typed_lines(text)),
            Block::Callout { blocks, .. } => hang("> ", "> ", &self.blocks(blocks, true)),
            Block::Figures(figures) => self.gallery(figures),
            Block::Group(blocks) => self.blocks(blocks, nested),
            Block::Beside(blocks, figure) => paragraphs([
                self.blocks(blocks, nested),
                self.gallery(std::slice::from_ref(figure)),
            ]),
            Block::Rule => "***".into(),
            Block::Blanks(labels) => {
                paragraphs(labels.iter().map(|label| self.text(label) + " " + &r"\_".repeat(30)))
            }
            Block::Room(_) => String::new(),
        }
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Block>]) -> String {
        let each = items.iter().zip(0u64..).map(|(item, at)| {
            let marker = start.map_or("- ".into(), |n| format!("{}. ", n.saturating_add(at)));
            hang(&marker, &" ".repeat(marker.len()), &self.blocks(item, true))
        });
        let tight = items.iter().all(|item| matches!(item[..], [Block::Paragraph(_)]));
        each.collect::<Vec<_>>().join(if tight { "\n" } else { "\n\n" })
    }

    fn text(&mut self, text: &str) -> String {
        self.line(&[Inline::text(text)])
    }

    /// Text whose line breaks are kept.
    fn typed_lines(&mut self, text: &str) -> String {
        let lines: Vec<String> = listing(text).iter().map(|line| self.text(line)).collect();
        paragraphs(lines.split(String::is_empty).map(|paragraph| paragraph.join("\\\n")))
    }

    /// The name of a new file beside the output, if there are to be such files.
    fn attach(&mut self, extension: &str, contents: impl FnOnce() -> Vec<u8>) -> Option<String> {
        let name = format!("{}-{}.{extension}", self.stem?, self.files.len() + 1);
        self.files.push((name.clone(), contents()));
        Some(name)
    }

    fn figure(&mut self, figure: &Figure, across: usize) -> Option<String> {
        let language = self.language;
        let drawing = || (svg(figure, across, language).markup.0 + "\n").into_bytes();
        Some(image_link(&alt(figure, language), &self.attach("svg", drawing)?))
    }

    fn gallery(&mut self, figures: &[Figure]) -> String {
        let across = across(figures);
        let mut parts = Vec::new();
        if across > 1 && self.stem.is_some() {
            for figures in figures.chunks(across) {
                let captions = row(figures.iter().map(|figure| escaped(&figure.caption)));
                let rule = row(figures.iter().map(|_| ":-:".into()));
                let links = row(figures.iter().filter_map(|figure| self.figure(figure, across)));
                parts.push([captions, rule, links].join("\n"));
            }
            return paragraphs(parts);
        }
        for figure in figures {
            let caption = self.line(&[Inline::Emphasis(vec![Inline::text(&figure.caption)])]);
            parts.extend(match self.figure(figure, 1) {
                Some(link) => [link, caption],
                None if figure.is_diagram() => {
                    [caption, self.blocks(&figure.as_blocks(self.language), true)]
                }
                None => [caption, self.text(&figure.alt)],
            });
        }
        paragraphs(parts)
    }

    fn table(&mut self, table: &Table) -> String {
        if table.columns.is_empty() {
            return String::new();
        }
        let rule = |align| match align {
            Align::Left => "---",
            Align::Centre => ":-:",
            Align::Right => "--:",
        };
        let mut lines = vec![
            row(table.columns.iter().map(|column| self.cell(&column.title))),
            row(table.columns.iter().map(|column| rule(column.align).into())),
        ];
        for cells in &table.rows {
            let cell = |at: usize| self.cell(cells.get(at).map_or(&[], Vec::as_slice));
            lines.push(row((0..table.columns.len()).map(cell)));
        }
        lines.join("\n")
    }

    /// Only a teacher's formula can still hold a bare `|`, which would end the cell.
    fn cell(&mut self, words: &[Inline]) -> String {
        self.inlines(words).replace(r"\|", "|").replace('|', r"\|")
    }
}

fn row(cells: impl Iterator<Item = String>) -> String {
    format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
}

/// The fence is longer than any run of backticks inside it.
fn fenced(language: &str, lines: &[String]) -> String {
    let text = lines.join("\n");
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn hang(first: &str, rest: &str, text: &str) -> String {
    super::text::hang(first, rest, text.split('\n').map(Into::into).collect()).join("\n")
}
