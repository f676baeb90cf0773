//! `kosumi report`, which needs no engine.

use serde_json::json;

use crate::support::{folder_with, json_lines, project, run, text};

const REVIEWED: &str = "(;SZ[5]PB[Kuro]PW[Shiro]KEVAL[1][0.5][0][9][cc];B[aa]KEVAL[1][0.5][-3][9][bc]\
    ;W[ea]KEVAL[1][0.5][-2][9][cd];B[ab]KEVAL[1][0.5][-9][9][bd])";

#[test]
fn a_report_has_the_agreed_fields_and_warns_of_a_game_with_no_review() {
    let folder =
        folder_with(&[("a.sgf", REVIEWED), ("b.sgf", "(;PB[Kuro];B[aa])"), ("c.sgf", "x")]);
    let output = run(folder.path(), &["report", ".", "--json", "--player", "kuro"]);
    let mistakes = json!([
        {"move": 3, "played": "ab", "best": "cd", "loss": 7.0, "reason": null},
        {"move": 1, "played": "aa", "best": "cc", "loss": 3.0, "reason": null},
    ]);
    let black = json!({"file": "./a.sgf", "game": 1, "player": "B", "name": "Kuro", "moves": 2, "mean_loss": 5.0,
        "accuracy": 27.77, "phases": {"opening": 5.0, "middle": null, "end": null}, "mistakes": mistakes, "out_of_date": false});
    let lines = json_lines(&output);
    assert_eq!((&lines[0], &lines[1]["file"], lines.len()), (&black, &json!("./c.sgf"), 2));
    assert!(text(&output.stderr).contains("b.sgf: warning: game 1: It has no evaluations"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn other_programs_analysis_is_reported() {
    for (name, number) in [("katrain", 4), ("ogatak", 2)] {
        let output =
            run(&project("tests/cases"), &["report", &format!("analysis-{name}.sgf"), "--json"]);
        let sides = json_lines(&output);
        let mistakes = sides.iter().flat_map(|side| side["mistakes"].as_array().unwrap());
        assert_eq!(Vec::from_iter(mistakes.map(|found| &found["move"])), [number], "{name}");
    }
}

#[test]
fn the_mistakes_become_problems_and_never_replace_their_game() {
    let folder = folder_with(&[("a.sgf", REVIEWED)]);
    let report =
        |out| run(folder.path(), &["report", "a.sgf", "--threshold", "1", "--problems", out]);
    assert!(text(&report("p.sgf").stdout).contains("  move 3: A4 loses 7.0; C2 was better.\n"));
    let problems = json_lines(&run(folder.path(), &["info", "--json", "--solution", "p.sgf"]));
    let answers =
        Vec::from_iter(problems.iter().map(|problem| json!([problem["solver"], problem["right"]])));
    assert_eq!(answers, [json!(["B", ["cd"]]), json!(["B", ["cc"]]), json!(["W", ["bc"]])]);
    assert_eq!(report("a.sgf").status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(folder.path().join("a.sgf")).unwrap(), REVIEWED);
}
