//! Atoms as the TeX that MathJax (GitHub), KaTeX (GitLab) and we ourselves read.
//!
//! It never holds `|`, `<`, `>` or a backtick, so it can stand in a table or a code span.

use crate::engine::document::atom::{Atom, Spacing};

const MINUS: Atom = Atom::Sign('−', Spacing::Prefix);

/// For the atoms of our own formulas. A teacher's formula keeps its source.
pub fn written(mut row: &[Atom]) -> String {
    let mut text = String::new();
    while let [first, others @ ..] = row {
        let part;
        (part, row) = match others {
            // The braces keep it the sign of a number, whatever stands before it.
            [next, others @ ..] if *first == MINUS => (format!("{{-{}}}", atom(next)), others),
            _ => (atom(first), others),
        };
        // A command's name must not run into the letter after it.
        if text.ends_with(char::is_alphabetic) && !part.starts_with(' ') {
            text.push(' ');
        }
        text += &part;
    }
    text
}

fn atom(atom: &Atom) -> String {
    match atom {
        Atom::Letter(letter) => letter.to_string(),
        Atom::Number(digits) if digits.chars().all(|c| c.is_ascii_digit() || ".,°".contains(c)) => {
            // TeX puts a space after a bare comma.
            digits.replace(',', "{,}").replace('°', r"^\circ ").trim_end().into()
        }
        Atom::Number(words) | Atom::Words(words) => upright(words),
        Atom::Sign(one, Spacing::Relation | Spacing::Binary) => format!(" {} ", sign(*one)),
        Atom::Sign(one, Spacing::Punctuation) => format!("{} ", sign(*one)),
        Atom::Sign(one, _) => sign(*one),
        Atom::Gap(_) => r"\,".into(),
        Atom::Fenced(open, inner, close) => fenced(*open, inner, *close),
        Atom::Fraction { above, below } => {
            format!(r"\frac{{{}}}{{{}}}", written(above), written(below))
        }
        Atom::Root { radicand, index } if index.is_empty() => {
            format!(r"\sqrt{{{}}}", written(radicand))
        }
        Atom::Root { radicand, index } => {
            format!(r"\sqrt[{}]{{{}}}", written(index), written(radicand))
        }
        Atom::Scripts { base, below, above, .. } => match written(above) {
            primes if below.is_empty() && primes.chars().all(|c| c == '\'') => {
                written(base) + &primes
            }
            above => {
                let scripts = [('_', written(below)), ('^', above)].into_iter();
                let scripts = scripts.filter(|(_, script)| !script.is_empty());
                let scripts: String = scripts.map(|(at, it)| format!("{at}{{{it}}}")).collect();
                format!("{{{}}}{scripts}", written(base))
            }
        },
        Atom::Accent(base, mark) => format!(r"\overset{{{}}}{{{}}}", sign(*mark), written(base)),
        Atom::Grid(_, rows) => grid("matrix", rows),
    }
}

fn fenced(open: Option<char>, inner: &[Atom], close: Option<char>) -> String {
    match (open, inner, close) {
        (Some('('), [Atom::Grid(_, rows)], Some(')')) => return grid("pmatrix", rows),
        (Some('['), [Atom::Grid(_, rows)], Some(']')) => return grid("bmatrix", rows),
        _ => {}
    }
    let grows = Atom::is_tall(inner);
    let bracket = |bracket: Option<char>, size: &str, bar: &str| {
        let bracket = match bracket {
            Some('|') => bar.into(),
            Some(other) => sign(other),
            None if grows => ".".into(),
            None => String::new(),
        };
        if grows { format!("{size}{bracket}") } else { bracket }
    };
    let (open, close) = (bracket(open, r"\left", r"\lvert"), bracket(close, r"\right", r"\rvert"));
    let gap = if open.ends_with(char::is_alphabetic) { " " } else { "" };
    format!("{open}{gap}{}{close}", written(inner))
}

fn grid(environment: &str, rows: &[Vec<Vec<Atom>>]) -> String {
    let is_tall = rows.iter().flatten().any(|cell| Atom::is_tall(cell));
    let row = |cells: &Vec<Vec<Atom>>| {
        cells.iter().map(|cell| written(cell)).collect::<Vec<_>>().join(" & ")
    };
    let rows: Vec<String> = rows.iter().map(row).collect();
    let rows = rows.join(if is_tall { r" \\[4pt] " } else { r" \\ " });
    format!(r"\begin{{{environment}}} {rows} \end{{{environment}}}")
}

fn sign(sign: char) -> String {
    let name = match sign {
        '−' => "-",
        '′' => "'",
        '⋅' => r"\cdot",
        '×' => r"\times",
        '≈' => r"\approx",
        '≠' => r"\ne",
        '≤' => r"\le",
        '≥' => r"\ge",
        '⌊' => r"\lfloor",
        '⌋' => r"\rfloor",
        '⌈' => r"\lceil",
        '⌉' => r"\rceil",
        other => return reserved(other).unwrap_or(other.into()),
    };
    name.into()
}

/// What stands for a sign that TeX or Markdown would take as its own.
fn reserved(sign: char) -> Option<String> {
    let name = match sign {
        '#' | '$' | '%' | '&' | '_' => return Some(format!(r"\{sign}")),
        '{' => r"\lbrace",
        '}' => r"\rbrace",
        '\\' => r"\backslash",
        '|' => r"\vert",
        '<' => r"\lt",
        '>' => r"\gt",
        '~' => r"\sim",
        '^' => r"\hat{}",
        '`' => r"\grave{}",
        _ => return None,
    };
    Some(name.into())
}

/// The two engines disagree on escapes inside `\text`, so the reserved signs are set outside it.
fn upright(words: &str) -> String {
    let text = |run: &str| if run.is_empty() { String::new() } else { format!(r"\text{{{run}}}") };
    let piece = |piece: &str| match piece.chars().last().and_then(reserved) {
        Some(sign) => format!("{}{{{sign}}}", text(&piece[..piece.len() - 1])),
        None => text(piece),
    };
    words.split_inclusive(|c| reserved(c).is_some()).map(piece).collect()
}
