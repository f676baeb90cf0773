//! The list of a file's games.

use super::picker::{Picker, Row};
use crate::app::command::{Command, Keymap};
use crate::app::request::TabRequest;
use crate::app::words::{players, shortened};
use crate::document::Document;
use crate::go::Color;
use crate::language::t;
use crate::record::Game;

pub fn list(document: &Document, keymap: &Keymap) -> Picker<TabRequest> {
    let rows = document.games().enumerate().map(row).collect();
    let mut list = Picker::new(t!("games-title"), rows, TabRequest::SelectGame);
    let key = |command| keymap.keys(command).first().cloned();
    for (command, label) in [
        (Command::GameEarlier, t!("games-up")),
        (Command::GameLater, t!("games-down")),
        (Command::RemoveGame, t!("games-remove")),
    ] {
        let answer =
            move |row: Option<usize>| row.map(|row| TabRequest::RunInGameList(Some(row), command));
        list = list.button(label, key(command), answer);
    }
    for (command, label) in
        [(Command::AddGame, t!("games-new")), (Command::AddFiles, t!("games-files"))]
    {
        list = list
            .button(label, key(command), move |row| Some(TabRequest::RunInGameList(row, command)));
    }
    list.selecting(document.game_index())
}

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
