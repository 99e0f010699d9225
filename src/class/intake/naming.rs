//! What a file's name says: whether it is clutter, and the id that it gives.

use unicode_normalization::UnicodeNormalization;

/// macOS stores `ö` as two characters; a roster or marks file has it as one.
pub fn nfc(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(rest)
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| is_one_of(extension, extensions))
}

/// The name without its extension, or both of them where an editor added its own.
pub fn stem(name: &str) -> &str {
    let last = name.rsplit_once('.').map_or(name, |(rest, _)| rest);
    let both = [".toml", ".tar"].iter().find_map(|inner| strip_ending(last, inner));
    Some(both.unwrap_or(last)).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// The name that the template has for everyone, and which so tells nobody apart.
pub fn is_usual_answer_file(name: &str) -> bool {
    stem(name).eq_ignore_ascii_case("answers") && has_extension(name, &["toml", "txt"])
}

pub fn is_called_answers(name: &str) -> bool {
    name.to_lowercase().contains("answer") && has_extension(name, &["toml", "txt", "md"])
}

pub fn may_be_answer_file(name: &str) -> bool {
    has_extension(name, &["toml"]) || strip_ending(name, ".toml.txt").is_some()
}

/// A program may hold a line that reads as an answer, and is no answer file for that.
pub fn is_source_code(name: &str) -> bool {
    const EXTENSIONS: &str = "c cc cpp cs cxx frag gd glsl go h hlsl hpp hx java js jsx kt lua m \
                              mjs php py rb rs sh shader swift ts tscn tsx vert zig";
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// Found at the top of a programming project.
pub fn is_manifest(name: &str) -> bool {
    const NAMES: [&str; 6] = [
        "Cargo.toml",
        "CMakeLists.txt",
        "package.json",
        "pom.xml",
        "project.godot",
        "pyproject.toml",
    ];
    is_one_of(name, &NAMES)
}

/// Left by an operating system or a program; not worth a mention.
pub fn is_litter(name: &str) -> bool {
    is_one_of(name, &["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"])
        || ["._", "~$", ".~lock.", ".#"].iter().any(|start| name.starts_with(start))
        || has_extension(name, &["swp", "swo"])
        || (name.starts_with('.') && has_extension(name, &["lock"]))
}

pub fn is_backup(name: &str) -> bool {
    name.ends_with('~')
        || (name.starts_with('#') && name.ends_with('#'))
        || has_extension(name, &["bak", "orig"])
}

/// Part of a programming project or of the teacher's records, and never an answer file.
pub fn is_clutter(name: &str, is_folder: bool) -> bool {
    const FILES: [&str; 6] = [
        "Cargo.toml",
        "Cargo.lock",
        "rustfmt.toml",
        "clippy.toml",
        "rust-toolchain.toml",
        "pyproject.toml",
    ];
    if is_folder {
        return name.starts_with('.') || matches!(name, "target" | "node_modules" | "__pycache__");
    }
    (name.starts_with('.') && !is_called_answers(name))
        || is_one_of(name, &FILES)
        || [".marks.toml", ".variants.toml"].iter().any(|ours| strip_ending(name, ours).is_some())
}

pub fn is_readme(name: &str) -> bool {
    is_one_of(stem(name), &["README", "LICENSE", "LICENCE"])
}

/// A PDF or a picture.
pub fn is_scan(name: &str) -> bool {
    const EXTENSIONS: &[&str] =
        &["pdf", "png", "jpg", "jpeg", "gif", "webp", "heic", "heif", "avif", "bmp", "tif", "tiff"];
    has_extension(name, EXTENSIONS)
}

/// A document or a photo, which unlike a text or a texture is seldom part of a game.
pub fn is_document(name: &str) -> bool {
    const EXTENSIONS: &[&str] = &[
        "pdf", "jpg", "jpeg", "heic", "heif", "tex", "typ", "rtf", "doc", "docx", "odt", "pages",
        "xls", "xlsx", "ods", "ppt", "pptx", "odp", "ipynb",
    ];
    has_extension(name, EXTENSIONS)
}

/// Whether a student might write answers in such a file, as nobody does in a program or a log.
pub fn may_be_work(name: &str) -> bool {
    const EXTENSIONS: &[&str] = &["txt", "md", "html", "zip"];
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let is_routine = is_readme(name)
        || is_manifest(name)
        || words.any(|word| is_one_of(word, &["log", "logs", "changelog", "requirements"]));
    is_scan(name)
        || is_other_archive(name)
        || ((is_document(name) || has_extension(name, EXTENSIONS)) && !is_routine)
}

/// An archive of a kind that is not read.
pub fn is_other_archive(name: &str) -> bool {
    has_extension(name, &["7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "zst"])
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
