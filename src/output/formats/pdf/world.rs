//! All that typst can see: the template, one file of data, its pictures and the fonts. It has no
//! disk or clock.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};

use super::fonts::Fonts;
use crate::engine::document::Image;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));
static TEMPLATE: LazyLock<Source> = LazyLock::new(|| {
    Source::detached(concat!(include_str!("maths.typ"), include_str!("template.typ")))
});

pub struct Job {
    files: HashMap<String, Bytes>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
}

impl Job {
    pub fn new(data: String, pictures: &[Arc<Image>], fonts: Fonts) -> Self {
        let book = LazyHash::new(FontBook::from_fonts(&fonts.faces));
        let mut files = HashMap::from([("document.json".into(), Bytes::from_string(data))]);
        for (at, image) in pictures.iter().enumerate() {
            let name = format!("{at}.{}", image.format.extension());
            let bytes = image.flattened().map_or_else(|| image.bytes.clone(), |it| it.svg.into());
            files.insert(name, Bytes::new(bytes));
        }
        Self { files, book, fonts: fonts.faces }
    }
}

impl World for Job {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        TEMPLATE.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main() { Ok(TEMPLATE.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.files.get(id.get().vpath().get_without_slash()).cloned().ok_or(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
