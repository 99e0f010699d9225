//! The pictures in or below the folder of a sheet or of its course file. Each is read once, when
//! it is first printed.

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
    course_folder: Option<&'a Path>,
    bytes: u64,
    /// Each picture that was found, once.
    pub found: Vec<Arc<Image>>,
}

impl<'a> Illustrator<'a> {
    pub fn new(cache: &'a PictureCache, sheet: Option<&'a Path>, course: Option<&'a Path>) -> Self {
        let [folder, course_folder] = [sheet, course].map(|file| match file?.parent() {
            Some(folder) if !folder.as_os_str().is_empty() => Some(folder),
            _ => Some(Path::new(".")),
        });
        Self { cache, folder, course_folder, bytes: 0, found: Vec::new() }
    }

    /// Loads each picture that the blocks name, and returns those that will not look as meant.
    pub fn illustrate(&mut self, blocks: &mut [Block]) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        Block::visit_inlines(blocks, &mut |inline| {
            let Inline::NamedPicture { path, alt, typed } = inline else { return };
            match self.picture(path) {
                Ok(image) => {
                    if let Some(label) = image.flattened().and_then(|it| it.lost_label) {
                        let lost = message!("picture_label_lost", label = excerpt(&label));
                        let problem =
                            Diagnostic::warning(lost).hint(message!("picture_label_lost_hint"));
                        flaws.push(Flaw { typed: typed.clone(), problem });
                    }
                    *inline = Inline::Picture { image, alt: alt.clone() };
                }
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
        let path = path_in_folder(named, self.course_folder.is_some())?;
        let mut cache = self.cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let image = cache.entry(path.clone()).or_insert_with(|| self.read(path)).clone()?;
        self.bytes += image.bytes.len() as u64;
        if self.bytes > MOST_BYTES {
            return Err(message!("pictures_too_large"));
        }
        if !self.found.iter().any(|other| Arc::ptr_eq(other, &image)) {
            self.found.push(image.clone());
        }
        Ok(image)
    }

    fn read(&self, path: String) -> Result<Arc<Image>, Message> {
        let bytes = match self.folder {
            Some(folder) => read_within(folder, self.course_folder, &path)?,
            None => {
                built_in_picture(&path).ok_or_else(|| message!("picture_without_folder"))?.into()
            }
        };
        Image::read(path, bytes).map(Arc::new)
    }
}

/// The path in one spelling. Only the way to a course's folder may lead up.
fn path_in_folder(named: &str, has_course: bool) -> Result<String, Message> {
    let path = percent_decode_str(named.trim()).decode_utf8_lossy();
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let parts: Vec<&str> = parts.collect();
    // A colon belongs to a web address, or to a drive on Windows.
    if path.starts_with(['/', '\\']) || path.contains(':') || (parts.contains(&"..") && !has_course)
    {
        return Err(message!("picture_outside"));
    }
    Ok(parts.join("/"))
}

/// A symbolic link is followed only as far as it stays in one of the folders.
fn read_within(
    folder: &Path,
    course_folder: Option<&Path>,
    path: &str,
) -> Result<Vec<u8>, Message> {
    let failed = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => message!("picture_missing"),
        _ => Message::verbatim(error.to_string()),
    };
    let folder = folder.canonicalize().map_err(failed)?;
    let file = folder.join(path).canonicalize().map_err(failed)?;
    let course_folder = course_folder.map(Path::canonicalize).transpose().map_err(failed)?;
    if !course_folder.iter().chain([&folder]).any(|folder| file.starts_with(folder)) {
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
