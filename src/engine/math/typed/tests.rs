use super::*;
use crate::engine::math::vector;

fn seek() -> Value {
    vector(Number::ratio(6, 5), Number::ratio(-8, 5)).into()
}

#[test]
fn results_are_read_in_every_notation() {
    for text in [
        "[1.2, -1.6]",
        "1.2,-1.6",
        "{1.2; -1.6}",
        "⟨1.2, −1.6⟩",
        "（１．２，－１．６）",
        "(1,2|-1,6)",
        "1,2; -1,6",
        "[1,2,-1,6]",
        "[1.2 -1.6]",
        "(1.2 / -1.6)",
        "(1,2/-1,6)",
        "(1,2 -1,6)",
        "(6/5,-8/5)",
        "(6/5 -8/5)",
        "(6/5 ≈ 1.2, -8/5 = -1.6)",
        "(1.2, -1.6); checked twice",
        "(1.2, -1.6) (gerundet)",
        "(1.2, -1.6) # d = (3, -4)",
        "seek-kinematic = (1.2, -1.6)",
        "1.2\n-1.6",
        "[[1.2], [-1.6]]",
        "[\"6/5\", '-8/5']",
        "[\"1,2\", \"-1,6\"]",
        "new Vector2(1.2f, -1.6F);",
        "glm::vec2(1.2, -1.6)",
        "np.array([1.2, -1.6])",
        "(1.2, -1.6)ᵀ",
        "(1.2, -1.6)'",
        "(1.2 m/s, -1.6 m/s)",
        "(1.2, -1.6) m/s²",
        "(1.2, -1.6) [m/s]",
        "(1.2, -1.6) units per second",
        "(1.2, -1.6) // checked",
        "(1.2, -1.6).",
        "(+1.2, - 1.6)",
        "(1.2,\u{a0}\u{200b}–1.6)",
        "(1.2, -1.6]",
        "(1.2, -1.6",
        "1.2, -1.6)",
        "[1.2, -1.6]]",
        "x = 1.2, y = -1.6",
        "y: -1,6 x: 1,2",
        "{\"x\": 1.2, \"y\": -1.6}",
        "v = (v_x = 6/5 = 1.2; v_y = -1.6)",
        "x' ≈ 1.2 and y' ≈ -1.6",
        "(x, y) = (1.2, -1.6)",
        "ca. (1.2, -1.6)",
        "~(1.2, -1.6)",
        "1.2i - 1.6j",
        "(12e-1, -16·10⁻¹)",
        "$\\binom{1{,}2}{-1{,}6}$",
        "\\left(\\frac65, -\\dfrac{8}{5}\\right)",
        "\\begin{bmatrix} 1.2 \\\\ -1.6 \\end{bmatrix}\\,\\text{m/s}",
    ] {
        let reading = read(text, Wanted::Vector).unwrap_or_else(|e| panic!("{text}: {e:?}"));
        assert_eq!((reading.value, reading.calculation), (seek(), false), "{text}");
    }
}

#[test]
fn calculations_are_evaluated_and_recognised() {
    for text in [
        "2/5 * (3, -4)",
        "2/5(3,-4)",
        "0,4 × (3; -4)",
        "0,4*(3,-4)",
        "⅖ (3 -4)",
        "(3, -4) / 5 * 2",
        "2 x (0.6, -0.8)",
        "-(-1.2, 1.6)",
        "((8,2) - (5,6)) / |(3,-4)| * 2",
        "(2*3/5, -2*4/5)",
        "(6/√(3²+4²), -8/25^0.5)",
        "(B - A) / |B - A| * v = (1.2, -1.6)",
        "\\frac{2}{\\sqrt{25}} \\cdot \\begin{pmatrix}3\\\\-4\\end{pmatrix} \\approx (1.2, -1.6)",
        "(2.4 sin 30°, 3.2cos(2π/3))",
        "(2.4 cos(-60°), -3.2 sin(90° - 60°))",
        "(2.4 sin π/6, 3.2 cos 2π/3)",
        "Normalize(3, -4) * 2",
        "2 normiere(3; -4)",
        "unit((8, 2) – (5, 6)) * min(2, 7)",
        "(3, -4) / length(3, -4) * abs(-2)",
        "(3, -4) * max(0.4, 0.1, 0) * dot((1, 0), (1, 5))",
    ] {
        let reading = read(text, Wanted::Vector).unwrap_or_else(|e| panic!("{text}: {e:?}"));
        assert_eq!((reading.value, reading.calculation), (seek(), true), "{text}");
    }
}

