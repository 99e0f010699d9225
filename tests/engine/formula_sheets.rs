//! The built-in sheets that are only formulas, against a calculation in plain floats that takes
//! other ways where there are any.

use nalgebra::{Complex, ComplexField, Vector3};
use serde_json::Value;
use steersheet::Sheet;

use super::json;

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
        let value = self.value(key);
        let got = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        assert_eq!(got.len(), wanted.len(), "{key}");
        for (got, wanted) in got.iter().zip(wanted) {
            assert!((got.as_f64().unwrap() - wanted).abs() < 1e-5, "{key}: {got} is not {wanted}");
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
