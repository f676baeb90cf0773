//! Games over the years.

use super::Catalog;
use super::day::Day;

/// More years than this are joined into longer periods.
const MOST: usize = 24;

/// The years in which some games were played.
#[derive(Default)]
pub struct Periods {
    pub first_years: Vec<u16>,
    /// How many of those games each period has.
    pub games: Vec<u32>,
}

impl Periods {
    pub fn of(catalog: &Catalog, games: impl Iterator<Item = u32>) -> Self {
        let directory = catalog.directory();
        let mut by_year = Vec::new();
        for day in games.filter_map(|game| directory.facts(game).day) {
            by_year.resize(by_year.len().max(usize::from(day.year) + 1), 0);
            by_year[usize::from(day.year)] += 1;
        }
        let years: Vec<(u16, u32)> = (0..).zip(by_year).filter(|&(_, games)| games > 0).collect();
        let period = |years: &[(u16, u32)]| (years[0].0, years.iter().map(|it| it.1).sum::<u32>());
        let (first_years, games) =
            years.chunks(years.len().div_ceil(MOST).max(1)).map(period).unzip();
        Self { first_years, games }
    }

    pub(super) fn place_of(&self, day: Day) -> Option<usize> {
        self.first_years.partition_point(|&first| first <= day.year).checked_sub(1)
    }

    /// How many of these games each period has.
    pub fn count(&self, catalog: &Catalog, games: impl Iterator<Item = u32>) -> Vec<u32> {
        let directory = catalog.directory();
        let mut counts = vec![0; self.games.len()];
        for place in games.filter_map(|game| self.place_of(directory.facts(game).day?)) {
            counts[place] += 1;
        }
        counts
    }
}
