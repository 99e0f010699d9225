//! A step as it goes on the blackboard: formula, numbers substituted, exact result, decimal.

use std::cell::{Cell, RefCell};

use super::{Cite, Working};
use crate::base::message::{Message, message};
use crate::engine::document::{Equation, Fence, Inline, Math, PLACES, Relation};
use crate::engine::math::{Arm, Evaluator, Formula, Node, Number, Test, Value, Vector};

/// A mean of more vectors than this shows their sum and not each.
const MOST_SUMMANDS: usize = 4;

pub struct Chalk<'a> {
    working: &'a Working,
    /// A student's values, to write in place of the key's.
    own: Option<&'a [Value]>,
    rounded: Cell<bool>,
    checks: RefCell<Vec<Vec<Inline>>>,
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
        Self { working, own, rounded: Cell::new(false), checks: RefCell::default() }
    }

    /// The comparisons that lead to a step's formula, and its chain.
    pub fn step(&self, index: usize, places: u32) -> Option<(Vec<Vec<Inline>>, Equation)> {
        let step = &self.working.steps[index];
        let formula = step.formula()?;
        let value = self.evaluate(|evaluator| evaluator.value(formula));
        let mut links = Vec::new();
        if !value.components().is_empty() || matches!(**formula, Node::Cases { .. }) {
            let symbols = self.write(formula, Mode::Checking);
            self.rounded.set(false);
            let numbers = match &**formula {
                Node::Length(inner) => self.pythagoras(inner),
                _ => self.write(formula, Mode::Numbers),
            };
            let relation =
                if self.rounded.get() { Relation::Approximately } else { Relation::Equal };
            if !value.components().is_empty() {
                links.extend([(Relation::Equal, symbols), (relation, numbers)]);
            }
        }
        let mut results = Math::results(&value, places);
        // Fractions are the exact result of a division; elsewhere decimals that end say it better.
        let divides = links.last().is_some_and(|(_, numbers)| numbers.to_string().contains('/'));
        if !divides && results.len() > 1 && results[1].0 == Relation::Equal {
            results.remove(0);
        }
        if self.rounded.take() && !links.is_empty() {
            results[0].0 = Relation::Approximately;
        }
        // A substitution that is the result already is not written twice.
        links
            .retain(|link| results.iter().all(|result| result.1.to_string() != link.1.to_string()));
        links.extend(results);
        let left = Math::symbol(&step.symbol);
        links.dedup_by(|next, last| next.1 == last.1);
        links.retain(|link| link.1 != left || step.symbol.name.is_empty());
        Some((self.checks.take(), Equation { left, links }))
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
            Node::Given(symbol, _) if !numbers => Math::symbol(symbol),
            Node::Literal(value) | Node::Given(_, value) => Math::given(value.clone()),
            Node::Step(index) => self.cite(*index, formula, numbers),
            Node::Negative(a) => negative(write(a)),
            Node::Sum(a, b) => sum(write(a), write(b)),
            Node::Difference(a, b) => Math::between(write(a), '−', operand(write(b))),
            Node::Product(a, b) | Node::Dot(a, b) => product(write(a), write(b)),
            Node::Quotient(a, b) if numbers && self.value(a).vector().is_some() => {
                scaled_down(write(a), write(b))
            }
            Node::Quotient(a, b) => Math::fraction(write(a), write(b)),
            Node::Power(a, b) => power(write(a), write(b)),
            Node::Min(a, b) => Math::Row(vec![
                Math::Function("min"),
                Math::Fenced(Fence::Round, vec![write(a), write(b)]),
            ]),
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

    /// Notes each comparison of numbers that is made until an arm fires.
    fn check(&self, arms: &[Arm]) {
        for arm in arms {
            let fired = arm.tests.iter().all(|test| {
                let holds = self.evaluate(|evaluator| evaluator.holds(test)) == Some(true);
                let line = self.check_line(test, holds);
                self.checks.borrow_mut().extend(line);
                holds
            });
            if fired {
                return;
            }
        }
    }

    fn check_line(&self, test: &Test, holds: bool) -> Option<Vec<Inline>> {
        let (left, right) =
            self.value(&test.left).number().zip(self.value(&test.right).number())?;
        let sign = test.comparison.sign();
        let symbols = Math::between(
            self.write(&test.left, Mode::Symbols),
            sign,
            self.write(&test.right, Mode::Symbols),
        );
        Some(vec![
            Inline::Math(symbols),
            Inline::text(if holds { "? Yes: " } else { "? No: " }),
            Inline::Math(comparison(left, right)),
            Inline::text("."),
        ])
    }
}

/// How two numbers compare, in as many decimals as show it: `√5 ≈ 2.236 > 2`.
pub fn comparison(left: Number, right: Number) -> Math {
    let sign = if left < right {
        '<'
    } else if left > right {
        '>'
    } else {
        '='
    };
    let told_apart = |&places: &u32| left == right || left.rounded(places) != right.rounded(places);
    let places = (PLACES..=15).find(told_apart).unwrap_or(15);
    let side =
        |number: Number| match (Math::decimal(&number.into(), places), Math::exact(&number.into()))
        {
            ((Relation::Approximately, rounded), Some(exact)) => Math::between(exact, '≈', rounded),
            ((Relation::Approximately, rounded), None) => {
                Math::Row(vec![Math::Operator('≈'), rounded])
            }
            ((Relation::Equal, in_full), _) => in_full,
        };
    Math::between(side(left), sign, side(right))
}

/// In brackets where a sign in front would change it.
fn operand(math: Math) -> Math {
    if math.is_sum() || math.starts_with_minus() { math.bracketed() } else { math }
}

fn negative(math: Math) -> Math {
    if math == Math::Number("0".into()) { math } else { Math::Negative(Box::new(operand(math))) }
}

fn sum(left: Math, right: Math) -> Math {
    Math::between(left, '+', if right.starts_with_minus() { right.bracketed() } else { right })
}

fn product(left: Math, right: Math) -> Math {
    Math::between(if left.is_sum() { left.bracketed() } else { left }, '·', operand(right))
}

/// A vector over a number is written as 1/5 · (3, −4).
fn scaled_down(vector: Math, divisor: Math) -> Math {
    let factor = match divisor {
        Math::Fraction(above, below) => Math::Fraction(below, above),
        whole => Math::fraction(Math::Number("1".into()), whole),
    };
    product(factor, vector)
}

fn power(base: Math, exponent: Math) -> Math {
    let bare = base.is_atom() && !matches!(base, Math::Root(_));
    Math::Power(Box::new(if bare { base } else { base.bracketed() }), Box::new(exponent))
}

fn applied(function: &'static str, argument: Math) -> Math {
    Math::Row(vec![Math::Function(function), argument])
}
