//! The status line: whose turn it is, why a move was refused, what was repaired.

use iced::widget::{button, container, row, text};
use iced::{Center, Fill};

use super::Element;
use super::command::Command;
use super::theme::{self, GAP, SMALL_TEXT, TIGHT, WIDE, Weight};
use super::widget::{Icon, caption, optional};
use super::words::shortened;
use super::{App, Message};
use crate::language::t;
use crate::record::{Outcome, notation};
use crate::replay::IllegalMove;

/// Stands in the status line until the user does something else.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_trouble: bool,
}

impl App {
    pub(super) fn inform(&mut self, text: String) {
        self.notice = Some(Notice { text, is_trouble: false });
    }

    pub(super) fn complain(&mut self, text: String) {
        self.notice = Some(Notice { text, is_trouble: true });
    }

    pub(super) fn status(&self) -> Notice {
        let calm = |text| Notice { text, is_trouble: false };
        let illegal = || self.illegal_move_here().map(|text| Notice { text, is_trouble: true });
        self.notice
            .clone()
            .or_else(|| self.mode_status().map(calm))
            .or_else(illegal)
            .unwrap_or_else(|| calm(self.turn()))
    }

    fn illegal_move_here(&self) -> Option<String> {
        let document = self.document();
        let (reason, play) = document.broken_rule().zip(document.node().play())?;
        let illegal = IllegalMove {
            node: document.cursor(),
            number: document.position().moves(),
            play,
            reason,
        };
        Some(t!("status-illegal", what = illegal.words(document.game())))
    }

    fn turn(&self) -> String {
        let document = self.document();
        let (game, position) = (document.game(), document.position());
        let is_end = document.node().children().len() == 0 && document.is_on_main_line();
        let player = position.to_play().name();
        if let Some(result) = game.result().filter(|result| is_end && !result.trim().is_empty()) {
            return t!("status-result", result = Outcome::in_words(&result));
        }
        match (document.node().play(), position.ko()) {
            _ if position.is_over() => t!("status-two-passes"),
            (Some(play), _) if play.point.is_none() => {
                t!("status-passed", passer = play.color.name(), player = player)
            }
            (_, Some(ko)) => {
                t!("status-ko", player = player, point = notation::point_name(ko, game.size()))
            }
            _ if self.tab().opponents.is_paused => t!("status-engine-paused", player = player),
            _ if self.tab().live_clocks().is_some() && !self.tab().clocks_run() => {
                t!("status-paused", player = player)
            }
            _ => t!("status-turn", player = player),
        }
    }

    pub(super) fn status_line(&self) -> Element<'_, Message> {
        let Notice { text: words, is_trouble } = self.status();
        let words = shortened(&words, 320);
        // A long sentence takes two small lines.
        let is_long = words.chars().count() as f32 * 6.6 > self.window.size.width - 220.0;
        let words = text(words)
            .size(if is_long { SMALL_TEXT } else { 13.5 })
            .line_height(1.15)
            .style(theme::colored(if is_trouble { |look| look.danger } else { |look| look.text }));
        let size = self.document().game().size();
        let point = self.pointer.hovered.map(|point| notation::point_name(point, size));
        let count = self.note_count();
        let notes = (count > 0).then(|| {
            let label = text(t!("status-notes", count = count)).size(SMALL_TEXT);
            button(row![Icon::NOTE.view(), label].spacing(TIGHT).align_y(Center))
                .padding([2.0, GAP])
                .style(Weight::Quiet.selected_if(self.tab().notes.is_open).style())
                .on_press(Message::Run(Command::Notes))
        });
        row![
            container(words).width(Fill).clip(true),
            optional(notes),
            caption(point.unwrap_or_default()).width(34)
        ]
        .spacing(GAP)
        .padding([0.0, WIDE])
        .height(30)
        .align_y(Center)
        .into()
    }
}
