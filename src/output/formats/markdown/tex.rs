//! Mathematics in the TeX that both MathJax (GitHub) and KaTeX (GitLab) read.
//!
//! It never holds `|`, `<`, `>` or a backtick, so it can stand in a table or a code span.

use crate::engine::document::{Equation, Fence, Math};
use crate::output::formats::formula::{is_bare_argument, is_tall, letter, terms};
use crate::output::formats::text::one_line;

/// The characters of typeset mathematics that fit on a line.
const LINE: usize = 64;

pub fn inline(math: &Math) -> String {
    tex(math, false)
}

/// The lines of a displayed equation, which are aligned at the first relation.
pub fn display(equation: &Equation) -> Vec<String> {
    let sides = terms(equation);
    let widths = |terms: &[Math]| terms.iter().map(width).sum::<usize>();
    let mut rows = vec![String::new()];
    // A long left side gets a row to itself.
    let hangs = widths(&sides[0]) <= LINE / 3 && sides.len() > 1;
    let room = if hangs { LINE - widths(&sides[0]) } else { LINE };
    let mut used = 0;
    if hangs {
        rows[0] = format!("{} ", tex(&equation.left, true));
    }
    let lead = rows[0].len();
    for side in &sides[usize::from(hangs)..] {
        for (at, term) in side.iter().enumerate() {
            let needed = if at == 0 { widths(side) } else { width(term) };
            if used > 0 && used + needed > room {
                rows.push(if at == 0 { "&" } else { r"&\quad " }.into());
                used = 0;
            }
            let last = rows.len() - 1;
            rows[last] += &format!("{}{}", if used > 0 { " " } else { "" }, tex(term, true).trim());
            used += width(term);
        }
    }
    if rows.len() == 1 {
        return rows;
    }
    rows[0].insert(lead, '&');
    let last = rows.len() - 1;
    rows[..last].iter_mut().for_each(|row| row.push_str(r" \\"));
    [vec![r"\begin{aligned}".into()], rows, vec![r"\end{aligned}".into()]].concat()
}

/// Roughly how many characters wide this is when displayed.
fn width(math: &Math) -> usize {
    match math {
        Math::Fraction(above, below) => width(above).max(width(below)) + 1,
        Math::Vector(parts) => width(&parts[0]).max(width(&parts[1])) + 3,
        Math::Row(parts) => parts.iter().map(width).sum(),
        Math::Fenced(_, items) => items.iter().map(|item| width(item) + 1).sum::<usize>() + 1,
        Math::Negative(inner) | Math::Root(inner) | Math::Power(inner, _) => width(inner) + 1,
        _ => math.to_string().chars().count(),
    }
}

fn tex(math: &Math, display: bool) -> String {
    let child = |math: &Math| tex(math, display);
    match math {
        Math::Number(digits) if digits.chars().all(|c| c.is_ascii_digit() || ".°".contains(c)) => {
            digits.replace('°', r"^\circ ").trim_end().into()
        }
        Math::Name(name) => match letter(name) {
            Some((letter, primes)) => format!("{letter}{}", "'".repeat(primes)),
            None => upright(name),
        },
        Math::Number(digits) => upright(digits),
        Math::Words(words) => upright(&words.english()),
        Math::Function(name) => upright(name),
        Math::Operator(sign) => format!(" {} ", operator(*sign)),
        Math::Negative(inner) => format!("{{-{}}}", child(inner)),
        Math::Row(parts) => {
            let gap = |at| if is_bare_argument(parts, at) { r"\," } else { "" };
            let add = |row: String, (at, part)| {
                let part = child(part);
                // A command's name must not run into the letter after it.
                let apart = row.ends_with(char::is_alphabetic) && !part.starts_with(' ');
                format!("{row}{}{}{part}", if apart { " " } else { "" }, gap(at))
            };
            parts.iter().enumerate().fold(String::new(), add)
        }
        Math::Fraction(above, below) => format!(r"\frac{{{}}}{{{}}}", child(above), child(below)),
        Math::Root(inner) => format!(r"\sqrt{{{}}}", child(inner)),
        Math::Power(base, exponent) => format!("{{{}}}^{{{}}}", child(base), child(exponent)),
        Math::Subscript(base, index) => format!("{{{}}}_{{{}}}", child(base), upright(index)),
        Math::Vector(parts) if display => {
            let gap = if parts.iter().any(|part| is_tall(part, true)) { "[4pt]" } else { "" };
            format!(
                r"\begin{{pmatrix}} {} \\{gap} {} \end{{pmatrix}}",
                child(&parts[0]),
                child(&parts[1])
            )
        }
        Math::Vector(parts) => fenced(Fence::Round, &parts[..], display),
        Math::Fenced(fence, items) => fenced(*fence, items, display),
    }
}

fn fenced(fence: Fence, items: &[Math], display: bool) -> String {
    let (open, close) = match fence {
        Fence::Round => ("(", ")"),
        Fence::Bars => (r"\lvert ", r"\rvert"),
        Fence::Braces => (r"\lbrace ", r"\rbrace"),
    };
    let grows = items.iter().any(|item| is_tall(item, display));
    let (left, right) = if grows { (r"\left", r"\right") } else { ("", "") };
    let items: Vec<String> = items.iter().map(|item| tex(item, display)).collect();
    format!("{left}{open}{}{right}{close}", items.join(", "))
}

fn operator(sign: char) -> String {
    match sign {
        '+' | '=' => sign.into(),
        '−' => "-".into(),
        '·' => r"\cdot".into(),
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
