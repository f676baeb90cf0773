//! The comment box. It has its own undo, word by word; for the document, one stretch of typing
//! is one step.

mod coordinates;
mod versions;

use coordinates::{CoordinateHighlighter, coordinate_at};
use iced::advanced::text::highlighter::Format;
use iced::advanced::widget::Id;
use iced::widget::text_editor::{self, Binding, Content, Edit, KeyPress, Status};
use iced::widget::{column, text};
use iced::{Event, Fill, Vector, mouse};
use versions::Versions;

use super::App;
use super::Element;
use super::renderer::Renderer;
use super::theme::{self, GAP, Look, TIGHT};
use super::widget::{Heard, listener, optional, with_scroll_bar};
use super::words::shortened;
use crate::document::{Document, Revision};
use crate::go::{Point, Size};
use crate::language::t;
use crate::record::NodeId;

const ID: Id = Id::new("comment");
const LINE_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct CommentBox {
    content: Content<Renderer>,
    /// The game, node and revision that the content shows.
    shown: Option<(usize, NodeId, Revision)>,
    undone: Versions,
    done: Versions,
    /// Whether the last edit was a letter that the next one joins in one undo step.
    is_within_word: bool,
    /// Whether the caret is the user's. Until then it follows the pointer unseen.
    is_editing: bool,
    gesture: Option<Revision>,
    /// The point that the coordinate under the pointer or the caret names.
    pub spotlight: Option<Point>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Act(text_editor::Action),
    Hover(Option<iced::Point>),
    Leave,
    Undo,
    Redo,
}

impl CommentBox {
    pub fn follow(&mut self, document: &Document) {
        let now = Some((document.game_index(), document.cursor(), document.revision()));
        if self.shown != now {
            let comment = document.node().comment().unwrap_or_default();
            if comment.is_empty() && self.content.is_empty() && self.done.is_empty() {
                (self.shown, self.spotlight) = (now, None);
                return;
            }
            let content = Content::with_text(&comment);
            *self = Self { content, shown: now, is_editing: self.is_editing, ..Self::default() };
        }
    }

    /// Returns the new text if the message changed it.
    fn update(&mut self, message: Message, size: Size) -> Option<String> {
        let mut is_changed = false;
        match message {
            Message::Act(action) => {
                is_changed = action.is_edit();
                let is_letter = matches!(action, text_editor::Action::Edit(Edit::Insert(c)) if !c.is_whitespace());
                if is_changed && !(is_letter && self.is_within_word) {
                    self.done.push(&self.content);
                    self.undone = Versions::default();
                }
                self.is_within_word = matches!(action, text_editor::Action::Edit(Edit::Insert(_)));
                self.is_editing |= !matches!(action, text_editor::Action::Scroll { .. });
                self.content.perform(action);
            }
            Message::Hover(Some(place)) => self.content.perform(text_editor::Action::Click(place)),
            Message::Hover(None) | Message::Leave => {
                (self.spotlight, self.is_editing, self.gesture) = (None, false, None);
                return None;
            }
            Message::Undo | Message::Redo => {
                let (from, to) = match message {
                    Message::Undo => (&mut self.done, &mut self.undone),
                    _ => (&mut self.undone, &mut self.done),
                };
                let restored = from.pop()?;
                to.push(&self.content);
                self.content = restored;
                (is_changed, self.is_within_word) = (true, false);
            }
        }
        let text = self.content.line(0).unwrap_or_default().text.into_owned();
        self.spotlight = coordinate_at(&text, self.content.cursor().position.column, size);
        is_changed.then_some(text)
    }

    fn view(&self, size: Size) -> Element<'_, Message> {
        let editor = iced::widget::text_editor(&self.content)
            .id(ID)
            .placeholder(t!("comment-placeholder"))
            .height(Fill)
            .padding(GAP)
            .line_height(iced::Pixels(LINE_HEIGHT))
            .wrapping(text::Wrapping::WordOrGlyph)
            .style(theme::editor)
            .on_action(Message::Act)
            .key_binding(binding)
            .highlight_with::<CoordinateHighlighter>(size, |(), theme| Format {
                color: Some(Look::of(theme).accent),
                font: None,
            });
        listener(with_scroll_bar(editor, Message::Act), |heard| self.hear(&heard))
    }

    fn hear(&self, heard: &Heard<'_>) -> Option<Message> {
        match (heard.event, heard.pointer) {
            (Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)), None) => {
                self.is_editing.then_some(Message::Leave)
            }
            _ if self.is_editing || self.content.is_empty() => None,
            (Event::Mouse(mouse::Event::CursorMoved { .. }), place)
                if place.is_some() || self.spotlight.is_some() =>
            {
                Some(Message::Hover(place.map(|place| place - Vector::new(GAP, GAP))))
            }
            _ => None,
        }
    }
}

fn binding(press: KeyPress) -> Option<Binding<Message>> {
    let is_focused = matches!(press.status, Status::Focused { .. });
    let letter = press
        .key
        .to_latin(press.physical_key)
        .filter(|_| is_focused && press.modifiers.command() && !press.modifiers.alt());
    match (letter, press.modifiers.shift()) {
        (Some('z'), false) => Some(Binding::Custom(Message::Undo)),
        (Some('z'), true) | (Some('y'), _) => Some(Binding::Custom(Message::Redo)),
        _ => match Binding::from_key_press(press)? {
            Binding::Unfocus => {
                Some(Binding::Sequence(vec![Binding::Unfocus, Binding::Custom(Message::Leave)]))
            }
            // Some systems send the letter of a shortcut as text.
            Binding::Insert(_) if letter.is_some() => None,
            other => Some(other),
        },
    }
}

impl App {
    pub(super) fn on_comment(&mut self, message: Message) {
        if self.is_training() && matches!(&message, Message::Act(action) if action.is_edit()) {
            return;
        }
        let tab = self.tab_mut();
        if let Some(text) = tab.comment.update(message, tab.document.game().size()) {
            let document = &mut tab.document;
            document.continuing(&mut tab.comment.gesture, |document| document.set_comment(&text));
            tab.comment.shown =
                Some((document.game_index(), document.cursor(), document.revision()));
        }
    }

    pub(super) fn edit_comment(&mut self) {
        self.settings_mut().right_panel = true;
        self.on_comment(Message::Act(text_editor::Action::Move(text_editor::Motion::DocumentEnd)));
        self.tasks.push(iced::widget::operation::focus(ID));
    }

    pub(super) fn comment_panel(&self) -> Element<'_, super::Message> {
        let node = self.document().node();
        let name = node.simple_text("N").map(|name| shortened(&name, 80));
        let judgements = node.judgements().take(3).map(|judgement| judgement.name().local());
        let heading: Vec<String> = name.into_iter().chain(judgements).collect();
        let heading = (!heading.is_empty())
            .then(|| text(heading.join(" · ")).style(theme::colored(|look| look.accent)));
        let size = self.document().game().size();
        let editor = self.tab().comment.view(size).map(super::Message::Comment);
        let gap = if heading.is_some() { TIGHT } else { 0.0 };
        column![optional(heading), editor].spacing(gap).into()
    }
}
