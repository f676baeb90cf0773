//! When a game was played, as far as its record says.

use std::fmt;

use crate::record::dates_meant;

/// A month or a day that is not known is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u16,
    month: u8,
    day: u8,
}

impl Day {
    /// The first day that a record's date names, or at least its year.
    pub fn read(text: &str) -> Option<Self> {
        let year = || text.split(|sign: char| !sign.is_ascii_digit()).find_map(Self::at_start);
        Self::at_start(text).or_else(|| Self::typed(text)).or_else(year)
    }

    /// A date that can mean only one thing.
    pub fn typed(text: &str) -> Option<Self> {
        let [meant] = &dates_meant(text)[..] else { return None };
        Self::at_start(meant)
    }

    /// From a year on, with any signs between the numbers and anything after them.
    fn at_start(text: &str) -> Option<Self> {
        let mut numbers = text.split(|sign: char| !sign.is_ascii_digit());
        let year = numbers.next().filter(|digits| digits.len() == 4)?.parse().ok()?;
        let mut next = |last| numbers.next()?.parse().ok().filter(|&number| number <= last);
        let month = next(12).unwrap_or(0);
        let day = next(31).filter(|_| month > 0).unwrap_or(0);
        (year > 0).then_some(Self { year, month, day })
    }

    /// Later than any day of the year or the month that this stands for.
    pub fn end(self) -> Self {
        let or_last = |number| if number == 0 { u8::MAX } else { number };
        Self { month: or_last(self.month), day: or_last(self.day), ..self }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}", self.year)?;
        let mut known = [self.month, self.day].into_iter().take_while(|&number| number > 0);
        known.try_for_each(|number| write!(formatter, "-{number:02}"))
    }
}
