//! A teacher's Markdown. What cannot be shown stays as it was typed, and is reported.

use pulldown_cmark::{
    Alignment, Event, LinkType, OffsetIter, Options, Parser, Tag, TextMergeWithOffset,
};

use super::tex::Tex;
use super::{Align, Block, Column, Inline, Table, Tone};
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Language, message};

/// Markup nested deeper than this is shown as typed.
const DEEPEST: usize = 8;
const LONGEST_ADDRESS: usize = 2000;

/// A teacher's text as it will be shown.
#[derive(Default)]
pub struct Content {
    pub blocks: Vec<Block>,
    pub flaws: Vec<Flaw>,
}

/// A piece of the text that will not look as it was meant to.
pub struct Flaw {
    pub typed: String,
    pub problem: Diagnostic,
}

impl Content {
    /// Its pictures are still to be loaded, which only a sheet can do.
    pub fn read(text: &str) -> Self {
        let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_MATH);
        let events = TextMergeWithOffset::new(parser.into_offset_iter());
        let mut reader = MarkdownReader { text, events, flaws: Vec::new(), in_link: false };
        Self { blocks: reader.blocks(0), flaws: reader.flaws }
    }
}

pub fn markdown(text: &str) -> Vec<Block> {
    Content::read(text).blocks
}

struct MarkdownReader<'a> {
    text: &'a str,
    events: TextMergeWithOffset<'a, OffsetIter<'a>>,
    flaws: Vec<Flaw>,
    in_link: bool,
}

