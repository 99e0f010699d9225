//! The teacher's own content, and how the worksheet says to hand in.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::program::{ROOT, exits, folder, json, out, read, write};

const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const SEEK: &str = "kind = \"seek_flee\"\nagent = { position = [5, 6], velocity = [3, 3] }\n\
    target = { position = [8, 2], velocity = [3, 4] }\nmax_speed = 2\nmax_acceleration = 0.5\n";

fn svg(inside: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 40 20\">{inside}</svg>")
}

/// `s.toml`, with these lines at its top and in its task, beside two pictures.
fn sheet(top: &str, task: &str) -> tempfile::TempDir {
    let text = format!(
        "format = 1\nid = \"s\"\ntitle = \"S\"\n{top}\n[[task]]\nid = \"T\"\npoints = 2\n{SEEK}{task}"
    );
    let folder = folder(&[("s.toml", &text), ("my pictures/a.svg", &svg("<circle r=\"5\"/>"))]);
    write(&folder, "dot.png", BASE64_STANDARD.decode(PNG).unwrap());
    folder
}

fn with_text(text: &str) -> tempfile::TempDir {
    sheet("", &format!("text = '''\n{text}'''"))
}

#[test]
fn every_format_shows_pictures_maths_tables_headings_and_links() {
    let text = "# Part $n$\n\nSee https://example.org/a_b?c=1. With $v_{max}$:\n\n$$\\frac{a}{b}$$\n\n\
        | $x$ | y |\n|:-:|--:|\n| $|v|$ | 2 |\n\n![A dot](dot.png) ![A disc](my%20pictures/a.svg)";
    let folder = sheet(
        "logo = \"dot.png\"\ninstitution = \"An Institute\"",
        &format!("text = '''\n{text}'''"),
    );
    assert!(out(&folder, "verify s.toml").contains("0 errors, 0 warnings"));

    let html = out(&folder, "worksheet s.toml --format html");
    for part in [
        "<h3><span>Part <math><mi>n</mi></math></span></h3>",
        "<a href=\"https://example.org/a_b?c=1\"",
        "<msub><mi>v</mi><mrow><mi>m</mi><mi>a</mi><mi>x</mi></mrow></msub>",
        "<mfrac><mi>a</mi><mi>b</mi></mfrac>",
        "<th scope=\"col\" class=\"centred\"><math><mi>x</mi></math></th>",
        "<img alt=\"A disc\" width=\"40\" height=\"20\" src=\"data:image/svg+xml;base64,",
        "An Institute",
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert_eq!(html.matches(PNG).count(), 2);

    let plain = out(&folder, "worksheet s.toml");
    for part in ["Part n", "With v_max:\n  a/b", "|v|", "[Picture: A dot]", "An Institute"] {
        assert!(plain.contains(part), "{part} in {plain}");
    }

    out(&folder, "worksheet s.toml -o w.md");
    let markdown = read(&folder, "w.md");
    for part in ["$`v_{max}`$", "```math\n\\frac{a}{b}\n```", "$`\\|v\\|`$", "![A disc](w-3.svg)"] {
        assert!(markdown.contains(part), "{part} in {markdown}");
    }
    assert_eq!(read(&folder, "w-3.svg"), read(&folder, "my pictures/a.svg"));

    if cfg!(feature = "pdf") {
        assert_eq!(exits(0, &folder, "worksheet s.toml -o w.pdf").err, "");
        let pdf = std::fs::read(folder.path().join("w.pdf")).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.contains("(https://example.org/a_b?c=1)") && pdf.contains("/Image"));
    }
}

