//! The possible answers, each with a model explanation and the ideas that a right one holds.

use super::ideas::{self, Ideas};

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
            Self::Kinematic => ideas::KINEMATIC,
            Self::Dynamic => ideas::DYNAMIC,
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
        match self {
            Self::Seek => ideas::SEEK,
            Self::Flee => ideas::FLEE,
            Self::Arrive => ideas::ARRIVE,
            Self::Pursue => ideas::PURSUE,
            Self::Evade => ideas::EVADE,
            Self::Wander => ideas::WANDER,
        }
    }
}
