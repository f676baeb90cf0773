//! What a folder may hold besides plain records with plain names.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{folder_with, json_lines, run, scripted, text};

#[test]
fn folders_that_link_to_each_other_are_visited_once() {
    let names = ["a", "b", "c", "d", "e", "f"];
    let files = names.map(|name| format!("all/{name}/game.sgf"));
    let folder = folder_with(&files.each_ref().map(|file| (file.as_str(), "(;)")));
    for (from, to) in names.iter().flat_map(|from| names.map(|to| (from, to))) {
        symlink(format!("../{to}"), folder.path().join(format!("all/{from}/to-{to}"))).unwrap();
    }
    let found = json_lines(&run(folder.path(), &["info", "--json", "all"]));
    assert_eq!(found.iter().map(|line| line["file"].as_str().unwrap()).collect::<Vec<_>>(), files);
    assert_eq!(json_lines(&run(folder.path(), &["info", "--json", "all/c"])).len(), 6);
    assert!(text(&run(folder.path(), &["index", "all/c"]).stdout).ends_with("library: 6\n"));
}

#[test]
fn a_pipe_in_a_folder_is_passed_over_and_one_that_is_named_is_read() {
    let folder = folder_with(&[("games/a.sgf", "(;)")]);
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_kosumi")])
            .current_dir(folder.path())
            .output()
            .unwrap()
    };
    assert!(shell("mkfifo games/b.sgf").status.success());
    assert_eq!(json_lines(&run(folder.path(), &["info", "--json", "games"])).len(), 1);
    assert!(run(folder.path(), &["index", "games"]).status.success());
    let piped = shell("echo '(;PB[piped])' >games/b.sgf & \"$0\" info --json games/b.sgf");
    assert_eq!(json_lines(&piped)[0]["black"], "piped");
}

#[test]
fn no_control_character_reaches_the_terminal() {
    const ODD: &str = "\u{1b}[2J\u{9b}\u{7}\u{7f}";
    let good = format!("games/{ODD}.sgf");
    let bad = format!("games/{ODD}-empty.sgf");
    let record = format!("(;CA[UTF-8]SZ[5]PB[{ODD}]RE[{ODD}]RU[{ODD}]KM[{ODD}];B[aa])");
    let folder = folder_with(&[(&good, &record), (&bad, "")]);
    let engine = scripted("none");
    for arguments in [
        &["info", "games"][..],
        &["info", "--json", "games"],
        &["convert", "games", "-o", "all.sgf"],
        &["score", &good],
        &["score", &good, &bad],
        &["export", &bad, "-o", "out.txt"],
        &["review", "games", "-o", "out", "--engine", &engine],
        &["review", "games", "-o", "out", "--engine", &engine, "--json"],
        &["index", "games"],
        &["search"],
        &["search", "--json"],
    ] {
        let output = run(folder.path(), arguments);
        let said = text(&output.stdout) + &text(&output.stderr);
        assert!(said.contains("games/"), "{arguments:?}: {said:?}");
        assert!(
            !said.contains(|sign: char| sign.is_control() && sign != '\n'),
            "{arguments:?}: {said:?}"
        );
    }
    let lines = json_lines(&run(folder.path(), &["info", "--json", &good]));
    assert_eq!(lines[0]["black"], ODD);
}
