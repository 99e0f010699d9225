use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lock;
use super::output::{Format, Output, Paper, before_printing, create_folder, write_sparing};
use super::template::holds_work;
use super::{Failure, Outcome, sheet_arg, terminal, workers};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{clear_drafts, write_atomically};
use crate::base::message::{all_of, message};
use crate::base::names::suggestion;
use crate::class::{Roster, file_names};
use crate::engine::sheet::{ANSWER_FILE_NAME, Sheet, Variants};
use crate::marking::answers::template;
use crate::marking::draw::{is_for_practice, issue};
use crate::output::pages::{class_page, is_page};
use crate::output::reports::{self, json};

/// Give every team its own numbers: a worksheet and an answer file each
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet issue week3.toml --roster roster.csv --out handouts

Tasks with `vary = true` get new givens. They are stored beside the sheet in
<sheet>.variants.toml, which grading needs. Teams that are in it keep theirs.

With `--format html`, the folder also gets index.html: one answer page for the
whole class, on which each team types its id.")]
pub struct Args {
    /// A sheet file
    sheet: PathBuf,
    /// A CSV file with the column id, and optionally name, email and team
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// The folder that gets a folder for each team
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// What new numbers are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Draw new numbers for this team; its old code still finds its old ones
    #[arg(long, value_name = "ID")]
    reissue: Vec<String>,
    /// The format of the worksheets
    #[arg(long, value_enum, default_value = if cfg!(feature = "pdf") { "pdf" } else { "html" })]
    format: Format,
    /// The size of a PDF's pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    language: sheet_arg::LanguageArg,
}

impl Args {
    pub fn run(self) -> Outcome {
        if self.format == Format::Csv {
            return Err(Failure::Usage(message!("issue_not_as_csv")));
        }
        let sheet = sheet_arg::load(&self.sheet, self.language)?;
        if !sheet.varies() {
            let problem = Diagnostic::error(message!("issue_nothing_varies"))
                .hint(message!("issue_nothing_varies_hint"));
            return Err(Error::about(&sheet.file.name, problem).into());
        }
        let roster = Roster::load(&self.roster)?;
        for fault in roster.faults(sheet.team_size) {
            terminal::warn(fault);
        }
        let teams: Vec<&str> = roster.teams().iter().map(|team| team.id).collect();
        if let Some(stranger) = self.reissue.iter().find(|id| !teams.contains(&id.as_str())) {
            let problem = Diagnostic::error(message!("issue_unknown_team", team = stranger))
                .hint(suggestion(stranger, teams));
            return Err(Error::about(self.roster.display(), problem).into());
        }
        let index = (self.format == Format::Html).then(|| self.out.join("index.html"));
        if let Some(index) = &index {
            spare_foreign(index)?;
        }
        create_folder(&self.out)?;

        // Held to the end, so that no handout shows numbers that another run has just replaced.
        let _lock = lock::take_beside(&sheet.companion("variants"))?;
        let mut variants = Variants::load(&sheet)?.unwrap_or_else(|| Variants::begin(&sheet));
        clear_drafts(variants.path.parent().unwrap_or(Path::new("")));
        let mut new = teams.clone();
        new.retain(|&team| {
            variants.of_team(team).is_none() || self.reissue.iter().any(|id| id == team)
        });
        issue(&sheet, &mut variants, &new, self.seed)?;
        warn_of_practice(&variants, &new);
        // Numbers are stored before anyone can be handed them.
        if !new.is_empty() {
            write_atomically(&variants.path, variants.file.text.as_bytes())?;
        }

        let folders = folders(&variants, &teams);
        let inputs = [before_printing(&sheet), vec![self.roster.clone()]].concat();
        workers::try_each(folders.len(), |at| {
            let (id, folder) = &folders[at];
            self.hand_out(&variants.named(id)?.sheet, &self.out.join(folder), &inputs)
        })?;
        let done = message!(
            "issue_done",
            teams = teams.len(),
            folder = self.out.display(),
            new = new.len(),
            kept = teams.len() - new.len(),
            variants = variants.path.display(),
        );
        let mut said = format!("{}\n", done.english());
        if let Some(index) = &index {
            clear_drafts(&self.out);
            write_sparing(&inputs, index, class_page(&sheet, &variants, &teams).as_bytes())?;
            said +=
                &format!("{}\n", message!("issue_class_page", file = index.display()).english());
        }
        terminal::print(said.as_bytes())
    }

    fn hand_out(&self, sheet: &Sheet, folder: &Path, inputs: &[PathBuf]) -> Outcome {
        create_folder(folder)?;
        clear_drafts(folder);
        let answers = folder.join(ANSWER_FILE_NAME);
        if holds_work(&answers) {
            terminal::warn(message!("issue_folder_has_work", file = answers.display()));
            return Ok(());
        }
        write_sparing(inputs, &answers, template(sheet).as_bytes())?;
        let output = Output {
            format: Some(self.format),
            output: Some(folder.join("worksheet").with_extension(self.format.extension())),
            paper: self.paper,
        };
        output.emit(inputs, || reports::worksheet(sheet), || json::worksheet(sheet))
    }
}

/// Names the teams that got numbers which are kept for practice, because no others were left.
fn warn_of_practice(variants: &Variants, teams: &[&str]) {
    let may_be_practised = |team: &&str| {
        let own = variants.of_team(team).map(|variant| variant.sheet.scratch());
        own.is_some_and(|own| own.tasks.iter().any(|task| task.vary && is_for_practice(task)))
    };
    let exposed: Vec<&str> = teams.iter().copied().filter(may_be_practised).collect();
    if !exposed.is_empty() {
        terminal::warn(message!("issue_practice_numbers", teams = all_of(exposed)));
    }
}

/// Each team with its folder. They are named in the order of issue, so a longer roster renames none.
fn folders<'a>(variants: &'a Variants, teams: &[&str]) -> Vec<(&'a str, String)> {
    let mut issued: Vec<&str> = variants.all.iter().map(|each| each.label.id.as_str()).collect();
    let mut seen = HashSet::new();
    issued.retain(|id| seen.insert(*id));
    let names = file_names(issued.iter().copied());
    let wanted: HashSet<&str> = teams.iter().copied().collect();
    issued.into_iter().zip(names).filter(|(id, _)| wanted.contains(id)).collect()
}

/// Fails if there is a file at `path` that is not one of our pages.
fn spare_foreign(path: &Path) -> Result<(), Error> {
    if std::fs::read(path).is_ok_and(|bytes| !is_page(&String::from_utf8_lossy(&bytes))) {
        let problem = Diagnostic::error(message!("issue_foreign_index"))
            .hint(message!("issue_foreign_index_hint"));
        return Err(Error::about(path.display(), problem));
    }
    Ok(())
}
