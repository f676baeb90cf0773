//! What is known of the moves of the game on view, kept in step with the record.

use super::review::Review;
use crate::app::context::{Context, Sight};
use crate::document::{Document, Revision};
use crate::language::t;
use crate::review::Ledger;

/// A live analysis replaces a stored evaluation once it has so many times the visits.
const DEEPER: u32 = 2;

#[derive(Default)]
pub struct Findings {
    pub ledger: Ledger,
    /// The document's counts when the ledger was begun, and when the user was last told.
    begun_at: Option<u64>,
    removals: u64,
    /// Makes one undo step of all that a live analysis deepens.
    deepening: Option<Revision>,
}

impl Findings {
    pub fn follow(&mut self, document: &Document, review: Option<&Review>, cx: &mut Context<'_>) {
        if self.begun_at.replace(document.analysis_changes()) != self.begun_at {
            self.ledger = Ledger::default();
            if let Some(review) = review {
                review.enter_into(&mut self.ledger, document);
            }
        }
        if std::mem::replace(&mut self.removals, document.analysis_removals()) != self.removals {
            cx.add_complaint(t!("review-removed"));
        }
    }

    /// Drops the results that a review has entered and may not have stored.
    pub fn forget(&mut self) {
        self.begun_at = None;
    }

    /// Only a review of ours is deepened, since its neighbours must compare with the new figures.
    pub fn deepen(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        let Some(analysis) = cx.analysis(document).filter(|_| cx.live_region.is_none()) else {
            return;
        };
        let Some(stored) = self.ledger.evaluation(document.node()) else { return };
        let basis = self.ledger.basis_at(document.node());
        let is_free = cx.sight == Sight::OnView && document.takes_unasked_edits();
        let is_deeper = analysis.visits / DEEPER >= stored.visits;
        if is_free && is_deeper && stored.origin.basis().is_some_and(|used| used.is_like(&basis)) {
            let deeper = analysis.evaluation(analysis.visits, &basis, document.game().size());
            document.continuing(&mut self.deepening, |document| {
                document.store_review(document.game_index(), [(document.cursor(), &deeper)]);
            });
            cx.inform(t!("review-deepened", visits = deeper.visits));
        }
    }
}
