//! A step as it goes on the blackboard: formula, numbers substituted, exact result, decimal.

mod brackets;
mod calls;
mod checks;

pub use checks::comparison;

use std::cell::{Cell, RefCell};

use super::{Cite, Step, Working};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Equation, Fence, Math, Relation};
use crate::engine::math::{Evaluator, Formula, Function, Node, Number, Value, Vector};
use brackets::{applied, negative, operand, power, product, scaled_down, single, sum};

/// A mean of more vectors than this shows their sum and not each.
const MOST_SUMMANDS: usize = 4;

pub struct Chalk<'a> {
    working: &'a Working,
    /// A student's values, to write in place of the key's.
    own: Option<&'a [Value]>,
    rounded: Cell<bool>,
    checks: RefCell<Vec<Message>>,
    /// Whether a function is being written out that repeats its argument. One inside it is not.
    is_expanding: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Symbols, noting each comparison that chooses between cases.
    Checking,
    Symbols,
    Numbers,
}

impl<'a> Chalk<'a> {
    pub fn new(working: &'a Working, own: Option<&'a [Value]>) -> Self {
        let (rounded, is_expanding) = (Cell::new(false), Cell::new(false));
        Self { working, own, rounded, checks: RefCell::default(), is_expanding }
    }

    /// The comparisons that lead to a step's formula, and its chain.
    pub fn step(&self, index: usize, places: u32) -> Option<(Vec<Message>, Equation)> {
        let step = &self.working.steps[index];
        let formula = step.formula()?;
        let value = self.value(formula);
        let left = Math::symbol(&step.symbol);
        let mut links = match &value {
            Value::Words(choice) => {
                self.write(formula, Mode::Checking);
                let words = step.key.as_ref().map(|key| key.shape.words_for(choice));
                vec![(
                    Relation::Equal,
                    Math::Words(words.unwrap_or_else(|| Message::verbatim(choice))),
                )]
            }
            _ if value.components().is_empty() => {
                if matches!(**formula, Node::Cases { .. }) {
                    self.write(formula, Mode::Checking);
                }
                Math::results(&value, places)
            }
            _ => self.calculation(formula, &value, places),
        };
        links.dedup_by(|next, last| next.1 == last.1);
        links.retain(|link| link.1 != left || step.symbol.name.is_empty());
        if let Some((_, result)) = links.last_mut() {
            *result = with_unit(result.clone(), step);
        }
        Some((self.checks.take(), Equation { left, links }))
    }

    /// The formula, the numbers put into it, and the result.
    fn calculation(&self, formula: &Formula, value: &Value, places: u32) -> Vec<(Relation, Math)> {
        let line = |math: &Math| math.line(Language::english());
        let symbols = self.write(formula, Mode::Checking);
        self.rounded.set(false);
        let numbers = match &**formula {
            Node::Length(inner) => self.pythagoras(inner),
            _ => self.write(formula, Mode::Numbers),
        };
        let mut results = Math::results(value, places);
        // Fractions are the exact result of a division; elsewhere decimals that end say it better.
        if !line(&numbers).contains('/') && results.len() > 1 && results[1].0 == Relation::Equal {
            results.remove(0);
        }
        let mut links = vec![(Relation::Equal, symbols), (Relation::Equal, numbers)];
        if self.rounded.get() {
            (links[1].0, results[0].0) = (Relation::Approximately, Relation::Approximately);
        }
        // A substitution that is the result already is not written twice.
        links.retain(|link| results.iter().all(|result| line(&result.1) != line(&link.1)));
        links.extend(results);
        links
    }

