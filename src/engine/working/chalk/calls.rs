//! Functions, as a teacher writes them at the blackboard.

use super::brackets::{called, operand, power, product, scaled_down, single, sum};
use super::{Chalk, MOST_SUMMANDS, Mode};
use crate::engine::document::{Fence, Math};
use crate::engine::math::{Comparison, Formula, Function, Number, Value};

impl Chalk<'_> {
    pub(super) fn call(&self, function: Function, arguments: &[Formula], mode: Mode) -> Math {
        let write = |part: &Formula| self.write(part, mode);
        let written_out = match (function, arguments) {
            (Function::Abs, [x]) => Some(Math::Fenced(Fence::Bars, vec![write(x)])),
            (Function::Floor, [x]) => Some(Math::Fenced(Fence::Floor, vec![write(x)])),
            (Function::Ceil, [x]) => Some(Math::Fenced(Fence::Ceiling, vec![write(x)])),
            (Function::Sqrt, [x]) => Some(Math::Root(Box::new(write(x)))),
            (Function::Exp, [x]) => Some(power(Math::Name("e".into()), write(x))),
            (Function::Cross, [a, b]) => {
                Some(Math::between(single(write(a)), '×', single(write(b))))
            }
            (Function::Sin | Function::Cos | Function::Tan | Function::Wrap, [angle]) => {
                Some(called(function.name(), vec![self.angle(angle, mode)]))
            }
            (Function::Unit, [vector]) => self.expanded(|| self.unit(vector, mode)),
            (Function::Clip, [vector, most]) => self.expanded(|| self.clipped(vector, most, mode)),
            (Function::Heading, [angle]) => self.expanded(|| {
                let [cos, sin] = self.cos_and_sin(angle, mode);
                Some(Math::vector(cos, sin))
            }),
            _ if mode == Mode::Numbers => self.in_numbers(function, arguments),
            (Function::Rotate, [vector, angle]) => {
                Some(called(function.name(), vec![write(vector), self.angle(angle, mode)]))
            }
            _ => None,
        };
        written_out
            .unwrap_or_else(|| called(function.name(), arguments.iter().map(write).collect()))
    }

    fn expanded(&self, write: impl FnOnce() -> Option<Math>) -> Option<Math> {
        if self.is_expanding.replace(true) {
            return None;
        }
        let math = write();
        self.is_expanding.set(false);
        math
    }

    fn angle(&self, angle: &Formula, mode: Mode) -> Math {
        in_degrees(self.write(angle, mode))
    }

    fn cos_and_sin(&self, angle: &Formula, mode: Mode) -> [Math; 2] {
        let angle = self.angle(angle, mode);
        ["cos", "sin"].map(|name| called(name, vec![angle.clone()]))
    }

    /// The zero vector is not divided by its length.
    fn unit(&self, vector: &Formula, mode: Mode) -> Option<Math> {
        let value = self.value(vector);
        let length = value.length().number().filter(|&length| length > Number::ZERO)?;
        if mode == Mode::Numbers {
            return Some(scaled_down(self.handy(value), self.handy(length)));
        }
        let vector = self.write(vector, mode);
        Some(Math::fraction(vector.clone(), Math::Fenced(Fence::Bars, vec![vector])))
    }

    fn clipped(&self, vector: &Formula, most: &Formula, mode: Mode) -> Option<Math> {
        if !self.test(&vector.length().is(Comparison::Greater, most), mode) {
            return Some(self.write(vector, mode));
        }
        Some(product(self.unit(vector, mode)?, self.factor(most, mode)))
    }

    /// What the numbers are put into, where that says more than the function's name.
    fn in_numbers(&self, function: Function, arguments: &[Formula]) -> Option<Math> {
        let first = self.value(arguments.first()?);
        match (function, &first, arguments) {
            (Function::Angle, Value::Vector(v), _) => {
                Some(called("atan2", vec![self.handy(v.y), self.handy(v.x)]))
            }
            (Function::Rotate, Value::Vector(v), [_, angle]) => {
                let degrees = in_degrees(self.handy(self.value(angle)));
                let [cos, sin] = ["cos", "sin"].map(|name| called(name, vec![degrees.clone()]));
                let (x, y) = (self.handy(v.x), operand(self.handy(v.y)));
                Some(Math::vector(
                    Math::between(
                        product(x.clone(), cos.clone()),
                        '−',
                        product(y.clone(), sin.clone()),
                    ),
                    sum(product(x, sin), product(y, cos)),
                ))
            }
            (Function::Sum, Value::List(items), _) => self.total(items),
            (Function::Mean, Value::List(items), _) => {
                Some(scaled_down(self.total(items)?, Math::Number(items.len().to_string())))
            }
            (Function::Count, Value::List(items), _) => Some(Math::Number(items.len().to_string())),
            (Function::Min | Function::Max, Value::List(items), _) => Some(called(
                function.name(),
                items.iter().map(|item| self.handy(item.clone())).collect(),
            )),
            _ => None,
        }
    }

    fn total(&self, items: &[Value]) -> Option<Math> {
        if items.len() > MOST_SUMMANDS {
            return Some(self.handy(Function::Sum.apply(&[Value::List(items.into())])));
        }
        items.iter().map(|item| self.handy(item.clone())).reduce(sum)
    }
}

/// A number gets its degree sign, and so do each term of a sum and the end of a product.
fn in_degrees(angle: Math) -> Math {
    let is_sum = angle.is_sum();
    match angle {
        Math::Number(_) => Math::Row(vec![angle, Math::Number("°".into())]),
        Math::Negative(size) => Math::Negative(Box::new(in_degrees(*size))),
        Math::Row(terms) if is_sum => Math::Row(terms.into_iter().map(in_degrees).collect()),
        Math::Row(mut factors)
            if matches!(factors[..], [.., Math::Operator('·'), Math::Number(_)]) =>
        {
            factors.push(Math::Number("°".into()));
            Math::Row(factors)
        }
        Math::Fenced(Fence::Round, inner) => {
            Math::Fenced(Fence::Round, inner.into_iter().map(in_degrees).collect())
        }
        other => other,
    }
}
