//! The fields above the tasks: format, sheet, members and variant.

use super::quotes::{is_quote, quoted_parts};
use super::scan::Entry;
use super::{AnswerFile, Outline};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::names::fold;
use crate::engine::sheet::{FORMAT, HEADER_FIELDS};

pub fn is_header_field(name: &str) -> Option<&'static str> {
    let other_word = || {
        ["member", "team members", "team_members", "mitglieder"]
            .iter()
            .any(|word| name.eq_ignore_ascii_case(word))
    };
    HEADER_FIELDS
        .into_iter()
        .find(|field| name.eq_ignore_ascii_case(field))
        .or_else(|| other_word().then_some("members"))
}

/// Takes a header field into `answers`, and says what is wrong with it.
pub fn read(
    answers: &mut AnswerFile,
    field: &str,
    entry: &Entry,
    outline: &Outline,
) -> Option<Diagnostic> {
    let text = entry.text.as_str();
    let problem = match field {
        _ if text.is_empty() => return None,
        "members" => {
            answers.members.extend(members(entry));
            return None;
        }
        "format" => match text.parse::<i64>() {
            Ok(FORMAT) => return None,
            Ok(newer) if newer > FORMAT => {
                let message = format!(
                    "this file has format {newer}, but this steersheet reads only up to format {FORMAT}"
                );
                answers.unusable = Some(message.clone());
                Diagnostic::error(message).hint("install a newer steersheet, or write `format = 1` if the line was changed by mistake")
            }
            _ => Diagnostic::warning(format!(
                "`{}` is no format, so format 1 is assumed",
                excerpt(text)
            ))
            .hint("write `format = 1`"),
        },
        "sheet" => {
            answers.sheet = Some(text.into());
            let Some(ours) =
                outline.sheet.as_ref().filter(|&ours| ours != text && fold(ours) != fold(text))
            else {
                answers.addressed = true;
                return None;
            };
            Diagnostic::error(format!(
                "these answers are for the sheet `{}`, not `{ours}`",
                excerpt(text)
            ))
            .hint("check that it is the right file")
        }
        _ => {
            let earlier = answers
                .variant
                .replace(text.into())
                .filter(|earlier| fold(earlier) != fold(text))?;
            let message =
                format!("two variants are named, `{}` and `{}`", excerpt(&earlier), excerpt(text));
            answers.unusable = Some(message.clone());
            Diagnostic::error(message).hint("keep the one that is printed on your worksheet")
        }
    };
    Some(problem.at(entry.span.clone()))
}

fn members(entry: &Entry) -> Vec<String> {
    let list = entry.text.trim_start_matches(['[', '(']).trim_start();
    let names = match list.starts_with(is_quote) {
        true => quoted_parts(list),
        false => list
            .trim_end_matches(']')
            .split([',', ';', '\n'])
            .map(|name| name.trim().trim_matches('"').into())
            .collect(),
    };
    names.into_iter().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
}
