//! The sheets of `exercises/`, which travel inside the binary.

use crate::base::diagnostic::File;

macro_rules! sheets {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../exercises/", $name, ".toml")))),*] };
}

pub const BUILT_IN: &[(&str, &str)] =
    sheets!["exercise13", "exercise13-full", "interception", "pursuit", "flocking", "moon"];

pub fn built_in(name: &str) -> Option<File> {
    BUILT_IN.iter().find(|sheet| sheet.0 == name).map(|&(name, text)| File::new(name, text))
}
