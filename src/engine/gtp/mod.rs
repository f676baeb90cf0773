//! GTP 2, with KataGo's extensions.

mod analysis;
mod board;
mod connection;
#[cfg(all(test, unix))]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use connection::{Connection, nonsense};

use super::handle::Protocol;
use super::player::Plays;
use super::{EngineError, Reply, Request, Stop};
use crate::go::{Color, Point, Size};
use crate::record::notation;

/// A running engine. Dropping it ends the process.
pub struct Engine {
    connection: Connection,
    name: String,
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
}

impl Protocol for Engine {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Plays for Engine {
    fn reply(&mut self, request: &Request, strength: u8) -> Result<Reply, EngineError> {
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
        let point = read_vertex(&answer, request.size).ok_or_else(|| nonsense(&answer))?;
        if let Some(after) = &mut after {
            after.play(point);
        }
        self.loaded = after;
        Ok(Reply::Move(point))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<Vec<Point>, EngineError> {
        self.load(request)?;
        let answer = self.connection.think("final_status_list dead")?;
        let stones =
            answer.split_whitespace().map(|vertex| read_vertex(vertex, request.size).flatten());
        stones.collect::<Option<_>>().ok_or_else(|| nonsense(&answer))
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
