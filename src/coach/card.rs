//! How a problem has gone, and when FSRS has it come back.

use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

use super::calendar::Day;

/// A problem is due when the chance of still solving it has sunk to this.
const RETENTION: f32 = 0.9;
const LONGEST_INTERVAL: f32 = 365.0;

#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub solved: u32,
    pub failed: u32,
    /// The day on which it counted against the limit on new problems.
    pub(super) begun: Option<Day>,
    latest: Option<Attempt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Attempt {
    day: Day,
    is_solved: bool,
    stability: f32,
    difficulty: f32,
    due: Day,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    New,
    /// It is due until it has been solved.
    Failed,
    Due,
    Solved,
}

impl Card {
    pub fn state(&self, today: Day) -> State {
        match self.latest {
            None => State::New,
            Some(latest) if !latest.is_solved => State::Failed,
            Some(latest) if latest.due <= today => State::Due,
            Some(_) => State::Solved,
        }
    }

    /// In how many days it is due, or if negative since when. `None` for a new one.
    pub fn days_left(&self, today: Day) -> Option<Day> {
        Some(self.latest?.due.saturating_sub(today))
    }

    pub(super) fn put_off(&mut self, days: Day) {
        if let Some(latest) = &mut self.latest {
            latest.due += days;
        }
    }

    pub fn note(&mut self, is_solved: bool, today: Day) {
        let count = if is_solved { &mut self.solved } else { &mut self.failed };
        *count = count.saturating_add(1);
        // The same outcome again on one day says nothing new about the memory.
        if self.latest.is_some_and(|latest| latest.day >= today && latest.is_solved == is_solved) {
            return;
        }
        let memory = self
            .latest
            .map(|Attempt { stability, difficulty, .. }| MemoryState { stability, difficulty });
        let elapsed = self.latest.map_or(0, |latest| today.saturating_sub(latest.day).max(0));
        let fsrs = FSRS::default();
        // Figures that FSRS refuses can only come from a damaged store, and start afresh.
        let next = fsrs.next_states(memory, RETENTION, elapsed as u32);
        let Ok(next) = next.or_else(|_| fsrs.next_states(None, RETENTION, 0)) else { return };
        let next = if is_solved { next.good } else { next.again };
        let days = if is_solved { next.interval.round().clamp(1.0, LONGEST_INTERVAL) } else { 0.0 };
        let MemoryState { stability, difficulty } = next.memory;
        let due = today + days as Day;
        self.latest = Some(Attempt { day: today, is_solved, stability, difficulty, due });
    }
}
