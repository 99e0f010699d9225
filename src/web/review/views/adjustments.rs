//! A submission's penalties, bonuses and extensions, with the form that adds one.

use maud::{Markup, html};

use super::parts::brief;
use crate::base::diagnostic::printable;
use crate::marking::grade::Adjustment;
use crate::output::reports::review::adjustment;
use crate::web::review::desk::{Desk, Member};

pub fn adjustments(desk: &Desk, number: usize) -> Markup {
    let members = desk.members(number);
    html! {
        section #adjustments data-submission=(number) data-seen=(desk.adjustments_fingerprint(number)) {
            h3 { "Penalties, bonuses and extensions" }
            ul {
                @for (at, each) in desk.adjustments(number, None).iter().enumerate() {
                    li { (removable(desk, each, None, at)) }
                }
                @for member in members { (own_adjustments(desk, number, member)) }
            }
            form #adjust {
                .row {
                    label { "Points or percentage" input name="points" autocomplete="off" placeholder="-1 or -20%"; }
                    label { "Later deadline" input name="due" type="datetime-local"; }
                    @if !members.is_empty() {
                        label {
                            "For"
                            select name="person" {
                                option value="" { "the whole submission" }
                                @for member in members { option value=(member.id) { "only " (brief(&member.name)) } }
                            }
                        }
                    }
                    label.grow { "Reason for the student" input name="reason" autocomplete="off"; }
                    button { "Add" }
                }
            }
        }
    }
}

fn own_adjustments(desk: &Desk, number: usize, member: &Member) -> Markup {
    let submission = &desk.submissions()[number];
    let written_for = |handle: &str| desk.adjustments(number, Some(handle));
    let all: Vec<Adjustment> =
        member.handles.iter().flat_map(|handle| written_for(handle)).cloned().collect();
    let total = submission.adjusted(&all).points().in_points().english();
    html! {
        @for handle in &member.handles {
            @for (at, each) in written_for(handle).iter().enumerate() {
                @let worked_out = Adjustment { points: each.amount(submission.earned()), ..each.clone() };
                li {
                    b { "Only " (brief(&member.name)) ", who has " (total) ": " }
                    (removable(desk, &worked_out, Some(handle), at))
                }
            }
        }
    }
}

/// `at` is its position among those for the submission, or for this handle of a member.
fn removable(desk: &Desk, each: &Adjustment, handle: Option<&str>, at: usize) -> Markup {
    html! {
        (printable(&adjustment(each).english())) " "
        @if each.file == 0 {
            button.edit type="button" data-remove=(at) data-person=[handle] { "Remove" }
        } @else {
            span.aside { "in " code { (desk.file_name(each.file)) } }
        }
    }
}
