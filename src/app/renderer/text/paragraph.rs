//! iced's paragraph, behind the gate. Every label, button and one-line box is one of these.

use iced::advanced::graphics::text as stock;
use iced::advanced::text::{
    self, Alignment, Difference, Hit, LineHeight, Shaping, Span, Text, Wrapping,
};
use iced::alignment::Vertical;
use iced::{Font, Pixels, Point, Rectangle, Size};

use crate::app::renderer::shapable::shapable;

/// A paragraph is shaped whole, and no place in the window shows more bytes than these.
const LONGEST: usize = 8 << 10;

#[derive(Debug, Clone, Default)]
pub struct Paragraph(stock::Paragraph);

impl Paragraph {
    pub fn buffer(&self) -> &cosmic_text::Buffer {
        self.0.buffer()
    }
}

fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST)]
}

impl text::Paragraph for Paragraph {
    type Font = Font;

    fn with_text(text: Text<&str>) -> Self {
        let safe = shapable(beginning(text.content));
        Self(stock::Paragraph::with_text(text.with_content(&*safe)))
    }

    fn with_spans<Link>(text: Text<&[Span<'_, Link>]>) -> Self {
        let safe = |span: &Span<'_, Link>| Span::<()> {
            size: span.size,
            line_height: span.line_height,
            font: span.font,
            color: span.color,
            ..Span::new(shapable(beginning(&span.text)).into_owned())
        };
        let spans: Vec<_> = text.content.iter().map(safe).collect();
        Self(stock::Paragraph::with_spans(text.with_content(&spans[..])))
    }

    fn resize(&mut self, bounds: Size) {
        self.0.resize(bounds);
    }

    fn compare(&self, text: Text<()>) -> Difference {
        self.0.compare(text)
    }

    fn size(&self) -> Pixels {
        self.0.size()
    }

    fn font(&self) -> Font {
        self.0.font()
    }

    fn line_height(&self) -> LineHeight {
        self.0.line_height()
    }

    fn align_x(&self) -> Alignment {
        self.0.align_x()
    }

    fn align_y(&self) -> Vertical {
        self.0.align_y()
    }

    fn wrapping(&self) -> Wrapping {
        self.0.wrapping()
    }

    fn shaping(&self) -> Shaping {
        self.0.shaping()
    }

    fn bounds(&self) -> Size {
        self.0.bounds()
    }

    fn min_bounds(&self) -> Size {
        self.0.min_bounds()
    }

    fn hit_test(&self, point: Point) -> Option<Hit> {
        self.0.hit_test(point)
    }

    fn hit_span(&self, point: Point) -> Option<usize> {
        self.0.hit_span(point)
    }

    fn span_bounds(&self, index: usize) -> Vec<Rectangle> {
        self.0.span_bounds(index)
    }

    fn grapheme_position(&self, line: usize, index: usize) -> Option<Point> {
        self.0.grapheme_position(line, index)
    }
}
