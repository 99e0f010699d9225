//! File names for ids, safe on every system and unable to leave their folder.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

const LONGEST: usize = 150;

/// The id itself where that is safe, without an extension.
fn file_name(id: &str) -> String {
    let safe = |c: char| c.is_alphanumeric() || " _-.,()+@'".contains(c);
    let mut name: String = id.chars().map(|c| if safe(c) { c } else { '_' }).collect();
    name.truncate(name.floor_char_boundary(LONGEST));
    let name = name.trim_matches(['.', ' ', '-']);
    if name == id && !name.is_empty() && !is_device(name) {
        return name.into();
    }
    // FNV-1a, which is the same in every release.
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{}_{:08x}", name.replace('.', "_"), id.bytes().fold(0x811c_9dc5, step))
}

/// A name for each id, in order, all different even where a file system ignores case.
pub fn file_names<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut take = |name: &str| taken.insert(name.to_uppercase().nfd().collect::<String>());
    let distinct = |id| {
        let (plain, mut count) = (file_name(id), 1);
        let mut name = plain.clone();
        while !take(&name) {
            count += 1;
            name = format!("{plain}~{count}");
        }
        name
    };
    ids.into_iter().map(distinct).collect()
}

/// Windows reserves these with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|n| n.chars().count() == 1 && n.starts_with(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_and_distinct() {
        assert_eq!(file_names(["Jörg B_47", "Ada", "ada"]), ["Jörg B_47", "Ada", "ada~2"]);
        for id in ["../x", "a/b", "a\\b", "..", "", "nul.x", "C:", &"ö".repeat(300)] {
            let name = file_name(id);
            assert!(name != id && name.len() < 200 && !name.contains(['/', '\\', '.', ':']));
        }
        assert_ne!(file_name("a/b"), file_name("a:b"));
    }
}
