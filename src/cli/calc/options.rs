//! The options of `calc`, which follow from the givens that the kinds declare.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::base::diagnostic::Diagnostic;
use crate::base::files::read_file;
use crate::base::message::{Message, message};
use crate::base::toml_tree::{Node, Pair, Toml};
use crate::cli::Failure;
use crate::engine::kinds::{Declaration, Flag, FlagCount, FlagForm, KINDS, Kind, dice};
use crate::engine::sheet::LARGEST_SHEET;

/// The help of an option that more kinds take does not name them.
const MOST_KINDS_NAMED: usize = 3;

pub struct GivenOptions(ArgMatches);

/// Every given of every kind, each name once, and as `first` declares it if that kind does.
fn all_givens(first: Option<&Kind>) -> Vec<&'static Declaration> {
    let mut all: Vec<&Declaration> = Vec::new();
    let own = first.map_or(&[][..], |kind| kind.givens);
    for given in own.iter().chain(KINDS.iter().flat_map(|kind| kind.givens)) {
        if all.iter().all(|other| other.name != given.name) {
            all.push(given);
        }
    }
    all
}

fn option_name(given: &Declaration, flag: &Flag) -> String {
    flag.name.unwrap_or(given.name).replace('_', "-")
}

/// What the option means, to each kind that takes it.
fn help(option: &str) -> String {
    let mut meanings: Vec<(&str, Vec<&str>)> = Vec::new();
    for kind in KINDS {
        for given in kind.givens {
            for flag in given.flags.iter().filter(|flag| option_name(given, flag) == option) {
                match meanings.iter_mut().find(|(help, _)| *help == flag.help) {
                    Some((_, kinds)) => kinds.push(kind.name),
                    None => meanings.push((flag.help, vec![kind.name])),
                }
            }
        }
    }
    let line = |(help, kinds): (&str, Vec<&str>)| match kinds.len() {
        0..=MOST_KINDS_NAMED => format!("{}: {help}", kinds.join(", ")),
        _ => help[..1].to_uppercase() + &help[1..],
    };
    meanings.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

impl clap::Args for GivenOptions {
    fn augment_args(mut command: Command) -> Command {
        for given in all_givens(None) {
            for flag in given.flags {
                let name = option_name(given, flag);
                let repeats = flag.count != FlagCount::Once;
                let option = Arg::new(&name)
                    .long(&name)
                    .aliases(flag.alias)
                    .value_name(flag.value_name)
                    .help(help(&name))
                    .allow_hyphen_values(true)
                    .action(if repeats { ArgAction::Append } else { ArgAction::Set });
                command = command.arg(option);
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for GivenOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}

impl GivenOptions {
    fn typed(&self, given: &Declaration, flag: &Flag) -> Vec<&String> {
        self.0.get_many(&option_name(given, flag)).into_iter().flatten().collect()
    }

    /// The files that the options name.
    pub fn files(&self, kind: &Kind) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for given in kind.givens {
            for flag in given.flags.iter().filter(|flag| matches!(flag.form, FlagForm::File)) {
                files.extend(self.typed(given, flag).into_iter().map(PathBuf::from));
            }
        }
        files
    }

    /// The task with these givens. In place of a span each has its number, counted from 1, by
    /// which [`Self::misuse`] tells what a problem is about.
    pub fn added_to(&self, task: Node, kind: &Kind) -> Result<Node, Failure> {
        let mut pairs = task.entries().to_vec();
        for (number, given) in (1..).zip(all_givens(Some(kind))) {
            let is_own = number <= kind.givens.len();
            if let Some(mut value) = self.value(given, is_own)? {
                place(&mut value, number);
                pairs.push(Pair { key: given.name.into(), key_span: number..number, value });
            }
        }
        Ok(Node { item: Toml::Table(pairs), ..task })
    }

    fn value(&self, given: &Declaration, is_own: bool) -> Result<Option<Node>, Failure> {
        let mut value: Option<Node> = None;
        for flag in given.flags {
            let mut values = Vec::new();
            for text in self.typed(given, flag) {
                values.push(node(text, flag.form)?);
            }
            let may_be_empty = is_own && flag.count == FlagCount::AnyNumber;
            let added = match flag.count {
                _ if values.is_empty() && !may_be_empty => continue,
                FlagCount::Once => values.remove(0),
                _ => dice::list(values),
            };
            value = Some(match value {
                Some(so_far) => so_far.merged(&added),
                None => added,
            });
        }
        Ok(value)
    }

    /// The problem in terms of options, if it is that one is missing or needless.
    pub fn misuse(&self, problem: &Diagnostic, kind: &Kind) -> Option<Message> {
        let all = all_givens(Some(kind));
        let inside = problem.span.as_ref()?.start.checked_sub(1).map(|at| all[at]);
        let field = problem.message.text_of("field")?;
        let is_typed = |given, flag| !self.typed(given, flag).is_empty();
        match (problem.message.id(), inside) {
            ("unknown_field", Some(given)) => {
                let flag = given.flags.iter().find(|&flag| is_typed(given, flag))?;
                Some(message!("calc_needless", kind = kind.name, option = option_name(given, flag)))
            }
            ("missing_field", Some(given)) => {
                let flag = given
                    .flags
                    .iter()
                    .find(|&flag| fills(flag, field) && !is_typed(given, flag))?;
                Some(message!("calc_needs", kind = kind.name, option = option_name(given, flag)))
            }
            ("missing_field", None) => {
                let given = all.iter().find(|given| given.name == field)?;
                let option = option_name(given, given.flags.first()?);
                Some(message!("calc_needs", kind = kind.name, option = option))
            }
            _ => None,
        }
    }
}

fn fills(flag: &Flag, field: &str) -> bool {
    matches!(flag.form, FlagForm::Table(fields) if fields.iter().any(|&(name, _)| name == field))
}

fn place(node: &mut Node, number: usize) {
    node.span = number..number;
    match &mut node.item {
        Toml::List(items) => {
            for item in items {
                place(item, number);
            }
        }
        Toml::Table(pairs) => {
            for pair in pairs {
                place(&mut pair.value, number);
            }
        }
        _ => {}
    }
}

/// What stands between the commas, with or without brackets around it all.
fn parts(text: &str) -> Vec<Node> {
    let mut inner = text;
    for (open, close) in [('(', ')'), ('[', ']')] {
        if let Some(bare) = text.trim().strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
            && !bare.contains([')', ']'])
        {
            inner = bare;
        }
    }
    // As German solutions print a vector: (1,2; −1,6).
    if inner.contains(';') {
        return inner.split(';').map(|part| dice::text(part.trim().replace(',', "."))).collect();
    }
    inner.split(',').map(|part| dice::text(part.trim())).collect()
}

fn node(text: &str, form: FlagForm) -> Result<Node, Failure> {
    Ok(match form {
        FlagForm::AsTyped => dice::text(text),
        FlagForm::Table(&[(field, 1)]) => dice::table([(field, dice::text(text))]),
        FlagForm::Toml => {
            let parsed = Node::parse(&format!("value = {text}")).ok();
            parsed.and_then(|pair| pair.get("value").cloned()).unwrap_or_else(|| dice::text(text))
        }
        FlagForm::Vector => dice::list(parts(text)),
        FlagForm::Table(fields) => table(text, fields)?,
        FlagForm::File => {
            dice::text(read_file(Path::new(text), message!("file_of_a_given"), LARGEST_SHEET)?.text)
        }
    })
}

/// Fields for which no parts are left are left out.
fn table(text: &str, fields: &[(&'static str, usize)]) -> Result<Node, Failure> {
    let mut parts = parts(text);
    let mut filled = Vec::new();
    for (at, &(field, size)) in fields.iter().enumerate() {
        if parts.is_empty() {
            break;
        }
        // A vector at the end takes all that is left, so that its own error says how much that is.
        let size =
            if size > 1 && at + 1 == fields.len() { parts.len() } else { size.min(parts.len()) };
        let mut taken: Vec<Node> = parts.drain(..size).collect();
        filled.push((field, if fields[at].1 > 1 { dice::list(taken) } else { taken.remove(0) }));
    }
    if !parts.is_empty() {
        let names: Vec<&str> = fields.iter().map(|&(name, _)| name).collect();
        return Err(Failure::Usage(message!(
            "calc_too_many_parts",
            text = text,
            parts = names.join(",")
        )));
    }
    Ok(dice::table(filled))
}
