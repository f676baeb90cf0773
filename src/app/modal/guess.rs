//! Whose moves to guess.

use super::dialog::Dialog;
use super::form::{AnyField, Choice, Form, Objection, fields};
use crate::app::request::TabRequest;
use crate::app::words::shortened;
use crate::go::Color;
use crate::language::t;
use crate::record::Game;

struct GuessForm {
    side: Choice<Option<Color>>,
    players: Option<String>,
}

pub fn form(game: &Game) -> Dialog<TabRequest> {
    let sides = [
        (None, t!("guess-both")),
        (Some(Color::Black), t!("black")),
        (Some(Color::White), t!("white")),
    ];
    let [black, white] =
        Color::BOTH.map(|color| game.player(color).map(|name| shortened(&name, 40)));
    let players =
        black.zip(white).map(|(black, white)| t!("guess-players", black = black, white = white));
    Dialog::form(GuessForm { players, side: Choice::new("field-guess", sides).remembered() })
}

impl Form for GuessForm {
    type Answer = TabRequest;

    fields![side];

    fn title(&self) -> String {
        t!("guess-title")
    }

    fn submit(&mut self) -> Result<TabRequest, Objection> {
        Ok(TabRequest::Guess(self.side.value()))
    }

    fn hint(&self) -> Option<String> {
        self.players.clone()
    }

    fn button(&self) -> String {
        t!("new-start")
    }
}
