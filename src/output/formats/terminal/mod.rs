//! Plain text for a terminal. Colour adds nothing that the words do not say.

mod matrix;
mod table;
mod wrap;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::formula::{terms, terms_of_tex};
use super::text::{hang, listing, one_line};
use super::unseen_address;
use crate::base::message::{Language, message};
use crate::engine::document::{Atom, Block, Document, Equation, Inline, Tone};
use wrap::{GLUE, Words, painted, wrap};

/// Nothing can be read in fewer columns.
const NARROWEST: usize = 20;

/// Figures and places to write in are left out.
pub fn terminal(doc: &Document, width: usize, colour: bool) -> String {
    let screen = Screen { width: width.max(NARROWEST), colour, language: doc.language };
    let mut lines = screen.paragraph(&[Inline::strong(&doc.title)]);
    lines.extend(screen.paragraph(&[Inline::text(super::byline(doc))]));
    let body = screen.blocks(&doc.blocks);
    if !lines.is_empty() && !body.is_empty() {
        lines.push(String::new());
    }
    lines.into_iter().chain(body).map(|line| line + "\n").collect()
}

/// The columns that are left for a block.
#[derive(Clone, Copy)]
struct Screen {
    width: usize,
    colour: bool,
    language: Language,
}

impl Screen {
    fn inset(self, columns: usize) -> Self {
        Self { width: self.width.saturating_sub(columns).max(2), ..self }
    }

    fn blocks(self, blocks: &[Block]) -> Vec<String> {
        let mut lines = Vec::new();
        let mut previous = None;
        for block in blocks {
            let next = self.block(block);
            if next.is_empty() {
                continue;
            }
            if previous.replace(block).is_some_and(|previous| !follows_closely(previous, block)) {
                lines.push(String::new());
            }
            lines.extend(next);
        }
        lines
    }

    fn block(self, block: &Block) -> Vec<String> {
        match block {
            Block::Heading { level, text, aside } => self.heading(*level, text, aside.as_deref()),
            Block::Paragraph(inlines) => self.paragraph(inlines),
            Block::List { start, items } => self.list(*start, items),
            Block::Equation(equation) => hang("  ", "  ", self.inset(2).equation(equation)),
            Block::Tex(tex) => {
                let inner = self.inset(2);
                let in_rows = matrix::lines(&terms_of_tex(&tex.atoms), 1, inner.width);
                let in_line = || inner.formula(&one_line(&Atom::line(&tex.atoms)));
                hang("  ", "  ", in_rows.unwrap_or_else(in_line))
            }
            Block::Table(table) => self.table(table),
            Block::Code { text, numbered } => self.code(text, *numbered),
            Block::Quote(text) => {
                let lines = listing(text).into_iter().flat_map(|line| self.inset(4).folded(&line));
                hang("  > ", "  > ", lines.collect())
            }
            Block::Callout { tone, blocks } => {
                let bar = painted("│", toned(*tone, Style::new()), self.colour) + " ";
                hang(&bar, &bar, self.inset(2).blocks(blocks))
            }
            Block::Group(blocks) | Block::Beside(blocks, _) => self.blocks(blocks),
            Block::Rule => vec!["┄".repeat(self.width)],
            Block::Figures(all) => {
                self.blocks(&Vec::from_iter(all.iter().flat_map(|it| it.as_blocks(self.language))))
            }
            Block::Blanks(_) | Block::Room(_) => Vec::new(),
        }
    }

    fn heading(self, level: u8, text: &[Inline], aside: Option<&str>) -> Vec<String> {
        let aside = aside.map(|aside| Inline::text(format!(" ({aside})")));
        let words =
            self.words(&[Inline::Strong(text.into())].into_iter().chain(aside).collect::<Vec<_>>());
        let mut lines = words.lines(self.width, self.colour);
        if level <= 1 {
            lines.push("─".repeat(words.text.width().min(self.width)));
        }
        lines
    }

    fn paragraph(self, inlines: &[Inline]) -> Vec<String> {
        self.words(inlines).lines(self.width, self.colour)
    }

    fn words(self, inlines: &[Inline]) -> Words {
        let mut words = Words::default();
        self.add(&mut words, inlines, Style::new());
        words
    }

    fn add(self, words: &mut Words, inlines: &[Inline], style: Style) {
        let whole = |text: &str| match one_line(text) {
            short if short.width() <= self.width / 2 => short.replace(' ', &GLUE.to_string()),
            long => long,
        };
        for inline in inlines {
            match inline {
                Inline::Text(text) | Inline::NamedPicture { typed: text, .. } => {
                    words.push(&one_line(text), style)
                }
                Inline::Strong(inner) => self.add(words, inner, style.bold()),
                Inline::Emphasis(inner) => self.add(words, inner, style.italic()),
                Inline::Code(text) => words.push(&whole(&format!("`{text}`")), style),
                Inline::Math(math) => words.push(&whole(&math.line(self.language)), style),
                Inline::Tex(tex) => words.push(&whole(&Atom::line(&tex.atoms)), style),
                Inline::Link { url, words: inner } => {
                    self.add(words, inner, style);
                    if let Some(address) = unseen_address(url, inner, self.language) {
                        words.push(&format!(" <{address}>"), style);
                    }
                }
                Inline::Picture { image, alt } => {
                    let what = if alt.trim().is_empty() { &image.path } else { alt };
                    let stand_in = message!("picture_described", what = what);
                    words.push(&one_line(&stand_in.worded(self.language)), style);
                }
                Inline::Break => words.push("\n", Style::new()),
                Inline::Toned(tone, text) => words.push(&one_line(text), toned(*tone, style)),
            }
        }
    }

