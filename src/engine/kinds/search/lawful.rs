//! Whether any lawful run ends in a certain way, however it breaks its ties.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::run::{Run, Search};

/// So many rounds are tried in all, beside a few whole runs.
const SPARE_ROUNDS: usize = 3000;

/// What a run is to end with.
pub trait Ending {
    fn is_met_by(&self, run: &Run<'_>) -> bool;

    /// Whether no way of going on can meet it any more.
    fn is_lost(&self, _run: &Run<'_>) -> bool {
        false
    }

    /// Of nodes that tie, the one with the least of this is tried first.
    fn reluctance(&self, _node: usize) -> usize {
        0
    }
}

impl Search {
    /// `None` if there are too many runs to try.
    pub fn can_end(&self, ending: &impl Ending) -> Option<bool> {
        let mut rounds_left = SPARE_ROUNDS + 3 * self.graph.size();
        let mut seen = HashSet::new();
        // Runs at a tie, each with the nodes that have not been tried there, the best one last.
        let mut forks: Vec<(Run<'_>, Vec<usize>)> = Vec::new();
        let mut run = self.start();
        loop {
            let mut choices = run.choices();
            if choices.is_empty() && ending.is_met_by(&run) {
                return Some(true);
            } else if ending.is_lost(&run) || (choices.len() > 1 && !seen.insert(run.state())) {
                choices.clear();
            }
            choices.sort_by_key(|&node| std::cmp::Reverse((ending.reluctance(node), node)));
            if choices.is_empty() {
                let Some(fork) = forks.pop() else { return Some(false) };
                (run, choices) = fork;
            }
            let node = choices.pop()?;
            if !choices.is_empty() {
                forks.push((run.clone(), choices));
            }
            run.take(node);
            rounds_left = rounds_left.checked_sub(1)?;
        }
    }
}

impl Run<'_> {
    /// A hash of all that the rest of a run depends on, if it may break ties as it likes.
    pub fn state(&self) -> u64 {
        let mut state = DefaultHasher::new();
        for (node, way) in self.ways.iter().enumerate() {
            let Some(way) = way else { continue };
            let mut parents = way.parents.clone();
            parents.sort_unstable();
            (node, way.g.to_f64().to_bits(), parents).hash(&mut state);
        }
        let mut open = self.open.clone();
        open.sort_unstable();
        open.hash(&mut state);
        state.finish()
    }
}
