//! What stands around every view.

use maud::{DOCTYPE, Markup, html};

use super::parts::alt_key;
use crate::base::message::{Message, message};
use crate::web::head;
use crate::web::review::desk::Desk;
use crate::web::review::queue::Queue;
use crate::web::review::subject::Subject;
use crate::web::words::{for_scripts, paragraph};

pub fn frame(
    desk: &Desk,
    queue: &Queue,
    title: Message,
    at: Option<Subject>,
    content: Markup,
) -> Markup {
    let (total, decided) = (queue.total(), queue.total() - queue.pending());
    let unmatched = desk.unmatched();
    html! {
        (DOCTYPE)
        html lang="en" {
            (head(message!("review_title", view = title), "page.css", "page.js"))
            body data-words=(script_words()) {
                header {
                    h1 { (desk.sheet().title) }
                    label #progress {
                        progress max=(total.max(1)) value=(if total == 0 { 1 } else { decided }) {}
                        " " (message!("review_progress", decided = decided, total = total))
                    }
                    a href="./" data-key="r" { (message!("review_first_pending")) (alt_key("r")) }
                    a href="submissions" data-key="s" {
                        (message!("review_submissions")) (alt_key("s"))
                    }
                    button #undo type="button" data-key="u" disabled {
                        (message!("review_undo")) (alt_key("u"))
                    }
                }
                noscript { p { (message!("review_needs_script")) } }
                #messages {
                    p #saved role="status" {}
                    p #refused role="alert" {}
                    p #unsaved role="status" hidden {
                        (message!("review_unsaved_marks"))
                        span {}
                        button.edit type="button" { (message!("review_discard")) }
                    }
                }
                main {
                    (questions(desk, queue, at))
                    (content)
                    @if !unmatched.is_empty() {
                        details.unmatched {
                            summary { (message!("review_warnings", count = unmatched.len())) }
                            ul { @for note in &unmatched { li { (paragraph(note)) } } }
                        }
                    }
                }
            }
        }
    }
}

fn script_words() -> String {
    for_scripts(&[
        message!("not_saved"),
        message!("not_shown"),
        message!("not_undone"),
        message!("review_not_answering"),
        message!("review_next_not_shown"),
        message!("review_too_soon"),
        message!("review_choose_one"),
        message!("review_kept_theirs"),
        message!("review_item_unsaved"),
        message!("review_form_dropped"),
        message!("review_item_reach", count = "{count}"),
        message!("review_found", count = "{count}"),
        message!("review_found_nobody"),
    ])
}

fn questions(desk: &Desk, queue: &Queue, at: Option<Subject>) -> Markup {
    html! {
        nav #questions aria-label=(message!("review_questions")) {
            @for question in &queue.questions {
                @let own = at.is_some_and(|at| question.is_of(at));
                a href=(question.start().link(false)) aria-current=[own.then_some("true")] {
                    (desk.question_name(question.start())) " "
                    @match question.pending() {
                        0 => span.good.toned { (message!("review_question_done")) },
                        left => span.pending.toned { (message!("review_left", count = left)) },
                    }
                }
            }
        }
    }
}
