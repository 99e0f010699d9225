//! A figure in the plane, built up together with its description.

use crate::base::message::{Language, Message, Phrase, message};
use crate::engine::document::{Element, Figure, Math, Pen};
use crate::engine::math::{Value, Vector, xy};
use crate::engine::steering::Body;
use crate::engine::working::{Key, Working};

pub struct Picture {
    language: Language,
    elements: Vec<Element>,
    description: Vec<String>,
}

/// A result in a description.
pub fn rounded(value: &Value) -> Math {
    Math::result(value, 2)
}

impl Picture {
    pub fn new(language: Language) -> Self {
        Self { language, elements: Vec::new(), description: Vec::new() }
    }

    /// An agent and its target, each with its velocity.
    pub fn of_pair(agent: &Body, target: &Body, language: Language) -> Self {
        let mut picture = Self::new(language);
        picture.body(agent, Pen::Agent);
        picture.body(target, Pen::Target);
        picture
    }

    pub fn add(&mut self, element: Element) {
        self.elements.push(element);
    }

    /// Adds a sentence to the description.
    pub fn say(&mut self, sentence: &Message) {
        self.description.push(sentence.worded(self.language));
    }

    pub fn say_where(&mut self, body: &Body) {
        let (name, position) = (&body.name, Math::given(body.position));
        let velocity = Math::given(body.velocity);
        self.say(&if body.is_moving() {
            message!("alt_moving", name = name, position = position, velocity = velocity)
        } else {
            message!("alt_at", name = name, position = position)
        });
    }

    pub fn point(&mut self, body: &Body, pen: Pen) {
        self.add(Element::point(xy(&body.position), &body.name, pen));
    }

    /// The body as a point, with its velocity as an arrow.
    pub fn body(&mut self, body: &Body, pen: Pen) {
        self.say_where(body);
        self.point(body, pen);
        if body.is_moving() {
            let label = message!("label_velocity", name = &body.name).worded(self.language);
            self.add(Element::arrow(xy(&body.position), xy(&body.velocity), label, pen));
        }
    }

    /// The result for `key`, as an arrow unless it is zero.
    pub fn output(&mut self, solution: &Working, key: &Key, label: Phrase, from: &Body, pen: Pen) {
        let value = solution.get(key);
        self.say(&message!("alt_result", title = &key.title, value = rounded(value)));
        if let Some(output) = value.vector().filter(|output| *output != Vector::zeros()) {
            let label = label.message().worded(self.language);
            self.add(Element::arrow(xy(&from.position), xy(&output), label, pen));
        }
    }

    pub fn captioned(self, caption: &Message) -> Figure {
        Figure::plane(caption.worded(self.language), self.description.join(" "), self.elements)
    }

    /// Ends a picture of outputs alone, which would be lost at the scale of the whole scene.
    pub fn close_up(mut self, agent: &Body) -> Option<Figure> {
        self.point(agent, Pen::Agent);
        let shows_outputs = !self.description.is_empty();
        shows_outputs.then(|| self.captioned(&message!("caption_close_up", agent = &agent.name)))
    }
}
