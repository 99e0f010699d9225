//! Where a graph's nodes stand.

use fjadra::{Link, Node, SimulationBuilder};
use nalgebra::Rotation2;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::document::diagram::{Graph, Role};
use crate::output::formats::svg::PAGE;
use crate::output::formats::svg::geometry::{Point, Rect, left_of, nearest_on, towards};

/// The least room between two nodes, and the length of an edge where there is room to spare.
const GAP: f64 = 22.0;
const EDGE: f64 = 76.0;
/// A graph with up to so many edges is laid out so many times, and the tidiest is taken.
const SMALL: usize = 50;
const TRIES: usize = 40;
const LONGEST_SIDE: f64 = 4000.0;

/// A box of its size for each node. None touches another.
pub fn boxes(graph: &Graph, sizes: &[Point]) -> Vec<Rect> {
    let count = sizes.len() as f64;
    let usual = sizes.iter().sum::<Point>() / count;
    let centres = given(graph).unwrap_or_else(|| {
        let step = usual.add_scalar(EDGE);
        by_forces(graph).iter().map(|at| at.component_mul(&step)).collect()
    });
    let size = extent(&centres);
    let fits_page = ((PAGE - 60.0 - usual.x) / size.x).min(1.0);
    // Two nodes that are very close do not blow up the whole picture; one of them gives way.
    let room = count * usual.add_scalar(2.0 * EDGE).product();
    let largest = (room / size.add_scalar(EDGE).product()).sqrt().min(LONGEST_SIDE / size.max());
    let scale = parting_scale(graph, &centres, sizes).max(fits_page).min(largest);

    let mut boxes: Vec<Rect> = Vec::new();
    for (centre, &size) in centres.iter().zip(sizes) {
        let spiral = (0..).map(f64::from).map(|turn| towards(137.5 * turn) * 10.0 * turn.sqrt());
        let is_free = |rect: &Rect| boxes.iter().all(|other| !other.meets(rect.grown(GAP - 1.0)));
        let free = spiral.map(|aside| Rect::about(centre * scale + aside, size)).find(is_free);
        boxes.extend(free);
    }
    boxes
}

fn extent(points: &[Point]) -> Point {
    Rect::around(points.iter().copied()).map_or_else(Point::zeros, Rect::size)
}

/// The least scale at which every two nodes are a gap apart, and each arrow has room for its label.
fn parting_scale(graph: &Graph, centres: &[Point], sizes: &[Point]) -> f64 {
    let needed = |(a, b): (usize, usize), gap: f64| {
        let apart = ((sizes[a] + sizes[b]) / 2.0).add_scalar(gap);
        apart.component_div(&(centres[a] - centres[b]).abs()).min()
    };
    let arrows = graph.edges.iter().filter(|_| graph.directed);
    let scales = arrows.map(|edge| needed((edge.from, edge.to), 1.7 * GAP));
    let scales = scales.chain(pairs(centres.len()).map(|pair| needed(pair, GAP)));
    scales.filter(|scale| scale.is_finite()).fold(0.0, f64::max)
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}

/// The nodes' own positions, in pixels.
fn given(graph: &Graph) -> Option<Vec<Point>> {
    let points = graph.nodes.iter().map(|node| node.position.map(|[x, y]| Point::new(x, -y)));
    let points: Vec<Point> = points.collect::<Option<_>>()?;
    let scale = 135.0 * (points.len() as f64).sqrt() / extent(&points).max();
    let scaled: Vec<Point> = points.iter().map(|at| (at - points[0]) * scale).collect();
    scaled.iter().all(|at| at.sum().is_finite()).then_some(scaled)
}

/// A spring joins every two nodes, as long as the way between them has edges. No label plays a
/// part, so a question, its variants and its solution show one shape.
fn by_forces(graph: &Graph) -> Vec<Point> {
    let count = graph.nodes.len();
    let hops = hops(graph);
    let lengths: Vec<f64> = pairs(count).map(|(a, b)| hops[a][b]).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    // Springs that are a little off lead to other shapes, of which one may be tidier.
    let mut settled = |off: f64| -> Vec<Point> {
        let vary = |length: &f64| length * (1.0 + off * rng.random_range(-1.0..1.0));
        let (distances, strengths): (Vec<f64>, _) =
            (lengths.iter().map(vary).collect(), lengths.clone());
        let springs = Link::new(pairs(count))
            .distance(move |_: &_, at: usize| distances[at])
            .strength(move |_: &_, at: usize| strengths[at].powi(-2));
        let starts = (0..count).map(|_| Node::default().position(rng.random(), rng.random()));
        let mut simulation = SimulationBuilder::new().build(starts).add_force("springs", springs);
        simulation.step();
        simulation.positions().map(Point::from).collect()
    };
    let points = if graph.edges.len().max(count) <= SMALL {
        let tries = (0..TRIES).map(|at| settled(0.6 * at as f64 / TRIES as f64));
        tries.min_by_key(|points| untidiness(graph, points)).unwrap_or_default()
    } else {
        settled(0.0)
    };
    // The way from the start to the goal runs to the right.
    let with_role = |role| graph.nodes.iter().position(|node| node.role == role);
    let start = with_role(Role::Start).unwrap_or(0);
    let furthest = (0..count).max_by(|&a, &b| hops[start][a].total_cmp(&hops[start][b]));
    let way = points[with_role(Role::Goal).or(furthest).unwrap_or(start)] - points[start];
    let turn = Rotation2::new(-way.y.atan2(way.x));
    points.iter().map(|at| turn * at).collect()
}

/// How many edges lie between each two nodes. Parts that no edge joins are kept a little apart.
fn hops(graph: &Graph) -> Vec<Vec<f64>> {
    let count = graph.nodes.len();
    let mut hops = vec![vec![f64::INFINITY; count]; count];
    for edge in &graph.edges {
        (hops[edge.from][edge.to], hops[edge.to][edge.from]) = (1.0, 1.0);
    }
    for via in 0..count {
        for (a, b) in pairs(count) {
            let least = hops[a][b].min(hops[a][via] + hops[via][b]);
            (hops[a][b], hops[b][a]) = (least, least);
        }
    }
    let longest = hops.iter().flatten().copied().filter(|it| it.is_finite()).fold(2.0, f64::max);
    hops.iter().map(|row| row.iter().map(|hops| hops.min(longest)).collect()).collect()
}

/// Counts edges that cross, and, as worse, nodes that are close to an edge or to each other.
fn untidiness(graph: &Graph, points: &[Point]) -> usize {
    let lines: Vec<_> = graph.edges.iter().map(|it| [points[it.from], points[it.to]]).collect();
    let parts = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        left_of(b - a).dot(&(c - a)) * left_of(b - a).dot(&(d - a)) < -1e-9
    };
    let crossings =
        pairs(lines.len()).filter(|&(a, b)| parts(lines[a], lines[b]) && parts(lines[b], lines[a]));
    let grazes = |&[a, b]: &[Point; 2]| {
        let is_near =
            |&&at: &&Point| at != a && at != b && (nearest_on([a, b], at) - at).norm() < 0.35;
        points.iter().filter(is_near).count()
    };
    let crowded = pairs(points.len()).filter(|&(a, b)| (points[a] - points[b]).norm() < 0.6);
    crossings.count() + 3 * lines.iter().map(grazes).sum::<usize>() + 2 * crowded.count()
}
