//! A submission's penalties, bonuses and extensions, with the form that adds one.

use maud::{Markup, html};

use super::parts::{brief, unsaved_note};
use crate::base::diagnostic::printable;
use crate::base::message::message;
use crate::marking::grade::Adjustment;
use crate::output::reports::review::adjustment;
use crate::web::review::desk::{Desk, Member};

pub fn adjustments(desk: &Desk, number: usize) -> Markup {
    let members = desk.members(number);
    html! {
        section #adjustments data-submission=(number) data-seen=(desk.adjustments_fingerprint(number)) {
            h3 { (message!("review_adjustments")) }
            ul {
                @for (at, each) in desk.adjustments(number, None).iter().enumerate() {
                    li { (removable(desk, each, None, at)) }
                }
                @for member in members { (own_adjustments(desk, number, member)) }
            }
            (new_adjustment(members))
        }
    }
}

fn new_adjustment(members: &[Member]) -> Markup {
    html! {
        form #adjust {
            .row {
                label {
                    (message!("review_amount"))
                    input name="points" autocomplete="off"
                        placeholder=(message!("review_amount_example"));
                }
                label { (message!("review_deadline")) input name="due" type="datetime-local"; }
                @if !members.is_empty() {
                    label {
                        (message!("review_for"))
                        select name="person" {
                            option value="" { (message!("review_for_all")) }
                            @for Member { id, name, .. } in members {
                                option value=(id) {
                                    (message!("review_for_one", name = brief(name)))
                                }
                            }
                        }
                    }
                }
                label.grow { (message!("review_reason")) input name="reason" autocomplete="off"; }
                button { (message!("review_add")) }
                (unsaved_note())
            }
        }
    }
}

fn own_adjustments(desk: &Desk, number: usize, member: &Member) -> Markup {
    let submission = &desk.submissions()[number];
    let written_for = |handle: &str| desk.adjustments(number, Some(handle));
    let all: Vec<Adjustment> =
        member.handles.iter().flat_map(|handle| written_for(handle)).cloned().collect();
    let total = submission.adjusted(&all).points().in_points();
    html! {
        @for handle in &member.handles {
            @for (at, each) in written_for(handle).iter().enumerate() {
                @let worked_out = Adjustment { points: each.amount(submission.earned()), ..each.clone() };
                li {
                    b { (message!("review_only_for", name = brief(&member.name), total = &total)) }
                    " "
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
            button.edit type="button" data-remove=(at) data-person=[handle] {
                (message!("review_remove"))
            }
        } @else {
            span.aside { (message!("review_in_file", file = desk.file_name(each.file))) }
        }
    }
}
