//! One table of commands feeds the menus, the keys, the palette, the help and the manual.

mod chord;
mod keymap;
mod palette;
mod rebind;
mod table;

pub use chord::Chord;
pub use keymap::Keymap;
pub use table::Command;

use super::Element;
use super::theme::Weight;
use super::widget::{Icon, icon_button, wide_button, with_tip};
use super::{App, Message};
use crate::language::{Phrase, t};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Game,
    Navigate,
    Tree,
    Tools,
    Annotate,
    Study,
    Library,
    View,
    Help,
}

impl Menu {
    pub const ALL: [Self; 11] = [
        Self::File,
        Self::Edit,
        Self::Game,
        Self::Navigate,
        Self::Tree,
        Self::Tools,
        Self::Annotate,
        Self::Study,
        Self::Library,
        Self::View,
        Self::Help,
    ];

    pub fn title(self) -> String {
        match self {
            Self::File => t!("menu-file"),
            Self::Edit => t!("menu-edit"),
            Self::Game => t!("menu-game"),
            Self::Navigate => t!("menu-navigate"),
            Self::Tree => t!("menu-tree"),
            Self::Tools => t!("menu-tools"),
            Self::Annotate => t!("menu-annotate"),
            Self::Study => t!("menu-study"),
            Self::Library => t!("menu-library"),
            Self::View => t!("menu-view"),
            Self::Help => t!("menu-help"),
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        Command::ALL.iter().copied().filter(move |command| command.entry().menu == self)
    }
}

pub struct Entry {
    /// Stored in the settings with the user's keys, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub menu: Menu,
    pub keys: &'static [&'static str],
    run: fn(&mut App),
    enabled: fn(&App) -> bool,
    checked: Option<fn(&App) -> bool>,
    pub begins_group: bool,
    /// Whether holding its key runs it again and again.
    pub repeats: bool,
    /// Whether its key works while a text box has the focus.
    pub works_while_typing: bool,
}

impl Entry {
    const fn when(self, enabled: fn(&App) -> bool) -> Self {
        Self { enabled, ..self }
    }

    const fn checked(self, checked: fn(&App) -> bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    const fn group(self) -> Self {
        Self { begins_group: true, ..self }
    }

    const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    const fn anywhere(self) -> Self {
        Self { works_while_typing: true, ..self }
    }
}

impl Command {
    pub fn label(self) -> String {
        Phrase::plain(self.entry().label).local()
    }
}

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        (command.entry().enabled)(self) && self.training_allows(command)
    }

    pub(super) fn is_checked(&self, command: Command) -> bool {
        command.entry().checked.is_some_and(|checked| checked(self))
    }

    pub(super) fn run(&mut self, command: Command) {
        self.open_menu = None;
        if self.is_enabled(command) {
            self.notice = None;
            (command.entry().run)(self);
        }
    }

    /// The message for a button, which is disabled when there is none.
    pub(super) fn message_for(&self, command: Command) -> Option<Message> {
        self.is_enabled(command).then_some(Message::Run(command))
    }

    fn tip(&self, command: Command) -> String {
        match self.keymap.first_key(command) {
            Some(key) => format!("{}  ({key})", command.label()),
            None => command.label(),
        }
    }

    pub(super) fn command_icon(&self, command: Command, icon: Icon) -> Element<'_, Message> {
        let button = icon_button(icon, Weight::Quiet.selected_if(self.is_checked(command)));
        with_tip(button.on_press_maybe(self.message_for(command)), self.tip(command))
    }

    pub(super) fn command_button(
        &self,
        command: Command,
        label: String,
        weight: Weight,
    ) -> Element<'_, Message> {
        let button = wide_button(label, weight.selected_if(self.is_checked(command)));
        with_tip(button.on_press_maybe(self.message_for(command)), self.tip(command))
    }
}
