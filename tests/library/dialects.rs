//! What servers and archives write in place of FF[4].

use kosumi::go::Color;
use kosumi::replay::terms;
use serde_json::json;

use crate::support::{converted, game, info, json_lines, pipe, read};

#[test]
fn sinas_diagrams_are_variations_from_where_they_leave_the_game() {
    for (written, meant) in [
        // It leaves the game before its own place, and the game's comment follows it.
        (
            ";B[aa];W[bb];B[cc](RN[1]PT[2];B[aa];W[dd]C[d])C[g];W[ee]",
            ";B[aa](;W[bb];B[cc]C[g];W[ee])(;W[dd]C[d]PT[2]N[1])",
        ),
        // Two in a row, of which one leaves the game later and one at the first move.
        (
            ";B[aa]C[f](RN[1];B[aa];W[bb];B[dd])(RN[2];B[ff])C[g];W[bb];B[cc]",
            "(;B[aa]C[fg];W[bb](;B[cc])(;B[dd]N[1]))(;B[ff]N[2])",
        ),
        // What might have followed the end is not the game.
        (";B[aa];W[bb](RN[1];B[aa];W[bb];B[cc])", ";B[aa];W[bb](;)(;B[cc]N[1])"),
        // One that never leaves the game only comments on it.
        (";B[aa];W[bb](RN[1];B[aa]C[d]);B[cc]", ";B[aa]C[d]N[1];W[bb];B[cc]"),
        // With no title, the repetition tells.
        (";B[aa];W[bb](;B[aa];W[dd]);B[cc]", ";B[aa](;W[bb];B[cc])(;W[dd])"),
        // As a program saved it that took the diagram for the main line.
        (";B[aa](;RN[1];B[aa];W[dd])(;C[g];W[bb])", ";B[aa]C[g](;W[bb])(;W[dd]N[1])"),
    ] {
        assert_eq!(converted(&[], &format!("(;SZ[9]{written})")), format!("(;SZ[9]{meant})"));
        assert_eq!(read(format!("(;SZ[9]{written})")).warnings.len(), 1, "{written}");
    }
    assert_eq!(converted(&[], "(;PB[a](RN[1]SZ[99]))"), "(;PB[a]N[1])");
    let handicap = "(;HA[2]AB[dp][pd];W[aa](RN[1]AB[dp][pd];W[aa];B[cc]);B[bb])";
    assert_eq!(converted(&[], handicap), "(;HA[2]AB[dp][pd];W[aa](;B[bb])(;B[cc]N[1]))");
}

#[test]
fn what_only_looks_a_little_like_a_diagram_stays_where_it_is() {
    for written in [
        ";B[pd];W[dp](;RN[x];B[pp];W[dd])(;B[dd];W[pp])",
        ";B[ca];W[cb](;B[ca];W[ee])(B[dd])",
        ";B[ca];W[cb](PT[1];B[ee];W[ff])(;B[dd])",
    ] {
        let meant = written.replace("(B", "(;B").replace("(PT", "(;PT");
        assert_eq!(converted(&[], &format!("(;{written})")), format!("(;{meant})"));
    }
    let going_on = converted(&[], "(;;B[aa];W[bb](RN[1];B[dd];W[ee];B[ff]);B[cc])");
    assert_eq!(going_on, "(;;B[aa];W[bb](;B[cc])(;B[dd]N[1];W[ee];B[ff]))");
}

#[test]
fn game_information_counts_wherever_it_stands_on_the_line() {
    let tree = game("(;SZ[9];B[aa](;W[bb];B[cc]PB[a]KM[6.5])(;W[dd]PB[b]KM[0.5];B[ee])(;W[ff]))");
    assert_eq!(tree.player(Color::Black).unwrap(), "a");
    let komis: Vec<f64> = tree.root().descendants().map(|node| terms(node).komi).collect();
    assert_eq!(komis, [6.5, 6.5, 6.5, 6.5, 0.5, 0.5, 6.5]);
    // Some servers add the result to the last node.
    assert_eq!(info("(;PB[a];B[aa];W[bb]RE[W+R])")["winner"], "W");
    assert_eq!(info("(;SZ[9];HA[2];W[aa])")["board"][2], "......X..");

    let mut document = kosumi::document::Document::new(vec![tree]);
    document.set_info(&[("PB", "c"), ("PW", "d")]).unwrap();
    assert!(document.to_sgf().contains(";B[cc]PB[c]KM[6.5]PW[d])"));
}

