//! Which of the files that a search found is graded, or why a person must choose.

use super::{Candidate, Search, Unread};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, all_of, message};

impl<T> Search<'_, T> {
    /// The answer file if there is one, or the reason why a person must look.
    pub(super) fn conclusion(&mut self) -> Result<Option<Candidate<T>>, Message> {
        let is_blank = self.filled.is_empty() && self.headerless.is_empty();
        let file = self.conclude_with_late_commits(is_blank)?;
        if !self.clones.is_empty() {
            self.look_at_other_branches(file.as_ref(), is_blank)?;
        }
        Ok(file)
    }

    /// A rebase or a squash gives punctual work a late date, so a person decides on such commits.
    fn conclude_with_late_commits(
        &mut self,
        is_blank: bool,
    ) -> Result<Option<Candidate<T>>, Message> {
        let punctual = self.conclude()?;
        let has_late_commits = self.clones.iter().any(|clone| clone.has_late_commits);
        let may_be_rebased = self.clones.iter().any(|clone| clone.may_be_rebased);
        if !has_late_commits || !(is_blank || may_be_rebased) {
            return Ok(punctual);
        }
        let is_changed = match Self::run(self.hand_in, self.read, None).conclude() {
            Ok(Some(latest)) => punctual.as_ref().is_none_or(|file| file.text != latest.text),
            Ok(None) => false,
            Err(_) => true,
        };
        match (is_changed, may_be_rebased) {
            (false, _) => Ok(punctual),
            (true, true) => Err(message!("git_rebased")),
            (true, false) => Err(message!("git_only_late_answers")),
        }
    }

    /// Among the files that were found.
    fn conclude(&mut self) -> Result<Option<Candidate<T>>, Message> {
        if let Some(limit) = self.exceeded.take() {
            return Err(Diagnostic::error(limit).hint(message!("too_much_hint")).sentence());
        }
        if self.filled.is_empty() {
            self.filled.append(&mut self.headerless);
        }
        self.doubtful.append(&mut self.headerless);
        if self.filled.len() > 1 {
            return Err(message!("several_answer_files", files = self.names(&self.filled)));
        }
        if self.unread.iter().any(|unread| unread.rival || self.filled.is_empty()) {
            return Err(self.unread_files(Diagnostic::sentence));
        }
        if let Some(file) = self.filled.pop() {
            if !self.doubtful.is_empty() {
                self.problems
                    .push(message!("files_not_graded", files = self.names(&self.doubtful)));
            }
            // Pictures and documents beside an answer file may hold working.
            if !self.unread.is_empty() {
                let files = self.unread_files(|why| why.message.clone());
                self.problems.push(message!("files_not_read", files = files));
            }
            return Ok(Some(file));
        }
        self.named.append(&mut self.doubtful);
        if !self.named.is_empty() && self.named.len() + usize::from(self.blank.is_some()) > 1 {
            return Err(message!("answers_may_be_in", files = self.names(&self.named)));
        }
        let file = self.named.pop().or(self.blank.take());
        if file.is_none() {
            self.others.sort();
            self.problems.push(match self.others.as_slice() {
                [] => message!("no_answer_file"),
                others => message!("no_answer_file_only", files = all_of(others)),
            });
        }
        Ok(file)
    }

    fn names(&self, files: &[Candidate<T>]) -> Message {
        all_of(files.iter().map(|file| self.short(&file.source)))
    }

    fn unread_files(&self, say: impl Fn(&Diagnostic) -> Message) -> Message {
        let file =
            |each: &Unread| message!("file_and_why", file = &each.path, why = say(&each.why));
        all_of(self.unread.iter().map(file))
    }
}
