//! `<stem>.variants.toml`: the givens that each team was issued. They are stored, never redrawn.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::{FORMAT, Sheet, Task, VariantLabel, read_format};
use crate::base::diagnostic::{Diagnostic, Error, File, excerpt};
use crate::base::files::{MIB, read_file};
use crate::base::message::{Message, all_of, code, message, phrase};
use crate::base::names::{fold, suggestion};
use crate::base::toml_tree::{Field, Node, Problems, Toml, quoted};
use crate::engine::math::typed::read_strictly;

const LARGEST: u64 = 256 * MIB;

pub struct Variants {
    pub path: PathBuf,
    /// The file as it was read, or its header if there is none yet. New variants are appended.
    pub file: File,
    /// In the order of issue. Only [`Self::add`] keeps the indexes in step with it.
    pub all: Vec<Variant>,
    /// Places in `all`, in the order of issue.
    by_team: HashMap<String, Vec<usize>>,
    by_code: HashMap<String, usize>,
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
        let file = read_file(&path, phrase!("file_variants"), LARGEST)?;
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
        Self::empty(File::new(path.display().to_string(), text), path)
    }

    fn empty(file: File, path: PathBuf) -> Self {
        Self { path, file, all: Vec::new(), by_team: HashMap::new(), by_code: HashMap::new() }
    }

    /// Adds a team's sheet, also to the text of the file.
    pub fn add(&mut self, label: VariantLabel, sheet: Sheet) {
        let (id, code) = (quoted(&label.id), quoted(&label.code));
        let givens = givens_tables("variant.givens", &sheet);
        self.file.text += &format!("\n[[variant]]\nid = {id}\ncode = {code}\n{givens}");
        self.push(Variant::new(label, sheet));
    }

    fn push(&mut self, variant: Variant) {
        let issued = self.by_team.entry(variant.label.id.clone()).or_default();
        if let Some(&earlier) = issued.last() {
            self.all[earlier].replaced = true;
        }
        issued.push(self.all.len());
        self.by_code.insert(fold(&variant.label.code), self.all.len());
        self.all.push(variant);
    }

    pub fn parse(sheet: &Sheet, path: PathBuf, file: File) -> Result<Self, Error> {
        let root = Node::parse(&file.text).map_err(|problems| Error::in_file(&file, problems))?;
        let problems = Problems::default();
        let all =
            Field::root(&root, &problems).table_called(message!("the_variants_file"), |fields| {
                let format = fields.required("format", "1");
                let id = fields.required("sheet", quoted(&sheet.id));
                let (original, list) =
                    (fields.required("original", "{ … }"), fields.optional("variant"));
                read_format(format?)?;
                if id?.text()? != sheet.id {
                    let problem = message!("variants_of_other_sheet", sheet = &sheet.id);
                    return id?.refuse(problem, message!("variants_of_other_sheet_hint"));
                }
                unchanged(sheet, original?)?;
                let Some(list) = list else { return Some(Vec::new()) };
                list.list(|item| read_variant(sheet, item))
            });
        let problems: Vec<_> = problems.into_sorted().into_iter().take(20).collect();
        let Some(all) = all.filter(|_| problems.is_empty()) else {
            return Err(Error::in_file(&file, problems));
        };
        let mut variants = Self::empty(file, path);
        for variant in all {
            if variants.with_code(&variant.label.code).is_some() {
                let problem = message!("variant_code_twice", code = excerpt(&variant.label.code));
                let problem = Diagnostic::error(problem).hint(message!("variant_code_twice_hint"));
                return Err(Error::about(&variants.file.name, problem));
            }
            variants.push(variant);
        }
        Ok(variants)
    }

    /// All that a team was ever issued, in that order.
    pub fn issued_to(&self, id: &str) -> Vec<&Variant> {
        self.by_team.get(id).into_iter().flatten().map(|&at| &self.all[at]).collect()
    }

    /// The numbers that a team now has.
    pub fn of_team(&self, id: &str) -> Option<&Variant> {
        self.issued_to(id).pop()
    }

    pub fn with_code(&self, code: &str) -> Option<&Variant> {
        self.by_code.get(&fold(code)).map(|&at| &self.all[at])
    }

    /// By team id or by code, for a command's `--variant`.
    pub fn named(&self, name: &str) -> Result<&Variant, Error> {
        self.of_team(name).or_else(|| self.with_code(name)).ok_or_else(|| {
            let hint = suggestion(name, self.all.iter().map(|variant| variant.label.id.as_str()));
            let problem = Diagnostic::error(message!("no_team_or_code", name = excerpt(name)));
            Error::about(&self.file.name, problem.hint(hint))
        })
    }
}

