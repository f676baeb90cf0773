//! Evaluations as records hold them, ours and other programs'.

use crate::go::{Color, Point, Size, Symmetry};
use crate::record::{Basis, Evaluation, Game, Node, Origin, Ownership};

fn game(sgf: &str) -> Game {
    crate::format::read(sgf.as_bytes(), None).unwrap().games.remove(0)
}

fn evaluations(sgf: &str) -> Vec<Evaluation> {
    game(sgf).main_line().filter_map(Node::evaluation).collect()
}

#[test]
fn an_evaluation_comes_back_as_it_was_stored() {
    for rules in ["Chinese", "koSIMPLEscoreAREAtaxALLsui0", "ancient-area", "unheard of"] {
        let mut game = game(&format!("(;SZ[3:1]KM[0]RU[{rules}])"));
        let stored = Evaluation {
            winrate: 0.25,
            lead: Some(-3.5),
            visits: 40,
            best_line: vec![Some(Point::new(1, 0)), None],
            ownership: Ownership::new(&[1.0, 0.02, -0.57], game.size()),
            origin: Origin::Review(Basis::of(&game.main_info()).with_komi(6.5)),
        };
        game.change_properties(game.root().id(), |properties| stored.store(properties));
        assert_eq!(game.root().evaluation().as_ref(), Some(&stored), "{rules}");
    }
}

#[test]
fn ownership_turns_with_the_board() {
    let size = Size::new(3, 2).unwrap();
    let ownership = Ownership::new(&[1.0, 0.0, 0.0, 0.0, 0.0, -1.0], size).unwrap();
    for symmetry in (0..8).map(Symmetry::numbered) {
        let turned = ownership.turned(symmetry);
        for point in size.points() {
            let share = turned.share(symmetry.point(point, size), Color::White);
            assert_eq!(share, -ownership.share(point, Color::Black));
        }
    }
}

#[test]
fn lizzies_figures_are_turned_to_blacks_side() {
    let found = evaluations(
        "(;SZ[9]LZOP[KataGo 1.18 b18 45.8 3.1k 1.8\nmove E5 visits 1.5k winrate 5420 scoreMean 1.8 \
         pv E5 C3 info move D4 visits 100 winrate 5000 scoreMean 0.2 pv D4]\
         ;B[ee]LZ[0.7.4 75.0 120\nmove C3 visits 120 winrate 2500 scoreMean -4.5 pv C3 pass]\
         ;W[aa]LZ[0.7.4 10.0 9\nmove G7 visits 9 winrate 9000 pv G7])",
    );
    let figures: Vec<_> = found.iter().map(|one| (one.winrate, one.lead, one.visits)).collect();
    assert_eq!(figures, [(0.542, Some(1.8), 1600), (0.75, Some(4.5), 120), (0.9, None, 9)]);
    assert_eq!(found[1].best_line, [Some(Point::new(2, 6)), None]);
}

#[test]
fn katrains_ownership_and_best_line_are_unpacked() {
    let found = evaluations(include_str!("../../tests/cases/analysis-katrain.sgf"));
    let ownership = found[0].ownership.as_ref().unwrap();
    let sum: f32 =
        Size::new(9, 9).unwrap().points().map(|at| ownership.share(at, Color::Black)).sum();
    assert!((sum - 6.5 - found[0].lead.unwrap()).abs() < 3.0, "{sum}");
    assert!(found.iter().all(|evaluation| !evaluation.best_line.is_empty()));
}

#[test]
fn damaged_analysis_is_no_analysis() {
    let damaged = "(;KT[][][AAAA];KT[x];LZ[0.7 50 1];LZ[move];SBKV[NaN];KEVAL[2][0.5][1][9][x];KEVAL[9][0.5][1][9])";
    assert_eq!(evaluations(damaged), []);
    let partly = evaluations("(;KEVAL[2][0.5][3e38][9][]KOWN[1][AAAA])");
    assert_eq!((partly[0].lead, &partly[0].ownership), (None, &None));
}
