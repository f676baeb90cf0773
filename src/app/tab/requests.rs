//! What a dialog's answer, or anything else that comes late, does to a tab.

use super::Tab;
use super::review::Review;
use crate::app::activity::{Activity, Guess};
use crate::app::command::{Act, Command, Gate};
use crate::app::context::Context;
use crate::app::request::{
    Afterwards, Import, Load, PreferenceRequest, Purpose, Request, Save, TabRequest, Wanted,
    Writing,
};
use crate::document::Place;
use crate::format::Reading;
use crate::language::t;
use crate::record::Game;
use crate::review::Effort;
use crate::store::session::Workspace;

impl Tab {
    pub fn grant(&mut self, request: TabRequest, cx: &mut Context<'_>) {
        if !self.allows(request.effect()) {
            return self.refuse(request.effect(), cx);
        }
        let document = &mut self.document;
        match request {
            TabRequest::Run(command) => cx.request(Request::Run(self.id, command)),
            TabRequest::RunInGameList(game, command) => {
                if let Some(game) = game {
                    document.select_game(game);
                }
                cx.request(Request::Run(self.id, command));
                if command != Command::AddFiles {
                    cx.request(Request::Run(self.id, Command::GameList));
                }
            }
            TabRequest::SelectGame(game) => _ = document.select_game(game),
            TabRequest::GoToMove(number) => _ = document.go_to_move(number),
            TabRequest::ShowMove(number, workspace) => self.show_move(number, workspace, cx),
            TabRequest::GoToHit { game, moves } => {
                document.select_game(game);
                self.put_tool_down(cx);
                self.show_move(moves, Workspace::Library, cx);
            }
            TabRequest::ClickPoints(points) => {
                for shown in points {
                    self.click(self.board.unturned(shown, self.document.game().size()), cx);
                    self.end_stale_activity();
                    if cx.out.has_complaint() {
                        break;
                    }
                }
            }
            TabRequest::Write(place, writing) => self.write(place, writing, cx),
            TabRequest::Paste(place, reading) => self.paste(place, reading, cx),
            TabRequest::UndoSince(revision) => document.undo_since(revision),

            TabRequest::KeepOnlyLine => document.delete_other_variations(),
            TabRequest::LookUp(corner) => self.look_up(&corner, cx),
            TabRequest::Unlock { keeps_tried } => self.unlock(keeps_tried, cx),
            TabRequest::Reopen(encoding) => {
                if let Some(path) = self.origin().path {
                    cx.request(Request::Load(Load::Again { tab: self.id, path, encoding }));
                }
            }
            TabRequest::ReadFiles(import, paths) => self.imports.read_files(import, paths, cx),
            TabRequest::Import(import, named) => self.import(import, named, cx),
            TabRequest::Guess(side) => {
                let guess = Guess::new(side, document);
                self.show(Workspace::Train, cx);
                self.begin(Activity::Guess(guess));
            }
            TabRequest::Review(order) => {
                if let Effort::Even(visits) | Effort::Focused { most: visits, .. } = order.effort {
                    cx.request(Request::Preference(PreferenceRequest::ReviewVisits(visits)));
                }
                if self.review.is_none() {
                    self.review = Review::start(document, order, cx);
                }
            }
            TabRequest::RestartEngine => self.act(Act::RestartEngine, cx),
            TabRequest::Save(afterwards) => self.save(afterwards, cx),
            TabRequest::SaveAs(afterwards) => self.save_as(afterwards, cx),
            TabRequest::SaveTo(save) => self.saves.write(save, document, self.source.as_ref(), cx),
            TabRequest::Discard(afterwards) => cx.request(Request::Discard(self.id, afterwards)),
        }
    }

    fn show_move(&mut self, number: usize, workspace: Workspace, cx: &mut Context<'_>) {
        self.document.go_to_main_line();
        self.document.go_to_move(number);
        self.show(workspace, cx);
    }

    /// A GIB, NGF or UGF file is saved beside itself, if that name is free.
    pub(super) fn save(&mut self, afterwards: Afterwards, cx: &mut Context<'_>) {
        let target = match &self.source {
            Some(source) if source.is_foreign => {
                Some(source.sgf_beside()).filter(|beside| !beside.exists())
            }
            Some(source) => Some(source.path.clone()),
            None => None,
        };
        match target {
            Some(target) => {
                let save = Save { target, overwrites: false, afterwards };
                self.saves.write(save, &self.document, self.source.as_ref(), cx);
            }
            None => self.save_as(afterwards, cx),
        }
    }

    pub(super) fn save_as(&self, afterwards: Afterwards, cx: &mut Context<'_>) {
        let wanted = Wanted::NewFile(format!("{}.sgf", self.origin().stem));
        cx.out.choose(t!("save-title"), wanted, Purpose::SaveAs(self.id, afterwards));
    }

    /// Writes where the dialog was opened, and comes back to where the cursor has got to since.
    fn write(&mut self, place: Place, writing: Writing, cx: &mut Context<'_>) {
        let document = &mut self.document;
        let present = document.place();
        if !document.go_to_place(place) {
            return cx.complain(t!("place-gone"));
        }
        match writing {
            Writing::Label(point, text) => document.set_label(point, &text),
            Writing::NodeName(name) => document.set_node_text("N", &name),
            Writing::FigureName(name) => super::figures::name(document, name.trim()),
            Writing::GameInfo(changes) => {
                let changes: Vec<(&str, &str)> =
                    changes.iter().map(|(name, text)| (*name, text.as_str())).collect();
                if let Err(error) = document.set_info(&changes) {
                    cx.refuse(error);
                }
            }
        }
        if present != place {
            document.go_to_place(present);
        }
    }

    fn paste(&mut self, place: Place, reading: Reading, cx: &mut Context<'_>) {
        let has_other_size = reading.games[0].size() != self.document.game().size();
        if !is_branch(&reading) || (has_other_size && self.is_vacant()) {
            return cx.request(Request::ShowPasted(reading));
        }
        if !self.document.go_to_place(place) {
            return cx.complain(t!("place-gone"));
        }
        match self.document.paste_branch(&reading.games[0]) {
            Ok(()) => self.notes.open_on_illegal(),
            Err(error) => cx.complain(t!("paste-failed", cause = error.0)),
        }
    }

    fn import(&mut self, import: Import, named: Vec<(String, Game)>, cx: &mut Context<'_>) {
        let (names, games): (Vec<String>, Vec<Game>) = named.into_iter().unzip();
        match import {
            Import::Add => self.document.add_games(games),
            Import::Merge => match self.document.merge_games(games) {
                Ok(()) => cx.inform(t!("merged", count = names.len())),
                Err((index, error)) => {
                    cx.complain(t!("merge-failed", name = names[index].as_str(), cause = error.0));
                }
            },
        }
    }
}

/// A copied branch has a bare root. Anything with more in its root is a game of its own.
fn is_branch(reading: &Reading) -> bool {
    let root = reading.games[0].root();
    let is_a_game = root.properties().has_any(|name| matches!(name, "PB" | "PW" | "KM" | "KO"));
    reading.games.len() == 1 && !is_a_game && root.setup().next().is_none()
}
