//! Wander: a small random turn at every step.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::base::message::message;
use crate::engine::math::{Formula, Number, Symbol};
use crate::engine::working::{Step, Working};

/// The largest turn of one step, to either side, in degrees.
pub const WIDEST_SWERVE: i64 = 20;

/// The turn at this step, in whole hundredths of a degree so that it can be written down in full.
/// Each step has its own stream, so a run can be taken up anywhere from its seed alone.
pub fn swerve(seed: u64, step: u64) -> Number {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(step);
    Number::ratio(random.random_range(-100 * WIDEST_SWERVE..=100 * WIDEST_SWERVE), 100)
}

/// The heading after a turn by `swerve`.
pub fn wandered(working: &mut Working, heading: &Formula, swerve: Number) -> Formula {
    let why = message!("why_wandered", widest = WIDEST_SWERVE);
    working.add(Step::new(Symbol::new("θ", 1), heading + Formula::given("δ", swerve)).why(why))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn swerves(seed: u64) -> Vec<f64> {
        (0..4000).map(|step| swerve(seed, step).to_f64()).collect()
    }

    #[test]
    fn swerves_fill_the_range_evenly_and_never_leave_it() {
        let all = swerves(7);
        assert!(all.iter().all(|angle| angle.abs() <= 20.0));
        for from in [-20.0, -10.0, 0.0, 10.0] {
            let count = all.iter().filter(|&angle| (from..from + 10.0).contains(angle)).count();
            assert!((900..1100).contains(&count), "{count} of 4000 from {from}°");
        }
    }

    #[test]
    fn the_seed_decides_the_swerves() {
        assert_eq!(swerves(1), swerves(1));
        let shared = swerves(1).into_iter().zip(swerves(2)).filter(|(a, b)| a == b).count();
        assert!(shared < 10, "{shared}");
    }
}
