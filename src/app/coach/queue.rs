//! Having the user's games reviewed in the background, whenever nothing else needs the machine.

use std::time::{Duration, Instant};

use super::standing::me;
use crate::app::host::Host;
use crate::app::job::{Job, Ticket};
use crate::app::modal;
use crate::app::outbox::Outbox;
use crate::coach::{self, Failure, Me, MyGame, Order, Progress, Step, Store, StoreError};
use crate::engine::{Analyst, PATIENCE};
use crate::language::{Phrase, t};
use crate::store::settings::{EngineEntry, Settings};

/// What the queue gives way to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rival {
    Analysis,
    Review,
    Game,
}

/// When they change, whatever has failed is tried again.
#[derive(PartialEq)]
struct Terms {
    me: Option<Me>,
    engine: Option<EngineEntry>,
    visits: u32,
}

#[derive(Default)]
pub struct Queue {
    /// With the time at which it began.
    job: Job<Instant, Result<Step, Failure>, Progress>,
    terms: Option<Terms>,
    /// It lives only while there is work, since an idle engine may hold a graphics card's memory.
    analyst: Option<Analyst>,
    pub progress: Option<Progress>,
    /// How many games it has taken from beginning to end, and in what time.
    pace: (u32, Duration),
    pub rival: Option<Rival>,
    /// The last step, if that found nothing to do. The next is tried when the store was read again.
    pub rest: Option<Step>,
    is_resting: bool,
    /// Why it has stopped until the user says to try again.
    pub fault: Option<String>,
    pub passed_over: Vec<(MyGame, Phrase)>,
}

impl Queue {
    pub fn wake(&mut self) {
        self.is_resting = false;
    }

    pub fn try_again(&mut self) {
        self.fault = None;
        self.wake();
    }

    /// As measured, or before the first game by the engine's speed.
    pub fn seconds_per_game(&self, settings: &Settings) -> Option<f32> {
        match self.pace {
            (0, _) => {
                Some(coach::seconds_per_game(settings.coach_visits, settings.engine_speed()?))
            }
            (games, time) => Some(time.as_secs_f32() / games as f32),
        }
    }

    fn give_way(&mut self) {
        self.job.ask_to_stop();
        self.analyst = None;
        self.progress = None;
    }

    pub fn follow(
        &mut self,
        has_work: bool,
        rival: Option<Rival>,
        settings: &Settings,
        host: &Host,
        out: &mut Outbox,
    ) {
        let engine = settings.analyzing_engine();
        let terms =
            Terms { me: me(settings), engine: engine.cloned(), visits: settings.coach_visits };
        if self.terms.as_ref() != Some(&terms) {
            self.terms = Some(terms);
            self.give_way();
            self.passed_over.clear();
            self.pace = Default::default();
            self.try_again();
        }
        self.rival = rival;
        if rival.is_some() || settings.coach_paused {
            return self.give_way();
        }
        if self.job.is_running() {
            return;
        }
        let Some(me) =
            me(settings).filter(|_| has_work && !self.is_resting && self.fault.is_none())
        else {
            return self.give_way();
        };
        if self.analyst.is_none() {
            self.analyst = engine.map(|entry| Analyst::new(&entry.name, &entry.command, PATIENCE));
        }
        let order = Order {
            me,
            analyst: self.analyst.as_ref().map(Analyst::lend),
            visits: settings.coach_visits,
            passed_over: self.passed_over.iter().map(|(game, _)| game.key).collect(),
        };
        let places = host.places.clone();
        out.start(self.job.start_reporting((host.now)(), move |stop, tell| {
            coach::work(&mut Store::open(&places)?, &order, stop, tell)
        }));
    }

    /// Says whether the store may have changed.
    pub fn receive(&mut self, ticket: Ticket, host: &Host) -> bool {
        if let Some(progress) = self.job.news(ticket).pop().filter(|_| !self.job.is_stopping()) {
            self.progress = Some(progress);
            self.rest = None;
        }
        let was_cut_short = self.job.is_stopping();
        let Some((begun, outcome)) = self.job.finish(ticket) else { return false };
        match outcome.map_err(|cause| Failure::Store(StoreError(cause))).flatten() {
            _ if was_cut_short => {}
            Ok(Step::Done) => {
                self.rest = None;
                if self.progress.take().is_some() {
                    self.pace = (self.pace.0 + 1, self.pace.1 + ((host.now)() - begun));
                }
            }
            Ok(rest) => {
                self.rest = Some(rest);
                self.is_resting = true;
                return false;
            }
            Err(Failure::Game(game, cause)) => self.passed_over.push((*game, cause)),
            Err(Failure::Store(StoreError(cause))) => self.fault = Some(cause.local()),
            Err(Failure::Engine(error, game)) => {
                self.fault = Some(t!("coach-engine-failed", cause = modal::engine::cause(&error)));
                self.passed_over.extend(game.map(|game| (*game, error.words())));
            }
        }
        true
    }
}
