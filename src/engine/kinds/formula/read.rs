//! Reading a task of this kind, with all its faults in one pass.

use super::draw::Draws;
use super::language::{Checker, Moment, Names, StepName, Syntax, is_name};
use super::plot::Plotted;
use super::recipe::{Posed, Recipe};
use super::step::{self, Source, WrittenStep};
use super::task::FormulaTask;
use super::values::{self, unfit_name};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, Node, Toml, each};
use crate::engine::document::Placeholder;
use crate::engine::kinds::read;
use crate::engine::math::Value;

/// With all rounds. More would not fit into an answer file.
const MOST_STEPS: usize = 10_000;
/// With all rounds and all mistakes.
const MOST_OPERATIONS: usize = 2_000_000;
const MOST_PLOTTED: usize = 200;

pub fn task(fields: &Fields<'_>) -> Option<FormulaTask> {
    let rounds = fields.or("repeat", 0, read::count);
    let repeats = rounds != Some(0);
    let (given_names, givens) = givens(fields, repeats).into_iter().unzip::<_, _, Vec<_>, Vec<_>>();
    let tables = |name| fields.or(name, Vec::new(), values::listed);
    let (mistake_tables, plot_tables) = (tables("mistake"), tables("plot"));
    let step_tables = step_tables(fields).unwrap_or_default();
    let steps = step_tables.iter().map(|table| step_name(table.node, repeats)).collect();
    let names = Names { givens: given_names, steps, rounds: rounds.unwrap_or(1) };
    let are_named_well = check_names(fields, &names, &step_tables);

    let mut checker =
        Checker { names: &names, givens: &givens, steps: Vec::new(), effort: 0.into() };
    let mut steps: Vec<Option<WrittenStep>> = Vec::new();
    for table in &step_tables {
        let title = message!("formula_the_step", key = &names.steps[steps.len()].key);
        steps.push(table.table_called(title, |fields| step::step(fields, &mut checker)));
        checker.steps.resize(steps.len(), None);
    }
    let mistakes = mistake_tables.and_then(|tables| {
        each(tables, |table| table.table(|fields| step::mistake(fields, &checker, &steps)))
    });
    let plot_tables = plot_tables.unwrap_or_default();
    let plot = each(&plot_tables, |table| table.table(|fields| Plotted::read(fields, &checker)));
    let draws = Draws::read(fields, &checker);
    let axes = fields.or("axes", ["x", "y"].map(String::from), axes);
    check_placeholders(fields.table, &checker);

    let operations = checker.effort.get() * (1 + mistakes.as_ref().map_or(0, Vec::len));
    if names.in_order().len() > MOST_STEPS || operations > MOST_OPERATIONS {
        let field = fields.optional("repeat").unwrap_or(fields.table);
        return field
            .refuse(message!("formula_too_much_work"), message!("formula_too_much_work_fix"));
    }
    if !are_named_well || steps.is_empty() || givens.contains(&Value::Undefined) {
        return None;
    }
    let recipe = Recipe { names, steps: steps.into_iter().collect::<Option<_>>()? };
    let posed = Posed { recipe: &recipe, givens: &givens };
    let is_defined =
        check_values(posed, &step_tables, plot.as_deref().unwrap_or_default(), &plot_tables);
    let draws = draws?;
    let vary = fields.optional("vary").filter(|vary| matches!(vary.node.item, Toml::Flag(true)));
    if let Some(vary) = vary.filter(|_| draws.pools.is_empty()) {
        return vary
            .refuse(message!("formula_nothing_drawn"), message!("formula_nothing_drawn_fix"));
    }
    rounds.filter(|_| is_defined)?;
    Some(FormulaTask { recipe, givens, mistakes: mistakes?, plot: plot?, axes: axes?, draws })
}

/// A faulty one is undefined.
fn givens(fields: &Fields<'_>, repeats: bool) -> Vec<(String, Value)> {
    let Some(table) = fields.optional("givens") else { return Vec::new() };
    let Some(pairs) = values::named(table, "{ p = [1, 2], v_max = 5 }") else {
        return vec![(String::new(), Value::Undefined)];
    };
    let mut givens = Vec::new();
    for (pair, field) in pairs {
        let mut value = values::value(field).unwrap_or(Value::Undefined);
        if let Some(problem) = unfit_name(&pair.key, repeats) {
            table.problems.report(problem.at(pair.key_span.clone()));
            value = Value::Undefined;
        }
        givens.push((pair.key.clone(), value));
    }
    givens
}

fn axes(field: Field<'_>) -> Option<[String; 2]> {
    let names = field.list(|name| name.words().map(String::from))?;
    let example = message!("write_it_like", example = "[\"t\", \"height\"]");
    names.try_into().map_or_else(|_| field.refuse(message!("formula_two_axes"), example), Some)
}

fn step_tables<'a>(fields: &Fields<'a>) -> Option<Vec<Field<'a>>> {
    const EXAMPLE: &str = "[{ key = \"speed\", formula = \"length(v)\" }]";
    let list = fields.required("step", EXAMPLE)?;
    let tables = values::listed(list)?;
    if tables.is_empty() {
        return list.refuse(
            message!("empty_field", field = "step"),
            message!("write_it_like", example = EXAMPLE),
        );
    }
    Some(tables)
}

/// Every step's name must be known before any formula is read.
fn step_name(table: &Node, task_repeats: bool) -> StepName {
    let key = match table.get("key").map(|key| &key.item) {
        Some(Toml::Text(key)) => key.trim().into(),
        _ => String::new(),
    };
    let is_once = matches!(table.get("once"), Some(Node { item: Toml::Flag(true), .. }));
    StepName { key, repeats: task_repeats && !is_once }
}

