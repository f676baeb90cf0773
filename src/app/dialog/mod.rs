//! The kinds of dialog: a question, a form, a list to pick from, and help. Each works by the
//! keyboard alone, and carries what is to happen when it is answered.

mod form;
mod picker;
mod question;

pub use form::{Field, Form};
use iced::Task;
use iced::advanced::widget::{self, operation::focusable};
use iced::widget::{center, column, container, opaque, operation, text};
pub use picker::{Picker, Row};
pub use question::Question;

use super::App;
use super::Element;
use super::keyboard::Press;
use super::theme::{self, LARGE_TEXT, ROOMY, WIDE};

pub enum Dialog {
    Question(Question),
    Form(Form),
    Picker(Picker),
    Help(super::help::Help),
}

#[derive(Debug, Clone)]
pub enum Message {
    Key(Press),
    Cancel,
    Answer(usize),
    Form(form::Message),
    Picker(picker::Message),
}

/// What a dialog wants of the window.
enum Action {
    None,
    Close,
    /// Close, and carry out the choice with this number.
    Choose(usize),
    /// The keyboard's focus has moved within the dialog.
    Refocus,
    /// Scroll the help by so many pixels.
    Scroll(f32),
}

impl Dialog {
    fn update(&mut self, message: Message) -> Action {
        match (self, message) {
            (_, Message::Cancel) => Action::Close,
            (_, Message::Key(press)) if press.chord.as_str() == "Escape" => Action::Close,
            (_, Message::Answer(index)) => Action::Choose(index),
            (Self::Question(question), Message::Key(press)) => question.on_key(&press),
            (Self::Form(form), Message::Key(press)) => form.on_key(&press),
            (Self::Form(form), Message::Form(message)) => form.update(message),
            (Self::Picker(picker), Message::Key(press)) => picker.on_key(&press),
            (Self::Picker(picker), Message::Picker(message)) => picker.update(message),
            (Self::Help(_), Message::Key(press)) => match press.chord.as_str() {
                "Enter" => Action::Close,
                "Down" => Action::Scroll(60.0),
                "Up" => Action::Scroll(-60.0),
                "PageDown" | "Space" => Action::Scroll(400.0),
                "PageUp" => Action::Scroll(-400.0),
                _ => Action::None,
            },
            _ => Action::None,
        }
    }

    fn focused_box(&self) -> Option<widget::Id> {
        match self {
            Self::Question(_) | Self::Help(_) => None,
            Self::Form(form) => form.focused_box(),
            Self::Picker(_) => Some(picker::FILTER_BOX),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (title, body, width) = match self {
            Self::Question(question) => (&question.title, question.view(), 520.0),
            Self::Form(form) => (&form.title, form.view(), form.width()),
            Self::Picker(picker) => (&picker.title, picker.view(), 660.0),
            Self::Help(help) => (&help.title, help.view(), 660.0),
        };
        let title = text(title).size(LARGE_TEXT).wrapping(text::Wrapping::WordOrGlyph);
        let card = container(column![title, body].spacing(WIDE)).padding(ROOMY).width(width);
        opaque(center(card.style(theme::card(false))).padding(WIDE).style(theme::veil))
    }
}

impl App {
    pub(super) fn show(&mut self, dialog: impl Into<Dialog>) {
        self.open_menu = None;
        self.pointer.reset();
        self.dialogs.push(dialog.into());
        self.refocus();
    }

    pub(super) fn on_dialog(&mut self, message: Message) {
        let action = self.dialogs.last_mut().map_or(Action::None, |dialog| dialog.update(message));
        match action {
            Action::None => return,
            Action::Refocus => {}
            Action::Scroll(y) => self.tasks.push(operation::scroll_by(
                super::help::PAGE,
                operation::AbsoluteOffset { x: 0.0, y },
            )),
            Action::Close => drop(self.dialogs.pop()),
            Action::Choose(index) => match self.dialogs.pop() {
                Some(Dialog::Question(question)) => question.answer(self, index),
                Some(Dialog::Form(form)) => form.submit(self, index),
                Some(Dialog::Picker(picker)) => picker.pick(self, index),
                Some(Dialog::Help(_)) | None => {}
            },
        }
        self.refocus();
    }

    /// Gives the keyboard to the top dialog's text box, or to no text box at all.
    fn refocus(&mut self) {
        self.tasks.push(match self.dialogs.last().and_then(Dialog::focused_box) {
            Some(id) => Task::batch([operation::focus(id.clone()), operation::select_all(id)]),
            None => widget::operate(focusable::unfocus()),
        });
    }
}
