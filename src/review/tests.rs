use super::*;
use crate::document::Document;
use crate::go::{Color, Point, Size, Symmetry};
use crate::record::{Evaluation, Game, Node, Ownership, notation};
use crate::replay;

fn game(sgf: &str) -> Game {
    crate::format::read(sgf.as_bytes(), None).unwrap().games.remove(0)
}

fn staleness(document: &Document) -> Option<Staleness> {
    Staleness::of(&document.game().main_line().collect::<Vec<_>>(), &Ledger::default())
}

/// Black's move at B8 loses 8 points. `lost` has rectangles with Black's share before and after.
fn reason(stones: &str, best: &str, reply: &str, lost: &[(&str, f32, f32)]) -> Option<String> {
    let mut game = game(&format!("(;SZ[9]{stones};B[bb])"));
    let size = Size::new(9, 9).unwrap();
    let ids: Vec<_> = game.main_line().map(Node::id).collect();
    for (id, (next, is_after)) in ids.into_iter().zip([(best, false), (reply, true)]) {
        let mut shares = vec![0.0; 81];
        for &(area, before, after) in lost {
            for point in notation::points(area, size) {
                shares[size.index(point)] = if is_after { after } else { before };
            }
        }
        let evaluation = Evaluation {
            lead: Some(if is_after { -8.0 } else { 0.0 }),
            visits: 100,
            best_line: vec![notation::point(next, size)],
            ownership: Ownership::new(&shares, size),
            ..Evaluation::default()
        };
        game.change_properties(id, |properties| evaluation.store(properties));
    }
    let last = game.main_line().last().unwrap();
    let reason = Reason::of(&Ledger::default().judged(last)?, replay::position_at(last).board())?;
    Some(reason.words(|point| notation::move_name(point, size), |color| color).to_string())
}

#[test]
fn a_reason_is_given_only_where_the_ownership_supports_it() {
    let (black, white) = ("AB[fh][gh][hh][eg]", "AW[fh][gh][hh][eg]");
    let atari = "AB[gh]AW[fh][hh][gg]";
    let allows = |point| format!("It lets White play {point}, and most of the loss lies there.");
    for (stones, best, reply, lost, expected) in [
        (black, "gi", "gi", ("eg:ii", 0.9, -0.9), Some("Black's 4 stones at G2 die.")),
        (black, "gi", "gi", ("eg:ii", 0.9, 0.0), Some("Black's 4 stones at G2 are now in danger.")),
        (
            white,
            "gi",
            "gi",
            ("eg:ii", 0.9, -0.9),
            Some("White's 4 stones at G2 could have been captured."),
        ),
        ("", "gg", "gf", ("ee:ii", 0.3, -0.3), Some("The area around G3 was more urgent.")),
        ("", "bc", "gf", ("aa:dd", 0.3, -0.3), Some("The right area, but B7 was the point.")),
        (
            atari,
            "gi",
            "gi",
            ("ee:ii", 0.3, -0.3),
            Some("Black's stone at G2 is left in atari, and is captured."),
        ),
        // The stone is not taken, or the better move gives it up too.
        (atari, "gi", "hi", ("ee:ii", 0.3, -0.3), Some("The area around G1 was more urgent.")),
        (atari, "ad", "gi", ("ee:ii", 0.3, -0.3), Some(&*allows("G1"))),
        // The better move is not about these stones, or about this area.
        (black, "ad", "gi", ("eg:ii", 0.9, -0.9), Some(&*allows("G1"))),
        ("", "bc", "gf", ("ee:ii", 0.3, -0.3), Some(&*allows("G4"))),
        // The opponent does not go there, the points went elsewhere, and the stones were dead already.
        ("", "gg", "cc", ("ee:ii", 0.3, -0.3), None),
        ("", "gg", "gf", ("aa:dd", 0.3, -0.3), None),
        (black, "gi", "cc", ("eg:ii", -0.7, -1.0), None),
        (black, "bb", "gi", ("eg:ii", 0.9, -0.9), None),
    ] {
        let found = reason(stones, best, reply, &[lost]);
        assert_eq!(found.as_deref(), expected, "{stones} {best} {reply} {lost:?}");
    }
}

