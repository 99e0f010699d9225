//! What a kind of task provides.

use super::dice::Dice;
use super::given::Declaration;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, Phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Figure};
use crate::engine::math::Value;
use crate::engine::working::{Key, Misconception, MistakenWorking, Tolerance, Working};

pub struct Kind {
    pub name: &'static str,
    /// The title of a task that has none of its own.
    pub title: Phrase,
    /// Every key that a task of this kind can have.
    pub keys: &'static [Key],
    /// Those that `calc` offers. It does not offer a kind that has none.
    pub givens: &'static [Declaration],
    pub read: fn(&Fields<'_>) -> Option<Box<dyn Givens>>,
}

/// The givens of one task.
pub trait Givens: Send + Sync {
    /// The steps, the right way or with one misconception.
    fn work(&self, misconception: Option<Misconception>) -> Working;

    /// The given that a teacher's text means by `{{name}}`.
    fn named(&self, _name: &str) -> Option<&Value> {
        None
    }

    /// The situation, for worksheet and solution. It holds nothing that is computed.
    fn question(&self, _language: Language) -> Vec<Block> {
        Vec::new()
    }

    /// What marks depend on beyond the givens.
    fn conventions(&self) -> Vec<Message> {
        Vec::new()
    }

    /// The misconceptions that apply here. Where several fit, the first names the mistake.
    fn misconceptions(&self) -> Vec<Misconception> {
        Vec::new()
    }

    /// The task worked with each named mistake in turn.
    fn mistakes(&self) -> Vec<MistakenWorking> {
        let worked = |misconception: Misconception| MistakenWorking {
            diagnosis: misconception.into(),
            about: misconception.about.iter().map(|&start| start.into()).collect(),
            working: self.work(Some(misconception)),
        };
        self.misconceptions().into_iter().map(worked).collect()
    }

    /// Without a `solution`, only the givens are drawn.
    fn figures(&self, _solution: Option<&Working>, _language: Language) -> Vec<Figure> {
        Vec::new()
    }

    /// A table of new givens to lay over these; `None` if the kind has nothing to vary.
    fn draw(&self, _dice: &mut Dice) -> Option<Node> {
        None
    }

    fn can_vary(&self) -> bool {
        self.draw(&mut Dice::new(0)).is_some()
    }

    /// Whether a draw is so like these givens that it may hide the same mistakes.
    fn keeps_weaknesses(&self) -> bool {
        false
    }

    /// A teacher's condition on drawn numbers that these do not meet. The sheet's own need not.
    fn unmet_condition(&self, _solution: &Working) -> Option<Message> {
        None
    }

    /// Why these numbers make a poor task, in ways that only the kind can see. No variant has one.
    fn weaknesses(&self, _solution: &Working, _tolerance: &Tolerance) -> Vec<Message> {
        Vec::new()
    }

    /// What else `verify` should say. Other numbers seldom mend it, so it stops no variant.
    fn warnings(&self, _solution: &Working, _tolerance: &Tolerance) -> Vec<Diagnostic> {
        Vec::new()
    }
}
