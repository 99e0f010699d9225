//! The ideas that a right reason holds, and the claims that show a reason to be wrong.

use crate::base::message::{Phrase, phrase};

/// What each idea says, completing "The answer …", and its phrases in English and German.
pub type Ideas = &'static [(Phrase, &'static [&'static str])];

// Two behaviours share each of these lists, but differ in what contradicts it.
#[rustfmt::skip]
macro_rules! towards {
    ($($unless:expr),*) => { &[
        "towards", "to the target", "at the target", "direction of the target", "target minus",
        "approach", "chase", "intercept", "head for", "aim at", "move to", "steer to", "go to",
        "to the predicted", "to the future", "seek the predicted", "seek the future", "seek that", "seek it",
        "zum Ziel", "auf das Ziel", "Richtung Ziel", "darauf zu", "dorthin", "nähert", "ansteuern",
        "steuert auf", "zur vorhergesagten", "zur zukünftigen", "abfangen",
        $($unless),*
    ] };
}

#[rustfmt::skip]
macro_rules! away {
    ($($unless:expr),*) => { &[
        "away", "opposite", "minus target", "increase distance", "negated", "reversed", "escape",
        "flee from the predicted", "flee from the future", "flee from that", "flee from it",
            "flieht davor",
        "weg", "entgegengesetzt", "Gegenrichtung", "entfernt sich", "sich entfernt", "umgekehrt",
        "negiert", "Abstand vergrößert", "vergrößert Abstand",
        "points from the target to", "vector from the target to",
        $($unless),*
    ] };
}

pub const KINEMATIC: Ideas = &[(phrase!("idea_velocity"), VELOCITY)];
pub const DYNAMIC: Ideas = &[(phrase!("idea_acceleration"), ACCELERATION)];

pub const SEEK: Ideas = &[(phrase!("idea_towards_target"), towards![RETREATS, SLOWS, PREDICTS])];
pub const FLEE: Ideas = &[(phrase!("idea_away_from_target"), away![ADVANCES, PREDICTS])];
pub const ARRIVE: Ideas = &[(phrase!("idea_slows"), SLOWING)];
pub const PURSUE: Ideas =
    &[(phrase!("idea_predicts"), PREDICTION), (phrase!("idea_towards_point"), towards![RETREATS])];
pub const EVADE: Ideas =
    &[(phrase!("idea_predicts"), PREDICTION), (phrase!("idea_away_from_point"), away![ADVANCES])];
pub const WANDER: Ideas = &[(phrase!("idea_chance"), CHANCE)];

const RETREATS: &str = "unless: moves away | moves the agent away | points away | steers away \
    | runs away | accelerates away | flees from | sich vom Ziel weg | zeigt vom Ziel weg \
    | läuft vom Ziel weg | entfernt sich | flieht";
const ADVANCES: &str = "unless: moves towards | steers towards | runs towards \
    | accelerates towards | bewegt sich zum Ziel | bewegt sich auf das Ziel zu";
const HAS_GOAL: &str = "unless: moves to the target | goes to the target | steers to the target";
const SLOWS: &str = "unless: slows down | decelerates | brakes | langsamer | bremst | abbremsen";
const PREDICTS: &str = "unless: predicts where | predicts the position | predicted position \
    | future position | where the target will be | where the target is going \
    | Vorhersage | zukünftige Position";

#[rustfmt::skip]
const VELOCITY: &[&str] = &[
    "velocity", "speed", "no acceleration",
    "Geschwindigkeit", "Tempo", "keine Beschleunigung",
    "unless: acceleration | Beschleunigung | is dynamic | it dynamic | dynamic, because \
        | dynamic, since | ist dynamisch | dynamisch, weil | dynamisch, da",
];

#[rustfmt::skip]
const ACCELERATION: &[&str] = &[
    "acceleration", "accel", "force",
    "Beschleunigung", "beschleunigt", "Kraft",
    "unless: is kinematic | it kinematic | kinematic, because | kinematic, since | ist kinematisch \
        | kinematisch, weil | kinematisch, da | velocity is returned | returns a velocity and \
        | returns a velocity that | wird eine Geschwindigkeit zurückgegeben",
];

#[rustfmt::skip]
const SLOWING: &[&str] = &[
    "slow", "slower", "decelerate", "brake", "reduce speed", "speed reduced", "speed decreases",
    "decrease speed", "velocity decreases", "reduce velocity", "gets smaller", "speed drops",
    "lower speed", "less speed",
    "proportional to distance", "depends on distance", "scaled by distance",
    "langsamer", "verlangsamt", "bremst", "abbremsen", "abgebremst", "gebremst", "verringert",
    "reduziert", "Geschwindigkeit sinkt",
    RETREATS,
];

#[rustfmt::skip]
const PREDICTION: &[&str] = &[
    "predict", "future", "will be", "going to be", "ahead", "anticipate", "extrapolate",
    "estimate position", "target velocity", "velocity of the target",
    "Vorhersage", "vorhergesagt", "voraus", "vorausberechnet", "zukünftig", "künftig", "Zukunft",
    "sein wird", "Geschwindigkeit des Ziels", "Zielgeschwindigkeit",
];

#[rustfmt::skip]
const CHANCE: &[&str] = &[
    "random", "jitter", "by chance", "slightly different", "change slightly", "slightly change",
    "Zufall", "zufällig", "leicht verändert",
    RETREATS, HAS_GOAL, SLOWS, PREDICTS,
];
