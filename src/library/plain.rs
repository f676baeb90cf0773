//! The plain search that the fast one is checked and measured against: replay each game with the
//! rules, and compare the board with the pattern, in every way that it can lie, at every node.

use super::{Cell, Next, Pattern};
use crate::go::{Board, Point, Position, Size, Symmetry};
use crate::record::{Game, Node};
use crate::replay::Replayer;

/// One way that a pattern lies on a board.
pub struct Placement {
    /// Stones first.
    cells: Vec<(Cell, Point)>,
    next: Option<Next>,
}

pub fn placements(pattern: &Pattern, board: Size) -> Vec<Placement> {
    let mut all = Vec::new();
    for (symmetry, is_swapped) in (0..if pattern.swaps_colors { 16 } else { 8 })
        .map(|number| (Symmetry::numbered(number), number >= 8))
    {
        let before = symmetry.size(board);
        for corner in before.points().filter(|&corner| pattern.may_lie_at(corner, before)) {
            let cells = pattern.size.points().zip(&pattern.cells).map(|(at, cell)| {
                let point = symmetry.point(Point::new(corner.x + at.x, corner.y + at.y), before);
                (cell.swapped_if(is_swapped), point)
            });
            let mut cells: Vec<_> = cells.collect();
            cells.sort_unstable();
            all.push(Placement { cells, next: pattern.next.map(|it| it.swapped_if(is_swapped)) });
        }
    }
    all
}

impl Pattern {
    fn may_lie_at(&self, corner: Point, board: Size) -> bool {
        let last = Point::new(corner.x + self.size.width() - 1, corner.y + self.size.height() - 1);
        let is_placed = (self.slides[0] || corner.x == self.origin.x)
            && (self.slides[1] || corner.y == self.origin.y);
        is_placed && board.contains(last) && self.board.is_none_or(|own| own == board)
    }
}

impl Placement {
    fn is_on(&self, board: &Board) -> bool {
        self.cells.iter().all(|&(cell, point)| cell.accepts(board.get(point)))
    }

    /// Whether the game goes on from the node as `next` asks.
    fn is_followed(&self, next: Next, node: Node<'_>, mut position: Position) -> bool {
        let replayer = Replayer::new(node.game());
        for later in node.line().skip(1) {
            let before = position.board().clone();
            replayer.step(&mut position, later);
            let changes = self.cells.iter().map(|&(_, point)| (point, position.board().get(point)));
            let changes: Vec<_> = changes.filter(|&(at, now)| now != before.get(at)).collect();
            let added: Vec<_> = changes.iter().filter_map(|&(at, now)| Some((at, now?))).collect();
            let mover = later.play().map(|play| play.color);
            let played = later.play().and_then(|play| Some((play.point?, play.color)));
            match next {
                _ if changes.is_empty() && mover.is_none() => {}
                Next::Elsewhere(color) => return added.is_empty() && mover == Some(color),
                Next::Here(_) if changes.is_empty() => {}
                Next::Here(color) => {
                    return mover == Some(color) && added == played.as_slice() && played.is_some();
                }
            }
        }
        false
    }
}

/// The number of moves at the first match.
pub fn first_match(game: &Game, placements: &[Placement]) -> Option<u32> {
    let replayer = Replayer::new(game);
    let mut position = replayer.start(game);
    let mut before: Option<Board> = None;
    game.main_line().find_map(|node| {
        replayer.step(&mut position, node);
        let is_hit = |placement: &Placement| {
            placement.is_on(position.board())
                && placement.next.is_none_or(|next| {
                    let is_new = !before.as_ref().is_some_and(|board| placement.is_on(board));
                    is_new && placement.is_followed(next, node, position.clone())
                })
        };
        let found = placements.iter().any(is_hit).then(|| position.moves());
        if placements.first().is_some_and(|placement| placement.next.is_some()) {
            before = Some(position.board().clone());
        }
        found
    })
}
