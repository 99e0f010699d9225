//! Mathematics in the TeX that both MathJax (GitHub) and KaTeX (GitLab) read.
//!
//! It never holds `|`, `<`, `>` or a backtick, so it can stand in a table or a code span.

use crate::base::message::Language;
use crate::engine::document::{Atom, Equation, Fence, Math};
use crate::output::formats::formula::{rows, terms};
use crate::output::formats::text::one_line;

/// The characters of typeset mathematics that fit on a line.
const LINE: f64 = 64.0;

pub fn inline(math: &Math, language: Language) -> String {
    TexWriter { display: false, language }.tex(math)
}

/// The lines of a displayed equation, which are aligned at the first relation.
pub fn display(equation: &Equation, language: Language) -> Vec<String> {
    let (writer, sides) = (TexWriter { display: true, language }, terms(equation));
    let broken = rows(&sides, LINE, |term| writer.width(term) as f64);
    let left =
        if broken.left.is_empty() { String::new() } else { writer.tex(&equation.left) + " " };
    let mut lines = Vec::new();
    for row in &broken.rows {
        let terms: Vec<_> =
            row.terms.iter().map(|term| writer.tex(term).trim().to_owned()).collect();
        if broken.rows.len() == 1 {
            return vec![left + &terms.join(" ")];
        }
        let lead = if lines.is_empty() { left.as_str() } else { "" };
        let indent = if row.continues { r"\quad " } else { "" };
        let end = if lines.len() + 1 < broken.rows.len() { r" \\" } else { "" };
        lines.push(format!("{lead}&{indent}{}{end}", terms.join(" ")));
    }
    [vec![r"\begin{aligned}".into()], lines, vec![r"\end{aligned}".into()]].concat()
}

#[derive(Clone, Copy)]
struct TexWriter {
    display: bool,
    language: Language,
}

impl TexWriter {
    /// Roughly how many characters wide this is when displayed.
    fn width(self, math: &Math) -> usize {
        let width = |part: &Math| self.width(part);
        match math {
            Math::Fraction(above, below) => width(above).max(width(below)) + 1,
            Math::Vector(parts) => parts.iter().map(width).max().unwrap_or(0) + 3,
            Math::Row(parts) => parts.iter().map(width).sum(),
            Math::Fenced(_, items) => items.iter().map(|item| width(item) + 1).sum::<usize>() + 1,
            Math::Negative(inner) | Math::Root(inner) | Math::Power(inner, _) => width(inner) + 1,
            _ => math.line(self.language).chars().count(),
        }
    }

    fn is_tall(self, parts: &[Math]) -> bool {
        parts.iter().any(|part| Atom::is_tall(&part.atoms(self.display, self.language)))
    }

    fn tex(self, math: &Math) -> String {
        let child = |math: &Math| self.tex(math);
        match math {
            Math::Number(digits)
                if digits.chars().all(|c| c.is_ascii_digit() || ".°".contains(c)) =>
            {
                // TeX puts a space after a bare comma.
                let digits = self.language.decimal(digits).replace(',', "{,}");
                digits.replace('°', r"^\circ ").trim_end().into()
            }
            Math::Name(name) => match Math::letter(name) {
                Some((letter, primes)) => format!("{letter}{}", "'".repeat(primes)),
                None => upright(name),
            },
            Math::Number(digits) => upright(&self.language.decimal(digits)),
            Math::Words(words) => upright(&words.worded(self.language)),
            Math::Function(name) => upright(name),
            Math::Operator(sign) => format!(" {} ", operator(*sign)),
            Math::Negative(inner) => format!("{{-{}}}", child(inner)),
            Math::Row(parts) => {
                let mut row = String::new();
                for (at, part) in parts.iter().map(child).enumerate() {
                    // A command's name must not run into the letter after it.
                    if row.ends_with(char::is_alphabetic) && !part.starts_with(' ') {
                        row.push(' ');
                    }
                    if Math::is_bare_argument(parts, at) {
                        row += r"\,";
                    }
                    row += &part;
                }
                row
            }
            Math::Fraction(above, below) => {
                format!(r"\frac{{{}}}{{{}}}", child(above), child(below))
            }
            Math::Root(inner) => format!(r"\sqrt{{{}}}", child(inner)),
            Math::Power(base, exponent) => format!("{{{}}}^{{{}}}", child(base), child(exponent)),
            Math::Subscript(base, index) => format!("{{{}}}_{{{}}}", child(base), upright(index)),
            Math::Vector(parts) if self.display => {
                let between = if self.is_tall(parts) { r" \\[4pt] " } else { r" \\ " };
                let parts: Vec<String> = parts.iter().map(child).collect();
                format!(r"\begin{{pmatrix}} {} \end{{pmatrix}}", parts.join(between))
            }
            Math::Vector(parts) => self.fenced(Fence::Round, parts),
            Math::Fenced(fence, items) => self.fenced(*fence, items),
        }
    }

    fn fenced(self, fence: Fence, items: &[Math]) -> String {
        let (open, close) = match fence {
            Fence::Round => ("(", ")"),
            Fence::Bars => (r"\lvert ", r"\rvert"),
            Fence::Braces => (r"\lbrace ", r"\rbrace"),
            Fence::Floor => (r"\lfloor ", r"\rfloor"),
            Fence::Ceiling => (r"\lceil ", r"\rceil"),
        };
        let (left, right) = if self.is_tall(items) { (r"\left", r"\right") } else { ("", "") };
        let items: Vec<String> = items.iter().map(|item| self.tex(item)).collect();
        let between = format!("{} ", self.language.separator());
        format!("{left}{open}{}{right}{close}", items.join(&between))
    }
}

fn operator(sign: char) -> String {
    match sign {
        '+' | '=' => sign.into(),
        '−' => "-".into(),
        '·' => r"\cdot".into(),
        '×' => r"\times".into(),
        '≈' => r"\approx".into(),
        '≠' => r"\ne".into(),
        '<' => r"\lt".into(),
        '≤' => r"\le".into(),
        '>' => r"\gt".into(),
        '≥' => r"\ge".into(),
        _ => upright(&sign.to_string()),
    }
}

/// The two engines disagree on escapes inside `\text`, so TeX's own signs are set outside it.
fn upright(words: &str) -> String {
    let sign = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' => Some(format!(r"\{c}")),
        '{' => Some(r"\lbrace".into()),
        '}' => Some(r"\rbrace".into()),
        '\\' => Some(r"\backslash".into()),
        '|' => Some(r"\vert".into()),
        '<' => Some(r"\lt".into()),
        '>' => Some(r"\gt".into()),
        '~' => Some(r"\sim".into()),
        '^' => Some(r"\hat{}".into()),
        '`' => Some(r"\grave{}".into()),
        _ => None,
    };
    let text = |run: &str| if run.is_empty() { String::new() } else { format!(r"\text{{{run}}}") };
    let piece =
        |piece: &str| match piece.char_indices().last().and_then(|(at, c)| Some((at, sign(c)?))) {
            Some((at, sign)) => format!("{}{{{sign}}}", text(&piece[..at])),
            None => text(piece),
        };
    one_line(words).split_inclusive(|c| sign(c).is_some()).map(piece).collect()
}
