//! Files that people hand in or name by mistake in place of text.

use crate::base::message::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Pdf,
    Rtf,
    Word,
    Excel,
    OtherOffice,
    OpenDocument,
    Picture,
    Zip,
    Rar,
    SevenZip,
    Gzip,
}

impl FileType {
    pub fn name(self) -> Phrase {
        match self {
            Self::Pdf => phrase!("file_pdf"),
            Self::Rtf => phrase!("file_rtf"),
            Self::Word => phrase!("file_word"),
            Self::Excel => phrase!("file_excel"),
            Self::OtherOffice => phrase!("file_office"),
            Self::OpenDocument => phrase!("file_open_document"),
            Self::Picture => phrase!("file_picture"),
            Self::Zip => phrase!("file_zip"),
            Self::Rar => phrase!("file_rar"),
            Self::SevenZip => phrase!("file_seven_zip"),
            Self::Gzip => phrase!("file_gzip"),
        }
    }
}

/// The type of a file that is not plain text, told by its first bytes.
///
/// Types whose mark could also begin a text, such as the `BM` of a bitmap, are left out.
pub fn foreign_format(bytes: &[u8]) -> Option<FileType> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    Some(match infer::get(bytes)?.extension() {
        "pdf" => FileType::Pdf,
        "rtf" => FileType::Rtf,
        "docx" => FileType::Word,
        "xlsx" => FileType::Excel,
        "doc" | "xls" | "ppt" | "pptx" | "msi" => FileType::OtherOffice,
        "odt" | "ods" | "odp" => FileType::OpenDocument,
        "png" | "jpg" | "webp" | "heif" | "avif" => FileType::Picture,
        // `infer` knows these two only with their parts in the order that Microsoft's programs use.
        "zip" if holds(b"word/document") => FileType::Word,
        "zip" if holds(b"xl/workbook") => FileType::Excel,
        "zip" | "epub" => FileType::Zip,
        "rar" => FileType::Rar,
        "7z" => FileType::SevenZip,
        "gz" => FileType::Gzip,
        _ => return None,
    })
}
