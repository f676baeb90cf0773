//! The forms that a pattern takes on a board, and what is played where one lies.

use std::ops::RangeInclusive;

use super::events::{Event, Points};
use super::pattern::{Cell, Next, Pattern};
use crate::go::{Color, Point, Size, Symmetry};

/// One orientation and colouring of a pattern.
#[derive(Debug, Clone)]
pub struct Form {
    pub symmetry: Symmetry,
    pub is_swapped: bool,
    pub size: Size,
    /// All that ask for something, stones first.
    pub cells: Vec<(Cell, Point)>,
    /// The places of its top left cell.
    pub columns: RangeInclusive<u8>,
    pub rows: RangeInclusive<u8>,
    pub next: Option<Next>,
}

impl Form {
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.size, &self.columns, &self.rows, self.next, &self.cells)
            == (other.size, &other.columns, &other.rows, other.next, &other.cells)
    }

    pub fn is_fixed(&self) -> bool {
        self.columns.len() == 1 && self.rows.len() == 1
    }

    pub fn first_corner(&self) -> Point {
        Point::new(*self.columns.start(), *self.rows.start())
    }

    /// How a game goes on after a match at this corner, if that is as the pattern asks.
    pub fn sequel(&self, later: &[Event], points: &Points, corner: Point) -> Option<Sequel> {
        let sequel = Sequel::of(later, points, corner, self.size);
        let is_as_asked = match self.next {
            None => true,
            Some(Next::Here(color)) => sequel.here.is_some_and(|(mover, _)| mover == color),
            Some(Next::Elsewhere(color)) => sequel.elsewhere == Some(color),
        };
        is_as_asked.then_some(sequel)
    }
}

impl Pattern {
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
        let turned_back = symmetry.inverse();
        let cell_at = |point| {
            let own = self.cells[self.size.index(turned_back.point(point, size))];
            (own != Cell::Anything).then_some((own.swapped_if(is_swapped), point))
        };
        let (mut cells, others): (Vec<_>, Vec<_>) =
            size.points().filter_map(cell_at).partition(|(cell, _)| !cell.accepts(None));
        cells.extend(others);
        Some(Form {
            symmetry,
            is_swapped,
            size,
            cells,
            columns: low.x..=high.x + 1 - size.width(),
            rows: low.y..=high.y + 1 - size.height(),
            next: self.next.map(|next| next.swapped_if(is_swapped)),
        })
    }

    /// All sixteen, or eight, that fit: the plainest first, and equal ones too.
    pub(super) fn all_forms(&self, board: Size) -> impl Iterator<Item = Form> {
        (0..if self.swaps_colors { 16 } else { 8 })
            .filter_map(move |number| self.form(board, Symmetry::numbered(number), number >= 8))
    }

    /// Its different forms on a board of this size.
    pub(super) fn forms(&self, board: Size) -> Vec<Form> {
        let mut forms: Vec<Form> = Vec::new();
        for form in self.all_forms(board) {
            if !forms.iter().any(|known| known.is_same_as(&form)) {
                forms.push(form);
            }
        }
        forms
    }
}

/// How a game goes on after a match.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sequel {
    /// Who played the very next move, if that was outside the area.
    pub elsewhere: Option<Color>,
    /// The next move within the area, counted from its corner.
    pub here: Option<(Color, Point)>,
}

impl Sequel {
    fn of(later: &[Event], points: &Points, corner: Point, area: Size) -> Self {
        let within = |point: Point| {
            Some(Point::new(point.x.wrapping_sub(corner.x), point.y.wrapping_sub(corner.y)))
                .filter(|cell| (cell.x < area.width()) & (cell.y < area.height()))
        };
        // Most of the time goes into the moves elsewhere, so they are passed over in a loop of their own.
        let first = later.iter().position(|&event| within(points.of(event)).is_some());
        let (outside, later) = later.split_at(first.unwrap_or(later.len()));
        let elsewhere = outside.iter().find(|event| event.is_move()).map(|event| event.color());
        let mut sequel = Self { elsewhere, here: None };
        let mut has_lost_stones = false;
        for event in later {
            match within(points.of(*event)) {
                Some(_) if event.is_removal() => has_lost_stones = true,
                // What follows setup stones, such as a handicap, continues another position.
                Some(cell) => {
                    sequel.here = event.is_move().then_some((event.color(), cell));
                    break;
                }
                None if event.completes_position() => {
                    if event.is_move() {
                        sequel.elsewhere.get_or_insert(event.color());
                    }
                    // So does what follows a capture from outside.
                    if has_lost_stones {
                        break;
                    }
                }
                None => {}
            }
        }
        sequel
    }
}
