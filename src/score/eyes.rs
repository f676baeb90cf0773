//! Territory under Japanese and Korean rules: a region with fewer than two eyes is in seki and
//! has none, and a false eye that must be filled is none either.

use std::collections::{BTreeSet, HashMap};

use super::EYES_TO_LIVE;
use super::eye_value::eye_value;
use super::field::{Field, Parts};
use super::regions::{self, Regions};
use crate::go::Color;

/// The spaces that could be eyes, and the walls round them.
struct Spaces<'a> {
    field: &'a Field,
    regions: &'a Regions,
    spaces: Parts,
    /// Living chains, joined wherever filling neutral points would join them.
    walls: Parts,
    /// For each wall, the points of spaces that it touches.
    touched: Vec<Vec<usize>>,
}

impl<'a> Spaces<'a> {
    fn new(field: &'a Field, regions: &'a Regions) -> Self {
        let region = |at: usize| regions.parts.of[at];
        let spaces = field.parts(
            |at| region(at).is_some() && field.living(at).is_none(),
            |from, to| region(from) == region(to),
        );
        let mut walls = Parts::none(field);
        for start in field.points() {
            if let (Some(color), None) = (field.living(start), walls.of[start]) {
                let is_neutral =
                    |at: usize| regions.is_open_to(color, at) && field.living(at).is_none();
                let mut stones =
                    field.flood([start], |_, to| field.living(to) == Some(color) || is_neutral(to));
                stones.retain(|&at| field.living(at).is_some());
                walls.add(stones);
            }
        }
        let touched_by = |stones: &Vec<usize>| {
            let around =
                stones.iter().flat_map(|&stone| field.around(stone).map(move |at| (stone, at)));
            let inside = around.filter(|&(stone, at)| {
                spaces.of[at].is_some() && regions.owners[at] == field.living(stone)
            });
            inside.map(|(_, at)| at).collect::<BTreeSet<_>>().into_iter().collect()
        };
        let touched = walls.points.iter().map(touched_by).collect();
        Self { field, regions, spaces, walls, touched }
    }

    /// A point at the end of a space is a false eye if some wall beside it has no other way to
    /// the rest of what surrounds the point, nor to any point that `is_real_eye`.
    fn is_false_eye(&self, point: usize, is_real_eye: impl Fn(usize) -> bool) -> bool {
        let is_own = |at: &usize| self.regions.parts.of[*at] == self.regions.parts.of[point];
        let sides: Vec<usize> = self.field.around(point).filter(is_own).collect();
        if sides.iter().filter(|&&side| self.spaces.of[side].is_some()).count() > 1 {
            return false;
        }
        let is_cut_off = |wall: usize| {
            let mut walls = BTreeSet::from([wall]);
            let mut points = BTreeSet::new();
            let mut pending = self.touched[wall].clone();
            let is_whole = |walls: &BTreeSet<usize>, points: &BTreeSet<usize>| {
                sides.iter().all(|side| {
                    points.contains(side)
                        || self.walls.of[*side].is_some_and(|wall| walls.contains(&wall))
                })
            };
            while !is_whole(&walls, &points) {
                let Some(at) = pending.pop() else { return true };
                if at == point || !points.insert(at) {
                    continue;
                }
                if is_real_eye(at) {
                    return false;
                }
                for next in self.field.around(at).filter(is_own) {
                    match self.walls.of[next] {
                        Some(wall) if walls.insert(wall) => pending.extend(&self.touched[wall]),
                        Some(_) => {}
                        None => pending.push(next),
                    }
                }
            }
            false
        };
        sides.iter().filter_map(|&side| self.walls.of[side]).any(is_cut_off)
    }
}

pub fn territory(field: &Field) -> Vec<Option<Color>> {
    let regions = Regions::new(field);
    let all = Spaces::new(field, &regions);
    let space_of = &all.spaces.of;
    let is_false: Vec<bool> = field
        .points()
        .map(|at| space_of[at].is_some() && all.is_false_eye(at, |_| false))
        .collect();
    let value = |space: &Vec<usize>| {
        regions.owners[space[0]].map_or(0, |color| eye_value(field, space, color, &is_false))
    };
    let values: Vec<u8> = all.spaces.points.iter().map(value).collect();
    let mut eyes: HashMap<Option<usize>, usize> = HashMap::new();
    for (space, &value) in all.spaces.points.iter().zip(&values) {
        *eyes.entry(regions.parts.of[space[0]]).or_default() += usize::from(value);
    }
    // A false eye need not be filled if the stones round it have a real eye to live by.
    let is_real_eye =
        |at: usize| !is_false[at] && space_of[at].is_some_and(|space| values[space] > 0);
    let must_be_filled: Vec<bool> =
        field.points().map(|at| is_false[at] && all.is_false_eye(at, is_real_eye)).collect();
    let mut owners = regions::surrounded(field);
    for (at, owner) in owners.iter_mut().enumerate() {
        let is_alive = eyes.get(&regions.parts.of[at]).is_some_and(|&eyes| eyes >= EYES_TO_LIVE);
        // Capturing a stone in such a false eye takes a move on its liberty too.
        let is_spent = |next: usize| {
            must_be_filled[next] && field.dead(next).is_some() && field.dead(next) != *owner
        };
        if !is_alive || must_be_filled[at] || field.around(at).any(is_spent) {
            *owner = None;
        }
    }
    owners
}
