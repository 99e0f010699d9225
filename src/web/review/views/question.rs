//! The view for marking: the task on the left, and one answer among the others on the right.

use maud::{Markup, html};

use super::card::card;
use super::files;
use super::parts::{alt_key, blocks_in, brief, key};
use crate::base::message::message;
use crate::marking::grade::{Review, Verdict, exact_points};
use crate::output::reports::review::reference;
use crate::web::review::desk::Desk;
use crate::web::review::queue::{Question, Queue};
use crate::web::review::subject::Subject;

pub fn view(desk: &Desk, queue: &Queue, subject: Subject, alone: bool) -> Markup {
    let (sheet, (task, _)) = (&desk.submission(subject).sheet, desk.task(subject));
    let subjects = queue.marked_with(subject, alone);
    let question = queue.questions.iter().find(|question| !alone && question.is_of(subject));
    let is_sound_prose = desk
        .automatic_line(subject)
        .is_some_and(|line| line.marked.verdict == Verdict::NeedsReview(Review::Prose));
    html! {
        .desk {
            section #reference aria-label=(message!("review_the_question")) tabindex="0" {
                div lang=(sheet.language.tag()) {
                    h2 { (task.id) " " (task.title.worded(sheet.language)) }
                    (blocks_in(sheet.language, &reference(desk.submission(subject), subject.task, subject.key)))
                }
                @if !is_sound_prose {
                    h3 { (message!("review_the_files", count = subjects.len())) }
                    @for &each in subjects.iter().take(files::MOST_SUBMISSIONS) {
                        (files::about(desk.submission(each)))
                    }
                }
            }
            div {
                (card(desk, &subjects, alone))
                @if let Some(question) = question {
                    (steps(queue, subject))
                    (all_answers(desk, question, subject))
                }
            }
        }
    }
}

/// Moving on without deciding.
fn steps(queue: &Queue, subject: Subject) -> Markup {
    let firsts: Vec<Subject> = queue.groups().map(|group| group.first()).collect();
    let own = queue.groups().position(|group| group.subjects.contains(&subject)).unwrap_or(0);
    html! {
        nav.steps aria-label=(message!("review_answers")) {
            @if let Some(before) = firsts[..own].last() {
                a href=(before.link(false)) data-key="k" {
                    (message!("review_previous")) (key("↑"))
                }
            }
            @if let Some(after) = firsts.get(own + 1) {
                a href=(after.link(false)) data-key="j" { (message!("review_skip")) (key("↓")) }
            }
            @if let Some(next) = queue.question_after(subject) {
                a href=(next.start().link(false)) data-key="n" {
                    (message!("review_next_question")) (alt_key("n"))
                }
            }
        }
    }
}

fn all_answers(desk: &Desk, question: &Question, subject: Subject) -> Markup {
    html! {
        h3 { (message!("review_all_answers")) }
        ol #answers {
            @for group in &question.groups {
                @let (first, own) = (group.first(), group.subjects.contains(&subject));
                li {
                    a href=(first.link(false)) aria-current=[own.then_some("true")] {
                        span.who {
                            @match group.subjects.len() {
                                1 => (brief(&desk.submission(first).id)),
                                count => (message!("review_equal", count = count)),
                            }
                        }
                        span.text { (brief(&desk.typed(first))) }
                        @if group.pending { span.pending.toned { (message!("review_pending")) } }
                        @else { span.toned { (exact_points(desk.points(first))) } }
                    }
                }
            }
        }
    }
}
