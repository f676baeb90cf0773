//! The dialog for a worksheet of problems.

use std::path::PathBuf;

use super::App;
use super::dialog::{Field, Form};
use super::export::{chosen_paper, paper_field};
use super::files::Wanted;
use super::words::file_name;
use crate::export::{self, ExportError, Kind, Options};
use crate::language::{phrase, t};
use crate::record::Game;
use crate::{format, store};

impl App {
    pub(super) fn ask_worksheet(&mut self) {
        let sources = [
            t!("worksheet-this-file", count = self.document().games().len()),
            t!("worksheet-folder"),
        ];
        let is_collection = self.document().games().len() > 1;
        let fields = vec![
            Field::text("field-heading", t!("worksheet-heading")),
            Field::choice("field-problems", sources, usize::from(!is_collection)),
            paper_field(),
        ];
        self.show(Form::new(t!("worksheet-title"), fields).button(t!("export-go"), |app, form| {
            let (title, options) = (
                form.text("field-heading"),
                Options { paper: chosen_paper(form), ..Options::new(Kind::Pdf) },
            );
            if form.chosen("field-problems") == 0 {
                let games = app.document().snapshot();
                app.export_to_file(Kind::Pdf, move || {
                    export::worksheet(
                        &title,
                        &games.iter().map(|game| Game::clone(game)).collect::<Vec<_>>(),
                        &options,
                    )
                });
                return Ok(());
            }
            app.choose(t!("worksheet-folder"), Wanted::Folder, move |app, folders| {
                let (title, options) = (title.clone(), options.clone());
                app.export_to_file(Kind::Pdf, move || {
                    let (games, failures) =
                        export::problems_in(store::files_under(&folders[0], &format::EXTENSIONS));
                    games.first().ok_or(ExportError(phrase!("worksheet-empty")))?;
                    let mut exported = export::worksheet(&title, &games, &options)?;
                    let skipped = |(path, error): (PathBuf, format::ReadError)| {
                        phrase!("open-failed", file = file_name(&path), cause = error.words)
                    };
                    exported.warnings.extend(failures.into_iter().map(skipped));
                    Ok(exported)
                });
            });
            Ok(())
        }));
    }
}
