//! The SHEET argument, and `--variant`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::terminal;
use crate::base::diagnostic::{Diagnostic, Error, Severity};
use crate::base::message::{Language, message};
use crate::engine::sheet::{Sheet, Variants};

/// `--language`, for every command that writes for students.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct LanguageArg {
    /// The language of what students read [default: the sheet's]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = languages())]
    pub language: Option<Language>,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .map(|tag| Language::named(&tag).unwrap_or_default())
}

/// Loads a sheet to print from, and shows its warnings.
pub fn load(name: &Path, chosen: LanguageArg) -> Result<Arc<Sheet>, Error> {
    let sheet = Sheet::load(name)?;
    sheet.vouched_for()?;
    Ok(ready(sheet, chosen))
}

/// A right answer that we cannot vouch for stops no grading, and is only warned of.
pub fn load_to_grade(name: &Path, chosen: LanguageArg) -> Result<Arc<Sheet>, Error> {
    let mut sheet = Sheet::load(name)?;
    for doubt in Vec::from_iter(sheet.tasks.iter().flat_map(|task| task.doubts())) {
        let warning = Diagnostic { severity: Severity::Warning, ..doubt };
        sheet.warnings.push(warning.hint(message!("doubt_leaves_pending")));
    }
    Ok(ready(sheet, chosen))
}

fn ready(mut sheet: Sheet, chosen: LanguageArg) -> Arc<Sheet> {
    terminal::report(&sheet.file, &sheet.warnings);
    sheet.language = chosen.language.unwrap_or(sheet.language);
    Arc::new(sheet)
}

/// The files that belong to a sheet, which no output may replace.
pub fn files_of(sheet: &Sheet) -> Vec<PathBuf> {
    sheet
        .path
        .iter()
        .chain(&sheet.course_file)
        .cloned()
        .chain(["marks", "variants"].map(|what| sheet.companion(what)))
        .collect()
}

#[derive(clap::Args)]
pub struct SheetArg {
    /// A sheet file, or the name of a built-in sheet
    sheet: PathBuf,
    /// Use the numbers that were issued to this team, or under this code
    #[arg(long, value_name = "ID")]
    variant: Option<String>,
    #[command(flatten)]
    language: LanguageArg,
}

impl SheetArg {
    pub fn load(&self) -> Result<Arc<Sheet>, Error> {
        let sheet = load(&self.sheet, self.language)?;
        let Some(name) = &self.variant else {
            if sheet.varies() {
                terminal::warn(message!("numbers_of_no_team"));
            }
            return Ok(sheet);
        };
        let variants = Variants::load(&sheet)?.ok_or_else(|| {
            let problem =
                Diagnostic::error(message!("no_variants_file")).hint(message!("run_issue_first"));
            Error::about(sheet.companion("variants").display(), problem)
        })?;
        let own = &variants.named(name)?.sheet;
        own.vouched_for()?;
        Ok(own.clone())
    }
}
