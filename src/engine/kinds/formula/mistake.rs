//! One `[[task.mistake]]`: a name for a wrong way of working, and the steps that it replaces.

use super::language::Checker;
use super::step::{Source, WrittenStep};
use super::text::filled;
use super::typed::{stated_as, typed_formula};
use super::values;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::{message, phrase};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, each};
use crate::engine::working::Diagnosis;

const EXAMPLE: &str = "{ d = \"a - b\" }";

pub struct WrittenMistake {
    pub diagnosis: Diagnosis,
    /// By the place of the written step.
    pub instead: Vec<(usize, Source)>,
}

/// A faulty step is `None`.
pub fn mistake(
    fields: &Fields<'_>,
    checker: &Checker<'_>,
    steps: &[Option<WrittenStep>],
) -> Option<WrittenMistake> {
    let id = fields.required("id", "\"sign_reversed\"").and_then(mistake_id);
    let says = fields.required("says", phrase!("example_mistake")).and_then(Field::words);
    let table = fields.required("instead", EXAMPLE)?;
    let replaced = values::named(table, EXAMPLE)?;
    if replaced.is_empty() {
        let hint = message!("write_it_like", example = EXAMPLE);
        return table.refuse(message!("formula_nothing_instead"), hint);
    }
    let instead = each(replaced, |(pair, field)| {
        let Some(at) = checker.names.step(&pair.key) else {
            let keys = checker.names.steps.iter().map(|step| step.key.as_str());
            let problem =
                Diagnostic::error(message!("formula_no_such_step", key = excerpt(&pair.key)));
            field
                .problems
                .report(problem.at(pair.key_span.clone()).hint(suggestion(&pair.key, keys)));
            return None;
        };
        let (wanted, now) = (checker.steps[at].clone()?, checker.names.before(at));
        let source = match steps[at].as_ref()?.source {
            Source::Answer(_) => Source::Answer(stated_as(field, &wanted)?),
            Source::Formula(_) => Source::Formula(typed_formula(field, checker, now, &[wanted])?.0),
        };
        Some((at, source))
    });
    let diagnosis = Diagnosis { id: id?.into(), says: filled(says?, checker) };
    Some(WrittenMistake { diagnosis, instead: instead? })
}

fn mistake_id(field: Field<'_>) -> Option<&str> {
    let id = field.words()?;
    if [Diagnosis::NEARLY, Diagnosis::MISCOPIED].contains(&id) {
        let problem = message!("formula_reserved_mistake", id = id);
        return field.refuse(problem, message!("formula_choose_other"));
    }
    Some(id)
}
