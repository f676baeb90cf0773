//! The text that iced has laid out, as a patch for each glyph.

use iced::advanced::graphics::text::{Editor, Paragraph, cosmic_text};
use iced::advanced::renderer::{Quad, Renderer as _};
use iced::advanced::text::{self, Paragraph as _, Text};
use iced::{Color, Font, Pixels, Point, Rectangle, Size, border};

use super::Renderer;
use super::patch::Patch;
use crate::app::theme::ink;
use crate::diagram::Ink;

/// A line that is too long for its place fades out over so many logical pixels.
const FADE: f32 = 24.0;

/// Where iced's built-in icon font and its characters are named.
type Stock = iced::Renderer;

impl Renderer {
    fn draw_text(
        &mut self,
        text: &cosmic_text::Buffer,
        corner: Point,
        color: Color,
        bounds: Rectangle,
    ) {
        let (corner, clip, usual) = (corner * self.to_physical(), self.clip_to(bounds), ink(color));
        let edge = self.block(bounds).right;
        for line in text.layout_runs() {
            let is_cut =
                bounds.width.is_finite() && corner.x + line.line_w * self.scale > edge as f32 + 1.0;
            let baseline = (line.line_y * self.scale).round() as i32;
            for glyph in line.glyphs {
                let placed = glyph.physical((corner.x, corner.y), self.scale);
                let mut ink = glyph.color_opt.map_or(usual, |own| Ink(own.as_rgba()));
                if is_cut {
                    let room = edge.saturating_sub(placed.x) as f32 / self.scale / FADE;
                    ink = ink.faded((room.clamp(0.0, 1.0) * 4.0).floor() / 4.0);
                }
                let sprite = self.sprites.glyph(placed.cache_key, ink);
                self.push(Patch::stamp(sprite, placed.x, placed.y + baseline), clip);
            }
        }
    }
}

/// Where the lines on view begin and end, as shares of the text's bytes, unless they are all.
fn part_on_view(text: &cosmic_text::Buffer) -> Option<(f32, f32)> {
    let before =
        |line: usize| text.lines[..line].iter().map(|line| line.text().len() + 1).sum::<usize>();
    let (first, last) = (text.layout_runs().next()?, text.layout_runs().last()?);
    let from =
        before(first.line_i) + first.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
    let to = before(last.line_i) + last.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
    let ending = text.lines.last()?.text();
    let all = before(text.lines.len() - 1) + ending.trim_end().len();
    (from > 0 || to < all).then(|| (from as f32 / all as f32, to.min(all) as f32 / all as f32))
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = Paragraph;
    type Editor = Editor;

    const ICON_FONT: Font = Stock::ICON_FONT;
    const CHECKMARK_ICON: char = Stock::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Stock::ARROW_DOWN_ICON;
    const SCROLL_UP_ICON: char = Stock::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Stock::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Stock::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Stock::SCROLL_RIGHT_ICON;
    const ICED_LOGO: char = Stock::ICED_LOGO;

    fn default_font(&self) -> Font {
        self.font
    }

    fn default_size(&self) -> Pixels {
        self.text_size
    }

    fn fill_paragraph(&mut self, text: &Paragraph, corner: Point, color: Color, clip: Rectangle) {
        self.draw_text(text.buffer(), corner, color, clip);
    }

    fn fill_editor(&mut self, editor: &Editor, corner: Point, color: Color, clip: Rectangle) {
        self.draw_text(editor.buffer(), corner, color, clip);
        // iced's text box scrolls, but has no bar to say that there is more.
        if let Some((from, to)) = part_on_view(editor.buffer()) {
            let length = ((to - from) * clip.height).max(16.0).min(clip.height);
            let top = clip.y + (clip.height - length) * from / (1.0 - (to - from));
            let bounds =
                Rectangle::new(Point::new(clip.x + clip.width + 2.0, top), Size::new(3.0, length));
            let bar = Quad { bounds, border: border::rounded(2), ..Quad::default() };
            self.fill_quad(bar, color.scale_alpha(0.3));
        }
    }

    fn fill_text(&mut self, text: Text, anchor: Point, color: Color, clip: Rectangle) {
        let paragraph = Paragraph::with_text(text.as_ref());
        let corner = Rectangle::new(anchor, Size::ZERO).anchor(
            paragraph.min_bounds(),
            text.align_x,
            text.align_y,
        );
        self.fill_paragraph(&paragraph, corner, color, clip);
    }
}
