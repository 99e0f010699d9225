//! Something that has a place and moves.

use crate::engine::math::{Formula, Symbol, Vector};

/// An agent, a target or a boid, as a sheet gives it.
#[derive(Clone, Debug)]
pub struct Body {
    pub name: String,
    pub position: Vector,
    pub velocity: Vector,
}

/// Where something is and how it moves, as formulas.
#[derive(Clone, Debug)]
pub struct Mover {
    pub position: Formula,
    pub velocity: Formula,
}

impl Body {
    /// Its name stands for its position, as in B − A.
    pub fn mover(&self) -> Mover {
        Mover {
            position: Formula::given(Symbol::new(&self.name, ""), self.position),
            velocity: Formula::given(Symbol::new("v", &self.name), self.velocity),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.velocity != Vector::zeros()
    }
}
