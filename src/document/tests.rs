use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::go::{Color, Move, Point, Symmetry};
use crate::record::{Judgement, Symbol};
use crate::{format, replay};

fn games(sgf: &str) -> Vec<Game> {
    format::read(sgf.as_bytes(), None).unwrap().games
}

fn body(document: &Document) -> String {
    document.to_sgf().replace('\n', "").replace("GM[1]FF[4]CA[UTF-8]", "")
}

const STARTS: [&str; 6] = [
    "(;SZ[7:5]RU[Chinese]KM[375]ZZ[x]AB[aa:bb];W[cc]C[a](;B[dd]LB[aa:x]VW[aa:dd];W[tt])(;AE[aa];B[ee]))(;SZ[7:5];B[aa])",
    "(;SZ[9]HA[2];W[cc];B[dd];W[ee])",
    "(;SZ[5]RU[NZ]B[bb];W[cc])",
    "(;SZ[3:4]RU[AGA])",
    "(;SZ[7]PB[a]KM[6.5]RE[B+R];B[aa]TE[1]BL[9]TR[bb]GB[1];W[bb]KO[]MN[7];WL[3]C[x])(;SZ[7]PB[b];B[aa]BM[1]SQ[bb]UC[1];W[cc])",
    "(;SZ[7];B[aa](;W[bb]PB[a]KM[1];B[cc])(;W[cc];B[dd]PB[b]RU[Chinese])(;W[dd]))",
];
const KINDS_OF_EDIT: u8 = 34;

/// Every kind of edit and of step, chosen and aimed by three numbers.
fn act(document: &mut Document, clipboard: &mut Option<Game>, (kind, a, b): (u8, u8, u8)) {
    let size = document.game().size();
    let point = |seed: u8| Point::new(seed % size.width(), seed / 16 % size.height());
    let color = Color::BOTH[usize::from(b % 2)];
    let offset = isize::from(b % 2) * 2 - 1;
    match kind {
        0 => {
            for step in 0..b % 50 {
                _ = document.play(point(a.wrapping_add(step.wrapping_mul(37))));
            }
        }
        1 => _ = document.pass(),
        2 => document.step(isize::from(a % 16) - 10),
        3 => document.switch_variation(offset),
        4 => document.set_comment(&"]x\\".repeat(usize::from(a % 3))),
        5 => document
            .set_info(&[
                ("HA", ["", "2"][usize::from(a % 2)]),
                ("RU", ["NZ", ""][usize::from(b % 2)]),
            ])
            .unwrap(),
        6 => document.set_stone(point(a), (b % 3 > 0).then_some(color)).unwrap(),
        7 => document.set_to_play(color).unwrap(),
        8 => document.set_symbol(point(a), Symbol::ALL[usize::from(b % 5)], b < 200),
        9 => document.set_label(point(a), &document.next_label(b > 99)),
        10 => document.toggle_segment(color.pick("AR", "LN"), point(a), point(b)),
        11 => document.set_dimmed(point(a), b < 200),
        12 => document.set_view((a < 200).then_some((point(a), point(b)))),
        13 => document.erase(point(a)),
        14 => document.clear_markup(),
        15 => document.toggle_judgement(Judgement::ALL[usize::from(a % 9)]),
        16 => document.make_main_line(),
        17 => document.shift_variation(offset),
        18 => document.delete_branch(),
        19 if a < 128 => document.delete_siblings(),
        19 => document.delete_other_variations(),
        20 => *clipboard = Some(document.branch()),
        21 => {
            if let Some(branch) = clipboard {
                _ = document.paste_branch(branch);
            }
        }
        22 if a < 128 => _ = document.merge_games(document.games().cloned().collect()),
        22 => _ = document.merge_games(clipboard.as_slice().to_vec()),
        23 => document.flatten(),
        24 => document.turn(Symmetry::numbered(a)),
        25 => document.swap_colors(),
        26 => _ = document.relocate_stone(point(a), point(b)),
        27 => _ = document.insert_move((b > 20).then_some(point(a))),
        28 => document.delete_move(),
        29 => document.add_games(clipboard.iter().cloned().collect()),
        30 if a < 99 => document.remove_game(),
        30 => document.shift_game(offset),
        31 if a < 60 => document.add_line(color, &[Some(point(a)), None, Some(point(b))]),
        31 if a < 120 => {
            let evaluation = crate::record::Evaluation {
                winrate: 0.5,
                lead: Some(1.0),
                visits: 2,
                best_line: vec![Some(point(b))],
                ..Default::default()
            };
            document.store_review(document.game_index(), [(document.cursor(), &evaluation)]);
        }
        31 => _ = document.select_game(usize::from(a % 3)),
        32 if a < 99 => document.lose(color, 'R'),
        32 if a < 140 => _ = document.record_count(&[point(b)]),
        32 if a < 180 => _ = document.accept_count(&[point(b)]),
        32 => document.write_implied_handicap(),
        _ => _ = document.undo(),
    }
}

