//! A small board by which a game is known again.

use crate::diagram::Diagram;
use crate::record::Game;
use crate::replay::{self, Problem};

/// So far a line is replayed. It is done on the window's thread for each row on view.
const MOST_NODES: usize = 400;

/// A problem as it is posed, which gives nothing away, and a game as it ended.
pub fn of(game: &Game) -> Diagram {
    if Problem::is_posed(game) {
        return of_problem(game);
    }
    let end = game.main_line().take(MOST_NODES).last().unwrap_or(game.root());
    Diagram::new(replay::position_at(end).board().clone())
}

pub fn of_problem(game: &Game) -> Diagram {
    let start = Problem::start_of(game);
    let board = replay::position_at(start).board().clone();
    let stones: Vec<_> = board.stones().map(|(point, _)| point).collect();
    let mut diagram = Diagram::new(board);
    match start.view() {
        Some(view) => diagram.view = view,
        None => diagram.zoom_to(stones),
    }
    diagram
}
