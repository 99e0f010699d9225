//! All of the teacher's own content in a sheet file. Only `verify` and printing look at it, so
//! nothing in it can keep a sheet from being graded.

use std::path::Path;
use std::sync::Arc;

use super::course::{Course, quoted_at};
use super::pictures::{Illustrator, PictureCache};
use super::texts::{MARKDOWN, WORDS, macros_of};
use crate::base::diagnostic::{Diagnostic, File, Span};
use crate::base::message::message;
use crate::base::toml_tree::{Node, Toml};
use crate::engine::document::{Content, Flaw, Image, Macros, Tex};

const MOST_PROBLEMS: usize = 100;

#[derive(Default)]
pub struct Survey {
    pub pictures: Vec<Arc<Image>>,
    /// What cannot be shown is an error, and what is probably not meant as typed is a warning.
    pub problems: Vec<Diagnostic>,
}

impl Survey {
    /// `path` is that of the sheet, which need not be sound in other ways.
    pub fn of(file: &File, path: Option<&Path>) -> Self {
        let Ok(root) = Node::parse(&file.text) else { return Self::default() };
        let course = Course::of(&root, file, path).ok().flatten();
        let macros = macros_of(course.iter().map(|course| &course.root).chain([&root]));
        let course_path = course.as_ref().map(|course| course.path.as_path());
        let mut survey = Self::of_tree(&root, file, [path, course_path], &macros);
        if let Some(Course { root, file, named_at, .. }) = &course {
            let own = Self::of_tree(root, file, [course_path, None], &macros).problems;
            survey.problems.extend(own.iter().map(|problem| quoted_at(named_at, file, problem)));
        }
        survey
    }

    fn of_tree(
        root: &Node,
        file: &File,
        [path, course]: [Option<&Path>; 2],
        macros: &Macros,
    ) -> Self {
        let cache = PictureCache::default();
        let illustrator = Illustrator::new(&cache, path, course);
        let mut walk = Walk { file, macros, illustrator, problems: Vec::new() };
        if let Some(Node { item: Toml::Text(logo), span }) = root.get("logo")
            && let Err(problem) = walk.illustrator.picture(logo)
        {
            walk.problems.push(problem.at(span.clone()));
        }
        if let Some(Node { item: Toml::Text(definitions), span }) = root.get("macros")
            && let Err(problem) = Macros::default().define(definitions)
        {
            let place = walk.place(problem.message.text_of("line").unwrap_or_default(), span);
            walk.problems.push(problem.at(place));
        }
        walk.node("", root);
        Self { pictures: walk.illustrator.found, problems: walk.problems }
    }
}

struct Walk<'a> {
    file: &'a File,
    macros: &'a Macros,
    illustrator: Illustrator<'a>,
    problems: Vec<Diagnostic>,
}

impl Walk<'_> {
    fn node(&mut self, field: &str, node: &Node) {
        match &node.item {
            Toml::Text(text) if MARKDOWN.contains(&field) => self.markdown(text, &node.span),
            Toml::Text(text) if WORDS.contains(&field) => self.words(text, &node.span),
            // A choice is also a name in formulas and answers, so no macro is put into it.
            Toml::Text(text) if field == "choices" => {
                self.report(Content::flaws_of_formulas(text, &Macros::default()), &node.span);
            }
            Toml::List(items) => {
                for item in items {
                    self.node(if field == "choices" { field } else { "" }, item);
                }
            }
            _ => {
                for pair in node.entries() {
                    self.node(&pair.key, &pair.value);
                }
            }
        }
    }

    fn markdown(&mut self, text: &str, span: &Span) {
        let mut content = Content::examine(text, self.macros);
        content.flaws.extend(self.illustrator.illustrate(&mut content.blocks));
        self.report(content.flaws, span);
    }

    fn words(&mut self, text: &str, span: &Span) {
        self.report(Content::flaws_of_formulas(text, self.macros), span);
    }

    fn report(&mut self, flaws: Vec<Flaw>, span: &Span) {
        if let Some(command) = swallowed_command(&self.file.text[span.clone()]) {
            let place = span.start + command.start..span.start + command.end;
            let problem = message!("tex_escaped", command = &self.file.text[place.clone()]);
            let problem = Diagnostic::error(problem).at(place).hint(message!("tex_escaped_hint"));
            self.problems.push(problem);
        }
        let room = MOST_PROBLEMS.saturating_sub(self.problems.len());
        for flaw in flaws.into_iter().take(room) {
            let problem = flaw.problem.at(self.place(&flaw.typed, span));
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
    }

    /// Where a piece of a string stands in the file. Escapes may spell it otherwise there, so this
    /// may be only its start, or else the whole string.
    fn place(&self, typed: &str, string: &Span) -> Span {
        let written = &self.file.text[string.clone()];
        let start = typed.split(|c: char| c.is_control() || c == '\\' || c == '"').next();
        let escaped = typed.replace('\\', r"\\");
        for piece in [typed, &escaped, start.unwrap_or_default()] {
            if let Some(at) = written.find(piece).filter(|_| !piece.is_empty()) {
                return string.start + at..string.start + at + piece.len();
            }
        }
        string.clone()
    }
}

/// In double quotes, TOML reads `\theta` as a tab and `heta`. This finds the first such command
/// between dollar signs, in a string as it is written in the file.
fn swallowed_command(written: &str) -> Option<Span> {
    if !written.starts_with('"') {
        return None;
    }
    let (mut in_formula, mut found) = (false, None);
    let mut characters = written.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        if character == '$' {
            if found.is_some() {
                return found;
            }
            characters.next_if(|&(_, next)| next == '$');
            in_formula = !in_formula;
        } else if character == '\\' {
            characters.next();
            if in_formula && found.is_none() {
                found = Tex::command_at(&written[at + 1..]).map(|name| at..at + 1 + name.len());
            }
        }
    }
    None
}
