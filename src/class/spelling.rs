//! The ways in which two names can be the same.

use unicode_normalization::UnicodeNormalization;

/// With plain spaces, and with `ö` as one character. Cells pasted from web pages have neither.
pub fn plain(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

pub fn caseless(text: &str) -> String {
    plain(text).to_lowercase()
}

/// The same for `Team 07` and `team7` and for `Jörg` and `Joerg`, but not for `1-23` and `12-3`.
pub fn loose(text: &str) -> String {
    let chars: Vec<char> = without_umlauts(text).chars().collect();
    let mut loose = String::new();
    for run in chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            loose.extend(run.iter().skip_while(|&&digit| digit == '0'));
            loose.push('.');
        } else {
            loose.extend(run.iter().filter(|c| c.is_alphanumeric()));
        }
    }
    loose
}

/// As Moodle writes a name in a download: escaped for HTML, and then cleaned for a file name.
pub fn in_moodle(name: &str) -> String {
    let escaped = name.replace('&', "amp;").replace('<', "lt;").replace('>', "gt;");
    let cleaned = escaped.replace(|c: char| c.is_control() || "\"'`|:\\/*?".contains(c), "");
    plain(&cleaned.replace('_', " "))
}

/// As much of [`in_moodle`] as can be undone.
pub fn from_moodle(name: &str) -> String {
    plain(&name.replace("amp;", "&"))
}

/// The words of a name in ASCII, as ILIAS and OpenOLAT write them: `Jörg` is `joerg`.
pub fn ascii_words(name: &str) -> Vec<String> {
    let name: String = without_umlauts(name).nfd().filter(char::is_ascii).collect();
    let words = name.split(|c: char| !c.is_ascii_alphabetic());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// In lower case, with `ö` written as `oe`.
fn without_umlauts(text: &str) -> String {
    let mut text: String = text.nfc().flat_map(char::to_lowercase).collect();
    for (letter, written) in [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss")] {
        if text.contains(letter) {
            text = text.replace(letter, written);
        }
    }
    text
}
