//! Separation, cohesion and alignment of one boid among others, and their blend.

mod flock;
mod rule;

use flock::{CENTRE_AS_DIRECTION, CONE_IGNORED, Flock, SELF_INCLUDED};
use rule::{FlockingRule, Neighbourhood, RULES};

use super::common_givens::{self, FACING_AGENT, MAX_ACCELERATION};
use super::dice::{self, Dice};
use super::given::{Ask, Flag, FlagCount, Given};
use super::question::{self, given};
use super::{Givens, Kind, read, shared};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::{Block, Figure, Inline, Math, Pen, Table};
use crate::engine::math::{Formula, Number};
use crate::engine::sorts::Sort;
use crate::engine::steering::{self, Body, Urge};
use crate::engine::working::{Key, Misconception, Step, Working};

const BLEND: Key = Key::scored("blend", phrase!("key_blend"), Sort::VECTOR);

const BOIDS: Given<Vec<Body>> = Given::new(
    "boids",
    "[{ position = [1, 0], velocity = [0, 1] }]",
    read_boids,
    &[Flag::new("X,Y[,VX,VY]", "another boid; repeat for each")
        .named("boid")
        .filling(&[("position", 2), ("velocity", 2)])
        .repeated(FlagCount::AnyNumber)],
);

pub const KIND: Kind = Kind {
    name: "flocking",
    title: phrase!("kind_flocking"),
    keys: &[
        rule::SEPARATION_NEIGHBOURS,
        rule::SEPARATION_CENTRE,
        rule::SEPARATION_OUTPUT,
        rule::COHESION_NEIGHBOURS,
        rule::COHESION_CENTRE,
        rule::COHESION_OUTPUT,
        rule::ALIGNMENT_NEIGHBOURS,
        rule::ALIGNMENT_VELOCITY,
        rule::ALIGNMENT_OUTPUT,
        BLEND,
    ],
    givens: &[
        FACING_AGENT.declared,
        MAX_ACCELERATION.declared,
        BOIDS.declared,
        rule::SEPARATION.declared,
        rule::COHESION.declared,
        rule::ALIGNMENT.declared,
    ],
    read: |fields| Some(Box::new(Flocking::read(fields)?)),
};

/// Each name begins with the boid's number.
fn read_boids(list: Field<'_>) -> Option<Vec<Body>> {
    let mut boids = read::limited_list(list, |boid| common_givens::body(boid, ""))?;
    for (number, boid) in (1..).zip(&mut boids) {
        boid.name = format!("{number} {}", boid.name).trim_end().into();
    }
    Some(boids)
}

struct Flocking {
    flock: Flock,
    rules: Vec<GivenRule>,
    blends: bool,
}

struct GivenRule {
    rule: &'static FlockingRule,
    near: Neighbourhood,
    /// Whether any of its steps is asked for or goes into the blend.
    is_used: bool,
    /// The same for its output.
    steers: bool,
}

impl Flocking {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let ask = Ask::read(fields);
        let read = RULES.each_ref().map(|rule| rule.given.optional(fields));
        let all_are_sound = read.iter().all(Option::is_some);
        let blends = read.iter().flatten().flatten().count() > 1 && ask.includes(&BLEND);
        let mut rules = Vec::new();
        for (rule, near) in RULES.iter().zip(read) {
            let Some(Some(near)) = near else { continue };
            let steers = blends || ask.includes(&rule.output);
            let is_used = steers || ask.includes(&rule.neighbours) || ask.includes(&rule.mean);
            rules.push(GivenRule { rule, near, is_used, steers });
        }
        let faces = rules.iter().any(|each| each.is_used && each.near.has_cone());
        let agent = common_givens::facing_agent(fields, faces);
        let limit = MAX_ACCELERATION.required_if(rules.iter().any(|each| each.steers), fields);
        let boids = BOIDS.required(fields);
        if !all_are_sound {
            return None;
        }
        if rules.is_empty() {
            return fields
                .table
                .refuse(message!("no_flocking_rule"), message!("add_flocking_rule"));
        }
        let (agent, heading) = agent?;
        let flock = Flock {
            agent,
            heading: heading.unwrap_or(Number::ZERO),
            boids: boids?,
            max_acceleration: limit?.unwrap_or(Number::ZERO),
        };
        Some(Self { flock, rules, blends })
    }

    fn used_rules(&self) -> impl Iterator<Item = &GivenRule> {
        self.rules.iter().filter(|each| each.is_used)
    }

    fn has_cone(&self) -> bool {
        self.used_rules().any(|each| each.near.has_cone())
    }

    fn table_of_rules(&self, language: Language) -> Block {
        let mut titles = vec![message!("column_rule"), message!("column_radius")];
        if self.has_cone() {
            titles.push(message!("column_cone"));
        }
        if self.blends {
            titles.push(message!("column_weight"));
        }
        let mut table =
            Table::new(titles.iter().map(|title| title.worded(language))).numeric(1..titles.len());
        for GivenRule { rule, near, .. } in self.used_rules() {
            let name = rule.label.message().worded(language);
            let mut cells = vec![Inline::text(name), given(near.radius)];
            if self.has_cone() {
                cells.push(given(near.min_dot));
            }
            if self.blends {
                cells.push(given(near.weight));
            }
            table.row(cells);
        }
        Block::Table(table)
    }
}

