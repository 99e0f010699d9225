//! Lists and tables in a formula, and the functions of them.

use super::brackets::{called, scaled_down, sum};
use super::pen::{Mode, Pen, indexed};
use crate::base::message::{Message, message};
use crate::engine::document::{Fence, Math, Relation};
use crate::engine::math::{Conventions, Each, Formula, Function, Node, Value};

/// A sum of more terms than this is not written term by term.
pub const MOST_SUMMANDS: usize = 4;
/// What is counted is shown if it is no more than this.
const MOST_COUNTED: usize = 12;

impl Pen<'_> {
    /// `{ x² | x ∈ c, x > 5 }`
    pub fn each(&mut self, each: &Each) -> Math {
        if let (Node::Variable(symbol, _), Some(condition)) = (&*each.item, &each.condition)
            && *symbol == each.variable
            && !each.makes_table
        {
            let range = Math::between(Math::symbol(symbol), '∈', self.write(&each.over));
            let condition = self.with_variable(&Value::Undefined, |pen| pen.write(condition));
            return Math::Fenced(Fence::Braces, vec![Math::between(range, '∣', condition)]);
        }
        let mut item = self.with_variable(&Value::Undefined, |pen| pen.write(&each.item));
        if each.makes_table {
            item = Math::between(Math::symbol(&each.variable), '↦', item);
        }
        Math::Fenced(Fence::Braces, vec![Math::between(item, '∣', self.range(each))])
    }

    fn range(&mut self, each: &Each) -> Math {
        let range = Math::between(Math::symbol(&each.variable), '∈', self.write(&each.over));
        let Some(condition) = &each.condition else { return range };
        Math::between(range, '∧', self.with_variable(&Value::Undefined, |pen| pen.write(condition)))
    }

    /// The link that says how a list, a set or a table is made, if its formula has one to show.
    pub fn listing(&mut self, formula: &Formula) -> Vec<(Relation, Math)> {
        let is_shown = match &**self.taken(formula) {
            _ if self.of_every_name(formula).is_some() => false,
            // Which boids count is shown in a table, and no mean is taken of none.
            Node::Call(Function::Which | Function::Mean, ..) | Node::Literal(_) => false,
            _ => self.value(formula).is_defined(),
        };
        Vec::from_iter(is_shown.then(|| (Relation::Equal, self.symbols(formula))))
    }

    /// How a table is made that has an entry for every name.
    fn of_every_name<'f>(&self, formula: &'f Formula) -> Option<&'f Each> {
        let Node::Each(each) = &**self.taken(formula) else { return None };
        (each.makes_table && each.condition.is_none()).then_some(each)
    }

    /// Such a table is stated by one entry in general: `D_a = h + dh_a`.
    pub fn any_entry(&mut self, table: &Math, formula: &Formula) -> Option<Message> {
        let each = self.of_every_name(formula)?;
        let general = self.with_variable(&Value::Undefined, |pen| pen.symbols(&each.item));
        let entry = indexed(table.clone(), &each.variable.name);
        Some(message!("formula_alone", formula = Math::between(entry, '=', general)))
    }

    /// As `listing`, for a choice. One that is decided by conditions has those to show.
    pub fn choosing(&mut self, formula: &Formula) -> Vec<(Relation, Math)> {
        match &**self.taken(formula) {
            Node::Call(Function::ArgMin | Function::ArgMax, ..) => {
                vec![
                    (Relation::Equal, self.symbols(formula)),
                    (Relation::Equal, self.write(formula)),
                ]
            }
            Node::Item(..) => vec![(Relation::Equal, self.symbols(formula))],
            _ => Vec::new(),
        }
    }

    pub fn of_list(&mut self, function: Function, arguments: &[Formula]) -> Option<Math> {
        if function == Function::List {
            return Some(Math::Fenced(Fence::Round, self.all(arguments)));
        }
        if let (Function::Range, [first, last]) = (function, arguments) {
            let dots = Math::Words(Message::verbatim("…"));
            return Some(Math::Fenced(
                Fence::Braces,
                vec![self.write(first), dots, self.write(last)],
            ));
        }
        let [list] = arguments else { return None };
        let items = match self.value(list) {
            Value::List(items) | Value::Set(items) => items.to_vec(),
            Value::Table(entries) => entries.iter().map(|(_, entry)| entry.clone()).collect(),
            _ => return None,
        };
        let count = Math::Number(items.len().to_string());
        let is_filtered = matches!(&**list, Node::Each(each) if each.condition.is_some());
        Some(match (function, self.mode) {
            (Function::Set, _) => self.write(list),
            (Function::Sum, Mode::Symbols) if matches!(**list, Node::Each(_)) => {
                Math::Row(vec![Math::Function("Σ"), self.write(list)])
            }
            (Function::Count, Mode::Numbers) if is_filtered && items.len() <= MOST_COUNTED => {
                let items = items.into_iter().map(|item| self.handy(item)).collect();
                called(function.name(), vec![Math::Fenced(Fence::Braces, items)])
            }
            (Function::Count, Mode::Numbers) => count,
            (Function::Min | Function::Max, Mode::Numbers) => {
                called(function.name(), items.into_iter().map(|item| self.handy(item)).collect())
            }
            (Function::Sum, _) => self.total(list, &items)?,
            (Function::Mean, _) if items.is_empty() => Math::Words(message!("value_none")),
            (Function::Mean, _) if items.len() == 1 => self.total(list, &items)?,
            (Function::Mean, Mode::Numbers) => scaled_down(self.total(list, &items)?, count),
            (Function::Mean, Mode::Symbols) => Math::fraction(self.total(list, &items)?, count),
            _ => return None,
        })
    }

    /// The sum of a list's items; `None` where `sum(list)` says it best.
    fn total(&mut self, list: &Formula, items: &[Value]) -> Option<Math> {
        let is_long = items.len() > MOST_SUMMANDS;
        // One that is the same in every term of another sum is not added up in each.
        let is_repeated = !self.variables.is_empty() && !matches!(**list, Node::Each(_));
        if self.mode == Mode::Numbers && (is_long || is_repeated || items.is_empty()) {
            let list = [Value::List(items.into())];
            return Some(self.handy(Function::Sum.apply(&list, Conventions::default())));
        }
        let Node::Each(each) = &**list else {
            let numbers = (self.mode == Mode::Numbers).then_some(items)?;
            return numbers.iter().map(|item| self.handy(item.clone())).reduce(sum);
        };
        // In symbols, only items that are picked by their place have names: p₁ + p₃.
        if self.mode == Mode::Symbols && !matches!(*each.item, Node::Item(..)) {
            return None;
        }
        let range = self.evaluate(|evaluator| evaluator.range_of(each))?;
        let mut term = |variable| self.with_variable(variable, |pen| pen.write(&each.item));
        match &range[..] {
            [first, .., last] if is_long => {
                Some(sum(sum(term(first), Math::Words(Message::verbatim("…"))), term(last)))
            }
            all => all.iter().map(term).reduce(sum),
        }
    }
}
