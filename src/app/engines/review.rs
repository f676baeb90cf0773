//! Reviewing the current line, and what the results say of its moves and players.

use iced::widget::{column, progress_bar, row, text};
use iced::{Center, Fill, Right};

use super::live::lead_text;
use super::seat::{Occupant, Seat};
use crate::app::Element;
use crate::app::commands::Command;
use crate::app::dialog::{Field, Form};
use crate::app::theme::{TIGHT, Weight};
use crate::app::widgets::{Icon, caption, stone};
use crate::app::{App, Message};
use crate::diagram::{Diagram, Mark};
use crate::engine::{self, Request, Stop};
use crate::go::Color;
use crate::language::t;
use crate::record::{Evaluation, Node, NodeId, notation};

/// A move that gives up this many points is a mistake, or a blunder.
pub const MISTAKE: f32 = 2.0;
pub const BLUNDER: f32 = 5.0;

pub struct Review {
    /// Dropping it ends the review's own engine.
    _seat: Option<Seat>,
    stop: Stop,
    game: usize,
    line: Vec<NodeId>,
    /// The end of the line as it was, to tell whether the results still belong to it.
    end: Option<Request>,
    pub results: Vec<(NodeId, Evaluation)>,
}

impl Drop for Review {
    fn drop(&mut self) {
        self.stop.request();
    }
}

pub fn is_mistake(node: Node<'_>) -> bool {
    node.loss().is_some_and(|loss| loss >= MISTAKE)
}

impl App {
    /// The engine of the live analysis if that is on, or else one in a seat that the caller keeps.
    pub(super) fn borrow_analyst(&mut self) -> Option<(Occupant, String, Option<Seat>)> {
        if let Some((occupant, name)) = self.resting_analyst() {
            return Some((occupant, name, None));
        }
        let seat = Seat::new(&self.analyst()?);
        Some((seat.occupant(), seat.name.clone(), Some(seat)))
    }

    pub(in crate::app) fn toggle_review(&mut self) {
        if self.tab().review.is_some() {
            return self.finish_review();
        }
        if self.analyst().is_some() {
            let form = Form::new(
                t!("review-title"),
                vec![Field::text("field-visits", self.settings().review_visits)],
            );
            self.show(form.hint(t!("review-hint")).button(t!("new-start"), |app, form| {
                app.settings_mut().review_visits = form.number("field-visits", 1, 1_000_000)?;
                app.start_review();
                Ok(())
            }));
        }
    }

    fn start_review(&mut self) {
        let Some((occupant, name, _seat)) = self.borrow_analyst() else { return };
        let (game, line, stop) =
            (self.document().shared_game(), self.document().line().to_vec(), Stop::default());
        let (id, visits, end) = (
            self.tab().id,
            self.settings().review_visits,
            Request::along(line.iter().map(|&id| game.node(id))),
        );
        let review = Review {
            _seat,
            stop: stop.clone(),
            game: self.document().game_index(),
            line: line.clone(),
            end,
            results: Vec::new(),
        };
        self.tab_mut().review = Some(review);
        // A cancelled review's news must not reach the next one.
        let (for_news, for_end) = (stop.clone(), stop.clone());
        let is_it = |app: &Self, stop: &Stop| {
            app.tab().review.as_ref().is_some_and(|review| review.stop == *stop)
        };
        self.reporting(
            move |report| {
                occupant.work(|engine| {
                    engine::review::review(engine, &game, &line, visits, &stop, |node, result| {
                        report((node, result))
                    })
                })
            },
            move |app, result| {
                app.with_tab(id, |app| {
                    if is_it(app, &for_news) {
                        app.tab_mut()
                            .review
                            .iter_mut()
                            .for_each(|review| review.results.push(Clone::clone(&result)));
                    }
                });
            },
            move |app, outcome| {
                app.with_tab(id, |app| match outcome {
                    _ if !is_it(app, &for_end) => {}
                    Ok(()) => app.finish_review(),
                    Err(error) => {
                        app.tab_mut().review = None;
                        app.engine_failed(&name, &error, Self::start_review);
                    }
                });
            },
        );
    }

    /// Stores what has been evaluated, unless the moves have changed meanwhile.
    fn finish_review(&mut self) {
        let Some(review) = self.tab_mut().review.take() else { return };
        let document = self.document_mut();
        document.select_game(review.game);
        let last = review.line.last().and_then(|&id| document.game().get(id));
        let is_same_line =
            |last: &Node<'_>| last.ancestors().map(Node::id).eq(review.line.iter().rev().copied());
        if last.filter(is_same_line).map(Request::at) != review.end {
            return self.complain(t!("review-stale"));
        }
        document.store_review(&review.results);
        self.inform(t!("review-done", count = review.results.len()));
    }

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
        let line = |label: String, figure: fn(&[f32]) -> f64| {
            let figures = Color::BOTH.map(|color| {
                text(t!("verbatim", text = figure(&of(color))))
                    .size(13)
                    .width(36)
                    .align_x(Right)
                    .into()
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
            line(t!("review-average"), |all| (f64::from(all.iter().sum::<f32>())
                / all.len().max(1) as f64
                * 10.0)
                .round()
                / 10.0),
            line(t!("review-mistakes"), |all| all
                .iter()
                .filter(|loss| (MISTAKE..BLUNDER).contains(loss))
                .count() as f64),
            line(t!("review-blunders"), |all| all.iter().filter(|&&loss| loss >= BLUNDER).count()
                as f64),
            buttons.spacing(2).align_y(Center),
        ];
        Some(summary.spacing(2).into())
    }
}
