//! `check`, which has only the answer file, reads it as `grade` does with the sheet.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{AnswerFile, Outline, template};
use crate::base::diagnostic::File;
use crate::base::message::Language;
use crate::engine::sheet::{BUILT_IN, Sheet};

/// Each built-in sheet in each language, under an id that is not built in.
static TEMPLATES: LazyLock<Vec<(Outline, String)>> = LazyLock::new(|| {
    let mut templates = Vec::new();
    for &(name, text) in BUILT_IN {
        let sheet = Sheet::parse(File::new(name, text)).unwrap();
        for language in Language::all() {
            let sheet = Sheet { id: "own".into(), language, ..sheet.clone() };
            templates.push((Outline::of(&sheet), template(&sheet)));
        }
    }
    templates
});

#[rustfmt::skip]
const VALUES: [&str; 12] = [
    "1,5", "\"(1; 2; 3)\"", "\"follow\"", "\"links\"", "\"ja\"", "\"3 s\"", "\"2 * d\"", "\"-seek_kinematic\"",
    "\"\"\n(1, 2)", "\"open", "\"\" # 5", "[1, 2]",
];
#[rustfmt::skip]
const LINES: [&str; 8] = [
    "# \"Orbit\" or \"left\"?", "Position, step 2: (8, 4)", "Time of the hit: 2", "stray 5", "[T99]", "turn = 3", "distnce = 5", "",
];

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn check_and_grade_read_alike(
        which: Index,
        values in prop::collection::vec(select(&VALUES[..]), 30),
        edits in prop::collection::vec((any::<Index>(), select(&LINES[..]), any::<bool>()), 0..4),
    ) {
        let (outline, blank) = which.get(&TEMPLATES);
        let mut values = values.iter().cycle();
        let fill = |line: &str| line.strip_suffix("\"\"").map_or(line.into(), |key| format!("{key}{}", values.next().unwrap()));
        let mut lines: Vec<String> = blank.lines().map(fill).collect();
        for (at, line, replaces) in edits {
            let at = at.index(lines.len() - 1);
            lines.splice(at..at + usize::from(replaces), [line.to_owned()]);
        }
        let file = File::new("", lines.join("\n"));
        let read = |outline: &Outline| {
            let answers = AnswerFile::read(file.clone(), outline);
            let readings: Vec<_> = answers.tasks.into_iter().flatten().map(|answer| (answer.typed, answer.read)).collect();
            (readings, answers.problems, answers.commented_working)
        };
        prop_assert_eq!(read(&Outline::seen_in(&file)), read(outline));
    }
}
