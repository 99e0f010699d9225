//! A simulated class of 300 with ordinary mistakes, in which only those who copy are named.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::*;

const TEAMS: usize = 300;
const SEEDS: u64 = 2;
const QUESTION: &str = "Say in your own words what an agent that pursues its target does \
                        differently from an agent that merely seeks it, and why that helps.";
const CODE: &str = "vec2 next(character self, character target) {\n\
                    vec2 way = target.position - self.position\n\
                    return normalize(way) * maxSpeed\n}";
const SEEKING: &str = "agent = { position = [5, 6] }\ntarget = { position = [8, 2] }\n\
                       max_speed = 2\nmax_acceleration = 0.5\n";

/// A, B and D vary. C is the same for all, D has small results, and E and F ask for words.
fn sheet() -> String {
    let seeking = |id, vary| {
        format!(
            "[[task]]\nid = \"{id}\"\nkind = \"seek_flee\"\npoints = 2\nvary = {vary}\n{SEEKING}"
        )
    };
    let (a, b, c) = (seeking("A", true), seeking("B", true), seeking("C", false));
    format!(
        r#"format = 1
id = "week"
title = "Week"
{a}{b}{c}
[[task]]
id = "D"
kind = "formula"
points = 1
vary = true
text = "A frame takes ms milliseconds. Give its time in seconds, the half, and the triple."
givens = {{ ms = 4 }}
draw = {{ ms = {{ from = 1, to = 9 }} }}
tolerance = {{ absolute = 0.00001 }}
step = [
  {{ key = "whole", formula = "ms / 1000" }},
  {{ key = "half", formula = "ms / 2000" }},
  {{ key = "triple", formula = "3 * ms / 1000" }},
]

[[task]]
id = "E"
kind = "explain"
points = 1
text = "{QUESTION}"
model = "It predicts."

[[task]]
id = "F"
kind = "classify"
points = 1
code = """{CODE}"""
"#
    )
}

fn numbers(value: &toml::Value) -> Vec<f64> {
    match value {
        toml::Value::Array(parts) => parts.iter().flat_map(numbers).collect(),
        toml::Value::String(fraction) => {
            let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
            vec![above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()]
        }
        _ => vec![value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap()],
    }
}

struct Student<'a> {
    dice: &'a mut ChaCha8Rng,
    /// How often a step goes wrong. The weak go wrong in every task.
    weakness: f64,
}

impl Student<'_> {
    fn errs(&mut self) -> bool {
        self.dice.random_bool(self.weakness)
    }

    /// The value, or what a slip of the pen or in arithmetic makes of it.
    fn writes(&mut self, mut value: Vec<f64>) -> Vec<f64> {
        if self.errs() {
            let at = self.dice.random_range(0..value.len());
            match self.dice.random_range(0..7) {
                0 => value.reverse(),
                1 => value[at] *= -1.0,
                2 => value[at] += 1.0,
                3 => value[at] -= 1.0,
                4 => value = scaled(&value, 2.0),
                5 => value = scaled(&value, 0.1),
                _ => value = scaled(&value, -1.0),
            }
        }
        value
    }

    fn seeks(&mut self, givens: &toml::Value) -> String {
        let [from, to] = ["agent", "target"].map(|who| numbers(&givens[who]["position"]));
        let [mut speed, mut push] =
            ["max_speed", "max_acceleration"].map(|it| numbers(&givens[it])[0]);
        let habit = if self.errs() { self.dice.random_range(1..7) } else { 0 };
        match habit {
            1 => std::mem::swap(&mut speed, &mut push),
            2 => speed += 1.0,
            _ => {}
        }
        let sign = if habit == 3 { 1.0 } else { -1.0 };
        let difference = self.writes(vec![to[0] + sign * from[0], to[1] + sign * from[1]]);
        let (x, y) = (difference[0], difference[1]);
        let length = match habit {
            4 => x.abs() + y.abs(),
            5 => x * x + y * y,
            6 => 1.0,
            _ => x.hypot(y),
        };
        let distance = self.writes(vec![length]);
        let direction = self.writes(scaled(&difference, 1.0 / distance[0].abs().max(0.1)));
        let kinematic = self.writes(scaled(&direction, speed));
        let dynamic = self.writes(scaled(&direction, push));
        let mut answers = vec![
            ("flee_kinematic", self.writes(scaled(&kinematic, -1.0))),
            ("flee_dynamic", self.writes(scaled(&dynamic, -1.0))),
            ("seek_kinematic", kinematic),
            ("seek_dynamic", dynamic),
        ];
        if self.dice.random_bool(0.7) {
            answers.extend([
                ("difference", difference),
                ("distance", distance),
                ("direction", direction),
            ]);
        }
        answers.iter().map(|(key, value)| line(key, value, 2)).collect()
    }

    fn converts(&mut self, givens: &toml::Value) -> String {
        let seconds = numbers(&givens["givens"]["ms"])[0] / 1000.0;
        let mut text = String::new();
        for (key, times) in [("whole", 1.0), ("half", 0.5), ("triple", 3.0)] {
            let miss = if self.errs() { self.dice.random_range(0.5..2.0) } else { 1.0 };
            text += &line(key, &[seconds * times * miss], 4);
        }
        text
    }

    /// With the numbers in `givens`, under the student's own `code`.
    fn hands_in(&mut self, code: &toml::Value, givens: &toml::Value) -> String {
        let fixed = toml::Value::Table(SEEKING.parse().unwrap());
        let (a, b, c) = (self.seeks(&givens["A"]), self.seeks(&givens["B"]), self.seeks(&fixed));
        let d = self.converts(&givens["D"]);
        let own = ["It predicts.", "It looks ahead.", "It aims at where the target will be."];
        let mut explanation = (*own.choose(self.dice).unwrap()).to_owned();
        if self.dice.random_bool(0.05) {
            explanation = format!("{QUESTION} {explanation}");
        }
        let reason = if self.dice.random_bool(0.3) { CODE } else { "It returns a velocity." };
        format!(
            "variant = {code}\n[A]\n{a}[B]\n{b}[C]\n{c}[D]\n{d}\
             [E]\nexplanation = \"{explanation}\"\n[F]\nmovement_reason = {reason:?}\n"
        )
    }
}

