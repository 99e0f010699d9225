//! An SVG as a PDF can show it. Mermaid and draw.io write labels as HTML and colours as functions
//! of CSS, which browsers know and typst does not.

use maud::html;
use roxmltree::{Document, Node, ParsingOptions};

use crate::base::diagnostic::Span;

const MOST_NODES: u32 = 50_000;
/// Mermaid's, in pixels.
const LINE_HEIGHT: f64 = 24.0;

pub struct Flattened {
    #[cfg_attr(not(any(test, feature = "pdf")), expect(dead_code))]
    pub svg: String,
    /// The first label that it lacks, or has only in part.
    pub lost_label: Option<String>,
}

pub fn parse(svg: &str) -> Result<Document<'_>, roxmltree::Error> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    Document::parse_with_options(svg, options)
}

pub fn flattened(svg: &str) -> Flattened {
    let (mut flat, mut done, mut lost_label) = (String::new(), 0, None);
    for node in parse(svg).iter().flat_map(Document::descendants) {
        let Span { start, end } = node.range();
        let replacement = match node.tag_name().name() {
            _ if start < done => continue,
            "switch" if is_notice(node) => String::new(),
            "foreignObject" if has_fallback(node) => continue,
            "foreignObject" => label(node).unwrap_or_else(|| {
                lost_label.get_or_insert(lines(node).join(" "));
                String::new()
            }),
            _ => continue,
        };
        flat += &svg[done..start];
        flat += &replacement;
        done = end;
    }
    flat += &svg[done..];
    let flat = with_one_argument(&flat, "var(", 1);
    Flattened { svg: with_one_argument(&flat, "light-dark(", 0), lost_label }
}

/// What draw.io tells the readers that cannot show HTML: "Text is not SVG - cannot display".
fn is_notice(switch: Node<'_, '_>) -> bool {
    let mut choices = switch.children().filter(Node::is_element);
    choices.next().is_some_and(|it| it.has_attribute("requiredFeatures") && !it.has_children())
        && choices.next().is_some_and(|it| it.tag_name().name() == "a")
}

/// Whether the file has the same label as a picture or as plain text, for such readers.
fn has_fallback(label: Node<'_, '_>) -> bool {
    let letters = |node: Node<'_, '_>| lines(node).concat().replace(' ', "");
    let is_same =
        |it: Node<'_, '_>| it.tag_name().name() == "image" || letters(it) == letters(label);
    let is_choice = label.parent().is_some_and(|parent| parent.tag_name().name() == "switch");
    letters(label).is_empty() || (is_choice && label.next_sibling_element().is_some_and(is_same))
}

fn lines(label: Node<'_, '_>) -> Vec<String> {
    let piece = |node: Node<'_, '_>| match node.tag_name().name() {
        "br" | "p" | "div" | "li" => "\n".into(),
        _ if node.is_text() => node.text().unwrap_or_default().replace('\n', " "),
        _ => String::new(),
    };
    let text: String = label.descendants().map(piece).collect();
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// The words in the middle of their box, unless that has no size of its own or holds a formula.
fn label(node: Node<'_, '_>) -> Option<String> {
    let number = |name| node.attribute(name)?.trim_end_matches("px").parse::<f64>().ok();
    let (width, height) = (number("width")?, number("height")?);
    let (left, top) = (number("x").unwrap_or(0.0), number("y").unwrap_or(0.0));
    if node.descendants().any(|inner| inner.tag_name().name() == "math") {
        return None;
    }
    let mut lines = lines(node);
    // A box that is higher than its lines are has wrapped them.
    let rows = (height / LINE_HEIGHT).round() as usize;
    if rows > lines.len() {
        let text = lines.join("\n");
        let mut wrappings = (text.len() / rows..=text.len()).map(|columns| {
            textwrap::wrap(&text, textwrap::Options::new(columns).break_words(false))
        });
        lines = wrappings.find(|it| it.len() <= rows)?.into_iter().map(Into::into).collect();
    }
    let step = height / lines.len() as f64;
    let covers_an_edge =
        node.descendants().any(|inner| inner.attribute("class") == Some("labelBkg"));
    let label = html! {
        g transform=[node.attribute("transform")] {
            @if covers_an_edge {
                rect x=(left) y=(top) width=(width) height=(height)
                    style="fill: #e8e8e8; stroke: none; opacity: 1" {}
            }
            @for (at, line) in lines.iter().enumerate() {
                text x=(left + width / 2.0) y=(top + step * (at as f64 + 0.5)) dy="0.3em"
                    style="text-anchor: middle; stroke: none" { (line) }
            }
        }
    };
    Some(label.into_string())
}

/// The text with each call of a function of CSS replaced by the argument at this place.
fn with_one_argument(text: &str, function: &str, place: usize) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, call)) = rest.split_once(function) {
        plain += before;
        rest = call;
        match arguments(call) {
            // In a label, `var(x, y)` is no CSS.
            Some((all, after)) if all.len() == 2 && (place == 0 || call.starts_with("--")) => {
                plain += all[place].trim();
                rest = after;
            }
            _ => plain += function,
        }
    }
    plain + rest
}

/// Those of a call whose bracket has been opened, and the text after the call.
fn arguments(call: &str) -> Option<(Vec<&str>, &str)> {
    let (mut all, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in call.match_indices(['(', ')', ',', '<', '"']) {
        match sign {
            "(" => depth += 1,
            ")" if depth > 0 => depth -= 1,
            "," if depth > 0 => {}
            "," | ")" => {
                all.push(&call[start..at]);
                start = at + 1;
                if sign == ")" {
                    return Some((all, &call[start..]));
                }
            }
            _ => break,
        }
    }
    None
}
