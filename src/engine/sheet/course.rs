//! The `course_file`, whose fields serve where a sheet gives none.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::settings::{LARGEST_SHEET, Settings, read_format};
use crate::base::diagnostic::{Diagnostic, Error, File, Span, excerpt};
use crate::base::files::{SHEET_FILE, read_file};
use crate::base::message::message;
use crate::base::toml_tree::{Field, Node, Problems, Toml};
use crate::engine::document::{Block, Inline, markdown};

pub const FIELD: &str = "course_file";
const SHEETS_OWN: [&str; 5] = ["id", "title", "due", "task", FIELD];

pub struct Course {
    pub path: PathBuf,
    pub file: File,
    /// Where the sheet names it.
    pub named_at: Span,
    /// Its folder as the sheet writes it, with a closing slash unless it is empty.
    folder: String,
    pub root: Node,
}

impl Course {
    /// That of the sheet with this `root` and at this path, if it names one. Any fault of its
    /// fields is found here, so that the error points into the course file.
    pub fn of(root: &Node, sheet: &File, path: Option<&Path>) -> Result<Option<Self>, Error> {
        let Some(Node { item: Toml::Text(named), span }) = root.get(FIELD) else { return Ok(None) };
        let named = named.trim().replace('\\', "/");
        let path = path.filter(|_| !named.starts_with('/') && !named.contains(':'));
        let Some(path) =
            path.map(|path| path.with_file_name("").join(&named)).filter(|it| it.is_file())
        else {
            let problem =
                Diagnostic::error(message!("course_file_missing", path = excerpt(&named)));
            let problem = problem.at(span.clone()).hint(message!("course_file_missing_hint"));
            return Err(Error::in_file(sheet, vec![problem]));
        };
        let file = read_file(&path, SHEET_FILE, LARGEST_SHEET)?;
        let root =
            Node::parse(&file.text).and_then(checked).map_err(|it| Error::in_file(&file, it))?;
        let folder = named[..named.rfind('/').map_or(0, |slash| slash + 1)].into();
        Ok(Some(Self { path, file, named_at: span.clone(), folder, root }))
    }

    /// The sheet's fields with these beneath them.
    pub fn beneath(&self, sheet: &Node) -> Node {
        let mut course = self.root.clone();
        if let Toml::Table(pairs) = &mut course.item {
            for pair in pairs {
                let Toml::Text(text) = &mut pair.value.item else { continue };
                match pair.key.as_str() {
                    "logo" => *text = self.rerooted(text.trim()),
                    "instructions" => *text = self.with_pictures_rerooted(text),
                    _ => {}
                }
            }
        }
        course.merged(sheet)
    }

    /// A picture's path from the sheet's folder.
    fn rerooted(&self, path: &str) -> String {
        format!("{}{path}", self.folder.replace('%', "%25").replace(' ', "%20"))
    }

    fn with_pictures_rerooted(&self, text: &str) -> String {
        let mut paths = BTreeSet::new();
        Block::visit_inlines(&mut markdown(text), &mut |inline| {
            if let Inline::NamedPicture { path, .. } = inline {
                paths.insert(path.clone());
            }
        });
        let (mut new, mut rest) = (String::new(), text);
        // An address follows `](`, or `]:` in the definition of a reference.
        while let Some(at) = rest.find(']') {
            let address = rest[at + 1..].trim_start_matches(['(', ':', ' ', '<']);
            new += &rest[..rest.len() - address.len()];
            if paths.iter().any(|path| address.starts_with(path)) {
                new += &self.rerooted("");
            }
            rest = address;
        }
        new + rest
    }
}

/// An error about the course file as problems of its sheet, for those who list only these.
pub fn in_sheet(root: &Node, sheet: &File, error: &Error) -> Vec<Diagnostic> {
    let named_at = root.get(FIELD).map(|node| node.span.clone()).unwrap_or_default();
    let moved = |problem: &Diagnostic| match error.file().name == sheet.name {
        true => problem.clone(),
        false => quoted_at(&named_at, error.file(), problem),
    };
    error.diagnostics().iter().map(moved).collect()
}

/// A problem of the course file, with its line there, at the place where the sheet names that file.
pub fn quoted_at(named_at: &Span, course: &File, problem: &Diagnostic) -> Diagnostic {
    let line = course.finding(problem).line.unwrap_or(1);
    let message =
        message!("in_course_file", file = &course.name, line = line, problem = &problem.message);
    Diagnostic { message, span: Some(named_at.clone()), ..problem.clone() }
}

fn checked(root: Node) -> Result<Node, Vec<Diagnostic>> {
    let problems = Problems::default();
    for own in root.entries().iter().filter(|pair| SHEETS_OWN.contains(&pair.key.as_str())) {
        let problem = Diagnostic::error(message!("course_file_field", field = &own.key));
        problems.report(problem.at(own.key_span.clone()).hint(message!("course_file_field_hint")));
    }
    let shared = root.filtered(|key| !SHEETS_OWN.contains(&key));
    Field::root(&shared, &problems).table_called(message!("the_course_file"), |fields| {
        fields.maybe("format", read_format);
        Settings::read(fields).0
    });
    let problems = problems.into_sorted();
    if problems.is_empty() { Ok(root) } else { Err(problems) }
}
