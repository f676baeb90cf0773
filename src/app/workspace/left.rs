//! The left side: a new game, the players, and the activity's own panel or else the usual ones.

use iced::widget::{column, container};

use super::Workspace;
use crate::app::activity::{Game, Panel};
use crate::app::command::Command;
use crate::app::panel::{analysis, game, mistakes, players, tools};
use crate::app::renderer::Element;
use crate::app::theme::{WIDE, Weight};
use crate::app::widget::scrolling;
use crate::document::Clock;
use crate::go::Color;
use crate::language::t;

impl<'a> Workspace<'a> {
    pub(super) fn left_panel(self) -> Element<'a, Command> {
        let below = match self.tab.activity.panel(&self.tab.document, self.commands) {
            Panel::Alone(own) => return scrolling(container(own).padding(WIDE)).into(),
            Panel::BelowPlayers(own) => vec![own],
            Panel::None => self.usual_panels(),
        };
        let players = column(Color::BOTH.map(|color| self.player(color))).spacing(6);
        scrolling(
            column![game::new_game(self.commands), players]
                .extend(below)
                .spacing(WIDE)
                .padding(WIDE),
        )
        .into()
    }

    /// The game's clock, or else what the record says was left.
    pub fn clock(self, color: Color) -> Option<Clock> {
        let document = &self.tab.document;
        let live = self.tab.game().and_then(|game| game.clock(color, document));
        live.or_else(|| Clock::recorded(document.node(), color))
    }

    fn clocks_run(self) -> bool {
        self.tab.game().is_some_and(Game::clocks_run)
    }

    fn player(self, color: Color) -> Element<'a, Command> {
        players::card(
            color,
            &self.tab.document,
            self.clock(color),
            self.clocks_run(),
            self.side_width(),
        )
    }

    fn usual_panels(self) -> Vec<Element<'a, Command>> {
        let commands = self.commands;
        let document = &self.tab.document;
        let mut panels = vec![game::turn(commands)];
        panels.extend(self.live.map(|live| analysis::view(&live.analyst.name, self.analysis())));
        panels.extend(match &self.tab.review {
            Some(review) => {
                Some(mistakes::progress(review.results.len(), review.line.len(), commands))
            }
            None => mistakes::summary(document, commands),
        });
        panels.push(tools::view(commands));
        if commands.is_enabled(Command::Clocks) {
            let label = if self.clocks_run() { t!("side-pause") } else { t!("side-run") };
            panels.push(commands.button(Command::Clocks, label));
        }
        panels.extend(game::collection(document, commands));
        panels.push(game::facts(document, commands));
        if document.game().id_count() == 1 && self.tab.source.is_none() {
            panels.push(commands.weighted_button(Command::Tour, t!("side-tour"), Weight::Selected));
        }
        panels
    }
}
