//! `draw` and `require`: new givens for a variant or a practice problem.

use super::language::{Checker, Syntax, Type};
use super::recipe::Posed;
use super::typed::{misfit, typed_formula};
use super::values;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, Toml, each};
use crate::engine::kinds::dice::Dice;
use crate::engine::kinds::read;
use crate::engine::math::{Number, Value};
use crate::engine::working::Working;

/// One draw tries to meet the conditions until it has drawn and worked about so many numbers.
const MOST_EFFORT: usize = 5000;
const MOST_VALUES: i64 = 1_000_000_000;

pub struct Draws {
    /// By the place of the given.
    pub pools: Vec<(usize, Pool)>,
    /// Each with its text.
    conditions: Vec<(Syntax, String)>,
}

pub enum Pool {
    OneOf(Vec<Value>),
    /// Each name of a list is one of these.
    Names(Vec<Value>),
    /// For each component, its least value and how many steps it may go up from that.
    Grid {
        components: Vec<(Number, i64)>,
        step: Number,
    },
}

impl Draws {
    pub fn read(fields: &Fields<'_>, checker: &Checker<'_>) -> Option<Self> {
        let pools = fields.or("draw", Vec::new(), |table| pools(table, checker));
        let conditions = fields.or("require", Vec::new(), |list| {
            each(values::listed(list)?, |field| {
                let text = field.text()?;
                let (syntax, _) =
                    typed_formula(field, checker, checker.names.end(), &[Type::Condition])?;
                Some((syntax, text.to_owned()))
            })
        });
        Some(Self { pools: pools?, conditions: conditions? })
    }

    /// Givens that meet the conditions, or else the last that were tried.
    pub fn givens(&self, posed: Posed<'_>, dice: &mut Dice) -> Vec<Value> {
        let (mut givens, mut effort) = (posed.givens.to_vec(), 0);
        while effort < MOST_EFFORT {
            for (at, pool) in &self.pools {
                givens[*at] = pool.draw(&givens[*at], dice);
            }
            let drawn = Posed { givens: &givens, ..posed };
            let working = drawn.work(&[]);
            if self.unmet(drawn, &working).is_none() {
                break;
            }
            effort +=
                working.operations + givens.iter().map(|given| given.items().len()).sum::<usize>();
        }
        givens
    }

    /// The text of the first condition that does not hold.
    pub fn unmet(&self, posed: Posed<'_>, working: &Working) -> Option<&str> {
        let value = |syntax| working.value(&posed.formula(syntax, posed.recipe.names.end()));
        let unmet = self.conditions.iter().find(|(syntax, _)| value(syntax).truth() != Some(true));
        unmet.map(|(_, text)| text.as_str())
    }
}

impl Pool {
    /// From a grid, a list, a table or a matrix gets a new value for each of its entries.
    fn draw(&self, own: &Value, dice: &mut Dice) -> Value {
        match (self, own) {
            (Self::Names(_) | Self::Grid { .. }, Value::List(items)) => {
                Value::list(items.iter().map(|item| self.draw(item, dice)))
            }
            (Self::OneOf(values) | Self::Names(values), _) => {
                values[dice.between(0, values.len() as i64 - 1) as usize].clone()
            }
            (_, Value::Table(entries)) => Value::Table(
                entries.iter().map(|(name, own)| (name.clone(), self.draw(own, dice))).collect(),
            ),
            (Self::Grid { components, step }, _) => {
                let ranges = components.iter().cycle().take(own.components().len());
                let drawn =
                    ranges.map(|&(least, steps)| least + *step * dice.between(0, steps).into());
                own.with_components(&drawn.collect::<Vec<_>>())
            }
        }
    }
}

fn pools(table: Field<'_>, checker: &Checker<'_>) -> Option<Vec<(usize, Pool)>> {
    each(values::named(table, "{ v_max = { from = 2, to = 6 } }")?, |(pair, field)| {
        let Some(at) = checker.names.given(&pair.key) else {
            let hint = suggestion(&pair.key, checker.names.givens.iter().map(String::as_str));
            let problem =
                Diagnostic::error(message!("formula_no_such_given", name = excerpt(&pair.key)));
            field.problems.report(problem.at(pair.key_span.clone()).hint(hint));
            return None;
        };
        let own = Some(&checker.givens[at]).filter(|own| own.is_defined())?;
        let pool = field.table(|fields| match fields.optional("one_of") {
            Some(list) => one_of(list, own),
            None => grid(fields, own),
        })?;
        Some((at, pool))
    })
}

/// A value that could stand in the place of `own`.
fn alike(field: Field<'_>, own: &Value) -> Option<Value> {
    let value = match (&field.node.item, own) {
        (Toml::Text(name), Value::List(_)) => Value::list([name.trim().into()]),
        _ => values::value(field)?,
    };
    let (found, wanted) = (Type::of(&value), Type::of(own));
    let Some(mut problem) = misfit(field.name, &found, &wanted) else { return Some(value) };
    if found.or(&wanted).is_none() {
        let (found, wanted) = (found.described(), wanted.described());
        problem.message = message!("formula_unlike_given", found = found, wanted = wanted);
    }
    field.problems.report(problem.at(field.span()));
    None
}

fn one_of(list: Field<'_>, own: &Value) -> Option<Pool> {
    let values = read::limited_list(list, |item| alike(item, own))?;
    if values.is_empty() {
        let example = message!("write_it_like", example = "[3, 4, 5]");
        return list.refuse(message!("empty_field", field = list.name), example);
    }
    let is_text = |item: &Field<'_>| matches!(item.node.item, Toml::Text(_));
    Some(match own {
        Value::List(_) if list.items()?.iter().all(is_text) => {
            Pool::Names(values.iter().map(|names| names.items()[0].clone()).collect())
        }
        _ => Pool::OneOf(values),
    })
}

/// `from` and `to` are like one entry of the given.
fn grid(fields: &Fields<'_>, own: &Value) -> Option<Pool> {
    let entry = match own {
        Value::Table(entries) => entries[0].1.clone(),
        Value::Matrix(_) | Value::Quaternion(_) => own.components()[0].into(),
        _ => own.items().first().cloned().unwrap_or(Value::None),
    };
    if !entry.is_linear() {
        return fields.required("one_of", "[…]").and(None);
    }
    let example = values::node(&entry).to_string();
    let [from, to] = ["from", "to"].map(|name| alike(fields.required(name, &example)?, &entry));
    let step = fields.or("step", Number::ONE, read::positive)?;
    let components = each(from?.components().iter().zip(to?.components()), |(&least, &most)| {
        let steps = ((most - least) / step).floor().rounded(0).whole()?;
        (0..MOST_VALUES).contains(&steps).then_some((least, steps))
    });
    let Some(components) = components else {
        return fields
            .table
            .refuse(message!("formula_bad_range"), message!("formula_bad_range_fix"));
    };
    Some(Pool::Grid { components, step })
}
