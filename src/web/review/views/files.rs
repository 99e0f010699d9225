//! What a submission was read from, and the files that were handed in.

use maud::{Markup, html};

use super::parts::{brief, paragraph};
use crate::base::diagnostic::printable;
use crate::marking::grade::Submission;
use crate::web::review::desk::Desk;

/// More files than this are folded away, and more pictures are only linked.
const MOST_SHOWN: usize = 6;

/// Where it was read from, and whatever was odd about it.
pub fn about(submission: &Submission) -> Markup {
    html! {
        .file {
            p { "Read from " code { (printable(&submission.source)) } }
            @if submission.remarks().next().is_some() {
                ul { @for remark in submission.remarks() { li { (paragraph(&remark.sentence())) } } }
            }
        }
    }
}

pub fn handed_in(desk: &Desk, submission: usize) -> Markup {
    let attachments = desk.attachments(submission);
    let address = |number: usize| format!("file?submission={submission}&number={number}");
    let pictures = attachments.iter().enumerate().filter(|(_, each)| each.is_named_as_picture());
    html! {
        @if !attachments.is_empty() {
            #attachments {
                details open[attachments.len() <= MOST_SHOWN] {
                    summary { "Files handed in: " (attachments.len()) }
                    ul {
                        @for (number, each) in attachments.iter().enumerate() {
                            li { a href=(address(number)) target="_blank" { bdi { (brief(&each.name)) } } }
                        }
                    }
                }
                @for (number, picture) in pictures.take(MOST_SHOWN) {
                    a href=(address(number)) target="_blank" {
                        img src=(address(number)) alt=(brief(&picture.name));
                    }
                }
            }
        }
    }
}
