//! One `[[task.step]]`.

use std::sync::Arc;

use super::language::{Checker, Syntax, Type, default_title};
use super::text::filled;
use super::typed::{fitting, misfit, stated, stated_as};
use super::values;
use crate::base::message::{Message, message};
use crate::base::toml_tree::{Field, Fields, Toml, each};
use crate::engine::kinds::read;
use crate::engine::math::{Name, Value, typed};
use crate::engine::working::Key;

const DEGREES: [&str; 4] = ["°", "deg", "degrees", "Grad"];
const RADIANS: [&str; 3] = ["rad", "radian", "radians"];

pub struct WrittenStep {
    pub key: Key,
    pub source: Source,
    /// In these two, the step's own key means its result.
    pub also: Vec<Syntax>,
    pub modulo: Option<Syntax>,
    pub why: Option<Message>,
}

#[derive(Clone)]
pub enum Source {
    Formula(Syntax),
    Answer(Value),
}

pub fn is_unit_of_angles(unit: &str) -> bool {
    DEGREES.contains(&unit) || RADIANS.contains(&unit)
}

/// Reads the next step, and tells the checker its type. `is_angle` says which names are angles.
pub fn step(
    fields: &Fields<'_>,
    checker: &mut Checker<'_>,
    is_angle: &dyn Fn(&str) -> bool,
) -> Option<WrittenStep> {
    let at = checker.steps.len();
    let name = &checker.names.steps[at].key;
    fields.required("key", "\"speed\"").and_then(Field::words);
    let once = fields.or("once", false, Field::flag);
    let (title, why) = (fields.maybe("title", Field::words), fields.maybe("why", Field::words));
    let unit = fields.maybe("unit", Field::words);
    let tolerance = fields
        .maybe("tolerance", |field| read::tolerance(field, "{ absolute = 0.5, relative = 0 }"));
    let weight = fields.or("weight", 1.into(), read::not_negative);
    let (also, modulo) = (fields.optional("also"), fields.optional("modulo"));
    let (source, found) = source(fields, checker)?;

    let further = Further { checker, own: (name, &found), source: &source };
    let also = also.map_or(Some(Vec::new()), |list| further.answers(list));
    let modulo = modulo.map_or(Some(None), |field| further.period(field).map(Some));
    checker.steps.push(Some(found.clone()));

    let Some(sort) = found.sort() else {
        let problem = message!("formula_list_step", key = name, found = found.described());
        return fields.table.refuse(problem, message!("formula_list_step_fix"));
    };
    let start = checker.names.given(name).filter(|_| checker.names.is_start(name));
    if let Some(start) = start.and_then(|given| checker.given_types[given].as_ref())
        && misfit(name, &found, start).is_some()
    {
        let (found, start) = (found.described(), start.described());
        let problem = message!("formula_unlike_start", key = name, found = found, start = start);
        return fields.table.refuse(problem, message!("formula_unlike_start_fix"));
    }

    let title = title?.map_or_else(|| default_title(name), String::from);
    let mut key = Key::own(name, &title, sort);
    let unit = unit?.filter(|_| key.holds_numbers());
    // A unit goes on after the title, as in "Find the speed, in m/s".
    key.title = filled(if unit.is_some() { title.trim_end_matches('.') } else { &title }, checker);
    let gives_angle = matches!(&source, Source::Formula(syntax) if syntax.gives_angle(is_angle));
    key.is_angle = found == Type::Number && unit.map_or(gives_angle, is_unit_of_angles);
    key.in_radians = match unit.filter(|unit| is_unit_of_angles(unit)) {
        Some(unit) => RADIANS.contains(&unit),
        None => checker.conventions.radians,
    };
    (key.weight, key.unit, key.tolerance) =
        (weight?, unit.map(Arc::from), tolerance?.map(Arc::new));
    once?;
    Some(WrittenStep {
        key,
        source,
        also: also?,
        modulo: modulo?,
        why: why?.map(|why| filled(why, checker)),
    })
}

