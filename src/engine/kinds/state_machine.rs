//! A state machine whose transitions look at a distance, traced tick by tick.

use std::collections::BTreeSet;

use super::dice::{Dice, written};
use super::shared::{self, given, said};
use super::{Givens, Kind, read};
use crate::base::diagnostic::excerpt;
use crate::base::message::phrase;
use crate::base::names::{fold, listed, suggestion};
use crate::base::toml_tree::{Field, Fields};
use crate::engine::document::{Block, Drawing, Edge, Figure, Inline, Table};
use crate::engine::math::{Comparison, Formula, Number, Symbol, Vector, length, typed, vector};
use crate::engine::steering::{self, Transition};
use crate::engine::working::Row;
use crate::engine::working::{Key, Misconception, Shape, Step, Working};

const DISTANCE: Key = shared::DISTANCE.per(Row::Tick);
const STATE: Key =
    Key::scored("state", phrase!("key_state"), Shape::State(Vec::new())).per(Row::Tick);

const BOUNDARY_FLIPPED: Misconception =
    Misconception::new("boundary_flipped", phrase!("state_machine_mistake_boundary_flipped"));

const MOST_TRANSITIONS: usize = 100;

pub const KIND: Kind = Kind {
    name: "state_machine",
    title: "State machine",
    keys: &[DISTANCE, STATE],
    read: |fields| {
        let start = fields.required("start", "\"Wander\"");
        let transitions = fields.required(
            "transitions",
            "[{ from = \"Wander\", to = \"Follow\", when = \"distance < 1\" }]",
        );
        let ticks = fields.required("ticks", "[{ distance = 2 }]").and_then(|field| {
            let ticks = read::limited_list(field, |tick| tick.table(Tick::read))?;
            if ticks.is_empty() {
                field.refuse("`ticks` is empty", "add a tick such as { distance = 2 }")
            } else {
                Some(ticks)
            }
        });
        let (states, transitions) = read_machine(start?, transitions?)?;
        Some(Box::new(StateMachine { states, transitions, ticks: ticks? }))
    },
};

enum Tick {
    Distance(Number),
    Positions { agent: Vector, target: Vector },
}

impl Tick {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        match ["distance", "agent", "target"].map(|name| fields.optional(name)) {
            [Some(distance), None, None] => read::not_negative(distance).map(Self::Distance),
            [None, Some(agent), Some(target)] => read::point(agent)
                .zip(read::point(target))
                .map(|(agent, target)| Self::Positions { agent, target }),
            _ => fields.table.refuse(
                "a tick needs either a distance or two positions",
                "write { distance = 2 } or { agent = [0, 0], target = [3, 4] }",
            ),
        }
    }

    fn distance(&self) -> Number {
        match self {
            Self::Distance(distance) => *distance,
            Self::Positions { agent, target } => length(&(target - agent)),
        }
    }
}

fn read_condition(field: Field<'_>) -> Option<(Comparison, Number)> {
    use Comparison::{AtLeast, AtMost, Greater, Less};
    const SIGNS: [(&str, Comparison); 6] = [
        ("<=", AtMost),
        (">=", AtLeast),
        ("≤", AtMost),
        ("≥", AtLeast),
        ("<", Less),
        (">", Greater),
    ];
    let text = field.text()?;
    let condition = text.trim().strip_prefix("distance").and_then(|rest| {
        let (number, comparison) = SIGNS.iter().find_map(|&(sign, comparison)| {
            Some((rest.trim_start().strip_prefix(sign)?, comparison))
        })?;
        Some((comparison, typed::read_strictly(number).ok()?))
    });
    condition.or_else(|| {
        field.refuse(
            format!("cannot read the condition `{}`", excerpt(text)),
            "write `distance`, one of < <= > >=, and a number, as in \"distance < 1\"",
        )
    })
}

