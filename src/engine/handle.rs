//! Shared ownership of an engine's process.

use std::sync::{Arc, Mutex, PoisonError};

use super::{EngineError, Stop};

/// A running engine, whatever it speaks. Dropping it ends the process.
pub trait Protocol: Send {
    /// What the engine calls itself.
    fn name(&self) -> &str;
}

/// Starts the process. The [`Stop`] must end any of its waits at once.
type Launch<P> = Box<dyn Fn(Stop) -> Result<Box<P>, EngineError> + Send + Sync>;

struct Shared<P: ?Sized> {
    launch: Launch<P>,
    running: Mutex<Option<Box<P>>>,
    abort: Stop,
}

/// Aborts the engine's waits when the last owner has gone.
struct Ownership(Stop);

impl Drop for Ownership {
    fn drop(&mut self) {
        self.0.request();
    }
}

/// The process starts when it is first needed, and lives for as long as any clone does.
pub struct Handle<P: ?Sized> {
    shared: Arc<Shared<P>>,
    ownership: Option<Arc<Ownership>>,
}

impl<P: ?Sized> Clone for Handle<P> {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), ownership: self.ownership.clone() }
    }
}

impl<P: Protocol + ?Sized> Handle<P> {
    pub fn new(
        launch: impl Fn(Stop) -> Result<Box<P>, EngineError> + Send + Sync + 'static,
    ) -> Self {
        let abort = Stop::default();
        let ownership = Some(Arc::new(Ownership(abort.clone())));
        let shared = Shared { launch: Box::new(launch), running: Mutex::new(None), abort };
        Self { shared: Arc::new(shared), ownership }
    }

    /// A copy that is no owner.
    pub fn lend(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), ownership: None }
    }

    /// Blocks until the engine is free and the work is done. After a fault, the next work gets a
    /// fresh process.
    pub fn work<T>(
        &self,
        work: impl FnOnce(&mut P) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let mut running = self.shared.running.lock().unwrap_or_else(PoisonError::into_inner);
        if self.shared.abort.is_requested() {
            return Err(EngineError::Stopped);
        }
        let mut engine = match running.take() {
            Some(engine) => engine,
            None => (self.shared.launch)(self.shared.abort.clone())?,
        };
        let outcome = work(&mut engine);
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
