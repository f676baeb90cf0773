//! Dialogs. Each works by the keyboard alone, and its answer is a request: plain data.
//!
//! `question`, `picker`, `form` and `help` are the four kinds, and `katago` is one of its own.
//! The public modules make the dialogs.

pub mod commands;
mod dialog;
pub mod engine;
pub mod export;
pub mod files;
mod form;
pub mod game_info;
pub mod games;
pub mod guess;
mod help;
mod katago;
mod message;
pub mod my_games;
pub mod new_game;
mod picker;
pub mod preferences;
pub mod prompts;
mod question;
pub mod review;
pub mod worksheet;

pub use dialog::Dialog;
use form::Choices;
pub use help::Help;
use iced::Task;
use iced::advanced::widget::{self, operation::focusable};
use iced::widget::operation;
pub use katago::Setup;
pub use message::Message;
use message::Reaction;
pub use picker::{Picker, Row};
pub use question::Question;

use super::job::{Ticket, Work};
use super::menu::Topic;
use super::renderer::Element;
use super::request::{Request, TabId, TabRequest};

pub enum Modal {
    /// Its answer can only go to the tab that it was opened for.
    ForTab(TabId, Dialog<TabRequest>),
    ForWindow(Dialog<Request>),
    Setup(Box<Setup>),
}

pub enum Answer {
    ForTab(TabId, TabRequest),
    ForWindow(Request),
}

pub enum Action {
    None,
    /// Moves the focus or scrolls.
    Operate(Task<()>),
    Offer(Topic),
    Start(Work),
    Closed(Option<Box<Answer>>),
}

/// The last one is on view, so a question that arrives late hides nothing for good.
#[derive(Default)]
pub struct Modals(Vec<Modal>);

impl Modal {
    fn tab(&self) -> Option<TabId> {
        match self {
            Self::ForTab(tab, _) => Some(*tab),
            Self::ForWindow(_) | Self::Setup(_) => None,
        }
    }
}

impl Modals {
    /// A form opens with the last choices.
    pub fn push(&mut self, mut modal: Modal, last: &Choices) {
        match &mut modal {
            Modal::ForTab(_, Dialog::Form(frame)) => frame.recall(last),
            Modal::ForWindow(Dialog::Form(frame)) => frame.recall(last),
            _ => {}
        }
        self.0.push(modal);
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    #[cfg(test)]
    pub fn top(&self) -> Option<&Modal> {
        self.0.last()
    }

    /// Whether a dialog waits to give this tab its answer, so that nothing may take its place.
    pub fn concern(&self, tab: TabId) -> bool {
        self.0.iter().any(|modal| modal.tab() == Some(tab))
    }

    /// Closes the dialogs of tabs that have gone, and says whether there were any.
    pub fn withdraw_unless(&mut self, is_open: impl Fn(TabId) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|modal| modal.tab().is_none_or(&is_open));
        self.0.len() < before
    }

    pub fn withdraw_questions_about_closing(&mut self) {
        self.0.retain(|modal| match modal {
            Modal::ForTab(_, Dialog::Question(question)) => {
                !question.answers().any(|answer| matches!(answer, TabRequest::Discard(_)))
            }
            _ => true,
        });
    }

    pub fn update(&mut self, message: Message, last: &mut Choices) -> Action {
        let reaction = match self.0.last_mut() {
            Some(Modal::ForTab(tab, dialog)) => {
                dialog.update(message).map(|request| Answer::ForTab(*tab, request))
            }
            Some(Modal::ForWindow(dialog)) => dialog.update(message).map(Answer::ForWindow),
            Some(Modal::Setup(setup)) => setup.update(message).map(Answer::ForWindow),
            None => Reaction::None,
        };
        match reaction {
            Reaction::None => Action::None,
            Reaction::Refocus => Action::Operate(self.focus()),
            Reaction::Scroll(y) => Action::Operate(operation::scroll_by(
                help::PAGE,
                operation::AbsoluteOffset { x: 0.0, y },
            )),
            Reaction::Start(work) => Action::Start(work),
            Reaction::Offer(topic) => Action::Offer(topic),
            Reaction::Close(answer) => {
                match self.0.pop().filter(|_| answer.is_some()) {
                    Some(Modal::ForTab(_, Dialog::Form(frame))) => frame.remember(last),
                    Some(Modal::ForWindow(Dialog::Form(frame))) => frame.remember(last),
                    _ => {}
                }
                Action::Closed(answer.map(Box::new))
            }
        }
    }

    pub fn receive(&mut self, ticket: Ticket) -> Action {
        for (place, modal) in self.0.iter_mut().enumerate() {
            match modal {
                Modal::ForTab(_, dialog) => dialog.receive(ticket),
                Modal::ForWindow(dialog) => dialog.receive(ticket),
                Modal::Setup(setup) => match setup.receive(ticket) {
                    Reaction::Start(work) => return Action::Start(work),
                    Reaction::Close(answer) => {
                        self.0.remove(place);
                        return Action::Closed(answer.map(Answer::ForWindow).map(Box::new));
                    }
                    _ => {}
                },
            }
        }
        Action::None
    }

    /// What the top dialog's preview needs done next.
    pub fn next_work(&mut self) -> Option<Work> {
        match self.0.last_mut()? {
            Modal::ForWindow(Dialog::Form(frame)) => frame.proof.as_mut()?.next_work(),
            _ => None,
        }
    }

    /// Gives the keyboard to the top dialog's text box, or to no text box at all.
    pub fn focus(&self) -> Task<()> {
        let text_box = match self.0.last() {
            Some(Modal::ForTab(_, dialog)) => dialog.focused_box(),
            Some(Modal::ForWindow(dialog)) => dialog.focused_box(),
            Some(Modal::Setup(_)) | None => None,
        };
        match text_box {
            Some(id) => Task::batch([operation::focus(id.clone()), operation::select_all(id)]),
            None => widget::operate(focusable::unfocus()),
        }
    }

    pub fn view(&self) -> Option<Element<'_, Message>> {
        Some(match self.0.last()? {
            Modal::ForTab(_, dialog) => dialog.view(),
            Modal::ForWindow(dialog) => dialog.view(),
            Modal::Setup(setup) => setup.view(),
        })
    }
}
