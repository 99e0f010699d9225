//! A teacher's Markdown. What cannot be shown stays as it was typed, and is reported.

use std::vec;

use pulldown_cmark::{Alignment, Event, LinkType, Options, Parser, Tag, TextMergeWithOffset};

use super::atom::Atom;
use super::filling::Placeholder;
use super::link::{url_of, with_links};
use super::tex::{FormulaPlace, Macros, Tex, formulas};
use super::{Align, Block, Column, Inline, Table, Tone};
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Language, Message, message};

/// Markup nested deeper than this is shown as typed.
const DEEPEST: usize = 8;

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
    /// The text as it stands in a sheet, with its macros and placeholders.
    pub fn examine(text: &str, macros: &Macros) -> Self {
        Self::read(text, Some(macros))
    }

    /// The same for plain words, in which only formulas are set.
    pub fn flaws_of_formulas(text: &str, macros: &Macros) -> Vec<Flaw> {
        let each = formulas(text).into_iter().map(|it| Self::examine(&text[it.whole], macros));
        each.flat_map(|content| content.flaws).collect()
    }

    fn read(text: &str, macros: Option<&Macros>) -> Self {
        // Markdown sees a run of dollar signs in place of each formula.
        let (formulas, mut masked) = (formulas(text), text.as_bytes().to_vec());
        for formula in &formulas {
            masked[formula.whole.clone()].fill(b'$');
        }
        let masked = String::from_utf8_lossy(&masked);
        let events = Parser::new_ext(&masked, Options::ENABLE_TABLES).into_offset_iter();
        let events: Vec<_> = events.flat_map(|event| unmasked(event, text, &formulas)).collect();
        let events = TextMergeWithOffset::new(events.into_iter());
        let mut reader = MarkdownReader {
            text,
            macros,
            events,
            flaws: Vec::new(),
            in_link: false,
            in_table: false,
        };
        Self { blocks: reader.blocks(0), flaws: reader.flaws }
    }
}

/// An event, parted into words and formulas if it is text that holds some.
fn unmasked<'a>(
    (event, span): (Event<'a>, Span),
    text: &'a str,
    formulas: &[FormulaPlace],
) -> Vec<(Event<'a>, Span)> {
    let from = formulas.partition_point(|formula| formula.whole.start < span.start);
    let mut inside = formulas[from..].iter().take_while(|it| it.whole.end <= span.end).peekable();
    if !matches!(event, Event::Text(_)) || inside.peek().is_none() {
        return vec![(event, span)];
    }
    let words =
        |span: Span| (!span.is_empty()).then(|| (Event::Text(text[span.clone()].into()), span));
    let (mut events, mut done) = (Vec::new(), span.start);
    for formula in inside {
        let maths = if formula.is_display { Event::DisplayMath } else { Event::InlineMath };
        events.extend(words(done..formula.whole.start));
        events.push((maths(formula.tex(text).into()), formula.whole.clone()));
        done = formula.whole.end;
    }
    events.extend(words(done..span.end));
    events
}

/// Its pictures are still to be loaded, which only a sheet can do.
pub fn markdown(text: &str) -> Vec<Block> {
    Content::read(text, None).blocks
}

struct MarkdownReader<'a> {
    text: &'a str,
    /// `None` for a text in which macros and placeholders have been replaced.
    macros: Option<&'a Macros>,
    events: TextMergeWithOffset<'a, vec::IntoIter<(Event<'a>, Span)>>,
    flaws: Vec<Flaw>,
    in_link: bool,
    in_table: bool,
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
                    Some(tex) if Atom::is_blank(&tex.atoms) => {
                        self.warn(span, message!("tex_blank"), message!("tex_blank_hint"));
                        Vec::new()
                    }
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
        self.in_table = true;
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
        self.in_table = false;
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
        let (typed, mut source) = (&self.text[span.clone()], source.to_owned());
        // So it is on GitHub, though in LaTeX it is a double bar.
        if self.in_table && typed.starts_with('$') && source.contains(r"\|") {
            source = source.replace(r"\|", "|");
            self.warn(
                span.clone(),
                message!("tex_bar_in_table"),
                message!("tex_bar_in_table_hint"),
            );
        }
        if Tex::has_bare_percent(&source) {
            self.warn(span.clone(), message!("tex_percent"), message!("tex_percent_hint"));
        }
        let source = match self.macros {
            Some(macros) => macros.expand(&Placeholder::zeroed(&source)),
            None => Ok(source),
        };
        let source = source.map_err(|why| Tex::unexpanded(typed, why));
        source
            .and_then(|source| Tex::parse(&source, typed))
            .map_err(|why| self.report(span, why))
            .ok()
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
            self.warn(span, message!("html_as_typed"), message!("html_as_typed_hint"));
        }
    }

    /// Finds delimiters, or a command with its brace, where no formula was read.
    fn check_stray_tex(&mut self, span: Span) {
        let typed = &self.text[span.clone()];
        let is_command = |rest: &str| {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            after.len() < rest.len() && after.starts_with('{')
        };
        // A dollar sign with a number is money.
        let is_loose = |&(at, _): &(usize, &str)| {
            let digit = |c: char| c.is_ascii_digit();
            let before = typed[..at].trim_end();
            !before.ends_with(digit)
                && !self.text[..span.start + at].ends_with('\\')
                && !typed[at + 1..].trim_start().starts_with(digit)
        };
        let has_delimiters =
            typed.contains("$$") || typed.match_indices('$').filter(is_loose).count() > 1;
        if has_delimiters || typed.split('\\').skip(1).any(is_command) {
            self.warn(span, message!("tex_outside_dollars"), message!("tex_outside_dollars_hint"));
        }
    }

    fn warn(&mut self, span: Span, problem: Message, hint: Message) {
        self.report(span, Diagnostic::warning(problem).hint(hint));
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
