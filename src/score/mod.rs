//! Counting a finished game, and estimating which stones are dead.
//!
//! ```
//! use kosumi::go::RuleSet;
//! use kosumi::score::{Terms, count, estimate};
//!
//! let sgf = b"(;SZ[7:5]AB[ca:ce]AW[da:de][bc])";
//! let game = &kosumi::format::read(sgf, None).unwrap().games[0];
//! let position = kosumi::replay::position_at(game.root());
//!
//! let guess = estimate(position.board());
//! assert_eq!(guess.dead().len(), 1);
//! let counted = count(&position, guess.dead(), &Terms::new(RuleSet::Japanese, 6.5, 0));
//! assert_eq!(counted.result(), "W+10.5");
//! ```

mod benson;
mod dead;
mod estimate;
mod eye_value;
mod eyes;
mod field;
mod goban;
mod group;
mod playout;
mod regions;
mod tactics;

pub use estimate::{Estimate, estimate};
use field::Field;
pub(crate) use group::group_at;

use crate::go::{Color, Compensation, Point, Position, RuleSet, Scoring, Size};

/// What a count depends on besides the position.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Terms {
    /// The rules to count by.
    pub rule_set: RuleSet,
    /// The points that White receives.
    pub komi: f64,
    /// The number of Black's handicap stones. Fewer than two are no handicap.
    pub handicap: u32,
}

impl Terms {
    /// Terms with these rules, komi and handicap.
    pub fn new(rule_set: RuleSet, komi: f64, handicap: u32) -> Self {
        Self { rule_set, komi, handicap }
    }

    pub(crate) fn compensation(&self) -> u32 {
        match self.rule_set.rules().compensation {
            Compensation::PerStone if self.handicap > 1 => self.handicap,
            Compensation::PerStoneAfterFirst => self.handicap.saturating_sub(1),
            _ => 0,
        }
    }
}

/// One side's score, part by part. A part that the rules do not count is zero.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct Tally {
    /// Surrounded points, those under dead stones included.
    pub territory: u32,
    /// Stones captured during play.
    pub prisoners: u32,
    /// The opponent's dead stones.
    pub dead: u32,
    /// The side's living stones.
    pub stones: u32,
    /// Points for the opponent's handicap stones.
    pub compensation: u32,
    /// Komi.
    pub komi: f64,
}

impl Tally {
    /// The sum of the parts.
    pub fn total(&self) -> f64 {
        let parts = [self.territory, self.prisoners, self.dead, self.stones, self.compensation];
        parts.into_iter().map(f64::from).sum::<f64>() + self.komi
    }
}

/// A counted position.
#[derive(Debug, Clone, PartialEq)]
pub struct Count {
    size: Size,
    owners: Vec<Option<Color>>,
    tallies: [Tally; 2],
}

impl Count {
    /// One side's score.
    pub fn tally(&self, color: Color) -> Tally {
        self.tallies[color as usize]
    }

    /// Whose territory a point is. Living stones and neutral points are nobody's.
    pub fn owner(&self, point: Point) -> Option<Color> {
        self.size.contains(point).then(|| self.owners[self.size.index(point)])?
    }

    /// Black's total less White's.
    pub fn lead(&self) -> f64 {
        // A komi such as 6.1 has no exact binary form.
        ((self.tallies[0].total() - self.tallies[1].total()) * 1e6).round() / 1e6
    }

    /// The result as SGF spells it: `B+3.5`, `W+1`, or `0` for a draw.
    pub fn result(&self) -> String {
        match self.lead() {
            lead if lead > 0.0 => format!("B+{lead}"),
            lead if lead < 0.0 => format!("W+{}", -lead),
            _ => "0".to_owned(),
        }
    }
}

/// Counts a position in which the stones on the `dead` points are dead.
pub fn count(position: &Position, dead: &[Point], terms: &Terms) -> Count {
    let field = Field::new(position.board(), dead);
    let scoring = terms.rule_set.rules().scoring;
    let owners = match scoring {
        Scoring::Territory => eyes::territory(&field),
        Scoring::Area => regions::surrounded(&field),
    };
    let tallies = Color::BOTH.map(|color| {
        let points =
            |test: &dyn Fn(usize) -> bool| field.points().filter(|&at| test(at)).count() as u32;
        let both = Tally {
            territory: points(&|at| owners[at] == Some(color)),
            komi: color.pick(0.0, terms.komi),
            ..Tally::default()
        };
        match scoring {
            Scoring::Territory => {
                let dead = points(&|at| field.dead(at) == Some(color.opponent()));
                Tally { prisoners: position.captures(color), dead, ..both }
            }
            Scoring::Area => {
                let stones = points(&|at| field.living(at) == Some(color));
                Tally { stones, compensation: color.pick(0, terms.compensation()), ..both }
            }
        }
    });
    Count { size: field.size, owners, tallies }
}

/// The prisoners that `color` holds. Under AGA rules each of the opponent's passes hands over a
/// stone, and White passes last, which makes counting by territory agree with counting by area.
pub(crate) fn prisoners(position: &Position, color: Color, rule_set: RuleSet) -> u32 {
    let owes_a_pass =
        color == Color::Black && position.is_over() && position.to_play() == Color::White;
    let pass_stones = position.passes_by(color.opponent()) + u32::from(owes_a_pass);
    position.captures(color).saturating_add(if rule_set.rules().pass_stones {
        pass_stones
    } else {
        0
    })
}
