//! What is shown, in no format. Every string here is plain text, whoever wrote it.

mod atom;
pub mod diagram;
mod diagram_text;
mod drawing;
mod figure;
mod filling;
mod image;
mod link;
mod markup;
mod notation;
mod numbers;
mod place;
mod sentence;
#[cfg(test)]
mod tests;
mod tex;

pub use atom::{Atom, Cells, Spacing};
pub use figure::{Drawing, Edge, Element, Figure, Pen};
pub use filling::{Filled, Placeholder};
pub use image::Image;
#[cfg(feature = "pdf")]
pub use image::ImageFormat;
pub use markup::{Content, Flaw, markdown};
pub use notation::{Equation, Fence, Math, Relation};
pub use numbers::{IN_FULL, PLACES};
pub use sentence::{passage, sentence};
pub use tex::{Macros, Tex, written};

use std::sync::Arc;

use crate::base::message::{Embedded, Language};

#[derive(Clone, Debug, Default)]
pub struct Document {
    /// That of its words, which the formats follow in their own and in numbers.
    pub language: Language,
    pub title: String,
    /// What kind of paper this is, such as "Worked solution".
    pub subtitle: String,
    pub course: Option<String>,
    pub institution: Option<String>,
    pub logo: Option<Arc<Image>>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Level 1 is a task and level 2 a part of it. `aside` is, say, "2 points".
    Heading {
        level: u8,
        text: Vec<Inline>,
        aside: Option<String>,
    },
    Paragraph(Vec<Inline>),
    /// Numbered from `start`, if there is one.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Equation(Equation),
    /// A teacher's formula, on a line of its own.
    Tex(Tex),
    Table(Table),
    /// Steps cite lines by number, so a `numbered` listing shows them.
    Code {
        text: String,
        numbered: bool,
    },
    /// Someone's own words, with their line breaks.
    Quote(String),
    /// A remark set off from the text.
    Callout {
        tone: Tone,
        blocks: Vec<Block>,
    },
    /// One figure, or a gallery of small ones. It stays on the page of the block before it.
    Figures(Vec<Figure>),
    /// Blocks with a figure at their side, or after them where there is no room for that.
    Beside(Vec<Block>, Figure),
    Rule,
    /// Blocks that belong on one page if they fit.
    Group(Vec<Block>),
    /// Labelled rules to write on, such as for names.
    Blanks(Vec<String>),
    /// Room to work in on paper, in lines of handwriting.
    Room(u8),
}

#[derive(Clone, Debug)]
pub enum Inline {
    Text(String),
    Strong(Vec<Inline>),
    Emphasis(Vec<Inline>),
    Code(String),
    Math(Math),
    /// The words carry the meaning, and colour only repeats it.
    Toned(Tone, String),
    Tex(Tex),
    /// The `url` is one of the web or a mail address.
    Link {
        url: String,
        words: Vec<Inline>,
    },
    Picture {
        image: Arc<Image>,
        alt: String,
    },
    /// A picture that has not been loaded, or cannot be. It is shown as it was `typed`.
    NamedPicture {
        path: String,
        alt: String,
        typed: String,
    },
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Partial,
    Bad,
    Pending,
    Neutral,
}

/// An empty cell of a table that is `to_fill_in` gets room for handwriting.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Vec<Inline>>>,
    pub to_fill_in: bool,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub title: Vec<Inline>,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Table {
    pub fn new(titles: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let column =
            |title: String| Column { title: vec![Inline::Text(title)], align: Align::Left };
        Self { columns: titles.into_iter().map(|t| column(t.into())).collect(), ..Self::default() }
    }

    /// Aligns these columns to the right.
    pub fn numeric(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        for index in columns {
            self.columns[index].align = Align::Right;
        }
        self
    }

    pub fn without_empty_columns(mut self) -> Self {
        for at in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| Inline::is_blank(&row[at])) {
                self.remove_column(at);
            }
        }
        self
    }

    pub fn remove_column(&mut self, at: usize) {
        self.columns.remove(at);
        for row in &mut self.rows {
            row.remove(at);
        }
    }

    pub fn has_titles(&self) -> bool {
        self.columns.iter().any(|column| !Inline::is_blank(&column.title))
    }

    /// Adds a row with one thing in each cell.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Inline>) {
        self.rows.push(cells.into_iter().map(|cell| vec![cell]).collect());
    }
}

impl Block {
    pub fn heading(level: u8, text: impl Into<String>) -> Self {
        Self::Heading { level, text: vec![Inline::text(text)], aside: None }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Inline::text(text)])
    }

    pub fn bullets(items: impl IntoIterator<Item = Vec<Inline>>) -> Self {
        let items = items.into_iter().map(|item| vec![Self::Paragraph(item)]).collect();
        Self::List { start: None, items }
    }

    pub fn remark(text: impl Into<String>) -> Self {
        Self::Callout { tone: Tone::Neutral, blocks: vec![Self::text(text)] }
    }

    /// Calls `visit` with every inline at any depth.
    pub fn visit_inlines(blocks: &mut [Block], visit: &mut impl FnMut(&mut Inline)) {
        for block in blocks {
            match block {
                Self::Heading { text: words, .. } | Self::Paragraph(words) => {
                    Inline::visit(words, visit);
                }
                Self::List { items, .. } => {
                    for item in items {
                        Self::visit_inlines(item, visit);
                    }
                }
                Self::Table(table) => {
                    let titles = table.columns.iter_mut().map(|column| &mut column.title);
                    for cell in titles.chain(table.rows.iter_mut().flatten()) {
                        Inline::visit(cell, visit);
                    }
                }
                Self::Callout { blocks, .. } | Self::Group(blocks) | Self::Beside(blocks, _) => {
                    Self::visit_inlines(blocks, visit);
                }
                _ => {}
            }
        }
    }
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn strong(text: impl Into<String>) -> Self {
        Self::Strong(vec![Self::text(text)])
    }

    pub fn is_blank(inlines: &[Inline]) -> bool {
        inlines.iter().all(|inline| match inline {
            Self::Text(text) | Self::Code(text) | Self::Toned(_, text) => text.is_empty(),
            Self::Strong(inner) | Self::Emphasis(inner) => Self::is_blank(inner),
            _ => false,
        })
    }

    fn visit(inlines: &mut [Inline], visit: &mut impl FnMut(&mut Inline)) {
        for inline in inlines {
            match inline {
                Self::Strong(inner) | Self::Emphasis(inner) | Self::Link { words: inner, .. } => {
                    Self::visit(inner, visit);
                }
                _ => visit(inline),
            }
        }
    }

    /// The words alone.
    pub fn plain(inlines: &[Inline], language: Language) -> String {
        inlines.iter().map(|inline| Embedded::plain(inline, language)).collect()
    }
}

impl Embedded for Inline {
    fn plain(&self, language: Language) -> String {
        match self {
            Self::Text(text) | Self::Code(text) | Self::Toned(_, text) => text.clone(),
            Self::Strong(inner) | Self::Emphasis(inner) => Self::plain(inner, language),
            Self::Math(math) => math.line(language),
            Self::Tex(tex) => Atom::line(&tex.atoms),
            Self::Link { words, .. } => Self::plain(words, language),
            Self::Picture { alt: text, .. } | Self::NamedPicture { typed: text, .. } => {
                text.clone()
            }
            Self::Break => " ".into(),
        }
    }
}
