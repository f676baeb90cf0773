//! From a key to its command, and from a command to the part that carries it out.

use super::command::{
    Chord, Command, Commands, Facts, Menu, Press, Run, TabCommand, Tool, WindowCommand,
};
use super::live::Live;
use super::menu::Topic;
use super::panel::comment;
use super::request::{AfterSetUp, EngineRequest, Purpose, Request, Wanted};
use super::{App, engines, files, library, modal, tab};
use crate::document::NewGame;
use crate::format;
use crate::go::{Size, Symmetry};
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
            is_confined: self.live.as_ref().is_some_and(|live| live.region(tab.id).is_some()),
            is_judged: tab.judged().is_some(),
            can_look_deeper: tab.deeper_look(self.preferences.settings.review_visits).is_some(),
            is_previewing: tab.preview().is_some(),
            shows_notes: tab.notes.is_open,
            workspace: tab.workspace,
            is_presenting: self.window.is_presenting,
            hides_forks: self.window.hides_forks,
            can_lock: tab.can_lock(),
            is_turned: tab.board.turn != Symmetry::default(),
            swaps_colors: tab.board.swaps_colors,
            has_other_order: tab.reference.found(&tab.document).is_some(),
            is_folded: tab.tree.is_folded(tab.document.cursor()),
            has_folds: tab.tree.has_folds(),
            library: self.library.facts(),
        };
        Commands { keymap: &self.preferences.keymap, facts, gate: tab }
    }

    /// A key is for the first that wants it: a menu, a dialog, a text box, the board or a command.
    pub(super) fn on_key(&mut self, press: Press) {
        let is_digit = press.chord.plain_sign().is_some_and(|sign| sign.is_ascii_digit());
        if is_digit && let Some(letter) = self.letter.take() {
            self.letter.begun = Some(letter);
            self.in_active_tab(|tab, _| tab.board.typed = letter.into());
        }
        self.release_letter();
        if press.sign.is_some() && !is_digit {
            self.return_digits_to_comment();
        }
        if let Some(action) = self.menus.on_key(&press.chord) {
            return self.obey_menu(action);
        }
        if self.modals.is_open() {
            self.menus.close();
            return self.on_modal(modal::Message::Key(press));
        }
        let command = self.preferences.keymap.command(&press.chord);
        if let Some(menu) = press.chord.alt_letter().and_then(Menu::with_initial)
            && command.is_none()
            && !self.window.is_presenting
        {
            return self.open_menu(Topic::Bar(menu));
        }
        if self.menus.is_open() && !press.chord.is_shortcut() {
            return;
        }
        let is_writing = self.tabs.active().comment.is_writing();
        if is_writing && !press.is_typing {
            // The focus is still on its way to the box.
            let message = match press.sign {
                _ if press.chord.as_str() == "Escape" => Some(comment::Message::LEAVE),
                sign => sign.map(comment::Message::typed),
            };
            if let Some(message) = message {
                self.in_active_tab(|tab, cx| tab.update(tab::Message::Comment(message), cx));
                return;
            }
        }
        let is_typing = press.is_typing || is_writing;
        if !is_typing && self.take_for_board(&press) {
            return;
        }
        let Some(command) = command else { return };
        let entry = command.entry();
        let is_free = !is_typing || (entry.works_while_typing && press.chord.is_shortcut());
        if is_free && (entry.repeats || !press.is_repeat) {
            self.run(command);
        }
    }

    /// "T3" was no coordinate after all, but the key for the comment and the start of "3 stones".
    fn return_digits_to_comment(&mut self) {
        let Some(letter) = self.letter.begun.take() else { return };
        let typed = self.tabs.active().board.typed.clone();
        if let Some(digits) = typed.strip_prefix(letter)
            && self.command_of(letter) == Some(Command::EditComment)
        {
            self.run(Command::EditComment);
            self.in_active_tab(|tab, cx| {
                tab.board.typed.clear();
                for digit in digits.chars() {
                    tab.update(tab::Message::Comment(comment::Message::typed(digit)), cx);
                }
            });
        }
    }

    fn command_of(&self, letter: char) -> Option<Command> {
        self.preferences.keymap.command(&Chord::named(&letter.to_string()))
    }

    /// Says whether the key was Escape, or is or may be a part of a coordinate.
    fn take_for_board(&mut self, press: &Press) -> bool {
        if self.in_active_tab(|tab, cx| tab.take_key(&press.chord, cx)) == Some(true) {
            return true;
        }
        if press.chord.as_str() == "Escape" && self.window.is_presenting {
            self.run(Command::Present);
            return true;
        }
        let tab = self.tabs.active();
        let size = tab.board.turn.size(tab.document.game().size());
        !press.is_repeat && self.letter.hold(&press.chord, size, &self.host, &mut self.out)
    }

    /// Ends a letter's wait for a digit.
    pub(super) fn release_letter(&mut self) {
        if let Some(letter) = self.letter.take() {
            self.run_letter(letter);
            self.empty_outbox();
        }
    }

    /// A letter with no command can only begin a coordinate, however long its digit takes.
    pub(super) fn run_letter(&mut self, letter: char) {
        match self.command_of(letter) {
            _ if self.modals.is_open() => {}
            Some(command) => self.run(command),
            None => _ = self.in_active_tab(|tab, _| tab.board.typed = letter.into()),
        }
    }

    /// Runs a command in the tab on view, if it is enabled there.
    pub(super) fn run(&mut self, command: Command) {
        self.menus.close();
        // A sketch covers the record, so going back and undoing are about the sketch.
        if self.library.facts().is_sketching {
            match command {
                Command::Back | Command::Undo => return self.library.undo(-1, &mut self.out),
                Command::Forward | Command::Redo => return self.library.undo(1, &mut self.out),
                Command::Pass => return,
                _ => {}
            }
        }
        if !self.commands().is_enabled(command) {
            return;
        }
        self.out.clear_notice();
        if let Some(workspace) = command.entry().workspace {
            self.in_active_tab(|tab, cx| tab.show(workspace, cx));
        }
        match command.entry().run {
            Run::Document(change) => _ = self.in_active_tab(|tab, _| change(&mut tab.document)),
            Run::Setting(change) => change(&mut self.preferences.settings),
            Run::Tab(command) => _ = self.in_active_tab(|tab, cx| tab.run(command, cx)),
            Run::Activity(act) => _ = self.in_active_tab(|tab, cx| tab.act(act, cx)),
            Run::Library(command) => {
                // It may only now come on view, and must know the position first.
                if self.screen().shows_library() {
                    self.library.follow(Some(self.tabs.active().sight()), &mut self.out);
                }
                let room = library::Space::of(self.window.size, self.tabs.count());
                self.library.run(command, room, &mut self.out);
            }
            Run::Coach(command) => {
                self.coach.run(command, &self.preferences.settings, &self.host, &mut self.out)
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
            WindowCommand::NewGame => out.show(modal::new_game::with_clocks(&settings.new_game())),
            WindowCommand::EvenGame(side) => {
                let size = Size::new(side, side).unwrap_or(Size::STANDARD);
                // Before the first move, only the size changes.
                let agreed = tab.terms.clone().filter(|_| tab.is_untouched());
                let (mut terms, opponents) =
                    agreed.unwrap_or_else(|| (settings.new_game(), Default::default()));
                terms.size = size;
                terms.handicap = terms.handicap.min(size.max_handicap());
                out.request(Request::StartGame(Box::new(terms), opponents));
                modal::new_game::remember_size(side, &mut self.preferences.settings.last_choices);
            }
            WindowCommand::EngineGame => {
                self.ask_for_engine_game(settings.new_game(), Command::EngineGame)
            }
            WindowCommand::PlayFromHere => {
                let node = tab.document.node();
                let komi = tab.findings.ledger.basis_at(node).komi;
                self.ask_for_engine_game(
                    NewGame { komi, ..NewGame::from_position(node) },
                    Command::PlayFromHere,
                );
            }
            WindowCommand::Open => {
                out.choose(t!("open-title"), Wanted::Files(&format::EXTENSIONS), Purpose::Open);
            }
            WindowCommand::OpenRecent => {
                out.show(modal::files::recent(settings.recent_files.clone()))
            }
            WindowCommand::Tour => self.tabs.add(files::tour(), &self.modals),
            WindowCommand::Compose => {
                let mut tab = tab::Tab::blank(&settings.new_game());
                tab.is_new_problem = true;
                self.tabs.add(tab, &self.modals);
                self.run(Command::BlackStones);
            }
            WindowCommand::CloseTab => out.request(Request::Close(tab.id)),
            WindowCommand::Quit => self.quit(),
            WindowCommand::CycleTabs(by) => self.tabs.cycle(by, out),
            WindowCommand::Analyze if self.live.is_some() => self.live = None,
            WindowCommand::Analyze => self.start_analysis(),
            WindowCommand::Confine => {
                let live = self.live.as_mut().filter(|live| live.region(tab.id).is_some());
                match live {
                    Some(live) => live.confined = None,
                    None => {
                        _ = self
                            .in_active_tab(|tab, cx| tab.run(TabCommand::Take(Tool::Confine), cx))
                    }
                }
            }
            WindowCommand::Engines => out.request(Request::Engine(EngineRequest::ShowList)),
            WindowCommand::CloseOtherTabs => {
                let others =
                    self.tabs.iter().filter(|other| other.id != tab.id && other.is_replaceable());
                for other in others {
                    out.request(Request::Close(other.id));
                }
            }
            WindowCommand::LookUp => files::look_up(&self.tabs, settings, out),
            WindowCommand::Preferences => out.show(modal::preferences::form(settings)),
            WindowCommand::Present => self.toggle_presentation(),
            WindowCommand::HideForks => self.window.hides_forks ^= true,
            WindowCommand::Zoom(step) => {
                self.window.zoom(step, &mut self.preferences.settings, out)
            }
            WindowCommand::Pace(factor) => self.preferences.change_autoplay_pace(factor, out),
            WindowCommand::Language => out.show(modal::commands::languages()),
            WindowCommand::Palette => {
                let palette = modal::commands::palette(self.commands());
                self.in_active_tab(|_, cx| cx.show(palette));
            }
            WindowCommand::OpenMenu => self.open_menu(Topic::Bar(Menu::File)),
            WindowCommand::HelpKeys => out.show(modal::Help::of_keys(keymap)),
            WindowCommand::HelpRules => out.show(modal::Help::of_rules()),
            WindowCommand::ChangeKeys => out.show(modal::commands::keys(keymap)),
            WindowCommand::UsePreset(preset) => self.preferences.use_preset(preset),
            WindowCommand::ForgetKeys => self.preferences.forget_own_keys(),
        }
    }

    fn toggle_presentation(&mut self) {
        self.tasks.push(self.window.toggle_presentation(&self.preferences.settings).discard());
        let is_presenting = self.window.is_presenting;
        let ids: Vec<_> = self.tabs.iter().map(|tab| tab.id).collect();
        for id in ids {
            self.in_tab(id, |tab, cx| {
                if is_presenting { tab.comment.stop_writing() } else { tab.end_lesson(cx) }
            });
        }
    }

    pub(super) fn start_analysis(&mut self) {
        let then = AfterSetUp::Run(self.tabs.active().id, Command::Analyze);
        self.live =
            engines::analyst(&self.preferences.settings, then, &mut self.out).map(Live::new);
    }

    fn ask_for_engine_game(&mut self, terms: NewGame, command: Command) {
        let engines = engines::available(&self.preferences.settings, &self.host);
        if engines.is_empty() {
            self.in_active_tab(|_, cx| cx.ask_for_engine(command));
        } else {
            self.out.show(modal::new_game::with_engines(&terms, &engines));
        }
    }
}
