//! An engine as an opponent.

use std::time::{Duration, Instant};

use super::handle::Handle;
use super::{Analyst, EngineError, Rank, Reply, Request};
use crate::go::Point;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Strength {
    /// From 1 to 10, for an engine that has a way to set one.
    Level(u8),
    Rank(Rank),
}

impl Strength {
    pub const FULL: Self = Self::Level(10);
}

/// Every clone keeps the process alive. Its questions block, one at a time.
#[derive(Clone)]
pub struct Player {
    /// What the user calls it.
    pub name: String,
    handle: Handle,
}

impl Player {
    /// `command` is split as a shell would. Nothing starts until the first question.
    pub fn new(name: &str, command: &str, patience: Duration) -> Self {
        Self { name: name.to_owned(), handle: Handle::new(command, patience) }
    }

    /// A copy for the thread that waits. It does not keep the process alive, so even an engine
    /// that hangs ends with its last owner.
    pub fn lend(&self) -> Self {
        Self { name: self.name.clone(), handle: self.handle.lend() }
    }

    /// The same process, as a judge.
    pub fn as_analyst(&self) -> Analyst {
        Analyst { name: self.name.clone(), handle: self.handle.clone() }
    }

    /// Starts the process if need be, and returns what the engine calls itself.
    pub fn start(&self) -> Result<String, EngineError> {
        self.handle.start()
    }

    pub fn loading_since(&self) -> Option<Instant> {
        self.handle.loading_since()
    }

    pub fn reply(
        &self,
        request: &Request,
        strength: Strength,
        dice: &mut fastrand::Rng,
    ) -> Result<Reply, EngineError> {
        self.handle.work(|engine| match strength {
            Strength::Level(level) => engine.reply(request, level),
            Strength::Rank(rank) => Ok(rank.reply(request, &engine.opinion(request, rank)?, dice)),
        })
    }

    pub fn dead_stones(&self, request: &Request) -> Result<Vec<Point>, EngineError> {
        self.handle.work(|engine| engine.dead_stones(request))
    }
}
