//! Whether each formula of a task has a value for its givens.

use std::sync::Arc;

use super::language::{Moment, Syntax, fault_in};
use super::plot::Plotted;
use super::recipe::Posed;
use super::step::Source;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::base::toml_tree::Field;
use crate::engine::math::{Evaluator, Value};
use crate::engine::working::Working;

const MOST_PLOTTED: usize = 200;

/// A step's place in the working, and why it has no value.
pub type Doubt = (usize, Arc<Diagnostic>);

/// Reports each formula that has no value although all that it reads has one. Where inexact numbers
/// lead up to such a step, a less careful release may have found it one and graded by it. So its
/// fault is not reported but returned, to leave its key pending.
pub fn settled(
    posed: Posed<'_>,
    working: &Working,
    step_tables: &[Field<'_>],
    plot: Vec<(&Plotted, Field<'_>)>,
) -> Option<Vec<Doubt>> {
    let (mut doubts, mut is_sound) = (Vec::new(), true);
    let mut is_spoilt: Vec<bool> = Vec::new();
    for ((at, round), step) in posed.recipe.names.in_order().into_iter().zip(&working.steps) {
        let (now, place) = (Moment { after: at, round }, is_spoilt.len());
        is_spoilt.push(step.inputs.iter().any(|&input| is_spoilt[input]));
        let (Source::Formula(syntax), Some(key)) = (&posed.recipe.steps[at].source, &step.key)
        else {
            continue;
        };
        let table = step_tables[at];
        let fault = (!is_spoilt[place])
            .then(|| fault(posed, working, now, syntax, table, ["formula", &key.name]));
        let Some(fault) = fault.flatten() else { continue };
        is_spoilt[place] = true;
        if !step.value.is_defined() && has_inexact_part(working, place) {
            doubts.push((place, fault.into()));
            continue;
        }
        table.problems.report(fault);
        is_sound = false;
        // One round shows a fault as well as a thousand.
        if round.is_some() {
            break;
        }
    }
    let has_plot = !is_sound || !doubts.is_empty() || can_plot(posed, working, plot);
    (is_sound && has_plot).then_some(doubts)
}

/// The error for the formula in the field `name` of a table, which gives the value of `key`.
fn fault(
    posed: Posed<'_>,
    working: &Working,
    now: Moment,
    syntax: &Syntax,
    table: Field<'_>,
    [name, key]: [&str; 2],
) -> Option<Diagnostic> {
    let value = |part: &Syntax, variables: &[(&str, Value)]| {
        let earlier = |at: usize| working.steps[at].value.clone();
        let mut evaluator = Evaluator::new(&earlier);
        evaluator.variables = variables.iter().map(|(_, value)| value.clone()).collect();
        let names = variables.iter().map(|&(name, _)| name.into()).collect();
        evaluator.value(&posed.formula_with(part, now, names))
    };
    fault_in(syntax, key, Field { node: table.node.get(name)?, ..table }, &value)
}

fn has_inexact_part(working: &Working, last: usize) -> bool {
    let leading_here = working.steps.iter().zip(working.needed_for([last])).filter(|step| step.1);
    let mut parts =
        leading_here.filter_map(|(step, _)| step.formula()).flat_map(|it| it.all_parts());
    parts.any(|part| working.value(part).numbers().iter().any(|number| number.exact().is_none()))
}

/// Reports what cannot be drawn.
fn can_plot(posed: Posed<'_>, working: &Working, plot: Vec<(&Plotted, Field<'_>)>) -> bool {
    let (mut is_sound, mut count) = (true, 0);
    for (plotted, table) in plot {
        for (name, syntax) in &plotted.parts {
            let mut moments = plotted.moments(posed).into_iter();
            if let Some(fault) =
                moments.find_map(|now| fault(posed, working, now, syntax, table, [name, name]))
            {
                table.problems.report(fault);
                is_sound = false;
            }
        }
        count += plotted.count(posed, working);
        if count > MOST_PLOTTED {
            let problem = Diagnostic::error(message!("formula_plot_crowded")).at(table.span());
            table.problems.report(problem.hint(message!("formula_plot_crowded_fix")));
            return false;
        }
    }
    is_sound
}
