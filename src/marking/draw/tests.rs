use std::collections::BTreeSet;
use std::sync::Arc;

use super::draw;
use super::*;
use crate::base::diagnostic::File;
use crate::engine::kinds::Dice;
use crate::engine::math::{Number, Vector};
use crate::engine::sheet::{Sheet, Task, Variants, built_in};
use crate::marking::answers::Answer;
use crate::marking::grade::{Grader, mark_task};
use crate::marking::verify::model_answers;

const SEEDS: u64 = 500;

fn varied(name: &str, changes: &[(&str, &str)]) -> Sheet {
    let mut text = built_in(name).unwrap().text;
    for kind in [
        "seek_flee",
        "intercept",
        "classify",
        "pursue_evade",
        "arrive",
        "trajectory",
        "flocking",
        "state_machine",
    ] {
        text =
            text.replace(&format!("kind = \"{kind}\""), &format!("kind = \"{kind}\"\nvary = true"));
    }
    let text = changes.iter().fold(text, |text, (from, to)| text.replace(from, to));
    Sheet::parse(File::new(name, text)).unwrap()
}

/// Checks many draws of a task, and returns the choices that came up as answers.
fn check_draws(sheet: &Sheet, id: &str, seeds: u64) -> BTreeSet<String> {
    let mut choices = BTreeSet::new();
    for seed in 0..seeds {
        let task: Arc<Task> =
            Arc::new(draw(sheet.task(id).unwrap(), &mut Dice::new(seed)).unwrap());
        let own = Arc::new(Sheet { tasks: vec![task.clone()], ..sheet.clone() });
        let file = Grader::new(own.clone(), None).read(File::new("", model_answers(&own)));
        let marks = mark_task(&task, file.tasks[0].clone());
        for line in marks.lines(&task).filter(|line| !line.asked.key.is_prose()) {
            assert_eq!(
                line.marked.points, line.asked.points,
                "{id}, seed {seed}, {}",
                line.asked.key.name
            );
            choices.extend(line.marked.answer.value().unwrap().words().map(String::from));
        }
        for mistake in task.main().mistakes() {
            let has_points = task
                .main()
                .asked
                .iter()
                .any(|asked| asked.points > Number::ZERO && mistake.concerns(&asked.key));
            let answers = mistake.outcomes.iter().map(|it| Answer::worked(it.value.clone()));
            let points = mark_task(&task, answers.collect()).points();
            assert!(
                !has_points || points < task.points,
                "{id}, seed {seed}, {}",
                mistake.diagnosis.id
            );
        }
    }
    choices
}

#[test]
fn seek_flee_draws_are_sound() {
    check_draws(&varied("exercise13", &[]), "T13.1", SEEDS);
}

#[test]
fn intercept_draws_are_sound_and_turn_every_way() {
    assert_eq!(check_draws(&varied("interception", &[]), "I1", SEEDS).len(), 3);
}

#[test]
fn classify_draws_show_every_movement_and_behaviour() {
    assert_eq!(check_draws(&varied("exercise13", &[]), "T13.3", SEEDS).len(), 2 + 6);
}

#[test]
fn pursue_arrive_and_trajectory_draws_are_sound() {
    for id in ["P1", "P2", "P3"] {
        check_draws(&varied("pursuit", &[]), id, SEEDS);
    }
    let other_forms = [
        (
            "kind = \"pursue_evade\"",
            "kind = \"pursue_evade\"\nprediction = \"current_speed\"\nmax_prediction = 2",
        ),
        ("slow_radius = 10", ""),
        ("behaviour = \"seek_dynamic\"", "acceleration = [0, -1]"),
    ];
    for id in ["P1", "P2", "P3"] {
        check_draws(&varied("pursuit", &other_forms), id, 50);
    }
    for behaviour in crate::engine::steering::Behaviour::ALL {
        let givens = format!(
            "behaviour = \"{}\"\nradius = 1\nslow_radius = 9\ntime_to_target = 2",
            behaviour.name()
        );
        check_draws(&varied("pursuit", &[("behaviour = \"seek_dynamic\"", &givens)]), "P3", 20);
    }
}

