//! What stands around every view.

use maud::{DOCTYPE, Markup, html};

use super::parts::{alt_key, paragraph};
use crate::web::head;
use crate::web::review::desk::Desk;
use crate::web::review::queue::Queue;
use crate::web::review::subject::Subject;

pub fn frame(
    desk: &Desk,
    queue: &Queue,
    title: &str,
    at: Option<Subject>,
    content: Markup,
) -> Markup {
    let (total, decided) = (queue.total(), queue.total() - queue.pending());
    let unmatched = desk.unmatched();
    html! {
        (DOCTYPE)
        html lang="en" {
            (head(&format!("{title} – Review"), "page.css", "page.js"))
            body {
                header {
                    h1 { (desk.sheet().title) }
                    label #progress {
                        progress max=(total.max(1)) value=(if total == 0 { 1 } else { decided }) {}
                        " " (decided) " of " (total) " answers decided"
                    }
                    a href="./" data-key="r" { "Review" (alt_key("r")) }
                    a href="submissions" data-key="s" { "Submissions" (alt_key("s")) }
                    button #undo type="button" data-key="u" disabled { "Undo" (alt_key("u")) }
                }
                noscript { p { "Saving a decision needs JavaScript." } }
                #messages { p #saved role="status" {} p #refused role="alert" {} }
                main {
                    (questions(desk, queue, at))
                    (content)
                    @if !unmatched.is_empty() {
                        details.unmatched {
                            summary { "Marks that match nothing: " (unmatched.len()) }
                            ul { @for note in &unmatched { li { (paragraph(note)) } } }
                        }
                    }
                }
            }
        }
    }
}

fn questions(desk: &Desk, queue: &Queue, at: Option<Subject>) -> Markup {
    html! {
        nav #questions aria-label="Questions" {
            @for question in &queue.questions {
                @let own = at.is_some_and(|at| question.is_of(at));
                a href=(question.start().link(false)) aria-current=[own.then_some("true")] {
                    (desk.question_name(question.start())) " "
                    @match question.pending() {
                        0 => span.good.toned { "done" },
                        left => span.pending.toned { (left) " left" },
                    }
                }
            }
        }
    }
}
