//! Finds a teacher's phrases in a student's explanation, in English or German.

mod context;
mod ideas;
mod lexicon;
mod negation;
mod term;
#[cfg(test)]
mod tests;
mod words;

pub use ideas::{find_ideas, is_keyword_list, matched_share};

use std::ops::Range;

use lexicon::{CLAUSE_WORDS, FILLERS, GENITIVES, JOINERS, NO_NEGATION, PREPOSITIONS, USAGE};
use words::Word;

/// How many words, fillers aside, may stand between two words of a phrase.
const GAP: usize = 2;
/// The same with fillers, which keeps the search linear.
const GAP_WITH_FILLERS: usize = 6;
/// "No target" is meant only if the negation is at most this many words from "target".
const NEGATION_REACH: usize = 4;
/// Starts a phrase that lists, between `|`, claims which contradict the other phrases.
const UNLESS: &str = "unless:";

/// A text, prepared once for any number of searches.
pub struct Prose {
    words: Vec<Word>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let mut words = words::split(text);
        negation::mark(&mut words);
        words::join_separable_verbs(&mut words);
        Self { words }
    }

    /// The bytes of the text that hold the first match of any phrase, if nothing contradicts them.
    pub fn find(&self, phrases: &[String]) -> Option<Range<usize>> {
        let wanted = phrases.iter().filter(|phrase| !phrase.starts_with(UNLESS));
        let matches =
            wanted.filter_map(|phrase| self.find_phrase(&Self::new(phrase).words, |_| true));
        let first = matches.min_by_key(|range| (range.start, std::cmp::Reverse(range.end)))?;
        let lists = phrases.iter().filter_map(|phrase| phrase.strip_prefix(UNLESS));
        (!lists.flat_map(|list| list.split('|')).any(|claim| self.claims(claim))).then_some(first)
    }

    fn claims(&self, claim: &str) -> bool {
        let claim = Self::new(claim).words;
        self.find_phrase(&claim, |found| context::is_earnest(&self.words, found, &claim)).is_some()
    }

    /// The bytes of the first match whose words `accept` takes.
    fn find_phrase(
        &self,
        phrase: &[Word],
        accept: impl Fn(Range<usize>) -> bool,
    ) -> Option<Range<usize>> {
        let wanted = essentials(phrase);
        let mut orders = vec![(wanted.clone(), None)];
        // "Speed of the target" is also "target's speed", and the other way round.
        let owner = |word: &&Word| {
            let before = phrase.iter().take_while(|other| other.range.end <= word.range.start);
            before.skip_while(|other| other.is_filler()).any(|other| other.is(&GENITIVES))
        };
        if let Some(split) = wanted.iter().position(owner) {
            orders.push(([&wanted[split..], &wanted[..split]].concat(), None));
        } else if let [front @ .., last] = wanted.as_slice()
            && !front.is_empty()
        {
            orders.push(([&[*last], front].concat(), Some(1)));
        }
        (0..self.words.len()).find_map(|start| {
            let end =
                orders.iter().find_map(|(order, genitive)| self.end(start, order, *genitive))?;
            (context::is_complete(&self.words, end) && accept(start..end + 1))
                .then(|| self.words[start].range.start..self.words[end].range.end)
        })
    }

    /// The last word of a match from `start`. The word of `wanted` at `genitive` must follow an "of".
    fn end(&self, start: usize, wanted: &[&Word], genitive: Option<usize>) -> Option<usize> {
        let mut at =
            Some(start).filter(|&at| wanted.first().is_some_and(|w| fits(w, &self.words[at])))?;
        for (index, wanted) in wanted.iter().enumerate().skip(1) {
            let next = self.next(at, wanted)?;
            let between = &self.words[at + 1..next];
            if genitive == Some(index) && !between.iter().any(|word| word.is(&GENITIVES)) {
                return None;
            }
            at = next;
        }
        Some(at)
    }

    fn next(&self, after: usize, wanted: &Word) -> Option<usize> {
        let mut skipped = 0;
        for (at, word) in self.words.iter().enumerate().skip(after + 1).take(GAP_WITH_FILLERS + 1) {
            if word.after_stop && !wanted.after_stop {
                return None;
            }
            if fits(wanted, word) {
                return Some(at);
            }
            skipped += usize::from(!word.is_filler());
            // "The target at full speed" is not "target speed".
            let new_clause = word.is(&JOINERS) || word.is(&CLAUSE_WORDS) && !word.is(&NO_NEGATION);
            if skipped > GAP || word.is(&PREPOSITIONS) || new_clause {
                return None;
            }
        }
        None
    }
}

/// The words of a phrase that a text must have. A negation is carried by the words that it governs.
fn essentials(phrase: &[Word]) -> Vec<&Word> {
    let negative = phrase.iter().any(|word| word.negation.is_some());
    let keep = |word: &&Word| !(word.is_filler() || negative && word.is(&USAGE));
    let kept: Vec<_> = phrase.iter().filter(keep).collect();
    if kept.is_empty() { phrase.iter().filter(|word| !word.is(&FILLERS)).collect() } else { kept }
}

fn fits(wanted: &Word, word: &Word) -> bool {
    let agrees = match (wanted.negation, word.negation) {
        (Some(own), Some(distance)) => distance <= own + NEGATION_REACH,
        (own, other) => own == other,
    };
    agrees && wanted.term.matches(&word.term)
}
