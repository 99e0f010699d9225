//! Text that was pasted or typed into a platform's editor.

use html2text::config::{ImageRenderMode, with_decorator};
use html2text::render::TrivialDecorator;

use super::{Candidate, Likeness, Search, UnreadWork, keep_if_new};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::decode;
use crate::base::message::message;
use crate::class::intake::entry::FolderEntry;

/// Wider than any line of a file that is read, so that none is wrapped.
const UNWRAPPED: usize = 1 << 24;
/// Markup that says more than its text does: pictures, links, formulas and crossing out.
const MORE_THAN_TEXT: [&str; 6] = [" src=", " href=", "<svg", "<math", "<strike", "line-through"];

impl<T> Search<'_, T> {
    /// Answers in it count as an answer file. Anything else in it is for a person to read.
    pub(super) fn visit_pasted(
        &mut self,
        page: &FolderEntry,
        bytes: &[u8],
    ) -> Result<(), Diagnostic> {
        let unread = || Diagnostic::error(message!("online_text"));
        let html = decode(bytes)?.text;
        let text = plain_text(&html).map_err(|_| unread())?;
        let says_more = MORE_THAN_TEXT.iter().any(|markup| html.contains(markup));
        // Moodle writes the page even if the box was left empty.
        if text.trim().is_empty() && !says_more {
            return Ok(());
        }
        let (likeness, answers) = (self.read)(&text);
        let is_remark = likeness == Likeness::Other;
        let may_correct = says_more || (is_remark && text.contains(|c: char| c.is_ascii_digit()));
        if is_remark || says_more {
            let work = UnreadWork::at(self.short(&page.source));
            self.unread_work.push(UnreadWork { may_correct, ..work });
        }
        let candidate = Candidate { source: page.source.clone(), text, answers };
        match likeness {
            Likeness::Filled | Likeness::Unaddressed => keep_if_new(&mut self.filled, candidate),
            Likeness::Misaddressed => keep_if_new(&mut self.doubtful, candidate),
            Likeness::Blank => _ = self.blank.get_or_insert(candidate),
            Likeness::Other => {
                self.pass_over(page, unread().hint(message!("online_text_hint")), false);
            }
        }
        Ok(())
    }
}

fn plain_text(html: &str) -> Result<String, html2text::Error> {
    // A picture leaves a sign, so that the number beside it is not taken for the whole answer.
    let undecorated = with_decorator(TrivialDecorator::new())
        .raw_mode(true)
        .empty_img_mode(ImageRenderMode::Replace("▣"));
    Ok(undecorated.string_from_read(html.as_bytes(), UNWRAPPED)?.replace('\u{a0}', " "))
}
