//! KataGo's configuration and command line, and a test run with them.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Files;
use crate::engine::{Analyst, EngineError, Request, quoted};
use crate::go::{Point, Size};
use crate::language::{Phrase, phrase};
use crate::record::Game;
use crate::store::{self, WriteError};

const CONFIG: &str = include_str!("../../assets/katago-analysis.cfg");
/// More threads on one position make a short search worse. The user can write more into the file.
const MOST_THREADS: usize = 8;
/// The speed is taken from the first search that lasts this long, or has these visits.
const LONG_ENOUGH: Duration = Duration::from_millis(400);
const MOST_VISITS: u32 = 4096;
const BAD_NETWORK: &str = "trial-network";

#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    /// What the engine calls itself.
    pub name: String,
    pub visits_per_second: u32,
}

impl Trial {
    /// The visits with which a review takes a few minutes at this speed.
    pub fn review_visits(&self) -> u32 {
        match self.visits_per_second {
            ..100 => 200,
            100..1500 => 400,
            1500.. => 1600,
        }
    }
}

/// Linux's release is an AppImage, which would need FUSE to run unpacked.
fn is_app_image(program: &Path) -> bool {
    let mut head = [0; 11];
    File::open(program).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && head.ends_with(b"AI\x02")
}

/// Writes the configuration, unless the user has one there, and returns the command line.
pub fn command(files: &Files, config: &Path) -> Result<String, Phrase> {
    let threads = std::thread::available_parallelism().map_or(2, usize::from).min(MOST_THREADS);
    let text = format!("{CONFIG}numSearchThreadsPerAnalysisThread = {threads}\n");
    store::create_own_file(config, text.as_bytes())
        .map_err(|WriteError(cause)| phrase!("download-not-stored", cause = cause))?;
    let unpacking = if is_app_image(&files.program) { " --appimage-extract-and-run" } else { "" };
    let human =
        files.human_network.clone().or_else(|| super::find::human_network_beside(&files.network));
    Ok(format!(
        "{}{unpacking} analysis -model {} -config {}{}",
        quoted(&files.program),
        quoted(&files.network),
        quoted(config),
        human.map(|human| format!(" -human-model {}", quoted(&human))).unwrap_or_default(),
    ))
}

pub fn try_out(analyst: &Analyst) -> Result<Trial, Phrase> {
    let name = analyst.start().map_err(explained)?;
    let mut request = Request::at(Game::new(Size::STANDARD).root());
    let mut visits: u32 = 8;
    loop {
        // Each search is of a new position, of which the engine remembers nothing.
        request.play(Some(Point::new(2 + visits.ilog2() as u8, 3)));
        let start = Instant::now();
        analyst.search(&request, visits).map_err(explained)?;
        if start.elapsed() >= LONG_ENOUGH || visits >= MOST_VISITS {
            let speed = f64::from(visits) / start.elapsed().as_secs_f64();
            return Ok(Trial { name, visits_per_second: speed.ceil() as u32 });
        }
        visits *= 4;
    }
}

/// Whether a test run has failed for its network, and the program may be sound.
pub fn blames_network(cause: &Phrase) -> bool {
    cause.id == BAD_NETWORK
}

/// What the engine's last words mean, and then the words themselves.
fn explained(error: EngineError) -> Phrase {
    let words = error.to_string().to_lowercase();
    let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    let id = if says(&["sigill", "illegal instruction", "0xc000001d"]) {
        "trial-processor"
    } else if says(&["shared libraries", "library not loaded", "0xc0000135"]) {
        "trial-library"
    } else if says(&["error loading or parsing model", "could not open file", "ungzip"]) {
        BAD_NETWORK
    } else if says(&["opencl error", "no opencl", "cuda error", "cudnn"]) {
        "trial-graphics"
    } else {
        "trial-failed"
    };
    Phrase { id, arguments: vec![("cause", error.words().into())] }
}
