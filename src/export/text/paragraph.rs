//! Paragraphs, broken into lines where Unicode allows it if that will do.

use super::{Fonts, Type};

/// In bytes. No line holds more, so no more is searched for its end.
const LONGEST_LINE: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
pub struct Paragraph {
    pub spans: Vec<(Type, String)>,
    /// The space above it.
    pub gap: f32,
}

#[derive(Default)]
pub struct Line {
    /// Each with its distance from the line's start.
    pub pieces: Vec<(f32, Type, String)>,
    pub width: f32,
    pub height: f32,
}

/// Sets a paragraph line by line, since the lines beside a figure are shorter than those below.
pub struct Setter<'a> {
    fonts: &'a Fonts,
    spans: &'a [(Type, String)],
    /// How much of the first span is set.
    done: usize,
}

impl Paragraph {
    pub fn new(of: Type, text: impl Into<String>) -> Self {
        Self { spans: vec![(of, text.into())], gap: 0.0 }
    }

    pub fn below(self, gap: f32) -> Self {
        Self { gap, ..self }
    }

    /// Its bytes, and a line's worth for the room that even the shortest takes.
    pub fn weight(&self) -> usize {
        50 + self.spans.iter().map(|(_, text)| text.len()).sum::<usize>()
    }

    pub fn setter<'a>(&'a self, fonts: &'a Fonts) -> Setter<'a> {
        Setter { fonts, spans: &self.spans, done: 0 }
    }

    pub fn lines<'a>(&'a self, width: f32, fonts: &'a Fonts) -> impl Iterator<Item = Line> {
        let mut setter = self.setter(fonts);
        std::iter::from_fn(move || setter.next_line(width))
    }
}

impl Line {
    /// From its top.
    pub fn baseline(&self) -> f32 {
        0.76 * self.height
    }
}

impl Setter<'_> {
    pub fn next_line(&mut self, width: f32) -> Option<Line> {
        let mut line = Line::default();
        let mut x = 0.0;
        while let Some((&(of, ref text), later)) = self.spans.split_first() {
            let rest = &text[self.done..];
            let taken = &rest[..self.fitting(rest, of, width - x, line.pieces.is_empty())];
            if !taken.is_empty() {
                line.width = x + self.fonts.width(taken.trim_end(), of);
                line.height = line.height.max(of.line_height());
                line.pieces.push((x, of, taken.to_owned()));
            }
            if taken.len() < rest.len() {
                self.done += taken.len();
                break;
            }
            x += self.fonts.width(taken, of);
            self.spans = later;
            self.done = 0;
        }
        (!line.pieces.is_empty()).then_some(line)
    }

    /// How many bytes fit. A line that has nothing yet takes at least one character.
    fn fitting(&self, text: &str, of: Type, width: f32, is_first: bool) -> usize {
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let take = |ends: &mut dyn Iterator<Item = usize>| {
            let mut start = 0;
            let mut used = 0.0;
            for end in ends {
                let piece = &text[start..end];
                if used + self.fonts.width(piece.trim_end(), of) > width {
                    break;
                }
                used += self.fonts.width(piece, of);
                start = end;
            }
            start
        };
        let bytes = take(&mut unicode_linebreak::linebreaks(text).map(|(end, _)| end));
        if bytes > 0 || !is_first {
            return bytes;
        }
        // What is longer than a line breaks at a no-break space, and failing that anywhere.
        let signs = || text.char_indices().map(|(at, sign)| (at + sign.len_utf8(), sign));
        match take(&mut signs().filter(|(_, sign)| sign.is_whitespace()).map(|(end, _)| end)) {
            0 => take(&mut signs().map(|(end, _)| end)).max(text.ceil_char_boundary(1)),
            bytes => bytes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(fonts: &Fonts, spans: &[&str], width: f32) -> Vec<String> {
        let spans = spans.iter().map(|&text| (Type::BODY, text.to_owned())).collect();
        let words = |line: Line| line.pieces.into_iter().map(|(.., text)| text).collect();
        Paragraph { spans, gap: 0.0 }.lines(width, fonts).map(words).collect()
    }

    #[test]
    fn a_missing_font_names_the_remedy_and_lines_still_break() {
        let fonts = Fonts::none();
        assert_eq!(wrapped(&fonts, &["柯洁对古力"], 19.0), ["柯洁对", "古力"]);
        assert!(fonts.missing().unwrap().to_string().contains("fonts-noto-cjk"));
        assert_eq!(
            wrapped(&fonts, &["one ", "two unbreakable"], 43.0),
            ["one two ", "unbreak", "able"]
        );
        assert_eq!(wrapped(&fonts, &["one\u{a0}three"], 43.0), ["one\u{a0}", "three"]);
        assert_eq!(wrapped(&fonts, &["ab"], 1.0), ["a", "b"]);
    }
}
