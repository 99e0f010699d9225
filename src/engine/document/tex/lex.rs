//! The few pieces of TeX that must be told apart before it is parsed.

/// Takes a command with its backslash, or else one character.
pub fn token<'a>(rest: &mut &'a str) -> &'a str {
    let first = |text: &str| text.chars().next().map_or(0, char::len_utf8);
    let length = match rest.strip_prefix('\\') {
        Some(after) => 1 + command_name(after).len().max(first(after)),
        None => first(rest),
    };
    let token;
    (token, *rest) = rest.split_at(length);
    token
}

/// The letters that a text starts with.
pub fn command_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
}

/// Where `end` first stands outside all braces, and not after a backslash.
pub fn find_outside_braces(text: &str, end: &str) -> Option<usize> {
    let (mut rest, mut depth) = (text, 0usize);
    while depth > 0 || !rest.starts_with(end) {
        match token(&mut rest) {
            "" => return None,
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Some(text.len() - rest.len())
}

/// Takes what stands between `open` and `close`, if the text goes on with them.
pub fn enclosed<'a>(rest: &mut &'a str, open: &str, close: &str) -> Option<&'a str> {
    let inside = rest.trim_start().strip_prefix(open)?;
    let length = find_outside_braces(inside, close)?;
    *rest = &inside[length + close.len()..];
    Some(&inside[..length])
}

/// Takes a command's argument: a group without its braces, or one token.
pub fn argument<'a>(rest: &mut &'a str) -> Option<&'a str> {
    *rest = rest.trim_start();
    enclosed(rest, "{", "}")
        .or_else(|| Some(token(rest)).filter(|token| !["", "{", "}"].contains(token)))
}

/// Adds a piece, with a space where it would lengthen a command's name or double a brace, which
/// would look like the start of a `{{given}}`.
pub fn append(text: &mut String, piece: &str) {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let lengthens_name = piece.starts_with(is_letter)
        && text.ends_with(is_letter)
        && text.trim_end_matches(is_letter).ends_with('\\');
    if lengthens_name || (text.ends_with('{') && piece.starts_with('{')) {
        text.push(' ');
    }
    *text += piece;
}

/// A formula without its comments, and whether a `%` was kept as a percent sign. It is one
/// straight after a digit, and on the last line, where a comment would swallow the closing `$`.
pub fn without_comments(source: &str) -> (String, bool) {
    let (mut text, mut rest, mut has_percent_sign) = (String::new(), source, false);
    while !rest.is_empty() {
        let is_after_digit = text.ends_with(|c: char| c.is_ascii_digit());
        match token(&mut rest) {
            "%" if !is_after_digit && let Some(end) = rest.find('\n') => rest = &rest[end..],
            "%" => {
                text += r"\%";
                has_percent_sign = true;
            }
            other => text += other,
        }
    }
    (text, has_percent_sign)
}
