//! What was played after a pattern, and how that has changed over the years.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::form::{Form, Sequel};
use super::{Catalog, Hit, Pattern, Periods, Tally, first_of_each};
use crate::go::{Color, Move, Point, Size, Symmetry};

#[derive(Debug, Clone, PartialEq)]
pub struct Continuation {
    /// The next move in the pattern's area, on the board that it was taken from. With no point it is
    /// a tenuki: the very next move was elsewhere.
    pub play: Move,
    /// With the mover's wins.
    pub tally: Tally,
    /// In how many of the games it came only after moves elsewhere.
    pub delayed: u32,
    /// Its games in each period.
    pub by_period: Vec<u32>,
}

#[derive(Default)]
pub struct Continuations {
    /// The most frequent first.
    pub all: Vec<Continuation>,
    /// Of the games that went on from the pattern.
    pub periods: Periods,
}

/// Moves that a pattern's own symmetries make equal are counted as one.
struct Folding<'a> {
    pattern: &'a Pattern,
    own_symmetries: Vec<Form>,
}

impl<'a> Folding<'a> {
    fn new(pattern: &'a Pattern, board: Size) -> Self {
        let plain = pattern.form(board, Symmetry::default(), false);
        let keeps_it = |form: &Form| plain.as_ref().is_some_and(|plain| form.is_same_as(plain));
        Self { pattern, own_symmetries: pattern.all_forms(board).filter(keeps_it).collect() }
    }

    /// Of equal moves, Black's and the one towards the upper right, where custom begins.
    fn usual(&self, play: Move) -> Move {
        let twin = |form: &Form| Move {
            color: play.color.swapped_if(form.is_swapped),
            point: play.point.map(|cell| form.symmetry.point(cell, self.pattern.size)),
        };
        let order = |twin: &Move| (twin.color, twin.point.map(|cell| (Reverse(cell.x), cell.y)));
        self.own_symmetries.iter().map(twin).min_by_key(order).unwrap_or(play)
    }

    /// The move's place in a table of all moves in the pattern.
    fn place(&self, play: Move) -> usize {
        let size = self.pattern.size;
        2 * play.point.map_or(size.area(), |cell| size.index(cell)) + play.color as usize
    }
}

impl Catalog {
    /// The games of a search, with the wins of the side that has this colour in the pattern.
    pub fn tally(&self, hits: &[Hit], side: Color) -> Tally {
        let mut tally = Tally::default();
        for hit in first_of_each(hits) {
            let winner = self.directory().facts(hit.game).winner;
            tally.add(winner.map(|winner| winner == side.swapped_if(hit.is_swapped)));
        }
        tally
    }

    /// A game counts once for each move that it has after any of its hits.
    pub fn continuations(&self, pattern: &Pattern, board: Size, hits: &[Hit]) -> Continuations {
        let directory = self.directory();
        let folding = Folding::new(pattern, board);
        let moves = pattern.size.points().map(Some).chain([None]);
        let moves = moves.flat_map(|point| Color::BOTH.map(|color| Move { color, point }));
        let usual: Vec<Move> = moves.map(|play| folding.usual(play)).collect();
        let sequel = |hit: &Hit| {
            let later = &self.events(hit.game)[hit.events as usize..];
            let area = hit.symmetry.size(pattern.size);
            let Sequel { elsewhere, here } =
                Sequel::of(later, directory.facts(hit.game).size, hit.corner, area);
            let here = here.map(|(mover, cell)| (mover, hit.symmetry.inverse().point(cell, area)));
            Sequel { elsewhere, here }
        };
        let sequels: Vec<Sequel> = hits.par_iter().with_min_len(512).map(sequel).collect();
        let goes_on = |(hit, sequel): (&Hit, &Sequel)| {
            (sequel.here.is_some() || sequel.elsewhere.is_some()).then_some(hit.game)
        };
        let mut games: Vec<u32> = hits.iter().zip(&sequels).filter_map(goes_on).collect();
        games.dedup();
        let periods = Periods::of(self, games.into_iter());

        // Each with the last game that it was counted for.
        let mut found: Vec<Option<(Continuation, Option<u32>)>> = vec![None; usual.len()];
        for (hit, Sequel { elsewhere, here }) in hits.iter().zip(sequels) {
            let facts = directory.facts(hit.game);
            let period = facts.day.and_then(|day| periods.place_of(day));
            let moves =
                [here.map(|(mover, cell)| Move::stone(mover, cell)), elsewhere.map(Move::pass)];
            for own in moves.into_iter().flatten() {
                let color = own.color.swapped_if(hit.is_swapped);
                let play = usual[folding.place(Move { color, ..own })];
                let (continuation, last) = found[folding.place(play)].get_or_insert_with(|| {
                    let play = Move { point: play.point.map(|cell| pattern.point(cell)), ..play };
                    let by_period = vec![0; periods.games.len()];
                    (Continuation { play, tally: Tally::default(), delayed: 0, by_period }, None)
                });
                if last.replace(hit.game) != Some(hit.game) {
                    continuation.tally.add(facts.winner.map(|winner| winner == own.color));
                    continuation.delayed += u32::from(own.point.and(elsewhere).is_some());
                    if let Some(period) = period {
                        continuation.by_period[period] += 1;
                    }
                }
            }
        }
        let mut all: Vec<Continuation> = found.into_iter().flatten().map(|(one, _)| one).collect();
        all.sort_by_key(|one| Reverse(one.tally.games));
        Continuations { all, periods }
    }
}

impl Continuations {
    /// Those that put a stone on the board, each with its point.
    pub fn stones(&self) -> impl Iterator<Item = (Point, &Continuation)> {
        self.all.iter().filter_map(|next| Some((next.play.point?, next)))
    }
}
