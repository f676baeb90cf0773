//! With the scripted engine, each black move on E1 (`ee`) loses ten points. C3 and B1 are right.

use std::collections::HashSet;
use std::fs;

use jiff::civil::date;
use tempfile::TempDir;

use super::{game, problem_sgf};
use crate::coach::figures::Figures;
use crate::coach::{Failure, Item, Me, Order, Overview, Part, Progress, Set, Step, Store, work};
use crate::engine::tests::scripted_analysis;
use crate::engine::{Analyst, PATIENCE, Stop};
use crate::format;
use crate::go::Color;
use crate::record::notation;
use crate::replay::Problem;
use crate::store::Places;

const LOST: &str = "(;SZ[5]KM[1]PB[Me]PW[You]DT[2026-01-02];B[aa];W[bb];B[ee];W[ba])";
const OTHER: &str = "(;SZ[5]KM[1]PB[me ]PW[You]DT[2026-01-01];B[ab];W[bb];B[ee];W[ba])";

struct Player {
    home: TempDir,
    store: Store,
    me: Me,
}

impl Player {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let me = Me { folder: home.path().join("games"), names: vec!["Me".to_owned()] };
        fs::create_dir(&me.folder).unwrap();
        for (name, sgf) in files {
            fs::write(me.folder.join(name), sgf).unwrap();
        }
        let store = Store::open(&Places::under(home.path())).unwrap();
        let mut player = Self { home, store, me };
        player.scan();
        player
    }

    fn scan(&mut self) {
        self.store.scan(&self.me.folder, &Stop::default()).unwrap();
    }

    fn order(&self, fault: Option<&str>) -> Order {
        let command = |fault| scripted_analysis(fault, &self.home.path().join("log"));
        let analyst = fault.map(|fault| Analyst::new("", &command(fault), PATIENCE));
        Order { me: self.me.clone(), analyst, visits: 100, passed_over: HashSet::new() }
    }

    fn step(&mut self, fault: Option<&str>) -> Result<Step, Failure> {
        let order = self.order(fault);
        work(&mut self.store, &order, &Stop::default(), &|_| {})
    }

    /// Returns the number of steps.
    fn finish(&mut self, fault: Option<&str>) -> usize {
        (0..10).position(|_| self.step(fault) == Ok(Step::Idle)).unwrap()
    }

    fn searches(&self, visits: u32) -> usize {
        let log = fs::read_to_string(self.home.path().join("log")).unwrap_or_default();
        log.matches(&format!("\"maxVisits\":{visits},")).count()
    }

    fn overview(&self) -> Overview {
        self.store.overview(&self.me).unwrap()
    }

    fn problems(&self) -> Vec<Item> {
        let set = Set::Mine(Some(self.me.clone()));
        let course = set.gather(&Places::under(self.home.path()), date(2026, 3, 2)).course;
        course.map_or(Vec::new(), |course| course.items().to_vec())
    }
}

/// A game on 19×19 whose leads after each move are given. Black is sure to win from 10 on.
fn evaluated(root: &str, leads: impl IntoIterator<Item = f32>) -> String {
    let node = |(number, lead): (usize, f32)| {
        let point = notation::point_value(crate::go::Size::STANDARD.point(number));
        let play = if number == 0 {
            String::new()
        } else {
            format!(";{}[{point}]", ["W", "B"][number % 2])
        };
        format!("{play}SBKV[{}]SBKS[{lead}]", (50.0 + 5.0 * lead).clamp(0.0, 100.0))
    };
    format!("(;{root}{})", leads.into_iter().enumerate().map(node).collect::<String>())
}

#[test]
fn a_mistake_becomes_a_problem_with_every_move_that_is_as_good() {
    let mut player = Player::with(&[("a.sgf", LOST), ("theirs.sgf", "(;PB[You]PW[Third];B[aa])")]);
    assert_eq!(player.finish(Some("none")), 1);
    let [item] = &player.problems()[..] else { panic!("not one problem") };
    assert_eq!(item.title, "You · 2026-01-02");
    assert_eq!(item.origin.unwrap().number, 3);
    let right = Problem::new(&item.game)
        .right_moves(&item.game)
        .map(notation::point_value)
        .collect::<Vec<_>>();
    assert_eq!(right, ["cc", "be"]);
    let sgf = format::write([&*item.game]).replace('\n', " ");
    assert!(
        sgf.contains("B[ee]BM[1];W[cc]C[This was the game's move. It loses 10 points.]"),
        "{sgf}"
    );
    assert_eq!(fs::read_to_string(player.me.folder.join("a.sgf")).unwrap(), LOST);

    player.me.names = vec!["Third".to_owned()];
    assert!(player.problems().is_empty());
}

