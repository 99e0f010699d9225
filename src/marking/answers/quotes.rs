//! Quotes and escapes, as TOML has them and as word processors and TeX break them.

/// After a backslash, these are TeX, although TOML would read their first letter as an escape.
const TEX: [&str; 18] = [
    "frac",
    "begin",
    "binom",
    "big",
    "boxed",
    "boldsymbol",
    "end",
    "emptyset",
    "epsilon",
    "right",
    "rangle",
    "rvert",
    "tfrac",
    "times",
    "text",
    "theta",
    "top",
    "nabla",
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
                || after.starts_with("or ")
                || after.starts_with(is_quote)
        };
        let end = closing_quotes(text)
            .find(ends_item)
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

/// The text of a TOML basic string; but as typed if its backslashes are TeX or no escapes at all.
pub fn unescape(raw: &str) -> String {
    if !raw.contains('\\') {
        return raw.into();
    }
    let escaped = || {
        let (mut text, mut rest) = (String::new(), raw);
        while let Some((before, after)) = rest.split_once('\\') {
            text += before;
            if TEX.iter().any(|command| after.starts_with(command)) {
                return None;
            } else if after.trim_start_matches([' ', '\t']).starts_with('\n') {
                rest = after.trim_start();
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
    };
    escaped().unwrap_or_else(|| raw.into())
}
