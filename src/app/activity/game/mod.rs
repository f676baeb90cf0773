//! A game that is being played with clocks, against engines, or both.
//!
//! It is the one activity that outlasts others. While it is set aside for a tool or a count, its
//! clocks run on and its engines wait.

mod clocks;
mod opponents;

use std::time::{Duration, Instant};

use clocks::Clocks;
use opponents::Opponents;

use super::behaviour::{Action, Behaviour};
use super::browse::{self, Browse};
use crate::app::command::{Act, Command, Effect};
use crate::app::context::{Context, Sight};
use crate::app::job::Ticket;
use crate::app::request;
use crate::app::sound::Sound;
use crate::diagram::Diagram;
use crate::document::{Clock, Document, TimeControl};
use crate::engine::{Player, Reply};
use crate::go::{Color, Point};
use crate::language::t;
use crate::record::Outcome;
use crate::store::settings::Settings;

/// Often enough that no second of a clock's face is visibly longer than another.
const CLOCK_PACE: Duration = Duration::from_millis(200);

/// A clock warns when it comes to show one of these.
const WARNING_SECONDS: [u64; 6] = [10, 5, 4, 3, 2, 1];

pub struct Game {
    /// Whatever is not a move works as it does in any record, so each method of `Behaviour` that
    /// `Browse` has is passed on below.
    browse: Browse,
    clocks: Option<Clocks>,
    opponents: Opponents,
}

impl Game {
    /// `None` with no clocks and no engine, since browsing does for such a game.
    pub fn new(time: Option<TimeControl>, opponents: &request::Opponents) -> Option<Self> {
        let opponents = Opponents::new(opponents);
        let is_needed = time.is_some() || opponents.first().is_some();
        is_needed.then(|| Self {
            browse: Browse::default(),
            clocks: time.map(Clocks::new),
            opponents,
        })
    }

    pub fn set_aside(&mut self) {
        self.browse = Browse::default();
    }

    /// Stops the clocks if the cursor has left the game. A game that goes on after a loss on time
    /// does so without them.
    pub fn follow_clocks(&mut self, document: &Document) {
        self.clocks.take_if(|clocks| clocks.has_fallen() && !document.has_result());
        if let Some(clocks) = &mut self.clocks {
            clocks.follow(document);
        }
    }

    /// Takes an engine's reply that comes while the game is set aside. It is asked again later.
    pub fn drop_reply(&mut self, ticket: Ticket, document: &Document, cx: &mut Context<'_>) {
        self.opponents.receive(ticket, document, cx);
    }

    /// One of the engines that play, to ask about the dead stones.
    pub fn engine(&self) -> Option<&Player> {
        self.opponents.first()
    }

    pub fn clock(&self, color: Color, document: &Document) -> Option<Clock> {
        self.clocks.as_ref().map(|clocks| clocks.shown(color, document))
    }

    pub fn awaited_engine(&self, document: &Document) -> Option<&Player> {
        self.opponents.to_move(document)
    }

    /// Runs the clocks up to now, aloud, and says whether that has lost the game on time.
    fn advance_clocks(
        &mut self,
        now: Instant,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) -> bool {
        let Some(clocks) = &mut self.clocks else { return false };
        let before = clocks.seconds_left();
        let has_fallen = clocks.advance(now, document);
        if has_fallen {
            cx.clear_notice();
            cx.play(Sound::TimeUp);
        } else if let Some(seconds) = clocks.seconds_left()
            && before != Some(seconds)
            && WARNING_SECONDS.contains(&seconds)
        {
            cx.play(Sound::ClockWarning);
        }
        has_fallen
    }

    pub fn clocks_run(&self) -> bool {
        self.clocks.as_ref().is_some_and(Clocks::are_running)
    }

    /// Whose turn it is, if the engines or the clocks wait for the user to let them go on.
    pub fn pause_status(&self, document: &Document) -> Option<String> {
        let player = document.position().to_play().name();
        if self.opponents.is_paused {
            Some(t!("status-engine-paused", player = player))
        } else if self.has_live_clocks(document) && !self.clocks_run() {
            Some(t!("status-paused", player = player))
        } else {
            None
        }
    }

    fn has_live_clocks(&self, document: &Document) -> bool {
        self.clocks.is_some() && !document.has_result()
    }

    fn play_for_user(
        &mut self,
        point: Option<Point>,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) -> Action {
        match self.opponents.to_move(document) {
            Some(_) => Action::None,
            None => self.play(point, document, cx),
        }
    }

    fn play(
        &mut self,
        point: Option<Point>,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) -> Action {
        let now = (cx.host.now)();
        self.advance_clocks(now, document, cx);
        if document.is_finished() {
            let result = document.info().text("RE").unwrap_or_default();
            cx.complain(t!("status-result", result = Outcome::in_words(&result)));
            return Action::None;
        }
        // The clocks change only if the move is allowed.
        let mut pressed = self.clocks.clone().filter(|_| !document.has_result());
        let mover = document.position().to_play();
        let time_left = pressed.as_mut().map(|clocks| clocks.press(mover)).unwrap_or_default();
        let played = document.as_one_step(|document| {
            let before = document.revision();
            let played = browse::play(point, &time_left, document);
            // Until it has a result, the game is whatever the players go on with.
            if document.revision() != before && !document.has_result() {
                document.make_main_line();
            }
            played
        });
        match played {
            Ok(action) => {
                if let Some(mut clocks) = pressed {
                    clocks.start(now, document);
                    self.clocks = Some(clocks);
                }
                action
            }
            Err(error) => {
                cx.refuse(error);
                Action::None
            }
        }
    }

