//! The left panel: a new game, the players, and what is known of the game.

use iced::Center;
use iced::widget::{column, container, row, text};

use super::Element;
use super::board::Mode;
use super::command::Command;
use super::theme::{self, GAP, TIGHT, WIDE, Weight};
use super::widget::{Icon, caption, clipped, optional, scrolling, stone};
use super::words::shortened;
use super::{App, Message};
use crate::go::Color;
use crate::language::t;
use crate::record::{Outcome, notation};

impl App {
    pub(super) fn side_panel(&self) -> Element<'_, Message> {
        let button =
            |command, label: &str| self.command_button(command, label.to_owned(), Weight::Plain);
        let sizes = row![
            button(Command::New9, "9"),
            button(Command::New13, "13"),
            button(Command::New19, "19"),
            button(Command::NewGame, "…"),
        ];
        let turn =
            row![button(Command::Pass, &t!("do-pass")), button(Command::Resign, &t!("do-resign"))];
        let mut panel = column![
            column![caption(t!("side-new-game")), sizes.spacing(TIGHT)].spacing(TIGHT),
            column![self.player_card(Color::Black), self.player_card(Color::White)].spacing(6),
        ];
        let of_mode = match &self.tab().mode {
            Mode::Count(counting) => Some(self.count_panel(counting)),
            Mode::Solve(solving) => {
                return scrolling(container(self.problem_panel(solving)).padding(WIDE)).into();
            }
            Mode::Guess(guessing) => Some(self.guess_panel(guessing)),
            _ => None,
        };
        if let Some(of_mode) = of_mode {
            return scrolling(panel.push(of_mode).spacing(WIDE).padding(WIDE)).into();
        }
        panel = panel
            .push(turn.spacing(TIGHT))
            .extend(self.analysis_panel())
            .extend(self.review_panel())
            .push(self.toolbox());
        if self.tab().live_clocks().is_some() {
            let label = if self.tab().clocks_run() { t!("side-pause") } else { t!("side-run") };
            panel = panel.push(button(Command::Clocks, &label));
        }
        if self.document().games().len() > 1 {
            let place = t!(
                "side-game",
                number = self.document().game_index() + 1,
                count = self.document().games().len()
            );
            let (previous, next) = (
                self.command_icon(Command::PreviousGame, Icon::BACK),
                self.command_icon(Command::NextGame, Icon::FORWARD),
            );
            panel = panel.push(
                row![previous, button(Command::GameList, &place), next].spacing(2).align_y(Center),
            );
        }
        panel = panel.push(self.game_facts());
        if self.document().game().id_count() == 1 && self.tab().source.is_none() {
            panel =
                panel.push(self.command_button(Command::Tour, t!("side-tour"), Weight::Selected));
        }
        scrolling(panel.spacing(WIDE).padding(WIDE)).into()
    }

    fn player_card(&self, color: Color) -> Element<'_, Message> {
        let (info, position) = (self.document().info(), self.document().position());
        let rank = info.text(color.pick("BR", "WR")).unwrap_or_default();
        // A rank keeps its room. A long title in its place gives way to the name.
        let kept = Some(rank.chars().count()).filter(|&length| length <= 6).unwrap_or(0);
        let letters = ((self.side_width() - 80.0) / 8.0) as usize - kept;
        let name = format!(
            "{}  {}",
            shortened(&info.player_or_color(color).local(), letters),
            shortened(&rank, 30)
        );
        let prisoners = caption(t!(
            "side-prisoners",
            count = crate::score::prisoners(position, color, info.rule_set())
        ));
        let clock = self.tab().clock(color).map(|clock| {
            let is_short = clock.left.as_secs() < 10 && self.tab().clocks_run();
            text(clock.face()).size(13).line_height(1.2).style(theme::colored(if is_short {
                |look| look.danger
            } else {
                |look| look.text
            }))
        });
        let below = row![clipped(prisoners), optional(clock)].align_y(Center);
        let card = row![stone(color, 26.0), column![clipped(text(name).size(15)), below]];
        let is_to_play = position.to_play() == color && !position.is_over();
        container(card.spacing(GAP).align_y(Center))
            .padding([6.0, GAP])
            .style(theme::card(is_to_play))
            .into()
    }

    fn game_facts(&self) -> Element<'_, Message> {
        let info = self.document().info();
        let terms = [
            Some(notation::size_name(self.document().game().size())),
            info.komi().map(|komi| t!("side-komi", komi = komi)),
            (info.handicap() > 1).then(|| t!("side-handicap", count = info.handicap())),
        ];
        let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let rules = match (info.unknown_rules(), info.text("RU")) {
            (Some(name), _) => t!("side-rules-unknown", name = &*name),
            (None, None) => t!("side-rules-assumed"),
            (None, Some(_)) => t!("side-rules", rules = info.rule_set().name()),
        };
        let event = info.event().or_else(|| info.text("GN"));
        let lines =
            [event, info.date(), Some(terms.into()), Some(rules.into())].into_iter().flatten();
        let lines = lines.filter(|line| !line.trim().is_empty());
        let result = info.text("RE").filter(|result| !result.trim().is_empty());
        let result =
            result.map(|result| text(shortened(&Outcome::in_words(&result).local(), 80)).into());
        let lines = lines.map(|line| {
            caption(shortened(&line, 120)).wrapping(text::Wrapping::WordOrGlyph).into()
        });
        let facts = iced::widget::button(column(result.into_iter().chain(lines)).spacing(2))
            .width(iced::Fill)
            .padding(TIGHT);
        facts
            .style(Weight::Quiet.style())
            .on_press_maybe(self.message_for(Command::GameInfo))
            .into()
    }
}
