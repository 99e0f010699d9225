//! A short cut for `5` and `[1.2, -1.6]`, which most answers are. The grammar reads them alike.

use super::reading::{Reading, Wanted};
use crate::engine::math::{Number, vector};

const LONGEST_NUMBER: usize = 18;

pub fn read(text: &str, wanted: Wanted) -> Option<Reading> {
    let decimals = |text: &str| text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let (value, decimals) = match wanted {
        Wanted::Number => (number(text)?.into(), decimals(text)),
        Wanted::Vector => {
            let (x, y) = text.strip_prefix('[')?.strip_suffix(']')?.split_once(',')?;
            let value = vector(number(x)?, number(y.strip_prefix(' ')?)?).into();
            (value, decimals(x).max(decimals(y)))
        }
        _ => return None,
    };
    Some(Reading { decimals, ..Reading::of(value) })
}

fn number(text: &str) -> Option<Number> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = matches!(digits.as_bytes(), [b'0'] | [b'0', b'.', ..] | [b'1'..=b'9', ..])
        && digits.len() <= LONGEST_NUMBER
        && !digits.ends_with('.')
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let size = Number::from_decimal(is_plain.then_some(digits)?)?;
    Some(if digits.len() < text.len() { -size } else { size })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Setting, read_in_full};
    use super::*;

    const NUMBER: &str = r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{1,8})?";

    proptest! {
        #[test]
        fn the_short_cut_agrees_with_the_grammar(x in NUMBER, y in NUMBER) {
            for (text, wanted) in [(format!("[{x}, {y}]"), Wanted::Vector), (x, Wanted::Number)] {
                let short = read(&text, wanted);
                prop_assert_eq!(short, Some(read_in_full(&text, wanted, Setting::NONE).unwrap()));
            }
        }
    }

    #[test]
    fn anything_else_is_left_to_the_grammar() {
        for text in ["[1,2]", "[1,2, 3]", "[1, 2, 3]", "[1.2.3, 4]", "[01, 2]", "[1e3, 2]", "[, ]"]
        {
            assert_eq!(read(text, Wanted::Vector), None, "{text}");
        }
    }
}
