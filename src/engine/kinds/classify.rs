//! Which movement and which behaviour a piece of pseudo-code implements.

use super::given::{Declaration, Flag, FlagForm};
use super::{Dice, Givens, Kind, dice, read};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, phrase};
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::Block;
use crate::engine::math::Number;
use crate::engine::pseudocode::{self, Behaviour, Evidence, Finding, Movement, Undecided};
use crate::engine::working::{self, Idea, Key, Method, Misconception, Shape, Step, Working};

const MOVEMENTS: &[&str] = &["kinematic", "dynamic"];
const BEHAVIOURS: &[&str] = &["seek", "flee", "arrive", "pursue", "evade", "wander"];

const MOVEMENT: Key = Key::scored("movement", phrase!("key_movement"), Shape::Choice(MOVEMENTS));
const MOVEMENT_REASON: Key =
    Key::scored("movement_reason", phrase!("key_movement_reason"), Shape::Prose);
const BEHAVIOUR: Key =
    Key::scored("behaviour", phrase!("key_behaviour"), Shape::Choice(BEHAVIOURS));
const BEHAVIOUR_REASON: Key =
    Key::scored("behaviour_reason", phrase!("key_behaviour_reason"), Shape::Prose);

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
    read: |fields| {
        let ideas = fields.or("ideas", Vec::new(), |list| list.list(|idea| idea.table(read_idea)));
        let stated = [(STATED_MOVEMENT.name, MOVEMENTS), (STATED_BEHAVIOUR.name, BEHAVIOURS)]
            .map(|(name, options)| (fields.optional(name), options));
        let field = CODE.field(fields)?;
        field.words()?;
        let code = field.text()?;
        if let (Some(_), Some(fixed)) = (
            fields.optional("vary").filter(|vary| vary.flag() == Some(true)),
            stated[0].0.or(stated[1].0),
        ) {
            return fixed.refuse(
                format!("`{}` cannot be stated for code that varies", fixed.name),
                "remove it, or `vary`",
            );
        }
        let analysis = pseudocode::analyse(code);
        let movement = settle(field, stated[0], analysis.movement, &Movement::ALL, Movement::name);
        let behaviour =
            settle(field, stated[1], analysis.behaviour, &Behaviour::ALL, Behaviour::name);
        Some(Box::new(Classify {
            code: code.trim_end().into(),
            movement: movement?,
            behaviour: behaviour?,
            ideas: ideas?,
        }))
    },
};

/// An idea of the teacher's, and the one reason that it is for, if it is not for both.
fn read_idea(fields: &Fields<'_>) -> Option<(Option<&'static str>, Idea)> {
    let key = fields.maybe("key", |key| key.one_of(&["movement_reason", "behaviour_reason"]));
    let idea = read::idea(fields);
    key.zip(idea)
}

/// What the task states, or else what the analysis found.
fn settle<T: Copy + PartialEq>(
    code: Field<'_>,
    (stated, options): (Option<Field<'_>>, &[&'static str]),
    found: Result<Finding<T>, Undecided>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Option<Finding<T>> {
    let Some(stated) = stated else {
        return found
            .map_err(|Undecided { line, message, hint }| {
                let problem = Diagnostic::error(format!("line {line} of the code: {message}"))
                    .at(code.span_of_line(line))
                    .hint(hint);
                code.problems
                    .report(problem.hint("or state both `movement` and `behaviour` in the task"));
            })
            .ok();
    };
    let word = stated.one_of(options)?;
    let answer = all.iter().copied().find(|&option| name(option) == word)?;
    match found {
        Ok(finding) if finding.answer == answer => return Some(finding),
        Ok(finding) => {
            let message = format!(
                "the task states `{word}`, but the code reads as `{}`",
                name(finding.answer)
            );
            code.problems.report(
                Diagnostic::warning(message)
                    .at(stated.span())
                    .hint("the statement is used for marking; check the code, or remove it"),
            );
        }
        Err(_) => {}
    }
    Some(Finding { answer, evidence: Vec::new() })
}

struct Classify {
    code: String,
    movement: Finding<Movement>,
    behaviour: Finding<Behaviour>,
    ideas: Vec<(Option<&'static str>, Idea)>,
}

impl Classify {
    fn reason(&self, key: Key, model: &str, built_in: &[(&str, &[&str])]) -> Step {
        let idea = |&(says, phrases): &(&str, &[&str])| Idea {
            says: says.into(),
            phrases: phrases.iter().map(|&p| p.into()).collect(),
            weight: Number::ONE,
        };
        let added = self
            .ideas
            .iter()
            .filter(|(only, _)| only.is_none_or(|only| only == key.name))
            .map(|(_, idea)| idea.clone());
        let ideas = built_in.iter().map(idea).chain(added).collect();
        Step::given(key, Method::Prose(ideas), model.into())
    }
}

fn finding(key: Key, answer: &str, evidence: &[Evidence], why: &str) -> Step {
    let lines = evidence
        .iter()
        .map(|Evidence { line, says }| Message::verbatim(format!("Line {line}: {says}")));
    let why = if evidence.is_empty() { "The sheet states this answer." } else { why };
    Step::given(key, Method::Stated, answer.into())
        .why(Message::verbatim(why))
        .evidence((!evidence.is_empty()).then(|| working::Evidence::Lines(lines.collect())))
}

impl Givens for Classify {
    fn work(&self, _slip: Option<Misconception>) -> Working {
        let (movement, behaviour) = (self.movement.answer, self.behaviour.answer);
        let steps = vec![
            finding(
                MOVEMENT,
                movement.name(),
                &self.movement.evidence,
                "The last limit that is applied shows whether the result is a velocity or an acceleration.",
            ),
            self.reason(MOVEMENT_REASON, movement.reason(), movement.ideas()),
            finding(
                BEHAVIOUR,
                behaviour.name(),
                &self.behaviour.evidence,
                "The behaviour shows in what the returned value depends on.",
            ),
            self.reason(BEHAVIOUR_REASON, behaviour.reason(), behaviour.ideas()),
        ];
        Working { steps }
    }

    fn question(&self, _language: Language) -> Vec<Block> {
        vec![Block::Code { text: self.code.clone(), numbered: true }]
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        Some(dice::table([("code", dice::text(pseudocode::draw(&mut dice.0)))]))
    }
}