impl MarkdownReader<'_> {
    /// The blocks up to the end of the enclosing element.
    fn blocks(&mut self, depth: usize) -> Vec<Block> {
        let (mut blocks, mut words) = (Vec::new(), Vec::new());
        while let Some((event, span)) = self.events.next() {
            let next = match event {
                Event::End(_) => break,
                Event::Start(Tag::Paragraph) => self.blocks(depth),
                Event::SoftBreak if starts_a_part(&self.text[span.end..]) => Vec::new(),
                Event::DisplayMath(source) => match self.tex(&source, span.clone()) {
                    Some(tex) => vec![Block::Tex(tex)],
                    None => vec![Block::text(&self.text[span])],
                },
                Event::Start(Tag::Heading { level, .. }) => {
                    let text = self.inlines(depth);
                    vec![Block::Heading { level: level as u8 + 1, text, aside: None }]
                }
                Event::Start(Tag::List(start)) if depth < DEEPEST => vec![self.list(start, depth)],
                Event::Start(Tag::BlockQuote(_)) if depth < DEEPEST => {
                    vec![Block::Callout { tone: Tone::Neutral, blocks: self.blocks(depth + 1) }]
                }
                Event::Start(Tag::Table(alignments)) => vec![self.table(&alignments, depth)],
                Event::Start(Tag::CodeBlock(_)) => vec![self.code()],
                Event::Start(Tag::HtmlBlock | Tag::BlockQuote(_) | Tag::List(_)) => {
                    self.skip();
                    self.check_html(span.clone());
                    let typed: Vec<&str> = self.text[span].split_whitespace().collect();
                    vec![Block::text(typed.join(" "))]
                }
                Event::Rule => vec![Block::Rule],
                event => {
                    words.extend(self.inline(event, span, depth));
                    continue;
                }
            };
            blocks.extend(paragraph(std::mem::take(&mut words)));
            blocks.extend(next);
        }
        blocks.extend(paragraph(words));
        blocks
    }

    fn list(&mut self, start: Option<u64>, depth: usize) -> Block {
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), _)) = self.events.next() {
            items.push(self.blocks(depth + 1));
        }
        Block::List { start, items }
    }

    fn code(&mut self) -> Block {
        let mut text = String::new();
        while let Some((Event::Text(lines), _)) = self.events.next() {
            text += &lines;
        }
        Block::Code { text: text.trim_end().into(), numbered: false }
    }

    fn table(&mut self, alignments: &[Alignment], depth: usize) -> Block {
        let mut rows = Vec::new();
        while let Some((Event::Start(_), row)) = self.events.next() {
            let (mut cells, mut end) = (Vec::new(), row.start);
            while let Some((Event::Start(Tag::TableCell), cell)) = self.events.next() {
                end = cell.end.min(row.end);
                cells.push(self.inlines(depth));
            }
            let surplus = self.text[end..row.end].trim_matches([' ', '\t', '\r', '\n', '|']);
            if !surplus.is_empty() {
                let problem = Diagnostic::error(message!("table_row_too_long"));
                self.report(row.clone(), problem.hint(message!("table_row_too_long_hint")));
                if let Some(last) = cells.last_mut() {
                    last.push(Inline::text(format!(" | {surplus}")));
                }
            }
            rows.push(cells);
        }
        let column = |(title, alignment): (Vec<Inline>, &Alignment)| {
            let align = match alignment {
                Alignment::None | Alignment::Left => Align::Left,
                Alignment::Center => Align::Centre,
                Alignment::Right => Align::Right,
            };
            Column { title, align }
        };
        let mut rows = rows.into_iter();
        let columns = rows.next().into_iter().flatten().zip(alignments).map(column).collect();
        Block::Table(Table { columns, rows: rows.collect(), to_fill_in: false })
    }

    fn inlines(&mut self, depth: usize) -> Vec<Inline> {
        let mut inlines = Vec::new();
        while let Some((event, span)) = self.events.next() {
            if matches!(event, Event::End(_)) {
                break;
            }
            inlines.extend(self.inline(event, span, depth));
        }
        inlines
    }

    fn inline(&mut self, event: Event<'_>, span: Span, depth: usize) -> Vec<Inline> {
        let whole = self.text;
        let as_typed = || Inline::text(whole[span.clone()].replace('\n', " "));
        // The stars of `2*x*y` are products.
        let in_word = whole[..span.start].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let marks_up = depth < DEEPEST && !in_word;
        vec![match event {
            Event::Text(text) => {
                self.check_stray_tex(span.clone());
                return if self.in_link { vec![Inline::text(&*text)] } else { with_links(&text) };
            }
            Event::Code(text) => Inline::Code(text.to_string()),
            Event::SoftBreak => Inline::text(" "),
            Event::HardBreak => Inline::Break,
            Event::InlineMath(source) | Event::DisplayMath(source) => {
                self.tex(&source, span.clone()).map_or_else(as_typed, Inline::Tex)
            }
            Event::Start(Tag::Emphasis) if marks_up => Inline::Emphasis(self.inlines(depth + 1)),
            Event::Start(Tag::Strong) if marks_up => Inline::Strong(self.inlines(depth + 1)),
            Event::Start(Tag::Link { link_type, dest_url, .. }) if !self.in_link => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let address = format!("{scheme}{dest_url}");
                self.link(address, span.clone(), depth).unwrap_or_else(as_typed)
            }
            Event::Start(Tag::Image { dest_url, .. }) if depth < DEEPEST => {
                let alt = Inline::plain(&self.inlines(depth + 1), Language::default());
                let typed = whole[span.clone()].into();
                Inline::NamedPicture { path: dest_url.to_string(), alt, typed }
            }
            Event::Start(_) => {
                self.skip();
                as_typed()
            }
            _ => {
                self.check_html(span.clone());
                as_typed()
            }
        }]
    }

    fn tex(&mut self, source: &str, span: Span) -> Option<Tex> {
        Tex::parse(source, &self.text[span.clone()]).map_err(|why| self.report(span, why)).ok()
    }

    fn link(&mut self, address: String, span: Span, depth: usize) -> Option<Inline> {
        self.in_link = true;
        let mut words = self.inlines(depth + 1);
        self.in_link = false;
        let Some(url) = url_of(&address) else {
            let problem = Diagnostic::error(message!("link_refused", address = excerpt(&address)));
            self.report(span, problem.hint(message!("link_refused_hint")));
            return None;
        };
        if words.is_empty() {
            words.push(Inline::Text(address));
        }
        Some(Inline::Link { url, words })
    }

    /// `vector<float>` is text, but an end tag, a picture or a comment was meant as HTML.
    fn check_html(&mut self, span: Span) {
        let typed = self.text[span.clone()].to_lowercase();
        if ["</", "<img", "<br", "<!--"].iter().any(|tag| typed.contains(tag)) {
            let problem = Diagnostic::warning(message!("html_as_typed"));
            self.report(span, problem.hint(message!("html_as_typed_hint")));
        }
    }

    /// Finds `$$`, or a command with its brace, where no formula was read.
    fn check_stray_tex(&mut self, span: Span) {
        let typed = &self.text[span.clone()];
        let is_command = |rest: &str| {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            after.len() < rest.len() && after.starts_with('{')
        };
        if typed.contains("$$") || typed.split('\\').skip(1).any(is_command) {
            let problem = Diagnostic::warning(message!("tex_outside_dollars"));
            self.report(span, problem.hint(message!("tex_outside_dollars_hint")));
        }
    }

    fn report(&mut self, span: Span, problem: Diagnostic) {
        self.flaws.push(Flaw { typed: self.text[span].trim().into(), problem });
    }

    /// Passes the end of the element that was just opened.
    fn skip(&mut self) {
        let mut open = 1;
        while open > 0 {
            match self.events.next() {
                Some((Event::Start(_), _)) => open += 1,
                Some((Event::End(_), _)) | None => open -= 1,
                Some(_) => {}
            }
        }
    }
}

