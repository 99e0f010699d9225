//! The commands, through the binary.

mod calc;
mod check;
mod content;
mod errors;
mod feedback;
mod formats;
mod formulas;
mod game_trees;
mod guide;
mod issue;
mod layering;
mod pages;
mod released;
mod snapshots;

use crate::support::program::{ROOT, command, folder, json, out, read, run, write};

pub const SHEETS: [&str; 7] = [
    "exercise13",
    "exercise13-full",
    "exercise13-de",
    "interception",
    "pursuit",
    "flocking",
    "moon",
];
