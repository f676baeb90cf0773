//! Building a game node by node, with no cursor, no undo and no rules.

use super::{Game, Markup, Node, NodeId, Properties, RecordError};

impl Game {
    /// Adds an empty node as the last child of `parent`.
    ///
    /// This and [`Game::set_property`] are for a program that writes records. They know SGF but
    /// not the rules of Go; a `Document` plays by the rules, with undo.
    ///
    /// ```
    /// use kosumi::go::Size;
    /// use kosumi::record::{Game, NodeId};
    ///
    /// let mut game = Game::new(Size::STANDARD);
    /// let first = game.add_node(NodeId::ROOT)?;
    /// game.set_property(first, "B", &["pd"])?;
    /// assert!(kosumi::format::write([&game]).ends_with(";B[pd])\n"));
    /// # Ok::<(), kosumi::record::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no such node, or has reached its limit of nodes.
    pub fn add_node(&mut self, parent: NodeId) -> Result<NodeId, RecordError> {
        self.existing(parent)?;
        if self.is_full() {
            return Err(RecordError::TooManyNodes);
        }
        Ok(self.append(parent, Properties::default()))
    }

    /// Sets any property of a node, where it stands or at the end. No values remove it.
    ///
    /// The values are plain text, as [`Property::values`](super::Property::values) gives them, and
    /// are escaped here. Those of FF\[4\]'s properties must have FF\[4\]'s type. A pass is `&[""]`.
    ///
    /// ```
    /// use kosumi::go::Size;
    /// use kosumi::record::{Game, NodeId};
    ///
    /// let mut game = Game::new(Size::STANDARD);
    /// game.set_property(NodeId::ROOT, "KM", &["6.5"])?;
    /// game.set_property(NodeId::ROOT, "TAGS", &["joseki", "[3d]"])?;
    /// assert!(kosumi::format::write([&game]).contains(r"KM[6.5]TAGS[joseki][[3d\]]"));
    /// assert!(game.set_property(NodeId::ROOT, "KM", &["six"]).is_err());
    /// # Ok::<(), kosumi::record::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// When the name, a value or the place is wrong: [`RecordError`] lists the cases.
    pub fn set_property(
        &mut self,
        node: NodeId,
        name: &str,
        values: &[&str],
    ) -> Result<(), RecordError> {
        let properties = self.existing(node)?.with_property(name, values)?;
        self.replace_properties(node, properties);
        Ok(())
    }

    /// Draws on a node's board. A symbol or a label takes the place of any other on its point.
    ///
    /// ```
    /// use kosumi::go::{Point, Size};
    /// use kosumi::record::{Game, Markup, NodeId};
    ///
    /// let mut game = Game::new(Size::STANDARD);
    /// game.add_markup(NodeId::ROOT, &Markup::Arrow(Point::new(0, 0), Point::new(2, 2)))?;
    /// assert_eq!(game.root().properties().text("AR").unwrap(), "aa:cc");
    /// # Ok::<(), kosumi::record::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// When the game has no such node, a point is off the board, a label is empty, or a line or an
    /// arrow ends where it starts.
    pub fn add_markup(&mut self, node: NodeId, markup: &Markup) -> Result<(), RecordError> {
        let properties = self.existing(node)?.with_markup(markup)?;
        self.replace_properties(node, properties);
        Ok(())
    }

    fn existing(&self, id: NodeId) -> Result<Node<'_>, RecordError> {
        self.get(id).ok_or(RecordError::NoSuchNode)
    }
}
