//! The list of what was repaired in reading, and of the moves that break the rules.

use std::collections::HashSet;

use iced::widget::{button, column, container, row, text};
use iced::{Center, Fill};

use super::App;
use super::Element;
use super::command::Command;
use super::theme::{GAP, SMALL_TEXT, TIGHT, Weight};
use super::widget::{Icon, caption, horizontal_line, icon_button, scrolling};
use super::words::capitalized;
use crate::document::Document;
use crate::format::Warning;
use crate::language::{phrase, t};
use crate::record::NodeId;
use crate::replay::{self, IllegalMove};

const MOST_LISTED: usize = 200;

#[derive(Default)]
pub struct Notes {
    pub is_open: bool,
    pub repairs: Vec<Warning>,
    /// Those of one game, with that game's place.
    illegal: (usize, Vec<IllegalMove>),
    /// The count of changes to the stones that `illegal` is right for.
    checked: Option<u64>,
    is_checking: bool,
    /// Set by an edit that may have made later moves illegal.
    pub opens_on_illegal: bool,
}

impl Notes {
    /// A legal move at the end of a line makes no other illegal, so a large tree need not be
    /// checked again. Only a first move can, by deciding whether handicap stones are implied.
    pub fn pass_over_legal_move(&mut self, changes_before: u64, document: &Document) {
        if self.checked == Some(changes_before) && document.position().moves() > 1 {
            self.checked = Some(document.stone_changes());
        }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    GoTo { game: usize, node: NodeId },
}

impl App {
    /// Looks for illegal moves again if the stones have changed.
    pub(super) fn check_moves(&mut self) {
        let (changes, index) = (self.document().stone_changes(), self.document().game_index());
        if self.tab().notes.is_checking || self.tab().notes.checked == Some(changes) {
            return;
        }
        self.tab_mut().notes.is_checking = true;
        let game = self.document().shared_game();
        self.for_this_tab(
            move || replay::illegal_moves(&game),
            move |app, illegal| {
                let is_current = app.document().stone_changes() == changes;
                let notes = &mut app.tab_mut().notes;
                notes.is_checking = false;
                if !is_current {
                    return;
                }
                let known: HashSet<NodeId> = notes.illegal.1.iter().map(|old| old.node).collect();
                let count = illegal.iter().filter(|new| !known.contains(&new.node)).count();
                let is_awaited = std::mem::take(&mut notes.opens_on_illegal);
                (notes.illegal, notes.checked) = ((index, illegal), Some(changes));
                if is_awaited && count > 0 {
                    notes.is_open = true;
                    app.settings_mut().right_panel = true;
                    let before =
                        app.notice.take().map(|notice| notice.text + " ").unwrap_or_default();
                    app.complain(before + &t!("notes-now-illegal", count = count));
                }
            },
        );
    }

    fn illegal_moves(&self) -> &[IllegalMove] {
        let (game, illegal) = &self.tab().notes.illegal;
        if *game == self.document().game_index() { illegal } else { &[] }
    }

    pub(super) fn note_count(&self) -> usize {
        self.tab().notes.repairs.len() + self.illegal_moves().len()
    }

    pub(super) fn toggle_notes(&mut self) {
        self.tab_mut().notes.is_open ^= true;
        self.settings_mut().right_panel |= self.tab().notes.is_open;
    }

    pub(super) fn on_notes(&mut self, Message::GoTo { game, node }: Message) {
        self.navigate(|document| document.select_game(game) && document.go_to(node));
    }

    /// Goes to the next illegal move after the cursor's, round the end.
    pub(super) fn go_to_next_illegal_move(&mut self) {
        let (moves, cursor) = (self.illegal_moves(), self.document().cursor());
        let after = moves.iter().skip_while(|illegal| illegal.node != cursor).nth(1);
        match after.or(moves.first()).map(|illegal| illegal.node) {
            Some(node) => self.navigate(|document| document.go_to(node)),
            None => self.inform(t!("notes-no-illegal")),
        }
    }

    pub(super) fn notes_panel(&self) -> Element<'_, super::Message> {
        let (game, index) = (self.document().game(), self.document().game_index());
        let repairs = self.tab().notes.repairs.iter().map(|repair| {
            (
                repair.game,
                repair.node,
                phrase!("at-line", line = repair.line, what = repair.words.clone()),
            )
        });
        let illegal =
            self.illegal_moves().iter().map(|illegal| (index, illegal.node, illegal.words(game)));
        let rows = repairs.take(MOST_LISTED).chain(illegal.take(MOST_LISTED)).map(
            |(game, node, words)| {
                let is_here = (game, node) == (index, self.document().cursor());
                button(text(capitalized(&words.local())).size(SMALL_TEXT))
                    .width(Fill)
                    .padding([3.0, GAP])
                    .style(Weight::Quiet.selected_if(is_here).style())
                    .on_press(super::Message::Notes(Message::GoTo { game, node }))
                    .into()
            },
        );
        let close = icon_button(Icon::CLOSE, Weight::Quiet)
            .padding(2)
            .on_press(super::Message::Run(Command::Notes));
        let title = if self.note_count() == 0 { t!("notes-none") } else { t!("do-notes") };
        let heading = row![caption(title).width(Fill), close].padding([2.0, GAP]).align_y(Center);
        let list = container(scrolling(column(rows).padding([0.0, TIGHT])))
            .max_height(self.window.size.height * 0.24);
        column![horizontal_line(), heading, list].padding(iced::padding::bottom(TIGHT)).into()
    }
}
