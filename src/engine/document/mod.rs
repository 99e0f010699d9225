//! What is shown, in no format. Every string here is plain text, whoever wrote it.

use crate::base::message::{Embedded, Language};

mod figure;
mod markup;
mod notation;
mod numbers;

pub use figure::{Drawing, Edge, Element, Figure, Pen};
pub use markup::{inlines, markdown, sentence};
pub use notation::{Equation, Fence, Math, Relation};
pub use numbers::PLACES;

#[derive(Clone, Debug, Default)]
pub struct Document {
    /// That of its words, which the formats follow in their own and in numbers.
    pub language: Language,
    pub title: String,
    /// What kind of paper this is, such as "Worked solution".
    pub subtitle: String,
    pub course: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Level 1 is a task and level 2 a part of it. `aside` is, say, "2 points".
    Heading {
        level: u8,
        text: String,
        aside: Option<String>,
    },
    Paragraph(Vec<Inline>),
    /// Numbered from `start`, if there is one.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Equation(Equation),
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
    /// One figure, or a gallery of small ones.
    Figures(Vec<Figure>),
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
    pub title: String,
    pub numeric: bool,
}

impl Table {
    pub fn new(titles: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let column = |title: String| Column { title, numeric: false };
        Self { columns: titles.into_iter().map(|t| column(t.into())).collect(), ..Self::default() }
    }

    /// Aligns these columns to the right.
    pub fn numeric(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        columns.into_iter().for_each(|index| self.columns[index].numeric = true);
        self
    }

    pub fn without_empty_columns(mut self) -> Self {
        for at in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| Inline::plain(&row[at], Default::default()).is_empty()) {
                self.remove_column(&self.columns[at].title.clone());
            }
        }
        self
    }

    pub fn remove_column(&mut self, title: &str) {
        if let Some(at) = self.columns.iter().rposition(|column| column.title == title) {
            self.columns.remove(at);
            self.rows.iter_mut().for_each(|row| drop(row.remove(at)));
        }
    }

    /// Adds a row with one thing in each cell.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Inline>) {
        self.rows.push(cells.into_iter().map(|cell| vec![cell]).collect());
    }
}

impl Block {
    pub fn heading(level: u8, text: impl Into<String>) -> Self {
        Self::Heading { level, text: text.into(), aside: None }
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
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn strong(text: impl Into<String>) -> Self {
        Self::Strong(vec![Self::text(text)])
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
        }
    }
}
