//! Addresses in a teacher's text.

use super::Inline;

const LONGEST_ADDRESS: usize = 2000;

/// The text with its bare addresses as links.
pub fn with_links(text: &str) -> Vec<Inline> {
    let (mut inlines, mut plain) = (Vec::new(), String::new());
    for word in text.split_inclusive(char::is_whitespace) {
        let start = word.len() - word.trim_start_matches(['(', '[', '"', '“', '„', '\'']).len();
        let address = without_closing_signs(word[start..].trim_end());
        let Some(url) = url_of(address).or_else(|| mail_url(address)) else {
            plain += word;
            continue;
        };
        plain += &word[..start];
        if !plain.is_empty() {
            inlines.push(Inline::Text(plain));
        }
        inlines.push(Inline::Link { url, words: vec![Inline::text(address)] });
        plain = word[start + address.len()..].into();
    }
    if !plain.is_empty() {
        inlines.push(Inline::Text(plain));
    }
    inlines
}

/// An address keeps only the closing brackets that it has opened.
fn without_closing_signs(mut word: &str) -> &str {
    let mut unopened = word.matches(')').count().saturating_sub(word.matches('(').count());
    loop {
        word = word.trim_end_matches(|c| ".,;:!?]\"'”“".contains(c));
        match word.strip_suffix(')') {
            Some(shorter) if unopened > 0 => (word, unopened) = (shorter, unopened - 1),
            _ => return word,
        }
    }
}

/// `None` unless the address leads to the web or to a mail program.
pub fn url_of(address: &str) -> Option<String> {
    if address.len() > LONGEST_ADDRESS || address.contains(char::is_control) {
        return None;
    }
    let starts = |prefix: &str| {
        let start = address.get(..prefix.len()).unwrap_or_default();
        start.eq_ignore_ascii_case(prefix) && address.len() > prefix.len()
    };
    if starts("www.") {
        return Some(format!("https://{address}").replace(' ', "%20"));
    }
    ["https://", "http://", "mailto:"].into_iter().any(starts).then(|| address.replace(' ', "%20"))
}

fn mail_url(address: &str) -> Option<String> {
    let (name, host) = address.split_once('@')?;
    let is_plain = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._+-".contains(c))
    };
    let ends_in_a_domain = host.contains('.') && host.ends_with(char::is_alphabetic);
    if is_plain(name) && is_plain(host) && ends_in_a_domain {
        url_of(&format!("mailto:{address}"))
    } else {
        None
    }
}
