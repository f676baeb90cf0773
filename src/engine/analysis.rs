//! What an engine thinks of a position.

use crate::go::{Color, Point};

/// So many candidates are always worth showing.
const LEADING: usize = 3;
/// Any other needs one visit in so many, and more than a single one, for its figures to mean much.
const VISITS_PER_SERIOUS_ONE: u32 = 100;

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
    /// The stones worth showing, best first.
    pub fn serious_candidates(&self) -> impl Iterator<Item = (Point, &Candidate)> {
        let enough = (self.visits / VISITS_PER_SERIOUS_ONE).max(2);
        self.candidates.iter().enumerate().filter_map(move |(rank, candidate)| {
            let point = (*candidate.line.first()?)?;
            (rank < LEADING || candidate.visits >= enough).then_some((point, candidate))
        })
    }

    pub fn candidate_at(&self, point: Point) -> Option<&Candidate> {
        self.serious_candidates().find(|(at, _)| *at == point).map(|(_, candidate)| candidate)
    }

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
