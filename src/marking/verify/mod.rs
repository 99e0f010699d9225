//! Every fault and weakness of a sheet, before it is handed out.

mod proof;
#[cfg(test)]
mod tests;
mod weakness;

#[cfg(test)]
pub use proof::model_answers;
pub use weakness::{warnings, weak_numbers};

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::message::message;
use crate::engine::sheet::{Sheet, Survey, Variant, Variants};

pub struct Verification {
    pub file: Arc<File>,
    /// `None` if it has errors that keep it from loading.
    pub sheet: Option<Arc<Sheet>>,
    pub problems: Vec<Diagnostic>,
    /// What is wrong between the sheet and its issued variants.
    pub variants: Option<Error>,
}

impl Verification {
    pub fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error()).count()
            + self.variants.as_ref().map_or(0, |error| error.diagnostics().len())
    }

    pub fn warnings(&self) -> usize {
        self.problems.iter().filter(|problem| !problem.is_error()).count()
    }
}

pub fn verify(file: File, path: Option<PathBuf>) -> Verification {
    let file = Arc::new(file);
    let (sheet, mut problems, sound_tasks) = Sheet::examine(&file, path.as_deref());
    let content = Survey::of(&file, path.as_deref());
    let sheet = sheet
        .filter(|_| !problems.iter().any(Diagnostic::is_error))
        .map(|sheet| Arc::new(Sheet { path, ..sheet }));
    problems.extend(content.problems);
    problems.extend(sheet.iter().flat_map(proof::failures));
    for task in &sound_tasks {
        let doubts = task.doubts();
        problems.extend(if doubts.is_empty() { weakness::warnings(task) } else { doubts });
    }
    problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
    let variants = sheet.as_ref().and_then(|sheet| match Variants::load(sheet) {
        Ok(variants) => variants?.all.iter().find_map(|variant| doubt_in(variant, sheet)),
        Err(error) => Some(error),
    });
    Verification { file, sheet, problems, variants }
}

/// The first right answer that we cannot vouch for with one team's numbers.
fn doubt_in(variant: &Variant, sheet: &Sheet) -> Option<Error> {
    let mut varied = variant.sheet.tasks.iter().filter(|task| task.vary);
    let (task, mut doubt) =
        varied.find_map(|task| Some((task, task.doubts().into_iter().next()?)))?;
    doubt.message = message!("doubt_in_variant", team = &variant.label.id, doubt = &doubt.message);
    Some(Error::in_file(&sheet.file, vec![doubt.at(task.span.clone())]))
}
