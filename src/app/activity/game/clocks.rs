//! The players' clocks, as they run.

use std::time::{Duration, Instant};

use crate::document::{Clock, Document, Place, TimeControl};
use crate::go::Color;
use crate::record::{NodeId, Properties};

#[derive(Clone)]
pub struct Clocks {
    control: TimeControl,
    sides: [Clock; 2],
    /// Whose clock runs, and when it was last brought up to date.
    running: Option<(Color, Instant)>,
    /// Where the game stands. Looking at any other node stops the clocks.
    live: Place,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        let live = Place { game: 0, node: NodeId::ROOT };
        Self { control, sides: [control.start(); 2], running: None, live }
    }

    pub fn has_fallen(&self) -> bool {
        self.sides.iter().any(|side| side.left.is_zero())
    }

    pub fn are_running(&self) -> bool {
        self.running.is_some()
    }

    /// The live clock where the game stands or would go on, and elsewhere the recorded one.
    pub fn shown(&self, color: Color, document: &Document) -> Clock {
        if self.live == document.place() || document.node().children().len() == 0 {
            return self.sides[color as usize];
        }
        Clock::recorded(document.node(), color).unwrap_or_else(|| self.control.start())
    }

    /// Runs the clock up to now, and says whether that has lost the game on time.
    pub fn advance(&mut self, now: Instant, document: &mut Document) -> bool {
        self.follow(document);
        let Some((color, since)) = self.running else { return false };
        let side = &mut self.sides[color as usize];
        match self.control.run(*side, now.saturating_duration_since(since)) {
            Some(after) => {
                *side = after;
                self.running = Some((color, now.max(since)));
            }
            None => {
                *side = Clock { left: Duration::ZERO, count: None };
                self.running = None;
                document.lose(color, 'T');
            }
        }
        !self.are_running()
    }

    /// Charges nobody for the time since the clock was last brought up to date.
    pub fn skip_to(&mut self, now: Instant) {
        self.running = self.running.map(|(color, since)| (color, now.max(since)));
    }

    /// The whole seconds that the running clock shows.
    pub fn seconds_left(&self) -> Option<u64> {
        let (color, _) = self.running?;
        Some(self.sides[color as usize].left.as_secs_f64().ceil() as u64)
    }

    /// The mover presses the clock. Returns what the move's node is to record.
    pub fn press(&mut self, mover: Color) -> Properties {
        self.sides[mover as usize] = self.control.press(self.sides[mover as usize]);
        self.sides[mover as usize].properties(mover)
    }

    pub fn start(&mut self, now: Instant, document: &Document) {
        self.live = document.place();
        self.running = Some((document.position().to_play(), now));
    }

    /// Pauses, or goes to the end of the line and runs again.
    pub fn toggle(&mut self, now: Instant, document: &mut Document) {
        self.advance(now, document);
        if self.running.take().is_none() {
            document.step(isize::MAX);
            self.start(now, document);
        }
    }

    pub fn follow(&mut self, document: &Document) {
        if document.place() != self.live || document.position().is_over() || document.has_result() {
            self.running = None;
        }
    }
}
