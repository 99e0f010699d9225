//! Finding a submission, and all of its marks.

use maud::{Markup, html};

use super::adjustments::adjustments;
use super::files;
use super::parts::{blocks, brief, inline};
use crate::base::diagnostic::printable;
use crate::base::message::{Language, Message, message};
use crate::engine::document::Block;
use crate::engine::math::Number;
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Submission};
use crate::output::reports::review::{label, right_answer, typed};
use crate::web::review::desk::Desk;
use crate::web::review::prose::ideas;
use crate::web::review::subject::{Subject, link_to_submission};

pub fn list(desk: &Desk) -> Markup {
    html! {
        section.narrow {
            h2 { (message!("review_submissions")) }
            .row {
                label for="search" { (message!("review_find")) }
                input #search type="search" autocomplete="off" data-focus;
                span #matches role="status" { (message!("review_find_hint")) }
            }
            table #class {
                thead { tr {
                    th { (message!("review_column_id")) }
                    th { (message!("review_column_members")) }
                    th.numeric { (message!("review_points")) }
                    th.numeric { (message!("review_column_pending")) }
                    th { (message!("review_column_remarks")) }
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
                                    (Some(_), _) => (message!("review_held")),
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
                small #total { (total(submission)) }
            }
            p { (brief(&submission.members.join(", "))) }
            (files::about(submission))
            table #marks {
                thead { tr {
                    th { (message!("review_column_step")) }
                    th { (message!("review_column_typed")) }
                    th { (message!("review_column_right")) }
                    th { (message!("review_column_verdict")) }
                    th.numeric { (message!("review_points")) }
                    th { (message!("review_column_mark")) }
                } }
                @for (at, (task, marks)) in submission.by_task().enumerate() {
                    @let subject = Subject { submission: number, task: at, key: None };
                    tbody {
                        tr {
                            th colspan="4" scope="rowgroup" { (task.id) " " (task.title.english()) }
                            th.numeric { (marks.points().points()) " / " (task.points.points()) }
                            th {
                                @if marks.answers.len() > 1 || desk.has_whole_mark(subject) {
                                    (link(desk, subject, message!("review_mark_whole")))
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
            (files::handed_in(number, &desk.attachments(number)))
        }
    }
}

fn total(submission: &Submission) -> Message {
    let (points, most) = (submission.points().points(), submission.sheet.max_points().in_points());
    let total = message!("review_out_of", points = points, most = most);
    if submission.pending() == Number::ZERO {
        return total;
    }
    message!("review_total_pending", total = total, pending = submission.pending().points())
}

fn row(desk: &Desk, line: &Line<'_>, subject: Subject) -> Markup {
    let Line { asked, marked, .. } = line;
    let verb = if marked.verdict.is_pending() {
        message!("review_decide")
    } else {
        message!("review_change")
    };
    html! {
        tr {
            td { (asked.key.label().english()) }
            td {
                @if marked.answer.typed.contains('\n') && marked.answer.read != Read::Stray {
                    .lines.formula[ideas(line).is_none()] { (printable(&marked.answer.typed)) }
                } @else {
                    (blocks(&[Block::Paragraph(typed(line))]))
                }
                @for item in marked.items() {
                    p.comment { (message!("review_has_item", says = brief(&item.says.english()))) }
                }
                @if let Some(comment) = &marked.comment {
                    p.comment { (message!("review_has_comment", comment = brief(comment))) }
                }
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

fn link(desk: &Desk, subject: Subject, words: Message) -> Markup {
    html! {
        @if desk.is_markable(subject) {
            a id=(subject.row_id()) href=(subject.link(true))
                aria-label={ (words) ": " (desk.question_name(subject)) } { (words) }
        }
    }
}
