use std::time::Duration;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::Engine;
use crate::engine::link::Launch;
use crate::engine::protocol::Protocol;
use crate::engine::tests::{request, scripted_analysis};
use crate::engine::{Analyst, PATIENCE, Player, Rank, Reply, Stop, Strength};
use crate::go::Point;

fn queries(log: &NamedTempFile) -> Vec<Value> {
    let lines = std::fs::read_to_string(log.path()).unwrap();
    lines.lines().filter_map(|line| serde_json::from_str(line).ok()).skip(2).collect()
}

fn analyst(fault: &str) -> (Analyst, NamedTempFile) {
    let log = NamedTempFile::new().unwrap();
    (Analyst::new("", &scripted_analysis(fault, log.path()), PATIENCE), log)
}

#[test]
fn a_record_is_spoken_as_a_query() {
    let (analyst, log) = analyst("none");
    let mut handicap = request("(;SZ[5]RU[Chinese]KM[0.5]HA[2]AB[aa][ea];W[ee];B[])");
    handicap.region = Some((Point::new(4, 4), Point::new(0, 1)));
    let found = analyst.search(&handicap, 9).unwrap();
    assert_eq!((found.lead, found.ownership.len()), (-2.0, 25));
    assert_eq!(found.best_line(), [Some(Point::new(2, 2)), Some(Point::new(3, 1)), None]);
    analyst.search(&request("(;SZ[5];B[aa];B[bb]PL[B])"), 1).unwrap();
    let [first, second] = &queries(&log)[..] else { panic!() };
    assert_eq!(first["initialStones"], json!([["B", "A5"], ["B", "E5"]]));
    assert_eq!(first["moves"], json!([["W", "E1"], ["B", "pass"]]));
    assert_eq!([&first["komi"], &first["initialPlayer"]], [&json!(2.5), &json!("W")]);
    assert_eq!(first["avoidMoves"][1]["moves"], json!(["B5", "C5", "D5"]));
    assert_eq!([&second["moves"], &second["initialPlayer"]], [&json!([]), &json!("B")]);
    assert_eq!(second["maxVisits"], 2);
}

#[test]
fn answers_in_any_order_find_their_positions() {
    let requests = ["(;SZ[5]KM[1])", "(;SZ[5]KM[2])", "(;SZ[5]KM[3])"].map(request);
    let mut leads = Vec::new();
    let take = |place, found: crate::engine::Analysis| leads.push((place, found.lead));
    analyst("reversed").0.analyze_all(requests.into_iter(), 9, &Stop::default(), take).unwrap();
    assert_eq!(leads, [(1, -2.0), (0, -1.0), (2, -3.0)]);
}

#[test]
fn each_fault_is_named() {
    for (fault, cause) in [
        ("crash", "out of memory"),
        ("hang", "does not answer"),
        ("endless", "does not answer"),
        ("flood", "flood"),
        ("rubbish", "no analysis"),
        ("picky", "Illegal move 0: A5"),
        ("small", "board of this size"),
    ] {
        let launch = Launch::new(&scripted_analysis(fault, "/dev/null".as_ref()), PATIENCE);
        let mut engine = Engine::start(&launch).unwrap();
        assert_eq!(engine.name(), "KataGo 9.9");
        if matches!(fault, "hang" | "endless") {
            engine.link.launch.patience = Duration::from_millis(100);
        }
        let error = engine.search(&request("(;SZ[5];B[aa])"), 9).unwrap_err();
        assert!(error.to_string().contains(cause), "{fault}: {error}");
    }
}

#[test]
fn a_search_that_goes_past_its_visits_is_ended_and_a_refusal_ends_the_rest() {
    let (unending, log) = analyst("unending");
    for _ in 0..2 {
        assert_eq!(unending.search(&request("(;SZ[5])"), 9).unwrap().visits, 60_000);
    }
    assert_eq!(queries(&log)[1]["terminateId"], queries(&log)[0]["id"]);

    let (picky, log) = analyst("picky");
    let requests = ["(;SZ[5]KM[1])", "(;SZ[5]KM[2])"].map(request).into_iter();
    assert!(picky.analyze_all(requests, 9, &Stop::default(), |_, _| {}).is_err());
    assert_eq!(picky.search(&request("(;SZ[5]KM[3])"), 9).unwrap().lead, -3.0);
    assert_eq!(queries(&log).iter().filter(|query| query["action"] == "terminate").count(), 2);
}

#[test]
fn the_played_move_joins_the_candidates() {
    let corner = Point::new(4, 4);
    let mut last = None;
    let report = |analysis| last = Some(analysis);
    let (analyst, _log) = analyst("none");
    analyst.analyze(&request("(;SZ[5])"), Some(corner), 600, &Stop::default(), report).unwrap();
    let last = last.unwrap();
    let played = last.candidate_at(corner).unwrap();
    assert_eq!((last.visits, last.lead, played.visits, played.lead), (600, 0.0, 100, -10.0));
    assert_eq!(played.line[..2], [Some(corner), Some(Point::new(2, 2))]);
}

#[test]
fn it_plays_counts_and_imitates_a_human_where_it_can() {
    let position = request("(;SZ[5];B[bb];W[dd])");
    for (fault, strength, point) in [
        ("none", Strength::Level(3), Point::new(2, 2)),
        ("none", Strength::Rank(Rank::MIDDLE), Point::new(2, 2)),
        ("human", Strength::Rank(Rank::MIDDLE), Point::new(0, 0)),
    ] {
        let log = NamedTempFile::new().unwrap();
        let player = Player::new("", &scripted_analysis(fault, log.path()), PATIENCE);
        let reply = player.reply(&position, strength, &mut fastrand::Rng::with_seed(1));
        assert_eq!(reply, Ok(Reply::Move(Some(point))), "{fault}");
        let profile = &queries(&log)[0]["overrideSettings"]["humanSLProfile"];
        assert_eq!(profile == "rank_10k", fault == "human");
        assert_eq!(player.dead_stones(&position), Ok(vec![Point::new(3, 3)]));
    }
}
