//! The arguments of `\text` and `\operatorname`, which the parser would hand on as they are typed.

use unicode_normalization::UnicodeNormalization;

use super::lex::{argument, enclosed, token};

/// Words within words are taken apart only so deep. The formula is then refused in any case.
const DEEPEST: usize = 24;
const TEXT: [&str; 6] = [r"\text", r"\textrm", r"\textbf", r"\textit", r"\textsf", r"\texttt"];

/// The formula with nothing in those arguments but words, and signs such as `\%`. Mathematics and
/// other commands are moved out between them, where they are set or refused like any other.
pub fn with_plain_words(source: &str) -> String {
    maths(source, 0)
}

fn maths(source: &str, depth: usize) -> String {
    if depth == DEEPEST {
        return source.into();
    }
    let (mut plain, mut rest) = (String::new(), source);
    while !rest.is_empty() {
        let command = token(&mut rest);
        if TEXT.contains(&command)
            && let Some(words) = enclosed(&mut rest, "{", "}")
        {
            plain += &text(command, words, depth);
        } else if command == r"\operatorname" {
            let limits = if rest.starts_with('*') { token(&mut rest) } else { "" };
            plain += &operator(argument(&mut rest).unwrap_or_default(), depth);
            plain += &limits.replace('*', r"\limits ");
        } else {
            plain += command;
        }
    }
    plain
}

/// The parser leaves `\%` and its like in the argument of `\text`.
pub fn unescaped(words: &str) -> String {
    words.replace('\\', "")
}

fn is_space(token: &str) -> bool {
    ["~", r"\ ", r"\,", r"\:", r"\;", "\n"].contains(&token)
}

fn text(command: &str, mut rest: &str, depth: usize) -> String {
    let mut text = format!("{{{command}{{");
    let outside = |source: &str| format!("}}{{{}}}{command}{{", maths(source, depth + 1));
    while !rest.is_empty() {
        let start = rest;
        text += &match token(&mut rest) {
            "$" | r"\(" if let Some(source) = formula(start, &mut rest) => outside(source),
            space if is_space(space) => " ".into(),
            "{" | "}" => String::new(),
            r#"\""# => {
                argument(&mut rest).unwrap_or(" ").chars().chain(['\u{308}']).nfc().collect()
            }
            sign @ (r"\%" | r"\&" | r"\_" | r"\#" | r"\$" | r"\{" | r"\}") => sign.into(),
            other if other.starts_with('\\') => {
                while rest.starts_with('{') && argument(&mut rest).is_some() {}
                outside(&start[..start.len() - rest.len()])
            }
            letter => letter.into(),
        };
    }
    text + "}}"
}

/// The formula at the `start` of some words, which then go on with `rest`.
fn formula<'a>(mut start: &'a str, rest: &mut &'a str) -> Option<&'a str> {
    let maths = enclosed(&mut start, "$", "$").or_else(|| enclosed(&mut start, r"\(", r"\)"))?;
    *rest = start;
    Some(maths)
}

fn operator(written: &str, depth: usize) -> String {
    let (mut name, mut rest) = (String::new(), written);
    while !rest.is_empty() {
        match token(&mut rest) {
            space if is_space(space) => name.push(' '),
            " " | r"\!" => {}
            other if other.starts_with(['\\', '{', '^', '_']) => {
                return format!(r"\mathop{{\mathrm{{{}}}}}", maths(written, depth + 1));
            }
            letter => name += letter,
        }
    }
    format!(r"\operatorname{{{name}}}")
}
