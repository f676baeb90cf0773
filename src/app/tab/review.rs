//! Having an engine evaluate a line, while the user goes on working.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::speed::SpeedGauge;
use crate::app::command::Command;
use crate::app::context::{Context, Sight};
use crate::app::job::{Job, Ticket};
use crate::app::modal;
use crate::app::panel::progress::Progress;
use crate::app::request::{self, AfterSetUp, PreferenceRequest, ReviewOrder, TabRequest};
use crate::document::{Document, Revision};
use crate::engine::{Analyst, EngineError, Request};
use crate::language::t;
use crate::record::{Basis, Evaluation, Game, Node, NodeId};
use crate::review::{self, Effort, Ledger, News};

/// So often the results go into the record, and with it into the recovery copy.
const STORING_PACE: Duration = Duration::from_secs(8);
/// After an edit of the user's it waits this long, so that Undo takes back that edit.
const AFTER_AN_EDIT: Duration = Duration::from_secs(30);

pub struct Review {
    /// Keeps the engine alive, also if it is the live analysis's and that is turned off.
    pub analyst: Analyst,
    order: ReviewOrder,
    /// The game's place, as last seen.
    game: usize,
    line: Vec<NodeId>,
    /// The end of the line as it was, to tell whether the results still belong to it.
    end: Request,
    results: HashMap<NodeId, Rc<Evaluation>>,
    pub progress: Option<Progress>,
    speed: SpeedGauge,
    /// When it is next to store, unless the record changes from this revision.
    next_storing: (Instant, Revision),
    /// Makes one undo step of all that it stores, while the user edits nothing between.
    gesture: Option<Revision>,
    job: Job<(), Result<(), EngineError>, News>,
}

impl ReviewOrder {
    fn is_of_one_move(self) -> bool {
        matches!(self.effort, Effort::LastMove(_))
    }
}

impl Review {
    /// Reviews the game, or else the line on view, if there is an engine for that.
    pub fn start(document: &Document, order: ReviewOrder, cx: &mut Context<'_>) -> Option<Self> {
        let game = document.shared_game();
        let line: Vec<NodeId> = match order.effort {
            Effort::LastMove(_) => document.path().map(Node::id).collect(),
            _ if order.is_of_variation => document.line().to_vec(),
            _ => game.main_line().map(Node::id).collect(),
        };
        let last = game.node(*line.last()?);
        let basis = Basis::of(&last.info()).with_komi(order.komi);
        let command = if order.is_of_one_move() { Command::LookDeeper } else { Command::Review };
        let mut review = Self {
            analyst: cx.analyst(AfterSetUp::Run(cx.tab, command))?,
            order,
            game: document.game_index(),
            line: line.clone(),
            end: Request::at(last),
            results: HashMap::new(),
            progress: None,
            speed: SpeedGauge::default(),
            next_storing: ((cx.host.now)() + STORING_PACE, document.revision()),
            gesture: None,
            job: Job::default(),
        };
        let analyst = review.analyst.lend();
        cx.start(review.job.start_reporting((), move |stop, report| {
            review::run(&analyst, (&game, &line), &basis, order.effort, stop, report)
        }));
        Some(review)
    }

    /// Says how the work has ended, once it has, or has lost its game.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        document: &mut Document,
        ledger: &mut Ledger,
        cx: &Context<'_>,
    ) -> Option<Result<(), EngineError>> {
        let news = self.job.news(ticket);
        if !news.is_empty() && !self.find_game(document) {
            return Some(Ok(()));
        }
        let now = (cx.host.now)();
        for news in news {
            match news {
                News::Begun(pass, all) => self.progress = Some(Progress::new(pass, all, now)),
                News::Evaluated(node, evaluation) => {
                    self.speed.count(evaluation.visits, now);
                    let evaluation = Rc::new(evaluation);
                    if self.game == document.game_index() {
                        ledger.enter(node, Rc::clone(&evaluation));
                    }
                    self.results.insert(node, evaluation);
                    self.progress = self.progress.map(|progress| progress.advanced(now));
                }
            }
        }
        if self.next_storing.1 != document.revision() {
            self.next_storing = (now + AFTER_AN_EDIT, document.revision());
        }
        // Storing would end the typing's undo step, and what there is to redo.
        let is_in_the_way = cx.sight == Sight::Writing || document.can_redo();
        if now >= self.next_storing.0 && !is_in_the_way && self.find_game(document) {
            self.store(document);
            self.next_storing = (now + STORING_PACE, document.revision());
        }
        let ((), outcome) = self.job.finish(ticket)?;
        Some(outcome.map_err(EngineError::Broken).flatten())
    }

    fn store(&mut self, document: &mut Document) {
        let results = self.results.iter().map(|(&node, evaluation)| (node, &**evaluation));
        // A step is of one game, and the user may have gone to another since the last.
        let mut apart = None;
        let gesture =
            if self.game == document.game_index() { &mut self.gesture } else { &mut apart };
        document.continuing(gesture, |document| document.store_review(self.game, results));
    }

    /// Stores what has been evaluated, however far that is, unless the moves have changed.
    pub fn end(
        mut self,
        outcome: Result<(), EngineError>,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) {
        let has_game = self.find_game(document);
        if has_game {
            self.store(document);
        }
        // The two searches of one move run side by side, and end together.
        if outcome.is_ok()
            && !self.order.is_of_one_move()
            && let Some(speed) = self.speed.visits_per_second((cx.host.now)())
        {
            let engine = self.analyst.name.clone();
            cx.request(request::Request::Preference(PreferenceRequest::EngineSpeed {
                engine,
                speed,
            }));
        }
        let count = self.results.len();
        match outcome {
            Ok(()) if self.order.is_of_one_move() && has_game && count == 2 => {
                cx.inform(t!("review-deepened", visits = self.order.effort.visits()))
            }
            Ok(()) if count == 0 && !self.job.is_running() => cx.inform(t!("review-complete")),
            Ok(()) if has_game => cx.inform(t!("review-done", count = count)),
            Ok(()) => cx.complain(t!("review-stale")),
            Err(error) => {
                let body = if has_game && count > 0 {
                    t!("review-failed", cause = modal::engine::cause(&error), count = count)
                } else {
                    modal::engine::harmless_failure(&error)
                };
                let again = TabRequest::Review(self.order);
                let engines = TabRequest::Run(Command::Engines);
                cx.show(modal::engine::failure(&self.analyst.name, body, again, engines));
            }
        }
    }

    /// Enters the results so far, if they are of the game on view.
    pub fn enter_into(&self, ledger: &mut Ledger, document: &Document) {
        if self.game == document.game_index() && self.is_of(document.game()) {
            for (&node, evaluation) in &self.results {
                ledger.enter(node, Rc::clone(evaluation));
            }
        }
    }

    /// Says whether the game is still there. The games may have been reordered meanwhile.
    fn find_game(&mut self, document: &Document) -> bool {
        let is_in_place = document.games().nth(self.game).is_some_and(|game| self.is_of(game));
        let elsewhere = || document.games().position(|game| self.is_of(game));
        let found = is_in_place.then_some(self.game).or_else(elsewhere);
        self.game = found.unwrap_or(self.game);
        found.is_some()
    }

    fn is_of(&self, game: &Game) -> bool {
        let Some(last) = self.line.last().and_then(|&id| game.get(id)) else { return false };
        last.ancestors().map(Node::id).eq(self.line.iter().rev().copied())
            && Request::at(last) == self.end
    }
}
