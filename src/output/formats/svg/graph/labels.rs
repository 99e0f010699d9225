//! Where the labels of edges stand. One that is taken for another edge's can cost marks.

use crate::output::formats::svg::geometry::{Point, Rect, left_of, nearest_on};
use crate::output::formats::svg::placement::along;

/// The places along an edge that are tried, the best first.
const SHARES: [f64; 11] = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8, 0.13, 0.87];
/// How far other edges keep from a label that is beside its edge, and from one that is on it.
const CLEAR_BESIDE: f64 = 13.0;
const CLEAR_ON: f64 = 1.0;

/// The labels stand beside their edges if that leaves no doubt about any, and otherwise all on
/// them. One that has no sure place there either gets none. Nor does an empty one.
pub fn places(sizes: &[Point], lines: &[Vec<Point>], solids: &[Rect]) -> Vec<Option<Rect>> {
    let beside = place_all(sizes, lines, solids, &[1.0, -1.0], CLEAR_BESIDE);
    let is_complete =
        beside.iter().zip(sizes).all(|(place, size)| place.is_some() || size.x == 0.0);
    if is_complete { beside } else { place_all(sizes, lines, solids, &[0.0], CLEAR_ON) }
}

/// `sides` are 1 for the side to which an edge bulges, −1 for the other, and 0 for the edge itself.
fn place_all(
    sizes: &[Point],
    lines: &[Vec<Point>],
    solids: &[Rect],
    sides: &[f64],
    clearance: f64,
) -> Vec<Option<Rect>> {
    let bounds: Vec<_> = lines.iter().map(|line| Rect::around(line.iter().copied())).collect();
    let mut taken = solids.to_vec();
    let mut places = Vec::new();
    for (own, &size) in sizes.iter().enumerate() {
        let line = &lines[own];
        let (middle, onwards) = along(line, 0.5);
        let bulge = (middle - line[0]).dot(&left_of(onwards));
        // Within a curve, a label would stand between two lanes or in a loop.
        let sides = if bulge.abs() > 3.0 { &sides[..1] } else { sides };
        let place = |share: f64, side: f64| {
            let (at, direction) = along(line, share);
            let aside = left_of(direction) * if bulge < -3.0 { -1.0 } else { 1.0 };
            Rect::about(at + aside * side * (aside.abs().dot(&size) / 2.0 + 2.5), size)
        };
        let is_sure = |rect: &Rect| {
            let is_near = |ends: &[Point]| {
                let nearest = nearest_on([ends[0], ends[1]], rect.centre());
                (rect.nearest(nearest) - nearest).norm() < clearance
            };
            let may_be_near =
                |at: &usize| bounds[*at].is_some_and(|it| it.grown(clearance).meets(*rect));
            let mut others = (0..lines.len()).filter(|&at| at != own).filter(may_be_near);
            !taken.iter().any(|other| other.meets(*rect))
                && !others.any(|other| lines[other].windows(2).any(is_near))
        };
        let mut tried =
            SHARES.iter().flat_map(|&at| sides.iter().map(move |&side| place(at, side)));
        let found = if size.x > 0.0 { tried.find(is_sure) } else { None };
        taken.extend(found.map(|rect| rect.grown(3.0)));
        places.push(found);
    }
    places
}
