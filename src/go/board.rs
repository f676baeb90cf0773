//! Stones on a grid, and what a new stone captures.

use super::{Color, Point, Size};

/// The bits of a cell that say what is there.
const CONTENT: u8 = 3;
const EMPTY: u8 = 0;
const EDGE: u8 = 3;
/// Added to a cell while a search has it on its list, and taken off before the search returns.
const VISITED: u8 = 4;
/// Added to a cell for each neighbour that is a stone or the edge. One comparison then tells that a
/// move captures nothing, where looking round each neighbour would take several unpredictable ones.
const BLOCKED: u8 = 8;
const ENCLOSED: u8 = 4 * BLOCKED;

fn cell_of(color: Color) -> u8 {
    color.pick(1, 2)
}

/// The stones on a board.
///
/// ```
/// use kosumi::go::{Board, Color, Point, Size};
///
/// let mut board = Board::new(Size::new(3, 2).unwrap());
/// board.set(Point::new(1, 0), Some(Color::Black));
/// assert_eq!(board.get(Point::new(1, 0)), Some(Color::Black));
/// assert_eq!(board.stones().count(), 1);
/// ```
#[derive(Debug, Clone)]
pub struct Board {
    size: Size,
    /// Rows with a border all round, so that a neighbour needs no test for the edge.
    cells: Vec<u8>,
    hash: u64,
    /// The list of a running search, kept for its capacity. Empty between calls.
    chain: Vec<u16>,
}

/// What placing a stone did.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Placed {
    pub captured: u32,
    pub self_captured: u32,
    /// The captured stone's point, if taking back there would undo the move.
    pub ko: Option<Point>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.cells == other.cells
    }
}

impl Eq for Board {}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let width = usize::from(size.width());
        let height = usize::from(size.height());
        let mut cells = vec![EDGE; (width + 1) * (height + 2) + 1];
        for (y, row) in cells.chunks_mut(width + 1).skip(1).take(height).enumerate() {
            row[1..].fill(EMPTY + BLOCKED * (u8::from(y == 0) + u8::from(y == height - 1)));
            row[1] += BLOCKED;
            row[width] += BLOCKED;
        }
        Self { size, cells, hash: 0, chain: Vec::new() }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point. A point off the board has none.
    pub fn get(&self, point: Point) -> Option<Color> {
        // A table, since no branch predictor can guess a board.
        const STONES: [Option<Color>; 4] = [None, Some(Color::Black), Some(Color::White), None];
        self.size.contains(point).then(|| STONES[usize::from(self.content(self.index(point)))])?
    }

    /// Puts a stone on a point or takes it off, and captures nothing. Ignores a point off the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if self.size.contains(point) {
            self.write(self.index(point), stone.map_or(EMPTY, cell_of));
        }
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    /// Places a stone as FF[4] says: over whatever is there, then the opponent's chains without a
    /// liberty go, then its own chain if that has none. The point is on the board.
    pub(super) fn place(&mut self, point: Point, color: Color) -> Placed {
        let index = self.index(point);
        let own = cell_of(color);
        let other = cell_of(color.opponent());
        self.write(index, own);
        let around = self.around(index);
        let mut placed = Placed::default();
        let mut last_capture = index;
        for neighbor in around {
            if self.cells[neighbor] == other + ENCLOSED {
                let taken = self.remove_if_surrounded(neighbor);
                placed.captured += taken;
                if taken > 0 {
                    last_capture = neighbor;
                }
            }
        }
        if placed.captured == 0 && self.cells[index] >= ENCLOSED {
            placed.self_captured = self.remove_if_surrounded(index);
        } else if placed.captured == 1 {
            let is_closed = |at: usize| self.content(at) == other || self.content(at) == EDGE;
            if around.into_iter().all(|at| at == last_capture || is_closed(at)) {
                placed.ko = Some(self.point(last_capture));
            }
        }
        placed
    }

    fn content(&self, index: usize) -> u8 {
        self.cells[index] & CONTENT
    }

    /// Takes the chain of an enclosed stone off the board if it has no liberty, and counts its stones.
    fn remove_if_surrounded(&mut self, start: usize) -> u32 {
        let stone = self.content(start);
        let mut chain = std::mem::take(&mut self.chain);
        chain.push(start as u16);
        self.cells[start] += VISITED;
        let mut next = 0;
        let mut breathes = false;
        while !breathes && let Some(&index) = chain.get(next) {
            next += 1;
            for neighbor in self.around(index.into()) {
                let cell = self.cells[neighbor];
                breathes |= (cell < ENCLOSED) & (cell & CONTENT == stone);
                if cell == stone + ENCLOSED {
                    self.cells[neighbor] += VISITED;
                    chain.push(neighbor as u16);
                }
            }
        }
        let removed = if breathes { 0 } else { chain.len() as u32 };
        for index in chain.drain(..).map(usize::from) {
            self.cells[index] -= VISITED;
            if !breathes {
                self.write(index, EMPTY);
            }
        }
        self.chain = chain;
        removed
    }

    #[inline]
    fn write(&mut self, index: usize, content: u8) {
        let before = self.content(index);
        let change = before ^ content;
        self.hash ^= stone_key(index).wrapping_mul(u64::from(change & 1))
            ^ stone_key(index).rotate_left(29).wrapping_mul(u64::from(change >> 1));
        self.cells[index] ^= change;
        let more = BLOCKED as i8 * (i8::from(content != EMPTY) - i8::from(before != EMPTY));
        for neighbor in self.around(index) {
            self.cells[neighbor] = self.cells[neighbor].wrapping_add_signed(more);
        }
    }

    fn stride(&self) -> usize {
        usize::from(self.size.width()) + 1
    }

    fn around(&self, index: usize) -> [usize; 4] {
        [index - self.stride(), index - 1, index + 1, index + self.stride()]
    }

    fn index(&self, point: Point) -> usize {
        (usize::from(point.y) + 1) * self.stride() + usize::from(point.x) + 1
    }

    fn point(&self, index: usize) -> Point {
        Point::new((index % self.stride() - 1) as u8, (index / self.stride() - 1) as u8)
    }
}

/// A well-scattered key for a cell, computed rather than kept in a table.
fn stone_key(index: usize) -> u64 {
    let spread = (index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (spread ^ (spread >> 31)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed ^ (mixed >> 29)
}
