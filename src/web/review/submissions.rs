//! Finding a submission, and all of its marks.

use maud::{Markup, html};

use super::desk::{Desk, Place};
use super::page::{blocks, brief, inline};
use super::queue::is_markable;
use crate::base::diagnostic::printable;
use crate::engine::document::{Block, inlines};
use crate::engine::math::Number;
use crate::marking::grade::{Line, Submission};
use crate::output::reports::review::{label, right_answer};

fn link(number: usize) -> String {
    format!("submission?number={number}")
}

fn row_id(place: Place) -> String {
    format!("answer-{}-{}", place.task, place.key)
}

pub fn link_to_row(place: Place) -> String {
    format!("{}#{}", link(place.submission), row_id(place))
}

pub fn list(desk: &Desk) -> Markup {
    html! {
        section.narrow {
            h2 { "Submissions" }
            .row {
                label for="search" { "Find by id or name" }
                input #search type="search" autocomplete="off" data-focus;
                span #matches role="status" { "Enter opens the first." }
            }
            table #class {
                thead { tr {
                    th { "Id" } th { "Members" } th.numeric { "Points" } th.numeric { "Pending" }
                    th { "Remarks" }
                } }
                tbody {
                    @for (number, each) in desk.submissions().iter().enumerate() {
                        tr data-names=(each.id.clone() + " " + &each.members.join(" ")) {
                            td { a href=(link(number)) { (brief(&each.id)) } }
                            td { (brief(&each.members.join(", "))) }
                            td.numeric { (each.points().points()) }
                            td.numeric { @if each.pending() > Number::ZERO { (each.pending().points()) } }
                            td {
                                @match (&each.held, each.remarks().count()) {
                                    (Some(_), _) => "held",
                                    (None, 0) => {},
                                    (None, count) => (count),
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn one(desk: &Desk, number: usize) -> Markup {
    let submission = &desk.submissions()[number];
    html! {
        section.wide {
            h2 tabindex="-1" data-focus {
                span { (brief(&submission.id)) }
                small #total {
                    (submission.points().points()) " of " (submission.sheet.max_points().in_points().english())
                    @if submission.pending() > Number::ZERO { ", " (submission.pending().points()) " pending" }
                }
            }
            p { (brief(&submission.members.join(", "))) }
            (about_the_file(submission))
            @for adjustment in &submission.adjustments {
                p {
                    "Adjustment, " (adjustment.points.map_or("an extension".into(), |points| points.in_points().english()))
                    ". " (printable(&adjustment.reason))
                }
            }
            table #marks {
                thead { tr {
                    th { "Step" } th { "Typed" } th { "Right answer" } th { "Verdict" }
                    th.numeric { "Points" } th { "Mark" }
                } }
                @for (at, (task, marks)) in submission.by_task().enumerate() {
                    tbody {
                        tr { th colspan="6" scope="rowgroup" { (task.id) " " (task.title.english()) } }
                        @for line in marks.lines(task) {
                            (row(&line, Place { submission: number, task: at, key: line.at }))
                        }
                    }
                }
            }
        }
    }
}

fn row(line: &Line<'_>, place: Place) -> Markup {
    let Line { asked, marked, .. } = line;
    let verb = if marked.verdict.is_pending() { "Decide" } else { "Change" };
    html! {
        tr {
            td { (asked.key.label().english()) }
            td {
                (brief(&marked.answer.typed))
                @if let Some(comment) = &marked.comment { p.comment { "Comment: " (brief(comment)) } }
            }
            td { (inline(right_answer(line))) }
            td { (inline(label(line))) }
            td.numeric {
                @if asked.points == Number::ZERO { "–" }
                @else { (marked.points.points()) " / " (asked.points.points()) }
            }
            td {
                @if is_markable(line) {
                    a id=(row_id(place)) href=(place.link(true))
                        aria-label={ (verb) " " (line.task.id) " " (asked.key.name) } { (verb) }
                }
            }
        }
    }
}

/// Where it was read from, and whatever was odd about it.
pub fn about_the_file(submission: &Submission) -> Markup {
    html! {
        .file {
            p { "Read from " code { (printable(&submission.source)) } }
            @if submission.remarks().next().is_some() {
                (blocks(&[Block::bullets(submission.remarks().map(|remark| inlines(&remark.sentence().english())))]))
            }
        }
    }
}
