//! Reading a task of this kind, with all its faults in one pass.

use super::defined::settled;
use super::draw::Draws;
use super::language::{Checker, Names, StepName, Type};
use super::mistake::mistake;
use super::plot::Plotted;
use super::recipe::{Posed, Recipe};
use super::step::{self, Source, WrittenStep, is_unit_of_angles};
use super::task::FormulaTask;
use super::text::check_placeholders;
use super::values::{self, Given, unfit_name};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::base::toml_tree::{Field, Fields, Node, Toml, each};
use crate::engine::kinds::read;
use crate::engine::math::{Conventions, MOST_OPERATIONS, Value};

/// With all rounds. More would not fit into an answer file.
const MOST_STEPS: usize = 10_000;

pub fn task(fields: &Fields<'_>) -> Option<FormulaTask> {
    let rounds = fields.or("repeat", 0, read::count);
    let repeats = rounds != Some(0);
    let (given_names, written): (Vec<_>, Vec<_>) = givens(fields, repeats).into_iter().unzip();
    let value =
        |given: &Option<Given>| given.as_ref().map_or(Value::Undefined, |it| it.value.clone());
    let givens: Vec<Value> = written.iter().map(value).collect();
    let tables = |name| fields.or(name, Vec::new(), values::listed);
    let (mistake_tables, plot_tables) = (tables("mistake"), tables("plot"));
    let step_tables = step_tables(fields).unwrap_or_default();
    let steps = step_tables.iter().map(|table| step_name(table.node, repeats)).collect();
    let names = Names { givens: given_names, steps, rounds: rounds.unwrap_or(1) };
    let are_named_well = are_named_well(fields, &names, &step_tables);
    let conventions = conventions(fields);

    let mut checker = Checker {
        names: &names,
        givens: &givens,
        given_types: given_types(fields, &names, &givens),
        steps: Vec::new(),
        conventions: conventions.unwrap_or_default(),
    };
    let steps = steps_in(&step_tables, &written, &mut checker);
    let mistakes = mistake_tables.and_then(|tables| {
        each(tables, |table| table.table(|fields| mistake(fields, &checker, &steps)))
    });
    let plot_tables = plot_tables.unwrap_or_default();
    let plot = each(&plot_tables, |table| table.table(|fields| Plotted::read(fields, &checker)));
    let draws = Draws::read(fields, &checker);
    let axes = fields.or("axes", ["x", "y"].map(String::from), axes);
    let varies = read::vary(fields);
    check_placeholders(fields.table, &checker);

    let steps: Vec<WrittenStep> = steps.into_iter().collect::<Option<_>>()?;
    let written: Vec<Given> = written.into_iter().collect::<Option<_>>()?;
    if !are_named_well || steps.is_empty() || rounds.is_none() {
        return None;
    }
    let recipe = Recipe { names, steps, conventions: conventions? };
    let posed = Posed { recipe: &recipe, givens: &givens };
    let most_operations = MOST_OPERATIONS / (1 + mistakes.as_ref().map_or(0, Vec::len));
    let is_small = recipe.names.in_order().len() <= MOST_STEPS && size(&recipe) <= most_operations;
    let working = is_small.then(|| posed.work(&[]));
    let Some(working) = working.filter(|working| working.operations <= most_operations) else {
        let field = fields.optional("repeat").or(fields.optional("step")).unwrap_or(fields.table);
        return field
            .refuse(message!("formula_too_much_work"), message!("formula_too_much_work_fix"));
    };
    let plotted = plot.iter().flatten().zip(plot_tables).collect();
    let doubts = settled(posed, &working, &step_tables, plotted);

    let draws = draws?;
    if let Some(vary) = varies.filter(|_| draws.pools.is_empty()) {
        return vary
            .refuse(message!("formula_nothing_drawn"), message!("formula_nothing_drawn_fix"));
    }
    Some(FormulaTask {
        recipe,
        givens,
        written,
        doubts: doubts?,
        mistakes: mistakes?,
        plot: plot?,
        axes: axes?,
        draws,
        varies: varies.is_some(),
    })
}

/// How many parts the formulas of all rounds have.
fn size(recipe: &Recipe) -> usize {
    let rounds = recipe.names.rounds;
    let of_step = |(step, name): (&WrittenStep, &StepName)| {
        let main = if let Source::Formula(syntax) = &step.source { Some(syntax) } else { None };
        let size: usize =
            main.into_iter().chain(&step.also).map(|syntax| syntax.size(rounds)).sum();
        if name.repeats { size * rounds } else { size }
    };
    recipe.steps.iter().zip(&recipe.names.steps).map(of_step).sum()
}

