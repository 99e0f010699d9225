//! Splits a text into words: at spaces and signs, inside `maxSpeed`, and inside compounds.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lexicon::{COMPOUND_PARTS, FILLERS, JOINERS, List, SEPARABLE};
use super::term::Term;

#[derive(Debug)]
pub struct Word {
    pub range: Range<usize>,
    pub term: Term,
    /// Whether punctuation ends a clause before it.
    pub after_stop: bool,
    /// Whether it is itself a negation.
    pub negates: bool,
    /// If it is negated, how many words lie between it and the negation.
    pub negation: Option<usize>,
}

impl Word {
    pub fn is(&self, list: &List) -> bool {
        list.contains(self.text())
    }

    pub fn text(&self) -> &str {
        &self.term.spelling
    }

    pub fn is_filler(&self) -> bool {
        self.negates || self.is(&FILLERS)
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '´' | '`' | '‘')
}

pub fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut previous_end = 0;
    for range in runs(text) {
        let mut after_stop = is_stop(&text[previous_end..range.start]);
        previous_end = range.end;
        for part in parts(&fold(&text[range.clone()])) {
            let term = Term::new(part);
            words.push(Word {
                range: range.clone(),
                term,
                after_stop,
                negates: false,
                negation: None,
            });
            after_stop = false;
        }
    }
    words
}

/// Reads the "vorher" of "sagt die Position vorher" as "vorhersagen".
pub fn join_separable_verbs(words: &mut [Word]) {
    let mut open = [false; SEPARABLE.len()];
    for at in 0..words.len() {
        if words[at].after_stop {
            open.fill(false);
        }
        let last = words.get(at + 1).is_none_or(|next| next.after_stop || next.is(&JOINERS));
        for (open, (verb, prefix, whole)) in open.iter_mut().zip(SEPARABLE) {
            if *open && last && words[at].text() == prefix {
                words[at].term = Term::new(whole);
            }
            *open |= words[at].text().starts_with(verb);
        }
    }
}

/// Runs of letters with their inner apostrophes; a capital after a small letter starts a new one.
fn runs(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let inner = is_apostrophe(c) && text[end..].starts_with(char::is_alphabetic);
        let letter = c.is_alphanumeric() || is_combining_mark(c) || c == '\u{ad}';
        let hump = previous.is_lowercase() && c.is_uppercase();
        match runs.last_mut() {
            Some(run) if run.end == at && (letter || inner) && !hump => run.end = end,
            _ if letter => runs.push(at..end),
            _ => {}
        }
        previous = c;
    }
    runs
}

/// The dot in `c.position`, the hyphen in "look-ahead" and a wrapped line end no clause.
fn is_stop(between: &str) -> bool {
    let spaced = between.contains(char::is_whitespace);
    between.contains([',', ';', '!', '?', '—', '•'])
        || spaced && between.contains(['.', ':', '(', ')', '–'])
        || between.contains(" - ")
        || between.split_once('\n').is_some_and(|(_, next)| next.contains(['\n', '-', '*']))
}

/// Lower case without accents, with `ß` as `ss` and one kind of apostrophe.
fn fold(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let word = word.replace(is_apostrophe, "'");
    let letters = word.nfkd().filter(|&c| !is_combining_mark(c) && c != '\u{ad}');
    letters.flat_map(char::to_lowercase).collect::<String>().replace('ß', "ss")
}

/// The words that a contraction or a compound is made of.
fn parts(word: &str) -> Vec<&str> {
    let contracted = word.strip_suffix("n't").or_else(|| {
        let verbs = ["do", "does", "did", "is", "are", "was", "has", "wo", "ca", "would"];
        word.strip_suffix("nt").filter(|verb| verbs.contains(verb))
    });
    match (contracted, word.split_once('\'')) {
        (Some("wo"), _) => vec!["will", "not"],
        (Some("ca"), _) => vec!["can", "not"],
        (Some(verb), _) => vec![verb, "not"],
        (_, Some((subject, "ll"))) => vec![subject, "will"],
        (_, Some((owner, "s" | "re" | "ve" | "d"))) => compound(owner),
        _ if word == "cannot" => vec!["can", "not"],
        _ => compound(word),
    }
}

fn compound(word: &str) -> Vec<&str> {
    let known = |part: &str| {
        let mut bare =
            ["", "s", "e", "en", "n"].iter().filter_map(|ending| part.strip_suffix(ending));
        bare.any(|bare| COMPOUND_PARTS.contains(bare)) || part == "hoechst"
    };
    if !(7..=48).contains(&word.len()) || !word.is_ascii() || known(word) {
        return vec![word];
    }
    for at in (3..=word.len() - 3).rev() {
        let (head, tail) = word.split_at(at);
        let privative = ["less", "los", "lose", "loses", "losen", "frei"].contains(&tail);
        if privative && known(head) {
            return vec!["non", head];
        }
        if known(tail) && (at >= 4 || ["max", "min", "non"].contains(&head)) {
            return [compound(head), vec![tail]].concat();
        }
    }
    // "Randomised" and "randomness" are no compounds.
    let ending = |tail: &str| ["is", "iz", "ness", "ing", "ig"].iter().any(|e| tail.starts_with(e));
    let mut splits = (4..=word.len() - 4).map(|at| word.split_at(at));
    let Some((head, tail)) = splits.find(|(head, tail)| known(head) && !ending(tail)) else {
        return vec![word];
    };
    let linked = ["ung", "keit", "fall", "stand", "ion"].iter().any(|end| head.ends_with(end));
    vec![head, tail.strip_prefix('s').filter(|_| linked).unwrap_or(tail)]
}
