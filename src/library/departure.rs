//! Where a game leaves what the library knows: on the whole board, and in each corner.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::entry::Entry;
use super::location::Location;
use super::search::first_of_each;
use super::{Anchor, Catalog, Continuation, Pattern, Selection, events};
use crate::go::{Board, Move, Point};
use crate::record::Game;
use crate::replay::Replayer;

/// No game is followed further. It bounds the work for a record that is no real game.
const MOST_MOVES: usize = 1000;
const USUAL_MOVES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Course {
    /// The board's own corner point, or `None` for the whole board.
    pub corner: Option<Point>,
    pub ending: Ending,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    /// No move was played there.
    Untouched,
    /// No other game has even the stones that were set up.
    Unknown,
    /// So many other games have every position up to this move, which is the last one there.
    Stays { number: u32, games: u32 },
    /// So many other games have the position before this move, and none the one after it.
    Leaves { number: u32, play: Move, games: u32, usual: Vec<Continuation> },
}

impl Catalog {
    /// The whole board's course, then each corner's. The game's own copies in the library do not count.
    pub fn courses(&self, game: &Game, mut selection: Selection) -> Vec<Course> {
        let events = events::of_main_line(game, usize::from(u16::MAX)).unwrap_or_default();
        let identity =
            Entry::of_game(Arc::new(Location::default()), 1, game, &events).identity(&events);
        let directory = self.directory();
        if let Some(&original) = identity.and_then(|identity| directory.originals.get(&identity)) {
            selection.retain(|other| directory.facts(other).original != original);
        }
        let last = game.size().last_point();
        let mut corners = vec![None];
        for (x, y) in [(0, 0), (last.x, 0), (0, last.y), (last.x, last.y)] {
            corners.push(Some(Point::new(x, y)));
        }
        let course = |corner| Course { corner, ending: self.ending(game, corner, &selection) };
        corners.into_iter().map(course).collect()
    }

    fn ending(&self, game: &Game, corner: Option<Point>, selection: &Selection) -> Ending {
        let size = game.size();
        let pattern_of = |board: &Board| {
            let of_corner = |corner| {
                Pattern::of_region(
                    board,
                    size.quarter(corner),
                    &BTreeMap::new(),
                    Anchor::Fixed,
                    true,
                )
            };
            corner.and_then(of_corner).unwrap_or_else(|| Pattern::of_board(board))
        };
        let replayer = Replayer::new(game);
        let mut position = replayer.start(game);
        let mut ending = Ending::Untouched;
        let mut after = pattern_of(position.board());
        for node in game.main_line().take(MOST_MOVES) {
            replayer.step(&mut position, node);
            let before = std::mem::replace(&mut after, pattern_of(position.board()));
            let Some(play) = node.play().filter(|_| after != before) else { continue };
            let number = position.moves();
            let games = first_of_each(&self.search(&after, selection)).count() as u32;
            if games > 0 {
                ending = Ending::Stays { number, games };
                continue;
            }
            let hits = self.search(&before, selection);
            let continuations = self.continuations((&before, size), &hits, selection);
            let usual = continuations.stones().take(USUAL_MOVES).map(|(_, next)| next.clone());
            return match first_of_each(&hits).count() as u32 {
                0 => Ending::Unknown,
                games => Ending::Leaves { number, play, games, usual: usual.collect() },
            };
        }
        ending
    }
}