fn assert_consistent(document: &Document) {
    assert_eq!(*document.position(), replay::position_at(document.node()));
    assert!(document.path().map(Node::id).rev().eq(document.node().ancestors().map(Node::id)));
    for node in document.game().root().descendants() {
        assert!(node.children().all(|child| child.parent().map(Node::id) == Some(node.id())));
    }
    let listed = replay::illegal_moves(document.game())
        .into_iter()
        .find(|illegal| illegal.node == document.cursor());
    assert_eq!(document.broken_rule(), listed.map(|illegal| illegal.reason));
}

/// What sgf-parse objects to, and a second node with game information on any path, which it
/// finds only right below the first.
fn fault(document: &Document) -> Option<String> {
    // FF[4] allows these lists to be empty, and sgf-parse does not.
    let text = ["TB", "TW", "VW", "DD"]
        .iter()
        .fold(document.to_sgf(), |text, name| text.replace(&format!("{name}[]"), ""));
    let trees = sgf_parse::go::parse(&text).unwrap();
    let objection =
        trees.iter().find_map(|tree| tree.validate().err()).map(|error| format!("{error:?}"));
    let has_info = |node: &Node<'_>| node.properties().has_game_info();
    let mut nodes = document.games().flat_map(|game| game.root().descendants());
    objection.or(nodes
        .any(|node| node.ancestors().filter(has_info).count() > 1)
        .then(|| "two game infos".to_owned()))
}

