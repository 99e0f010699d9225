//! One of some options.

mod sentence;

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Margin, Names};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Language, Message, message, one_of};
use crate::base::names::fold;
use crate::engine::document::Inline;
use crate::engine::math::Value;
use crate::engine::math::typed::{Reading, Setting, Unreadable, plain_characters};

const LONGEST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// Those of a built-in kind, which are translated. With none, any word is read as it stands.
    #[serde(skip)]
    Ours(&'static [&'static str]),
    /// A teacher's words.
    Own(Names),
}

impl Choice {
    pub const YES_OR_NO: Self = Self::Ours(&["yes", "no"]);

    pub fn options(&self) -> Vec<&str> {
        match self {
            Self::Ours(options) => options.to_vec(),
            Self::Own(names) => names.all().iter().map(|name| &**name).collect(),
        }
    }

    /// One of the options as a text shows it. Files and JSON know it as it is.
    pub fn words_for(&self, option: &str) -> Message {
        match (self, option) {
            // TeX is set in the list of choices only.
            (Self::Own(names), _) if option.contains('$') => Message::verbatim(names.short(option)),
            (Self::Own(names), _) => Message::verbatim(names.long(option)),
            (_, "left") => message!("choice_left"),
            (_, "right") => message!("choice_right"),
            (_, "straight") => message!("choice_straight"),
            (_, "kinematic") => message!("choice_kinematic"),
            (_, "dynamic") => message!("choice_dynamic"),
            (_, "yes") => message!("choice_yes"),
            (_, "no") => message!("choice_no"),
            _ => message!("choice_behaviour", behaviour = option),
        }
    }

    /// The option that is printed like this in some language, apart from case and spaces.
    fn as_printed(&self, text: &str) -> Option<&str> {
        let options = self.options();
        if let Some(names) = self.names().filter(|names| names.is_lettered()) {
            // A choice `B` that stands under a) makes `b` mean two things, and so nothing.
            let is_letter = text.chars().count() == 1;
            match names.only(text) {
                Some(place) => return Some(options[place]),
                None if is_letter => return None,
                None => {}
            }
        } else if let Some(option) = options.iter().find(|&&option| option == text) {
            return Some(option);
        }
        let compact = |text: &str| {
            let words = plain_characters(text).to_lowercase().replace(char::is_whitespace, "");
            words.strip_suffix('.').unwrap_or(&words).to_owned()
        };
        let typed = compact(text);
        let fits = |option: &&str| {
            let words = self.words_for(option);
            compact(option) == typed
                || Language::all().any(|language| compact(&words.worded(language)) == typed)
        };
        sentence::only(options.into_iter().filter(fits))
    }
}

impl AnswerSort for Choice {
    fn form(&self) -> Message {
        if self.options().is_empty() {
            return message!("form_state");
        } else if self.names().is_some_and(Names::is_lettered) {
            return message!("form_letter");
        }
        let option = |option| message!("form_option", option = self.words_for(option));
        one_of(self.options().into_iter().map(option))
    }

    fn read(&self, typed: &str, _: Setting<'_>) -> Result<Reading, Unreadable> {
        let plain = plain_characters(typed);
        let text = plain.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
        if text.chars().nth(LONGEST).is_some() {
            return Err(Unreadable::new(message!("typed_too_long")));
        } else if matches!(self, Self::Ours([])) {
            return Ok(Reading::of(text.into()));
        } else if let Some(option) = self.as_printed(text) {
            return Ok(Reading::of(option.into()));
        }
        let option = match *self == Self::YES_OR_NO {
            true => sentence::yes_or_no(text, |clause| self.as_printed(clause))?,
            false => sentence::option_named(text, &self.options())?,
        };
        let mut reading = Reading::of(option.into());
        if fold(text) != fold(option) {
            let choice = self.words_for(option);
            reading.notes.push(message!("choice_read_as", text = excerpt(text), choice = choice));
        }
        Ok(reading)
    }

    fn accepts(&self, right: &Value, answer: &Value, _: &Margin) -> bool {
        right.is_defined() && right == answer
    }

    fn control(&self) -> Control {
        let ours = |option: &str| (option.into(), self.words_for(option));
        Control::Choice(match self {
            Self::Ours(options) => options.iter().copied().map(ours).collect(),
            Self::Own(names) => names.options(),
        })
    }

    fn shown(&self, value: &Value, _places: u32, language: Language) -> Inline {
        let words = value.words().map(|option| self.words_for(option));
        Inline::text(words.unwrap_or(message!("value_undefined")).worded(language))
    }

    fn typed(&self, value: &Value) -> String {
        let option = value.words().unwrap_or_default();
        self.names().map_or_else(|| option.into(), |names| names.short(option))
    }

    fn names(&self) -> Option<&Names> {
        if let Self::Own(names) = self { Some(names) } else { None }
    }
}
