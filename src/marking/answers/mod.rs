//! The answer file, read as students really type it.
//!
//! It is TOML by intent but is read line by line, because one broken line may cost at most its own
//! answer, and because TOML gives `[1,2, -1,6]` and `"\frac{2}{5}"` meanings that nobody intends.
//! `scan` cuts the text into statements, `bind` takes each to its key, and `value` reads it there.

mod answer_file;
mod bind;
mod gaps;
mod header;
mod infer;
mod outline;
mod quotes;
mod scan;
mod template;
#[cfg(test)]
mod tests;
mod value;

pub use answer_file::{AnswerFile, LARGEST_ANSWER_FILE};
pub use outline::Outline;
pub use template::{filled_template, template};
pub use value::{Answer, Read, shows_working};
