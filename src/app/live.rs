//! Live analysis, which follows the cursor of the tab on view.

use super::job::{Job, Ticket};
use super::modal;
use super::outbox::Outbox;
use super::request::{EngineRequest, Request, TabId};
use crate::document::{Document, Moment};
use crate::engine::{self, Analysis, Analyst, EngineError};

/// A position is left alone after this, so that a forgotten window does not heat the room.
const MOST_VISITS: u32 = 50_000;

type Subject = (TabId, Moment);

pub struct Live {
    /// A review or a retry shares it by a clone, and so outlives the analysis.
    pub analyst: Analyst,
    job: Job<Subject, Result<(), EngineError>, Analysis>,
    /// What the engine should look at. It rests while that is nothing.
    wanted: Option<Subject>,
    finished: Option<Subject>,
    latest: Option<(Subject, Analysis)>,
}

pub enum Action {
    None,
    /// The engine has failed, and the user has been told.
    End,
}

impl Live {
    pub fn new(analyst: Analyst) -> Self {
        Self { analyst, job: Job::default(), wanted: None, finished: None, latest: None }
    }

    /// The engine works on one position at a time; the next starts when it has let go.
    pub fn follow(&mut self, wanted: Option<(TabId, &Document)>, out: &mut Outbox) {
        self.wanted = wanted.map(|(tab, document)| (tab, document.moment()));
        if self.job.is_running() {
            if self.job.key() != self.wanted.as_ref() {
                self.job.ask_to_stop();
            }
        } else if let Some((tab, document)) = wanted
            && self.finished != self.wanted
        {
            let analyst = self.analyst.lend();
            let request = engine::Request::at(document.node());
            out.start(self.job.start_reporting((tab, document.moment()), move |stop, report| {
                analyst.analyze(&request, MOST_VISITS, stop, report)
            }));
        }
    }

    #[must_use]
    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) -> Action {
        if let Some(analysis) = self.job.news(ticket).pop() {
            self.latest = self.job.key().map(|&subject| (subject, analysis));
        }
        let was_cut_short = self.job.is_stopping();
        match self.job.finish(ticket) {
            None => Action::None,
            Some((subject, Ok(Ok(())))) => {
                self.finished = (!was_cut_short).then_some(subject);
                Action::None
            }
            Some((_, Ok(Err(error)))) => self.fail(&error, out),
            Some((_, Err(cause))) => self.fail(&EngineError::Broken(cause), out),
        }
    }

    fn fail(&self, error: &EngineError, out: &mut Outbox) -> Action {
        let body = modal::engine::harmless_failure(error);
        let engines = Request::Engine(EngineRequest::ShowList);
        out.show(modal::engine::failure(&self.analyst.name, body, Request::StartAnalysis, engines));
        Action::End
    }

    /// The analysis of the position that it follows, if that is in this tab.
    pub fn analysis(&self, tab: TabId) -> Option<(Moment, &Analysis)> {
        let ((own_tab, moment), analysis) = self.latest.as_ref()?;
        (*own_tab == tab && self.wanted == Some((tab, *moment))).then_some((*moment, analysis))
    }
}
