use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// (a + b√r)/d, and the same in floats.
fn numbers() -> impl Strategy<Value = (Number, f64)> {
    (-40..40_i64, -9..9_i64, 0..50_i64, 1..30_i64).prop_map(|(a, b, r, d)| {
        (
            (Number::from(a) + Number::from(b) * Number::from(r).sqrt()) / d.into(),
            (a as f64 + b as f64 * (r as f64).sqrt()) / d as f64,
        )
    })
}

fn close(number: Number, float: f64) -> bool {
    (number.to_f64() - float).abs() <= 1e-7 * (1.0 + float.abs())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exact_arithmetic_agrees_with_floats((a, x) in numbers(), (b, y) in numbers()) {
        prop_assert!(close(a + b, x + y) && close(a - b, x - y) && close(a * b, x * y) && close(a.abs().sqrt(), x.abs().sqrt()));
        prop_assert!((a * b).exact().is_some());
        let gap = *(a - b).exact().unwrap();
        prop_assert_eq!(gap.sign(), if (x - y).abs() < 1e-12 { Some(std::cmp::Ordering::Equal) } else { x.partial_cmp(&y) });
        if y.abs() > 1e-12 {
            prop_assert!(close(a / b, x / y));
            prop_assert_eq!((a / b * b).exact().copied(), a.exact().copied());
        }
    }

    #[test]
    fn exact_text_reads_back_as_the_same_number((a, _) in numbers(), (b, _) in numbers()) {
        let exact = *(a * b).exact().unwrap();
        let reading = typed::read(&exact.to_string(), typed::Wanted::Number).unwrap();
        prop_assert_eq!(reading.value.number().unwrap().exact().copied(), Some(exact));
        prop_assert!(!reading.calculation, "{}", exact);
    }

    #[test]
    fn rotation_keeps_length(x in -99..99_i64, y in -99..99_i64, degrees in -720..720_i64) {
        let forward = Formula::literal(degrees).heading();
        let offset = Formula::literal(vector(x, y));
        let rotation = Formula::call(Function::InFrame, [&offset, &forward]);
        let local = Evaluator::new(&|_| Value::Undefined).value(&rotation).vector().unwrap();
        let (sin, cos) = (degrees as f64).to_radians().sin_cos();
        prop_assert!(close(local.y, -x as f64 * sin + y as f64 * cos));
        prop_assert_eq!(length(&local), length(&vector(x, y)));
        prop_assert!(degrees % 15 != 0 || length(&local).exact().is_some());
    }
}

#[test]
fn decimals_are_read_from_their_text() {
    let read = |text| Number::from_decimal(text).unwrap();
    assert_eq!((read("0.1") + read("0.2")).fraction(), Some((3, 10)));
    assert!(read("1.000000000000001") > Number::ONE);
}

#[test]
fn nothing_prints_as_minus_zero_or_as_float_dust() {
    assert_eq!(Number::ratio(-1, 100_000).decimal(3), "0");
    assert_eq!(serde_json::to_string(&-Number::approximate(0.0)).unwrap(), "0.0");
    let forward = heading(20.into());
    assert_eq!((forward.dot(&forward) - Number::ONE).to_f64(), 0.0);
    assert_eq!(Number::from(270).cos_deg().whole(), Some(0));
}

#[test]
fn a_number_too_large_to_be_exact_goes_on_as_a_float() {
    let large = Number::from(i64::MAX) * 4.into();
    assert!(large.exact().is_none() && close(large / i64::MAX.into(), 4.0));
    assert!(!(Number::ONE / Number::ZERO).is_defined());
}

#[test]
fn halves_round_away_from_zero() {
    assert_eq!(
        [Number::ratio(1, 8), Number::ratio(-201, 200), Number::ratio(2, 3)].map(Number::points),
        ["0.13", "-1.01", "0.67"]
    );
}

#[test]
fn roots_that_all_but_cancel_keep_their_digits() {
    // (√2 − 1)^30 is a difference of two terms near 10^11, and the reciprocal of a sum of them.
    let small = (Number::from(2).sqrt() - Number::ONE).pow(30.into());
    assert!(small.exact().is_some());
    assert!((small.to_f64() * (2_f64.sqrt() + 1.0).powi(30) - 1.0).abs() < 1e-8);
}
