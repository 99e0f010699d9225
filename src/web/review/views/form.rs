//! The rubric and the form that give a mark.

use maud::{Markup, html};

use super::parts::{alt_key, key};
use crate::engine::math::Number;
use crate::engine::working::Method;
use crate::marking::grade::{
    Line, Offer, Review, RubricItem, Verdict, exact_points, find_ideas, is_keyword_list,
};
use crate::web::review::desk::Desk;
use crate::web::review::rubric::{item_fingerprint, offers, uses};
use crate::web::review::subject::Subject;

/// So many items have a number key.
const NUMBER_KEYS: usize = 9;

/// What the form holds when it appears, and so what Enter would save.
#[derive(Default)]
struct Proposal {
    ticked: Vec<RubricItem>,
    points: Option<Number>,
    /// For each of the first items, whether the answer's wording has its idea.
    found: Vec<bool>,
}

pub fn form(desk: &Desk, subjects: &[Subject], alone: bool) -> Markup {
    let subject = subjects[0];
    let offers = offers(desk, subject);
    let proposal = match desk.line(subject) {
        Some(line) => propose(desk, &line, &offers),
        None => {
            let points = (!desk.is_pending(subject)).then(|| desk.points(subject));
            Proposal { points, ..Proposal::default() }
        }
    };
    // While "full points" is the only item, a digit is more likely meant as points.
    let digits_tick = offers.len() > 1 || !proposal.found.is_empty();
    html! {
        @if !offers.is_empty() {
            ol #rubric aria-label="Rubric" {
                @for (at, offer) in offers.iter().enumerate() {
                    @let number = (digits_tick && at < NUMBER_KEYS).then_some(at + 1);
                    (item(desk, subject, offer, number, proposal.found.get(at) == Some(&true), &proposal.ticked))
                }
            }
            (item_editor())
        }
        (decision(desk, subjects, alone, proposal.points, !digits_tick))
    }
}

fn propose(desk: &Desk, line: &Line<'_>, offers: &[Offer]) -> Proposal {
    let (marked, typed) = (line.marked, &line.marked.answer.typed);
    let ideas = match &line.printing.step(line.asked).method {
        Method::Prose(ideas) if ideas.iter().any(|idea| idea.weight > Number::ZERO) => &ideas[..],
        _ => &[],
    };
    let found: Vec<bool> = find_ideas(ideas, typed).iter().map(Option::is_some).collect();
    let (ticked, points) = match marked.verdict {
        // Enter must not settle a dispute that nobody has looked at.
        Verdict::NeedsReview(Review::MarksDisagree) => (Vec::new(), None),
        verdict if !verdict.is_pending() => (marked.items().to_vec(), Some(marked.points)),
        _ if marked.suggested.is_none() || found.is_empty() || is_keyword_list(ideas, typed) => {
            (Vec::new(), marked.suggested)
        }
        _ => {
            let matched = offers.iter().zip(&found).filter(|(_, found)| **found);
            let items: Vec<RubricItem> = matched.map(|(offer, _)| offer.item.clone()).collect();
            let total = desk.all_marks().rubric(line).total(&items);
            (items, Some(total))
        }
    };
    Proposal { ticked, points, found }
}

fn item(
    desk: &Desk,
    subject: Subject,
    offer: &Offer,
    number: Option<usize>,
    is_found: bool,
    ticked: &[RubricItem],
) -> Markup {
    let RubricItem { id, says, points } = &offer.item;
    let (says, count) = (says.worded(desk.sheet().language), uses(desk, subject, id));
    let (tone, sign) = if *points < Number::ZERO { ("bad", "−") } else { ("good", "+") };
    html! {
        li {
            label {
                input type="checkbox" value=(id) checked[ticked.iter().any(|item| item.id == *id)]
                    data-number=[number] data-points=(points.to_f64())
                    data-version=(item_fingerprint(&offer.item));
                span { @if let Some(number) = number { kbd { (number) } } }
                span.toned.(tone) { (sign) (exact_points(points.abs())) }
                span { span dir="auto" { (says) } @if is_found { " " small.found { "wording matches" } } }
            }
            button.edit type="button" aria-label={ "Edit: " (says) }
                data-id=(id) data-version=(item_fingerprint(&offer.item)) data-says=(says)
                data-points=(exact_points(*points)) data-uses=(count)
                data-removable=(offer.idea.is_none() && count == 0) { "Edit" }
        }
    }
}

fn item_editor() -> Markup {
    html! {
        button #add-item.edit type="button" data-key="a" { "Add an item" (alt_key("a")) }
        form #item hidden {
            .row {
                label.grow { "Sentence for the student" input #item-says autocomplete="off"; }
                label { "Gained, or lost with −" input #item-points autocomplete="off" placeholder="-0.25"; }
            }
            .row {
                button.primary { "Save item" }
                button #cancel-item type="button" { "Cancel" (key("Esc")) }
                button #remove-item name="remove" { "Remove item" }
                span #item-uses.aside {}
            }
        }
    }
}

fn decision(
    desk: &Desk,
    subjects: &[Subject],
    alone: bool,
    points: Option<Number>,
    has_focus: bool,
) -> Markup {
    let (subject, count) = (subjects[0], subjects.len());
    let most = desk.most(subject);
    let own = || desk.marks(subject).iter().filter(|mark| mark.file == 0);
    let comment =
        own().filter(|mark| desk.fits(subject, mark)).find_map(|mark| mark.comment.as_deref());
    let suggested = desk.line(subject).and_then(|line| line.marked.suggested);
    let shares = [
        ("Zero", "z", Number::ZERO),
        ("Half", "h", most * Number::ratio(1, 2)),
        ("Full", "f", most),
    ];
    let for_all = if count > 1 { format!(" for all {count}") } else { String::new() };
    html! {
        form #decision data-submission=(subject.submission) data-task=(subject.task)
            data-asked=[subject.key] data-alone=(alone) data-most=(most.to_f64())
            data-seen=(desk.marks_fingerprint(subjects)) {
            .row {
                label for="points" data-key="p" { "Points" (alt_key("p")) }
                input #points value=[points.map(exact_points)] inputmode="decimal"
                    autocomplete="off" aria-describedby="worth typed" data-focus[has_focus];
                span #worth {
                    "of " (exact_points(most))
                    @if let Some(suggested) = suggested { ", suggested " (exact_points(suggested)) }
                }
            }
            label for="comment" data-key="c" { "Comment for the student" }
            // A parser drops the line break that follows the opening tag.
            textarea #comment rows="2" placeholder="Just start typing" { "\n" (comment.unwrap_or_default()) }
            @if subject.key.is_none() && desk.keyed_marks(subject).any(|mark| mark.file == 0) {
                p.partial.toned { "Saving replaces your marks for single keys of this task." }
            }
            #choices.row {
                button.primary { "Save" (for_all) (key("Enter")) }
                @for (name, letter, points) in shares {
                    button name="points" value=(exact_points(points)) data-key=(letter) {
                        (name) (alt_key(letter))
                    }
                }
                @if own().next().is_some() { button name="remove" { "Remove mark" (for_all) } }
            }
            #conflict.row hidden {
                p.partial.toned { "This form holds what you entered. What is saved has changed since." }
                button #keep-theirs type="button" { "Keep what is saved" }
                button name="replace" { "Save mine instead" (for_all) }
            }
        }
    }
}
