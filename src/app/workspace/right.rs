//! The right side: the graph, the tree, the notes and the comment.

use iced::widget::{column, container, mouse_area, text};
use iced::{Event, FillPortion, mouse, padding};

use super::Workspace;
use crate::app::command::{Command, Effect};
use crate::app::message::Message;
use crate::app::panel::{graph, notes};
use crate::app::renderer::Element;
use crate::app::theme::{GAP, WIDE};
use crate::app::widget::{caption, horizontal_line, listener, optional};
use crate::app::words::shortened;
use crate::app::{tab, window};
use crate::language::t;

/// The most that the notes take of the window's height.
const NOTES_SHARE: f32 = 0.24;

impl<'a> Workspace<'a> {
    pub(super) fn right_panel(self) -> Element<'a, Message> {
        if !self.tab.activity.allows(Effect::Reveal) {
            return self.hidden_answers();
        }
        let document = &self.tab.document;
        let share = (self.settings.tree_share * 100.0) as u16;
        let splitter = mouse_area(container(horizontal_line()).padding(padding::bottom(GAP)))
            .interaction(mouse::Interaction::ResizingVertically)
            .on_press(Message::Window(window::Message::Splitting(true)));
        let tree = self.addressed(self.tab.tree.view(document), tab::Message::Tree);
        let comment = self.addressed(self.tab.comment.view(document), tab::Message::Comment);
        let panel = column![
            optional(self.graph()),
            container(tree).height(FillPortion(share)),
            optional(self.tab.notes.is_open.then(|| self.notes())),
            splitter,
            container(comment).height(FillPortion(100 - share)).padding(padding::all(GAP).top(0)),
        ];
        let is_splitting = self.window.is_splitting;
        listener(panel, move |heard| {
            let message = match heard.event {
                Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                    window::Message::SplitAt(heard.pointer?.y / heard.size.height)
                }
                Event::Mouse(mouse::Event::ButtonReleased(_)) => window::Message::Splitting(false),
                _ => return None,
            };
            is_splitting.then_some(Message::Window(message))
        })
    }

    fn hidden_answers(self) -> Element<'a, Message> {
        let words = match self.tab.activity.harmless_comment(&self.tab.document) {
            Some(comment) => text(shortened(&comment, 900)),
            None => caption(t!("answers-hidden")),
        };
        container(words.wrapping(text::Wrapping::WordOrGlyph)).padding(WIDE).clip(true).into()
    }

    pub fn graph(self) -> Option<Element<'a, Message>> {
        let document = &self.tab.document;
        let fresh = self.tab.review.as_ref().map(|review| review.results_for(document));
        Some(self.addressed(graph::view(document, fresh.unwrap_or_default())?, tab::Message::Slide))
    }

    fn notes(self) -> Element<'a, Message> {
        let id = self.tab.id;
        let notes = self.tab.notes.view(&self.tab.document, self.window.size.height * NOTES_SHARE);
        notes.map(move |message| match message {
            notes::Message::GoTo(place) => Message::Tab(id, tab::Message::GoTo(place)),
            notes::Message::Close => Message::Run(Command::Notes),
        })
    }
}
