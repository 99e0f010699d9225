//! When two words count as the same.

use std::collections::HashMap;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};

use super::lexicon::{FAMILIES, REAL_WORDS};

/// No word of either language is longer; anything that is must match exactly.
const LONGEST: usize = 48;

static FAMILY: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let members = |family: &'static str| {
        let head = family.split(' ').next().unwrap_or(family);
        family.split(' ').map(move |member| (member, head))
    };
    FAMILIES.into_iter().flat_map(members).collect()
});

/// Families that the stemmers would merge with another word: "positive" with "position".
const APART: [&str; 4] = ["positive", "direct", "wegen", "wand"];

/// A word in the forms that are compared. Answers mix languages, so it is stemmed in both.
#[derive(Debug)]
pub struct Term {
    pub spelling: String,
    english: String,
    german: String,
}

impl Term {
    pub fn new(spelling: &str) -> Self {
        let plain = spelling.replace("ae", "a").replace("oe", "o").replace("ue", "u");
        let head = FAMILY.get(spelling).or(FAMILY.get(plain.as_str())).copied();
        let (english, german) = match head {
            Some(head) if APART.contains(&head) => (head.to_uppercase(), head.to_uppercase()),
            Some(head) => (english_stem(head), german_stem(head)),
            None if spelling.len() > LONGEST => (spelling.to_owned(), spelling.to_owned()),
            None => (english_stem(spelling), german_stem(&plain)),
        };
        Self { spelling: spelling.to_owned(), english, german }
    }

    /// Whether `typed` is this word: inflected, mistyped or in a compound.
    pub fn matches(&self, typed: &Self) -> bool {
        self.english == typed.english
            || self.german == typed.german
            || typed.spelling.len() <= LONGEST && (self.is_mistyped(typed) || self.is_inside(typed))
    }

    fn is_mistyped(&self, typed: &Self) -> bool {
        let (own, other) = (self.spelling.as_str(), typed.spelling.as_str());
        // The first letters are rarely wrong, and they tell "increase" from "decrease".
        if own.bytes().next() != other.bytes().next() || own.contains(|c: char| c.is_numeric()) {
            return false;
        }
        let within = |a: &str, b: &str, edits| {
            a.len().abs_diff(b.len()) <= edits && strsim::osa_distance(a, b) <= edits
        };
        let near = match own.len() {
            0..=3 => false,
            4 => other.len() >= 4 && within(own, other, 1) && same_letters(own, other),
            5..=9 => within(own, other, 1),
            _ => within(own, other, if own.get(..2) == other.get(..2) { 2 } else { 1 }),
        };
        let stems = [(&self.english, &typed.english), (&self.german, &typed.german)];
        // A slip in an ending keeps the stemmer from removing it: "prediciton".
        let inflected = self.english.len() >= 6
            && other.len() > self.english.len() + 1
            && ["ion", "ions", "ing"]
                .iter()
                .any(|end| within(&(self.english.clone() + end), other, 1));
        (near
            || inflected
            || stems.iter().any(|(own, other)| own.len() >= 6 && within(own, other, 1)))
            && !typed.is_real()
    }

    fn is_real(&self) -> bool {
        let endings = ["", "s", "d", "ed", "ing", "e", "en", "er", "es"];
        let mut bare = endings.iter().filter_map(|ending| self.spelling.strip_suffix(ending));
        bare.any(|bare| REAL_WORDS.contains(bare))
    }

    /// For compounds of words that the lexicon lacks. Short words would be found inside anything.
    fn is_inside(&self, typed: &Self) -> bool {
        let privative =
            |rest: &str| ["less", "los", "frei", "nicht"].iter().any(|p| rest.contains(p));
        let before = typed.german.strip_suffix(self.german.as_str());
        let rest = typed.spelling.strip_prefix(self.spelling.as_str()).or(before);
        self.spelling.len() >= 7 && rest.is_some_and(|rest| rest.len() >= 4 && !privative(rest))
    }
}

/// In a short word only swapped or doubled letters are safely a typo.
fn same_letters(a: &str, b: &str) -> bool {
    a.chars().all(|c| b.contains(c)) && b.chars().all(|c| a.contains(c))
}

fn english_stem(word: &str) -> String {
    let american = word.replace("isation", "ization").replace("iour", "ior").replace("bour", "bor");
    let american = ["ise", "ises", "ised", "ising"]
        .iter()
        .find_map(|ending| american.strip_suffix(ending).filter(|root| root.len() >= 5))
        .map_or_else(|| american.clone(), |root| format!("{root}ize"));
    Stemmer::create(Algorithm::English).stem(&american).into_owned()
}

/// The stemmer leaves verb forms alone: "bremst" and "gebremst" are brought to "bremsen" first.
fn german_stem(word: &str) -> String {
    let endings = ["ten", "ter", "tes", "te", "et", "t"];
    let root = endings.iter().find_map(|ending| word.strip_suffix(ending));
    let root = root.filter(|root| root.len() >= 5 && !word.contains("keit"));
    let infinitive = root.map(|root| {
        format!("{}en", root.strip_prefix("ge").filter(|rest| rest.len() >= 5).unwrap_or(root))
    });
    let stemmer = Stemmer::create(Algorithm::German);
    let stem = stemmer.stem(infinitive.as_deref().unwrap_or(word));
    // A second pass takes "beschleunig" to where "Beschleunigung" ends up.
    if stem.ends_with("ig") { stemmer.stem(&stem).into_owned() } else { stem.into_owned() }
}
