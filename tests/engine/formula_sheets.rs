//! The built-in sheets that are only formulas, against a calculation in plain floats that takes
//! other ways where there are any.

use nalgebra::{Complex, ComplexField, Vector3};
use serde_json::{Value, json};
use steersheet::Sheet;

use super::{answer, graded, json};

/// A point of the plane.
type Point = Complex<f64>;

fn point(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

fn facing(degrees: f64) -> Point {
    point(degrees.to_radians().cos(), degrees.to_radians().sin())
}

fn towards(from: Point, to: Point) -> Point {
    (to - from) / (to - from).modulus()
}

/// Where a function that has one dip between 0 and 20 is least.
fn least(function: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 20.0);
    for _ in 0..200 {
        let third = (high - low) / 3.0;
        if function(low + third) < function(high - third) { high -= third } else { low += third }
    }
    low
}

/// A matrix is taken row by row.
fn numbers(value: &Value) -> Vec<f64> {
    match value.as_array() {
        Some(parts) => parts.iter().flat_map(numbers).collect(),
        None => vec![value.as_f64().unwrap()],
    }
}

struct Solved(Value);

impl Solved {
    fn task(sheet: &str, at: usize) -> Self {
        Self(json(Sheet::load(sheet).unwrap().solve())["tasks"][at]["steps"].take())
    }

    fn value(&self, key: &str) -> &Value {
        &self.0.as_array().unwrap().iter().find(|step| step["key"] == key).unwrap()["value"]
    }

    #[track_caller]
    fn has(&self, key: &str, wanted: &[f64]) {
        let got = numbers(self.value(key));
        assert_eq!(got.len(), wanted.len(), "{key}");
        for (got, wanted) in got.iter().zip(wanted) {
            assert!((got - wanted).abs() < 1e-5, "{key}: {got} is not {wanted}");
        }
    }

    #[track_caller]
    fn has_table(&self, key: &str, wanted: &[(&str, f64)]) {
        let table = self.value(key).as_object().unwrap();
        assert_eq!(table.len(), wanted.len(), "{key}");
        for &(name, wanted) in wanted {
            assert!((table[name].as_f64().unwrap() - wanted).abs() < 1e-5, "{key}: {name}");
        }
    }

    #[track_caller]
    fn has_point(&self, key: &str, wanted: Point) {
        self.has(key, &[wanted.re, wanted.im]);
    }
}

#[test]
fn wander() {
    let circle = Solved::task("wander", 0);
    let agent = point(2.0, 1.0);
    let target = agent + facing(30.0) * (point(4.0, 0.0) + facing(60.0) * 2.0);
    circle.has("phi", &[60.0]);
    circle.has_point("target", target);
    circle.has_point("a", towards(agent, target) * 3.0);
    let frames = Solved::task("wander", 1);
    frames.has("theta_3", &[45.0]);
    frames.has_point("p_3", (facing(30.0) + facing(90.0) + facing(45.0)) * 2.0);
}

#[test]
fn align_and_face() {
    let align = Solved::task("align", 0);
    align.has("turn", &[(facing(-170.0) / facing(160.0)).argument().to_degrees()]);
    align.has("omega_wanted", &[45.0]);
    align.has("alpha", &[100.0]);
    let (face, noise) = (Solved::task("align", 1), point(-3.0, -4.0));
    face.has("theta_goal", &[noise.argument().to_degrees()]);
    face.has("turn", &[(noise / facing(150.0)).argument().to_degrees()]);
    assert_eq!(face.value("side"), "left");
}

#[test]
fn path_following() {
    let road = Solved::task("path-following", 0);
    let along = least(|s| (point(0.8, 0.6) * s - point(3.0, 5.0)).modulus());
    road.has_point("nearest", point(0.8, 0.6) * along);
    assert_eq!(road.value("off"), "yes");
    road.has_point("a", towards(point(1.0, 2.0), point(0.8, 0.6) * (along + 2.6)) * 2.0);
    let turning_point = point(2.4, 3.2);
    let last = turning_point + towards(turning_point, point(9.0, 4.0)) * 4.0;
    Solved::task("path-following", 1).has_point("p_4", last);
}

