//! From a key to its command, and from a command to the part that carries it out.

use super::command::{Command, Commands, Facts, Press, Run, Tool, WindowCommand};
use super::live::Live;
use super::request::{EngineRequest, Opponents, Purpose, Request, Wanted};
use super::tab::Tab;
use super::{App, engines, files, library, modal};
use crate::document::NewGame;
use crate::format;
use crate::go::{RuleSet, Size};
use crate::language::t;

impl App {
    pub(super) fn commands(&self) -> Commands<'_> {
        let tab = self.tabs.active();
        let facts = Facts {
            document: &tab.document,
            settings: &self.preferences.settings,
            has_file: tab.source.is_some(),
            has_other_tabs: self.tabs.count() > 1,
            has_cursor: tab.board.shown_cursor(tab.document.game().size()).is_some(),
            is_estimating: tab.estimate.is_some(),
            is_reviewing: tab.review.is_some(),
            is_analyzing: self.live.is_some(),
            shows_notes: tab.notes.is_open,
            shows_library: self.library.is_open(),
            is_indexing: self.library.is_indexing(),
            searches_swapped: self.library.searches_swapped(),
        };
        Commands { keymap: &self.preferences.keymap, facts, gate: tab }
    }

    /// A key is for the first that wants it: a dialog, a text box, a menu, the board or a command.
    pub(super) fn on_key(&mut self, press: Press) {
        if self.modals.is_open() {
            return self.on_modal(modal::Message::Key(press));
        }
        if !press.is_typing {
            if let Some(message) = self.menu.message_for(&press.chord, self.commands()) {
                return self.on_menu(message);
            }
            if self.in_active_tab(|tab, cx| tab.take_key(&press.chord, cx)) == Some(true) {
                return;
            }
        }
        let Some(command) = self.preferences.keymap.command(&press.chord) else { return };
        let entry = command.entry();
        let is_free = !press.is_typing || (entry.works_while_typing && press.chord.is_shortcut());
        if is_free && (entry.repeats || !press.is_repeat) {
            self.run(command);
        }
    }

    /// Runs a command in the tab on view, if it is enabled there.
    pub(super) fn run(&mut self, command: Command) {
        self.menu.close();
        if !self.commands().is_enabled(command) {
            return;
        }
        self.out.clear_notice();
        match command.entry().run {
            Run::Document(change) => _ = self.in_active_tab(|tab, _| change(&mut tab.document)),
            Run::Setting(change) => change(&mut self.preferences.settings),
            Run::Tab(command) => _ = self.in_active_tab(|tab, cx| tab.run(command, cx)),
            Run::Activity(act) => _ = self.in_active_tab(|tab, cx| tab.act(act, cx)),
            Run::Library(command) => {
                let room = library::Space::of(self.window.size, self.tabs.count());
                self.library.run(command, room, &mut self.out);
            }
            Run::Window(command) => self.run_in_window(command),
        }
    }

    fn run_in_window(&mut self, command: WindowCommand) {
        let settings = &self.preferences.settings;
        let keymap = &self.preferences.keymap;
        let out = &mut self.out;
        let tab = self.tabs.active();
        match command {
            WindowCommand::NewGame => {
                out.show(modal::new_game::with_clocks(tab.document.game().size()))
            }
            WindowCommand::EvenGame(side) => {
                let size = Size::new(side, side).unwrap_or(Size::STANDARD);
                let terms = NewGame::even(size, RuleSet::default());
                out.request(Request::StartGame(terms, Opponents::default()));
            }
            WindowCommand::EngineGame => {
                let engines = engines::available(settings, &self.host);
                if engines.is_empty() {
                    self.in_active_tab(|_, cx| cx.ask_for_engine());
                } else {
                    out.show(modal::new_game::with_engines(tab.document.game().size(), &engines));
                }
            }
            WindowCommand::Open => {
                out.choose(t!("open-title"), Wanted::Files(&format::EXTENSIONS), Purpose::Open);
            }
            WindowCommand::OpenRecent => {
                out.show(modal::files::recent(settings.recent_files.clone()))
            }
            WindowCommand::Tour => self.tabs.add(files::tour(), &self.modals),
            WindowCommand::CloseTab => out.request(Request::Close(tab.id)),
            WindowCommand::Quit => self.quit(),
            WindowCommand::CycleTabs(by) => self.tabs.cycle(by, out),
            WindowCommand::Analyze if self.live.is_some() => self.live = None,
            WindowCommand::Analyze => self.start_analysis(),
            WindowCommand::Engines => out.request(Request::Engine(EngineRequest::ShowList)),
            WindowCommand::Library => self.toggle_library(),
            WindowCommand::Pace(factor) => self.preferences.change_autoplay_pace(factor, out),
            WindowCommand::Language => out.show(modal::commands::languages()),
            WindowCommand::Palette => {
                let palette = modal::commands::palette(self.commands());
                self.in_active_tab(|_, cx| cx.show(palette));
            }
            WindowCommand::OpenMenu => self.menu.open_first(),
            WindowCommand::HelpKeys => out.show(modal::Help::of_keys(keymap)),
            WindowCommand::HelpRules => out.show(modal::Help::of_rules()),
            WindowCommand::ChangeKeys => out.show(modal::commands::keys(keymap)),
            WindowCommand::UsePreset(preset) => self.preferences.use_preset(preset),
            WindowCommand::ForgetKeys => self.preferences.forget_own_keys(),
        }
    }

    pub(super) fn start_analysis(&mut self) {
        self.live = engines::analyst(&self.preferences.settings, &mut self.out).map(Live::new);
    }

    fn toggle_library(&mut self) {
        let activity = &self.tabs.active().activity;
        let is_in_the_way = !activity.shows_hints();
        let needs_library = matches!(activity.tool(), Some(Tool::Region | Tool::Wildcard));
        if is_in_the_way || !self.library.is_open() {
            self.library.open(&mut self.out);
        } else {
            self.library.close();
        }
        if is_in_the_way || (needs_library && !self.library.is_open()) {
            self.in_active_tab(Tab::leave);
        }
    }
}
