//! Reading the problems of files and folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::item::{Item, title_in_file};
use crate::record::Game;
use crate::replay::Problem;
use crate::{folder, format, store};

#[derive(Default)]
pub struct Reader {
    /// Those that were read, and those that could not be.
    pub files: Vec<PathBuf>,
    pub skipped: Vec<PathBuf>,
    /// Whether files were left unread. A set is all in memory at once, so a folder of any size
    /// gives only about as many nodes as one game may have.
    pub is_cut: bool,
}

impl Reader {
    /// The problems that follow or precede a file, nearest first.
    fn beside(&mut self, file: &Path, forward: bool, needs_stones: bool) -> Vec<Item> {
        let mut items = Vec::new();
        let mut nodes = 0;
        for path in store::neighbors(file, forward) {
            if nodes > Game::MAX_NODES {
                self.is_cut = true;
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

    pub fn read(&mut self, paths: &[PathBuf]) -> (Vec<Item>, usize) {
        let under = |path: &PathBuf| match path.is_dir() {
            true => store::files_under(path, &format::EXTENSIONS),
            false => vec![path.clone()],
        };
        let mut files: Vec<PathBuf> = paths.iter().flat_map(under).collect();
        folder::sort_naturally(&mut files);
        let mut items = Vec::new();
        let mut nodes = 0;
        for file in &files {
            if nodes > Game::MAX_NODES {
                self.is_cut = true;
                break;
            }
            let Ok(reading) = format::read_file(file, None) else {
                self.skipped.push(file.clone());
                continue;
            };
            let games: Vec<Arc<Game>> = reading.games.into_iter().map(Arc::new).collect();
            if paths == std::slice::from_ref(file) {
                return self.with(&games, 0, Some(file));
            }
            let own = self.own(&games, Some(file));
            nodes += own.iter().map(|item| item.game.id_count()).sum::<usize>();
            items.extend(own);
        }
        // Short games and lessons that lie among problems pose no task.
        let has_stones = |item: &Item| Problem::starts_with_stones(&item.game);
        if items.iter().any(has_stones) {
            items.retain(has_stones);
        }
        (items, 0)
    }

    /// A file's problems.
    fn own(&mut self, games: &[Arc<Game>], file: Option<&Path>) -> Vec<Item> {
        self.files.extend(file.map(Path::to_owned));
        let item = |(index, game): (usize, &Arc<Game>)| {
            let title = file.map(|file| title_in_file(file, index, games.len()));
            Item::new(Arc::clone(game), title.unwrap_or_default())
        };
        games.iter().enumerate().filter(|(_, game)| !Problem::is_game(game)).map(item).collect()
    }

    /// The items, and the place of the `first` game among them.
    pub fn with(
        &mut self,
        games: &[Arc<Game>],
        first: usize,
        file: Option<&Path>,
    ) -> (Vec<Item>, usize) {
        let own = self.own(games, file);
        let first = games.iter().take(first).filter(|game| !Problem::is_game(game)).count();
        let (Some(file), [game], [_]) = (file, games, &own[..]) else { return (own, first) };
        let needs_stones = Problem::starts_with_stones(game);
        let after = self.beside(file, true, needs_stones);
        let before = self.beside(file, false, needs_stones);
        let first = before.len();
        (before.into_iter().rev().chain(own).chain(after).collect(), first)
    }
}
