//! One answer page for all teams. Its source holds no names, and ids only as hashes.

use std::collections::{BTreeMap, HashMap};

use maud::{Markup, PreEscaped, html};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::answer::{answer_frame, around_tasks, codes, heading, pieces, preamble};
use super::frame::sha256;
use crate::base::message::{Message, message};
use crate::class::loose;
use crate::engine::sheet::{Sheet, Variant, Variants};
use crate::marking::answers::Outline;

/// What it sees is given as places in the list of pieces.
#[derive(Serialize)]
struct Team<'a> {
    codes: Vec<&'a str>,
    preamble: usize,
    tasks: Vec<usize>,
}

/// The pieces of all teams' sheets, each stored once.
#[derive(Default)]
struct Pieces {
    places: HashMap<String, usize>,
}

impl Pieces {
    fn add(&mut self, piece: Markup) -> usize {
        let next = self.places.len();
        *self.places.entry(piece.into_string()).or_insert(next)
    }

    fn templates(self) -> Markup {
        let in_order: BTreeMap<_, _> =
            self.places.into_iter().map(|(html, at)| (at, html)).collect();
        html! { @for piece in in_order.values() { template { (PreEscaped(piece)) } } }
    }
}

/// `sheet` is the one that the teams' numbers were drawn from.
pub fn class_page(sheet: &Sheet, variants: &Variants, teams: &[&str]) -> String {
    let issued: Vec<_> = teams.iter().filter_map(|team| variants.of_team(team)).collect();
    let mut all_pieces = Pieces::default();
    let mut teams = BTreeMap::new();
    // In the order of the hashes, which tells nothing of the roster's.
    for (hash, Variant { sheet: own, label, .. }) in by_hash(sheet, &issued) {
        let tasks = own.tasks.iter().flat_map(|task| pieces(own, task));
        let tasks = tasks.map(|piece| all_pieces.add(piece)).collect();
        let preamble = all_pieces.add(preamble(own));
        teams.insert(hash, Team { codes: codes(label, variants), preamble, tasks });
    }

    let say = |message: Message| message.worded(sheet.language);
    let mut frame = answer_frame(sheet, include_str!("assets/class.js"));
    frame.words.extend([
        message!("page_unknown_team", id = "{id}"),
        message!("page_whose_numbers", id = "{id}", variant = "{variant}"),
        message!("page_not_secure"),
    ]);
    frame.around(html! {
        (without_script(sheet))
        form.team hidden data-teams=(serde_json::json!(teams)) {
            p { (say(message!("page_ask_team"))) }
            div.buttons {
                label {
                    (say(message!("page_team_id")))
                    input required autocomplete="off" spellcheck="false" autocapitalize="off";
                }
                button.main { (say(message!("page_show_sheet"))) }
            }
            p.warning role="alert" {}
        }
        div.whose.buttons hidden {
            p tabindex="-1" {}
            button type="button" { (say(message!("page_other_team"))) }
        }
        fieldset.sheet disabled hidden data-outline=(Outline::of(sheet).comment()) {
            (around_tasks(sheet, html! {}, html! {}))
        }
        "\n" (all_pieces.templates())
    })
}

/// What is the same for every team, to be read where no script can look a team up.
fn without_script(sheet: &Sheet) -> Markup {
    html! {
        fieldset.no-script disabled {
            (preamble(sheet))
            @for task in &sheet.tasks {
                @if task.vary {
                    (heading(sheet, task))
                    p { (message!("page_numbers_need_script").worded(sheet.language)) }
                } @else {
                    @for piece in pieces(sheet, task) { (piece) }
                }
            }
        }
    }
}

/// An id is found as the roster finds it, unless it must be exact to tell it from another.
fn by_hash<'a>(sheet: &Sheet, issued: &[&'a Variant]) -> BTreeMap<String, &'a Variant> {
    let mut alike: HashMap<String, Vec<&Variant>> = HashMap::new();
    for variant in issued {
        alike.entry(loose(&variant.label.id)).or_default().push(variant);
    }
    let mut found = BTreeMap::new();
    for (loose, variants) in alike {
        for &variant in &variants {
            let (spelling, id) = match variants.len() {
                1 => ("loose", loose.clone()),
                _ => ("exact", exact(variant)),
            };
            // As `hashed` in assets/class.js.
            found.insert(sha256(&format!("{}\n{spelling}\n{id}", sheet.id)), variant);
        }
    }
    found
}

fn exact(variant: &Variant) -> String {
    variant.label.id.trim().nfc().collect()
}
