//! The problems of one file, of which only so many are listed.

use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::marking::answers::value::note;

/// More errors than these, and more repairs, are counted and not listed.
const MOST_LISTED: usize = 50;

#[derive(Default)]
pub struct ProblemList {
    listed: Vec<Diagnostic>,
    errors: usize,
    unlisted: usize,
}

impl ProblemList {
    pub fn is_full(&self) -> bool {
        self.errors >= MOST_LISTED
    }

    /// The problem is only built if it may be listed. Repairs never crowd out an error.
    pub fn report(&mut self, problem: impl FnOnce() -> Diagnostic) {
        let takes_repairs = self.listed.len() - self.errors < MOST_LISTED;
        match (!self.is_full()).then(problem) {
            Some(problem) if takes_repairs || problem.is_error() => {
                self.errors += usize::from(problem.is_error());
                self.listed.push(problem);
            }
            _ => self.unlisted += 1,
        }
    }

    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.listed.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
        if self.unlisted > 0 {
            let more = message!("more_problems", count = self.unlisted);
            let problem = if self.is_full() { Diagnostic::error(more) } else { note(more) };
            self.listed.push(problem.hint(message!("more_problems_fix")));
        }
        self.listed
    }
}
