//! Setting up stones and the side to play.
//!
//! A node without a move is changed in place, so a problem's variations stay under it. FF[4]
//! forbids setup beside a move, so after a move the setup gets a node of its own.

use super::Edit;
use super::markup::set_member;
use super::{Document, EditError};
use crate::go::{Color, Illegal, Point};
use crate::record::NodeId;
use crate::record::{Properties, notation};
use crate::replay;

impl Document {
    /// Puts a stone on a point outside of play, or takes it off.
    ///
    /// ```
    /// use kosumi::go::{Color, Point};
    ///
    /// let games = kosumi::format::read(b"(;SZ[9])", None).unwrap().games;
    /// let mut document = kosumi::document::Document::new(games);
    /// document.set_stone(Point::new(2, 2), Some(Color::White)).unwrap();
    /// assert!(document.to_sgf().contains("AW[cc]"));
    /// ```
    ///
    /// # Errors
    /// When the point is off the board, or the game has reached its limit of nodes.
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) -> Result<(), EditError> {
        let size = self.game().size();
        if !size.contains(point) {
            return Err(Illegal::OffBoard.into());
        }
        if self.position.board().get(point) == stone {
            return Ok(());
        }
        self.as_one_step(|document| {
            document.write_implied_handicap();
            document.enter_setup_node()?;
            document.forget_review(document.cursor());
            let parent = document.depth.checked_sub(1);
            let game = &document.games[document.current];
            let before =
                parent.and_then(|depth| document.line.position(game, depth).0.board().get(point));
            document.change(document.cursor(), |properties| {
                for (name, placed) in
                    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)]
                {
                    set_member(properties, name, point, placed == stone && stone != before, size);
                }
            });
            Ok(())
        })
    }

    pub(crate) fn set_to_play(&mut self, color: Color) -> Result<(), EditError> {
        self.as_one_step(|document| {
            document.enter_setup_node()?;
            document.forget_review(document.cursor());
            document.set_node_text("PL", notation::color_letter(color));
            Ok(())
        })
    }

    fn enter_setup_node(&mut self) -> Result<(), EditError> {
        if self.node().play().is_some() { self.append(Properties::default()) } else { Ok(()) }
    }

    /// Stones that are only implied would vanish or stay behind when the record changes round them.
    pub(super) fn write_implied_handicap(&mut self) {
        if let Some(stones) = self.game().implied_handicap() {
            self.change(NodeId::ROOT, |root| {
                root.set_raw("AB", stones.into_iter().map(notation::point_value))
            });
        }
    }

    /// Writes the stones that the record only gives the number of. Six or seven stones lie on
    /// either pair of sides, and the moves tell which.
    pub(crate) fn add_missing_handicap(&mut self) {
        let Some(customary) = self.game().missing_handicap() else { return };
        let size = self.game().size();
        let turned: Vec<Point> = customary.iter().map(|at| Point::new(at.y, at.x)).collect();
        let roots =
            [customary, turned].into_iter().filter(|all| all.iter().all(|&at| size.contains(at)));
        let roots = roots.map(|stones| {
            let mut root = self.game().root().properties().clone();
            root.set_raw("AB", stones.into_iter().map(notation::point_value));
            root
        });
        let best = roots.min_by_key(|root| {
            let mut trial = self.game().clone();
            trial.replace_properties(NodeId::ROOT, root.clone());
            replay::main_line_end(&trial).1.len()
        });
        if let Some(root) = best {
            self.commit(Edit::Properties(NodeId::ROOT, root), self.cursor());
        }
    }
}
