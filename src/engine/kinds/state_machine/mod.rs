//! A state machine whose transitions look at a distance, traced tick by tick.

mod machine;

use machine::StateMachine;

use super::dice::{self, Dice};
use super::given::{Declaration, Flag, FlagCount, Given};
use super::question::given;
use super::{Givens, Kind, read, shared};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::{Block, Drawing, Edge, Figure, Inline, Math, Table};
use crate::engine::math::{Formula, Number, Symbol, Vector, length, vector};
use crate::engine::sorts::{Choice, Names, Sort};
use crate::engine::steering::{self, Transition};
use crate::engine::working::{Key, Misconception, Repetition, Step, Working};

const DISTANCE: Key = shared::DISTANCE.per(Repetition::Tick);
const STATE: Key = Key::scored("state", phrase!("key_state"), Sort::Choice(Choice::Ours(&[])))
    .per(Repetition::Tick);

const START: Declaration =
    Declaration::new("start", "\"Wander\"", &[Flag::new("STATE", "the first state")]);
const TRANSITIONS: Declaration = Declaration::new(
    "transitions",
    "[{ from = \"Wander\", to = \"Follow\", when = \"distance < 1\" }]",
    &[Flag::new("FROM,TO,WHEN", "a transition; repeat for each")
        .named("transition")
        .filling(&[("from", 1), ("to", 1), ("when", 1)])
        .repeated(FlagCount::OnceOrMore)],
);
const TICKS: Given<Vec<Tick>> = Given::new(
    "ticks",
    "[{ distance = 2 }]",
    Tick::read_all,
    &[Flag::new("N", "the distance at a tick; repeat for each")
        .named("distance")
        .filling(&[("distance", 1)])
        .repeated(FlagCount::OnceOrMore)],
);

const BOUNDARY_FLIPPED: Misconception =
    Misconception::new("boundary_flipped", phrase!("state_machine_mistake_boundary_flipped"));

pub const KIND: Kind = Kind {
    name: "state_machine",
    title: phrase!("kind_state_machine"),
    keys: &[DISTANCE, STATE],
    givens: &[START, TRANSITIONS, TICKS.declared],
    read: |fields| {
        let (start, transitions) = (START.field(fields), TRANSITIONS.field(fields));
        let ticks = TICKS.required(fields);
        let machine = StateMachine::read(start?, transitions?);
        Some(Box::new(MachineRun { machine: machine?, ticks: ticks? }))
    },
};

enum Tick {
    Distance(Number),
    Positions { agent: Vector, target: Vector },
}

impl Tick {
    fn read_all(list: Field<'_>) -> Option<Vec<Self>> {
        let ticks = read::limited_list(list, |tick| tick.table(Self::read))?;
        if ticks.is_empty() {
            return list.refuse(message!("no_ticks"), message!("add_tick"));
        }
        Some(ticks)
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        match ["distance", "agent", "target"].map(|name| fields.optional(name)) {
            [Some(distance), None, None] => read::not_negative(distance).map(Self::Distance),
            [None, Some(agent), Some(target)] => {
                let (agent, target) = (read::point(agent), read::point(target));
                Some(Self::Positions { agent: agent?, target: target? })
            }
            _ => fields.table.refuse(message!("bad_tick"), message!("write_tick")),
        }
    }

    fn distance(&self) -> Number {
        match self {
            Self::Distance(distance) => *distance,
            Self::Positions { agent, target } => length(&(target - agent)),
        }
    }

    /// Another tick of the same form, whose distance is on, below or above `threshold`.
    fn draw(&self, threshold: Number, dice: &mut Dice) -> Node {
        if let Self::Distance(_) = self {
            let below = [dice.between(1, 9), dice.between(1, 9)];
            let above = [dice.between(11, 40), dice.between(11, 40)];
            let tenths = dice.pick(&[below[0], below[1], 10, above[0], above[1]]);
            return dice::table([(
                "distance",
                dice::number(threshold * Number::ratio(tenths, 10)),
            )]);
        }
        let ([x, y], legs) = (dice.point(3), dice.pick(&[[3, 4], [3, 4], [5, 0]]));
        let ([dx, dy], halves) = (dice.turned(legs), dice.pick(&[1, 1, 1, 2, 3, 4, 5]));
        let agent = vector(x, y) + vector(dx, dy) * (threshold * Number::ratio(halves, 10));
        dice::table([("agent", dice::pair([agent.x, agent.y])), ("target", dice::pair([x, y]))])
    }
}

struct MachineRun {
    machine: StateMachine,
    ticks: Vec<Tick>,
}

fn condition(transition: &Transition, language: Language) -> String {
    condition_of(transition).worded(language)
}

fn condition_of(transition: &Transition) -> Message {
    let (sign, threshold) = (transition.comparison.sign(), Math::given(transition.threshold));
    message!("transition_condition", sign = sign.to_string(), threshold = threshold)
}

