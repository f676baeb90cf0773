//! The library in memory: each game's facts and events, to list, filter and search.

use std::collections::HashMap;
use std::sync::Arc;

use compact_str::CompactString;
use rayon::prelude::*;

use super::events::{self, Event};
use super::location::Location;
use super::search::SizeIndex;
use crate::go::{Board, Color, Size};
use crate::record::{Game, Outcome, read_size};

/// What the list knows of a game.
#[derive(Debug, Clone)]
pub struct Entry {
    pub location: Arc<Location>,
    /// Its place in the file, from 1.
    pub number: u32,
    pub black: Option<CompactString>,
    pub white: Option<CompactString>,
    pub event: Option<CompactString>,
    pub date: Option<CompactString>,
    pub result: Option<CompactString>,
    pub size: Size,
    pub handicap: u32,
    pub signature: Option<i64>,
    pub winner: Option<Color>,
    pub is_duplicate: bool,
}

impl Entry {
    pub(super) fn of_game(
        location: Arc<Location>,
        number: u32,
        game: &Game,
        events: &[Event],
    ) -> Self {
        let kept = |text: Option<std::borrow::Cow<'_, str>>| {
            text.map(|text| CompactString::new(&text[..text.floor_char_boundary(400)]))
        };
        Self {
            location,
            number,
            black: kept(game.player(Color::Black)),
            white: kept(game.player(Color::White)),
            event: kept(game.event().or_else(|| game.info("GN"))),
            date: kept(game.date()),
            result: kept(game.result()),
            size: game.size(),
            handicap: game.handicap(),
            signature: events::signature(events, game.size()),
            winner: None,
            is_duplicate: false,
        }
    }

    pub fn has_player(&self, lower_case: &str) -> bool {
        [&self.black, &self.white]
            .into_iter()
            .flatten()
            .any(|name| name.to_lowercase().contains(lower_case))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Order {
    Black,
    White,
    #[default]
    Date,
    Result,
}

#[derive(Default)]
pub struct Catalog {
    pub entries: Vec<Entry>,
    events: Vec<Event>,
    /// Where each game's events begin and end.
    spans: Vec<(usize, usize)>,
    /// Each game's words in lower case.
    words: Vec<Box<str>>,
    pub(super) size_indexes: Vec<SizeIndex>,
}

impl Catalog {
    /// Takes games in any order, each with its span of the events, and sorts them by file.
    pub(super) fn new(mut games: Vec<(Entry, (usize, usize))>, events: Vec<Event>) -> Self {
        games.par_sort_by(|(a, _), (b, _)| {
            fn key(entry: &Entry) -> (&str, Option<u32>, u32) {
                (
                    &entry.location.shown,
                    entry.location.member.as_ref().map(|member| member.0),
                    entry.number,
                )
            }
            key(a).cmp(&key(b))
        });
        let (mut entries, spans): (Vec<Entry>, Vec<_>) = games.into_iter().unzip();
        let mut copies = HashMap::<_, u32>::new();
        let mut sizes = HashMap::<Size, Vec<u32>>::new();
        for signature in entries.iter().flat_map(|entry| entry.signature) {
            *copies.entry(signature).or_default() += 1;
        }
        for (game, entry) in (0..).zip(&mut entries) {
            entry.is_duplicate = entry.signature.is_some_and(|signature| copies[&signature] > 1);
            entry.winner = entry.result.as_ref().and_then(|result| Outcome::read(result)?.winner());
            sizes.entry(entry.size).or_default().push(game);
        }
        let words = |entry: &Entry| {
            let texts = [&entry.black, &entry.white, &entry.event, &entry.date, &entry.result];
            texts.map(|text| text.as_deref().unwrap_or_default()).join("\n").to_lowercase().into()
        };
        let mut catalog = Self {
            words: entries.par_iter().map(words).collect(),
            entries,
            events,
            spans,
            size_indexes: Vec::new(),
        };
        catalog.size_indexes = sizes
            .into_iter()
            .map(|(size, games)| SizeIndex::new(size, games, |game| catalog.events(game)))
            .collect();
        catalog
    }

    pub(super) fn events(&self, game: u32) -> &[Event] {
        let (start, end) = self.spans[game as usize];
        &self.events[start..end]
    }

    pub fn final_board(&self, game: u32) -> Board {
        events::board_after(self.events(game), self.entries[game as usize].size)
    }

    /// A test for games. Each word must be in a player, the event, the date or the result, except
    /// that `9x9` asks for a size and `H3` for a handicap.
    pub fn filter(&self, typed: &str) -> impl Fn(u32) -> bool + Sync + use<'_> {
        let word = |word: &str| {
            let size = read_size(word).filter(|_| word.contains(['x', '×']));
            (
                word.to_owned(),
                size,
                word.strip_prefix('h').and_then(|stones| stones.parse::<u32>().ok()),
            )
        };
        let words: Vec<_> = typed.to_lowercase().split_whitespace().map(word).collect();
        move |game| {
            let entry = &self.entries[game as usize];
            words.iter().all(|(word, size, handicap)| match (size, handicap) {
                (Some(size), _) => entry.size == *size,
                (_, Some(handicap)) => entry.handicap == *handicap,
                _ => self.words[game as usize].contains(word),
            })
        }
    }

    /// What a game is sorted by, in lower case.
    pub fn sort_key(&self, game: u32, order: Order) -> &str {
        // The lines are the players, the event, the date and the result.
        let line = match order {
            Order::Black => 0,
            Order::White => 1,
            Order::Date => 3,
            Order::Result => 4,
        };
        self.words[game as usize].split('\n').nth(line).unwrap_or_default()
    }
}
