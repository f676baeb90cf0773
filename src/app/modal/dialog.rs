//! A dialog of any kind, on its card.

use iced::advanced::widget::Id;
use iced::widget::{center, column, container, opaque, text};

use super::form::{Form, Frame};
use super::help::Help;
use super::message::{Message, Reaction};
use super::picker::{self, Picker};
use super::question::Question;
use crate::app::job::Ticket;
use crate::app::renderer::Element;
use crate::app::theme::{self, LARGE_TEXT, ROOMY, WIDE};

const QUESTION_WIDTH: f32 = 520.0;
const LIST_WIDTH: f32 = 660.0;

pub enum Dialog<Answer> {
    Question(Question<Answer>),
    Picker(Picker<Answer>),
    Form(Frame<Answer>),
    Help(Help),
}

impl<Answer> From<Question<Answer>> for Dialog<Answer> {
    fn from(question: Question<Answer>) -> Self {
        Self::Question(question)
    }
}

impl<Answer> From<Picker<Answer>> for Dialog<Answer> {
    fn from(picker: Picker<Answer>) -> Self {
        Self::Picker(picker)
    }
}

impl<Answer> From<Help> for Dialog<Answer> {
    fn from(help: Help) -> Self {
        Self::Help(help)
    }
}

impl<Answer> Dialog<Answer> {
    pub fn form(form: impl Form<Answer = Answer> + 'static) -> Self {
        Self::Form(Frame::new(Box::new(form)))
    }

    pub fn update(&mut self, message: Message) -> Reaction<Answer> {
        let message = match message {
            Message::Key(press) if press.chord.as_str() == "Escape" => Message::Cancel,
            other => other,
        };
        match self {
            Self::Question(question) => question.update(message),
            Self::Picker(picker) => picker.update(message),
            Self::Form(frame) => frame.update(message),
            Self::Help(_) => Help::update(&message),
        }
    }

    pub fn receive(&mut self, ticket: Ticket) {
        if let Self::Form(frame) = self {
            frame.receive(ticket);
        }
    }

    pub fn focused_box(&self) -> Option<Id> {
        match self {
            Self::Question(_) | Self::Help(_) => None,
            Self::Picker(_) => Some(picker::FILTER_BOX),
            Self::Form(frame) => frame.focused_box(),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        match self {
            Self::Question(question) => {
                card(question.title.clone(), question.view(), QUESTION_WIDTH)
            }
            Self::Picker(picker) => card(picker.title.clone(), picker.view(), LIST_WIDTH),
            Self::Help(help) => card(help.title.clone(), help.view(), LIST_WIDTH),
            Self::Form(frame) => match &frame.doubt {
                Some(doubt) => card(doubt.title.clone(), doubt.view(), QUESTION_WIDTH),
                None => {
                    let (body, width) = frame.view();
                    card(frame.form.title(), body, width)
                }
            },
        }
    }
}

pub(super) fn card(title: String, body: Element<'_, Message>, width: f32) -> Element<'_, Message> {
    let title = text(title).size(LARGE_TEXT).wrapping(text::Wrapping::WordOrGlyph);
    let card = container(column![title, body].spacing(WIDE)).padding(ROOMY).width(width);
    opaque(center(card.style(theme::card(false))).padding(WIDE).style(theme::veil))
}
