//! `plot`: a figure of the givens and, in the solution, of the steps.

use super::language::{Checker, Moment, Syntax, Type, symbol};
use super::recipe::Posed;
use super::text::filled;
use super::typed::typed_formula;
use crate::base::message::{Language, Message, message};
use crate::base::toml_tree::{Field, Fields};
use crate::engine::document::{Element, Figure, Math, Pen};
use crate::engine::kinds::picture::{Picture, rounded};
use crate::engine::math::{Formula, Value, Vector, xy};
use crate::engine::working::Working;

const PLANE: Type = Type::Vector(2);

/// Each sort of thing, by the field that names it and the field that completes it.
const SORTS: [(Sort, &str, Option<&str>); 5] = [
    (Sort::Point, "point", None),
    (Sort::Arrow, "arrow", Some("from")),
    (Sort::Line, "line", Some("to")),
    (Sort::Circle, "circle", Some("radius")),
    (Sort::Path, "path", None),
];

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Point,
    Arrow,
    Line,
    Circle,
    Path,
}

pub struct Plotted {
    sort: Sort,
    /// One formula, or two; each with the name of its field.
    pub parts: Vec<(&'static str, Syntax)>,
    label: Message,
    /// Whether it is worked anew for every round.
    each_round: bool,
}

impl Plotted {
    pub fn read(fields: &Fields<'_>, checker: &Checker<'_>) -> Option<Self> {
        let found = SORTS
            .into_iter()
            .find_map(|(sort, name, second)| Some((sort, name, fields.optional(name)?, second)));
        let Some((sort, name, first, second)) = found else {
            fields.accept_rest();
            return fields
                .table
                .refuse(message!("formula_plot_sort"), message!("formula_plot_sort_fix"));
        };
        let names = checker.names;
        let (label, each_round) =
            (fields.maybe("label", Field::text), fields.or("each", false, Field::flag));
        let mut each_round = each_round? && names.rounds > 0;
        let round = (each_round || (sort == Sort::Path && names.rounds > 0)).then_some(1);
        let now = Moment { round, ..names.end() };
        let list = PLANE.list(None);
        let wanted = match sort {
            Sort::Path if names.rounds == 0 => vec![list],
            Sort::Point | Sort::Path => vec![PLANE, list],
            _ => vec![PLANE],
        };
        let main = typed_formula(first, checker, now, &wanted);
        let mut parts = Vec::new();
        if let Some(second) = second {
            let (wanted, example) =
                if sort == Sort::Circle { (Type::Number, "\"r\"") } else { (PLANE, "\"p\"") };
            // An arrow that starts nowhere else starts at the origin.
            let field = if sort == Sort::Arrow {
                fields.optional(second)
            } else {
                Some(fields.required(second, example)?)
            };
            if let Some(field) = field {
                parts.push((second, typed_formula(field, checker, now, &[wanted])?.0));
            }
        }
        let (main, found) = main?;
        if sort == Sort::Path {
            each_round = found == PLANE;
        }
        let own_name = main.as_name().filter(|_| !matches!(sort, Sort::Line | Sort::Circle));
        let own_name =
            own_name.map(|name| Math::symbol(&symbol(name, None)).line(Language::english()));
        parts.insert(0, (name, main));
        Some(Self {
            sort,
            parts,
            label: filled(label?.or(own_name.as_deref()).unwrap_or_default(), checker),
            each_round,
        })
    }

    /// When its formulas are worked.
    pub fn moments(&self, posed: Posed<'_>) -> Vec<Moment> {
        let names = &posed.recipe.names;
        if !self.each_round {
            return vec![Moment {
                round: (self.sort == Sort::Path).then_some(names.rounds),
                ..names.end()
            }];
        }
        (1..=names.rounds).map(|round| Moment { round: Some(round), ..names.end() }).collect()
    }

    /// How many things it adds to the figure.
    pub fn count(&self, posed: Posed<'_>, working: &Working) -> usize {
        let count = |now| working.value(&posed.formula(&self.parts[0].1, now)).items().len();
        if self.sort == Sort::Path { 1 } else { self.moments(posed).into_iter().map(count).sum() }
    }

