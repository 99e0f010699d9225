//! A whole class: finding submissions, the roster, statistics and LMS formats.

mod coincidence;
mod copies;
mod earlier;
pub mod export;
mod file_name;
mod gradebook;
mod grading;
mod intake;
mod matching;
mod members;
mod origin;
mod roster;
mod spelling;
pub mod spreadsheet;
pub mod statistics;
mod table;
mod variant_facts;

pub use earlier::{Changes, Earlier};
pub use file_name::file_names;
pub use gradebook::Gradebook;
pub use grading::Class;
pub use intake::{Attachment, Intake, find};
pub use roster::{Person, Roster};
pub use spelling::loose;