    fn evaluate<T>(&self, run: impl FnOnce(Evaluator<'_>) -> T) -> T {
        let value = |index: usize| {
            self.own.map_or(&self.working.steps[index].value, |own| &own[index]).clone()
        };
        run(Evaluator::new(&value))
    }

    fn value(&self, formula: &Formula) -> Value {
        self.evaluate(|evaluator| evaluator.value(formula))
    }

    fn handy(&self, value: impl Into<Value>) -> Math {
        let (relation, math) = Math::handy(&value.into());
        self.rounded.set(self.rounded.get() || relation == Relation::Approximately);
        math
    }

    fn write(&self, formula: &Formula, mode: Mode) -> Math {
        let write = |part: &Formula| self.write(part, mode);
        let numbers = mode == Mode::Numbers;
        match &**formula {
            Node::Given(symbol, _) if !numbers || symbol.name == "π" => Math::symbol(symbol),
            Node::Literal(value) | Node::Given(_, value) => Math::given(value.clone()),
            Node::Step(index) => self.cite(*index, formula, numbers),
            Node::Negative(a) => negative(write(a)),
            Node::Sum(a, b) => sum(write(a), write(b)),
            Node::Difference(a, b) => Math::between(write(a), '−', operand(write(b))),
            Node::Dot(a, b) if matches!(**b, Node::Product(..)) => {
                product(self.factor(a, mode), write(b).bracketed())
            }
            Node::Product(a, b) | Node::Dot(a, b) => {
                product(self.factor(a, mode), self.factor(b, mode))
            }
            Node::Quotient(a, b) if numbers && self.value(a).is_vector() => {
                scaled_down(self.factor(a, mode), write(b))
            }
            Node::Quotient(a, b) => Math::fraction(write(a), write(b)),
            Node::Power(a, b) => power(write(a), write(b)),
            Node::Call(function, arguments) => self.call(*function, arguments, mode),
            Node::Tuple(parts) if self.value(formula).is_vector() => {
                Math::Vector(parts.iter().map(write).collect())
            }
            Node::Tuple(parts) => Math::Fenced(Fence::Braces, parts.iter().map(write).collect()),
            Node::Item(..) | Node::Component(..) if numbers => self.handy(self.value(formula)),
            Node::Component(vector, axis) => indexed(write(vector), ["x", "y", "z"][*axis]),
            Node::Item(list, number) => indexed(write(list), &self.value(number).typed_text()),
            Node::Holds(_) | Node::Not(_) | Node::And(..) | Node::Or(..) => {
                self.decide(formula, mode);
                self.handy(self.value(formula))
            }
            Node::If { condition, then, otherwise } => {
                write(if self.decide(condition, mode) { then } else { otherwise })
            }
            Node::Length(_) | Node::Y(_) if numbers => self.handy(self.value(formula)),
            Node::Length(a) => Math::Fenced(Fence::Bars, vec![write(a)]),
            Node::Y(_) => Math::Name("y′".into()),
            Node::Heading(angle) => {
                let degrees = self.value(angle).number().filter(|_| numbers).map(Math::degrees);
                let angle = operand(degrees.unwrap_or_else(|| write(angle)));
                Math::vector(applied("cos", angle.clone()), applied("sin", angle))
            }
            Node::InFrame { vector, forward } => self.rotation(vector, forward, numbers),
            Node::Select(_) => self.handy(self.value(formula)),
            Node::Mean { letter, members, of } => self.mean(letter, members, of, numbers),
            Node::Cases { arms, otherwise, guard } => {
                let branch = self
                    .evaluate(|evaluator| evaluator.branch(arms, otherwise))
                    .unwrap_or(otherwise);
                if mode == Mode::Checking && !(*guard && std::ptr::eq(branch, otherwise)) {
                    self.check(arms);
                }
                write(branch)
            }
        }
    }

    /// A product of two vectors keeps its brackets as a factor: a · (b · c) is not (a · b) · c.
    fn factor(&self, formula: &Formula, mode: Mode) -> Math {
        let math = self.write(formula, mode);
        if self.multiplies_vectors(formula) { math.bracketed() } else { math }
    }

    fn multiplies_vectors(&self, formula: &Formula) -> bool {
        match &**formula {
            Node::Dot(..) | Node::Call(Function::Cross, _) => true,
            Node::Negative(inner) => self.multiplies_vectors(inner),
            Node::If { condition, then, otherwise } => {
                self.multiplies_vectors(if self.decide(condition, Mode::Symbols) {
                    then
                } else {
                    otherwise
                })
            }
            _ => false,
        }
    }

    fn cite(&self, index: usize, reference: &Formula, numbers: bool) -> Math {
        let step = &self.working.steps[index];
        // A student's own value did not come from the step's formula, so it is cited by name.
        let cite = if self.own.is_some() { Cite::Symbol } else { step.cite };
        match (step.formula(), cite, numbers) {
            (Some(formula), Cite::Formula | Cite::InFull, false) => {
                self.write(formula, Mode::Symbols)
            }
            (Some(formula), Cite::InFull, true) => self.write(formula, Mode::Numbers),
            (_, _, false) => Math::symbol(&step.symbol),
            (_, _, true) => self.handy(self.value(reference)),
        }
    }

    fn pythagoras(&self, vector: &Formula) -> Math {
        let square = |part: &Number| power(self.handy(*part), Math::Number("2".into()));
        let squares = self.value(vector).components().iter().map(square).reduce(sum);
        squares.map_or_else(
            || Math::Words(message!("value_undefined")),
            |squares| Math::Root(Box::new(squares)),
        )
    }

    fn rotation(&self, vector: &Formula, forward: &Formula, numbers: bool) -> Math {
        let name = |name: &str| Math::Name(name.into());
        let [x, y, cos, sin] = match (self.value(vector).vector(), self.value(forward).vector()) {
            (Some(d), Some(f)) if numbers => [d.x, d.y, f.x, f.y].map(|part| self.handy(part)),
            _ => [name("x"), name("y"), applied("cos", name("θ")), applied("sin", name("θ"))],
        };
        Math::vector(
            sum(product(x.clone(), cos.clone()), product(y.clone(), sin.clone())),
            sum(product(negative(x), sin), product(y, cos)),
        )
    }

    fn mean(&self, letter: &str, members: &Formula, of: &[Vector], numbers: bool) -> Math {
        let Value::Set(members) = self.value(members) else {
            return Math::Words(message!("value_undefined"));
        };
        let vectors =
            members.iter().filter_map(|&number| of.get((number as usize).checked_sub(1)?));
        let named =
            |number: &u32| Math::Subscript(Box::new(Math::Name(letter.into())), number.to_string());
        let total = match (numbers, &members[..]) {
            (true, _) if members.len() > MOST_SUMMANDS => {
                Some(self.handy(vectors.fold(Vector::zeros(), |sum, next| sum + next)))
            }
            (true, _) => vectors.map(|vector| Math::given(*vector)).reduce(sum),
            (false, [first, .., last]) if members.len() > MOST_SUMMANDS => {
                Some(sum(sum(named(first), Math::Words(Message::verbatim("…"))), named(last)))
            }
            (false, _) => members.iter().map(named).reduce(sum),
        };
        let count = Math::Number(members.len().to_string());
        match total {
            None => Math::Words(message!("value_none")),
            Some(total) if members.len() == 1 => total,
            Some(total) if numbers => scaled_down(total, count),
            Some(total) => Math::fraction(total, count),
        }
    }
}

/// `p₂` has the component `p₂,ₓ`.
fn indexed(whole: Math, index: &str) -> Math {
    match whole {
        Math::Subscript(base, first) => Math::Subscript(base, format!("{first},{index}")),
        other => Math::Subscript(Box::new(single(other)), index.into()),
    }
}

/// A result with the unit of its step, if that has one.
fn with_unit(result: Math, step: &Step) -> Math {
    let unit = match step.key.as_ref().and_then(|key| key.unit.as_deref()) {
        None => return result,
        Some("°") => Math::Number("°".into()),
        Some(unit) => Math::Words(Message::verbatim(format!(" {unit}"))),
    };
    Math::Row(vec![result, unit])
}
