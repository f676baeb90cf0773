//! The komi to review with, and whether stored figures are for the game as it now is.

use super::Ledger;
use crate::language::{Phrase, phrase};
use crate::record::spelling::is_from_fox;
use crate::record::{Basis, Node, Origin};
use crate::replay;

/// Since about then, an even game without komi has been a rarity.
const FIRST_YEAR_OF_KOMI: u32 = 1975;
/// Up to this width KataGo does not play for an advantage.
const WIDEST_UNSKEWED: u8 = 7;

/// The usual komi, if the line through this node is an even game whose record seems to have lost
/// it. Fox writes 0 in those.
pub fn likely_komi(node: Node<'_>) -> Option<f64> {
    let info = node.info();
    let root = node.game().root();
    let year = info.date().and_then(|date| date.get(..4)?.parse::<u32>().ok());
    let seems_lost = match info.komi() {
        Some(komi) => komi == 0.0 && is_from_fox(root.properties()),
        None => year.is_none_or(|year| year >= FIRST_YEAR_OF_KOMI),
    };
    let is_even = info.handicap() == 0 && !begins_with_stones(node);
    (seems_lost && is_even).then_some(info.rules().komi)
}

fn begins_with_stones(node: Node<'_>) -> bool {
    let mut start = node.game().main_line().take_while(|node| node.play().is_none());
    replay::terms(node).handicap > 0 || start.any(|node| node.setup().next().is_some())
}

#[derive(Debug, Clone, PartialEq)]
pub enum Staleness {
    /// With the komi that the figures are for.
    Komi(f64),
    Rules,
    /// The first release's review of a handicap game.
    Skewed,
    /// A part of the line was reviewed with another komi than the rest.
    Mixed,
}

impl Staleness {
    /// Why some figures of a line from the root are out of date, if any are.
    pub fn of(line: &[Node<'_>], ledger: &Ledger) -> Option<Self> {
        let last = *line.last()?;
        let info = last.info();
        let present = Basis::of(&info);
        let former = Basis::former(&info);
        let is_skewed = || last.game().size().width() > WIDEST_UNSKEWED && begins_with_stones(last);
        let mut origins =
            line.iter().filter_map(|&node| ledger.evaluation(node)).collect::<Vec<_>>();
        origins.dedup_by(|a, b| a.origin == b.origin);
        let outdated = origins.iter().find_map(|evaluation| {
            if evaluation.origin == Origin::FirstRelease && is_skewed() {
                return Some(Self::Skewed);
            }
            let basis = evaluation.origin.basis().or(former.as_ref())?;
            let is_of_rules = (basis.rules, basis.handicap) != (present.rules, present.handicap);
            let cause = if is_of_rules { Self::Rules } else { Self::Komi(basis.komi) };
            (!basis.holds_for(&present)).then_some(cause)
        });
        let mut komis = origins.iter().filter_map(|it| it.origin.basis()).map(|basis| basis.komi);
        let first = komis.next();
        outdated.or(komis.any(|komi| Some(komi) != first).then_some(Self::Mixed))
    }

    pub fn words(&self) -> Phrase {
        match self {
            Self::Komi(komi) => phrase!("stale-komi", komi = *komi),
            Self::Rules => phrase!("stale-rules"),
            Self::Mixed => phrase!("stale-mixed"),
            Self::Skewed => phrase!("stale-skewed"),
        }
    }
}