    /// The values of its formulas at each moment, and whether any of them is a step's.
    fn values(&self, posed: Posed<'_>, working: &Working) -> (Vec<Vec<Value>>, bool) {
        let formulas =
            |now| self.parts.iter().map(|(_, syntax)| posed.formula(syntax, now)).collect();
        let mut all: Vec<Vec<Formula>> = self.moments(posed).into_iter().map(formulas).collect();
        let is_worked = all.iter().flatten().any(|formula| formula.inputs().next().is_some());
        if self.sort == Sort::Path && self.each_round {
            // A path sets out from its start, where that is given.
            all.insert(0, formulas(Moment { round: Some(0), ..posed.recipe.names.end() }));
        }
        let values = |formulas: &Vec<Formula>| {
            formulas.iter().map(|formula| working.value(formula)).collect()
        };
        (all.iter().map(values).collect(), is_worked)
    }
}

/// Without `shows_steps`, whatever depends on a step is left out.
pub fn figure(
    plot: &[Plotted],
    posed: Posed<'_>,
    working: &Working,
    shows_steps: bool,
    language: Language,
) -> Option<Figure> {
    let mut sketch = Sketch { picture: Picture::new(language), agent: None, worked_arrows: 0 };
    let mut is_empty = true;
    for plotted in plot {
        let (values, is_worked) = plotted.values(posed, working);
        if shows_steps || !is_worked {
            sketch.add(plotted, &plotted.label.worded(language), &values, is_worked);
            is_empty = false;
        }
    }
    let caption = if shows_steps { message!("plot_solution") } else { message!("plot_givens") };
    (!is_empty).then(|| sketch.picture.captioned(&caption))
}

struct Sketch {
    picture: Picture,
    /// The first given point, which is drawn as the agent.
    agent: Option<Vector>,
    worked_arrows: usize,
}

impl Sketch {
    fn add(&mut self, plotted: &Plotted, label: &str, values: &[Vec<Value>], is_worked: bool) {
        let vectors = |values: &Vec<Value>| {
            values[0].items().iter().filter_map(Value::vector).collect::<Vec<_>>()
        };
        if plotted.sort == Sort::Path {
            let points: Vec<Vector> = values.iter().flat_map(vectors).collect();
            return self.path(&points, label, if is_worked { Pen::Result } else { Pen::Guide });
        }
        let things: Vec<(Vector, Option<&Value>)> = values
            .iter()
            .flat_map(|values| vectors(values).into_iter().map(|first| (first, values.get(1))))
            .collect();
        self.worked_arrows += usize::from(is_worked && plotted.sort == Sort::Arrow);
        for (at, &(first, second)) in things.iter().enumerate() {
            let is_numbered = things.len() > 1 && !label.is_empty();
            let label = if is_numbered { numbered(label, at + 1) } else { label.into() };
            self.thing(plotted.sort, first, second, &label, is_worked);
        }
    }

    fn thing(
        &mut self,
        sort: Sort,
        first: Vector,
        second: Option<&Value>,
        label: &str,
        is_worked: bool,
    ) {
        let other = second.and_then(Value::vector).unwrap_or_else(Vector::zeros);
        let (main, more) = (rounded(&first.into()), rounded(second.unwrap_or(&other.into())));
        let (element, description) = match sort {
            Sort::Arrow => {
                let pen = match (is_worked, self.worked_arrows % 2) {
                    (true, 1) => Pen::Result,
                    (true, _) => Pen::Opposite,
                    (false, _) if self.agent.is_none_or(|agent| agent == other) => Pen::Agent,
                    (false, _) => Pen::Target,
                };
                (
                    Element::arrow(xy(&other), xy(&first), label, pen),
                    message!("plot_arrow", vector = main, from = more),
                )
            }
            Sort::Line => (
                Element::line(xy(&first), xy(&other), label, Pen::Guide),
                message!("plot_line", from = main, to = more),
            ),
            Sort::Circle => {
                let radius =
                    second.and_then(Value::number).map_or(0.0, |radius| radius.to_f64().abs());
                let (centre, label) = (xy(&first), label.into());
                let disc = Element::Sector {
                    centre,
                    radius,
                    heading_deg: 90.0,
                    half_angle_deg: 180.0,
                    label,
                    pen: Pen::Guide,
                };
                (disc, message!("plot_circle", centre = main, radius = more))
            }
            Sort::Point | Sort::Path => {
                let pen = match is_worked {
                    true => Pen::Result,
                    false if *self.agent.get_or_insert(first) == first => Pen::Agent,
                    false => Pen::Target,
                };
                (Element::point(xy(&first), label, pen), message!("plot_point", at = main))
            }
        };
        self.put(element, label, description);
    }

    fn path(&mut self, points: &[Vector], label: &str, pen: Pen) {
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        let (from, to) = (rounded(&first.into()), rounded(&last.into()));
        let path = Element::Path {
            points: points.iter().map(xy).collect(),
            dots: true,
            label: label.into(),
            pen,
        };
        self.put(path, label, message!("plot_path", count = points.len(), from = from, to = to));
    }

    fn put(&mut self, element: Element, label: &str, description: Message) {
        self.picture.add(element);
        self.picture.say(&match label {
            "" => description,
            _ => message!("plot_labelled", label = label, description = description),
        });
    }
}

/// Only a single letter takes a subscript in a figure.
fn numbered(label: &str, number: usize) -> String {
    let joint = if label.chars().count() == 1 { '_' } else { ' ' };
    format!("{label}{joint}{number}")
}
