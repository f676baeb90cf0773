//! All that can happen to the window. A message is data, and says whom it is for.

use std::path::PathBuf;

use super::command::{Command, Press};
use super::job::Ticket;
use super::panel::{board, tab_row};
use super::request::TabId;
use super::{coach, library, menu, modal, tab, welcome, window};

#[derive(Debug, Clone)]
pub enum Message {
    Run(Command),
    Key(Press),
    Tab(TabId, tab::Message),
    TabRow(tab_row::Message),
    Menu(menu::Message),
    Modal(modal::Message),
    Library(library::Message),
    Coach(coach::Message),
    Welcome(welcome::Message),
    Window(window::Message),
    /// From a job that belongs to no tab.
    Job(Ticket),
    /// From the system's file dialog; `None` if it could not be shown.
    Chosen(Option<Vec<PathBuf>>),
}

impl Message {
    /// Whether the user has done something with the mouse, so that a key before it must come first.
    pub fn is_click(&self) -> bool {
        use board::Message::{Press, RightPress, Wheel};
        match self {
            Self::Tab(_, tab::Message::Board(own)) => {
                matches!(own, Press(_) | RightPress(_) | Wheel(_))
            }
            Self::Tab(_, own) => {
                matches!(
                    own,
                    tab::Message::Tree(_)
                        | tab::Message::Pick(_)
                        | tab::Message::Set(_)
                        | tab::Message::Slide(_)
                        | tab::Message::Click(_)
                )
            }
            Self::Coach(own) => !matches!(own, coach::Message::Look | coach::Message::Hover(_)),
            Self::Library(own) => !matches!(own, library::Message::Point(_)),
            Self::Run(_) | Self::TabRow(_) | Self::Menu(_) | Self::Welcome(_) => true,
            Self::Key(_) | Self::Modal(_) | Self::Window(_) | Self::Job(_) | Self::Chosen(_) => {
                false
            }
        }
    }
}
