//! The database: adding folders and archives, keeping up with them, and loading the catalog.

use std::path::PathBuf;

use crate::app::command::Chord;
use crate::app::job::{Job, Jobs, Outcome, Ticket};
use crate::app::modal::{Modal, Picker, Question, Row};
use crate::app::outbox::{Action, Outbox};
use crate::app::request::{LibraryRequest, Request};
use crate::app::words::file_name;
use crate::language::t;
use crate::library::{self, Catalog, Database, LibraryError, Progress, Source, Summary};

type Done<T> = Result<T, LibraryError>;

/// The sources, and the files in them that could not be read, each with its name and the cause.
struct Listing {
    sources: Vec<PathBuf>,
    failures: Vec<(PathBuf, String, String)>,
}

pub struct Sources {
    path: PathBuf,
    loading: Job<(), Done<Catalog>>,
    indexing: Job<(), Done<Summary>, Progress>,
    progress: Progress,
    listing: Job<(), Done<Listing>>,
    removing: Jobs<(), Done<()>>,
    switching: Job<(), Done<()>>,
    /// They wait for the one before, so that they are stored in order.
    switches: Vec<Source>,
    /// Gives the sources that could be salvaged.
    rebuilding: Job<(), Done<Vec<PathBuf>>>,
}

impl Sources {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            loading: Job::default(),
            indexing: Job::default(),
            progress: Progress::default(),
            listing: Job::default(),
            removing: Jobs::default(),
            switching: Job::default(),
            switches: Vec::new(),
            rebuilding: Job::default(),
        }
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.indexing.is_running().then_some(&self.progress)
    }

    pub fn load_catalog(&mut self, out: &mut Outbox) {
        let path = self.path.clone();
        out.start(self.loading.start((), move || Ok(Database::open(&path)?.catalog()?.prepared())));
    }

    /// Reads what has changed in these sources, or in all.
    pub fn index(&mut self, sources: Option<Vec<PathBuf>>, out: &mut Outbox) {
        let path = self.path.clone();
        self.progress = Progress::default();
        out.start(self.indexing.start_reporting((), move |stop, report| {
            let mut database = Database::open(&path)?;
            let sources = match sources {
                Some(sources) => sources,
                None => database.sources()?,
            };
            library::index(&mut database, &sources, report, &|| stop.is_requested())
        }));
    }

    pub fn stop_indexing(&self) {
        self.indexing.ask_to_stop();
    }

    pub fn show(&mut self, out: &mut Outbox) {
        let path = self.path.clone();
        out.start(self.listing.start((), move || {
            let database = Database::open(&path)?;
            Ok(Listing { sources: database.sources()?, failures: database.failures()? })
        }));
    }

    pub fn remove(&mut self, source: PathBuf, out: &mut Outbox) {
        let path = self.path.clone();
        out.start(self.removing.start((), move || Database::open(&path)?.remove_source(&source)));
    }

    pub fn switch(&mut self, source: Source, out: &mut Outbox) {
        self.switches.push(source);
        self.store_switches(out);
    }

    fn store_switches(&mut self, out: &mut Outbox) {
        if self.switching.is_running() || self.switches.is_empty() {
            return;
        }
        let path = self.path.clone();
        let switches = std::mem::take(&mut self.switches);
        out.start(self.switching.start((), move || {
            let database = Database::open(&path)?;
            switches.iter().try_for_each(|source| database.switch(source))
        }));
    }

    pub fn rebuild(&mut self, out: &mut Outbox) {
        let path = self.path.clone();
        out.clear_notice();
        out.start(self.rebuilding.start((), move || Ok(library::start_afresh(&path)?.sources)));
    }

    /// Returns the catalog when it has been loaded.
    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) -> Option<Catalog> {
        if let Some(progress) = self.indexing.news(ticket).pop() {
            self.progress = progress;
        }
        if let Some(((), outcome)) = self.indexing.finish(ticket) {
            if !matches!(&outcome, Ok(Err(error)) if error.is_damaged) {
                self.load_catalog(out);
            }
            report(self.unless_failed(outcome, out)?, out);
        }
        if let Some(((), outcome)) = self.listing.finish(ticket) {
            let listing = self.unless_failed(outcome, out)?;
            out.show(list(listing));
        }
        if let Some(((), outcome)) = self.removing.finish(ticket) {
            self.unless_failed(outcome, out)?;
            self.load_catalog(out);
            self.show(out);
        }
        if let Some(((), outcome)) = self.switching.finish(ticket) {
            self.store_switches(out);
            self.unless_failed(outcome, out)?;
        }
        if let Some(((), outcome)) = self.rebuilding.finish(ticket) {
            let sources = self.unless_failed(outcome, out)?;
            if sources.is_empty() {
                self.load_catalog(out);
                out.complain(t!("library-sources-lost"));
            } else {
                out.request(Request::Library(LibraryRequest::Index(sources)));
            }
        }
        let ((), outcome) = self.loading.finish(ticket)?;
        self.unless_failed(outcome, out)
    }

    /// Tells the user of a failure.
    fn unless_failed<T>(&self, outcome: Outcome<Done<T>>, out: &mut Outbox) -> Option<T> {
        let error = match outcome {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(error)) => error,
            Err(cause) => cause.into(),
        };
        out.complain(t!("library-failed", file = self.path.as_path(), cause = error.words));
        if error.is_damaged {
            let body = t!("library-rebuild-body", file = self.path.as_path());
            let question = Question::new(t!("library-rebuild-title"), body)
                .option(t!("library-rebuild"), Request::Library(LibraryRequest::Rebuild));
            // Several jobs may meet the same damage, and one question is enough.
            out.push(Action::Offer(Modal::ForWindow(question.into())));
        }
        None
    }
}

fn report(mut summary: Summary, out: &mut Outbox) {
    if let Some((path, cause)) = summary.missing.pop() {
        out.complain(t!("open-failed", file = path.as_path(), cause = cause));
    } else if summary.failures.is_empty() {
        out.inform(t!("library-indexed", read = summary.read, unchanged = summary.unchanged));
    } else {
        out.complain(t!("library-skipped", read = summary.read, count = summary.failures.len()));
    }
}

/// Picking a row shows its whole text in the status line.
fn list(Listing { sources, failures }: Listing) -> Picker<Request> {
    let mut rows = Vec::new();
    let mut whole = Vec::new();
    for path in &sources {
        rows.push(Row::new(path.display().to_string(), String::new()));
        whole.push(path.display().to_string());
    }
    for (_, name, cause) in &failures {
        rows.push(Row::new(
            format!("{}: {cause}", file_name(name.as_ref())),
            t!("library-unreadable"),
        ));
        whole.push(format!("{name}: {cause}"));
    }
    let remove = move |row: Option<usize>| {
        Some(Request::Library(LibraryRequest::RemoveSource(sources.get(row?)?.clone())))
    };
    Picker::new(t!("library-sources-title"), rows, move |row| Request::Inform(whole[row].clone()))
        .button(t!("games-remove"), Some(Chord::named("Ctrl+Delete")), remove)
}
