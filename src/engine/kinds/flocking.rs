//! Separation, cohesion and alignment of one boid among others, and their blend.

use super::dice::{self, Dice};
use super::shared::{self, given, rounded, said};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::base::toml_tree::Field;
use crate::engine::document::{Block, Element, Figure, Inline, Math, Pen, Table};
use crate::engine::math::{
    Evaluator, Formula, Node, Number, Symbol, Test, Value, heading, length, xy,
};
use crate::engine::steering::{self, Body, Urge};
use crate::engine::working::{Key, Misconception, Shape, Step, Working, comparison};

/// For each rule its neighbours, their mean, and its output; and last the blend.
const KEYS: &[Key] = &[
    Key::working("separation_neighbours", phrase!("key_separation_neighbours"), Shape::Set),
    Key::working("separation_centre", phrase!("key_separation_centre"), Shape::VectorOrNone)
        .position(),
    Key::scored("separation", phrase!("key_separation"), Shape::Vector),
    Key::working("cohesion_neighbours", phrase!("key_cohesion_neighbours"), Shape::Set),
    Key::working("cohesion_centre", phrase!("key_cohesion_centre"), Shape::VectorOrNone).position(),
    Key::scored("cohesion", phrase!("key_cohesion"), Shape::Vector),
    Key::working("alignment_neighbours", phrase!("key_alignment_neighbours"), Shape::Set),
    Key::working("alignment_velocity", phrase!("key_alignment_velocity"), Shape::VectorOrNone),
    Key::scored("alignment", phrase!("key_alignment"), Shape::Vector),
    Key::scored("blend", phrase!("key_blend"), Shape::Vector),
];

const SELF_INCLUDED: Misconception =
    Misconception::new("self_included", phrase!("flocking_mistake_self_included")).about(&[
        "separation_centre",
        "cohesion_centre",
        "alignment",
    ]);
const CENTRE_AS_DIRECTION: Misconception =
    Misconception::new("centre_as_direction", phrase!("flocking_mistake_centre_as_direction"))
        .about(&["separation", "cohesion", "blend"]);
const CONE_IGNORED: Misconception =
    Misconception::new("cone_ignored", phrase!("flocking_mistake_cone_ignored"));

pub const KIND: Kind = Kind {
    name: "flocking",
    title: "Flocking",
    keys: KEYS,
    read: |fields| {
        let (agent, max_acceleration) =
            (read::agent_with_heading(fields), read::max_acceleration(fields));
        let mut numbers = 1..;
        let boids = fields
            .required("boids", "[{ position = [1, 0], velocity = [0, 1] }]")
            .and_then(|list| {
                read::limited_list(list, |boid| {
                    let number: usize = numbers.next()?;
                    let body = read::body(boid, "")?;
                    Some(Body { name: format!("{number} {}", body.name).trim_end().into(), ..body })
                })
            });
        let rules =
            Urge::ALL.map(|urge| fields.maybe(urge.name(), |field| Rule::read(urge, field)));
        let rules: Vec<Rule> =
            rules.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
        if rules.is_empty() {
            return fields.table.refuse(
                "a flocking task needs a rule",
                "add `separation`, `cohesion` or `alignment = { radius = 2 }`",
            );
        }
        let (agent, heading) = agent?;
        Some(Box::new(Flocking {
            agent,
            heading,
            boids: boids?,
            max_acceleration: max_acceleration?,
            rules,
        }))
    },
};

impl Urge {
    const ALL: [Self; 3] = [Self::Separation, Self::Cohesion, Self::Alignment];

    fn keys(self) -> [Key; 3] {
        [0, 1, 2].map(|part| KEYS[self as usize * 3 + part].clone())
    }

    fn name(self) -> &'static str {
        &KEYS[self as usize * 3 + 2].name
    }

    fn symbol(self, letter: &str) -> Symbol {
        Symbol::new(letter, &self.name()[..3])
    }
}

struct Rule {
    urge: Urge,
    radius: Number,
    min_dot: Number,
    weight: Number,
}

impl Rule {
    fn read(urge: Urge, field: Field<'_>) -> Option<Self> {
        field.table(|fields| {
            let radius = fields.required("radius", "2").and_then(read::not_negative);
            let min_dot = fields.or("min_dot", -Number::ONE, |field| read::between(field, -1, 1));
            let weight = fields.or("weight", Number::ONE, read::not_negative);
            Some(Self { urge, radius: radius?, min_dot: min_dot?, weight: weight? })
        })
    }

    fn has_cone(&self) -> bool {
        self.min_dot > -Number::ONE
    }
}

struct Flocking {
    agent: Body,
    heading: Number,
    boids: Vec<Body>,
    max_acceleration: Number,
    rules: Vec<Rule>,
}

impl Flocking {
    /// For each boid, the test of the radius and, with a `cone`, that of the cone.
    fn tests(&self, rule: &Rule, cone: bool) -> Vec<Vec<Test>> {
        let forward = Formula::literal(self.heading).heading();
        let (radius, min_dot) = (Formula::literal(rule.radius), Formula::literal(rule.min_dot));
        let tests = |boid: &Body| {
            steering::neighbour_tests(
                &Formula::literal(boid.position - self.agent.position),
                &forward,
                &radius,
                &min_dot,
            )
        };
        self.boids
            .iter()
            .map(|boid| tests(boid).into_iter().take(1 + usize::from(cone)).collect())
            .collect()
    }

