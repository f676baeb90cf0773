//! Which games a question is about: those that pass the filter, of the sources that are on.

use memchr::memmem::Finder;

use super::Catalog;
use super::directory::{Directory, Facts, Folder, Name};
use super::filter::{Field, Filter, Test};
use crate::go::Color;

/// Whether each game of a catalog is selected.
#[derive(Clone)]
pub struct Selection(Vec<bool>);

impl Selection {
    pub fn has(&self, game: u32) -> bool {
        self.0[game as usize]
    }

    pub fn games(&self) -> impl Iterator<Item = u32> + Clone {
        (0..self.0.len() as u32).filter(|&game| self.has(game))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(u32) -> bool) {
        for (game, is_selected) in (0..).zip(&mut self.0) {
            *is_selected = *is_selected && keep(game);
        }
    }

    /// `are_on` has a switch for each of the catalog's sources.
    pub fn keep_sources(&mut self, catalog: &Catalog, are_on: &[bool]) {
        let directory = catalog.directory();
        self.retain(|game| directory.facts(game).source.is_none_or(|place| are_on[place as usize]));
    }

    /// Keeps one copy of each game. It comes last, since another copy may be the one that passes.
    pub fn drop_copies(&mut self, catalog: &Catalog) {
        let directory = catalog.directory();
        let mut is_seen = vec![false; self.0.len()];
        self.retain(|game| {
            !std::mem::replace(&mut is_seen[directory.facts(game).original as usize], true)
        });
    }
}

fn containing<'a>(names: impl IntoIterator<Item = &'a Name>, text: &str) -> Vec<bool> {
    let finder = Finder::new(text);
    names.into_iter().map(|name| finder.find(name.lower_case.as_bytes()).is_some()).collect()
}

fn side_named(text: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|color| text == color.pick("black", "white"))
}

impl Directory {
    /// A folder's whole name, or a path, means that folder and those within it. Any other text may
    /// be a part of a name.
    fn folders_in(&self, text: &str) -> Vec<bool> {
        let text = text.replace('\\', "/");
        let whole = format!("/{}/", text.trim_start_matches("./").trim_matches('/'));
        let is_within = |path: &String| format!("/{path}/").contains(&whole);
        let by_name: Vec<_> =
            self.folders.iter().map(|it| is_within(&it.name.lower_case)).collect();
        let by_path: Vec<_> = self.folders.iter().map(|it| is_within(&it.path)).collect();
        let found = [by_name, by_path].into_iter().find(|found| found.contains(&true));
        found.unwrap_or_else(|| containing(self.folder_names(), &text))
    }

    fn folder_names(&self) -> impl Iterator<Item = &Name> {
        self.folders.iter().map(|Folder { name, .. }| name)
    }

    /// The player whose whole name a term has.
    pub(super) fn player_meant(&self, test: &Test) -> Option<u32> {
        match test {
            Test::Text { field: Field::Event | Field::Folder, .. } => None,
            Test::Text { field: Field::Winner, text, is_quoted: false }
                if side_named(text).is_some() =>
            {
                None
            }
            Test::Text { text, .. } => self.player_named(text),
            _ => None,
        }
    }

    /// Each name is compared once, however many games have it.
    fn judge<'a>(&self, test: &'a Test) -> Box<dyn Fn(&Facts) -> bool + 'a> {
        let (field, text, is_quoted) = match test {
            Test::Text { field, text, is_quoted } => (*field, text, *is_quoted),
            Test::Days(days) => {
                return Box::new(|game| game.day.is_some_and(|it| days.contains(&it)));
            }
            Test::Rank(rank) => {
                return Box::new(|game| game.ranks.iter().flatten().any(|&own| rank.includes(own)));
            }
            Test::Size(size) => return Box::new(|game| game.size == *size),
            Test::Handicap(stones) => return Box::new(|game| game.handicap == *stones),
        };
        let player = self.player_meant(test).filter(|_| is_quoted);
        let players = match player {
            Some(player) => (0..self.players.len() as u32).map(|other| other == player).collect(),
            None => containing(&self.players, text),
        };
        let plays =
            move |game: &Facts, color: Color| players[game.players[color as usize] as usize];
        match field {
            Field::Any if player.is_none() => {
                let texts = containing(&self.texts, text);
                let folders = containing(self.folder_names(), text);
                Box::new(move |game| {
                    Color::BOTH.iter().any(|&color| plays(game, color))
                        || game.texts.iter().any(|&text| texts[text as usize])
                        || folders[game.folder as usize]
                })
            }
            Field::Any | Field::Player => {
                Box::new(move |game| Color::BOTH.iter().any(|&color| plays(game, color)))
            }
            Field::Side(color) => Box::new(move |game| plays(game, color)),
            Field::Winner => match side_named(text).filter(|_| !is_quoted) {
                Some(side) => Box::new(move |game| game.winner == Some(side)),
                None => Box::new(move |game| game.winner.is_some_and(|color| plays(game, color))),
            },
            Field::Event => {
                let texts = containing(&self.texts, text);
                Box::new(move |game| texts[game.texts[0] as usize])
            }
            Field::Folder => {
                let folders = self.folders_in(text);
                Box::new(move |game| folders[game.folder as usize])
            }
        }
    }
}

impl Catalog {
    pub fn select(&self, filter: &Filter) -> Selection {
        let mut selection = Selection(vec![true; self.entries.len()]);
        for term in &filter.terms {
            let directory = self.directory();
            let holds = directory.judge(&term.test);
            selection.retain(|game| holds(directory.facts(game)) != term.is_excluded);
        }
        selection
    }
}
