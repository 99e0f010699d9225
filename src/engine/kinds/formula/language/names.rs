//! What a name means at each moment of a task, and how it is printed.

use crate::engine::math::Symbol;

pub const KEYWORDS: [&str; 6] = ["if", "then", "else", "and", "or", "not"];

#[rustfmt::skip]
const GREEK: [(&str, &str); 30] = [
    ("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("delta", "δ"), ("epsilon", "ε"), ("zeta", "ζ"),
    ("eta", "η"), ("theta", "θ"), ("kappa", "κ"), ("lambda", "λ"), ("mu", "μ"), ("nu", "ν"),
    ("xi", "ξ"), ("pi", "π"), ("rho", "ρ"), ("sigma", "σ"), ("tau", "τ"), ("phi", "φ"), ("chi", "χ"),
    ("psi", "ψ"), ("omega", "ω"), ("Gamma", "Γ"), ("Delta", "Δ"), ("Theta", "Θ"), ("Lambda", "Λ"),
    ("Xi", "Ξ"), ("Sigma", "Σ"), ("Phi", "Φ"), ("Psi", "Ψ"), ("Omega", "Ω"),
];

pub fn is_name_character(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

/// Whether a given or a step can be called so.
pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(is_name_character)
        && text.chars().count() <= 60
        && !KEYWORDS.contains(&text)
        && !matches!(text, "pi" | "π")
}

fn letter(name: &str) -> &str {
    GREEK.iter().find(|(spelt, _)| *spelt == name).map_or(name, |(_, letter)| letter)
}

/// What a step without a title is called: `theta_max` is "θ_max".
pub fn default_title(key: &str) -> String {
    let (base, rest) = key.split_at(key.find('_').unwrap_or(key.len()));
    [letter(base), rest].concat()
}

/// `theta_max` is θ with the subscript "max", which a round's number follows.
pub fn symbol(name: &str, round: Option<usize>) -> Symbol {
    let (base, subscript) = name.split_once('_').unwrap_or((name, ""));
    let mut parts: Vec<String> =
        subscript.split('_').filter(|part| !part.is_empty()).map(String::from).collect();
    parts.extend(round.map(|round| round.to_string()));
    Symbol::new(letter(base), parts.join(","))
}

pub struct StepName {
    pub key: String,
    pub repeats: bool,
}

pub struct Names {
    pub givens: Vec<String>,
    /// Those that repeat stand together.
    pub steps: Vec<StepName>,
    /// 0 if the task does not repeat.
    pub rounds: usize,
}

/// When a formula is worked.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How many of the written steps lie before it.
    pub after: usize,
    /// Within a round, its number. Round 0 is the start.
    pub round: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Pi,
    Infinity,
    Truth(bool),
    Round(usize),
    Given(usize),
    /// A written step, in this round if it repeats.
    Step(usize, usize),
}

impl Names {
    /// Before a step, in the first round if it repeats.
    pub fn before(&self, step: usize) -> Moment {
        Moment { after: step, round: self.steps[step].repeats.then_some(1) }
    }

    pub fn end(&self) -> Moment {
        Moment { after: self.steps.len(), round: None }
    }

    pub fn step(&self, name: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.key == name)
    }

    pub fn given(&self, name: &str) -> Option<usize> {
        self.givens.iter().position(|given| given == name)
    }

    /// Whether a given is the start of a step that repeats.
    pub fn is_start(&self, name: &str) -> bool {
        self.given(name).is_some() && self.step(name).is_some_and(|step| self.steps[step].repeats)
    }

    /// A name means its latest value.
    pub fn meaning(&self, name: &str, now: Moment) -> Option<Meaning> {
        if let Some(step) = self.step(name) {
            let is_past = step < now.after;
            let round = match now.round {
                Some(round) if self.steps[step].repeats => round - usize::from(!is_past),
                _ => usize::from(is_past) * self.rounds.max(1),
            };
            if round > 0 {
                return Some(Meaning::Step(step, round));
            }
        }
        match (self.given(name), name, now.round) {
            (Some(given), ..) => Some(Meaning::Given(given)),
            (_, "pi" | "π", _) => Some(Meaning::Pi),
            (_, "inf", _) => Some(Meaning::Infinity),
            (_, "true" | "false", _) => Some(Meaning::Truth(name == "true")),
            (_, "n", Some(round)) => Some(Meaning::Round(round)),
            _ => self.numbered(name, now),
        }
    }

    /// `v_0` is the start of `v`, and after the rounds `v_2` is its value in the second.
    fn numbered(&self, name: &str, now: Moment) -> Option<Meaning> {
        let (stem, digits) = name.rsplit_once('_')?;
        let step = self.step(stem).filter(|&step| self.steps[step].repeats)?;
        let is_over = now.after == self.steps.len() || (step < now.after && now.round.is_none());
        match digits.parse().ok()? {
            0 => self.given(stem).map(Meaning::Given),
            round => (is_over && round <= self.rounds).then_some(Meaning::Step(step, round)),
        }
    }

    /// Where a written step stands in the working, in this round if it repeats.
    pub fn place(&self, step: usize, round: usize) -> usize {
        let repeated = self.steps.iter().filter(|step| step.repeats).count();
        let is_after_rounds = self.steps[..step].iter().any(|step| step.repeats);
        match (self.steps[step].repeats, is_after_rounds) {
            (true, _) => step + (round - 1) * repeated,
            (false, true) => step + (self.rounds - 1) * repeated,
            (false, false) => step,
        }
    }

    /// Each written step with its round, in the order of working.
    pub fn in_order(&self) -> Vec<(usize, Option<usize>)> {
        let all: Vec<usize> = (0..self.steps.len()).collect();
        let mut order = Vec::new();
        for run in all.chunk_by(|&a, &b| self.steps[a].repeats == self.steps[b].repeats) {
            if self.steps[run[0]].repeats {
                for round in 1..=self.rounds {
                    order.extend(run.iter().map(|&step| (step, Some(round))));
                }
            } else {
                order.extend(run.iter().map(|&step| (step, None)));
            }
        }
        order
    }
}
