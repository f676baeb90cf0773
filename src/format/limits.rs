//! How much one file may hold. Reading refuses more, and so does writing, so that Kosumi never
//! writes what it could not open. At these limits a command needs less than 1.5 GiB.

use super::sgf;
use crate::language::{Phrase, phrase};
use crate::record::Game;

/// The largest file that is read: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;
pub const MAX_FILE_GAMES: usize = 500_000;
pub const MAX_FILE_NODES: usize = 10_000_000;
/// GIB, NGF and UGF hold one game each, in a few kilobytes.
pub const MAX_FOREIGN_BYTES: usize = 16 << 20;

/// A collection as SGF text, within the limits.
#[derive(Debug, Default)]
pub struct SgfText {
    text: String,
    games: usize,
    nodes: usize,
}

impl SgfText {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Result<Self, Phrase> {
        games.into_iter().try_fold(Self::default(), Self::with)
    }

    /// With one more game, or else the limit that this would pass.
    pub fn with(mut self, game: &Game) -> Result<Self, Phrase> {
        let mut nodes = 0;
        let mut bytes = self.text.len();
        for node in game.root().descendants() {
            nodes += 1;
            bytes += node.properties().as_sgf().len();
            if node.properties().has_too_many_values() {
                return Err(phrase!("limit-values"));
            }
        }
        self.games += 1;
        self.nodes += nodes;
        if nodes > Game::MAX_NODES {
            return Err(phrase!("limit-game-nodes"));
        }
        if self.nodes > MAX_FILE_NODES {
            return Err(phrase!("limit-nodes"));
        }
        if self.games > MAX_FILE_GAMES {
            return Err(phrase!("limit-games"));
        }
        if bytes <= MAX_FILE_BYTES {
            sgf::write_game(game, &mut self.text);
        }
        if bytes.max(self.text.len()) > MAX_FILE_BYTES {
            return Err(phrase!("limit-bytes"));
        }
        Ok(self)
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }
}
