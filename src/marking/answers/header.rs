//! The fields above the tasks: format, sheet, members and variant.

use super::answer_file::AnswerFile;
use super::outline::Outline;
use super::quotes::{is_quote, quoted_parts};
use super::scan::Entry;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::fold;
use crate::engine::sheet::FORMAT;

/// Takes a header field into `answers`, and says what is wrong with it.
pub fn read(
    answers: &mut AnswerFile,
    field: &str,
    entry: &Entry,
    outline: &Outline,
) -> Option<Diagnostic> {
    let text = entry.text.as_str();
    let problem = match field {
        _ if text.is_empty() => None,
        "members" => {
            answers.members.extend(members(entry));
            None
        }
        "format" => format(answers, text),
        "sheet" => sheet(answers, text, outline),
        _ => variant(answers, text),
    };
    Some(problem?.at(entry.span.clone()))
}

fn format(answers: &mut AnswerFile, text: &str) -> Option<Diagnostic> {
    match text.parse::<i64>() {
        Ok(FORMAT) => None,
        Ok(newer) if newer > FORMAT => {
            let problem = Diagnostic::error(message!(
                "answers_newer_format",
                format = newer,
                newest = FORMAT
            ));
            answers.unusable = Some(problem.clone());
            Some(problem.hint(message!("answers_newer_format_fix")))
        }
        _ => Some(
            Diagnostic::repair(message!("answers_no_format", text = excerpt(text)))
                .hint(message!("answers_no_format_fix")),
        ),
    }
}

fn sheet(answers: &mut AnswerFile, text: &str, outline: &Outline) -> Option<Diagnostic> {
    answers.sheet = Some(text.into());
    let Some(ours) =
        outline.sheet.as_ref().filter(|&ours| ours != text && fold(ours) != fold(text))
    else {
        answers.addressed = true;
        return None;
    };
    let problem = message!("answers_other_sheet", named = excerpt(text), ours = ours);
    Some(Diagnostic::error(problem).hint(message!("answers_other_sheet_fix")))
}

fn variant(answers: &mut AnswerFile, code: &str) -> Option<Diagnostic> {
    let earlier =
        answers.variant.replace(code.into()).filter(|earlier| fold(earlier) != fold(code))?;
    let (first, second) = (excerpt(&earlier), excerpt(code));
    let problem = Diagnostic::error(message!("two_variants", first = first, second = second));
    answers.unusable = Some(problem.clone());
    Some(problem.hint(message!("two_variants_fix")))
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
