use kosumi::document::{Document, EditError};
use kosumi::go::{Color, Illegal, Size};
use kosumi::replay::{illegal_moves, main_line_end, position_at};

use crate::support::{at, game, project};

fn at_end(sgf: &str) -> Document {
    let mut document = Document::new(vec![game(sgf)]);
    document.step(isize::MAX);
    document
}

/// Plays the moves, of which only the last may be refused.
fn try_moves(rules: &str, setup: &str, moves: &[&str]) -> Result<Document, Illegal> {
    let mut document = at_end(&format!("(;SZ[9]RU[{rules}]{setup})"));
    for (index, point) in moves.iter().enumerate() {
        let before = document.to_sgf();
        let played = if point.is_empty() { document.pass() } else { document.play(at(point)) };
        if let Err(EditError::Illegal(reason)) = played {
            assert_eq!(index + 1, moves.len());
            assert_eq!(document.to_sgf(), before);
            return Err(reason);
        }
    }
    Ok(document)
}

const ALL_RULES: [&str; 6] = ["Japanese", "Korean", "Chinese", "AGA", "NZ", "Tromp-Taylor"];
const KO: &str = "AB[ba][ab][bc]AW[ca][db][cc][bb]";

#[test]
fn black_begins_and_turns_alternate() {
    let document = try_moves("Japanese", "", &["cc", "gg"]).unwrap();
    let board = document.position().board();
    assert_eq!(board.get(at("cc")), Some(Color::Black));
    assert_eq!(board.get(at("gg")), Some(Color::White));
    assert_eq!(try_moves("Japanese", "", &["cc", "cc"]).unwrap_err(), Illegal::Occupied);
    assert_eq!(try_moves("Japanese", "", &["jj"]).unwrap_err(), Illegal::OffBoard);
}

#[test]
fn one_move_captures_several_chains() {
    let document = try_moves("Japanese", "AW[aa][ca][da]AB[ab][cb][db][ea]", &["ba"]).unwrap();
    assert_eq!(document.position().captures(Color::Black), 3);
    assert_eq!(document.position().ko(), None);
}

#[test]
fn suicide_depends_on_the_rules() {
    for rules in ALL_RULES {
        let two_stones = try_moves(rules, "AB[aa]AW[ab][bb][ca]", &["ba"]);
        match rules {
            "NZ" | "Tromp-Taylor" => {
                assert_eq!(two_stones.unwrap().position().captures(Color::White), 2)
            }
            _ => assert_eq!(two_stones.unwrap_err(), Illegal::Suicide, "{rules}"),
        }
    }
    // A lone stone's suicide repeats the board, but with the other side to play.
    let lone = |rules| try_moves(rules, "AW[ab][ba]", &["aa"]).map(|_| ());
    assert_eq!(lone("Tromp-Taylor"), Err(Illegal::Superko));
    assert_eq!(lone("NZ"), Ok(()));
}

#[test]
fn a_ko_is_retaken_only_after_another_move() {
    for rules in ALL_RULES {
        assert_eq!(try_moves(rules, KO, &["cb"]).unwrap().position().ko(), Some(at("bb")));
        assert_eq!(try_moves(rules, KO, &["cb", "bb"]).unwrap_err(), Illegal::Ko, "{rules}");
        assert!(try_moves(rules, KO, &["cb", "gg", "gh", "bb"]).is_ok(), "{rules}");
    }
}

#[test]
fn a_snapback_is_no_ko() {
    for rules in ALL_RULES {
        let document =
            try_moves(rules, "AW[ab][bb]AB[ac][bc][cb][ca]", &["aa", "ba", "aa"]).unwrap();
        assert_eq!(document.position().captures(Color::Black), 3);
    }
}

#[test]
fn a_triple_ko_may_go_round_only_without_superko() {
    let kos =
        "AB[ba][ab][bc][bd][ae][bf][ce][bg][ah][bi]AW[ca][db][cc][bb][cd][de][cf][cg][dh][ci][bh]";
    for rules in ALL_RULES {
        let cycle = try_moves(rules, kos, &["cb", "be", "ch", "bb", "ce", "bh"]).map(|_| ());
        let expected =
            if matches!(rules, "Japanese" | "Korean") { Ok(()) } else { Err(Illegal::Superko) };
        assert_eq!(cycle, expected, "{rules}");
    }
}