    /// Why each boid is a neighbour or is not.
    fn census(&self, rule: &Rule, tests: &[Vec<Test>]) -> Option<Block> {
        let cone_title = rule.has_cone().then_some("forward · unit(offset)");
        let mut table = Table::new(
            ["Boid", "Offset", "Distance"].into_iter().chain(cone_title).chain(["Neighbour?"]),
        );
        let (evaluator, forward) = (Evaluator::new(&|_| Value::Undefined), heading(self.heading));
        for (boid, tests) in self.boids.iter().zip(tests) {
            let offset = boid.position - self.agent.position;
            let distance = length(&offset);
            let on_agent = distance == Number::ZERO;
            let in_view = rule.has_cone().then(|| match on_agent {
                true => Inline::text("no direction"),
                false => Inline::Math(comparison(forward.dot(&offset) / distance, rule.min_dot)),
            });
            let verdict = match tests.iter().position(|test| evaluator.holds(test) != Some(true)) {
                Some(0) => "no: too far",
                Some(_) => "no: out of view",
                None if on_agent => "yes: on the agent",
                None => "yes",
            };
            let cells = [
                Inline::text(&boid.name),
                given(offset),
                Inline::Math(comparison(distance, rule.radius)),
            ];
            table.row(cells.into_iter().chain(in_view).chain([Inline::text(verdict)]));
        }
        (!self.boids.is_empty()).then_some(Block::Table(table))
    }

    fn work_rule(
        &self,
        w: &mut Working,
        rule: &Rule,
        misconception: Option<Misconception>,
    ) -> Formula {
        let (urge, agent) = (rule.urge, self.agent.mover());
        let [neighbours_key, mean_key, output_key] = urge.keys();
        let limit = Formula::given("a_max", self.max_acceleration);

        let tests = self.tests(rule, rule.has_cone() && misconception != Some(CONE_IGNORED));
        let view = match rule.has_cone() {
            true => format!(
                " and in view: with forward = {}, forward · unit(offset) must be at least {}",
                Math::handy(&heading(self.heading).into()).1,
                said(rule.min_dot)
            ),
            false => ", in any direction".into(),
        };
        let census = misconception.is_none().then(|| self.census(rule, &tests)).flatten();
        let members = w.add(
            Step::new(urge.symbol("N"), Node::Select(tests))
                .key(neighbours_key)
                .evidence(census)
                .why(format!("A neighbour is at most {} away{view}.", said(rule.radius))),
        );
        let count =
            if let Value::Set(members) = w.value(&members) { members.len() as i64 } else { 0 };

        let aligns = urge == Urge::Alignment;
        let (letter, own) = if aligns { ("v", &agent.velocity) } else { ("p", &agent.position) };
        let of = self
            .boids
            .iter()
            .map(|boid| if aligns { boid.velocity } else { boid.position })
            .collect();
        let mut mean = Formula::from(Node::Mean { letter, members, of });
        if misconception == Some(SELF_INCLUDED) && count > 0 {
            mean = (mean * Formula::literal(count) + own) / Formula::literal(count + 1);
        }
        let mean =
            w.add(Step::new(urge.symbol(if aligns { "v" } else { "c" }), mean).key(mean_key).why(
                if aligns {
                    "Alignment looks at the mean of the neighbours' velocities."
                } else {
                    "The centre is the mean of the neighbours' positions."
                },
            ));

        let offset = if misconception == Some(CENTRE_AS_DIRECTION) && !aligns {
            mean.clone()
        } else {
            &mean - own
        };
        let why = match urge {
            Urge::Separation => "Separation is dynamic flee from that centre.",
            Urge::Cohesion => "Cohesion is dynamic seek to that centre.",
            Urge::Alignment => {
                "Alignment accelerates by the gap to that velocity, shortened to the greatest acceleration if it is longer."
            }
        };
        w.add(
            Step::new(urge.symbol("a"), urge.output(&mean, &offset, &limit))
                .key(output_key)
                .why(why)
                .remark_if(count == 0, "With no neighbours, this rule's output is zero."),
        )
    }

    fn rule_figure(&self, rule: &Rule, solution: &Working) -> Figure {
        let [neighbours, mean, output] = rule.urge.keys();
        let counts = |number: u32| matches!(solution.get(&neighbours), Value::Set(members) if members.contains(&number));
        let centre = xy(&self.agent.position);
        let half_angle_deg = rule.min_dot.to_f64().acos().to_degrees();
        let mut elements = vec![
            Element::Sector {
                centre,
                radius: rule.radius.to_f64(),
                heading_deg: self.heading.to_f64(),
                half_angle_deg,
                label: String::new(),
                pen: Pen::Agent,
            },
            Element::point(centre, &self.agent.name, Pen::Agent),
        ];
        elements.extend((1..).zip(&self.boids).map(|(number, boid)| {
            self.boid_mark(boid, if counts(number) { Pen::Target } else { Pen::Guide })
        }));
        let middle = solution.get(&mean).vector().filter(|_| mean.is_position);
        elements.extend(middle.map(|middle| Element::point(xy(&middle), "centre", Pen::Opposite)));
        let (arrow, result) = shared::result_elements(
            solution,
            &self.agent.position,
            &[(output.clone(), Pen::Result)],
        );
        let alt = format!(
            "The neighbourhood of radius {} around {}. Neighbours: {}.{result}",
            said(rule.radius),
            self.agent.name,
            rounded(solution.get(&neighbours))
        );
        Figure::plane(output.title.english(), alt, [elements, arrow].concat())
    }

