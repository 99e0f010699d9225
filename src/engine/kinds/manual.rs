//! Work outside the answer file, such as a program, for which the teacher enters a mark.

use super::{Givens, Kind};
use crate::base::message::{Message, phrase};
use crate::base::toml_tree::Field;
use crate::engine::math::Value;
use crate::engine::working::{Key, Method, Misconception, Response, Step, Working};

const MARK: Key = Key::new("mark", phrase!("key_mark"), Response::Mark);

pub const KIND: Kind = Kind {
    name: "manual",
    title: phrase!("kind_manual"),
    keys: &[MARK],
    givens: &[],
    read: |fields| {
        let text = fields.required("text", phrase!("example_manual_task")).and_then(Field::words);
        let model = fields.maybe("model", |field| field.words().map(Message::verbatim));
        text?;
        Some(Box::new(Manual { model: model? }))
    },
};

struct Manual {
    /// In Markdown.
    model: Option<Message>,
}

impl Givens for Manual {
    fn work(&self, _slip: Option<Misconception>) -> Working {
        let step = Step::given(MARK, Method::Manual, Value::None);
        Working { steps: vec![Step { model: self.model.clone(), ..step }], ..Working::default() }
    }
}
