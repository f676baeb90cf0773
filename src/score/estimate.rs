//! Who will own each point, from many playouts.

use rayon::prelude::*;

use super::benson::unconditionally_alive;
use super::dead::{dead_stones, lone_invaders};
use super::field::Field;
use super::goban::{self, BLACK, EMPTY, Goban, WHITE, opponent};
use super::playout::Playout;
use crate::go::{Board, Color, Point, Position, Scoring, Size};

/// The playouts are split into batches with fixed seeds, so the number of cores changes nothing.
const BATCHES: u64 = 8;
/// About how many moves all playouts have together, which is what sets the time.
const MOVE_BUDGET: usize = 400_000;
/// For sharing out the budget, a playout is taken to last three moves for every two empty points,
/// since captures free points again, and this many more, so that a full board does not count as free.
const EXTRA_MOVES: usize = 20;
/// Of one batch: two for each side to start, however small the budget is made.
const FEWEST_PLAYOUTS: usize = 4;
/// Of one batch. A board with few empty points stops here, with some of the budget left.
const MOST_PLAYOUTS: usize = 600;

/// The expected end of a position. The same board always gives the same estimate.
#[derive(Debug, Clone, PartialEq)]
pub struct Estimate {
    size: Size,
    ownership: Vec<f32>,
    dead: Vec<Point>,
}

impl Estimate {
    /// The stones that are most likely dead, row by row.
    pub fn dead(&self) -> &[Point] {
        &self.dead
    }

    /// From 1 if the point is surely Black's to -1 if it is surely White's.
    pub fn ownership(&self, point: Point) -> f32 {
        if self.size.contains(point) { self.ownership[self.size.index(point)] } else { 0.0 }
    }

    /// About how far Black is ahead.
    pub(crate) fn lead(&self, position: &Position, terms: &super::Terms) -> f64 {
        let area = f64::from(self.ownership.iter().sum::<f32>()) - terms.komi;
        // Area counts every stone played, on the board or captured, and territory none.
        let played = |color: Color| {
            let standing = position.board().stones().filter(|&(_, stone)| stone == color).count();
            standing as f64 + f64::from(position.captures(color.opponent()))
        };
        match terms.rules().scoring {
            Scoring::Area => area - f64::from(terms.compensation()),
            Scoring::Territory => area - (played(Color::Black) - played(Color::White)),
        }
    }
}

/// Estimates the owner of each point and the dead stones, with no engine. It takes about a tenth
/// of a second.
pub fn estimate(board: &Board) -> Estimate {
    let start = Goban::new(board);
    let field = Field::new(board, &[]);
    let playouts = playouts_per_batch(start.empty.len());
    let batches: Vec<Vec<i32>> =
        (0..BATCHES).into_par_iter().map(|seed| play_batch(&start, playouts, seed)).collect();
    let share = |point| {
        batches.iter().map(|sums| sums[start.index(point)]).sum::<i32>() as f32
            / (playouts * batches.len()) as f32
    };
    let mut ownership: Vec<f32> = board.size().points().map(share).collect();
    let sign = |at: usize| field.stone(at).map_or(0.0, |color| color.pick(1.0, -1.0));
    for (at, _) in unconditionally_alive(&field).into_iter().enumerate().filter(|&(_, lives)| lives)
    {
        ownership[at] = sign(at);
    }
    let mut dead = dead_stones(&field, |at| ownership[at] * sign(at));
    for (invader, space) in lone_invaders(&field, &dead) {
        let owner = -sign(invader[0]);
        for at in space {
            ownership[at] = owner;
        }
        dead.extend(invader);
    }
    dead.sort_unstable();
    Estimate {
        size: board.size(),
        dead: dead.into_iter().map(|at| field.point(at)).collect(),
        ownership,
    }
}

/// An even number, so that each side starts as often as the other.
fn playouts_per_batch(empty_points: usize) -> usize {
    let moves_per_playout = empty_points * 3 / 2 + EXTRA_MOVES;
    let affordable = MOVE_BUDGET / BATCHES as usize / moves_per_playout;
    affordable.clamp(FEWEST_PLAYOUTS, MOST_PLAYOUTS) / 2 * 2
}

/// For each cell, how much more often Black ended up with it than White.
fn play_batch(start: &Goban, playouts: usize, seed: u64) -> Vec<i32> {
    let mut sums = vec![0; start.cells.len()];
    let mut random = fastrand::Rng::with_seed(seed);
    for round in 0..playouts {
        let end = Playout { goban: start.clone(), random: &mut random }
            .run(goban::side(Color::BOTH[round % 2]));
        let owner = |at: usize| match end.cells[at] {
            EMPTY => [BLACK, WHITE].into_iter().find(|&side| {
                end.count_around(at, side) > 0 && end.count_around(at, opponent(side)) == 0
            }),
            cell => Some(cell).filter(|&cell| cell != goban::EDGE),
        };
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum += owner(at).map_or(0, |side| if side == BLACK { 1 } else { -1 });
        }
    }
    sums
}