/// The states, with the start first, and the transitions.
fn read_machine(start: Field<'_>, list: Field<'_>) -> Option<(Vec<String>, Vec<Transition>)> {
    if !(1..=MOST_TRANSITIONS).contains(&list.items()?.len()) {
        return list.refuse(
            "a state machine has from 1 to 100 transitions",
            "list them as { from, to, when }",
        );
    }
    let read = list.list(|item| {
        item.table(|fields| {
            let [from, to] = ["from", "to"].map(|end| {
                fields.required(end, "\"Wander\"").and_then(|field| Some((field, field.words()?)))
            });
            let condition = fields.required("when", "\"distance < 1\"").and_then(read_condition);
            let ((from_field, from), (to_field, to), (comparison, threshold)) =
                (from?, to?, condition?);
            Some((
                from_field,
                to_field,
                Transition { from: from.into(), to: to.into(), comparison, threshold },
            ))
        })
    })?;
    let first = start.words()?;
    let named =
        || read.iter().flat_map(|(_, _, transition)| [transition.from.as_str(), &transition.to]);
    if !named().any(|state| state == first) {
        return start.refuse(
            format!("unknown state `{}`: no transition names it", excerpt(first)),
            suggestion(first, named().collect::<BTreeSet<_>>()),
        );
    }
    // No list declares the states, so a misspelt one shows by having no way in, or by having no way
    // out and nearly the name of another.
    let is_left = |state: &str| read.iter().any(|(_, _, transition)| transition.from == state);
    let is_entered = |state: &str| {
        state == first || read.iter().any(|(_, _, transition)| transition.to == state)
    };
    let mut states = vec![first.to_owned()];
    let mut sound = true;
    for (field, state) in read
        .iter()
        .flat_map(|(from, to, transition)| [(from, &transition.from), (to, &transition.to)])
    {
        let others =
            || named().filter(|other| other != state && is_entered(other)).collect::<BTreeSet<_>>();
        let fault = match others().into_iter().find(|other| is_slip_for(state, other)) {
            _ if states.contains(state) => continue,
            _ if !is_entered(state) && is_left(first) => {
                Some("it is not the start, and no transition leads to it".into())
            }
            Some(other) if fold(other) == fold(state) || (!is_left(state) && is_left(other)) => {
                Some(format!("it differs from `{}` only in spelling", excerpt(other)))
            }
            _ => None,
        };
        if let Some(why) = fault {
            sound = false;
            field.refuse::<()>(
                format!("unknown state `{}`: {why}", excerpt(state)),
                suggestion(state, others()),
            );
        }
        states.push(state.clone());
    }
    sound.then(|| (states, read.into_iter().map(|(_, _, transition)| transition).collect()))
}

/// `State2` is no slip for `State1`, and nor is one short name for another.
fn is_slip_for(name: &str, other: &str) -> bool {
    let (name, other) = (fold(name), fold(other));
    let wordy = (5..=80).contains(&other.len())
        && name.len() <= 80
        && name.chars().chain(other.chars()).all(char::is_alphabetic);
    let stem =
        |word: &str| word.chars().take(word.chars().count().saturating_sub(1)).collect::<String>();
    let numbered_by_letter = name.len() == other.len() && stem(&name) == stem(&other);
    name == other || (wordy && !numbered_by_letter && strsim::osa_distance(&name, &other) == 1)
}

struct StateMachine {
    states: Vec<String>,
    transitions: Vec<Transition>,
    ticks: Vec<Tick>,
}

fn condition(transition: &Transition) -> String {
    format!("distance {} {}", transition.comparison.sign(), said(transition.threshold))
}

impl StateMachine {
    fn diagram(&self) -> Figure {
        let index = |name: &String| self.states.iter().position(|state| state == name).unwrap_or(0);
        let edges = self
            .transitions
            .iter()
            .map(|t| Edge { from: index(&t.from), to: index(&t.to), label: condition(t) })
            .collect();
        let ways: String = self
            .transitions
            .iter()
            .map(|t| format!(" {} leads to {} if {}.", t.from, t.to, condition(t)))
            .collect();
        let drawing = Drawing::States { states: self.states.clone(), start: 0, edges };
        Figure {
            caption: "States and transitions".into(),
            alt: format!("The start is {}.{ways}", self.states[0]),
            drawing,
        }
    }
}

