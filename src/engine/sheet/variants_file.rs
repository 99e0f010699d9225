//! `<stem>.variants.toml`: the givens that each team was issued. They are stored, never redrawn.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::{FORMAT, Sheet, Task, VariantLabel, read_format};
use crate::base::diagnostic::{Diagnostic, Error, File, Span, excerpt};
use crate::base::files::{MIB, read_file};
use crate::base::names::{fold, listed, suggestion};
use crate::base::toml_tree::{Field, Item, Node, Problems, quoted};
use crate::engine::math::typed::read_strictly;

const LARGEST: u64 = 256 * MIB;

pub struct Variants {
    pub path: PathBuf,
    /// The file as it was read, or its header if there is none yet. New variants are appended.
    pub file: File,
    pub all: Vec<Variant>,
}

pub struct Variant {
    /// The sheet with this team's numbers.
    pub sheet: Arc<Sheet>,
    pub label: VariantLabel,
    /// Whether the team has since been issued other numbers. Its code still finds these.
    pub replaced: bool,
}

impl Variants {
    /// `None` if nothing has been issued for this sheet.
    pub fn load(sheet: &Sheet) -> Result<Option<Self>, Error> {
        let path = sheet.companion("variants");
        if !path.exists() {
            return Ok(None);
        }
        let file = read_file(&path, "a variants file", LARGEST)?;
        Self::parse(sheet, path, file).map(Some)
    }

    /// A file that records the sheet's own givens and holds no variant yet.
    pub fn begin(sheet: &Sheet) -> Self {
        let mut text = format!(
            "# The numbers that each team was issued. Grading needs this file: keep it, and keep it from students.\n\
             format = {FORMAT}\nsheet = {}\n\n# The sheet's own givens when these were issued, by which a change to it is noticed.\n",
            quoted(&sheet.id)
        );
        text += &givens_tables("original", sheet);
        let path = sheet.companion("variants");
        Self { file: File::new(path.display().to_string(), text), path, all: Vec::new() }
    }

    /// The text that adds a team's sheet to the file.
    pub fn entry(label: &VariantLabel, sheet: &Sheet) -> String {
        format!(
            "\n[[variant]]\nid = {}\ncode = {}\n{}",
            quoted(&label.id),
            quoted(&label.code),
            givens_tables("variant.givens", sheet)
        )
    }

    pub fn parse(sheet: &Sheet, path: PathBuf, file: File) -> Result<Self, Error> {
        let root = Node::parse(&file.text).map_err(|problems| Error::in_file(&file, problems))?;
        let problems = Problems::default();
        let all =
            Field { name: "the variants file", node: &root, problems: &problems }.table(|fields| {
                let (format, id) =
                    (fields.required("format", "1"), fields.required("sheet", &quoted(&sheet.id)));
                let (original, list) =
                    (fields.required("original", "{ … }"), fields.optional("variant"));
                read_format(format?)?;
                if id?.text()? != sheet.id {
                    return id?.refuse(
                        format!("these variants were not issued for the sheet `{}`", sheet.id),
                        "restore the sheet's id, or change it here too",
                    );
                }
                unchanged(sheet, original?)?;
                list.map_or(Some(Vec::new()), |list| list.list(|item| read_variant(sheet, item)))
            });
        let problems: Vec<_> = problems.into_sorted().into_iter().take(20).collect();
        let Some(mut all) = all.filter(|_| problems.is_empty()) else {
            return Err(Error::in_file(&file, problems));
        };
        let (mut ids, mut codes) =
            (std::collections::HashSet::new(), std::collections::HashSet::new());
        for variant in all.iter_mut().rev() {
            variant.replaced = !ids.insert(variant.label.id.clone());
            if !codes.insert(fold(&variant.label.code)) {
                let problem = Diagnostic::error(format!(
                    "two variants have the code `{}`",
                    excerpt(&variant.label.code)
                ));
                return Err(Error::about(
                    &file.name,
                    problem.hint("remove the entry that was not handed out"),
                ));
            }
        }
        Ok(Self { path, file, all })
    }

    /// The numbers that a team now has.
    pub fn of_team(&self, id: &str) -> Option<&Variant> {
        self.all.iter().rev().find(|variant| variant.label.id == id)
    }

    /// By team id or by code, for a command's `--variant`.
    pub fn named(&self, name: &str) -> Result<&Variant, Error> {
        let by_code = || self.all.iter().find(|variant| fold(&variant.label.code) == fold(name));
        self.of_team(name).or_else(by_code).ok_or_else(|| {
            let hint = suggestion(name, self.all.iter().map(|variant| variant.label.id.as_str()));
            Error::about(
                &self.file.name,
                Diagnostic::error(format!("no team or code `{}`", excerpt(name))).hint(hint),
            )
        })
    }
}

