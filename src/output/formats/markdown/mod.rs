//! Markdown in the dialect that GitHub and GitLab share.

mod inline;
mod tex;

use super::svg::{across, alt, svg};
use super::text::listing;
use crate::engine::document::{Block, Document, Figure, Inline, Table};
use inline::{escaped, inlines, line, maths};

pub struct Markdown {
    pub text: String,
    /// The name and the SVG text of each file that `text` links to.
    pub figures: Vec<(String, String)>,
}

/// Figures become the files `<figure_stem>-1.svg` and so on; with no stem, they are described.
pub fn markdown(doc: &Document, figure_stem: Option<&str>) -> Markdown {
    let mut writer = Writer { figure_stem, figures: Vec::new() };
    let title = (!doc.title.is_empty()).then(|| format!("# {}", escaped(&doc.title)));
    let about = line(&[Inline::text(super::byline(doc))]);
    let parts = title.into_iter().chain([about, writer.blocks(&doc.blocks, false)]);
    Markdown { text: paragraphs(parts) + "\n", figures: writer.figures }
}

struct Writer<'a> {
    figure_stem: Option<&'a str>,
    figures: Vec<(String, String)>,
}

impl Writer<'_> {
    /// `nested` is whether the blocks are in a list or a quotation.
    fn blocks(&mut self, blocks: &[Block], nested: bool) -> String {
        paragraphs(blocks.iter().map(|block| self.block(block, nested)))
    }

    fn block(&mut self, block: &Block, nested: bool) -> String {
        match block {
            Block::Heading { level, text, aside } => {
                let aside = aside.as_ref().map_or(String::new(), |aside| format!(" ({aside})"));
                let hashes = "#".repeat(usize::from(*level).clamp(1, 5) + 1);
                format!("{hashes} {}", escaped(&format!("{text}{aside}")).trim())
            }
            Block::Paragraph(words) => line(words),
            Block::List { start, items } => self.list(*start, items),
            // The inline form is read wherever it stands; a nested `math` fence may not be.
            Block::Equation(equation) if nested => {
                maths(&format!(r"\displaystyle {}", tex::display(equation).join(" ")))
            }
            Block::Equation(equation) => fenced("math", &tex::display(equation)),
            Block::Table(content) => table(content),
            Block::Code { text, numbered: false } => fenced("text", &listing(text)),
            Block::Code { text, numbered: true } => {
                let lines = listing(text);
                let digits = lines.len().to_string().len();
                let number = |(line, n)| format!("{n:>digits$}  {line}").trim_end().to_owned();
                fenced("text", &lines.iter().zip(1usize..).map(number).collect::<Vec<_>>())
            }
            Block::Quote(text) => hang("> ", "> ", &typed_lines(text)),
            Block::Callout { blocks, .. } => hang("> ", "> ", &self.blocks(blocks, true)),
            Block::Figures(figures) => self.gallery(figures),
            Block::Group(blocks) => self.blocks(blocks, nested),
            Block::Blanks(labels) => paragraphs(
                labels
                    .iter()
                    .map(|label| format!("{} {}", line(&[Inline::text(label)]), r"\_".repeat(30))),
            ),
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

    fn gallery(&mut self, figures: &[Figure]) -> String {
        let caption =
            |figure: &Figure| line(&[Inline::Emphasis(vec![Inline::text(&figure.caption)])]);
        let Some(stem) = self.figure_stem else {
            let described = |f: &Figure| [caption(f), line(&[Inline::text(&f.alt)])];
            return paragraphs(figures.iter().flat_map(described));
        };
        let across = across(figures);
        let mut image = |figure: &Figure| {
            let name = format!("{stem}-{}.svg", self.figures.len() + 1);
            let link = format!("![{}]({})", escaped(&alt(figure)), url(&name));
            self.figures.push((name, svg(figure, across).markup.into_string() + "\n"));
            link
        };
        if across == 1 {
            return paragraphs(figures.iter().flat_map(|figure| [image(figure), caption(figure)]));
        }
        paragraphs(figures.chunks(across).map(|figures| {
            let captions = row(figures.iter().map(|figure| escaped(&figure.caption)));
            let rule = row(figures.iter().map(|_| ":-:".into()));
            [captions, rule, row(figures.iter().map(&mut image))].join("\n")
        }))
    }
}

fn table(table: &Table) -> String {
    if table.columns.is_empty() {
        return String::new();
    }
    let titles = row(table.columns.iter().map(|column| escaped(&column.title)));
    let rule = row(table.columns.iter().map(|c| if c.numeric { "--:" } else { "---" }.into()));
    let rows = table.rows.iter().map(|cells| {
        row((0..table.columns.len()).map(|at| cells.get(at).map_or(String::new(), |c| inlines(c))))
    });
    [titles, rule].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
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

/// Text whose line breaks are kept.
fn typed_lines(text: &str) -> String {
    let lines: Vec<String> = listing(text).iter().map(|text| line(&[Inline::text(text)])).collect();
    paragraphs(lines.split(String::is_empty).map(|paragraph| paragraph.join("\\\n")))
}

fn paragraphs(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn hang(first: &str, rest: &str, text: &str) -> String {
    super::text::hang(first, rest, text.split('\n').map(Into::into).collect()).join("\n")
}

fn url(name: &str) -> String {
    let byte = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-._/".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    name.bytes().map(byte).collect::<Vec<String>>().concat()
}
