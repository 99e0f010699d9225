//! Work in a clone that lies on another branch than the one that is graded.

use super::{Candidate, Depth, Search, UnreadWork};
use crate::base::message::{Message, all_of, message};

impl<T> Search<'_, T> {
    /// It holds a submission that has no answers, and is unread work beside one that has.
    pub(super) fn look_at_other_branches(
        &mut self,
        graded: Option<&Candidate<T>>,
        is_blank: bool,
    ) -> Result<(), Message> {
        let named = self.hand_in.intake.branch.as_deref();
        let is_chosen = named.is_some() && !is_blank;
        let mut elsewhere = Search::new(self.hand_in, self.read, None);
        for clone in &self.clones {
            // Late work does not put punctual answers in doubt.
            match clone.work_on_other_branches(named, self.due.filter(|_| !is_blank)) {
                Ok(files) => {
                    elsewhere.visit_all(&files, Depth { in_clone: true, ..Depth::default() })
                }
                Err(why) if is_blank => return Err(why.sentence()),
                Err(_) => {}
            }
        }
        let mut rivals = elsewhere.filled;
        rivals.append(&mut elsewhere.headerless);
        rivals.retain(|rival| graded.is_none_or(|graded| !rival.reads_as(graded)));
        let paths = rivals.iter().map(|rival| self.short(&rival.source));
        if is_blank && !rivals.is_empty() {
            return Err(message!("git_other_branch", files = all_of(paths)));
        }
        let answers =
            paths.map(|path| UnreadWork { may_correct: !is_chosen, ..UnreadWork::at(path) });
        let mut work: Vec<UnreadWork> = answers.collect();
        // Where each week has its branch, the documents on the others are those of other weeks.
        if !is_chosen {
            work.append(&mut elsewhere.unread_work);
        }
        self.unread_work.extend(work);
        Ok(())
    }
}
