//! A board for playouts, which knows at once whether a chain is in atari.
//!
//! A chain counts each liberty once per adjacent stone, and sums those points and their squares.
//! All the counted liberties are one point exactly when `count * squares == sum * sum`.

use smallvec::SmallVec;

use crate::go::{Board, Color, Point};

pub const EMPTY: u8 = 0;
pub const BLACK: u8 = 1;
pub const WHITE: u8 = 2;
pub const EDGE: u8 = 3;

/// Two liberties, each with the chain on three sides, count this much. A chain that counts more is
/// not searched for two liberties: it has more of them, or one is an eye.
const MOST_COUNTED_FOR_TWO: u32 = 6;

pub fn side(color: Color) -> u8 {
    color.pick(BLACK, WHITE)
}

pub fn opponent(side: u8) -> u8 {
    BLACK + WHITE - side
}

pub type Points = SmallVec<[usize; 12]>;

#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u32,
    count: u32,
    sum: u32,
    squares: u64,
}

#[derive(Clone)]
pub struct Goban {
    stride: usize,
    pub cells: Vec<u8>,
    /// Each stone's chain, named by one of its stones, and the next stone in a ring round it.
    head: Vec<u16>,
    next: Vec<u16>,
    chains: Vec<Chain>,
    pub empty: Vec<u16>,
    place_in_empty: Vec<u16>,
    pub ko: usize,
}

impl Goban {
    pub fn new(board: &Board) -> Self {
        let stride = usize::from(board.size().width()) + 1;
        let length = stride * (usize::from(board.size().height()) + 2) + 1;
        let mut goban = Self {
            stride,
            cells: vec![EDGE; length],
            head: vec![0; length],
            next: vec![0; length],
            chains: vec![Chain::default(); length],
            empty: Vec::new(),
            place_in_empty: vec![0; length],
            ko: 0,
        };
        for point in board.size().points() {
            goban.free(goban.index(point));
        }
        for (point, color) in board.stones() {
            goban.put(goban.index(point), side(color));
        }
        goban
    }

    pub fn index(&self, point: Point) -> usize {
        (usize::from(point.y) + 1) * self.stride + usize::from(point.x) + 1
    }

    pub fn around(&self, at: usize) -> [usize; 4] {
        [at - self.stride, at + 1, at + self.stride, at - 1]
    }

    /// Diagonal `i` lies between neighbours `i` and `i + 1`.
    pub fn diagonals(&self, at: usize) -> [usize; 4] {
        [at - self.stride + 1, at + self.stride + 1, at + self.stride - 1, at - self.stride - 1]
    }

    pub fn count_around(&self, at: usize, cell: u8) -> usize {
        self.around(at).into_iter().map(|next| usize::from(self.cells[next] == cell)).sum()
    }

    pub fn head(&self, stone: usize) -> usize {
        self.head[stone].into()
    }

    pub fn size(&self, stone: usize) -> u32 {
        self.chains[self.head(stone)].stones
    }

    pub fn stones(&self, stone: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(stone), move |&at| {
            Some(self.next[at].into()).filter(|&next| next != stone)
        })
    }

    /// The only liberty of a chain in atari.
    pub fn last_liberty(&self, stone: usize) -> Option<usize> {
        let Chain { count, sum, squares, .. } = self.chains[self.head(stone)];
        (count > 0 && u64::from(count) * squares == u64::from(sum).pow(2))
            .then(|| (sum / count) as usize)
    }

    /// Adds a chain's liberties to `found`, and stops once that has `enough`.
    pub fn add_liberties(&self, stone: usize, enough: usize, found: &mut Points) {
        for at in self.stones(stone) {
            for next in self.around(at) {
                if self.cells[next] == EMPTY && !found.contains(&next) {
                    found.push(next);
                }
            }
            if found.len() >= enough {
                return;
            }
        }
    }

    /// The liberties of a chain that has just two.
    pub fn two_liberties(&self, stone: usize) -> Option<[usize; 2]> {
        let mut found = Points::new();
        if self.chains[self.head(stone)].count <= MOST_COUNTED_FOR_TWO {
            // A third is enough to rule the chain out.
            self.add_liberties(stone, 3, &mut found);
        }
        found[..].try_into().ok()
    }

    pub fn is_legal(&self, at: usize, side: u8) -> bool {
        let gives_air = |next: usize| match self.cells[next] {
            EMPTY => true,
            EDGE => false,
            cell => (cell == side) == self.last_liberty(next).is_none(),
        };
        self.cells[at] == EMPTY && at != self.ko && self.around(at).into_iter().any(gives_air)
    }

    /// Plays a legal move.
    pub fn play(&mut self, at: usize, side: u8) {
        self.put(at, side);
        let mut captured = 0;
        let mut place = 0;
        for next in self.around(at) {
            if self.cells[next] == opponent(side) && self.chains[self.head(next)].count == 0 {
                captured += self.size(next);
                place = next;
                self.capture(next);
            }
        }
        self.ko = if captured == 1 && self.size(at) == 1 && self.last_liberty(at).is_some() {
            place
        } else {
            0
        };
    }

    fn change_liberty(&mut self, stone: usize, liberty: usize, sign: i32) {
        let chain = &mut self.chains[usize::from(self.head[stone])];
        chain.count = chain.count.wrapping_add_signed(sign);
        chain.sum = chain.sum.wrapping_add_signed(sign * liberty as i32);
        chain.squares =
            chain.squares.wrapping_add_signed(i64::from(sign) * (liberty * liberty) as i64);
    }

    fn put(&mut self, at: usize, side: u8) {
        let place = usize::from(self.place_in_empty[at]);
        self.empty.swap_remove(place);
        if let Some(&moved) = self.empty.get(place) {
            self.place_in_empty[usize::from(moved)] = place as u16;
        }
        self.cells[at] = side;
        self.head[at] = at as u16;
        self.next[at] = at as u16;
        self.chains[at] = Chain { stones: 1, ..Chain::default() };
        for next in self.around(at) {
            match self.cells[next] {
                EMPTY => self.change_liberty(at, next, 1),
                EDGE => {}
                _ => self.change_liberty(next, at, -1),
            }
        }
        for next in self.around(at) {
            if self.cells[next] == side && self.head[next] != self.head[at] {
                self.join(self.head(at), self.head(next));
            }
        }
    }

    fn join(&mut self, one: usize, other: usize) {
        let (kept, gone) =
            if self.size(one) >= self.size(other) { (one, other) } else { (other, one) };
        let absorbed = self.chains[gone];
        let chain = &mut self.chains[kept];
        chain.stones += absorbed.stones;
        chain.count += absorbed.count;
        chain.sum += absorbed.sum;
        chain.squares += absorbed.squares;
        let mut at = gone;
        for _ in 0..absorbed.stones {
            self.head[at] = kept as u16;
            at = self.next[at].into();
        }
        self.next.swap(kept, gone);
    }

    fn free(&mut self, at: usize) {
        self.cells[at] = EMPTY;
        self.place_in_empty[at] = self.empty.len() as u16;
        self.empty.push(at as u16);
    }

    fn capture(&mut self, stone: usize) {
        let captor = opponent(self.cells[stone]);
        let mut at = stone;
        for _ in 0..self.size(stone) {
            self.free(at);
            for next in self.around(at) {
                if self.cells[next] == captor {
                    self.change_liberty(next, at, 1);
                }
            }
            at = self.next[at].into();
        }
    }
}