impl Givens for Flocking {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut w = Working::default();
        let mut weighted = Vec::new();
        for GivenRule { rule, near, .. } in &self.rules {
            let output = self.flock.work(&mut w, rule, near, misconception);
            weighted.push((Formula::given(rule.symbol("w"), near.weight), output));
        }
        if weighted.len() > 1 {
            w.add(
                Step::new(phrase!("symbol_blend"), steering::blend(&weighted))
                    .key(BLEND)
                    .why(message!("why_blend")),
            );
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let flock = &self.flock;
        let mut settings = Vec::new();
        if self.has_cone() {
            settings.push(message!("setting_heading", value = Math::degrees(flock.heading)));
        }
        if self.rules.iter().any(|each| each.steers) {
            settings.push(question::greatest_acceleration(flock.max_acceleration));
        }
        let what = message!("question_flocks", agent = &flock.agent.name);
        let everyone: Vec<&Body> = [&flock.agent].into_iter().chain(&flock.boids).collect();
        let aligns = self.used_rules().any(|each| !each.rule.has_centre());
        vec![
            question::situation(&what, settings, language),
            question::bodies(&message!("column_boid"), &everyone, aligns, language),
            self.table_of_rules(language),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        let neighbours = if self.has_cone() {
            message!("convention_neighbours_in_view")
        } else {
            message!("convention_neighbours")
        };
        let mut rules = vec![neighbours, message!("convention_no_neighbours")];
        if self.rules.iter().any(|each| each.steers && each.rule.has_centre()) {
            rules.push(message!("convention_by_centre"));
        }
        if self.rules.iter().any(|each| each.steers && !each.rule.has_centre()) {
            rules.push(message!("convention_alignment"));
        }
        if self.blends {
            rules.push(message!("convention_blend"));
        }
        rules
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let populated: Vec<&GivenRule> =
            self.used_rules().filter(|each| self.flock.has_neighbours(&each.near)).collect();
        shared::applying([
            (SELF_INCLUDED, !populated.is_empty()),
            (CENTRE_AS_DIRECTION, populated.iter().any(|each| each.rule.has_centre())),
            (CONE_IGNORED, self.has_cone()),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        let Some(solution) = solution else {
            return vec![self.flock.figure(self.has_cone(), language)];
        };
        let mut figures = Vec::new();
        for GivenRule { rule, near, steers, .. } in self.used_rules() {
            let mut picture = self.flock.picture(rule, near, solution, language);
            if *steers {
                picture.output(solution, &rule.output, rule.label, &self.flock.agent, Pen::Result);
            }
            figures.push(picture.captioned(&rule.output.title));
        }
        figures
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let at = dice.point(6);
        let (heading, forward) =
            dice.pick(&[(0, [1, 0]), (90, [0, 1]), (180, [-1, 0]), (270, [0, -1])]);
        // One boid is ahead and one behind, so that every rule has a neighbour and a cone matters.
        let ahead = [4, dice.pick(&[-3, 3])];
        let behind = dice.pick(&[[-3, -4], [-3, 4], [-6, 8], [-8, -6]]);
        let [x, y] = forward;
        let turned = |[along, left]: [i64; 2]| [along * x - left * y, along * y + left * x];
        let mut offsets = vec![turned(ahead), turned(behind)];
        while offsets.len() < self.flock.boids.len().max(3) {
            let far = dice.between(4, 12);
            let legs = dice.pick(&[[3, 4], [3, 4], [6, 8], [far, 0]]);
            let offset = dice.turned(legs);
            if !offsets.contains(&offset) || offsets.len() > 20 {
                offsets.push(offset);
            }
        }
        let mut boids = Vec::new();
        while !offsets.is_empty() {
            let offset = offsets.swap_remove(dice.between(0, offsets.len() as i64 - 1) as usize);
            boids.push(dice::body(dice::plus(at, offset), dice.point(3)));
        }
        let agent = dice::table([
            ("position", dice::pair(at)),
            ("velocity", dice::pair(forward)),
            ("heading_deg", dice::number(heading)),
        ]);
        let mut givens = vec![
            ("agent", agent),
            ("boids", dice::list(boids)),
            ("max_acceleration", dice::number(dice.between(2, 5))),
        ];
        for GivenRule { rule, .. } in &self.rules {
            let radius = match rule.urge {
                Urge::Separation => dice.between(5, 6),
                Urge::Cohesion | Urge::Alignment => dice.between(7, 11),
            };
            givens
                .push((rule.given.declared.name, dice::table([("radius", dice::number(radius))])));
        }
        Some(dice::table(givens))
    }
}
