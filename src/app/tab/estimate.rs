//! The rough score in the middle of a game, which follows the cursor.

use crate::app::context::Context;
use crate::app::job::{Job, Ticket};
use crate::document::{Document, Moment};
use crate::go::Color;
use crate::language::t;
use crate::{replay, score};

/// The estimate is not good to a point, so such a lead is called even.
const EVEN: u32 = 1;

#[derive(Default)]
pub struct Estimate {
    job: Job<Moment, score::Estimate>,
    /// The position that was last worked on. It has no estimate if that failed.
    latest: Option<(Moment, Option<score::Estimate>)>,
}

impl Estimate {
    pub fn follow(&mut self, document: &Document, cx: &mut Context<'_>) {
        let now = document.moment();
        if !self.job.is_running() && self.latest.as_ref().is_none_or(|(at, _)| *at != now) {
            let board = document.position().board().clone();
            cx.start(self.job.start(now, move || score::estimate(&board)));
        }
    }

    pub fn receive(&mut self, ticket: Ticket, cx: &mut Context<'_>) {
        match self.job.finish(ticket) {
            Some((moment, Ok(estimate))) => self.latest = Some((moment, Some(estimate))),
            Some((moment, Err(cause))) => {
                self.latest = Some((moment, None));
                cx.job_failed(cause);
            }
            None => {}
        }
    }

    /// The estimate of the position at the cursor, and never of another.
    pub fn of(&self, document: &Document) -> Option<&score::Estimate> {
        let (at, estimate) = self.latest.as_ref()?;
        estimate.as_ref().filter(|_| *at == document.moment())
    }

    pub fn status(&self, document: &Document) -> String {
        let Some(estimate) = self.of(document) else { return t!("estimate-running") };
        let lead = estimate.lead(document.position(), &replay::terms(document.node()));
        let leader = if lead > 0.0 { Color::Black } else { Color::White };
        match lead.abs().round() as u32 {
            ..=EVEN => t!("estimate-even"),
            points => t!("estimate-lead", leader = leader.name(), points = points),
        }
    }
}
