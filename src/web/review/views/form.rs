//! The rubric and the form that give a mark.
//!
//! The form appears with the mark that stands, and so is empty for a pending answer. What the
//! grader proposes is only offered, since a claim and its reverse match the same words.

use maud::{Markup, html};

use super::parts::{alt_key, key, unsaved_note};
use crate::base::message::message;
use crate::engine::math::Number;
use crate::marking::grade::{
    Line, Offer, Review, RubricItem, Verdict, exact_points, find_ideas, is_keyword_list,
};
use crate::web::review::desk::Desk;
use crate::web::review::prose::ideas;
use crate::web::review::rubric::{item_fingerprint, offers, uses};
use crate::web::review::subject::Subject;

/// So many items have a number key.
const NUMBER_KEYS: usize = 9;

/// What one key enters into the form.
struct Proposal {
    /// With none, the points stand by themselves.
    items: Vec<RubricItem>,
    points: Number,
}

pub fn form(desk: &Desk, subjects: &[Subject], alone: bool) -> Markup {
    let subject = subjects[0];
    let (line, offers) = (desk.line(subject), offers(desk, subject));
    let matched = line.map(|line| matched_items(&line, &offers)).unwrap_or_default();
    html! {
        @if !offers.is_empty() {
            ol #rubric aria-label=(message!("review_rubric")) {
                @for (at, offer) in offers.iter().enumerate() {
                    @let is_matched = matched.iter().any(|item| item.id == offer.item.id);
                    (item(desk, subject, offer, at + 1, is_matched))
                }
            }
            (item_editor())
        }
        (decision(desk, subjects, alone, line.and_then(|line| propose(desk, &line, matched))))
    }
}

/// The items whose ideas the answer's wording has. The ideas are the first offers.
fn matched_items(line: &Line<'_>, offers: &[Offer]) -> Vec<RubricItem> {
    let ideas = ideas(line).filter(|ideas| ideas.iter().any(|idea| idea.weight > Number::ZERO));
    let found = find_ideas(ideas.unwrap_or_default(), &line.marked.answer.typed);
    let matched = offers.iter().zip(found).filter(|(_, span)| span.is_some());
    matched.map(|(offer, _)| offer.item.clone()).collect()
}

fn propose(desk: &Desk, line: &Line<'_>, matched: Vec<RubricItem>) -> Option<Proposal> {
    let marked = line.marked;
    let is_disputed = marked.verdict == Verdict::NeedsReview(Review::MarksDisagree);
    let suggested = marked.suggested().filter(|_| marked.verdict.is_pending() && !is_disputed)?;
    let ideas = ideas(line).unwrap_or_default();
    if matched.is_empty() || is_keyword_list(ideas, &marked.answer.typed) {
        return Some(Proposal { items: Vec::new(), points: suggested });
    }
    Some(Proposal { points: desk.all_marks().rubric(line).total(&matched), items: matched })
}

fn item(desk: &Desk, subject: Subject, offer: &Offer, number: usize, is_matched: bool) -> Markup {
    let RubricItem { id, says, points } = &offer.item;
    let (says, count) = (says.worded(desk.sheet().language), uses(desk, subject, id));
    let (tone, sign) = if *points < Number::ZERO { ("bad", "−") } else { ("good", "+") };
    let ticked = desk.line(subject).map_or(&[][..], |line| line.marked.items());
    let digit = (number <= NUMBER_KEYS).then(|| number.to_string());
    html! {
        li {
            label {
                input type="checkbox" value=(id) checked[ticked.iter().any(|item| item.id == *id)]
                    data-key=[&digit] data-points=(points.to_f64())
                    data-version=(item_fingerprint(&offer.item));
                span { @if let Some(digit) = &digit { (alt_key(digit)) } }
                span.toned.(tone) { (sign) (exact_points(points.abs())) }
                span {
                    span dir="auto" { (says) }
                    @if is_matched { " " small.found { (message!("review_wording_matches")) } }
                }
            }
            button.edit type="button" aria-label=(message!("review_edit_item", says = &says))
                data-id=(id) data-version=(item_fingerprint(&offer.item)) data-says=(says)
                data-points=(exact_points(*points)) data-uses=(count)
                data-removable=(offer.idea.is_none() && count == 0) { (message!("review_edit")) }
        }
    }
}

