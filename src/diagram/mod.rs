//! The one drawing of a position: it becomes a list of shapes, which the window paints and the
//! exporters write out.

mod coordinates;
mod draw;
mod finish;
mod grid;
mod hints;
mod marks;
mod pen;
mod shape;
pub mod shell;
#[cfg(test)]
mod tests;
pub mod wood;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

pub use finish::{Coordinates, Finish, Stones, Wood};
pub use grid::Grid;
pub use hints::{loss_ink, ruled_out};
pub use marks::Mark;
pub use shape::{Area, Ink, Shape, Spot};

use crate::go::{Board, Color, Point, Symmetry};
use crate::record::Node;

/// In letters. No drawing has room for more.
const LONGEST_LABEL: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Style {
    #[default]
    Wood,
    /// Black and white, for paper.
    Print,
}

/// A board, and everything that is to be shown on it.
#[derive(Debug, Clone)]
pub struct Diagram {
    pub board: Board,
    /// The top left and bottom right points shown.
    pub view: (Point, Point),
    pub style: Style,
    /// `Style::Print` heeds only its coordinates.
    pub finish: Finish,
    pub coordinates: bool,
    /// Whether the coordinates are as large as they have room for.
    pub is_read_from_afar: bool,
    /// Whether all lettering is large enough to be read on stones of four millimetres, with the
    /// coordinates on two sides only. Whoever draws it must narrow what is wider than a stone.
    pub is_for_paper: bool,
    pub has_stars: bool,
    /// Drawn in order, above the stones.
    pub marks: Vec<(Point, Mark)>,
    pub lines: Vec<(Point, Point)>,
    pub arrows: Vec<(Point, Point)>,
    /// Dead stones, and one that is being dragged away.
    pub faint: HashSet<Point>,
    pub dimmed: HashSet<Point>,
}

impl Diagram {
    pub fn new(board: Board) -> Self {
        Self {
            view: board.size().whole_view(),
            board,
            style: Style::Wood,
            finish: Finish::default(),
            coordinates: false,
            is_read_from_afar: false,
            is_for_paper: false,
            has_stars: true,
            marks: Vec::new(),
            lines: Vec::new(),
            arrows: Vec::new(),
            faint: HashSet::new(),
            dimmed: HashSet::new(),
        }
    }

    /// Adds what a node has drawn on the board.
    pub fn add_markup(&mut self, node: Node<'_>) {
        let size = self.board.size();
        let mut symbols = node.symbols().collect::<Vec<_>>();
        symbols.sort_by_key(|&(at, symbol)| (at, symbol as u8));
        self.marks.extend(symbols.into_iter().map(|(at, symbol)| (at, Mark::Symbol(symbol))));
        // A record may name a point any number of times, and the drawing stays small.
        let labels: HashMap<Point, Cow<'_, str>> = node.labels().collect();
        if !labels.is_empty() {
            let label_at = |at| {
                Some((at, Mark::Label(labels.get(&at)?.chars().take(LONGEST_LABEL).collect())))
            };
            self.marks.extend(size.points().filter_map(label_at));
        }
        self.add_segments([node].into_iter());
        self.dimmed.extend(node.inherited_points("DD"));
        self.view = node.view().unwrap_or(self.view);
    }