    /// In a crowd, labels would hide the boids.
    fn boid_mark(&self, boid: &Body, pen: Pen) -> Element {
        Element::point(
            xy(&boid.position),
            if self.boids.len() <= 30 { &boid.name } else { "" },
            pen,
        )
    }
}

impl Givens for Flocking {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut w = Working::default();
        let weighted = |rule: &Rule| {
            (
                Formula::given(rule.urge.symbol("w"), rule.weight),
                self.work_rule(&mut w, rule, misconception),
            )
        };
        let parts: Vec<_> = self.rules.iter().map(weighted).collect();
        if parts.len() > 1 {
            w.add(Step::new("blend", steering::blend(&parts)).key(KEYS[9].clone())
                .why("The blend is the weighted mean of the outputs. A rule with no neighbours adds zero, but its weight still counts."));
        }
        w
    }

    fn question(&self) -> Vec<Block> {
        let lead = format!(
            "{} flies among the numbered boids with heading {}° and",
            self.agent.name,
            said(self.heading)
        );
        let mut rules =
            Table::new(["Rule", "Radius", "View cone (min_dot)", "Weight"]).numeric(1..4);
        for rule in &self.rules {
            rules.row([
                Inline::text(rule.urge.name()),
                given(rule.radius),
                given(rule.min_dot),
                given(rule.weight),
            ]);
        }
        vec![
            shared::settings(lead, &[("greatest acceleration", "a_max", self.max_acceleration)]),
            shared::bodies("Boid", [&self.agent].into_iter().chain(&self.boids)),
            Block::Table(rules),
        ]
    }

    fn conventions(&self) -> Vec<String> {
        let neighbours = "A boid is a neighbour if its distance is at most the radius and forward · unit(offset) is at least min_dot. With no neighbours, the centre or mean is none and the output is zero.";
        let blend =
            (self.rules.len() > 1).then_some("The blend divides by the sum of all weights.");
        let by_centre = self.rules.iter().any(|rule| rule.urge != Urge::Alignment).then_some("Separation and cohesion steer by the neighbours' centre, at the greatest acceleration.");
        [neighbours].into_iter().chain(by_centre).chain(blend).map(String::from).collect()
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let populated = |rule: &&Rule| {
            Working::default().value(&Node::Select(self.tests(rule, true)).into())
                != Value::Set([].into())
        };
        let populated: Vec<Urge> =
            self.rules.iter().filter(populated).map(|rule| rule.urge).collect();
        shared::applying([
            (SELF_INCLUDED, !populated.is_empty()),
            (CENTRE_AS_DIRECTION, populated.iter().any(|&urge| urge != Urge::Alignment)),
            (CONE_IGNORED, self.rules.iter().any(Rule::has_cone)),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        if let Some(solution) = solution {
            return self.rules.iter().map(|rule| self.rule_figure(rule, solution)).collect();
        }
        let at = xy(&self.agent.position);
        let mut elements = vec![
            Element::point(at, &self.agent.name, Pen::Agent),
            Element::arrow(at, xy(&heading(self.heading)), "forward", Pen::Agent),
        ];
        elements.extend(self.boids.iter().map(|boid| self.boid_mark(boid, Pen::Target)));
        let alt = format!(
            "{} The boids lie around it as the table gives them.",
            shared::whereabouts(&self.agent)
        );
        vec![Figure::plane("The flock", alt, elements)]
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        let (at, (heading, [x, y])) = (
            dice.point(6),
            dice.pick(&[(0, [1, 0]), (90, [0, 1]), (180, [-1, 0]), (270, [0, -1])]),
        );
        // One boid is ahead and one behind, so that every rule has a neighbour and a cone matters.
        let mut offsets =
            [dice.between(1, 3), -dice.between(1, 4)].map(|far| [x * far, y * far]).to_vec();
        while offsets.len() < self.boids.len().max(3) {
            let far = dice.between(1, 8);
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
        let mut givens = format!(
            "agent = {{ position = {at:?}, velocity = {:?}, heading_deg = {heading} }}\nboids = [{}]\nmax_acceleration = {}",
            [x, y],
            boids.join(", "),
            dice.between(2, 5)
        );
        for rule in &self.rules {
            let radius =
                if rule.urge == Urge::Separation { dice.between(3, 4) } else { dice.between(5, 7) };
            givens += &format!("\n{} = {{ radius = {radius} }}", rule.urge.name());
        }
        Some(givens)
    }
}
