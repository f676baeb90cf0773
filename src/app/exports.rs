//! Making diagrams, books, worksheets and collections, and writing them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::job::{Jobs, Ticket};
use super::outbox::Outbox;
use super::request::{Export, Subject};
use super::words::file_name;
use crate::export::{self, ExportError, Exported, Options};
use crate::format::{self, SgfText};
use crate::language::{Phrase, phrase, t};
use crate::record::Game;
use crate::store::door::{self, Content};
use crate::store::{self, Inputs};

#[derive(Default)]
pub struct Exports {
    /// Each gives its warnings, or why it wrote nothing.
    jobs: Jobs<PathBuf, Result<Vec<Phrase>, Phrase>>,
    /// Each with its number of problems.
    collections: Jobs<(PathBuf, usize), Result<(), Phrase>>,
}

impl Exports {
    pub fn start(&mut self, export: Export, path: PathBuf, out: &mut Outbox) {
        out.inform(t!("export-running"));
        out.start(self.jobs.start(path.clone(), move || write(export, &path)));
    }

    /// Whatever file is there is kept beside it, since the problems may have come from that.
    pub fn start_collection(&mut self, games: Vec<Arc<Game>>, path: PathBuf, out: &mut Outbox) {
        out.start(self.collections.start((path.clone(), games.len()), move || {
            let text = SgfText::of(games.iter().map(Arc::as_ref))?;
            let job = door::Job { keeps_original: true, ..door::Job::default() };
            door::write(&path, Content::Record(&text), job).map_err(|refusal| refusal.words())?;
            Ok(())
        }));
    }

    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) {
        if let Some(((path, count), outcome)) = self.collections.finish(ticket) {
            match outcome.flatten() {
                Ok(()) => out.inform(t!("set-exported", count = count, file = path.as_path())),
                Err(cause) => out.complain(t!("export-failed", cause = cause)),
            }
        }
        let Some((path, outcome)) = self.jobs.finish(ticket) else { return };
        match outcome.flatten().map(|warnings| warnings.into_iter().next()) {
            Ok(None) => out.inform(t!("saved", file = path.as_path())),
            Ok(Some(warning)) => {
                out.complain(t!("export-warning", file = file_name(&path), warning = warning));
            }
            Err(cause) => out.complain(t!("export-failed", cause = cause)),
        }
    }
}

fn write(Export { subject, output }: Export, path: &Path) -> Result<Vec<Phrase>, Phrase> {
    let exported = make(subject, &output.options).map_err(|error| error.0)?;
    let inputs = Inputs::of(output.origin.path);
    let job = door::Job { inputs: Some(&inputs), ..door::Job::default() };
    for (path, bytes) in exported.named(path) {
        door::write(&path, Content::Export(bytes), job).map_err(|refusal| refusal.words())?;
    }
    Ok(exported.warnings)
}

fn make(subject: Subject, options: &Options) -> Result<Exported, ExportError> {
    match subject {
        Subject::Line(game, line) => export::export(&game, &line, options),
        Subject::Problems(heading, games) => {
            let games: Vec<Game> = games.iter().map(|game| Game::clone(game)).collect();
            export::worksheet(&heading, &games, options)
        }
        Subject::Folder(heading, folder) => {
            let files = store::files_under(&folder, &format::EXTENSIONS);
            let (games, failures) = export::problems_in(files);
            if games.is_empty() {
                return Err(ExportError(phrase!("worksheet-empty")));
            }
            let mut exported = export::worksheet(&heading, &games, options)?;
            for (path, error) in failures {
                let skipped = phrase!("open-failed", file = file_name(&path), cause = error.words);
                exported.warnings.push(skipped);
            }
            Ok(exported)
        }
    }
}
