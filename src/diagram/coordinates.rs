//! The names of the lines, round the edge of the board.

use super::{Coordinates, Diagram, Grid, Ink, Shape, Spot};
use crate::go::{Point, Size};
use crate::record::notation;

/// From the outermost line to the middle of a name, in cells.
const DISTANCE: f32 = 0.84;
const DISTANCE_ON_PAPER: f32 = 0.9;
/// What lies between a stone on the edge and the edge of the wood, in cells.
const ROOM: f32 = 0.68;

impl Coordinates {
    /// A point's name, as the edge of the board has it.
    pub fn name(self, point: Point, size: Size) -> String {
        let dash = if self == Self::Numbers { "-" } else { "" };
        format!("{}{dash}{}", self.column_name(point.x), self.row_name(point.y, size.height()))
    }
    fn column_name(self, column: u8) -> String {
        match self {
            Self::Letters => notation::column_name(column),
            Self::Numbers | Self::Japanese => (column + 1).to_string(),
        }
    }

    fn row_name(self, row: u8, rows: u8) -> String {
        match self {
            Self::Letters => rows.saturating_sub(row).to_string(),
            Self::Numbers => (row + 1).to_string(),
            Self::Japanese => kanji(row + 1),
        }
    }
}

/// A number from 1 to 99.
fn kanji(number: u8) -> String {
    const DIGITS: [&str; 10] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];
    let digit = |value: u8| DIGITS[usize::from(value % 10)];
    match number / 10 {
        0 => digit(number).to_owned(),
        1 => format!("十{}", digit(number)),
        tens => format!("{}十{}", digit(tens), digit(number)),
    }
}

impl Diagram {
    pub(super) fn draw_coordinates(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let (low, high) = self.view;
        let first = grid.center(low);
        let end = grid.center(high);
        let away = grid.cell * if self.is_for_paper { DISTANCE_ON_PAPER } else { DISTANCE };
        let largest = grid.cell * 0.44;
        let usual_size = if self.is_for_paper {
            grid.cell * 0.52
        } else if self.is_read_from_afar {
            largest
        } else {
            largest.min(11.0).max(grid.cell * 0.3)
        };
        let sides = if self.is_for_paper { 1 } else { 2 };
        let ink = self.style.pick(self.finish.wood.lettering(), Ink::hex(0x444444));
        let mut write = |text: String, centers: [Spot; 2]| {
            // Each kanji is as wide as it is high.
            let widest = grid.cell * ROOM / text.chars().count() as f32;
            let size = if text.is_ascii() { usual_size } else { usual_size.min(widest) };
            for &center in &centers[..sides] {
                shapes.push(Shape::Text { center, size, ink, text: text.clone() });
            }
        };
        let names = self.finish.coordinates;
        for column in low.x..=high.x {
            let x = grid.center(Point::new(column, low.y)).x;
            let centers = [end.y + away, first.y - away].map(|y| Spot::new(x, y));
            write(names.column_name(column), centers);
        }
        for row in low.y..=high.y {
            let y = grid.center(Point::new(low.x, row)).y;
            let centers = [first.x - away, end.x + away].map(|x| Spot::new(x, y));
            write(names.row_name(row, self.board.size().height()), centers);
        }
    }
}
