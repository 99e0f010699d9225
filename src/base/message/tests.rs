//! The code and the message files agree: every id, with every argument, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::{Dir, File};
use proc_macro2::{TokenStream, TokenTree};

use super::language::{FILES, tag_of};
use super::{Language, all_of, message};

/// The names of the arguments, for each id.
type Signatures = BTreeMap<String, BTreeSet<String>>;

fn variables(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    variables(&variant.value, found);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(found.insert(id.name.into())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("a message holds only text and arguments, but has {other:?}"),
        }
    }
}

fn defined<'a>(files: impl Iterator<Item = &'a File<'a>>) -> Signatures {
    let mut signatures = Signatures::new();
    for file in files {
        let resource = fluent_syntax::parser::parse(file.contents_utf8().unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{:?}: {errors:?}", file.path()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut names = BTreeSet::new();
            variables(&message.value.unwrap(), &mut names);
            let id = message.id.name;
            assert!(signatures.insert(id.into(), names).is_none(), "`{id}` is defined twice");
        }
    }
    signatures
}

fn files_of(tag: &str) -> impl Iterator<Item = &'static File<'static>> {
    FILES.files().filter(move |file| tag_of(file) == Some(tag))
}

fn calls(tokens: TokenStream, found: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |token: &TokenTree, sign: char| matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        calls(group.stream(), found);
        let [.., TokenTree::Ident(name), bang] = &tokens[..at] else { continue };
        if !is(bang, '!') || (name != "message" && name != "phrase") {
            continue;
        }
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let named =
            inside.windows(4).filter(|w| is(&w[0], ',') && is(&w[2], '=') && !is(&w[3], '='));
        let id = inside[0].to_string().trim_matches('"').to_owned();
        found.push((id, named.map(|w| w[1].to_string()).collect()));
    }
}

fn calls_in(path: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            calls_in(&entry.unwrap().path(), found);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        calls(std::fs::read_to_string(path).unwrap().parse().unwrap(), found);
    }
}

#[test]
fn every_message_in_the_code_is_written_and_every_written_one_is_used() {
    let english = defined(files_of("en").chain(FILES.dirs().flat_map(Dir::files)));
    let mut used = Vec::new();
    calls_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let mut faults = Vec::new();
    for (id, given) in &used {
        if english.get(id) != Some(given) {
            faults.push(format!("`{id}` is given {given:?}, but takes {:?}", english.get(id)));
        }
    }
    for id in english.keys().filter(|id| used.iter().all(|call| call.0 != **id)) {
        faults.push(format!("`{id}` is never used"));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_language_has_all_that_students_read() {
    let english = defined(files_of("en"));
    for language in Language::all() {
        let own = defined(files_of(language.tag()));
        let differing: BTreeSet<_> = english
            .keys()
            .chain(own.keys())
            .filter(|id| own.get(*id) != english.get(*id))
            .collect();
        assert!(
            differing.is_empty(),
            "{language:?} lacks these, or has other arguments: {differing:#?}"
        );
    }
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let both = |message: super::Message| {
        ["en", "de"].map(|tag| message.worded(Language::named(tag).unwrap()))
    };
    assert_eq!(both(message!("points", points = 1)), ["1 point", "1 Punkt"]);
    assert_eq!(both(message!("points", points = 1.5)), ["1.5 points", "1,5 Punkte"]);
    assert_eq!(both(all_of(["a", "b", "c"])), ["a, b and c", "a, b und c"]);
    assert!(all_of(0..100).english().ends_with("18, 19, …"));
}
