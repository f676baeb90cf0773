use std::path::Path;

use tempfile::NamedTempFile;

use super::{Analyst, EngineError, PATIENCE, Player, Request};

pub fn scripted(fault: &str, log: &Path) -> String {
    format!(
        "sh '{}/tests/scripted-engine.sh' {fault} '{}'",
        env!("CARGO_MANIFEST_DIR"),
        log.display()
    )
}

pub fn request(sgf: &str) -> Request {
    Request::along(crate::format::read(sgf.as_bytes(), None).unwrap().games[0].main_line()).unwrap()
}

fn processes(log: &NamedTempFile) -> usize {
    std::fs::read_to_string(log.path()).unwrap().matches("pid").count()
}

#[test]
fn any_clone_keeps_the_one_process_alive() {
    let log = NamedTempFile::new().unwrap();
    let first = Analyst::new("", &scripted("none", log.path()), PATIENCE);
    assert_eq!(processes(&log), 0);
    assert_eq!(first.start().unwrap(), "Scripted 1.0");
    let second = first.clone();
    let lent = first.lend();
    drop(first);
    assert_eq!(lent.evaluate(&request("(;SZ[5]KM[3])"), 9).unwrap().lead, Some(-3.0));
    assert_eq!(processes(&log), 1);
    drop(second);
    assert_eq!(lent.start(), Err(EngineError::Stopped));
}

#[test]
fn a_wait_for_a_hung_engine_ends_with_its_last_owner() {
    let log = NamedTempFile::new().unwrap();
    let player = Player::new("", &scripted("hang", log.path()), PATIENCE);
    let lent = player.lend();
    let waiting = std::thread::spawn(move || lent.reply(&request("(;SZ[5])"), 1));
    // The script starts a second process to hang in.
    while processes(&log) < 2 && !waiting.is_finished() {
        std::thread::yield_now();
    }
    drop(player);
    assert_eq!(waiting.join().unwrap(), Err(EngineError::Stopped));
}

#[test]
fn a_crash_is_followed_by_a_fresh_process_and_a_refusal_is_not() {
    for (fault, started) in [("crash", 2), ("picky", 1)] {
        let log = NamedTempFile::new().unwrap();
        let player = Player::new("", &scripted(fault, log.path()), PATIENCE);
        assert!(player.reply(&request("(;SZ[5];B[aa])"), 1).is_err());
        player.start().unwrap();
        assert_eq!(processes(&log), started, "{fault}");
    }
}
