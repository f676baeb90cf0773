//! An engine as an opponent.

use std::time::Duration;

use super::handle::{Handle, Protocol};
use super::{EngineError, Request, gtp};
use crate::go::Point;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    /// A stone, or a pass.
    Move(Option<Point>),
    Resign,
}

/// What a protocol must do for a [`Player`].
pub trait Plays: Protocol {
    fn reply(&mut self, request: &Request, strength: u8) -> Result<Reply, EngineError>;

    fn dead_stones(&mut self, request: &Request) -> Result<Vec<Point>, EngineError>;
}

/// Every clone keeps the process alive. Its questions block, one at a time.
#[derive(Clone)]
pub struct Player {
    /// What the user calls it.
    pub name: String,
    handle: Handle<dyn Plays>,
}

impl Player {
    /// `command` is split as a shell would. Nothing starts until the first question.
    pub fn new(name: &str, command: &str, patience: Duration) -> Self {
        let command = command.to_owned();
        let handle = Handle::<dyn Plays>::new(move |abort| {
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

    /// The engine's move at a strength from 1 to 10, where it has a way to set one.
    pub fn reply(&self, request: &Request, strength: u8) -> Result<Reply, EngineError> {
        self.handle.work(|engine| engine.reply(request, strength))
    }

    pub fn dead_stones(&self, request: &Request) -> Result<Vec<Point>, EngineError> {
        self.handle.work(|engine| engine.dead_stones(request))
    }
}
