//! Adding folders and archives, and keeping the library up to date with them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::App;
use crate::app::command::Chord;
use crate::app::dialog::{Picker, Question, Row};
use crate::app::files::Wanted;
use crate::app::words::file_name;
use crate::engine::Stop;
use crate::language::t;
use crate::library::{self, Database, LibraryError, Progress};

impl App {
    /// Works with the database on another thread, and says so if that fails.
    fn with_database<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Result<T, LibraryError> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let path = self.places.library();
        self.in_background(
            move || work(&mut Database::open(&path)?),
            |app, outcome| match outcome {
                Ok(value) => then(app, value),
                Err(error) => app.library_failed(error),
            },
        );
    }

    fn library_failed(&mut self, error: LibraryError) {
        self.complain(t!(
            "library-failed",
            file = self.places.library().as_path(),
            cause = error.words
        ));
        // Several jobs may meet the same damage, and one question is enough.
        if error.is_damaged && self.dialogs.is_empty() {
            let body = t!("library-rebuild-body", file = self.places.library().as_path());
            let question = Question::new(t!("library-rebuild-title"), body);
            self.show(question.option(t!("library-rebuild"), Self::rebuild_library));
        }
    }

    fn rebuild_library(&mut self) {
        let path = self.places.library();
        self.notice = None;
        self.in_background(
            move || library::start_afresh(&path),
            |app, outcome| match outcome {
                Ok(salvage) if salvage.sources.is_empty() => {
                    app.load_catalog();
                    app.complain(t!("library-sources-lost"));
                }
                Ok(salvage) => app.index(salvage.sources),
                Err(error) => app.library_failed(error),
            },
        );
    }

    pub(super) fn load_catalog(&mut self) {
        self.with_database(
            |database| database.catalog(),
            |app, catalog| {
                if let Some(library) = &mut app.library {
                    library.catalog = Some(Arc::new(catalog));
                }
            },
        );
    }

    pub(in crate::app) fn is_indexing(&self) -> bool {
        self.library.as_ref().is_some_and(|library| library.indexing.is_some())
    }

    pub(in crate::app) fn ask_library_folder(&mut self) {
        self.choose(t!("do-library-add-folder"), Wanted::Folder, Self::index);
    }

    pub(in crate::app) fn ask_library_archive(&mut self) {
        self.choose(
            t!("do-library-add-archive"),
            Wanted::Files(&library::ARCHIVE_EXTENSIONS),
            Self::index,
        );
    }

    /// Reads what has changed in all sources, or cancels the indexing that is running.
    pub(in crate::app) fn update_library(&mut self) {
        match &self.open_library().indexing {
            Some((_, stop)) => stop.request(),
            None => self.with_database(|database| database.sources(), Self::index),
        }
    }

    fn index(&mut self, paths: Vec<PathBuf>) {
        let (path, stop) = (self.places.library(), Stop::default());
        self.open_library().indexing = Some((Progress::default(), stop.clone()));
        self.reporting(
            move |report| {
                library::index(&mut Database::open(&path)?, &paths, report, &|| stop.is_requested())
            },
            |app, now| {
                app.library
                    .iter_mut()
                    .flat_map(|library| &mut library.indexing)
                    .for_each(|(progress, _)| *progress = now)
            },
            |app, outcome| {
                app.library.iter_mut().for_each(|library| library.indexing = None);
                if !outcome.as_ref().is_err_and(|error| error.is_damaged) {
                    app.load_catalog();
                }
                match outcome {
                    Err(error) => app.library_failed(error),
                    Ok(mut summary) => match (summary.missing.pop(), summary.failures.len()) {
                        (Some((path, cause)), _) => {
                            app.complain(t!("open-failed", file = path.as_path(), cause = cause))
                        }
                        (None, 0) => app.inform(t!(
                            "library-indexed",
                            read = summary.read,
                            unchanged = summary.unchanged
                        )),
                        (None, count) => {
                            app.complain(t!("library-skipped", read = summary.read, count = count))
                        }
                    },
                }
            },
        );
    }

    /// Lists the sources, and after them the files that could not be read.
    pub(in crate::app) fn show_library_sources(&mut self) {
        self.with_database(
            |database| Ok((database.sources()?, database.failures()?)),
            |app, (sources, failures)| {
                let rows =
                    sources.iter().map(|path| Row::new(path.display().to_string(), String::new()));
                let skipped = failures.iter().map(|(_, name, cause)| {
                    Row::new(
                        format!("{}: {cause}", file_name(name.as_ref())),
                        t!("library-unreadable"),
                    )
                });
                let rows = rows.chain(skipped).collect();
                let whole: Vec<String> = sources
                    .iter()
                    .map(|path| path.display().to_string())
                    .chain(failures.iter().map(|(_, name, cause)| format!("{name}: {cause}")))
                    .collect();
                let remove = move |app: &mut Self, index: usize| {
                    let Some(source) = sources.get(index).cloned() else {
                        return app.show_library_sources();
                    };
                    app.with_database(
                        move |database| database.remove_source(&source),
                        |app, ()| {
                            app.load_catalog();
                            app.show_library_sources();
                        },
                    );
                };
                let list = Picker::new(t!("library-sources-title"), rows, move |app, index| {
                    app.inform(whole[index].clone())
                });
                app.show(list.action(
                    t!("games-remove"),
                    Some(Chord::named("Ctrl+Delete")),
                    remove,
                ));
            },
        );
    }
}
