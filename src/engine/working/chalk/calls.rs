//! Functions, as a teacher writes them at the blackboard.

use super::brackets::{
    applied, called, negative, operand, power, product, scaled_down, single, sum,
};
use super::pen::{Mode, Pen};
use crate::base::message::message;
use crate::engine::document::{Fence, Math};
use crate::engine::math::{Comparison, Conventions, Formula, Function, Node, Number, Value};

impl Pen<'_> {
    pub fn call(&mut self, function: Function, arguments: &[Formula], style: Conventions) -> Math {
        let written_out = self
            .in_notation(function, arguments, style)
            .or_else(|| self.of_list(function, arguments))
            .or_else(|| self.in_numbers(function, arguments, style));
        written_out.unwrap_or_else(|| {
            let mut written = self.all(arguments);
            if function.takes_angle() && written.len() < 4 {
                let angle = written.pop().map(|angle| with_sign_of_angle(angle, style));
                written.extend(angle);
            }
            if matches!(function, Function::Rotation | Function::Quaternion) {
                written = written.into_iter().map(Math::in_rows).collect();
            }
            called(function.name(), written)
        })
    }

    /// Those that have a notation of their own.
    fn in_notation(
        &mut self,
        function: Function,
        of: &[Formula],
        style: Conventions,
    ) -> Option<Math> {
        let numbers = self.mode == Mode::Numbers;
        Some(match (function, of) {
            (Function::Length, [vector]) if numbers => self.handy(self.value(vector).length()),
            (Function::Abs | Function::Length, [_]) => Math::Fenced(Fence::Bars, self.all(of)),
            (Function::Floor, [_]) => Math::Fenced(Fence::Floor, self.all(of)),
            (Function::Ceil, [_]) => Math::Fenced(Fence::Ceiling, self.all(of)),
            (Function::Sqrt, [x]) => Math::Root(Box::new(self.write(x))),
            (Function::Exp, [x]) => power(Math::Name("e".into()), self.write(x)),
            (Function::Log2, [_]) => Math::Row(vec![
                Math::Subscript(Box::new(Math::Function("log")), "2".into()),
                Math::Fenced(Fence::Round, self.all(of)),
            ]),
            (Function::Transpose, [matrix]) => power(self.write(matrix), Math::Name("T".into())),
            (Function::Inverse, [whole]) => power(self.write(whole), Math::given(-1)),
            (Function::Dot, [a, b]) if matches!(**b, Node::Product(..)) => {
                product(self.factor(a), self.write(b).bracketed())
            }
            (Function::Dot, [a, b]) => product(self.factor(a), self.factor(b)),
            (Function::Cross, [a, b]) => {
                Math::between(single(self.write(a)), '×', single(self.write(b)))
            }
            (Function::Matrix, rows) => {
                let row = |row: Math| if let Math::Vector(row) = row { Some(row) } else { None };
                Math::Matrix(self.all(rows).into_iter().map(row).collect::<Option<_>>()?)
            }
            (Function::Quaternion, [_, _, _, _]) => Math::Fenced(Fence::Round, self.all(of)),
            (Function::Unit, [vector]) => self.expanded(|pen| pen.unit(vector))?,
            (Function::Clip, [vector, most]) => self.expanded(|pen| pen.clipped(vector, most))?,
            (Function::Heading, [angle]) => self.expanded(|pen| {
                let angle = pen.write(angle);
                let is_bare =
                    matches!(angle, Math::Number(_) | Math::Name(_) | Math::Subscript(..));
                let angle = with_sign_of_angle(angle, style);
                let angle = if is_bare { angle } else { angle.bracketed() };
                Some(Math::vector(applied("cos", angle.clone()), applied("sin", angle)))
            })?,
            (Function::InFrame, [vector, forward]) => self.in_frame(vector, forward),
            _ => return None,
        })
    }

    fn expanded(&mut self, write: impl FnOnce(&mut Self) -> Option<Math>) -> Option<Math> {
        if std::mem::replace(&mut self.is_expanding, true) {
            return None;
        }
        let math = write(self);
        self.is_expanding = false;
        math
    }

    /// The zero vector is not divided by its length.
    fn unit(&mut self, vector: &Formula) -> Option<Math> {
        let length =
            self.value(vector).length().number().filter(|&length| length > Number::ZERO)?;
        Some(match self.mode {
            Mode::Numbers => scaled_down(self.factor(vector), self.handy(length)),
            Mode::Symbols => {
                let vector = self.write(vector);
                Math::fraction(vector.clone(), Math::Fenced(Fence::Bars, vec![vector]))
            }
        })
    }

    fn clipped(&mut self, vector: &Formula, most: &Formula) -> Option<Math> {
        if !self.value(&vector.length().is(Comparison::Greater, most)).truth()? {
            return Some(self.write(vector));
        }
        Some(product(self.unit(vector)?, self.factor(most)))
    }

    pub fn pythagoras(&mut self, vector: &Formula) -> Math {
        let vector = self.value(vector);
        let square = |part: &Number| power(self.handy(*part), Math::Number("2".into()));
        match vector.components().iter().map(square).reduce(sum) {
            Some(squares) => Math::Root(Box::new(squares)),
            None => Math::Words(message!("value_undefined")),
        }
    }

    fn in_frame(&mut self, vector: &Formula, forward: &Formula) -> Math {
        let name = |name: &str| Math::Name(name.into());
        let [x, y, cos, sin] = match (self.value(vector).vector(), self.value(forward).vector()) {
            (Some(d), Some(f)) if self.mode == Mode::Numbers => {
                [d.x, d.y, f.x, f.y].map(|part| self.handy(part))
            }
            _ => [name("x"), name("y"), applied("cos", name("θ")), applied("sin", name("θ"))],
        };
        Math::vector(
            sum(product(x.clone(), cos.clone()), product(y.clone(), sin.clone())),
            sum(product(negative(x), sin), product(y, cos)),
        )
    }

    /// What the numbers are put into, where that says more than the function's name.
    fn in_numbers(
        &mut self,
        function: Function,
        of: &[Formula],
        style: Conventions,
    ) -> Option<Math> {
        if self.mode == Mode::Symbols {
            return None;
        }
        let values: Vec<Value> = of.iter().map(|argument| self.value(argument)).collect();
        Some(match (function, values.first()?.components(), &values[1..]) {
            (Function::Angle, &[x, y], []) => called("atan2", vec![self.handy(y), self.handy(x)]),
            (Function::Rotate, &[x, y], [Value::Number(angle)]) => {
                let [cos, sin] = cos_and_sin(with_sign_of_angle(self.handy(*angle), style));
                let (x, y) = (self.handy(x), operand(self.handy(y)));
                let first = product(x.clone(), cos.clone());
                Math::vector(
                    Math::between(first, '−', product(y.clone(), sin.clone())),
                    sum(product(x, sin), product(y, cos)),
                )
            }
            (Function::Quaternion, [_, _, _], [Value::Number(angle)]) => {
                let half = self.handy(*angle / 2.into());
                let [cos, sin] = cos_and_sin(with_sign_of_angle(half, style));
                let axis = self.handy(values[0].unit()).in_rows();
                Math::Fenced(Fence::Round, vec![cos, product(sin, axis)])
            }
            (Function::Rotation, &[angle], []) => {
                let [cos, sin] = cos_and_sin(with_sign_of_angle(self.handy(angle), style));
                let [above, below] = [negative(sin.clone()), sin];
                let [above, below] = if style.rows { [below, above] } else { [above, below] };
                Math::Matrix(vec![vec![cos.clone(), above], vec![below, cos]])
            }
            (Function::Det, &[a, c, b, d], []) => {
                let [a, b, c, d] = [a, b, c, d].map(|entry| self.handy(entry));
                Math::between(product(a, d), '−', product(operand(b), c))
            }
            _ if function.builds_transform() => self.handy(function.apply(&values, style)),
            _ => return None,
        })
    }
}

