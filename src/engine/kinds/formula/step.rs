//! One `[[task.step]]`, and the mistakes that replace it.

use std::sync::Arc;

use super::language::{Checker, Moment, Syntax, Type};
use super::values;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::{Message, message, phrase};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, Toml, each};
use crate::engine::document::Filled;
use crate::engine::kinds::read;
use crate::engine::math::Value;
use crate::engine::working::{Diagnosis, Key};

pub struct WrittenStep {
    pub key: Key,
    pub source: Source,
    pub why: Option<Message>,
}

#[derive(Clone)]
pub enum Source {
    Formula(Syntax),
    Answer(Value),
}

pub struct WrittenMistake {
    pub diagnosis: Diagnosis,
    /// By the place of the written step.
    pub instead: Vec<(usize, Source)>,
}

/// Reads the next step, and tells the checker its type.
pub fn step(fields: &Fields<'_>, checker: &mut Checker<'_>) -> Option<WrittenStep> {
    let at = checker.steps.len();
    let name = &checker.names.steps[at].key;
    fields.required("key", "\"speed\"").and_then(Field::words);
    let once = fields.or("once", false, Field::flag);
    let (title, why) = (fields.maybe("title", Field::words), fields.maybe("why", Field::words));
    let unit = fields.maybe("unit", Field::words);
    let tolerance = fields
        .maybe("tolerance", |field| read::tolerance(field, "{ absolute = 0.5, relative = 0 }"));
    let weight = fields.or("weight", 1.into(), read::not_negative);
    let worked = source(fields, checker);
    checker.steps.push(worked.as_ref().map(|(_, found)| found.clone()));

    let (source, found) = worked?;
    let Some(shape) = found.shape() else {
        return fields
            .table
            .refuse(message!("formula_list_step", key = name), message!("formula_list_step_fix"));
    };
    let start = checker
        .names
        .given(name)
        .map(|given| &checker.givens[given])
        .filter(|start| **start != Value::Undefined);
    if let Some(start) =
        start.map(Type::of).filter(|start| *start != found && checker.names.is_start(name))
    {
        let problem = message!(
            "formula_unlike_start",
            key = name,
            found = found.described(),
            start = start.described()
        );
        return fields.table.refuse(problem, message!("formula_unlike_start_fix"));
    }
    let mut key = Key::own(name, title?.unwrap_or(name), shape);
    key.title = filled(title?.unwrap_or(name), checker);
    key.weight = weight?;
    key.unit = unit?.filter(|_| key.shape.is_numeric()).map(Arc::from);
    key.tolerance = tolerance?.map(Arc::new);
    once?;
    Some(WrittenStep { key, source, why: why?.map(|why| filled(why, checker)) })
}

/// A teacher's words, with the values of the givens that they name.
pub fn filled(words: &str, checker: &Checker<'_>) -> Message {
    Filled::new(words, |name| checker.names.given(name).map(|at| &checker.givens[at])).message()
}

fn source(fields: &Fields<'_>, checker: &Checker<'_>) -> Option<(Source, Type)> {
    let choices = fields.maybe("choices", choices);
    match (fields.optional("formula"), fields.optional("answer")) {
        (Some(formula), None) => {
            let (syntax, found) =
                checker.formula(formula, checker.names.before(checker.steps.len()))?;
            let wanted = match (choices?, &found) {
                (Some(choices), _) => choices,
                (None, Type::Choice(_)) => {
                    return formula.refuse(
                        message!("formula_needs_choices"),
                        message!("formula_needs_choices_fix"),
                    );
                }
                (None, _) => found.clone(),
            };
            fits(formula, &found, &wanted).map(|()| (Source::Formula(syntax), wanted))
        }
        (None, Some(answer)) => {
            let choices = choices?;
            let value = stated(answer, choices.as_ref())?;
            let wanted = choices.unwrap_or_else(|| Type::of(&value));
            Some((Source::Answer(value), wanted))
        }
        (Some(_), Some(answer)) => {
            answer.refuse(message!("formula_and_answer"), message!("formula_keep_one"))
        }
        (None, None) => fields.required("formula", "\"length(v)\"").and(None),
    }
}

