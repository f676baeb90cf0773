//! One engine's share of a review: a file in, a reviewed file out.

use std::path::Path;

use indicatif::ProgressBar;

use super::Arguments;
use super::jobs::Job;
use super::output;
use crate::cli::output::Console;
use crate::engine::{Analyst, EngineError, Stop};
use crate::format::Warning;
use crate::record::{Game, Node, NodeId};
use crate::store::{self, Inputs, door};

pub enum Fault {
    Input(String),
    /// The engine did not start, so another should take the job.
    Start(EngineError),
}

pub struct Worker<'a> {
    pub arguments: &'a Arguments,
    pub inputs: &'a Inputs,
    pub analyst: Analyst,
    pub bar: &'a ProgressBar,
}

/// The steps of the progress bar that one file takes.
pub const STEPS: u64 = 1000;

impl Worker<'_> {
    pub fn review(&self, job: &Job, steps: &mut u64) -> Result<(Vec<Game>, Vec<Warning>), Fault> {
        let fault = |error: &dyn ToString| Fault::Input(error.to_string());
        let visits = self.arguments.visits;
        let (reading, source) =
            self.arguments.read.read_source(&job.input).map_err(|error| fault(&error))?;
        let mut games = reading.games;
        let is_to_file = job.output != Path::new("-");
        if is_to_file {
            let refused = |error| fault(&format_args!("{}: {error}", job.output.display()));
            door::check_for_record(&job.output).map_err(refused)?;
        }
        let may_resume = !job.is_named && !self.arguments.again;
        if let Some(earlier) =
            may_resume.then(|| output::finished_before(&job.output, &games, visits)).flatten()
        {
            let note = format!("{}: reviewed before; --again repeats it", job.input.display());
            self.bar.suspend(|| Console::default().note(note));
            return Ok((earlier, Vec::new()));
        }
        self.analyst.start().map_err(Fault::Start)?;
        let all: u64 = games.iter().map(|game| game.main_line().count() as u64).sum();
        let mut done = 0;
        for game in &mut games {
            let line: Vec<NodeId> = game.main_line().map(Node::id).collect();
            let mut evaluations = Vec::new();
            let take = |id, evaluation| {
                evaluations.push((id, evaluation));
                done += 1;
                let reached = STEPS * done / all;
                self.bar.inc(reached - *steps);
                *steps = reached;
            };
            let reviewed = self.analyst.review(game, &line, visits, &Stop::default(), take);
            reviewed.map_err(|error| fault(&error))?;
            for (id, evaluation) in evaluations {
                game.change_properties(id, |properties| evaluation.store(properties));
            }
        }
        if is_to_file {
            let care = door::Job {
                inputs: Some(self.inputs),
                source: source.as_ref(),
                keeps_original: self.arguments.read.game.is_some()
                    && store::is_same_file(&job.input, &job.output),
                ..door::Job::default()
            };
            let original = output::write(job, &games, care).map_err(Fault::Input)?;
            self.bar.suspend(|| Console::default().note_original(&job.output, original.as_deref()));
        }
        Ok((games, reading.warnings))
    }
}