    /// The time that was spent stays spent, and running clocks run on for who is then to move.
    fn take_back(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        let now = (cx.host.now)();
        if self.advance_clocks(now, document, cx) {
            return;
        }
        document.as_one_step(|document| {
            document.delete_branch();
            // The user's own move goes too, or the engine would only play again.
            if self.opponents.to_move(document).is_some() && browse::can_take_back(document) {
                document.delete_branch();
            }
        });
        if let Some(clocks) = self.clocks.as_mut().filter(|clocks| clocks.are_running()) {
            clocks.start(now, document);
        }
    }

    /// The side that resigns when the user says so: never the engine.
    fn resigning_side(&self, document: &Document) -> Color {
        let to_play = document.position().to_play();
        if self.opponents.plays(to_play) { to_play.opponent() } else { to_play }
    }
}

impl Behaviour for Game {
    fn is_on(&self, command: Command) -> bool {
        self.browse.is_on(command) || (command == Command::PauseEngines && self.opponents.is_paused)
    }

    fn allows(&self, _: Effect) -> bool {
        true
    }

    fn click(&mut self, point: Point, document: &mut Document, cx: &mut Context<'_>) -> Action {
        let is_contested =
            self.engine().is_some() || self.has_live_clocks(document) || document.is_finished();
        if is_contested && document.position().board().get(point).is_none() {
            self.play_for_user(Some(point), document, cx)
        } else {
            self.browse.click(point, document, cx)
        }
    }

    fn status(&self, document: &Document) -> Option<String> {
        let player = self.opponents.to_move(document)?;
        Some(t!("engine-thinking", name = player.name.as_str()))
    }

    fn release(
        &mut self,
        point: Option<Point>,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) -> Action {
        self.browse.release(point, document, cx)
    }

    fn right_click(
        &mut self,
        point: Point,
        document: &mut Document,
        cx: &mut Context<'_>,
    ) -> Action {
        self.browse.right_click(point, document, cx)
    }

    fn drop_gesture(&mut self) -> bool {
        self.browse.drop_gesture()
    }

    fn offers(&self, act: Act, document: &Document) -> bool {
        match act {
            Act::Clocks => self.has_live_clocks(document),
            Act::PlayOn => self.clocks.as_ref().is_some_and(Clocks::has_fallen),
            Act::Pass => !document.is_finished(),
            Act::PauseEngines | Act::RestartEngine => self.engine().is_some(),
            _ => self.browse.offers(act, document),
        }
    }

    fn act(&mut self, act: Act, document: &mut Document, cx: &mut Context<'_>) -> Action {
        match (act, &mut self.clocks) {
            (Act::Pass, _) => return self.play_for_user(None, document, cx),
            (Act::PlayOn, _) => {
                if let Err(error) = document.set_info(&[("RE", "")]) {
                    cx.refuse(error);
                }
            }
            (Act::TakeBack, _) => self.take_back(document, cx),
            (Act::Resign, _) => document.lose(self.resigning_side(document), 'R'),
            (Act::Clocks, Some(clocks)) => clocks.toggle((cx.host.now)(), document),
            (Act::PauseEngines, _) => self.opponents.toggle_pause(),
            (Act::RestartEngine, _) => self.opponents.is_paused = false,
            _ => return self.browse.act(act, document, cx),
        }
        Action::None
    }

    /// Takes back the user's own move too, or the engine would only play again.
    fn after_undo(&mut self, document: &mut Document) {
        if self.opponents.to_move(document).is_some() {
            document.undo();
        }
        self.opponents.is_paused |= self.opponents.to_move(document).is_some();
    }

    fn follow(&mut self, document: &Document, cx: &mut Context<'_>) {
        self.follow_clocks(document);
        if cx.sight != Sight::Writing {
            self.opponents.follow(document, cx);
        }
    }

    fn receive(&mut self, ticket: Ticket, document: &mut Document, cx: &mut Context<'_>) -> Action {
        // A move would take the comment away from under the writer. The engine is asked again.
        match self.opponents.receive(ticket, document, cx).filter(|_| cx.sight != Sight::Writing) {
            Some(Reply::Move(point)) => {
                cx.clear_notice();
                return self.play(point, document, cx);
            }
            Some(Reply::Resign) => document.lose(document.position().to_play(), 'R'),
            None => {}
        }
        Action::None
    }

    fn pace(&self, settings: &Settings) -> Option<Duration> {
        if self.clocks_run() { Some(CLOCK_PACE) } else { self.browse.pace(settings) }
    }

    fn tick(&mut self, now: Instant, document: &mut Document, cx: &mut Context<'_>) {
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.opponents.is_held_up(document)) {
            clocks.skip_to(now);
        }
        self.advance_clocks(now, document, cx);
        self.browse.tick(now, document, cx);
    }

    fn foresee(&self, pointer: Option<Point>, diagram: &mut Diagram, document: &Document) {
        self.browse.foresee(pointer.filter(|_| !document.is_finished()), diagram, document);
    }
}
