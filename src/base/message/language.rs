//! The languages of `src/messages`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

use super::message;

/// `<language>.ftl` holds all that students read. The folder `teacher` is in English only.
pub(super) static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/messages");

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut tags: Vec<&str> = FILES.files().filter_map(tag_of).collect();
    tags.sort_by_key(|&tag| (tag != "en", tag));

    tags.into_iter().map(|tag| Catalogue { tag, loaded: OnceLock::new() }).collect()
});

struct Catalogue {
    tag: &'static str,
    loaded: OnceLock<Loaded>,
}

struct Loaded {
    bundle: FluentBundle<FluentResource>,
    has_decimal_comma: bool,
}

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    /// English comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    pub fn named(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// Such as `de`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// Digits with a decimal point, as this language writes them.
    pub fn decimal(self, digits: &str) -> String {
        if self.loaded().has_decimal_comma { digits.replace('.', ",") } else { digits.into() }
    }

    /// What stands between the components of a vector.
    pub fn separator(self) -> char {
        if self.loaded().has_decimal_comma { ';' } else { ',' }
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &self.loaded().bundle
    }

    fn loaded(self) -> &'static Loaded {
        self.0.loaded.get_or_init(|| load(self.tag()))
    }
}

pub(super) fn tag_of<'a>(file: &File<'a>) -> Option<&'a str> {
    file.path().to_str()?.strip_suffix(".ftl")
}

/// The tests refuse a file with a fault, so none is reported here.
fn load(tag: &str) -> Loaded {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Direction marks would spoil a result that is typed back.
    bundle.set_use_isolating(false);
    let own = FILES.files().filter(|file| tag_of(file) == Some(tag));
    let teachers = FILES.dirs().flat_map(Dir::files).filter(|_| tag == "en");
    for file in own.chain(teachers) {
        let text = file.contents_utf8().unwrap_or_default().to_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(sound_part, _)| sound_part);
        bundle.add_resource_overriding(resource);
    }
    let mark = bundle.get_message(message!("decimal_mark").id()).and_then(|found| found.value());
    let has_decimal_comma =
        mark.is_some_and(|mark| bundle.format_pattern(mark, None, &mut Vec::new()) == ",");
    if has_decimal_comma {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
            _ => None,
        }));
    }
    Loaded { bundle, has_decimal_comma }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
