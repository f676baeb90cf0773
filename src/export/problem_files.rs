//! Reads the problems of many files, as far as one worksheet can hold them.

use std::path::PathBuf;

use crate::folder;
use crate::format::{self, ReadError};
use crate::language::phrase;
use crate::record::Game;

/// The games of the files, in the natural order of their names, and the files that cannot be read.
pub fn problems_in(mut paths: Vec<PathBuf>) -> (Vec<Game>, Vec<(PathBuf, ReadError)>) {
    folder::sort_naturally(&mut paths);
    let mut games = Vec::new();
    let mut failures = Vec::new();
    let mut nodes = 0;
    let mut bytes = 0;
    for path in paths {
        let read = format::file_bytes(&path).and_then(|file| {
            let more_bytes = file.len();
            let read = format::read_owned(file, None)?.games;
            let more_nodes: usize = read.iter().map(Game::id_count).sum();
            // All problems are in memory at once.
            if nodes + more_nodes > Game::MAX_NODES
                || bytes + more_bytes > format::MAX_FILE_BYTES / 4
            {
                return Err(ReadError::too_large(phrase!("worksheet-full")));
            }
            nodes += more_nodes;
            bytes += more_bytes;
            Ok(read)
        });
        match read {
            Ok(read) => games.extend(read),
            Err(error) => failures.push((path, error)),
        }
    }
    (games, failures)
}
