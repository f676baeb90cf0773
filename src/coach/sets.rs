//! Gathering the problems of a course: from the schedule, a collection, a folder or a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::carry::carry_over;
use super::course::{Course, Purpose};
use super::games::Me;
use super::item::{Item, Standing, title_in_file};
use super::key::{GameKey, MoveOfGame};
use super::store::{Store, StoreError};
use crate::format;
use crate::language::Phrase;
use crate::record::Game;
use crate::replay::Problem;
use crate::review::{self, Ledger};
use crate::store::{self, Places};

pub enum Set {
    /// What is due today, and so many new ones at most.
    Today(Option<Me>, usize),
    /// All that the schedule has.
    Mine(Option<Me>),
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
    /// Why the stored progress is missing.
    pub trouble: Option<Phrase>,
}

#[derive(Default)]
struct Folder {
    files: Vec<PathBuf>,
    skipped: Vec<PathBuf>,
}

impl Folder {
    /// The problems that follow or precede a file, nearest first. They are all in memory at once,
    /// so a folder of any size gives only as many nodes each way as one game may have.
    fn beside(&mut self, file: &Path, forward: bool, needs_stones: bool) -> Vec<Item> {
        let mut items = Vec::new();
        let mut nodes = 0;
        for path in store::neighbors(file, forward) {
            if nodes > Game::MAX_NODES {
                break;
            }
            let Ok(mut reading) = format::read_file(&path, None) else {
                self.skipped.push(path);
                continue;
            };
            let game = reading.games.swap_remove(0);
            // Games and lessons beside a problem pose no task.
            if !Problem::is_game(&game) && (!needs_stones || Problem::starts_with_stones(&game)) {
                nodes += game.id_count();
                items.push(Item::new(Arc::new(game), title_in_file(&path, 0, 1)));
                self.files.push(path);
            }
        }
        items
    }

    /// The items, and the place of the `first` game among them.
    fn with(
        &mut self,
        games: &[Arc<Game>],
        first: usize,
        file: Option<&Path>,
    ) -> (Vec<Item>, usize) {
        let item = |(index, game): (usize, &Arc<Game>)| {
            let title = file.map(|file| title_in_file(file, index, games.len()));
            Item::new(Arc::clone(game), title.unwrap_or_default())
        };
        let is_problem = |(_, game): &(usize, &Arc<Game>)| !Problem::is_game(game);
        let own: Vec<Item> = games.iter().enumerate().filter(is_problem).map(item).collect();
        let first = games.iter().enumerate().take(first).filter(is_problem).count();
        self.files.extend(file.map(Path::to_owned));
        let (Some(file), [game]) = (file, games) else { return (own, first) };
        let needs_stones = Problem::starts_with_stones(game);
        let after = self.beside(file, true, needs_stones);
        let before = self.beside(file, false, needs_stones);
        let first = before.len();
        (before.into_iter().rev().chain(own).chain(after).collect(), first)
    }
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

fn scheduled(
    purpose: Purpose,
    me: Option<&Me>,
    limit: usize,
    places: &Places,
    date: Date,
) -> Result<Option<Course>, StoreError> {
    let mut store = Store::open(places)?;
    let today = store.today(date)?;
    let agenda = store.agenda(me, limit, today)?;
    let keys =
        if purpose == Purpose::Drill { [agenda.due, agenda.new].concat() } else { agenda.all };
    Ok(Course::new(purpose, store.items(&keys)?, 0, today))
}

impl Set {
    pub fn gather(self, places: &Places, date: Date) -> Gathered {
        let from_store = |course: Result<Option<Course>, StoreError>| match course {
            Ok(course) => Gathered { course, ..Gathered::default() },
            Err(StoreError(cause)) => Gathered { trouble: Some(cause), ..Gathered::default() },
        };
        let mut folder = Folder::default();
        let (purpose, (mut items, first)) = match self {
            Self::Today(me, limit) => {
                return from_store(scheduled(Purpose::Drill, me.as_ref(), limit, places, date));
            }
            Self::Mine(me) => {
                return from_store(scheduled(Purpose::Mine, me.as_ref(), 0, places, date));
            }
            Self::Collection { games, first, file } => {
                (Purpose::Collection, folder.with(&games, first, file.as_deref()))
            }
            Self::Mistakes { game, title, numbers } => {
                (Purpose::Mistakes, (mistakes(&game, &title, &numbers), 0))
            }
        };
        // These problems can be solved whatever has happened to the store.
        let carried = carry_over(places, &folder.files, date);
        let today = Store::open(places).and_then(|mut store| {
            store.recall(&mut items)?;
            store.today(date)
        });
        Gathered {
            course: Course::new(purpose, items, first, *today.as_ref().unwrap_or(&0)),
            skipped: folder.skipped,
            trouble: today.and(carried).err().map(|error| error.0),
        }
    }
}
