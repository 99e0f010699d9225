//! The views of the review, each as a whole page.

mod adjustments;
mod card;
mod files;
mod form;
mod frame;
mod parts;
mod question;
mod submissions;

use maud::{Markup, html};

use super::desk::Desk;
use super::queue::Queue;
use super::subject::Subject;
use crate::base::message::{Message, message};
use crate::web::words::paragraph;
use frame::frame;

/// The first pending answer, if there is one.
pub fn start(desk: &Desk) -> Markup {
    let queue = Queue::of(desk);
    match queue.groups().find(|group| group.pending) {
        Some(group) => answer(desk, group.first(), false),
        None => frame(desk, &queue, message!("review_done"), None, all_done(desk)),
    }
}

/// The keys of a task that has a mark for the whole of it have no views of their own.
pub fn answer(desk: &Desk, subject: Subject, alone: bool) -> Markup {
    let subject = if desk.has_whole_mark(subject) { subject.whole_task() } else { subject };
    let queue = Queue::of(desk);
    let content = question::view(desk, &queue, subject, alone);
    frame(desk, &queue, desk.question_name(subject), Some(subject), content)
}

pub fn class(desk: &Desk) -> Markup {
    frame(desk, &Queue::of(desk), message!("review_submissions"), None, submissions::list(desk))
}

pub fn submission(desk: &Desk, number: usize) -> Markup {
    let title = Message::verbatim(parts::brief(&desk.submissions()[number].id));
    frame(desk, &Queue::of(desk), title, None, submissions::one(desk, number))
}

fn all_done(desk: &Desk) -> Markup {
    html! {
        section.narrow {
            h2.good.toned tabindex="-1" data-focus { (message!("review_done")) }
            (paragraph(&message!("review_done_where", file = desk.marks_path().display())))
            (paragraph(&message!("review_done_next")))
            (paragraph(&message!("review_done_change")))
        }
    }
}
