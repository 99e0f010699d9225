//! A submission's penalties, bonuses and extensions, with the form that adds one.

use maud::{Markup, html};

use super::parts::brief;
use crate::class::Person;
use crate::output::reports::review::adjustment;
use crate::web::review::desk::Desk;

pub fn adjustments(desk: &Desk, number: usize) -> Markup {
    let people = desk.people(number);
    html! {
        section #adjustments data-submission=(number) data-seen=(desk.adjustments_fingerprint(number)) {
            h3 { "Penalties, bonuses and extensions" }
            ul {
                (list(desk, number, None))
                @for person in people { (list(desk, number, Some(person))) }
            }
            form #adjust {
                .row {
                    label { "Points or percentage" input name="points" autocomplete="off" placeholder="-1 or -20%"; }
                    label { "Later deadline" input name="due" type="datetime-local"; }
                    @if !people.is_empty() {
                        label {
                            "For"
                            select name="person" {
                                option value="" { "the whole submission" }
                                @for person in people { option value=(person.id) { "only " (name(person)) } }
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

fn list(desk: &Desk, number: usize, person: Option<&Person>) -> Markup {
    let id = person.map(|person| person.id.as_str());
    let own = desk.adjustments(number, id);
    if own.is_empty() {
        return html! {};
    }
    // With a person's own adjustments worked out, they are the last of theirs.
    let theirs = desk.submissions()[number].adjusted(if id.is_some() { own } else { &[] });
    let worked_out = &theirs.adjustments[theirs.adjustments.len() - own.len()..];
    html! {
        @for (at, each) in worked_out.iter().enumerate() {
            li {
                @if let Some(person) = person {
                    b { "Only " (name(person)) ", who has " (theirs.points().in_points().english()) ": " }
                }
                (brief(&adjustment(each).english())) " "
                @if each.file == 0 {
                    button.edit type="button" data-remove=(at) data-person=[id] { "Remove" }
                } @else {
                    span.aside { "in " code { (desk.file_name(each.file)) } }
                }
            }
        }
    }
}

fn name(person: &Person) -> String {
    brief(if person.name.is_empty() { &person.id } else { &person.name })
}
