mod options;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::Output;
use super::sheet_arg::LanguageArg;
use super::{Failure, Outcome, terminal};
use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::message::message;
use crate::engine::kinds::{self, KINDS, Kind, dice};
use crate::engine::sheet::{FORMAT, Sheet};
use crate::output::reports::{self, json};
use options::GivenOptions;

/// Work one problem from numbers on the command line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  steersheet calc seek_flee --agent 5,6 --target 8,2 \\
      --max-speed 2 --max-acceleration 1/2
  steersheet calc intercept --agent 0,0 --heading 30 --target 2,1
  steersheet calc flocking --agent 0,0 --heading 0 --boid 3,4 --boid -1,0 \\
      --max-acceleration 2 --cohesion 5,0
  steersheet calc state_machine --start Wander --distance 2 --distance 0.5 \\
      --transition 'Wander,Follow,distance < 1'

Each option is the given of that name in a sheet. A number may be a fraction
or a root.")]
pub struct Args {
    #[arg(value_parser = kind_parser())]
    kind: &'static Kind,
    #[command(flatten)]
    givens: GivenOptions,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    output: Output,
}

/// The kinds that have something to work out, also with `-` for `_`.
fn kind_parser() -> impl TypedValueParser<Value = &'static Kind> {
    let worked = KINDS.iter().filter(|kind| !kind.givens.is_empty());
    let names = worked.map(|kind| PossibleValue::new(kind.name).alias(kind.name.replace('_', "-")));
    PossibleValuesParser::new(names)
        .try_map(|name| kinds::find(&name.replace('-', "_")).ok_or("no such kind"))
}

impl Args {
    /// The options become a task of a sheet, so that both are checked and worked by the same code.
    pub fn run(self) -> Outcome {
        let task = dice::table([
            ("id", dice::text("calc")),
            ("kind", dice::text(self.kind.name)),
            ("points", dice::number(1)),
        ]);
        let task = self.givens.added_to(task, self.kind)?;
        let sheet = dice::table([
            ("format", dice::number(FORMAT)),
            ("id", dice::text("calc")),
            ("title", dice::text("calc")),
            ("task", dice::list([task])),
        ]);
        let sheet = Sheet::from_tree(&sheet).map_err(|problems| self.in_option_terms(problems))?;
        terminal::report(&sheet.file, &sheet.warnings);
        let language = self.language.language.unwrap_or(sheet.language);
        self.output.emit(
            &self.givens.files(self.kind),
            || reports::calculation(&sheet.tasks[0], language),
            || json::solution(&sheet),
        )
    }

    /// A missing or needless option is wrong usage; a bad value is bad input.
    fn in_option_terms(&self, mut problems: Vec<Diagnostic>) -> Failure {
        let usage = problems.iter().filter_map(|problem| self.givens.misuse(problem, self.kind));
        let and_also = |first, next| message!("calc_more_usage", first = first, next = next);
        if let Some(usage) = usage.reduce(and_also) {
            return Failure::Usage(usage);
        }
        for problem in &mut problems {
            problem.span = None;
            if problem.hints.contains(&message!("write_two_components")) {
                problem.hints = vec![message!("calc_write_vector")];
            }
        }
        Error::in_file(&File::default(), problems).into()
    }
}
