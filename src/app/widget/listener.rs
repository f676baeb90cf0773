//! Wraps a widget and hears each event after it, in step with the frame. A subscription would
//! hear them through a queue, where held keys pile up.

use iced::advanced::widget::operation::{self, Outcome, focusable};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer};
use iced::{Event, Length, Point, Rectangle, Size, Theme, Vector, keyboard};

use crate::app::renderer::Element;
use crate::app::renderer::Renderer;

pub struct Heard<'a> {
    pub event: &'a Event,
    /// For a key, whether a text box inside had the focus when it came.
    pub is_typing: bool,
    /// The pointer's place within the wrapped widget.
    pub pointer: Option<Point>,
    pub size: Size,
}

impl Heard<'_> {
    pub fn is_click(&self) -> bool {
        self.pointer.is_some() && matches!(self.event, Event::Mouse(mouse::Event::ButtonPressed(_)))
    }
}

type Reaction<'a, Message> = Box<dyn Fn(Heard<'_>) -> Option<Message> + 'a>;

struct Listener<'a, Message> {
    content: Element<'a, Message>,
    react: Reaction<'a, Message>,
}

pub fn listener<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    react: impl Fn(Heard<'_>) -> Option<Message> + 'a,
) -> Element<'a, Message> {
    Element::new(Listener { content: content.into(), react: Box::new(react) })
}

impl<Message> Widget<Message, Theme, Renderer> for Listener<'_, Message> {
    fn tag(&self) -> tree::Tag {
        self.content.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.content.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.content.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.content.as_widget().diff(tree);
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(tree, renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(tree, layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let is_typing = matches!(event, Event::Keyboard(keyboard::Event::KeyPressed { .. })) && {
            let mut count = focusable::count();
            self.operate(tree, layout, renderer, &mut operation::black_box(&mut count));
            matches!(count.finish(), Outcome::Some(count) if count.focused.is_some())
        };
        self.content
            .as_widget_mut()
            .update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
        let size = layout.bounds().size();
        let pointer = cursor.position_in(layout.bounds());
        if let Some(message) = (self.react)(Heard { event, is_typing, pointer, size }) {
            shell.publish(message);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(tree, layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(tree, renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(tree, layout, renderer, viewport, translation)
    }
}
