//! A teacher's TeX as atoms. No format is given the source to run, so it can do nothing but show.

mod find;
mod lex;
mod macros;
mod words;
mod write;

pub use find::{FormulaPlace, formulas};
pub use macros::Macros;
pub use write::written;

use std::error::Error;
use std::sync::LazyLock;

use pulldown_latex::event::{
    Content, DelimiterType, Dimension, DimensionUnit, EnvironmentFlow, Event, Font, Grouping,
    ScriptPosition, ScriptType, StateChange, Visual,
};
use pulldown_latex::{Parser, ParserError, Storage};
use unicode_normalization::UnicodeNormalization;

use super::atom::{Atom, Cells, Spacing, THIN};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::{Message, message};
use lex::{command_name, without_comments};
use words::{unescaped, with_plain_words};

const LONGEST: usize = 4000;
/// A macro can make many of these from a short text.
const MOST_EVENTS: usize = 8000;
const DEEPEST: usize = 24;
const ACCENTS: &str = "→←↔^~‾˙¨˘ˇ˚`´⏞▭";

/// Other names for commands, which not every reader of our Markdown knows. In a table, Markdown
/// would take `\|` for its own.
const SYNONYMS: &str = r"
    \def\bm{\boldsymbol} \def\mbox{\text} \def\hbox{\text} \def\textnormal{\text} \def\emph{\textit}
    \def\|{\Vert} \def\ensuremath#1{#1} \def\label#1{}";
/// What the parser lacks.
const ADDED: &str = r"
    \def\boxed{\overset{▭}} \def\fbox#1{\boxed{\text{#1}}} \def\space{\ }
    \def\tag#1{\qquad\text{(#1)}} \newcommand{\tag*}[1]{\qquad\text{#1}}
    \def\notag{} \def\nonumber{}
    \def\tiny{} \def\scriptsize{} \def\footnotesize{} \def\small{} \def\normalsize{}
    \def\large{} \def\Large{} \def\LARGE{} \def\huge{} \def\Huge{}";

static BUILT_IN: LazyLock<[Macros; 2]> = LazyLock::new(|| {
    [SYNONYMS, ADDED].map(|definitions| {
        let mut macros = Macros::default();
        macros.define(definitions).expect("our own definitions are sound");
        macros
    })
});

#[derive(Clone, Debug)]
pub struct Tex {
    /// Without comments and macros.
    pub source: String,
    pub atoms: Vec<Atom>,
}

impl Tex {
    /// `typed` is the formula as it stands in the text, with its dollar signs.
    pub fn parse(source: &str, typed: &str) -> Result<Self, Diagnostic> {
        let refusal =
            |why| Diagnostic::error(message!("tex_unreadable", tex = excerpt(typed), why = why));
        let too_large = || refusal(message!("tex_too_large")).hint(message!("tex_too_large_hint"));
        if source.len() > LONGEST {
            return Err(too_large());
        }
        let [synonyms, added] = &*BUILT_IN;
        let unexpanded = |why| Self::unexpanded(typed, why);
        let portable = synonyms.expand(&without_comments(source).0).map_err(unexpanded)?;
        let source = &with_plain_words(&added.expand(&portable).map_err(unexpanded)?);
        let storage = Storage::new();
        let events: Result<Vec<_>, _> = Parser::new(source, &storage).take(MOST_EVENTS).collect();
        let events = events.map_err(|error| {
            let why = cause(&error);
            let mut commands = source.split('\\').skip(1).map(command_name);
            let why = match commands.find(|name| fault_of(name).as_ref() == Some(&why)) {
                Some(name) => message!("tex_command_fails", command = name, why = why),
                None => Message::verbatim(why),
            };
            refusal(why).hint(message!("tex_unreadable_hint"))
        })?;
        if events.len() == MOST_EVENTS {
            return Err(too_large());
        }
        let mut reader = TexReader { events: &events, depth: 0 };
        let atoms = reader.row(None).ok_or_else(too_large)?;
        Ok(Self { source: portable.trim().into(), atoms })
    }

    /// The problem of a formula whose macros cannot be expanded.
    pub fn unexpanded(typed: &str, why: Message) -> Diagnostic {
        Diagnostic::error(message!("tex_unreadable", tex = excerpt(typed), why = why))
            .hint(message!("tex_macro_hint"))
    }

