use std::path::Path;
use std::time::Duration;

use super::*;
use crate::engine::PATIENCE;
use crate::engine::tests::{request, scripted};

fn start(fault: &str, patience: Duration) -> Result<Engine, EngineError> {
    Engine::start(&Launch::new(&scripted(fault, Path::new("/dev/null")), patience))
}

fn evaluate(engine: &mut Engine, request: &Request) -> Result<Analysis, EngineError> {
    let mut found = None;
    let mut only = std::iter::once(request.clone());
    engine
        .analyze_all(&mut only, 9, &Stop::default(), &mut |_, analysis| found = Some(analysis))?;
    Ok(found.unwrap())
}

/// The commands that loading each record in turn takes.
fn commands(fault: &str, records: &[&str]) -> String {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut engine = Engine::start(&Launch::new(&scripted(fault, log.path()), PATIENCE)).unwrap();
    for sgf in records {
        engine.load(&request(sgf)).unwrap();
    }
    let lines = std::fs::read_to_string(log.path()).unwrap();
    lines.lines().skip(4).map(str::trim).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_record_is_spoken_as_gtp() {
    assert_eq!(
        commands(
            "none",
            &[
                "(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[aa][ia];W[ii];W[])",
                "(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[aa][ia];W[ii];W[];B[hh])"
            ]
        ),
        "boardsize 9, clear_board, komi 2.5, play B A9, play B J9, play W J1, play W pass, play B H2"
    );
    // What no engine would replay is set up, and the prisoners go into the komi.
    assert_eq!(
        commands("none", &["(;SZ[5]KM[6.5];B[ba];W[aa];B[ab];W[ba];B[cc])"]),
        "boardsize 5, clear_board, komi 5.5, play W B5, play B A4, play B C3"
    );
}

#[test]
fn values_are_blacks_whatever_side_the_engine_reports_from() {
    for fault in ["none", "black-side", "white-side"] {
        let mut engine = start(fault, PATIENCE).unwrap();
        for (sgf, lead) in [("(;SZ[5]KM[3])", -3.0), ("(;SZ[5]KM[3];B[ae])", 7.0)] {
            let found = evaluate(&mut engine, &request(sgf)).unwrap();
            assert_eq!(found.lead, lead, "{fault}");
            assert_eq!(found.winrate, 0.75, "{fault}");
            assert_eq!(found.best_line(), [Some(Point::new(2, 2)), Some(Point::new(3, 1)), None]);
        }
    }
}

#[test]
fn a_slow_start_a_banner_and_a_noisy_log_do_no_harm() {
    for (fault, patience) in
        [("slow", Duration::from_millis(800)), ("banner", PATIENCE), ("noisy", PATIENCE)]
    {
        let mut engine = start(fault, patience).unwrap();
        engine.connection.link.launch.patience = PATIENCE;
        assert_eq!(engine.reply(&request("(;SZ[5])"), 3), Ok(Reply::Move(Some(Point::new(2, 2)))));
        assert_eq!(engine.name, "Scripted 1.0");
    }
}

#[test]
fn each_fault_is_named() {
    for (fault, in_play, in_analysis) in [
        ("crash", "out of memory", "out of memory"),
        ("hang", "does not answer", "does not answer"),
        ("flood", "floods", "flooding the pipe"),
        ("rubbish", "Z99 perhaps", "no analysis"),
        ("small", "cannot play on 5×5", "cannot play on 5×5"),
        ("picky", "“play B A5”: illegal move", "“play B A5”: illegal move"),
    ] {
        let engine = || {
            let mut engine = start(fault, PATIENCE).unwrap();
            engine.connection.link.launch.patience =
                if fault == "hang" { Duration::from_millis(200) } else { PATIENCE };
            engine
        };
        let position = request("(;SZ[5];B[aa])");
        let played = engine().reply(&position, 1).unwrap_err();
        let analyzed = evaluate(&mut engine(), &position).unwrap_err();
        assert!(played.to_string().contains(in_play), "{fault}: {played}");
        assert!(analyzed.to_string().contains(in_analysis), "{fault}: {analyzed}");
    }
    assert!(
        start("none", PATIENCE)
            .unwrap()
            .dead_stones(&request("(;SZ[5:4])"))
            .unwrap_err()
            .to_string()
            .contains("5×4")
    );
}

#[test]
fn an_engine_that_does_not_start_says_why() {
    let error =
        |command: &str| Engine::start(&Launch::new(command, PATIENCE)).err().unwrap().to_string();
    assert!(error(&scripted("no-start", Path::new("/dev/null"))).contains("model not found"));
    assert!(error("no-such-engine; true").contains("no-such-engine; cannot be started"));
    assert!(error("'unclosed").contains("quote"));
    assert!(error("").contains("empty"));
}

#[test]
fn consecutive_moves_of_one_colour_keep_the_turn_right() {
    assert_eq!(request("(;SZ[5];B[aa];B[bb];PL[B])").to_play(), Color::Black);
}

#[test]
fn gnu_go_is_started_again_for_other_rules_and_no_engine_replays_a_suicide() {
    let said = commands("gnu-go", &["(;SZ[5]RU[NZ]KM[7]AW[ab][bb][ca];B[aa];W[ee];B[ba];W[dd])"]);
    assert!(said.contains("--chinese-rules --allow-all-suicide --situational-superko"), "{said}");
    assert!(
        said.ends_with("komi 7, play W C5, play W A4, play W B4, play W E1, play W D2"),
        "{said}"
    );
}

#[test]
fn a_slow_change_of_size_is_loading_and_endless_reports_end() {
    let mut slow = start("slow-size", PATIENCE).unwrap();
    slow.connection.link.launch.patience = Duration::from_secs(1);
    let launch = slow.connection.link.launch.clone();
    let loading = std::thread::spawn(move || slow.load(&request("(;SZ[5])")));
    while launch.loading_since().is_none() {
        assert!(!loading.is_finished());
        std::thread::yield_now();
    }
    assert_eq!((loading.join().unwrap(), launch.loading_since()), (Ok(()), None));

    let mut endless = start("endless", PATIENCE).unwrap();
    endless.connection.link.launch.patience = Duration::from_millis(500);
    assert!(evaluate(&mut endless, &request("(;SZ[5])")).is_err());
}

#[test]
fn only_katago_plays_at_a_rank() {
    let error =
        start("none", PATIENCE).unwrap().opinion(&request("(;SZ[5])"), Rank::MIDDLE).unwrap_err();
    assert!(error.to_string().contains("cannot play at a rank"));
}
