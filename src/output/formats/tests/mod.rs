#[cfg(feature = "pdf")]
mod pdf;
mod samples;

use pulldown_cmark::{Event, Options, Parser, Tag};
use unicode_width::UnicodeWidthStr;

use super::{html, html_fragment, markdown, svg::svg, terminal};
use crate::engine::document::{Element, Figure, Pen};
use samples::{HOSTILE, assortment, filled_with, machine, solution};

#[test]
fn a_solution_in_each_text_format() {
    let (doc, written) = (solution(), markdown(&solution(), Some("ex 13")));
    insta::assert_snapshot!("terminal", terminal(&doc, 80, false));
    insta::assert_snapshot!("markdown", written.text);
    insta::assert_snapshot!("html", html_fragment(&doc.blocks, doc.language));
    assert_eq!(written.files[0].0, "ex 13-1.svg");
}

#[test]
fn a_chain_that_fits_stays_on_one_line() {
    let chain = "(B − A) / |B − A| · v_max = 1/5 · (3, −4) · 2 = (6/5, −8/5) = (1.2, −1.6)";
    assert!(terminal(&solution(), 80, false).contains(chain));
}

#[test]
fn terminal_lines_fit_and_hold_no_control_character() {
    for doc in [assortment(), filled_with(HOSTILE), filled_with(&"語".repeat(90)), filled_with("")]
    {
        for width in [20, 33, 47, 80, 200] {
            for line in terminal(&doc, width, false).split('\n') {
                assert!(line.width() <= width, "{width}: {line}");
                assert!(!line.ends_with(' ') && !line.contains(char::is_control), "{line:?}");
            }
        }
    }
}

#[test]
fn hostile_text_stays_text_in_html() {
    let page = html(&filled_with(HOSTILE));
    assert!(!page.contains("<script") && !page.contains('\u{1b}') && !page.contains(" id="));
    assert!(page.contains("&lt;script&gt;x&lt;/script&gt; #read(&quot;x&quot;) $a$ |"));
}

#[test]
fn hostile_text_stays_text_in_markdown() {
    for text in [HOSTILE, "- a", "1. a", "# a", "---", "[a](b)", "```", "a\\|b"] {
        let written = markdown(&filled_with(text), None).text;
        let (mut cells, mut lists, mut read) = (0, 0, String::new());
        for event in Parser::new_ext(&written, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::TableCell) => cells += 1,
                Event::Start(Tag::List(_)) => lists += 1,
                Event::Text(text) => read.push_str(&text),
                Event::InlineHtml(tag) => {
                    assert!(["strong", "em", "code"].contains(&tag.trim_matches(['<', '/', '>'])));
                }
                Event::Html(_) | Event::Rule | Event::Start(Tag::Link { .. }) => {
                    panic!("{written}")
                }
                _ => {}
            }
        }
        assert_eq!((cells, lists), (4, 1), "{written}");
        assert!(read.matches(&text.replace('\u{1b}', "\u{fffd}")).count() >= 33, "{written}");
    }
}

fn labels(figure: &Figure) -> Vec<String> {
    let text = svg(figure, 1, Default::default()).markup.into_string();
    assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    let tree = roxmltree::Document::parse(&text).unwrap();
    let texts = tree.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(Into::into)).collect()
}

#[test]
fn degenerate_figures_keep_their_labels() {
    for (base, step) in [(0.0, 0.0), (1e15, 1.0), (0.0, 1e-12), (-1e100, 1e99), (3.0, 1e-300)] {
        let (here, there) = ([base; 2], [base + step, base]);
        let elements = vec![
            Element::point(here, "A", Pen::Agent),
            Element::point(there, "李雷", Pen::Target),
            Element::arrow(here, [0.0; 2], "still", Pen::Result),
            Element::arrow(here, [step / 1e3, 0.0], "short", Pen::Opposite),
            Element::arrow(here, [f64::NAN, f64::INFINITY], "lost", Pen::Guide),
            Element::Path { points: Vec::new(), dots: true, label: "lost".into(), pen: Pen::Guide },
        ];
        let shown = labels(&Figure::plane(HOSTILE, HOSTILE, elements));
        for label in ["A", "李雷", "still", "short", "lost"] {
            assert_eq!(shown.contains(&label.into()), label != "lost", "{base} {step} {label}");
        }
    }
}

#[test]
fn a_crowd_of_points_is_drawn_whole() {
    let point = |n| Element::point([f64::from(n % 40), f64::from(n / 40)], "", Pen::Agent);
    let figure = Figure::plane("", "", (0..1000).map(point).collect());
    assert_eq!(svg(&figure, 1, Default::default()).markup.0.matches("<circle").count(), 1000);
}

#[test]
fn every_transition_has_its_label() {
    for count in 3..=10 {
        let shown = labels(&machine(count));
        assert_eq!(shown.iter().filter(|text| text.starts_with("distance")).count(), count + 5);
    }
}