#[test]
fn the_judge_accepts_every_start_and_refuses_what_ff4_forbids() {
    for start in STARTS {
        assert_eq!(fault(&Document::new(games(start))), None, "{start}");
    }
    for invalid in ["(;;B[aa]TE[1]BM[1])", "(;TR[aa]SQ[aa])", "(;B[aa]AW[bb])", "(;PB[a];;PW[b])"] {
        assert!(fault(&Document::new(games(invalid))).is_some(), "{invalid}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_edit_of_a_locked_record_leaves_a_trace(
        start in prop::sample::select(&STARTS[..]),
        actions in prop::collection::vec((prop_oneof![1 => Just(0), 7 => 0..KINDS_OF_EDIT], any::<u8>(), any::<u8>()), 1..20),
    ) {
        let mut document = Document::new(games(start));
        let mut clipboard = None;
        let original = document.to_sgf();
        document.lock();
        for action in actions {
            act(&mut document, &mut clipboard, action);
            if action.1 % 2 == 0 {
                document.drop_abandoned_scratch();
            }
            assert_consistent(&document);
            prop_assert_eq!(&document.to_sgf(), &original);
            prop_assert!(!document.is_unsaved());
        }
        document.unlock();
        assert_consistent(&document);
        prop_assert_eq!(document.to_sgf(), original);
        prop_assert!(!document.can_undo());
    }

    #[test]
    fn any_edits_undo_and_redo_exactly(
        start in prop::sample::select(&STARTS[..]),
        actions in prop::collection::vec((prop_oneof![1 => Just(0), 7 => 0..KINDS_OF_EDIT], any::<u8>(), any::<u8>()), 1..50),
    ) {
        let mut document = Document::new(games(start));
        let mut clipboard = None;
        let original = document.to_sgf();
        for action in actions {
            let steps = document.history.done.len();
            let before = document.to_sgf();
            act(&mut document, &mut clipboard, action);
            assert_consistent(&document);
            prop_assert_eq!(fault(&document), None, "{:?} on {}", action, before);
            prop_assert!(action.0 == 0 || document.history.done.len() <= steps + 1, "one gesture is one step");
            prop_assert!(document.history.done.len() != steps || document.to_sgf() == before);
        }
        let edited = document.to_sgf();
        let steps = document.history.done.len();
        prop_assert_eq!(format::write(&games(&edited)), edited.clone());
        while document.undo() {
            assert_consistent(&document);
        }
        prop_assert_eq!(document.to_sgf(), original);
        prop_assert!(!document.is_unsaved());
        for _ in 0..steps {
            document.redo();
            assert_consistent(&document);
        }
        prop_assert_eq!(document.to_sgf(), edited);
    }
}

#[test]
fn turning_takes_the_markup_along() {
    let sgf = "(;SZ[5:3]AB[aa:ba]VW[aa:cb];W[eb]LB[ca:a\\:b]AR[aa:ec]TR[db]ZZ[aa];B[])";
    let mut document = Document::new(games(sgf));
    document.turn(Symmetry::CLOCKWISE);
    assert_eq!(
        body(&document),
        "(;SZ[3:5]AB[ca:cb]VW[ba:cc];W[be]LB[cc:a\\:b]AR[ca:ae]TR[bd]ZZ[aa];B[])"
    );
    document.turn(Symmetry::COUNTERCLOCKWISE);
    assert_eq!(body(&document), sgf);
}

#[test]
fn swapping_colours_keeps_the_game_true() {
    let mut document = Document::new(games("(;PB[a]PW[b]KM[6.5]RE[W+R]AB[aa];W[bb]WL[9]GW[1])"));
    document.swap_colors();
    assert_eq!(body(&document), "(;PW[a]PB[b]KM[-6.5]RE[B+R]AW[aa];B[bb]BL[9]GB[1])");
}

#[test]
fn swapping_colours_mirrors_the_count() {
    let lead = |document: &Document| {
        let end = document.game().main_line().last().unwrap();
        crate::score::count(&replay::position_at(end), &[], &replay::terms(end)).lead()
    };
    for start in [
        "RU[Chinese]KM[0.5]HA[2]AB[cg][gc];W[aa]",
        "RU[AGA]KM[0.5]HA[3];W[aa]",
        "RU[Chinese]KM[375]AP[foxwq];B[cc];B[gg];B[cg];W[aa]",
        "RU[Japanese]KM[0.5]HA[2]AB[cg][gc];B[aa]",
        "RU[Chinese]KO[7.5];B[aa]",
        "KO[6.5];B[aa]",
        ";RU[Chinese]KM[0.5]HA[2]AB[cg][gc];W[aa]",
        "RU[Chinese]HA[2]AB[cg][gc];KM[0.5];W[aa]",
    ] {
        let mut document = Document::new(games(&format!("(;SZ[9]{start};AB[ea:ei]AW[fa:fi])")));
        let before = lead(&document);
        document.swap_colors();
        assert_eq!(lead(&document), -before, "{}", body(&document));
        document.swap_colors();
        assert_eq!(lead(&document), before, "{}", body(&document));
    }
    let mut document = Document::new(games("(;CA[UTF-8]KO[7.5]RE[黑中盘胜];B[aa])"));
    document.swap_colors();
    assert!(body(&document).ends_with("RE[W+R]KM[-7.5];W[aa])"), "{}", body(&document));
}

#[test]
fn deleting_the_move_at_which_a_game_branches_off_keeps_its_information() {
    let mut document = Document::new(games("(;(;B[aa]PB[a];W[bb])(;B[cc]PB[b]))"));
    document.step(1);
    document.delete_move();
    assert_eq!(body(&document), "(;(;W[bb]PB[a])(;B[cc]PB[b]))");
}

fn merged(sgf: &str) -> Result<String, String> {
    let mut all = games(sgf);
    let others = all.split_off(1);
    let mut document = Document::new(all);
    document.merge_games(others).map_err(|(_, error)| error.to_string())?;
    Ok(body(&document))
}

#[test]
fn merging_shares_moves_and_keeps_every_remark() {
    assert_eq!(
        merged(
            "(;PB[a]C[r];B[aa]C[good]TR[aa]LB[bb:A];W[bb])(;PB[b]RE[0];B[aa]C[go]TR[aa:ab]LB[bb:B][cc:C]TE[1];W[cc])(;;B[aa]C[go];W[bb]N[x])"
        ),
        Ok("(;C[r];B[aa]C[goodgo]TR[aa][ab]LB[bb:A/B][cc:C]TE[1](;W[bb]N[x]PB[a])(;W[cc]PB[b]RE[0]))"
            .to_owned())
    );
}

#[test]
fn merging_sees_through_spellings_of_the_same_start() {
    let shared = merged(
        "(;HA[2]AB[dp][pd];W[aa];B[bb])(;HA[2];AB[pd][dp]C[x];W[aa];C[y];B[bb])(;HA[2];W[aa];B[cc])",
    );
    assert_eq!(shared, Ok("(;HA[2]AB[dp][pd]C[x];W[aa]C[y](;B[bb])(;B[cc]))".to_owned()));
    assert_eq!(merged("(;B[aa];W[bb])(;;B[cc])"), Ok("(;(;B[aa];W[bb])(;B[cc]))".to_owned()));
}

#[test]
fn games_that_cannot_be_joined_are_refused_with_the_reason() {
    assert!(merged("(;SZ[9])(;SZ[13])").unwrap_err().contains("13×13"));
    assert!(merged("(;AB[aa];W[bb])(;AB[ab];W[bb])").unwrap_err().contains("stones"));
}

#[test]
fn flattening_keeps_the_position_and_what_follows() {
    let mut document =
        Document::new(games("(;SZ[5]PB[a]C[old]VW[aa:cc];B[ba];W[aa];B[ab]C[now]TE[1];W[cc])"));
    document.step(3);
    document.flatten();
    assert_eq!(body(&document), "(;SZ[5]PB[a]AB[ba][ab]PL[W]C[now]VW[aa:cc];W[cc])");
}

#[test]
fn a_following_move_is_never_refused() {
    let mut document = Document::new(games("(;SZ[5]AW[aa];B[aa])"));
    document
        .make_move(Move::stone(Color::Black, Point::new(0, 0)), &Properties::default())
        .unwrap();
    assert_eq!(document.depth(), 1);
    assert!(!document.is_unsaved());
}

#[test]
fn only_a_property_that_changes_the_position_drops_the_review() {
    let mut document = Document::new(games("(;SZ[9];B[aa])"));
    document.step(1);
    let evaluation = crate::record::Evaluation::default();
    document.store_review(0, [(document.cursor(), &evaluation)]);
    document.set_property("N", &["a name"]).unwrap();
    assert!(document.node().evaluation().is_some());
    let before = document.to_sgf();
    document.set_property("B", &["bb"]).unwrap();
    assert!(document.node().evaluation().is_none());
    document.undo();
    assert_eq!(document.to_sgf(), before);
}

#[test]
fn an_engines_line_after_a_finished_game_is_a_variation() {
    let mut document = Document::new(games("(;SZ[9]RE[B+R])"));
    document.play(Point::new(0, 0)).unwrap();
    for first in [1, 2] {
        document.go_to_main_line();
        document.step(9);
        document.add_line(
            document.position().to_play(),
            &[Some(Point::new(first, 1)), Some(Point::new(3, 3))],
        );
        assert!(document.node().is_played_at(Point::new(first, 1)));
    }
    assert!(body(&document).ends_with(";B[aa](;)(;W[bb];B[dd])(;W[cb];B[dd]))"));
}

#[test]
fn a_program_that_accepts_a_count_ends_the_game_there() {
    let mut document = Document::new(games("(;SZ[3]RU[Chinese]RE[W+R](;B[aa])(;B[bb]))"));
    document.play(Point::new(1, 1)).unwrap();
    document.accept_count(&[]);
    assert_eq!(document.game().result().unwrap(), "B+9");
    assert!(document.is_on_main_line());
    document.undo();
    assert!(!document.is_unsaved());
}
