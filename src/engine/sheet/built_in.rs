//! The sheets of `exercises/`, which travel inside the binary.

use crate::base::diagnostic::File;

macro_rules! sheets {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../exercises/", $name, ".toml")))),*] };
}

pub const BUILT_IN: &[(&str, &str)] = sheets![
    "exercise13",
    "exercise13-full",
    "exercise13-de",
    "interception",
    "pursuit",
    "flocking",
    "moon",
    "pathfinding",
    "wander",
    "align",
    "path-following",
    "avoidance",
    "formations",
    "projectile",
    "euler",
    "game-trees",
    "transforms",
    "decisions"
];

pub fn built_in(name: &str) -> Option<File> {
    BUILT_IN.iter().find(|sheet| sheet.0 == name).map(|&(name, text)| File::new(name, text))
}

/// A picture that one of them shows.
pub fn built_in_picture(path: &str) -> Option<&'static [u8]> {
    Some(match path {
        "exercise13-full-logo.svg" => include_bytes!("../../../exercises/exercise13-full-logo.svg"),
        "exercise13-full-flock.svg" => {
            include_bytes!("../../../exercises/exercise13-full-flock.svg")
        }
        _ => return None,
    })
}
