//! Finding where the games show a pattern.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::events::Points;
use super::fixed::{Fixed, set_bits};
use super::form::{Form, Sequel};
use super::pattern::Pattern;
use super::sliding::Sliding;
use super::{Catalog, Selection};
use crate::go::{Point, Size, Symmetry};

/// A place and a time at which a game has the pattern.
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
    pub(super) sequel: Sequel,
}

impl Hit {
    /// The top left and bottom right corners of the match.
    pub fn region(self, pattern: &Pattern) -> (Point, Point) {
        let last = self.symmetry.size(pattern.size).last_point();
        (self.corner, Point::new(self.corner.x + last.x, self.corner.y + last.y))
    }
}

/// The earliest hit of each game, from the hits of one search.
pub fn first_of_each(hits: &[Hit]) -> impl Iterator<Item = Hit> + Clone {
    hits.chunk_by(|one, other| one.game == other.game).map(|hits| hits[0])
}

/// The games of one board size, in blocks of 64.
pub struct SizeIndex {
    pub size: Size,
    pub games: Vec<u32>,
    points: Points,
    ever: OnceLock<Vec<u64>>,
}

impl SizeIndex {
    pub fn new(size: Size, games: Vec<u32>) -> Self {
        Self { size, games, points: Points::new(size), ever: OnceLock::new() }
    }

    /// For each block, point and colour, a bit for each game in which such a stone ever stood.
    pub fn ever(&self, catalog: &Catalog) -> &[u64] {
        self.ever.get_or_init(|| {
            let area = self.size.area();
            let mut ever = vec![0; self.games.len().div_ceil(64) * 2 * area];
            for (block, games) in ever.chunks_mut(2 * area).zip(self.games.chunks(64)) {
                for (bit, &game) in games.iter().enumerate() {
                    for event in catalog.events(game).iter().filter(|event| event.index() < area) {
                        block[2 * event.index() + event.color() as usize] |= 1 << bit;
                    }
                }
            }
            ever
        })
    }
}

impl Catalog {
    /// Where the main lines of the selected games first reach the pattern, by game and then by time.
    /// One that lies in a fixed place has a hit for each corner or side that a game has it in.
    pub fn search(&self, pattern: &Pattern, selection: &Selection) -> Vec<Hit> {
        let mut parts = Vec::new();
        for index in &self.size_indexes {
            let forms = pattern.forms(index.size);
            if !forms.iter().all(Form::is_fixed) {
                parts.push(self.search_sliding(index, &forms, selection));
            } else if !forms.is_empty() {
                parts.extend(self.search_fixed(index, &forms, selection));
            }
        }
        let mut hits = parts.concat();
        hits.sort_by_key(|hit| hit.game);
        hits
    }

    /// Unless the game goes on otherwise than the pattern asks.
    fn hit(
        &self,
        game: u32,
        events: usize,
        form: &Form,
        corner: Point,
        points: &Points,
    ) -> Option<Hit> {
        let (before, later) = self.events(game).split_at(events);
        Some(Hit {
            sequel: form.sequel(later, points, corner)?,
            game,
            moves: before.iter().map(|event| u32::from(event.is_move())).sum(),
            events: events as u32,
            symmetry: form.symmetry,
            is_swapped: form.is_swapped,
            corner,
        })
    }

    fn search_sliding(&self, index: &SizeIndex, forms: &[Form], selection: &Selection) -> Vec<Hit> {
        let sliding = Sliding::new(forms, index.size, &index.points);
        let find = |&game: &u32| {
            let (events, lane, corner) = sliding.first_match(self.events(game))?;
            self.hit(game, events, &forms[lane], corner, &index.points)
        };
        index.games.par_iter().filter(|&&game| selection.has(game)).filter_map(find).collect()
    }

    /// Reads the beginning of each game. The processor then waits for all that memory at once, and
    /// not for one game after another.
    fn fetch(&self, games: impl Iterator<Item = u32>) {
        const IN_CACHE_LINE: usize = 32;
        let firsts = games.flat_map(|game| self.events(game).iter().step_by(IN_CACHE_LINE).take(3));
        std::hint::black_box(firsts.fold(0, |all, event| all ^ event.0));
    }

    /// The hits of each block.
    fn search_fixed(
        &self,
        index: &SizeIndex,
        forms: &[Form],
        selection: &Selection,
    ) -> Vec<Vec<Hit>> {
        let fixed = Fixed::new(forms, index.size);
        let in_block = |(block, games): (&[u64], &[u32])| {
            let candidates = fixed.candidates(block, u64::MAX >> (64 - games.len()));
            let any = candidates.iter().fold(0, |any, games| any | games);
            let chosen = || set_bits(any).filter(|&bit| selection.has(games[bit]));
            self.fetch(chosen().map(|bit| games[bit]));
            let mut open = [0_u16; 64];
            for (lane, &games) in candidates.iter().enumerate() {
                for bit in set_bits(games) {
                    open[bit] |= 1 << lane;
                }
            }
            let mut hits = Vec::with_capacity(any.count_ones() as usize);
            for bit in chosen() {
                fixed.find(self.events(games[bit]), open[bit], |count, lane| {
                    let form = &forms[lane];
                    let hit = self.hit(games[bit], count, form, form.first_corner(), &index.points);
                    hits.extend(hit);
                    hit.is_some()
                });
            }
            hits
        };
        let blocks = index.ever(self).par_chunks(2 * index.size.area());
        blocks.zip(index.games.par_chunks(64)).with_min_len(16).map(in_block).collect()
    }
}
