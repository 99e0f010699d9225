//! What a submission was read from, and the files that were handed in.

use std::path::Path;

use maud::{Markup, html};

use super::parts::{alt_key, brief};
use crate::base::diagnostic::printable;
use crate::base::message::message;
use crate::class::Attachment;
use crate::marking::grade::Submission;
use crate::web::review::desk::Desk;
use crate::web::review::subject::Subject;
use crate::web::words::paragraph;

/// A longer list of files is folded away.
const MOST_UNFOLDED: usize = 6;
/// Of a larger group of equal answers, only so many submissions have their files looked at.
pub const MOST_SUBMISSIONS: usize = 6;
/// Scans and photos that cannot stand on the page.
const OTHER_PICTURES: [&str; 8] = ["pdf", "heic", "heif", "avif", "tif", "tiff", "bmp", "svg"];

/// Where it was read from, and whatever was odd about it.
pub fn about(submission: &Submission) -> Markup {
    html! {
        .file {
            (paragraph(&message!("review_read_from", file = printable(&submission.source))))
            @if submission.remarks().next().is_some() {
                ul { @for remark in submission.remarks() { li { (paragraph(&remark.sentence())) } } }
            }
        }
    }
}

/// The files of those who gave an answer, where they may hold some of the work.
pub fn beside_answers(desk: &Desk, subjects: &[Subject]) -> Markup {
    let is_picture = |file: &Attachment| file.is_named_as_picture() || is_other_picture(file);
    html! {
        @for &subject in subjects.iter().take(MOST_SUBMISSIONS) {
            @let submission = desk.submission(subject);
            @let files = desk.attachments(subject.submission);
            @let is_only_in_files = submission.held.is_some() || desk.typed(subject).is_empty();
            @if is_only_in_files || files.iter().any(is_picture) {
                @if subjects.len() > 1 { h3 { bdi { (brief(&submission.id)) } } }
                (handed_in(subject.submission, &files))
            }
        }
        @if subjects.len() > MOST_SUBMISSIONS {
            p.aside {
                (message!("review_files_left_out", count = subjects.len() - MOST_SUBMISSIONS))
            }
        }
    }
}

/// A list of them all, and then every picture.
pub fn handed_in(submission: usize, files: &[Attachment]) -> Markup {
    let address = |number: usize| format!("file?submission={submission}&number={number}");
    let left_out = files.iter().filter(|file| is_other_picture(file)).count();
    html! {
        @if !files.is_empty() {
            .attachments {
                details open[files.len() <= MOST_UNFOLDED] {
                    summary { (message!("review_files", count = files.len())) }
                    ul {
                        @for (number, file) in files.iter().enumerate() {
                            li {
                                a href=(address(number)) target="_blank" {
                                    bdi { (brief(&file.name)) }
                                }
                            }
                        }
                    }
                }
                @if files.len() == Attachment::MOST_LISTED {
                    p.partial.toned { (message!("review_files_cut")) }
                }
                @if left_out > 0 {
                    p.partial.toned { (message!("review_pictures_left_out", count = left_out)) }
                }
                @for (number, file) in files.iter().enumerate() {
                    @if file.is_named_as_picture() { (picture(&address(number), &file.name)) }
                }
            }
        }
    }
}

fn picture(address: &str, name: &str) -> Markup {
    html! {
        figure.picture {
            figcaption {
                bdi { (brief(name)) }
                button.turn.edit type="button" { (message!("review_turn")) (alt_key("t")) }
            }
            a href=(address) target="_blank" {
                img src=(address) loading="lazy"
                    alt=(message!("review_picture", name = brief(name)));
            }
        }
    }
}

fn is_other_picture(file: &Attachment) -> bool {
    let extension = Path::new(&file.name).extension().unwrap_or_default();
    OTHER_PICTURES.iter().any(|other| extension.eq_ignore_ascii_case(other))
}
