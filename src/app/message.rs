//! All that can happen to the window. A message is data, and says whom it is for.

use std::path::PathBuf;

use super::command::{Command, Press, menu};
use super::job::Ticket;
use super::panel::tab_row;
use super::request::TabId;
use super::{library, modal, tab, window};

#[derive(Debug, Clone)]
pub enum Message {
    Run(Command),
    Key(Press),
    Tab(TabId, tab::Message),
    TabRow(tab_row::Message),
    Menu(menu::Message),
    Modal(modal::Message),
    Library(library::Message),
    Window(window::Message),
    /// From a job that belongs to no tab.
    Job(Ticket),
    /// From the system's file dialog; `None` if it could not be shown.
    Chosen(Option<Vec<PathBuf>>),
}
