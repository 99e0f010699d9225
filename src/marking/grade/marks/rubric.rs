//! The items by which an explanation or a `manual` task is marked: its ideas, then the teacher's own.

use std::cmp::Reverse;

use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::engine::working::{Idea, Method, Step};
use crate::marking::grade::{Line, Review, RubricItem};

/// An id is made of so many words of its item's sentence.
const WORDS_IN_ID: usize = 3;
const LONGEST_ID: usize = 48;

/// One `[[rubric]]` table. What it leaves out comes from its idea.
#[derive(Debug)]
pub struct Definition {
    pub task: String,
    /// Its position among the task's asked keys.
    pub key: usize,
    pub id: String,
    pub idea: Option<String>,
    pub says: Option<String>,
    pub points: Option<Number>,
}

/// Why a mark cannot be applied.
pub struct Obstacle {
    pub review: Review,
    pub why: Message,
}

/// An item that a teacher can tick.
pub struct Offer {
    pub item: RubricItem,
    /// The name of the idea that it stands for.
    pub idea: Option<String>,
    /// Whether a marks file has a table for it yet.
    pub is_written: bool,
}

/// An idea of the task, with its share of the points.
struct Criterion {
    /// What a marks file calls it.
    name: String,
    says: Message,
    points: Number,
}

/// The rubric as it is for one answer. Teams with their own code to classify have their own ideas.
pub struct Rubric<'a> {
    definitions: Vec<&'a Definition>,
    criteria: Vec<Criterion>,
    most: Number,
}

impl<'a> Rubric<'a> {
    pub(super) fn new(all: &'a [Definition], line: &Line<'_>) -> Self {
        let own = all.iter().filter(|each| each.task == line.task.id && each.key == line.at);
        Self { definitions: own.collect(), criteria: criteria(line), most: line.asked.points }
    }

    /// The ideas in their order, then the teacher's items. Empty for an answer that is computed.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers: Vec<Offer> = Vec::new();
        for Criterion { name, says, points } in &self.criteria {
            let written = self.definitions.iter().find(|each| each.idea.as_ref() == Some(name));
            let item = match written.and_then(|written| self.item(&written.id)) {
                Some(item) => item,
                None => {
                    let id = self.free_id(&says.english(), &offers);
                    RubricItem { id, says: says.clone(), points: *points }
                }
            };
            offers.push(Offer { item, idea: Some(name.clone()), is_written: written.is_some() });
        }
        for Definition { id, idea, .. } in &self.definitions {
            if offers.iter().all(|offer| offer.item.id != *id)
                && let Some(item) = self.item(id)
            {
                offers.push(Offer { item, idea: idea.clone(), is_written: true });
            }
        }
        offers
    }

    /// The id for a new item with this sentence.
    pub fn new_id(&self, says: &str) -> String {
        self.free_id(says, &self.offers())
    }

    /// The items' points together, kept between nothing and all that the answer is worth.
    pub fn total(&self, items: &[RubricItem]) -> Number {
        let sum: Number = items.iter().map(|item| item.points).sum();
        sum.max(Number::ZERO).min(self.most)
    }

    /// The items that a mark names.
    pub fn resolve(&self, ids: &[String]) -> Result<Vec<RubricItem>, Obstacle> {
        let mut items = Vec::new();
        for id in ids {
            if self.is_disputed(id) {
                let why = message!("mark_item_disputed", id = id);
                return Err(Obstacle { review: Review::MarksDisagree, why });
            }
            let Some(item) = self.item(id) else {
                let why = match self.tables(id).next() {
                    Some(_) => message!("mark_idea_gone", id = id),
                    None => message!("mark_item_unknown", id = id),
                };
                return Err(Obstacle { review: Review::StaleMark, why });
            };
            items.push(item);
        }
        Ok(items)
    }

    /// Each marker's file may have a table for the same item.
    fn tables(&self, id: &str) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().copied().filter(move |each| each.id == id)
    }

    pub fn is_disputed(&self, id: &str) -> bool {
        let points: Vec<Number> = self.tables(id).filter_map(|each| each.points).collect();
        let ideas: Vec<&Option<String>> = self.tables(id).map(|each| &each.idea).collect();
        points.iter().any(|other| *other != points[0]) || ideas.iter().any(|idea| *idea != ideas[0])
    }

    fn item(&self, id: &str) -> Option<RubricItem> {
        let idea = self.tables(id).next()?.idea.as_ref();
        let criterion = self.criteria.iter().find(|criterion| Some(&criterion.name) == idea);
        let says = match self.tables(id).find_map(|each| each.says.as_ref()) {
            Some(says) => Message::verbatim(says),
            None => criterion?.says.clone(),
        };
        let points = match self.tables(id).find_map(|each| each.points) {
            Some(points) => points,
            None => criterion?.points,
        };
        Some(RubricItem { id: id.into(), says, points })
    }

    fn free_id(&self, says: &str, offers: &[Offer]) -> String {
        let stem = longest_words(says);
        let (mut id, mut number) = (stem.clone(), 1);
        while self.tables(&id).next().is_some() || offers.iter().any(|offer| offer.item.id == id) {
            number += 1;
            id = format!("{stem}-{number}");
        }
        id
    }
}

/// `None` for a step that is computed, and so has no rubric.
pub(super) fn ideas_to_tick(step: &Step) -> Option<&[Idea]> {
    match &step.method {
        Method::Prose(ideas) => Some(ideas),
        Method::Manual => Some(&[]),
        _ => None,
    }
}

/// Where no idea carries points, one item gives all of them, so that others can take some away.
fn criteria(line: &Line<'_>) -> Vec<Criterion> {
    let Some(ideas) = ideas_to_tick(line.printing.step(line.asked)) else { return Vec::new() };
    let criterion = |says: Message, points| {
        let name = match &says {
            Message::Ours { id, .. } => id.to_string(),
            Message::Verbatim(text) => text.to_string(),
        };
        Criterion { name, says, points }
    };
    let (most, total) = (line.asked.points, ideas.iter().map(|idea| idea.weight).sum::<Number>());
    if total == Number::ZERO {
        return vec![criterion(message!("full_points"), most)];
    }
    ideas.iter().map(|idea| criterion((&idea.says).into(), most * idea.weight / total)).collect()
}

/// `future-position-predicted`: enough of a sentence to know it by in the marks file.
fn longest_words(sentence: &str) -> String {
    let sentence = sentence.to_lowercase();
    let words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<(usize, &str)> = words.enumerate().collect();
    words.sort_by_key(|&(_, word)| Reverse(word.chars().count()));
    words.truncate(WORDS_IN_ID);
    words.sort_unstable();
    let words: Vec<&str> = words.into_iter().map(|(_, word)| word).collect();
    if words.is_empty() {
        "item".into()
    } else {
        words.join("-").chars().take(LONGEST_ID).collect()
    }
}
