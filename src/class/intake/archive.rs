//! Zip archives, read in place and by many threads at once.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::entry::{self, EntryKind, FolderEntry, LINK, Packed, Stored, Tree};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{MIB, decode, foreign_format, open, too_large};
use crate::base::message::{Phrase, message, phrase};

const LARGEST_INNER_ZIP: u64 = 64 * MIB;

impl FolderEntry {
    /// What a folder or zip holds, sorted by name.
    pub fn children(&self) -> Result<Vec<FolderEntry>, Diagnostic> {
        match &self.kind {
            EntryKind::Folder(path) => entry::list(path),
            EntryKind::Listed(entries) => Ok(entries.to_vec()),
            EntryKind::File(stored) if self.is_zip() => Ok(unzip(stored, &self.source)?.0),
            EntryKind::File(_) | EntryKind::Unopened(_) => Ok(Vec::new()),
        }
    }
}

/// What a zip holds, and how many bytes of memory it took to get at it.
pub fn unzip(zip: &Stored, source: &str) -> Result<(Vec<FolderEntry>, u64), Diagnostic> {
    if let Stored::Disk(path) = zip {
        return Ok((list(open(path)?, source)?, 0));
    }
    let bytes = zip.read(phrase!("file_inner_zip"), LARGEST_INNER_ZIP)?;
    let size = bytes.len() as u64;
    Ok((list(io::Cursor::new(bytes), source)?, size))
}

pub fn not_a_zip() -> Diagnostic {
    Diagnostic::error(message!("archive_is_no_zip")).hint(message!("unpack_it"))
}

fn list(
    bytes: impl Read + Seek + Send + 'static,
    source: &str,
) -> Result<Vec<FolderEntry>, Diagnostic> {
    let shared = Shared::new(bytes).map_err(|error| damaged(error.into()))?;
    let zip = ZipArchive::new(shared.clone()).map_err(damaged)?;
    let doubled = if zip.has_duplicate_names() {
        doubled_names(shared, zip.central_directory_start()).map_err(|e| damaged(e.into()))?
    } else {
        HashSet::new()
    };
    let mut tree = Tree::default();
    for index in 0..zip.len() {
        let member = zip.by_index_data(index).map_err(damaged)?;
        // Many programs write UTF-8 names without setting the flag that says so.
        let raw = member.name_raw();
        let name = str::from_utf8(raw).map(Into::into).or_else(|_| member.name());
        let name = name.unwrap_or_else(|_| String::from_utf8_lossy(raw));
        let kind = if name.ends_with(['/', '\\']) {
            None
        } else if member.is_symlink() {
            Some(EntryKind::Unopened(LINK))
        } else if doubled.contains(raw) {
            Some(EntryKind::Unopened(phrase!("item_is_doubled")))
        } else {
            Some(EntryKind::File(Stored::Packed(Arc::new(Zipped { zip: zip.clone(), index }))))
        };
        tree.insert(&name, kind);
    }
    Ok(tree.into_entries(source))
}

struct Zipped {
    zip: ZipArchive<Shared>,
    index: usize,
}

impl Packed for Zipped {
    fn read(&self, what: Phrase, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        let (mut zip, index) = (self.zip.clone(), self.index);
        if zip.by_index_data(index).map_err(damaged)?.encrypted() {
            return Err(Diagnostic::error(message!("zip_locked")).hint(message!("zip_locked_hint")));
        }
        let member = zip.by_index(index).map_err(damaged)?;
        // A member that admits to being too large is unpacked only far enough to say what it is.
        let size = member.size();
        let mut bytes = Vec::with_capacity(size.min(4096) as usize);
        let most = if size > limit { 4096 } else { limit + 1 };
        member.take(most).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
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
            Diagnostic::error(message!("zip_unsupported", why = error.to_string()))
                .hint(message!("unpack_it"))
        }
        _ => Diagnostic::error(message!("zip_damaged", why = error.to_string()))
            .hint(message!("zip_damaged_hint")),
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
