//! Gathering the problems of a course: from the schedule, a collection, a folder or a game.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::agenda::Agenda;
use super::carry::carry_over;
use super::collection::Reader;
use super::course::{Course, Purpose};
use super::games::Me;
use super::item::{Item, Standing};
use super::key::{GameKey, MoveOfGame, ProblemKey};
use super::store::{Store, StoreError};
use crate::language::Phrase;
use crate::record::Game;
use crate::review::{self, Ledger};
use crate::store::Places;

pub enum Set {
    /// What is due today, and so many new ones at most.
    Today(Option<Me>, usize),
    /// All that the schedule has.
    Mine(Option<Me>),
    /// The stored problems of these moves, where there are any.
    OfMoves(Vec<MoveOfGame>),
    /// One file is a collection. Of several, and of folders, all problems are taken.
    Files(Vec<PathBuf>),
    /// Unsaved games, and the place of the first to pose.
    Draft(Vec<Arc<Game>>, usize),
    /// The games of a collection, or else the problems in the file's folder.
    Collection { games: Vec<Arc<Game>>, first: usize, file: Option<PathBuf> },
    /// These moves of a reviewed game, by their numbers.
    Mistakes { game: Arc<Game>, title: String, numbers: Vec<usize> },
}

#[derive(Default)]
pub struct Gathered {
    /// `None` if the set is empty.
    pub course: Option<Course>,
    /// The files of the folder that could not be read.
    pub skipped: Vec<PathBuf>,
    /// Whether the folder has more problems than a set holds.
    pub is_cut: bool,
    /// Why the stored progress is missing.
    pub trouble: Option<Phrase>,
}

fn mistakes(game: &Game, title: &str, numbers: &[usize]) -> Vec<Item> {
    let moves = Ledger::default().moves(game.main_line());
    let key = GameKey::of(game);
    let item = |&number: &usize| {
        let (_, judged) = moves.iter().find(|(own, _)| *own == number)?;
        Some(Item {
            origin: Some(MoveOfGame { game: key, number }),
            standing: Standing::Unconfirmed,
            ..Item::new(Arc::new(review::problem(number, judged)?), title.to_owned())
        })
    };
    numbers.iter().filter_map(item).collect()
}

/// The stored problems that `choose` names, from the day's agenda.
fn scheduled(
    purpose: Purpose,
    (me, limit): (Option<Me>, usize),
    choose: impl FnOnce(Agenda) -> Vec<ProblemKey>,
    places: &Places,
    date: Date,
) -> Gathered {
    let course = Store::open(places).and_then(|mut store| {
        let today = store.today(date)?;
        let keys = choose(store.agenda(me.as_ref(), limit, today)?);
        Ok(Course::new(purpose, store.items(&keys)?, 0, today))
    });
    match course {
        Ok(course) => Gathered { course, ..Gathered::default() },
        Err(StoreError(cause)) => Gathered { trouble: Some(cause), ..Gathered::default() },
    }
}

impl Set {
    pub fn gather(self, places: &Places, date: Date) -> Gathered {
        let mut reader = Reader::default();
        let (purpose, (mut items, first)) = match self {
            Self::Today(me, limit) => {
                let todays = |agenda: Agenda| [agenda.due, agenda.new].concat();
                return scheduled(Purpose::Drill, (me, limit), todays, places, date);
            }
            Self::Mine(me) => return scheduled(Purpose::Mine, (me, 0), |it| it.all, places, date),
            Self::OfMoves(moves) => {
                let theirs = |it: Agenda| {
                    moves.iter().filter_map(|at| it.of_moves.get(at)).copied().collect()
                };
                return scheduled(Purpose::Mistakes, (None, 0), theirs, places, date);
            }
            Self::Draft(games, first) => {
                let (items, first) = reader.with(&games, first, None);
                return Gathered {
                    course: Course::new(Purpose::Draft, items, first, 0),
                    ..Gathered::default()
                };
            }
            Self::Files(paths) => (Purpose::Collection, reader.read(&paths)),
            Self::Collection { games, first, file } => {
                (Purpose::Collection, reader.with(&games, first, file.as_deref()))
            }
            Self::Mistakes { game, title, numbers } => {
                (Purpose::Mistakes, (mistakes(&game, &title, &numbers), 0))
            }
        };
        // These problems can be solved whatever has happened to the store.
        let carried = carry_over(places, &reader.files, date);
        let today = Store::open(places).and_then(|mut store| {
            store.recall(&mut items)?;
            store.today(date)
        });
        Gathered {
            course: Course::new(purpose, items, first, *today.as_ref().unwrap_or(&0)),
            skipped: reader.skipped,
            is_cut: reader.is_cut,
            trouble: today.and(carried).err().map(|error| error.0),
        }
    }
}
