//! One boid among others: who its neighbours are, and what each rule makes of them.

use super::rule::{FlockingRule, Neighbourhood};
use crate::base::message::{Language, Message, message, phrase};
use crate::engine::document::{Element, Figure, Math, PLACES, Pen};
use crate::engine::kinds::picture::{Picture, rounded};
use crate::engine::math::{Formula, Function, Number, Value, heading, length, xy};
use crate::engine::sorts::Boids;
use crate::engine::steering::{self, Body};
use crate::engine::working::{Evidence, Misconception, Step, Working, comparison};

pub const SELF_INCLUDED: Misconception =
    Misconception::new("self_included", phrase!("flocking_mistake_self_included")).about(&[
        "separation_centre",
        "cohesion_centre",
        "alignment",
    ]);
pub const CENTRE_AS_DIRECTION: Misconception =
    Misconception::new("centre_as_direction", phrase!("flocking_mistake_centre_as_direction"))
        .about(&["separation", "cohesion", "blend"]);
pub const CONE_IGNORED: Misconception =
    Misconception::new("cone_ignored", phrase!("flocking_mistake_cone_ignored"));

/// In a larger crowd, labels would hide the boids.
const MOST_LABELLED: usize = 30;

/// A given that is left out is zero.
pub struct Flock {
    pub agent: Body,
    pub heading: Number,
    pub boids: Vec<Body>,
    pub max_acceleration: Number,
}

impl Flock {
    /// The test of the radius and, with a `cone`, that of the cone.
    fn tests(&self, boid: &Body, near: &Neighbourhood, cone: bool) -> Vec<Formula> {
        let [within_radius, in_view] = steering::neighbour_tests(
            &Formula::literal(boid.position - self.agent.position),
            &Formula::literal(self.heading).heading(),
            &Formula::literal(near.radius),
            &Formula::literal(near.min_dot),
        );
        if cone { vec![within_radius, in_view] } else { vec![within_radius] }
    }

    fn neighbours(&self, near: &Neighbourhood, cone: bool) -> Formula {
        let counts = |boid| self.tests(boid, near, cone).into_iter().reduce(Formula::and);
        Formula::call(Function::Which, &Vec::from_iter(self.boids.iter().filter_map(counts)))
    }

    pub fn has_neighbours(&self, near: &Neighbourhood) -> bool {
        count(&Working::default().value(&self.neighbours(near, near.has_cone()))) > 0
    }

    /// Why a boid is a neighbour or is not.
    fn census_row(&self, boid: &Body, near: &Neighbourhood) -> Vec<Message> {
        let cell = |math: Math| message!("formula_alone", formula = math);
        let offset = boid.position - self.agent.position;
        let distance = length(&offset);
        let on_agent = distance == Number::ZERO;
        let mut row = vec![
            Message::verbatim(&boid.name),
            cell(Math::given(offset)),
            cell(comparison(distance, near.radius)),
        ];
        if near.has_cone() && on_agent {
            row.push(message!("census_no_direction"));
        } else if near.has_cone() {
            let facing = heading(self.heading).dot(&offset) / distance;
            row.push(cell(comparison(facing, near.min_dot)));
        }
        let fails = |test| Working::default().value(test) != true.into();
        let tests = self.tests(boid, near, near.has_cone());
        row.push(match tests.iter().position(fails) {
            Some(0) => message!("census_too_far"),
            Some(_) => message!("census_out_of_view"),
            None if on_agent => message!("census_on_agent"),
            None => message!("census_neighbour"),
        });
        row
    }

    fn census(&self, near: &Neighbourhood) -> Evidence {
        let mut titles =
            vec![message!("column_boid"), message!("column_offset"), message!("key_distance")];
        if near.has_cone() {
            titles.push(message!("column_facing"));
        }
        titles.push(message!("column_neighbour"));
        let rows = self.boids.iter().map(|boid| self.census_row(boid, near)).collect();
        Evidence::Table { titles, rows }
    }

    fn neighbours_step(
        &self,
        rule: &FlockingRule,
        near: &Neighbourhood,
        misconception: Option<Misconception>,
    ) -> Step {
        let radius = Math::given(near.radius);
        let why = if near.has_cone() {
            let (_, forward) = Math::handy(&heading(self.heading).into(), PLACES);
            let min_dot = Math::given(near.min_dot);
            message!(
                "why_neighbours_in_view",
                radius = radius,
                forward = forward,
                min_dot = min_dot
            )
        } else {
            message!("why_neighbours", radius = radius)
        };
        let cone = near.has_cone() && misconception != Some(CONE_IGNORED);
        let shows_census = misconception.is_none() && !self.boids.is_empty();
        Step::new(rule.symbol("N"), self.neighbours(near, cone))
            .key(rule.neighbours.clone().of_sort(Boids { count: self.boids.len() }))
            .evidence(shows_census.then(|| self.census(near)))
            .why(why)
    }

