//! Mathematics as it is laid out, and its form on one line of plain text.

use std::fmt;

/// Every bracket that a typeset formula needs is in the tree. The one-line form adds those that
/// stand in for a fraction bar or a root's overline.
#[derive(Clone, Debug, PartialEq)]
pub enum Math {
    /// Digits, with a decimal point or a degree sign, and no minus.
    Number(String),
    /// A variable. One letter is italic and a longer name upright; it may be a user's text.
    Name(String),
    /// Upright words, such as `left`; they may be a user's text.
    Words(String),
    /// A function's name, such as `cos`, before its argument.
    Function(&'static str),
    /// A sign between two things, spaced on both sides: one of `+ − · = ≈ ≠ < ≤ > ≥`.
    Operator(char),
    Negative(Box<Math>),
    Row(Vec<Math>),
    Fraction(Box<Math>, Box<Math>),
    Root(Box<Math>),
    Power(Box<Math>, Box<Math>),
    /// The subscript is upright text.
    Subscript(Box<Math>, String),
    /// A column on paper and `(x, y)` on one line.
    Vector(Box<[Math; 2]>),
    /// The items, separated by commas, inside the fence.
    Fenced(Fence, Vec<Math>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fence {
    Round,
    Bars,
    Braces,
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
        Self::Vector(Box::new([x, y]))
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
            _ => false,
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

impl fmt::Display for Math {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grouped =
            |part: &Math, bare: bool| if bare { part.to_string() } else { format!("({part})") };
        match self {
            Self::Number(text) | Self::Name(text) | Self::Words(text) => f.write_str(text),
            Self::Function(name) => f.write_str(name),
            Self::Operator(sign) => write!(f, " {sign} "),
            Self::Negative(inner) => write!(f, "−{inner}"),
            Self::Row(parts) => parts.iter().enumerate().try_for_each(|(at, part)| {
                let applied = at > 0 && matches!(parts[at - 1], Self::Function(_));
                let gap = if applied && !matches!(part, Self::Fenced(..)) { " " } else { "" };
                match part {
                    Self::Operator(sign) if at == 0 => write!(f, "{sign} "),
                    _ => write!(f, "{gap}{part}"),
                }
            }),
            Self::Fraction(above, below) => {
                let top = grouped(above, !above.is_sum() && !matches!(**above, Self::Fraction(..)));
                let bottom = grouped(below, below.is_atom());
                let numerals = matches!(**below, Self::Number(_) | Self::Root(_))
                    && !top.ends_with(char::is_alphabetic);
                write!(f, "{top}{}{bottom}", if numerals { "/" } else { " / " })
            }
            Self::Root(inner) => write!(f, "√{}", grouped(inner, inner.is_atom())),
            Self::Power(base, exponent) if **exponent == Self::Number("2".into()) => {
                write!(f, "{base}²")
            }
            Self::Power(base, exponent) => {
                write!(f, "{base}^{}", grouped(exponent, exponent.is_atom()))
            }
            Self::Subscript(base, index) => write!(f, "{base}_{index}"),
            Self::Vector(parts) => write!(f, "({}, {})", parts[0], parts[1]),
            Self::Fenced(fence, items) => {
                let [open, close] = fence.signs();
                let items: Vec<String> = items.iter().map(ToString::to_string).collect();
                write!(f, "{open}{}{close}", items.join(", "))
            }
        }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.left)?;
        self.links
            .iter()
            .try_for_each(|(relation, right)| write!(f, " {} {right}", relation.sign()))
    }
}