#[test]
fn a_loss_that_the_deeper_search_does_not_find_makes_no_problem() {
    let claimed = "(;SZ[5]KM[1]PB[Me]SBKV[50]SBKS[0];B[aa]SBKV[20]SBKS[-9])";
    let mut player = Player::with(&[("a.sgf", claimed)]);
    player.finish(Some("none"));
    assert_eq!(player.searches(400), 1);
    assert_eq!(player.overview().mistakes(&Part::All).count(), 1);
    assert!(player.problems().is_empty());
}

#[test]
fn an_answer_that_does_not_hold_without_the_games_moves_makes_no_problem() {
    for fault in ["fickle", "doubtful"] {
        let mut player = Player::with(&[("a.sgf", LOST)]);
        player.finish(Some(fault));
        assert_eq!(player.searches(400), 2, "{fault}");
        assert!(player.problems().is_empty(), "{fault}");
    }
}

#[test]
fn a_move_that_is_neither_right_nor_clearly_wrong_makes_no_problem() {
    let mut player = Player::with(&[("a.sgf", LOST)]);
    player.finish(Some("close"));
    assert_eq!(player.searches(400), 1);
    assert!(player.problems().is_empty());
}

#[test]
fn new_problems_come_from_each_game_in_turn_and_the_newest_first() {
    let mut player = Player::with(&[("a.sgf", LOST), ("b.sgf", OTHER)]);
    player.finish(Some("none"));
    let newest = player.overview().games.pop().unwrap();
    player.store.keep_problems(&newest, vec![(1, game(&problem_sgf(0)))]).unwrap();
    let titles: Vec<String> = player.problems().into_iter().map(|item| item.title).collect();
    assert_eq!(titles, ["You · 2026-01-02", "You · 2026-01-01", "You · 2026-01-02"]);
}

#[test]
fn a_decided_game_gives_no_problem() {
    let decided =
        "(;SZ[5]KM[1]PB[Me]SBKV[50]SBKS[0];W[aa]SBKV[100]SBKS[25];B[ee]SBKV[100]SBKS[15])";
    let mut player = Player::with(&[("a.sgf", decided)]);
    player.finish(Some("none"));
    assert_eq!(player.overview().mistakes(&Part::All).count(), 1);
    assert!(player.problems().is_empty());
}

#[test]
fn neither_a_thrown_game_nor_a_handicap_counts_as_decided() {
    for (leads, is_decided) in [
        ([0.0, 0.0, 40.0, 30.0], true),
        ([0.0, 0.0, -30.0, -40.0], true),
        ([0.0, 0.0, 40.0, 5.0], false),
        ([0.0, 0.0, 20.0, 12.0], false),
        ([50.0, 50.0, 50.0, 42.0], false),
    ] {
        let [black, _] = Figures::of(&game(&evaluated("", leads)));
        assert_eq!(black.mistakes[0].is_decided, is_decided, "{leads:?}");
    }
}

#[test]
fn a_moved_or_copied_game_is_not_reviewed_again_and_a_new_one_is() {
    let commented = LOST.replace("B[ee]", "B[ee]C[Oh dear.]");
    let mut player = Player::with(&[("a.sgf", LOST), ("copy.sgf", &commented)]);
    assert_eq!(player.finish(Some("none")), 1);
    let folder = player.me.folder.clone();
    fs::create_dir(folder.join("old")).unwrap();
    fs::rename(folder.join("a.sgf"), folder.join("old/b.sgf")).unwrap();
    fs::remove_file(folder.join("copy.sgf")).unwrap();
    player.scan();
    assert_eq!(player.finish(Some("none")), 0);
    assert_eq!(player.overview().games[0].path, folder.join("old/b.sgf"));

    fs::write(folder.join("new.sgf"), OTHER).unwrap();
    fs::write(folder.join("junk.sgf"), "no record").unwrap();
    player.scan();
    assert_eq!((player.overview().in_folder, player.overview().waiting), (2, 1));
    assert_eq!(player.store.unreadable(&folder).unwrap().len(), 1);
    assert_eq!(player.finish(Some("none")), 1);
}

#[test]
fn a_folder_that_is_out_of_reach_keeps_its_games() {
    let mut player = Player::with(&[("a.sgf", LOST)]);
    fs::remove_dir_all(&player.me.folder).unwrap();
    let error = player.store.scan(&player.me.folder, &Stop::default()).unwrap_err();
    assert!(error.to_string().contains("cannot be read"), "{error}");
    assert_eq!(player.overview().in_folder, 1);
}

#[test]
fn a_review_that_was_cut_short_goes_on_from_where_it_was() {
    let mut player = Player::with(&[("a.sgf", LOST)]);
    assert!(matches!(player.step(Some("late-crash")), Err(Failure::Engine(_, Some(_)))));
    assert!(player.overview().games.is_empty());
    fs::remove_file(player.home.path().join("log")).unwrap();
    assert_eq!(player.finish(Some("none")), 1);
    assert_eq!(player.searches(6), 3, "two of the five positions were done");
    assert_eq!(player.problems().len(), 1);
}