fn scaled(value: &[f64], by: f64) -> Vec<f64> {
    value.iter().map(|part| part * by).collect()
}

fn line(key: &str, value: &[f64], places: usize) -> String {
    match value {
        [x, y] => format!("{key} = [{x:.places$}, {y:.places$}]\n"),
        _ => format!("{key} = {:.places$}\n", value[0]),
    }
}

fn hints(results: &Value) -> Vec<String> {
    let copies = results["copies"].as_array().into_iter().flatten();
    let mut hints: Vec<String> = copies.map(|copy| copy["reason"].to_string()).collect();
    for row in results["submissions"].as_array().unwrap() {
        let problems = row["problems"].as_array().unwrap().iter().map(Value::to_string);
        let borrowed = problems.filter(|problem| problem.contains("right for the numbers of"));
        hints.extend(borrowed.map(|problem| format!("{}: {problem}", row["id"])));
    }
    hints
}

#[test]
fn an_honest_class_raises_no_hint_and_a_team_that_copies_does() {
    let roster: String = (0..TEAMS).map(|at| format!("t{at:03}\n")).collect();
    let desk = Desk::with(&[("week.toml", &sheet()), ("roster.csv", &format!("id\n{roster}"))]);
    desk.run("issue week.toml --roster roster.csv --out handouts --format text --seed 1");
    let issued: toml::Table = desk.read("week.variants.toml").parse().unwrap();
    let variants = issued["variant"].as_array().unwrap();
    let hand_in = |dice: &mut ChaCha8Rng, weakness, team: usize, numbers_of: usize| {
        let (own, givens) = (&variants[team], &variants[numbers_of]["givens"]);
        let answers = Student { dice, weakness }.hands_in(&own["code"], givens);
        desk.write(&format!("class/{}.toml", own["id"].as_str().unwrap()), answers);
    };
    for seed in 0..SEEDS {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        for team in 0..TEAMS {
            let weakness = *[0.02, 0.05, 0.1, 0.25].choose(&mut dice).unwrap();
            hand_in(&mut dice, weakness, team, team);
        }
        let results = desk.json("class");
        let rows = results["submissions"].as_array().unwrap();
        let has_erred = |row: &&Value| row["answers"].to_string().contains("\"wrong\"");
        assert!(rows.iter().filter(has_erred).count() > TEAMS / 2);
        assert_eq!(hints(&results), [""; 0], "seed {seed}");
    }

    let [copier, source] = [7, 200].map(|team| variants[team]["id"].as_str().unwrap());
    hand_in(&mut ChaCha8Rng::seed_from_u64(0), 0.0, 7, 200);
    let found = hints(&desk.json("class"));
    assert!(found.len() >= 2, "{found:?}");
    found.iter().for_each(|hint| assert_says(hint, &[copier, &format!("numbers of {source}")]));
    fs::remove_file(desk.path(&format!("class/{source}.toml"))).unwrap();
    assert_eq!(hints(&desk.json("class")), [""; 0]);
}

#[test]
fn small_numbers_that_differ_are_not_shared() {
    let answers = |x: f64| {
        format!("[A]\ndistance = {x}\nseek_kinematic = [{x}, 0.009]\nflee_kinematic = [3, {x}]\n")
    };
    let desk = Desk::with(&[("c/ada.toml", &answers(0.0061)), ("c/bob.toml", &answers(0.0144))]);
    assert_eq!(hints(&desk.json("c")), [""; 0]);
    desk.write("c/bob.toml", answers(0.0061));
    assert_eq!(hints(&desk.json("c")).len(), 1);
}

#[test]
fn quoting_the_code_is_no_sign_of_copying() {
    let quoting = "[\"T13.3\"]\nbehaviour_reason = \"Because of \
                   float swerve = randomInRange(-20, 20) \
                   float facing = self.orientation + swerve vec2 ahead = vectorFromAngle(facing) \
                   return ahead * maxSpeed\"\n";
    let desk = Desk::with(&[("class/ada.toml", quoting), ("class/bob.toml", quoting)]);
    assert_eq!(hints(&program::json(&desk.0, "grade exercise13 class")), [""; 0]);
}
