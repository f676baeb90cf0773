//! A problem with its progress.

use std::path::Path;
use std::sync::Arc;

use super::calendar::Day;
use super::card::{Card, State};
use super::key::{MoveOfGame, ProblemKey};
use crate::record::Game;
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
    pub(super) const ALL: [Self; 4] =
        [Self::Drilled, Self::Dropped, Self::Untried, Self::Unconfirmed];

    pub(super) fn value(self) -> &'static str {
        match self {
            Self::Drilled => "drilled",
            Self::Dropped => "dropped",
            Self::Untried => "untried",
            Self::Unconfirmed => "unconfirmed",
        }
    }
}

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
