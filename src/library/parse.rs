//! Reading files and archives into what the database keeps of them, a batch at a time.

use std::ops::ControlFlow;
use std::sync::Arc;

use rayon::prelude::*;

use super::archive::{self, Member};
use super::database::Parsed;
use super::entry::Entry;
use super::events;
use super::location::Location;
use super::scan::{Found, UNREADABLE};
use crate::format::{self, ReadError};
use crate::language::phrase;

/// So many records are read at once, and written as one transaction.
const BATCH_RECORDS: usize = 1024;
/// A record in memory can be a hundred times its file, so a larger one is a batch by itself.
const BATCH_BYTES: usize = 2 << 20;

/// A real game changes its board less than once for each byte of its record. Only one that sets up
/// and clears whole boards over and over needs more, and would make the library huge.
const EVENTS_PER_BYTE: usize = 2;
const EVENTS_FOR_ANY_RECORD: usize = 20_000;
const MOST_EVENTS: usize = 50_000_000;

type Games = Vec<(Entry, Vec<events::Event>)>;

fn games_of(location: &Location, bytes: Result<Vec<u8>, ReadError>) -> Result<Games, ReadError> {
    let bytes = bytes?;
    let mut room = (EVENTS_FOR_ANY_RECORD + EVENTS_PER_BYTE * bytes.len()).min(MOST_EVENTS);
    let games = format::read_owned(bytes, None)?.games;
    let location = Arc::new(location.clone());
    let entry = |(number, game)| {
        let events = events::of_main_line(&game, room)
            .ok_or_else(|| ReadError::too_large(phrase!("library-too-many-changes")))?;
        room -= events.len();
        Ok((Entry::of_game(Arc::clone(&location), number, &game, &events), events))
    };
    (1..).zip(games).map(entry).collect()
}

/// A file with its path as the user gave it.
pub struct Wanted<'a> {
    pub found: &'a Found,
    pub shown: String,
}

impl Wanted<'_> {
    fn location(&self, member: Option<(u32, String)>) -> Location {
        Location { path: self.found.path.clone(), shown: self.shown.clone(), member }
    }

    fn nothing_yet(&self) -> Parsed {
        Parsed {
            path: self.found.path.clone(),
            shown: self.shown.clone(),
            stamp: UNREADABLE,
            is_later_part: false,
            is_complete: false,
            games: Vec::new(),
            failures: Vec::new(),
        }
    }

    fn read_record(&self) -> Parsed {
        let bytes = format::file_bytes(&self.found.path);
        let location = self.location(None);
        // Permissions can be mended without changing the file.
        let stamp = if bytes.is_ok() { self.found.stamp } else { UNREADABLE };
        let mut parsed = Parsed { stamp, is_complete: true, ..self.nothing_yet() };
        parsed.take(&location, games_of(&location, bytes));
        parsed
    }

    fn read_members(&self, members: Vec<Member>, is_later_part: bool) -> Parsed {
        let read = |member: Member| {
            let location = self.location(Some((member.index, member.name)));
            (games_of(&location, member.bytes), location)
        };
        let mut parsed = Parsed { is_later_part, ..self.nothing_yet() };
        for (games, location) in members.into_par_iter().map(read).collect::<Vec<_>>() {
            parsed.take(&location, games);
        }
        parsed
    }

    /// Only the last part has the archive's stamp, so one that was cut short is read again.
    fn read_archive(
        &self,
        send: &mut impl FnMut(Vec<Parsed>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut batch = Batch::default();
        let mut is_later_part = false;
        let mut flow = ControlFlow::Continue(());
        let outcome = archive::read(
            &self.found.path,
            |_| true,
            |member| {
                let length = member.bytes.as_ref().map_or(0, Vec::len);
                if let Some(full) = batch.push(member, length) {
                    flow = send(vec![self.read_members(full, is_later_part)]);
                    is_later_part = true;
                }
                flow
            },
        );
        flow?;
        let mut last = self.read_members(batch.items, is_later_part);
        last.is_complete = true;
        if std::fs::File::open(&self.found.path).is_ok() {
            last.stamp = self.found.stamp;
        }
        last.take(&self.location(None), outcome.map(|()| Vec::new()));
        send(vec![last])
    }
}

impl Parsed {
    fn take(&mut self, location: &Location, games: Result<Games, ReadError>) {
        match games {
            Ok(games) => self.games.extend(games),
            Err(error) => self.failures.push((location.name(), error.to_string())),
        }
    }
}

struct Batch<T> {
    items: Vec<T>,
    bytes: usize,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bytes: 0 }
    }
}

impl<T> Batch<T> {
    /// Returns the items so far if the new one has no room beside them.
    fn push(&mut self, item: T, bytes: usize) -> Option<Vec<T>> {
        let is_full = self.items.len() == BATCH_RECORDS || self.bytes + bytes > BATCH_BYTES;
        let full = (is_full && !self.items.is_empty()).then(|| std::mem::take(self).items);
        self.items.push(item);
        self.bytes += bytes;
        full
    }
}

/// Reads the files, until `send` wants no more.
pub fn parse<'a>(
    files: impl Iterator<Item = Wanted<'a>>,
    mut send: impl FnMut(Vec<Parsed>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let read = |records: Vec<Wanted<'_>>| records.par_iter().map(Wanted::read_record).collect();
    let mut batch = Batch::default();
    for file in files {
        let length = usize::try_from(file.found.stamp.0).unwrap_or(0);
        if format::is_archive(&file.found.path) {
            file.read_archive(&mut send)?;
        } else if let Some(full) = batch.push(file, length) {
            send(read(full))?;
        }
    }
    if batch.items.is_empty() { ControlFlow::Continue(()) } else { send(read(batch.items)) }
}