#[test]
fn avoidance() {
    let pair = Solved::task("avoidance", 0);
    let gap = |t: f64| point(7.0, -1.0 + 2.0 * t) - point(2.0 * t, t);
    let closest = least(|t| gap(t).modulus());
    pair.has("t", &[closest]);
    assert_eq!(pair.value("hit"), "yes");
    pair.has_point("a", towards(gap(closest), point(0.0, 0.0)) * 2.0);
    // The wall is 4x + 3y = 29, and the ray runs along y = 1.
    let (wall, contact) = (Solved::task("avoidance", 1), point(26.0 / 4.0, 1.0));
    wall.has_point("contact", contact);
    wall.has_point("target", contact - point(0.8, 0.6) * 2.5);
}

#[test]
fn formations() {
    let slots = Solved::task("formations", 0);
    for (key, offset) in
        [("slot_1", point(-2.0, 2.0)), ("slot_2", point(-2.0, -2.0)), ("slot_3", point(-4.0, 0.0))]
    {
        slots.has_point(key, point(5.0, 4.0) + offset * facing(60.0));
    }
    let (anchor, ahead) = (
        Solved::task("formations", 1),
        (point(2.0, 2.0) + point(8.0, 1.0) + point(2.0, 9.0)) / 3.0,
    );
    anchor.has_point("ahead", ahead);
    anchor.has_point("held", ahead + towards(ahead, point(10.0, 12.0)) * 4.0);
}

#[test]
fn projectile() {
    let plane = Solved::task("projectile", 0);
    let time = least(|t| (point(8.0 - t, 2.0 + 3.0 * t).modulus() - 5.0 * t).abs());
    plane.has("t", &[time]);
    plane.has_point("shot", towards(point(1.0, 1.0), point(9.0 - time, 3.0 + 3.0 * time)) * 5.0);
    let drone = |t: f64| Vector3::new(3.0 + t, 15.0 - 2.0 * t, 12.0 + 2.0 * t);
    let (space, time) =
        (Solved::task("projectile", 1), least(|t| (drone(t).norm() - 7.0 * t).abs()));
    space.has("t", &[time]);
    space.has("shot", (drone(time).normalize() * 7.0).as_slice());
}

#[test]
fn euler() {
    // After n steps the explicit method has fallen by g · dt² · n(n − 1)/2.
    let throw = Solved::task("euler", 0);
    throw.has("p_5", &[3.0, 2.0 + 8.0 - 10.0 * 0.04 * 10.0]);
    throw.has("exact", &[3.0, 5.0]);
    throw.has("error", &[1.0]);
    // The semi-implicit method has x[n + 1] = (2 − k · dt²) · x[n] − x[n − 1].
    let (spring, mut before, mut now) = (Solved::task("euler", 1), 2.0, 2.0);
    for round in 1..=4 {
        (before, now) = (now, 1.5 * now - before);
        spring.has(&format!("x_{round}"), &[now]);
    }
}

#[test]
fn transforms() {
    // The columns are where the three axes and the origin end up.
    let model = Solved::task("transforms", 0);
    let rows = [[0., -3., 0., 4.], [2., 0., 0., -1.], [0., 0., 1., 5.], [0., 0., 0., 1.]];
    model.has("M", rows.as_flattened());
    model.has("world", &[-2.0, 1.0, 2.0, 1.0]);
    // A complex division leads into the frame.
    let into_frame = |world: Point| (world - point(2.0, 1.0)) / point(0.6, 0.8);
    let (origin, thief) = (into_frame(point(0.0, 0.0)), into_frame(point(1.0, 8.0)));
    let frame = Solved::task("transforms", 1);
    frame.has("F", &[0.6, -0.8, 2.0, 0.8, 0.6, 1.0, 0.0, 0.0, 1.0]);
    frame.has("G", &[0.6, 0.8, origin.re, -0.8, 0.6, origin.im, 0.0, 0.0, 1.0]);
    frame.has("local", &[thief.re, thief.im, 1.0]);
    // The vector was turned by Rodrigues' formula.
    let drone = Solved::task("transforms", 2);
    drone.has("q", &[0.5, 0.577_350, -0.288_675, 0.577_350]);
    drone.has("turned", &[2.767_949, -4.732_051, 3.866_025]);
}

