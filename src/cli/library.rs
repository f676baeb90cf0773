//! `kosumi index` and `kosumi search`.

use std::io::Read;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde::Serialize;

use super::output::{Console, Stop, printable};
use crate::format;
use crate::library::{self, Database, Pattern, Progress, Summary};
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
    /// Folders, zip archives or records
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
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

pub fn index(arguments: &IndexArguments, console: &mut Console) -> Result<(), Stop> {
    let (path, bar) = (arguments.library.path(), ProgressBar::new(0));
    let report = |Progress { done, all }| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let indexed = Database::open(&path).and_then(|mut database| {
        Ok((
            library::index(&mut database, &arguments.paths, &report, &|| false)?,
            database.count()?,
        ))
    });
    bar.finish_and_clear();
    let (Summary { read, unchanged, removed, missing, failures }, count) =
        indexed.map_err(|error| Stop::about(&path, error))?;
    missing.iter().for_each(|(path, cause)| console.reject(path, cause));
    failures.iter().for_each(|(name, cause)| console.reject(Path::new(name), cause));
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
    let (pattern, path) = (
        arguments.pattern.as_ref().map(|path| read_pattern(path, arguments)).transpose()?,
        arguments.library.path(),
    );
    if !path.exists() {
        return Err(Stop::about(&path, "there is no library yet; `kosumi index FOLDER` makes one"));
    }
    let catalog = Database::open(&path)
        .and_then(|database| database.catalog())
        .map_err(|error| Stop::about(&path, error))?;
    let games: Vec<(usize, Option<u32>)> = match &pattern {
        Some(pattern) => {
            catalog.search(pattern).iter().map(|hit| (hit.game as usize, Some(hit.moves))).collect()
        }
        None => (0..catalog.entries.len()).map(|game| (game, None)).collect(),
    };
    let (player, mut text) =
        (arguments.player.as_ref().map(|name| name.to_lowercase()), String::new());
    for (entry, r#move) in games.into_iter().map(|(game, moves)| (&catalog.entries[game], moves)) {
        if player.as_ref().is_none_or(|player| entry.has_player(player)) {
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
            text += &if arguments.json {
                serde_json::to_string(&line).unwrap_or_default()
            } else {
                line.sentence()
            };
            text.push('\n');
        }
    }
    if text.is_empty() && !arguments.json {
        console.note("no game matches");
    }
    console.print(text.as_bytes())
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
