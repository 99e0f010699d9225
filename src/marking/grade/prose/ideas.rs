//! What a text's wording suggests about the ideas in it.

use super::Prose;
use super::lexicon::{AUXILIARIES, CLAUSE_WORDS, FILLERS, PREPOSITIONS, SUBJECTS};
use super::words::Word;
use crate::base::diagnostic::Span;
use crate::engine::math::Number;
use crate::engine::working::Idea;

/// Only so many bytes are searched, about five pages, so that one huge text holds nobody up.
const LONGEST_SEARCHED: usize = 16_000;
/// Between two commas of a list stand at most so many words.
const LONGEST_KEYWORD: usize = 4;
/// Fewer pieces than this may be the clauses of a short sentence.
const SHORTEST_LIST: usize = 3;

/// Where a text expresses each idea.
pub fn find_ideas(ideas: &[Idea], text: &str) -> Vec<Option<Span>> {
    let prose = Prose::new(beginning(text));
    ideas.iter().map(|idea| prose.find(&idea.phrases)).collect()
}

/// `None` if there are no ideas to suggest a mark by. A list of keywords gets half at most.
pub fn matched_share(ideas: &[Idea], text: &str) -> Option<Number> {
    let total: Number = ideas.iter().map(|idea| idea.weight).sum();
    if total == Number::ZERO {
        return None;
    }
    let prose = Prose::new(beginning(text));
    let matched = ideas.iter().filter(|idea| prose.find(&idea.phrases).is_some());
    let share = matched.map(|idea| idea.weight).sum::<Number>() / total;
    Some(if is_keyword_list(ideas, text) { share.min(Number::ratio(1, 2)) } else { share })
}

/// Whether a text names things and says nothing about them.
pub fn is_keyword_list(ideas: &[Idea], text: &str) -> bool {
    // The small words within a phrase, as in "speed of the target", make no sentence of a list.
    let mut text = beginning(text).to_lowercase();
    for phrase in ideas.iter().flat_map(|idea| &idea.phrases).filter(|phrase| phrase.contains(' '))
    {
        text = text.replace(&phrase.to_lowercase(), "phrase");
    }
    Prose::new(&text).is_list()
}

fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_SEARCHED)]
}

impl Prose {
    /// It has none of the small words that hold a sentence together, or is all short pieces.
    fn is_list(&self) -> bool {
        let binds =
            |word: &Word| word.is(&SUBJECTS) || word.is(&AUXILIARIES) || word.is(&CLAUSE_WORDS);
        let links = |word: &Word| word.is(&FILLERS) || word.is(&PREPOSITIONS);
        if self.words.iter().any(binds) {
            return false;
        }
        let pieces: Vec<&[Word]> = self.words.chunk_by(|_, next| !next.after_stop).collect();
        let is_chopped = pieces.len() >= SHORTEST_LIST
            && pieces.iter().all(|piece| piece.len() <= LONGEST_KEYWORD);
        is_chopped || !self.words.iter().any(links)
    }
}
