//! What an export is made of. Making it is slow, so only jobs do.

use std::path::PathBuf;
use std::sync::Arc;

use super::words::file_name;
use crate::export::{self, Draft, ExportError, Exported, Options, Sheet};
use crate::language::phrase;
use crate::record::{Game, NodeId};
use crate::{format, store};

#[derive(Clone)]
pub enum Subject {
    Line(Arc<Game>, Arc<[NodeId]>),
    /// These two are worksheets.
    Problems(Sheet, Arc<[Arc<Game>]>),
    Folder(Sheet, PathBuf),
}

impl Subject {
    pub fn draft(&self, options: &Options) -> Result<Draft, ExportError> {
        match self {
            Self::Line(game, line) => Draft::of_line(game, line, options),
            Self::Problems(sheet, games) => Draft::of_problems(
                sheet,
                &games.iter().map(Arc::as_ref).collect::<Vec<_>>(),
                options,
            ),
            Self::Folder(sheet, folder) => {
                let (games, failures) =
                    export::problems_in(store::files_under(folder, &format::EXTENSIONS));
                if games.is_empty() {
                    return Err(ExportError(phrase!("worksheet-empty")));
                }
                let mut draft =
                    Draft::of_problems(sheet, &games.iter().collect::<Vec<_>>(), options)?;
                for (path, error) in failures {
                    draft.warnings.push(phrase!(
                        "open-failed",
                        file = file_name(&path),
                        cause = error.words
                    ));
                }
                Ok(draft)
            }
        }
    }

    pub fn export(&self, options: &Options) -> Result<Exported, ExportError> {
        match self {
            Self::Line(game, line) => export::export(game, line, options),
            _ => self.draft(options)?.export(),
        }
    }
}
