//! What happens to a dialog, and what it makes of that.

use iced::widget::text_editor;

use crate::app::command::Press;
use crate::app::job::Work;
use crate::app::menu::Topic;

#[derive(Debug, Clone)]
pub enum Message {
    Key(Press),
    Cancel,
    /// A question's or a form's button, or a picker's row.
    Answer(usize),
    /// In the form's field with this number.
    Field(usize, Entry),
    /// In a form's preview: by so many pages, and nearer or back.
    Turn(isize),
    Zoom,
    // These are a picker's.
    Select(usize),
    PickSelected,
    /// A right click on the row at this place of the list.
    Offer(usize),
    Button(usize),
    Filter(String),
    Scroll(f32),
}

/// What the user does in a field.
#[derive(Debug, Clone)]
pub enum Entry {
    Focus,
    Type(String),
    Edit(text_editor::Action),
    Choose(usize),
}

pub enum Reaction<Answer> {
    None,
    /// The keyboard's focus has moved within the dialog.
    Refocus,
    /// Scroll the help by so many pixels.
    Scroll(f32),
    Offer(Topic),
    Start(Work),
    Close(Option<Answer>),
}

impl<Answer> Reaction<Answer> {
    pub fn map<Other>(self, address: impl FnOnce(Answer) -> Other) -> Reaction<Other> {
        match self {
            Self::None => Reaction::None,
            Self::Refocus => Reaction::Refocus,
            Self::Scroll(y) => Reaction::Scroll(y),
            Self::Offer(topic) => Reaction::Offer(topic),
            Self::Start(work) => Reaction::Start(work),
            Self::Close(answer) => Reaction::Close(answer.map(address)),
        }
    }
}
