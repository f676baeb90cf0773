//! What a row of the table says about its command.

use super::run::Run;
use crate::document::Document;
use crate::language::t;
use crate::store::settings::Settings;

/// The most that a command does to the tab on view. Its activity allows or forbids each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Nothing that an activity minds, or nothing but what the activity itself decides.
    View,
    /// Moves the cursor.
    Navigate,
    /// Changes the record.
    Edit,
    /// Tells what comes next in the record, or what is good here.
    Reveal,
    /// Begins another activity.
    Switch,
}

/// All that a row's `when` and `checked` can ask about.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub document: &'a Document,
    pub settings: &'a Settings,
    pub has_file: bool,
    pub has_other_tabs: bool,
    /// Whether the keyboard's cursor is on the board.
    pub has_cursor: bool,
    pub is_estimating: bool,
    pub is_reviewing: bool,
    pub is_analyzing: bool,
    pub shows_notes: bool,
    pub shows_library: bool,
    pub is_indexing: bool,
    pub searches_swapped: bool,
}

type Test = fn(&Facts<'_>) -> bool;

pub struct Entry {
    /// Stored in the settings with the user's keys, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub menu: Menu,
    pub keys: &'static [&'static str],
    pub effect: Effect,
    pub run: Run,
    pub enabled: Test,
    pub checked: Test,
    pub begins_group: bool,
    /// Whether holding its key runs it again and again.
    pub repeats: bool,
    /// Whether its key works while a text box has the focus.
    pub works_while_typing: bool,
}

impl Entry {
    pub const fn when(self, enabled: Test) -> Self {
        Self { enabled, ..self }
    }

    pub const fn checked(self, checked: Test) -> Self {
        Self { checked, ..self }
    }

    pub const fn group(self) -> Self {
        Self { begins_group: true, ..self }
    }

    pub const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn anywhere(self) -> Self {
        Self { works_while_typing: true, ..self }
    }
}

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
}
