//! Which parts of the board each side surrounds.

use super::field::{Field, Parts};
use crate::go::Color;

/// Gaps in a wall that the opponent cannot get through. `*` is the gap, `X` a living stone,
/// `.` a point with no living opponent, `#` the outside, and `?` anything.
const SEALED_GAPS: [[&[u8; 3]; 3]; 6] = [
    [b"?XX", b"?*.", b"?X."],
    [b".X?", b".*.", b".X?"],
    [b"X..", b".*X", b"X.."],
    [b"?.?", b"X*X", b"###"],
    [b"?XX", b"?*.", b"?##"],
    [b".X?", b".*.", b"###"],
];

fn is_sealed(field: &Field, at: usize, color: Color) -> bool {
    let matches = |gap: &[&[u8; 3]; 3], turn: u8| {
        (0..9).all(|cell: i8| {
            let dx = cell % 3 - 1;
            let dy = cell / 3 - 1;
            let (dx, dy) = if turn & 4 != 0 { (dy, dx) } else { (dx, dy) };
            let signed = |offset: i8, bit: u8| if turn & bit != 0 { -offset } else { offset };
            let place = field
                .size
                .step(field.point(at), signed(dx, 1), signed(dy, 2))
                .map(|point| field.size.index(point));
            match (gap[cell as usize / 3][cell as usize % 3], place) {
                (b'?' | b'*', _) | (b'#', None) => true,
                (b'X', Some(place)) => field.living(place) == Some(color),
                (b'.', Some(place)) => {
                    field.living(place) != Some(color.opponent())
                        && field.dead(place) != Some(color)
                }
                _ => false,
            }
        })
    };
    field.stone(at).is_none() && SEALED_GAPS.iter().any(|gap| (0..8).any(|turn| matches(gap, turn)))
}

/// For each point, whether a living stone of `color` reaches it without crossing the opponent's
/// living stones, or going on from a point that `stops` it.
fn reach(field: &Field, color: Color, stops: impl Fn(usize) -> bool) -> Vec<bool> {
    let stones = field.points().filter(|&at| field.living(at) == Some(color));
    let mut is_reached = vec![false; field.points().len()];
    for at in
        field.flood(stones, |from, to| !stops(from) && field.living(to) != Some(color.opponent()))
    {
        is_reached[at] = true;
    }
    is_reached
}

fn sole_reacher(reaches: &[Vec<bool>; 2], at: usize) -> Option<Color> {
    Color::BOTH
        .into_iter()
        .find(|&color| reaches[color as usize][at] && !reaches[color.opponent() as usize][at])
}

/// The owner of each point without a living stone that only one side reaches.
pub fn surrounded(field: &Field) -> Vec<Option<Color>> {
    let reaches = Color::BOTH.map(|color| reach(field, color, |_| false));
    field
        .points()
        .map(|at| sole_reacher(&reaches, at).filter(|_| field.living(at).is_none()))
        .collect()
}

/// A region is a side's living stones with the space that they enclose, loosely or tightly.
/// Regions that only neutral points separate are one, since filling those could join them.
pub struct Regions {
    pub parts: Parts,
    pub owners: Vec<Option<Color>>,
    sealed: [Vec<bool>; 2],
}

impl Regions {
    pub fn new(field: &Field) -> Self {
        let sealed = Color::BOTH
            .map(|color| field.points().map(|at| is_sealed(field, at, color)).collect::<Vec<_>>());
        let stops = |color: Color, at: usize| sealed[color.opponent() as usize][at];
        let reaches = Color::BOTH.map(|color| reach(field, color, |at| stops(color, at)));
        let owners: Vec<_> = field.points().map(|at| sole_reacher(&reaches, at)).collect();
        let mut parts = Parts::none(field);
        for start in field.points() {
            if let (Some(color), None) = (owners[start], parts.of[start]) {
                let mut points = field.flood([start], |from, to| {
                    !stops(color, from) && field.living(to) != Some(color.opponent())
                });
                points.retain(|&at| owners[at] == Some(color) && parts.of[at].is_none());
                parts.add(points);
            }
        }
        Self { parts, owners, sealed }
    }

    /// Whether `color` could connect through a point that belongs to no region.
    pub fn is_open_to(&self, color: Color, at: usize) -> bool {
        self.parts.of[at].is_none() && !self.sealed[color.opponent() as usize][at]
    }
}
