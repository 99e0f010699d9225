use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::output::Output;
use super::{Failure, Outcome};
use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::files::read_file;
use crate::base::toml_tree::quoted;
use crate::engine::kinds::KINDS;
use crate::engine::sheet::{LARGEST_SHEET, Sheet};
use crate::output::reports::{self, json};

/// Work one problem from numbers on the command line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  steersheet calc seek_flee --agent 5,6 --target 8,2 \\
      --max-speed 2 --max-acceleration 1/2
  steersheet calc intercept --agent 0,0 --heading 30 --target 2,1
  steersheet calc flocking --agent 0,0 --heading 0 --boid 3,4 --boid -1,0 \\
      --max-acceleration 2 --cohesion 5,0
  steersheet calc state_machine --start Wander --distance 2 --distance 0.5 \\
      --transition 'Wander,Follow,distance < 1'

Each option is the given of that name in a sheet. A number may be a fraction
or a root.")]
#[command(mut_args(|arg| if arg.is_positional() { arg } else { arg.allow_hyphen_values(true) }))]
pub struct Args {
    #[arg(value_parser = kind_parser())]
    kind: String,
    /// The agent's position
    #[arg(long, value_name = "X,Y")]
    agent: Option<String>,
    /// The agent's velocity [default: 0,0]
    #[arg(long, value_name = "X,Y", alias = "velocity")]
    agent_velocity: Option<String>,
    /// The agent's heading, counter-clockwise from +x
    #[arg(long, value_name = "DEGREES", alias = "heading-deg")]
    heading: Option<String>,
    /// The target's position
    #[arg(long, value_name = "X,Y")]
    target: Option<String>,
    /// The target's velocity [default: 0,0]
    #[arg(long, value_name = "X,Y")]
    target_velocity: Option<String>,
    /// trajectory: a constant acceleration, in place of a behaviour
    #[arg(long, value_name = "X,Y")]
    acceleration: Option<String>,
    #[command(flatten)]
    plain: Plain,
    /// flocking: another boid; repeat for each
    #[arg(long, value_name = "X,Y[,VX,VY]")]
    boid: Vec<String>,
    /// flocking: this rule's neighbourhood
    #[arg(long, value_name = RULE)]
    separation: Option<String>,
    /// flocking: likewise
    #[arg(long, value_name = RULE)]
    cohesion: Option<String>,
    /// flocking: likewise
    #[arg(long, value_name = RULE)]
    alignment: Option<String>,
    /// state_machine: a transition; repeat for each
    #[arg(long, value_name = "FROM,TO,WHEN")]
    transition: Vec<String>,
    /// state_machine: the distance at a tick; repeat for each
    #[arg(long, value_name = "N")]
    distance: Vec<String>,
    /// classify: a file of pseudo-code
    #[arg(long, value_name = "FILE")]
    code: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

const RULE: &str = "RADIUS[,MIN_DOT[,WEIGHT]]";

/// Declares the options that go into the task as they are.
macro_rules! plain_givens {
    ($($name:ident $value:literal $help:literal,)*) => {
        #[derive(clap::Args)]
        struct Plain {
            $(#[arg(long, value_name = $value, help = $help)] $name: Option<String>,)*
        }

        impl Plain {
            fn given(&self) -> impl Iterator<Item = (&'static str, Option<String>)> {
                [$((stringify!($name), self.$name.as_deref().map(quoted)),)*].into_iter()
            }
        }
    };
}

plain_givens! {
    max_speed "N" "The agent's top speed",
    max_acceleration "N" "The agent's greatest acceleration",
    epsilon "N" "intercept: half the width of the dead band [default: 0.001]",
    prediction "SPEED" "pursue: max_speed or current_speed [default: max_speed]",
    max_prediction "N" "pursue: the longest prediction at current_speed",
    radius "N" "arrive: the radius within which the agent has arrived",
    slow_radius "N" "arrive: the radius within which dynamic arrive slows down",
    time_to_target "N" "arrive: the time in which the gap is to be closed",
    behaviour "NAME" "trajectory: what steers, such as seek_dynamic or pursue",
    dt "N" "trajectory: the time step",
    steps "N" "trajectory: how many steps",
    drag "N" "trajectory: the share of velocity kept over a unit of time [default: 1]",
    order "ORDER" "trajectory: position_first or velocity_first",
    start "STATE" "state_machine: the first state",
}

/// The fields that come from an option of another name.
const OPTIONS: [(&str, &str); 5] = [
    ("heading_deg", "heading"),
    ("boids", "boid"),
    ("transitions", "transition"),
    ("ticks", "distance"),
    ("velocity", "agent-velocity"),
];

/// The kinds that have something to work out, also with `-` for `_`.
fn kind_parser() -> impl clap::builder::TypedValueParser<Value = String> {
    let worked = KINDS.iter().filter(|kind| kind.keys.len() > 1);
    PossibleValuesParser::new(worked.map(|kind| {
        clap::builder::PossibleValue::new(kind.name).alias(kind.name.replace('_', "-"))
    }))
}

fn parts(text: &str) -> Vec<String> {
    let inner = [('(', ')'), ('[', ']')].iter().find_map(|&(open, close)| {
        text.trim()
            .strip_prefix(open)?
            .strip_suffix(close)
            .filter(|inner| !inner.contains([')', ']']))
    });
    inner.unwrap_or(text).split(',').map(|part| quoted(part.trim())).collect()
}

fn list(items: &[String]) -> String {
    format!("[{}]", items.join(", "))
}

/// The fields that are there, as an inline table; nothing if none is.
fn table<'a>(fields: impl IntoIterator<Item = (&'a str, Option<String>)>) -> Option<String> {
    let fields: Vec<String> = fields
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{name} = {}", value?)))
        .collect();
    (!fields.is_empty()).then(|| format!("{{ {} }}", fields.join(", ")))
}

