//! Where the formulas stand in a teacher's Markdown.

use pulldown_cmark::{Event, LinkType, Parser, Tag};

use super::lex::{enclosed, find_outside_braces, token};
use crate::base::diagnostic::Span;

/// The search for a formula's end gives up after so many bytes.
const FARTHEST_END: usize = 8000;
/// These need no dollar signs, as in LaTeX.
const DISPLAYED: [&str; 6] = ["equation", "align", "alignat", "gather", "multline", "eqnarray"];

pub struct FormulaPlace {
    /// With its delimiters.
    pub whole: Span,
    pub source: Span,
    pub is_display: bool,
}

impl FormulaPlace {
    /// Its source, without the `>` that starts each line of a remark.
    pub fn tex(&self, text: &str) -> String {
        let source = &text[self.source.clone()];
        let line_before = || text[..self.whole.start].rsplit('\n').next().unwrap_or_default();
        match source.split_once('\n') {
            Some((first, others)) if line_before().trim_start().starts_with('>') => {
                let others = others.split('\n').map(|line| line.trim_start_matches([' ', '>']));
                [first].into_iter().chain(others).collect::<Vec<_>>().join("\n")
            }
            _ => source.into(),
        }
    }
}

/// In the order of the text.
pub fn formulas(text: &str) -> Vec<FormulaPlace> {
    if !text.contains(['$', '\\']) {
        return Vec::new();
    }
    let literals = literals(text);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(skipped) = text[at..].find(['$', '\\']) {
        at += skipped;
        let next_literal = literals.get(literals.partition_point(|literal| literal.end <= at));
        if let Some(literal) = next_literal.filter(|literal| literal.start <= at) {
            at = literal.end;
        } else if let Some(formula) = formula_at(text, at) {
            at = formula.whole.end;
            found.push(formula);
        } else {
            at += if text[at..].starts_with("$$") { 2 } else { token(&mut &text[at..]).len() };
        }
    }
    found
}

/// Code and addresses, in which no formula starts.
fn literals(text: &str) -> Vec<Span> {
    let literal = |(event, span): (Event<'_>, Span)| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Some(span),
        Event::Start(Tag::Link { link_type: LinkType::Autolink, .. }) => Some(span),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {
            Some(span.start + text[span.clone()].rfind("](")?..span.end)
        }
        _ => None,
    };
    let events = Parser::new(text).into_offset_iter();
    let references = events.reference_definitions().iter();
    let mut literals: Vec<Span> = references.map(|(_, link)| link.span.clone()).collect();
    literals.extend(events.filter_map(literal));
    literals.sort_by_key(|span| span.end);
    literals
}

fn formula_at(text: &str, start: usize) -> Option<FormulaPlace> {
    let rest = &text[start..text.floor_char_boundary(start + FARTHEST_END)];
    let between = |open: &str, close: &str, is_display: bool| {
        let inside = up_to_next_block(rest.strip_prefix(open)?, is_display);
        // A formula whose braces do not match is still one, so that its fault is reported.
        let length = find_outside_braces(inside, close)
            .or_else(|| inside.find(close).filter(|&at| !inside[..at].ends_with('\\')))?;
        let source = start + open.len()..start + open.len() + length;
        Some(FormulaPlace { whole: start..source.end + close.len(), source, is_display })
    };
    if let Some(mut after) = rest.strip_prefix(r"\begin") {
        let name = enclosed(&mut after, "{", "}")?;
        let whole = between(r"\begin", &format!(r"\end{{{name}}}"), true)?.whole;
        let place = FormulaPlace { source: whole.clone(), whole, is_display: true };
        return DISPLAYED.contains(&name.trim_end_matches('*')).then_some(place);
    }
    if rest.starts_with("$$") {
        return between("$$", "$$", true);
    }
    between(r"\(", r"\)", false)
        .or_else(|| between(r"\[", r"\]", true))
        .or_else(|| between("$", "$", false).filter(|place| is_maths(text, place)))
}

/// A formula ends within its paragraph, and one in the line also within its item or row.
fn up_to_next_block(text: &str, is_display: bool) -> &str {
    let starts_block = |&at: &usize| {
        let line = text[at + 1..].trim_start_matches([' ', '\t', '\r']);
        line.starts_with('\n')
            || (!is_display && ["- ", "* ", "|", "#"].iter().any(|mark| line.starts_with(mark)))
    };
    let end = text.match_indices('\n').map(|(at, _)| at).find(starts_block);
    &text[..end.unwrap_or(text.len())]
}

/// Whether what stands between two single dollar signs is a formula, and they are not money.
fn is_maths(text: &str, place: &FormulaPlace) -> bool {
    let source = &text[place.source.clone()];
    let (before, after) = (&text[..place.whole.start], &text[place.whole.end..]);
    let digit = |c: char| c.is_ascii_digit();
    if source.contains('`') || source.trim().is_empty() {
        return false;
    }
    if source.trim() == source {
        // As in `$5-$10` and `5$/10$`.
        let is_money = (source.starts_with(digit) && after.starts_with(digit))
            || (source.ends_with(digit) && before.ends_with(digit));
        return !is_money || source.contains(['\\', '^', '_', '{']);
    }
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_money = source.starts_with(digit)
        || before.trim_end().ends_with(digit)
        || after.trim_start().starts_with(digit);
    let is_prose = !source.contains('\\') && source.split_whitespace().any(is_word);
    !is_money && !is_prose
}
