//! One engine's share of a review: a file in, a reviewed file out.

use std::path::Path;

use indicatif::ProgressBar;

use super::Arguments;
use super::jobs::Job;
use crate::cli::output::Console;
use crate::engine::{self, Engine, EngineError, Request};
use crate::format::{self, Format, Warning};
use crate::record::{Game, Node, NodeId};
use crate::store;

pub enum Fault {
    Input(String),
    /// The engine did not start, so another should take the job.
    Start(EngineError),
}

/// The output's games, if they are a finished review of these games with these visits.
fn finished_before(output: &Path, games: &[Game], visits: u32) -> Option<Vec<Game>> {
    let earlier = format::read_file(output, None).ok()?.games;
    let is_review_of = |(reviewed, game): (&Game, &Game)| {
        Request::along(reviewed.main_line()) == Request::along(game.main_line())
            && reviewed
                .main_line()
                .all(|node| node.evaluation().is_some_and(|evaluation| evaluation.visits == visits))
    };
    (earlier.len() == games.len() && earlier.iter().zip(games).all(is_review_of)).then_some(earlier)
}

pub struct Worker<'a> {
    pub arguments: &'a Arguments,
    pub command: &'a str,
    pub engine: Option<Engine>,
    pub bar: &'a ProgressBar,
}

/// The steps of the progress bar that one file takes.
pub const STEPS: u64 = 1000;

impl Worker<'_> {
    pub fn review(
        &mut self,
        job: &Job,
        steps: &mut u64,
    ) -> Result<(Vec<Game>, Vec<Warning>), Fault> {
        let fault = |error: &dyn ToString| Fault::Input(error.to_string());
        let (visits, reading) = (
            self.arguments.visits,
            self.arguments.read.read(&job.input).map_err(|error| fault(&error))?,
        );
        let (mut games, is_in_place) =
            (reading.games, store::is_same_file(&job.input, &job.output));
        if is_in_place && reading.format != Format::Sgf {
            return Err(fault(&"this is not SGF, so it is not written over"));
        }
        if let Some(earlier) =
            job.may_resume.then(|| finished_before(&job.output, &games, visits)).flatten()
        {
            let note = format!("{}: reviewed before; --again repeats it", job.input.display());
            self.bar.suspend(|| Console::default().note(note));
            return Ok((earlier, Vec::new()));
        }
        let mut engine = self
            .engine
            .take()
            .map_or_else(|| self.arguments.patience.start(self.command), Ok)
            .map_err(Fault::Start)?;
        let (all, mut done) =
            (games.iter().map(|game| game.main_line().count() as u64).sum::<u64>(), 0);
        for game in &mut games {
            let (line, mut evaluations): (Vec<NodeId>, _) =
                (game.main_line().map(Node::id).collect(), Vec::new());
            let outcome = engine::review::review(
                &mut engine,
                game,
                &line,
                visits,
                &engine::Stop::default(),
                |id, evaluation| {
                    evaluations.push((id, evaluation));
                    done += 1;
                    self.bar.inc(STEPS * done / all - std::mem::replace(steps, STEPS * done / all));
                },
            );
            if let Err(error) = outcome {
                self.engine = matches!(error, EngineError::Refused(_)).then_some(engine);
                return Err(fault(&error));
            }
            for (id, evaluation) in evaluations {
                let mut properties = game.node(id).properties().clone();
                evaluation.store(&mut properties);
                game.replace_properties(id, properties);
            }
        }
        self.engine = Some(engine);
        if is_in_place && (!reading.warnings.is_empty() || self.arguments.read.game.is_some()) {
            store::keep_original(&job.input).map_err(|error| fault(&error))?;
        }
        if job.output != Path::new("-") {
            let folder = job.output.parent().filter(|_| job.output != self.arguments.output);
            let written =
                folder.map_or(Ok(()), std::fs::create_dir_all).map_err(store::WriteError::from);
            let written = written.and_then(|()| {
                store::write_atomically(&job.output, format::write(&games).as_bytes())
            });
            written.map_err(|error| fault(&format_args!("{}: {error}", job.output.display())))?;
        }
        Ok((games, reading.warnings))
    }
}
