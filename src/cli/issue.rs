use std::path::{Path, PathBuf};

use super::output::{Format, Output, Paper, write_sparing};
use super::template::holds_work;
use super::{Failure, Outcome, sheet_arg, terminal, workers};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{io_problem, write_atomically};
use crate::base::names::{counted, suggestion};
use crate::class::{Roster, file_names};
use crate::engine::sheet::{Sheet, Variants};
use crate::marking::answers::template;
use crate::marking::draw::issue;
use crate::output::reports::{self, json};

/// Give every team its own numbers: a worksheet and an answer file each
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet issue week3.toml --roster roster.csv --out handouts

Tasks with `vary = true` get new givens. They are stored beside the sheet in
<sheet>.variants.toml, which grading needs. Teams that are in it keep theirs.")]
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
            return Err(Failure::Usage(
                "a worksheet cannot be csv; use pdf, html, markdown, text or json".into(),
            ));
        }
        let sheet = sheet_arg::load(&self.sheet, self.language)?;
        if !sheet.varies() {
            let problem = Diagnostic::error("no task varies").hint("write `vary = true` in each task that is to get new numbers; `steersheet new` copies a built-in sheet");
            return Err(Error::about(&sheet.file.name, problem).into());
        }
        let roster = Roster::load(&self.roster)?;
        roster.faults(sheet.team_size).iter().for_each(|fault| terminal::warn(fault));
        let teams: Vec<&str> = roster.teams().iter().map(|team| team.id).collect();
        if let Some(stranger) = self.reissue.iter().find(|id| !teams.contains(&id.as_str())) {
            let problem = Diagnostic::error(format!("there is no team `{stranger}` to reissue"))
                .hint(suggestion(stranger, teams));
            return Err(Error::about(self.roster.display(), problem).into());
        }
        create_folder(&self.out)?;

        let mut variants = Variants::load(&sheet)?.unwrap_or_else(|| Variants::begin(&sheet));
        let new: Vec<&str> = teams
            .iter()
            .copied()
            .filter(|&team| {
                variants.of_team(team).is_none() || self.reissue.iter().any(|id| id == team)
            })
            .collect();
        issue(&sheet, &mut variants, &new, self.seed)?;
        // Numbers are stored before anyone can be handed them.
        if !new.is_empty() {
            write_atomically(&variants.path, variants.file.text.as_bytes())?;
        }

        // Folders are named in the order of issue, so that a longer roster renames none.
        let mut issued: Vec<&str> =
            variants.all.iter().map(|variant| variant.label.id.as_str()).collect();
        let mut seen = std::collections::HashSet::new();
        issued.retain(|id| seen.insert(*id));
        let folders: Vec<(&str, String)> = issued
            .iter()
            .copied()
            .zip(file_names(issued.iter().copied()))
            .filter(|(id, _)| teams.contains(id))
            .collect();
        let inputs = [sheet_arg::files_of(&sheet), vec![self.roster.clone()]].concat();
        workers::try_each(folders.len(), |at| {
            let (id, folder) = &folders[at];
            self.hand_out(&variants.named(id)?.sheet, &self.out.join(folder), &inputs)
        })?;
        terminal::print(format!(
            "Wrote the sheets of {} to {}: {} with new numbers, {} as issued before.\nKeep {} for grading, and away from students.\n",
            counted(teams.len(), "team"), self.out.display(), new.len(), teams.len() - new.len(), variants.path.display(),
        ).as_bytes())
    }

    fn hand_out(&self, sheet: &Sheet, folder: &Path, inputs: &[PathBuf]) -> Outcome {
        create_folder(folder)?;
        let answers = folder.join("answers.toml");
        if holds_work(&answers) {
            terminal::warn(format!(
                "{} has been filled in, so that team's folder is left as it is",
                answers.display()
            ));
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

fn create_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Error::about(folder.display(), io_problem("create this folder", &error)))
}
