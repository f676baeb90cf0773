//! The library in memory: each game's entry and events. What only some questions need is made when
//! it is first asked for, so that a command pays for nothing else.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::database::Source;
use super::directory::Directory;
use super::entry::Entry;
use super::events::{self, Event};
use super::search::{Hit, SizeIndex};
use crate::go::{Board, Color, Point, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Black,
    White,
    Date,
    Result,
}

pub struct Catalog {
    pub entries: Vec<Entry>,
    pub sources: Vec<Source>,
    /// Whether some games were read by a release that kept no ranks.
    pub lacks_ranks: bool,
    events: Vec<Event>,
    /// Each game's part of the events.
    spans: Vec<Range<usize>>,
    pub(super) size_indexes: Vec<SizeIndex>,
    directory: OnceLock<Directory>,
    orders: [OnceLock<Vec<u32>>; 4],
}

impl Catalog {
    /// Takes games in any order, each with its span of the events, and sorts them by file.
    pub(super) fn new(
        mut games: Vec<(Entry, Range<usize>)>,
        events: Vec<Event>,
        sources: Vec<Source>,
        lacks_ranks: bool,
    ) -> Self {
        fn key(entry: &Entry) -> (&str, Option<u32>, u32) {
            let member = entry.location.member.as_ref().map(|member| member.0);
            (&entry.location.shown, member, entry.number)
        }
        games.sort_by(|(one, _), (other, _)| key(one).cmp(&key(other)));
        let spans = games.iter().map(|(_, span)| span.clone()).collect();
        let entries: Vec<Entry> = games.into_iter().map(|(entry, _)| entry).collect();
        let mut sizes = HashMap::<Size, Vec<u32>>::new();
        for (game, entry) in (0..).zip(&entries) {
            sizes.entry(entry.size).or_default().push(game);
        }
        let size_indexes =
            sizes.into_iter().map(|(size, games)| SizeIndex::new(size, games)).collect();
        Self {
            entries,
            sources,
            lacks_ranks,
            events,
            spans,
            size_indexes,
            directory: OnceLock::new(),
            orders: Default::default(),
        }
    }

    /// Makes all that a first question would have to wait for.
    pub fn prepared(self) -> Self {
        std::thread::scope(|scope| {
            scope.spawn(|| self.sorted(Order::Date));
            for index in &self.size_indexes {
                index.ever(&self);
            }
        });
        self
    }

    pub fn directory(&self) -> &Directory {
        self.directory.get_or_init(|| Directory::of(self))
    }

    pub fn entry(&self, game: u32) -> &Entry {
        &self.entries[game as usize]
    }

    pub(super) fn events(&self, game: u32) -> &[Event] {
        &self.events[self.spans[game as usize].clone()]
    }

    pub fn final_board(&self, game: u32) -> Board {
        events::board_after(self.events(game), self.entry(game).size)
    }

    pub fn board_at(&self, hit: Hit) -> Board {
        let events = &self.events(hit.game)[..hit.events as usize];
        events::board_after(events, self.entry(hit.game).size)
    }

    /// The stones that were played after a hit.
    pub fn moves_after(&self, hit: Hit) -> impl Iterator<Item = (Point, Color)> {
        let size = self.entry(hit.game).size;
        let moves = self.events(hit.game)[hit.events as usize..].iter().filter(|it| it.is_move());
        moves.filter_map(move |event| Some((event.point(size)?, event.color())))
    }

    /// The size of board that most of these games have.
    pub fn usual_size(&self, games: impl Iterator<Item = u32>) -> Option<Size> {
        let mut counts = HashMap::<Size, usize>::new();
        for game in games {
            *counts.entry(self.entry(game).size).or_default() += 1;
        }
        let most =
            counts.into_iter().max_by_key(|&(size, count)| (count, size.area(), size.width()));
        most.map(|(size, _)| size)
    }

    /// All games, in rising order.
    pub fn sorted(&self, order: Order) -> &[u32] {
        let directory = self.directory();
        self.orders[order as usize].get_or_init(|| {
            let mut games: Vec<u32> = (0..self.entries.len() as u32).collect();
            match order {
                // The players are numbered in the order of their names.
                Order::Black => games.sort_by_key(|&game| directory.facts(game).players[0]),
                Order::White => games.sort_by_key(|&game| directory.facts(game).players[1]),
                Order::Date => games.sort_by_key(|&game| directory.facts(game).day),
                Order::Result => games.sort_by_key(|&game| &self.entry(game).result),
            }
            games
        })
    }
}
