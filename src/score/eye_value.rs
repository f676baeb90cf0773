//! Whether an enclosed space is worth no eye, one, or two.

use std::collections::{BTreeMap, BTreeSet};

use super::EYES_TO_LIVE;
use super::field::Field;
use crate::go::Color;

/// More moves than anyone gets.
const NEVER: u32 = 100;
/// A point that needs no more moves than this to be walled in can still become an eye.
const MOVES_TO_AN_EYE: u32 = 1;
/// Capturing this many stones leaves an eye, however open the space is.
const CAPTURES_FOR_ONE_EYE: usize = 5;
/// Capturing this many stones leaves two eyes, whatever their shape.
const CAPTURES_FOR_TWO_EYES: usize = 8;
/// A captured shape this large is past the rabbity six, and counts as having one more key point.
const LARGE_SHAPE: usize = 7;
/// A space is worth two eyes with this many points, and one more for each flaw.
const ROOMY_POINTS: usize = 6;
/// The most flaws that the gaps round one point count as.
const MOST_FLAWS_PER_POINT: u32 = 2;
/// A space is also worth two eyes when its empty points have this many neighbours in it, beyond
/// those that they would have in a corridor.
const ROOMY_OPENNESS: usize = 6;
/// The neighbours in the space of a point along a corridor, which an intruder there blocks.
const CORRIDOR_WIDTH: usize = 2;
/// The neighbours in the space of a point where it branches, as in the middle of a T.
const JUNCTION_WIDTH: usize = 3;

struct Space<'a> {
    field: &'a Field,
    owner: Color,
    is_false: &'a [bool],
    /// The opponent's stones in the space's false eyes.
    throw_ins: usize,
    /// The points that are no false eyes, each with the moves that would wall it in as an eye.
    real: BTreeMap<usize, u32>,
}

pub fn eye_value(field: &Field, points: &[usize], owner: Color, is_false: &[bool]) -> u8 {
    let real = points.iter().filter(|&&at| !is_false[at]).map(|&at| (at, 0)).collect();
    let throw_ins = points
        .iter()
        .filter(|&&at| is_false[at] && field.dead(at) == Some(owner.opponent()))
        .count();
    let mut space = Space { field, owner, is_false, throw_ins, real };
    space.real = space
        .real
        .keys()
        .map(|&at| (at, field.around(at).map(|side| space.moves_to_close(side)).sum()))
        .collect();
    if space.is_roomy() || space.can_be_divided() || space.captures_a_living_shape() {
        2
    } else {
        u8::from(
            space.real.values().any(|&moves| moves <= MOVES_TO_AN_EYE)
                || space.dead_stones() >= CAPTURES_FOR_ONE_EYE,
        )
    }
}

