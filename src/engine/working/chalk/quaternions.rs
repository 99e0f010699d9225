//! How a product of quaternions comes about, and a vector that one of them turns.

use super::pen::Pen;
use crate::base::message::{Message, message};
use crate::engine::document::Math;
use crate::engine::math::{Formula, Function, Number, Symbol, Value};

impl Pen<'_> {
    /// Each part of Hamilton's product.
    pub fn of_hamilton(&mut self, left: &[Number], right: &[Number]) -> Vec<Message> {
        let &[w, x, y, z] = left else { return Vec::new() };
        let rows = [
            ("w", [w, -x, -y, -z]),
            ("x", [x, w, -z, y]),
            ("y", [y, z, w, -x]),
            ("z", [z, -y, x, w]),
        ];
        let part = |(name, row): (&str, [Number; 4])| {
            line(Math::Name(name.into()), self.dotted(&row, right))
        };
        rows.into_iter().map(part).collect()
    }

    /// By two cross products, as it is done by hand. That way holds for a unit quaternion only.
    pub fn of_turning(&mut self, vector: &Formula, turn: &Formula) -> Option<Vec<Message>> {
        let quaternion = self.value(turn);
        let Value::Quaternion(parts) = &quaternion else { return None };
        if quaternion.length() != 1.into() {
            return None;
        }
        let name = match self.symbols(turn) {
            Math::Name(name) => name,
            _ => "q".into(),
        };
        let scalar = Formula::given(Symbol::new(&name, "w"), parts[0]);
        let axis = Formula::given(Symbol::new(&name, "xyz"), Value::of_components(&parts[1..]));
        let once = Formula::call(Function::Cross, [&axis, vector]);
        let twice = Formula::call(Function::Cross, [&axis, &once]);
        let two = Formula::literal(2);
        let turned = vector + &two * &scalar * &once + &two * &twice;
        let worked = |formula: Formula| {
            self.has_rounded = false;
            let equated = self.equated(self.symbols(&formula), &self.value(&formula));
            message!("formula_alone", formula = equated)
        };
        Some([once, twice, turned].map(worked).into())
    }
}

fn line(left: Math, right: Math) -> Message {
    message!("formula_alone", formula = Math::between(left, '=', right))
}