fn source(fields: &Fields<'_>, checker: &Checker<'_>) -> Option<(Source, Type)> {
    let choices = fields.maybe("choices", choices);
    let (field, source, found) = match (fields.optional("formula"), fields.optional("answer")) {
        (Some(formula), None) => {
            let now = checker.names.before(checker.steps.len());
            let (syntax, found) = checker.formula(formula, now, None)?;
            (formula, Source::Formula(syntax), found)
        }
        (None, Some(answer)) => {
            let (value, found) = stated(answer, choices.as_ref()?.is_some())?;
            (answer, Source::Answer(value), found)
        }
        (Some(_), Some(answer)) => {
            return answer.refuse(message!("formula_and_answer"), message!("formula_keep_one"));
        }
        (None, None) => return fields.required("formula", "\"length(v)\"").and(None),
    };
    // The names in a stated set or sequence would be all that a student could choose from.
    let gives_itself_away =
        matches!(source, Source::Answer(Value::Set(_) | Value::List(_))) && found.names().is_some();
    match choices? {
        Some(choices) => {
            let wanted = found.among(&choices);
            fitting((source, wanted.clone()), field, &found, &wanted)
        }
        None if found.needs_choices() || gives_itself_away => {
            field.refuse(message!("formula_needs_choices"), message!("formula_needs_choices_fix"))
        }
        None => Some((source, found)),
    }
}

fn choices(field: Field<'_>) -> Option<Type> {
    let words = each(values::listed(field)?, |word| word.words().map(Name::from))?;
    // In TeX, `\Omega` is not `\omega`.
    let plain = |word: &Name| match word.contains('$') {
        true => word.replace(char::is_whitespace, ""),
        false => word.to_lowercase().replace(char::is_whitespace, ""),
    };
    let mut distinct: Vec<String> = words.iter().map(plain).collect();
    distinct.sort();
    distinct.dedup();
    if words.len() < 2 || distinct.len() < words.len() {
        return field.refuse(message!("formula_few_choices"), message!("formula_few_choices_fix"));
    }
    let is_condition = words.iter().all(|word| Value::from(&**word).truth().is_some());
    Some(if is_condition { Type::Condition } else { Type::Choice(words) })
}

/// Reads what else is right at a step.
struct Further<'a> {
    checker: &'a Checker<'a>,
    /// The step's key and type.
    own: (&'a str, &'a Type),
    source: &'a Source,
}

impl Further<'_> {
    fn formula(&self, field: Field<'_>, wanted: &Type) -> Option<Syntax> {
        let now = self.checker.names.before(self.checker.steps.len());
        let (syntax, found) = self.checker.formula(field, now, Some(self.own))?;
        fitting(syntax, field, &found, wanted)
    }

    fn answers(&self, list: Field<'_>) -> Option<Vec<Syntax>> {
        let wanted = self.own.1;
        let is_stated = |text: &str| match wanted.words() {
            Some(_) if matches!(self.source, Source::Answer(_)) => true,
            Some(choices) => choices.iter().any(|choice| **choice == *text),
            None => matches!(self.source, Source::Answer(_)) && typed::read_strictly(text).is_ok(),
        };
        each(values::listed(list)?, |field| match &field.node.item {
            Toml::Text(text) if !is_stated(text) => self.formula(field, wanted),
            _ => stated_as(field, wanted).map(Syntax::literal),
        })
    }

    fn period(&self, field: Field<'_>) -> Option<Syntax> {
        if !matches!(self.own.1, Type::Number | Type::Vector(_)) {
            let problem = message!("formula_modulo_of_what", found = self.own.1.described());
            return field.refuse(problem, message!("remove_it"));
        }
        match field.node.item {
            Toml::Text(_) => self.formula(field, &Type::Number),
            _ => read::positive(field).map(|period| Syntax::literal(period.into())),
        }
    }
}
