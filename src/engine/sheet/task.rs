//! One `[[task]]`: what every kind has in common.

use super::common::{Presentation, is_common, read_id};
use super::printing::{Asked, Asking, Printing};
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Language, Message, message};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, Node, Problems, Toml, each};
use crate::engine::document::Filled;
use crate::engine::kinds::{self, KINDS, Kind, Scene, read};
use crate::engine::math::Number;
use crate::engine::working::{Diagnosis, Method, Tolerance};

const MOST_PRINTINGS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub tolerance: Tolerance,
    /// The share that a step earns when it is right but for an earlier slip.
    pub follow_through: Number,
    /// The share that correct answers earn in a task that shows no working.
    pub without_working: Number,
    pub near_miss: NearMiss,
}

/// What an answer earns that is nearly right or miscopied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NearMiss {
    Share(Number),
    Review,
}

impl NearMiss {
    fn read(field: Field<'_>) -> Option<Self> {
        match &field.node.item {
            Toml::Text(word) if word.trim().eq_ignore_ascii_case("review") => Some(Self::Review),
            Toml::Text(text) if !text.contains(char::is_alphabetic) => Self::read_share(field),
            Toml::Number(_) => Self::read_share(field),
            _ => field.expected(message!("type_near_miss"), "\"review\""),
        }
    }

    fn read_share(field: Field<'_>) -> Option<Self> {
        read::between(field, 0, 1).map(Self::Share)
    }

    /// What it earns without a person's decision.
    pub fn share(self) -> Number {
        if let Self::Share(share) = self { share } else { Number::ZERO }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            tolerance: Tolerance::default(),
            follow_through: Number::ratio(1, 2),
            without_working: Number::ONE,
            near_miss: NearMiss::Share(Number::ZERO),
        }
    }
}

impl Rules {
    pub(super) fn read(fields: &Fields<'_>, inherited: Self) -> Option<Self> {
        let share = |name, default| fields.or(name, default, |field| read::between(field, 0, 1));
        let follow_through = share("follow_through", inherited.follow_through);
        let without_working = share("without_working", inherited.without_working);
        let near_miss = fields.or("near_miss", inherited.near_miss, NearMiss::read);
        let tolerance = fields.or("tolerance", inherited.tolerance, |field| {
            let own = read::tolerance(field, "{ absolute = 0.01, relative = 0.005 }")?;
            Some(inherited.tolerance.with(&own))
        });
        Some(Self {
            tolerance: tolerance?,
            follow_through: follow_through?,
            without_working: without_working?,
            near_miss: near_miss?,
        })
    }
}

#[derive(Clone)]
pub struct Task {
    pub id: String,
    pub kind: &'static Kind,
    pub title: Message,
    /// The teacher's own words, in Markdown.
    pub text: String,
    pub points: Number,
    pub rules: Rules,
    /// The share that an answer earns at least, by the id of the mistake that it shows.
    pub credit: Vec<(String, Number)>,
    pub full_marks: bool,
    pub vary: bool,
    /// Whether the figure of the givens is shown with the question. A solution always has its own.
    pub shows_figure: bool,
    pub presentation: Presentation,
    /// The givens as printed, and then those of `also_accept`. All ask for the same keys.
    pub printings: Vec<Printing>,
    pub scenes: Vec<Scene>,
    /// Where its id stands in the sheet.
    pub span: Span,
    table: Node,
}

impl Task {
    pub(super) fn read(item: Field<'_>, inherited: Rules) -> Option<Self> {
        let name = match item.node.get("id") {
            Some(Node { item: Toml::Text(id), .. }) => message!("the_task", id = excerpt(id)),
            _ => message!("a_task"),
        };
        item.table_called(name.clone(), |fields| Self::from_fields(fields, name, inherited))
    }

