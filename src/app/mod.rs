//! The window. Only this room knows iced and rfd.
//!
//! `update` only routes. A panel has its own message and says what was meant; the methods of
//! [`App`], in a file per job, decide what happens. Slow work goes through `App::in_background`.

mod background;
#[cfg(feature = "bench")]
#[path = "../../benches/frames.rs"]
pub mod bench;
mod board;
mod clipboard;
mod clocks;
mod collection;
mod command;
mod comment;
mod counting;
mod dialog;
mod engines;
mod estimate;
mod export;
mod files;
mod find;
mod game_info;
mod help;
mod keyboard;
mod launch;
mod library;
mod menu;
mod navigate;
mod new_game;
mod notes;
mod play;
mod preferences;
mod recovery;
mod renderer;
mod side;
#[cfg(unix)]
mod signals;
mod status;
mod tab;
mod tab_row;
mod theme;
mod timers;
mod toolbox;
mod training;
mod tree;
mod view;
mod widget;
mod window;
mod words;
mod worksheet;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use command::{Command, Keymap};
use dialog::Dialog;
use iced::Task;
pub use launch::run;
use preferences::Preferences;
use renderer::Element;
use status::Notice;
use tab::{Tab, TabId};

use crate::document::Document;
use crate::store::Places;

struct App {
    /// Never empty.
    tabs: Vec<Tab>,
    active: usize,
    places: Places,
    preferences: Preferences,
    keymap: Keymap,
    /// The last one is on view, so a question that arrives late hides nothing for good.
    dialogs: Vec<Dialog>,
    open_menu: Option<menu::OpenMenu>,
    pointer: board::Pointer,
    notice: Option<Notice>,
    /// What Find looks for.
    sought: String,
    autoplaying: Option<TabId>,
    live: Option<engines::Live>,
    /// Present while its panel is open.
    library: Option<library::Library>,
    window: window::State,
    /// What the running `update` will return.
    tasks: Vec<Task<Message>>,
}

#[derive(Debug, Clone)]
enum Message {
    Run(Command),
    Key(keyboard::Press),
    Window(window::Message),
    Menu(Option<command::Menu>),
    Dialog(dialog::Message),
    Board(board::Message),
    Tree(tree::Message),
    Comment(comment::Message),
    Notes(notes::Message),
    Library(library::Message),
    Timer(timers::Message),
    SelectTab(TabId),
    CloseTab(TabId),
    Slide(u32),
    Finished(background::Outcome),
}

impl App {
    fn new(places: Places, files: Vec<PathBuf>) -> (Self, Task<Message>) {
        let (preferences, trouble) = Preferences::load(&places);
        let mut app = Self {
            tabs: vec![Tab::blank()],
            active: 0,
            keymap: Keymap::new(&preferences.settings),
            window: window::State::new(&preferences.settings),
            places,
            preferences,
            dialogs: Vec::new(),
            open_menu: None,
            pointer: board::Pointer::default(),
            notice: None,
            sought: String::new(),
            autoplaying: None,
            live: None,
            library: None,
            tasks: Vec::new(),
        };
        if let Some(trouble) = trouble {
            app.complain(trouble.local());
        }
        app.open_files(files);
        app.offer_recovery();
        let task = app.settle();
        (app, task)
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Run(command) => self.run(command),
            Message::Key(press) => self.on_key(&press),
            Message::Window(message) => self.on_window(message),
            Message::Menu(menu) => self.open_menu = menu.map(menu::OpenMenu::of),
            Message::Dialog(message) => self.on_dialog(message),
            Message::Board(message) => self.on_board(message),
            Message::Tree(message) => self.on_tree(message),
            Message::Comment(message) => self.on_comment(message),
            Message::Notes(message) => self.on_notes(message),
            Message::Library(message) => self.on_library(message),
            Message::Timer(message) => self.on_timer(message),
            Message::SelectTab(id) => self.select_tab(id),
            Message::CloseTab(id) => self.close_tab(id),
            Message::Slide(depth) => self.navigate(|document| document.go_to_depth(depth as usize)),
            Message::Finished(outcome) => outcome.deliver(self),
        }
        self.settle()
    }

    /// Brings everything that follows the documents up to date, whatever changed them.
    fn settle(&mut self) -> Task<Message> {
        self.tab_mut().follow_document();
        self.check_moves();
        self.follow_mode();
        self.follow_estimate();
        self.follow_engines();
        self.follow_library();
        self.keep_recovery_copies();
        self.store_preferences();
        Task::batch(std::mem::take(&mut self.tasks))
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.active]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active]
    }

    fn document(&self) -> &Document {
        &self.tab().document
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.tab_mut().document
    }
}