fn check_names(fields: &Fields<'_>, names: &Names, tables: &[Field<'_>]) -> bool {
    let mut is_sound = true;
    for (at, (step, table)) in names.steps.iter().zip(tables).enumerate() {
        let is_round_of_other = step.key.rsplit_once('_').is_some_and(|(stem, digits)| {
            digits.parse::<usize>().is_ok()
                && names.step(stem).is_some_and(|other| names.steps[other].repeats)
        });
        let any_repeats = |steps: &[StepName]| steps.iter().any(|step| step.repeats);
        let problem = if step.key.is_empty() {
            // Reading the step says that its key is missing.
            is_sound = false;
            None
        } else if names.step(&step.key) != Some(at) || is_round_of_other {
            Some(
                Diagnostic::error(message!("formula_key_twice", key = &step.key))
                    .hint(message!("formula_choose_other")),
            )
        } else if !step.repeats
            && any_repeats(&names.steps[..at])
            && any_repeats(&names.steps[at..])
        {
            Some(
                Diagnostic::error(message!("formula_once_between", key = &step.key))
                    .hint(message!("formula_once_between_fix")),
            )
        } else {
            unfit_name(&step.key, names.rounds > 0)
        };
        if let Some(problem) = problem {
            table
                .problems
                .report(problem.at(table.node.get("key").unwrap_or(table.node).span.clone()));
            is_sound = false;
        }
    }
    if let Some(repeat) = fields
        .optional("repeat")
        .filter(|_| !tables.is_empty() && !names.steps.iter().any(|step| step.repeats))
    {
        return repeat
            .refuse::<()>(message!("formula_nothing_repeats"), message!("remove_it"))
            .is_some();
    }
    is_sound
}

/// Reports each that will be printed as it stands.
fn check_placeholders(field: Field<'_>, checker: &Checker<'_>) {
    match &field.node.item {
        Toml::Table(pairs) => {
            for pair in pairs {
                check_placeholders(Field { name: &pair.key, node: &pair.value, ..field }, checker);
            }
        }
        Toml::List(items) => {
            for node in items {
                check_placeholders(Field { node, ..field }, checker);
            }
        }
        Toml::Text(text) => {
            for found in Placeholder::all_in(text).filter(|found| is_name(found.name)) {
                if let Some(problem) = unfilled(field.name, &found, checker) {
                    field.problems.report(problem.at(field.span_within(&found.span)));
                }
            }
        }
        _ => {}
    }
}

fn unfilled(field: &str, found: &Placeholder<'_>, checker: &Checker<'_>) -> Option<Diagnostic> {
    let (name, names) = (found.name, checker.names);
    let is_filled_in = ["text", "title", "why", "says", "label"].contains(&field);
    let (problem, hint) = match names.given(name).map(|at| &checker.givens[at]) {
        None if is_filled_in => (
            message!("formula_no_such_given", name = name),
            suggestion(name, names.givens.iter().map(String::as_str)),
        ),
        Some(_) if !is_filled_in => {
            (message!("formula_placeholder", field = field), message!("formula_placeholder_fix"))
        }
        Some(given) if *given != Value::Undefined && found.part_of(given).is_none() => {
            (message!("placeholder_no_such_part", name = name), message!("placeholder_parts_hint"))
        }
        _ => return None,
    };
    // Sheets that were graded with any of the other faults must still load.
    let is_error = field == "text" && found.is_whole();
    let problem = if is_error { Diagnostic::error(problem) } else { Diagnostic::warning(problem) };
    Some(problem.hint(hint))
}

/// Reports each formula that has no value although all that it reads has one.
fn check_values(
    posed: Posed<'_>,
    step_tables: &[Field<'_>],
    plot: &[Plotted],
    plot_tables: &[Field<'_>],
) -> bool {
    let working = posed.work(&[]);
    let is_undefined = |syntax: &Syntax, now: Moment, table: Field<'_>, name: &str, key: &str| {
        let Some(node) = table.node.get(name) else { return false };
        let value = |part: &Syntax| working.value(&posed.formula(part, now));
        syntax.report_undefined(key, Field { node, ..table }, &value).is_some()
    };
    let mut is_spoilt: Vec<bool> = Vec::new();
    for ((at, round), step) in posed.recipe.names.in_order().into_iter().zip(&working.steps) {
        let key = step.key.as_ref().map_or("", |key| &key.name);
        is_spoilt.push(match &posed.recipe.steps[at].source {
            Source::Answer(_) => false,
            Source::Formula(_) if step.inputs.iter().any(|&input| is_spoilt[input]) => true,
            Source::Formula(syntax) => {
                is_undefined(syntax, Moment { after: at, round }, step_tables[at], "formula", key)
            }
        });
        // One round shows a fault as well as a thousand.
        if round.is_some() && is_spoilt.last() == Some(&true) {
            return false;
        }
    }
    if is_spoilt.contains(&true) {
        return false;
    }
    let (mut is_sound, mut count) = (true, 0);
    for (plotted, &table) in plot.iter().zip(plot_tables) {
        for (name, syntax) in &plotted.parts {
            is_sound &= !plotted
                .moments(posed)
                .into_iter()
                .any(|now| is_undefined(syntax, now, table, name, name));
        }
        count += plotted.count(posed, &working);
        if count > MOST_PLOTTED {
            return table
                .refuse::<()>(
                    message!("formula_plot_crowded"),
                    message!("formula_plot_crowded_fix"),
                )
                .is_some();
        }
    }
    is_sound
}
