//! A document as the JSON that the template reads, with what must share a page. Each block is
//! `[kind, argument, …]`, and all lengths are in ems of the text.

use std::sync::Arc;

use serde_json::{Value, json};

use super::table::Measured;
use super::words::{EM, LINE, MONOSPACE, WordsWriter, words};
use super::{maths, memory};
use crate::engine::document::{Atom, Block, Document, Figure, Image, Inline};
use crate::output::formats::formula::{terms, terms_of_tex};
use crate::output::formats::svg::{across, alt, svg};
use crate::output::formats::text::listing;
use crate::output::formats::{
    LOGO, Paper, full_title, is_only_pictures, logo_alt, origin, tone_name,
};

/// The width of the text on A4, the narrower paper. The shorter, US Letter, holds 60 ems of it.
const PAGE: f64 = 42.7;
/// Taller blocks may be broken, since moving them would leave much of a page empty.
const TALLEST_KEPT: f64 = 24.0;
/// A question is worth more empty space than a step is.
const TALLEST_QUESTION: f64 = 32.0;
/// One that is posed by a figure may fill most of a page.
const TALLEST_WITH_FIGURES: f64 = 50.0;
const TALLEST_FIGURE: f64 = 40.0;
/// The widths of a figure at the side of the page, and of the column beside it.
const ASIDE: f64 = 18.0;
const BESIDE: f64 = 23.5;

pub struct Data {
    pub json: String,
    /// Those that the JSON names.
    pub pictures: Vec<Arc<Image>>,
}

/// `None` if typst would need too much memory for it.
pub fn data(doc: &Document, paper: Paper, shows_pictures: bool) -> Option<Data> {
    let writer = WordsWriter { language: doc.language, shows_pictures, pictures: Vec::new() };
    let mut flow = Flow { writer, level: 0, for_boxes: 0 };
    let logo = doc.logo.as_ref().filter(|_| shows_pictures);
    let data = json!({
        "paper": match paper { Paper::A4 => "a4", Paper::Letter => "us-letter" },
        "language": doc.language.tag().split('-').next(),
        "name": words(&full_title(doc), PAGE - 8.0),
        "title": words(&doc.title, PAGE / 3.0),
        "subtitle": words(&doc.subtitle, PAGE / 2.0),
        "origin": words(&origin(doc), PAGE / 2.0),
        "logo": logo.map(|logo| flow.writer.picture(logo, &logo_alt(doc), LOGO)),
        "blocks": on_pages(flow.slabs(&doc.blocks, PAGE)),
    });
    let pictures = flow.writer.pictures;
    let for_pictures: u64 = pictures.iter().map(|image| memory::for_picture(image)).sum();
    let needed = flow.for_boxes + memory::for_data(&data) + for_pictures;
    (!memory::is_too_much(needed)).then(|| Data { json: data.to_string(), pictures })
}

/// Blocks that move from page to page as one.
struct Slab {
    blocks: Vec<Value>,
    height: f64,
    /// Whether no page may end inside it.
    whole: bool,
    /// Whether no page may end after it.
    leads: bool,
    /// The space above it, which its first block loses when it is wrapped.
    above: f64,
}

impl Slab {
    fn new(block: Value, height: f64) -> Self {
        Self { blocks: vec![block], height, whole: false, leads: false, above: 1.1 }
    }

    fn whole_if_short(block: Value, height: f64) -> Self {
        Self { whole: height <= TALLEST_KEPT, ..Self::new(block, height) }
    }
}

fn total_height(slabs: &[Slab]) -> f64 {
    slabs.iter().map(|slab| slab.height).sum()
}

/// The blocks, wrapped where a page may not end.
fn on_pages(slabs: Vec<Slab>) -> Vec<Value> {
    let mut blocks = Vec::new();
    for slab in slabs {
        if slab.whole || slab.leads {
            blocks.push(json!(["keep", slab.blocks, slab.whole, slab.leads, slab.above]));
        } else {
            blocks.extend(slab.blocks);
        }
    }
    blocks
}

/// The blocks of something that stays on one page anyway. Each wrapper would cost time.
fn unwrapped(slabs: Vec<Slab>) -> Vec<Value> {
    slabs.into_iter().flat_map(|slab| slab.blocks).collect()
}

struct Flow {
    writer: WordsWriter,
    /// PDF/UA lets no heading skip a level, so the last one's is remembered.
    level: u8,
    /// The memory that the blocks so far will need. Once it is too much, no more are written.
    for_boxes: u64,
}

