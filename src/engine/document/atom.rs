//! Mathematics as a typesetter sees it. Our own formulas and a teacher's TeX both become rows of
//! atoms, so HTML and PDF each set one kind of tree.

use unicode_normalization::UnicodeNormalization;

use super::notation::Math;
use crate::base::message::Language;

/// The space between a function and its argument, in ems.
pub const THIN: f32 = 0.17;

/// A part that is absent is an empty row.
#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    /// In italics.
    Letter(char),
    Number(String),
    /// Upright.
    Words(String),
    Sign(char, Spacing),
    /// In ems.
    Gap(f32),
    /// The brackets grow with what they hold.
    Fenced(Option<char>, Vec<Atom>, Option<char>),
    Fraction {
        above: Vec<Atom>,
        below: Vec<Atom>,
    },
    Root {
        radicand: Vec<Atom>,
        index: Vec<Atom>,
    },
    /// At the right of the base or, if `stacked`, under and over it.
    Scripts {
        base: Vec<Atom>,
        below: Vec<Atom>,
        above: Vec<Atom>,
        stacked: bool,
    },
    /// An arrow, hat, bar, brace or [`Atom::FRAME`]. [`Atom::UNDER`] lists those that go below.
    Accent(Vec<Atom>, char),
    /// Rows of cells.
    Grid(Cells, Vec<Vec<Vec<Atom>>>),
}

/// What decides the space round a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Relation,
    Binary,
    /// An opening bracket, or the minus of a negative number.
    Prefix,
    Punctuation,
    /// Such as ∑.
    Large,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    Centred,
    Left,
    /// Right and left in turn, as round the `=` of several equations.
    Aligned,
}

impl Atom {
    pub const UNDER: [char; 2] = ['_', '⏟'];
    pub const FRAME: char = '▭';

    pub fn scripts(base: Vec<Atom>, below: Vec<Atom>, above: Vec<Atom>) -> Self {
        Self::Scripts { base, below, above, stacked: false }
    }

