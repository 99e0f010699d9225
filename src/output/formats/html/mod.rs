//! One HTML file that needs no other, no script and no network.

mod mathml;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::formula::{terms, terms_of_tex};
use super::svg::{across, svg};
use super::text::{listing, one_line};
use super::{LOGO, PICTURE, full_title, is_only_pictures, origin, tone_name, unseen_address};
use crate::base::message::Language;
use crate::engine::document::{Align, Block, Document, Figure, Image, Inline, Table};

/// The style sheet for what `html_fragment` writes.
pub const STYLE: &str = include_str!("style.css");

/// Longer code may be broken anywhere, so that it does not widen a table.
const LONGEST_WHOLE_CODE: usize = 24;

pub fn html(doc: &Document) -> String {
    let page = html! {
        (DOCTYPE) "\n"
        html lang=(doc.language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                "\n" title { (full_title(doc)) }
                "\n" style { (PreEscaped(STYLE)) }
            }
            "\n"
            body {
                (html_header(doc))
                "\n" main { "\n" (HtmlWriter { language: doc.language }.blocks(&doc.blocks)) }
            }
        }
        "\n"
    };
    page.into_string()
}

/// The logo, the course and the title.
pub fn html_header(doc: &Document) -> Markup {
    let origin = origin(doc);
    html! {
        header.title {
            @if let Some(logo) = &doc.logo { (picture(logo, &super::logo_alt(doc), LOGO)) }
            @if !origin.is_empty() { p { (origin) } }
            @if !doc.title.is_empty() { h1 { (one_line(&doc.title)) } }
            @if !doc.subtitle.is_empty() { p { (one_line(&doc.subtitle)) } }
        }
    }
}

/// The blocks alone, for a page that has its own `<h1>`.
pub fn html_fragment(content: &[Block], language: Language) -> String {
    HtmlWriter { language }.blocks(content).into_string()
}

#[derive(Clone, Copy)]
struct HtmlWriter {
    language: Language,
}

impl HtmlWriter {
    fn blocks(self, blocks: &[Block]) -> Markup {
        html! { @for each in blocks { (self.block(each)) "\n" } }
    }

    fn block(self, block: &Block) -> Markup {
        html! {
            @match block {
                Block::Heading { level, text, aside } => {
                    @let words = html! {
                        span { (self.inlines(text)) }
                        @if let Some(aside) = aside { " " small { (one_line(aside)) } }
                    };
                    @match level { 0 | 1 => h2 { (words) }, 2 => h3 { (words) }, _ => h4 { (words) } }
                },
                Block::Paragraph(words) => {
                    p class=[is_only_pictures(words).then_some("pictures")] { (self.inlines(words)) }
                },
                Block::List { start, items } => {
                    @let items = html! { @for item in items { li { (self.blocks(item)) } } };
                    @match start { Some(start) => ol start=(start) { (items) }, None => ul { (items) } }
                },
                Block::Equation(equation) => (mathml::equation(&terms(equation, self.language))),
                Block::Tex(tex) => (mathml::equation(&terms_of_tex(&tex.atoms))),
                Block::Table(table) => (self.table(table)),
                Block::Code { text, numbered } => pre.listing { code {
                    @for (index, line) in listing(text).iter().enumerate() {
                        span { @if *numbered { b { (index + 1) " " } } span { (line) "\n" } }
                    }
                } },
                Block::Quote(text) => blockquote dir="auto" { (listing(text).join("\n")) },
                Block::Callout { tone, blocks } => {
                    div class={ "callout " (tone_name(*tone)) } role="note" { (self.blocks(blocks)) }
                },
                Block::Figures(figures) => {
                    @let across = across(figures);
                    div class={ "figures across-" (across) } {
                        @for figure in figures { (self.figure(figure, across)) }
                    }
                },
                Block::Beside(blocks, figure) => {
                    div.beside { (self.figure(figure, 2)) div { (self.blocks(blocks)) } }
                },
                Block::Rule => hr;
                Block::Group(blocks) => div.group { (self.blocks(blocks)) },
                Block::Blanks(labels) => div.blanks { @for label in labels { p { (one_line(label)) } } },
                Block::Room(lines) => div.room aria-hidden="true" { @for _ in 0..*lines { div {} } },
            }
        }
    }

    fn inlines(self, words: &[Inline]) -> Markup {
        html! {
            @for (at, inline) in words.iter().enumerate() {
                @match inline {
                    Inline::Text(text) if at > 0 => (one_line(&text[closing_signs(words, at - 1).len()..])),
                    Inline::Text(text) | Inline::NamedPicture { typed: text, .. } => (one_line(text)),
                    Inline::Strong(inner) => strong { (self.inlines(inner)) },
                    Inline::Emphasis(inner) => em { (self.inlines(inner)) },
                    Inline::Code(text) => {
                        code class=[(text.len() > LONGEST_WHOLE_CODE).then_some("long")] { (one_line(text)) }
                    },
                    Inline::Math(math) => {
                        (mathml::inline(&math.atoms(false, self.language), closing_signs(words, at)))
                    },
                    Inline::Tex(tex) => (mathml::inline(&tex.atoms, closing_signs(words, at))),
                    Inline::Toned(tone, text) => span class={ "toned " (tone_name(*tone)) } { (one_line(text)) },
                    Inline::Link { url, words } => {
                        a href=(one_line(url)) rel="noreferrer"
                            data-address=[unseen_address(url, words, self.language)] {
                            (self.inlines(words))
                        }
                    },
                    Inline::Picture { image, alt } => (picture(image, alt, PICTURE)),
                    Inline::Break => br;
                }
            }
        }
    }

    /// The wrapper scrolls sideways on a narrow screen.
    fn table(self, table: &Table) -> Markup {
        let class = |align| match align {
            Align::Left => None,
            Align::Centre => Some("centred"),
            Align::Right => Some("numeric"),
        };
        html! {
            div.scroll {
                table class=[table.to_fill_in.then_some("to-fill-in")] {
                    @if table.has_titles() {
                        thead { tr { @for column in &table.columns {
                            th scope="col" class=[class(column.align)] { (self.inlines(&column.title)) }
                        } } }
                    }
                    tbody { @for row in &table.rows {
                        "\n" tr { @for (at, column) in table.columns.iter().enumerate() {
                            td class=[class(column.align)] {
                                @if let Some(cell) = row.get(at) { (self.inlines(cell)) }
                            }
                        } }
                    } }
                }
            }
        }
    }

    fn figure(self, figure: &Figure, across: usize) -> Markup {
        html! {
            figure {
                div.scroll { (svg(figure, across, self.language).markup) }
                @if !figure.caption.is_empty() { figcaption { (one_line(&figure.caption)) } }
            }
        }
    }
}

/// A browser runs no script in an `<img>`, and loads no other file for it.
fn picture(image: &Image, alt: &str, most: [f64; 2]) -> Markup {
    let [width, height] = image.size_within(most);
    let data = BASE64_STANDARD.encode(&image.bytes);
    html! {
        img alt=(one_line(alt)) width=(width) height=(height)
            src={ "data:" (image.format.media_type()) ";base64," (data) };
    }
}

/// The punctuation right after the inline at this place, if that is a formula.
fn closing_signs(words: &[Inline], at: usize) -> &str {
    let [Inline::Math(_) | Inline::Tex(_), Inline::Text(text), ..] = &words[at..] else {
        return "";
    };
    &text[..text.len() - text.trim_start_matches(['.', ',', ';', ':', '?', '!', ')']).len()]
}