impl Flow {
    /// `room` is the width that the blocks have.
    fn slabs(&mut self, blocks: &[Block], room: f64) -> Vec<Slab> {
        let mut slabs: Vec<Slab> = Vec::new();
        for (at, block) in blocks.iter().enumerate() {
            if let Some(last) = slabs.last_mut()
                && last.height <= TALLEST_QUESTION
                && belongs_to(&blocks[at - 1], block)
            {
                last.leads = true;
            }
            slabs.extend(self.block(block, room));
        }
        slabs
    }

    fn block(&mut self, block: &Block, room: f64) -> Vec<Slab> {
        self.for_boxes += memory::for_boxes(block);
        if memory::is_too_much(self.for_boxes) {
            return Vec::new();
        }
        let language = self.writer.language;
        vec![match block {
            Block::Heading { level, text, aside } => {
                self.heading(*level, text, aside.as_deref(), room)
            }
            Block::Paragraph(content) => {
                let kind = if is_only_pictures(content) { "pictures" } else { "paragraph" };
                let height = self.writer.extent(content).height(room) + 0.4;
                Slab::new(json!([kind, self.writer.inlines(content, room)]), height)
            }
            Block::List { start, items } => self.list(*start, items, room),
            Block::Equation(equation) => {
                self.equation(&terms(equation, language), &equation.line(language), room)
            }
            Block::Tex(tex) => {
                self.equation(&terms_of_tex(&tex.atoms), &Atom::line(&tex.atoms), room)
            }
            Block::Table(table) => {
                let parts = Measured::new(table, &self.writer).parts(&mut self.writer, room);
                let slab = |(part, height)| Slab::whole_if_short(part, height);
                return parts.into_iter().map(slab).collect();
            }
            Block::Code { text, numbered } => {
                let (lines, height) = typed_lines(text, room - 4.0);
                Slab::whole_if_short(json!(["code", lines, numbered]), height + 2.0)
            }
            Block::Quote(text) => {
                let (lines, height) = typed_lines(text, room - 2.0);
                Slab::new(json!(["quote", lines]), height + 1.0)
            }
            Block::Callout { tone, blocks } => {
                let inner = self.slabs(blocks, room - 1.6);
                let height = total_height(&inner) + 1.8;
                let inner = if height <= TALLEST_KEPT { unwrapped(inner) } else { on_pages(inner) };
                Slab::whole_if_short(json!(["callout", inner, tone_name(*tone)]), height)
            }
            Block::Figures(figures) => return self.gallery(figures, room),
            Block::Beside(blocks, figure) => return self.beside(blocks, figure, room),
            Block::Group(blocks) => {
                let has_figures = blocks.iter().any(|inner| matches!(inner, Block::Figures(_)));
                let tallest = match is_question(block) {
                    true if has_figures => TALLEST_WITH_FIGURES,
                    true => TALLEST_QUESTION,
                    false => TALLEST_KEPT,
                };
                return self.group(blocks, tallest, room);
            }
            Block::Rule => Slab::new(json!(["rule", null]), 2.0),
            Block::Blanks(labels) => {
                let labels: Vec<_> = labels.iter().map(|label| words(label, room)).collect();
                Slab::new(json!(["blanks", labels]), 2.6 * labels.len() as f64)
            }
            Block::Room(lines) => {
                let height = 2.1 * f64::from(*lines);
                Slab::new(json!(["room", lines, height > TALLEST_KEPT]), height)
            }
        }]
    }

