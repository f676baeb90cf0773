//! `kosumi index` and `kosumi search`.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde::Serialize;

use super::json;
use super::output::{Console, Stop, printable, stream};
use crate::format;
use crate::library::{self, Database, LibraryError, Pattern, Progress, Summary};
use crate::store::Places;

#[derive(clap::Args)]
pub struct LibraryFile {
    /// The database file [default: the window's own]
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
}

impl LibraryFile {
    fn path(&self) -> PathBuf {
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

#[derive(clap::Args)]
pub struct SearchArguments {
    #[command(flatten)]
    library: LibraryFile,
    /// Print one JSON object per game
    #[arg(long)]
    json: bool,
    /// A file with rows of X (black), O (white), . (empty) and ? (anything); - is standard input
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// Let the pattern lie wherever it fits, and not only in a corner
    #[arg(long, requires = "pattern")]
    anywhere: bool,
    /// Do not also look for it with the colours swapped
    #[arg(long, requires = "pattern")]
    same_colours: bool,
    /// Only games with this text in a player's name, in any letter case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
}

fn failure(library: &Path, error: &LibraryError) -> Stop {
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

#[derive(Serialize)]
struct Line<'a> {
    file: String,
    game: u32,
    r#move: Option<u32>,
    black: Option<&'a str>,
    white: Option<&'a str>,
    result: Option<&'a str>,
}

fn read_pattern(path: &Path, arguments: &SearchArguments) -> Result<Pattern, Stop> {
    let bytes = match path == Path::new("-") {
        true => format::stream_bytes(std::io::stdin().lock().by_ref(), 0),
        false => format::file_bytes(path),
    };
    let bytes = bytes.map_err(|error| Stop::about(path, error))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Pattern::read(&text, arguments.anywhere, !arguments.same_colours)
        .map_err(|cause| Stop::about(path, cause))
}

pub fn search(arguments: &SearchArguments, console: &mut Console) -> Result<(), Stop> {
    let pattern =
        arguments.pattern.as_ref().map(|path| read_pattern(path, arguments)).transpose()?;
    let path = arguments.library.path();
    if !path.exists() {
        return Err(Stop::about(&path, "there is no library yet; `kosumi index FOLDER` makes one"));
    }
    let catalog = Database::open(&path)
        .and_then(|database| database.catalog())
        .map_err(|error| failure(&path, &error))?;
    let games: Vec<(usize, Option<u32>)> = match &pattern {
        Some(pattern) => {
            catalog.search(pattern).iter().map(|hit| (hit.game as usize, Some(hit.moves))).collect()
        }
        None => (0..catalog.entries.len()).map(|game| (game, None)).collect(),
    };
    let player = arguments.player.as_ref().map(|name| name.to_lowercase());
    let hits = games.into_iter().map(|(game, moves)| (&catalog.entries[game], moves));
    let mut hits = hits
        .filter(|(entry, _)| player.as_ref().is_none_or(|player| entry.has_player(player)))
        .peekable();
    if hits.peek().is_none() && !arguments.json {
        console.note("no game matches");
    }
    stream(|out| {
        hits.try_for_each(|(entry, r#move)| {
            let [black, white, result] =
                [&entry.black, &entry.white, &entry.result].map(Option::as_deref);
            let line = Line {
                file: entry.location.name(),
                game: entry.number,
                r#move,
                black,
                white,
                result,
            };
            if arguments.json {
                json::write_line(out, &line)
            } else {
                writeln!(out, "{}", line.sentence())
            }
        })
    })
}

impl Line<'_> {
    fn sentence(&self) -> String {
        let players =
            format!("{} vs {}", self.black.unwrap_or("Black"), self.white.unwrap_or("White"));
        let parts = [
            Some(players),
            self.result.map(String::from),
            self.r#move.map(|number| format!("at move {number}")),
        ];
        printable(&format!(
            "{} #{}: {}",
            self.file,
            self.game,
            parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        ))
    }
}
