//! A whole class: finding submissions, the roster, statistics and LMS formats.

pub mod export;
mod file_name;
mod grading;
mod intake;
mod matching;
mod roster;
pub mod spreadsheet;
mod table;

pub use file_name::{file_name, file_names};
pub use grading::Class;
pub use intake::{Account, Content, Found, HandIn, Intake, Likeness, Lms, Opened, Platform, find};
pub use matching::{Identity, Matching};
pub use roster::{Person, Roster, Team};
