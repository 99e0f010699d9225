//! Answers that were pasted into a platform's text box, or saved as `answers.txt`.

use super::*;

const BOX: &str = "class/Ada A_1_assignsubmission_onlinetext/onlinetext.html";
const WRONG: &str = "[A]\nseek_kinematic = [1.2, -1.6]\nflee_kinematic = [9, 9]\n";

fn lines(text: &str) -> String {
    format!("<p>{}</p>", text.replace('\n', "<br>"))
}

fn handed_in(body: &str, file: Option<&str>) -> Desk {
    let page = format!("<!DOCTYPE html><html><head></head><body>{body}</body></html>");
    let desk = Desk::with(&[(BOX, &page)]);
    if let Some(text) = file {
        desk.write("class/Ada A_1_assignsubmission_file/answers.txt", text);
    }
    desk
}

/// Points and pending points.
#[track_caller]
fn total(body: &str, file: Option<&str>) -> String {
    handed_in(body, file).totals("class").concat().replace("Ada A_1,", "")
}

#[test]
fn moodles_own_page_is_read_as_it_was_typed() {
    let zip = format!("{}/tests/class/downloads/pasted.zip", program::ROOT);
    let desk = Desk::with(&[]);
    desk.write("class.zip", fs::read(zip).unwrap());
    let ada = program::json(&desk.0, "grade exercise13 class.zip")["submissions"][0].take();
    assert_eq!(ada["problems"], serde_json::json!([]));
    let answers = ada["answers"].as_array().unwrap();
    assert_eq!(answers.iter().filter(|answer| answer["verdict"] == "correct").count(), 8);
    assert_says(&ada.to_string(), &[r#"if a < b & \"c\".\nZweite Zeile: größer."#]);
}

#[test]
fn an_editors_markup_changes_no_answer() {
    let long = format!(
        "[A]\nseek_kinematic = \"(1.2{}, -1.6)\"\nflee_kinematic = [-1.2, 1.6]",
        " + 0".repeat(60)
    );
    let each = |tag: &str| RIGHT.lines().map(|line| format!("<{tag}>{line}</{tag}>")).collect();
    for body in [
        lines(RIGHT),
        lines(&long),
        lines(&RIGHT.replace(' ', "&nbsp;")),
        lines(&RIGHT.replace("1.2", "<strong>1</strong><em>.2</em>")),
        lines(RIGHT.trim_start_matches("[A]")),
        format!("<pre><code>{RIGHT}</code></pre>"),
        format!("<blockquote>{}</blockquote>", lines(RIGHT)),
        format!("<ol>{}</ol>", each("li")),
        format!("<table><tr>{}</tr></table>", each("td")),
        each("p"),
        each("div"),
        each("h3"),
    ] {
        assert_eq!(total(&body, None), "2,0", "{body}");
    }
}

#[test]
fn what_text_cannot_show_is_never_a_final_zero() {
    for flee in ["<s>9</s>", "<strike>9</strike>", "<img src=\"root.png\">"] {
        let body = lines(&format!("{HALF}flee_kinematic = [-1.2, {flee}1.6]"));
        assert!(["1,1", "1,2"].contains(&&*total(&body, None)), "{flee}");
    }
    let picture = "<p><img src=\"data:image/png;base64,AAAA\" alt=\"\"></p>";
    assert_eq!(total(&(lines(HALF) + picture), None), "1,2");
    for body in [picture, "<p>It is on paper.</p>", "<a href=\"https://example.org\"></a>"] {
        assert_eq!(total(body, None), "0,3", "{body}");
    }
}

#[test]
fn an_empty_box_is_no_work() {
    for body in ["", "<p><br></p>", "<p dir=\"ltr\" style=\"text-align: left;\">&nbsp;</p>"] {
        assert_eq!(total(body, None), "0,0");
        assert_eq!(total(body, Some(HALF)), "1,0");
    }
}

#[test]
fn a_file_and_pasted_text_are_graded_only_as_far_as_they_agree() {
    let blank = "[A]\nseek_kinematic = \"\"\n";
    for (pasted, file, expected) in [
        (RIGHT, &*RIGHT.replace(" = ", "   = ").replace('\n', "\r\n\r\n"), "2,0"),
        (RIGHT, blank, "2,0"),
        (RIGHT, "", "2,0"),
        (blank, RIGHT, "2,0"),
        (RIGHT, WRONG, "0,3"),
        ("flee_kinematic = [-1.2, 1.6]", WRONG, "0,3"),
        ("Sorry, the last one should be -1.2 and 1.6.", WRONG, "1,2"),
        ("See the file.", WRONG, "1,1"),
    ] {
        assert_eq!(total(&lines(pasted), Some(file)), expected, "{pasted} beside {file}");
    }
}

#[test]
fn the_flat_downloads_of_moodle_and_canvas_are_read_too() {
    let desk = Desk::with(&[
        ("class/Ada A_1_assignsubmission_onlinetext_onlinetext.html", &lines(RIGHT)),
        ("class/Bob B_2_assignsubmission_file_answers.txt", HALF),
        ("class/ccy_1236_text.html", &format!("<h1>Week: Cy C</h1>{}", lines(RIGHT))),
    ]);
    desk.run("grade week.toml class -o book.csv");
    assert_eq!(desk.column("book.csv", "points"), ["2", "1", "2"]);
}
