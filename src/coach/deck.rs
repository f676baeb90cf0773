//! The problems in the store, from the user's games and from collections, and what is due.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::calendar::Day;
use super::card::{Card, State};
use super::games::{Me, MyGame};
use super::key::{GameKey, MoveOfGame, ProblemKey};
use super::reviews::{Side, read_sgf};
use super::store::{Store, StoreError};
use crate::format;
use crate::record::{Game, notation};
use crate::replay::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Drilled,
    Dropped,
    /// A collection's problem, which joins the drill when it is first tried.
    Untried,
    /// A mistake whose answer no deeper search has confirmed. It joins only if the user says so.
    Unconfirmed,
}

impl Standing {
    const ALL: [Self; 4] = [Self::Drilled, Self::Dropped, Self::Untried, Self::Unconfirmed];

    fn value(self) -> &'static str {
        match self {
            Self::Drilled => "drilled",
            Self::Dropped => "dropped",
            Self::Untried => "untried",
            Self::Unconfirmed => "unconfirmed",
        }
    }
}

/// A problem with its progress.
#[derive(Debug, Clone)]
pub struct Item {
    pub key: ProblemKey,
    pub game: Arc<Game>,
    /// Its file's name, or the opponent and the date of its game.
    pub title: String,
    pub origin: Option<MoveOfGame>,
    pub standing: Standing,
    pub card: Card,
}

impl Item {
    pub fn new(game: Arc<Game>, title: String) -> Self {
        let key = ProblemKey::of(&game);
        Self { key, game, title, origin: None, standing: Standing::Untried, card: Card::default() }
    }

    pub fn is_solvable(&self) -> bool {
        Problem::new(&self.game).is_right(self.game.root())
    }

    /// Whether it is not in the drill, and the user has not said that it should stay out.
    pub fn is_outside(&self) -> bool {
        matches!(self.standing, Standing::Untried | Standing::Unconfirmed)
    }

    pub(super) fn note(&mut self, is_solved: bool, today: Day) {
        if self.standing == Standing::Drilled && self.card.state(today) == State::New {
            self.card.begun = Some(today);
        }
        if self.standing == Standing::Untried {
            self.standing = Standing::Drilled;
        }
        self.card.note(is_solved, today);
    }
}

pub(super) fn title_in_file(path: &Path, index: usize, count: usize) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    if count > 1 { format!("{name} #{}", index + 1) } else { name.into_owned() }
}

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
    side: Option<Side>,
    pub standing: Standing,
    pub card: Card,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Agenda {
    pub due: Vec<ProblemKey>,
    /// As many as today's limit still allows.
    pub new: Vec<ProblemKey>,
    /// Those that the limit holds back.
    pub held_back: usize,
    /// In how many days the next ones are due, and how many they are.
    pub next: Option<(Day, usize)>,
    /// All in the drill, and then the dropped ones.
    pub all: Vec<ProblemKey>,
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
        card: serde_json::from_str(&row.get::<_, String>("card")?)?,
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

/// One from each in turn, and then the rest of the longer.
fn alternating<T: Copy>(one: &[T], other: &[T]) -> Vec<T> {
    let places = 0..one.len().max(other.len());
    places.flat_map(|place| [one.get(place), other.get(place)]).flatten().copied().collect()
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

    /// New problems come from the newest games and from the collections in turn. Those from a game
    /// that is no longer the user's stay out, unless they have been tried.
    pub fn agenda(&self, me: Option<&Me>, limit: usize, today: Day) -> Result<Agenda, StoreError> {
        let games = me.map(|me| self.my_games(me)).transpose()?.unwrap_or_default();
        let age: HashMap<Side, usize> =
            games.iter().rev().enumerate().map(|(age, it)| ((it.key, it.color), age)).collect();
        let is_new = |entry: &Entry| entry.card.state(today) == State::New;
        let mut entries = self.entries()?;
        let begun_today = entries.iter().filter(|it| it.card.begun == Some(today)).count();
        let dropped: Vec<Entry> =
            entries.extract_if(.., |it| it.standing == Standing::Dropped).collect();
        entries.retain(|it| {
            it.standing == Standing::Drilled
                && (!is_new(it) || it.side.is_none_or(|side| age.contains_key(&side)))
        });
        let (new, mut known): (Vec<Entry>, Vec<Entry>) = entries.into_iter().partition(is_new);
        let (mut own, collected): (Vec<Entry>, Vec<Entry>) =
            new.into_iter().partition(|it| it.side.is_some());
        own.sort_by_key(|it| it.side.and_then(|side| age.get(&side)));
        let new = alternating(&own, &collected);
        let allowed = limit.saturating_sub(begun_today).min(new.len());

        let days_left = |entry: &Entry| entry.card.days_left(today).unwrap_or(0);
        known.sort_by_key(days_left);
        let (due, later) = known.split_at(known.partition_point(|it| days_left(it) <= 0));
        let next = later.chunk_by(|a, b| days_left(a) == days_left(b)).next();
        let keys = |entries: &[Entry]| entries.iter().map(|it| it.key).collect::<Vec<_>>();
        Ok(Agenda {
            due: keys(due),
            new: keys(&new[..allowed]),
            held_back: new.len() - allowed,
            next: next.map(|next| (days_left(&next[0]), next.len())),
            all: [due, &new, later, &dropped].map(keys).concat(),
        })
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