fn givens_tables(table: &str, sheet: &Sheet) -> String {
    let mut text = String::new();
    for task in sheet.tasks.iter().filter(|task| task.vary) {
        let _ = writeln!(text, "[{table}.{}]", quoted(&task.id));
        task.givens().entries().iter().for_each(|entry| text += &format!("{entry}\n"));
    }
    text
}

/// Checks that the tasks that vary, and their givens, are those that were issued.
fn unchanged(sheet: &Sheet, original: Field<'_>) -> Option<()> {
    const ANEW: &str =
        "if nothing has been handed out yet, delete this variants file and issue again";
    let mut changes: Vec<(Span, String, String)> = Vec::new();
    for entry in original.node.entries() {
        let id = excerpt(&entry.key);
        let Some(task) = sheet.tasks.iter().find(|task| task.id == entry.key && task.vary) else {
            changes.push((
                entry.key_span.clone(),
                format!(
                    "task {id} was issued with `vary = true`, but the sheet has no such task now"
                ),
                "restore its id and `vary`".into(),
            ));
            continue;
        };
        let now = task.givens();
        let names: std::collections::BTreeSet<_> =
            now.entries().iter().chain(entry.value.entries()).map(|given| &given.key).collect();
        let differ = |name: &&String| {
            !now.get(name).zip(entry.value.get(name)).is_some_and(|(now, then)| same(now, then))
        };
        let changed =
            listed(names.into_iter().filter(differ).map(|name| format!("`{name}`")), "and");
        if !changed.is_empty() {
            let remedy = "the teams hold numbers drawn from the givens recorded here: restore these in the sheet";
            changes.push((
                entry.key_span.clone(),
                format!("{changed} of task {id} changed in the sheet after variants were issued"),
                remedy.into(),
            ));
        }
    }
    for task in sheet.tasks.iter().filter(|task| task.vary && original.node.get(&task.id).is_none())
    {
        changes.push((original.span(), format!("task {} has `vary = true`, but the sheet had no such task when variants were issued", task.id), "remove `vary` from it".into()));
    }
    let sound = changes.is_empty();
    for (span, message, remedy) in changes {
        original.problems.report(Diagnostic::error(message).at(span).hint(remedy).hint(ANEW));
    }
    sound.then_some(())
}

/// Equal but for the order of fields and the spelling of numbers.
fn same(a: &Node, b: &Node) -> bool {
    match (&a.item, &b.item) {
        (Item::Table(a_fields), Item::Table(b_fields)) => {
            a_fields.len() == b_fields.len()
                && a_fields
                    .iter()
                    .all(|entry| b.get(&entry.key).is_some_and(|other| same(&entry.value, other)))
        }
        (Item::List(a), Item::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Item::Number(a) | Item::Text(a), Item::Number(b) | Item::Text(b)) => {
            a == b || read_strictly(a).is_ok_and(|number| read_strictly(b) == Ok(number))
        }
        _ => a.to_string() == b.to_string(),
    }
}

fn read_variant(sheet: &Sheet, item: Field<'_>) -> Option<Variant> {
    item.table(|fields| {
        let [id, code] =
            ["id", "code"].map(|name| fields.required(name, "\"…\"").and_then(Field::words));
        let givens = fields.required("givens", "{ … }")?;
        let label = VariantLabel { id: id?.into(), code: code?.into() };
        let mut own = Sheet { variant: Some(label.clone()), ..sheet.clone() };
        for task in own.tasks.iter_mut().filter(|task| task.vary) {
            let stored = givens.node.get(&task.id).or_else(|| {
                givens.refuse(
                    format!("the givens of task {} are missing", task.id),
                    "restore this file from a backup",
                )
            })?;
            let unfit = |why: String| {
                Field { node: stored, ..givens }.refuse(
                    format!(
                        "the issued givens do not fit task {} as the sheet now has it",
                        task.id
                    ),
                    why,
                )
            };
            let issued = match task.with_givens(stored) {
                Ok(issued) => issued,
                Err(problems) => {
                    return unfit(
                        problems
                            .first()
                            .map(|problem| problem.sentence().english())
                            .unwrap_or_default(),
                    );
                }
            };
            let keys = |task: &Task| {
                task.main().asked.iter().map(|asked| asked.key.name.clone()).collect::<Vec<_>>()
            };
            if keys(&issued) != keys(task) {
                return unfit("they ask for other keys; restore this file from a backup".into());
            }
            *task = Arc::new(issued);
        }
        Some(Variant { sheet: Arc::new(own), label, replaced: false })
    })
}
