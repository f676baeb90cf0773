//! Reading one file or archive into what the database keeps of it.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::catalog::Entry;
use super::database::Parsed;
use super::events;
use super::location::{self, Location};
use super::scan::{Found, UNREADABLE, is_archive};
use crate::format::{self, ReadError, Reading};

impl Parsed {
    fn take(&mut self, location: Location, games: Result<Games, ReadError>) {
        match games {
            Ok(games) => self.games.extend(games),
            Err(error) => self.failures.push((location.name(), error.to_string())),
        }
    }
}

type Games = Vec<(Entry, Vec<events::Event>)>;

fn games_of(location: &Location, reading: Result<Reading, ReadError>) -> Result<Games, ReadError> {
    let location = Arc::new(location.clone());
    let entry = |(number, game)| {
        let events = events::of_main_line(game);
        (Entry::of_game(Arc::clone(&location), number, game, &events), events)
    };
    Ok((1..).zip(&reading?.games).map(entry).collect())
}

/// `None` if the work was cancelled within an archive.
pub fn parse(
    found: &Found,
    shown: &Path,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Option<Parsed> {
    let shown = shown.to_string_lossy().into_owned();
    let whole = Location { path: found.path.clone(), shown: shown.clone(), member: None };
    let mut parsed = Parsed {
        path: found.path.clone(),
        shown,
        stamp: found.stamp,
        games: Vec::new(),
        failures: Vec::new(),
    };
    match is_archive(&found.path).then(|| location::open_archive(&found.path)) {
        None => {
            let bytes = format::file_bytes(&found.path);
            // Permissions can be mended without changing the file.
            parsed.stamp = if bytes.is_ok() { found.stamp } else { UNREADABLE };
            let games = games_of(&whole, bytes.and_then(|bytes| format::read(&bytes, None)));
            parsed.take(whole, games);
        }
        Some(Err(error)) => parsed.take(whole, Err(error)),
        Some(Ok(mut archive)) => {
            let members = (0..archive.len())
                .map(|index| (index as u32, location::member_name(&archive, index)));
            // macOS adds a hidden twin of each file.
            let is_record = |name: &str| {
                format::has_extension(Path::new(name), &format::EXTENSIONS)
                    && !name.contains("__MACOSX/")
            };
            let records: Vec<_> = members.filter(|(_, name)| is_record(name)).collect();
            let unpacked = records.into_iter().take_while(|_| !is_cancelled()).map(|member| {
                (
                    location::read_member(&mut archive, member.0 as usize),
                    Location { member: Some(member), ..whole.clone() },
                )
            });
            let read = |(bytes, location): (Result<(String, Vec<u8>), ReadError>, Location)| {
                (
                    games_of(&location, bytes.and_then(|(_, bytes)| format::read(&bytes, None))),
                    location,
                )
            };
            for (games, location) in unpacked.par_bridge().map(read).collect::<Vec<_>>() {
                parsed.take(location, games);
            }
            return Some(parsed).filter(|_| !is_cancelled());
        }
    }
    Some(parsed)
}
