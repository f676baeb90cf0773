//! Continuations, books, where a game leaves the library, and a player's record.

use std::collections::BTreeMap;

use super::*;
use crate::go::{Board, Color, Move, Point, Size};
use crate::record::{Game, Node};
use crate::{format, replay};

fn upper_right(board: &Board) -> Pattern {
    let region = board.size().quarter(Point::new(18, 0));
    Pattern::of_region(board, region, &BTreeMap::new(), Anchor::Fixed, true).unwrap()
}

fn named(play: Move) -> String {
    let point = play.point.map(|point| point.to_string()).unwrap_or_default();
    format!("{}[{point}]", play.color.pick("B", "W"))
}

#[test]
fn continuations_fold_over_symmetries_and_count_every_corner_and_tenuki() {
    let catalog = catalog_of(
        "(;DT[2001]RE[W+R];B[pd];W[qf])(;DT[2002]RE[B+R];B[dp];W[dd];B[pp];W[fq];B[cc])\
         (;DT[2002]RE[B+1];W[dd];B[fc])(;B[pd];AB[nc];W[qc])",
    );
    let mut board = Board::new(Size::STANDARD);
    board.set(Point::new(15, 3), Some(Color::Black));
    let pattern = upper_right(&board);
    let hits = catalog.search(&pattern, &everything(&catalog));
    let found = catalog.continuations((&pattern, Size::STANDARD), &hits, &everything(&catalog));
    let figures = |next: &Continuation| {
        (named(next.play), next.tally.games, next.tally.won, next.delayed, next.by_year.clone())
    };
    assert_eq!(
        Vec::from_iter(found.all.iter().map(figures)),
        [
            ("W[qf]".to_owned(), 3, 2, 1, vec![1, 2]),
            ("W[qc]".to_owned(), 1, 1, 1, vec![0, 1]),
            ("W[]".to_owned(), 1, 0, 0, vec![0, 1]),
        ]
    );
    let periods = catalog.periods(&found.all[1].by_year, &found.by_year);
    let periods = Vec::from_iter(periods.iter().map(|it| (it.first_year, it.part, it.all)));
    assert_eq!(periods, [(2001, 0, 1), (2002, 1, 2)]);
}

#[test]
fn a_rate_needs_twenty_results() {
    assert_eq!(Tally { games: 30, decided: 19, won: 19 }.rate(), None);
    assert_eq!(Tally { games: 30, decided: 20, won: 7 }.rate(), Some(35));
}

/// Searches for each node's position as the saved book replays it. Returns the number of nodes.
fn assert_counts_are_searches(
    catalog: &Catalog,
    pattern_of: fn(&Board) -> Pattern,
    least: u32,
) -> usize {
    let mut selection = everything(catalog);
    selection.drop_copies(catalog);
    let start = pattern_of(&Board::new(Size::STANDARD));
    let book = catalog.book((&start, Size::STANDARD), &selection, least, &|| false);
    let reading = format::read(format::write([&book]).as_bytes(), None).unwrap();
    assert!(reading.warnings.is_empty());
    assert_eq!(replay::illegal_moves(&reading.games[0]), []);
    for node in reading.games[0].root().descendants() {
        let mut pattern = pattern_of(replay::position_at(node).board());
        let tenuki = node.play().filter(|play| play.point.is_none());
        pattern.next = tenuki.map(|play| Next::Here(play.color.opponent()));
        let games = first_of_each(&catalog.search(&pattern, &selection)).count();
        let comment = node.comment().unwrap();
        assert!(comment.starts_with(&format!("{games} game")), "{games}: {comment}");
        assert!(games as u32 >= least);
    }
    book.id_count()
}

const OPENINGS: &str = "(;PB[Ann]PW[Bob]DT[2001]RE[B+R];B[pd];W[dp];B[pp];W[qf];B[nc])\
    (;PB[Bob]PW[Ann]BR[2d]WR[5d]DT[2002]RE[B+R];B[dd];W[pp];B[dp];W[cf];B[fc])\
    (;PB[Ann]PW[Cy]BR[4d]DT[2001]RE[W+R];B[pp];W[dp];B[pd];W[qf];B[qh])\
    (;PB[Cy]DT[2003];B[pd];W[dd];B[nc];W[dp])";

