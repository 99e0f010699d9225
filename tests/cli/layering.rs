//! Imports run one way: between the layers, and between the files of one folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::ROOT;

/// These know no kind of task, so they may use only the readers of values that `kinds` holds.
const KINDLESS: [&str; 2] = ["marking::grade", "output"];
/// The formats know nothing of sheets or marks.
const KNOWN_TO_FORMATS: [&str; 4] = ["base", "engine::math", "engine::document", "output::formats"];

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

/// Each file of the product at or under a path, without its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() && !path.ends_with("tests") {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    if !is_rust || !path.exists() || path.ends_with("tests.rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    vec![(path.into(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().into())]
}

/// The paths that follow `prefix` in a text, with a group in braces taken apart.
fn paths_after(prefix: &str, text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in text.split(prefix).skip(1) {
        let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap();
        match rest[end..].strip_prefix('{') {
            Some(group) => {
                let names = group.split('}').next().unwrap().split(',').map(str::trim);
                paths.extend(
                    names
                        .filter(|name| !name.is_empty())
                        .map(|name| format!("{}{name}", &rest[..end])),
                );
            }
            None => paths.push(rest[..end].into()),
        }
    }
    paths
}

/// The imports that a file of `layer` with this text may not have.
fn breaches(layers: &[String], layer: &str, text: &str) -> Vec<String> {
    let own = layers.iter().position(|other| other == layer).unwrap();
    let is_breach = |path: &String| {
        let is_below = layers[..=own].iter().any(|lower| path.starts_with(lower));
        let knows_kinds =
            path.starts_with("engine::kinds") && !path.starts_with("engine::kinds::read");
        let known_to_formats = KNOWN_TO_FORMATS.iter().any(|known| path.starts_with(known));
        !is_below
            || (knows_kinds && KINDLESS.iter().any(|kindless| layer.starts_with(kindless)))
            || (layer == "output::formats" && !known_to_formats)
    };
    paths_after("crate::", text).into_iter().filter(is_breach).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    let layers = layers();
    let upwards = "use crate::engine::sheet::Sheet; use crate::{class, base::names};";
    assert_eq!(breaches(&layers, "engine::math", upwards), ["engine::sheet::Sheet", "class"]);
    assert_eq!(breaches(&layers, "marking::grade", "use crate::engine::kinds::KINDS;").len(), 1);
    for layer in &layers {
        let folder = Path::new(ROOT).join("src").join(layer.replace("::", "/"));
        let files = [sources(&folder), sources(&folder.with_extension("rs"))].concat();
        assert!(!files.is_empty(), "{layer}");
        for (file, text) in files {
            assert_eq!(breaches(&layers, layer, &text), [""; 0], "{file:?}");
        }
    }
}

/// For each child of a folder, the other children that it imports, also by way of `mod.rs`.
fn imports_within(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let parent = std::fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
    let mut child_of = BTreeMap::new();
    for path in paths_after("use ", &parent) {
        if let Some((child, name)) = path.split_once("::") {
            child_of.insert(name.to_owned(), child.to_owned());
        }
    }
    let mut imports = BTreeMap::new();
    for child in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = child.file_stem().unwrap().to_str().unwrap().to_owned();
        let top = if child.is_dir() { child.join("mod.rs") } else { child };
        let text: String = sources(&top).into_iter().map(|(_, text)| text).collect();
        let source = |path: String| {
            let first = path.split("::").next().unwrap().to_owned();
            child_of.get(&first).cloned().unwrap_or(first)
        };
        imports.insert(name, paths_after("super::", &text).into_iter().map(source).collect());
    }
    imports
}

/// The files under a folder that are part of a circle of imports.
fn in_circles(folder: &Path) -> Vec<PathBuf> {
    let mut imports = imports_within(folder);
    // What imports nothing that is left, or is imported by nothing that is left, is in no circle.
    while let Some(outside) = imports.keys().find(|name| {
        imports[*name].iter().all(|other| !imports.contains_key(other))
            || imports.values().all(|others| !others.contains(*name))
    }) {
        imports.remove(&outside.clone());
    }
    let mut found: Vec<PathBuf> = imports.keys().map(|name| folder.join(name)).collect();
    for child in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if child.is_dir() && !child.ends_with("tests") {
            found.extend(in_circles(&child));
        }
    }
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&Path::new(ROOT).join("src")), Vec::<PathBuf>::new());
}
