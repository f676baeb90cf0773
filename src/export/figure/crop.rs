//! The part of the board that a variation's fight needs.

use std::collections::HashSet;

use crate::diagram::Diagram;
use crate::go::{Board, Point};

/// In lines. A board this small is always whole, and no part is narrower than the least.
const SMALL_BOARD: u8 = 9;
const LEAST_SIDE: u8 = 7;
/// A longer chain runs out of the fight, and may run out of the diagram.
const LONGEST_CHAIN: usize = 10;
/// So few stones within so many lines are a joseki, which is shown whole.
const JOSEKI_STONES: usize = 40;
const JOSEKI_SIDE: u8 = 12;
/// In lines, for a letter that only stands for a move elsewhere.
const FAR: u8 = 8;

/// The letters that lie far from every stone and every point of the fight. A note names their
/// place, since showing them would take the whole board.
pub fn far_from_all(board: &Board, fight: &[Point], letters: &HashSet<Point>) -> HashSet<Point> {
    let is_far = |letter: &Point| {
        let mut others = fight.iter().copied().chain(board.stones().map(|(point, _)| point));
        others.all(|other| letter.x.abs_diff(other.x).max(letter.y.abs_diff(other.y)) >= FAR)
    };
    letters.iter().copied().filter(is_far).collect()
}

/// The chain on a point, unless it is long.
fn short_chain(board: &Board, start: Point) -> Option<Vec<Point>> {
    let color = board.get(start)?;
    let mut chain = vec![start];
    let mut done = 0;
    while let Some(&stone) = chain.get(done) {
        for next in board.size().neighbors(stone) {
            if board.get(next) == Some(color) && !chain.contains(&next) {
                chain.push(next);
            }
        }
        if chain.len() > LONGEST_CHAIN {
            return None;
        }
        done += 1;
    }
    Some(chain)
}

/// Widens a range of lines to the least side, and to an edge that it stops just short of.
fn widened((mut low, mut high): (u8, u8), last: u8) -> (u8, u8) {
    while high - low + 1 < LEAST_SIDE.min(last + 1) {
        low = low.saturating_sub(1);
        high = (high + u8::from(high - low + 1 < LEAST_SIDE)).min(last);
    }
    (if low <= 2 { 0 } else { low }, if high + 2 >= last { last } else { high })
}

fn to_edge((low, high): (u8, u8), last: u8) -> u8 {
    low.min(last - high)
}

fn with_edge((low, high): (u8, u8), last: u8) -> (u8, u8) {
    if low <= last - high { (0, high) } else { (low, last) }
}

/// Whether the board has nothing but one local fight, with these points in it.
pub fn is_joseki(board: &Board, points: &[Point]) -> bool {
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let is_close = |(low, high): (Point, Point)| (high.x - low.x).max(high.y - low.y) < JOSEKI_SIDE;
    let all = points.iter().chain(&stones).copied();
    stones.len() <= JOSEKI_STONES && Point::bounds(all).is_some_and(is_close)
}

/// The corners of a view that holds these points, with the stones that they touch.
pub fn fight(board: &Board, points: Vec<Point>, has_coordinates: bool) -> (Point, Point) {
    let size = board.size();
    let last = size.last_point();
    let mut diagram = Diagram::new(board.clone());
    if points.is_empty() || size.width().max(size.height()) <= SMALL_BOARD {
        return diagram.view;
    }
    let touched: HashSet<Point> = points.iter().flat_map(|&point| size.neighbors(point)).collect();
    let mut wanted: Vec<Point> =
        touched.into_iter().filter_map(|point| short_chain(board, point)).flatten().collect();
    wanted.extend(points);
    if is_joseki(board, &wanted) {
        wanted.extend(board.stones().map(|(point, _)| point));
    }
    diagram.zoom_to(wanted);
    let (low, high) = diagram.view;
    let mut across = widened((low.x, high.x), last.x);
    let mut down = widened((low.y, high.y), last.y);
    // A reader must see where on the board this is: by an edge and the coordinates, or by a corner.
    let is_across_nearer = to_edge(across, last.x) <= to_edge(down, last.y);
    if is_across_nearer || !has_coordinates {
        across = with_edge(across, last.x);
    }
    if !is_across_nearer || !has_coordinates {
        down = with_edge(down, last.y);
    }
    (Point::new(across.0, down.0), Point::new(across.1, down.1))
}