#[test]
fn what_cannot_be_shown_fails_verify_prints_as_typed_and_is_still_graded() {
    let outside = folder(&[("secret.svg", &svg("<text>SECRET</text>"))]);
    let secret = outside.path().join("secret.svg");
    let sibling = outside.path().file_name().unwrap().to_str().unwrap();
    for (typed, why) in [
        ("![a](gone.png)", "no such file"),
        (&format!("![a](../{sibling}/secret.svg)"), "not in or below"),
        (&format!("![a](%2E%2E/{sibling}/secret.svg)"), "not in or below"),
        (&format!("![a]({})", secret.display()).replace('\\', "/"), "not in or below"),
        ("![a](https://example.org/a.png)", "not in or below"),
        ("![a](s.toml)", "not PNG, JPEG or SVG"),
        ("![a](cut.png)", "cut short"),
        ("![a](spoilt.png)", "damaged"),
        ("![a](script.svg)", "holds a script"),
        ("![a](event.svg)", "holds a script"),
        ("![a](loads.svg)", "loads another file"),
        ("[a](javascript:alert(1))", "cannot be linked"),
        ("[a](file:///notes.txt)", "cannot be linked"),
        (r"$\alpha \nosuch$", r"at `\nosuch`"),
        (r"$\frac{1}$", "cannot be set"),
    ] {
        let folder = with_text(typed);
        write(&folder, "cut.png", &BASE64_STANDARD.decode(PNG).unwrap()[..45]);
        let mut spoilt = BASE64_STANDARD.decode(PNG).unwrap();
        spoilt[43..50].fill(0xff);
        write(&folder, "spoilt.png", spoilt);
        write(&folder, "script.svg", svg("<script>alert(1)</script>"));
        write(&folder, "event.svg", svg("<circle onload=\"alert(1)\"/>"));
        write(&folder, "loads.svg", svg("<image href=\"dot.png\"/>"));
        let refused = exits(1, &folder, "verify s.toml").err;
        assert!(refused.contains(why) && refused.contains("s.toml:14"), "{typed}: {refused}");

        let printed = exits(0, &folder, "worksheet s.toml --format html");
        assert!(printed.err.starts_with("warning") && printed.err.contains(why), "{typed}");
        assert!(printed.out.contains(typed), "{typed}");
        assert!(!printed.out.contains("<img") && !printed.out.contains("<a "), "{typed}");

        write(&folder, "a.toml", "[T]\nseek_kinematic = \"(1.2, -1.6)\"");
        assert_eq!(json(&folder, "grade s.toml a.toml")["submissions"][0]["points"], 0.5);
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_does_not_lead_out_of_the_folder() {
    let (outside, folder) = (folder(&[("secret.svg", &svg(""))]), with_text("![a](link.svg)"));
    std::os::unix::fs::symlink(outside.path().join("secret.svg"), folder.path().join("link.svg"))
        .unwrap();
    assert!(exits(1, &folder, "verify s.toml").err.contains("not in or below"));
}

#[test]
fn maths_is_never_run_as_html_or_typst() {
    let folder = with_text(r#"$\operatorname{<script>} \text{<b> \#read("s.toml")}$"#);
    let html = out(&folder, "worksheet s.toml --format html");
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("<b>"));
    if cfg!(feature = "pdf") {
        assert_eq!(exits(0, &folder, "worksheet s.toml -o w.pdf").err, "");
    }
}

#[test]
fn tex_in_double_quotes_is_reported_and_prices_are_not_maths() {
    for tex in [r"\frac{1}{2}", r"2 \times 3", r"a \neq b", r"\rho", r"\beta", r"\theta", r"\nu"] {
        let folder = sheet("", &format!("text = \"${tex}$\""));
        assert!(exits(1, &folder, "verify s.toml").err.contains("single quotes"), "{tex}");
    }
    let prices = with_text("It costs $5 or $10, and vector<float> is a type.");
    assert!(out(&prices, "verify s.toml").contains("0 errors, 0 warnings"));
    assert!(out(&prices, "worksheet s.toml").contains("$5 or $10, and vector<float>"));
}

#[test]
fn lettered_parts_stay_apart() {
    let folder = with_text("Read it.\na) Is it\nfast?\n(b) Why?");
    let html = out(&folder, "worksheet s.toml --format html");
    assert!(html.contains("<p>Read it.</p>\n<p>a) Is it fast?</p>\n<p>(b) Why?</p>"));
}

#[test]
fn no_output_replaces_a_picture() {
    let folder = with_text("![a](w-1.svg) ![b](dot.png)");
    write(&folder, "w-1.svg", svg(""));
    assert!(exits(1, &folder, "worksheet s.toml -o w.md").err.contains("is an input"));
    assert!(exits(1, &folder, "solve s.toml -o dot.png").err.contains("is an input"));
}

#[test]
fn a_copy_of_a_sheet_has_its_pictures() {
    let folder = sheet("logo = \"my pictures/a.svg\"", "");
    write(&folder, "next/keep", "");
    for from in ["s.toml", "exercise13-full"] {
        out(&folder, &format!("new next/{from}.toml --from {from}"));
        assert!(out(&folder, &format!("verify next/{from}.toml")).contains("0 errors"));
    }
    write(&folder, "next/my pictures/a.svg", "mine");
    exits(1, &folder, "new next/again.toml --from s.toml");
    assert_eq!(read(&folder, "next/my pictures/a.svg"), "mine");
    assert!(!folder.path().join("next/again.toml").exists());
}

#[test]
fn the_model_of_a_manual_task_is_in_the_solution_only() {
    let model = "there is no direction";
    assert!(out(ROOT, "solve exercise13-full --format html").contains(model));
    for format in ["html", "json"] {
        assert!(
            !out(ROOT, &format!("worksheet exercise13-full --format {format}")).contains(model)
        );
    }
}

#[test]
fn name_lines_and_boxes_are_for_paper_only() {
    let body = |top: &str| {
        let folder = sheet(top, "");
        let html = out(&folder, "worksheet s.toml --format html");
        html.split_once("<body").unwrap().1.to_owned()
    };
    let (file, paper) = (body(""), body("hand_in = \"paper\""));
    for part in ["class=\"blanks\"", "class=\"room\"", "to-fill-in"] {
        assert!(paper.contains(part) && !file.contains(part), "{part}");
    }
    for part in ["<code>answers.toml</code>", "<code>seek_kinematic</code>"] {
        assert!(file.contains(part) && !paper.contains(part), "{part}");
    }
}

#[test]
fn a_figure_can_be_left_off_the_worksheet() {
    let has_figure = |task: &str, command: &str| {
        let folder = sheet("", task);
        out(&folder, &format!("{command} s.toml --format html")).contains("<svg")
    };
    assert!(has_figure("", "worksheet") && !has_figure("figure = false", "worksheet"));
    assert!(has_figure("figure = false", "solve"));
}

#[test]
fn german_has_decimal_commas_in_every_format() {
    let folder = sheet("language = \"de\"\ndue = 2027-03-01T09:05:00+01:00", "");
    assert!(out(&folder, "solve s.toml").contains("(1,2; −1,6)"));
    assert!(out(&folder, "solve s.toml --format markdown").contains("(1{,}2; {-1{,}6})"));
    let html = out(&folder, "solve s.toml --format html");
    assert!(html.contains("<html lang=\"de\">") && html.contains("<mn>1,2</mn><mo>;</mo>"));
    let due = "am 1.\u{a0}März 2027 um 09:05\u{a0}Uhr (UTC+01).";
    assert!(out(&folder, "worksheet s.toml --format html").contains(due));
}

#[cfg(feature = "pdf")]
#[test]
fn a_document_too_long_for_a_pdf_is_refused_with_a_pointer_to_html() {
    let folder = with_text(&"A $x$ word.\n\n".repeat(100_000));
    let refused = exits(1, &folder, "worksheet s.toml -o w.pdf").err;
    assert!(refused.contains("too long for a PDF") && refused.contains("--format html"));
}

#[test]
fn a_photo_has_the_size_to_which_exif_turns_it() {
    let folder = with_text("![a](turned.jpg)");
    write(&folder, "turned.jpg", include_bytes!("pictures/turned.jpg"));
    let html = out(&folder, "worksheet s.toml --format html");
    assert!(html.contains("<img alt=\"a\" width=\"400\" height=\"200\""));
}

#[test]
fn the_page_is_the_teachers() {
    let printed =
        |top: &str, task: &str| out(sheet(top, task).path(), "worksheet s.toml --format html");
    let parts = |top, task| {
        let html = printed(top, task);
        ["may be off", "A dynamic output", "<code>seek_kinematic"].map(|part| html.contains(part))
    };
    assert_eq!(parts("", ""), [true; 3]);
    assert_eq!(parts("print_rules = false\nprint_keys = false", ""), [false; 3]);
    assert_eq!(parts("", "print_rules = false\nprint_keys = false"), [true, false, false]);
    assert_eq!(parts("print_rules = false", "print_rules = true"), [true; 3]);

    let exam = printed("subtitle = \"Resit\"\nhand_in = \"paper\"", "space = 8");
    assert!(exam.contains("<p>Resit</p>") && !exam.contains("Worksheet"));
    assert_eq!(exam.matches("<div></div>").count(), 10);
    assert!(!printed("hand_in = \"paper\"", "space = 0").contains("class=\"room\""));

    let one = out(ROOT, "worksheet interception --task i2");
    assert!(one.contains("I2 ") && !one.contains("I1 "));
}

#[test]
fn only_the_rules_that_apply_are_stated() {
    let stated = |task: &str| {
        let text = format!("format = 1\nid = \"s\"\ntitle = \"S\"\n{FORMULA}{task}");
        let html = out(folder(&[("s.toml", &text)]).path(), "worksheet s.toml --format html");
        ["x axis", "Headings", "component", "ositions", "earlier slip"].map(|it| html.contains(it))
    };
    let steps = |formulas: &[&str]| {
        let step =
            |(at, formula)| format!("[[task.step]]\nkey = \"s{at}\"\nformula = \"{formula}\"\n");
        stated(&formulas.iter().enumerate().map(step).collect::<String>())
    };
    assert_eq!(steps(&["2 * a"]), [false; 5]);
    assert_eq!(steps(&["[a, 1]"]), [true, false, true, false, false]);
    assert_eq!(steps(&["heading(a)", "2 * s0"]), [true, true, true, false, true]);
}

const FORMULA: &str =
    "[[task]]\nid = \"F\"\nkind = \"formula\"\npoints = 1\ngivens = { a = -3, space = [2, 5] }\n";

#[test]
fn givens_and_macros_stand_in_all_of_a_teachers_words() {
    let task = r#"title = 'Square {{a}}'
        text = 'Find $\sq{{a}}$.'
        plot = [{ point = "space", label = "P({{space[2]}})" }]
        mistake = [{ id = "m", says = 'It is $\sq{{a}}$, 2*x*y.', instead = { macros = "-9" } }]
        [[task.step]]
        key = "macros"
        title = 'Near {{space.x}}'
        formula = "a^2"
        why = '*Use* $\sq{{a}}$.'"#;
    let top = "format = 1\nid = \"s\"\ntitle = \"S\"\nmacros = '\\newcommand{\\sq}[1]{#1^2}'";
    let text = format!("{top}\n{FORMULA}{task}");
    let folder = folder(&[("s.toml", &text), ("a.toml", "[F]\nmacros = -9")]);
    assert!(out(&folder, "verify s.toml").contains("0 errors, 0 warnings"));
    let solution = out(&folder, "solve s.toml");
    for part in ["F Square −3", "Find (−3)^2.", "Near 2. Use (−3)^2."] {
        assert!(solution.contains(part), "{part} in {solution}");
    }
    assert!(out(&folder, "worksheet s.toml --format html").contains(">P(5)<"));
    write(
        &folder,
        "t.toml",
        out(&folder, "template s.toml").replace("macros = \"\"", "macros = 9"),
    );
    assert_eq!(json(&folder, "check t.toml")["answers"][0]["value"], 9);
    let feedback = out(&folder, "grade s.toml a.toml --format html");
    assert!(feedback.contains("It is <span class=\"tied\"><math><msup>"), "{feedback}");
    assert!(feedback.contains("2*x*y"));

    write(&folder, "s.toml", text.replace("newcommand", "newcomand"));
    assert!(exits(1, &folder, "verify s.toml").err.contains("s.toml:4"));
    assert_eq!(json(&folder, "grade s.toml a.toml")["submissions"][0]["points"], 0);
}

/// `week/s.toml`, under a course file with these lines and its pictures.
fn course(lines: &str, top: &str) -> tempfile::TempDir {
    let sheet = format!(
        "format = 1\nid = \"s\"\ntitle = \"S\"\ncourse_file = \"../course.toml\"\n{top}\n\
         [[task]]\nid = \"T\"\npoints = 2\nvary = true\ntext = '$\\R \\N$ ![b](../b.svg)'\n{SEEK}"
    );
    let picture = svg("");
    folder(&[
        ("week/s.toml", &sheet),
        ("course.toml", lines),
        ("logo.svg", &picture),
        ("b.svg", &picture),
        ("week/logo.svg", "not the course's"),
    ])
}

#[test]
fn a_course_file_serves_where_the_sheet_gives_nothing() {
    let shared = "course = \"Game AI\"\ninstitution = \"Old\"\nlanguage = \"de\"\n\
        logo = \"logo.svg\"\ninstructions = '![c](logo.svg)'\n\
        tolerance = { absolute = 0.5 }\nmacros = '\\def\\R{r}'";
    let folder = course(shared, "institution = \"New\"\nmacros = '\\def\\N{n}'");
    assert!(out(&folder, "verify week/s.toml").contains("0 errors"));
    write(&folder, "a.toml", "[T]\nseek_kinematic = \"(1.5, -1.6)\"");
    assert!(out(&folder, "check a.toml --sheet week/s.toml").contains("1,5"));

    write(&folder, "roster.csv", "id\nred\n");
    out(&folder, "issue week/s.toml --roster roster.csv --out issued");
    let html = out(&folder, "worksheet week/s.toml --variant red --format html");
    for part in ["New · Game AI", "lang=\"de\"", "<mn>0,5</mn>", "<mi>r</mi><mi>n</mi>"] {
        assert!(html.contains(part), "{part}");
    }
    assert_eq!(html.matches("<img").count(), 3);
}

#[test]
fn a_fault_of_a_course_file_is_shown_there() {
    for (lines, why) in [
        ("\ncorse = \"A\"", "unknown field `corse` in the course file"),
        ("\ntitle = \"A\"", "cannot stand in a course file"),
        ("\nnear_miss = 2", "near_miss"),
        ("\ncourse = A", "not valid TOML"),
        ("\nlogo = \"gone.svg\"", "no such file"),
        ("\nmacros = 'x'", "not a definition"),
    ] {
        let refused = exits(1, course(lines, "").path(), "verify week/s.toml").err;
        assert!(refused.contains("course.toml:2") && refused.contains(why), "{refused}");
    }
    let folder = course("", "team_size = 0");
    assert!(exits(1, &folder, "solve week/s.toml").err.contains("s.toml:5"));
    std::fs::remove_file(folder.path().join("course.toml")).unwrap();
    assert!(exits(1, &folder, "solve week/s.toml").err.contains("s.toml:4"));
}

#[test]
fn matrices_stand_in_rows_on_a_terminal_that_has_room() {
    let text = r"$$M = \begin{pmatrix} 1 & -20 \\ 300 & 4 \\ 0 & 1 \end{pmatrix}^T \cdot
        \begin{bmatrix} x \\ y \end{bmatrix}$$";
    let rows = "      ⎛   1  −20 ⎞^T\n  M = ⎜ 300    4 ⎟   ⋅ ⎡ x ⎤\n      ⎝   0    1 ⎠     ⎣ y ⎦\n";
    let plain = out(with_text(text).path(), "worksheet s.toml");
    assert!(plain.contains(rows), "{plain}");
}

#[test]
fn a_copy_keeps_its_course_and_no_output_replaces_that() {
    let folder = course("near_miss = 0.5", "");
    write(&folder, "later/week/keep", "");
    out(&folder, "new later/week/t.toml --from week/s.toml");
    let copy = read(&folder, "later/week/t.toml");
    assert!(copy.contains("course_file = \"../../course.toml\"") && !copy.contains("\nnear_miss"));
    assert!(!folder.path().join("later/b.svg").exists());
    assert!(exits(1, &folder, "solve week/s.toml -o course.toml").err.contains("is an input"));
}

#[test]
fn a_label_keeps_its_words_whole_and_a_practice_title_names_no_single_problem() {
    let task = "title = 'Twice {{a}}'\nvary = true\ndraw = { a = { from = 11, to = 99 } }\n\
        plot = [{ point = 'space', label = 'Höchstgeschwindigkeit' }]\n\
        step = [{ key = 's', formula = '2 * a' }]";
    let text = format!("format = 1\nid = \"s\"\ntitle = \"S\"\n{FORMULA}{task}");
    let folder = folder(&[("s.toml", &text)]);
    out(&folder, "practice s.toml -o p.html");
    let page = read(&folder, "p.html");
    assert!(page.contains(">Höchstgeschwindigkeit</text>") && !page.contains("<h2>F Twice"));
}
