//! The blank answer file.

use std::fmt::Write;

use crate::base::diagnostic::printable;
use crate::base::toml_tree::quoted;
use crate::engine::sheet::{Asked, FORMAT, Sheet, Task};
use crate::engine::working::Shape;

const WIDTH: usize = 78;

pub fn template(sheet: &Sheet) -> String {
    filled_template(sheet, |_, _| String::new())
}

/// The template with `answer`'s text for each key.
pub fn filled_template(sheet: &Sheet, answer: impl Fn(&Task, &Asked) -> String) -> String {
    let mut text = comment(&format!("Answers to: {}", sheet.title));
    text += "#\n";
    text += &comment(
        "Write each answer between its quotes. It may be a calculation, such as \"1/7*(2,-9)\" or \"sqrt(11)/3\". \
         Before you hand in, run `steersheet check` on this file to see how it is read.",
    );
    text += "#\n";
    sheet.conventions().iter().for_each(|rule| text += &comment(&rule.worded(sheet.language)));
    let _ = writeln!(text, "\nformat = {FORMAT}\nsheet = {}", quoted(&sheet.id));
    if let Some(variant) = &sheet.variant {
        let _ = writeln!(
            text,
            "# This code finds your team's numbers. Leave it as it is.\nvariant = {}",
            quoted(&variant.code)
        );
    }
    text += "# Everyone in your team, as [\"First Name\", \"Second Name\"].\nmembers = []\n";
    for task in &sheet.tasks {
        let heading = format!(
            "{} ({})",
            task.title.worded(sheet.language),
            task.points.in_points().english()
        );
        if task.main().asked.iter().all(|asked| asked.key.shape == Shape::Mark) {
            text = text
                + "\n"
                + &comment(&format!("{}, {heading}, is handed in separately.", task.id));
            continue;
        }
        let bare = task.id.split('.').all(|part| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
        });
        let _ = writeln!(text, "\n[{}]", if bare { task.id.clone() } else { quoted(&task.id) });
        text += &comment(&heading);
        sheet
            .conventions_of(task)
            .iter()
            .for_each(|rule| text += &comment(&rule.worded(sheet.language)));
        for asked in &task.main().asked {
            let role = if asked.key.is_working() { " (working)" } else { "" };
            let label = asked.key.label().english();
            // One line, since `check` reads a state's options back from it.
            let prompt = format!(
                "{label}{role}{} {}",
                if label.ends_with('?') { "" } else { ":" },
                asked.key.shape.form().english()
            );
            let _ = writeln!(
                text,
                "\n# {}\n{} = {}",
                printable(&prompt),
                asked.key.name,
                quoted(&answer(task, asked))
            );
        }
    }
    text
}

/// Anyone's text as comment lines.
fn comment(text: &str) -> String {
    let (mut lines, mut width) = (String::from("#"), 1);
    for word in text.split_whitespace().map(printable) {
        let length = word.chars().count() + 1;
        if width > 1 && width + length > WIDTH {
            (lines, width) = (lines + "\n#", 1);
        }
        (lines, width) = (lines + " " + &word, width + length);
    }
    lines + "\n"
}
