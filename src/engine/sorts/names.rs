//! The names that an answer is made of, and finding them in a text. A name is never mended.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::excerpt;
use crate::base::message::{Language, Message, message};
use crate::engine::math::typed::{self, Unreadable, plain_characters};
use crate::engine::math::{Name, Value};

/// A choice that is longer is answered by letter.
const LONGEST_WORDS: usize = 40;
/// In bytes. An order of all cells of the largest grid takes 4,000.
const LONGEST_TEXT: usize = 20_000;
const BETWEEN: [&str; 15] =
    ["->", "=>", "→", "⇒", ",", ";", "-", ">", "\"", "'", " ", "\n", "\t", "and ", "und "];
#[rustfmt::skip]
const NOTHING: [&str; 16] = [
    "none", "no", "empty", "emptyset", "varnothing", "nobody", "nothing", "null", "keine",
    "keiner", "kein", "niemand", "leer", "leere", "∅", "ø",
];
#[rustfmt::skip]
const NOTHING_OF: [&str; 13] = [
    "set", "menge", "path", "pfad", "weg", "boid", "boids", "neighbours", "neighbors",
    "neighbour", "neighbor", "nachbarn", "nachbar",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Names(Arc<Index>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    all: Vec<Name>,
    /// Whether they are printed as a list a), b), c), and may be answered by letter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lettered: bool,
}

#[derive(Debug)]
struct Index {
    stored: Stored,
    /// The place of the name for each spelling; `None` where a spelling fits several.
    places: HashMap<String, Option<usize>>,
    /// The lengths of the spellings, in bytes, falling.
    lengths: Vec<usize>,
    /// Whether two names differ in nothing but letter case.
    heeds_case: bool,
}

impl From<Stored> for Names {
    fn from(stored: Stored) -> Self {
        let mut lower: Vec<String> = stored.all.iter().map(|name| spelt(name, false)).collect();
        lower.sort();
        let heeds_case = lower.windows(2).any(|pair| pair[0] == pair[1]);
        let mut places: HashMap<String, Option<usize>> = HashMap::new();
        for (at, name) in stored.all.iter().enumerate() {
            let mut spellings = vec![name.to_string()];
            if let Some(letter) = letter(at).filter(|_| stored.lettered) {
                let marks = [format!("{letter})"), format!("({letter})"), format!("{letter}.")];
                spellings.extend(marks.iter().map(|mark| format!("{mark} {name}")));
                spellings.extend(marks.into_iter().chain([letter.into()]));
            }
            for spelling in spellings {
                let place = places.entry(spelt(&spelling, heeds_case)).or_insert(Some(at));
                place.take_if(|other| *other != at);
            }
        }
        let mut lengths: Vec<usize> = places.keys().map(String::len).filter(|&n| n > 0).collect();
        lengths.sort_by(|a, b| b.cmp(a));
        lengths.dedup();
        Self(Arc::new(Index { stored, places, lengths, heeds_case }))
    }
}

impl From<Names> for Stored {
    fn from(names: Names) -> Self {
        names.0.stored.clone()
    }
}

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.0.stored == other.0.stored
    }
}

fn letter(at: usize) -> Option<char> {
    ('a'..='z').nth(at)
}

/// With plain characters, and single spaces within a line.
fn spelt(text: &str, heeds_case: bool) -> String {
    let plain = plain_characters(text);
    let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let spaced = plain.trim().lines().map(line).collect::<Vec<_>>().join("\n");
    if heeds_case { spaced } else { spaced.to_lowercase() }
}

impl Names {
    pub fn new(all: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        Stored { all: all.into_iter().map(Into::into).collect(), lettered: false }.into()
    }

    /// Choices get letters if one is a sentence, or holds a comma or TeX.
    pub fn of_choices(all: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        let all: Vec<Name> = all.into_iter().map(Into::into).collect();
        let needs_letter = |choice: &Name| {
            choice.contains([',', ';', '$'])
                || (choice.contains(' ') && choice.ends_with(['.', '?', '!']))
                || choice.chars().count() > LONGEST_WORDS
        };
        let lettered = all.iter().any(needs_letter) && letter(all.len() - 1).is_some();
        Stored { all, lettered }.into()
    }

    pub fn all(&self) -> &[Name] {
        &self.0.stored.all
    }

    pub fn is_lettered(&self) -> bool {
        self.0.stored.lettered
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.all().iter().position(|own| **own == *name)
    }

    pub fn value(&self, place: usize) -> Value {
        Value::Words(self.all()[place].clone())
    }

    /// What stands for a name in an answer: its letter, as `b)`, or else itself.
    pub fn short(&self, name: &str) -> String {
        let letter = self.place_of(name).filter(|_| self.is_lettered()).and_then(letter);
        letter.map_or_else(|| name.into(), |letter| format!("{letter})"))
    }

    /// The name, after its letter if it has one.
    pub fn long(&self, name: &str) -> String {
        if self.is_lettered() { format!("{} {name}", self.short(name)) } else { name.into() }
    }

