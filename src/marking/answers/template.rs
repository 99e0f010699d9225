//! The blank answer file.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::outline::Outline;
use crate::base::diagnostic::printable;
use crate::base::message::{Language, Message, message};
use crate::base::toml_tree::{quoted, toml_key};
use crate::engine::sheet::{Asked, FORMAT, Sheet, Task};
use crate::engine::working::Key;

const WIDTH: usize = 78;

pub fn template(sheet: &Sheet) -> String {
    filled_template(sheet, |_, _| String::new())
}

/// The template with `answer`'s text for each key.
pub fn filled_template(sheet: &Sheet, answer: impl Fn(&Task, &Asked) -> String) -> String {
    let comment = |message: Message| comment(&message, sheet.language);
    let mut lines = vec![
        comment(message!("template_title", title = &sheet.title)),
        "#".into(),
        comment(message!("template_how_to")),
        "#".into(),
    ];
    lines.extend(sheet.conventions().into_iter().map(comment));
    lines.push(format!("\nformat = {FORMAT}\nsheet = {}", quoted(&sheet.id)));
    if let Some(variant) = &sheet.variant {
        lines.push(comment(message!("template_variant")));
        lines.push(format!("variant = {}", quoted(&variant.code)));
    }
    lines.extend([comment(message!("template_members")), "members = []".into()]);
    for task in &sheet.tasks {
        let heading =
            message!("template_task", title = &task.title, points = task.points.in_points());
        lines.push(String::new());
        if task.main().asked.iter().all(|asked| asked.key.is_mark()) {
            lines.push(comment(message!(
                "template_separately",
                task = &task.id,
                heading = heading
            )));
            continue;
        }
        lines.extend([format!("[{}]", table_name(&task.id)), comment(heading)]);
        lines.extend(sheet.conventions_of(task).into_iter().map(comment));
        for asked in &task.main().asked {
            let entry = format!("{} = {}", toml_key(&asked.key.name), quoted(&answer(task, asked)));
            lines.extend([String::new(), comment(prompt(&asked.key, sheet.language)), entry]);
        }
    }
    lines.extend([
        String::new(),
        comment(message!("template_outline")),
        Outline::of(sheet).comment(),
    ]);
    lines.join("\n") + "\n"
}

/// `T13.1` stands without quotes, as students would write it.
fn table_name(id: &str) -> String {
    let is_bare = |part: &str| part.starts_with(char::is_alphanumeric) && toml_key(part) == part;
    if id.split('.').all(is_bare) { id.into() } else { quoted(id) }
}

fn prompt(key: &Key, language: Language) -> Message {
    let is_question = key.label().worded(language).ends_with('?');
    let label = if key.is_working() {
        message!("template_working", label = key.label())
    } else {
        key.label()
    };
    let form = match &key.unit {
        Some(unit) => message!("template_in_unit", form = key.form(), unit = &**unit),
        None => key.form(),
    };
    if is_question {
        message!("template_question", label = label, form = form)
    } else {
        message!("template_prompt", label = label, form = form)
    }
}

/// Anyone's text as comment lines.
fn comment(message: &Message, language: Language) -> String {
    let words: Vec<String> = message.worded(language).split_whitespace().map(printable).collect();
    let options = Options::new(WIDTH)
        .initial_indent("# ")
        .subsequent_indent("# ")
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&words.join(" "), options)
}