    fn list(self, start: Option<u64>, items: &[Vec<Block>]) -> Vec<String> {
        let marker = |at: usize| match start {
            Some(start) => format!("{}. ", start.saturating_add(at as u64)),
            None => "- ".into(),
        };
        let indent = marker(items.len().saturating_sub(1)).len();
        let each = items.iter().enumerate().map(|(at, item)| {
            let lines = self.inset(indent).blocks(item);
            hang(&format!("{:>indent$}", marker(at)), &" ".repeat(indent), lines)
        });
        if items.iter().all(|item| item.len() <= 1) {
            each.flatten().collect()
        } else {
            each.collect::<Vec<_>>().join(&String::new())
        }
    }

    fn equation(self, equation: &Equation) -> Vec<String> {
        // Vectors alone are shorter on one line.
        if let Some(lines) = matrix::lines(&terms(equation, self.language), 2, self.width) {
            return lines;
        }
        let left = one_line(&equation.left.line(self.language));
        let links = equation.link_lines(self.language);
        let links: Vec<String> = links.iter().map(|link| one_line(link)).collect();
        let chain = links.join(" ");
        let (beside, below) = (self.inset(left.width() + 1), self.inset(2));
        // A chain that is whole on a line of its own reads better than one broken beside `left`.
        let hangs = left.width() + 1 + chain.width() <= self.width
            || (chain.width() > below.width
                && left.width() <= self.width / 3
                && links.iter().all(|link| link.width() <= beside.width));
        if hangs && !links.is_empty() {
            let indent = " ".repeat(left.width() + 1);
            return hang(&format!("{left} "), &indent, beside.chain(&links));
        }
        [self.formula(&left), hang("  ", "  ", below.chain(&links))].concat()
    }

    /// As many links on each line as fit.
    fn chain(self, links: &[String]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for link in links {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + link.width() <= self.width => {
                    *line = format!("{line} {link}");
                }
                _ => lines.push(link.clone()),
            }
        }
        lines.iter().flat_map(|line| self.formula(line)).collect()
    }

    /// A formula that is too long goes on with a sign, further in.
    fn formula(self, text: &str) -> Vec<String> {
        if text.width() <= self.width {
            return wrap(text, self.width);
        }
        let signs = ["+", "−", "·", "/", "=", "≈", ",", ";"];
        let glued = signs.iter().fold(text.to_owned(), |text, sign| {
            let tight = text.replace(&format!("{sign} "), &format!("{sign}{GLUE}"));
            let fits = tight.split(' ').all(|part| part.width() + 4 <= self.width);
            if fits { tight } else { text }
        });
        hang("", "    ", wrap(&glued, self.inset(4).width))
    }

    fn code(self, text: &str, numbered: bool) -> Vec<String> {
        let lines = listing(text);
        let digits = lines.len().to_string().len();
        let gutter = |number: &str| match numbered {
            true => format!("  {number:>digits$} │ "),
            false => "    ".into(),
        };
        let (blank, rest) = (gutter(""), self.inset(gutter("").width()));
        let each = lines.iter().zip(1..).flat_map(|(line, number): (_, usize)| {
            hang(&gutter(&number.to_string()), &blank, rest.folded(line))
        });
        each.collect()
    }

    /// A typed line, which is a line even if it is empty.
    fn folded(self, line: &str) -> Vec<String> {
        let lines = wrap(line, self.width);
        if lines.is_empty() { vec![String::new()] } else { lines }
    }
}

/// Whether `next` belongs so closely to `previous` that no blank line parts them.
fn follows_closely(previous: &Block, next: &Block) -> bool {
    matches!(
        (previous, next),
        (Block::Heading { level: 2.., .. }, _)
            | (Block::Paragraph(_) | Block::Equation(_), Block::Equation(_) | Block::Tex(_))
            | (Block::Paragraph(_), Block::List { .. } | Block::Quote(_))
    )
}

fn toned(tone: Tone, style: Style) -> Style {
    let colour = match tone {
        Tone::Good => AnsiColor::Green,
        Tone::Partial => AnsiColor::Yellow,
        Tone::Bad => AnsiColor::Red,
        Tone::Pending => AnsiColor::Cyan,
        Tone::Neutral => return style,
    };
    style.fg_color(Some(colour.into()))
}
