//! The reviews in the store: a copy of each game with its evaluations, and each side's figures.

use std::collections::HashMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::{OptionalExtension, Row, params};

use super::figures::Figures;
use super::key::GameKey;
use super::store::{Store, StoreError};
use crate::format;
use crate::go::Color;
use crate::record::{Game, Node, notation};
use crate::review::{Ledger, Staleness};

/// A review counts if it has judged this part of the moves. Other programs leave a few out.
const MOST_MOVES: f32 = 0.9;

pub type Side = (GameKey, Color);

pub fn is_reviewed(game: &Game) -> bool {
    let line: Vec<Node<'_>> = game.main_line().collect();
    let ledger = Ledger::default();
    let moves = line.iter().filter_map(|node| node.play()).count();
    let judged = ledger.moves(line.iter().copied()).len();
    judged > 0
        && judged as f32 >= MOST_MOVES * moves as f32
        && Staleness::of(&line, &ledger).is_none()
}

fn side(row: &Row<'_>) -> Result<Side, StoreError> {
    let color = notation::color(&row.get::<_, String>("color")?).unwrap_or(Color::Black);
    Ok((GameKey(row.get("game")?), color))
}

pub fn read_sgf(bytes: &[u8]) -> Result<Game, StoreError> {
    let mut reading = format::read(bytes, None).map_err(|error| StoreError::of(error.words))?;
    Ok(reading.games.swap_remove(0))
}

impl Store {
    /// The game with as much of a review as there is.
    pub fn record(&self, game: GameKey) -> Result<Option<Game>, StoreError> {
        let query = "SELECT sgf FROM records WHERE game = ?";
        let packed = self.connection.query_row(query, [game.0], |row| row.get(0)).optional()?;
        let Some(packed): Option<Vec<u8>> = packed else { return Ok(None) };
        let mut bytes = Vec::new();
        GzDecoder::new(&packed[..]).read_to_end(&mut bytes)?;
        read_sgf(&bytes).map(Some)
    }

    /// Only a whole review gives figures. Any other is kept to go on from.
    pub(super) fn keep_review(
        &mut self,
        key: GameKey,
        game: &Game,
        is_whole: bool,
    ) -> Result<(), StoreError> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(format::write([game]).as_bytes())?;
        let packed = packer.finish()?;
        let figures = is_whole.then(|| Figures::of(game));
        self.change(|transaction| {
            let is_there = "SELECT EXISTS (SELECT 1 FROM sides WHERE game = ?)";
            if transaction.query_row(is_there, [key.0], |row| row.get(0))? {
                return Ok(());
            }
            transaction.execute("REPLACE INTO records VALUES (?, ?)", params![key.0, packed])?;
            for (color, figures) in Color::BOTH.into_iter().zip(figures.iter().flatten()) {
                let row =
                    params![key.0, notation::color_letter(color), serde_json::to_string(figures)?];
                transaction.execute("INSERT INTO sides VALUES (?, ?, FALSE, ?)", row)?;
            }
            Ok(())
        })
    }

    /// For each reviewed side, whether its mistakes have been examined for problems.
    pub(super) fn reviewed(&self) -> Result<HashMap<Side, bool>, StoreError> {
        self.rows("SELECT game, color, is_examined FROM sides", [], |row| {
            Ok((side(row)?, row.get(2)?))
        })
    }

    pub(super) fn figures(&self, (game, color): Side) -> Result<Figures, StoreError> {
        let mut query = self
            .connection
            .prepare_cached("SELECT figures FROM sides WHERE game = ? AND color = ?")?;
        let text: String =
            query.query_row(params![game.0, notation::color_letter(color)], |row| row.get(0))?;
        Ok(serde_json::from_str(&text)?)
    }
}
