//! A progress bar on standard error, drawn only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Fewer jobs than this are done before a bar could be read.
const FEWEST: usize = 20;

/// The bar is cleared when it is dropped.
pub fn bar(doing: &'static str, total: usize) -> ProgressBar {
    if total < FEWEST {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(total as u64).with_style(style).with_message(doing);
    bar.with_finish(ProgressFinish::AndClear)
}
