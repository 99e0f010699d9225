//! Documents built by hand.

use crate::base::message::Message;
use crate::engine::document::*;

pub const HOSTILE: &str = "<script>x</script> #read(\"x\") $a$ | \u{1b}[31m `*b* \\ 李雷 & ]]>";

fn number(value: &str) -> Math {
    match value.strip_prefix('-') {
        Some(size) => Math::Negative(Box::new(number(size))),
        None => match value.split_once('/') {
            Some((above, below)) => Math::fraction(number(above), number(below)),
            None => Math::Number(value.into()),
        },
    }
}

fn pair(x: &str, y: &str) -> Math {
    Math::vector(number(x), number(y))
}

pub fn seek() -> Equation {
    let name = |name: &str| Math::Name(name.into());
    let offset = Math::between(name("B"), '−', name("A"));
    let direction = Math::fraction(offset.clone(), Math::Fenced(Fence::Bars, vec![offset]));
    let formula = Math::between(direction, '·', Math::Subscript(Box::new(name("v")), "max".into()));
    let numbers =
        Math::between(Math::between(number("1/5"), '·', pair("3", "-4")), '·', number("2"));
    let sides = [formula, numbers, pair("6/5", "-8/5"), pair("1.2", "-1.6")];
    let left = Math::Subscript(Box::new(name("seek")), "kinematic".into());
    Equation { left, links: sides.map(|side| (Relation::Equal, side)).into() }
}

pub fn steering() -> Figure {
    let (a, b) = ([5.0, 6.0], [8.0, 2.0]);
    let elements = vec![
        Element::point(a, "A", Pen::Agent),
        Element::point(b, "B", Pen::Target),
        Element::line(a, b, "", Pen::Guide),
        Element::arrow(a, [3.0, 3.0], "v_A", Pen::Agent),
        Element::arrow(b, [3.0, 4.0], "v_B", Pen::Target),
        Element::arrow(a, [0.3, -0.4], "dynamic seek", Pen::Result),
        Element::arrow(a, [1.2, -1.6], "kinematic seek", Pen::Result),
        Element::arrow(a, [-1.2, 1.6], "kinematic flee", Pen::Opposite),
    ];
    Figure::plane("A steers by B", "Seek points from A to B, and flee away.", elements)
}

pub fn machine(count: usize) -> Figure {
    let states =
        (0..count).map(|n| format!("{} {n}", ["Wander", "Follow", "Rest"][n % 3])).collect();
    let ring = (0..count).map(|n| (n, (n + 1) % count));
    let ends = ring.chain([(1, 0), (0, 0), (0, 2), (0, 1), (count / 2, 1), (99, 0)]);
    let edges =
        ends.zip(1..).map(|((from, to), n)| Edge { from, to, label: format!("distance < {n}") });
    let drawing = Drawing::States { states, start: 0, edges: edges.collect() };
    Figure { caption: "The moon".into(), alt: "States and transitions.".into(), drawing }
}

pub fn solution() -> Document {
    let mut table = Table::new(["Behaviour", "Output", "Points"]).numeric([2]);
    table.row([
        Inline::text("Seek (kinematic)"),
        Inline::Math(pair("6/5", "-8/5")),
        Inline::text("0.5"),
    ]);
    table.row([
        Inline::text("Flee (kinematic)"),
        Inline::Math(pair("-1.2", "1.6")),
        Inline::text("0.5"),
    ]);
    let code = "vec2 steer(agent a) {\n\treturn heading(a) * maxSpeed\n}".into();
    let mut blocks = vec![Block::Heading {
        level: 1,
        text: vec![Inline::text("T13.1 Steering")],
        aside: Some("2 points".into()),
    }];
    blocks.extend(markdown(
        "Agent A has the *target* B.\n\n- Its `max_speed` is 2.\n- **Show** your working.",
    ));
    blocks.extend([
        Block::Group(vec![
            Block::heading(2, "Seek (kinematic)"),
            Block::text("Head straight for the target at full speed."),
            Block::Equation(seek()),
        ]),
        Block::Table(table),
        Block::Figures(vec![steering()]),
        Block::remark("B is faster than A and is never caught."),
        Block::Code { text: code, numbered: true },
    ]);
    let course = Some("Game Technology".into());
    Document {
        title: "Exercise 13".into(),
        subtitle: "Worked solution".into(),
        course,
        blocks,
        ..Document::default()
    }
}

