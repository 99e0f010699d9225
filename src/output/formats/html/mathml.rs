//! Mathematics as MathML Core, which browsers set without a script.

use maud::{Markup, html};

use crate::engine::document::{Atom, Cells, Spacing};
use crate::output::formats::formula::terms_of_tex;
use crate::output::formats::text::one_line;

/// Browsers break no line inside `<math>`, so a formula with more characters than this comes in
/// pieces.
const MOST_UNBROKEN: usize = 30;

/// A browser would let `closing_signs` start the next line, so they are tied to the formula.
pub fn inline(atoms: &[Atom], closing_signs: &str) -> Markup {
    let is_short = Atom::line(atoms).chars().count() <= MOST_UNBROKEN;
    let mut terms = if is_short && !atoms.iter().any(|it| it.has_grid(2)) {
        vec![atoms.to_vec()]
    } else {
        terms_of_tex(atoms).concat()
    };
    let last = html! { math { (each(&terms.pop().unwrap_or_default())) } };
    html! {
        @for term in terms { math { (each(&term)) } wbr; }
        @if closing_signs.is_empty() { (last) } @else { span.tied { (last) (closing_signs) } }
    }
}

/// Each term is a `<math>` of its own, and the style sheet wraps them.
pub fn equation(sides: &[Vec<Vec<Atom>>]) -> Markup {
    let Some((left, links)) = sides.split_first() else { return html! {} };
    let side = |terms: &[Vec<Atom>]| {
        html! { span { @for term in terms { math displaystyle="true" { (each(term)) } } } }
    };
    html! {
        div.equation {
            (side(left))
            @if !links.is_empty() { div { @for link in links { "\n" (side(link)) } } }
        }
    }
}

fn each(atoms: &[Atom]) -> Markup {
    html! { @for one in atoms { (atom(one)) } }
}

/// The atoms as one element.
fn row(atoms: &[Atom]) -> Markup {
    html! { @if let [only] = atoms { (atom(only)) } @else { mrow { (each(atoms)) } } }
}

fn atom(atom: &Atom) -> Markup {
    html! {
        @match atom {
            Atom::Letter(letter) => mi { (letter) },
            Atom::Number(digits) => mn { (one_line(digits)) },
            // Browsers count `<mtext>` as mere space, and set an operator before it too close.
            Atom::Words(words) => mi mathvariant="normal" { (one_line(words).replace(' ', "\u{a0}")) },
            Atom::Sign(character, spacing) => (sign(*character, *spacing)),
            Atom::Gap(ems) => mspace width={ (ems) "em" } {},
            Atom::Fenced(open, inner, close) => (fenced(*open, inner, *close)),
            Atom::Fraction { above, below } => mfrac { (row(above)) (row(below)) },
            Atom::Root { radicand, index } if index.is_empty() => msqrt { (each(radicand)) },
            Atom::Root { radicand, index } => mroot { (row(radicand)) (row(index)) },
            Atom::Scripts { base, below, above, stacked } => (scripts(base, below, above, *stacked)),
            Atom::Accent(base, Atom::FRAME) => mrow.framed { (each(base)) },
            // Few fonts can stretch these two.
            Atom::Accent(base, '‾') => mrow.overlined { (each(base)) },
            Atom::Accent(base, '_') => mrow.underlined { (each(base)) },
            Atom::Accent(base, mark) if Atom::UNDER.contains(mark) => {
                munder accentunder="true" { (row(base)) mo { (mark) } }
            },
            Atom::Accent(base, mark) => mover accent="true" {
                (row(base))
                mo.small[base.len() == 1 && "→←↔".contains(*mark)] stretchy=(base.len() > 1) { (mark) }
            },
            Atom::Grid(cells, rows) => {
                mtable displaystyle="true" class=[match cells {
                    Cells::Centred if rows.iter().any(|cells| cells.len() > 1) => Some("matrix"),
                    Cells::Centred => None,
                    Cells::Left => Some("left"),
                    Cells::Aligned => Some("aligned"),
                }] {
                    @for cells in rows { mtr { @for cell in cells { mtd { (each(cell)) } } } }
                }
            },
        }
    }
}

fn sign(sign: char, spacing: Spacing) -> Markup {
    let sign = one_line(&sign.to_string());
    html! {
        @match spacing {
            Spacing::Relation | Spacing::Binary => mo form="infix" { (sign) },
            Spacing::Prefix => mo form="prefix" stretchy="false" { (sign) },
            Spacing::Punctuation | Spacing::Large => mo { (sign) },
            Spacing::Plain => mo lspace="0" rspace="0" stretchy="false" { (sign) },
        }
    }
}

fn scripts(base: &[Atom], below: &[Atom], above: &[Atom], stacked: bool) -> Markup {
    html! {
        @match (below.is_empty(), above.is_empty(), stacked) {
            (_, true, false) => msub { (row(base)) (row(below)) },
            (true, _, false) => msup { (row(base)) (row(above)) },
            (_, _, false) => msubsup { (row(base)) (row(below)) (row(above)) },
            (_, _, true) => munderover { (row(base)) (row(below)) (row(above)) },
        }
    }
}

/// Without a maths font brackets do not stretch, so the style sheet draws those round a grid.
fn fenced(open: Option<char>, inner: &[Atom], close: Option<char>) -> Markup {
    let drawn = match (open, inner, close) {
        (Some('('), [Atom::Grid(..)], Some(')')) => Some("column"),
        (Some('|'), [Atom::Grid(..)], Some('|')) => Some("barred"),
        (Some('['), [Atom::Grid(..)], Some(']')) => Some("square"),
        _ => None,
    };
    let grows = Atom::is_tall(inner);
    html! {
        mrow class=[drawn] {
            @if let Some(open) = open { mo form="prefix" stretchy=(grows) { (open) } }
            (each(inner))
            @if let Some(close) = close { mo form="postfix" stretchy=(grows) { (close) } }
        }
    }
}
