//! The part of the tree that a frame shows.

use crate::app::widget::painting::Frame;
use crate::diagram::Spot;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub frame: Frame,
    pub corner: Spot,
    pub cell: f32,
    pub gutter: f32,
}

impl Viewport {
    pub fn center(self, column: u32, row: usize) -> Spot {
        let offset = |line: f32, first: f32| ((line - first + 0.75) * self.cell).round() + 0.5;
        Spot::new(
            self.gutter + offset(column as f32, self.corner.x),
            offset(row as f32, self.corner.y),
        )
    }

    /// How many columns and rows fit.
    pub fn span(self) -> Spot {
        Spot::new(
            (self.frame.width - self.gutter) / self.cell - 0.5,
            self.frame.height / self.cell - 0.5,
        )
    }
}