    fn heading(&mut self, level: u8, text: &[Inline], aside: Option<&str>, room: f64) -> Slab {
        let aside = aside.map(|aside| words(aside, room / 3.0));
        let above = if level <= 1 { 2.0 } else { 1.5 };
        let node = if Inline::plain(text, self.writer.language).trim().is_empty() {
            json!(["paragraph", Vec::from_iter(aside)])
        } else {
            self.level = level.clamp(1, self.level.saturating_add(1));
            let words = self.writer.inlines(text, room / 2.0);
            json!(["heading", words, self.level, level <= 1, aside])
        };
        let height = 1.3 * self.writer.extent(text).height(0.6 * room) + above;
        Slab { leads: true, above, ..Slab::new(node, height) }
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Block>], room: f64) -> Slab {
        let (mut nodes, mut height) = (Vec::new(), 0.0);
        for item in items {
            let slabs = self.slabs(item, room - 2.0);
            height += total_height(&slabs);
            nodes.push(on_pages(slabs));
        }
        Slab::new(json!(["list", nodes, start.map(|start| start.min(u32::MAX.into()))]), height)
    }

    fn equation(&self, sides: &[Vec<Vec<Atom>>], line: &str, room: f64) -> Slab {
        let (node, height) = maths::equation(sides, &self.writer.spoken(line), room);
        Slab::whole_if_short(node, height)
    }

    fn group(&mut self, blocks: &[Block], tallest: f64, room: f64) -> Vec<Slab> {
        let slabs = self.slabs(blocks, room);
        let height = total_height(&slabs);
        match &slabs[..] {
            [first, .., last] if height <= tallest => {
                let (above, leads) = (first.above, last.leads);
                vec![Slab { blocks: unwrapped(slabs), height, whole: true, leads, above }]
            }
            _ => slabs,
        }
    }

    /// The figure, its height with the caption, and the share of its size that is left.
    fn figure(&self, figure: &Figure, across: usize, room: f64) -> (Value, f64, f64) {
        let language = self.writer.language;
        let drawn = svg(figure, across, language);
        let [width, height] = drawn.size.map(|pixels| pixels / EM);
        let scale = (room / width).min(TALLEST_FIGURE / height).min(1.0);
        let node = json!({
            "svg": drawn.markup.0,
            "width": width * scale,
            "alt": alt(figure, language),
            "caption": words(&figure.caption, room),
        });
        let caption = self.writer.extent(&[Inline::text(&figure.caption)]);
        (node, height * scale + caption.height(room) + 1.0, scale)
    }

    /// A diagram that shrinks to less than half its size is given as text too.
    fn gallery(&mut self, figures: &[Figure], room: f64) -> Vec<Slab> {
        let across = across(figures);
        let (mut slabs, mut as_text) = (Vec::new(), Vec::new());
        for row in figures.chunks(across) {
            let (mut nodes, mut tallest) = (Vec::new(), 0.0_f64);
            for figure in row {
                let (node, height, scale) = self.figure(figure, across, room / across as f64);
                nodes.push(node);
                tallest = tallest.max(height);
                if scale < 0.5 {
                    as_text.extend(figure.as_blocks(self.writer.language));
                }
            }
            slabs.push(Slab::new(json!(["figures", nodes, across]), tallest));
        }
        slabs.extend(self.slabs(&as_text, room));
        slabs
    }

    /// The first blocks stand beside the figure until they reach its foot, and the rest below.
    fn beside(&mut self, blocks: &[Block], figure: &Figure, room: f64) -> Vec<Slab> {
        let (drawn, figure_height, _) = self.figure(figure, 2, ASIDE);
        let (mut column, mut taken) = (Vec::new(), 0);
        for block in blocks {
            let fits = match block {
                Block::Table(table) => Measured::new(table, &self.writer).fits(BESIDE),
                Block::Code { .. } | Block::Figures(_) | Block::Equation(_) | Block::Tex(_) => {
                    false
                }
                _ => true,
            };
            if !fits || room < PAGE || total_height(&column) >= figure_height {
                break;
            }
            let slabs = self.block(block, BESIDE);
            if total_height(&column) + total_height(&slabs) > 1.6 * figure_height {
                break;
            }
            column.extend(slabs);
            taken += 1;
        }
        let height = total_height(&column);
        if taken < blocks.len() && height < figure_height / 3.0 {
            return self.slabs(&[blocks, &[Block::Figures(vec![figure.clone()])]].concat(), room);
        }
        let node = json!(["beside", unwrapped(column), drawn]);
        let below = self.slabs(&blocks[taken..], room);
        // A small rest would look lost at the top of the next page.
        let leads = !below.is_empty() && total_height(&below) < figure_height / 2.0;
        let mut slabs = vec![Slab { leads, ..Slab::new(node, height.max(figure_height)) }];
        slabs.extend(below);
        slabs
    }
}

fn is_question(block: &Block) -> bool {
    matches!(block, Block::Group(blocks) if matches!(blocks[..], [Block::Heading { .. }, ..]))
}

/// Whether `next` should start on the page where `block` ends.
fn belongs_to(block: &Block, next: &Block) -> bool {
    match next {
        Block::Figures(_) | Block::Beside(..) | Block::Room(_) | Block::Callout { .. } => true,
        Block::Group(_) => is_question(block) && !is_question(next),
        Block::Paragraph(words) => is_only_pictures(words),
        Block::Equation(_)
        | Block::Tex(_)
        | Block::Table(_)
        | Block::Code { .. }
        | Block::Quote(_) => {
            matches!(block, Block::Paragraph(_))
        }
        _ => false,
    }
}

/// The lines of a listing or a quotation, and their height.
fn typed_lines(text: &str, room: f64) -> (Vec<String>, f64) {
    let lines = listing(text);
    let rows = |line: &String| (MONOSPACE * line.len() as f64 / room).floor() + 1.0;
    let height = lines.iter().map(rows).sum::<f64>() * LINE;
    (lines.iter().map(|line| words(line, 0.6 * room)).collect(), height)
}
