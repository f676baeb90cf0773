//! The players' clocks, as they run in a tab.

use std::time::{Duration, Instant};

use super::App;
use super::tab::Tab;
use crate::document::{Clock, Document, TimeControl};
use crate::go::Color;
use crate::record::{NodeId, Properties};

#[derive(Clone)]
pub struct Clocks {
    control: TimeControl,
    sides: [Clock; 2],
    /// Whose clock runs, and when it was last brought up to date.
    running: Option<(Color, Instant)>,
    /// Where the game stands. Looking at any other node stops the clocks.
    live: NodeId,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, sides: [control.start(); 2], running: None, live: NodeId::ROOT }
    }

    /// Runs the clock up to now, and returns the side whose flag has fallen.
    fn advance(&mut self, now: Instant) -> Option<Color> {
        let (color, since) = self.running?;
        let after =
            self.control.run(self.sides[color as usize], now.saturating_duration_since(since));
        self.sides[color as usize] = after.unwrap_or(Clock { left: Duration::ZERO, count: None });
        self.running = after.map(|_| (color, now.max(since)));
        after.is_none().then_some(color)
    }

    /// The mover presses the clock. Returns what the move's node is to record.
    pub fn press(&mut self, mover: Color) -> Properties {
        self.sides[mover as usize] = self.control.press(self.sides[mover as usize]);
        self.sides[mover as usize].properties(mover)
    }

    pub fn start(&mut self, document: &Document) {
        (self.live, self.running) =
            (document.cursor(), Some((document.position().to_play(), Instant::now())));
    }

    pub fn follow(&mut self, document: &Document) {
        if self.running.is_some()
            && (document.cursor() != self.live
                || document.position().is_over()
                || document.has_result())
        {
            self.running = None;
        }
    }
}

impl Tab {
    /// The clocks of a game that is still being played.
    pub fn live_clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref().filter(|_| !self.document.has_result())
    }

    /// The live clock where the game stands, and elsewhere the recorded one.
    pub fn clock(&self, color: Color) -> Option<Clock> {
        let live = self.clocks.as_ref().filter(|clocks| clocks.live == self.document.cursor());
        live.map(|clocks| clocks.sides[color as usize])
            .or_else(|| Clock::recorded(self.document.node(), color))
            .or_else(|| Some(self.clocks.as_ref()?.control.start()))
    }

    pub fn clocks_run(&self) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.running.is_some())
    }

    /// Brings the clocks up to date, and says whether the game was lost on time just now.
    pub fn advance_clocks(&mut self, now: Instant) -> bool {
        let flagged = self.clocks.as_mut().and_then(|clocks| clocks.advance(now));
        flagged.inspect(|&loser| self.document.lose(loser, 'T')).is_some()
    }
}

impl App {
    pub(super) fn toggle_clocks(&mut self) {
        let tab = self.tab_mut();
        tab.advance_clocks(Instant::now());
        let Some(clocks) = &mut tab.clocks else { return };
        if clocks.running.take().is_none() {
            tab.document.step(isize::MAX);
            clocks.start(&tab.document);
        }
    }
}
