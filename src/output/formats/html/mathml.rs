//! Mathematics as MathML Core, which browsers set without a script.

use maud::{Markup, html};

use crate::engine::document::{Equation, Math};
use crate::output::formats::formula::{is_bare_argument, is_tall, letter, terms};
use crate::output::formats::text::one_line;

pub fn inline(math: &Math) -> Markup {
    html! { math { (node(math, false)) } }
}

/// Browsers break no line inside `<math>`, so each term is one, and the style sheet wraps them.
pub fn equation(equation: &Equation) -> Markup {
    let sides = terms(equation);
    let side = |terms: &[Math]| {
        html! { span { @for term in terms { math displaystyle="true" { (node(term, true)) } } } }
    };
    html! {
        div.equation {
            (side(&sides[0]))
            @if sides.len() > 1 { div { @for link in &sides[1..] { "\n" (side(link)) } } }
        }
    }
}

fn node(math: &Math, display: bool) -> Markup {
    let child = |math: &Math| node(math, display);
    html! {
        @match math {
            Math::Number(digits) => mn { (one_line(digits)) },
            Math::Name(name) => @match letter(name) {
                Some((letter, 0)) => mi { (letter) },
                Some((letter, primes)) => msup { mi { (letter) } mo { ("′".repeat(primes)) } },
                None => mi mathvariant="normal" { (one_line(name)) },
            },
            // Browsers count `<mtext>` as mere space, and set an operator before it too close.
            Math::Words(words) => mi mathvariant="normal" { (one_line(&words.english()).replace(' ', "\u{a0}")) },
            Math::Function(name) => mi { (name) },
            Math::Operator('·') => mo form="infix" { "⋅" },
            Math::Operator(sign) => mo form="infix" { (sign) },
            Math::Negative(inner) => mrow { mo form="prefix" { "−" } (child(inner)) },
            Math::Row(parts) => mrow {
                @for (at, part) in parts.iter().enumerate() {
                    @if is_bare_argument(parts, at) { mspace width="0.17em" {} }
                    (child(part))
                }
            },
            Math::Fraction(above, below) => mfrac { (child(above)) (child(below)) },
            Math::Root(inner) => msqrt { (child(inner)) },
            Math::Power(base, exponent) => msup { (child(base)) (child(exponent)) },
            Math::Subscript(base, index) => msub { (child(base)) mtext { (one_line(index)) } },
            Math::Vector(parts) if display => mrow.column {
                mo { "(" }
                mtable displaystyle="true" { @for part in parts { mtr { mtd { (child(part)) } } } }
                mo { ")" }
            },
            Math::Vector(parts) => (fenced(['(', ')'], &parts[..], display)),
            Math::Fenced(fence, items) => (fenced(fence.signs(), items, display)),
        }
    }
}

fn fenced([open, close]: [char; 2], items: &[Math], display: bool) -> Markup {
    let grows = items.iter().any(|item| is_tall(item, display));
    html! {
        mrow {
            mo form="prefix" stretchy=(grows) { (open) }
            @for (at, item) in items.iter().enumerate() {
                @if at > 0 { mo { "," } }
                (node(item, display))
            }
            mo form="postfix" stretchy=(grows) { (close) }
        }
    }
}
