//! The engines in a game: asking the one whose turn it is, and checking its answer.

use crate::app::context::Context;
use crate::app::job::{Job, Ticket};
use crate::app::{engines, request};
use crate::document::{Document, Moment};
use crate::engine::{EngineError, Player, Reply, Request};
use crate::go::{Color, Move};
use crate::language::phrase;
use crate::record::notation;

pub struct Opponents {
    players: [Option<Player>; 2],
    strength: u8,
    pub is_paused: bool,
    /// For a position, by the engine of this name.
    thinking: Job<(Moment, String), Result<Reply, EngineError>>,
}

impl Opponents {
    pub fn new(chosen: &request::Opponents) -> Self {
        Self {
            players: chosen.engines.each_ref().map(|entry| entry.as_ref().map(engines::player)),
            strength: chosen.strength,
            is_paused: false,
            thinking: Job::default(),
        }
    }

    pub fn first(&self) -> Option<&Player> {
        self.players.iter().flatten().next()
    }

    pub fn plays(&self, color: Color) -> bool {
        self.players[color as usize].is_some()
    }

    /// The engine that is to move now, if the game stands at the cursor and goes on.
    pub fn to_move(&self, document: &Document) -> Option<&Player> {
        let player = self.players[document.position().to_play() as usize].as_ref()?;
        let goes_on = !document.position().is_over() && !document.has_result();
        (goes_on && document.node().children().len() == 0 && !self.is_paused).then_some(player)
    }

    pub fn follow(&mut self, document: &Document, cx: &mut Context<'_>) {
        if self.thinking.is_running() {
            return;
        }
        let Some(player) = self.to_move(document).map(Player::lend) else { return };
        let game = document.shared_game();
        let cursor = document.cursor();
        let strength = self.strength;
        cx.start(self.thinking.start((document.moment(), player.name.clone()), move || {
            let request = Request::at(game.node(cursor));
            // While it is shared, each edit would have to copy the game.
            drop(game);
            player.reply(&request, strength)
        }));
    }

    /// The engine's reply, if it is legal and still wanted. A fault pauses the engines.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        document: &Document,
        cx: &mut Context<'_>,
    ) -> Option<Reply> {
        let ((asked, name), outcome) = self.thinking.finish(ticket)?;
        let is_wanted = asked == document.moment() && self.to_move(document).is_some();
        let color = document.position().to_play();
        let error = match outcome {
            Ok(Ok(_)) if !is_wanted => return None,
            Ok(Ok(Reply::Move(Some(point))))
                if document.check(Move::stone(color, point)).is_err() =>
            {
                let point = notation::point_name(point, document.game().size());
                EngineError::Refused(phrase!("engine-illegal", point = point))
            }
            Ok(Ok(reply)) => return Some(reply),
            Ok(Err(error)) => error,
            Err(cause) => EngineError::Broken(cause),
        };
        self.is_paused = true;
        cx.engine_failed(&name, &error);
        None
    }
}
