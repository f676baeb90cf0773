//! `kosumi index`, and the library's file.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::output::{Console, Stop};
use crate::library::{self, Database, LibraryError, Progress, Summary};
use crate::store::Places;

#[derive(clap::Args)]
pub struct LibraryFile {
    /// The database file [default: the window's own]
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
}

impl LibraryFile {
    pub fn path(&self) -> PathBuf {
        self.library.clone().unwrap_or_else(|| Places::of_user().library())
    }
}

#[derive(clap::Args)]
pub struct IndexArguments {
    /// Folders, records, or zip, tar and tar.gz archives
    #[arg(required_unless_present = "rebuild", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Set a damaged library aside, and read all its sources into a new one
    #[arg(long)]
    rebuild: bool,
    #[command(flatten)]
    library: LibraryFile,
}

pub fn failure(library: &Path, error: &LibraryError) -> Stop {
    let advice =
        if error.is_damaged { "; `kosumi index --rebuild` makes the library anew" } else { "" };
    Stop::about(library, format_args!("{error}{advice}"))
}

/// The given paths, and those that a rebuild finds in the old library.
fn paths_to_index(arguments: &IndexArguments, console: &Console) -> Result<Vec<PathBuf>, Stop> {
    if !arguments.rebuild {
        return Ok(arguments.paths.clone());
    }
    let path = arguments.library.path();
    let salvage = library::start_afresh(&path).map_err(|error| Stop::about(&path, error))?;
    console.note_original(&path, Some(&salvage.set_aside));
    if salvage.sources.is_empty() && arguments.paths.is_empty() {
        return Err(Stop::about(
            &path,
            "the old library names no source; add them with `kosumi index PATH`",
        ));
    }
    Ok([arguments.paths.clone(), salvage.sources].concat())
}

pub fn index(arguments: &IndexArguments, console: &mut Console) -> Result<(), Stop> {
    let paths = paths_to_index(arguments, console)?;
    let path = arguments.library.path();
    let bar = ProgressBar::new(0);
    let report = |Progress { done, all }| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let indexed = Database::open(&path).and_then(|mut database| {
        Ok((library::index(&mut database, &paths, &report, &|| false)?, database.count()?))
    });
    bar.finish_and_clear();
    let (Summary { read, unchanged, removed, missing, failures }, count) =
        indexed.map_err(|error| failure(&path, &error))?;
    for (path, cause) in &missing {
        console.reject(path, cause);
    }
    for (name, cause) in &failures {
        console.reject(Path::new(name), cause);
    }
    console.print(format!("files: {read} read, {unchanged} unchanged, {removed} removed; games in the library: {count}\n").as_bytes())
}
