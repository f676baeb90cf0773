//! A few sentences and a row of answers.

use iced::widget::{column, container, row, text};
use iced::{Fill, Right};

use super::{Action, Dialog, Message};
use crate::app::App;
use crate::app::Element;
use crate::app::command::Chord;
use crate::app::keyboard::Press;
use crate::app::theme::{GAP, ROOMY, Weight};
use crate::app::widget::text_button;
use crate::language::t;

type Deed = Box<dyn FnOnce(&mut App)>;

type KeyDeed = Box<dyn FnOnce(&mut App, Chord)>;

pub struct Question {
    pub title: String,
    pub body: String,
    /// The first is what Enter does at first. The last does nothing, as Esc does.
    answers: Vec<(String, Deed)>,
    selected: usize,
    /// For a question that any key answers: what to do with that key, and the key.
    on_any_key: Option<KeyDeed>,
    pressed: Option<Chord>,
}

impl From<Question> for Dialog {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}

impl Question {
    pub fn new(title: String, body: String) -> Self {
        Self::dismissed_by(t!("cancel"), title, body)
    }

    pub fn dismissed_by(label: String, title: String, body: String) -> Self {
        Self {
            title,
            body,
            answers: vec![(label, Box::new(|_| {}))],
            selected: 0,
            on_any_key: None,
            pressed: None,
        }
    }

    pub fn on_any_key(self, deed: impl FnOnce(&mut App, Chord) + 'static) -> Self {
        Self { on_any_key: Some(Box::new(deed)), ..self }
    }

    pub fn option(mut self, label: String, deed: impl FnOnce(&mut App) + 'static) -> Self {
        self.answers.insert(self.answers.len() - 1, (label, Box::new(deed)));
        self
    }

    pub(super) fn answer(self, app: &mut App, index: usize) {
        if let Some((deed, chord)) = self.on_any_key.zip(self.pressed) {
            deed(app, chord);
        } else if let Some((_, deed)) = self.answers.into_iter().nth(index) {
            deed(app);
        }
    }

    pub(super) fn on_key(&mut self, press: &Press) -> Action {
        if self.on_any_key.is_some() && !press.is_repeat {
            self.pressed = Some(press.chord.clone());
            return Action::Choose(0);
        }
        let count = self.answers.len();
        match press.chord.as_str() {
            "Enter" | "Space" if !press.is_repeat => return Action::Choose(self.selected),
            "Right" | "Tab" => self.selected = (self.selected + 1) % count,
            "Left" | "Shift+Tab" => self.selected = (self.selected + count - 1) % count,
            _ => {}
        }
        Action::None
    }

    pub(super) fn view(&self) -> Element<'_, Message> {
        let buttons = self.answers.iter().enumerate().map(|(index, (label, _))| {
            let weight = if index == self.selected { Weight::Primary } else { Weight::Plain };
            text_button(label.clone(), weight).on_press(Message::Answer(index)).into()
        });
        let buttons = container(row(buttons).spacing(GAP).wrap()).width(Fill).align_x(Right);
        column![text(&self.body).wrapping(text::Wrapping::WordOrGlyph), buttons]
            .spacing(ROOMY)
            .into()
    }
}