    /// Whether a `%` in the formula is taken for a percent sign, and not for a comment.
    pub fn has_bare_percent(source: &str) -> bool {
        without_comments(source).1
    }

    /// The command that a text starts with, after its backslash, if TeX has one of that name.
    pub fn command_at(text: &str) -> Option<&str> {
        let name = command_name(text);
        let is_known = ["begin", "end", "right", "bm", "boxed", "tag"].contains(&name)
            || fault_of(name).is_none();
        (name.len() > 1 && is_known).then_some(name)
    }
}

/// Why a command cannot be set by itself.
fn fault_of(command: &str) -> Option<String> {
    let (source, storage) = (format!(r"\{command}{{}}{{}}"), Storage::new());
    Parser::new(&source, &storage).find_map(Result::err).map(|error| cause(&error))
}

/// The parser's words, without its drawing of the place.
fn cause(error: &ParserError) -> String {
    error.source().map(ToString::to_string).unwrap_or_default()
}

/// Its methods return `None` for a formula that is nested too deeply.
struct TexReader<'a> {
    /// Those that are still to be read.
    events: &'a [Event<'a>],
    depth: usize,
}

impl TexReader<'_> {
    /// The atoms up to the end of the group or of the cell, which is left to be read.
    fn row(&mut self, mut font: Option<Font>) -> Option<Vec<Atom>> {
        let mut row = Vec::new();
        let mut after_function = false;
        while let Some(event) = self.events.first() {
            match event {
                Event::End | Event::EnvironmentFlow(_) => break,
                Event::StateChange(StateChange::Font(new)) => font = *new,
                _ => {}
            }
            let is_function = matches!(
                self.events,
                [Event::Content(Content::Function(_)), ..]
                    | [Event::Script { .. }, Event::Content(Content::Function(_)), ..]
            );
            let atoms = self.element(font)?;
            let is_unspaced = |atom: Option<&Atom>| {
                !matches!(atom, None | Some(Atom::Sign(..) | Atom::Fenced(..)))
            };
            if (after_function && is_unspaced(atoms.first()))
                || (is_function && is_unspaced(row.last()))
            {
                row.push(Atom::Gap(THIN));
            }
            after_function = is_function;
            for atom in atoms {
                append(&mut row, atom);
            }
        }
        Some(row)
    }

    fn element(&mut self, font: Option<Font>) -> Option<Vec<Atom>> {
        if self.depth == DEEPEST {
            return None;
        }
        if matches!(self.events, [Event::End | Event::EnvironmentFlow(_), ..]) {
            return Some(Vec::new());
        }
        self.depth += 1;
        let atoms = match self.events.split_off_first().cloned() {
            Some(Event::Content(content)) => symbols(content, font),
            Some(Event::Begin(grouping)) => self.group(grouping, font)?,
            Some(Event::Visual(visual)) => self.visual(visual, font)?,
            Some(Event::Script { ty, position }) => self.scripts(ty, position, font)?,
            Some(Event::Space { width: Some(width), .. }) => vec![Atom::Gap(ems(width))],
            _ => Vec::new(),
        };
        self.depth -= 1;
        Some(atoms)
    }

    fn group(&mut self, grouping: Grouping, font: Option<Font>) -> Option<Vec<Atom>> {
        let mut rows = vec![Vec::new()];
        loop {
            let cell = self.row(font)?;
            rows.last_mut()?.push(cell);
            match self.events.split_off_first() {
                Some(Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. })) => {
                    rows.push(Vec::new());
                }
                Some(Event::EnvironmentFlow(EnvironmentFlow::StartLines { .. })) => {
                    rows.last_mut()?.pop();
                }
                Some(Event::EnvironmentFlow(EnvironmentFlow::Alignment)) => {}
                _ => break,
            }
        }
        // A `\\` at the end starts no row.
        if rows.len() > 1 && rows.last()?.iter().all(Vec::is_empty) {
            rows.pop();
        }
        Some(match grouping {
            Grouping::Normal => match rows.concat().concat()[..] {
                // As in the decimal comma `1{,}5`.
                [Atom::Sign(sign, Spacing::Punctuation)] => vec![Atom::Number(sign.into())],
                ref row => row.to_vec(),
            },
            Grouping::LeftRight(open, close) => {
                vec![Atom::Fenced(open, rows.concat().concat(), close)]
            }
            Grouping::Cases { left } => {
                let cases = vec![Atom::Grid(Cells::Left, rows)];
                vec![Atom::Fenced(left.then_some('{'), cases, (!left).then_some('}'))]
            }
            Grouping::Align { .. }
            | Grouping::Aligned
            | Grouping::Alignat { .. }
            | Grouping::Alignedat { .. }
            | Grouping::Split => {
                // An `&` is no start of a term, so the `+` of `&+ b` is set between two.
                for cell in rows.iter_mut().flat_map(|row| row.iter_mut().skip(1).step_by(2)) {
                    if let [Atom::Sign('+' | '−' | '⋅', spacing), ..] = &mut cell[..] {
                        *spacing = Spacing::Binary;
                    }
                }
                vec![Atom::Grid(Cells::Aligned, rows)]
            }
            _ => vec![Atom::Grid(Cells::Centred, rows)],
        })
    }

    fn visual(&mut self, visual: Visual, font: Option<Font>) -> Option<Vec<Atom>> {
        let first = self.element(font)?;
        Some(vec![match visual {
            Visual::SquareRoot => Atom::Root { radicand: first, index: Vec::new() },
            Visual::Root => Atom::Root { radicand: first, index: self.element(font)? },
            Visual::Fraction(Some(bar)) if bar.value == 0.0 => {
                Atom::Grid(Cells::Centred, vec![vec![first], vec![self.element(font)?]])
            }
            Visual::Fraction(_) => Atom::Fraction { above: first, below: self.element(font)? },
            Visual::Negation => {
                let struck: String = Atom::line(&first).chars().chain(['\u{338}']).nfc().collect();
                match (struck.parse(), &first[..]) {
                    (Ok(sign), [Atom::Sign(_, spacing)]) => Atom::Sign(sign, *spacing),
                    _ => Atom::Words(struck),
                }
            }
        }])
    }

    fn scripts(
        &mut self,
        ty: ScriptType,
        at: ScriptPosition,
        font: Option<Font>,
    ) -> Option<Vec<Atom>> {
        let base = self.element(font)?;
        let below = if ty == ScriptType::Superscript { Vec::new() } else { self.element(font)? };
        let above = if ty == ScriptType::Subscript { Vec::new() } else { self.element(font)? };
        let stacked = at != ScriptPosition::Right;
        Some(vec![match (&below[..], &above[..]) {
            ([], [Atom::Sign(mark, _)]) if stacked && ACCENTS.contains(*mark) => {
                Atom::Accent(base, *mark)
            }
            ([Atom::Sign(mark, _)], []) if stacked && Atom::UNDER.contains(mark) => {
                Atom::Accent(base, *mark)
            }
            ([], [Atom::Sign('∘', _)]) => {
                return Some([base, vec![Atom::Number("°".into())]].concat());
            }
            _ => Atom::Scripts { base, below, above, stacked },
        }])
    }
}

