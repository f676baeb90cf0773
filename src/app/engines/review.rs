//! Having an engine evaluate the current line.

use super::seat::{Occupant, Seat};
use crate::app::App;
use crate::app::dialog::{Field, Form};
use crate::engine::{Analyzes, Request, Stop};
use crate::language::t;
use crate::record::{Evaluation, Node, NodeId};

pub struct Review {
    /// Dropping it ends the review's own engine.
    _seat: Option<Seat>,
    stop: Stop,
    game: usize,
    pub(super) line: Vec<NodeId>,
    /// The end of the line as it was, to tell whether the results still belong to it.
    end: Option<Request>,
    pub results: Vec<(NodeId, Evaluation)>,
}

impl Drop for Review {
    fn drop(&mut self) {
        self.stop.request();
    }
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
                    for &node in line.iter().take_while(|_| !stop.is_requested()) {
                        report((node, engine.evaluate(&Request::at(game.node(node)), visits)?));
                    }
                    Ok(())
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
        document.store_review(review.game, &review.results);
        self.inform(t!("review-done", count = review.results.len()));
    }
}