    /// Adds a rule's neighbours, their mean and its output, and returns the output.
    pub fn work(
        &self,
        w: &mut Working,
        rule: &FlockingRule,
        near: &Neighbourhood,
        misconception: Option<Misconception>,
    ) -> Formula {
        let members = w.add(self.neighbours_step(rule, near, misconception));
        let count = count(&w.value(&members));

        let (own, mut mean, symbol, why) = if rule.has_centre() {
            let mean = steering::mean_of("p", self.boids.iter().map(|boid| boid.position), members);
            (self.agent.mover().position, mean, rule.symbol("c"), message!("why_centre"))
        } else {
            let mean = steering::mean_of("v", self.boids.iter().map(|boid| boid.velocity), members);
            (self.agent.mover().velocity, mean, rule.symbol("v"), message!("why_mean_velocity"))
        };
        if misconception == Some(SELF_INCLUDED) && count > 0 {
            mean = (mean * Formula::literal(count) + &own) / Formula::literal(count + 1);
        }
        let mean = w.add(Step::new(symbol, mean).key(rule.mean.clone()).why(why));

        let gap = match misconception {
            Some(CENTRE_AS_DIRECTION) if rule.has_centre() => mean.clone(),
            _ => &mean - own,
        };
        let limit = Formula::given("a_max", self.max_acceleration);
        w.add(
            Step::new(rule.symbol("a"), rule.urge.output(&mean, &gap, &limit))
                .key(rule.output.clone())
                .why(rule.why_output.message())
                .remark_if(count == 0, message!("remark_no_neighbours")),
        )
    }

    fn boid_point(&self, boid: &Body, pen: Pen) -> Element {
        let label = if self.boids.len() <= MOST_LABELLED { &boid.name } else { "" };
        Element::point(xy(&boid.position), label, pen)
    }

    pub fn figure(&self, with_heading: bool, language: Language) -> Figure {
        let mut picture = Picture::new(language);
        picture.point(&self.agent, Pen::Agent);
        if with_heading {
            let (at, forward) = (xy(&self.agent.position), xy(&heading(self.heading)));
            let label = message!("label_forward").worded(language);
            picture.add(Element::arrow(at, forward, label, Pen::Agent));
        }
        for boid in &self.boids {
            picture.add(self.boid_point(boid, Pen::Target));
        }
        picture.say_where(&self.agent);
        picture.say(&message!("alt_flock"));
        picture.captioned(&message!("caption_flock"))
    }

    /// One rule's neighbourhood, with the neighbours and their centre.
    pub fn picture(
        &self,
        rule: &FlockingRule,
        near: &Neighbourhood,
        solution: &Working,
        language: Language,
    ) -> Picture {
        let neighbours = solution.get(&rule.neighbours);
        let mut picture = Picture::new(language);
        picture.add(Element::Sector {
            centre: xy(&self.agent.position),
            radius: near.radius.to_f64(),
            heading_deg: self.heading.within_a_turn().to_f64(),
            half_angle_deg: near.min_dot.to_f64().acos().to_degrees(),
            label: String::new(),
            pen: Pen::Agent,
        });
        picture.point(&self.agent, Pen::Agent);
        for (number, boid) in (1..).zip(&self.boids) {
            let counts = neighbours.items().contains(&Value::from(number));
            picture.add(self.boid_point(boid, if counts { Pen::Target } else { Pen::Guide }));
        }
        if rule.has_centre()
            && let Some(centre) = solution.get(&rule.mean).vector()
        {
            let label = message!("label_centre").worded(language);
            picture.add(Element::point(xy(&centre), label, Pen::Opposite));
        }
        picture.say(&message!(
            "alt_neighbourhood",
            radius = Math::given(near.radius),
            agent = &self.agent.name,
            neighbours = rounded(neighbours),
        ));
        picture
    }
}

fn count(neighbours: &Value) -> i64 {
    if let Value::Set(members) = neighbours { members.len() as i64 } else { 0 }
}
