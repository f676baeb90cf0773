//! Making diagrams, books, worksheets and collections, and writing them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::host::Host;
use super::job::{Job, Jobs, Ticket};
use super::outbox::Outbox;
use super::request::Export;
use super::subject::Subject;
use super::words::file_name;
use crate::export::{Options, Picture};
use crate::format::SgfText;
use crate::language::{Phrase, phrase, t};
use crate::record::Game;
use crate::store::Inputs;
use crate::store::door::{self, Content};

struct Written {
    files: usize,
    warnings: Vec<Phrase>,
}

#[derive(Default)]
pub struct Exports {
    jobs: Jobs<PathBuf, Result<Written, Phrase>>,
    /// It gives what to tell the user.
    copying: Job<(), Result<Phrase, Phrase>>,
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

    pub fn copy_board(&mut self, picture: Picture, host: &Host, out: &mut Outbox) {
        let copy = Arc::clone(&host.copy_picture);
        out.start(self.copying.start((), move || {
            copy(picture.pixels().map_err(|error| error.0)?)?;
            Ok(phrase!("export-picture-copied"))
        }));
    }

    /// A clipboard takes only the pixels, so the user is told their size on paper.
    pub fn copy_export(
        &mut self,
        subject: Subject,
        options: Options,
        host: &Host,
        out: &mut Outbox,
    ) {
        let copy = Arc::clone(&host.copy_picture);
        out.start(self.copying.start((), move || {
            let draft = subject.draft(&options).map_err(|error| error.0)?;
            copy(draft.pixels().map_err(|error| error.0)?)?;
            Ok(match draft.millimetres(0) {
                Some([width, _]) => phrase!("export-copied-sized", width = width),
                None => phrase!("export-copied-plain"),
            })
        }));
    }

    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) {
        match self.copying.finish(ticket).map(|((), outcome)| outcome.flatten()) {
            Some(Ok(news)) => out.inform(news.local()),
            Some(Err(cause)) => out.complain(t!("export-not-copied", cause = cause)),
            None => {}
        }
        if let Some(((path, count), outcome)) = self.collections.finish(ticket) {
            match outcome.flatten() {
                Ok(()) => out.inform(t!("set-exported", count = count, file = path.as_path())),
                Err(cause) => out.complain(t!("export-failed", cause = cause)),
            }
        }
        let Some((path, outcome)) = self.jobs.finish(ticket) else { return };
        match outcome.flatten().map(|written| (written.files, written.warnings.into_iter().next()))
        {
            Ok((1, None)) => out.inform(t!("saved", file = path.as_path())),
            Ok((count, None)) => out.inform(t!(
                "export-saved-files",
                count = count,
                folder = path.parent().unwrap_or(&path)
            )),
            Ok((_, Some(warning))) => {
                out.complain(t!("export-warning", file = file_name(&path), warning = warning));
            }
            Err(cause) => out.complain(t!("export-failed", cause = cause)),
        }
    }
}

fn write(Export { subject, output }: Export, path: &Path) -> Result<Written, Phrase> {
    let exported = subject.export(&output.options).map_err(|error| error.0)?;
    let inputs = Inputs::of(output.origin.path);
    let job = door::Job { inputs: Some(&inputs), ..door::Job::default() };
    for (path, bytes) in exported.named(path) {
        door::write(&path, Content::Export(bytes), job).map_err(|refusal| refusal.words())?;
    }
    Ok(Written { files: exported.files.len(), warnings: exported.warnings })
}
