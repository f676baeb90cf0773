//! "Try again": back before a mistake, with the answer hidden, to find a better move.

use std::rc::Rc;

use iced::widget::{column, row, text};

use super::behaviour::{Action, Behaviour, Panel};
use super::marks;
use crate::app::command::{Act, Command, Commands, Effect};
use crate::app::context::Context;
use crate::app::job::{Job, Ticket};
use crate::app::theme::{GAP, TIGHT, Weight};
use crate::app::widget::caption;
use crate::app::words::tenths;
use crate::diagram::{Diagram, Mark};
use crate::document::{Document, Moment};
use crate::engine::{Analyst, EngineError, Request};
use crate::go::{Move, Point};
use crate::language::t;
use crate::record::{Evaluation, NodeId};
use crate::review::{Expected, Ledger};
use crate::store::settings::Settings;

/// A move that loses less than half of a mistake is as good as the engine's.
const WELL_FOUND: f32 = Evaluation::MISTAKE / 2.0;
/// Another program's review may name no visits, or more than the user would wait for.
const VISITS: (u32, u32) = (20, 400);

pub struct Retry {
    pub mistake: NodeId,
    moment: Moment,
    before: Rc<Evaluation>,
    /// The move of the game.
    played: Move,
    game_verdict: Verdict,
    /// The try, with `None` while the engine judges it.
    attempt: Option<(Point, Option<Verdict>)>,
    analyst: Option<Analyst>,
    judging: Job<Point, Result<Verdict, EngineError>>,
    /// The move that the engine failed to judge.
    failed: Option<Point>,
}

#[derive(Clone, Copy)]
struct Verdict {
    loss: f32,
    /// The opponent's best answer, if that is a stone.
    reply: Option<Point>,
}

impl Retry {
    /// Steps back before the move at the cursor, if a review has judged that.
    pub fn new(document: &mut Document, ledger: &Ledger) -> Option<Self> {
        let judged = ledger.judged(document.node())?;
        let game_verdict = Verdict { loss: judged.loss, reply: judged.after.best_move().flatten() };
        let (mistake, played, before) = (judged.node.id(), judged.play, judged.before);
        document.step(-1);
        Some(Self {
            mistake,
            moment: document.moment(),
            before,
            played,
            game_verdict,
            attempt: None,
            analyst: None,
            judging: Job::default(),
            failed: None,
        })
    }

    /// The review has judged two moves already.
    fn known_verdict(&self, point: Point) -> Option<Verdict> {
        if self.before.best_move() == Some(Some(point)) {
            Some(Verdict { loss: 0.0, reply: None })
        } else {
            (self.played.point == Some(point)).then_some(self.game_verdict)
        }
    }

    fn judge(&mut self, point: Point, document: &Document, cx: &mut Context<'_>) {
        if self.analyst.is_none() {
            self.analyst = cx.analyst(None);
        }
        let Some(analyst) = self.analyst.as_ref().map(Analyst::lend) else {
            self.attempt = None;
            return;
        };
        let visits = self.before.visits.clamp(VISITS.0, VISITS.1);
        let mut request = Request::at(document.node());
        // Another engine's figure does not compare with this one's.
        let mut lead = None;
        if let Some(basis) = self.before.origin.basis() {
            request = request.for_basis(basis);
            lead = self.before.lead;
        }
        cx.start(self.judging.start(point, move || {
            let mover = request.to_play();
            let lead = match lead {
                Some(lead) => lead,
                None => analyst.search(&request, visits)?.lead,
            };
            request.play(Some(point));
            let after = analyst.search(&request, visits)?;
            let loss = mover.pick(lead - after.lead, after.lead - lead).max(0.0);
            Ok(Verdict { loss, reply: after.best_line().first().copied().flatten() })
        }));
    }

    fn is_solved(&self) -> bool {
        matches!(self.attempt, Some((_, Some(verdict))) if verdict.loss < WELL_FOUND)
    }

    /// The answer to a poor try.
    fn shown_reply(&self) -> Option<Point> {
        self.attempt?.1?.reply.filter(|_| !self.is_solved())
    }
}

