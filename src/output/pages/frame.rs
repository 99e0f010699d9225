//! What surrounds the content of every page: its head, its script and the words that the script says.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::control;
use crate::base::diagnostic::printable;
use crate::base::message::{Message, message};
use crate::engine::document::Block;
use crate::engine::sheet::Sheet;
use crate::output::formats::{STYLE, html_fragment, html_header};
use crate::output::reports;

const SIGNATURE: &str = r#"<meta name="generator" content="steersheet">"#;

/// The modules that every script begins with, before those of the controls.
const SHARED: &[&str] = &[include_str!("assets/page.js"), include_str!("assets/memory.js")];

pub struct Frame<'a> {
    pub sheet: &'a Sheet,
    /// What kind of page this is.
    pub what: Message,
    /// Each after those that it imports.
    pub modules: Vec<&'static str>,
    /// What the script says. It fills in an argument that is given as `"{name}"`.
    pub words: Vec<Message>,
}

impl Frame<'_> {
    pub fn around(self, content: Markup) -> String {
        let Self { sheet, what, modules, mut words } = self;
        let language = sheet.language;
        let document = reports::document(sheet, what, Vec::new());
        let title = printable(&sheet.title);
        words.extend([
            message!("decimal_mark"),
            message!("page_click_goes_to"),
            message!("page_undo"),
        ]);
        let words: serde_json::Value =
            words.iter().map(|message| (message.id(), message.worded(language))).collect();
        let script = joined(&[SHARED, control::SCRIPTS, &modules].concat());
        // A course site's text filters rewrite signs such as `\(` in a script, but none in base64.
        let script = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script));
        // No text in the page can hold its own hash, so no other script can have this nonce.
        let nonce = sha256(&content.0);
        let policy = format!(
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
             script-src 'nonce-{nonce}'"
        );
        let page = html! {
            (DOCTYPE) "\n"
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    (PreEscaped(SIGNATURE))
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    "\n" title { (title) " – " (printable(&document.subtitle)) }
                    link rel="icon" href="data:,";
                    "\n" style { (PreEscaped(STYLE)) (PreEscaped(include_str!("assets/pages.css"))) }
                }
                "\n"
                body data-sheet=(sheet.id) data-title=(title) data-words=(words) {
                    (html_header(&document))
                    // A course site may show the page in a frame that forbids scripts.
                    p.warning.no-script { (message!("page_needs_script").worded(language)) }
                    "\n" main { (content) }
                    "\n" script type="module" nonce=(nonce) src=(script) {}
                }
            }
            "\n"
        };
        page.into_string()
    }
}

/// Modules as one, since a page that is opened from disk cannot import any.
fn joined(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}

pub fn sha256(text: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(text))
}

/// Whether this is the text of one of these pages.
pub fn is_page(text: &str) -> bool {
    text.contains(SIGNATURE)
}

/// Blocks about a sheet, with the teacher's pictures in them.
pub fn rendered(sheet: &Sheet, mut blocks: Vec<Block>) -> Markup {
    sheet.illustrate(&mut blocks);
    PreEscaped(html_fragment(&blocks, sheet.language))
}
