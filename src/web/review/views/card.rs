//! One answer, several equal ones or a whole task, with all that is known about it.

use maud::{Markup, html};

use super::files;
use super::form::form;
use super::parts::{blocks, brief};
use crate::base::diagnostic::{Span, printable};
use crate::base::message::{Message, code, message};
use crate::marking::grade::{Line, Mark, Review, Verdict, Worth, exact_points, find_ideas};
use crate::output::reports::review::{context, finding, justified, whole_task};
use crate::web::review::desk::Desk;
use crate::web::review::prose::ideas;
use crate::web::review::subject::Subject;
use crate::web::words::paragraph;

/// A larger group's names are folded away.
const MOST_NAMES: usize = 6;

pub fn card(desk: &Desk, subjects: &[Subject], alone: bool) -> Markup {
    let subject = subjects[0];
    let (line, held) = (desk.line(subject), &desk.submission(subject).held);
    // A reason is read together with its choice. Other answers may be many, and go below the form.
    let is_reason = line.as_ref().and_then(justified).is_some();
    let asked = line.map_or(message!("review_whole_task"), |line| line.asked.key.label());
    let other_answers = match &line {
        Some(line) => blocks(context(line).as_slice()),
        None => {
            let (task, marks) = desk.automatic_task(subject);
            html! {
                (blocks(&whole_task(task, marks)))
                @for line in marks.lines(task) { (laid_out(&line)) }
            }
        }
    };
    html! {
        section #card aria-labelledby="asked" tabindex="-1" {
            h2 #asked {
                span { (asked) }
                small { (desk.most(subject).in_points()) }
            }
            (authors(desk, subjects))
            @if let Some(line) = desk.automatic_line(subject) {
                (typed(&line))
                (blocks(&finding(&line)))
            }
            @if is_reason { (other_answers) }
            @if let Some(why) = held {
                .callout.pending { (paragraph(&message!("held_because", why = why.sentence()))) }
            }
            (earlier_marks(desk, subject))
            @if desk.is_markable(subject) { (form(desk, subjects, alone)) }
            @else { (paragraph(&message!("not_markable"))) }
            @if subjects.len() == 1 { (other_way(desk, subject)) }
            (files::beside_answers(desk, subjects))
            @if !is_reason { (other_answers) }
        }
    }
}

fn authors(desk: &Desk, subjects: &[Subject]) -> Markup {
    let names = html! {
        @for (at, &subject) in subjects.iter().enumerate() {
            @if at > 0 { ", " }
            a href=(subject.link_to_row()) { bdi { (brief(&desk.submission(subject).id)) } }
        }
    };
    let members = &desk.submission(subjects[0]).members;
    let equal = message!("review_equal_answers", count = subjects.len());
    html! {
        @match subjects.len() {
            1 => p #authors { (names) " " bdi { (brief(&members.join(", "))) } },
            ..=MOST_NAMES => p #authors { b { (equal) ": " } (names) },
            _ => details #authors { summary { b { (equal) } } (names) },
        }
    }
}

fn typed(line: &Line<'_>) -> Markup {
    let (text, ideas) = (&line.marked.answer.typed, ideas(line));
    let is_elsewhere =
        matches!(line.marked.verdict, Verdict::NeedsReview(Review::Manual | Review::Held));
    html! {
        @if !text.is_empty() {
            #typed.lines.formula[ideas.is_none()] dir="auto" {
                (highlighted(text, &find_ideas(ideas.unwrap_or_default(), text)))
            }
        } @else if !is_elsewhere {
            #typed { i { (message!("review_nothing_read")) } }
        }
    }
}

/// An answer of several lines, which the table of a whole task gives on one.
fn laid_out(line: &Line<'_>) -> Markup {
    let text = &line.marked.answer.typed;
    html! {
        @if text.contains('\n') && ideas(line).is_none() {
            p { b { (line.asked.key.label()) } }
            .lines.formula { (printable(text)) }
        }
    }
}

/// The text with each match marked. Matches may overlap.
fn highlighted(text: &str, found: &[Option<Span>]) -> Markup {
    let spans = || found.iter().flatten();
    let mut cuts: Vec<usize> =
        spans().flat_map(|span| [span.start, span.end]).chain([0, text.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    html! {
        @for piece in cuts.windows(2) {
            @let words = printable(&text[piece[0]..piece[1]]);
            @if spans().any(|span| span.contains(&piece[0])) { mark { (words) } } @else { (words) }
        }
    }
}

/// What the marks files already say about this.
fn earlier_marks(desk: &Desk, subject: Subject) -> Markup {
    let marks = desk.marks(subject);
    let verdict = desk.task(subject).1.answers[subject.key.unwrap_or(0)].verdict;
    let (tone, lead) = match verdict {
        _ if subject.key.is_none() && marks.is_empty() => return html! {},
        Verdict::NeedsReview(Review::StaleMark) => ("partial", message!("review_stale")),
        Verdict::NeedsReview(Review::MarksDisagree) => ("partial", message!("review_disagree")),
        Verdict::Marked if marks.is_empty() => ("good", message!("review_accepted")),
        Verdict::Marked => ("good", message!("review_decided")),
        _ => return html! {},
    };
    let obstacle = desk.all_marks().obstacle(desk.submission(subject), subject.task, subject.key);
    html! {
        #earlier.callout.(tone) {
            p { b { (lead) } }
            @if let Some(why) = obstacle { (paragraph(&message!("not_applied_because", why = why))) }
            @for mark in marks { (paragraph(&earlier_mark(desk, subject, mark))) }
        }
    }
}

fn earlier_mark(desk: &Desk, subject: Subject, mark: &Mark) -> Message {
    let most = exact_points(desk.most(subject));
    let by_items = desk.line(subject).and_then(|line| {
        let rubric = desk.all_marks().rubric(&line);
        Some(rubric.total(&rubric.resolve(mark.item_ids()).ok()?))
    });
    let out_of = |points| message!("review_out_of", points = exact_points(points), most = &most);
    let items = brief(&mark.item_ids().join(", "));
    let worth = match (&mark.worth, by_items) {
        (&Worth::Points(points), _) if mark.outdated => {
            message!("review_out_of_other", points = exact_points(points))
        }
        (&Worth::Points(points), _) => out_of(points),
        (Worth::Items(_), Some(points)) => {
            message!("review_for_items", worth = out_of(points), items = items)
        }
        (Worth::Items(_), None) => Message::verbatim(code(items)),
    };
    let mut said = message!("review_mark_in", worth = worth, file = desk.file_name(mark.file));
    if let Some(judged) = mark.answer.as_ref().filter(|_| !desk.fits(subject, mark)) {
        said = message!("review_mark_for_answer", mark = said, answer = brief(judged));
    }
    if let Some(comment) = &mark.comment {
        said = message!("review_mark_with_comment", mark = said, comment = brief(comment));
    }
    said
}

/// From one key to its whole task, and back.
fn other_way(desk: &Desk, subject: Subject) -> Markup {
    html! {
        @if desk.task(subject).1.answers.len() > 1 && !desk.has_whole_mark(subject) {
            p.aside {
                @if subject.key.is_some() {
                    a href=(subject.whole_task().link(true)) {
                        (message!("review_whole_instead"))
                    }
                } @else {
                    a href=(subject.link_to_row()) { (message!("review_keys_instead")) }
                }
            }
        }
    }
}
