//! Engines as child processes, spoken to over GTP 2 and KataGo's extensions.
//!
//! Both output pipes are always drained, every wait has an end, and values are turned to Black's
//! side before they leave this room.

mod analysis;
mod discover;
mod gtp;
mod process;
mod request;
pub mod review;
#[cfg(all(test, unix))]
pub mod tests;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use analysis::{Analysis, Candidate};
pub use discover::{KATAGO_CONFIG, find_program, gnu_go_command, katago_command};
use gtp::Connection;
pub use request::Request;

use crate::go::{Color, Point, Size};
use crate::language::{Phrase, phrase};
use crate::record::notation;

/// How long an engine may be silent about an ordinary command.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum EngineError {
    /// The engine said no, and can be asked something else.
    #[error("{0}")]
    Refused(Phrase),
    /// The engine is of no more use, and must be started again.
    #[error("{0}")]
    Broken(Phrase),
    #[error("stopped")]
    Stopped,
}

impl EngineError {
    pub fn words(&self) -> Phrase {
        match self {
            Self::Refused(words) | Self::Broken(words) => words.clone(),
            Self::Stopped => phrase!("engine-stopped"),
        }
    }
}

/// A request from another thread to give up.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

/// Clones of one `Stop` are equal.
impl PartialEq for Stop {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Stop {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    /// A stone, or a pass.
    Move(Option<Point>),
    Resign,
}

/// A running engine. Dropping it ends the process.
pub struct Engine {
    connection: Connection,
    pub name: String,
    commands: HashSet<String>,
    /// What is on the engine's board, as far as is known.
    loaded: Option<Request>,
    /// For each side to move, whose side the engine's values are from, once that was found out.
    reports_from: [Option<Color>; 2],
}

impl Engine {
    /// Runs a command line, split as a shell would but without one. `abort` ends any wait at once.
    pub fn start(command: &str, patience: Duration, abort: Stop) -> Result<Self, EngineError> {
        let mut connection = Connection::open(command, patience, abort)?;
        let name = connection.greet()?;
        let version = connection.try_ask("version")?.unwrap_or_default();
        let commands = connection.try_ask("list_commands")?.unwrap_or_default();
        let name = format!("{name} {}", version.split_whitespace().next().unwrap_or_default())
            .trim()
            .chars()
            .take(60)
            .collect();
        Ok(Self {
            connection,
            name,
            commands: commands.split_whitespace().map(String::from).collect(),
            loaded: None,
            reports_from: [None; 2],
        })
    }

    fn knows(&self, command: &str) -> bool {
        self.commands.contains(command)
    }

    /// The engine's move at a strength from 1 to 10, where it has a way to set one.
    pub fn reply(&mut self, request: &Request, strength: u8) -> Result<Reply, EngineError> {
        self.load(request)?;
        if self.knows("kata-set-param") {
            self.connection.try_ask(&format!(
                "kata-set-param maxVisits {}",
                1 << (strength.clamp(1, 10) - 1)
            ))?;
        } else if self.knows("level") {
            self.connection.try_ask(&format!("level {strength}"))?;
        }
        let mut after = self.loaded.take();
        let answer = self
            .connection
            .think(&format!("genmove {}", notation::color_letter(request.to_play)))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Reply::Resign);
        }
        let point = read_vertex(&answer, request.size).ok_or_else(|| gtp::nonsense(&answer))?;
        after.iter_mut().for_each(|after| after.play(point));
        self.loaded = after;
        Ok(Reply::Move(point))
    }

    pub fn dead_stones(&mut self, request: &Request) -> Result<Vec<Point>, EngineError> {
        self.load(request)?;
        let answer = self.connection.think("final_status_list dead")?;
        let stones =
            answer.split_whitespace().map(|vertex| read_vertex(vertex, request.size).flatten());
        stones.collect::<Option<_>>().ok_or_else(|| gtp::nonsense(&answer))
    }
}

/// A point, or `None` for a pass, if the text is either.
fn read_vertex(text: &str, size: Size) -> Option<Option<Point>> {
    if text.eq_ignore_ascii_case("pass") {
        Some(None)
    } else {
        notation::named_point(text, size).map(Some)
    }
}