impl Args {
    pub fn run(self) -> Outcome {
        let text =
            format!("format = 1\nid = \"calc\"\ntitle = \"calc\"\ntask = [{}]", self.task()?);
        let sheet =
            Sheet::parse(File::new("", text)).map_err(|error| self.in_option_terms(&error))?;
        self.output.emit(
            self.code.as_slice(),
            || reports::calculation(&sheet.tasks[0]),
            || json::solution(&sheet),
        )
    }

    /// The options as a task of a sheet, so that both are checked and worked by the same code.
    fn task(&self) -> Result<String, Failure> {
        let vector = |text: &Option<String>| text.as_deref().map(|text| list(&parts(text)));
        let named = |names: &[&str], text: &String| match parts(text) {
            values if values.len() <= names.len() => {
                Ok(table(names.iter().copied().zip(values.into_iter().map(Some)))
                    .unwrap_or_default())
            }
            _ => Err(Failure::Usage(
                format!("`{text}` has too many parts; give {}", names.join(",")).into(),
            )),
        };
        let rule = |text: &Option<String>| {
            text.as_ref().map(|text| named(&["radius", "min_dot", "weight"], text)).transpose()
        };
        let boid = |text: &String| {
            let values = parts(text);
            let (position, velocity) = values.split_at(values.len().min(2));
            table([
                ("position", Some(list(position))),
                ("velocity", (!velocity.is_empty()).then(|| list(velocity))),
            ])
        };
        let repeated = |items: Vec<String>| (!items.is_empty()).then(|| list(&items));
        let boids: Vec<String> = self.boid.iter().filter_map(boid).collect();
        let transitions = self
            .transition
            .iter()
            .map(|text| named(&["from", "to", "when"], text))
            .collect::<Result<_, _>>()?;
        let code = self
            .code
            .as_ref()
            .map(|path| read_file(path, "pseudo-code", LARGEST_SHEET))
            .transpose()?;
        let fields = [
            ("id", Some(quoted("calc"))),
            ("kind", Some(quoted(&self.kind.replace('-', "_")))),
            ("points", Some("1".into())),
            (
                "agent",
                table([
                    ("position", vector(&self.agent)),
                    ("velocity", vector(&self.agent_velocity)),
                    ("heading_deg", self.heading.as_deref().map(quoted)),
                ]),
            ),
            (
                "target",
                table([
                    ("position", vector(&self.target)),
                    ("velocity", vector(&self.target_velocity)),
                ]),
            ),
            ("acceleration", vector(&self.acceleration)),
            ("boids", if self.kind == "flocking" { Some(list(&boids)) } else { repeated(boids) }),
            ("separation", rule(&self.separation)?),
            ("cohesion", rule(&self.cohesion)?),
            ("alignment", rule(&self.alignment)?),
            ("transitions", repeated(transitions)),
            (
                "ticks",
                repeated(
                    self.distance
                        .iter()
                        .map(|distance| format!("{{ distance = {} }}", quoted(distance)))
                        .collect(),
                ),
            ),
            ("code", code.map(|file| quoted(&file.text))),
        ];
        Ok(table(fields.into_iter().chain(self.plain.given())).unwrap_or_default())
    }

    /// A missing or needless option is wrong usage; a bad value is bad input.
    fn in_option_terms(&self, error: &Error) -> Failure {
        let option = |field: &str| {
            OPTIONS
                .iter()
                .find(|(name, _)| *name == field)
                .map_or(field, |(_, option)| option)
                .replace('_', "-")
        };
        let mut usage = Vec::new();
        for Diagnostic { message, .. } in error.diagnostics() {
            let message = message.english();
            let field = message.split('`').nth(1).unwrap_or_default();
            let owner = message.rsplit(' ').next().unwrap_or_default();
            if message.starts_with("unknown field") {
                usage.push(format!("`calc {}` does not use --{}", self.kind, option(field)));
            } else if message.contains("is missing from") && owner != "transitions" {
                usage.push(format!(
                    "`calc {}` needs --{}",
                    self.kind,
                    option(if field == "position" { owner } else { field })
                ));
            }
        }
        if !usage.is_empty() {
            return Failure::Usage(usage.join("\n       ").into());
        }
        let reworded = |problem: &Diagnostic| {
            let vector = problem.message.english().contains("two components");
            let hints = if vector {
                vec!["write a vector as X,Y, such as 5,-0.5".into()]
            } else {
                problem.hints[..problem.hints.len().min(1)].to_vec()
            };
            Diagnostic { span: None, hints, ..problem.clone() }
        };
        Error::in_file(&File::default(), error.diagnostics().iter().map(reworded).collect()).into()
    }
}