impl Space<'_> {
    fn is_intruder(&self, at: usize) -> bool {
        self.field.dead(at) == Some(self.owner.opponent())
    }

    fn is_empty(&self, at: usize) -> bool {
        self.field.stone(at).is_none()
    }

    fn real_neighbors(&self, at: usize) -> impl Iterator<Item = usize> {
        self.field.around(at).filter(|next| self.real.contains_key(next))
    }

    fn touches_false_eye(&self, at: usize, test: impl Fn(usize) -> bool) -> bool {
        self.field.around(at).any(|next| self.is_false[next] && test(next))
    }

    /// What it takes to make one side of a point safe.
    fn moves_to_close(&self, side: usize) -> u32 {
        let is_real = self.real.contains_key(&side);
        let thrown_in = is_real && self.touches_false_eye(side, |at| self.is_intruder(at));
        if self.is_intruder(side) && (self.is_false[side] || thrown_in) {
            NEVER
        } else if self.is_empty(side) {
            u32::from(!is_real || thrown_in)
        } else {
            u32::from(
                is_real
                    && self.is_intruder(side)
                    && self.touches_false_eye(side, |at| self.is_empty(at)),
            )
        }
    }

    fn dead_stones(&self) -> usize {
        self.real.keys().filter(|&&at| self.is_intruder(at)).count()
    }

    /// Whether the owner could put a stone here.
    fn is_playable(&self, at: usize) -> bool {
        let field = self.field;
        let opponent = Some(self.owner.opponent());
        let is_captured = |stone: usize| {
            let chain = field.flood([stone], |_, to| field.stone(to) == opponent);
            chain
                .into_iter()
                .flat_map(|stone| field.around(stone))
                .all(|next| next == at || !self.is_empty(next))
        };
        self.is_empty(at)
            && field.around(at).any(|next| field.stone(next) != opponent || is_captured(next))
    }

    /// Whether taking the dead stones leaves room for two eyes, even if the opponent first adds
    /// stones where the owner cannot play, on all such points or all but one.
    fn captures_a_living_shape(&self) -> bool {
        let filled: BTreeSet<usize> = self
            .real
            .keys()
            .copied()
            .filter(|&at| self.is_intruder(at) || !self.is_playable(at))
            .collect();
        let lives = |omitted: Option<usize>| {
            let shape: BTreeSet<usize> =
                filled.iter().copied().filter(|&at| Some(at) != omitted).collect();
            let pieces = pieces_without(self.field, &shape, &[]).len();
            // It takes two such points for the owner to be sure of getting one.
            let is_key_point = |&&at: &&usize| {
                self.field.around(at).filter(|next| shape.contains(next)).count() >= JUNCTION_WIDTH
                    || pieces_without(self.field, &shape, &[at]).len() > pieces
            };
            pieces
                + (shape.iter().filter(is_key_point).count()
                    + usize::from(shape.len() >= LARGE_SHAPE))
                    / 2
                >= EYES_TO_LIVE + self.throw_ins
        };
        self.dead_stones() > 0
            && filled
                .iter()
                .copied()
                .filter(|&at| self.is_empty(at))
                .map(Some)
                .chain([None])
                .all(lives)
    }

    /// So large, or so open, that no shape inside it kills.
    fn is_roomy(&self) -> bool {
        let width = |at: usize| self.real_neighbors(at).count();
        let flaws = |(&at, &moves): (&usize, &u32)| {
            moves.min(MOST_FLAWS_PER_POINT) as usize
                + usize::from(self.is_intruder(at) && width(at) >= CORRIDOR_WIDTH)
        };
        let openness = |&at: &usize| {
            if self.is_empty(at) { width(at).saturating_sub(CORRIDOR_WIDTH) } else { 0 }
        };
        self.dead_stones() >= CAPTURES_FOR_TWO_EYES
            || self.real.len() >= ROOMY_POINTS + self.real.iter().map(flaws).sum::<usize>()
            || self.real.keys().map(openness).sum::<usize>() >= ROOMY_OPENNESS
    }

    /// Whether a stone on one point, or on either of two, leaves two eyes.
    fn can_be_divided(&self) -> bool {
        let is_playable = |at: usize| self.is_playable(at);
        let all = self.real.keys().copied().collect();
        let by_one = |&at: &usize| {
            // The stone may itself be the move that a neighbour needed.
            let closes = u32::from(self.moves_to_close(at) == 1);
            let is_eye = |point: usize| {
                self.real[&point]
                    <= if self.field.around(at).any(|next| next == point) { closes } else { 0 }
            };
            let pieces = pieces_without(self.field, &all, &[at]);
            is_playable(at)
                && pieces.iter().filter(|piece| piece.iter().any(|&point| is_eye(point))).count()
                    >= EYES_TO_LIVE
        };
        let by_two = |(&at, &moves): (&usize, &u32)| {
            let is_wide = |point: usize| self.real_neighbors(point).count() >= JUNCTION_WIDTH;
            let partners = self
                .real_neighbors(at)
                .filter(|&other| is_wide(other) && self.real[&other] <= MOVES_TO_AN_EYE);
            let has_liberty = |other: usize| {
                self.real_neighbors(other).filter(|&next| self.is_empty(next)).count() > 1
            };
            let mut partners = partners.filter(|&other| self.is_empty(other) || has_liberty(other));
            let is_off_the_edge = self.field.around(at).count() == 4;
            let is_pivot =
                self.is_empty(at) && moves <= MOVES_TO_AN_EYE && is_wide(at) && is_off_the_edge;
            is_pivot
                && is_playable(at)
                && partners.any(|other| {
                    let pieces = pieces_without(self.field, &all, &[at, other]);
                    let closed = pieces
                        .iter()
                        .map(|piece| piece.iter().filter(|point| self.real[point] == 0).count());
                    let closed: Vec<usize> = closed.filter(|&points| points > 0).collect();
                    let with_spare_point = closed.iter().filter(|&&points| points > 1).count();
                    closed.len() >= EYES_TO_LIVE
                        && with_spare_point > 0
                        && (self.is_empty(other) || with_spare_point >= EYES_TO_LIVE)
                })
        };
        self.real.keys().any(by_one) || self.real.iter().any(by_two)
    }
}

fn pieces_without(field: &Field, shape: &BTreeSet<usize>, taken: &[usize]) -> Vec<Vec<usize>> {
    let mut left: BTreeSet<usize> =
        shape.iter().copied().filter(|at| !taken.contains(at)).collect();
    let mut pieces = Vec::new();
    while let Some(&start) = left.first() {
        let piece = field.flood([start], |_, to| left.contains(&to));
        for at in &piece {
            left.remove(at);
        }
        pieces.push(piece);
    }
    pieces
}
