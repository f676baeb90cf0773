//! Games over the years.

use super::Catalog;

/// More years than this are joined into longer periods.
const MOST: usize = 24;

/// A number for each year in which the library has games.
pub type ByYear = Vec<u32>;

pub struct Period {
    pub first_year: u16,
    pub part: u32,
    pub all: u32,
}

impl Catalog {
    pub fn by_year(&self, games: impl Iterator<Item = u32>) -> ByYear {
        let directory = self.directory();
        let mut counts = vec![0; directory.years.len()];
        for year in games.filter_map(|game| directory.facts(game).year) {
            counts[usize::from(year)] += 1;
        }
        counts
    }

    /// A part of some games beside them all, in the years that they are from.
    pub fn periods(&self, part: &ByYear, all: &ByYear) -> Vec<Period> {
        let years: Vec<usize> = (0..all.len()).filter(|&year| all[year] > 0).collect();
        let period = |years: &[usize]| Period {
            first_year: self.directory().years[years[0]],
            part: years.iter().map(|&year| part[year]).sum(),
            all: years.iter().map(|&year| all[year]).sum(),
        };
        years.chunks(years.len().div_ceil(MOST).max(1)).map(period).collect()
    }
}
