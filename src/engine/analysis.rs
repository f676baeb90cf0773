//! What an engine thinks of a position.

use crate::go::{Color, Point};

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Candidate {
    /// The move and what the engine expects after it. `None` is a pass.
    pub line: Vec<Option<Point>>,
    pub visits: u32,
    pub winrate: f32,
    pub lead: f32,
}

impl Candidate {
    pub fn winrate_of(&self, player: Color) -> f32 {
        player.pick(self.winrate, 1.0 - self.winrate)
    }
}

/// Win rates are from 0 to 1, and like leads and ownership are Black's.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Analysis {
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub visits: u32,
    pub winrate: f32,
    pub lead: f32,
    /// Row by row, or empty.
    pub ownership: Vec<f32>,
}

impl Analysis {
    /// From the values of this side to Black's.
    pub(super) fn turned_from(mut self, side: Color) -> Self {
        if side == Color::White {
            self.winrate = 1.0 - self.winrate;
            self.lead = -self.lead;
            for candidate in &mut self.candidates {
                candidate.winrate = 1.0 - candidate.winrate;
                candidate.lead = -candidate.lead;
            }
            for share in &mut self.ownership {
                *share = -*share;
            }
        }
        self
    }
}
