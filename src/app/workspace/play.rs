//! Play: the terms, the players and their buttons; the moves and the comment.

use iced::widget::{column, container};
use iced::{FillPortion, padding};

use super::Screen;
use super::panels::heading;
use super::sides::stacked;
use crate::app::command::Command;
use crate::app::message::Message;
use crate::app::panel::{game, moves, play};
use crate::app::renderer::Element;
use crate::app::tab;
use crate::app::theme::GAP;
use crate::app::widget::optional;
use crate::language::t;
use crate::store::settings::Panel;

impl<'a> Screen<'a> {
    pub(super) fn play_left(self, width: f32) -> Element<'a, Message> {
        let commands = self.commands;
        let document = &self.tab.document;
        let is_over = document.is_finished();
        let has_room = !is_over || self.has_room_for_sum();
        let panels = self.players(width, has_room);
        let mut buttons = vec![if self.shows_welcome() {
            play::terms(document.game().size(), commands)
        } else if is_over {
            play::end(document, commands)
        } else {
            play::turn(self.clocks_run(), commands)
        }];
        buttons.push(game::facts(document, !is_over));
        if !self.shows_welcome() {
            buttons.push(commands.button(Command::NewGame, t!("do-new-game")));
            buttons.push(commands.button(Command::EngineGame, t!("play-against-computer")));
        }
        stacked(panels.into_iter().chain(buttons.into_iter().map(|panel| panel.map(Message::Run))))
    }

    pub(super) fn play_right(self) -> Element<'a, Message> {
        if self.shows_welcome() {
            return self.welcome.view(self.commands, self.settings.finish()).map(Message::Welcome);
        }
        let moves = self.settings.shows(Panel::Tree).then(|| {
            let table =
                self.addressed(moves::view(&self.tab.document, self.naming()), tab::Message::Pick);
            column![heading(t!("panel-moves"), Command::TreePanel), table]
                .padding(padding::all(GAP).top(2).left(5))
                .height(FillPortion(3))
        });
        let comment = self.comment().map(|comment| container(comment).height(FillPortion(2)));
        column![optional(moves), optional(comment)].into()
    }
}