/// The words without the spaces that a displayed formula leaves round itself.
fn paragraph(mut words: Vec<Inline>) -> Option<Block> {
    let is_word = |inline: &Inline| !matches!(inline, Inline::Text(text) if text.trim().is_empty());
    words.truncate(words.iter().rposition(is_word)? + 1);
    words.drain(..words.iter().position(is_word)?);
    if let Some(Inline::Text(first)) = words.first_mut() {
        *first = first.trim_start().into();
    }
    Some(Block::Paragraph(words))
}

/// Whether a line starts with `b)`, `(b)` or `(iv)`.
fn starts_a_part(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '>', '*', '_', '(']);
    let after = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let label = &line[..line.len() - after.len()];
    let is_label =
        label.len() == 1 || (label.len() > 1 && label.chars().all(|c| "ivx".contains(c)));
    is_label && after.strip_prefix(')').is_some_and(|rest| rest.starts_with([' ', '\t', '*', '_']))
}

/// The text with its bare addresses as links.
fn with_links(text: &str) -> Vec<Inline> {
    let (mut inlines, mut plain) = (Vec::new(), String::new());
    for word in text.split_inclusive(char::is_whitespace) {
        let start = word.len() - word.trim_start_matches(['(', '[', '"', '“', '„', '\'']).len();
        let address = without_closing_signs(word[start..].trim_end());
        let Some(url) = url_of(address).or_else(|| mail_url(address)) else {
            plain += word;
            continue;
        };
        plain += &word[..start];
        if !plain.is_empty() {
            inlines.push(Inline::Text(plain));
        }
        inlines.push(Inline::Link { url, words: vec![Inline::text(address)] });
        plain = word[start + address.len()..].into();
    }
    if !plain.is_empty() {
        inlines.push(Inline::Text(plain));
    }
    inlines
}

/// An address keeps only the closing brackets that it has opened.
fn without_closing_signs(mut word: &str) -> &str {
    let mut unopened = word.matches(')').count().saturating_sub(word.matches('(').count());
    loop {
        word = word.trim_end_matches(|c| ".,;:!?]\"'”“".contains(c));
        match word.strip_suffix(')') {
            Some(shorter) if unopened > 0 => (word, unopened) = (shorter, unopened - 1),
            _ => return word,
        }
    }
}

/// `None` unless the address leads to the web or to a mail program.
fn url_of(address: &str) -> Option<String> {
    if address.len() > LONGEST_ADDRESS || address.contains(char::is_control) {
        return None;
    }
    let starts = |prefix: &str| {
        let start = address.get(..prefix.len()).unwrap_or_default();
        start.eq_ignore_ascii_case(prefix) && address.len() > prefix.len()
    };
    if starts("www.") {
        return Some(format!("https://{address}").replace(' ', "%20"));
    }
    ["https://", "http://", "mailto:"].into_iter().any(starts).then(|| address.replace(' ', "%20"))
}

fn mail_url(address: &str) -> Option<String> {
    let (name, host) = address.split_once('@')?;
    let is_plain = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._+-".contains(c))
    };
    let ends_in_a_domain = host.contains('.') && host.ends_with(char::is_alphabetic);
    if is_plain(name) && is_plain(host) && ends_in_a_domain {
        url_of(&format!("mailto:{address}"))
    } else {
        None
    }
}
