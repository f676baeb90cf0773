//! The comment box. It has its own undo, word by word; for the document, one stretch of typing
//! is one step.

mod coordinates;
mod versions;

use coordinates::{CoordinateHighlighter, coordinate_at};
use iced::advanced::text::highlighter::Format;
use iced::advanced::widget::Id;
use iced::widget::text_editor::{Action, Binding, Content, Edit, KeyPress, Motion, Status};
use iced::widget::{column, text, text_editor};
use iced::{Event, Fill, Vector, mouse};
use versions::Versions;

use crate::app::renderer::{Element, Renderer};
use crate::app::theme::{self, GAP, Look, TIGHT};
use crate::app::widget::{Heard, listener, optional, with_scroll_bar};
use crate::app::words::shortened;
use crate::document::{Document, Place, Revision};
use crate::go::Point;
use crate::language::t;

pub const ID: Id = Id::new("comment");
const LINE_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct CommentBox {
    content: Content<Renderer>,
    shown: Option<Shown>,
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

/// What the content shows.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    place: Place,
    /// Another game may take this one's place, and that changes the count.
    shape_changes: u64,
    revision: Revision,
}

impl Shown {
    fn of(document: &Document) -> Self {
        Self {
            place: document.place(),
            shape_changes: document.shape_changes(),
            revision: document.revision(),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Act(Action),
    Hover(iced::Point),
    Leave,
    Undo,
    Redo,
}

impl Message {
    pub const TO_END: Self = Self::Act(Action::Move(Motion::DocumentEnd));

    pub fn is_edit(&self) -> bool {
        match self {
            Self::Act(action) => action.is_edit(),
            Self::Undo | Self::Redo => true,
            Self::Hover(_) | Self::Leave => false,
        }
    }
}

impl CommentBox {
    /// An edit of anything but this comment, such as a review that ends, leaves the box as it is.
    pub fn follow(&mut self, document: &Document) {
        let now = Shown::of(document);
        let before = self.shown.replace(now);
        if before == Some(now) {
            return;
        }
        let comment = document.node().comment().unwrap_or_default();
        let is_same_node = before.is_some_and(|before| {
            before.place == now.place && before.shape_changes == now.shape_changes
        });
        let is_untouched_blank = self.content.is_empty() && self.done.is_empty();
        if (is_same_node || is_untouched_blank) && self.shows(&comment) {
            return;
        }
        let mut content = Content::with_text(&comment);
        // The record may spell a text otherwise than it was typed, as a space for a tab.
        if is_same_node && self.is_editing {
            content.move_to(self.content.cursor());
        }
        *self = Self { content, shown: Some(now), is_editing: self.is_editing, ..Self::default() };
    }

    fn shows(&self, comment: &str) -> bool {
        self.content.line(0).unwrap_or_default().text == comment
    }

    pub fn update(&mut self, message: Message, document: &mut Document) {
        self.follow(document);
        let is_changed = match message {
            Message::Act(action) => self.perform(action),
            Message::Hover(place) => {
                self.content.perform(Action::Click(place));
                false
            }
            Message::Undo => {
                self.is_within_word = false;
                self.done.restore(&mut self.content, &mut self.undone)
            }
            Message::Redo => {
                self.is_within_word = false;
                self.undone.restore(&mut self.content, &mut self.done)
            }
            Message::Leave => {
                self.spotlight = None;
                self.is_editing = false;
                self.gesture = None;
                return;
            }
        };
        let text = self.content.line(0).unwrap_or_default().text;
        let caret = self.content.cursor().position.column;
        self.spotlight = coordinate_at(&text, caret, document.game().size());
        if is_changed {
            document.continuing(&mut self.gesture, |document| document.set_comment(&text));
            self.shown = Some(Shown::of(document));
        }
    }

    /// Says whether the text has changed.
    fn perform(&mut self, action: Action) -> bool {
        let is_edit = action.is_edit();
        let is_letter = matches!(action, Action::Edit(Edit::Insert(sign)) if !sign.is_whitespace());
        if is_edit && !(is_letter && self.is_within_word) {
            self.done.push(&self.content);
            self.undone = Versions::default();
        }
        self.is_within_word = matches!(action, Action::Edit(Edit::Insert(_)));
        self.is_editing |= !matches!(action, Action::Scroll { .. });
        self.content.perform(action);
        is_edit
    }

    /// The box, below the node's name and judgements.
    pub fn view(&self, document: &Document) -> Element<'_, Message> {
        let node = document.node();
        let name = node.simple_text("N").map(|name| shortened(&name, 80));
        let judgements = node.judgements().take(3).map(|judgement| judgement.name().local());
        let heading: Vec<String> = name.into_iter().chain(judgements).collect();
        let heading = (!heading.is_empty())
            .then(|| text(heading.join(" · ")).style(theme::colored(|look| look.accent)));
        let editor = text_editor(&self.content)
            .id(ID)
            .placeholder(t!("comment-placeholder"))
            .height(Fill)
            .padding(GAP)
            .line_height(iced::Pixels(LINE_HEIGHT))
            .wrapping(text::Wrapping::WordOrGlyph)
            .style(theme::editor)
            .on_action(Message::Act)
            .key_binding(binding)
            .highlight_with::<CoordinateHighlighter>(document.game().size(), |(), theme| Format {
                color: Some(Look::of(theme).accent),
                font: None,
            });
        let editor = listener(with_scroll_bar(editor, Message::Act), |heard| self.hear(&heard));
        let gap = if heading.is_some() { TIGHT } else { 0.0 };
        column![optional(heading), editor].spacing(gap).into()
    }

    fn hear(&self, heard: &Heard<'_>) -> Option<Message> {
        match (heard.event, heard.pointer) {
            (Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)), None) => {
                self.is_editing.then_some(Message::Leave)
            }
            _ if self.is_editing || self.content.is_empty() => None,
            (Event::Mouse(mouse::Event::CursorMoved { .. }), Some(place)) => {
                Some(Message::Hover(place - Vector::new(GAP, GAP)))
            }
            (Event::Mouse(mouse::Event::CursorMoved { .. }), None) => {
                self.spotlight.map(|_| Message::Leave)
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
