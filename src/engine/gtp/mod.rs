//! GTP 2, with KataGo's extensions.

mod analysis;
mod board;
mod connection;
mod policy;
#[cfg(all(test, unix))]
mod tests;

use std::collections::HashSet;

use connection::Connection;

use super::link::{Launch, nonsense};
use super::protocol::{Protocol, visits_at};
use super::rank::{Opinion, Rank};
use super::{Analysis, EngineError, Reply, Request, Stop};
use crate::go::{Color, Point};
use crate::record::notation;

/// A running engine. Dropping it ends the process.
pub struct Engine {
    connection: Connection,
    name: String,
    commands: HashSet<String>,
    /// The rules that GNU Go was started with.
    flags: Vec<&'static str>,
    /// What is on the engine's board, as far as is known.
    loaded: Option<Request>,
    /// For each side to move, whose side the engine's values are from, once that was found out.
    reports_from: [Option<Color>; 2],
}

impl Engine {
    pub fn start(launch: &Launch) -> Result<Self, EngineError> {
        Self::start_with(launch, Vec::new())
    }

    fn start_with(launch: &Launch, flags: Vec<&'static str>) -> Result<Self, EngineError> {
        let mut connection = Connection { link: launch.open(&flags)? };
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
            flags,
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

    fn analyze(
        &mut self,
        request: &Request,
        visits: u32,
        stop: &Stop,
        report: &mut dyn FnMut(Analysis),
    ) -> Result<(), EngineError> {
        self.watch(request, visits, stop, report)
    }

    fn analyze_all(
        &mut self,
        requests: &mut dyn Iterator<Item = Request>,
        visits: u32,
        stop: &Stop,
        take: &mut dyn FnMut(usize, Analysis),
    ) -> Result<(), EngineError> {
        for (place, request) in requests.take_while(|_| !stop.is_requested()).enumerate() {
            let side = self.reporting_side(&request)?;
            if let Some(analysis) = self.search(&request, visits, stop)? {
                take(place, analysis.turned_from(side));
            }
        }
        Ok(())
    }

    fn opinion(&mut self, request: &Request, rank: Rank) -> Result<Opinion, EngineError> {
        self.glance(request, rank)
    }

    fn reply(&mut self, request: &Request, level: u8) -> Result<Reply, EngineError> {
        self.load(request)?;
        if self.knows("kata-set-param") {
            self.connection.try_ask(&format!("kata-set-param maxVisits {}", visits_at(level)))?;
        } else if self.knows("level") {
            self.connection.try_ask(&format!("level {level}"))?;
        }
        let mut after = self.loaded.take();
        let answer = self
            .connection
            .think(&format!("genmove {}", notation::color_letter(request.to_play())))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Reply::Resign);
        }
        let point =
            notation::named_move(&answer, request.size()).ok_or_else(|| nonsense(&answer))?;
        if let Some(after) = &mut after {
            after.play(point);
        }
        self.loaded = after;
        Ok(Reply::Move(point))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<Vec<Point>, EngineError> {
        self.load(request)?;
        let answer = self.connection.think("final_status_list dead")?;
        let stones = answer
            .split_whitespace()
            .map(|vertex| notation::named_move(vertex, request.size()).flatten());
        stones.collect::<Option<_>>().ok_or_else(|| nonsense(&answer))
    }
}
