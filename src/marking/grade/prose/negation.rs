//! Works out which words a negation governs.

use super::lexicon::{
    ARTICLES, AUXILIARIES, CLAUSE_WORDS, NEGATORS, NO_NEGATION, NOUN_NEGATORS, OMITTING, PARTICLES,
    PREPOSITIONS, SUBJECTS, USAGE,
};
use super::words::Word;

/// How far back "… is not used" reaches.
const SUBJECT_LENGTH: usize = 8;
/// After one of these, a word is too loosely tied to a negation to be what it denies.
const PLACES: [&str; 7] = ["near", "at", "before", "close", "reach", "vor", "am"];

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Word,
    NounPhrase,
    Clause,
}

pub fn mark(words: &mut [Word]) {
    let mut scope: Option<Reach> = None;
    let (mut clause_start, mut distance) = (0, 0);
    for at in 0..words.len() {
        if starts_clause(words, at) {
            (scope, clause_start) = (None, at);
        } else if scope == Some(Reach::NounPhrase) && ends_noun_phrase(words, at) {
            scope = None;
        }
        if let Some((reach, length)) = negator(words, at) {
            // "Never without a target" and "does not ignore it" affirm.
            let cancels = scope == Some(Reach::Clause)
                && distance <= 1
                && (words[at].is(&OMITTING) || ["without", "ohne"].contains(&words[at].text()));
            words[at..at + length].iter_mut().for_each(|word| word.negates = true);
            if !cancels {
                let back = reach_back(words, at).min(at - clause_start);
                let subject = words[at - back..at].iter_mut().filter(|word| !word.negates);
                subject.for_each(|word| word.negation = Some(0));
            }
            (scope, distance) = ((!cancels).then_some(reach), 0);
        } else if scope.is_some() && !words[at].negates {
            words[at].negation = Some(distance);
            distance += usize::from(!words[at].is_filler());
            distance += if PLACES.contains(&words[at].text()) { SUBJECT_LENGTH } else { 0 };
            scope = scope.filter(|reach| *reach != Reach::Word);
        }
    }
}

/// The words after `at` up to the next punctuation, as far as any rule looks.
fn following(words: &[Word], at: usize) -> impl Iterator<Item = &Word> {
    let rest = words[at + 1..].iter().take(4);
    rest.take_while(|word| !word.after_stop && !word.is(&CLAUSE_WORDS))
}

/// The reach of the negation that starts at `at`, and its length in words.
fn negator(words: &[Word], at: usize) -> Option<(Reach, usize)> {
    let word = &words[at];
    let next = words.get(at + 1).filter(|next| !next.after_stop);
    match (word.text(), next.map_or("", Word::text)) {
        ("instead" | "regardless" | "independent" | "independently" | "irrespective", "of")
        | ("rather", "than")
        | ("opposed", "to") => Some((Reach::NounPhrase, 2)),
        ("no", "longer") | ("fails" | "fail", "to") => Some((Reach::Clause, 2)),
        ("no", "matter") | ("nothing", "but") => None,
        ("non", _) => Some((Reach::Word, 1)),
        _ if next.is_some_and(|next| next.is(&NO_NEGATION)) => None,
        _ if word.is(&NEGATORS) => Some((Reach::Clause, 1)),
        _ if word.is(&NOUN_NEGATORS) || word.is(&OMITTING) => Some((Reach::NounPhrase, 1)),
        _ => None,
    }
}

fn starts_clause(words: &[Word], at: usize) -> bool {
    let word = &words[at];
    let mut rest = following(words, at).filter(|word| !word.is_filler());
    let aside = |word: &Word| ["however", "therefore", "jedoch"].contains(&word.text());
    // "It does not, however, predict" is one clause.
    let interrupts = |at: usize| at > 0 && aside(&words[at]) && words[at - 1].negates;
    if interrupts(at) || at > 0 && interrupts(at - 1) {
        return false;
    }
    if word.after_stop {
        // A list goes on: "no target, radius or prediction".
        let listed = rest.next().is_some_and(|next| ["or", "nor", "oder"].contains(&next.text()));
        return !listed || word.is(&SUBJECTS);
    }
    if ["and", "und"].contains(&word.text()) {
        // A lone noun is a second object: "does not use position and velocity".
        let verb =
            |word: &Word| ["s", "t", "ed", "ly"].iter().any(|end| word.text().ends_with(end));
        return rest.next().is_none_or(verb) || rest.next().is_some();
    }
    // "It" may be an object, but not before a verb: "to not overshoot it slows down".
    let verb = |next: &Word| next.text().ends_with('s') && next.text().len() > 3;
    let resumes = word.text() == "it" && following(words, at).next().is_some_and(verb);
    let reported = at > 0 && ["that", "mean", "say"].contains(&words[at - 1].text());
    word.is(&CLAUSE_WORDS) || resumes && !reported
}

/// Whether the main clause resumes: "instead of a velocity | the code returns …".
fn ends_noun_phrase(words: &[Word], at: usize) -> bool {
    let (word, before) = (&words[at], &words[at - 1]);
    let takes_object = before.is_filler()
        || before.is(&PREPOSITIONS)
        || before.text().ends_with("ing")
        || ["or", "and"].contains(&before.text());
    word.is(&AUXILIARIES) || !takes_object && (word.is(&SUBJECTS) || word.is(&ARTICLES))
}

/// How many of the words before the negation at `at` it governs too.
fn reach_back(words: &[Word], at: usize) -> usize {
    let Some(before) = at.checked_sub(1).map(|before| &words[before]) else { return 0 };
    let word = &words[at];
    let next =
        || following(words, at).filter(|next| !["be", "being", "even"].contains(&next.text()));
    let last = next().next().is_none_or(|next| ["and", "und"].contains(&next.text()));
    let absent = next().find(|next| !next.is_filler()).is_some_and(|next| next.is(&USAGE));
    let whole = match word.text() {
        "nicht" | "nie" | "niemals" => {
            let particle = next().count() == 1 && next().all(|next| next.is(&PARTICLES));
            if !(last || absent || particle) {
                // The verb stands before its negation: "bremst nicht vor dem Ziel".
                return usize::from(
                    before.text().ends_with('t') && !before.text().ends_with("keit"),
                );
            }
            true
        }
        // "Seek does not use it" leaves seek alone; "seek is not used" does not.
        "not" | "never" => {
            let intransitive = next()
                .next()
                .is_some_and(|next| ["matter", "play", "exist"].contains(&next.text()));
            absent && (before.is(&AUXILIARIES) || intransitive)
        }
        "no" | "keine" => {
            next().next().is_some_and(|next| ["role", "rolle"].contains(&next.text()))
        }
        _ => {
            word.is(&OMITTING) && (last || before.is(&AUXILIARIES) && !word.text().ends_with("ing"))
        }
    };
    if whole { SUBJECT_LENGTH } else { 0 }
}
