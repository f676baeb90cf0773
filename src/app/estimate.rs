//! The rough score in the middle of a game.

use super::App;
use crate::document::Moment;
use crate::go::Color;
use crate::language::t;
use crate::replay;
use crate::score::{self, Estimate};

/// The estimate that follows the cursor.
#[derive(Default)]
pub struct Outlook {
    shown: Option<(Moment, Estimate)>,
    is_running: bool,
}

impl App {
    pub(super) fn toggle_estimate(&mut self) {
        let outlook = &mut self.tab_mut().outlook;
        *outlook = outlook.is_none().then(Outlook::default);
    }

    pub(super) fn follow_estimate(&mut self) {
        let now = self.document().moment();
        let is_due = |outlook: &&mut Outlook| {
            !outlook.is_running && outlook.shown.as_ref().is_none_or(|(at, _)| *at != now)
        };
        let Some(outlook) = self.tab_mut().outlook.as_mut().filter(is_due) else { return };
        outlook.is_running = true;
        let board = self.document().position().board().clone();
        self.for_this_tab(
            move || score::estimate(&board),
            move |app, estimate| {
                if let Some(outlook) = &mut app.tab_mut().outlook {
                    *outlook = Outlook { shown: Some((now, estimate)), is_running: false };
                }
            },
        );
    }

    pub(super) fn estimate(&self) -> Option<&Estimate> {
        let (at, estimate) = self.tab().outlook.as_ref()?.shown.as_ref()?;
        (*at == self.document().moment()).then_some(estimate)
    }

    pub(super) fn estimate_status(&self) -> Option<String> {
        self.tab().outlook.as_ref()?;
        let Some(estimate) = self.estimate() else { return Some(t!("estimate-running")) };
        let lead =
            estimate.lead(self.document().position(), &replay::terms(self.document().node()));
        Some(match lead.abs().round() as u32 {
            ..=1 => t!("estimate-even"),
            points => t!(
                "estimate-lead",
                leader = if lead > 0.0 { Color::Black } else { Color::White }.name(),
                points = points
            ),
        })
    }
}
