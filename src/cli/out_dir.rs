//! `grade --out DIR`: the gradebook, the results, the report and everyone's feedback.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::output::spare;
use super::{progress, terminal, workers};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{io_problem, write_atomically};
use crate::base::names::{counted, listed};
use crate::class::{Changes, Earlier, Gradebook, file_names, spreadsheet};
use crate::output::formats;
use crate::output::reports::{self, json};

const CSV: &str = "gradebook.csv";
const XLSX: &str = "gradebook.xlsx";
const REPORT: &str = "report.html";
const RESULTS: &str = "results.json";
const FEEDBACK: &str = "feedback";
const FILES: [&str; 4] = [CSV, XLSX, REPORT, RESULTS];

pub struct OutDir<'a> {
    pub path: &'a Path,
    pub feedback: FeedbackFile,
    pub force: bool,
}

impl OutDir<'_> {
    /// What an earlier run wrote, which is no submission if the folder lies among the class.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let is_ours = |name: &str| FILES.contains(&name) || name == FEEDBACK || name == ".DS_Store";
        let is_own =
            |path: &PathBuf| path.file_name().is_some_and(|n| is_ours(&n.to_string_lossy()));
        let (mut own, others): (Vec<_>, Vec<_>) = entries(self.path).into_iter().partition(is_own);
        if !own.is_empty() && !self.path.join(RESULTS).exists() {
            return Vec::new();
        }
        own.extend(others.is_empty().then(|| self.path.to_owned()));
        own
    }

    /// Every refusal comes before the first file is changed.
    pub fn write(&self, gradebook: &Gradebook<'_>) -> Result<(), Error> {
        let class = gradebook.class;
        let earlier = self.earlier(&class.grader.sheet.id)?;
        let changes = earlier.compare(gradebook);
        if !changes.dropped.is_empty() && !self.force {
            let problem = Diagnostic::error(format!(
                "this run would drop {} from the gradebook: {}",
                counted(changes.dropped.len(), "row"),
                listed(&changes.dropped, "and")
            ));
            let hint = "grade the whole class, write to another folder, or allow it with --force";
            return Err(Error::about(self.path.display(), problem.hint(hint)));
        }
        let ids: Vec<&str> = class.submissions.iter().map(|each| each.id.as_str()).collect();
        let pages = self.feedback_paths(&ids, &[self.feedback.format]);
        let earlier_ids: Vec<&str> = earlier.submissions.iter().map(String::as_str).collect();
        let mut stale = self.feedback_paths(&earlier_ids, FeedbackFormat::value_variants());
        let current: HashSet<&PathBuf> = pages.iter().collect();
        stale.retain(|path| !current.contains(path) && path.is_file());
        let files = FILES.map(|name| self.path.join(name));
        spare_all(&class.inputs, files.iter().chain(&pages).chain(&stale))?;
        // A build without PDF output fails here.
        class.submissions.first().map(|first| self.feedback.bytes(first)).transpose()?;

        let folder = self.path.join(FEEDBACK);
        let failed =
            |path: &Path, doing, error| Error::about(path.display(), io_problem(doing, &error));
        fs::create_dir_all(&folder)
            .map_err(|error| failed(&folder, "create this folder", error))?;
        // Before the new pages, since `Ada.html` and `ada.html` may be one file.
        for path in &stale {
            fs::remove_file(path)
                .map_err(|error| failed(path, "remove this old feedback", error))?;
        }
        let bar = progress::bar("Writing feedback", pages.len());
        workers::try_each(pages.len(), |at| {
            let bytes = self.feedback.bytes(&class.submissions[at])?;
            write_atomically(&pages[at], &bytes).inspect(|()| bar.inc(1))
        })?;
        drop(bar);
        self.write_summaries(gradebook)?;

        self.tell(&earlier, &changes, pages.len());
        let strays = entries(&folder).into_iter().filter(|path| !current.contains(path));
        let strays = listed(strays.map(|path| path.display().to_string()), "and");
        if !strays.is_empty() {
            terminal::warn(format!("not written by this run, and left as found: {strays}"));
        }
        Ok(())
    }

    /// The results come last: a run that is cut short is compared with the same ones again.
    fn write_summaries(&self, gradebook: &Gradebook<'_>) -> Result<(), Error> {
        let write = |name, bytes: &[u8]| write_atomically(&self.path.join(name), bytes);
        let cells = gradebook.cells();
        write(XLSX, &spreadsheet::to_xlsx(&cells)?)?;
        write(REPORT, formats::html(&reports::report(gradebook)).as_bytes())?;
        write(CSV, spreadsheet::to_csv(&cells).as_bytes())?;
        write(RESULTS, &json::to_bytes(&reports::results(gradebook, self.feedback.solutions)))
    }

    fn feedback_paths(&self, ids: &[&str], formats: &[FeedbackFormat]) -> Vec<PathBuf> {
        let (folder, names) = (self.path.join(FEEDBACK), file_names(ids.iter().copied()));
        let files = names.iter().flat_map(|name| {
            formats.iter().map(move |format| format!("{name}.{}", format.extension()))
        });
        files.map(|file| folder.join(file)).collect()
    }

    /// Fails, unless forced, if the folder holds files that no run for this sheet wrote.
    fn earlier(&self, sheet: &str) -> Result<Earlier, Error> {
        let existing = |name| Some(self.path.join(name)).filter(|path| path.exists());
        let mut earlier = Earlier::default();
        let gradebook = existing(CSV).map(|path| earlier.read_gradebook(&path));
        let results = existing(RESULTS).map(|path| earlier.read_results(&path));
        let foreign = existing(XLSX).or(existing(REPORT));
        let foreign = foreign.filter(|_| gradebook.is_none() && results.is_none());
        let unread = gradebook.into_iter().chain(results).find_map(Result::err);
        let (name, why) = match (unread, foreign, &earlier.sheet) {
            _ if self.force => return Ok(earlier),
            (Some(error), ..) => {
                let causes =
                    listed(error.diagnostics().iter().map(|each| each.message.english()), "and");
                (
                    error.file().name.clone(),
                    format!("it cannot be compared with this run ({causes})"),
                )
            }
            (_, Some(path), _) => (path.display().to_string(), "no earlier run wrote it".into()),
            (.., Some(other)) if other != sheet => {
                (self.path.display().to_string(), format!("it holds the results of `{other}`"))
            }
            _ => return Ok(earlier),
        };
        let hint = "write to another folder, or replace it with --force";
        Err(Error::about(name, Diagnostic::error(why).hint(hint)))
    }

    fn tell(&self, earlier: &Earlier, changes: &Changes, pages: usize) {
        let (files, pages) = (FILES.join(", "), counted(pages, "feedback file"));
        terminal::tell(format!("Wrote {files} and {pages} to {}", self.path.display()));
        if !changes.changed.is_empty() {
            let lines = changes.changed.join("\n  ");
            terminal::tell(format!("Points changed since the last run:\n  {lines}"));
        } else if earlier.sheet.is_some() {
            terminal::tell("Nobody's points changed since the last run.");
        }
        for (what, ids) in [("New", &changes.added), ("Dropped", &changes.dropped)] {
            if !ids.is_empty() {
                terminal::tell(format!("{what}: {}", ids.join(", ")));
            }
        }
    }
}

/// Sorted; none if the folder cannot be listed.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// As [`spare`] for each output, without comparing every output with every input.
fn spare_all<'a>(
    inputs: &[PathBuf],
    outputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let real: HashSet<PathBuf> =
        inputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut suspects =
        outputs.filter(|path| path.canonicalize().is_ok_and(|it| real.contains(&it)));
    suspects.try_for_each(|path| spare(inputs, path))
}
