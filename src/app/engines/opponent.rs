//! Playing against an engine, or letting two play.

use super::seat::Seat;
use crate::app::App;
use crate::app::board::Mode;
use crate::app::dialog::Field;
use crate::app::new_game::{new_game_form, read_new_game};
use crate::document::Moment;
use crate::engine::{EngineError, Plays, Reply, Request};
use crate::go::{Color, Move};
use crate::language::{phrase, t};
use crate::record::notation;

const SIDES: [(Color, &str); 2] =
    [(Color::Black, "field-black-plays"), (Color::White, "field-white-plays")];

#[derive(Default)]
pub struct Opponents {
    seats: [Option<Seat>; 2],
    strength: u8,
    is_thinking: bool,
    pub is_paused: bool,
}

impl Opponents {
    pub fn any(&self) -> bool {
        self.seats.iter().any(Option::is_some)
    }
}

impl App {
    pub(in crate::app) fn ask_engine_game(&mut self) {
        let engines = self.engines();
        if engines.is_empty() {
            self.show_engines();
            return self.inform(t!("engine-need-one"));
        }
        let players = || {
            [t!("engine-human")].into_iter().chain(engines.iter().map(|entry| entry.name.clone()))
        };
        let mut fields: Vec<Field> = SIDES
            .map(|(color, label)| Field::choice(label, players(), color.pick(0, 1)).span(6))
            .into();
        fields.push(Field::choice(
            "field-strength",
            (1..=10).map(|level: u8| level.to_string()),
            4,
        ));
        self.show(new_game_form(self.document().game().size(), fields).button(
            t!("new-start"),
            move |app, form| {
                let mut terms = read_new_game(form)?;
                let chosen = SIDES.map(|(_, label)| {
                    form.chosen(label).checked_sub(1).and_then(|index| engines.get(index))
                });
                for (name, entry) in
                    terms.players.iter_mut().zip(chosen).filter(|(name, _)| name.is_empty())
                {
                    *name = entry.map(|entry| entry.name.clone()).unwrap_or_default();
                }
                app.start_game(&terms);
                let (seats, strength) = (
                    chosen.map(|entry| entry.map(Seat::new)),
                    form.chosen("field-strength") as u8 + 1,
                );
                app.tab_mut().opponents = Opponents { seats, strength, ..Opponents::default() };
                Ok(())
            },
        ));
    }

    /// The engine that is to move now, if the game stands at the cursor and goes on.
    fn engine_to_move(&self) -> Option<&Seat> {
        let (document, opponents) = (self.document(), &self.tab().opponents);
        let seat = opponents.seats[document.position().to_play() as usize].as_ref()?;
        let is_live = document.node().children().len() == 0
            && !document.position().is_over()
            && !document.has_result();
        (is_live && !opponents.is_paused && matches!(self.tab().mode, Mode::Play)).then_some(seat)
    }

    pub(in crate::app) fn opponent_status(&self) -> Option<String> {
        self.engine_to_move().map(|seat| t!("engine-thinking", name = seat.name.as_str()))
    }

    pub(super) fn follow_opponents(&mut self) {
        let Some(seat) = self.engine_to_move().filter(|_| !self.tab().opponents.is_thinking) else {
            return;
        };
        let (occupant, name, strength) =
            (seat.occupant(), seat.name.clone(), self.tab().opponents.strength);
        let (game, cursor, asked) =
            (self.document().shared_game(), self.document().cursor(), self.document().moment());
        self.tab_mut().opponents.is_thinking = true;
        let think = move || {
            let request = Request::at(game.node(cursor));
            drop(game);
            occupant.work(|engine| engine.reply(&request, strength))
        };
        self.for_this_tab(think, move |app, reply| {
            app.tab_mut().opponents.is_thinking = false;
            if let Err(error) = reply.and_then(|reply| app.take_reply(asked, reply)) {
                app.tab_mut().opponents.is_paused = true;
                app.engine_failed(&name, &error, |app| app.tab_mut().opponents.is_paused = false);
            }
        });
    }

    fn take_reply(&mut self, asked: Moment, reply: Reply) -> Result<(), EngineError> {
        if asked != self.document().moment() || self.engine_to_move().is_none() {
            return Ok(());
        }
        let (color, size) = (self.document().position().to_play(), self.document().game().size());
        match reply {
            Reply::Resign => self.document_mut().lose(color, 'R'),
            Reply::Move(Some(point))
                if self.document().check(Move::stone(color, point)).is_err() =>
            {
                return Err(EngineError::Refused(phrase!(
                    "engine-illegal",
                    point = notation::point_name(point, size)
                )));
            }
            Reply::Move(point) => self.make_move(point),
        }
        Ok(())
    }

    /// The side that resigns when the user says so: never the engine.
    pub(in crate::app) fn resigning_side(&self) -> Color {
        let to_play = self.document().position().to_play();
        if self.tab().opponents.seats[to_play as usize].is_some() {
            to_play.opponent()
        } else {
            to_play
        }
    }

    /// After an undo, takes back the user's own move too, or the engine would only play again.
    pub(in crate::app) fn undo_past_engine(&mut self) {
        if self.engine_to_move().is_some() {
            self.document_mut().undo();
        }
        self.tab_mut().opponents.is_paused |= self.engine_to_move().is_some();
    }

    pub(in crate::app) fn ask_engine_for_dead_stones(&mut self) {
        let playing = self
            .tab()
            .opponents
            .seats
            .iter()
            .flatten()
            .next()
            .map(|seat| (seat.occupant(), seat.name.clone(), None));
        let hired = || {
            let engines = self.engines();
            let seat = Seat::new(engines.iter().find(|entry| entry.analyzes).or(engines.first())?);
            Some((seat.occupant(), seat.name.clone(), Some(seat)))
        };
        let Some((occupant, name, seat)) = playing.or_else(hired) else {
            self.show_engines();
            return self.inform(t!("engine-need-one"));
        };
        if self.counting().is_none() {
            self.toggle_count();
        }
        let (request, asked) = (Request::at(self.document().node()), self.document().moment());
        self.inform(t!("engine-thinking", name = name.as_str()));
        self.for_this_tab(
            move || occupant.work(|engine| engine.dead_stones(&request)),
            move |app, dead| {
                drop(seat);
                app.notice = None;
                match dead {
                    Ok(mut dead) => {
                        dead.retain(|&point| {
                            app.document().position().board().get(point).is_some()
                        });
                        app.set_dead(asked, dead);
                    }
                    Err(error) => {
                        app.engine_failed(&name, &error, Self::ask_engine_for_dead_stones)
                    }
                }
            },
        );
    }
}
