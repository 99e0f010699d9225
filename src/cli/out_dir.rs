//! `grade --out DIR`: the gradebook, the results, the report and everyone's feedback.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::output::{create_folder, spare};
use super::{lock, progress, terminal, workers};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{clear_drafts, io_failure, is_draft, stream_atomically, write_atomically};
use crate::base::message::{all_of, message};
use crate::class::{Changes, Earlier, Gradebook, file_names, spreadsheet};
use crate::output::formats;
use crate::output::reports::{self, json};

const CSV: &str = "gradebook.csv";
const XLSX: &str = "gradebook.xlsx";
const REPORT: &str = "report.html";
const RESULTS: &str = "results.json";
const FEEDBACK: &str = "feedback";
const FILES: [&str; 4] = [CSV, XLSX, REPORT, RESULTS];
const LOCK: &str = ".steersheet.lock";

pub struct OutDir<'a> {
    pub path: &'a Path,
    pub feedback: FeedbackFile,
    pub force: bool,
}

impl OutDir<'_> {
    /// What an earlier run wrote, which is no submission if the folder lies among the class.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let is_own = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            FILES.contains(&&*name)
                || [FEEDBACK, LOCK, ".DS_Store"].contains(&&*name)
                || is_draft(&name)
        };
        let (mut own, others): (Vec<_>, Vec<_>) = entries(self.path).into_iter().partition(is_own);
        // The lock is there even if the only run is under way, or was killed.
        if !own.is_empty() && ![RESULTS, LOCK].iter().any(|name| self.path.join(name).exists()) {
            return Vec::new();
        }
        own.extend(others.is_empty().then(|| self.path.to_owned()));
        own
    }

    /// Every refusal comes before the first file is changed.
    pub fn write(&self, gradebook: &Gradebook<'_>) -> Result<(), Error> {
        let class = gradebook.class;
        // A build without PDF output fails here.
        if let Some(first) = class.submissions.first() {
            self.feedback.bytes(first)?;
        }
        create_folder(self.path)?;
        let _lock = lock::take(&self.path.join(LOCK), self.path)?;
        let earlier = self.earlier(&class.grader.sheet.id)?;
        let changes = earlier.compare(gradebook);
        if !changes.dropped.is_empty() && !self.force {
            let (count, ids) = (changes.dropped.len(), all_of(&changes.dropped));
            let problem = Diagnostic::error(message!("rows_would_drop", count = count, ids = ids));
            let hint = message!("rows_would_drop_hint");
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

        let folder = self.path.join(FEEDBACK);
        create_folder(&folder)?;
        clear_drafts(self.path);
        clear_drafts(&folder);
        // Only the old results say which feedback is outdated, so it goes before they do.
        for path in &stale {
            fs::remove_file(path).map_err(|error| {
                Error::about(path.display(), io_failure(message!("cannot_remove_feedback"), &error))
            })?;
        }
        self.write_summaries(gradebook)?;
        let bar = progress::bar("Writing feedback", pages.len());
        workers::try_each(pages.len(), |at| {
            let bytes = self.feedback.bytes(&class.submissions[at])?;
            write_atomically(&pages[at], &bytes).inspect(|()| bar.inc(1))
        })?;
        drop(bar);

        self.tell(&earlier, &changes, pages.len());
        let mut strays = entries(&folder);
        strays.retain(|path| !current.contains(path));
        if !strays.is_empty() {
            let paths = all_of(strays.iter().map(|path| path.display()));
            terminal::warn(message!("left_as_found", paths = paths));
        }
        Ok(())
    }

    /// The gradebook comes first: with it there, the next run knows a half-written folder for ours.
    fn write_summaries(&self, gradebook: &Gradebook<'_>) -> Result<(), Error> {
        let write = |name, bytes: &[u8]| write_atomically(&self.path.join(name), bytes);
        let cells = gradebook.cells();
        write(CSV, spreadsheet::to_csv(&cells).as_bytes())?;
        write(XLSX, &spreadsheet::to_xlsx(&cells)?)?;
        let results = reports::results(gradebook, self.feedback.solutions);
        stream_atomically(&self.path.join(RESULTS), &|out| json::write(&results, out))?;
        write(REPORT, formats::html(&reports::report(gradebook)).as_bytes())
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
                let causes = all_of(error.diagnostics().iter().map(|each| &each.message));
                (error.file().name.clone(), message!("not_comparable", why = causes))
            }
            (_, Some(path), _) => (path.display().to_string(), message!("not_from_a_run")),
            (.., Some(other)) if other != sheet => {
                (self.path.display().to_string(), message!("other_results", sheet = other))
            }
            _ => return Ok(earlier),
        };
        Err(Error::about(name, Diagnostic::error(why).hint(message!("replace_by_force"))))
    }

    fn tell(&self, earlier: &Earlier, changes: &Changes, pages: usize) {
        let (files, path) = (FILES.join(", "), self.path.display());
        terminal::tell(message!("wrote_results", files = files, count = pages, path = path));
        if !changes.changed.is_empty() {
            let (heading, lines) = (message!("points_changed"), changes.changed.join("\n  "));
            terminal::tell(message!("heading_and_lines", heading = heading, lines = lines));
        } else if earlier.sheet.is_some() {
            terminal::tell(message!("no_points_changed"));
        }
        if !changes.added.is_empty() {
            terminal::tell(message!("rows_added", ids = changes.added.join(", ")));
        }
        if !changes.dropped.is_empty() {
            terminal::tell(message!("rows_dropped", ids = changes.dropped.join(", ")));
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
