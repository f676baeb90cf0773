//! Getting a position onto the engine's board.

use super::Engine;
use super::connection::refusal;
use crate::engine::{EngineError, Request};
use crate::go::{Ko, Move, Rules, Scoring};
use crate::language::phrase;
use crate::record::notation;

impl Request {
    fn has_same_start(&self, other: &Self) -> bool {
        (self.size(), self.rules, self.whole_komi(), &self.stones)
            == (other.size(), other.rules, other.whole_komi(), &other.stones)
    }

    fn spell(&self, play: Move) -> String {
        let vertex = notation::move_name(play.point, self.size());
        format!("{} {vertex}", notation::color_letter(play.color))
    }
}

/// GNU Go takes its rules only from its command line, and without these they are Japanese.
fn gnu_go_flags(rules: Rules) -> Vec<&'static str> {
    let flags = [
        (rules.scoring == Scoring::Area, "--chinese-rules"),
        (rules.suicide, "--allow-all-suicide"),
        (rules.ko == Ko::Positional, "--positional-superko"),
        (rules.ko == Ko::Situational, "--situational-superko"),
    ];
    flags.into_iter().filter_map(|(applies, flag)| applies.then_some(flag)).collect()
}

impl Engine {
    /// Brings the engine's board to the position, with as few commands as will do.
    pub(super) fn load(&mut self, request: &Request) -> Result<(), EngineError> {
        let flags = gnu_go_flags(request.rules);
        if self.name.starts_with("GNU Go") && flags != self.flags {
            *self = Self::start_with(&self.connection.link.launch, flags)?;
        }
        let loaded = self.loaded.take();
        if let Some(loaded) = loaded.as_ref().filter(|loaded| loaded.has_same_start(request)) {
            let shared =
                loaded.moves.iter().zip(&request.moves).take_while(|(a, b)| a == b).count();
            let surplus = loaded.moves.len() - shared;
            if surplus == 0 || (surplus <= shared.min(10) && self.knows("undo")) {
                let undo = std::iter::repeat_n("undo".to_owned(), surplus);
                let commands = undo.chain(
                    request.moves[shared..]
                        .iter()
                        .map(|&play| format!("play {}", request.spell(play))),
                );
                if self.first_refusal(commands.collect())?.is_none() {
                    self.loaded = Some(request.clone());
                    return Ok(());
                }
            }
        }
        self.set_terms(request, loaded.is_some_and(|loaded| loaded.size() == request.size()))?;
        let spelt =
            |moves: &[Move]| moves.iter().map(|&play| request.spell(play)).collect::<Vec<_>>();
        let stones = spelt(&request.stones);
        let mut commands = Vec::new();
        if self.knows("set_position") && !stones.is_empty() {
            commands.push(format!("set_position {}", stones.join(" ")));
        } else {
            commands.extend(stones.iter().map(|stone| format!("play {stone}")));
        }
        commands.extend(spelt(&request.moves).iter().map(|play| format!("play {play}")));
        if let Some((command, reason)) = self.first_refusal(commands)? {
            return Err(refusal(&command, &reason));
        }
        self.loaded = Some(request.clone());
        Ok(())
    }

    fn set_terms(&mut self, request: &Request, has_size: bool) -> Result<(), EngineError> {
        let size = match (request.size().width(), request.size().height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        };
        // KataGo builds its network anew for another size.
        if !has_size && let Err(reason) = self.connection.ask_while_loading(&size)? {
            return Err(EngineError::Refused(phrase!(
                "engine-size",
                size = notation::size_name(request.size()),
                reason = reason
            )));
        }
        let mut commands = vec!["clear_board".to_owned()];
        if self.knows("kata-set-rules") {
            commands.push(format!("kata-set-rules {}", request.katago_rules()));
            commands.extend(
                self.knows("kata-set-rule")
                    .then(|| "kata-set-rule whiteHandicapBonus 0".to_owned()),
            );
        }
        commands.push(format!("komi {}", request.whole_komi()));
        self.first_refusal(commands)?
            .map_or(Ok(()), |(command, reason)| Err(refusal(&command, &reason)))
    }

    /// Sends all commands before it reads an answer, which matters over a network.
    fn first_refusal(
        &mut self,
        commands: Vec<String>,
    ) -> Result<Option<(String, String)>, EngineError> {
        for command in &commands {
            self.connection.link.send(command);
        }
        let mut first = None;
        for command in commands {
            let refused = self.connection.receive()?.err().map(|reason| (command, reason));
            first = first.or(refused);
        }
        Ok(first)
    }
}