#[test]
fn numbers_follow_the_order_of_operations() {
    for (text, value) in [
        ("1/2√4", 1.0),
        ("-2^2", -4.0),
        ("2^3^2", 512.0),
        ("8/2/2", 2.0),
        ("2**-1", 0.5),
        ("1½", 1.5),
        ("2 ½", 2.5),
        ("√25 (= 5)", 5.0),
        ("√2 ca. 1.5", 1.5),
        ("2(3/4)", 1.5),
        ("floor(7/2) * exp(ln(1))", 3.0),
        ("10 sin(30 Grad)", 5.0),
        ("d = 3, so 2 * d = 3", 3.0),
        ("1,5", 1.5),
        ("5.", 5.0),
        ("|(3,4)|", 5.0),
        ("sqrt(0,6^2 + 0,8^2)", 1.0),
        ("2,5 s", 2.5),
        ("1_000", 1000.0),
        ("0.25...", 0.25),
        ("6 : 4", 1.5),
        ("-51.25°", -51.25),
        ("√(9 + 16)", 5.0),
        ("cos 60° / 2", 0.25),
        ("2x5", 10.0),
    ] {
        assert_eq!(
            read(text, Wanted::Number).unwrap().value.number().unwrap().to_f64(),
            value,
            "{text}"
        );
    }
}

#[test]
fn nothing_is_guessed() {
    for (text, why) in [
        ("[1,2,3]", "could mean (1, 2.3) or (1.2, 3)"),
        ("(0,4)*(3,4)", "could mean"),
        ("(1.2, -1.6, 0)", "3 components"),
        ("1.2", "one number"),
        ("(1,5/2)", "could mean (1, 2.5) or (1.5, 2)"),
        ("1,79/0,89", "commas"),
        ("2*(1,79/0,89)", "commas"),
        ("(3, +-4)", "+-"),
        ("normalize(3)", "function"),
        ("(2, -53.13°)", "angle"),
        ("4. (1.2, -1.6)", "list"),
        ("(sinh(45), 1)", "function `sinh`"),
        ("(1/0, 2)", "divides by zero"),
        ("(sqrt(-1), 2)", "negative"),
        ("(1, 2) * (3, 4)", "two vectors"),
        ("(1, 2) or v = (3, 4)", "more than one"),
        ("2/5 * { x = 3, y = -4 }", "bracket"),
        ("(2s + 1, 3)", "`s` is not a number"),
        ("(1.2.3, 4)", "two decimal marks"),
        ("(1, \u{ad}2)", "soft hyphen"),
        ("v != (1, 2)", "comparison"),
        ("(cos(0.52), 1)", "radians"),
        ("(1.2,-1.6) since d = (3,-4)", "could mean (1.2, -1.6) or (3, -4)"),
        ("(1.2,-1.6), flee = (-1.2,1.6)", "could mean"),
        ("1.2, -1.6; d = (3,-4)", "could mean"),
        ("(1\\frac{1}{5}, 2)", "mixed number"),
    ] {
        let failure = read(text, Wanted::Vector).unwrap_err();
        assert!(failure.why.english().contains(why), "{text}: {failure:?}");
    }
    for text in [
        "[3,4]",
        "sqrt(9 + 16",
        "1 1/5",
        "5 because 9+16=25",
        "5, da 3^2+4^2=25",
        "5; d^2 = 25",
        "sqrt(25) (5)",
        "5 +- 0.1",
        "+-5",
        "-+5",
        "+/-5",
        "+ -5",
        "0x5",
        "1.(6)",
        "1,(6)",
        "0.1(6)",
        "cos 60/2",
        "cos π*2",
        "cos 2*π",
        "√9 + 16",
        "√3^2 + 4^2",
        "min(3)",
        "5 (3²+4²)",
        "25^1/2",
        "\\sqrt[3]{8}",
    ] {
        assert!(read(text, Wanted::Number).is_err(), "{text}");
    }
}