/// What can happen in `state`, from which these transitions lead.
fn ways_out(state: &str, exits: &[&Transition]) -> Message {
    let way =
        |exit: &&Transition| message!("way_out", to = &exit.to, condition = condition_of(exit));
    let or_else = |first, next| message!("way_out_or_else", first = first, next = next);
    match exits.iter().map(way).reduce(or_else) {
        Some(ways) => message!("why_ways_out", state = state, ways = ways),
        None => message!("why_no_way_out", state = state),
    }
}

impl MachineRun {
    fn diagram(&self, language: Language) -> Figure {
        let StateMachine { states, transitions } = &self.machine;
        let index = |name: &String| states.iter().position(|state| state == name).unwrap_or(0);
        let mut alt = message!("alt_start", state = self.machine.start()).worded(language);
        let mut edges = Vec::new();
        for transition in transitions {
            let (from, to, label) =
                (&transition.from, &transition.to, condition(transition, language));
            let way = message!("alt_transition", from = from, to = to, condition = &label);
            alt = alt + " " + &way.worded(language);
            edges.push(Edge { from: index(from), to: index(to), label });
        }
        let drawing = Drawing::States { states: states.clone(), start: 0, edges };
        Figure { caption: message!("caption_states").worded(language), alt, drawing }
    }

    fn table_of_transitions(&self, language: Language) -> Block {
        let titles = [message!("column_from"), message!("column_to"), message!("column_when")];
        let mut table = Table::new(titles.map(|title| title.worded(language)));
        for transition in &self.machine.transitions {
            let when = condition(transition, language);
            table.row([&transition.from, &transition.to, &when].map(Inline::text));
        }
        Block::Table(table)
    }

    fn table_of_ticks(&self, language: Language) -> Block {
        let titles = [
            Repetition::Tick.title(),
            message!("column_agent"),
            message!("column_target"),
            message!("key_distance"),
        ];
        let mut table = Table::new(titles.map(|title| title.worded(language))).numeric([0]);
        let empty = || Inline::text("");
        for (n, tick) in (1..).zip(&self.ticks) {
            table.row(match *tick {
                Tick::Distance(distance) => [given(n), empty(), empty(), given(distance)],
                Tick::Positions { agent, target } => {
                    [given(n), given(agent), given(target), empty()]
                }
            });
        }
        Block::Table(table.without_empty_columns())
    }
}

impl Givens for MachineRun {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut transitions = self.machine.transitions.clone();
        if misconception == Some(BOUNDARY_FLIPPED) {
            for transition in &mut transitions {
                transition.comparison = transition.comparison.with_boundary_flipped();
            }
        }
        let mut w = Working::default();
        let states = Choice::Own(Names::new(self.machine.states.iter().map(String::as_str)));
        let mut state = Formula::literal(self.machine.start());
        for (n, tick) in (1..).zip(&self.ticks) {
            let symbol = Symbol::worded(phrase!("symbol_distance"), n);
            let distance = match *tick {
                Tick::Distance(distance) => Formula::given(symbol, distance),
                Tick::Positions { agent, target } => {
                    let offset = Formula::literal(target) - Formula::literal(agent);
                    let step = Step::new(symbol, offset.length()).key(DISTANCE.numbered(n));
                    w.add(step.why(message!("why_tick_distance")))
                }
            };
            let before = w.value(&state);
            let before = before.words().unwrap_or_default();
            let exits: Vec<_> = transitions.iter().filter(|exit| exit.from == before).collect();
            let on_threshold = exits.iter().any(|exit| exit.threshold == tick.distance());
            let next = steering::next_state(&state, &distance, &transitions);
            state = w.add(
                Step::new(Symbol::new("state", n), next)
                    .key(STATE.numbered(n).of_sort(states.clone()))
                    .why(ways_out(before, &exits))
                    .remark_if(on_threshold, message!("remark_on_threshold")),
            );
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        vec![
            Block::text(
                message!("question_machine", state = self.machine.start()).worded(language),
            ),
            self.table_of_transitions(language),
            Block::Figures(vec![self.diagram(language)]),
            Block::text(message!("question_ticks").worded(language)),
            self.table_of_ticks(language),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        vec![message!("convention_transitions")]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let on_boundary = |tick: &Tick| {
            self.machine
                .transitions
                .iter()
                .any(|transition| transition.threshold == tick.distance())
        };
        shared::applying([(BOUNDARY_FLIPPED, self.ticks.iter().any(on_boundary))])
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let mut thresholds = Vec::new();
        for &Transition { threshold, .. } in &self.machine.transitions {
            thresholds.push(if threshold > Number::ZERO { threshold } else { Number::ONE });
        }
        let ticks = self.ticks.iter().map(|tick| tick.draw(dice.pick(&thresholds), dice));
        Some(dice::table([("ticks", dice::list(ticks))]))
    }
}
