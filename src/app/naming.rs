//! What a point and a colour are called, so that words agree with the board as it is shown.

use crate::diagram::Coordinates;
use crate::go::{Color, Point, Size, Symmetry};
use crate::language::t;

#[derive(Clone, Copy)]
pub struct Naming {
    /// The record's.
    pub size: Size,
    pub turn: Symmetry,
    pub swaps_colors: bool,
    pub coordinates: Coordinates,
}

impl Naming {
    /// Such as `Q16`. `None` is a pass.
    pub fn point(self, point: Option<Point>) -> String {
        match point {
            Some(point) => {
                self.coordinates.name(self.turn.point(point, self.size), self.turn.size(self.size))
            }
            None => t!("do-pass"),
        }
    }

    /// The room that the longest name takes in a list.
    pub fn width(self) -> f32 {
        if self.coordinates == Coordinates::Japanese { 46.0 } else { 36.0 }
    }

    /// Black's lead, for the stones that are shown as black.
    pub fn lead(self, lead: f32) -> f32 {
        if self.swaps_colors { -lead } else { lead }
    }

    pub fn color(self, color: Color) -> Color {
        color.swapped_if(self.swaps_colors)
    }
}
