//! What is searched for, and the forms that it takes on a board.

use std::ops::RangeInclusive;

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

/// A wildcard, or what must be on a point.
pub type Cell = Option<Option<Color>>;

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
}

/// One orientation and colouring of a pattern, with the places of its top left cell.
#[derive(Debug, Clone)]
pub struct Form {
    pub symmetry: Symmetry,
    pub is_swapped: bool,
    pub size: Size,
    /// All but the wildcards, stones first.
    pub cells: Vec<(Point, Option<Color>)>,
    pub columns: RangeInclusive<u8>,
    pub rows: RangeInclusive<u8>,
}

impl Form {
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.size, &self.cells, &self.columns, &self.rows)
            == (other.size, &other.cells, &other.columns, &other.rows)
    }

    pub fn is_fixed(&self) -> bool {
        self.columns.len() == 1 && self.rows.len() == 1
    }

    pub fn first_corner(&self) -> Point {
        Point::new(*self.columns.start(), *self.rows.start())
    }
}

impl Pattern {
    /// Reads rows of `X`, `O`, `.` and `?`. Spaces and blank lines do not count.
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
                    'X' | 'x' => Some(Some(Color::Black)),
                    'O' | 'o' => Some(Some(Color::White)),
                    '.' => Some(None),
                    '?' => None,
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
        })
    }

    /// The part of a board between its top left and bottom right corners.
    pub fn of_region(
        board: &Board,
        (low, high): (Point, Point),
        wildcards: &[Point],
        anchor: Anchor,
        swaps_colors: bool,
    ) -> Option<Self> {
        let last = board.size().last_point();
        let size = Size::new(high.x.checked_sub(low.x)? + 1, high.y.checked_sub(low.y)? + 1)
            .filter(|_| board.size().contains(high))?;
        let slides = |low: u8, high: u8, last: u8| {
            anchor == Anchor::Anywhere || (anchor == Anchor::Side && low > 0 && high < last)
        };
        Some(Self {
            size,
            cells: low
                .rectangle(high)
                .map(|point| (!wildcards.contains(&point)).then(|| board.get(point)))
                .collect(),
            origin: low,
            slides: [slides(low.x, high.x, last.x), slides(low.y, high.y, last.y)],
            board: (anchor != Anchor::Anywhere).then_some(board.size()),
            swaps_colors,
        })
    }

    /// One form on a board of this size, if it fits.
    pub(super) fn form(&self, board: Size, symmetry: Symmetry, is_swapped: bool) -> Option<Form> {
        let before = Some(symmetry.size(board))
            .filter(|&before| self.board.is_none_or(|own| own == before))?;
        let range = |slides: bool, origin: u8, side: u8, room: u8| {
            let last = room.checked_sub(side)?;
            if slides {
                Some((0, last + side - 1))
            } else {
                (origin <= last).then_some((origin, origin + side - 1))
            }
        };
        // The area that the pattern can cover, before and after turning.
        let (left, right) =
            range(self.slides[0], self.origin.x, self.size.width(), before.width())?;
        let (top, bottom) =
            range(self.slides[1], self.origin.y, self.size.height(), before.height())?;
        let (low, high) = Point::bounds(
            [Point::new(left, top), Point::new(right, bottom)]
                .map(|corner| symmetry.point(corner, before)),
        )?;
        let size = symmetry.size(self.size);
        let colored = |stone: Option<Color>| {
            stone.map(|color| if is_swapped { color.opponent() } else { color })
        };
        let cells =
            self.size.points().zip(&self.cells).filter_map(|(point, &cell)| {
                Some((symmetry.point(point, self.size), colored(cell?)))
            });
        let mut cells: Vec<_> = cells.collect();
        cells.sort_by_key(|&(point, stone)| (stone.is_none(), point));
        Some(Form {
            symmetry,
            is_swapped,
            size,
            cells,
            columns: low.x..=high.x + 1 - size.width(),
            rows: low.y..=high.y + 1 - size.height(),
        })
    }

    /// Its different forms on a board of this size: at most sixteen, the plainest first.
    pub(super) fn forms(&self, board: Size) -> Vec<Form> {
        let mut forms: Vec<Form> = Vec::new();
        for number in 0..if self.swaps_colors { 16 } else { 8 } {
            let form = self.form(board, Symmetry::numbered(number), number >= 8);
            forms.extend(form.filter(|form| !forms.iter().any(|known| known.is_same_as(form))));
        }
        forms
    }
}
