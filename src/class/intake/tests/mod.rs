mod clones;
mod folders;
mod zips;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::listing::Found;
use super::*;
use crate::base::message::Message;

const BLANK: &str = "x = ";

/// A sheet with one key, `x`.
fn read(text: &str) -> (Likeness, String) {
    match text.strip_prefix(BLANK).map(str::trim) {
        Some("") => (Likeness::Blank, "blank".into()),
        Some(answer) => (Likeness::Filled, answer.into()),
        None => (Likeness::Other, format!("other {text}")),
    }
}

fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

fn zip_with(method: zip::CompressionMethod, files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    zip_with(zip::CompressionMethod::Deflated, files)
}

fn found(root: &Path, paths: &[&str]) -> Found {
    let paths: Vec<PathBuf> = paths.iter().map(|path| root.join(path)).collect();
    find(&paths, &Intake::default()).unwrap()
}

/// `id: answer` for each submission.
fn rows(found: &Found) -> Vec<String> {
    let row = |hand_in: &HandIn| match hand_in.open(read).content {
        Content::Answers(answer) => format!("{}: {answer}", hand_in.id),
        Content::Nothing => format!("{}: nothing", hand_in.id),
        Content::Held(_) => format!("{}: held", hand_in.id),
    };
    found.hand_ins.iter().map(row).collect()
}

#[track_caller]
fn assert_held(hand_in: &HandIn, cause: &str) {
    let content = hand_in.open(read).content;
    assert!(
        matches!(&content, Content::Held(reason) if reason.english().contains(cause)),
        "{content:?}"
    );
}
