//! The result of a game, in words.

use super::notation;
use crate::go::Color;
use crate::language::{Phrase, phrase};

/// What `RE` says.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    pub winner: Option<Color>,
    pub words: Phrase,
}

impl Outcome {
    pub fn read(result: &str) -> Self {
        let result = result.trim();
        let win =
            result.split_once('+').and_then(|(side, how)| Some((notation::player(side)?, how)));
        let Some((color, how)) = win else {
            let words = match result.to_lowercase().as_str() {
                "0" | "draw" | "jigo" => phrase!("result-draw"),
                _ => phrase!("verbatim", text = result),
            };
            return Self { winner: None, words };
        };
        let winner = color.name();
        let words = match (how.trim().to_lowercase().as_str(), how.trim().parse::<f64>()) {
            ("r" | "resign" | "resignation", _) => phrase!("result-resignation", winner = winner),
            ("t" | "time", _) => phrase!("result-time", winner = winner),
            ("f" | "forfeit", _) => phrase!("result-forfeit", winner = winner),
            (_, Ok(points)) => phrase!("result-points", winner = winner, points = points),
            _ => phrase!("result-win", winner = winner),
        };
        Self { winner: Some(color), words }
    }
}
