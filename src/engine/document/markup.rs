//! A teacher's simple Markdown: emphasis, code and lists. All else stays as it was typed.

use std::any::Any;

use pulldown_cmark::{Event, OffsetIter, Parser, Tag};

use super::{Block, Inline, Math};
use crate::base::message::{Language, Message, Part};

/// Markup nested deeper than this is shown as typed.
const DEEPEST: usize = 8;

pub fn markdown(text: &str) -> Vec<Block> {
    Reader { text, events: Parser::new(text).into_offset_iter() }.blocks(0)
}

/// A sentence of ours in which only `code` is marked up, so that it may quote anyone's text.
pub fn inlines(text: &str) -> Vec<Inline> {
    if text.matches('`').count() % 2 == 1 {
        return vec![Inline::text(text)];
    }
    let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
    parts
        .map(|(at, part)| if at % 2 == 1 { Inline::Code(part.into()) } else { Inline::text(part) })
        .collect()
}

/// One of our messages, with its `code` and the formulas that it embeds set as such.
pub fn sentence(message: &Message, language: Language) -> Vec<Inline> {
    let mut words = Vec::new();
    for part in language.parts(message) {
        match part {
            Part::Text(text) => words.extend(inlines(&text)),
            Part::Embedded(thing) => {
                let any: &dyn Any = &*thing;
                let math = any.downcast_ref::<Math>().cloned().map(Inline::Math);
                let inline = math.or_else(|| any.downcast_ref().cloned());
                words.push(inline.unwrap_or_else(|| Inline::Text(thing.plain(language))));
            }
        }
    }
    words
}

struct Reader<'a> {
    text: &'a str,
    events: OffsetIter<'a>,
}

impl Reader<'_> {
    /// The blocks up to the end of the enclosing element.
    fn blocks(&mut self, depth: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        // The items of a tight list hold their words outside any paragraph.
        let mut loose = Vec::new();
        while let Some((event, span)) = self.events.next() {
            let typed = &self.text[span.clone()];
            let block = match event {
                Event::End(_) => break,
                Event::Start(Tag::Paragraph) => Block::Paragraph(self.inlines(depth)),
                Event::Start(Tag::List(start)) if depth < DEEPEST => self.list(start, depth),
                Event::Start(Tag::CodeBlock(_)) => {
                    let text = Inline::plain(&self.inlines(depth), Default::default())
                        .trim_end()
                        .to_owned();
                    Block::Code { text, numbered: false }
                }
                Event::Start(
                    Tag::Heading { .. } | Tag::BlockQuote(_) | Tag::HtmlBlock | Tag::List(_),
                ) => {
                    self.skip();
                    Block::text(typed.split_whitespace().collect::<Vec<_>>().join(" "))
                }
                Event::Rule => Block::text(typed.trim()),
                event => {
                    loose.extend(self.inline(event, span, depth));
                    continue;
                }
            };
            blocks
                .extend((!loose.is_empty()).then(|| Block::Paragraph(std::mem::take(&mut loose))));
            blocks.push(block);
        }
        blocks.extend((!loose.is_empty()).then_some(Block::Paragraph(loose)));
        blocks
    }

    fn list(&mut self, start: Option<u64>, depth: usize) -> Block {
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), _)) = self.events.next() {
            items.push(self.blocks(depth + 1));
        }
        Block::List { start, items }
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

    fn inline(
        &mut self,
        event: Event<'_>,
        span: std::ops::Range<usize>,
        depth: usize,
    ) -> Option<Inline> {
        // The stars of `2*x*y` are products.
        let in_word = self.text[..span.start].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let marks_up = depth < DEEPEST && !in_word;
        Some(match event {
            Event::Text(text) => Inline::text(text.as_ref()),
            Event::Code(text) => Inline::Code(text.to_string()),
            Event::SoftBreak | Event::HardBreak => Inline::text(" "),
            Event::Start(Tag::Emphasis) if marks_up => Inline::Emphasis(self.inlines(depth + 1)),
            Event::Start(Tag::Strong) if marks_up => Inline::Strong(self.inlines(depth + 1)),
            Event::End(_) => return None,
            other => {
                if matches!(other, Event::Start(_)) {
                    self.skip();
                }
                Inline::text(self.text[span].replace('\n', " "))
            }
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_links_and_products_stay_as_typed() {
        for text in [
            "a <b>b</b> [c](http://d) ![e](f.png)",
            "<script>alert(1)</script>",
            "2*x*y",
            "# of boids",
        ] {
            let [Block::Paragraph(words)] = &markdown(text)[..] else { panic!("{text}") };
            assert_eq!(Inline::plain(words, Default::default()), text);
        }
    }

    #[test]
    fn emphasis_code_and_lists_are_read() {
        let blocks = markdown("Use *seek* and `flee`:\n\n2. one\n3. **two**");
        let [Block::Paragraph(words), Block::List { start: Some(2), items }] = &blocks[..] else {
            panic!()
        };
        assert!(matches!(words[..], [_, Inline::Emphasis(_), _, Inline::Code(_), _]));
        assert!(
            matches!(&items[1][..], [Block::Paragraph(words)] if matches!(words[..], [Inline::Strong(_)]))
        );
    }
}
