//! In every format, people's text stays text and a worksheet gives nothing away.

use pulldown_cmark::Event;

use super::{folder, out};

const FORMATS: [&str; 4] = ["text", "markdown", "html", "json"];
const HOSTILE: &str = r#"<script>alert(1)</script> #read(\"x\") $x$ a|b \u001b[31m \u009b Иван"#;

#[test]
fn hostile_text_stays_text_from_sheet_and_answers() {
    let sheet = format!(
        "format = 1\nid = \"s\"\ntitle = \"{HOSTILE}\"\ninstructions = \"{HOSTILE}\"\n\
         [[task]]\nid = \"T\"\nkind = \"seek_flee\"\npoints = 1\ntext = \"{HOSTILE}\"\nagent = {{ name = \"{HOSTILE}\", position = [0, 0] }}\n\
         target = {{ position = [3, 4] }}\nmax_speed = 2\nmax_acceleration = 3\n\
         [[task]]\nid = \"E\"\nkind = \"explain\"\npoints = 1\ntext = \"Why?\"\nmodel = \"{HOSTILE}\"\nideas = []"
    );
    let answers = format!(
        "members = [\"{HOSTILE}\"]\n[T]\ndistance = \"{HOSTILE}\"\n\u{1b}[2J stray\n[E]\nexplanation = \"{HOSTILE}\""
    );
    let folder = folder(&[("s.toml", &sheet), ("a.toml", &answers)]);
    for command in [
        "solve s.toml",
        "worksheet s.toml",
        "template s.toml",
        "grade s.toml a.toml",
        "check a.toml",
    ] {
        for format in FORMATS {
            let ran = super::run(&folder, &format!("{command} --format {format}"));
            let shown = ran.out.clone() + &ran.err;
            assert!(
                ran.out.contains("Иван") && !shown.contains(['\u{1b}', '\u{9b}']),
                "{command} {format}"
            );
            assert!(format != "html" || !ran.out.contains("<script>"), "{command}");
            if format == "markdown" {
                let is_html = |event| matches!(event, Event::Html(tag) | Event::InlineHtml(tag) if !matches!(&*tag, "<code>" | "</code>"));
                assert!(!pulldown_cmark::Parser::new(&ran.out).any(is_html), "{command}");
            }
        }
    }
    if cfg!(feature = "pdf") {
        out(&folder, "grade s.toml a.toml -o feedback.pdf");
        assert!(std::fs::read(folder.path().join("feedback.pdf")).unwrap().starts_with(b"%PDF"));
    }
}

#[test]
fn handouts_hold_no_answer_model_text_or_idea() {
    let sheet = "format = 1\nid = \"s\"\ntitle = \"S\"\n\
        [[task]]\nid = \"T\"\nkind = \"pursue_evade\"\npoints = 1\nagent = { position = [0, 0] }\ntarget = { position = [30, 40], velocity = [70, 0] }\n\
        max_speed = 5\nmax_acceleration = 2\n[[task.scene]]\nbehaviours = [\"pursue\"]\nduration = 1\ntext = \"SECRET scene\"\n\
        [[task]]\nid = \"E\"\nkind = \"explain\"\npoints = 1\ntext = \"Why?\"\nmodel = \"SECRET model\"\nideas = [{ says = \"SECRET idea\", phrases = [\"SECRET\"] }]\n\
        [[task]]\nid = \"C\"\nkind = \"classify\"\npoints = 1\ncode = \"?\"\nmovement = \"dynamic\"\nbehaviour = \"evade\"\nask = [\"behaviour_reason\"]";
    let folder = folder(&[
        ("s.toml", sheet),
        ("a.toml", "[T]\npredicted = [1, 1]\n[E]\nexplanation = \"No idea.\""),
    ]);
    // The predicted position is (730, 40).
    let tells = |text: &str| {
        ["SECRET", "(730", "730,", ">730<", "\"behaviour\": \"evade\""]
            .iter()
            .any(|secret| text.contains(secret))
    };
    for format in FORMATS {
        assert!(tells(&out(&folder, &format!("solve s.toml --format {format}"))));
        assert!(tells(&out(&folder, &format!("grade s.toml a.toml --format {format}"))));
        for command in ["worksheet s.toml", "template s.toml", "grade s.toml a.toml --no-solutions"]
        {
            assert!(
                !tells(&out(&folder, &format!("{command} --format {format}"))),
                "{command} {format}"
            );
        }
    }
}

#[test]
fn pursue_arrives_before_seek_and_the_fast_target_is_never_caught() {
    let solution = out(super::ROOT, "solve exercise13");
    let time = |behaviour: &str| {
        let row = solution
            .lines()
            .find(|line| line.contains(behaviour) && line.contains("reaches"))
            .unwrap();
        row.rsplit("≈ ").next().unwrap().trim_end_matches([' ', '│']).parse::<f64>().unwrap()
    };
    // The earliest meeting solves 8² + (1.6t − 4)² = (2t)², which gives t ≈ 4.2.
    assert!((4.1..4.8).contains(&time("Pursue")) && time("Seek") > 1.5 * time("Pursue"));
    assert!(solution.contains("never caught"));
    assert_eq!(
        out(super::ROOT, "solve exercise13 --task T13.1 --format html")
            .matches("<desc>The paths of")
            .count(),
        6
    );
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_is_the_same_on_every_run_and_has_the_paper_asked_for() {
    let pdf = |paper: &str| {
        super::command(super::ROOT, &format!("solve moon --format pdf --paper {paper}"))
            .output()
            .unwrap()
    };
    let (a4, letter) = (pdf("a4"), pdf("letter"));
    assert!(a4.stderr.is_empty() && a4.stdout == pdf("a4").stdout);
    assert!(String::from_utf8_lossy(&a4.stdout).contains("pdfuaid"));
    assert!(String::from_utf8_lossy(&letter.stdout).contains("612 792"));
}