#[test]
fn most_of_the_loss_is_not_said_to_lie_where_another_place_loses_more() {
    let beside = |other| reason("", "ad", "hh", &[("gg:ii", 0.3, -0.3), ("aa:cc", other, -other)]);
    assert_eq!(beside(0.15).unwrap(), "It lets White play H2, and most of the loss lies there.");
    assert_eq!(beside(0.6), None);
}

#[test]
fn a_capture_that_saves_a_group_is_told_with_the_group() {
    let after =
        |share| reason("AB[gh]AW[fh][hh][gg]", "gi", "gi", &[("ee:ii", 0.9, share)]).unwrap();
    assert_eq!(after(-0.9), "White captures at G1, and then its 3 stones at H2 are safe.");
    assert_eq!(after(0.0), "Black's stone at G2 is left in atari, and is captured.");
}

#[test]
fn a_summary_has_each_phase_and_the_engines_own_move_loses_nothing() {
    let nodes = [
        ("B[aa]", -4, ""),
        ("W[bb]", -4, ""),
        ("B[cc]", -4, ""),
        ("W[dd]", -4, "[ee]"),
        ("B[ee]", -9, ""),
        ("W[ab]", -9, ""),
        ("B[ac]", -11, ""),
    ];
    let nodes = nodes.map(|(play, lead, best)| format!(";{play}KEVAL[1][0.5][{lead}][9]{best}"));
    let game = game(&format!("(;SZ[5]KEVAL[1][0.5][0][9]{})", nodes.concat()));
    let moves = Ledger::default().moves(game.main_line());
    let black = Summary::of(Color::Black, &moves).unwrap();
    assert_eq!(
        (black.moves, black.mean_loss, black.phases),
        (4, 1.5, [Some(2.0), Some(1.0), None])
    );
    assert_eq!(black.accuracy.round(), 72.0);
    let numbers =
        |side| Vec::from_iter(largest_losses(&moves, side, 2.0).iter().map(|found| found.0));
    assert_eq!((numbers(None), numbers(Some(Color::White))), (vec![1, 7], vec![]));
}

#[test]
fn a_komi_is_proposed_only_for_an_even_game_that_has_lost_it() {
    for (root, likely) in [
        ("AP[foxwq]KM[0]HA[0]", Some(6.5)),
        ("AP[foxwq]KM[0]RU[Chinese]", Some(7.5)),
        ("DT[2004-03-01]", Some(6.5)),
        ("AP[foxwq]KM[0]HA[1]", None),
        ("AP[foxwq]KM[0];B[dd];B[pp]", None),
        ("AB[dd][pp]", None),
        ("KM[0]", None),
        ("DT[1846-09-11]", None),
    ] {
        assert_eq!(likely_komi(game(&format!("(;{root};W[aa])")).root()), likely, "{root}");
    }
}

#[test]
fn other_terms_make_any_programs_review_out_of_date_until_they_are_back() {
    for stored in
        ["KEVAL[2][0.5][1][9][6.5 6.5 0 Japanese]", "KEVAL[1][0.5][1][9]", "SBKV[50]OGSC[1]"]
    {
        let mut document = Document::new(vec![game(&format!("(;KM[6.5]{stored};B[aa]{stored})"))]);
        document.set_info(&[("PB", "A name"), ("RU", "Korean")]).unwrap();
        assert_eq!(staleness(&document), None, "{stored}");
        document.set_info(&[("KM", "0.5")]).unwrap();
        document.set_info(&[("KM", "7.5")]).unwrap();
        assert_eq!(
            staleness(&Document::new(vec![game(&document.to_sgf())])),
            Some(Staleness::Komi(6.5))
        );
        document.set_property("KM", &["6.5"]).unwrap();
        assert_eq!(staleness(&document), None, "{stored}");
        document.set_property("RU", &["Chinese"]).unwrap();
        assert_eq!(staleness(&document), Some(Staleness::Rules), "{stored}");
    }
}

