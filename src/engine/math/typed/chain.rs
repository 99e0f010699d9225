//! What equals signs mean: a chain of steps, or components by name.

use super::Unreadable;

/// `a = b ≈ c`, of which the last part counts.
pub struct Chain<'a> {
    pub earlier: Vec<&'a str>,
    pub last: &'a str,
}

impl<'a> Chain<'a> {
    pub fn split(text: &'a str) -> Result<Self, Unreadable> {
        let mut earlier = Vec::new();
        let mut rest = text;
        while let Some((at, sign)) = first_relation(rest) {
            let part = rest[..at].trim();
            if part.ends_with(['!', '<']) || (part.ends_with('>') && !part.contains('<')) {
                return Err(Unreadable::new("it is a comparison and not a value"));
            }
            earlier.push(part);
            rest = &rest[at + sign.len()..];
        }
        if !earlier.is_empty() && rest.trim().is_empty() {
            return Err(
                Unreadable::new("nothing follows the last `=`").fix("write the result after it")
            );
        }
        // In `(1, 2) or v = (3, 4)`, the first value is an answer of its own and no step.
        let offers_choice =
            |part: &&str| part.split_whitespace().any(|word| matches!(word, "or" | "oder"));
        if earlier.iter().any(offers_choice) {
            return Err(Unreadable::new("it offers more than one answer").fix("give one"));
        }
        Ok(Self { earlier, last: rest })
    }
}

/// Each character that is outside all brackets, with its place.
fn unbracketed(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut open = 0;
    text.char_indices().filter(move |&(_, c)| {
        open += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        open == 0
    })
}

/// The first few beginnings of a text that a word or a punctuation mark follows.
pub fn before_remarks(text: &str) -> impl Iterator<Item = &str> {
    let starts_remark = |&(at, c): &(usize, char)| {
        let after_gap = text[..at].ends_with([' ', '\n', ')', ']']);
        c == ';'
            || (c == ',' && text[at + 1..].starts_with(|c: char| !c.is_ascii_digit()))
            || (after_gap && (c.is_alphabetic() || c == '|'))
    };
    unbracketed(text)
        .filter(starts_remark)
        .take(4)
        .map(|(at, _)| text[..at].trim_end().trim_end_matches('.'))
}

/// Whether text in symbols, such as `B - A`, is working, as a name such as `seek-kinematic` is not.
pub fn is_formula(text: &str) -> bool {
    let is_word =
        |piece: &str| piece.trim().len() > 2 && piece.trim().chars().all(char::is_alphabetic);
    text.contains(['+', '*', '/', '^', '√', '\\'])
        || (text.contains('-') && (text.contains(" - ") || !text.split('-').all(is_word)))
}

/// The two chains of `(6/5 = 1.2, -8/5 = -1.6)`.
pub fn chained_components(text: &str) -> Option<[&str; 2]> {
    let text = text.trim();
    let wrapped = unbracketed(text).next().is_some_and(|(at, _)| at + 1 == text.len());
    let inner = text
        .strip_prefix(['(', '['])?
        .strip_suffix([')', ']'])
        .filter(|inner| wrapped && first_relation(inner).is_some())?;
    let mut separators = unbracketed(inner)
        .filter(|&(at, c)| c == ';' || (c == ',' && inner[at + 1..].starts_with([' ', '-'])));
    let (at, _) = separators.next().filter(|_| separators.next().is_none())?;
    Some([&inner[..at], &inner[at + 1..]])
}

fn first_relation(text: &str) -> Option<(usize, &'static str)> {
    const SIGNS: [&str; 7] = ["=>", "->", "=", "≈", "~", "→", "⇒"];
    let starts = text.match_indices(['=', '-', '≈', '~', '→', '⇒']);
    starts
        .filter_map(|(at, _)| {
            Some((at, SIGNS.into_iter().find(|sign| text[at..].starts_with(sign))?))
        })
        .next()
}

/// The two values of `x = 1, y = 2`, `{ "y": 2, "x": 1 }` or `v = (v_x = 1; v_y = 2)`, x first.
pub fn named_components(text: &str) -> Option<[&str; 2]> {
    let (x, y) = (label(text, 'x')?, label(text, 'y')?);
    let (first, second) = if x.0 < y.0 { (x, y) } else { (y, x) };
    let before = text[..first.0].rsplit(['=', '≈']).next()?.trim();
    let opener =
        before.trim_start_matches(|c: char| c.is_alphabetic()).trim_start_matches('2').trim();
    let mut last = text[second.1..].trim();
    match opener {
        "" if before.is_empty() => {}
        "(" | "[" | "{" | "<" => last = without_unopened_closer(last),
        // A factor in front would be lost.
        _ => return None,
    }
    let middle = text.get(first.1..second.0)?.trim();
    let middle = middle.strip_suffix("and").or(middle.strip_suffix("und")).unwrap_or(middle);
    let middle = middle.trim_end().trim_end_matches([',', ';', '|']);
    let last = last.trim_end().trim_end_matches(',');
    Some(if x.0 < y.0 { [middle, last] } else { [last, middle] })
}

fn without_unopened_closer(text: &str) -> &str {
    let unopened =
        text.matches([')', ']', '}', '>']).count() > text.matches(['(', '[', '{', '<']).count();
    text.strip_suffix([')', ']', '}', '>']).filter(|_| unopened).unwrap_or(text)
}

/// Where the first `x =` or its like starts, and where its value does.
fn label(text: &str, letter: char) -> Option<(usize, usize)> {
    text.match_indices([letter, letter.to_ascii_uppercase()]).find_map(|(at, _)| {
        let after = text[at + 1..].trim_start_matches(['\'', '"', ' ']);
        let value = after.strip_prefix(['=', ':', '≈'])?;
        let before =
            text[..at].trim_end_matches(|c: char| c.is_alphabetic() || c == '_' || c == '.');
        let stem = &text[before.len()..at];
        let is_name = stem.chars().count() <= 1 || stem.ends_with(['_', '.']);
        is_name
            .then(|| (before.strip_suffix('"').unwrap_or(before).len(), text.len() - value.len()))
    })
}
