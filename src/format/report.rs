//! Collects the warnings of a reading.

use super::{Repair, Warning, WarningKind};
use crate::language::phrase;
use crate::record::NodeId;

/// Collects the warnings about one text, and turns places in it into lines.
pub struct Report<'a> {
    text: &'a str,
    /// The latest place that was asked for, with its line. Counting goes on from there.
    known: (usize, usize),
    warnings: Vec<Warning>,
    in_this_game: usize,
}

impl<'a> Report<'a> {
    /// Beyond this, more warnings about a game help nobody and only cost memory.
    const MOST_PER_GAME: usize = 100;
    const MOST_PER_FILE: usize = 100_000;

    pub fn new(text: &'a str) -> Self {
        Self { text, known: (0, 1), warnings: Vec::new(), in_this_game: 0 }
    }

    pub fn line(&mut self, offset: usize) -> usize {
        let bytes = self.text.as_bytes();
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => !matches!(bytes[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]),
            byte => byte == b'\n',
        };
        let offset = offset.min(bytes.len());
        let (known_offset, known_line) = self.known;
        let line = known_line + (known_offset..offset).filter(ends_line).count()
            - (offset..known_offset).filter(ends_line).count();
        self.known = (offset, line);
        line
    }

    pub fn warn(&mut self, game: usize, node: NodeId, offset: usize, repair: Repair) {
        let same_game = self.warnings.last().is_some_and(|last| last.game == game);
        self.in_this_game = if same_game { self.in_this_game + 1 } else { 0 };
        let Repair { kind, words } = match (self.in_this_game, self.warnings.len()) {
            (..Self::MOST_PER_GAME, ..Self::MOST_PER_FILE) => repair,
            (..=Self::MOST_PER_GAME, ..=Self::MOST_PER_FILE) => {
                Repair::new(WarningKind::TooMany, phrase!("repair-many"))
            }
            _ => return,
        };
        let line = self.line(offset);
        self.warnings.push(Warning { kind, game, node, line, words });
    }

    /// Follows a game whose tree was rebuilt, and takes back its warnings of a kind.
    pub fn revise(&mut self, game: usize, places: &[NodeId], outdated: WarningKind) {
        let first = self.warnings.partition_point(|warning| warning.game < game);
        for warning in self.warnings.split_off(first) {
            let node = places.get(warning.node.index()).copied().unwrap_or(NodeId::ROOT);
            if warning.kind != outdated {
                self.warnings.push(Warning { node, ..warning });
            }
        }
    }

    pub fn finish(self) -> Vec<Warning> {
        self.warnings
    }
}

/// The beginning of a text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(LENGTH).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}
