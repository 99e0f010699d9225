//! Bytes in any encoding that editors save, as text with `\n` line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::file_type::foreign_format;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Phrase, message, phrase};

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The encoding's name, unless it was UTF-8.
    pub encoding: Option<&'static str>,
}

pub(super) fn not_text(what: Phrase) -> Diagnostic {
    Diagnostic::error(message!("not_plain_text", what = what)).hint(message!("save_as_plain_text"))
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Diagnostic> {
    if let Some(format) = foreign_format(bytes) {
        return Err(not_text(format.name()));
    }
    if bytes.starts_with(&[0xff, 0xfe, 0, 0]) || bytes.starts_with(&[0, 0, 0xfe, 0xff]) {
        return Err(Diagnostic::error(message!("saved_as_utf32")).hint(message!("save_as_utf8")));
    }
    // A byte order mark overrules the encoding that is named here.
    let (mut text, mut encoding, is_faulty) = unmarked_utf16(bytes).unwrap_or(UTF_8).decode(bytes);
    if is_faulty && encoding == UTF_8 {
        (text, encoding) = (partly_western(bytes).into(), WINDOWS_1252);
    }
    // Padding at the end, or a stray NUL, is damage to a text; many of them mean other data.
    let is_all_padding = text.starts_with('\0') && text.trim_matches('\0').is_empty();
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if is_all_padding || text.matches('\0').count() > 2 + text.len() / 100 {
        return Err(not_text(phrase!("file_binary")));
    }
    let encoding = (encoding != UTF_8).then(|| encoding.name());
    Ok(Decoded { text: with_unix_line_endings(text), encoding })
}

/// Mostly-ASCII text in UTF-16 has a zero in every second byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.contains(&0) {
        return None;
    }
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly = |zero: usize| {
        pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, e)| e)
}

/// Only the bytes that are not UTF-8 are read as Windows-1252, since a file that passed through
/// two editors holds both.
fn partly_western(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn with_unix_line_endings(text: &str) -> String {
    const OTHERS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if !text.contains('\r') && (text.is_ascii() || !text.contains(OTHERS)) {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(OTHERS, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name = \"Jörg “B” – ß\"\nx = 1\n";

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_text() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = TEXT.replace('\n', ending);
            let marked = format!("\u{feff}{text}");
            let le = |t: &str| t.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
            let be = |t: &str| t.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
            let western = WINDOWS_1252.encode(&text).0.into_owned();
            let utf8 = [text.clone().into_bytes(), marked.clone().into_bytes()];
            let others = [le(&text), be(&text), le(&marked), be(&marked), western];
            for bytes in utf8.iter().chain(&others) {
                assert_eq!(decode(bytes).unwrap().text, TEXT);
            }
        }
    }

    #[test]
    fn a_file_from_two_editors_keeps_both_parts() {
        assert_eq!(decode(&["√2 J".as_bytes(), b"\xf6rg"].concat()).unwrap().text, "√2 Jörg");
    }

    #[test]
    fn text_that_begins_like_another_format_is_text() {
        for text in ["BM Team,Name\n", "MZ = 1\n", "ID3;Name\n", "GIF89 = 1\n", "<html>\n"] {
            assert_eq!(decode(text.as_bytes()).unwrap().text, text);
        }
    }

    #[test]
    fn documents_are_named() {
        let files: [(&[u8], &str); 4] = [
            (b"%PDF-1.7", "PDF"),
            (b"{\\rtf1\\ansi", "RTF"),
            (b"PK\x03\x04....word/document.xml", "Word"),
            (b"\x7fELF\0\0\0\0\0\0\0\0\x01", "binary"),
        ];
        for (bytes, name) in files {
            assert!(decode(bytes).unwrap_err().message.english().contains(name));
        }
    }
}
