//! Standard output for results, and standard error for everything said about them.

use std::io::{self, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice, stream::RawStream};

use super::Outcome;
use crate::base::diagnostic::{Diagnostic, File, printable};
use crate::base::files::io_failure;
use crate::base::message::{Language, Message, message};

/// Longer lines are hard to read, however wide the terminal is.
const WIDEST: usize = 100;

pub fn has_colour(stream: impl RawStream) -> bool {
    AutoStream::choice(&stream) != ColorChoice::Never
}

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout())
        .map_or(80, |(width, _)| usize::from(width.0).min(WIDEST))
}

pub fn print(bytes: &[u8]) -> Outcome {
    write(io::stdout().lock(), bytes)
}

/// For text with colour codes, which a classic Windows console does not follow by itself.
pub fn print_coloured(text: &str) -> Outcome {
    write(anstream::stdout().lock(), text.as_bytes())
}

/// A reader that has seen enough, such as `head`, is no failure.
fn write(mut out: impl Write, bytes: &[u8]) -> Outcome {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(io_failure(message!("cannot_write_output"), &error).into())
        }
        _ => Ok(()),
    }
}

/// A line for the person at the terminal. If it cannot be written, there is nowhere to say so.
pub fn tell(message: impl Into<Message>) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.into().english()));
}

pub fn warn(message: impl Into<Message>) {
    tell(message!("warning_line", warning = message.into()));
}

pub fn report(file: &File, diagnostics: &[Diagnostic]) {
    report_in(Language::english(), file, diagnostics);
}

pub fn report_in(language: Language, file: &File, diagnostics: &[Diagnostic]) {
    let colour = has_colour(io::stderr());
    let mut out = io::BufWriter::new(anstream::stderr().lock());
    for (at, diagnostic) in diagnostics.iter().enumerate() {
        let _ = writeln!(
            out,
            "{}{}",
            if at > 0 { "\n" } else { "" },
            file.render(diagnostic, language, colour)
        );
    }
}
