//! The commands, through the binary.

mod check;
mod errors;
mod formats;
mod issue;
mod layering;
mod snapshots;

use std::path::Path;
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const SHEETS: [&str; 6] =
    ["exercise13", "exercise13-full", "interception", "pursuit", "flocking", "moon"];

/// The binary with these arguments, which are parted by spaces.
pub fn command(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(insta_cmd::get_cargo_bin("steersheet"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a command that must succeed.
pub fn out(folder: impl AsRef<Path>, arguments: &str) -> String {
    let ran = run(folder, arguments);
    assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
    ran.out
}

pub fn json(folder: impl AsRef<Path>, arguments: &str) -> serde_json::Value {
    serde_json::from_str(&out(folder, &format!("{arguments} --format json"))).unwrap()
}

/// A temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write(&folder, name, text);
    }
    folder
}

pub fn write(folder: impl AsRef<Path>, name: &str, text: &str) {
    let path = folder.as_ref().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

pub fn read(folder: impl AsRef<Path>, name: &str) -> String {
    std::fs::read_to_string(folder.as_ref().join(name)).unwrap()
}
