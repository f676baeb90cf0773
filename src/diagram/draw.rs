//! The board, its lines and its stones as shapes.

use super::wood::WOOD;
use super::{Area, Diagram, Grid, Ink, Mark, Shape, Spot, Style};
use crate::go::{Color, Point};
use crate::record::notation;

impl Diagram {
    pub fn shapes(&self, grid: &Grid) -> Vec<Shape> {
        let mut shapes = vec![self.ground(grid, grid.plank)];
        self.draw_lines(grid, &mut shapes);
        if self.coordinates {
            self.draw_coordinates(grid, &mut shapes);
        }
        let marks = || self.marks.iter().filter(|&&(point, _)| self.shows(point));
        for &(point, _) in marks().filter(|(_, mark)| matches!(mark, Mark::Label(_))) {
            // Lines would strike through a letter.
            let gap = Area::around(grid.center(point), grid.cell * 0.4).rounded();
            if self.board.get(point).is_none() {
                shapes.push(self.ground(grid, gap));
            }
        }
        self.draw_stones(grid, &mut shapes);
        let veil = self.style.pick(WOOD, Ink::WHITE).faded(0.62);
        let dimmed =
            self.board.size().points().filter(|at| self.dimmed.contains(at) && self.shows(*at));
        shapes.extend(dimmed.map(|at| Shape::Rectangle { area: grid.cell_area(at), ink: veil }));
        self.draw_segments(grid, &mut shapes);
        for (point, mark) in marks() {
            self.draw_mark(grid, *point, mark, &mut shapes);
        }
        shapes
    }

    fn ground(&self, grid: &Grid, area: Area) -> Shape {
        let paper = Shape::Rectangle { area, ink: Ink::WHITE };
        self.style.pick(Shape::Wood { area, plank: grid.plank }, paper)
    }

    pub(super) fn line_ink(&self) -> Ink {
        self.style.pick(Ink::hex(0x46321a), Ink::BLACK)
    }

    /// A line runs on past the last point shown where the board goes on, and is bold at an edge.
    fn draw_lines(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let (low, high) = self.view;
        let last = self.board.size().last_point();
        let ink = self.line_ink();
        let bold = if grid.cell >= 20.0 { (grid.line / 2.0).ceil() } else { 0.0 };
        let half = grid.line / 2.0;
        let open = (grid.cell * 0.5).floor();
        let overhang = |is_edge: bool| half + if is_edge { bold } else { open };
        let first = grid.center(low);
        let end = grid.center(high);
        let left = first.x - overhang(low.x == 0);
        let top = first.y - overhang(low.y == 0);
        let width = end.x + overhang(high.x == last.x) - left;
        let height = end.y + overhang(high.y == last.y) - top;
        // The start and the thickness of a line, which an edge widens outwards.
        let across = |center: f32, index: u8, last: u8| {
            let extra = |is_edge: bool| if is_edge { bold } else { 0.0 };
            (
                center - half - extra(index == 0),
                grid.line + extra(index == 0) + extra(index == last),
            )
        };
        for x in low.x..=high.x {
            let (start, thickness) = across(grid.center(Point::new(x, low.y)).x, x, last.x);
            shapes.push(Shape::Rectangle { area: Area::new(start, top, thickness, height), ink });
        }
        for y in low.y..=high.y {
            let (start, thickness) = across(grid.center(Point::new(low.x, y)).y, y, last.y);
            shapes.push(Shape::Rectangle { area: Area::new(left, start, width, thickness), ink });
        }
        let radius = (grid.cell * 0.075).max(1.5) + half;
        let stars = self.board.size().star_points().into_iter().filter(|&star| self.shows(star));
        shapes.extend(stars.map(|star| Shape::Disc { center: grid.center(star), radius, ink }));
    }

    fn draw_coordinates(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let (low, high) = self.view;
        let first = grid.center(low);
        let end = grid.center(high);
        let away = grid.cell * 0.84;
        let size = (grid.cell * 0.3).max((grid.cell * 0.44).min(11.0));
        let ink = self.style.pick(Ink::hex(0x6b4e25), Ink::hex(0x444444));
        let mut write = |text: String, centers: [Spot; 2]| {
            shapes.extend(centers.map(|center| Shape::Text {
                center,
                size,
                ink,
                text: text.clone(),
            }));
        };
        for column in low.x..=high.x {
            let x = grid.center(Point::new(column, low.y)).x;
            write(
                notation::column_name(column),
                [first.y - away, end.y + away].map(|y| Spot::new(x, y)),
            );
        }
        for row in low.y..=high.y {
            let y = grid.center(Point::new(low.x, row)).y;
            let name = self.board.size().height() - row;
            write(name.to_string(), [first.x - away, end.x + away].map(|x| Spot::new(x, y)));
        }
    }

    fn draw_stones(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let stones = || self.board.stones().filter(|&(point, _)| self.shows(point));
        if self.style == Style::Wood {
            let radius = grid.stone_radius();
            let solid = stones().filter(|(point, _)| !self.faint.contains(point));
            shapes.extend(
                solid.map(|(point, _)| Shape::Shadow { center: grid.center(point), radius }),
            );
        }
        for (point, color) in stones() {
            let opacity = if self.faint.contains(&point) { 0.45 } else { 1.0 };
            self.draw_stone(grid, point, color, opacity, shapes);
        }
    }

    pub(super) fn draw_stone(
        &self,
        grid: &Grid,
        at: Point,
        color: Color,
        opacity: f32,
        shapes: &mut Vec<Shape>,
    ) {
        let center = grid.center(at);
        let radius = grid.stone_radius();
        if self.style == Style::Wood {
            return shapes.push(Shape::Stone { center, radius, color, opacity });
        }
        let ink = color.pick(Ink::BLACK, Ink::WHITE).faded(opacity);
        let width = grid.line * 1.2;
        shapes.push(Shape::Disc { center, radius, ink });
        let ink = Ink::BLACK.faded(opacity);
        shapes.push(Shape::Ring { center, radius: radius - width / 2.0, width, ink });
    }

    fn draw_segments(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let ink = self.style.pick(Ink::hex(0x1d5fd0), Ink::hex(0x666666));
        let width = (grid.cell * 0.08).max(1.5);
        let lines = self.lines.iter().map(|line| (line, false));
        for (&(from, to), is_arrow) in lines.chain(self.arrows.iter().map(|arrow| (arrow, true))) {
            if from == to || !self.shows(from) || !self.shows(to) {
                continue;
            }
            let from = grid.center(from);
            let tip = grid.center(to);
            let scale = grid.cell / (tip.x - from.x).hypot(tip.y - from.y);
            let dx = (tip.x - from.x) * scale;
            let dy = (tip.y - from.y) * scale;
            let end = if is_arrow { tip.moved(-0.42 * dx, -0.42 * dy) } else { tip };
            shapes.push(Shape::Stroke { spots: vec![from, end], width, ink });
            if is_arrow {
                let barb = |side: f32| end.moved(side * dy, -side * dx);
                shapes.push(Shape::Polygon { spots: vec![tip, barb(0.19), barb(-0.19)], ink });
            }
        }
    }
}

impl Style {
    pub(super) fn pick<T>(self, wood: T, print: T) -> T {
        match self {
            Self::Wood => wood,
            Self::Print => print,
        }
    }
}
