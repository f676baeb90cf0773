//! A point as two letters, the one notation that needs no board size.

use std::fmt;
use std::str::FromStr;

use super::Point;

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Why a text is no [`Point`].
///
/// ```
/// use kosumi::go::{ParsePointError, Point};
///
/// assert_eq!("Q16".parse::<Point>(), Err(ParsePointError::WrongLength));
/// assert_eq!("D4".parse::<Point>(), Err(ParsePointError::NotALetter('4')));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// The text does not have two characters. A pass is no point.
    #[error("a point is two letters, such as pd")]
    WrongLength,
    /// A character is not from `a` to `z` or from `A` to `Z`.
    #[error("{0:?} names no column or row; a point is two letters, such as pd")]
    NotALetter(char),
}

impl Point {
    /// The column's letter and the row's. A line that no board has is `?`.
    pub(crate) fn letters(self) -> [char; 2] {
        [self.x, self.y].map(|line| LETTERS.get(usize::from(line)).map_or('?', |&byte| byte.into()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_iter(self.letters()))
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut letters = text.chars();
        match (letters.next(), letters.next(), letters.next()) {
            (Some(column), Some(row), None) => Ok(Self::new(line(column)?, line(row)?)),
            _ => Err(ParsePointError::WrongLength),
        }
    }
}

fn line(letter: char) -> Result<u8, ParsePointError> {
    let index = LETTERS.iter().position(|&byte| char::from(byte) == letter);
    index.map(|index| index as u8).ok_or(ParsePointError::NotALetter(letter))
}