impl Behaviour for Retry {
    fn is_on(&self, command: Command) -> bool {
        command == Command::TryAgain
    }

    /// Any step or edit ends it.
    fn allows(&self, effect: Effect) -> bool {
        effect != Effect::Reveal
    }

    fn click(&mut self, point: Point, document: &mut Document, cx: &mut Context<'_>) -> Action {
        if let Err(illegal) = document.check(Move::stone(document.position().to_play(), point)) {
            cx.refuse(illegal);
            return Action::None;
        }
        let verdict = self.known_verdict(point);
        self.attempt = Some((point, verdict));
        self.judging.cancel();
        if verdict.is_none() {
            self.judge(point, document, cx);
        }
        Action::None
    }

    fn status(&self, document: &Document) -> Option<String> {
        let played = tenths(self.game_verdict.loss);
        let words = match self.attempt.map(|(_, verdict)| verdict.map(|verdict| verdict.loss)) {
            None => t!("retry-ask", player = document.position().to_play().name(), played = played),
            Some(None) => t!("retry-judging"),
            Some(Some(loss)) if loss < WELL_FOUND => {
                t!("retry-right", loss = tenths(loss), played = played)
            }
            Some(Some(loss)) if loss < self.game_verdict.loss - Evaluation::NOISE => {
                t!("retry-better", loss = tenths(loss), played = played)
            }
            Some(Some(loss)) => t!("retry-worse", loss = tenths(loss), played = played),
        };
        let reply = self
            .shown_reply()
            .map(|_| t!("retry-reply", player = self.played.color.opponent().name()));
        Some([words].into_iter().chain(reply).collect::<Vec<_>>().join(" "))
    }

    fn offers(&self, act: Act, _: &Document) -> bool {
        act == Act::RestartEngine && self.failed.is_some()
    }

    fn act(&mut self, act: Act, document: &mut Document, cx: &mut Context<'_>) -> Action {
        match (act, self.failed.take()) {
            (Act::RestartEngine, Some(point)) => self.click(point, document, cx),
            _ => Action::None,
        }
    }

    fn panel(&self, document: &Document, commands: Commands<'_>) -> Panel<'_> {
        let next = if self.is_solved() { Weight::Primary } else { Weight::Plain };
        let buttons = row![
            commands.button(Command::Forward, t!("retry-show")),
            commands.weighted_button(Command::NextMistake, t!("do-next-mistake"), next),
        ];
        let verdict = text(self.status(document).unwrap_or_default()).size(16).height(130);
        let task = column![caption(t!("do-try-again")), verdict, buttons.spacing(TIGHT)];
        Panel::Task { task: task.spacing(GAP).into(), course: None }
    }

    fn holds(&self, document: &Document) -> bool {
        self.moment == document.moment()
    }

    fn receive(&mut self, ticket: Ticket, _: &mut Document, cx: &mut Context<'_>) -> Action {
        let Some((point, outcome)) = self.judging.finish(ticket) else { return Action::None };
        match outcome.map_err(EngineError::Broken).flatten() {
            Ok(verdict) => self.attempt = Some((point, Some(verdict))),
            Err(error) => {
                self.attempt = None;
                self.failed = Some(point);
                // The user may set up another engine before trying again.
                if let Some(analyst) = self.analyst.take() {
                    cx.engine_failed(&analyst.name, &error);
                }
            }
        }
        Action::None
    }

    fn decorate(&self, diagram: &mut Diagram, document: &Document, _: &Settings) {
        diagram.marks.clear();
        let Some((point, _)) = self.attempt else { return marks::last_move(diagram, document) };
        let moves = [point].into_iter().chain(self.shown_reply()).map(Some).collect();
        let line = Expected { moves, first: document.position().to_play(), is_instead: false };
        diagram.show_line(line.after(document.node(), line.moves.len()).board(), &line.moves);
        if line.moves.len() == 1 {
            diagram.marks = vec![(point, Mark::LastMove)];
        }
    }
}