#[test]
fn sending_two_and_returning_one_is_positional_superko_only() {
    let send =
        |rules| try_moves(rules, "AB[ba][ab]AW[da][cb][bb]", &["ca", "aa", "ba"]).map(|_| ());
    assert_eq!(send("Chinese"), Err(Illegal::Superko));
    assert_eq!(send("Tromp-Taylor"), Err(Illegal::Superko));
    assert_eq!(send("AGA"), Ok(()));
    assert_eq!(send("NZ"), Ok(()));
    assert_eq!(send("Japanese"), Ok(()));
}

#[test]
fn two_passes_in_a_row_end_the_game() {
    let is_over = |moves| try_moves("Japanese", "", moves).unwrap().position().is_over();
    assert!(is_over(&["cc", "", ""]));
    assert!(!is_over(&["", "cc", ""]));
}

#[test]
fn the_turn_is_right_at_every_node() {
    let turns = |sgf| -> String {
        let letter = |node| if position_at(node).to_play() == Color::Black { 'B' } else { 'W' };
        game(sgf).root().descendants().map(letter).collect()
    };
    assert_eq!(turns("(;HA[2]AB[dd][pp])"), "W");
    assert_eq!(turns("(;HA[2];AB[dd][pp];W[aa])"), "BWB");
    assert_eq!(turns("(;AB[dd];W[aa](;B[bb];PL[B])(;B[];C[x]))"), "WBWBWW");
    assert_eq!(turns("(;;B[dp];B[pd];B[pp];W[dd])"), "BBBWB");
}

#[test]
fn a_recorded_suicide_is_replayed_and_reported() {
    let (end, illegal) = main_line_end(&game("(;SZ[9]AB[aa]AW[ab][bb][ca];B[ba])"));
    assert_eq!(end.board().get(at("aa")), None);
    assert_eq!(end.captures(Color::White), 2);
    assert_eq!(illegal[0].number, 1);
    assert_eq!(illegal[0].reason, Illegal::Suicide);
}

#[test]
fn illegal_moves_are_found_in_every_variation() {
    let found = illegal_moves(&game(format!(
        "(;SZ[9]RU[AGA]{KO}(;B[cb](;W[gg];B[gg])(;W[bb]))(;B[cb];W[gg]))"
    )));
    let found: Vec<_> = found.iter().map(|illegal| (illegal.number, illegal.reason)).collect();
    assert_eq!(found, [(2, Illegal::Ko), (3, Illegal::Occupied)]);
}

#[test]
fn handicap_stones_are_distinct_and_on_the_board() {
    for size in
        (1..=52).flat_map(|width| (1..=52).filter_map(move |height| Size::new(width, height)))
    {
        for count in 2..=size.max_handicap() {
            let points: std::collections::HashSet<_> =
                size.handicap_points(count).unwrap().into_iter().collect();
            assert_eq!(
                points.iter().filter(|&&point| size.contains(point)).count(),
                usize::from(count)
            );
        }
    }
}

#[test]
fn a_branch_is_added_last_and_forward_follows_the_last_visited() {
    let mut document = Document::new(vec![game("(;SZ[9];B[cc];W[gg];B[gc])")]);
    document.play(at("cc")).unwrap();
    assert!(!document.is_unsaved());
    document.play(at("ee")).unwrap();
    assert!(document.to_sgf().ends_with(";B[cc]\n(;W[gg];B[gc])\n(;W[ee]))\n"));
    document.step(isize::MIN);
    document.step(isize::MAX);
    assert_eq!(document.node().play().unwrap().point, Some(at("ee")));
    let branch = document.node().id();
    assert!(document.undo());
    assert!(!document.is_unsaved());
    assert!(!document.go_to(branch));
    assert!(document.redo());
    assert_eq!(document.node().id(), branch);
}

#[test]
fn the_samples_need_no_repair_and_break_no_rule() {
    for entry in std::fs::read_dir(project("samples")).unwrap() {
        let path = entry.unwrap().path();
        let reading = kosumi::format::read_file(&path, None).unwrap();
        assert_eq!(reading.warnings, vec![], "{path:?}");
        assert_eq!(illegal_moves(&reading.games[0]), vec![], "{path:?}");
    }
}
