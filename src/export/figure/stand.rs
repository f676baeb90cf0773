//! The state of a line after some node: all that its figures inherit.

use crate::go::{Point, Position};
use crate::record::{Node, Numbering};
use crate::replay::Replayer;

#[derive(Clone)]
pub struct Stand<'a> {
    replayer: &'a Replayer,
    pub position: Position,
    /// Of the latest move.
    pub number: u32,
    pub view: Option<(Point, Point)>,
    pub dimmed: Vec<Point>,
    pub numbering: Numbering,
}

impl<'a> Stand<'a> {
    pub fn before(node: Node<'_>, replayer: &'a Replayer) -> Self {
        let mut stand = Self {
            replayer,
            position: replayer.start(node.game()),
            number: 0,
            view: None,
            dimmed: Vec::new(),
            numbering: Numbering::default(),
        };
        let path: Vec<Node<'_>> = node.ancestors().skip(1).collect();
        for &step in path.iter().rev() {
            stand.step(step);
        }
        stand
    }

    /// For a variation, whose moves are numbered from 1.
    pub fn renumbered(self) -> Self {
        Self { number: 0, ..self }
    }

    pub fn step(&mut self, node: Node<'_>) {
        self.replayer.step(&mut self.position, node);
        self.number = node.number_after(self.number);
        if node.plain_move().is_some() {
            return;
        }
        if node.properties().has("VW") {
            self.view = Point::bounds(node.points("VW"));
        }
        if node.properties().has("DD") {
            self.dimmed = node.points("DD").collect();
        }
        self.numbering = node.numbering().unwrap_or(self.numbering);
    }
}
