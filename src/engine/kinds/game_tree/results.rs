//! What a game tree comes to, and what follows from a student's own values.

use super::game::{Game, Visit};
use super::tree::ROOT;
use crate::engine::math::{Number, Value};
use crate::engine::sorts::{Margin, Shares, judge_entries};
use crate::engine::working::{Examiner, Outcome, Procedure};

#[derive(Clone, Copy)]
pub enum Finding {
    Values,
    Value,
    Move,
    Pruned,
    Alpha,
    Beta,
    Returned,
}

/// One result of a game tree, as a step.
pub struct TreeStep {
    pub game: Game,
    pub finding: Finding,
    /// The place of the step `values`, if this one is worked from it.
    pub values: Option<usize>,
}

impl Procedure for TreeStep {
    fn inputs(&self) -> Vec<usize> {
        self.values.into_iter().collect()
    }

    fn work(&self, earlier: &dyn Fn(usize) -> Value) -> Outcome {
        let (game, tree) = (&self.game, &self.game.tree);
        let values = || match self.values {
            Some(step) => own_values(game, &earlier(step)),
            None => game.minimax(|_| None),
        };
        match self.finding {
            Finding::Values => {
                let values = values();
                let right = tree.table(|node| Some(values[node]));
                Outcome::examined(right.clone(), BackingUp { game: game.clone(), right })
            }
            Finding::Value => Value::from(values()[ROOT]).into(),
            Finding::Move => {
                let moves = game.best_moves(&values());
                Outcome::any_of(moves.into_iter().map(|child| tree.names.value(child)))
            }
            Finding::Pruned => {
                let leaves = game.pruned().into_iter().map(|leaf| tree.names.value(leaf));
                Value::Set(leaves.collect()).into()
            }
            Finding::Alpha => visits(game, |visit| visit.entered.alpha).into(),
            Finding::Beta => visits(game, |visit| visit.entered.beta).into(),
            // The two ways to fail hard differ under a strict cut, which a clamped value misses.
            Finding::Returned => Outcome::any_of([
                visits(game, |visit| visit.returned),
                visits(game, |visit| visit.entered.clamp(visit.returned)),
                visits(&Game { fails_hard: true, ..game.clone() }, |visit| visit.returned),
            ]),
        }
    }
}

/// A table of the inner nodes that alpha-beta visits.
fn visits(game: &Game, entry: fn(Visit) -> Number) -> Value {
    let run = game.alpha_beta();
    game.tree.table(|node| run.visits[node].map(entry))
}

/// The value of each node by a student's table. One that is left out is backed up from the others.
fn own_values(game: &Game, table: &Value) -> Vec<Number> {
    let tree = &game.tree;
    let given = |node| table.entry(tree.name(node))?.number();
    let values = game.minimax(given);

    // One number throughout, which does not even come up from the leaves, takes no working.
    let entries = table.entries();
    let is_uniform = entries.len() > 2 && entries.iter().all(|entry| entry.1 == entries[0].1);
    let is_from_below = |node| tree.children(node).any(|it| values[it].abs() == values[node].abs());
    if is_uniform && !tree.inner_nodes().all(is_from_below) {
        return game.minimax(|_| None);
    }
    values
}

/// Lets each entry follow through from the student's own values for the node's children.
struct BackingUp {
    game: Game,
    right: Value,
}

impl Examiner for BackingUp {
    fn accepts(&self, answer: &Value, margin: &Margin) -> bool {
        judge_entries(&self.right, answer, margin, |_| None).right == Number::ONE
    }

    fn shares(&self, answer: &Value, margin: &Margin) -> Option<Shares> {
        let (game, values) = (&self.game, own_values(&self.game, answer));
        let own =
            |name: &str| Some(game.backed_up(game.tree.names.place_of(name)?, &values).into());
        Some(judge_entries(&self.right, answer, margin, own))
    }
}
