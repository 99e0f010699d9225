//! One answer, several equal ones or a whole task, with all that is known about it.

use maud::{Markup, html};

use super::files;
use super::form::form;
use super::parts::{blocks, brief, paragraph};
use crate::base::diagnostic::{Span, printable};
use crate::base::message::message;
use crate::engine::working::{Method, Shape};
use crate::marking::grade::{Line, Mark, Review, Verdict, Worth, exact_points, find_ideas};
use crate::output::reports::review::{context, finding, whole_task};
use crate::web::review::desk::Desk;
use crate::web::review::subject::Subject;

/// A larger group's names are folded away.
const MOST_NAMES: usize = 6;

pub fn card(desk: &Desk, subjects: &[Subject], alone: bool) -> Markup {
    let subject = subjects[0];
    let (line, held) = (desk.line(subject), &desk.submission(subject).held);
    let shape = line.map(|line| &line.asked.key.shape);
    let is_prose = shape == Some(&Shape::Prose);
    let other_answers = match &line {
        Some(line) => Vec::from_iter(context(line)),
        None => {
            let (task, marks) = desk.automatic_task(subject);
            whole_task(task, marks)
        }
    };
    html! {
        section #card aria-labelledby="asked" tabindex="-1" {
            h2 #asked {
                span { (line.map_or("The whole task".into(), |line| line.asked.key.label().english())) }
                small { (desk.most(subject).in_points().english()) }
            }
            (authors(desk, subjects))
            @if let Some(line) = desk.automatic_line(subject) {
                (typed(&line, held.is_some()))
                (blocks(&finding(&line)))
            }
            @if is_prose { (blocks(&other_answers)) }
            @if let Some(why) = held {
                .callout.pending { (paragraph(&message!("held_because", why = why.sentence()))) }
            }
            (earlier_marks(desk, subject))
            @if desk.is_markable(subject) { (form(desk, subjects, alone)) }
            @else { (paragraph(&message!("not_markable"))) }
            @if subjects.len() == 1 {
                @if held.is_some() || matches!(shape, None | Some(Shape::Mark)) {
                    (files::handed_in(desk, subject.submission))
                }
                (other_way(desk, subject))
            }
            @if !is_prose { (blocks(&other_answers)) }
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
    html! {
        @match subjects.len() {
            1 => p #authors { (names) " " bdi { (brief(&members.join(", "))) } },
            count @ ..=MOST_NAMES => p #authors { b { (count) " equal answers: " } (names) },
            count => details #authors { summary { b { (count) " equal answers" } } (names) },
        }
    }
}

fn typed(line: &Line<'_>, is_held: bool) -> Markup {
    let text = &line.marked.answer.typed;
    let (found, is_prose) = match &line.printing.step(line.asked).method {
        Method::Manual => return html! {},
        _ if is_held && text.is_empty() => return html! {},
        Method::Prose(ideas) => (find_ideas(ideas, text), true),
        _ => (Vec::new(), false),
    };
    html! {
        #typed.formula[!is_prose] dir="auto" {
            @if text.is_empty() { i { "Nothing was read for this key." } }
            (highlighted(text, &found))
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
        Verdict::NeedsReview(Review::StaleMark) => ("partial", "An earlier mark no longer fits."),
        Verdict::NeedsReview(Review::MarksDisagree) => ("partial", "These marks disagree."),
        Verdict::Marked if marks.is_empty() => ("good", "Taken by --accept-suggestions."),
        Verdict::Marked => ("good", "Decided."),
        _ => return html! {},
    };
    let obstacle = desk.all_marks().obstacle(desk.submission(subject), subject.task, subject.key);
    html! {
        #earlier.callout.(tone) {
            p { b { (lead) } }
            @if let Some(why) = obstacle { (paragraph(&message!("not_applied_because", why = why))) }
            @for mark in marks { (earlier_mark(desk, subject, mark)) }
        }
    }
}

fn earlier_mark(desk: &Desk, subject: Subject, mark: &Mark) -> Markup {
    let most = exact_points(desk.most(subject));
    let by_items = desk.line(subject).and_then(|line| {
        let rubric = desk.all_marks().rubric(&line);
        Some(rubric.total(&rubric.resolve(mark.item_ids()).ok()?))
    });
    html! {
        p {
            @match (&mark.worth, by_items) {
                (Worth::Points(points), _) if mark.outdated => { (exact_points(*points)) ", out of other points," }
                (Worth::Points(points), _) => { (exact_points(*points)) " of " (most) }
                (Worth::Items(ids), Some(points)) => {
                    (exact_points(points)) " of " (most) " for " code { (brief(&ids.join(", "))) }
                }
                (Worth::Items(ids), None) => code { (brief(&ids.join(", "))) },
            }
            " in " code { (desk.file_name(mark.file)) }
            @if let Some(judged) = mark.answer.as_ref().filter(|_| !desk.fits(subject, mark)) {
                ", for the answer " q { (brief(judged)) }
            }
            @if let Some(comment) = &mark.comment { ", with the comment " q { (brief(comment)) } }
        }
    }
}

/// From one key to its whole task, and back.
fn other_way(desk: &Desk, subject: Subject) -> Markup {
    html! {
        @if desk.task(subject).1.answers.len() > 1 && !desk.has_whole_mark(subject) {
            p.aside {
                @if subject.key.is_some() {
                    a href=(subject.whole_task().link(true)) { "Give one mark for the whole task instead" }
                } @else {
                    a href=(subject.link_to_row()) { "Mark its keys one by one instead" }
                }
            }
        }
    }
}