fn cos_and_sin(angle: Math) -> [Math; 2] {
    ["cos", "sin"].map(|name| called(name, vec![angle.clone()]))
}

fn with_sign_of_angle(angle: Math, style: Conventions) -> Math {
    if style.radians { angle } else { in_degrees(angle) }
}

/// Each term of a sum gets a degree sign, unless it is in symbols.
fn in_degrees(angle: Math) -> Math {
    let sign = || Math::Number("°".into());
    match angle {
        Math::Number(_) => Math::Row(vec![angle, sign()]),
        Math::Negative(size) => Math::Negative(Box::new(in_degrees(*size))),
        Math::Row(ref terms) if angle.is_sum() => {
            Math::Row(terms.iter().cloned().map(in_degrees).collect())
        }
        Math::Row(mut factors)
            if matches!(factors[..], [.., Math::Operator('·'), Math::Number(_)]) =>
        {
            factors.push(sign());
            Math::Row(factors)
        }
        Math::Fenced(Fence::Round, mut inner) if inner.len() == 1 => {
            in_degrees(inner.remove(0)).bracketed()
        }
        Math::Operator(_) => angle,
        _ if is_plain_number(&angle) => Math::Row(vec![angle.bracketed(), sign()]),
        _ => angle,
    }
}

fn is_plain_number(math: &Math) -> bool {
    match math {
        Math::Number(_) | Math::Operator(_) => true,
        Math::Name(name) => name == "π",
        Math::Negative(inner) | Math::Root(inner) => is_plain_number(inner),
        Math::Fraction(a, b) | Math::Power(a, b) => is_plain_number(a) && is_plain_number(b),
        Math::Row(parts) => parts.iter().all(is_plain_number),
        Math::Fenced(_, parts) => parts.len() == 1 && is_plain_number(&parts[0]),
        _ => false,
    }
}