/// Every kind of block, and the harder figures.
pub fn assortment() -> Document {
    let curve = |bend: f64| {
        (0..40).map(|t| [f64::from(t) / 4.0, bend * f64::from(t * t) / 300.0]).collect()
    };
    let (centre, label) = ([0.0; 2], String::from);
    let chase = vec![
        Element::Path { points: curve(1.0), dots: false, label: label("A"), pen: Pen::Agent },
        Element::Path { points: curve(-0.4), dots: true, label: label("B"), pen: Pen::Target },
    ];
    let mut flock = vec![
        Element::Sector {
            centre,
            radius: 5.0,
            heading_deg: 30.0,
            half_angle_deg: 120.0,
            label: label("r = 5"),
            pen: Pen::Guide,
        },
        Element::Turn {
            centre,
            radius: 2.0,
            from_deg: 30.0,
            to_deg: 110.0,
            label: label("left"),
            pen: Pen::Result,
        },
        Element::point(centre, "boid", Pen::Agent),
    ];
    let boids = [[3.0, 1.0], [3.0, 1.0], [-2.0, 4.0], [6.0, -2.0]].into_iter().zip(1..);
    flock.extend(boids.map(|(at, n)| Element::point(at, format!("{n}"), Pen::Target)));
    let bars =
        [1, 0, 4, 9, 6].into_iter().zip(0..).map(|(count, n)| (format!("{n}–{}", n + 1), count));
    let drawing = Drawing::Bars { axes: ["points", "teams"], bars: bars.collect() };
    let mut blank = Table { to_fill_in: true, ..Table::new(["Behaviour", "Output"]) };
    blank.row([Inline::text("Seek"), Inline::text("")]);
    let mut wide = Table::new((0..16).map(|n| format!("Column {n}")));
    wide.row((0..16).map(|n| Inline::text("a word ".repeat(n % 3))));
    let root =
        Math::Root(Box::new(Math::Power(Box::new(Math::Name("y′".into())), Box::new(number("2")))));
    let sum = (0..14).fold(root, |sum, _| Math::between(sum, '+', pair("12.5", "-3")));
    let mut long = seek();
    long.links.extend([(Relation::Approximately, sum)].into_iter().chain(seek().links));
    let mut doc = solution();
    doc.blocks.extend([
        Block::Blanks(vec!["Names".into(), "Team".into()]),
        Block::Table(blank),
        Block::Room(3),
        Block::Equation(long),
        Block::Table(wide),
        Block::Quote(format!("It aims ahead.\n\n{}", "long".repeat(60))),
        Block::Figures(vec![
            Figure::plane("Pursue", "Two paths.", chase),
            Figure::plane("Flock", "", flock),
        ]),
        Block::Figures(vec![machine(2), machine(4), machine(10), Figure { drawing, ..steering() }]),
    ]);
    doc
}

/// `text` in every string that a document has.
pub fn filled_with(text: &str) -> Document {
    let own = || text.to_owned();
    let name = Math::Subscript(Box::new(Math::Name(own())), own());
    let math = Math::between(name, '<', Math::Words(Message::verbatim(own())));
    let words = vec![
        Inline::text(text),
        Inline::strong(text),
        Inline::Emphasis(vec![Inline::text(text)]),
        Inline::Code(own()),
        Inline::Math(math.clone()),
        Inline::Toned(Tone::Bad, own()),
    ];
    let figure = |drawing| Figure { caption: own(), alt: own(), drawing };
    let edges = vec![Edge { from: 0, to: 0, label: own() }];
    let blocks = vec![
        Block::Heading { level: 2, text: vec![Inline::text(text)], aside: Some(own()) },
        Block::Paragraph(words.clone()),
        Block::bullets([words.clone()]),
        Block::Equation(Equation { left: math.clone(), links: vec![(Relation::Equal, math)] }),
        Block::Table(Table { rows: vec![vec![words.clone(), words]], ..Table::new([text, text]) }),
        Block::Code { text: own(), numbered: true },
        Block::Quote(own()),
        Block::remark(text),
        Block::Blanks(vec![own()]),
        Block::Figures(vec![
            Figure::plane(text, text, vec![Element::point([0.0; 2], text, Pen::Agent)]),
            figure(Drawing::States { states: vec![own()], start: 0, edges }),
            figure(Drawing::Bars { axes: ["x", "y"], bars: vec![(own(), 1)] }),
        ]),
    ];
    Document { title: own(), subtitle: own(), course: Some(own()), blocks, ..Document::default() }
}
