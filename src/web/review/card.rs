//! One answer, or several equal ones, with the form that marks it.

use maud::{Markup, html};

use super::decision::out_of;
use super::desk::{Desk, Place};
use super::page::{blocks, brief, key};
use super::queue::is_markable;
use super::submissions;
use crate::base::diagnostic::{Span, printable};
use crate::engine::math::Number;
use crate::engine::working::{Idea, Method, Shape};
use crate::marking::grade::{Line, Review, Verdict, Worth, exact_points, find_ideas};
use crate::output::reports::review::{context, finding};

/// A larger group's names are folded away.
const MOST_NAMES: usize = 6;

pub fn card(desk: &Desk, places: &[Place], alone: bool) -> Markup {
    let (line, automatic) = (desk.line(places[0]), desk.automatic(places[0]));
    let typed = &line.marked.answer.typed;
    let ideas: &[Idea] = match &line.printing.step(line.asked).method {
        Method::Prose(ideas) if !typed.is_empty() => ideas,
        _ => &[],
    };
    let found = find_ideas(ideas, typed);
    let is_prose = line.asked.key.shape == Shape::Prose;
    html! {
        section #card aria-labelledby="asked" {
            h2 #asked { span { (line.asked.key.label().english()) } small { (line.asked.points.in_points().english()) } }
            (authors(desk, places))
            @if line.asked.key.shape != Shape::Mark {
                #typed.formula[!is_prose] dir="auto" {
                    @if typed.is_empty() { i { "Nothing was read for this key." } }
                    (highlighted(typed, &found))
                }
            }
            (checklist(ideas, &found))
            (blocks(&finding(&automatic)))
            @if is_prose { (blocks(context(&line).as_slice())) }
            @if let Some(why) = &desk.submissions()[places[0].submission].held {
                p.callout.pending { "Held: " (printable(&why.sentence().english())) }
            }
            (earlier_marks(desk, places[0]))
            @if is_markable(&line) { (form(desk, places, alone)) }
            @else { p { "No mark for this answer would change any points." } }
            @if !is_prose { (blocks(context(&line).as_slice())) }
        }
    }
}

/// The files that these answers come from, unless they are explanations that were read well.
pub fn files(desk: &Desk, places: &[Place]) -> Markup {
    html! {
        @if desk.automatic(places[0]).marked.verdict != Verdict::NeedsReview(Review::Prose) {
            h3 { @if places.len() == 1 { "The file" } @else { "The files" } }
            @for place in places.iter().take(MOST_NAMES) {
                (submissions::about_the_file(&desk.submissions()[place.submission]))
            }
        }
    }
}

fn authors(desk: &Desk, places: &[Place]) -> Markup {
    let names = html! {
        @for (at, &place) in places.iter().enumerate() {
            @if at > 0 { ", " }
            a href=(submissions::link_to_row(place)) { bdi { (brief(desk.target(place).submission)) } }
        }
    };
    let members = &desk.submissions()[places[0].submission].members;
    html! {
        @match places.len() {
            1 => p #authors { (names) " " bdi { (brief(&members.join(", "))) } },
            count @ ..=MOST_NAMES => p #authors { b { (count) " equal answers: " } (names) },
            count => details #authors { summary { b { (count) " equal answers" } } (names) },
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

fn checklist(ideas: &[Idea], found: &[Option<Span>]) -> Markup {
    html! {
        @if !ideas.is_empty() {
            ul #ideas aria-label="The ideas of a full answer" {
                @for (idea, found) in ideas.iter().zip(found) {
                    li {
                        @if found.is_some() { span.good.toned { "✓ found" } }
                        @else { span.neutral.toned { "not found" } }
                        span {
                            (idea.says.english())
                            @if idea.weight != Number::ONE { " (weight " (exact_points(idea.weight)) ")" }
                        }
                    }
                }
            }
        }
    }
}

/// What the marks files already say about this answer.
fn earlier_marks(desk: &Desk, place: Place) -> Markup {
    let (Line { marked, asked, .. }, marks) = (desk.line(place), desk.marks(place));
    let (tone, lead) = match marked.verdict {
        Verdict::NeedsReview(Review::StaleMark) => ("partial", "An earlier mark no longer fits."),
        Verdict::NeedsReview(Review::MarksDisagree) => ("partial", "These marks disagree."),
        Verdict::Marked if marks.is_empty() => ("good", "Taken by --accept-suggestions."),
        Verdict::Marked => ("good", "Decided."),
        _ => return html! {},
    };
    html! {
        #earlier.callout.(tone) {
            p { b { (lead) } }
            @for mark in marks {
                p {
                    @match &mark.worth {
                        Worth::Items(ids) => (ids.join(", ")),
                        Worth::Points(points) if mark.outdated => { (exact_points(*points)) ", out of other points," }
                        Worth::Points(points) => (out_of(*points, asked.points)),
                    }
                    " in " code { (desk.file_of(mark)) }
                    @if let Some(judged) = mark.answer.as_ref().filter(|_| !mark.fits(&marked.answer.typed)) {
                        ", for the answer " q { (brief(judged)) }
                    }
                    @if let Some(comment) = &mark.comment { ", with the comment " q { (brief(comment)) } }
                }
            }
        }
    }
}

fn form(desk: &Desk, places: &[Place], alone: bool) -> Markup {
    let place = places[0];
    let Line { marked, asked, .. } = desk.line(place);
    let own = || desk.marks(place).iter().filter(|mark| mark.file == 0);
    let comment = own().filter(|mark| mark.fits(&marked.answer.typed));
    let comment = comment.filter_map(|mark| mark.comment.as_deref()).next();
    // Enter must not settle a dispute that nobody has looked at.
    let offered = match marked.verdict {
        Verdict::NeedsReview(Review::MarksDisagree) => None,
        verdict if verdict.is_pending() => marked.suggested,
        _ => Some(marked.points),
    };
    let shares = [
        ("Zero", "z", Number::ZERO),
        ("Half", "h", asked.points * Number::ratio(1, 2)),
        ("Full", "f", asked.points),
    ];
    html! {
        form #decision data-submission=(place.submission) data-task=(place.task)
            data-asked=(place.key) data-alone=(alone) data-seen=(desk.fingerprint(places)) {
            .row {
                label for="points" { "Points" }
                input #points value=[offered.map(exact_points)] inputmode="decimal"
                    autocomplete="off" aria-describedby="worth typed" data-focus;
                span #worth {
                    "of " (exact_points(asked.points))
                    @if let Some(suggested) = marked.suggested { ", suggested " (exact_points(suggested)) }
                }
            }
            label for="comment" data-key="c" { "Comment for the student" (key("C")) }
            // A parser drops the line break that follows the opening tag.
            textarea #comment rows="2" { "\n" (comment.unwrap_or_default()) }
            .row {
                button.primary {
                    "Save" @if places.len() > 1 { " for all " (places.len()) } (key("Enter"))
                }
                @for (name, letter, points) in shares {
                    button name="points" value=(exact_points(points)) data-key=(letter) {
                        (name) (key(&letter.to_uppercase()))
                    }
                }
                @if own().next().is_some() { button name="remove" { "Remove mark" } }
            }
        }
    }
}
