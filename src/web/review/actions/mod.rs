//! What the page can change in the marks file. Each action takes the lock, checks that the file
//! still says what the teacher saw, and saves all of its change or none.

mod adjusting;
mod editing_items;
mod history;
mod marking;
mod outcome;

pub use adjusting::adjust;
pub use editing_items::edit_item;
pub use history::{History, undo};
pub use marking::decide;
pub use outcome::{Receipt, Refusal};
