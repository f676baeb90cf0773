//! Finds the board coordinates in a comment, and colours them.

use std::ops::Range;

use iced::advanced::text::Highlighter;

use crate::go::{Point, Size};
use crate::record::notation;

/// Each word of the line that names a point, such as `Q16`, with its place in bytes. Chinese and
/// Japanese put no spaces round it.
fn coordinates(line: &str, size: Size) -> impl Iterator<Item = (Range<usize>, Point)> {
    let words = line
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| (2..=4).contains(&word.len()));
    words.filter_map(move |word| {
        let start = word.as_ptr() as usize - line.as_ptr() as usize;
        Some((start..start + word.len(), notation::named_point(word, size)?))
    })
}

/// The point that the word round a place in the text names.
pub fn coordinate_at(text: &str, offset: usize, size: Size) -> Option<Point> {
    // Enough for a whole coordinate, and for what shows that it is no part of a longer word.
    const REACH: usize = 8;
    let start = text.floor_char_boundary(offset.saturating_sub(REACH));
    let mut near = coordinates(&text[start..text.ceil_char_boundary(offset + REACH)], size);
    near.find(|(range, _)| (range.start..=range.end).contains(&(offset - start)))
        .map(|(_, point)| point)
}

/// It needs no memory of earlier lines.
pub struct CoordinateHighlighter(Size);

impl Highlighter for CoordinateHighlighter {
    type Settings = Size;
    type Highlight = ();
    type Iterator<'a> = std::vec::IntoIter<(Range<usize>, ())>;

    fn new(&size: &Size) -> Self {
        Self(size)
    }

    fn update(&mut self, &size: &Size) {
        self.0 = size;
    }

    fn change_line(&mut self, _: usize) {}

    fn highlight_line(&mut self, line: &str) -> Self::Iterator<'_> {
        coordinates(line, self.0).map(|(range, _)| (range, ())).collect::<Vec<_>>().into_iter()
    }

    fn current_line(&self) -> usize {
        0
    }
}