/// Adds an atom, which may depend on the one before it.
fn append(row: &mut Vec<Atom>, atom: Atom) {
    const PRIME: Atom = Atom::Sign('′', Spacing::Plain);
    let starts_a_term = match row.last() {
        None => true,
        Some(Atom::Sign(_, spacing)) => *spacing != Spacing::Plain,
        Some(_) => false,
    };
    match atom {
        Atom::Sign(sign @ ('|' | '‖'), Spacing::Plain) if starts_a_term => {
            row.push(Atom::Sign(sign, Spacing::Prefix));
        }
        Atom::Sign(sign, Spacing::Binary) if starts_a_term => {
            row.push(Atom::Sign(sign, Spacing::Prefix))
        }
        Atom::Words(more) if let Some(Atom::Words(words)) = row.last_mut() => *words += &more,
        Atom::Sign('′', _) if let Some(Atom::Scripts { above, .. }) = row.last_mut() => {
            above.push(PRIME);
        }
        Atom::Sign('′', _) if let Some(base) = row.pop() => {
            row.push(Atom::scripts(vec![base], Vec::new(), vec![PRIME]));
        }
        Atom::Scripts { base, below, above, .. } if base == [PRIME] => {
            let base = row.pop().into_iter().collect();
            row.push(Atom::scripts(base, below, [vec![PRIME], above].concat()));
        }
        atom => row.push(atom),
    }
}

