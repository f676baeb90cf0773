//! What was played next within a pattern's area.

use std::collections::HashMap;

use super::{Catalog, Hit, Pattern};
use crate::go::{Color, Point, Size, Symmetry};

#[derive(Debug, Clone, PartialEq)]
pub struct Continuation {
    /// On the board that the pattern was taken from.
    pub point: Point,
    pub color: Color,
    pub games: u32,
    /// Of the games with a winner, how many there are and how many this colour won.
    pub decided: u32,
    pub won: u32,
}

impl Catalog {
    /// The next move in the area of each hit, most frequent first. Moves that the pattern's own
    /// symmetries make equal are counted as one.
    pub fn continuations(&self, pattern: &Pattern, board: Size, hits: &[Hit]) -> Vec<Continuation> {
        let Some(plain) = pattern.form(board, Symmetry::default(), false) else {
            return Vec::new();
        };
        let keeps_it = |symmetry: &Symmetry| {
            pattern.form(board, *symmetry, false).is_some_and(|form| form.is_same_as(&plain))
        };
        let own_symmetries: Vec<Symmetry> =
            (0..8).map(Symmetry::numbered).filter(keeps_it).collect();
        let mut found: HashMap<(Point, Color), Continuation> = HashMap::new();
        for hit in hits {
            let entry = &self.entries[hit.game as usize];
            let turned = hit.symmetry.size(pattern.size);
            let within = |point: Point| {
                Some(Point::new(
                    point.x.checked_sub(hit.corner.x)?,
                    point.y.checked_sub(hit.corner.y)?,
                ))
                .filter(|&cell| turned.contains(cell))
            };
            let later = self.events(hit.game)[hit.events as usize..].iter();
            let mut stones = later.filter(|event| !event.is_removal());
            let next = stones.find_map(|event| Some((within(event.point(entry.size)?)?, event)));
            // What follows setup stones, such as a handicap, continues another position.
            let Some((cell, event)) = next.filter(|(_, event)| event.is_move()) else { continue };
            let mover = event.color();
            let cell = hit.symmetry.inverse().point(cell, turned);
            // Of equal moves, the one towards the upper right, where custom begins.
            let twins = own_symmetries.iter().map(|symmetry| symmetry.point(cell, pattern.size));
            let cell = twins.min_by_key(|twin| (std::cmp::Reverse(twin.x), twin.y)).unwrap_or(cell);
            let point = Point::new(pattern.origin.x + cell.x, pattern.origin.y + cell.y);
            let color = if hit.is_swapped { mover.opponent() } else { mover };
            let continuation = found.entry((point, color)).or_insert(Continuation {
                point,
                color,
                games: 0,
                decided: 0,
                won: 0,
            });
            continuation.games += 1;
            continuation.decided += u32::from(entry.winner.is_some());
            continuation.won += u32::from(entry.winner == Some(mover));
        }
        let mut all: Vec<Continuation> = found.into_values().collect();
        all.sort_by_key(|one| (std::cmp::Reverse(one.games), one.point, one.color));
        all
    }
}
