//! The reasons for refusing to put something into a record.

use crate::go::Point;

/// Why something cannot stand in a record. A refused change changes nothing.
///
/// ```
/// use kosumi::go::{Point, Size};
/// use kosumi::record::{Game, NodeId, RecordError};
///
/// let mut game = Game::new(Size::STANDARD);
/// let refusal = game.set_property(NodeId::ROOT, "AB", &["dd", "zz"]);
/// assert_eq!(refusal, Err(RecordError::OffBoard(Point::new(25, 25))));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// This is no property's name.
    #[error("{0:?} is no property name; a name is made of capitals from A to Z")]
    BadName(String),
    /// The values are not of the type or the number that FF\[4\] gives this property.
    #[error("{0} cannot have this value")]
    BadValue(String),
    /// A value names this point, which the board does not have.
    #[error("the point in column {} and row {}, from 0, is off the board", .0.x, .0.y)]
    OffBoard(Point),
    /// This property is `GM`, `FF`, `CA` or `SZ`, which decide how all the others are read.
    #[error("{0} is set by Kosumi and cannot be changed")]
    Reserved(String),
    /// FF\[4\] forbids this property in the node: a second move, setup beside a move, a root
    /// property below the root, or game information in a second node of a path.
    #[error("{0} may not stand in this node")]
    Misplaced(String),
    /// The game has no node with this id. An id from another game may name a different node here.
    #[error("the game has no such node")]
    NoSuchNode,
    /// The game would pass [`Game::MAX_NODES`](super::Game::MAX_NODES).
    #[error("the game would have more than the limit of 2 million nodes")]
    TooManyNodes,
    /// The node would have more values than a file may have in one node.
    #[error("the node would have more than the limit of 2 million values")]
    TooManyValues,
}
