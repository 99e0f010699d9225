//! One spelling for each sign, and nothing that is only decoration.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_compatible;

use crate::base::message::{Message, message};

/// Look-alikes as the characters they stand for, and invisible ones removed.
pub fn plain_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.nfc().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\u{ad}' if chars.peek().is_some_and(char::is_ascii_digit) => plain.push(c),
            '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' => {}
            '‐'..='―' | '−' | '﹣' | '➖' | '˗' | '⁃' => plain.push('-'),
            '·' | '×' | '∙' | '⋅' | '•' | '∗' | '✕' | '⨯' | '✖' | '・' => {
                plain.push('*')
            }
            '÷' | '∕' | '⁄' => plain.push('/'),
            '⟨' | '\u{2329}' | '\u{3008}' | '‹' => plain.push('<'),
            '⟩' | '\u{232a}' | '\u{3009}' | '›' => plain.push('>'),
            '∣' | '│' | '‖' | '∥' | '¦' => plain.push('|'),
            '“' | '”' | '„' | '‟' | '«' | '»' => plain.push('"'),
            '‘' | '’' | '′' | '´' => plain.push('\''),
            '‚' | '、' | '،' => plain.push(','),
            '≃' | '≅' | '∼' | '≐' => plain.push('≈'),
            'ᵀ' | '⊤' => plain.push_str(if plain.ends_with('^') { "T" } else { "^T" }),
            '°' | 'º' | '˚' => plain.push('°'),
            c if is_raised(c) => {
                let raised = std::iter::once(c)
                    .chain(std::iter::from_fn(|| chars.next_if(|&c| is_raised(c))));
                plain.push('^');
                plain.extend(raised.nfkc().map(|c| if c == '−' { '-' } else { c }));
                // Keeps a digit that follows out of the exponent.
                plain.extend(chars.peek().is_some_and(char::is_ascii_digit).then_some('*'));
            }
            '¼'..='¾' | '⅐'..='⅞' => {
                if plain
                    .strip_suffix(' ')
                    .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()))
                {
                    plain.pop();
                }
                let whole =
                    plain.split_off(plain.trim_end_matches(|c: char| c.is_ascii_digit()).len());
                let part = std::iter::once(c).nfkc().collect::<String>().replace('⁄', "/");
                plain += &if whole.is_empty() {
                    format!("({part})")
                } else {
                    format!("({whole}+{part})")
                };
            }
            // Lowered digits label a name and are no part of a number.
            c if c.is_alphabetic() && c < '\u{2000}' || matches!(c, '₀'..='₉') => plain.push(c),
            c => {
                let mut parts = String::new();
                decompose_compatible(c, |part| parts.push(part));
                plain.extend(parts.nfc());
            }
        }
    }
    plain.into()
}

fn is_raised(c: char) -> bool {
    matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' | '⁻' | '⁺')
}

pub fn tidy(text: &str, notes: &mut Vec<Message>) -> String {
    let mut text = plain_characters(text).into_owned();
    if text.contains(['\\', '$', '{']) {
        for (tex, plain) in
            [("$", " "), ("{,}", ","), ("\\approx", "≈"), ("\\simeq", "≈"), ("&=", "=")]
        {
            text = text.replace(tex, plain);
        }
    }
    for marker in
        ["//", "# "].into_iter().filter(|marker| text.contains(marker)).collect::<Vec<_>>()
    {
        notes.push(message!("typed_comment_ignored", sign = marker.trim()));
        let code = text.lines().map(|line| line.split(marker).next().unwrap_or(""));
        text = code.collect::<Vec<_>>().join("\n");
    }
    if let Some(value) = without_final_words(&text) {
        notes.push(message!("typed_words_ignored"));
        text.truncate(value.len());
    }
    for about in [" ca.", " ca ", " approx.", " approx ", " about ", " etwa "] {
        text = if text.contains(about) { text.replace(about, " ≈ ") } else { text };
    }
    // `√25 (= 5)` is a chain.
    if let Some((value, result)) = text
        .trim_end()
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once("(=").or(text.rsplit_once("(≈")))
    {
        text = format!("{value} = {result}");
    }
    let mut kept = text.trim_end();
    while let Some(shorter) = kept.strip_suffix([';', ',']) {
        notes.push(message!("typed_final_sign_ignored", sign = &kept[shorter.len()..]));
        kept = shorter.trim_end();
    }
    // A full stop ends the sentence, or the number `5.`; three say that digits go on.
    text.truncate(kept.trim_end_matches('.').len());
    text
}

/// The value of `(1, 2); checked twice` or of `(1, 2) (rounded)`.
fn without_final_words(text: &str) -> Option<&str> {
    const ASIDES: [&str; 5] = ["(rounded)", "(gerundet)", "(approx.)", "(exact)", "(exakt)"];
    let only_words = |words: &str| {
        words.trim().chars().count() > 3
            && words.chars().all(|c| c.is_alphabetic() || " .,!'".contains(c))
    };
    let commented =
        text.rsplit_once(';').filter(|(value, words)| !value.ends_with('\\') && only_words(words));
    commented
        .map(|(value, _)| value)
        .or_else(|| ASIDES.iter().find_map(|aside| text.trim_end().strip_suffix(aside)))
}
