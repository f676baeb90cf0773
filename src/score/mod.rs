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
mod borders;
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

pub(crate) use borders::open_borders;
pub use estimate::{Estimate, estimate};
use field::Field;
pub(crate) use group::chains;
pub(crate) use group::group_at;

use crate::go::{Color, Compensation, Point, Position, RuleSet, Rules, Scoring, Size, Tax};

/// A group with fewer eyes is dead or in seki.
const EYES_TO_LIVE: usize = 2;
/// What the first player to pass gets, under rules with a button.
const BUTTON_POINTS: f64 = 0.5;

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
    /// Rules that a record spells out. They hold while `rule_set` is the set that stands for them.
    spelt_out: Option<(RuleSet, Rules)>,
    first_to_pass: Option<Color>,
}

impl Terms {
    /// Terms with these rules, komi and handicap.
    pub fn new(rule_set: RuleSet, komi: f64, handicap: u32) -> Self {
        Self { rule_set, komi, handicap, spelt_out: None, first_to_pass: None }
    }

    /// Counts by these rules, which may differ from those of the rule set.
    pub(crate) fn under(self, rules: Rules, first_to_pass: Option<Color>) -> Self {
        Self {
            spelt_out: (rules != self.rule_set.rules()).then_some((self.rule_set, rules)),
            first_to_pass,
            ..self
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        match self.spelt_out {
            Some((rule_set, rules)) if rule_set == self.rule_set => rules,
            _ => self.rule_set.rules(),
        }
    }

    fn button_for(&self, color: Color) -> f64 {
        if self.rules().button && self.first_to_pass == Some(color) { BUTTON_POINTS } else { 0.0 }
    }

    pub(crate) fn compensation(&self) -> u32 {
        match self.rules().compensation {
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
    /// Komi, and the half point that some of KataGo's rules give for passing first.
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
        /// A komi such as 6.1 has no exact binary form, so the lead is rounded to millionths.
        const STEPS_PER_POINT: f64 = 1e6;
        let lead = self.tally(Color::Black).total() - self.tally(Color::White).total();
        (lead * STEPS_PER_POINT).round() / STEPS_PER_POINT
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
    let Rules { scoring, tax, .. } = terms.rules();
    let owners = match tax {
        Tax::None => regions::surrounded(&field),
        Tax::Seki | Tax::Groups => eyes::territory(&field),
    };
    let tallies = Color::BOTH.map(|color| {
        let points =
            |test: &dyn Fn(usize) -> bool| field.points().filter(|&at| test(at)).count() as u32;
        let untaxed = points(&|at| owners[at] == Some(color));
        let taxed = if tax == Tax::Groups { group_tax(&field, &owners, color) } else { 0 };
        let both = Tally {
            territory: untaxed - taxed,
            komi: color.pick(0.0, terms.komi) + terms.button_for(color),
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

/// The two eyes that each of a side's groups has to keep.
fn group_tax(field: &Field, owners: &[Option<Color>], color: Color) -> u32 {
    let is_territory = |at: usize| owners[at] == Some(color);
    let groups = field.parts(|at| is_territory(at) || field.living(at) == Some(color), |_, _| true);
    let eyes = |group: &Vec<usize>| {
        group.iter().filter(|&&at| is_territory(at)).take(EYES_TO_LIVE).count()
    };
    groups.points.iter().map(eyes).sum::<usize>() as u32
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
