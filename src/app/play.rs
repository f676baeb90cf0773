//! Making moves, and taking them back.

use std::time::Instant;

use super::App;
use super::board::Tool;
use crate::document::EditError;
use crate::go::{Illegal, Move, Point};
use crate::language::t;

impl App {
    /// Plays a stone, or passes, for the side to play.
    pub(super) fn play(&mut self, point: Option<Point>) {
        if self.opponent_status().is_none() {
            self.make_move(point);
        }
    }

    /// As [`App::play`], for the user or an engine.
    pub(super) fn make_move(&mut self, point: Option<Point>) {
        let play = Move { color: self.document().position().to_play(), point };
        self.notice = None;
        let tab = self.tab_mut();
        if tab.advance_clocks(Instant::now()) {
            return;
        }
        // The clocks change only if the move is allowed.
        let mut clocks = tab.live_clocks().cloned();
        let time_left = clocks.as_mut().map(|clocks| clocks.press(play.color)).unwrap_or_default();
        let before = tab.document.stone_changes();
        let made = tab.document.make_move(play, &time_left);
        tab.notes.pass_over_legal_move(before, &tab.document);
        match (made, clocks) {
            (Err(error), _) => self.refuse(error),
            (Ok(()), Some(mut clocks)) => {
                clocks.start(&tab.document);
                tab.clocks = Some(clocks);
            }
            (Ok(()), None) => {}
        }
        if point.is_none() && self.document().position().is_over() {
            self.toggle_count();
        }
    }

    pub(super) fn pass(&mut self) {
        if self.is_training() {
            return self.answer_problem(None);
        }
        if self.tool() == Some(Tool::InsertMove) {
            return self.insert_move(None);
        }
        self.leave_mode();
        self.play(None);
    }

    pub(super) fn switch_side_to_play(&mut self) {
        let other = self.document().position().to_play().opponent();
        self.document_mut().set_to_play(other).unwrap_or_else(|error| self.refuse(error));
        self.inform(t!("status-turn", player = self.document().position().to_play().name()));
    }

    pub(super) fn delete_move(&mut self) {
        self.repair(|document| {
            document.delete_move();
            Ok(())
        });
        self.inform(t!("repair-deleted"));
    }

    pub(super) fn delete_branch(&mut self) {
        let count = self.document().node().descendants().count()
            - usize::from(self.document().depth() == 0);
        self.document_mut().delete_branch();
        self.inform(t!("deleted-nodes", count = count));
    }

    /// Says why an edit did not happen, in a beginner's words.
    pub(super) fn refuse(&mut self, error: EditError) {
        self.complain(match error {
            EditError::Illegal(Illegal::OffBoard) => t!("refused-off-board"),
            EditError::Illegal(Illegal::Occupied) => t!("refused-occupied"),
            EditError::Illegal(Illegal::Suicide) => t!("refused-suicide"),
            EditError::Illegal(Illegal::Ko) => t!("refused-ko"),
            EditError::Illegal(Illegal::Superko) => t!("refused-superko"),
            EditError::TooManyNodes => t!("refused-too-many-nodes"),
            EditError::NotGameInfo => error.to_string(),
        });
    }

    pub(super) fn can_resign(&self) -> bool {
        !self.document().has_result() && self.document().node().children().len() == 0
    }

    pub(super) fn resign(&mut self) {
        let loser = self.resigning_side();
        self.document_mut().lose(loser, 'R');
    }

    pub(super) fn undo(&mut self) {
        self.document_mut().undo();
        self.undo_past_engine();
    }

    pub(super) fn redo(&mut self) {
        self.document_mut().redo();
    }
}
