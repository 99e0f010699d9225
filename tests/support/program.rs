//! Running the binary, in a folder of its own.

use std::path::Path;
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The binary with these arguments, which are parted by spaces.
pub fn command(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_steersheet"));
    command.current_dir(folder).args(arguments.split(' ').filter(|word| !word.is_empty()));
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

#[track_caller]
pub fn exits(code: i32, folder: impl AsRef<Path>, arguments: &str) -> Ran {
    let ran = run(folder, arguments);
    assert_eq!(ran.code, code, "{arguments}: {}", ran.err);
    ran
}

/// The output of a command that must succeed.
#[track_caller]
pub fn out(folder: impl AsRef<Path>, arguments: &str) -> String {
    exits(0, folder, arguments).out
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

pub fn write(folder: impl AsRef<Path>, name: &str, text: impl AsRef<[u8]>) {
    let path = folder.as_ref().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

pub fn read(folder: impl AsRef<Path>, name: &str) -> String {
    std::fs::read_to_string(folder.as_ref().join(name)).unwrap()
}
