//! Draws short programs for variants. Their names give nothing away.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Behaviour, Movement};

/// A program of any behaviour and movement, each equally likely.
pub fn draw(rng: &mut ChaCha8Rng) -> String {
    let (movement, behaviour) = (pick(rng, &Movement::ALL), pick(rng, &Behaviour::ALL));
    program(rng, movement, behaviour)
}

fn pick<T: Copy>(rng: &mut ChaCha8Rng, choices: &[T]) -> T {
    // Drawn as `u32`, so that a seed gives the same program on every platform.
    choices[rng.random_range(0..choices.len() as u32) as usize]
}

pub(super) fn program(rng: &mut ChaCha8Rng, movement: Movement, behaviour: Behaviour) -> String {
    let name =
        pick(rng, &["GetSteering", "Steer", "ComputeSteering", "Update", "NextMove", "Move"]);
    let mut writer = Writer {
        agent: pick(rng, &["c", "me", "agent", "npc", "unit", "a"]),
        other: pick(rng, &["other", "target", "t", "b"]),
        vector: pick(rng, &["d", "delta", "offset", "diff", "u", "w"]),
        result: pick(rng, &["result", "output", "steering", "r"]),
        methods: rng.random(),
        limit: match movement {
            Movement::Kinematic => "maxSpeed",
            Movement::Dynamic => "maxAcceleration",
        },
        lines: Vec::new(),
        rng,
    };
    match behaviour {
        Behaviour::Seek | Behaviour::Flee => {
            writer.aim(&format!("{}.position", writer.other), behaviour == Behaviour::Seek);
        }
        Behaviour::Pursue | Behaviour::Evade => {
            let point = writer.predict();
            writer.aim(point, behaviour == Behaviour::Pursue);
        }
        Behaviour::Arrive => writer.arrive(movement),
        Behaviour::Wander => writer.wander(),
    }
    let mut parameters = format!("character {}", writer.agent);
    if behaviour != Behaviour::Wander || writer.rng.random() {
        parameters += &format!(", character {}", writer.other);
    }
    format!("vec2 {name}({parameters}) {{\n    {}\n}}\n", writer.lines.join("\n    "))
}

struct Writer<'a> {
    rng: &'a mut ChaCha8Rng,
    agent: &'static str,
    other: &'static str,
    vector: &'static str,
    result: &'static str,
    limit: &'static str,
    /// Whether the program writes `d.length()` or `length(d)`.
    methods: bool,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn length(&self, vector: &str) -> String {
        if self.methods { format!("{vector}.length()") } else { format!("length({vector})") }
    }

    fn unit(&self, vector: &str) -> String {
        if self.methods { format!("{vector}.normalized()") } else { format!("normalize({vector})") }
    }

    /// Returns `direction`, a unit vector, at the full limit.
    fn finish(&mut self, direction: &str) {
        let Self { result, limit, .. } = *self;
        match pick(self.rng, &[0, 1, 2]) {
            0 => self.lines.push(format!("return {direction} * {limit}")),
            1 => self.lines.extend([
                format!("vec2 {result} = {direction}"),
                format!("return {limit} * {result}"),
            ]),
            _ => self.lines.extend([
                format!("vec2 {result} = {direction}"),
                format!("{result} *= {limit}"),
                format!("return {result}"),
            ]),
        }
    }

    fn aim(&mut self, point: &str, towards: bool) {
        let Self { agent, vector, .. } = *self;
        let negated = self.rng.random_ratio(1, 3);
        self.lines.push(match towards != negated {
            true => format!("vec2 {vector} = {point} - {agent}.position"),
            false => format!("vec2 {vector} = {agent}.position - {point}"),
        });
        let direction = match self.rng.random_ratio(1, 3) {
            true => format!("{vector} / {}", self.length(vector)),
            false => self.unit(vector),
        };
        self.finish(&format!("{}{direction}", if negated { "-" } else { "" }));
    }

    fn predict(&mut self) -> &'static str {
        let Self { agent, other, .. } = *self;
        let (time, point) =
            (pick(self.rng, &["k", "s", "f"]), pick(self.rng, &["p", "q", "point"]));
        let cap = pick(self.rng, &["0.5", "1.5", "2", "2.5", "3", "4"]);
        let distance = format!("distance({agent}.position, {other}.position)");
        let value = match pick(self.rng, &[0, 1, 2]) {
            0 => cap.to_owned(),
            1 => format!("{distance} / maxSpeed"),
            _ => format!("min({distance} / maxSpeed, {cap})"),
        };
        self.lines.extend([
            format!("float {time} = {value}"),
            format!("vec2 {point} = {other}.position + {other}.velocity * {time}"),
        ]);
        point
    }

    fn arrive(&mut self, movement: Movement) {
        let Self { agent, other, vector, result, limit, .. } = *self;
        let (length, unit) = (self.length(vector), self.unit(vector));
        let time = pick(self.rng, &["0.2", "0.25", "0.5", "2"]);
        let radius = self.rng.random_range(3..=12);
        self.lines.push(format!("vec2 {vector} = {other}.position - {agent}.position"));
        if self.rng.random() {
            let stop = pick(self.rng, &["0.25", "0.5", "1"]);
            self.lines.push(format!("if ({length} < {stop}) {{ return vec2(0, 0) }}"));
        }
        let speed = format!("float s = maxSpeed * min(1, {length} / {radius})");
        match movement {
            Movement::Kinematic if self.rng.random() => {
                return self.lines.extend([speed, format!("return {unit} * s")]);
            }
            Movement::Kinematic => self.lines.push(format!("vec2 {result} = {vector} / {time}")),
            Movement::Dynamic => self.lines.extend([
                speed,
                format!("vec2 {result} = ({unit} * s - {agent}.velocity) / {time}"),
            ]),
        }
        self.lines.extend([
            format!("if ({} > {limit}) {{", self.length(result)),
            format!("    {result} = {} * {limit}", self.unit(result)),
            "}".to_owned(),
            format!("return {result}"),
        ]);
    }

    fn wander(&mut self) {
        let Self { agent, vector, .. } = *self;
        let (change, angle) =
            (pick(self.rng, &["k", "s", "x"]), pick(self.rng, &["angle", "phi", "h"]));
        let spread = 5 * self.rng.random_range(1..=9);
        self.lines.push(match self.rng.random() {
            true => format!("float {change} = randomInRange(-{spread}, {spread})"),
            false => format!("float {change} = randomInRange(-1, 1) * {spread}"),
        });
        self.lines.push(format!("float {angle} = {agent}.orientation + {change}"));
        if self.rng.random_ratio(1, 3) {
            let ahead = self.rng.random_range(2..=5);
            self.lines.extend([
                format!("vec2 {vector} = vectorFromAngle({agent}.orientation) * {ahead}"),
                format!("{vector} += vectorFromAngle({angle})"),
            ]);
            self.finish(&self.unit(vector));
        } else {
            self.finish(&format!("vectorFromAngle({angle})"));
        }
    }
}