#[test]
fn a_result_in_words_has_a_winner_and_stays_as_written() {
    for (result, winner) in
        [("共215手 黑中盘胜", json!("B")), ("백 불계승", json!("W")), ("持碁", json!(null))]
    {
        let line = info(format!("(;CA[UTF-8]RE[{result}])"));
        assert_eq!(line["result"], json!(result));
        assert_eq!(line["winner"], winner);
    }
    for (code, words, result) in
        [("5", "", "B+F"), ("6", "", "W+F"), ("99", "흑 3집반 승", "B+3.5")]
    {
        let gib = format!(
            "\\HS\n\\[GAMERESULT={words}\\]\n\\[GAMEINFOMAIN=GRLT:{code}\\]\n\\HE\n\\GS\n\\GE\n"
        );
        assert_eq!(game(gib).result().unwrap(), result);
    }
}

#[test]
fn spelt_out_rules_are_followed_in_every_part() {
    // Black has 9 points in one group and White 12, with one more black stone than white ones.
    let result = |rules: &str, handicap: u8| {
        let sgf = format!("(;SZ[7:3]RU[{rules}]HA[{handicap}]AB[ca:cc]AW[da:dc];B[aa];W[];B[])");
        json_lines(&pipe(&["score", "--json", "--dead", "none", "-"], sgf)).remove(0)
    };
    for (rules, handicap, black, white) in [
        ("GOE", 2, 9.0, 12.0),
        ("koSIMPLEscoreAREAtaxNONEsui0", 2, 9.0, 12.0),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", 2, 9.0, 14.0),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1", 2, 9.0, 13.0),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", 0, 5.0, 9.0),
        ("koPOSITIONALscoreAREAtaxNONEsui1button1", 0, 9.0, 12.5),
        ("koSIMPLEscoreAREAtaxALLsui0", 0, 7.0, 10.0),
        (r#"{"ko":"SIMPLE","scoring":"TERRITORY","tax":"ALL"}"#, 0, 3.0, 7.0),
    ] {
        let count = result(rules, handicap);
        assert_eq!(count["black"].as_f64(), Some(black), "{rules}");
        assert_eq!(count["white"].as_f64(), Some(white), "{rules}");
    }
    for (rules, illegal) in
        [("koSIMPLEscoreTERRITORYtaxSEKIsui1", 0), ("koSIMPLEscoreAREAtaxNONEsui0", 1), ("Ing", 0)]
    {
        let suicide = info(format!("(;RU[{rules}]AB[aa]AW[ab][bb][ca];B[ba])"));
        assert_eq!(suicide["warnings"].as_array().unwrap().len(), illegal, "{rules}");
    }
}

#[test]
fn odd_stones_are_saved_so_that_other_programs_find_them() {
    for (written, meant, warnings) in [
        (";B[cc][dd]AW[ee];W[ff]", ";AB[cc][dd]AW[ee];W[ff]", 1),
        (";W[aa:bb];B[ff]", ";AW[aa:bb];B[ff]", 1),
        ("AB[J1];B[E5];W[c3];B[PASS];W[Ａ９]", "AB[ii];B[ee];W[cg];B[];W[aa]", 1),
    ] {
        let record = format!("(;SZ[9]{written})");
        assert_eq!(converted(&[], &record), format!("(;SZ[9]{meant})"));
        assert_eq!(read(record).warnings.len(), warnings, "{written}");
    }
}

#[test]
fn numbers_may_be_full_width_and_a_handicap_in_words() {
    let wide = info("(;CA[UTF-8]GM[１]SZ[１３]KM[６．５]HA[２]AB[dd][jj]RE[Ｗ＋３．５])");
    assert_eq!(
        [&wide["size"], &wide["komi"], &wide["handicap"]],
        [&json!([13, 13]), &json!(6.5), &json!(2)]
    );
    assert_eq!(wide["winner"], json!("W"));
    assert_eq!(wide["warnings"], json!([]));
    for (words, stones) in [
        ("让二子", 2),
        ("3子局", 3),
        ("4 stones", 4),
        ("five", 5),
        ("6점", 6),
        ("分先", 0),
        ("先二", 0),
        ("even 19", 0),
        ("Komi 6", 0),
        ("sixty", 0),
    ] {
        let reading = read(format!("(;CA[UTF-8]HA[{words}])"));
        assert_eq!(reading.games[0].handicap(), stones, "{words}");
        assert_eq!(reading.warnings, vec![], "{words}");
    }
}

#[test]
fn what_loses_nothing_is_no_news() {
    for root in ["AB[aa]AB[bb]TR[aa]TR[bb]LB[aa:1]LB[bb:2]", "PL[]", "KM[]HA[]AB[]", "GM[1]GM[1]"] {
        assert_eq!(read(format!("(;{root})")).warnings, [], "{root}");
    }
    for root in ["PL[x]", "HA[7.5]", "KM[6.5]KM[0]"] {
        assert_eq!(read(format!("(;{root})")).warnings.len(), 1, "{root}");
    }
}