#[test]
fn a_game_is_blamed_only_if_the_engine_had_started() {
    let mut player = Player::with(&[("a.sgf", LOST)]);
    assert!(matches!(player.step(Some("no-start")), Err(Failure::Engine(_, None))));
    assert!(matches!(player.step(Some("small")), Err(Failure::Refused(..))));
}

#[test]
fn only_one_window_reviews_at_a_time_and_it_takes_the_newest_game() {
    let mut player = Player::with(&[("a.sgf", OTHER), ("b.sgf", LOST)]);
    let order = player.order(Some("none"));
    let places = Places::under(player.home.path());
    let second_window = |progress: Progress| {
        assert_eq!(progress.game.date, "2026-01-02");
        let step = work(&mut Store::open(&places).unwrap(), &order, &Stop::default(), &|_| {});
        assert_eq!(step, Ok(Step::Elsewhere));
    };
    assert_eq!(work(&mut player.store, &order, &Stop::default(), &second_window), Ok(Step::Done));
    assert_eq!(player.overview().waiting, 1);
    assert_eq!(player.finish(Some("none")), 1);
}

#[test]
fn the_reviews_that_files_have_are_summed_up_with_no_engine() {
    // Black loses `loss` with each move, and White gives it back. The lengths tell the games apart.
    let file = |day: usize, names: &str, loss: f32| {
        let leads = (0..=200 + 2 * day).map(move |number| -loss * (number % 2) as f32);
        evaluated(&format!("{names}DT[2026/1/{day}]"), leads)
    };
    let files = [
        file(4, "PB[Me]", 1.0),
        file(3, "PW[Me]", 1.0),
        file(2, "PB[Me]", 3.0),
        file(1, "PB[Me]", 3.0),
    ];
    let mut player = Player::with(&[("all.sgf", &files.concat())]);
    assert_eq!(player.finish(None), 1);
    let overview = player.overview();
    assert_eq!(overview.waiting, 4, "their problems still need the engine");
    assert_eq!(overview.all.moves, 410);
    assert_eq!(overview.weakest_phase(), None);
    let periods = overview.periods.iter().map(|(games, tally)| (games.clone(), tally.mean_loss()));
    assert_eq!(Vec::from_iter(periods), [(0..2, Some(3.0)), (2..4, Some(1.0))]);
    assert_eq!(overview.phases.map(|tally| tally.moves), [100, 200, 110]);
    assert_eq!(overview.colors.map(|tally| tally.moves), [307, 103]);
    assert_eq!(overview.colors[1].mean_accuracy(), Some(0.75));
    for (part, count) in [
        (Part::All, 203),
        (overview.period(0), 203),
        (overview.period(1), 0),
        (Part::Phase(0), 50),
        (Part::Color(Color::White), 0),
        (Part::Kind(overview.kinds[0].0), 203),
    ] {
        assert_eq!(overview.mistakes(&part).count(), count, "{part:?}");
    }
}

#[test]
fn a_phase_is_called_the_weakest_only_beside_another_with_enough_moves() {
    let leads = |moves: usize| {
        (0..=moves).map(|number| -((number % 2) as f32) * if number > 150 { 3.0 } else { 1.0 })
    };
    for (moves, weakest) in [(200, None), (260, Some((2, 3.0)))] {
        let mut player = Player::with(&[("a.sgf", &evaluated("PB[Me]", leads(moves)))]);
        player.finish(None);
        assert_eq!(player.overview().weakest_phase(), weakest);
    }
}

#[test]
fn a_handful_of_moves_gives_a_count_and_no_claim() {
    let mut player = Player::with(&[("a.sgf", &evaluated("PB[Me]", [0.0; 40]))]);
    player.finish(None);
    let overview = player.overview();
    assert_eq!(overview.all.moves, 20);
    assert_eq!(overview.all.mean_loss(), None);
    assert_eq!(overview.all.mean_accuracy(), None);
    assert_eq!(overview.periods.len(), 1);
}

#[test]
fn dates_are_read_however_they_are_spelt() {
    for (stated, date) in [
        ("2026-03-14,15", "2026-03-14"),
        ("2026年3月4日", "2026-03-04"),
        ("20260314 [12:30\\]", "2026-03-14"),
        ("14.03.2026", "2026-03-14"),
        ("1998", "1998-01-01"),
    ] {
        let player = Player::with(&[("a.sgf", &format!("(;CA[UTF-8]PW[Me]DT[{stated}];B[aa])"))]);
        assert_eq!(player.store.my_games(&player.me).unwrap()[0].date, date);
    }
}
