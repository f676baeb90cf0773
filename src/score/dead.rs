//! Which stones are dead, from how often they survive the playouts.

use super::field::{Field, Parts};
use super::tactics::SMALL_SPACE;
use crate::go::Color;

/// A chain is in doubt while its chances, from -1 to 1, are nearer to 0 than this.
const DOUBT: f32 = 0.6;

/// A doubtful group with chances this good lives even beside a stronger rival.
const MOSTLY_ALIVE: f32 = 0.2;
/// Doubtful chains whose chances differ by this much do not share a fate, however near they are.
const LIKE_CHANCES: f32 = 0.5;
/// What the logarithm of a group's size adds to its chances in a fight. The larger group is more
/// likely the one that surrounds the other.
const SIZE_WEIGHT: f32 = 0.1;
/// Up to this many stones are strays and no group: an unfinished border, or a lone invader.
const STRAY_STONES: usize = 2;
/// The most points, stones and liberties together, of a group that sits inside its rival's eye.
const LARGEST_EYE: usize = SMALL_SPACE + 1;
/// From this size on a closed space is territory, where strays are dead, and not an eye that they
/// might kill. One of half the board or more is still open to play.
const WIDE_SPACE: usize = 2 * SMALL_SPACE;

/// Decides from how often each stone `survives`, from -1 for never to 1 for always.
///
/// Where the playouts are in doubt, the players were not: they passed. So doubtful stones that
/// share a space are judged together, and of two doubtful groups in a fight, one is alive.
pub fn dead_stones(field: &Field, survives: impl Fn(usize) -> f32) -> Vec<usize> {
    let mean =
        |stones: &[usize]| stones.iter().map(|&at| survives(at)).sum::<f32>() / stones.len() as f32;
    let chains = field.chains();
    let chances: Vec<f32> = chains.points.iter().map(|stones| mean(stones)).collect();
    let chance = |at: usize| chains.of[at].map_or(0.0, |chain| chances[chain]);
    let is_doubtful = |at: usize| field.stone(at).is_some() && chance(at).abs() < DOUBT;
    // A doubtful group: stones of one colour with like chances, at most one free point apart.
    let mut groups = Parts::none(field);
    for start in field.points().filter(|&at| is_doubtful(at)) {
        if groups.of[start].is_none() {
            let is_like = |at: usize| {
                field.stone(at) == field.stone(start)
                    && (chance(at) - chance(start)).abs() < LIKE_CHANCES
            };
            let is_member = |at: usize| is_doubtful(at) && is_like(at) && groups.of[at].is_none();
            let mut stones = field.flood([start], |from, to| {
                is_member(to) || (is_member(from) && field.stone(to).is_none())
            });
            stones.retain(|&at| is_member(at));
            groups.add(stones);
        }
    }
    let strength = |stones: &[usize]| mean(stones) + SIZE_WEIGHT * (stones.len() as f32).ln();
    let near: Vec<Vec<usize>> = (groups.points.iter())
        .map(|stones| {
            field.flood(stones.iter().copied(), |from, _| {
                field.stone(from).is_none() || groups.of[from] == groups.of[stones[0]]
            })
        })
        .collect();
    let is_in_an_eye = |group: usize| {
        let walls = near[group]
            .iter()
            .filter(|&&at| field.stone(at).is_some() && groups.of[at] != Some(group));
        let is_doubtful_rival = |at: &usize| {
            is_doubtful(*at) && field.stone(*at) != field.stone(groups.points[group][0])
        };
        groups.points[group].len() > 1
            && walls.clone().all(is_doubtful_rival)
            && near[group].len() - walls.count() <= LARGEST_EYE
    };
    let is_lost = |(group, stones): (usize, &Vec<usize>)| {
        let rivals = near[group]
            .iter()
            .filter(|&&at| field.stone(at) != field.stone(stones[0]))
            .filter_map(|&at| groups.of[at]);
        // A group and the stones in its one small eye, both in doubt, are a seki or a ko.
        let is_standoff = is_in_an_eye(group) || rivals.clone().any(is_in_an_eye);
        // With no rival, a stone or two that reach living friends are on an unfinished border.
        let is_friend =
            |&at: &usize| field.stone(at) == field.stone(stones[0]) && chance(at) >= DOUBT;
        !is_standoff
            && match rivals.map(|rival| strength(&groups.points[rival])).reduce(f32::max) {
                Some(rival) => strength(stones) < rival && mean(stones) < MOSTLY_ALIVE,
                None => {
                    strength(stones) < 0.0
                        && (stones.len() > STRAY_STONES || !near[group].iter().any(is_friend))
                }
            }
    };
    let lost: Vec<bool> = groups.points.iter().enumerate().map(is_lost).collect();
    field
        .points()
        .filter(|&at| groups.of[at].map_or(chance(at) < 0.0, |group| lost[group]))
        .collect()
}

/// A stone or two, alone in a wide space that living stones have closed, with that space.
/// Playouts often let them live there, but players who have passed count them as dead.
pub fn lone_invaders(field: &Field, dead: &[usize]) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut found = Vec::new();
    for invader in Color::BOTH {
        let is_wall = |at: usize| field.stone(at) == Some(invader.opponent());
        for space in field.parts(|at| !is_wall(at), |_, _| true).points {
            let mut stones: Vec<usize> =
                space.iter().copied().filter(|&at| field.stone(at).is_some()).collect();
            let is_wide = (WIDE_SPACE..field.points().len() / 2).contains(&space.len());
            let mut walls = space.iter().flat_map(|&at| field.around(at)).filter(|&at| is_wall(at));
            if is_wide && stones.len() <= STRAY_STONES && !walls.any(|at| dead.contains(&at)) {
                stones.retain(|at| !dead.contains(at));
                if !stones.is_empty() {
                    found.push((stones, space.clone()));
                }
            }
        }
    }
    found
}