fn choices(field: Field<'_>) -> Option<Type> {
    let words = each(values::listed(field)?, |word| word.words().map(String::from))?;
    let plain = |word: &String| word.to_lowercase().replace(char::is_whitespace, "");
    let mut distinct: Vec<String> = words.iter().map(plain).collect();
    distinct.sort();
    distinct.dedup();
    if words.len() < 2 || distinct.len() < words.len() {
        return field.refuse(message!("formula_few_choices"), message!("formula_few_choices_fix"));
    }
    let is_condition = words.iter().all(|word| Value::from(word.as_str()).truth().is_some());
    Some(if is_condition { Type::Condition } else { Type::Choice(words) })
}

/// An answer that is stated and not worked. With a `wanted` type, it must be of that.
fn stated(field: Field<'_>, wanted: Option<&Type>) -> Option<Value> {
    let takes_words = wanted.is_some_and(|wanted| wanted.words().is_some());
    let value = match &field.node.item {
        Toml::Flag(holds) => Value::from(*holds),
        Toml::Text(text) if takes_words || matches!(text.trim(), "yes" | "no") => {
            text.trim().into()
        }
        Toml::Number(digits) if takes_words => digits.as_str().into(),
        Toml::Text(text) if text.chars().all(|c| c.is_alphabetic() || c == ' ') && text != "pi" => {
            return field
                .refuse(message!("formula_needs_choices"), message!("formula_needs_choices_fix"));
        }
        _ => values::number_or_vector(field)?,
    };
    let found =
        value.words().map_or_else(|| Type::of(&value), |word| Type::Choice(vec![word.into()]));
    wanted.map_or(Some(()), |wanted| fits(field, &found, wanted)).map(|()| value)
}

fn fits(field: Field<'_>, found: &Type, wanted: &Type) -> Option<()> {
    if let (Some(words), Some(choices)) = (found.words(), wanted.words()) {
        let Some(word) = words.iter().find(|word| !choices.contains(word)) else { return Some(()) };
        let hint = suggestion(word, choices.iter().map(String::as_str));
        return field.refuse(message!("formula_no_such_choice", word = excerpt(word)), hint);
    } else if found != wanted {
        let problem = message!(
            "formula_wrong_type",
            name = field.name,
            found = found.described(),
            wanted = wanted.described()
        );
        return field
            .refuse(problem, message!("formula_wrong_type_fix", wanted = wanted.described()));
    }
    Some(())
}

/// A formula that must have this type. A plain TOML value will do for one.
pub fn typed_formula(
    field: Field<'_>,
    checker: &Checker<'_>,
    now: Moment,
    wanted: &[Type],
) -> Option<(Syntax, Type)> {
    let (syntax, found) = match field.node.item {
        Toml::Text(_) => checker.formula(field, now)?,
        _ => {
            values::value(field).map(|value| (Syntax::literal(value.clone()), Type::of(&value)))?
        }
    };
    if !wanted.contains(&found) {
        fits(field, &found, &wanted[0])?;
    }
    Some((syntax, found))
}

pub fn mistake(
    fields: &Fields<'_>,
    checker: &Checker<'_>,
    steps: &[Option<WrittenStep>],
) -> Option<WrittenMistake> {
    let id = fields.required("id", "\"sign_reversed\"").and_then(mistake_id);
    let says = fields.required("says", phrase!("example_mistake")).and_then(Field::words);
    let table = fields.required("instead", "{ d = \"a - b\" }")?;
    let replaced = values::named(table, "{ d = \"a - b\" }")?;
    if replaced.is_empty() {
        return table.refuse(
            message!("formula_nothing_instead"),
            message!("write_it_like", example = "{ d = \"a - b\" }"),
        );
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
        let wanted = checker.steps[at].clone()?;
        let source = match steps[at].as_ref()?.source {
            Source::Answer(_) => Source::Answer(stated(field, Some(&wanted))?),
            Source::Formula(_) => Source::Formula(
                typed_formula(field, checker, checker.names.before(at), &[wanted])?.0,
            ),
        };
        Some((at, source))
    });
    let diagnosis = Diagnosis { id: id?.into(), says: filled(says?, checker) };
    Some(WrittenMistake { diagnosis, instead: instead? })
}

fn mistake_id(field: Field<'_>) -> Option<&str> {
    let id = field.words()?;
    if [Diagnosis::NEARLY, Diagnosis::MISCOPIED].contains(&id) {
        return field.refuse(
            message!("formula_reserved_mistake", id = id),
            message!("formula_choose_other"),
        );
    }
    Some(id)
}
