//! Finding the first position of each game that shows a pattern.

use rayon::prelude::*;

use super::Catalog;
use super::events::Event;
use super::fixed::Fixed;
use super::pattern::{Form, Pattern};
use super::sliding::Sliding;
use crate::go::{Point, Size, Symmetry};

/// A game that reaches the pattern.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    /// The game's place in the catalog.
    pub game: u32,
    /// How many moves were played by then, and how many events passed.
    pub moves: u32,
    pub events: u32,
    /// How the pattern lies there.
    pub symmetry: Symmetry,
    pub is_swapped: bool,
    pub corner: Point,
}

/// The games of one board size, in blocks of 64.
pub struct SizeIndex {
    pub size: Size,
    pub games: Vec<u32>,
    /// For each block, point and colour, a bit for each game in which such a stone ever stood.
    ever: Vec<u64>,
}

impl SizeIndex {
    pub fn new<'a>(
        size: Size,
        games: Vec<u32>,
        events_of: impl Fn(u32) -> &'a [Event] + Sync,
    ) -> Self {
        let mut ever = vec![0; games.len().div_ceil(64) * 2 * size.area()];
        ever.par_chunks_mut(2 * size.area()).zip(games.par_chunks(64)).for_each(
            |(block, games)| {
                for (bit, &game) in games.iter().enumerate() {
                    for event in events_of(game).iter().filter(|event| event.index() < size.area())
                    {
                        block[2 * event.index() + event.color() as usize] |= 1 << bit;
                    }
                }
            },
        );
        Self { size, games, ever }
    }
}

impl Catalog {
    /// The games whose main line reaches the pattern, in the order of the catalog.
    pub fn search(&self, pattern: &Pattern) -> Vec<Hit> {
        let mut hits: Vec<Hit> = self
            .size_indexes
            .iter()
            .flat_map(|size_index| self.search_size(size_index, &pattern.forms(size_index.size)))
            .collect();
        if self.size_indexes.len() > 1 {
            hits.sort_by_key(|hit| hit.game);
        }
        hits
    }

    fn search_size(&self, size_index: &SizeIndex, forms: &[Form]) -> Vec<Hit> {
        let hit = |game: u32, events: usize, lane: usize, corner: Point| {
            let moves =
                self.events(game)[..events].iter().filter(|event| event.is_move()).count() as u32;
            Hit {
                game,
                moves,
                events: events as u32,
                symmetry: forms[lane].symmetry,
                is_swapped: forms[lane].is_swapped,
                corner,
            }
        };
        if !forms.iter().all(Form::is_fixed) {
            let sliding = Sliding::new(forms, size_index.size);
            let find = |&game: &u32| {
                sliding
                    .first_match(self.events(game))
                    .map(|(events, lane, corner)| hit(game, events, lane, corner))
            };
            return size_index.games.par_iter().filter_map(find).collect();
        }
        let fixed = &Fixed::new(forms, size_index.size);
        let blocks = size_index
            .ever
            .par_chunks(2 * size_index.size.area())
            .zip(size_index.games.par_chunks(64))
            .with_min_len(16);
        let in_block = |(block, games): (&[u64], &'_ [u32])| {
            let candidates = fixed.candidates(block);
            let any = candidates.iter().fold(0, |any, games| any | games);
            let find = |(bit, &game): (usize, &u32)| {
                let open = (0..16)
                    .fold(0, |open, lane| open | ((candidates[lane] >> bit & 1) as u16) << lane);
                fixed
                    .first_match(self.events(game), open)
                    .map(|(events, lane)| hit(game, events, lane, forms[lane].first_corner()))
            };
            games
                .iter()
                .enumerate()
                .filter(|(bit, _)| any >> bit & 1 == 1)
                .filter_map(find)
                .collect::<Vec<_>>()
        };
        blocks.flat_map_iter(in_block).collect()
    }
}