    /// The rows that it is made of.
    pub fn rows(&self) -> Vec<&[Atom]> {
        match self {
            Self::Fenced(_, inner, _) | Self::Accent(inner, _) => vec![inner],
            Self::Fraction { above, below } => vec![above, below],
            Self::Root { radicand, index } => vec![radicand, index],
            Self::Scripts { base, below, above, .. } => vec![base, below, above],
            Self::Grid(_, rows) => rows.iter().flatten().map(Vec::as_slice).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it is a grid of several rows and at least so many columns, or has one on its line.
    pub fn has_grid(&self, columns: usize) -> bool {
        match self {
            Self::Grid(_, rows) => rows.len() > 1 && rows.iter().any(|row| row.len() >= columns),
            Self::Fenced(_, inner, _) | Self::Scripts { base: inner, .. } => {
                inner.iter().any(|atom| atom.has_grid(columns))
            }
            _ => false,
        }
    }

    /// Whether a row shows nothing but space.
    pub fn is_blank(row: &[Atom]) -> bool {
        row.iter().all(|atom| match atom {
            Self::Gap(_) => true,
            Self::Words(words) => words.trim().is_empty(),
            Self::Grid(..) | Self::Scripts { .. } | Self::Fenced(None, _, None) => {
                atom.rows().into_iter().all(Self::is_blank)
            }
            _ => false,
        })
    }

    /// Whether a row is higher than a line of text.
    pub fn is_tall(row: &[Atom]) -> bool {
        row.iter().any(|atom| match atom {
            Self::Fraction { .. } | Self::Grid(..) | Self::Sign(_, Spacing::Large) => true,
            Self::Fenced(_, inner, _)
            | Self::Root { radicand: inner, .. }
            | Self::Scripts { base: inner, .. }
            | Self::Accent(inner, _) => Self::is_tall(inner),
            _ => false,
        })
    }

    /// A row on one line of plain text.
    pub fn line(row: &[Atom]) -> String {
        let text: String = row.iter().map(Self::text).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn text(&self) -> String {
        let grouped = |row: &[Atom]| match row {
            [Self::Fraction { .. }] => format!("({})", Self::line(row)),
            [_] => Self::line(row),
            _ if row.iter().all(|atom| matches!(atom, Self::Letter(_))) => Self::line(row),
            _ => format!("({})", Self::line(row)),
        };
        match self {
            Self::Letter(letter) => letter.to_string(),
            // A terminal has no bold or script alphabets.
            Self::Number(text) | Self::Words(text) => text.nfkc().collect(),
            Self::Sign(sign, Spacing::Relation | Spacing::Binary) => format!(" {sign} "),
            Self::Sign(sign, Spacing::Punctuation) => format!("{sign} "),
            Self::Sign(sign, _) => sign.to_string(),
            Self::Gap(_) => " ".into(),
            Self::Fenced(open, inner, close) => {
                open.iter().copied().chain(Self::line(inner).chars()).chain(*close).collect()
            }
            Self::Fraction { above, below } => format!(" {}/{} ", grouped(above), grouped(below)),
            Self::Root { radicand, index } if index.is_empty() => format!("√{}", grouped(radicand)),
            Self::Root { radicand, index } => {
                format!("{}^(1/{})", grouped(radicand), grouped(index))
            }
            Self::Scripts { base, below, above, .. } => {
                let is_prime = |atom: &&Atom| matches!(atom, Self::Sign('′', _));
                let (primes, above) = above.split_at(above.iter().take_while(is_prime).count());
                let mut text = grouped(base) + &Self::line(primes);
                for (sign, script) in [('_', &below[..]), ('^', above)] {
                    if !script.is_empty() {
                        text += &format!("{sign}{}", grouped(script));
                    }
                }
                if matches!(base[..], [Self::Sign(_, Spacing::Large)]) { text + " " } else { text }
            }
            Self::Accent(base, mark) => match mark {
                '→' => grouped(base) + "\u{20d7}",
                '^' => grouped(base) + "\u{302}",
                '~' => grouped(base) + "\u{303}",
                '‾' => grouped(base) + "\u{304}",
                '˙' => grouped(base) + "\u{307}",
                '¨' => grouped(base) + "\u{308}",
                _ => Self::line(base),
            },
            Self::Grid(cells, rows) => {
                // An aligned equation takes two cells.
                let (together, between) = match cells {
                    Cells::Centred => (1, ", "),
                    Cells::Left => (1, " "),
                    Cells::Aligned => (2, ", "),
                };
                let row = |row: &Vec<Vec<Atom>>| {
                    let parts = row.chunks(together).map(|cells| Self::line(&cells.concat()));
                    parts.collect::<Vec<_>>().join(between)
                };
                rows.iter().map(row).collect::<Vec<_>>().join("; ").replace("; =", " =")
            }
        }
    }
}

impl Math {
    /// In `display`, a vector is a column.
    pub fn atoms(&self, display: bool, language: Language) -> Vec<Atom> {
        let atoms = |part: &Math| part.atoms(display, language);
        let fenced = |[open, close]: [char; 2], items: &[Math]| {
            let separator = Atom::Sign(language.separator(), Spacing::Punctuation);
            let items: Vec<Vec<Atom>> = items.iter().map(atoms).collect();
            Atom::Fenced(Some(open), items.join(&separator), Some(close))
        };
        vec![match self {
            Self::Number(digits) => Atom::Number(language.decimal(digits)),
            Self::Name(name) => match Self::letter(name) {
                Some((letter, 0)) => Atom::Letter(letter),
                Some((letter, primes)) => {
                    let primes = vec![Atom::Sign('′', Spacing::Plain); primes];
                    Atom::scripts(vec![Atom::Letter(letter)], Vec::new(), primes)
                }
                None => Atom::Words(name.clone()),
            },
            Self::Words(words) => Atom::Words(words.worded(language)),
            Self::Function(name) => Atom::Words((*name).into()),
            Self::Operator('·') => Atom::Sign('⋅', Spacing::Binary),
            Self::Operator(sign @ ('+' | '−' | '×')) => Atom::Sign(*sign, Spacing::Binary),
            Self::Operator(sign) => Atom::Sign(*sign, Spacing::Relation),
            Self::Negative(inner) => {
                return [vec![Atom::Sign('−', Spacing::Prefix)], atoms(inner)].concat();
            }
            Self::Row(parts) => {
                let mut row = Vec::new();
                for (at, part) in parts.iter().enumerate() {
                    if Self::is_bare_argument(parts, at) {
                        row.push(Atom::Gap(THIN));
                    }
                    row.extend(atoms(part));
                }
                return row;
            }
            Self::Fraction(above, below) => {
                Atom::Fraction { above: atoms(above), below: atoms(below) }
            }
            Self::Root(inner) => Atom::Root { radicand: atoms(inner), index: Vec::new() },
            Self::Power(base, exponent) => Atom::scripts(atoms(base), Vec::new(), atoms(exponent)),
            Self::Subscript(base, index) => {
                Atom::scripts(atoms(base), vec![Atom::Words(index.clone())], Vec::new())
            }
            Self::Vector(parts) if display => {
                let rows = parts.iter().map(|part| vec![atoms(part)]).collect();
                Atom::Fenced(Some('('), vec![Atom::Grid(Cells::Centred, rows)], Some(')'))
            }
            Self::Matrix(rows) => {
                let rows = rows.iter().map(|row| row.iter().map(atoms).collect()).collect();
                Atom::Fenced(Some('('), vec![Atom::Grid(Cells::Centred, rows)], Some(')'))
            }
            Self::Vector(parts) => fenced(['(', ')'], parts),
            Self::Fenced(fence, items) => fenced(fence.signs(), items),
        }]
    }

    /// The letter and the number of primes of a name that is set in italics, such as `x′`.
    pub fn letter(name: &str) -> Option<(char, usize)> {
        let mut chars = name.chars();
        let first = chars.next().filter(|c| c.is_ascii_alphabetic() || ('α'..='ω').contains(c))?;
        chars.clone().all(|c| c == '′').then(|| (first, chars.count()))
    }

    /// Whether a thin space goes before `parts[at]`, as in `cos θ`.
    pub fn is_bare_argument(parts: &[Math], at: usize) -> bool {
        at > 0
            && matches!(parts[at - 1], Self::Function(_))
            && !matches!(parts[at], Self::Fenced(..))
    }
}
