//! A task that a teacher wrote, as a kind like any other.

use std::borrow::Cow;

use super::defined::Doubt;
use super::draw::Draws;
use super::mistake::WrittenMistake;
use super::plot::{self, Plotted};
use super::recipe::{Posed, Recipe};
use super::values::Given;
use super::warnings;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, message};
use crate::base::toml_tree::Node;
use crate::engine::document::{Block, Drawing, Figure, Inline, Math, Table};
use crate::engine::kinds::dice::{self, Dice};
use crate::engine::kinds::kind::Givens;
use crate::engine::math::{self, Conventions, Formula, Function, Value};
use crate::engine::sorts::Choice;
use crate::engine::working::{Misconception, MistakenWorking, Step, Tolerance, Working};

pub struct FormulaTask {
    pub recipe: Recipe,
    pub givens: Vec<Value>,
    /// The same, as the sheet writes them.
    pub written: Vec<Given>,
    pub doubts: Vec<Doubt>,
    pub mistakes: Vec<WrittenMistake>,
    pub plot: Vec<Plotted>,
    /// The names of the plot's axes.
    pub axes: [String; 2],
    pub draws: Draws,
    pub varies: bool,
}

impl FormulaTask {
    fn posed(&self) -> Posed<'_> {
        Posed { recipe: &self.recipe, givens: &self.givens }
    }
}

/// A list or a table is its items in a row, so that it can break between them.
fn shown(Given { value, unit, .. }: &Given, language: Language) -> Vec<Inline> {
    let gap = |unit: &str| if unit == "°" { "" } else { " " };
    let unit = unit.as_ref().map(|unit| Inline::text(format!("{}{unit}", gap(unit))));
    let item = |item: &Value| match item.words() {
        Some(words) if item == value => {
            Inline::text(Choice::YES_OR_NO.words_for(words).worded(language))
        }
        Some(name) => Inline::text(name),
        None => Inline::Math(Math::given(item.clone())),
    };
    let mut items: Vec<Vec<Inline>> = match value {
        Value::Table(entries) => entries
            .iter()
            .map(|(name, entry)| vec![Inline::text(format!("{name}: ")), item(entry)])
            .collect(),
        _ => value.items().iter().map(|each| vec![item(each)]).collect(),
    };
    for item in &mut items {
        item.extend(unit.clone());
    }
    items.join(&Inline::text(format!("{} ", language.separator())))
}

impl Givens for FormulaTask {
    fn work(&self, _misconception: Option<Misconception>) -> Working {
        let mut working = self.posed().work(&[]);
        for (at, doubt) in &self.doubts {
            working.steps[*at].doubt = Some(doubt.clone());
        }
        working
    }

    fn conventions(&self) -> Vec<Message> {
        let (working, Conventions { radians, rows }) = (self.work(None), self.recipe.conventions);
        let parts = working.steps.iter().filter_map(Step::formula).flat_map(Formula::all_parts);
        let (mut builds_matrix, mut turns_in_space, mut slerps) = (false, false, false);
        for part in parts {
            let math::Node::Call(function, arguments, _) = &**part else { continue };
            slerps |= *function == Function::Slerp;
            let has_axis = arguments.len() == 2;
            builds_matrix |= matches!(function, Function::Rotation | Function::Translation);
            turns_in_space |=
                matches!(function, Function::Rotation | Function::Quaternion) && has_axis;
        }
        let mut values = self.givens.iter().chain(working.steps.iter().map(|step| &step.value));
        let has_quaternion = values.any(|value| matches!(value, Value::Quaternion(_)));
        let has_entries =
            working.keyed().any(|(_, key, _)| key.holds_numbers() && !key.is_numeric());
        let is_position = |step: &Step| {
            let is_place = |formula: &Formula| {
                matches!(**formula, math::Node::Call(Function::ArgMin | Function::ArgMax, ..))
            };
            step.value.number().is_some() && step.formula().is_some_and(is_place)
        };
        let stated = [
            radians.then(|| message!("convention_radians")),
            rows.then(|| message!("convention_rows")),
            (builds_matrix && !rows).then(|| message!("convention_columns")),
            has_quaternion.then(|| message!("convention_quaternions")),
            turns_in_space.then(|| message!("convention_right_hand")),
            slerps.then(|| message!("convention_short_way")),
            working.steps.iter().any(is_position).then(|| message!("convention_from_one")),
            has_entries.then(|| message!("convention_entries")),
        ];
        stated.into_iter().flatten().collect()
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
        for (name, given) in self.recipe.names.givens.iter().zip(&self.written) {
            let symbol = Inline::Math(Math::symbol(&self.recipe.symbol_of_given(name)));
            table.rows.push(vec![vec![symbol], shown(given, language)]);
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
        let stated = self.varies.then(|| warnings::stated_answer(solution)).flatten();
        let finders = [warnings::zero_passes, warnings::next_passes, warnings::rounding_grows];
        let found = finders.iter().filter_map(|find| find(solution, tolerance));
        found.chain(stated).chain(warnings::order_is_printed(solution)).collect()
    }

    fn weaknesses(&self, solution: &Working, tolerance: &Tolerance) -> Vec<Message> {
        Vec::from_iter(warnings::decided_by_tie(solution, tolerance))
    }

    fn can_vary(&self) -> bool {
        !self.draws.pools.is_empty()
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let givens = self.can_vary().then(|| self.draws.givens(self.posed(), dice))?;
        let names = &self.recipe.names.givens;
        let drawn = self
            .draws
            .pools
            .iter()
            .map(|&(at, _)| (names[at].as_str(), self.written[at].node_for(&givens[at])));
        Some(dice::table([("givens", dice::table(drawn))]))
    }

    fn unmet_condition(&self, solution: &Working) -> Option<Message> {
        let condition = self.draws.unmet(self.posed(), solution)?;
        Some(message!("formula_unmet", condition = condition))
    }
}
