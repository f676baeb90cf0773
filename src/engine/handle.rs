//! Shared ownership of an engine's process.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::command_line::speaks_json;
use super::link::Launch;
use super::protocol::Protocol;
use super::{EngineError, Stop, gtp, json};

struct Shared {
    launch: Launch,
    running: Mutex<Option<Box<dyn Protocol>>>,
}

/// Aborts the engine's waits when the last owner has gone.
struct Ownership(Stop);

impl Drop for Ownership {
    fn drop(&mut self) {
        self.0.request();
    }
}

/// The process starts when it is first needed, and lives for as long as any clone does.
#[derive(Clone)]
pub struct Handle {
    shared: Arc<Shared>,
    _ownership: Option<Arc<Ownership>>,
}

impl Handle {
    pub fn new(command: &str, patience: Duration) -> Self {
        let launch = Launch::new(command, patience);
        let ownership = Arc::new(Ownership(launch.abort.clone()));
        let shared = Arc::new(Shared { launch, running: Mutex::new(None) });
        Self { shared, _ownership: Some(ownership) }
    }

    /// A copy that is no owner.
    pub fn lend(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), _ownership: None }
    }

    /// Since when the engine has been starting, or making ready for another board.
    pub fn loading_since(&self) -> Option<Instant> {
        self.shared.launch.loading_since()
    }

    /// Blocks until the engine is free and the work is done. After a fault, the next work gets a
    /// fresh process.
    pub fn work<T>(
        &self,
        work: impl FnOnce(&mut dyn Protocol) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let launch = &self.shared.launch;
        let mut running = self.shared.running.lock().unwrap_or_else(PoisonError::into_inner);
        if launch.abort.is_requested() {
            return Err(EngineError::Stopped);
        }
        let mut engine: Box<dyn Protocol> = match running.take() {
            Some(engine) => engine,
            None if speaks_json(&launch.command) => Box::new(json::Engine::start(launch)?),
            None => Box::new(gtp::Engine::start(launch)?),
        };
        let outcome = work(&mut *engine);
        if matches!(outcome, Ok(_) | Err(EngineError::Refused(_))) {
            *running = Some(engine);
        }
        outcome
    }

    /// Starts the process if need be, and returns what the engine calls itself.
    pub fn start(&self) -> Result<String, EngineError> {
        self.work(|engine| Ok(engine.name().to_owned()))
    }
}
