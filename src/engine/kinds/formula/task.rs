//! A task that a teacher wrote, as a kind like any other.

use std::borrow::Cow;

use super::draw::Draws;
use super::language::is_name;
use super::plot::{self, Plotted};
use super::recipe::{Posed, Recipe};
use super::step::WrittenMistake;
use super::values;
use super::warnings::{rounding_grows, zero_passes};
use crate::base::diagnostic::{Diagnostic, Span};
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

/// Each `{{name}}` in a text.
pub fn placeholders(text: &str) -> impl Iterator<Item = (Span, &str)> {
    text.match_indices('{').filter_map(|(start, _)| {
        let inside = text[start..].strip_prefix("{{")?;
        let length = inside.find(['{', '}']).filter(|&end| inside[end..].starts_with("}}"))?;
        let name = inside[..length].trim();
        is_name(name).then_some((start..start + length + 4, name))
    })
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

    fn fill_in(&self, text: &str, language: Language) -> String {
        let (mut filled, mut done) = (String::new(), 0);
        for (span, name) in placeholders(text) {
            let Some(at) = self.recipe.names.given(name) else { continue };
            filled += &text[done..span.start];
            filled += &Inline::plain(&shown(&self.givens[at], language), language);
            done = span.end;
        }
        filled + &text[done..]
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
