//! The pictures in or below a sheet's folder. Each is read once, when it is first printed.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use percent_encoding::percent_decode_str;

use super::built_in::built_in_picture;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::files::MIB;
use crate::base::message::{Message, message};
use crate::engine::document::{Block, Flaw, Image, Inline};

const LARGEST: u64 = 8 * MIB;
/// Of all pictures in a document, each counted as often as it is shown.
const MOST_BYTES: u64 = 32 * MIB;

/// What has been read so far, by path.
#[derive(Default)]
pub struct PictureCache(Mutex<HashMap<String, Result<Arc<Image>, Message>>>);

/// Finds the pictures of one document.
pub struct Illustrator<'a> {
    cache: &'a PictureCache,
    /// `None` for a sheet that is no file. It has the built-in pictures.
    folder: Option<&'a Path>,
    bytes: u64,
    /// Each picture that was found, once.
    pub found: Vec<Arc<Image>>,
}

impl<'a> Illustrator<'a> {
    pub fn new(cache: &'a PictureCache, sheet: Option<&'a Path>) -> Self {
        let folder = sheet.map(|path| match path.parent() {
            Some(folder) if !folder.as_os_str().is_empty() => folder,
            _ => Path::new("."),
        });
        Self { cache, folder, bytes: 0, found: Vec::new() }
    }

    /// Loads each picture that the blocks name, and returns those that stay as typed.
    pub fn illustrate(&mut self, blocks: &mut [Block]) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        Block::visit_inlines(blocks, &mut |inline| {
            let Inline::NamedPicture { path, alt, typed } = inline else { return };
            match self.picture(path) {
                Ok(image) => *inline = Inline::Picture { image, alt: alt.clone() },
                Err(problem) => flaws.push(Flaw { typed: typed.clone(), problem }),
            }
        });
        flaws
    }

    pub fn picture(&mut self, named: &str) -> Result<Arc<Image>, Diagnostic> {
        self.load(named).map_err(|why| {
            Diagnostic::error(message!("picture_not_shown", path = excerpt(named), why = why))
                .hint(message!("picture_not_shown_hint"))
        })
    }

    fn load(&mut self, named: &str) -> Result<Arc<Image>, Message> {
        if self.bytes > MOST_BYTES {
            return Err(message!("pictures_too_large"));
        }
        let path = path_in_folder(named)?;
        let mut cache = self.cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let image = cache.entry(path.clone()).or_insert_with(|| read(self.folder, path)).clone()?;
        self.bytes += image.bytes.len() as u64;
        if self.bytes > MOST_BYTES {
            return Err(message!("pictures_too_large"));
        }
        if !self.found.iter().any(|other| Arc::ptr_eq(other, &image)) {
            self.found.push(image.clone());
        }
        Ok(image)
    }
}

/// The path in one spelling, unless it could lead out of the folder.
fn path_in_folder(named: &str) -> Result<String, Message> {
    let path = percent_decode_str(named.trim()).decode_utf8_lossy();
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let parts: Vec<&str> = parts.collect();
    // A colon belongs to a web address, or to a drive on Windows.
    if path.starts_with(['/', '\\']) || path.contains(':') || parts.contains(&"..") {
        return Err(message!("picture_outside"));
    }
    Ok(parts.join("/"))
}

fn read(folder: Option<&Path>, path: String) -> Result<Arc<Image>, Message> {
    let bytes = match folder {
        Some(folder) => read_within(folder, &path)?,
        None => built_in_picture(&path).ok_or_else(|| message!("picture_without_folder"))?.into(),
    };
    Image::read(path, bytes).map(Arc::new)
}

/// A symbolic link is followed only as far as it stays in the folder.
fn read_within(folder: &Path, path: &str) -> Result<Vec<u8>, Message> {
    let failed = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => message!("picture_missing"),
        _ => Message::verbatim(error.to_string()),
    };
    let folder = folder.canonicalize().map_err(failed)?;
    let file = folder.join(path).canonicalize().map_err(failed)?;
    if !file.starts_with(&folder) {
        return Err(message!("picture_outside"));
    }
    let about = file.metadata().map_err(failed)?;
    if !about.is_file() {
        return Err(message!("picture_missing"));
    }
    if about.len() > LARGEST {
        return Err(message!("picture_too_large"));
    }
    fs::read(file).map_err(failed)
}
