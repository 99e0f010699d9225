//! The answer file, read as students really type it.
//!
//! It is TOML by intent but is read line by line, because one broken line may cost at most its own
//! answer, and because TOML gives `[1,2, -1,6]` and `"\frac{2}{5}"` meanings that nobody intends.

mod bind;
mod choice;
mod extent;
mod gaps;
mod header;
mod line;
mod lost_header;
mod outline;
mod quotes;
mod scan;
mod template;
mod value;

pub use outline::Outline;
pub use template::{filled_template, template};
pub use value::{Answer, Read};

use crate::base::diagnostic::{Diagnostic, File};
use crate::base::files::MIB;

pub const LARGEST_ANSWER_FILE: u64 = MIB;

#[derive(Debug, Default)]
pub struct AnswerFile {
    pub file: File,
    pub sheet: Option<String>,
    pub members: Vec<String>,
    pub variant: Option<String>,
    /// For each task of the outline, an answer for each of its keys.
    pub tasks: Vec<Vec<Answer>>,
    /// Repairs are warnings; what could not be read or placed is an error.
    pub problems: Vec<Diagnostic>,
    /// Why no answer in it can be trusted.
    pub unusable: Option<String>,
    /// Whether it names the sheet or one of its tasks, as other text with a `distance = …` does not.
    pub addressed: bool,
}

impl AnswerFile {
    pub fn read(file: File, outline: &Outline) -> Self {
        bind::read(file, outline)
    }

    pub fn is_filled(&self) -> bool {
        self.tasks.iter().flatten().any(|answer| !answer.is_blank())
    }
}