    /// For a page's control.
    pub fn options(&self) -> Vec<(String, Message)> {
        let option = |name: &Name| (name.to_string(), Message::verbatim(self.long(name)));
        self.all().iter().map(option).collect()
    }

    /// The names in a list or a set, on one line.
    pub fn listed(&self, names: &Value, language: Language) -> String {
        let names = names.items().iter().filter_map(Value::words).map(|name| self.short(name));
        match names.collect::<Vec<_>>().join(", ") {
            nothing if nothing.is_empty() => message!("value_none").worded(language),
            names => names,
        }
    }

    /// A text in the form that the other methods search.
    pub(super) fn searchable(&self, text: &str) -> String {
        spelt(text, self.0.heeds_case)
    }

    /// Each name that a searchable text starts with, and what follows it; the longest first.
    pub(super) fn starting<'a>(&self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        self.0.lengths.iter().filter_map(move |&length| {
            let (start, rest) = text.split_at_checked(length)?;
            Some(((*self.0.places.get(start)?)?, rest))
        })
    }

    /// The place of the name that is the whole text.
    pub(super) fn only(&self, text: &str) -> Option<usize> {
        *self.0.places.get(&self.searchable(text))?
    }

    /// Whether a text says that there is nothing to name.
    pub(super) fn are_none(&self, text: &str) -> bool {
        says_none(text) && self.only(typed::unwrapped(text).trim_matches(['"', '\''])).is_none()
    }

    /// The places of the names in a text, if it splits into names in just one way.
    pub(super) fn read(&self, text: &str) -> Result<Vec<usize>, Unreadable> {
        if text.len() > LONGEST_TEXT {
            return Err(Unreadable::new(message!("typed_far_too_long")));
        }
        let whole = self.searchable(text);
        let bare = typed::unwrapped(whole.trim_end_matches('.'));
        let is_run = bare.chars().all(char::is_alphanumeric) && !self.is_lettered();
        let mut furthest = bare;
        for (text, is_run) in [(&*whole, false), (bare, false), (bare, is_run)] {
            match self.split(text, is_run) {
                Ok(Some(places)) if !places.is_empty() => return Ok(places),
                Ok(_) => return Err(Unreadable::new(message!("typed_names_ambiguous"))),
                Err(rest) if !is_run => furthest = rest,
                Err(_) => {}
            }
        }
        Err(unknown_name(furthest))
    }

    /// `None` if there are several ways, and `Err` with the text where the longest way ends. In a
    /// `run` nothing stands between the names.
    fn split<'a>(&self, text: &'a str, is_run: bool) -> Result<Option<Vec<usize>>, &'a str> {
        // For each place in the text, the ways to reach it: the place before, and the name between.
        let mut ways: Vec<Vec<(usize, Option<usize>)>> = vec![Vec::new(); text.len() + 1];
        let mut furthest = text;
        for (at, _) in text.char_indices() {
            if at > 0 && ways[at].is_empty() {
                continue;
            }
            furthest = &text[at..];
            let ends_word = |rest: &str| is_run || !rest.starts_with(char::is_alphanumeric);
            let names = self.starting(furthest).filter(|(_, rest)| ends_word(rest));
            let sign = BETWEEN.iter().find_map(|sign| furthest.strip_prefix(sign));
            let moves = names.map(|(name, rest)| (Some(name), rest));
            for (name, rest) in moves.chain(sign.map(|rest| (None, rest))) {
                ways[text.len() - rest.len()].push((at, name));
            }
        }
        let (mut places, mut at) = (Vec::new(), text.len());
        while at > 0 {
            let Some(&(before, name)) = ways[at].first() else { return Err(furthest) };
            // `b) text` is that one choice, and not its letter and then the choice again.
            let is_same =
                |&(_, other): &(usize, Option<usize>)| self.is_lettered() && other == name;
            if !ways[at][1..].iter().all(is_same) {
                return Ok(None);
            }
            places.extend(name);
            at = before;
        }
        places.reverse();
        Ok(Some(places))
    }
}

/// For a text that should start with a name.
pub(super) fn unknown_name(text: &str) -> Unreadable {
    let word = text.split([',', ';', '\n', '=', ':', ' ']).find(|word| !word.is_empty());
    Unreadable::new(message!("typed_unknown_name", name = excerpt(word.unwrap_or(text))))
}

/// `none`, `keine Nachbarn`, `{}` and their like.
pub(super) fn says_none(text: &str) -> bool {
    let text = plain_characters(text).to_lowercase();
    let text = text.rsplit('=').next().unwrap_or_default().trim();
    let words = text.split(|c: char| c.is_whitespace() || "()[]{}\"'\\$.".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_printed = |word: &str| {
        Language::all().any(|language| message!("value_none").worded(language) == word)
    };
    match words[..] {
        [] => text.contains(['(', '[', '{']),
        ["-"] => true,
        [first, ref others @ ..] => {
            (NOTHING.contains(&first) || is_printed(first))
                && others.iter().all(|word| NOTHING_OF.contains(word))
        }
    }
}
