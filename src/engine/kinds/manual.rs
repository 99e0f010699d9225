//! Work outside the answer file, such as a program, for which the teacher enters a mark.

use super::{Givens, Kind};
use crate::base::message::phrase;
use crate::engine::math::Value;
use crate::engine::working::{Key, Method, Misconception, Shape, Step, Working};

const MARK: Key = Key::scored("mark", phrase!("key_mark"), Shape::Mark);

pub const KIND: Kind = Kind {
    name: "manual",
    title: phrase!("kind_manual"),
    keys: &[MARK],
    givens: &[],
    read: |fields| {
        fields.required("text", "\"Implement seek and flee.\"")?.words()?;
        Some(Box::new(Manual))
    },
};

struct Manual;

impl Givens for Manual {
    fn work(&self, _slip: Option<Misconception>) -> Working {
        Working { steps: vec![Step::given(MARK, Method::Manual, Value::None)] }
    }
}
