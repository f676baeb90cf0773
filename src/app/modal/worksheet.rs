//! The form for a worksheet of problems.

use std::sync::Arc;

use super::dialog::Dialog;
use super::export::{choose_file, paper_field};
use super::form::{AnyField, Choice, Form, Objection, Text, fields};
use crate::app::request::{self, Export, Origin, Output, Purpose, Request, Subject, Wanted};
use crate::export::{Kind, Options, Paper};
use crate::language::t;
use crate::record::Game;

#[derive(Clone, Copy, PartialEq)]
enum Problems {
    ThisFile,
    Folder,
}

struct WorksheetForm {
    games: Vec<Arc<Game>>,
    origin: Origin,
    heading: Text,
    problems: Choice<Problems>,
    paper: Choice<Paper>,
}

pub fn form(games: Vec<Arc<Game>>, origin: Origin) -> Dialog<Request> {
    Dialog::form(WorksheetForm::new(games, origin))
}

/// For the problems of a set, with no choice of others.
pub fn form_for_set(games: Vec<Arc<Game>>, origin: Origin) -> Dialog<Request> {
    let mut form = WorksheetForm::new(games, origin);
    form.problems = form.problems.choosing(Problems::ThisFile);
    form.problems.is_shown = false;
    Dialog::form(form)
}

impl WorksheetForm {
    fn new(games: Vec<Arc<Game>>, origin: Origin) -> Self {
        let count = games.len();
        let sources = [
            (Problems::ThisFile, t!("worksheet-this-file", count = count)),
            (Problems::Folder, t!("worksheet-folder")),
        ];
        let likely = if count > 1 { Problems::ThisFile } else { Problems::Folder };
        Self {
            games,
            origin,
            heading: Text::new("field-heading", t!("worksheet-heading")).remembered(),
            problems: Choice::new("field-problems", sources).choosing(likely),
            paper: paper_field(),
        }
    }
}

impl Form for WorksheetForm {
    type Answer = Request;

    fields![heading, problems, paper];

    fn title(&self) -> String {
        t!("worksheet-title")
    }

    fn submit(&mut self) -> Result<Request, Objection> {
        let heading = self.heading.text().to_owned();
        let options = Options { paper: self.paper.value(), ..Options::new(Kind::Pdf) };
        let output = Output { options, origin: self.origin.clone() };
        Ok(match self.problems.value() {
            Problems::ThisFile => choose_file(Export {
                subject: Subject::Problems(heading, self.games.clone()),
                output,
            }),
            Problems::Folder => Request::Choose(request::Choice {
                title: t!("worksheet-folder"),
                wanted: Wanted::Folder,
                purpose: Purpose::Worksheet(heading, output),
            }),
        })
    }

    fn button(&self) -> String {
        t!("export-go")
    }
}
