//! "Try again": back before a mistake, with the answer hidden, to find a better move.

use super::mistakes::MISTAKE;
use super::seat::Seat;
use crate::app::App;
use crate::app::board::Mode;
use crate::diagram::Diagram;
use crate::document::Moment;
use crate::engine::{Analyzes, Request};
use crate::go::{Move, Point};
use crate::language::t;
use crate::record::Evaluation;

pub struct Retry {
    pub moment: Moment,
    before: Evaluation,
    /// The move of the game, and what it lost.
    played: (Option<Point>, f32),
    /// The move being tried, and once known what it loses.
    attempt: Option<(Point, Option<f32>)>,
    seat: Option<Seat>,
}

impl App {
    pub(in crate::app) fn try_again(&mut self) {
        if matches!(self.tab().mode, Mode::Retry(_)) {
            return self.step(1);
        }
        let node = self.document().node();
        let (Some(play), Some(loss), Some(before)) =
            (node.play(), node.loss(), node.parent().and_then(|parent| parent.evaluation()))
        else {
            return;
        };
        self.document_mut().step(-1);
        let retry = Retry {
            moment: self.document().moment(),
            before,
            played: (play.point, loss),
            attempt: None,
            seat: None,
        };
        self.enter_mode(Mode::Retry(retry));
    }

    pub(in crate::app) fn attempt(&mut self, point: Point) {
        let color = self.document().position().to_play();
        if let Err(illegal) = self.document().check(Move::stone(color, point)) {
            return self.refuse(illegal.into());
        }
        let Mode::Retry(retry) = &mut self.tabs[self.active].mode else { return };
        // The review has judged two moves already.
        let is_best = retry.before.best_line.first() == Some(&Some(point));
        let known =
            is_best.then_some(0.0).or((retry.played.0 == Some(point)).then_some(retry.played.1));
        retry.attempt = Some((point, known));
        if known.is_some() {
            return;
        }
        let (asked, lead, visits) =
            (retry.moment, retry.before.lead.unwrap_or(0.0), retry.before.visits.max(20));
        let hired = retry.seat.take().map(|seat| (seat.occupant(), seat.name.clone(), Some(seat)));
        let analyst = hired.or_else(|| self.borrow_analyst());
        let Mode::Retry(retry) = &mut self.tabs[self.active].mode else { return };
        let Some((occupant, name, seat)) = analyst else { return retry.attempt = None };
        retry.seat = seat;
        let mut request = Request::at(self.document().node());
        request.play(Some(point));
        self.for_this_tab(
            move || occupant.work(|engine| engine.evaluate(&request, visits)),
            move |app, after| {
                let Mode::Retry(retry) = &mut app.tab_mut().mode else { return };
                if (retry.moment, retry.attempt) != (asked, Some((point, None))) {
                    return;
                }
                let gain = after.map(|after| after.lead.unwrap_or(0.0) - lead);
                retry.attempt =
                    gain.as_ref().ok().map(|&gain| (point, Some(color.pick(-gain, gain).max(0.0))));
                if let Err(error) = gain {
                    app.engine_failed(&name, &error, move |app| app.attempt(point));
                }
            },
        );
    }

    pub(in crate::app) fn mark_attempt(&self, retry: &Retry, diagram: &mut Diagram) {
        if let Some((point, _)) = retry.attempt {
            let mut position = self.document().position().clone();
            position.apply(
                Move::stone(position.to_play(), point),
                &self.document().game().main_info().rules(),
            );
            diagram.board = position.board().clone();
            diagram.marks = vec![(point, crate::diagram::Mark::LastMove)];
        }
    }

    pub(in crate::app) fn retry_status(&self, retry: &Retry) -> String {
        let rounded = |points: f32| (f64::from(points) * 10.0).round() / 10.0;
        let (player, played) =
            (self.document().position().to_play().name(), rounded(retry.played.1));
        match retry.attempt {
            None => t!("retry-ask", player = player, played = played),
            Some((_, None)) => t!("retry-judging"),
            Some((_, Some(loss))) if loss < MISTAKE / 2.0 => {
                t!("retry-right", loss = rounded(loss), played = played)
            }
            Some((_, Some(loss))) if loss < retry.played.1 - 0.5 => {
                t!("retry-better", loss = rounded(loss), played = played)
            }
            Some((_, Some(loss))) => t!("retry-worse", loss = rounded(loss), played = played),
        }
    }
}