#[test]
fn each_limit_is_named_and_not_reached_early() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let sum = |terms: usize| "+1".repeat(terms);
    for (within, past, limit) in [
        (nested(64), nested(65), "64 levels"),
        (sum(1000), sum(1001), "2,000 characters"),
        ("1".repeat(100), "1".repeat(101), "100 digits"),
        ("10^99".into(), "9^9^9^9".into(), "100 digits"),
        ("1e-99".into(), "1e-999".into(), "100 digits"),
        ("1e99".into(), "1e99 * 1e99".into(), "100 digits"),
    ] {
        assert!(read(&within, Wanted::Number).is_ok(), "{within}");
        assert!(read(&past, Wanted::Number).unwrap_err().why.english().contains(limit), "{past}");
    }
}

#[test]
fn a_sheet_gets_no_repairs() {
    assert_eq!(read_strictly("1/3"), Ok(Number::ratio(1, 3)));
    assert!(
        read_strictly("1,5").is_err()
            && read_strictly("2 m").is_err()
            && read_strictly("1 = 2").is_err()
    );
}

#[test]
fn a_slash_parts_decimal_commas() {
    let point = vector(Number::ratio(179, 100), Number::ratio(89, 100)).into();
    for text in ["(1,79/0,89)", "[1,79 / 0,89]"] {
        assert_eq!(read(text, Wanted::Vector).unwrap().value, point, "{text}");
    }
}

#[test]
fn vectors_in_space_have_the_same_notations() {
    let wanted = Value::of_components(&[1.into(), Number::ratio(-5, 2), 3.into()]);
    for text in [
        "[1, -2.5, 3]",
        "(1; -2,5; 3)",
        "(1 | -2,5 | 3)",
        "1 -2.5 3",
        "z = 3, x = 1, y = -2.5",
        "(2/2 = 1, -5/2 = -2.5, 3)",
        "i - 2.5j + 3k",
        "vec3(1, -2.5, 3)",
        "(2, -5, 6) / 2",
        "\\begin{pmatrix}1\\\\-2.5\\\\3\\end{pmatrix}",
    ] {
        assert_eq!(
            read(text, Wanted::Vector3).map(|reading| reading.value),
            Ok(wanted.clone()),
            "{text}"
        );
    }
    assert!(read("(1, 2)", Wanted::Vector3).is_err());
    assert!(read("x = 1, y = 2, z = 3", Wanted::Vector).is_err());
}

#[test]
fn words_stand_for_earlier_answers_and_the_asked_unit() {
    let earlier = |name: &str| match name {
        "v_1" | "s" => Some(Value::from(3)),
        "blank" => Some(Value::Undefined),
        _ => None,
    };
    let read = |text: &str, unit| {
        let reading = read_in(
            text,
            Wanted::Number,
            Setting { unit, radians: unit == Some("rad"), earlier: &earlier },
        );
        reading.map(|reading| reading.value).map_err(|failure| failure.why.id())
    };
    assert_eq!(read("2 v_1 - s", None), Ok(3.into()));
    assert_eq!(read("2 * blank", None), Err("typed_key_without_value"));
    assert_eq!(read("2 * blank = 8", None), Ok(8.into()));
    assert_eq!(read("4 s", None), Err("typed_unit_or_key"));
    assert_eq!(read("4 s", Some("s")), Ok(4.into()));
    assert_eq!(read("4 N", Some("N")), Ok(4.into()));
    assert_eq!(read("4 bit", Some("Bit")), Ok(4.into()));
    assert_eq!(read("4 mJ", Some("J")), Err("typed_other_unit"));
    assert_eq!(read("π/6", Some("°")), Err("typed_degrees_or_radians"));
    assert_eq!(read("400 cm", Some("m")), Err("typed_other_unit"));
    assert_eq!(read("2 Meter", Some("m")), Ok(2.into()));
    assert_eq!(read("2 Meter pro Sekunde", Some("m/s")), Ok(2.into()));
    assert_eq!(read("30 degrees", Some("°")), Ok(30.into()));
    assert_eq!(read("30°", Some("deg")), Ok(30.into()));
    assert_eq!(read("30°", Some("m")), Err("typed_other_unit"));
    assert_eq!(read("90°", Some("rad")), Err("typed_other_unit"));
    assert_eq!(read("acos(0) - π/2", Some("rad")), Ok(0.into()));
    assert_eq!(read("2 cos(60°)", Some("rad")), Ok(1.into()));
    assert_eq!(read("2179 x 10-6", None), Err("typed_lost_exponent"));
    assert_eq!(read("2 * 10 - 6", None), Ok(14.into()));
    assert_eq!(read("log2(8) + tan(45°) + mean(1, 3) + atan2(1, 1)", None), Ok(51.into()));
}
