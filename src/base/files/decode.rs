//! Bytes in any encoding that editors save, as text with `\n` line endings.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::base::diagnostic::Diagnostic;

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The encoding's name, unless it was UTF-8.
    pub encoding: Option<&'static str>,
}

/// The name of a format that is not plain text, told by its first bytes.
pub fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    Some(match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF file",
        [b'{', b'\\', b'r', b't', b'f', ..] => "an RTF file",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "a Word or other Office file",
        [b'P', b'K', 3, 4, ..] if holds(b"word/") => "a Word file",
        [b'P', b'K', 3, 4, ..] if holds(b"xl/workbook") => "an Excel file",
        [b'P', b'K', 3, 4, ..] if holds(b"opendocument") => "an OpenDocument file",
        [b'P', b'K', 3, 4, ..] => "a zip archive",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        [b'R', b'a', b'r', b'!', 0x1a, ..] => "a RAR archive",
        [b'7', b'z', 0xbc, 0xaf, ..] => "a 7-Zip archive",
        [0x1f, 0x8b, ..] => "a gzip archive",
        _ => return None,
    })
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Diagnostic> {
    let not_text = |what: &str| {
        Diagnostic::error(format!("this is {what}, not plain text"))
            .hint("write it in a text editor and save it as plain text (UTF-8)")
    };
    if let Some(format) = foreign_format(bytes) {
        return Err(not_text(format));
    }
    if bytes.starts_with(&[0xff, 0xfe, 0, 0]) || bytes.starts_with(&[0, 0, 0xfe, 0xff]) {
        return Err(Diagnostic::error("this text is saved as UTF-32").hint("save it as UTF-8"));
    }
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    let (text, encoding) = match encoding.filter(|&e| e != encoding_rs::UTF_8) {
        Some(wide) => (wide.decode_without_bom_handling(body).0.into_owned(), Some("UTF-16")),
        None => utf8_or_western(body),
    };
    // Padding at the end, or a stray NUL, is damage to a text; many of them mean other data.
    let text_end = text.trim_end_matches(['\0', '\u{1a}']);
    if text_end.matches('\0').count() > 2 + text_end.len() / 100 {
        return Err(not_text("binary data"));
    }
    let text = if text_end.len() < text.len() { text_end.to_owned() } else { text };
    Ok(Decoded { text: with_unix_line_endings(text), encoding })
}

/// Mostly-ASCII text in UTF-16 has a zero in every second byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly = |zero: usize| {
        pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, e)| e)
}

/// Only the bytes that are not UTF-8 are read as Windows-1252, since a file that passed through
/// two editors holds both.
fn utf8_or_western(bytes: &[u8]) -> (String, Option<&'static str>) {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return (text.to_owned(), None);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    (text, Some("Windows-1252"))
}

fn with_unix_line_endings(text: String) -> String {
    const OTHERS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if !text.contains('\r') && (text.is_ascii() || !text.contains(OTHERS)) {
        return text;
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