fn conventions(fields: &Fields<'_>) -> Option<Conventions> {
    let is_second = |name, first, second| {
        fields.or(name, false, |field| read::choice(field, &[(first, false), (second, true)]))
    };
    let (radians, rows) =
        (is_second("angles", "degrees", "radians"), is_second("vectors", "columns", "rows"));
    Some(Conventions { radians: radians?, rows: rows? })
}

/// A faulty one is `None`.
fn givens(fields: &Fields<'_>, repeats: bool) -> Vec<(String, Option<Given>)> {
    let Some(table) = fields.optional("givens") else { return Vec::new() };
    let Some(pairs) = values::named(table, "{ p = [1, 2], v_max = 5 }") else {
        return vec![(String::new(), None)];
    };
    let mut givens = Vec::new();
    for (pair, field) in pairs {
        let mut given = Given::read(field);
        if let Some(problem) = unfit_name(&pair.key, repeats) {
            table.problems.report(problem.at(pair.key_span.clone()));
            given = None;
        }
        givens.push((pair.key.clone(), given));
    }
    givens
}

/// A list that is drawn whole, or that a repeated step starts from, may change its length.
fn given_types(fields: &Fields<'_>, names: &Names, givens: &[Value]) -> Vec<Option<Type>> {
    let is_drawn_whole =
        |name: &str| fields.table.node.get("draw").and_then(|draw| draw.get(name)?.get("one_of"));
    let type_of = |(name, value): (&String, &Value)| match Type::of(value) {
        _ if !value.is_defined() => None,
        Type::List(item, _) if is_drawn_whole(name).is_some() || names.is_start(name) => {
            Some(item.list(None))
        }
        found => Some(found),
    };
    names.givens.iter().zip(givens).map(type_of).collect()
}

/// A faulty one is `None`.
fn steps_in(
    tables: &[Field<'_>],
    givens: &[Option<Given>],
    checker: &mut Checker<'_>,
) -> Vec<Option<WrittenStep>> {
    let (names, mut steps) = (checker.names, Vec::<Option<WrittenStep>>::new());
    for (table, name) in tables.iter().zip(&names.steps) {
        let is_angle = |name: &str| {
            let step = names.step(name).and_then(|at| steps.get(at)?.as_ref());
            let unit = names.given(name).and_then(|at| givens[at].as_ref()?.unit.as_deref());
            step.map_or(unit.is_some_and(is_unit_of_angles), |step| step.key.is_angle)
        };
        let title = message!("formula_the_step", key = &name.key);
        steps.push(table.table_called(title, |fields| step::step(fields, checker, &is_angle)));
        checker.steps.resize(steps.len(), None);
    }
    steps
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

/// Reports each name that a step cannot have.
fn are_named_well(fields: &Fields<'_>, names: &Names, tables: &[Field<'_>]) -> bool {
    // Reading a step without a key says that it is missing.
    let mut is_sound = names.steps.iter().all(|step| !step.key.is_empty());
    for (at, table) in tables.iter().enumerate().filter(|&(at, _)| !names.steps[at].key.is_empty())
    {
        if let Some(problem) = unfit_key(names, at) {
            table
                .problems
                .report(problem.at(table.node.get("key").unwrap_or(table.node).span.clone()));
            is_sound = false;
        }
    }
    if let Some(repeat) = fields.optional("repeat")
        && !tables.is_empty()
        && !names.steps.iter().any(|step| step.repeats)
    {
        let problem = Diagnostic::error(message!("formula_nothing_repeats")).at(repeat.span());
        repeat.problems.report(problem.hint(message!("remove_it")));
        is_sound = false;
    }
    is_sound
}

fn unfit_key(names: &Names, at: usize) -> Option<Diagnostic> {
    let StepName { key, repeats } = &names.steps[at];
    let is_round_of_other = key.rsplit_once('_').is_some_and(|(stem, digits)| {
        digits.parse::<usize>().is_ok()
            && names.step(stem).is_some_and(|other| names.steps[other].repeats)
    });
    let any_repeats = |steps: &[StepName]| steps.iter().any(|step| step.repeats);
    let error = |problem, hint| Some(Diagnostic::error(problem).hint(hint));
    if names.step(key) != Some(at) || is_round_of_other {
        error(message!("formula_key_twice", key = key), message!("formula_choose_other"))
    } else if !repeats && any_repeats(&names.steps[..at]) && any_repeats(&names.steps[at..]) {
        error(message!("formula_once_between", key = key), message!("formula_once_between_fix"))
    } else {
        unfit_name(key, names.rounds > 0)
    }
}
