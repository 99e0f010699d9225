//! Finding a submission, and all of its marks.

use maud::{Markup, html};

use super::adjustments::adjustments;
use super::files;
use super::parts::{blocks, brief, inline};
use crate::base::message::Language;
use crate::engine::document::Block;
use crate::engine::math::Number;
use crate::marking::grade::Line;
use crate::output::reports::review::{label, right_answer, typed};
use crate::web::review::desk::Desk;
use crate::web::review::subject::{Subject, link_to_submission};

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
                            td { a href=(link_to_submission(number)) { (brief(&each.id)) } }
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
            (files::about(submission))
            table #marks {
                thead { tr {
                    th { "Step" } th { "Typed" } th { "Right answer" } th { "Verdict" }
                    th.numeric { "Points" } th { "Mark" }
                } }
                @for (at, (task, marks)) in submission.by_task().enumerate() {
                    @let subject = Subject { submission: number, task: at, key: None };
                    tbody {
                        tr {
                            th colspan="4" scope="rowgroup" { (task.id) " " (task.title.english()) }
                            th.numeric { (marks.points().points()) " / " (task.points.points()) }
                            th {
                                @if marks.answers.len() > 1 || desk.has_whole_mark(subject) {
                                    (link(desk, subject, "Mark as a whole"))
                                }
                            }
                        }
                        @for line in marks.lines(task) {
                            (row(desk, &line, Subject { key: Some(line.at), ..subject }))
                        }
                    }
                }
            }
            (adjustments(desk, number))
            (files::handed_in(desk, number))
        }
    }
}

fn row(desk: &Desk, line: &Line<'_>, subject: Subject) -> Markup {
    let Line { asked, marked, .. } = line;
    let verb = if marked.verdict.is_pending() { "Decide" } else { "Change" };
    html! {
        tr {
            td { (asked.key.label().english()) }
            td {
                (blocks(&[Block::Paragraph(typed(line))]))
                @for item in marked.items() { p.comment { "Item: " (brief(&item.says.english())) } }
                @if let Some(comment) = &marked.comment { p.comment { "Comment: " (brief(comment)) } }
            }
            td { (inline(right_answer(line))) }
            td { (inline(label(line, Language::english()))) }
            td.numeric {
                @if asked.points == Number::ZERO || marked.is_marked_whole() { "–" }
                @else { (marked.points.points()) " / " (asked.points.points()) }
            }
            td { @if !desk.has_whole_mark(subject) { (link(desk, subject, verb)) } }
        }
    }
}

fn link(desk: &Desk, subject: Subject, words: &str) -> Markup {
    html! {
        @if desk.is_markable(subject) {
            a id=(subject.row_id()) href=(subject.link(true))
                aria-label={ (words) ": " (desk.question_name(subject)) } { (words) }
        }
    }
}
