//! A widget that shows a [`Bitmap`] as large as fits. Where it can scroll, that is its full width.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::{Length, Rectangle, Size, Theme};

use crate::app::renderer::{Bitmap, Element, Renderer};

/// In widths. A strip of the board one line wide would need a vast sprite.
const TALLEST: f32 = 3.0;

struct Photo<'a>(&'a Bitmap);

pub fn photo<'a, Message: 'a>(bitmap: &'a Bitmap) -> Element<'a, Message> {
    Element::new(Photo(bitmap))
}

impl<Message> Widget<Message, Theme, Renderer> for Photo<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let room = limits.max();
        let proportion = self.0.proportion();
        let width = room.width.min(room.height.min(TALLEST * room.width) / proportion).floor();
        layout::Node::new(Size::new(width, (width * proportion).floor()))
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        renderer.draw_bitmap(self.0, layout.bounds());
    }
}
