//! The three rules of flocking: what each is called, and the neighbourhood that a task gives it.

use crate::base::message::{Phrase, phrase};
use crate::base::toml_tree::Field;
use crate::engine::kinds::given::{Flag, Given};
use crate::engine::kinds::read;
use crate::engine::math::{Number, Symbol};
use crate::engine::sorts::{Boids, Sort, Vector};
use crate::engine::steering::Urge;
use crate::engine::working::Key;

const NEIGHBOURS: Sort = Sort::Boids(Boids { count: 0 });
const MEAN: Sort = Sort::Vector(Vector { size: 2, or_none: true });

const FLAGS: &[Flag] = &[Flag::new("RADIUS[,MIN_DOT[,WEIGHT]]", "this rule's neighbourhood")
    .filling(&[("radius", 1), ("min_dot", 1), ("weight", 1)])];

pub const SEPARATION: Given<Neighbourhood> = given("separation");
pub const COHESION: Given<Neighbourhood> = given("cohesion");
pub const ALIGNMENT: Given<Neighbourhood> = given("alignment");

pub const SEPARATION_NEIGHBOURS: Key =
    Key::working("separation_neighbours", phrase!("key_separation_neighbours"), NEIGHBOURS);
pub const SEPARATION_CENTRE: Key =
    Key::working("separation_centre", phrase!("key_separation_centre"), MEAN).position();
pub const SEPARATION_OUTPUT: Key =
    Key::scored("separation", phrase!("key_separation"), Sort::VECTOR);

pub const COHESION_NEIGHBOURS: Key =
    Key::working("cohesion_neighbours", phrase!("key_cohesion_neighbours"), NEIGHBOURS);
pub const COHESION_CENTRE: Key =
    Key::working("cohesion_centre", phrase!("key_cohesion_centre"), MEAN).position();
pub const COHESION_OUTPUT: Key = Key::scored("cohesion", phrase!("key_cohesion"), Sort::VECTOR);

pub const ALIGNMENT_NEIGHBOURS: Key =
    Key::working("alignment_neighbours", phrase!("key_alignment_neighbours"), NEIGHBOURS);
pub const ALIGNMENT_VELOCITY: Key =
    Key::working("alignment_velocity", phrase!("key_alignment_velocity"), MEAN);
pub const ALIGNMENT_OUTPUT: Key = Key::scored("alignment", phrase!("key_alignment"), Sort::VECTOR);

pub static RULES: [FlockingRule; 3] = [
    FlockingRule {
        urge: Urge::Separation,
        given: SEPARATION,
        subscript: "sep",
        label: phrase!("label_separation"),
        neighbours: SEPARATION_NEIGHBOURS,
        mean: SEPARATION_CENTRE,
        output: SEPARATION_OUTPUT,
        why_output: phrase!("why_separation"),
    },
    FlockingRule {
        urge: Urge::Cohesion,
        given: COHESION,
        subscript: "coh",
        label: phrase!("label_cohesion"),
        neighbours: COHESION_NEIGHBOURS,
        mean: COHESION_CENTRE,
        output: COHESION_OUTPUT,
        why_output: phrase!("why_cohesion"),
    },
    FlockingRule {
        urge: Urge::Alignment,
        given: ALIGNMENT,
        subscript: "ali",
        label: phrase!("label_alignment"),
        neighbours: ALIGNMENT_NEIGHBOURS,
        mean: ALIGNMENT_VELOCITY,
        output: ALIGNMENT_OUTPUT,
        why_output: phrase!("why_alignment"),
    },
];

pub struct FlockingRule {
    pub urge: Urge,
    pub given: Given<Neighbourhood>,
    subscript: &'static str,
    pub label: Phrase,
    pub neighbours: Key,
    pub mean: Key,
    pub output: Key,
    pub why_output: Phrase,
}

impl FlockingRule {
    pub fn symbol(&self, letter: &str) -> Symbol {
        Symbol::new(letter, self.subscript)
    }

    /// Whether it looks at the neighbours' positions, and not at their velocities.
    pub fn has_centre(&self) -> bool {
        self.urge != Urge::Alignment
    }
}

pub struct Neighbourhood {
    pub radius: Number,
    pub min_dot: Number,
    pub weight: Number,
}

impl Neighbourhood {
    fn read(field: Field<'_>) -> Option<Self> {
        field.table(|fields| {
            let radius = fields.required("radius", "2").and_then(read::not_negative);
            let min_dot = fields.or("min_dot", -Number::ONE, |field| read::between(field, -1, 1));
            let weight = fields.or("weight", Number::ONE, read::not_negative);
            Some(Self { radius: radius?, min_dot: min_dot?, weight: weight? })
        })
    }

    pub fn has_cone(&self) -> bool {
        self.min_dot > -Number::ONE
    }
}

const fn given(name: &'static str) -> Given<Neighbourhood> {
    Given::new(name, "{ radius = 2 }", Neighbourhood::read, FLAGS)
}