#[test]
fn a_review_with_a_komi_of_its_own_holds_and_a_skewed_one_does_not() {
    let of = |sgf: &str| staleness(&Document::new(vec![game(sgf)]));
    assert_eq!(of("(;KM[0]KEVAL[2][0.5][1][9][6.5 0 0 Japanese])"), None);
    assert_eq!(of("(;KM[6.5]KEVAL[2][0.5][1][9][6.5 0 0 Japanese])"), None);
    assert_eq!(of("(;HA[2]AB[dd][pp]KEVAL[1][0.9][16][9])"), Some(Staleness::Skewed));
    let mixed = "(;KM[0]KEVAL[2][0.5][1][9][6.5 0 0 NZ]RU[NZ];B[aa]KEVAL[2][0.5][1][9][0 0 0 NZ])";
    assert_eq!(of(mixed), Some(Staleness::Mixed));
    assert_eq!(of("(;HA[2]AB[dd][pp]SBKV[90])"), None);
}

#[test]
fn turning_carries_any_programs_analysis_over_and_a_changed_move_removes_it() {
    let mut document =
        Document::new(vec![game(include_str!("../../tests/cases/analysis-katrain.sgf"))]);
    let size = document.game().size();
    let corner = Point::new(1, 2);
    let seen = |document: &Document, turn: Symmetry| {
        let figures = |stored: Evaluation| {
            let best = stored.best_move()??;
            let share = stored.ownership?.share(turn.point(corner, size), Color::Black);
            Some((turn.inverse().point(best, size), share, (stored.lead? * 10.0).round()))
        };
        Vec::from_iter(document.game().main_line().map(|node| figures(node.evaluation()?)))
    };
    let before = seen(&document, Symmetry::default());
    assert!(before.iter().all(Option::is_some));
    document.turn(Symmetry::CLOCKWISE);
    assert_eq!(seen(&document, Symmetry::CLOCKWISE), before);
    document.turn(Symmetry::MIRROR);
    assert_eq!(seen(&document, Symmetry::CLOCKWISE.then(Symmetry::MIRROR)), before);
    assert!(!document.to_sgf().contains("]KT["));

    let mut document =
        Document::new(vec![game("(;SZ[9]SBKV[1];B[aa]LZ[x]OGSC[1];W[bb]KT[x]KOWN[1])")]);
    document.step(1);
    document.set_property("B", &["cc"]).unwrap();
    assert!(document.to_sgf().replace('\n', "").ends_with("SBKV[1];B[cc];W[bb])"));
}

#[cfg(unix)]
#[test]
fn the_deep_search_goes_only_to_the_moves_that_lose() {
    use crate::engine::{Analyst, PATIENCE, Stop, tests::scripted_analysis};
    let mut game = game("(;SZ[5];B[aa];W[bb];B[ee];W[cb];B[ae];W[db];B[ba])");
    let line: Vec<_> = game.main_line().map(Node::id).collect();
    let basis = crate::record::Basis::of(&game.main_info());
    let analyst = Analyst::new("", &scripted_analysis("none", "/dev/null".as_ref()), PATIENCE);
    let mut results = Vec::new();
    let effort = Effort::Focused { most: 400, resumes: true };
    let tell = |news| {
        results.extend(if let News::Evaluated(id, found) = news { Some((id, found)) } else { None })
    };
    run(&analyst, (&game, &line), &basis, effort, &Stop::default(), tell).unwrap();
    for (count, (id, evaluation)) in results.iter().enumerate() {
        if count == line.len() {
            assert!(!effort.was_spent_on(&game, &basis));
        }
        game.change_properties(*id, |properties| evaluation.store(properties));
    }
    assert!(effort.was_spent_on(&game, &basis));
    // E1 loses ten points, and A1 seems to gain as many.
    let visits: Vec<u32> = game.main_line().map(|node| node.evaluation().unwrap().visits).collect();
    assert_eq!(visits, [6, 6, 400, 400, 40, 40, 6, 6]);
    run(&analyst, (&game, &line), &basis, effort, &Stop::default(), |_| panic!("all is done"))
        .unwrap();
}
