//! What a student is told once a teacher has marked.

use std::fs;

use super::client::Class;

/// Two wrong answers; the right ones are (1.2, −1.6) and (−1.2, 1.6).
const WRONG: &str = "[B]\nseek_kinematic = [6, -8]\nflee_kinematic = [5, 1]\n";

fn feedback(class: &Class, options: &[&str]) -> String {
    class.results(&[&["--out", "out"], options].concat());
    let page = fs::read_to_string(class.path("out/feedback/s000.html")).unwrap();
    page.split_once("<body").unwrap().1.into()
}

fn mark(task: &str, rest: &str) -> String {
    format!("[[mark]]\nsubmission = \"s000\"\ntask = \"{task}\"\n{rest}\n")
}

fn change_sheet(class: &Class, change: impl Fn(String) -> String) {
    class.write("quiz.toml", &change(fs::read_to_string(class.path("quiz.toml")).unwrap()));
}

#[test]
fn a_mark_keeps_the_right_answer_and_the_first_wrong_step() {
    let class = Class::of(&[WRONG]);
    let first_wrong = |page: &str| {
        let (_, rest) = page.split_once("The first step that went wrong")?;
        Some(rest.split_once('<')?.0.to_owned())
    };
    let unmarked = feedback(&class, &[]);
    class.write_marks(&mark("B", "key = \"seek_kinematic\"\npoints = 0.1"));
    let marked = feedback(&class, &[]);
    assert!(first_wrong(&marked).is_some());
    assert_eq!(first_wrong(&marked), first_wrong(&unmarked));
    assert_eq!(marked.matches("\"equation").count(), unmarked.matches("\"equation").count());
    let said = class.graded("seek_kinematic")[0]["feedback"].to_string();
    assert!(said.contains("The right answer is (1.2, −1.6)."), "{said}");
    assert!(!feedback(&class, &["--no-solutions"]).contains("\"equation"));

    class.write_marks(&mark("B", "key = \"seek_kinematic\"\npoints = \"1/3\""));
    assert_eq!(first_wrong(&feedback(&class, &[])), None);
}

#[test]
fn a_fully_marked_submission_promises_no_review() {
    let class = Class::of(&["%PDF-1.7"]);
    let keyed = ["seek_kinematic", "flee_kinematic", "seek_dynamic"]
        .map(|key| mark("B", &format!("key = \"{key}\"\npoints = 0")));
    for task_b in [keyed.concat(), mark("B", "points = 0.5")] {
        class.write_marks(&(task_b + &mark("A", "points = 0") + &mark("C", "points = 2")));
        let page = feedback(&class, &[]);
        for promise in ["to be reviewed", "teacher will", "more may come", "is held"] {
            assert!(!page.contains(promise), "{promise}");
        }
        assert!(
            page.contains("\"equation") && page.contains("It predicts where the target will be")
        );
    }
}

#[test]
fn steps_that_are_not_explained_are_counted_and_have_their_right_answers() {
    let class = Class::of(&["[B]\n"]);
    change_sheet(&class, |sheet| {
        sheet
            + "[[task]]\nid = \"D\"\nkind = \"trajectory\"\npoints = 1\nbehaviour = \"seek_kinematic\"\n\
               agent = { position = [0, 0] }\ntarget = { position = [90, 0] }\n\
               max_speed = 7\ndt = 1\nsteps = 11\nask = [\"position\"]\n"
    });
    let page = feedback(&class, &[]);
    let (_, rest) = page.split_once("3 more steps are not explained").unwrap();
    for x in [63, 70, 77] {
        assert!(rest.contains(&format!(">{x}<")), "{rest}");
    }
}

#[test]
fn the_students_words_are_quoted_in_brief_and_apart_from_the_teachers() {
    let class = Class::explaining(&[&"It goes on. ".repeat(50_000)]);
    class.write_marks(&mark("A", "key = \"explanation\"\npoints = 0\ncomment = \"Too long.\""));
    let page = feedback(&class, &[]);
    assert!(page.contains("too long to repeat in full"));
    assert_eq!(page.matches("It goes on.").count(), 250);
    assert_eq!(page.matches("<blockquote").count(), 1);
    assert!(page.split_once("</blockquote>").unwrap().1.contains("Too long."));
}

#[test]
fn a_manual_tasks_model_is_shown_to_the_marker_and_the_student() {
    let class = Class::explaining(&["One."]);
    change_sheet(&class, |sheet| sheet + "model = \"Subtract, then normalise.\"\n");
    let page = class.review().get("answer?submission=0&task=2&key=0").body;
    assert!(page.contains("Subtract, then normalise."));
    assert!(feedback(&class, &[]).contains("Subtract, then normalise."));
    assert!(!feedback(&class, &["--no-solutions"]).contains("Subtract"));
}

#[test]
fn german_feedback_changes_the_sentences_and_no_value() {
    let class = Class::of(&[WRONG.to_owned() + "[A]\nexplanation = \"Es ist schnell.\"\n"]);
    let penalty = "[[adjust]]\nsubmission = \"s000\"\npoints = \"-12.5%\"\n";
    class.write_marks(&(mark("C", "points = 1.5") + penalty));
    let page = feedback(&class, &["--language", "de"]);
    for words in ["s000: 1,31 von 4 Punkten.", "-12,5", "Erster Fehler bei", "0 / 0,33"] {
        assert!(page.contains(words), "{words}");
    }
    let [english, german] = ["en", "de"].map(|language| {
        let mut submission = class.results(&["--language", language]).remove(0);
        for answer in submission["answers"].as_array_mut().unwrap() {
            answer["feedback"].take();
        }
        submission
    });
    assert_eq!(english, german);
}

#[test]
fn a_mistake_is_offered_only_while_the_answer_counts_as_wrong() {
    let class = Class::of(&[WRONG]);
    let said = || class.graded("seek_kinematic")[0]["feedback"].as_str().unwrap().to_owned();
    let unmarked = said();
    let (mistake, _) = unmarked.split_once(" The right answer").unwrap();
    class.write_marks(&mark("B", "key = \"seek_kinematic\"\npoints = 0.1"));
    assert!(said().starts_with(mistake));
    class.write_marks(&mark("B", "key = \"seek_kinematic\"\npoints = \"1/3\""));
    assert_eq!(said(), "Marked by the teacher.");
}
