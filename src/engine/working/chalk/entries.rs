//! How the entries of a result come about: of a product of matrices, a list or a table.

use super::brackets::{product, sum};
use super::lists::MOST_SUMMANDS;
use super::pen::Pen;
use crate::base::message::{Message, message};
use crate::engine::document::{Math, Relation};
use crate::engine::math::{Each, Formula, Function, Node, Number, Value};
use crate::engine::working::Evidence;

/// A longer list is not worked entry by entry.
const MOST_ROWS: usize = 40;

impl Pen<'_> {
    pub fn entries(&mut self, formula: &Formula) -> Option<Evidence> {
        let formula = self.taken(formula);
        if let Node::Product(a, b) = &**formula
            && let Some(lines) = self.of_product(&self.value(a), &self.value(b))
        {
            return Some(Evidence::Lines(lines));
        }
        if let Node::Call(Function::Rotate, of, _) = &**formula
            && let Some(lines) = self.of_turning(&of[0], &of[1])
        {
            return Some(Evidence::Lines(lines));
        }
        let mut open = vec![formula];
        while let Some(part) = open.pop() {
            match &**part {
                Node::Call(Function::Sum, of, _) if self.is_written_out(&of[0]) => {}
                Node::Each(each) => return self.of_each(each),
                _ => open.extend(self.taken(part).parts().into_iter().rev()),
            }
        }
        None
    }

    /// Whether the equation shows each term of the sum of this list.
    fn is_written_out(&self, list: &Formula) -> bool {
        matches!(self.value(list), Value::List(items) if items.len() <= MOST_SUMMANDS)
    }

    /// Of three matrices or more, all but the last multiplied out, if nothing must be rounded.
    pub fn last_product(&self, formula: &Formula) -> Option<Math> {
        let Node::Product(first, last) = &**self.taken(formula) else { return None };
        let Node::Product(a, b) = &**first else { return None };
        let is_matrix = |factor: &Formula| matches!(self.value(factor), Value::Matrix(_));
        let mut pen = self.clone();
        let written = product(pen.handy(self.value(first)), pen.factor(last));
        (is_matrix(a) && is_matrix(b) && !pen.has_rounded).then_some(written)
    }

    /// Each component of a vector, and of a matrix the entry with the most terms.
    fn of_product(&mut self, left: &Value, right: &Value) -> Option<Vec<Message>> {
        let columns = |matrix: &Value| -> Vec<Vec<Number>> {
            matrix.components().chunks(matrix.rows().len()).map(<[Number]>::to_vec).collect()
        };
        Some(match (left, right) {
            (Value::Matrix(_), Value::Vector(vector)) => (1..)
                .zip(left.rows())
                .map(|(at, row)| message!("check_row", row = at, sum = self.dotted(&row, vector)))
                .collect(),
            (Value::Vector(vector), Value::Matrix(_)) => (1..)
                .zip(columns(right))
                .map(|(at, own)| {
                    message!("check_column", column = at, sum = self.dotted(vector, &own))
                })
                .collect(),
            (Value::Matrix(_), Value::Matrix(_)) => {
                let (rows, columns) = (left.rows(), columns(right));
                let terms = |&(row, column): &(usize, usize)| {
                    let pairs = rows[row].iter().zip(&columns[column]);
                    pairs.filter(|&(&a, &b)| a * b != Number::ZERO).count()
                };
                let places =
                    (0..rows.len()).flat_map(|row| (0..columns.len()).map(move |at| (row, at)));
                let (row, column) = places.rev().max_by_key(terms)?;
                let sum = self.dotted(&rows[row], &columns[column]);
                vec![message!("check_entry", row = row + 1, column = column + 1, sum = sum)]
            }
            (Value::Quaternion(q), Value::Quaternion(r)) => self.of_hamilton(q, r),
            _ => return None,
        })
    }

    /// `2 · 1 + 3 · 4 = 14`
    pub fn dotted(&mut self, row: &[Number], column: &[Number]) -> Math {
        self.has_rounded = false;
        let terms = row.iter().zip(column).map(|(&a, &b)| product(self.handy(a), self.handy(b)));
        let terms = terms.reduce(sum).unwrap_or(Math::given(0));
        let total: Number = row.iter().zip(column).map(|(&a, &b)| a * b).sum();
        self.equated(terms, &total.into())
    }

    /// What has just been written, and what it comes to if that is not plain to see.
    pub fn equated(&mut self, written: Math, value: &Value) -> Math {
        let (relation, result) = Math::decimal(value, self.places);
        let relation = if self.has_rounded { Relation::Approximately } else { relation };
        if written == result { written } else { Math::between(written, relation.sign(), result) }
    }

    /// A row for each value of the variable that passes the condition.
    fn of_each(&mut self, each: &Each) -> Option<Evidence> {
        let range = self.evaluate(|evaluator| evaluator.range_of(each))?;
        let only_picks = match &*each.item {
            Node::Variable(..) | Node::Literal(_) => true,
            Node::Item(_, place) => matches!(**place, Node::Variable(..)),
            _ => false,
        };
        if only_picks || range.is_empty() || range.len() > MOST_ROWS {
            return None;
        }
        let cell = |math: Math| message!("formula_alone", formula = math);
        let row = |variable: &Value| {
            let worked = self.with_variable(variable, |pen| {
                pen.has_rounded = false;
                let written = pen.write(&each.item);
                pen.equated(written, &pen.value(&each.item))
            });
            vec![cell(Math::result(variable, self.places)), cell(worked)]
        };
        let rows = range.iter().map(row).collect();
        Some(Evidence::Table {
            titles: vec![cell(Math::symbol(&each.variable)), message!("formula_value")],
            rows,
        })
    }
}
