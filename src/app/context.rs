//! All that a tab and its parts know of the window, and their way of asking for something.

use super::command::{Command, Keymap};
use super::host::Host;
use super::job::Work;
use super::modal::{self, Dialog, Modal};
use super::outbox::{Action, Outbox};
use super::request::{AfterSetUp, EngineRequest, Request, TabId, TabRequest};
use super::sound::Sound;
use super::{engines, words};
use crate::document::{Document, EditError, Moment};
use crate::engine::{Analysis, Analyst, EngineError};
use crate::go::Point;
use crate::language::Phrase;
use crate::store::settings::Settings;

/// Whether the user sees the tab.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sight {
    OnView,
    /// On view, and the user is in the middle of a comment.
    Writing,
    UnderDialog,
    Away,
}

pub struct Context<'a> {
    pub tab: TabId,
    pub sight: Sight,
    pub host: &'a Host,
    pub settings: &'a Settings,
    pub keymap: &'a Keymap,
    pub is_shift_held: bool,

    /// The engine of the live analysis, and what it last said of this tab.
    pub live_analyst: Option<&'a Analyst>,
    pub live_analysis: Option<(Moment, &'a Analysis)>,
    pub live_region: Option<(Point, Point)>,
    /// For `tab/` alone. Activities and panels keep to the methods below.
    pub out: &'a mut Outbox,
}

impl<'a> Context<'a> {
    pub fn inform(&mut self, text: String) {
        self.out.inform(text);
    }

    pub fn complain(&mut self, text: String) {
        self.out.complain(text);
    }

    /// Complains, after what the status line says already.
    pub fn add_complaint(&mut self, text: String) {
        self.out.push(Action::AddComplaint(text));
    }

    pub fn clear_notice(&mut self) {
        self.out.clear_notice();
    }

    pub fn play(&mut self, sound: Sound) {
        self.out.push(Action::Play(sound));
    }

    /// Gives the keyboard to a text box.
    pub fn focus(&mut self, id: iced::advanced::widget::Id) {
        self.out.push(Action::Focus(id));
    }

    pub fn job_failed(&mut self, cause: Phrase) {
        self.out.job_failed(cause);
    }

    /// Says why an edit did not happen.
    pub fn refuse(&mut self, error: impl Into<EditError>) {
        self.complain(words::refusal(error.into()));
    }

    pub fn request(&mut self, request: Request) {
        self.out.request(request);
    }

    /// Shows a dialog whose answer comes back to this tab.
    pub fn show(&mut self, dialog: impl Into<Dialog<TabRequest>>) {
        self.out.push(Action::Show(Modal::ForTab(self.tab, dialog.into())));
    }

    /// Starts work whose tickets come back to this tab.
    pub fn start(&mut self, work: Work) {
        self.out.push(Action::Start(Some(self.tab), work));
    }

    /// The live analysis of the position at the cursor, and never of another.
    pub fn analysis(&self, document: &Document) -> Option<&'a Analysis> {
        let (moment, analysis) = self.live_analysis?;
        (moment == document.moment()).then_some(analysis)
    }

    /// The live analysis's engine or a new one. If there is none, the user is led to set one up,
    /// and `then` follows.
    pub fn analyst(&mut self, then: AfterSetUp) -> Option<Analyst> {
        match self.live_analyst {
            Some(analyst) => Some(analyst.clone()),
            None => engines::analyst(self.settings, then, self.out),
        }
    }

    /// Leads the user to set up an engine, and runs the command then.
    pub fn ask_for_engine(&mut self, then: Command) {
        self.request(Request::Engine(EngineRequest::SetUp(AfterSetUp::Run(self.tab, then))));
    }

    /// Says what went wrong with the activity's engine, and offers to try again with a fresh one.
    pub fn engine_failed(&mut self, name: &str, error: &EngineError) {
        let body = modal::engine::harmless_failure(error);
        let engines = TabRequest::Run(Command::Engines);
        self.show(modal::engine::failure(name, body, TabRequest::RestartEngine, engines));
    }
}