fn symbols(content: Content<'_>, font: Option<Font>) -> Vec<Atom> {
    let styled = |text: &str| text.chars().map(|c| in_font(c, font)).collect();
    vec![match content {
        // The parser's way to write `~`.
        Content::Text("&nbsp;") => Atom::Gap(0.33),
        Content::Text("") => return Vec::new(),
        Content::Text(text) => Atom::Words(styled(&unescaped(text))),
        Content::Function(name) => Atom::Words(name.into()),
        Content::Number(digits) => Atom::Number(styled(digits)),
        Content::Ordinary { content, .. } if content.is_alphabetic() && content != 'ˇ' => {
            match font {
                None | Some(Font::Italic) if !('Α'..='Ω').contains(&content) => {
                    Atom::Letter(content)
                }
                _ => Atom::Words(in_font(content, font).into()),
            }
        }
        Content::Ordinary { content: '∥', .. } | Content::Delimiter { content: '∥', .. } => {
            Atom::Sign('‖', Spacing::Plain)
        }
        Content::Ordinary { content, .. } | Content::BinaryOp { content: content @ '/', .. } => {
            Atom::Sign(content, Spacing::Plain)
        }
        Content::LargeOp { content, .. } => Atom::Sign(content, Spacing::Large),
        Content::BinaryOp { content, .. } => Atom::Sign(content, Spacing::Binary),
        Content::Relation { content, .. } => {
            let signs =
                String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])).into_owned();
            return signs.nfc().map(|sign| Atom::Sign(sign, Spacing::Relation)).collect();
        }
        Content::Delimiter { content, ty: DelimiterType::Open, .. } => {
            Atom::Sign(content, Spacing::Prefix)
        }
        Content::Delimiter { content, .. } | Content::Punctuation(content @ '.') => {
            Atom::Sign(content, Spacing::Plain)
        }
        Content::Punctuation(sign) => Atom::Sign(sign, Spacing::Punctuation),
    }]
}

/// A letter from one of Unicode's mathematical alphabets.
fn in_font(letter: char, font: Option<Font>) -> char {
    // Where its capitals start, and those of its letters that Unicode keeps elsewhere.
    let (capital_a, elsewhere) = match font {
        Some(Font::Bold | Font::BoldSansSerif) => (0x1d400, ""),
        Some(Font::BoldItalic | Font::BoldSymbol) => (0x1d468, ""),
        Some(Font::Script | Font::BoldScript) => (0x1d49c, "ℬℰℱℋℐℒℳℛℯℊℴ"),
        Some(Font::Fraktur | Font::BoldFraktur) => (0x1d504, "ℭℌℑℜℨ"),
        Some(Font::DoubleStruck) => (0x1d538, "ℂℍℕℙℚℝℤ"),
        Some(Font::SansSerif) => (0x1d5a0, ""),
        Some(Font::Monospace) => (0x1d670, ""),
        _ => return letter,
    };
    let is_bold = capital_a <= 0x1d468;
    let (first, styled_first) = match letter {
        'A'..='Z' => ('A', capital_a),
        'a'..='z' => ('a', capital_a + 26),
        'α'..='ω' if is_bold => ('α', 0x1d736),
        '0'..='9' if is_bold => ('0', 0x1d7ce),
        _ => return letter,
    };
    let in_order = char::from_u32(styled_first + u32::from(letter) - u32::from(first));
    elsewhere.chars().find(|other| other.nfkc().eq([letter])).or(in_order).unwrap_or(letter)
}

/// A space can neither push its neighbours off the page nor pull them over each other.
fn ems(width: Dimension) -> f32 {
    let per_unit = match width.unit {
        DimensionUnit::Em | DimensionUnit::Pc | DimensionUnit::Cc => 1.0,
        DimensionUnit::Mu => 1.0 / 18.0,
        DimensionUnit::Ex => 0.43,
        DimensionUnit::Mm => 0.26,
        DimensionUnit::Cm => 2.6,
        DimensionUnit::In => 6.6,
        _ => 0.09,
    };
    (width.value * per_unit).clamp(0.0, 8.0)
}
