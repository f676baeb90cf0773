use kosumi::document::Document;
use kosumi::go::{Board, Color, Point, Position, RuleSet, Size};
use kosumi::score::{Terms, count, estimate};
use serde_json::{Value, json};

use crate::support::{at, game, json_lines, pipe, project};

/// A position from rows, in which `x` and `o` are the dead stones.
fn position(rows: &[&str]) -> (Position, Vec<Point>) {
    let size = Size::new(rows[0].len() as u8, rows.len() as u8).unwrap();
    let symbol = |point: &Point| rows[usize::from(point.y)].as_bytes()[usize::from(point.x)];
    let mut position = Position::new(size);
    for point in size.points().filter(|point| symbol(point) != b'.') {
        position.set_up(
            point,
            Some(if symbol(&point).eq_ignore_ascii_case(&b'x') {
                Color::Black
            } else {
                Color::White
            }),
        );
    }
    (position, size.points().filter(|point| symbol(point).is_ascii_lowercase()).collect())
}

fn territory(rows: &[&str], rules: RuleSet) -> [u32; 2] {
    let (position, dead) = position(rows);
    Color::BOTH
        .map(|color| count(&position, &dead, &Terms::new(rules, 0.0, 0)).tally(color).territory)
}

fn score(sgf: impl AsRef<[u8]>, options: &[&str]) -> Value {
    json_lines(&pipe(&[&["score", "--json", "-"], options].concat(), sgf)).remove(0)
}

const SEKI_WITH_EYES: [&str; 5] = [".X.O.OX..", "XXXOOOX..", "OOOXXXX..", "..OX.....", "..OX....."];

#[test]
fn eyes_in_seki_count_only_by_area() {
    assert_eq!(territory(&SEKI_WITH_EYES, RuleSet::Japanese)[0], 16);
    assert_eq!(territory(&SEKI_WITH_EYES, RuleSet::Chinese), [17, 5]);
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_territory() {
    let rows = ["...X.XO...", "...XXOO...", "...XOO....", "...XO....."];
    assert_eq!(territory(&rows, RuleSet::Korean)[0], 12);
    assert_eq!(territory(&rows, RuleSet::Aga)[0], 13);
}

#[test]
fn the_estimate_finds_dead_stones_and_leaves_seki_and_open_borders_alone() {
    for rows in [
        &[".X.O.OX...", "XXXOOOX...", "OOOXXXX...", "..OOX.....", "...OX.....", ".O.OX....."][..],
        &["o.oX..O...", "oooX..O.x.", "XXXX..O...", "...X.OO...", ".X.X..O...", "...X..O..."],
        &[".XXX.OX...", "OOOOOOX...", "XXXXXXX...", ".........."],
        &[".X.oX....", "ooooX....", "XXXXX....", "........."],
    ] {
        let (position, dead) = position(rows);
        assert_eq!(estimate(position.board()).dead(), dead, "{rows:#?}");
    }
}

#[test]
fn any_board_is_estimated_the_same_each_time_and_two_eyes_always_live() {
    let mut random = fastrand::Rng::with_seed(5);
    for side in [6, 9, 13, 52] {
        let mut board = Board::new(Size::new(side, side).unwrap());
        for point in board.size().points() {
            let is_ours = point.x < 4 && point.y < 2;
            let stone = [None, Some(Color::Black), Some(Color::White), Some(Color::White)]
                [random.usize(..4)];
            board.set(point, if is_ours { Some(Color::Black) } else { stone });
        }
        for eye in [at("aa"), at("ca")] {
            board.set(eye, None);
        }
        assert!(!estimate(&board).dead().contains(&at("bb")));
        assert_eq!(estimate(&board), estimate(&board));
    }
    assert_eq!(estimate(&Board::new(Size::new(1, 1).unwrap())).dead(), []);
}

#[test]
fn each_rule_set_compensates_a_handicap_in_its_own_way() {
    let sgf = std::fs::read(project("tests/cases/area-handicap.sgf")).unwrap();
    assert_eq!(score(&sgf, &[])["result"], "B+2.5");
    for (rules, result) in [
        ("aga", "B+3.5"),
        ("new-zealand", "B+4.5"),
        ("tromp-taylor", "B+4.5"),
        ("japanese", "B+4.5"),
    ] {
        assert_eq!(score(&sgf, &["--rules", rules])["result"], result, "{rules}");
    }
}

#[test]
fn score_prints_the_agreed_fields_and_never_consults_the_result() {
    let sgf = "(;SZ[7:3]KM[0.5]RE[W+R]AB[da:dc]AW[aa][ea:ec])";
    let territory = ["XXX..OO"; 3];
    assert_eq!(
        score(sgf, &["--dead", "aa"]),
        json!({"result": "B+3.5", "black": 10, "white": 6.5, "dead": ["aa"], "territory": territory})
    );
    assert_eq!(score(sgf, &["--dead", "aa", "--komi", "4"])["result"], "0");
    assert_eq!(score(sgf, &["--dead", "none", "--komi", "-1"])["dead"], json!([]));
    for wrong in [["--dead", "bb"], ["--dead", "zz"], ["--rules", "tibetan"], ["--komi", "nan"]] {
        assert_eq!(pipe(&["score", "-", wrong[0], wrong[1]], sgf).status.code(), Some(2));
    }
}

#[test]
fn an_accepted_count_gives_the_same_result_when_reopened() {
    // The dead stone lies in a false eye, outside all territory.
    let mut document =
        Document::new(vec![game("(;SZ[10:4]AB[da:dd][eb][fa]AW[ea][ga][gb][fb][fc][ec][ed])")]);
    let result = document.accept_count(&[at("ea")]).result();
    let reopened = score(document.to_sgf(), &[]);
    assert_eq!(reopened["result"], json!(result));
    assert_eq!(reopened["dead"], json!(["ea"]));
}

#[test]
fn the_finished_sample_has_its_result() {
    let sgf = std::fs::read(project("samples/finished-9x9.sgf")).unwrap();
    assert_eq!(score(&sgf, &[])["result"], *game(&sgf).result().unwrap());
}

#[test]
fn a_lone_stone_in_a_wide_closed_territory_is_dead() {
    let sgf = b"(;SZ[9]AB[ea:ei][he]AW[fa:fi][be])";
    let game = &kosumi::format::read(sgf, None).unwrap().games[0];
    let estimate = kosumi::score::estimate(kosumi::replay::main_line_end(game).0.board());
    assert_eq!(estimate.dead(), [kosumi::go::Point::new(1, 4), kosumi::go::Point::new(7, 4)]);
}
