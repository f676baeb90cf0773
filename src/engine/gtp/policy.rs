//! KataGo's first glance at a position, over GTP.

use super::Engine;
use crate::engine::link::nonsense;
use crate::engine::rank::{Opinion, Rank};
use crate::engine::{EngineError, Request};
use crate::go::Size;
use crate::language::phrase;
use crate::record::notation;

/// The numbers that follow a word.
fn numbers_after<'a>(answer: &'a str, key: &'a str) -> impl Iterator<Item = f32> + 'a {
    let words = answer.split_whitespace().skip_while(move |&word| word != key).skip(1);
    words.map_while(|word| word.parse().ok())
}

fn read_policy(answer: &str, size: Size) -> Option<Vec<f32>> {
    let shares = numbers_after(answer, "policy").chain(numbers_after(answer, "policyPass"));
    // An illegal move's share is NAN.
    let policy: Vec<f32> =
        shares.map(|share| if share.is_finite() { share } else { -1.0 }).collect();
    (policy.len() == size.area() + 1).then_some(policy)
}

impl Engine {
    pub(super) fn glance(&mut self, request: &Request, rank: Rank) -> Result<Opinion, EngineError> {
        if !self.knows("kata-raw-nn") {
            return Err(EngineError::Refused(phrase!("engine-no-rank", name = self.name.as_str())));
        }
        self.load(request)?;
        // The network looks for whoever did not move last, and a setup leaves that open.
        if request.moves.is_empty() {
            let other = notation::color_letter(request.to_play().opponent());
            self.loaded = None;
            self.connection.try_ask(&format!("play {other} pass"))?;
        }
        let answer = self.connection.think("kata-raw-nn 0")?;
        let number = |key| numbers_after(&answer, key).next();
        let read = || {
            Some(Opinion {
                policy: read_policy(&answer, request.size())?,
                human_policy: None,
                winrate: 1.0 - number("whiteWin")?,
                lead: -number("whiteLead")?,
            })
        };
        let opinion = read().ok_or_else(|| nonsense(&answer))?;
        Ok(Opinion { human_policy: self.human_policy(request.size(), rank)?, ..opinion })
    }

    /// Without the human-style network, the engine declines the rank.
    fn human_policy(&mut self, size: Size, rank: Rank) -> Result<Option<Vec<f32>>, EngineError> {
        let setting = format!("kata-set-param humanSLProfile {}", rank.profile());
        if !self.knows("kata-raw-human-nn") || self.connection.try_ask(&setting)?.is_none() {
            return Ok(None);
        }
        let answer = self.connection.try_ask("kata-raw-human-nn 0")?;
        Ok(answer.and_then(|answer| read_policy(&answer, size)))
    }
}
