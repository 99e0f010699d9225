//! A document as the JSON that the template reads. Each node is `[kind, argument, …]`.

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::table::parts;
use crate::engine::document::{Block, Document, Figure, Inline, Math, Table};
use crate::output::formats::formula::{is_bare_argument, letter, terms};
use crate::output::formats::svg::{across, alt, svg};
use crate::output::formats::text::{listing, one_line};
use crate::output::formats::{Paper, full_title, tone_name};

/// A longer word may be broken anywhere.
const LONGEST_WORD: usize = 26;

pub fn document(doc: &Document, paper: Paper) -> Value {
    json!({
        "paper": match paper { Paper::A4 => "a4", Paper::Letter => "us-letter" },
        "name": full_title(doc),
        "title": words(&doc.title),
        "subtitle": words(&doc.subtitle),
        "course": words(doc.course.as_deref().unwrap_or_default()),
        "blocks": Outline { level: 0 }.blocks(&doc.blocks),
    })
}

/// PDF/UA lets no heading skip a level, so the last one's is remembered.
struct Outline {
    level: u8,
}

impl Outline {
    fn blocks(&mut self, blocks: &[Block]) -> Vec<Value> {
        let nexts = blocks.iter().skip(1).map(Some).chain([None]);
        blocks.iter().zip(nexts).map(|(block, next)| self.block(block, next)).collect()
    }

    fn block(&mut self, block: &Block, next: Option<&Block>) -> Value {
        match block {
            Block::Heading { text, aside, .. } if text.trim().is_empty() => {
                json!(["paragraph", [["text", words(aside.as_deref().unwrap_or_default())]], true])
            }
            Block::Heading { level, text, aside } => {
                self.level = (*level).clamp(1, self.level.saturating_add(1));
                json!([
                    "heading",
                    self.level,
                    *level <= 1,
                    words(text),
                    aside.as_deref().map(words)
                ])
            }
            Block::Paragraph(content) => {
                use Block::{Code, Equation, Figures, Quote, Room, Table};
                let leads = matches!(
                    next,
                    Some(Equation(_) | Figures(_) | Table(_) | Code { .. } | Quote(_) | Room(_))
                );
                json!(["paragraph", inlines(content), leads])
            }
            Block::List { start, items } => {
                let items: Vec<_> = items.iter().map(|item| self.blocks(item)).collect();
                json!(["list", start.map(|start| start.min(u32::MAX.into())), items])
            }
            Block::Equation(equation) => {
                let side = |terms: &Vec<Math>| terms.iter().map(formula).collect::<Vec<_>>();
                json!(["equation", terms(equation).iter().map(side).collect::<Vec<_>>()])
            }
            Block::Table(content) => table(content),
            Block::Code { text, numbered } => json!(["code", lines(text), numbered]),
            Block::Quote(text) => json!(["quote", lines(text)]),
            Block::Callout { tone, blocks } => {
                json!(["callout", tone_name(*tone), self.blocks(blocks)])
            }
            Block::Figures(figures) => gallery(figures),
            Block::Group(blocks) => json!(["group", self.blocks(blocks)]),
            Block::Blanks(labels) => {
                json!(["blanks", labels.iter().map(|l| words(l)).collect::<Vec<_>>()])
            }
            Block::Room(lines) => json!(["room", lines]),
        }
    }
}

fn table(table: &Table) -> Value {
    let part = |part: super::table::Part| {
        let columns = || part.columns.iter().map(|&at| &table.columns[at]);
        let row = |row: &Vec<Vec<Inline>>| -> Vec<_> {
            part.columns.iter().map(|&at| inlines(row.get(at).map_or(&[], Vec::as_slice))).collect()
        };
        json!({
            "titles": columns().map(|column| words(&column.title)).collect::<Vec<_>>(),
            "numeric": columns().map(|column| column.numeric).collect::<Vec<_>>(),
            "rows": table.rows.iter().map(row).collect::<Vec<_>>(),
            "shares": part.shares,
            "small": part.small,
            "roomy": table.to_fill_in,
        })
    };
    json!(["tables", parts(table).into_iter().map(part).collect::<Vec<_>>()])
}

fn gallery(figures: &[Figure]) -> Value {
    let across = across(figures);
    let each = |figure: &Figure| {
        let drawn = svg(figure, across);
        let caption = words(&figure.caption);
        json!({ "svg": drawn.markup.0, "width": drawn.width, "alt": alt(figure), "caption": caption })
    };
    json!(["figures", across, figures.iter().map(each).collect::<Vec<_>>()])
}

fn inlines(content: &[Inline]) -> Vec<Value> {
    let each = |inline: &Inline| match inline {
        Inline::Text(text) => json!(["text", words(text)]),
        Inline::Strong(inner) => json!(["strong", inlines(inner)]),
        Inline::Emphasis(inner) => json!(["emphasis", inlines(inner)]),
        Inline::Code(text) => json!(["code", words(text)]),
        Inline::Math(math) => json!(["formula", formula(math)]),
        Inline::Toned(tone, text) => json!(["toned", tone_name(*tone), words(text)]),
    };
    content.iter().map(each).collect()
}

/// The tree, and the one-line form that a screen reader speaks.
fn formula(math: &Math) -> Value {
    let spoken = one_line(math.to_string().trim());
    json!({ "tree": node(math), "alt": if spoken.is_empty() { "blank" } else { &spoken } })
}

fn node(math: &Math) -> Value {
    let nodes = |parts: &[Math]| parts.iter().map(node).collect::<Vec<_>>();
    match math {
        Math::Name(name) if let Some((letter, primes)) = letter(name) => {
            json!(["letter", letter, primes])
        }
        Math::Words(words) => json!(["words", one_line(&words.english())]),
        Math::Number(text) | Math::Name(text) => {
            json!(["words", one_line(text)])
        }
        Math::Function(name) => json!(["words", name]),
        Math::Operator(sign) => json!(["operator", if *sign == '·' { '⋅' } else { *sign }]),
        Math::Negative(inner) => json!(["negative", node(inner)]),
        Math::Row(parts) => {
            let each = parts.iter().enumerate().flat_map(|(at, part)| {
                is_bare_argument(parts, at).then(|| json!(["gap"])).into_iter().chain([node(part)])
            });
            json!(["row", each.collect::<Vec<_>>()])
        }
        Math::Fraction(above, below) => json!(["fraction", node(above), node(below)]),
        Math::Root(inner) => json!(["root", node(inner)]),
        Math::Power(base, exponent) => json!(["power", node(base), node(exponent)]),
        Math::Subscript(base, index) => json!(["subscript", node(base), one_line(index)]),
        Math::Vector(parts) => json!(["vector", nodes(&parts[..])]),
        Math::Fenced(fence, items) => json!(["fenced", fence.signs(), nodes(items)]),
    }
}

fn lines(text: &str) -> Vec<String> {
    listing(text).iter().map(|line| words(line)).collect()
}

/// One line, with zero-width spaces in any word that might not fit. PDF/UA forbids U+FEFF.
fn words(text: &str) -> String {
    let breakable = |word: &str| match word.graphemes(true).collect::<Vec<_>>() {
        letters if letters.len() > LONGEST_WORD => letters.join("\u{200b}"),
        _ => word.to_owned(),
    };
    one_line(text).replace('\u{feff}', "").split(' ').map(breakable).collect::<Vec<_>>().join(" ")
}
