//! The board, its lines and its stones as shapes.

use super::hints::OUTLINE;
use super::marks::{CASING, POINTER};
use super::{Area, Diagram, Grid, Ink, Shape, Stones, Style, Wood, shell};
use crate::go::{Color, Point};

/// The opacity of a dead stone.
pub(super) const FAINT: f32 = 0.45;

impl Diagram {
    pub fn shapes(&self, grid: &Grid) -> Vec<Shape> {
        let mut shapes = vec![self.ground(grid, grid.plank)];
        if grid.is_tiny() {
            self.draw_faint_lines(grid, &mut shapes);
        } else {
            self.draw_lines(grid, &mut shapes);
        }
        if self.coordinates {
            self.draw_coordinates(grid, &mut shapes);
        }
        let marks = || self.marks.iter().filter(|&&(point, _)| self.shows(point));
        // On paper, a stub of line between two letters would read as a dash.
        let reach = if self.is_for_paper { 0.5 } else { 0.4 };
        for &(point, _) in marks().filter(|(_, mark)| mark.needs_gap()) {
            let gap = Area::around(grid.center(point), grid.cell * reach).rounded();
            if self.board.get(point).is_none() {
                shapes.push(self.ground(grid, gap));
            }
        }
        for (point, mark) in marks().filter(|(_, mark)| mark.lies_under_stones()) {
            self.draw_mark(grid, *point, mark, &mut shapes);
        }
        self.draw_stones(grid, &mut shapes);
        let veil = self.style.pick(self.finish.wood.color(), Ink::WHITE).faded(0.62);
        let dimmed =
            self.board.size().points().filter(|at| self.dimmed.contains(at) && self.shows(*at));
        shapes.extend(dimmed.map(|at| Shape::Rectangle { area: grid.cell_area(at), ink: veil }));
        self.draw_segments(grid, &mut shapes);
        for (point, mark) in marks().filter(|(_, mark)| !mark.lies_under_stones()) {
            self.draw_mark(grid, *point, mark, &mut shapes);
        }
        shapes
    }

    fn ground(&self, grid: &Grid, area: Area) -> Shape {
        match (self.style, self.finish.wood) {
            (Style::Print, _) => Shape::Rectangle { area, ink: Ink::WHITE },
            (Style::Wood, wood) if wood == Wood::Plain || grid.is_tiny() => {
                Shape::Rectangle { area, ink: wood.color() }
            }
            (Style::Wood, wood) => Shape::Wood { area, plank: grid.plank, wood },
        }
    }

    fn line_ink(&self) -> Ink {
        self.style.pick(self.finish.wood.lines(), Ink::BLACK)
    }

    /// Lines at full strength would be most of a tiny board, and hide its black stones.
    fn draw_faint_lines(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let (low, high) = self.view;
        let ink = self.line_ink().faded(0.04 * grid.cell);
        let line = |from: Point, to: Point| Shape::Stroke {
            spots: vec![grid.center(from), grid.center(to)],
            width: grid.line,
            ink,
        };
        shapes.extend((low.x..=high.x).map(|x| line(Point::new(x, low.y), Point::new(x, high.y))));
        shapes.extend((low.y..=high.y).map(|y| line(Point::new(low.x, y), Point::new(high.x, y))));
    }

    /// A line runs on past the last point shown where the board goes on, and is bold at an edge.
    fn draw_lines(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let (low, high) = self.view;
        let last = self.board.size().last_point();
        let ink = self.line_ink();
        let bold = if grid.cell >= 20.0 { (grid.line / 2.0).ceil() } else { 0.0 };
        let half = grid.line / 2.0;
        let open = (grid.cell * if self.is_for_paper { 0.38 } else { 0.5 }).floor();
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
        let stars = self
            .board
            .size()
            .star_points()
            .into_iter()
            .filter(|&star| self.has_stars && self.shows(star));
        shapes.extend(stars.map(|star| Shape::Disc { center: grid.center(star), radius, ink }));
    }

    fn has_shaded_stones(&self, grid: &Grid) -> bool {
        self.style == Style::Wood && self.finish.stones != Stones::Flat && !grid.is_tiny()
    }

    fn draw_stones(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let stones = || self.board.stones().filter(|&(point, _)| self.shows(point));
        if self.has_shaded_stones(grid) {
            let radius = grid.stone_radius();
            let solid = stones().filter(|(point, _)| !self.faint.contains(point));
            shapes.extend(
                solid.map(|(point, _)| Shape::Shadow { center: grid.center(point), radius }),
            );
        }
        for (point, color) in stones() {
            let opacity = if self.faint.contains(&point) { FAINT } else { 1.0 };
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
        let flat = |ink: Ink| Shape::Disc { center, radius, ink: ink.faded(opacity) };
        let rim = |width: f32, ink: Ink| Shape::Ring {
            center,
            radius: radius - width / 2.0,
            width,
            ink: ink.faded(opacity),
        };
        match (self.style, self.finish.stones) {
            (Style::Print, _) => {
                shapes.push(flat(color.pick(Ink::BLACK, Ink::WHITE)));
                shapes.push(rim(grid.line * 1.2, Ink::BLACK));
            }
            (Style::Wood, _) if grid.is_tiny() => shapes.push(flat(Ink::of(color))),
            (Style::Wood, Stones::Flat) => {
                shapes.push(flat(Ink::of(color)));
                if color == Color::White {
                    shapes.push(rim((grid.cell * 0.03).max(1.0), OUTLINE));
                }
            }
            (Style::Wood, Stones::Shaded) => {
                shapes.push(Shape::Stone { center, radius, color, opacity });
            }
            (Style::Wood, Stones::Shell) => {
                shapes.push(Shape::Shell { center, radius, color, opacity, cut: shell::cut(at) });
            }
        }
        // Maple is nearly as pale as the stone.
        if self.finish.wood == Wood::Maple && color == Color::White && self.has_shaded_stones(grid)
        {
            shapes.push(rim((grid.cell * 0.018).max(1.0), OUTLINE.faded(0.62)));
        }
    }

    fn draw_segments(&self, grid: &Grid, shapes: &mut Vec<Shape>) {
        let ink = self.style.pick(POINTER, Ink::hex(0x666666));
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
            let barb = |side: f32| end.moved(side * dy, -side * dx);
            let head = [tip, barb(0.19), barb(-0.19)];
            if self.style == Style::Wood {
                let edge = 2.0 * (grid.cell * 0.018).max(0.7);
                let spots = vec![from, end];
                shapes.push(Shape::Stroke { spots, width: width + edge, ink: CASING });
                if is_arrow {
                    let spots = [&head[..], &[tip]].concat();
                    shapes.push(Shape::Stroke { spots, width: edge, ink: CASING });
                }
            }
            shapes.push(Shape::Stroke { spots: vec![from, end], width, ink });
            if is_arrow {
                shapes.push(Shape::Polygon { spots: head.to_vec(), ink });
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
