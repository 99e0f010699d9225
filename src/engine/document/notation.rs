//! Mathematics as it is laid out, and its form on one line of plain text.

use crate::base::message::{Embedded, Language, Message};
/// Every bracket that a typeset formula needs is in the tree. The one-line form adds those that
/// stand in for a fraction bar or a root's overline.
#[derive(Clone, Debug, PartialEq)]
pub enum Math {
    /// Digits, with a decimal point or a degree sign, and no minus.
    Number(String),
    /// A variable. One letter is italic and a longer name upright; it may be a user's text.
    Name(String),
    /// Upright words, such as `left`; they may be a user's text.
    Words(Message),
    /// A function's name, such as `cos`, before its argument.
    Function(&'static str),
    /// A sign between two things, spaced on both sides: one of `+ − · × = ≈ ≠ < ≤ > ≥`.
    Operator(char),
    Negative(Box<Math>),
    Row(Vec<Math>),
    Fraction(Box<Math>, Box<Math>),
    Root(Box<Math>),
    Power(Box<Math>, Box<Math>),
    /// The subscript is upright text.
    Subscript(Box<Math>, String),
    /// A column on paper and `(x, y)` on one line.
    Vector(Vec<Math>),
    /// By rows; `[[1, 0], [0, 1]]` on one line.
    Matrix(Vec<Vec<Math>>),
    /// The items, parted by the language's separator, inside the fence.
    Fenced(Fence, Vec<Math>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fence {
    Round,
    Bars,
    Braces,
    Floor,
    Ceiling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Approximately,
}

/// `left = … = … ≈ …`, aligned on the relations where it is broken. With no links it is just `left`.
#[derive(Clone, Debug)]
pub struct Equation {
    pub left: Math,
    pub links: Vec<(Relation, Math)>,
}

impl Relation {
    pub fn sign(self) -> char {
        match self {
            Self::Equal => '=',
            Self::Approximately => '≈',
        }
    }
}

impl Fence {
    pub fn signs(self) -> [char; 2] {
        match self {
            Self::Round => ['(', ')'],
            Self::Bars => ['|', '|'],
            Self::Braces => ['{', '}'],
            Self::Floor => ['⌊', '⌋'],
            Self::Ceiling => ['⌈', '⌉'],
        }
    }
}

impl Math {
    pub fn between(left: Math, operator: char, right: Math) -> Self {
        Self::Row(vec![left, Self::Operator(operator), right])
    }

    pub fn fraction(above: Math, below: Math) -> Self {
        Self::Fraction(Box::new(above), Box::new(below))
    }

    pub fn vector(x: Math, y: Math) -> Self {
        Self::Vector(vec![x, y])
    }

    pub fn bracketed(self) -> Self {
        Self::Fenced(Fence::Round, vec![self])
    }

    /// Whether this is a sum or a difference at its top.
    pub fn is_sum(&self) -> bool {
        matches!(self, Self::Row(parts) if parts.iter().any(|part| {
            matches!(part, Self::Operator('+' | '−')) || part.is_sum()
        }))
    }

    pub fn starts_with_minus(&self) -> bool {
        match self {
            Self::Negative(_) => true,
            Self::Row(parts) => parts.first().is_some_and(Self::starts_with_minus),
            Self::Fraction(above, _) => above.starts_with_minus(),
            _ => false,
        }
    }

    fn ends_in_fraction(&self) -> bool {
        match self {
            Self::Fraction(..) => true,
            Self::Negative(inner) => inner.ends_in_fraction(),
            Self::Row(parts) => parts.last().is_some_and(Self::ends_in_fraction),
            _ => false,
        }
    }

    /// With each vector as a row.
    pub fn in_rows(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::in_rows).collect();
        let one = |part: Box<Self>| Box::new(part.in_rows());
        match self {
            Self::Vector(parts) => Self::Fenced(Fence::Round, each(parts)),
            Self::Fenced(fence, parts) => Self::Fenced(fence, each(parts)),
            Self::Row(parts) => Self::Row(each(parts)),
            Self::Negative(inner) => Self::Negative(one(inner)),
            Self::Fraction(above, below) => Self::Fraction(one(above), one(below)),
            other => other,
        }
    }

    /// Whether this needs no brackets under a power or after a slash.
    pub fn is_atom(&self) -> bool {
        match self {
            Self::Row(parts) => matches!(parts[..], [Self::Function(_), Self::Fenced(..)]),
            Self::Negative(_) | Self::Fraction(..) | Self::Power(..) => false,
            _ => true,
        }
    }
}

impl Math {
    /// On one line of plain text, which can be typed back.
    pub fn line(&self, language: Language) -> String {
        let line = |part: &Math| part.line(language);
        let grouped =
            |part: &Math, bare: bool| if bare { line(part) } else { format!("({})", line(part)) };
        let listed = |[open, close]: [char; 2], items: Vec<String>| {
            format!("{open}{}{close}", items.join(&format!("{} ", language.separator())))
        };
        let fenced = |signs, items: &[Math]| listed(signs, items.iter().map(line).collect());
        match self {
            Self::Number(digits) => language.decimal(digits),
            Self::Name(name) => name.clone(),
            Self::Words(words) => words.worded(language),
            Self::Function(name) => (*name).into(),
            Self::Operator(sign) => format!(" {sign} "),
            Self::Negative(inner) => format!("−{}", line(inner)),
            Self::Row(parts) => {
                let mut text = String::new();
                for (at, part) in parts.iter().enumerate() {
                    let applied = at > 0 && matches!(parts[at - 1], Self::Function(_));
                    if applied && !matches!(part, Self::Fenced(..)) {
                        text.push(' ');
                    }
                    match part {
                        Self::Operator(sign) if at == 0 => text.extend([*sign, ' ']),
                        _ => text += &line(part),
                    }
                }
                text
            }
            Self::Fraction(above, below) => {
                let top = grouped(above, !above.is_sum() && !above.ends_in_fraction());
                let bottom = grouped(below, below.is_atom() || matches!(**below, Self::Power(..)));
                let numerals = matches!(**below, Self::Number(_) | Self::Root(_))
                    && !top.ends_with(char::is_alphabetic);
                format!("{top}{}{bottom}", if numerals { "/" } else { " / " })
            }
            Self::Root(inner) => format!("√{}", grouped(inner, inner.is_atom())),
            Self::Power(base, exponent) if **exponent == Self::Number("2".into()) => {
                format!("{}²", line(base))
            }
            Self::Power(base, exponent) => {
                format!("{}^{}", line(base), grouped(exponent, exponent.is_atom()))
            }
            Self::Subscript(base, index) => format!("{}_{index}", line(base)),
            Self::Vector(parts) => fenced(Fence::Round.signs(), parts),
            Self::Matrix(rows) => {
                listed(['[', ']'], rows.iter().map(|row| fenced(['[', ']'], row)).collect())
            }
            Self::Fenced(fence, items) => fenced(fence.signs(), items),
        }
    }
}

impl Equation {
    /// Each link with its relation, on one line of plain text.
    pub fn link_lines(&self, language: Language) -> Vec<String> {
        let link =
            |(is, right): &(Relation, Math)| format!("{} {}", is.sign(), right.line(language));
        self.links.iter().map(link).collect()
    }

    #[cfg(any(test, feature = "pdf"))]
    pub fn line(&self, language: Language) -> String {
        [vec![self.left.line(language)], self.link_lines(language)].concat().join(" ")
    }
}

impl Embedded for Math {
    fn plain(&self, language: Language) -> String {
        self.line(language)
    }
}
