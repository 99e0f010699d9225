//! `--format`, `--output` and `--paper`, which mean the same for every command.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::Serialize;

use super::sheet_arg::files_of;
use super::{Failure, Outcome, terminal};
use crate::base::diagnostic::{Diagnostic, Error, Severity};
use crate::base::files::{io_failure, write_atomically};
use crate::base::message::message;
use crate::engine::document::Document;
use crate::engine::sheet::{Sheet, Survey};
use crate::output::formats;
use crate::output::reports::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
    Pdf,
    Csv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The format; csv is for `grade` only [default: by the extension of --output, or text]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The size of a PDF's pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    pub paper: Paper,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::Markdown => "md",
            Self::Html => "html",
            Self::Pdf => "pdf",
            Self::Csv => "csv",
        }
    }

    fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let other_name = [("markdown", Self::Markdown), ("htm", Self::Html)]
            .into_iter()
            .find(|(name, _)| *name == extension);
        Self::value_variants()
            .iter()
            .copied()
            .find(|format| format.extension() == extension)
            .or(other_name.map(|(_, format)| format))
    }
}

impl From<Paper> for formats::Paper {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::A4,
            Paper::Letter => Self::Letter,
        }
    }
}

impl Output {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn format(&self) -> Format {
        self.format.or_else(|| Format::of_file(self.file()?)).unwrap_or(Format::Text)
    }

    /// Whether a person reads the result with the diagnostics beside it.
    pub fn is_on_screen(&self) -> bool {
        self.format() == Format::Text && self.file().is_none()
    }

    /// Only the form that is asked for is built. No file among `inputs` is written over.
    pub fn emit<J: Serialize>(
        &self,
        inputs: &[PathBuf],
        document: impl FnOnce() -> Document,
        json: impl FnOnce() -> J,
    ) -> Outcome {
        let bytes = match self.format() {
            Format::Csv => {
                return Err(Failure::Usage(message!("csv_only_for_grade")));
            }
            Format::Json => json::to_bytes(&json()),
            Format::Text if self.file().is_some() => {
                formats::terminal(&document(), 80, false).into_bytes()
            }
            Format::Text if terminal::has_colour(io::stdout()) => {
                let text = formats::terminal(&document(), terminal::width(), true);
                return terminal::print_coloured(&text);
            }
            Format::Text => formats::terminal(&document(), terminal::width(), false).into_bytes(),
            Format::Html => formats::html(&document()).into_bytes(),
            Format::Markdown => self.markdown(inputs, &document())?,
            Format::Pdf if self.file().is_none() && io::stdout().is_terminal() => {
                return Err(Failure::Usage(message!("pdf_to_terminal")));
            }
            Format::Pdf => {
                let pdf = formats::pdf(&document(), self.paper.into())?;
                for warning in pdf.warnings {
                    terminal::warn(warning);
                }
                pdf.bytes
            }
        };
        self.write(inputs, &bytes)
    }

    pub fn write(&self, inputs: &[PathBuf], bytes: &[u8]) -> Outcome {
        self.file()
            .map_or_else(|| terminal::print(bytes), |path| Ok(write_sparing(inputs, path, bytes)?))
    }

    /// The text, with its figures written beside the output file if there is one.
    fn markdown(&self, inputs: &[PathBuf], document: &Document) -> Result<Vec<u8>, Error> {
        let Some(path) = self.file().filter(|path| path.is_file() || !path.exists()) else {
            return Ok(formats::markdown(document, None).text.into_bytes());
        };
        spare(inputs, path)?;
        let markdown = formats::markdown(
            document,
            path.file_stem().map(|stem| stem.to_string_lossy()).as_deref(),
        );
        for (name, bytes) in &markdown.files {
            write_sparing(inputs, &path.with_file_name(name), bytes)?;
        }
        Ok(markdown.text.into_bytes())
    }
}

/// Warns of the content that will be shown as typed. Returns the files that no output may replace.
pub fn before_printing(sheet: &Sheet) -> Vec<PathBuf> {
    let Survey { pictures, mut problems } = Survey::of(&sheet.file, sheet.path.as_deref());
    for problem in &mut problems {
        problem.severity = Severity::Warning;
    }
    terminal::report(&sheet.file, &problems);
    let mut inputs = files_of(sheet);
    if let Some(path) = &sheet.path {
        inputs.extend(pictures.iter().map(|image| path.with_file_name(&image.path)));
    }
    inputs
}

pub fn write_sparing(inputs: &[PathBuf], path: &Path, bytes: &[u8]) -> Result<(), Error> {
    spare(inputs, path)?;
    write_atomically(path, bytes)
}

/// Fails if `path` is one of the inputs, under any name.
pub fn spare(inputs: &[PathBuf], path: &Path) -> Result<(), Error> {
    if path.is_file()
        && inputs
            .iter()
            .any(|input| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false))
    {
        let problem =
            Diagnostic::error(message!("output_is_input")).hint(message!("output_is_input_hint"));
        return Err(Error::about(path.display(), problem));
    }
    Ok(())
}

pub fn create_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|error| {
        Error::about(folder.display(), io_failure(message!("cannot_create_out_folder"), &error))
    })
}