fn item_editor() -> Markup {
    html! {
        button #add-item.edit type="button" data-key="a" {
            (message!("review_add_item")) (alt_key("a"))
        }
        form #item hidden {
            .row {
                label.grow { (message!("review_item_says")) input #item-says autocomplete="off"; }
                label {
                    (message!("review_item_points"))
                    input #item-points autocomplete="off" placeholder="-0.25";
                }
            }
            .row {
                button.primary { (message!("review_save_item")) }
                button #cancel-item type="button" {
                    (message!("review_cancel")) (key(message!("review_escape_key")))
                }
                button #remove-item name="remove" { (message!("review_remove_item")) }
                (unsaved_note())
                span #item-uses.aside {}
            }
        }
    }
}

fn decision(desk: &Desk, subjects: &[Subject], alone: bool, proposal: Option<Proposal>) -> Markup {
    let (subject, count) = (subjects[0], subjects.len());
    let most = desk.most(subject);
    let points = (!desk.is_pending(subject)).then(|| desk.points(subject));
    let own = || desk.marks(subject).iter().filter(|mark| mark.file == 0);
    let comment =
        own().filter(|mark| desk.fits(subject, mark)).find_map(|mark| mark.comment.as_deref());
    let shares = [
        (message!("review_zero"), "z", Number::ZERO),
        (message!("review_half"), "h", most * Number::ratio(1, 2)),
        (message!("review_full"), "f", most),
    ];
    html! {
        form #decision data-submission=(subject.submission) data-task=(subject.task)
            data-asked=[subject.key] data-alone=(alone) data-most=(most.to_f64())
            data-seen=(desk.marks_fingerprint(subjects))
            data-link=(subject.link(alone)) data-whom=(desk.describe(subjects)) {
            .row {
                label for="points" data-key="p" { (message!("review_points")) (alt_key("p")) }
                input #points value=[points.map(exact_points)] inputmode="decimal"
                    autocomplete="off" aria-describedby="worth typed";
                span #worth { (message!("review_of", most = exact_points(most))) }
                @if let Some(proposal) = proposal { (accept(&proposal)) }
            }
            label for="comment" data-key="c" { (message!("review_comment")) }
            // A parser drops the line break that follows the opening tag.
            textarea #comment rows="2" placeholder=(message!("review_comment_hint")) {
                "\n" (comment.unwrap_or_default())
            }
            @if subject.key.is_none() && desk.keyed_marks(subject).any(|mark| mark.file == 0) {
                p.partial.toned { (message!("review_replaces_keys")) }
            }
            #choices.row {
                button.primary {
                    (message!("review_save", count = count)) (key(message!("review_enter_key")))
                }
                @for (name, letter, points) in shares {
                    button name="points" value=(exact_points(points)) data-key=(letter) {
                        (name) (alt_key(letter))
                    }
                }
                @if own().next().is_some() {
                    button name="remove" { (message!("review_remove_mark", count = count)) }
                }
            }
            #conflict.row hidden {
                p.partial.toned { (message!("review_conflict")) }
                button #keep-theirs type="button" { (message!("review_keep_theirs")) }
                button name="replace" { (message!("review_save_mine", count = count)) }
            }
            // Last, so that no button moves when it appears.
            .row.unsaved {
                (unsaved_note())
                button #discard.edit type="button" data-key="x" {
                    (message!("review_discard")) (alt_key("x"))
                }
            }
        }
    }
}

/// Tab passes it by, so as to lead from the points to the comment. It has keys of its own.
fn accept(Proposal { items, points }: &Proposal) -> Markup {
    let ids: Vec<&str> = items.iter().map(|item| item.id.as_str()).collect();
    html! {
        button #accept type="button" tabindex="-1" data-key="y"
            data-items=(serde_json::json!(ids)) data-points=(exact_points(*points)) {
            (message!("review_accept", items = items.len(), points = exact_points(*points)))
            (key("→"))
        }
    }
}
