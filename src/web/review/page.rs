//! The frame around every view, and the views of the queue.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::desk::{Desk, Place};
use super::queue::{Question, Queue};
use super::{card, submissions};
use crate::base::diagnostic::{excerpt, printable};
use crate::engine::document::{Block, Inline};
use crate::marking::grade::exact_points;
use crate::output::formats::html_fragment;
use crate::output::reports::review::reference;
use crate::web::head;

/// The first pending answer, if there is one.
pub fn start(desk: &Desk) -> Markup {
    let queue = Queue::of(desk);
    match queue.groups().find(|group| group.pending) {
        Some(group) => answer(desk, group.first(), false),
        None => frame(desk, &queue, "All done", None, all_done(desk)),
    }
}

pub fn answer(desk: &Desk, place: Place, alone: bool) -> Markup {
    let queue = Queue::of(desk);
    let line = desk.line(place);
    let places = queue.marked_with(place, alone);
    let question = queue.questions.iter().find(|question| !alone && question.is_of(place));
    let content = html! {
        .desk {
            section #reference aria-label="The question" tabindex="0" {
                h2 { (line.task.id) " " (line.task.title.english()) }
                (blocks(&reference(&line)))
                (card::files(desk, &places))
            }
            div {
                (card::card(desk, &places, alone))
                @if let Some(question) = question {
                    (steps(&queue, place))
                    (all_answers(desk, question, place))
                }
            }
        }
    };
    frame(desk, &queue, &name(desk, place), Some(place), content)
}

pub fn class(desk: &Desk) -> Markup {
    frame(desk, &Queue::of(desk), "Submissions", None, submissions::list(desk))
}

pub fn submission(desk: &Desk, number: usize) -> Markup {
    let title = brief(&desk.submissions()[number].id);
    frame(desk, &Queue::of(desk), &title, None, submissions::one(desk, number))
}

pub fn blocks(blocks: &[Block]) -> Markup {
    PreEscaped(html_fragment(blocks, Default::default()))
}

pub fn inline(inline: Inline) -> Markup {
    blocks(&[Block::Paragraph(vec![inline])])
}

/// Someone's text on one line, unable to reorder what stands beside it.
pub fn brief(text: &str) -> String {
    printable(&excerpt(text))
}

fn name(desk: &Desk, place: Place) -> String {
    let target = desk.target(place);
    format!("{} {}", target.task, target.key)
}

fn frame(desk: &Desk, queue: &Queue, title: &str, at: Option<Place>, content: Markup) -> Markup {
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
                    a href="./" data-key="r" { "Review" (key("R")) }
                    a href="submissions" data-key="s" { "Submissions" (key("S")) }
                    button #undo type="button" data-key="u" disabled { "Undo" (key("U")) }
                }
                noscript { p { "Saving a decision needs JavaScript." } }
                #messages { p #saved role="status" {} p #refused role="alert" {} }
                main {
                    (questions(desk, queue, at))
                    (content)
                    @if !unmatched.is_empty() {
                        details.unmatched {
                            summary { "Marks that match nothing: " (unmatched.len()) }
                            ul { @for note in &unmatched { li { (printable(note)) } } }
                        }
                    }
                }
            }
        }
    }
}

/// The key that works a control, shown on it.
pub fn key(name: &str) -> Markup {
    html! { " " kbd { (name) } }
}

fn questions(desk: &Desk, queue: &Queue, at: Option<Place>) -> Markup {
    html! {
        nav #questions aria-label="Questions" {
            @for question in &queue.questions {
                @let own = at.is_some_and(|at| question.is_of(at));
                a href=(question.entry().link(false)) aria-current=[own.then_some("true")] {
                    (name(desk, question.entry())) " "
                    @match question.pending() {
                        0 => span.good.toned { "done" },
                        left => span.pending.toned { (left) " left" },
                    }
                }
            }
        }
    }
}

/// Moving on without deciding.
fn steps(queue: &Queue, place: Place) -> Markup {
    let firsts: Vec<Place> = queue.groups().map(|group| group.first()).collect();
    let own = queue.groups().position(|group| group.places.contains(&place)).unwrap_or(0);
    html! {
        nav.steps aria-label="Answers" {
            @if let Some(before) = firsts[..own].last() {
                a href=(before.link(false)) data-key="k" { "Previous" (key("K")) }
            }
            @if let Some(after) = firsts.get(own + 1) {
                a href=(after.link(false)) data-key="j" { "Skip" (key("J")) }
            }
            @if let Some(next) = queue.question_after(place) {
                a href=(next.entry().link(false)) data-key="n" { "Next question" (key("N")) }
            }
        }
    }
}

fn all_answers(desk: &Desk, question: &Question, place: Place) -> Markup {
    html! {
        h3 { "All answers to this question" }
        ol #answers {
            @for group in &question.groups {
                @let (first, own) = (group.first(), group.places.contains(&place));
                @let marked = desk.line(first).marked;
                li {
                    a href=(first.link(false)) aria-current=[own.then_some("true")] {
                        span.who {
                            @match group.places.len() {
                                1 => (brief(desk.target(first).submission)),
                                count => { (count) " equal" },
                            }
                        }
                        span.text { (brief(&marked.answer.typed)) }
                        @if group.pending { span.pending.toned { "pending" } }
                        @else { span.toned { (exact_points(marked.points)) } }
                    }
                }
            }
        }
    }
}

fn all_done(desk: &Desk) -> Markup {
    html! {
        section.narrow {
            h2.good.toned tabindex="-1" data-focus { "All done" }
            p { "No points are pending. Your decisions are in " code { (desk.marks_path().display()) } "." }
            p {
                "Press Ctrl-C in the terminal to stop. Then run " code { "steersheet grade" } " or "
                code { "steersheet export" } " with the same arguments, for the gradebook and the feedback."
            }
            p { "To change any mark, choose a question above or " a href="submissions" { "find a submission" } "." }
        }
    }
}
