//! Editing what a record says in words.

use super::{Document, EditError};
use crate::record::NodeId;

/// The game information properties of FF[4].
pub const GAME_INFO: [&str; 23] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW", "RE",
    "RO", "RU", "SO", "TM", "US", "WR", "WT",
];

/// Whether a root's property speaks of the game or the file, and not of the first position.
pub fn is_about_the_game(name: &str) -> bool {
    const OTHERS: [&str; 15] =
        ["GM", "FF", "CA", "AP", "ST", "SZ", "RD", "TE", "KO", "HD", "LT", "LC", "GK", "TC", "TT"];
    GAME_INFO.contains(&name) || OTHERS.contains(&name)
}

impl Document {
    /// Replaces the comment at the cursor. Empty text removes it.
    pub fn set_comment(&mut self, text: &str) {
        self.set_node_text("C", text);
    }

    /// Sets game information such as `("PB", "Honinbo Shusaku")`, all as one undo step. Empty
    /// text removes a property.
    ///
    /// ```
    /// let games = kosumi::format::read(b"(;)", None).unwrap().games;
    /// let mut document = kosumi::document::Document::new(games);
    /// document.set_info(&[("EV", "Club evening"), ("KM", "0.5")]).unwrap();
    /// assert_eq!(document.game().komi(), Some(0.5));
    /// ```
    ///
    /// # Errors
    /// When a name is not one of FF\[4\]'s game information properties.
    pub fn set_info(&mut self, fields: &[(&str, &str)]) -> Result<(), EditError> {
        if !fields.iter().all(|(name, _)| GAME_INFO.contains(name)) {
            return Err(EditError::NotGameInfo);
        }
        self.change(NodeId::ROOT, |root| {
            fields.iter().for_each(|(name, text)| root.set_text(name, text))
        });
        Ok(())
    }

    pub(crate) fn set_node_text(&mut self, name: &str, text: &str) {
        self.change(self.cursor(), |properties| properties.set_text(name, text));
    }
}