    /// Adds the nodes' lines and arrows, each once.
    pub fn add_segments<'a>(&mut self, nodes: impl Iterator<Item = Node<'a>> + Clone) {
        let most = self.board.size().area();
        for (name, drawn) in [("LN", &mut self.lines), ("AR", &mut self.arrows)] {
            let mut seen = HashSet::new();
            let segments = nodes.clone().flat_map(|node| node.segments(name));
            drawn.extend(segments.filter(|&ends| seen.insert(ends)).take(most));
        }
    }

    /// Numbers the stones that the nodes' moves from number `first` on have left on the board.
    pub fn add_move_numbers<'a>(&mut self, path: impl Iterator<Item = Node<'a>>, first: u32) {
        let mut numbers = HashMap::new();
        let mut played = 0;
        let mut shown = 0;
        for node in path {
            for (point, _) in node.setup() {
                numbers.remove(&point);
            }
            let Some(play) = node.play() else { continue };
            played += 1;
            shown = node.number_after(shown);
            if let Some(point) = play.point {
                numbers.insert(point, (played >= first).then_some(shown));
            }
        }
        let marked: HashSet<Point> = self.marks.iter().map(|&(point, _)| point).collect();
        let number = |(point, _)| Some((point, Mark::Number((*numbers.get(&point)?)?)));
        let numbered = self.board.stones().filter_map(number);
        self.marks.extend(numbered.filter(|(point, _)| !marked.contains(point)));
    }

    /// Shades the points by an owner from 1 for Black to -1 for White, where that tells something.
    pub fn add_ownership(&mut self, ownership: impl Fn(Point) -> f32) {
        for (point, share) in self.board.size().points().map(|point| (point, ownership(point))) {
            let owner = if share > 0.0 { Color::Black } else { Color::White };
            if share.abs() > 0.25 && self.board.get(point) != Some(owner) {
                // A few steps of certainty keep small changes from repainting the board.
                self.marks
                    .push((point, Mark::Owner(owner, (share.abs().min(1.0) * 5.0).round() / 5.0)));
                self.faint.extend(
                    (self.board.get(point).is_some() && share.abs() > 0.6).then_some(point),
                );
            }
        }
    }

    /// The same as a soft tint of the whole board.
    pub fn shade_ownership(&mut self, ownership: impl Fn(Point) -> f32) {
        for (point, share) in self.board.size().points().map(|point| (point, ownership(point))) {
            let owner = if share > 0.0 { Color::Black } else { Color::White };
            let certainty = (share.abs().min(1.0) * 10.0).round() / 10.0;
            self.marks.extend((certainty > 0.0).then_some((point, Mark::Shade(owner, certainty))));
            if self.board.get(point) == Some(owner.opponent()) && certainty > 0.6 {
                self.faint.insert(point);
            }
        }
    }

    /// Shows another board of the same size, with nothing of what was drawn on this one.
    pub fn show_alone(&mut self, board: &Board) {
        let Self { style, finish, coordinates, is_read_from_afar, .. } = *self;
        *self = Self { style, finish, coordinates, is_read_from_afar, ..Self::new(board.clone()) };
    }

    /// Shows the board after a line of moves, with no marks but their numbers.
    pub fn show_line(&mut self, after: &Board, moves: &[Option<Point>]) {
        self.board = after.clone();
        self.faint.clear();
        self.marks.clear();
        for (number, point) in
            (1..).zip(moves).filter_map(|(number, point)| Some((number, (*point)?)))
        {
            self.marks.retain(|&(marked, _)| marked != point);
            self.marks.extend(after.get(point).map(|_| (point, Mark::Number(number))));
        }
    }

    /// Shows only the points and a little round them, up to any edge that is near.
    pub fn zoom_to(&mut self, points: impl IntoIterator<Item = Point>) {
        let Some((low, high)) = Point::bounds(points) else { return };
        let last = self.board.size().last_point();
        let down = |line: u8| if line <= 4 { 0 } else { line - 2 };
        let up = |line: u8, last: u8| if line + 4 >= last { last } else { line + 2 };
        self.view = (
            Point::new(down(low.x), down(low.y)),
            Point::new(up(high.x, last.x), up(high.y, last.y)),
        );
    }

    pub fn swap_colors(&mut self) {
        for (point, color) in self.board.clone().stones() {
            self.board.set(point, Some(color.opponent()));
        }
        for (_, mark) in &mut self.marks {
            if let Mark::NextMove { color, .. }
            | Mark::Sibling { color, .. }
            | Mark::Played { color, .. }
            | Mark::RuledOut(color)
            | Mark::Ghost(color)
            | Mark::Owner(color, _)
            | Mark::Shade(color, _) = mark
            {
                *color = color.opponent();
            }
        }
    }

    /// The same position seen from another side. The coordinates stay where they were.
    pub fn turned(self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::numbered(0) {
            return self;
        }
        let size = self.board.size();
        let turn = |point: Point| symmetry.point(point, size);
        // A record may name points that its board does not have.
        let turn_all = |points: HashSet<Point>| {
            points.into_iter().filter(|&point| size.contains(point)).map(turn).collect()
        };
        let turn_ends = |segments: Vec<(Point, Point)>| {
            let on_board =
                segments.into_iter().filter(|&(from, to)| size.contains(from) && size.contains(to));
            on_board.map(|(from, to)| (turn(from), turn(to))).collect()
        };
        let mut board = Board::new(symmetry.size(size));
        for (point, color) in self.board.stones() {
            board.set(turn(point), Some(color));
        }
        let corners = [self.view.0, self.view.1].map(turn);
        let marks = self.marks.into_iter().filter(|&(point, _)| size.contains(point));
        Self {
            board,
            view: Point::bounds(corners).unwrap_or(self.view),
            marks: marks.map(|(point, mark)| (turn(point), mark)).collect(),
            lines: turn_ends(self.lines),
            arrows: turn_ends(self.arrows),
            faint: turn_all(self.faint),
            dimmed: turn_all(self.dimmed),
            ..self
        }
    }

    pub fn show_whole_board(&mut self) {
        self.view = self.board.size().whole_view();
    }

    pub fn is_cropped(&self) -> bool {
        self.view != self.board.size().whole_view()
    }

    /// Dims all but the rectangle between two corners.
    pub fn dim_outside(&mut self, from: Point, to: Point) {
        self.dimmed = self.board.size().points().collect();
        for point in from.rectangle(to) {
            self.dimmed.remove(&point);
        }
    }

    pub fn shows(&self, point: Point) -> bool {
        point.is_within(self.view)
    }

    pub fn is_marked(&self, point: Point) -> bool {
        self.marks.iter().any(|&(marked, _)| marked == point)
    }
}
