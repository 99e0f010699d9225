//! Whether the words around a match leave it its meaning.

use std::ops::Range;

use super::lexicon::{
    ABSENT, ARTICLES, CLASSES, CLAUSE_WORDS, JOINERS, LOCATIONS, OTHERS, PREPOSITIONS, SUPPOSING,
};
use super::words::Word;

/// How many words on either side bear on a match.
const REACH: usize = 10;

/// The words of the clause that come before `at`. "…, which" carries a clause on.
fn before(words: &[Word], at: usize) -> &[Word] {
    let near = &words[at.saturating_sub(REACH)..=at];
    let opens = |word: &Word| {
        (word.after_stop || word.is(&CLAUSE_WORDS)) && !["which", "where"].contains(&word.text())
    };
    &near[near.iter().rposition(opens).unwrap_or(0)..near.len() - 1]
}

fn after(words: &[Word], end: usize) -> impl Iterator<Item = &Word> {
    let goes_on = |word: &&Word| !(word.after_stop || word.is(&CLAUSE_WORDS) || word.is(&JOINERS));
    words[end..].iter().take(REACH).take_while(goes_on)
}

/// Whether the words `found` say `claim` of the case in hand, and not of another or a supposed one.
pub fn is_earnest(words: &[Word], found: Range<usize>, claim: &[Word]) -> bool {
    let (before, matched) = (before(words, found.start), &words[found.clone()]);
    let articles = |words: &[Word]| words.iter().filter(|word| word.is(&ARTICLES)).count();
    // "Seeks the predicted point" does not claim that "seek predicts".
    let reworded = articles(matched) > articles(claim);
    let supposed = before.iter().chain(matched).any(|word| word.is(&SUPPOSING));
    let mut own = before.iter().rev().take_while(|word| !word.is(&JOINERS));
    let withdrawn = own.any(|word| word.negates)
        || after(words, found.end).any(|it| it.negates || it.is(&SUPPOSING) || it.is(&ABSENT));
    // In "seek and flee predict", the first name is part of the subject.
    let listed = before.last().is_some_and(|word| word.is(&JOINERS));
    let of_another = before.last().is_some_and(|word| word.is(&OTHERS))
        || !listed && before.iter().any(|word| word.is(&CLASSES));
    !(reworded || supposed || withdrawn || of_another)
}

/// "Where it will be" is a place, but "it will be faster" only leads to another word.
pub fn is_complete(words: &[Word], last: usize) -> bool {
    let places = |word: &Word| word.is(&PREPOSITIONS) || word.is(&LOCATIONS) || word.text() == "in";
    words[last].text() != "be"
        || after(words, last + 1).next().is_none_or(places)
        || before(words, last).iter().any(|word| word.is(&LOCATIONS))
}
