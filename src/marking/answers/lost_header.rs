//! Where a task's header was deleted or garbled, so that its keys run on under the task before it.

use std::collections::HashSet;

use super::Outline;
use super::scan::{Statement, scan};

/// The keys under one header.
#[derive(Default)]
struct Run {
    task: Option<usize>,
    seen: HashSet<usize>,
    /// Where the keys start again, and whether stray text stands just before that.
    restart: Option<(usize, bool)>,
    repeats: usize,
    /// Whether a key from there on is one that the next task asks for, and this one does not.
    foreign: bool,
}

impl Run {
    fn key(&mut self, name: &str, here: (usize, bool), outline: &Outline) {
        let Some(task) = self.task else { return };
        match outline.place(task, name) {
            Some(place) if !self.seen.insert(place) => self.repeats += 1,
            None if outline.place(task + 1, name).is_some() => self.foreign = true,
            // The task's own keys go on, so a foreign one before them was only misplaced.
            Some(_) if self.repeats == 0 => {
                (self.restart, self.foreign) = (None, false);
                return;
            }
            _ => return,
        }
        self.restart.get_or_insert(here);
    }
}

/// Each place where the keys start again and the next task has no header, with that task.
///
/// A second attempt at one task looks much the same, so it takes several repeated keys and one more
/// sign: stray text where the header should be, a key of the next task alone, or the next header but
/// one following.
pub fn lost_headers(text: &str, outline: &Outline, has_header: &[bool]) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    let mut close = |run: Run, following: Option<usize>| {
        let (Some(task), Some((at, after_stray))) = (run.task, run.restart) else { return };
        // The end of the file stands for a header, if the student kept all the others.
        let whole_last =
            task > 0 && run.repeats == run.seen.len() && has_header[..task].iter().all(|&has| has);
        let following = following.or(whole_last.then_some(has_header.len()));
        if run.repeats > 1
            && has_header.get(task + 1) == Some(&false)
            && (after_stray || run.foreign || following == Some(task + 2))
        {
            found.push((at, task + 1));
        }
    };
    let (mut run, mut after_stray) = (Run::default(), false);
    for statement in scan(text, outline) {
        match &statement {
            Statement::Header { name, .. } => {
                let task = outline.task(name);
                close(std::mem::replace(&mut run, Run { task, ..Run::default() }), task);
            }
            // The two sides of a conflict repeat keys as a matter of course.
            Statement::Marker(..) => run.task = None,
            Statement::Entry(entry) => {
                if let Some(key) = &entry.known {
                    run.key(&key.name, (entry.key_span.start, after_stray), outline);
                }
            }
            Statement::Stray(_) => {}
        }
        after_stray = matches!(statement, Statement::Stray(_))
            || matches!(&statement, Statement::Entry(entry) if entry.known.is_none());
    }
    close(run, None);
    found
}
