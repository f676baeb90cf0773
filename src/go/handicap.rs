//! Star points and the customary places of handicap stones.

use super::{Point, Size};

/// The near, middle and far star lines of one side.
fn star_lines(side: u8) -> Option<[u8; 3]> {
    let edge = if side >= 12 { 3 } else { 2 };
    (side >= 7).then(|| [edge, side / 2, side - 1 - edge])
}

impl Size {
    /// The most handicap stones that have customary places on this board.
    pub fn max_handicap(self) -> u8 {
        let width = self.width();
        let height = self.height();
        match width.min(height) {
            0..7 => 0,
            7 => 4,
            _ if width.is_multiple_of(2) || height.is_multiple_of(2) => 4,
            _ => 9,
        }
    }

    /// The customary points for `count` handicap stones, as the Go Text Protocol fixes them.
    ///
    /// ```
    /// use kosumi::go::{Point, Size};
    ///
    /// let stones = Size::STANDARD.handicap_points(2).unwrap();
    /// assert_eq!(stones, [Point::new(3, 15), Point::new(15, 3)]);
    /// assert_eq!(Size::STANDARD.handicap_points(10), None);
    /// ```
    pub fn handicap_points(self, count: u8) -> Option<Vec<Point>> {
        if !(2..=self.max_handicap()).contains(&count) {
            return None;
        }
        let columns = star_lines(self.width())?;
        let rows = star_lines(self.height())?;
        let around = [(0, 2), (2, 0), (0, 0), (2, 2), (0, 1), (2, 1), (1, 0), (1, 2)];
        let center = (count >= 5 && count % 2 == 1).then_some((1, 1));
        let places = around.into_iter().take(usize::from(count) - center.iter().len());
        Some(places.chain(center).map(|(x, y)| Point::new(columns[x], rows[y])).collect())
    }

    pub(crate) fn star_points(self) -> Vec<Point> {
        let count = match self.max_handicap() {
            9 if self.width().min(self.height()) < 15 => 5,
            most => most,
        };
        self.handicap_points(count).unwrap_or_default()
    }
}