impl Variant {
    fn new(label: VariantLabel, sheet: Sheet) -> Self {
        let sheet = Arc::new(Sheet { variant: Some(label.clone()), ..sheet });
        Self { sheet, label, replaced: false }
    }
}

fn givens_tables(table: &str, sheet: &Sheet) -> String {
    let mut text = String::new();
    for task in sheet.tasks.iter().filter(|task| task.vary) {
        let _ = writeln!(text, "[{table}.{}]", quoted(&task.id));
        for given in task.givens().entries() {
            let _ = writeln!(text, "{given}");
        }
    }
    text
}

/// Checks that the tasks that vary, and their givens, are those that were issued.
fn unchanged(sheet: &Sheet, original: Field<'_>) -> Option<()> {
    let mut is_sound = true;
    let mut report = |span, change: Message, remedy: Message| {
        let problem = Diagnostic::error(change).at(span).hint(remedy);
        original.problems.report(problem.hint(message!("issue_anew")));
        is_sound = false;
    };
    for stored in original.node.entries() {
        let (id, span) = (excerpt(&stored.key), stored.key_span.clone());
        let Some(task) = sheet.tasks.iter().find(|task| task.id == stored.key && task.vary) else {
            report(
                span,
                message!("varied_task_gone", task = id),
                message!("varied_task_gone_hint"),
            );
            continue;
        };
        let (now, then) = (task.givens(), &stored.value);
        let mut changed: BTreeSet<&String> =
            now.entries().iter().chain(then.entries()).map(|given| &given.key).collect();
        changed.retain(|name| !now.get(name).zip(then.get(name)).is_some_and(|(a, b)| same(a, b)));
        if !changed.is_empty() {
            let givens = all_of(changed.into_iter().map(code));
            let change = message!("varied_givens_changed", givens = givens, task = id);
            report(span, change, message!("varied_givens_changed_hint"));
        }
    }
    for task in &sheet.tasks {
        if task.vary && original.node.get(&task.id).is_none() {
            let change = message!("varied_task_new", task = &task.id);
            report(original.span(), change, message!("varied_task_new_hint"));
        }
    }
    is_sound.then_some(())
}

/// Equal but for the order of fields and the spelling of numbers.
fn same(a: &Node, b: &Node) -> bool {
    match (&a.item, &b.item) {
        (Toml::Table(a_fields), Toml::Table(b_fields)) => {
            a_fields.len() == b_fields.len()
                && a_fields
                    .iter()
                    .all(|entry| b.get(&entry.key).is_some_and(|other| same(&entry.value, other)))
        }
        (Toml::List(a), Toml::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Toml::Number(a) | Toml::Text(a), Toml::Number(b) | Toml::Text(b)) => {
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
        let mut own = sheet.clone();
        for task in own.tasks.iter_mut().filter(|task| task.vary) {
            let Some(stored) = givens.node.get(&task.id) else {
                let problem = message!("issued_givens_missing", task = &task.id);
                return givens.refuse(problem, message!("restore_from_backup"));
            };
            // A clone is without its working, which is done again where it is needed.
            *task = Arc::new(read_task(task, Field { node: stored, ..givens })?.clone());
        }
        Some(Variant::new(label, own))
    })
}

fn read_task(task: &Task, givens: Field<'_>) -> Option<Task> {
    fn keys(task: &Task) -> impl Iterator<Item = &str> {
        task.main().asked.iter().map(|asked| &*asked.key.name)
    }
    let why = match task.with_givens(givens.node) {
        Ok(issued) if keys(&issued).eq(keys(task)) => return Some(issued),
        Ok(_) => message!("issued_givens_other_keys"),
        Err(problems) => {
            problems.first().map_or(message!("restore_from_backup"), Diagnostic::sentence)
        }
    };
    givens.refuse(message!("issued_givens_unfit", task = &task.id), why)
}
