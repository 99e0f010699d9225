//! Inexact numbers against arithmetic with 400 bits.

use std::cmp::Ordering;

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Number, Value, vector};

type Precise = FBig<HalfEven>;

fn precise(whole: i64) -> Precise {
    Precise::from(whole).with_precision(400).value()
}

fn float(number: &Precise) -> f64 {
    number.to_f64().value()
}

/// The sum of terms that each follow from the one before it and its number.
fn series(first: Precise, next: impl Fn(&Precise, i64) -> Precise) -> Precise {
    let terms = std::iter::successors(Some((first, 1)), |(term, n)| Some((next(term, *n), n + 1)));
    terms.take(400).fold(precise(0), |sum, (term, _)| sum + term)
}

fn cos_deg(degrees: &Precise, pi: &Precise) -> Precise {
    let square = (degrees * pi / precise(180)).sqr();
    series(precise(1), |term, n| -term * &square / precise(2 * n * (2 * n - 1)))
}

/// Less than this is what the 400 bits left of zero.
fn sign(number: &Precise) -> i64 {
    let float = float(number);
    if float.abs() < 1e-90 { 0 } else { float.signum() as i64 }
}

/// One random operation on two numbers, in both arithmetics. `None` if it has no moderate result.
fn operate(
    which: u32,
    [(a, x), (b, y)]: [&(Number, Precise); 2],
    pi: &Precise,
) -> Option<(Number, Precise)> {
    let (a, b, size) = (*a, *b, float(x).abs());
    Some(match which {
        0 => (a + b, x + y),
        1 | 2 => (a - b, x - y),
        3 => (a * b, x * y),
        4 if sign(y) != 0 => (a / b, x / y),
        5 if sign(x) > 0 => (a.sqrt(), x.sqrt()),
        6 if sign(x) > 0 => (a.ln(), x.ln()),
        7 if size < 20.0 => (a.exp(), x.exp()),
        8 if size < 720.0 => (a.cos_deg(), cos_deg(x, pi)),
        9 => (a.sign(), precise(sign(x))),
        10 => {
            let nearest = precise(float(x).round() as i64);
            (a.floor(), &nearest - precise((sign(&(x - &nearest)) < 0).into()))
        }
        // What cancels, and what all but cancels.
        11 => ((a + b) - b - a, precise(0)),
        12 => (a + Number::ratio(1, 10_i64.pow(13)), x + precise(1) / precise(10_i64.pow(13))),
        _ => return None,
    })
    .map(|(number, truth)| (number, truth.with_precision(400).value()))
    .filter(|(number, _)| number.is_defined() && number.to_f64().abs() < 1e9)
}

#[test]
fn a_number_is_no_further_off_than_it_knows_and_decides_only_what_is_so() {
    let pi = series(precise(2), |term, n| term * precise(n) / precise(2 * n + 1));
    let (mut rng, mut inexact, mut undecided) = (ChaCha8Rng::seed_from_u64(19), 0, 0);
    for _ in 0..150 {
        let mut start = || {
            let (above, below) = (rng.random_range(-99..100), rng.random_range(1..12));
            (Number::ratio(above, below), precise(above) / precise(below))
        };
        let mut pool = vec![start(), start(), (Number::pi(), pi.clone())];
        for _ in 0..30 {
            let pair = [0, 1].map(|_| &pool[rng.random_range(0..pool.len())]);
            let Some((number, truth)) = operate(rng.random_range(0..13), pair, &pi) else {
                continue;
            };
            let off = (number.to_f64() - float(&truth)).abs();
            assert!(off <= number.spread() + 1e-90, "{number:?} is not {}", float(&truth));
            match number.compare(pair[0].0) {
                Some(order) => assert_eq!(order as i64, sign(&(&truth - &pair[0].1)), "{number:?}"),
                None => undecided += 1,
            }
            inexact += usize::from(number.exact().is_none());
            // One that knows itself to be noise would only make more of it.
            if number.spread() < 1e-3 {
                pool.push((number, truth));
            }
        }
    }
    assert!(inexact > 1500 && undecided > 0 && undecided < inexact / 4, "{undecided} of {inexact}");
}

#[test]
fn right_and_straight_angles_between_vectors_are_exact() {
    let angle = |x: i64, y: i64| Number::atan2(y.into(), x.into());
    for (x, y) in (-9..10).flat_map(|x| (1..10).map(move |y| (x, y))) {
        let right = angle(-3 * y, 3 * x) - angle(x, y);
        assert_eq!(right.cos_deg().sign().whole(), Some(0), "({x}, {y})");
        assert_eq!((angle(x, y) - angle(-x, -y)).whole(), Some(180), "({x}, {y})");
        let in_radians = angle(-y, x).to_radians() - angle(x, y).to_radians();
        assert_eq!(in_radians.to_degrees().modulo(360.into()).whole(), Some(90), "({x}, {y})");
        let direction = Value::from(super::heading(angle(x, y)));
        assert_eq!(direction.exact_text(), Value::from(vector(x, y)).unit().exact_text());
    }
}

#[test]
fn noise_knows_that_it_is_noise() {
    let logistic =
        |rounds| (0..rounds).fold(Number::ratio(1, 5), |x, _| x * (Number::ONE - x) * 4.into());
    assert!(logistic(15).spread() < 1e-7 && logistic(100).spread() > 0.01);
    assert_eq!(Number::ratio(1, 1000).cos_deg().floor().whole(), Some(0));
    let almost_one = Number::ratio(1, 10_i64.pow(9)).cos_deg();
    assert!(almost_one.compare(Number::ONE).is_none() && almost_one.floor().spread() > 1.0);
    assert_eq!(almost_one.partial_cmp(&Number::ONE), Some(Ordering::Equal));
}
