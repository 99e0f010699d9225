//! A whole class: finding submissions, the roster, statistics and LMS formats.

mod earlier;
pub mod export;
mod file_name;
mod gradebook;
mod grading;
mod intake;
mod matching;
mod members;
mod roster;
pub mod spreadsheet;
pub mod statistics;
mod table;
mod variant_facts;

pub use earlier::{Changes, Earlier};
pub use file_name::file_names;
pub use gradebook::{Gradebook, Row, adjustment};
pub use grading::Class;
pub use intake::Attachment;
pub use intake::{Account, Content, HandIn, Intake, Likeness, Lms, Platform, find};
pub use matching::Identity;
pub use roster::{Person, Roster};
