//! A position, as a query.

use serde_json::{Value, json};

use crate::engine::{Rank, Request};
use crate::go::{Color, Move};
use crate::record::notation;

fn position(request: &Request) -> Value {
    let size = request.size();
    let spelt = |moves: &[Move]| -> Vec<Value> {
        let pair = |play: &Move| {
            json!([notation::color_letter(play.color), notation::move_name(play.point, size)])
        };
        moves.iter().map(pair).collect()
    };
    let first = request.moves.first().map_or(request.to_play(), |play| play.color);
    json!({
        "boardXSize": size.width(),
        "boardYSize": size.height(),
        "rules": request.katago_rules(),
        "komi": request.whole_komi(),
        "whiteHandicapBonus": "0",
        "initialStones": spelt(&request.stones),
        "initialPlayer": notation::color_letter(first),
        "moves": spelt(&request.moves),
        "overrideSettings": { "reportAnalysisWinratesAs": "BLACK" },
    })
}

/// A search that reports every so many seconds.
pub fn search(request: &Request, pace: f32) -> Value {
    let mut query = position(request);
    query["includeOwnership"] = true.into();
    query["reportDuringSearchEvery"] = pace.into();
    let avoided = request.avoided().into_iter();
    let moves: Vec<String> = avoided.map(|at| notation::point_name(at, request.size())).collect();
    if !moves.is_empty() {
        let ban = |color| json!({ "player": notation::color_letter(color), "moves": moves, "untilDepth": 100 });
        query["avoidMoves"] = Vec::from(Color::BOTH.map(ban)).into();
    }
    query
}

/// The policy, and that of a human of this rank.
pub fn glance(request: &Request, human: Option<Rank>) -> Value {
    let mut query = position(request);
    query["includePolicy"] = true.into();
    if let Some(rank) = human {
        query["overrideSettings"]["humanSLProfile"] = rank.profile().into();
        // A human answers the last move, which an analysis is otherwise kept from seeing.
        query["overrideSettings"]["ignorePreRootHistory"] = false.into();
    }
    query
}
