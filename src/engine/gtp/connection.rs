//! Commands and responses: `= text` or `? text`, up to an empty line.

use std::time::{Duration, Instant};

use crate::engine::process::{Output, Process};
use crate::engine::{EngineError, Stop};
use crate::language::{io_cause, phrase};

const POLL: Duration = Duration::from_millis(10);
/// Banners and log lines before a response are passed over, up to this many.
const MOST_STRAY_LINES: usize = 2000;
const LONGEST_RESPONSE: usize = 1 << 20;
/// Multiples of the patience: for a search, for a silent start, and for a start that shows life.
const THINKING: u32 = 6;
const SILENT_START: u32 = 2;
const LONGEST_START: u32 = 40;

/// The engine's text, as a success or as a failure.
pub type Response = Result<String, String>;

pub struct Connection {
    process: Process,
    pub patience: Duration,
    abort: Stop,
    /// The first line that was no response, to quote if none follows.
    stray: Option<String>,
}

fn quoted(text: &str) -> String {
    text.chars().take(80).collect()
}

pub fn nonsense(text: &str) -> EngineError {
    EngineError::Broken(phrase!("engine-nonsense", text = quoted(text)))
}

pub fn refusal(command: &str, reason: &str) -> EngineError {
    EngineError::Refused(phrase!(
        "engine-refused",
        command = quoted(command),
        reason = quoted(reason)
    ))
}

/// Whether the line opens a response, and if so whether that is a success, with its text.
fn opening(line: &str) -> Option<(bool, &str)> {
    let text = line.strip_prefix(['=', '?'])?.trim_start_matches(|c: char| c.is_ascii_digit());
    (text.is_empty() || text.starts_with(' ')).then(|| (line.starts_with('='), text.trim()))
}

impl Connection {
    pub fn open(command: &str, patience: Duration, abort: Stop) -> Result<Self, EngineError> {
        // On Windows a backslash is part of a path.
        let line = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
        let words = shlex::split(&line).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or(EngineError::Broken(phrase!("engine-bad-command")))?;
        let process = Process::spawn(program, arguments).map_err(|error| {
            EngineError::Broken(phrase!(
                "engine-not-started",
                program = program.as_str(),
                cause = io_cause(&error)
            ))
        })?;
        Ok(Self { process, patience, abort, stray: None })
    }

    /// Asks for the name, and waits for as long as the engine shows that it is loading.
    pub fn greet(&mut self) -> Result<String, EngineError> {
        self.send("name");
        let asked = Instant::now();
        let patience = self.patience;
        let deadline = |process: &Process| {
            (process.last_sign_of_life().unwrap_or(asked) + patience * SILENT_START)
                .min(asked + patience * LONGEST_START)
        };
        self.receive_by(&deadline)?
            .map_err(|reason| EngineError::Broken(refusal("name", &reason).words()))
    }

    pub fn send(&mut self, command: &str) {
        self.process.send(format!("{command}\n"));
    }

    pub fn receive(&mut self) -> Result<Response, EngineError> {
        let deadline = Instant::now() + self.patience;
        self.receive_by(&|_| deadline)
    }

    /// The answer, or `None` if the engine declines.
    pub fn try_ask(&mut self, command: &str) -> Result<Option<String>, EngineError> {
        self.send(command);
        Ok(self.receive()?.ok())
    }

    /// Asks something that takes a search.
    pub fn think(&mut self, command: &str) -> Result<String, EngineError> {
        self.send(command);
        let deadline = self.thinking_deadline();
        self.receive_by(&|_| deadline)?.map_err(|reason| refusal(command, &reason))
    }

    pub fn thinking_deadline(&self) -> Instant {
        Instant::now() + self.patience * THINKING
    }

    fn receive_by(
        &mut self,
        deadline: &dyn Fn(&Process) -> Instant,
    ) -> Result<Response, EngineError> {
        let (is_success, mut text) = self.begin_by(deadline)?;
        loop {
            match self.line_by(deadline)? {
                Some(line) if line.trim().is_empty() => {
                    return Ok(if is_success { Ok(text) } else { Err(text) });
                }
                Some(_) if text.len() > LONGEST_RESPONSE => {
                    return Err(EngineError::Broken(phrase!("engine-flood")));
                }
                Some(line) => text.extend([if text.is_empty() { "" } else { "\n" }, line.trim()]),
                None => {}
            }
        }
    }

    /// Waits for the first line of a response whose other lines the caller reads one by one.
    pub fn begin(&mut self, command: &str) -> Result<String, EngineError> {
        self.send(command);
        let deadline = self.thinking_deadline();
        match self.begin_by(&|_| deadline)? {
            (true, text) => Ok(text),
            (false, reason) => {
                while self.line(deadline)?.is_none_or(|line| !line.trim().is_empty()) {}
                Err(refusal(command, &reason))
            }
        }
    }

    fn begin_by(
        &mut self,
        deadline: &dyn Fn(&Process) -> Instant,
    ) -> Result<(bool, String), EngineError> {
        let mut strays = 0;
        while strays < MOST_STRAY_LINES {
            let Some(line) = self.line_by(deadline)? else { continue };
            if let Some((is_success, text)) = opening(&line) {
                self.stray = None;
                return Ok((is_success, text.to_owned()));
            }
            strays += 1;
            self.stray = self.stray.take().or(Some(line).filter(|line| !line.trim().is_empty()));
        }
        Err(nonsense(self.stray.as_deref().unwrap_or_default()))
    }

    /// The next line, or `None` after a moment without one.
    pub fn line(&mut self, deadline: Instant) -> Result<Option<String>, EngineError> {
        self.line_by(&|_| deadline)
    }

    fn line_by(
        &mut self,
        deadline: &dyn Fn(&Process) -> Instant,
    ) -> Result<Option<String>, EngineError> {
        if self.abort.is_requested() {
            return Err(EngineError::Stopped);
        }
        if Instant::now() > deadline(&self.process) {
            return Err(self
                .stray
                .as_deref()
                .map_or(EngineError::Broken(phrase!("engine-silent")), nonsense));
        }
        match self.process.read(POLL) {
            Output::Line(line) => Ok(Some(line)),
            Output::Nothing => Ok(None),
            Output::Flood => Err(EngineError::Broken(phrase!("engine-flood"))),
            Output::Closed => {
                let words: Vec<String> = self
                    .stray
                    .as_deref()
                    .map(quoted)
                    .into_iter()
                    .chain([self.process.epitaph()])
                    .collect();
                Err(EngineError::Broken(phrase!("engine-ended", words = words.join(" ").trim())))
            }
        }
    }
}
