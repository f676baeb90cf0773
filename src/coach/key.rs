//! Games and problems are known by their content, wherever their files lie. The keys are stored,
//! so what goes into them must never change.

use sha2::{Digest, Sha256};

use crate::go::{Color, Move, Size};
use crate::record::{Basis, Game, Node};
use crate::replay::{self, Problem};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameKey(pub(super) i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ProblemKey(pub(super) i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveOfGame {
    pub game: GameKey,
    pub number: usize,
}

struct Hasher(Sha256);

impl Hasher {
    fn new(size: Size) -> Self {
        Self(Sha256::new_with_prefix([size.width(), size.height()]))
    }

    fn add_move(&mut self, Move { color, point }: Move) {
        let [x, y] = point.map_or([u8::MAX; 2], |point| [point.x, point.y]);
        self.0.update([color.pick(b'B', b'W'), x, y]);
    }

    fn add_position(&mut self, node: Node<'_>) {
        for (point, color) in replay::position_at(node).board().stones() {
            self.add_move(Move::stone(color, point));
        }
        self.0.update(b";");
    }

    fn finish(self) -> i64 {
        self.0.finalize().iter().take(8).fold(0, |key, &byte| key << 8 | i64::from(byte))
    }
}

impl GameKey {
    /// From the stones before the first move, the main line's moves, and the komi.
    pub fn of(game: &Game) -> Self {
        let mut hasher = Hasher::new(game.size());
        let start = game.main_line().take_while(|node| node.play().is_none()).last();
        hasher.add_position(start.unwrap_or(game.root()));
        for play in game.main_line().filter_map(Node::play) {
            hasher.add_move(play);
        }
        hasher.0.update(((Basis::of(&game.main_info()).komi * 100.0).round() as i64).to_be_bytes());
        Self(hasher.finish())
    }
}

impl ProblemKey {
    /// From the position and the solver's first move, so that a problem stays itself when its
    /// author adds a comment or a line.
    pub fn of(game: &Game) -> Self {
        let problem = Problem::new(game);
        let mut hasher = Hasher::new(game.size());
        hasher.add_position(game.node(problem.start));
        let mut solution = problem.solution(game).into_iter().skip(1).filter_map(Node::play);
        hasher.add_move(solution.next().unwrap_or(Move::pass(Color::Black)));
        Self(hasher.finish())
    }
}
