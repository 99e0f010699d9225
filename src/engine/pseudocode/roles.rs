//! Which parameter of the steering function is the agent, and which the target.
//!
//! Mixing them up turns seek into flee. So names that say which is which outrank the order. The
//! order decides alone only where the names go with it; otherwise both readings are kept.

use super::syntax::{Name, Parameter, Program};
use super::vocabulary::{among, is_number_type, is_result_type, is_vector_type, limit, setting};

/// Parts of a name that make it the target's, wherever they stand.
const TARGET_PARTS: [&str; 6] = ["target", "destination", "threat", "quarry", "ziel", "gegner"];
const TARGET_WORDS: &str = "goal goalpos dest destpos other to tgt dst aim waypoint danger";
/// These hint at the target, though of hunter and prey either may be the one that steers.
const MAYBE_TARGET_WORDS: &str = "enemy opponent foe player prey predator pursuer evader hunter \
    chaser victim leader mouse cursor food obstacle point spot t";
const POSITION_WORDS: &str = "position pos location loc source src origin start from here";
/// These hint at the agent, though its target may be a boid as well.
const MAYBE_AGENT_WORDS: &str = "c vehicle boid bot npc unit ai actor entity";
const AGENT_WORDS: &str = "agent character char owner seeker current cur curr";
/// One of each, in this order, is most likely an agent and its target.
const HUNTER_WORDS: &str = "hunter predator chaser pursuer follower jaeger jäger verfolger raeuber \
    räuber fahrzeug figur einheit";
const HUNTED_WORDS: &str = "prey victim evader leader beute opfer verfolgter feind spieler futter";
const SELF_WORDS: &str = "self this me my own mypos myposition";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Party {
    Agent,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A character, or its position.
    Character(Party),
    Velocity(Party),
    /// A limit or a setting.
    Number,
    /// Where the function leaves its result.
    Output,
    Unknown,
}

/// One reading of the names that the steering function is given.
pub struct Roles {
    pub parameters: Vec<Role>,
    /// What code without a parameter for the target calls it, if not `target`.
    target_term: Option<&'static str>,
}

pub enum Readings {
    /// The first under which the code is a behaviour counts.
    InOrder(Vec<Roles>),
    /// The names do not settle which of two parameters is the target.
    Either {
        /// With the first as the agent, and with the second.
        readings: [Roles; 2],
        names: [String; 2],
        /// Whether the names speak against the order, and are not merely silent.
        is_disputed: bool,
        /// Whether they are a hunter and what it hunts, in this order.
        is_hunt: bool,
    },
}

/// What a name says about its bearer, from surely the agent to surely the target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Myself,
    Agent,
    MaybeAgent,
    Position,
    Nothing,
    MaybeTarget,
    Target,
}

impl Roles {
    pub fn is_target(&self, term: &str) -> bool {
        term == "target" || self.target_term == Some(term)
    }
}

pub fn readings(program: &Program) -> Readings {
    let parameters = &program.entry.parameters;
    let claim_of = |at: &usize| match &parameters[*at].kind {
        Some(kind) if claim(kind) == Claim::Target => Claim::Target,
        _ => claim(&parameters[*at].name),
    };
    let mut characters: Vec<usize> =
        (0..parameters.len()).filter(|&at| fixed_role(&parameters[at]).is_none()).collect();
    characters.retain(|&at| !is_velocity(&parameters[at].name));
    let has_self = parameters.first().is_some_and(is_self);
    let reading = |agent, target| roles(program, agent, target);

    // `min_by_key` takes the first of equals, so the order decides where the names do not.
    let Some(agent) = characters.iter().copied().min_by_key(claim_of) else {
        return Readings::InOrder(vec![reading(None, None)]);
    };
    if claim_of(&agent) == Claim::Target {
        return Readings::InOrder(vec![reading(None, Some(agent))]);
    }
    let others = characters.iter().copied().filter(|&at| at != agent);
    let Some(target) = others.rev().max_by_key(claim_of) else {
        let mut both = vec![reading(Some(agent), None), reading(None, Some(agent))];
        if claim_of(&agent) == Claim::MaybeTarget || (has_self && claim_of(&agent) > Claim::Agent) {
            both.reverse();
        }
        return Readings::InOrder(both);
    };
    let is_said = match (claim_of(&agent), claim_of(&target)) {
        (one, other) if one == other => false,
        (Claim::Myself | Claim::Agent, _) | (_, Claim::Target) => true,
        claims => claims == (Claim::MaybeAgent, Claim::MaybeTarget),
    };
    if is_said {
        return Readings::InOrder(vec![reading(Some(agent), Some(target))]);
    }
    let (first, second) = (agent.min(target), agent.max(target));
    let names = [first, second].map(|at| &parameters[at].name);
    let is_disputed = target < agent || claim_of(&agent) == Claim::MaybeTarget || descend(names);
    let in_order = reading(Some(first), Some(second));
    if !is_disputed && go_with_the_order(names) {
        return Readings::InOrder(vec![in_order]);
    }
    Readings::Either {
        readings: [in_order, reading(Some(second), Some(first))],
        names: names.map(|name| name.text.clone()),
        is_disputed,
        is_hunt: has_word(names[0], HUNTER_WORDS) && has_word(names[1], HUNTED_WORDS),
    }
}

/// Whether the steering function or its class has `word` in its name.
pub fn is_named(program: &Program, word: &str) -> bool {
    let mut names = program.entry.class.iter().chain([&program.entry.name]);
    names.any(|name| words(&Name::new(name)).iter().any(|part| part == word))
}

