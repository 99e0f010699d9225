//! A question that is answered in the student's own words.

use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::base::toml_tree::Field;
use crate::engine::working::{Idea, Key, Method, Misconception, Response, Step, Working};

const EXPLANATION: Key = Key::new("explanation", phrase!("key_explanation"), Response::Prose);

pub const KIND: Kind = Kind {
    name: "explain",
    title: phrase!("kind_explain"),
    keys: &[EXPLANATION],
    givens: &[],
    read: |fields| {
        let question = fields.required("text", phrase!("example_question")).and_then(Field::words);
        let model = fields.required("model", phrase!("example_model")).and_then(Field::words);
        let ideas = fields.or("ideas", Vec::new(), |list| list.list(|idea| idea.table(read::idea)));
        question?;
        Some(Box::new(Explain { model: model?.into(), ideas: ideas? }))
    },
};

struct Explain {
    model: String,
    ideas: Vec<Idea>,
}

impl Givens for Explain {
    fn work(&self, _misconception: Option<Misconception>) -> Working {
        Working {
            steps: vec![Step::given(
                EXPLANATION,
                Method::Prose(self.ideas.clone()),
                self.model.as_str().into(),
            )],
            ..Working::default()
        }
    }
}
