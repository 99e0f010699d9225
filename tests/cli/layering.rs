//! A module imports only those that `lib.rs` lists before it.

use std::path::Path;

use crate::{ROOT, read};

/// Narrower than the order alone would allow.
const ONLY: [(&str, &[&str]); 1] = [("render", &["diagnostic", "source", "math", "document"])];
/// These know no kind of task, so they may use only the readers of values that `kinds` holds.
const KINDLESS: [&str; 3] = ["grade", "present", "render"];

fn sources(path: &Path) -> Vec<(String, String)> {
    if path.is_dir() {
        return std::fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let name = path.strip_prefix(ROOT).unwrap().display().to_string();
    let is_product = name.ends_with(".rs") && !name.contains("tests") && path.exists();
    let product = || {
        std::fs::read_to_string(path)
            .unwrap()
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned()
    };
    is_product.then(|| (name, product())).into_iter().collect()
}

/// What is wrong with a file of `module` that has this text.
fn breaches<'a>(layers: &[&str], module: &str, text: &'a str) -> Vec<String> {
    let own = layers.iter().position(|layer| *layer == module).unwrap();
    let allowed =
        ONLY.iter().find(|(name, _)| *name == module).map_or(&layers[..own], |(_, only)| only);
    let breach = |path: &str| {
        let target = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        let knows_kinds =
            target == "kinds" && KINDLESS.contains(&module) && !path.starts_with("kinds::read");
        (knows_kinds || (target != module && !allowed.contains(&target)))
            .then(|| format!("crate::{target}"))
    };
    let paths = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => group
            .split('}')
            .next()
            .unwrap()
            .split(',')
            .map(str::trim)
            .filter(|path| !path.is_empty())
            .collect(),
        None => vec![rest],
    };
    text.split("crate::").skip(1).flat_map(paths).filter_map(breach).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    let lib = read(ROOT, "src/lib.rs");
    let layers: Vec<&str> =
        lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert_eq!(layers[..5], ["diagnostic", "source", "math", "document", "working"]);
    assert_eq!(
        breaches(&layers, "math", "use crate::sheet::Sheet; use crate::{grade, source};").len(),
        2
    );
    assert_eq!(breaches(&layers, "grade", "use crate::kinds::KINDS;").len(), 1);
    for module in &layers {
        let files = [format!("{ROOT}/src/{module}"), format!("{ROOT}/src/{module}.rs")]
            .map(|path| sources(Path::new(&path)))
            .concat();
        assert!(!files.is_empty(), "{module}");
        for (file, text) in files {
            assert_eq!(breaches(&layers, module, &text), [""; 0], "{file}");
            let depth =
                Path::new(&file).components().count() - 1 - usize::from(file.ends_with("mod.rs"));
            assert!(
                !text.contains(&"super::".repeat(depth)) || text.contains("super::*"),
                "{file} reaches the crate's root by `super`"
            );
        }
    }
}
