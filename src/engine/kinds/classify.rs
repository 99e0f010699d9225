//! Which movement and which behaviour a piece of pseudo-code implements.

use std::sync::Arc;

use super::given::{Declaration, Flag, FlagForm};
use super::{Dice, Givens, Kind, dice, read};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, Phrase, message, phrase};
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::Block;
use crate::engine::math::{Number, Value};
use crate::engine::pseudocode::{self, Behaviour, Clue, Conclusion, Movement, Undecided};
use crate::engine::sorts::{Choice, Sort};
use crate::engine::working::{Evidence, Idea, Key, Method, Misconception, Response, Step, Working};

const MOVEMENTS: &[&str] = &["kinematic", "dynamic"];
const BEHAVIOURS: &[&str] = &["seek", "flee", "arrive", "pursue", "evade", "wander"];

const MOVEMENT: Key =
    Key::scored("movement", phrase!("key_movement"), Sort::Choice(Choice::Ours(MOVEMENTS)));
const MOVEMENT_REASON: Key =
    Key::new("movement_reason", phrase!("key_movement_reason"), Response::Prose);
const BEHAVIOUR: Key =
    Key::scored("behaviour", phrase!("key_behaviour"), Sort::Choice(Choice::Ours(BEHAVIOURS)));
const BEHAVIOUR_REASON: Key =
    Key::new("behaviour_reason", phrase!("key_behaviour_reason"), Response::Prose);

const CODE: Declaration = Declaration::new(
    "code",
    "\"\"\"…\"\"\"",
    &[Flag::new("FILE", "a file of pseudo-code").form(FlagForm::File)],
);
const STATED_MOVEMENT: Declaration = Declaration::new(
    "movement",
    "\"dynamic\"",
    &[Flag::new("NAME", "kinematic or dynamic, for code that cannot be decided")],
);
const STATED_BEHAVIOUR: Declaration = Declaration::new(
    "behaviour",
    "\"seek\"",
    &[Flag::new("NAME", "such as seek, for code that cannot be decided")],
);

pub const KIND: Kind = Kind {
    name: "classify",
    title: phrase!("kind_classify"),
    keys: &[MOVEMENT, MOVEMENT_REASON, BEHAVIOUR, BEHAVIOUR_REASON],
    givens: &[CODE, STATED_MOVEMENT, STATED_BEHAVIOUR],
    read: |fields| Some(Box::new(Classify::read(fields)?)),
};

/// An idea of the teacher's, and the one reason that it is for, if it is not for both.
fn read_idea(fields: &Fields<'_>) -> Option<(Option<&'static str>, Idea)> {
    let key = fields.maybe("key", |key| key.one_of(&["movement_reason", "behaviour_reason"]));
    let idea = read::idea(fields);
    key.zip(idea)
}

/// A conclusion, or why the code allows none.
type Settled<T> = Result<Conclusion<T>, Arc<Diagnostic>>;