/// Whether two names are mere labels, or hint that the agent comes first. Any other word may mean
/// something to a reader that it does not mean here.
fn go_with_the_order(names: [&Name; 2]) -> bool {
    let labels = labels(names);
    let [first, second] = names.map(claim);
    labels.iter().all(|label| label.chars().count() <= 2)
        || among(&labels[0], "a c")
        || labels[1] == "b"
        || (first < Claim::Nothing && second >= Claim::Nothing)
        || second == Claim::MaybeTarget
}

/// Whether the second label is the one that should lead, as in `(B, A)` and `(p2, p1)`.
fn descend(names: [&Name; 2]) -> bool {
    let [first, second] = labels(names);
    let difference = first.chars().zip(second.chars()).find(|(one, other)| one != other);
    let is_short = first.len() <= 2 && second.len() == first.len();
    match difference {
        Some((one, other)) if is_short && other.is_ascii_digit() => one > other,
        // `c` is the usual letter for the character that steers.
        Some((one, 'a')) => is_short && one != 'c',
        _ => false,
    }
}

/// What tells two names apart: `a` and `b` for `posA` and `posB`, `1` and `2` for `first` and
/// `second`.
fn labels(names: [&Name; 2]) -> [String; 2] {
    let [first, second] = names.map(bearer);
    [(&first, &second), (&second, &first)].map(|(own, other)| {
        let label: String = own.iter().filter(|word| !other.contains(word)).cloned().collect();
        match label.as_str() {
            "first" | "one" | "lhs" => "1".to_owned(),
            "second" | "two" | "rhs" => "2".to_owned(),
            _ => label,
        }
    })
}

/// `agent` and `target` are the numbers of their parameters.
fn roles(program: &Program, agent: Option<usize>, target: Option<usize>) -> Roles {
    let parameters = &program.entry.parameters;
    let parties = [(agent, Party::Agent), (target, Party::Target)];
    let mut latest = Party::Agent;
    let mut roles = Vec::new();
    for (at, parameter) in parameters.iter().enumerate() {
        let name = &parameter.name;
        roles.push(if let Some(role) = fixed_role(parameter) {
            role
        } else if let Some(&(_, party)) = parties.iter().find(|(number, _)| *number == Some(at)) {
            latest = party;
            Role::Character(party)
        } else if is_velocity(name) {
            // `velA` goes with `posA`. With no such hint it goes with the position before it.
            let namesake = parties.iter().find(|(number, _)| {
                number.is_some_and(|number| bearer(&parameters[number].name) == bearer(name))
            });
            Role::Velocity(match (namesake, claim(name)) {
                (Some(&(_, party)), _) if !bearer(name).is_empty() => party,
                (_, Claim::Target) => Party::Target,
                (_, claim) if claim <= Claim::Agent || bearer(name).is_empty() => Party::Agent,
                _ => latest,
            })
        } else {
            Role::Unknown
        });
    }
    let terms = "target goal destination threat quarry prey enemy".split(' ');
    let used: Vec<&str> = terms.filter(|term| program.words.contains(*term)).collect();
    let is_free = target.is_none() && used.len() == 1;
    Roles { parameters: roles, target_term: is_free.then(|| used[0]) }
}

/// The role of a parameter that is neither of the two characters, nor a velocity.
fn fixed_role(parameter: &Parameter) -> Option<Role> {
    let (name, kind) = (&parameter.name.term, parameter.kind.as_ref().map(|kind| &*kind.term));
    let is_number = match kind {
        Some(kind) => is_number_type(kind),
        None => limit(name).is_some() || setting(name).is_some() || among(name, "speed delta"),
    };
    let may_be_filled = kind.is_none_or(|kind| parameter.shared && is_vector_type(kind));
    let is_named_output = among(name, "out output result steering steer force acceleration")
        || name.starts_with("out");
    if is_number {
        Some(Role::Number)
    } else if kind.is_some_and(is_result_type) || (may_be_filled && is_named_output) {
        Some(Role::Output)
    } else if is_self(parameter) {
        Some(Role::Character(Party::Agent))
    } else {
        None
    }
}

/// Python's `self` is the agent, or the behaviour that steers it.
fn is_self(parameter: &Parameter) -> bool {
    parameter.name.text == "self" && parameter.kind.is_none()
}

fn is_velocity(name: &Name) -> bool {
    name.term.ends_with("velocity") || has_word(name, "velocity vel")
}

fn has_word(name: &Name, list: &str) -> bool {
    words(name).iter().any(|word| among(word, list))
}

fn claim(name: &Name) -> Claim {
    let words = words(name);
    let has = |list| words.iter().any(|word| among(word, list));
    if TARGET_PARTS.iter().any(|part| name.term.contains(part)) || has(TARGET_WORDS) {
        Claim::Target
    } else if has(MAYBE_TARGET_WORDS) {
        Claim::MaybeTarget
    } else if has(SELF_WORDS) {
        Claim::Myself
    } else if has(AGENT_WORDS) {
        Claim::Agent
    } else if has(MAYBE_AGENT_WORDS) {
        Claim::MaybeAgent
    } else if words.iter().all(|word| among(word, POSITION_WORDS)) {
        Claim::Position
    } else {
        Claim::Nothing
    }
}

/// The words of a name that say whose position or velocity it is.
fn bearer(name: &Name) -> Vec<String> {
    let mut words = words(name);
    words.retain(|word| !among(word, "position pos location velocity vel"));
    words
}

/// `targetPos2` and `target_pos_2` are `target`, `pos` and `2`.
fn words(name: &Name) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = '_';
    for letter in name.text.chars() {
        if before.is_lowercase() && (letter.is_uppercase() || letter.is_numeric()) {
            spaced.push('_');
        }
        spaced.extend(letter.to_lowercase());
        before = letter;
    }
    spaced.split('_').filter(|word| !word.is_empty()).map(String::from).collect()
}
