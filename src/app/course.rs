//! The problems of a collection or a folder, and which comes next.

use std::path::PathBuf;
use std::sync::Arc;

use crate::format::{self, ReadError};
use crate::language::{Phrase, t};
use crate::record::Game;
use crate::replay::Problem;
use crate::store::results::Results;
use crate::store::{self, Places};

/// A failed problem comes back after this many others.
const SPACING: usize = 3;

#[derive(Clone)]
pub enum Item {
    Open(Arc<Game>),
    File(PathBuf),
}

#[derive(Clone)]
pub struct Course {
    /// Each problem with its key in the results.
    items: Vec<(Item, String)>,
    pub results: Results,
    current: usize,
    /// How far the problems have been taken in order, and all that were shown.
    reached: usize,
    shown: Vec<usize>,
}

fn starts_with_stones(game: &Game) -> bool {
    Problem::start_of(game).ancestors().any(|node| node.setup().next().is_some())
}

impl Course {
    /// The games of a collection, or else the problems in the file's folder. It reads the disk.
    pub fn gather(
        games: Vec<Arc<Game>>,
        index: usize,
        file: Option<PathBuf>,
        places: &Places,
    ) -> (Self, Option<Phrase>) {
        let own = games.iter().enumerate().map(|(index, game)| {
            (
                Item::Open(Arc::clone(game)),
                file.as_ref().map_or(String::new(), |file| Results::key(file, index)),
            )
        });
        // Games and lessons beside a problem start from an empty board, and pose no task.
        let needs_stones = games.get(index).is_some_and(|game| starts_with_stones(game));
        let belongs = |path: &PathBuf| {
            !needs_stones
                || format::read_file(path, None)
                    .map_or(true, |reading| starts_with_stones(&reading.games[0]))
        };
        let beside = |forward| {
            let paths = file
                .iter()
                .filter(|_| games.len() == 1)
                .flat_map(move |file| store::neighbors(file, forward))
                .filter(belongs);
            paths.map(|path| (Item::File(path.clone()), Results::key(&path, 0))).collect::<Vec<_>>()
        };
        let before = beside(false);
        let (results, trouble) = Results::load(places);
        let current = before.len() + index;
        let items = before.into_iter().rev().chain(own).chain(beside(true)).collect();
        (Self { items, results, current, reached: current, shown: vec![current] }, trouble)
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn title(&self) -> String {
        t!("problem-number", number = self.current + 1, count = self.count())
    }

    /// Empty for a problem that has no file.
    pub fn key(&self) -> &str {
        &self.items[self.current].1
    }

    pub fn load(&self) -> Result<Game, (PathBuf, ReadError)> {
        match &self.items[self.current].0 {
            Item::Open(game) => Ok(Game::clone(game)),
            Item::File(path) => format::read_file(path, None)
                .map(|mut reading| reading.games.swap_remove(0))
                .map_err(|error| (path.clone(), error)),
        }
    }

    /// Moves on, and says whether any problem was left. Failed ones take turns with new ones.
    pub fn advance(&mut self) -> bool {
        let recent = &self.shown[self.shown.len().saturating_sub(SPACING)..];
        let mut due = (0..self.count()).filter(|&index| {
            self.results.get(&self.items[index].1).is_due && index != self.current
        });
        let fresh = Some(self.reached + 1).filter(|&next| next < self.count());
        let rested = due
            .clone()
            .find(|index| !recent.contains(index))
            .filter(|_| self.current == self.reached);
        let Some(next) = rested.or(fresh).or_else(|| due.next()) else { return false };
        self.reached = if Some(next) == fresh { next } else { self.reached };
        self.current = next;
        self.shown.push(next);
        true
    }
}