/// What the task states, or else what the analysis found.
fn settle<T: Copy + PartialEq>(
    code: Field<'_>,
    stated: Option<Field<'_>>,
    found: Result<Conclusion<T>, Undecided>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Option<Settled<T>> {
    let Some(stated) = stated else {
        return Some(found.map_err(|Undecided { line, message, hint }| {
            let problem = Diagnostic::error(message!("code_undecided", line = line, why = message));
            problem.at(code.span_of_line(line)).hint(hint).into()
        }));
    };
    let names: Vec<_> = all.iter().copied().map(name).collect();
    let word = stated.one_of(&names)?;
    let answer = all.iter().copied().find(|&option| name(option) == word)?;
    match found {
        Ok(found) if found.answer == answer => return Some(Ok(found)),
        Ok(found) => {
            let message =
                message!("code_contradicts_statement", stated = word, found = name(found.answer));
            let warning = Diagnostic::warning(message).at(stated.span());
            code.problems.report(warning.hint(message!("code_statement_counts")));
        }
        Err(_) => {}
    }
    Some(Ok(Conclusion { answer, evidence: Vec::new() }))
}

struct Classify {
    code: String,
    movement: Settled<Movement>,
    behaviour: Settled<Behaviour>,
    ideas: Vec<(Option<&'static str>, Idea)>,
}

impl Classify {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let ideas = fields.or("ideas", Vec::new(), |list| list.list(|idea| idea.table(read_idea)));
        let movement = fields.optional(STATED_MOVEMENT.name);
        let behaviour = fields.optional(STATED_BEHAVIOUR.name);
        let field = CODE.field(fields)?;
        field.words()?;
        let code = field.text()?;
        let varies = read::vary(fields).is_some();
        if varies && let Some(stated) = movement.or(behaviour) {
            let message = message!("code_stated_but_varies", field = stated.name);
            return stated.refuse(message, message!("code_remove_it_or_vary"));
        }
        let found = pseudocode::analyse(code);
        let movement = settle(field, movement, found.movement, &Movement::ALL, Movement::name);
        let behaviour = settle(field, behaviour, found.behaviour, &Behaviour::ALL, Behaviour::name);
        let code = code.trim_end().into();
        Some(Self { code, movement: movement?, behaviour: behaviour?, ideas: ideas? })
    }

    fn reason(&self, key: Key, model: Phrase, built_in: &[(Phrase, &[&str])]) -> Step {
        let idea = |&(says, phrases): &(Phrase, &[&str])| Idea {
            says: says.message(),
            phrases: phrases.iter().map(|&p| p.into()).collect(),
            weight: Number::ONE,
        };
        let added = self
            .ideas
            .iter()
            .filter(|(only, _)| only.is_none_or(|only| only == key.name))
            .map(|(_, idea)| idea.clone());
        let ideas = built_in.iter().map(idea).chain(added).collect();
        let english = model.message().english();
        Step {
            model: Some(model.message()),
            ..Step::given(key, Method::Prose(ideas), english.as_str().into())
        }
    }
}

fn conclusion(key: Key, answer: &str, evidence: &[Clue], why: Message) -> Step {
    let step = Step::given(key, Method::Stated, answer.into());
    if evidence.is_empty() {
        return step.why(message!("classify_stated"));
    }
    let line = |clue: &Clue| message!("clue_on_line", line = clue.line, clue = &clue.says);
    step.why(why).evidence(Some(Evidence::Lines(evidence.iter().map(line).collect())))
}

/// The steps for a question that the code does not decide, which are left to a teacher.
fn undecided(key: Key, reason: Key, doubt: &Arc<Diagnostic>) -> [Step; 2] {
    let step = Step::given(key, Method::Stated, Value::Undefined);
    [
        Step { doubt: Some(doubt.clone()), ..step },
        Step::given(reason, Method::Prose(Vec::new()), Value::None),
    ]
}

impl Givens for Classify {
    fn work(&self, _mistake: Option<Misconception>) -> Working {
        let movement = match &self.movement {
            Ok(Conclusion { answer, evidence }) => [
                conclusion(MOVEMENT, answer.name(), evidence, message!("classify_why_movement")),
                self.reason(MOVEMENT_REASON, answer.reason(), answer.ideas()),
            ],
            Err(doubt) => undecided(MOVEMENT, MOVEMENT_REASON, doubt),
        };
        let behaviour = match &self.behaviour {
            Ok(Conclusion { answer, evidence }) => [
                conclusion(BEHAVIOUR, answer.name(), evidence, message!("classify_why_behaviour")),
                self.reason(BEHAVIOUR_REASON, answer.reason(), answer.ideas()),
            ],
            Err(doubt) => undecided(BEHAVIOUR, BEHAVIOUR_REASON, doubt),
        };
        Working { steps: [movement, behaviour].concat(), ..Working::default() }
    }

    fn question(&self, _language: Language) -> Vec<Block> {
        vec![Block::Code { text: self.code.clone(), numbered: true }]
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        Some(dice::table([("code", dice::text(pseudocode::draw(&mut dice.0)))]))
    }
}
