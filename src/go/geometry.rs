//! Points, board sizes and the eight ways to turn a board.

/// An intersection, counted from 0 at the top left.
///
/// It displays and parses as in SGF: the column's letter, then the row's, from `a` to `z` and on
/// from `A` to `Z`. A name such as `Q16` counts rows from the bottom, so it would need the board's
/// size. A line beyond [`Size::MAX`] displays as `?`.
///
/// ```
/// use kosumi::go::Point;
///
/// assert_eq!(Point::new(15, 3).to_string(), "pd");
/// assert_eq!("aZ".parse(), Ok(Point::new(0, 51)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The distance along the board's lines.
    pub(crate) fn steps_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The top left and bottom right corners of the smallest rectangle round the points.
    pub(crate) fn bounds(points: impl IntoIterator<Item = Self>) -> Option<(Self, Self)> {
        points.into_iter().map(|point| (point, point)).reduce(|(low, high), (point, _)| {
            let low = Self::new(low.x.min(point.x), low.y.min(point.y));
            (low, Self::new(high.x.max(point.x), high.y.max(point.y)))
        })
    }

    /// Whether it lies in the rectangle with these top left and bottom right corners.
    pub(crate) fn is_within(self, (low, high): (Self, Self)) -> bool {
        (low.x..=high.x).contains(&self.x) && (low.y..=high.y).contains(&self.y)
    }

    /// The points of the rectangle between this corner and the opposite one, row by row.
    pub(crate) fn rectangle(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let columns = self.x.min(other.x)..=self.x.max(other.x);
        (self.y.min(other.y)..=self.y.max(other.y))
            .flat_map(move |y| columns.clone().map(move |x| Self::new(x, y)))
    }
}

/// The width and height of a board, each from 1 to 52.
///
/// ```
/// use kosumi::go::{Point, Size};
///
/// let size = Size::new(9, 5).unwrap();
/// assert!(size.contains(Point::new(8, 4)));
/// assert_eq!(Size::new(53, 53), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side that SGF can name.
    pub const MAX: u8 = 52;
    /// 19×19.
    pub const STANDARD: Self = Self { width: 19, height: 19 };

    /// A size, if both sides are from 1 to [`Size::MAX`].
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let fits = |side| (1..=Self::MAX).contains(&side);
        (fits(width) && fits(height)).then_some(Self { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// Whether the point is on the board.
    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Every point, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        Point::new(0, 0).rectangle(self.last_point())
    }

    pub(crate) fn last_point(self) -> Point {
        Point::new(self.width - 1, self.height - 1)
    }

    /// The top left and bottom right points.
    pub(crate) fn whole_view(self) -> (Point, Point) {
        (Point::new(0, 0), self.last_point())
    }

    /// The top left and bottom right points of the corner that has the point, up to the middle lines.
    pub(crate) fn quarter(self, point: Point) -> (Point, Point) {
        let half = |line: u8, lines: u8| {
            if 2 * line < lines { (0, (lines - 1) / 2) } else { (lines / 2, lines - 1) }
        };
        let (left, right) = half(point.x, self.width);
        let (top, bottom) = half(point.y, self.height);
        (Point::new(left, top), Point::new(right, bottom))
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The point's place in the order of [`Size::points`].
    pub(crate) fn index(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// The point at a place in the order of [`Size::points`].
    pub(crate) fn point(self, index: usize) -> Point {
        Point::new((index % usize::from(self.width)) as u8, (index / usize::from(self.width)) as u8)
    }

    /// The point so many columns and rows away, if it is on the board.
    pub(crate) fn step(self, point: Point, dx: i8, dy: i8) -> Option<Point> {
        let moved = Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        self.contains(moved).then_some(moved)
    }

    pub(crate) fn neighbors(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(dx, dy)| self.step(point, dx, dy))
    }
}

/// A rotation or reflection: first the flips, then the exchange of rows and columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Symmetry {
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl Symmetry {
    pub const MIRROR: Self = Self::numbered(1);
    pub const FLIP: Self = Self::numbered(2);
    pub const COUNTERCLOCKWISE: Self = Self::numbered(5);
    pub const CLOCKWISE: Self = Self::numbered(6);

    /// One of the eight, by the lowest three bits; 0 changes nothing.
    pub const fn numbered(number: u8) -> Self {
        Self { flip_x: number & 1 != 0, flip_y: number & 2 != 0, transpose: number & 4 != 0 }
    }

    /// Those that leave a board its width and height, beginning with the one that changes nothing.
    pub fn keeping(size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self::numbered).filter(move |symmetry| symmetry.size(size) == size)
    }

    /// First this, then `next`.
    pub fn then(self, next: Self) -> Self {
        // Once rows and columns are exchanged, a flip of the one is a flip of the other.
        let flip_x = if self.transpose { next.flip_y } else { next.flip_x };
        let flip_y = if self.transpose { next.flip_x } else { next.flip_y };
        Self {
            flip_x: self.flip_x != flip_x,
            flip_y: self.flip_y != flip_y,
            transpose: self.transpose != next.transpose,
        }
    }

    pub fn inverse(self) -> Self {
        if self.transpose {
            Self { flip_x: self.flip_y, flip_y: self.flip_x, ..self }
        } else {
            self
        }
    }

    pub fn size(self, size: Size) -> Size {
        if self.transpose { Size { width: size.height, height: size.width } } else { size }
    }

    /// Where a point of a board of `size` goes.
    pub fn point(self, point: Point, size: Size) -> Point {
        let x = if self.flip_x { size.width - 1 - point.x } else { point.x };
        let y = if self.flip_y { size.height - 1 - point.y } else { point.y };
        if self.transpose { Point::new(y, x) } else { Point::new(x, y) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_symmetries_in_turn_are_one() {
        let size = Size::new(7, 4).unwrap();
        let point = Point::new(2, 0);
        for first in (0..8).map(Symmetry::numbered) {
            for next in (0..8).map(Symmetry::numbered) {
                let in_turn = next.point(first.point(point, size), first.size(size));
                assert_eq!(first.then(next).point(point, size), in_turn, "{first:?} {next:?}");
            }
        }
    }
}
