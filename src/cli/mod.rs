//! The command line: one file for each command.

mod calc;
mod check;
mod class_args;
mod explore;
mod export;
mod feedback_file;
mod grade;
mod issue;
mod list;
mod lock;
mod new;
mod out_dir;
mod output;
mod practice;
mod progress;
mod review;
mod serve;
mod sheet_arg;
mod solve;
mod template;
mod terminal;
mod verify;
mod workers;
mod worksheet;

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::thread;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::diagnostic::Error;
use crate::base::message::{Message, message};

/// Worksheets, worked solutions and step-by-step marks for the calculations of a game-AI course
#[derive(Parser)]
#[command(
    name = "steersheet",
    version,
    max_term_width = 80,
    after_help = "\
Examples:
  steersheet solve exercise13
  steersheet new week3.toml --from pursuit
  steersheet template week3.toml -o week3.html
  steersheet grade week3.toml download.zip --out results

SHEET is a file, or the name of a built-in sheet (see `steersheet list`).
docs/guide.md takes you through a week, from a sheet to the grades in Moodle."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// `--help` lists them in this order, which is that of a week.
#[derive(Subcommand)]
enum Command {
    List(list::Args),
    New(new::Args),
    Verify(verify::Args),
    Worksheet(worksheet::Args),
    Solve(solve::Args),
    Template(template::Args),
    Issue(issue::Args),
    Practice(practice::Args),
    Grade(grade::Args),
    Review(review::Args),
    Export(export::Args),
    Check(check::Args),
    Calc(Box<calc::Args>),
    Explore(explore::Args),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  steersheet completions bash > steersheet.bash")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Why a command does not exit with 0.
enum Failure {
    /// The job could not be done.
    Error(Error),
    /// `check` or `verify` found an error, and has said so.
    Reported,
    Usage(Message),
}

impl<T: Into<Error>> From<T> for Failure {
    fn from(error: T) -> Self {
        Self::Error(error.into())
    }
}

type Outcome = Result<(), Failure>;

/// What Linux and macOS give the main thread, and our limits on nesting rely on.
/// Windows gives it 1 MiB.
const STACK: usize = 8 << 20;

pub fn main() -> ExitCode {
    let thread = thread::Builder::new().name("main".into()).stack_size(STACK).spawn(run);
    let ended = thread.expect("the system has room for one thread").join();
    ended.unwrap_or_else(|panic| resume_unwind(panic))
}

fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => args.run(),
        Command::Calc(args) => args.run(),
        Command::Worksheet(args) => args.run(),
        Command::Template(args) => args.run(),
        Command::Practice(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Grade(args) => args.run(),
        Command::Export(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Verify(args) => args.run(),
        Command::Issue(args) => args.run(),
        Command::Explore(args) => args.run(),
        Command::List(args) => args.run(),
        Command::New(args) => args.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "steersheet", &mut script);
            terminal::print(&script)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Error(error)) => {
            terminal::report(error.file(), error.diagnostics());
            ExitCode::FAILURE
        }
        Err(Failure::Usage(message)) => {
            terminal::tell(message!("usage_error", problem = message));
            ExitCode::from(2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_an_example() {
        fn check(command: &clap::Command) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(
                help.contains("Example") && help.contains("steersheet "),
                "{}",
                command.get_name()
            );
            command.get_subcommands().for_each(check);
        }
        Cli::command().debug_assert();
        check(&Cli::command());
    }
}
