#![doc = include_str!("../docs/reference/library.md")]

// In layers: a module imports only those above it. The blank lines keep rustfmt from sorting them.
mod base;

mod engine;

mod marking;

mod class;

mod output;

mod api;

mod web;

mod cli;

pub use api::{
    Answer, Checked, Format, Graded, MarkedAnswer, Problem, Report, Sheet, Status, Value,
};
pub use base::diagnostic::{Error, Severity};
pub use marking::grade::{Review as ReviewReason, Verdict};

/// The binary's entry point, and no part of the library's interface.
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}
