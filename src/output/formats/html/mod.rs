//! One HTML file that needs no other, no script and no network.

mod mathml;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::svg::{across, svg};
use super::text::{listing, one_line};
use super::{full_title, tone_name};
use crate::engine::document::{Block, Document, Figure, Inline, Table};

/// The style sheet for what `html_fragment` writes.
pub const STYLE: &str = include_str!("style.css");

pub fn html(doc: &Document) -> String {
    let page = html! {
        (DOCTYPE) "\n"
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                "\n" title { (full_title(doc)) }
                "\n" style { (PreEscaped(STYLE)) }
            }
            "\n"
            body {
                header.title {
                    @if let Some(course) = &doc.course { p { (one_line(course)) } }
                    @if !doc.title.is_empty() { h1 { (one_line(&doc.title)) } }
                    @if !doc.subtitle.is_empty() { p { (one_line(&doc.subtitle)) } }
                }
                "\n" main { "\n" (blocks(&doc.blocks)) }
            }
        }
        "\n"
    };
    page.into_string()
}

/// The blocks alone, for a page that has its own `<h1>`.
pub fn html_fragment(content: &[Block]) -> String {
    blocks(content).into_string()
}

fn blocks(blocks: &[Block]) -> Markup {
    html! { @for each in blocks { (block(each)) "\n" } }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Heading { level, text, aside } => {
                @let words = html! {
                    span { (one_line(text)) }
                    @if let Some(aside) = aside { " " small { (one_line(aside)) } }
                };
                @match level { 0 | 1 => h2 { (words) }, 2 => h3 { (words) }, _ => h4 { (words) } }
            },
            Block::Paragraph(words) => p { (inlines(words)) },
            Block::List { start, items } => {
                @let items = html! { @for item in items { li { (blocks(item)) } } };
                @match start { Some(start) => ol start=(start) { (items) }, None => ul { (items) } }
            },
            Block::Equation(equation) => (mathml::equation(equation)),
            Block::Table(content) => (table(content)),
            Block::Code { text, numbered } => pre.listing { code {
                @for (index, line) in listing(text).iter().enumerate() {
                    span { @if *numbered { b { (index + 1) " " } } span { (line) "\n" } }
                }
            } },
            Block::Quote(text) => blockquote dir="auto" { (listing(text).join("\n")) },
            Block::Callout { tone, blocks: inner } => {
                div class={ "callout " (tone_name(*tone)) } role="note" { (blocks(inner)) }
            },
            Block::Figures(figures) => (gallery(figures)),
            Block::Group(inner) => div.group { (blocks(inner)) },
            Block::Blanks(labels) => div.blanks { @for label in labels { p { (one_line(label)) } } },
            Block::Room(lines) => div.room aria-hidden="true" { @for _ in 0..*lines { div {} } },
        }
    }
}

fn inlines(words: &[Inline]) -> Markup {
    html! {
        @for inline in words {
            @match inline {
                Inline::Text(text) => (one_line(text)),
                Inline::Strong(inner) => strong { (inlines(inner)) },
                Inline::Emphasis(inner) => em { (inlines(inner)) },
                Inline::Code(text) => code { (one_line(text)) },
                Inline::Math(math) => (mathml::inline(math)),
                Inline::Toned(tone, text) => span class={ "toned " (tone_name(*tone)) } { (one_line(text)) },
            }
        }
    }
}

/// The wrapper scrolls sideways on a narrow screen.
fn table(table: &Table) -> Markup {
    html! {
        div.scroll {
            table class=[table.to_fill_in.then_some("to-fill-in")] {
                @if table.columns.iter().any(|column| !column.title.is_empty()) {
                    thead { tr { @for column in &table.columns {
                        th scope="col" class=[column.numeric.then_some("numeric")] {
                            (one_line(&column.title))
                        }
                    } } }
                }
                tbody { @for row in &table.rows {
                    "\n" tr { @for (at, column) in table.columns.iter().enumerate() {
                        td class=[column.numeric.then_some("numeric")] {
                            @if let Some(cell) = row.get(at) { (inlines(cell)) }
                        }
                    } }
                } }
            }
        }
    }
}

fn gallery(figures: &[Figure]) -> Markup {
    let across = across(figures);
    html! {
        div class={ "figures across-" (across) } {
            @for figure in figures {
                figure {
                    div.scroll { (svg(figure, across).markup) }
                    @if !figure.caption.is_empty() { figcaption { (one_line(&figure.caption)) } }
                }
            }
        }
    }
}
