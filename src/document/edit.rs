//! The few kinds of change that every gesture is made of.

use std::collections::HashSet;
use std::sync::Arc;

use crate::go::Illegal;
use crate::record::{Evaluation, Game, Node, NodeId, Properties};

/// Why an edit was refused. A refused edit changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The move breaks a rule.
    #[error("illegal move: {0}")]
    Illegal(#[from] Illegal),
    /// The game would pass [`Game::MAX_NODES`].
    #[error("the game would have more than the limit of 2 million nodes")]
    TooManyNodes,
    /// The name is not that of a game information property.
    #[error("not a game information property")]
    NotGameInfo,
}

#[derive(Debug, Clone)]
pub enum Edit {
    /// Gives a node other properties.
    Properties(NodeId, Properties),
    /// Gives a node other children: this adds, removes and reorders branches.
    Children(NodeId, Vec<NodeId>),
    /// Gives the document other games, or a rewritten copy of one.
    Games(Vec<Arc<Game>>),
    All(Vec<Edit>),
}

/// What an edit has made stale.
#[derive(Default)]
pub struct Touched {
    /// The nodes whose positions may differ, and with them all below.
    pub nodes: HashSet<NodeId>,
    pub stones: bool,
    pub shape: bool,
    pub games: bool,
    pub analysis: bool,
}

impl Edit {
    /// Applies the edit, whose nodes are those of `games[index]`, and returns its inverse.
    pub fn apply(self, games: &mut Vec<Arc<Game>>, index: usize, touched: &mut Touched) -> Self {
        match self {
            Self::Properties(id, properties) => {
                let game = Arc::make_mut(&mut games[index]);
                let old = game.replace_properties(id, properties);
                if decisive(&old) != decisive(game.node(id).properties()) {
                    touched.stones = true;
                    // Whose turn it is at a node can depend on the next move.
                    touched.nodes.extend(game.node(id).ancestors().take(2).map(Node::id));
                }
                let analysis =
                    |properties: &Properties| properties.filtered(Evaluation::is_property);
                touched.analysis |= analysis(&old) != analysis(game.node(id).properties());
                Self::Properties(id, old)
            }
            Self::Children(id, children) => {
                touched.shape = true;
                touched.nodes.insert(id);
                Self::Children(id, Arc::make_mut(&mut games[index]).replace_children(id, &children))
            }
            Self::Games(new) => {
                touched.games = true;
                Self::Games(std::mem::replace(games, new))
            }
            Self::All(edits) => {
                let apply = |edit: Self| edit.apply(games, index, touched);
                let mut inverses: Vec<Self> = edits.into_iter().map(apply).collect();
                inverses.reverse();
                Self::All(inverses)
            }
        }
    }

    /// The properties that the edit leaves a node with, if it sets them.
    pub fn properties_for(&self, node: NodeId) -> Option<&Properties> {
        match self {
            Self::Properties(id, properties) if *id == node => Some(properties),
            Self::All(edits) => edits.iter().rev().find_map(|edit| edit.properties_for(node)),
            _ => None,
        }
    }
}

/// The properties that bear on a position.
fn decisive(properties: &Properties) -> Properties {
    const NAMES: [&str; 15] =
        ["B", "W", "AB", "AW", "AE", "PL", "SZ", "HA", "HD", "RU", "KM", "KO", "AP", "TC", "TT"];
    properties.filtered(|name| NAMES.contains(&name))
}
