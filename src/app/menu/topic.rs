//! What each menu holds. The commands' names, keys and states all come from the table.

use std::path::PathBuf;

use crate::app::command::{Chord, Command, Commands, Listing, Menu};
use crate::language::t;

/// What a menu is about: a title of the bar, or whatever got a right click.
#[derive(Debug, Clone, PartialEq)]
pub enum Topic {
    Bar(Menu),
    /// The one at the cursor.
    Node,
    /// The one on view.
    Tab,
    Panels,
    /// The text box that has the focus.
    Text,
    Recent(PathBuf),
    Analysis,
    /// The one on the board, from a set's grid.
    Problem,
    /// From the coach's list of mistakes.
    MyMove,
    LibraryGame,
    LibrarySearch,
    /// The selected row of a dialog's list, with the label and the key of each button for it.
    Row(Vec<(usize, String, Option<Chord>)>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Run(Command),
    /// What Ctrl and this letter do in a text box.
    Shortcut(char),
    Open(PathBuf),
    Forget(PathBuf),
    PickRow,
    Button(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Item {
    pub label: String,
    pub key: String,
    pub is_checked: bool,
    pub begins_group: bool,
    pub choice: Option<Choice>,
    pub submenu: Vec<Item>,
}

impl Item {
    fn new(label: String, choice: Choice) -> Self {
        Self { label, choice: Some(choice), ..Self::default() }
    }

    fn of(command: Command, commands: Commands<'_>) -> Self {
        Self {
            label: command.label(),
            key: commands.keymap.first_key(command).unwrap_or_default(),
            is_checked: commands.is_checked(command),
            begins_group: command.entry().begins_group,
            choice: commands.if_enabled(command).map(Choice::Run),
            submenu: Vec::new(),
        }
    }

    pub fn is_enabled(&self) -> bool {
        self.choice.is_some() || !self.submenu.is_empty()
    }
}

impl Topic {
    pub fn items(&self, commands: Commands<'_>) -> Vec<Item> {
        use Command::*;
        match self {
            Self::Bar(menu) => nested(Command::in_menu(*menu), commands),
            Self::Node => {
                let first: &[&[Command]] = &[
                    &[MakeMain, ShiftLeft, ShiftRight],
                    &[Cut, Copy, Paste],
                    &[DeleteBranch, DeleteMove, DeleteSiblings],
                    &[Fold, FoldVariations, UnfoldAll],
                    &[MarkRight, MarkWrong],
                    &[EditComment, NameNode],
                ];
                let mut items = grouped(first, commands);
                items.extend(nested(listed_under(Listing::Figures), commands));
                items.extend(nested(listed_under(Listing::Judge), commands));
                items
            }
            Self::Tab => grouped(&[&[Save, SaveAs, Lock], &[Close, CloseOthers]], commands),
            Self::Panels => {
                listed_under(Listing::Panels).map(|one| Item::of(one, commands)).collect()
            }
            Self::Text => text_items(),
            Self::Recent(path) => vec![
                Item::new(t!("bar-open"), Choice::Open(path.clone())),
                Item::new(t!("recent-forget"), Choice::Forget(path.clone())),
            ],
            Self::Analysis => grouped(&[&[Analyze, Ownership, Confine, Engines]], commands),
            Self::Problem => {
                grouped(&[&[OpenInGame, DropProblem], &[DrillSet, ExportSet, PrintSet]], commands)
            }
            Self::MyMove => grouped(&[&[BetterLine, Punishment, TryAgain], &[Problems]], commands),
            Self::LibraryGame => grouped(
                &[&[OpenLibraryGame, NextLibraryGame], &[FilterLibrary, LibrarySources]],
                commands,
            ),
            Self::LibrarySearch => grouped(
                &[
                    &[EarlierSearch, LaterSearch],
                    &[SearchCorner, SearchRegion, LibrarySwap],
                    &[MakeBook],
                ],
                commands,
            ),
            Self::Row(buttons) => {
                let buttons = buttons.iter().map(|(index, label, key)| Item {
                    key: key.as_ref().map(Chord::to_string).unwrap_or_default(),
                    ..Item::new(label.clone(), Choice::Button(*index))
                });
                [Item::new(t!("row-choose"), Choice::PickRow)].into_iter().chain(buttons).collect()
            }
        }
    }
}

fn listed_under(listing: Listing) -> impl Iterator<Item = Command> {
    Command::ALL.iter().copied().filter(move |command| command.entry().listing == listing)
}

/// The commands of a submenu stand together in the table, and become one item.
fn nested(listed: impl Iterator<Item = Command>, commands: Commands<'_>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for command in listed.filter(|command| command.entry().listing != Listing::Unlisted) {
        let item = Item::of(command, commands);
        match (command.entry().listing.submenu(), items.last_mut()) {
            (None, _) => items.push(item),
            (Some(label), Some(last)) if last.label == label => last.submenu.push(item),
            (Some(label), _) => items.push(Item {
                label,
                begins_group: item.begins_group,
                submenu: vec![Item { begins_group: false, ..item }],
                ..Item::default()
            }),
        }
    }
    items
}

fn grouped(groups: &[&[Command]], commands: Commands<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for group in groups {
        for (place, &command) in group.iter().enumerate() {
            let begins_group = place == 0 && !items.is_empty();
            items.push(Item { begins_group, ..Item::of(command, commands) });
        }
    }
    items
}

fn text_items() -> Vec<Item> {
    let shortcuts = [
        (t!("text-cut"), 'x'),
        (t!("text-copy"), 'c'),
        (t!("do-paste"), 'v'),
        (t!("text-select-all"), 'a'),
    ];
    let item = |(label, letter): (String, char)| Item {
        key: Chord::named(&format!("Ctrl+{}", letter.to_ascii_uppercase())).to_string(),
        ..Item::new(label, Choice::Shortcut(letter))
    };
    shortcuts.map(item).into()
}
