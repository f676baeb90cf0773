//! How closely a book is set.

use super::LEAST_CELL;
use crate::export::text::Line;

/// In points. A whole board of such cells fills a column of A4.
pub const VARIATION_CELL: f32 = 12.4;

#[derive(Clone, Copy)]
pub struct Setting {
    /// Of a figure of the game, unless its column is narrower or its cells grow too large.
    pub figure_width: f32,
    pub variation_cell: f32,
    /// As a share of the usual.
    pub leading: f32,
}

/// From the usual to the tightest.
pub const SETTINGS: [Setting; 3] = [
    Setting { figure_width: 272.0, variation_cell: VARIATION_CELL, leading: 1.0 },
    Setting { figure_width: 248.0, variation_cell: VARIATION_CELL, leading: 0.97 },
    Setting { figure_width: 222.0, variation_cell: LEAST_CELL, leading: 0.94 },
];

impl Setting {
    /// The line with this setting's leading.
    pub fn led(self, line: Line) -> Line {
        Line { height: line.height * self.leading, ..line }
    }
}
