//! A choice that is named in a short sentence, in English or German.
//!
//! Only our own words are known well enough for that. A teacher's `SABG` is one slip from `SACG`,
//! and `marginally stable` is not `stable`.

use crate::base::message::{code, message, one_of};
use crate::base::names::fold;
use crate::engine::math::typed::Unreadable;

/// Other words for an option. Plain endings, as in "wandering" or "dynamische", need no entry.
const SYNONYMS: [(&str, &[&str]); 12] = [
    ("left", &["links", "linke", "leftwards", "linksherum"]),
    ("right", &["rechts", "rechte", "rightwards", "rechtsherum"]),
    ("straight", &["ahead", "forward", "gerade", "geradeaus", "gradeaus", "vorwaerts"]),
    ("kinematic", &["kinematisch", "kinematik", "kinematical"]),
    ("dynamic", &["dynamisch", "dynamik", "dynamical"]),
    ("seek", &["suchen", "suche", "ansteuern"]),
    ("flee", &["fliehen", "flieht", "flucht", "fluechten"]),
    ("arrive", &["arrival", "ankommen", "ankunft"]),
    ("pursue", &["pursuit", "verfolgen", "verfolgung"]),
    ("evade", &["evasion", "ausweichen"]),
    ("wander", &["wandern", "umherwandern", "herumwandern", "umherirren"]),
    ("follow", &["folgen", "folgt"]),
];
/// Besides what each language calls them.
const YES: [&str; 6] = ["y", "j", "true", "wahr", "yep", "jawohl"];
const NO: [&str; 5] = ["n", "false", "falsch", "nope", "nee"];
/// Whole answers that mean `straight`.
const NO_TURN: [&str; 12] = [
    "none",
    "neither",
    "noturn",
    "noturning",
    "donotturn",
    "dontturn",
    "doesnotturn",
    "keine",
    "keinedrehung",
    "nichtdrehen",
    "neitherleftnorright",
    "g",
];
const ENDINGS: [&str; 13] =
    ["", "s", "ing", "ed", "d", "e", "es", "er", "en", "ly", "verhalten", "kurve", "drehung"];
#[rustfmt::skip]
const NEGATIONS: [&str; 33] = [
    "without", "unlike", "like", "against", "away", "ohne", "wie", "gegen", "weg",
    "not", "no", "never", "neither", "nor", "non", "t", "cannot", "instead", "than", "except", "opposite",
    "nicht", "nie", "kein", "keine", "keinen", "keinesfalls", "weder", "noch", "statt", "anstatt", "ausser", "gegenteil",
];
/// After an option, these take it back: "left blank".
const RETRACTIONS: [&str; 7] = ["weg", "wrong", "falsch", "blank", "empty", "open", "out"];
/// Rewritten before a sentence is split into clauses; a comma ends the reach of a negation.
#[rustfmt::skip]
const PHRASES: [(&str, &str); 18] = [
    ("anti clockwise", "left"),
    ("anything but", "not"), ("counter-clockwise", "left"), ("counter clockwise", "left"), ("counterclockwise", "left"),
    ("anti-clockwise", "left"), ("anticlockwise", "left"), ("gegen den uhrzeigersinn", "left"), ("clockwise", "right"),
    ("im uhrzeigersinn", "right"), (" but ", ","), (" sondern ", ","), (" so ", ","), (" also ", ","),
    (" therefore ", ","), (" daher ", ","), (" because ", ","), (" weil ", ","),
];
const CLAUSE_ENDS: [char; 8] = [',', ';', '.', ':', '!', '(', ')', '\n'];
/// Another term, and never a typo of "kinematic".
const OTHER_TERM: &str = "kinet";
/// Words that are one slip away from an option, but in a sentence mean themselves.
const PLAIN_WORDS: [&str; 16] = [
    "lift", "let", "lest", "loft", "seem", "seen", "see", "sleek", "free", "flew", "fee", "feel",
    "fleet", "wonder", "such", "line",
];

pub fn option_named<'a>(text: &str, options: &[&'a str]) -> Result<&'a str, Unreadable> {
    let none_named = || Unreadable::new(message!("choice_none_named"));
    if !options.iter().all(|option| is_wordy(option)) {
        return Err(none_named());
    }
    let text = after_last_arrow(text);
    let folded = fold(&without_umlauts(text));
    let is_spelt_out =
        |option: &&str| !folded.is_empty() && fold(&without_umlauts(option)) == folded;
    if let Some(option) = only(options.iter().copied().filter(is_spelt_out)) {
        return Ok(option);
    }
    let option = shortened(&folded, options).map_or_else(|| in_sentence(text, options), Ok)?;
    Some(option).filter(|option| is_ours(&fold(option))).ok_or_else(none_named)
}

/// `Wander -> Follow` ends in Follow.
fn after_last_arrow(text: &str) -> &str {
    text.rsplit("->").next().and_then(|rest| rest.rsplit('→').next()).unwrap_or(text)
}

fn is_ours(spelling: &str) -> bool {
    SYNONYMS.iter().any(|(word, others)| *word == spelling || others.contains(&spelling))
}

/// Only among words is a likeness safe: `-1` is not `1`, and `A*` is not `A`.
fn is_wordy(option: &str) -> bool {
    option.starts_with(char::is_alphabetic)
        && option.chars().all(|c| c.is_alphanumeric() || " _-".contains(c))
}

