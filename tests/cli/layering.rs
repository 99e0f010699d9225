//! Imports run one way: between the layers, and between the files of one folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::ROOT;

/// These know no kind of task, so they may use only the readers of values that `kinds` holds.
const KINDLESS: [&str; 2] = ["marking::grade", "output"];
/// The formats know nothing of sheets or marks.
const KNOWN_TO_FORMATS: [&str; 4] = ["base", "engine::math", "engine::document", "output::formats"];

/// The names in a path, from the crate's root.
type Names = Vec<String>;
/// For each module, every path into the crate that its code spells out.
type Imports = BTreeMap<Names, BTreeSet<Names>>;

fn names(path: &str) -> Names {
    path.split("::").filter(|name| !name.is_empty()).map(String::from).collect()
}

fn is_within(path: &[String], module: &str) -> bool {
    path.starts_with(&names(module))
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name == word)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Follows the path at the start of `tokens` from `path`, also into groups in braces.
fn follow(tokens: &[TokenTree], mut path: Names, found: &mut BTreeSet<Names>) {
    match tokens.first() {
        Some(TokenTree::Group(group)) => {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            for part in inner.split(|token| is_sign(token, ',')).filter(|part| !part.is_empty()) {
                follow(part, path.clone(), found);
            }
            return;
        }
        Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => drop(path.pop()),
        Some(TokenTree::Ident(name)) if name != "self" => path.push(name.to_string()),
        _ => {}
    }
    match tokens {
        [_, a, b, rest @ ..] if is_sign(a, ':') && is_sign(b, ':') => follow(rest, path, found),
        _ => drop(found.insert(path)),
    }
}

/// Enters the paths of a module's code, without its tests. One into another crate comes out as a
/// child of the module that does not exist, which does no harm.
fn enter(code: TokenStream, module: &Names, imports: &mut Imports) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        match (token, &tokens[..at]) {
            (_, [.., word, name]) if is_word(word, "mod") && is_word(name, "tests") => {}
            (TokenTree::Group(body), [.., word, name]) if is_word(word, "mod") => {
                enter(body.stream(), &[&module[..], &[name.to_string()]].concat(), imports);
            }
            (TokenTree::Group(group), [.., before])
                if is_word(before, "pub") && group.delimiter() == Delimiter::Parenthesis => {}
            (_, [.., a, b]) if is_sign(a, ':') && is_sign(b, ':') => {}
            (TokenTree::Group(group), _) => enter(group.stream(), module, imports),
            (TokenTree::Ident(_), _) => {
                if let [_, a, b, ..] = &tokens[at..]
                    && is_sign(a, ':')
                    && is_sign(b, ':')
                {
                    let found = imports.entry(module.clone()).or_default();
                    follow(&tokens[at..], module.clone(), found);
                }
            }
            _ => {}
        }
    }
}

fn imports_of(files: &[(&str, &str)]) -> Imports {
    let mut imports = Imports::new();
    for (module, code) in files {
        enter(code.parse().unwrap(), &names(module), &mut imports);
    }
    imports
}

fn enter_folder(folder: &Path, module: &Names, imports: &mut Imports) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let own = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "mod" | "lib" | "main" => module.clone(),
            name => [&module[..], &[name.into()]].concat(),
        };
        if path.is_dir() {
            enter_folder(&path, &own, imports);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            enter(std::fs::read_to_string(path).unwrap().parse().unwrap(), &own, imports);
        }
    }
}

fn imports_of_the_product() -> Imports {
    let mut imports = Imports::new();
    enter_folder(&Path::new(ROOT).join("src"), &Names::new(), &mut imports);
    imports
}

/// The modules that a file declares, in its order.
fn declared(file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{ROOT}/src/{file}")).unwrap();
    let name = |line: &str| {
        Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.to_owned())
    };
    text.lines().filter_map(name).collect()
}

/// From the lowest to the highest, as `lib.rs` and the four groups list them.
fn layers() -> Vec<String> {
    let mut layers = Vec::new();
    for top in declared("lib.rs") {
        if ["base", "engine", "marking", "output"].contains(&top.as_str()) {
            layers.extend(
                declared(&format!("{top}/mod.rs")).iter().map(|sub| format!("{top}::{sub}")),
            );
        } else {
            layers.push(top);
        }
    }
    layers
}

