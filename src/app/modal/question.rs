//! A few sentences and a row of answers.

use iced::widget::{column, container, row, text};
use iced::{Fill, Right};

use super::message::{Message, Reaction};
use crate::app::command::{Chord, Press};
use crate::app::renderer::Element;
use crate::app::theme::{GAP, ROOMY, Weight};
use crate::app::widget::text_button;
use crate::language::t;

pub struct Question<Answer> {
    pub title: String,
    pub body: String,
    /// The first is what Enter does at first.
    options: Vec<(String, Answer)>,
    /// The last button, which does nothing, as Esc does.
    dismissal: String,
    selected: usize,
    /// For a question that any key answers.
    on_any_key: Option<Box<dyn Fn(Chord) -> Answer>>,
}

impl<Answer> Question<Answer> {
    pub fn new(title: String, body: String) -> Self {
        Self::dismissed_by(t!("cancel"), title, body)
    }

    pub fn dismissed_by(dismissal: String, title: String, body: String) -> Self {
        Self { title, body, options: Vec::new(), dismissal, selected: 0, on_any_key: None }
    }

    pub fn option(mut self, label: String, answer: Answer) -> Self {
        self.options.push((label, answer));
        self
    }

    pub fn on_any_key(self, answer: impl Fn(Chord) -> Answer + 'static) -> Self {
        Self { on_any_key: Some(Box::new(answer)), ..self }
    }

    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.options.iter().map(|(_, answer)| answer)
    }

    pub fn update(&mut self, message: Message) -> Reaction<Answer> {
        match message {
            Message::Key(press) => self.on_key(press),
            Message::Answer(index) => self.choose(index),
            Message::Cancel => Reaction::Close(None),
            _ => Reaction::None,
        }
    }

    fn choose(&mut self, index: usize) -> Reaction<Answer> {
        Reaction::Close(self.options.drain(..).nth(index).map(|(_, answer)| answer))
    }

    fn on_key(&mut self, press: Press) -> Reaction<Answer> {
        if let Some(answer) = &self.on_any_key
            && !press.is_repeat
        {
            return Reaction::Close(Some(answer(press.chord)));
        }
        let count = self.options.len() + 1;
        match press.chord.as_str() {
            "Enter" | "Space" if !press.is_repeat => return self.choose(self.selected),
            "Right" | "Tab" => self.selected = (self.selected + 1) % count,
            "Left" | "Shift+Tab" => self.selected = (self.selected + count - 1) % count,
            _ => {}
        }
        Reaction::None
    }

    pub fn view(&self) -> Element<'_, Message> {
        let labels = self.options.iter().map(|(label, _)| label).chain([&self.dismissal]);
        let buttons = labels.enumerate().map(|(index, label)| {
            let weight = if index == self.selected { Weight::Primary } else { Weight::Plain };
            text_button(label.clone(), weight).on_press(Message::Answer(index)).into()
        });
        let buttons = container(row(buttons).spacing(GAP).wrap()).width(Fill).align_x(Right);
        column![text(&self.body).wrapping(text::Wrapping::WordOrGlyph), buttons]
            .spacing(ROOMY)
            .into()
    }
}