impl Givens for StateMachine {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut transitions = self.transitions.clone();
        if misconception == Some(BOUNDARY_FLIPPED) {
            transitions.iter_mut().for_each(|transition| {
                transition.comparison = transition.comparison.with_boundary_flipped()
            });
        }
        let mut w = Working::default();
        let mut state = Formula::literal(self.states[0].as_str());
        for (n, tick) in (1..).zip(&self.ticks) {
            let symbol = Symbol::new("distance", n);
            let distance = match tick {
                Tick::Distance(distance) => Formula::given(symbol, *distance),
                Tick::Positions { agent, target } => {
                    let offset = Formula::literal(*target) - Formula::literal(*agent);
                    w.add(
                        Step::new(symbol, offset.length())
                            .key(DISTANCE.numbered(n))
                            .why("The distance is the length of target − agent."),
                    )
                }
            };
            let before = w.value(&state);
            let before = before.words().unwrap_or_default();
            let exits: Vec<_> =
                transitions.iter().filter(|transition| transition.from == before).collect();
            let ways = listed(
                exits.iter().map(|exit| format!("to {} if {}", exit.to, condition(exit))),
                "or else",
            );
            let why = if exits.is_empty() {
                format!("No transition leaves {before}.")
            } else {
                format!("From {before} the machine goes {ways}.")
            };
            let key = Key { shape: Shape::State(self.states.clone()), ..STATE.numbered(n) };
            state = w.add(Step::new(Symbol::new("state", n), steering::next_state(&state, &distance, &transitions)).key(key).why(why)
                .remark_if(exits.iter().any(|exit| exit.threshold == tick.distance()),
                    "The distance is exactly on the threshold, so it matters whether the condition includes equality."));
        }
        w
    }

    fn question(&self) -> Vec<Block> {
        let mut transitions = Table::new(["From", "To", "When"]);
        for transition in &self.transitions {
            transitions
                .row([&transition.from, &transition.to, &condition(transition)].map(Inline::text));
        }
        let mut ticks = Table::new(["Tick", "Agent", "Target", "Distance"]).numeric([0]);
        for (n, tick) in (1..).zip(&self.ticks) {
            let [agent, target, distance] = match tick {
                Tick::Distance(distance) => [Inline::text(""), Inline::text(""), given(*distance)],
                Tick::Positions { agent, target } => {
                    [given(*agent), given(*target), Inline::text("")]
                }
            };
            ticks.row([given(n), agent, target, distance]);
        }
        let lead = Block::text(format!(
            "The machine starts in {} and has these transitions.",
            self.states[0]
        ));
        vec![
            lead,
            Block::Table(transitions),
            Block::Figures(vec![self.diagram()]),
            Block::text("This is what it sees at each tick."),
            Block::Table(ticks.without_empty_columns()),
        ]
    }

    fn conventions(&self) -> Vec<String> {
        vec!["Give the state after each tick. At most one transition fires in a tick: the first listed whose condition holds.".into()]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let on_boundary = |tick: &Tick| {
            self.transitions.iter().any(|transition| transition.threshold == tick.distance())
        };
        shared::applying([(BOUNDARY_FLIPPED, self.ticks.iter().any(on_boundary))])
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        let thresholds: Vec<Number> = self
            .transitions
            .iter()
            .map(|t| if t.threshold > Number::ZERO { t.threshold } else { Number::ONE })
            .collect();
        let tick = |tick: &Tick| {
            let threshold = dice.pick(&thresholds);
            if let Tick::Distance(_) = tick {
                let tenths = [
                    dice.between(1, 9),
                    dice.between(1, 9),
                    10,
                    dice.between(11, 40),
                    dice.between(11, 40),
                ];
                return format!(
                    "{{ distance = {} }}",
                    written(threshold * Number::ratio(dice.pick(&tenths), 10))
                );
            }
            let ([x, y], legs) = (dice.point(3), dice.pick(&[[3, 4], [3, 4], [5, 0]]));
            let ([dx, dy], halves) = (dice.turned(legs), dice.pick(&[1, 1, 1, 2, 3, 4, 5]));
            let agent = vector(x, y) + vector(dx, dy) * (threshold * Number::ratio(halves, 10));
            format!(
                "{{ agent = [{}, {}], target = [{x}, {y}] }}",
                written(agent.x),
                written(agent.y)
            )
        };
        Some(format!("ticks = [{}]", self.ticks.iter().map(tick).collect::<Vec<_>>().join(", ")))
    }
}