    fn from_fields(fields: &Fields<'_>, task_name: Message, inherited: Rules) -> Option<Self> {
        let id =
            fields.required("id", "\"T1\"").and_then(|field| Some((read_id(field)?, field.span())));
        let points = fields.required("points", "2").and_then(read::not_negative);
        let (title, text) =
            (fields.maybe("title", Field::words), fields.or("text", "", Field::text));
        let (full_marks, vary) =
            (fields.or("full_marks", false, Field::flag), fields.or("vary", false, Field::flag));
        let shows_figure = fields.or("figure", true, Field::flag);
        let presentation = Presentation::read(fields);
        let rules = Rules::read(fields, inherited);
        let asking = Asking {
            ask: fields.optional("ask"),
            weights: fields.optional("weights"),
            task: fields.table,
            task_name,
            tolerance: rules.unwrap_or(inherited).tolerance,
        };
        let (also_accept, scenes) = (fields.optional("also_accept"), fields.optional("scene"));
        let credit = fields.optional("credit");

        let names: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
        let Some(kind) = fields
            .required("kind", "\"seek_flee\"")
            .and_then(|field| field.one_of(&names))
            .and_then(kinds::find)
        else {
            fields.accept_rest();
            return None;
        };
        let main = Printing::new((kind.read)(fields)?, &asking, points.unwrap_or(Number::ONE))?;
        let credit = credit.map_or(Some(Vec::new()), |table| read_credit(table, &main));
        let others = also_accept.map_or(Some(Vec::new()), |list| {
            if list.items()?.len() > MOST_PRINTINGS {
                return list.refuse(message!("too_many_printings"), message!("give_full_marks"));
            }
            list.list(|changes| main.mended(kind, changes, fields.table.node, &asking, points?))
        });
        let scenes = scenes.map_or(Some(Vec::new()), |list| {
            read::limited_list(list, |scene| Scene::read(scene, fields.table.node))
        });
        if let (Some(true), Some(field)) = (vary, fields.optional("vary")) {
            if !main.givens.can_vary() {
                return field.refuse(
                    message!("nothing_to_vary", kind = kind.name),
                    message!("nothing_to_vary_hint"),
                );
            } else if let Some(field) = also_accept {
                return field
                    .refuse(message!("printings_with_variants"), message!("give_full_marks"));
            }
        }
        let (id, span) = id?;
        Some(Self {
            id: id.into(),
            kind,
            title: title?.map_or(kind.title.message(), |title| filled(title, &main).message()),
            text: text?.into(),
            points: points?,
            rules: rules?,
            credit: credit?,
            full_marks: full_marks?,
            vary: vary?,
            shows_figure: shows_figure?,
            presentation: presentation?,
            printings: [main].into_iter().chain(others?).collect(),
            scenes: scenes?,
            span,
            table: fields.table.node.clone(),
        })
    }

    pub fn main(&self) -> &Printing {
        &self.printings[0]
    }

    /// The teacher's words, with the values of the givens that they name.
    pub fn text_in(&self, language: Language) -> String {
        filled(&self.text, self.main()).typed(language)
    }

    /// The givens as the sheet writes them.
    pub fn givens(&self) -> Node {
        self.table.filtered(|key| !is_common(key))
    }

    /// This task with other givens in place of its own.
    pub fn with_givens(&self, givens: &Node) -> Result<Self, Vec<Diagnostic>> {
        let (node, problems) = (self.table.filtered(is_common).merged(givens), Problems::default());
        let task = Self::read(Field { name: "", node: &node, problems: &problems }, self.rules);
        let problems = problems.into_sorted();
        task.filter(|_| !problems.iter().any(Diagnostic::is_error)).ok_or(problems)
    }

    pub fn is_computed(&self) -> bool {
        self.main().working.steps.iter().any(|step| step.is_computed())
    }

    /// Whether `without_working` can cost anything: only numbers have working to show.
    pub fn wants_working(&self) -> bool {
        let has_working = |asked: &Asked| {
            asked.key.is_numeric()
                && !matches!(self.main().step(asked).method, Method::Procedure(_))
        };
        self.rules.without_working < Number::ONE && self.main().asked.iter().any(has_working)
    }

    /// An error for each right answer that we cannot vouch for, but not for those that build on it.
    pub fn doubts(&self) -> Vec<Diagnostic> {
        let mut doubts = Vec::new();
        for printing in &self.printings {
            let mut doubted = printing.asked.iter().filter_map(|asked| asked.doubt.as_deref());
            doubts.extend(
                doubted.next().into_iter().chain(doubted.filter(|doubt| doubt.span.is_some())),
            );
        }
        doubts.dedup_by(|next, last| next.message == last.message);
        let placed =
            |doubt: &Diagnostic| doubt.clone().at(doubt.span.clone().unwrap_or(self.span.clone()));
        doubts.into_iter().map(placed).collect()
    }
}

fn filled(words: &str, printing: &Printing) -> Filled {
    Filled::new(words, |name| printing.givens.named(name))
}

/// An id that names no mistake is only warned of, since other numbers may bring that mistake about.
fn read_credit(table: Field<'_>, printing: &Printing) -> Option<Vec<(String, Number)>> {
    if !matches!(table.node.item, Toml::Table(_)) {
        return table.expected(message!("type_table"), "{ reversed = 0.5 }");
    }
    let own = printing.mistakes().iter().map(|mistake| &*mistake.diagnosis.id);
    let known: Vec<&str> = own.chain(Diagnosis::OF_EVERY_TASK).collect();
    each(table.node.entries(), |pair| {
        if !known.contains(&pair.key.as_str()) {
            let warning =
                Diagnostic::warning(message!("credit_for_nothing", id = excerpt(&pair.key)));
            let hint = suggestion(&pair.key, known.iter().copied());
            table.problems.report(warning.at(pair.key_span.clone()).hint(hint));
        }
        let share = read::between(Field { name: &pair.key, node: &pair.value, ..table }, 0, 1)?;
        Some((pair.key.clone(), share))
    })
}
