use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::support::{json_lines, kosumi, run, text};

#[test]
fn a_pattern_that_appears_after_a_capture_is_found_in_any_corner() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(
        folder.path().join("games/a.sgf"),
        "(;SZ[9]PB[Black]PW[White]RE[B+R];B[ii];W[hi];B[hh];W[ih])",
    )
    .unwrap();
    assert!(run(folder.path(), &["index", "games"]).status.success());
    let search = |pattern: &str, options: &[&str]| {
        fs::write(folder.path().join("pattern"), pattern).unwrap();
        run(folder.path(), &[&["search", "--json", "--pattern", "pattern"], options].concat())
    };
    let hit = json!({"file": std::path::Path::new("games").join("a.sgf"), "game": 1, "move": 4, "black": "Black", "white": "White", "result": "B+R"});
    assert_eq!(json_lines(&search("\u{feff}. X\r\n\r\nx ?\r\n", &["--player", "whi"])), [hit]);
    for options in [&["--same-colours"][..], &["--player", "' OR 1=1 --"]] {
        assert!(search(".X\nX?", options).stdout.is_empty());
    }
    let none = run(folder.path(), &["search", "--player", "nobody"]);
    assert_eq!(text(&none.stderr), "no game matches\n");
    assert_eq!(none.status.code(), Some(0));
    assert_eq!(json_lines(&search("X\nO\n", &["--anywhere"]))[0]["move"], 2);
    for (pattern, cause) in [("X.\n\n.Z", "line 3"), ("X.\n.", "line 2"), ("", "line 1")] {
        let output = search(pattern, &[]);
        assert!(text(&output.stderr).contains(cause), "{pattern:?}");
        assert_eq!(output.status.code(), Some(1), "{pattern:?}");
    }
}

#[test]
fn the_library_is_usable_during_and_after_a_killed_indexing() {
    let folder = tempfile::tempdir().unwrap();
    let count = || text(&run(folder.path(), &["search"]).stdout).lines().count();
    let game = format!("(;{})", ";B[aa];W[bb]".repeat(300));
    for number in 0..4000 {
        fs::write(folder.path().join(format!("{number}.sgf")), &game).unwrap();
    }
    let mut indexer =
        kosumi(folder.path()).args(["index", "."]).stdout(Stdio::null()).spawn().unwrap();
    while count() == 0 && indexer.try_wait().unwrap().is_none() {}
    indexer.kill().unwrap();
    indexer.wait().unwrap();
    assert!(count() > 0);
    assert!(run(folder.path(), &["index", "."]).status.success());
    assert_eq!(count(), 4000);
}
