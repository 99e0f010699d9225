//! Evaluating expressions.

use super::builtin::{canonical, truth};
use super::path::VariablePath;
use super::value::{CodeValue, Source, Trace, Traced, Who};
use super::{Machine, Ran};
use crate::base::message::{Message, message};
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Expr, Name, Operator};
use crate::engine::pseudocode::vocabulary::{among, textbook};

/// Methods that change their receiver wherever they stand, as in libGDX.
const ALWAYS_IN_PLACE: &str = "set scl nor muladd setzero";
/// Methods that change their receiver when their result is not used.
const IN_PLACE: &str =
    "normalize limit setlength negate add sub scale div rotate set muladd setzero";

impl Machine<'_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Ran<Traced> {
        self.step(|machine| match expr {
            Expr::Number(number) => Ok(CodeValue::Number(*number).into()),
            Expr::Text => Ok(machine.unknown(message!("code_text_in_calculation"))),
            Expr::Name(name) => Ok(machine.load(&machine.variable(name))),
            Expr::Field(receiver, name) => machine.part_of(receiver, name),
            Expr::Call(name, arguments) => machine.call(name, None, arguments),
            Expr::Method(..) => Ok(machine.chain(expr, false)?.0),
            Expr::Binary(operator, left, right) => machine.binary(*operator, left, right),
            Expr::Choice(parts) => {
                let (holds, condition) = machine.condition(&parts[0])?;
                let Some(holds) = holds else { return Ok(condition) };
                let chosen = machine.value(&parts[if holds { 1 } else { 2 }])?;
                Ok(Traced { trace: chosen.trace.with(&condition.trace), ..chosen })
            }
        })
    }

    fn part_of(&mut self, receiver: &Expr, name: &Name) -> Ran<Traced> {
        let is_self = matches!(receiver, Expr::Name(own) if among(&own.term, "self this"));
        let whole = self.value(receiver)?;
        Ok(match whole.value {
            CodeValue::Character(Who::Agent) if is_self => self.member(name),
            // `Kore::Random`, `np.linalg`.
            CodeValue::Library(_) if among(&name.term, "random linalg") => {
                CodeValue::Library(name.term.as_str().into()).into()
            }
            _ => self.field(whole, name),
        })
    }

    /// Whether a condition holds; where that is open, the value says why.
    pub(super) fn condition(&mut self, expr: &Expr) -> Ran<(Option<bool>, Traced)> {
        let condition = self.value(expr)?;
        let guessed =
            matches!(condition.value, CodeValue::Number(_)) && condition.trace.has(Source::Guess);
        Ok(match truth(&condition.value) {
            Some(holds) if !guessed => (Some(holds), condition),
            _ if matches!(condition.value, CodeValue::Unknown(_)) => (None, condition),
            _ => (None, self.open_condition()),
        })
    }

    fn open_condition(&self) -> Traced {
        self.unknown(message!("code_open_condition"))
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Ran<Traced> {
        if matches!(operator, Operator::And | Operator::Or) {
            let (holds, first) = self.condition(left)?;
            if holds != Some(operator == Operator::And) {
                return Ok(first);
            }
            let (_, second) = self.condition(right)?;
            return Ok(Traced { trace: first.trace.with(&second.trace), ..second });
        }
        let (mut left, mut right) = (self.value(left)?, self.value(right)?);
        if !matches!(right.value, CodeValue::Null) {
            (left, right) = (self.located(left), self.located(right));
        }
        let sides = [&left, &right];
        if let Some(unknown) = sides.iter().find(|side| matches!(side.value, CodeValue::Unknown(_)))
        {
            return Ok((*unknown).clone());
        }
        let mut trace = self.blend(&sides);
        let Some(value) = left.value.combine(operator, &right.value) else {
            let (left, right) = (left.value.noun(), right.value.noun());
            return Ok(self.unknown(if trace.has(Source::Guess) {
                message!("code_cannot_combine_guess", left = left, right = right)
            } else {
                message!("code_cannot_combine", left = left, right = right)
            }));
        };
        // Settings get made-up sizes, so comparing them proves only that they are positive.
        let with_zero = sides.iter().any(|side| matches!(side.value, CodeValue::Number(0.0)));
        let settled =
            trace.varies() || trace.is_constant() || with_zero && !trace.has(Source::Guess);
        if matches!(value, CodeValue::Truth(_)) && !settled {
            return Ok(self.open_condition());
        }
        let shrinks = operator == Operator::Divide
            || operator == Operator::Multiply && !right.trace.has(Source::SpeedLimit);
        if shrinks && left.trace.has(Source::TargetPosition) && !right.trace.varies() {
            trace = trace.with(&Trace::of(Source::Scaling, self.site));
        }
        Ok(Traced { value, trace })
    }

    /// The trace of a value made from `parts`. A limit is applied when it meets something that varies.
    pub(super) fn blend(&self, parts: &[&Traced]) -> Trace {
        let varies = parts.iter().any(|part| part.trace.varies());
        parts.iter().fold(Trace::default(), |all, part| match varies && !part.trace.varies() {
            true => all.with(&part.trace.applying_limits(self.site, self.steps.get())),
            false => all.with(&part.trace),
        })
    }

    /// In a calculation, a character stands for its position.
    pub(super) fn located(&mut self, value: Traced) -> Traced {
        match &value.value {
            CodeValue::Character(_) => self.field(value, &Name::new("position")),
            CodeValue::Record(fields) if fields.contains_key("position") => {
                self.field(value, &Name::new("position"))
            }
            _ => value,
        }
    }

    fn call(&mut self, name: &Name, receiver: Option<Traced>, arguments: &[Expr]) -> Ran<Traced> {
        let values = arguments.iter().map(|argument| self.value(argument));
        let values = values.collect::<Ran<Vec<_>>>()?;
        let own =
            receiver.as_ref().is_none_or(|it| matches!(it.value, CodeValue::Character(Who::Agent)));
        if own && let Some(helper) = self.program.helper(self.frame.class, &name.text) {
            return self.call_helper(helper, values, arguments);
        }
        if let Some(CodeValue::Behaviour(class)) = receiver.as_ref().map(|it| &it.value) {
            return self.call_behaviour(class, name, values, arguments);
        }
        if own && let Some(result) = self.call_textbook(name, &values, arguments) {
            return Ok(result);
        }
        Ok(match receiver {
            Some(receiver) if values.is_empty() => self.field(receiver, name),
            Some(receiver) => self.builtin(name, [vec![receiver], values].concat()),
            None => {
                let getter = match values.as_slice() {
                    [] => self.attribute(Who::Agent, &name.term),
                    [Traced { value: CodeValue::Character(who), .. }] => {
                        self.attribute(*who, &name.term)
                    }
                    _ => None,
                };
                let getter = getter.filter(|_| !name.term.starts_with("rand"));
                getter.unwrap_or_else(|| self.builtin(name, values))
            }
        })
    }

    /// A chain of methods, and the place that it has changed and still stands for, if any.
    pub(super) fn chain(
        &mut self,
        expr: &Expr,
        unused: bool,
    ) -> Ran<(Traced, Option<VariablePath>)> {
        let Expr::Method(receiver, name, arguments) = expr else {
            return Ok((self.value(expr)?, None));
        };
        // `Seek(character, point).getSteering()`.
        if let Expr::Call(class, given) = &**receiver
            && textbook(&class.term).is_some()
            && !given.is_empty()
            && name.term == "steering"
        {
            return Ok((self.value(receiver)?, None));
        }
        let (value, changed) = self.step(|machine| machine.chain(receiver, unused))?;
        let is_library = matches!(value.value, CodeValue::Library(_));
        let result = self.call(name, Some(value), arguments)?;
        // `normalized` gives a copy, where `normalize` need not.
        let mutator = among(canonical(&name.term), IN_PLACE) && !name.term.ends_with("ed");
        let doubtful = unused && matches!(result.value, CodeValue::Unknown(_));
        let in_place =
            mutator && (unused || changed.is_some() || among(&name.term, ALWAYS_IN_PLACE));
        let place = changed.or_else(|| self.place(receiver));
        let place = place.filter(|_| (in_place || doubtful) && !is_library);
        if let Some(place) = &place {
            self.store(place, result.clone());
        }
        Ok((result, place))
    }

    /// A call whose result is not used, which matters only for what it changes.
    pub(super) fn perform(&mut self, expr: &Expr) -> Ran<()> {
        let (Expr::Call(name, arguments) | Expr::Method(_, name, arguments)) = expr else {
            return Ok(());
        };
        let reports = ["print", "log", "debug", "draw", "assert", "write"];
        if reports.iter().any(|start| name.term.starts_with(start)) {
            return Ok(());
        }
        let (result, changed) = self.chain(expr, true)?;
        let places: Vec<_> = arguments.iter().map(|argument| self.place(argument)).collect();
        let own = self.program.helpers.iter().any(|helper| helper.name == name.text);
        if matches!(result.value, CodeValue::Unknown(_)) {
            self.has_called_unknown = true;
            // An unknown function may have changed any object that it was given.
            for place in places.iter().flatten() {
                if !matches!(self.load(place).value, CodeValue::Number(_)) {
                    self.store(place, result.clone());
                }
            }
        } else if let (None, Some(Some(first))) = (changed, places.first())
            && !own
            && among(canonical(&name.term), "normalize limit")
            && !name.term.ends_with("ed")
        {
            self.store(first, result);
        }
        Ok(())
    }

    pub(super) fn unknown(&self, message: Message) -> Traced {
        Undecided::new(self.site.line, message, message!("code_use_known_names")).into()
    }
}
