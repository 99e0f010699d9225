//! The possible answers, each with a model explanation and the ideas that a right one holds.

/// What each idea says, completing "The answer …", and its phrases in English and German.
type Ideas = &'static [(&'static str, &'static [&'static str])];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Kinematic,
    Dynamic,
}

impl Movement {
    pub const ALL: [Self; 2] = [Self::Kinematic, Self::Dynamic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kinematic => "kinematic",
            Self::Dynamic => "dynamic",
        }
    }

    /// A model explanation that holds for any code of this class.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Kinematic => {
                "The code returns a velocity, whose length is set by the maximum speed. \
                 The agent takes it on at once, with no acceleration in between."
            }
            Self::Dynamic => {
                "The code returns an acceleration, whose length is set by the maximum \
                 acceleration. So the agent's motion changes gradually."
            }
        }
    }

    pub fn ideas(self) -> Ideas {
        match self {
            Self::Kinematic => &[("says that the output is a velocity", VELOCITY)],
            Self::Dynamic => &[("says that the output is an acceleration", ACCELERATION)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Seek,
    Flee,
    Arrive,
    Pursue,
    Evade,
    Wander,
}

impl Behaviour {
    pub const ALL: [Self; 6] =
        [Self::Seek, Self::Flee, Self::Arrive, Self::Pursue, Self::Evade, Self::Wander];

    pub fn name(self) -> &'static str {
        match self {
            Self::Seek => "seek",
            Self::Flee => "flee",
            Self::Arrive => "arrive",
            Self::Pursue => "pursue",
            Self::Evade => "evade",
            Self::Wander => "wander",
        }
    }

    /// A model explanation that holds for any code of this class.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Seek => {
                "The output points straight towards the target's current position. \
                 It neither looks ahead nor slows the agent near the target."
            }
            Self::Flee => "The output points straight away from the target's current position.",
            Self::Arrive => {
                "The agent heads for the target, and slows down as the distance to it shrinks."
            }
            Self::Pursue => {
                "The code predicts the target's future position from its velocity, \
                 and steers towards that point."
            }
            Self::Evade => {
                "The code predicts the target's future position from its velocity, \
                 and steers away from that point."
            }
            Self::Wander => {
                "The direction changes at random from one call to the next, and no target is used."
            }
        }
    }

    pub fn ideas(self) -> Ideas {
        const PREDICTS: (&str, &[&str]) =
            ("says that the target's position is predicted", PREDICTION);
        match self {
            Self::Seek => &[("says that the agent steers towards the target", TOWARDS)],
            Self::Flee => &[("says that the agent steers away from the target", AWAY)],
            Self::Arrive => &[("says that the agent slows down near the target", SLOWING)],
            Self::Pursue => &[PREDICTS, ("says that the agent steers towards that point", TOWARDS)],
            Self::Evade => &[PREDICTS, ("says that the agent steers away from that point", AWAY)],
            Self::Wander => &[("says that the direction changes at random", CHANCE)],
        }
    }
}

#[rustfmt::skip]
const VELOCITY: &[&str] = &[
    "velocity", "speed", "no acceleration",
    "Geschwindigkeit", "Tempo", "keine Beschleunigung",
];

#[rustfmt::skip]
const ACCELERATION: &[&str] = &[
    "acceleration", "accel", "force",
    "Beschleunigung", "beschleunigt", "Kraft",
];

#[rustfmt::skip]
const TOWARDS: &[&str] = &[
    "towards", "to the target", "at the target", "direction of the target", "target minus",
    "approach", "chase", "intercept", "head for", "aim at", "move to", "steer to", "go to",
    "to the predicted", "to the future", "seek the predicted", "seek the future", "seek that", "seek it",
    "zum Ziel", "auf das Ziel", "Richtung Ziel", "darauf zu", "dorthin", "nähert", "ansteuern",
    "steuert auf", "zur vorhergesagten", "zur zukünftigen", "abfangen",
];

#[rustfmt::skip]
const AWAY: &[&str] = &[
    "away", "opposite", "minus target", "increase distance", "negated", "reversed", "escape",
    "flee from the predicted", "flee from the future", "flee from that", "flee from it",
    "weg", "entgegengesetzt", "Gegenrichtung", "entfernt sich", "sich entfernt", "umgekehrt",
    "negiert", "Abstand vergrößert", "vergrößert Abstand",
];

#[rustfmt::skip]
const SLOWING: &[&str] = &[
    "slow", "slower", "decelerate", "brake", "reduce speed", "speed reduced", "speed decreases",
    "decrease speed", "velocity decreases", "reduce velocity", "gets smaller", "speed drops",
    "proportional to distance", "depends on distance", "scaled by distance",
    "langsamer", "verlangsamt", "bremst", "abbremsen", "abgebremst", "gebremst", "verringert",
    "reduziert", "Geschwindigkeit sinkt",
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
];
