//! Finding the files under a source, each with its length and time of change.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rayon::prelude::*;

use super::database::Stamp;
use crate::format::{self};

/// A file as a path below its source.
pub struct Found {
    pub path: PathBuf,
    pub source: usize,
    pub stamp: Stamp,
}

/// No real file has it, so whatever gets it is tried again next time.
pub const UNREADABLE: Stamp = (-1, 0);

pub fn stamp(metadata: &Metadata) -> Stamp {
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    (metadata.len() as i64, modified.map_or(0, |since| since.as_nanos() as i64))
}

/// Everything to index below a folder. `above` holds the links that led here, to stop at a loop.
pub fn scan(folder: &Path, source: usize, above: &[PathBuf]) -> Vec<Found> {
    let Ok(entries) = folder.read_dir() else {
        return vec![Found { path: folder.to_owned(), source, stamp: UNREADABLE }];
    };
    let look_at = |entry: std::fs::DirEntry| {
        let path = entry.path();
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        // Asking relative to the open folder spares the system walking the whole path.
        let metadata = if is_link { path.metadata() } else { entry.metadata() };
        if metadata.as_ref().is_ok_and(Metadata::is_dir) {
            let target =
                is_link.then(|| path.canonicalize().ok().zip(folder.canonicalize().ok())).flatten();
            return match target {
                Some((target, here)) if here.starts_with(&target) || above.contains(&target) => {
                    Vec::new()
                }
                Some((target, _)) => scan(&path, source, &[above, &[target]].concat()),
                None => scan(&path, source, above),
            };
        }
        let is_wanted = format::has_extension(&path, &format::EXTENSIONS) || is_archive(&path);
        let is_wanted = is_wanted && metadata.as_ref().map_or(true, Metadata::is_file);
        is_wanted
            .then(|| Found { path, source, stamp: metadata.as_ref().map_or(UNREADABLE, stamp) })
            .into_iter()
            .collect()
    };
    entries
        .flatten()
        .collect::<Vec<_>>()
        .into_par_iter()
        .with_min_len(4)
        .flat_map_iter(look_at)
        .collect()
}

pub fn is_archive(path: &Path) -> bool {
    format::has_extension(path, &["zip"])
}
