//! The list of a file's games.

use super::App;
use super::command::Command;
use super::dialog::{Picker, Row};
use super::files::Wanted;
use super::words::{players, shortened};
use crate::document::NewGame;
use crate::format;
use crate::go::Color;
use crate::language::t;
use crate::record::Game;

fn row((index, game): (usize, &Game)) -> Row {
    let is_named = Color::BOTH.iter().any(|&color| game.player(color).is_some());
    let title = game
        .info("GN")
        .filter(|name| !is_named && !name.is_empty())
        .map_or_else(|| players(game), String::from);
    let facts = [game.event(), game.date()].into_iter().flatten().collect::<Vec<_>>().join("  ");
    let row = Row::new(
        format!("{}.  {}", index + 1, shortened(&title, 80)),
        shortened(&game.result().unwrap_or_default(), 14),
    );
    Row { note: shortened(&facts, 32), ..row }
}

impl App {
    pub(super) fn show_game_list(&mut self) {
        let rows = self.document().games().enumerate().map(row).collect();
        let mut list = Picker::new(t!("games-title"), rows, |app, index| {
            app.navigate(|document| document.select_game(index))
        });
        let actions = [
            (Command::GameEarlier, t!("games-up")),
            (Command::GameLater, t!("games-down")),
            (Command::RemoveGame, t!("games-remove")),
            (Command::AddGame, t!("games-new")),
            (Command::AddFiles, t!("games-files")),
        ];
        for (command, label) in actions {
            list = list.action(
                label,
                self.keymap.keys(command).first().cloned(),
                move |app, index| {
                    app.document_mut().select_game(index);
                    app.run(command);
                    if command != Command::AddFiles {
                        app.show_game_list();
                    }
                },
            );
        }
        self.show(list.selecting(self.document().game_index()));
    }

    pub(super) fn step_game(&mut self, by: isize) {
        self.navigate(|document| {
            document.select_game(document.game_index().saturating_add_signed(by))
        });
    }

    pub(super) fn add_game(&mut self) {
        let like = self.document().game();
        let game = NewGame::even(like.size(), like.rule_set()).start();
        self.document_mut().add_games(vec![game]);
    }

    pub(super) fn ask_add_files(&mut self) {
        self.choose(t!("games-add-title"), Wanted::Files(&format::EXTENSIONS), |app, paths| {
            app.with_games_of(paths, |app, named| {
                app.document_mut().add_games(named.into_iter().map(|(_, game)| game).collect())
            });
        });
    }
}