#[test]
fn decisions() {
    let goals = Solved::task("decisions", 0);
    goals.has_table("D", &[("feast", 36.0), ("snack", 20.0), ("nap", 34.0), ("sleep", 49.0)]);
    assert_eq!(goals.value("best"), "snack");
    let grams = Solved::task("decisions", 1);
    grams.has_table("seen", &[("kick", 2.0), ("punch", 0.0), ("block", 1.0)]);
    assert_eq!(grams.value("next"), "kick");
    grams.has_table("P", &[("kick", 2.0 / 3.0), ("punch", 0.0), ("block", 1.0 / 3.0)]);
    // The gain was taken as the mutual information, H(X) + H(Y) − H(X, Y).
    let tree = Solved::task("decisions", 2);
    tree.has("H_all", &[0.954_434]);
    tree.has_table("H", &[("low", 0.811_278), ("medium", 1.0), ("high", 0.543_564)]);
    tree.has("gain", &[0.229_832]);
    let fuzzy = Solved::task("decisions", 3);
    fuzzy.has_table("mu", &[("near", 0.44), ("middle", 0.76), ("far", 0.0)]);
    assert_eq!(*fuzzy.value("active"), json!(["near", "middle"]));
    fuzzy.has("speed", &[11.333_333]);
}

#[test]
fn right_work_on_a_wrong_matrix_axis_or_count_follows_through() {
    let frame =
        "[X2]\nF = '0.6 0.8 2; -0.8 0.6 1; 0 0 1'\nG = '0.6 -0.8 -0.4; 0.8 0.6 -2.2; 0 0 1'";
    let axis = "[X3]\nu = '(2, -1, 2)'\nq = '(0.5, 1.732, -0.866, 1.732)'";
    let counts = "[D2]\nseen = 'kick = 3, block = 1'\nP = 'kick = 3/4, punch = 0, block = 1/4'";
    for (sheet, file, key) in
        [("transforms", frame, "G"), ("transforms", axis, "q"), ("decisions", counts, "P")]
    {
        let submission = graded(&Sheet::load(sheet).unwrap(), file);
        let marked = answer(&submission, key);
        let reach =
            marked["points"].as_f64().unwrap().max(marked["suggested"].as_f64().unwrap_or(0.));
        assert!(reach >= 0.5, "{marked}");
    }
}

#[test]
fn what_is_equally_right_is_correct() {
    for (sheet, task, answers) in [
        ("align", "A2", &[("theta_goal", "233.13"), ("turn", "83.13")][..]),
        ("wander", "W2", &[("theta_1", "390"), ("p_1", "(1.732, 1)")]),
        ("avoidance", "C2", &[("normal", "(0.8, 0.6)"), ("target", "(4.5, -0.5)")]),
        ("transforms", "X3", &[("q", "(-0.5, -0.577, 0.289, -0.577)")]),
        ("transforms", "X4", &[("kept", "areas, angles, distances"), ("negated", "b")]),
        ("decisions", "D5", &[("useless", "c")]),
    ] {
        let lines = answers.iter().map(|(key, typed)| format!("{key} = \"{typed}\"\n"));
        let file = format!("[{task}]\n{}", lines.collect::<String>());
        let submission = graded(&Sheet::load(sheet).unwrap(), file);
        let of_task = submission["answers"].as_array().unwrap().iter();
        let of_task = json!({ "answers": Vec::from_iter(of_task.filter(|it| it["task"] == task)) });
        for (key, _) in answers {
            assert_eq!(answer(&of_task, key)["verdict"], "correct", "{sheet} {key}");
        }
    }
}
