//! The possible answers, each with a model explanation and the ideas that a right one holds.

use super::ideas::{self, Ideas};
use crate::base::message::{Phrase, phrase};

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
    pub fn reason(self) -> Phrase {
        match self {
            Self::Kinematic => phrase!("reason_kinematic"),
            Self::Dynamic => phrase!("reason_dynamic"),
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
    pub fn reason(self) -> Phrase {
        match self {
            Self::Seek => phrase!("reason_seek"),
            Self::Flee => phrase!("reason_flee"),
            Self::Arrive => phrase!("reason_arrive"),
            Self::Pursue => phrase!("reason_pursue"),
            Self::Evade => phrase!("reason_evade"),
            Self::Wander => phrase!("reason_wander"),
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
