//! A worksheet calculator and grader for the steering part of game-AI courses.
//!
//! ```
//! use steersheet::{Format, Sheet};
//!
//! let sheet = Sheet::load("exercise13")?;
//! let solution = sheet.solve().render(Format::Text)?;
//! assert!(String::from_utf8_lossy(&solution).contains("(1.2, −1.6)"));
//!
//! let graded = sheet.grade("ada", b"[T13.1]\nseek_kinematic = \"2/5 * (3, -4)\"");
//! assert_eq!(graded.points(), 0.5);
//! # Ok::<(), steersheet::Error>(())
//! ```

// In layers: a module imports only those above it. The blank lines keep rustfmt from sorting them.
mod base;

mod engine;

mod marking;

mod class;

mod output;

mod api;

mod web;

mod cli;

pub use api::{Format, Graded, Report, Sheet};
pub use base::diagnostic::Error;

/// The binary's entry point, and no part of the library's interface.
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}
