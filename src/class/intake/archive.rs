//! Zip archives, read in place and by many threads at once.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::item::{Body, Item, LINK, Stored, Tree};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{decode, foreign_format, too_large};

#[derive(Clone)]
pub struct Archive(ZipArchive<Shared>);

pub fn list(
    bytes: impl Read + Seek + Send + 'static,
    source: &str,
) -> Result<Vec<Item>, Diagnostic> {
    let shared = Shared::new(bytes).map_err(|error| damaged(error.into()))?;
    let zip = ZipArchive::new(shared.clone()).map_err(damaged)?;
    let doubled = if zip.has_duplicate_names() {
        doubled_names(shared, zip.central_directory_start()).map_err(|e| damaged(e.into()))?
    } else {
        HashSet::new()
    };
    let mut tree = Tree::default();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(damaged)?;
        // Many programs write UTF-8 names without setting the flag that says so.
        let raw = entry.name_raw();
        let name = str::from_utf8(raw).map(Into::into).or_else(|_| entry.name());
        let name = name.unwrap_or_else(|_| String::from_utf8_lossy(raw));
        let body = if name.ends_with(['/', '\\']) {
            None
        } else if entry.is_symlink() {
            Some(Body::Unopened(LINK))
        } else if doubled.contains(raw) {
            Some(Body::Unopened("in the zip twice, with different contents"))
        } else {
            Some(Body::File(Stored::Zip(Archive(zip.clone()), index)))
        };
        tree.insert(&name, body);
    }
    Ok(tree.into_items(source))
}

impl Archive {
    pub fn read(&self, index: usize, what: &str, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        let mut zip = self.0.clone();
        if zip.by_index_data(index).map_err(damaged)?.encrypted() {
            return Err(Diagnostic::error("it is locked with a password")
                .hint("ask for it again without one"));
        }
        let entry = zip.by_index(index).map_err(damaged)?;
        // An entry that admits to being too large is unpacked only far enough to say what it is.
        let size = entry.size();
        let mut bytes = Vec::with_capacity(size.min(4096) as usize);
        let most = if size > limit { 4096 } else { limit + 1 };
        entry.take(most).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if size.max(bytes.len() as u64) <= limit {
            return Ok(bytes);
        }
        let document = foreign_format(&bytes).filter(|_| !bytes.starts_with(b"PK"));
        Err(document.and_then(|_| decode(&bytes).err()).unwrap_or_else(|| too_large(what, limit)))
    }
}

fn damaged(error: ZipError) -> Diagnostic {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Diagnostic::error(format!("this kind of zip cannot be read ({error})"))
                .hint("unpack it with another program and grade the folder")
        }
        _ => Diagnostic::error(format!("the zip is damaged ({error})"))
            .hint("download it again, or ask for another copy"),
    }
}

/// Names listed more than once with different checksums. The zip crate shows only the last.
fn doubled_names(mut bytes: Shared, directory: u64) -> io::Result<HashSet<Vec<u8>>> {
    let (mut checksums, mut doubled) = (HashMap::new(), HashSet::new());
    let mut header = [0; 46];
    bytes.seek(SeekFrom::Start(directory))?;
    while bytes.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let length = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let mut name = vec![0; length(28).into()];
        bytes.read_exact(&mut name)?;
        bytes.seek_relative(i64::from(length(30)) + i64::from(length(32)))?;
        let checksum = (length(16), length(18));
        if checksums.insert(name.clone(), checksum).is_some_and(|earlier| earlier != checksum) {
            doubled.insert(name);
        }
    }
    Ok(doubled)
}

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}

struct Buffer {
    reader: BufReader<Box<dyn Bytes>>,
    position: u64,
}

/// One open file, in which each clone keeps a position of its own.
#[derive(Clone)]
struct Shared {
    buffer: Arc<Mutex<Buffer>>,
    position: u64,
    length: u64,
}

impl Shared {
    fn new(mut bytes: impl Bytes + 'static) -> io::Result<Self> {
        let length = bytes.seek(SeekFrom::End(0))?;
        let buffer = Buffer { reader: BufReader::new(Box::new(bytes)), position: length };
        Ok(Self { buffer: Arc::new(Mutex::new(buffer)), position: 0, length })
    }
}

impl Read for Shared {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.length {
            return Ok(0);
        }
        let mut buffer = self.buffer.lock().unwrap_or_else(PoisonError::into_inner);
        let step = self.position as i64 - buffer.position as i64;
        buffer.reader.seek_relative(step)?;
        buffer.position = self.position;
        let count = buffer.reader.read(into)?;
        self.position += count as u64;
        buffer.position = self.position;
        Ok(count)
    }
}

impl Seek for Shared {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(step) => self.length.checked_add_signed(step),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