#[test]
fn draws_under_other_courses_rules_are_sound() {
    let rules = [
        ("kind = \"pursue_evade\"", "kind = \"pursue_evade\"\nsteering = \"reynolds\""),
        ("kind = \"seek_flee\"", "kind = \"seek_flee\"\nsteering = \"reynolds\""),
        ("dt = 1", "dt = 1\nsteering = \"reynolds\""),
        ("\nradius = 0.5", "\nradius = 6\ninside_radius = \"brake\""),
    ];
    for id in ["P1", "P2", "P3"] {
        check_draws(&varied("pursuit", &rules), id, 50);
    }
    check_draws(&varied("exercise13", &rules), "T13.1", 50);
}

#[test]
fn flocking_draws_are_sound() {
    check_draws(&varied("flocking", &[]), "F1", 50);
    check_draws(&varied("flocking", &[]), "F2", SEEDS);
}

#[test]
fn state_machine_draws_are_sound_and_reach_every_state() {
    assert_eq!(check_draws(&varied("moon", &[]), "M1", SEEDS).len(), 2);
}

#[test]
fn a_thousand_teams_get_a_thousand_sheets_that_read_back() {
    let sheet = varied("interception", &[]).only("I1").unwrap();
    let ids: Vec<String> = (0..1000).map(|team| format!("team{team}")).collect();
    let mut variants = Variants::begin(&sheet);
    issue(&sheet, &mut variants, &ids.iter().map(String::as_str).collect::<Vec<_>>(), 1).unwrap();
    let stored =
        Variants::parse(&sheet, variants.path.clone(), File::new("", variants.file.text.clone()))
            .unwrap();
    let numbers = |variants: &Variants| {
        variants
            .all
            .iter()
            .map(|variant| variant.sheet.tasks[0].givens().to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(numbers(&stored), numbers(&variants));
    assert_eq!(numbers(&stored).into_iter().collect::<BTreeSet<_>>().len(), 1000);
}

#[test]
fn a_task_that_no_numbers_can_mend_says_why() {
    let sheet = varied("pursuit", &[("dt = 1", "dt = 0.0001")]);
    let [problem] = &obstacles(&sheet)[..] else { panic!() };
    assert!(problem.message.english().contains("less than the tolerance"), "{problem:?}");
}

/// A vector along an axis can be guessed, and so can an answer that most teams share.
#[test]
fn the_answers_of_every_kind_are_spread_out() {
    const DRAWS: usize = 60;
    let mut faults = Vec::new();
    for (name, _) in crate::engine::sheet::BUILT_IN {
        let sheet = Sheet::parse(built_in(name).unwrap()).unwrap();
        for task in sheet.tasks.iter().filter(|task| task.main().givens.can_vary()) {
            let drawn = (0..DRAWS as u64).filter_map(|seed| draw(task, &mut Dice::new(seed)).ok());
            let drawn: Vec<Task> = drawn.collect();
            let scored = task.main().asked.iter().filter(|it| it.points > Number::ZERO);
            for asked in scored.filter(|asked| asked.key.is_numeric()) {
                let values = drawn.iter().map(|own| own.main().working.get(&asked.key));
                let is_on_axis =
                    |vector: &Vector| vector.iter().filter(|&&it| it == Number::ZERO).count() == 1;
                let on_axis =
                    values.clone().filter_map(|it| it.vector()).filter(is_on_axis).count();
                let texts: Vec<String> = values.map(|value| value.typed_text()).collect();
                let shared = |text| texts.iter().filter(|&other| other == text).count();
                let commonest = texts.iter().map(shared).max().unwrap_or(0);
                if 3 * on_axis > DRAWS || 2 * commonest > DRAWS {
                    let key = &asked.key.name;
                    faults.push(format!(
                        "{name} {} {key}: {on_axis} on an axis, {commonest} alike",
                        task.id
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_search_and_game_tree_has_problems_to_practise_on() {
    for name in ["pathfinding", "game-trees"] {
        let sheet = Sheet::parse(built_in(name).unwrap()).unwrap();
        let counts = practice(&sheet, &[], 6, 0).drills.into_iter().map(|drill| drill.len());
        assert_eq!(Vec::from_iter(counts), vec![6; sheet.tasks.len()], "{name}");
    }
}