/// The word must be a clause of its own, or `no idea` would be an answer.
pub fn yes_or_no<'a>(
    text: &str,
    as_printed: impl Fn(&str) -> Option<&'a str>,
) -> Result<&'static str, Unreadable> {
    let mut named = Vec::new();
    for clause in in_clauses(after_last_arrow(text)).split(CLAUSE_ENDS).map(str::trim) {
        match as_printed(clause) {
            Some(option) => named.push(option == "yes"),
            None if YES.contains(&clause) => named.push(true),
            None if NO.contains(&clause) => named.push(false),
            None => {}
        }
    }
    named.dedup();
    match named[..] {
        [] => Err(Unreadable::new(message!("choice_none_named"))),
        [holds] => Ok(if holds { "yes" } else { "no" }),
        _ => Err(Unreadable::new(message!("typed_several"))),
    }
}

/// In lower case, and with a comma for each word that starts a clause.
fn in_clauses(text: &str) -> String {
    PHRASES.iter().fold(without_umlauts(text), |text, (phrase, plain)| text.replace(phrase, plain))
}

pub fn only<'a>(mut found: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    found.next().filter(|_| found.next().is_none())
}

/// An initial, or a way to say that there is no turn.
fn shortened<'a>(folded: &str, options: &[&'a str]) -> Option<&'a str> {
    let each = || options.iter().copied();
    let is_initial =
        |option: &&str| folded.chars().count() == 1 && fold(option).starts_with(folded);
    each()
        .find(|&option| option == "straight" && NO_TURN.contains(&folded))
        .or_else(|| only(each().filter(is_initial)))
}

/// The one option that a sentence names and does not deny.
fn in_sentence<'a>(text: &str, options: &[&'a str]) -> Result<&'a str, Unreadable> {
    let (mut named, mut denied) = (Vec::new(), Vec::new());
    for clause in in_clauses(text).split(CLAUSE_ENDS) {
        let words: Vec<&str> =
            clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut at = 0;
        while at < words.len() {
            let (found, count) = mention(&words[at..], options, !text.trim().contains(' '));
            let before = words[..at].iter().any(|word| NEGATIONS.contains(word));
            let after = words[at + count..].iter().take(2).any(|word| RETRACTIONS.contains(word))
                || at + count < words.len()
                    && matches!(words.last(), Some(&("nicht" | "not" | "no" | "nein")));
            if before || after { &mut denied } else { &mut named }.extend(found);
            at += count;
        }
    }
    named.sort_unstable();
    named.dedup();
    match named[..] {
        [one] if !denied.contains(&one) => Ok(one),
        [] if denied.is_empty() => Err(Unreadable::new(message!("choice_none_named"))),
        [] | [_] => Err(Unreadable::new(message!("choice_only_denied"))),
        _ => Err(Unreadable::new(message!(
            "typed_ambiguous",
            meanings = one_of(named.iter().map(code))
        ))),
    }
}

/// The options that these words start with, and how many words that takes. `alone` if the
/// whole answer is one word.
fn mention<'a>(words: &[&str], options: &[&'a str], alone: bool) -> (Vec<&'a str>, usize) {
    let fitting = |word: &str, fits: fn(&str, &str) -> bool| -> Vec<&'a str> {
        options
            .iter()
            .copied()
            .filter(|option| spellings(option).any(|spelling| fits(word, &spelling)))
            .collect()
    };
    // A state's name may have several words, and the longest counts.
    for count in (1..=words.len().min(4)).rev() {
        let joined = words[..count].concat();
        let mut found = fitting(&joined, |word, spelling| word == spelling && word.len() > 1);
        if found.is_empty() && count == 1 {
            found = fitting(&joined, is_inflection);
        }
        if !found.is_empty() {
            return (found, count);
        }
    }
    let is_plain = PLAIN_WORDS
        .iter()
        .any(|plain| words[0].strip_prefix(plain).is_some_and(|ending| ENDINGS.contains(&ending)));
    (if is_plain && !alone { Vec::new() } else { fitting(words[0], is_typo) }, 1)
}

fn spellings(option: &str) -> impl Iterator<Item = String> {
    let own = fold(&without_umlauts(option));
    let others =
        SYNONYMS.iter().find(|(word, _)| *word == own).map_or(&[][..], |(_, others)| others);
    std::iter::once(own).chain(others.iter().map(|&other| other.into()))
}

fn is_inflection(word: &str, spelling: &str) -> bool {
    let stems = [spelling, spelling.strip_suffix('e').unwrap_or(spelling)];
    spelling.len() > 3
        && (word.strip_prefix(stems[1]) == Some("ing")
            || word.strip_prefix(stems[0]).is_some_and(|ending| ENDINGS.contains(&ending)))
}

fn is_typo(word: &str, spelling: &str) -> bool {
    let allowed = match spelling.chars().count() {
        0..=3 => 0,
        8.. if is_ours(spelling) => 2,
        _ => 1,
    };
    // "light" is as near to "left" in sound as to "right" in spelling; a long word is surer.
    let starts_alike = word.chars().next() == spelling.chars().next() || allowed == 2;
    word.len() >= 3
        && word.len().abs_diff(spelling.len()) <= allowed
        && starts_alike
        && !word.ends_with(spelling)
        && !word.starts_with(OTHER_TERM)
        && !word.contains(|c: char| c.is_ascii_digit())
        && strsim::osa_distance(word, spelling) <= allowed
}

/// In lower case, and as German is typed on a keyboard that lacks its letters.
fn without_umlauts(text: &str) -> String {
    text.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss")
}
