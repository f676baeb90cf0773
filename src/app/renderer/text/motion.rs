//! Steps through a text by letters and by words, which look at its neighbourhood only.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// In bytes. No letter or word is taken to be longer.
const REACH: usize = 1024;

fn before(text: &str, offset: usize) -> &str {
    &text[text.floor_char_boundary(offset.saturating_sub(REACH))..offset]
}

fn after(text: &str, offset: usize) -> &str {
    &text[offset..text.ceil_char_boundary(offset + REACH)]
}

pub fn previous_letter(text: &str, offset: usize) -> usize {
    offset - before(text, offset).graphemes(true).next_back().map_or(0, str::len)
}

pub fn next_letter(text: &str, offset: usize) -> usize {
    offset + after(text, offset).graphemes(true).next().map_or(0, str::len)
}

pub fn previous_word(text: &str, offset: usize) -> usize {
    let near = before(text, offset);
    offset - near.len() + near.unicode_word_indices().next_back().map_or(0, |(start, _)| start)
}

pub fn next_word(text: &str, offset: usize) -> usize {
    let near = after(text, offset);
    offset
        + near.unicode_word_indices().next().map_or(near.len(), |(start, word)| start + word.len())
}

/// The word that touches a place, or else nothing there.
pub fn word_at(text: &str, offset: usize) -> Range<usize> {
    let first = offset - before(text, offset).len();
    let near = &text[first..offset + after(text, offset).len()];
    let words =
        near.unicode_word_indices().map(|(start, word)| first + start..first + start + word.len());
    words
        .take_while(|word| word.start <= offset)
        .last()
        .filter(|word| offset <= word.end)
        .unwrap_or(offset..offset)
}
