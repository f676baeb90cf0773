//! What is searched for.

use std::collections::BTreeMap;

use crate::go::{Board, Color, Point, Size, Symmetry};
use crate::language::{Phrase, phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Anchor {
    /// Where it lies, in each corner alike.
    #[default]
    Fixed,
    /// It stays at the edges that it touches, and slides along them.
    Side,
    Anywhere,
}

/// What may be on a point. Those that rule out the most games sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    Stone(Color),
    Empty,
    /// The other colour, or nothing.
    Not(Color),
    Anything,
}

impl Cell {
    pub fn of(stone: Option<Color>) -> Self {
        stone.map_or(Self::Empty, Self::Stone)
    }

    pub fn accepts(self, stone: Option<Color>) -> bool {
        match self {
            Self::Stone(color) => stone == Some(color),
            Self::Empty => stone.is_none(),
            Self::Not(color) => stone != Some(color),
            Self::Anything => true,
        }
    }

    pub(super) fn swapped_if(self, is_swapped: bool) -> Self {
        match self {
            Self::Stone(color) => Self::Stone(color.swapped_if(is_swapped)),
            Self::Not(color) => Self::Not(color.swapped_if(is_swapped)),
            Self::Empty | Self::Anything => self,
        }
    }
}

/// What must follow when a pattern has arisen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// This colour is the next to play in the pattern's area, however much later.
    Here(Color),
    /// The very next move is this colour's, and is not in the area: a tenuki.
    Elsewhere(Color),
}

impl Next {
    pub(super) fn swapped_if(self, is_swapped: bool) -> Self {
        match self {
            Self::Here(color) => Self::Here(color.swapped_if(is_swapped)),
            Self::Elsewhere(color) => Self::Elsewhere(color.swapped_if(is_swapped)),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern {
    pub size: Size,
    pub(super) cells: Vec<Cell>,
    /// Where its top left cell lies, unless it slides across or down.
    pub origin: Point,
    pub(super) slides: [bool; 2],
    /// The one size of board that the origin makes sense on.
    pub(super) board: Option<Size>,
    pub swaps_colors: bool,
    pub next: Option<Next>,
}

impl Pattern {
    /// Reads rows of `X`, `O`, `.`, `?`, `b` and `w`. Spaces and blank lines do not count.
    pub fn read(text: &str, is_anywhere: bool, swaps_colors: bool) -> Result<Self, Phrase> {
        let mut cells = Vec::new();
        let mut width = 0;
        let mut height = 0;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (line, row) in
            (1_usize..).zip(text.split(['\n', '\r'])).filter(|(_, row)| !row.trim().is_empty())
        {
            let at_line = |what: Phrase| phrase!("at-line", line = line, what = what);
            let start = cells.len();
            for sign in row.chars().filter(|sign| !sign.is_whitespace()) {
                cells.push(match sign {
                    'X' | 'x' => Cell::Stone(Color::Black),
                    'O' | 'o' => Cell::Stone(Color::White),
                    '.' => Cell::Empty,
                    'b' => Cell::Not(Color::White),
                    'w' => Cell::Not(Color::Black),
                    '?' => Cell::Anything,
                    _ => {
                        return Err(at_line(phrase!(
                            "pattern-sign",
                            sign = sign.escape_debug().to_string()
                        )));
                    }
                });
            }
            if height > 0 && cells.len() - start != width {
                return Err(at_line(phrase!(
                    "pattern-ragged",
                    own = cells.len() - start,
                    first = width
                )));
            }
            width = cells.len() - start;
            height += 1;
            if width.max(height) > Size::MAX.into() {
                return Err(at_line(phrase!("pattern-too-large")));
            }
        }
        let size = Size::new(width as u8, height as u8).ok_or(phrase!(
            "at-line",
            line = 1_u8,
            what = phrase!("pattern-empty")
        ))?;
        Ok(Self {
            size,
            cells,
            origin: Point::new(0, 0),
            slides: [is_anywhere; 2],
            board: None,
            swaps_colors,
            next: None,
        })
    }

    /// The part of a board between its top left and bottom right corners.
    pub fn of_region(
        board: &Board,
        (low, high): (Point, Point),
        wildcards: &BTreeMap<Point, Cell>,
        anchor: Anchor,
        swaps_colors: bool,
    ) -> Option<Self> {
        let last = board.size().last_point();
        let size = Size::new(high.x.checked_sub(low.x)? + 1, high.y.checked_sub(low.y)? + 1)
            .filter(|_| board.size().contains(high))?;
        let slides = |low: u8, high: u8, last: u8| {
            anchor == Anchor::Anywhere || (anchor == Anchor::Side && low > 0 && high < last)
        };
        let cell = |point| wildcards.get(&point).copied().unwrap_or(Cell::of(board.get(point)));
        Some(Self {
            size,
            cells: low.rectangle(high).map(cell).collect(),
            origin: low,
            slides: [slides(low.x, high.x, last.x), slides(low.y, high.y, last.y)],
            board: (anchor != Anchor::Anywhere).then_some(board.size()),
            swaps_colors,
            next: None,
        })
    }

    /// A whole board, with its colours as they are.
    pub fn of_board(board: &Board) -> Self {
        let size = board.size();
        Self {
            size,
            cells: size.points().map(|point| Cell::of(board.get(point))).collect(),
            origin: Point::new(0, 0),
            slides: [false; 2],
            board: Some(size),
            swaps_colors: false,
            next: None,
        }
    }

    /// Where one of its cells lies on the board that it was taken from.
    pub(super) fn point(&self, cell: Point) -> Point {
        Point::new(self.origin.x + cell.x, self.origin.y + cell.y)
    }

    /// Its top left and bottom right corners on that board.
    pub fn region(&self) -> (Point, Point) {
        (self.origin, self.point(self.size.last_point()))
    }

    /// For one that was read and fits a board: that board, turned if need be. One that may lie
    /// anywhere goes to its middle, where no edge captures stones.
    pub fn lay_on(&mut self, board: Size) -> Size {
        let fits = board.contains(self.size.last_point());
        let board = if fits { board } else { Symmetry::CLOCKWISE.size(board) };
        if self.slides == [true; 2] {
            self.origin = Point::new(
                board.width().saturating_sub(self.size.width()) / 2,
                board.height().saturating_sub(self.size.height()) / 2,
            );
        }
        board
    }
}
