//! A task that a teacher wrote, as a kind like any other.

use std::borrow::Cow;

use super::draw::Draws;
use super::plot::{self, Plotted};
use super::recipe::{Posed, Recipe};
use super::step::WrittenMistake;
use super::values;
use super::warnings::{rounding_grows, zero_passes};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, message};
use crate::base::toml_tree::Node;
use crate::engine::document::{Block, Drawing, Figure, Inline, Math, Table};
use crate::engine::kinds::dice::{self, Dice};
use crate::engine::kinds::kind::Givens;
use crate::engine::math::Value;
use crate::engine::working::{Misconception, MistakenWorking, Tolerance, Working};

pub struct FormulaTask {
    pub recipe: Recipe,
    pub givens: Vec<Value>,
    pub mistakes: Vec<WrittenMistake>,
    pub plot: Vec<Plotted>,
    /// The names of the plot's axes.
    pub axes: [String; 2],
    pub draws: Draws,
}

impl FormulaTask {
    fn posed(&self) -> Posed<'_> {
        Posed { recipe: &self.recipe, givens: &self.givens }
    }
}

/// A list is its items in a row, so that it can break between them.
fn shown(value: &Value, language: Language) -> Vec<Inline> {
    let mut words = Vec::new();
    for item in value.items() {
        if !words.is_empty() {
            words.push(Inline::text(format!("{} ", language.separator())));
        }
        words.push(Inline::Math(Math::given(item.clone())));
    }
    words
}

impl Givens for FormulaTask {
    fn work(&self, _misconception: Option<Misconception>) -> Working {
        self.posed().work(&[])
    }

    fn named(&self, name: &str) -> Option<&Value> {
        self.recipe.names.given(name).map(|at| &self.givens[at])
    }

    fn question(&self, language: Language) -> Vec<Block> {
        if self.givens.is_empty() {
            return Vec::new();
        }
        let mut table = Table::new(
            [message!("formula_given"), message!("formula_value")]
                .map(|title| title.worded(language)),
        );
        for (name, value) in self.recipe.names.givens.iter().zip(&self.givens) {
            let symbol = Inline::Math(Math::symbol(&self.recipe.symbol_of_given(name)));
            table.rows.push(vec![vec![symbol], shown(value, language)]);
        }
        vec![Block::Table(table)]
    }

    fn mistakes(&self) -> Vec<MistakenWorking> {
        let worked = |mistake: &WrittenMistake| MistakenWorking {
            diagnosis: mistake.diagnosis.clone(),
            about: Vec::new(),
            working: self.posed().work(&mistake.instead),
        };
        self.mistakes.iter().map(worked).collect()
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        if self.plot.is_empty() {
            return Vec::new();
        }
        let working = solution.map_or_else(|| Cow::Owned(self.work(None)), Cow::Borrowed);
        let mut figure =
            plot::figure(&self.plot, self.posed(), &working, solution.is_some(), language);
        if let Some(Figure { drawing: Drawing::Plane { axes, .. }, .. }) = &mut figure {
            axes.clone_from(&self.axes);
        }
        Vec::from_iter(figure)
    }

    fn warnings(&self, solution: &Working, tolerance: &Tolerance) -> Vec<Diagnostic> {
        [zero_passes, rounding_grows].iter().filter_map(|find| find(solution, tolerance)).collect()
    }

    fn can_vary(&self) -> bool {
        !self.draws.pools.is_empty()
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let givens = self.can_vary().then(|| self.draws.givens(self.posed(), dice))?;
        let names = &self.recipe.names.givens;
        let drawn =
            self.draws.pools.iter().map(|&(at, _)| (names[at].as_str(), values::node(&givens[at])));
        Some(dice::table([("givens", dice::table(drawn))]))
    }

    fn unmet_condition(&self, solution: &Working) -> Option<Message> {
        let condition = self.draws.unmet(self.posed(), solution)?;
        Some(message!("formula_unmet", condition = condition))
    }
}
