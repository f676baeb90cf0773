//! Words as glyphs and lines, in the system's fonts.

mod fonts;
mod installed;
mod paragraph;

pub use fonts::{Fonts, Glyph, Run};
pub use installed::Font;
pub use paragraph::{Line, Paragraph};

use crate::diagram::Ink;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Serif,
    SerifBold,
    Sans,
    SansBold,
}

impl Face {
    fn is_serif(self) -> bool {
        matches!(self, Self::Serif | Self::SerifBold)
    }

    fn is_bold(self) -> bool {
        matches!(self, Self::SerifBold | Self::SansBold)
    }
}

/// How a piece of text is set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
}

impl Type {
    pub const BODY: Self = Self::black(Face::Serif, 10.0);
    /// The move that a comment is about.
    pub const LEAD: Self = Self::black(Face::SerifBold, 10.0);
    pub const CAPTION: Self = Self::black(Face::SansBold, 9.0);
    pub const NOTE: Self = Self::black(Face::Sans, 8.0);
    pub const FACTS: Self = Self::black(Face::Sans, 8.5);
    pub const TITLE: Self = Self::black(Face::SerifBold, 18.0);
    pub const SUBTITLE: Self = Self::black(Face::Serif, 12.0);
    /// Of the mark that stands for a lost character.
    pub const QUIET_INK: Ink = Ink::hex(0x8c8c8c);

    pub const fn black(face: Face, size: f32) -> Self {
        Self { face, size, ink: Ink::BLACK }
    }

    pub fn line_height(self) -> f32 {
        1.3 * self.size
    }
}
