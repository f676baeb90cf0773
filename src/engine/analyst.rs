//! An engine as a judge of positions.

use std::time::Duration;

use super::handle::{Handle, Protocol};
use super::{Analysis, EngineError, Request, Stop, gtp};
use crate::record::{Evaluation, Game, NodeId};

/// What a protocol must do for an [`Analyst`]. All values are Black's.
pub trait Analyzes: Protocol {
    fn analyze(
        &mut self,
        request: &Request,
        visits: u32,
        stop: &Stop,
        report: &mut dyn FnMut(Analysis),
    ) -> Result<(), EngineError>;

    fn evaluate(&mut self, request: &Request, visits: u32) -> Result<Evaluation, EngineError>;
}

/// Every clone keeps the process alive. Its questions block, one at a time.
#[derive(Clone)]
pub struct Analyst {
    /// What the user calls it.
    pub name: String,
    handle: Handle<dyn Analyzes>,
}

impl Analyst {
    /// `command` is split as a shell would. Nothing starts until the first question.
    pub fn new(name: &str, command: &str, patience: Duration) -> Self {
        let command = command.to_owned();
        let handle = Handle::<dyn Analyzes>::new(move |abort| {
            Ok(Box::new(gtp::Engine::start(&command, patience, abort)?))
        });
        Self { name: name.to_owned(), handle }
    }

    /// A copy for the thread that waits. It does not keep the process alive, so even an engine
    /// that hangs ends with its last owner.
    pub fn lend(&self) -> Self {
        Self { name: self.name.clone(), handle: self.handle.lend() }
    }

    /// Starts the process if need be, and returns what the engine calls itself.
    pub fn start(&self) -> Result<String, EngineError> {
        self.handle.start()
    }

    /// Reports on a position until it has so many visits or `stop` is requested.
    pub fn analyze(
        &self,
        request: &Request,
        visits: u32,
        stop: &Stop,
        mut report: impl FnMut(Analysis),
    ) -> Result<(), EngineError> {
        self.handle.work(|engine| engine.analyze(request, visits, stop, &mut report))
    }

    pub fn evaluate(&self, request: &Request, visits: u32) -> Result<Evaluation, EngineError> {
        self.handle.work(|engine| engine.evaluate(request, visits))
    }

    /// Evaluates each node of a line from the root, and hands the results over one by one.
    pub fn review(
        &self,
        game: &Game,
        line: &[NodeId],
        visits: u32,
        stop: &Stop,
        mut take: impl FnMut(NodeId, Evaluation),
    ) -> Result<(), EngineError> {
        self.handle.work(|engine| {
            let mut nodes = line.iter();
            let mut outcome = Ok(());
            Request::for_each_along(line.iter().map(|&id| game.node(id)), |request, _| {
                if outcome.is_ok()
                    && !stop.is_requested()
                    && let Some(&id) = nodes.next()
                {
                    match engine.evaluate(request, visits) {
                        Ok(evaluation) => take(id, evaluation),
                        Err(error) => outcome = Err(error),
                    }
                }
            });
            outcome
        })
    }
}
