//! What a review says of the moves and the players.

use std::ops::RangeBounds;

use iced::widget::{column, progress_bar, row, text};
use iced::{Center, Fill, Right};

use super::live::lead_text;
use crate::app::Element;
use crate::app::command::Command;
use crate::app::theme::{TIGHT, Weight};
use crate::app::widget::{Icon, caption, stone};
use crate::app::{App, Message};
use crate::diagram::{Diagram, Mark};
use crate::go::Color;
use crate::language::{Argument, t};
use crate::record::{Node, notation};

/// A move that gives up this many points is a mistake, or a blunder.
pub const MISTAKE: f32 = 2.0;

pub const BLUNDER: f32 = 5.0;

pub fn is_mistake(node: Node<'_>) -> bool {
    node.loss().is_some_and(|loss| loss >= MISTAKE)
}

fn average(losses: &[f32]) -> Argument {
    let sum = losses.iter().fold(0.0, |sum, &loss| sum + f64::from(loss));
    Argument::Decimal(format!("{:.1}", sum / losses.len().max(1) as f64))
}

fn count_within(losses: &[f32], range: impl RangeBounds<f32>) -> Argument {
    losses.iter().filter(|&loss| range.contains(loss)).count().into()
}

impl App {
    pub(in crate::app) fn step_to_mistake(&mut self, forward: bool) {
        self.leave_mode();
        if !self.document_mut().step_to(forward, is_mistake) {
            self.inform(t!("review-no-mistake"));
        }
    }

    /// What the review says of the move at the cursor.
    pub(in crate::app) fn review_status(&self) -> Option<String> {
        let (node, size) = (self.document().node(), self.document().game().size());
        let (loss, lead) = (node.loss()?, lead_text(node.evaluation()?.lead?));
        let best = node
            .parent()?
            .evaluation()?
            .best_line
            .first()
            .copied()
            .filter(|&best| Some(best) != node.play().map(|play| play.point));
        let (player, points) = (node.play()?.color.name(), (f64::from(loss) * 10.0).round() / 10.0);
        Some(match best.filter(|_| loss >= 0.5) {
            Some(best) => t!(
                "review-loss",
                player = player,
                points = points,
                best = best.map_or_else(|| t!("do-pass"), |best| notation::point_name(best, size)),
                lead = lead
            ),
            None => t!("review-fine", player = player, lead = lead),
        })
    }

    /// At a mistake, shows where the engine would have played.
    pub(in crate::app) fn mark_better_move(&self, diagram: &mut Diagram) {
        let node = self.document().node();
        let best =
            || *node.parent().filter(|_| is_mistake(node))?.evaluation()?.best_line.first()?;
        let figures = [String::new(), "!".to_owned(), String::new()];
        diagram.marks.extend(
            best()
                .filter(|&best| diagram.board.get(best).is_none())
                .map(|best| (best, Mark::Candidate { loss: None, figures })),
        );
    }

    pub(in crate::app) fn review_panel(&self) -> Option<Element<'_, Message>> {
        if let Some(review) = &self.tab().review {
            let (done, all) = (review.results.len(), review.line.len());
            let bar = progress_bar(0.0..=all as f32, done as f32).girth(6);
            let cancel = self.command_button(Command::Review, t!("cancel"), Weight::Plain);
            return Some(
                column![caption(t!("review-progress", done = done, all = all)), bar, cancel]
                    .spacing(TIGHT)
                    .into(),
            );
        }
        let game = self.document().game();
        let nodes = self.document().line().iter().map(|&id| game.node(id));
        let losses: Vec<(Color, f32)> = nodes
            .filter_map(|node| Some((node.loss()?, node.play()?)))
            .map(|(loss, play)| (play.color, loss))
            .collect();
        losses.first()?;
        let of = |color: Color| {
            losses.iter().filter(|loss| loss.0 == color).map(|loss| loss.1).collect::<Vec<_>>()
        };
        let line = |label: String, figure: fn(&[f32]) -> Argument| {
            let figures = Color::BOTH.map(|color| {
                let digits = figure(&of(color));
                text(t!("verbatim", text = digits)).size(13).width(36).align_x(Right).into()
            });
            row![text(label).size(13).width(Fill).wrapping(text::Wrapping::None)].extend(figures)
        };
        let heads = Color::BOTH
            .map(|color| iced::widget::container(stone(color, 16.0)).align_right(36).into());
        let buttons = row![
            self.command_icon(Command::PreviousMistake, Icon::BACK),
            self.command_button(Command::TryAgain, t!("review-try"), Weight::Plain),
            self.command_icon(Command::NextMistake, Icon::FORWARD),
        ];
        let summary = column![
            row![caption(t!("review-summary")).width(Fill)].extend(heads).align_y(Center),
            line(t!("review-average"), average),
            line(t!("review-mistakes"), |losses| count_within(losses, MISTAKE..BLUNDER)),
            line(t!("review-blunders"), |losses| count_within(losses, BLUNDER..)),
            buttons.spacing(2).padding(iced::padding::top(TIGHT)).align_y(Center),
        ];
        Some(summary.spacing(2).into())
    }
}
