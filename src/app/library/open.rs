//! Opening a game of the list.

use std::sync::Arc;

use crate::app::App;
use crate::app::tab::Tab;
use crate::app::words::file_name;
use crate::go::Symmetry;
use crate::language::t;
use crate::store::source;

impl App {
    /// Opens the game at its hit. A game that must be turned to match is a copy with no file.
    pub(in crate::app) fn open_selected_game(&mut self) {
        let Some((answer, selected)) = self
            .library
            .as_ref()
            .and_then(|library| Some((library.answer.as_ref()?, library.selected)))
        else {
            return;
        };
        let Some(&(game, hit)) = answer.rows.get(selected) else { return };
        let entry = answer.catalog.entries[game as usize].clone();
        let (location, turn) = (
            Arc::clone(&entry.location),
            hit.map(|hit| hit.symmetry.inverse()).unwrap_or_default(),
        );
        let is_own_file = turn == Symmetry::default() && location.member.is_none();
        let read = move || match is_own_file {
            true => {
                source::open(&location.path, None).map(|(reading, source)| (reading, Some(source)))
            }
            false => location.read().map(|reading| (reading, None)),
        };
        self.in_background(read, move |app, opened| {
            let (name, index) =
                (file_name(entry.location.name().as_ref()), entry.number as usize - 1);
            match opened {
                Err(error) => {
                    return app.complain(t!("open-failed", file = name, cause = error.words));
                }
                Ok((reading, _)) if index >= reading.games.len() => {
                    return app.complain(t!(
                        "open-failed",
                        file = name,
                        cause = t!("library-changed")
                    ));
                }
                Ok((reading, Some(source))) => {
                    app.show_opened(&entry.location.path, Ok((reading, source)), Self::add_tab);
                    app.document_mut().select_game(index);
                }
                Ok((mut reading, None)) => {
                    let mut copy =
                        crate::document::Document::new(vec![reading.games.swap_remove(index)]);
                    copy.turn(turn);
                    let label = if turn == Symmetry::default() {
                        name
                    } else {
                        t!("library-turned", name = name)
                    };
                    app.add_tab(Tab {
                        label: Some(label),
                        ..Tab::new(vec![copy.game().clone()], None)
                    });
                }
            }
            app.document_mut().go_to_main_line();
            app.document_mut().go_to_move(hit.map_or(0, |hit| hit.moves as usize));
        });
    }
}
