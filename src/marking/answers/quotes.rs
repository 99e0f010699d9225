//! Quotes and escapes, as TOML has them and as word processors and TeX break them.

/// After a backslash, these are TeX, although TOML would read their first letter as an escape.
#[rustfmt::skip]
const TEX: [&str; 31] = [
    "bar", "begin", "beta", "big", "bigl", "bigr", "binom", "bmod", "boldsymbol", "boxed",
    "emptyset", "end", "epsilon", "frac", "nabla", "neq", "rVert", "rangle", "rho", "right",
    "rightarrow", "rvert", "tan", "tau", "text", "textbf", "textrm", "tfrac", "theta", "times", "top",
];

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '‚' | '«' | '»' | '＂')
}

fn is_double(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '＂')
}

/// Where each quote stands that could close the one that `text` starts with.
pub fn closing_quotes(text: &str) -> impl Iterator<Item = usize> {
    let mut chars = text.char_indices();
    let opener = chars.next().map_or('"', |(_, c)| c);
    let mut escaped = false;
    chars.filter_map(move |(at, c)| {
        let closes = !escaped && is_quote(c) && is_double(c) == is_double(opener);
        escaped = opener == '"' && c == '\\' && !escaped;
        closes.then_some(at)
    })
}

/// Where TOML would end the string that `text` starts with.
pub fn end_of_string(text: &str) -> Option<usize> {
    let opener = text.chars().next().filter(|&c| c == '"' || c == '\'')?;
    closing_quotes(text).find(|&at| text[at..].starts_with(opener))
}

/// Where the first three quotes stand that can end a string of several lines.
pub fn closing_fence(text: &str, fence: &str) -> Option<usize> {
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if !escaped && text.as_bytes()[at..].starts_with(fence.as_bytes()) {
            return Some(at);
        }
        escaped = byte == b'\\' && !escaped && fence != "'''";
    }
    None
}

/// Where the string ends that the quote at this place opens, if it opens one.
pub fn string_at(line: &str, at: usize) -> Option<usize> {
    // After a letter, a digit or a bracket, a single quote is an apostrophe or a prime.
    let opens = line[at..].starts_with('"')
        || line[..at].trim_end().chars().next_back().is_none_or(|c| "[{,=".contains(c));
    opens.then(|| end_of_string(&line[at..]).map_or(line.len(), |end| at + end + 1))
}

/// Each character of a line that is in no string, with its place.
pub fn outside_strings(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut string_end = 0;
    line.char_indices().filter(move |&(at, c)| {
        if at >= string_end && matches!(c, '"' | '\'') {
            string_end = string_at(line, at).unwrap_or(at);
        }
        at >= string_end
    })
}

/// Each quoted string in a text, such as a list of names.
pub fn quoted_parts(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some(start) = text.find(is_quote) {
        text = &text[start..];
        let opener = text.chars().next().map_or(1, char::len_utf8);
        // A name may hold quotes and apostrophes; the closing one is followed by the list's punctuation.
        let ends_item = |&at: &usize| {
            let after = text[at..].strip_prefix(is_quote).unwrap_or("").trim_start();
            after.is_empty()
                || after.starts_with([',', ';', ']', '#'])
                || after.starts_with(is_quote)
        };
        let end = end_of_string(text)
            .filter(ends_item)
            .or_else(|| closing_quotes(text).find(ends_item))
            .unwrap_or(text.trim_end_matches([']', ' ']).len().max(opener));
        parts.push(if text.starts_with('"') {
            unescape(&text[opener..end])
        } else {
            text[opener..end].into()
        });
        text = &text[end..];
        text = text.strip_prefix(is_quote).unwrap_or(text);
    }
    parts
}

/// The text of a TOML basic string. If its backslashes are TeX or no escapes at all, they stay.
pub fn unescape(raw: &str) -> String {
    if !raw.contains('\\') {
        return raw.into();
    }
    let as_toml = if holds_tex(raw) { None } else { decode(raw) };
    as_toml.unwrap_or_else(|| raw.replace("\\\"", "\""))
}

fn holds_tex(raw: &str) -> bool {
    let mut commands = raw.split("\\\\").flat_map(|part| part.split('\\').skip(1));
    commands
        .any(|after| TEX.contains(&after.split(|c: char| !c.is_alphabetic()).next().unwrap_or("")))
}

fn decode(raw: &str) -> Option<String> {
    let (mut text, mut rest) = (String::new(), raw);
    while let Some((before, after)) = rest.split_once('\\') {
        text += before;
        if after.trim_start_matches([' ', '\t']).starts_with('\n') {
            rest = after.trim_start_matches([' ', '\t', '\n']);
            continue;
        }
        let letter = after.chars().next()?;
        let digits = match letter {
            'x' => 2,
            'u' => 4,
            'U' => 8,
            _ => 0,
        };
        text.push(match letter {
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            'b' => '\u{8}',
            'f' => '\u{c}',
            'e' => '\u{1b}',
            '"' | '\\' => letter,
            _ => char::from_u32(u32::from_str_radix(after.get(1..=digits)?, 16).ok()?)?,
        });
        rest = &after[1 + digits..];
    }
    Some(text + rest)
}