/// Each import that a module may not have, as `module -> path`.
fn breaches(imports: &Imports) -> Vec<String> {
    let layers = layers();
    let layer_of = |path: &Names| layers.iter().position(|layer| is_within(path, layer));
    let mut breaches = Vec::new();
    for (module, paths) in imports {
        let Some(own) = layer_of(module) else { continue };
        let is_kindless = KINDLESS.iter().any(|kindless| is_within(module, kindless));
        for path in paths {
            let is_below = layer_of(path).is_some_and(|layer| layer <= own);
            let is_kind =
                is_within(path, "engine::kinds") && !is_within(path, "engine::kinds::read");
            let is_known = KNOWN_TO_FORMATS.iter().any(|known| is_within(path, known));
            let is_format = is_within(module, "output::formats");
            if !is_below || (is_kindless && is_kind) || (is_format && !is_known) {
                breaches.push(format!("{} -> {}", module.join("::"), path.join("::")));
            }
        }
    }
    breaches
}

/// The two files or folders, side by side in one folder, between which an import runs.
fn siblings(module: &Names, path: &Names, imports: &Imports) -> Option<(Names, Names)> {
    let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
    let (from, to) = (module.get(..=shared)?, path.get(..=shared)?);
    // The folder's `mod.rs` may hand the name on from one of its children.
    let is_source = |other: &&Names| {
        other.len() > to.len() && other.starts_with(&to[..shared]) && other.last() == to.last()
    };
    let source = imports.get(&to[..shared]).and_then(|paths| paths.iter().find(is_source));
    let to = source.filter(|_| !imports.contains_key(to)).map_or(to, |path| &path[..=shared]);
    (from != to).then(|| (from.into(), to.into()))
}

/// The imports that are part of a circle.
fn circles(imports: &Imports) -> Vec<String> {
    let mut left = BTreeSet::new();
    for (module, paths) in imports {
        left.extend(paths.iter().filter_map(|path| siblings(module, path, imports)));
    }
    // An import is in no circle if none leads to its start, or none leads on from its end.
    loop {
        let count = left.len();
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        left.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if left.len() == count {
            let told = |(from, to): (Names, Names)| from.join("::") + " -> " + &to.join("::");
            return left.into_iter().map(told).collect();
        }
    }
}

#[test]
fn no_import_runs_against_the_layers() {
    let imports = imports_of_the_product();
    for layer in layers() {
        assert!(imports.keys().any(|module| is_within(module, &layer)), "{layer}");
    }
    assert_eq!(breaches(&imports), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&imports_of_the_product()), [""; 0]);
}

#[test]
fn a_breach_is_seen_however_it_is_written() {
    for code in [
        "use crate::engine::sheet::Sheet;",
        "use crate::{base::{names, files}, engine::{math::Value, sheet::Sheet as Other}};",
        "use super::super::super::sheet::Sheet;",
        "fn f(sheet: crate::engine::sheet::Sheet) {}",
        "mod tests {} fn f() { vec![super::super::super::sheet::Sheet]; }",
    ] {
        let found = breaches(&imports_of(&[("engine::math::typed::set", code)]));
        assert_eq!(found, ["engine::math::typed::set -> engine::sheet::Sheet"], "{code}");
    }
    for (module, code) in [
        ("engine::math", "use crate::Sheet;"),
        ("engine::math", "mod inner { use super::super::sheet; }"),
        ("marking::grade::judge", "use crate::engine::kinds::KINDS;"),
        ("output::formats::svg", "use crate::engine::sheet::Sheet;"),
    ] {
        assert_eq!(breaches(&imports_of(&[(module, code)])).len(), 1, "{code}");
    }
}

#[test]
fn a_circle_is_seen_however_it_is_written() {
    let (folder, second) = (("cli", "pub use b::B;"), ("cli::b", "use super::a::A;"));
    for code in ["use super::super::b::B;", "use crate::cli::b::B;", "use crate::cli::{B, Own};"] {
        let found = circles(&imports_of(&[folder, second, ("cli::a::deep", code)]));
        assert_eq!(found, ["cli::a -> cli::b", "cli::b -> cli::a"], "{code}");
    }
    assert_eq!(circles(&imports_of(&[folder, second, ("cli::a", "use super::Own;")])), [""; 0]);
}
