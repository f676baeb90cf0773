//! The problems in the store, from the user's games and from collections.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::calendar::Day;
use super::card::Card;
use super::games::MyGame;
use super::item::{Item, Standing};
use super::key::{GameKey, MoveOfGame, ProblemKey};
use super::reviews::{Side, read_sgf};
use super::store::{Store, StoreError};
use crate::format;
use crate::record::{Game, notation};

/// What the user has done with problems.
#[derive(Debug, Clone)]
pub enum Change {
    Tried { item: Item, is_solved: bool },
    Drop(Item),
    Drill(Vec<Item>),
}

/// A stored problem without its record.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: ProblemKey,
    pub origin: Option<MoveOfGame>,
    pub side: Option<Side>,
    pub standing: Standing,
    pub card: Card,
}

const ENTRY: &str = "SELECT problem, standing, game, color, move, card FROM problems";

fn entry(row: &Row<'_>) -> Result<Entry, StoreError> {
    let standing: String = row.get("standing")?;
    let standing = Standing::ALL.into_iter().find(|known| known.value() == standing);
    let game = row.get::<_, Option<i64>>("game")?.map(GameKey);
    let color = row.get::<_, Option<String>>("color")?.and_then(|color| notation::color(&color));
    let number: Option<u32> = row.get("move")?;
    Ok(Entry {
        key: ProblemKey(row.get("problem")?),
        origin: game.zip(number).map(|(game, number)| MoveOfGame { game, number: number as usize }),
        side: game.zip(color),
        standing: standing.unwrap_or(Standing::Drilled),
        card: serde_json::from_str(&row.get::<_, String>("card")?).unwrap_or_default(),
    })
}

/// Changes a problem as it is stored now, since another window may have changed it too.
pub(super) fn change_item(
    transaction: &Transaction<'_>,
    item: &Item,
    change: impl FnOnce(&mut Item),
) -> Result<(), StoreError> {
    let mut query = transaction.prepare_cached(&format!("{ENTRY} WHERE problem = ?"))?;
    let stored = query.query_and_then([item.key.0], entry)?.next().transpose()?;
    let mut item = item.clone();
    item.card = stored.map(|stored| stored.card).unwrap_or_default();
    item.standing = stored.map_or(item.standing, |stored| stored.standing);
    change(&mut item);
    // An author's new version replaces the copy, but nothing replaces a problem from a game.
    let upsert = "INSERT INTO problems VALUES (NULL, ?1, ?2, ?3, NULL, ?4, ?5, ?6, ?7)
        ON CONFLICT DO UPDATE SET standing = ?2, card = ?5,
        title = iif(game IS NULL, ?6, title), sgf = iif(game IS NULL, ?7, sgf)";
    transaction.prepare_cached(upsert)?.execute(params![
        item.key.0,
        item.standing.value(),
        item.origin.map(|origin| origin.game.0),
        item.origin.map(|origin| origin.number as u32),
        serde_json::to_string(&item.card)?,
        item.title,
        format::write([&*item.game]),
    ])?;
    Ok(())
}

impl Store {
    pub fn apply(&mut self, changes: &[Change], today: Day) -> Result<(), StoreError> {
        self.change(|transaction| {
            for change in changes {
                match change {
                    Change::Tried { item, is_solved } => {
                        change_item(transaction, item, |item| item.note(*is_solved, today))?
                    }
                    Change::Drop(item) => {
                        change_item(transaction, item, |item| item.standing = Standing::Dropped)?
                    }
                    Change::Drill(items) => {
                        for item in items.iter().filter(|item| item.is_solvable()) {
                            change_item(transaction, item, |it| it.standing = Standing::Drilled)?;
                        }
                    }
                }
            }
            Ok(())
        })
    }

    /// Stores a game's problems, each with its move's number, and that the game is done.
    pub(super) fn keep_problems(
        &mut self,
        mine: &MyGame,
        problems: Vec<(usize, Game)>,
    ) -> Result<(), StoreError> {
        let color = notation::color_letter(mine.color);
        let upsert = "INSERT INTO problems VALUES (NULL, ?1, 'drilled', ?2, ?3, ?4, '{}', ?5, ?6)
            ON CONFLICT DO UPDATE SET game = ?2, color = ?3, move = ?4, title = ?5, sgf = ?6,
            standing = iif(standing = 'dropped', standing, 'drilled')";
        self.change(|transaction| {
            for (number, game) in &problems {
                let key = ProblemKey::of(game);
                let sgf = format::write([game]);
                let row = params![key.0, mine.key.0, color, *number as u32, mine.title(), sgf];
                transaction.execute(upsert, row)?;
                // The user may have drilled this mistake with an answer that was not confirmed.
                let outdated = "DELETE FROM problems WHERE game = ? AND move = ? AND problem != ?";
                transaction.execute(outdated, params![mine.key.0, *number as u32, key.0])?;
            }
            let done = "UPDATE sides SET is_examined = TRUE WHERE game = ? AND color = ?";
            transaction.execute(done, params![mine.key.0, color])?;
            Ok(())
        })
    }

    pub(super) fn entries(&self) -> Result<Vec<Entry>, StoreError> {
        self.rows(&format!("{ENTRY} ORDER BY place"), [], entry)
    }

    pub(super) fn items(&self, keys: &[ProblemKey]) -> Result<Vec<Item>, StoreError> {
        let _reading = self.connection.unchecked_transaction()?;
        let entries: HashMap<_, _> = self.entries()?.into_iter().map(|it| (it.key, it)).collect();
        let mut query =
            self.connection.prepare("SELECT title, sgf FROM problems WHERE problem = ?")?;
        let mut items = Vec::new();
        for &Entry { key, origin, standing, card, .. } in
            keys.iter().filter_map(|it| entries.get(it))
        {
            let found =
                query.query_row([key.0], |row| <(String, String)>::try_from(row)).optional()?;
            if let Some((title, sgf)) = found {
                let game = Arc::new(read_sgf(sgf.as_bytes())?);
                items.push(Item { key, game, title, origin, standing, card });
            }
        }
        Ok(items)
    }

    /// Gives problems from elsewhere the progress that is stored for them. A mistake becomes the
    /// problem that a deeper search has made of it, if there is one.
    pub(super) fn recall(&self, items: &mut [Item]) -> Result<(), StoreError> {
        let entries = self.entries()?;
        let games: HashSet<GameKey> = items.iter().filter_map(|it| Some(it.origin?.game)).collect();
        let is_confirmed = |it: &&Entry| it.side.is_some_and(|(game, _)| games.contains(&game));
        let confirmed: Vec<ProblemKey> =
            entries.iter().filter(is_confirmed).map(|it| it.key).collect();
        for better in self.items(&confirmed)? {
            if let Some(item) = items.iter_mut().find(|item| item.origin == better.origin) {
                *item = better;
            }
        }
        let by_key: HashMap<_, _> = entries.iter().map(|it| (it.key, it)).collect();
        for item in items {
            if let Some(stored) = by_key.get(&item.key) {
                item.card = stored.card;
                item.standing = stored.standing;
                item.origin = item.origin.or(stored.origin);
            }
        }
        Ok(())
    }
}