#[test]
fn a_book_has_each_position_once_with_the_counts_of_a_search() {
    let catalog = catalog_of(OPENINGS);
    assert!(assert_counts_are_searches(&catalog, Pattern::of_board, 1) > 10);
    assert!(assert_counts_are_searches(&catalog, upper_right, 1) > 5);
    let book = |pattern: &Pattern, least| {
        catalog.book((pattern, Size::STANDARD), &everything(&catalog), least, &|| false)
    };
    let moves = |book: &Game| {
        Vec::from_iter(book.root().descendants().filter_map(Node::play).map(named)).join(" ")
    };
    let empty = Board::new(Size::STANDARD);
    assert_eq!(moves(&book(&upper_right(&empty), 1)), "B[pd] W[qf] B[nc] B[qh] W[] B[qf]");
    let corner = book(&upper_right(&empty), 2);
    assert_eq!(moves(&corner), "B[pd] W[qf] B[nc]");
    assert_eq!(
        corner.main_line().last().unwrap().comment().unwrap(),
        "2 games. Black won 2 of 2. For example: Bob – Ann, 2002, B+R; Ann – Bob, 2001, B+R."
    );
    let has_examples = |node: Node<'_>| node.comment().unwrap().contains("example");
    assert_eq!(Vec::from_iter(corner.main_line().map(has_examples)), [true, false, true, true]);
    let whole = format::write([&book(&Pattern::of_board(&empty), 1)]);
    assert_eq!(whole.matches("another order").count(), 1);
}

#[test]
#[ignore = "needs KOSUMI_CORPUS"]
fn books_of_real_games_have_the_counts_of_searches() {
    let catalog = real_games();
    let nodes =
        [Pattern::of_board, upper_right].map(|of| assert_counts_are_searches(&catalog, of, 10));
    println!("books of {nodes:?} nodes, each with the count of its search");
    assert!(nodes.iter().all(|&nodes| nodes > 300));
}

#[test]
fn a_book_does_not_take_a_ko_back_at_once() {
    let ko = "(;;B[ra];W[qa];B[sb];W[rb];B[jj];W[sa];B[aa];W[ab];B[ra])";
    assert!(assert_counts_are_searches(&catalog_of(ko), upper_right, 1) > 5);
}

#[test]
fn a_programs_games_against_itself_count_once_and_for_no_colour() {
    let catalog = catalog_of("(;PB[Bot]PW[bot]RE[B+R];B[aa])(;PB[Ann]PW[Bot]RE[W+R];B[bb])");
    let bot = catalog.player_in(&Filter::read("bot")).unwrap();
    let profile = catalog.profile(bot, &everything(&catalog));
    assert_eq!(profile.all, Tally { games: 2, decided: 1, won: 1 });
    assert_eq!(profile.by_color.map(|tally| tally.games), [0, 1]);
    assert_eq!(profile.against_self.games, 1);
    assert_eq!(profile.by_year, [(None, profile.all)]);
}

#[test]
fn a_game_leaves_the_library_where_no_other_game_follows() {
    let catalog = catalog_of(OPENINGS);
    let own = format::read(OPENINGS.as_bytes(), None).unwrap().games.remove(2);
    let told = |course: Course| match course.ending {
        Ending::Leaves { number, play, games, usual } => {
            let usual = Vec::from_iter(usual.iter().map(|next| named(next.play)));
            format!("{number} {} after {games}: {}", named(play), usual.join(" "))
        }
        other => format!("{other:?}"),
    };
    assert_eq!(
        Vec::from_iter(catalog.courses(&own, everything(&catalog)).into_iter().map(told)),
        [
            "5 B[qh] after 2: B[nc]".to_owned(),
            "Untouched".to_owned(),
            "5 B[qh] after 2: B[nc]".to_owned(),
            "Stays { number: 2, games: 3 }".to_owned(),
            "Stays { number: 1, games: 3 }".to_owned(),
        ]
    );
}

#[test]
fn a_players_record_has_colours_years_opponents_and_openings() {
    let catalog = catalog_of(OPENINGS);
    assert_eq!(catalog.player_in(&Filter::read("-bob an")), None);
    let ann = catalog.player_in(&Filter::read("2001.. player:ann")).unwrap();
    let profile = catalog.profile(ann, &everything(&catalog));
    let tally = |games, won| Tally { games, decided: games, won };
    assert_eq!(profile.all, tally(3, 1));
    assert_eq!(profile.rank.unwrap().to_string(), "5d");
    assert_eq!(profile.by_color, [tally(2, 1), tally(1, 0)]);
    assert_eq!(profile.by_year, [(Some(2001), tally(2, 1)), (Some(2002), tally(1, 0))]);
    assert_eq!(
        profile.opponents,
        [("Bob".to_owned(), tally(2, 1)), ("Cy".to_owned(), tally(1, 0))]
    );
    // Two orders of the same four stones.
    assert_eq!(Vec::from_iter(profile.openings[0].iter().map(|it| it.tally)), [tally(2, 1)]);
}
