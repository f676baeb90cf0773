//! A player's rank, however a server spells it.

use std::fmt;

use crate::record::spelling::{leading_number, narrow};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    Kyu(u8),
    Dan(u8),
    Professional(u8),
}

impl Rank {
    /// Reads `5k`, `9 dan`, `9p`, `九段` or `3급`, and `P9段` or `P9` for a professional.
    pub fn read(text: &str) -> Option<Self> {
        let text = narrow(text);
        let text = text.trim();
        let after_mark = text.strip_prefix(['P', 'p']);
        let text = after_mark.unwrap_or(text);
        let (number, unit) =
            text.strip_prefix('初').map(|unit| (1.0, unit)).or(leading_number(text))?;
        let number = (1.0..=50.0).contains(&number).then_some(number as u8)?;
        match unit.trim_start().chars().next() {
            _ if after_mark.is_some() => Some(Self::Professional(number)),
            Some('p' | 'P') => Some(Self::Professional(number)),
            Some('d' | 'D' | '段' | '단') => Some(Self::Dan(number)),
            Some('k' | 'K' | '级' | '級' | '급') => Some(Self::Kyu(number)),
            _ => None,
        }
    }

    /// Professionals are dan players too, and many collections do not tell them apart.
    pub fn includes(self, other: Self) -> bool {
        self == other
            || matches!((self, other), (Self::Dan(one), Self::Professional(own)) if one == own)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kyu(number) => write!(formatter, "{number}k"),
            Self::Dan(number) => write!(formatter, "{number}d"),
            Self::Professional(number) => write!(formatter, "{number}p"),
        }
    }
}
