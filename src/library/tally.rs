//! Games counted, with the wins of one side.

/// With fewer results, a rate could be off by more than twenty points, and would only mislead.
const FEWEST_FOR_RATE: u32 = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    /// Those with a winner.
    pub decided: u32,
    pub won: u32,
}

impl Tally {
    /// Counts a game that was won, was lost, or has no winner.
    pub fn add(&mut self, is_won: Option<bool>) {
        self.games += 1;
        self.decided += u32::from(is_won.is_some());
        self.won += u32::from(is_won == Some(true));
    }

    pub fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.decided += other.decided;
        self.won += other.won;
    }

    /// The percentage of wins, unless it would rest on a few games.
    pub fn rate(self) -> Option<u32> {
        (self.decided >= FEWEST_FOR_RATE)
            .then(|| (100 * self.won + self.decided / 2) / self.decided)
    }
}
