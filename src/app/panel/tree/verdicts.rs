//! Which lines of a problem are right and which are wrong, for the tree to show.

use std::collections::HashMap;

use crate::app::theme::{Look, ink};
use crate::app::words::has_players;
use crate::diagram::{Shape, Spot};
use crate::document::{Document, Revision};
use crate::record::NodeId;
use crate::replay::Problem;

/// They are worked out after each edit, and a larger tree is no problem.
const MOST_NODES: usize = 3000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flaw {
    /// The solver will be held to the first line.
    Unmarked,
    NoRightLine,
}

#[derive(Default)]
pub struct Verdicts {
    /// The revision and the game that they are for.
    seen: Option<(Revision, usize)>,
    /// The end of each line, and whether that is right.
    pub ends: HashMap<NodeId, bool>,
    pub flaw: Option<Flaw>,
}

impl Verdicts {
    pub fn follow(&mut self, document: &Document) {
        let seen = Some((document.revision(), document.game_index()));
        if self.seen == seen {
            return;
        }
        *self = Self { seen, ..Self::default() };
        let game = document.game();
        if game.id_count() > MOST_NODES || !(Problem::is_posed(game) || document.has_verdicts()) {
            return;
        }
        let problem = Problem::new(game);
        // A game can begin from set-up stones too.
        let is_played = has_players(game) || game.result().is_some();
        if problem.is_marked {
            self.ends = problem.ends(game).collect();
            self.flaw = (!problem.is_right(game.root())).then_some(Flaw::NoRightLine);
        } else if !is_played && Problem::next_moves(game.node(problem.start)).next().is_some() {
            self.flaw = Some(Flaw::Unmarked);
        }
    }
}

/// A tick or a cross, at the lower right of a node.
pub fn badge(is_right: bool, node: Spot, scale: f32, look: &Look) -> Vec<Shape> {
    let center = node.moved(7.0 * scale, 7.0 * scale);
    let color = if is_right { look.good } else { look.danger };
    let strokes: &[&[(f32, f32)]] = if is_right {
        &[&[(-3.0, 0.2), (-0.9, 2.4), (3.0, -2.2)]]
    } else {
        &[&[(-2.3, -2.3), (2.3, 2.3)], &[(-2.3, 2.3), (2.3, -2.3)]]
    };
    let stroke = |spots: &&[(f32, f32)]| Shape::Stroke {
        spots: spots.iter().map(|(x, y)| center.moved(x * scale, y * scale)).collect(),
        width: 1.5 * scale,
        ink: ink(look.background),
    };
    let disc = |radius: f32, color| Shape::Disc { center, radius: radius * scale, ink: ink(color) };
    [disc(7.0, look.background), disc(6.0, color)]
        .into_iter()
        .chain(strokes.iter().map(stroke))
        .collect()
}
