//! Pages served to a browser on this computer.

pub mod explore;
pub mod review;
mod server;
mod words;

use maud::{Markup, html};

use crate::base::message::Message;
pub use server::{Server, script, style};

/// A page's head. Its own style sheet comes after the one that all documents share.
fn head(title: Message, style: &str, script: &str) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            link rel="icon" href="data:,";
            link rel="stylesheet" href="document.css";
            link rel="stylesheet" href=(style);
            script type="module" src=(script) {}
        }
    }
}
