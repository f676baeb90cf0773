use std::fs;
use std::sync::Arc;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{game, problem, problem_sgf};
use crate::coach::key::ProblemKey;
use crate::coach::{Change, Course, GameKey, Item, Set, State, Store, carry_over, varied};
use crate::go::{Color, Symmetry};
use crate::replay::Problem;
use crate::store::Places;

const TODAY: Date = date(2026, 3, 2);

fn opened(places: &Places, path: &std::path::Path) -> Course {
    let games = vec![Arc::new(game(&fs::read_to_string(path).unwrap()))];
    Set::Collection { games, first: 0, file: Some(path.to_owned()) }
        .gather(places, TODAY)
        .course
        .unwrap()
}

/// The values are the first eight bytes of SHA-256, worked out apart from this code.
#[test]
fn the_stored_keys_never_change() {
    assert_eq!(GameKey::of(&game("(;SZ[9]KM[6.5]AB[cd];W[ee];B[])")).0, 7_631_368_124_646_652_369);
    assert_eq!(ProblemKey::of(&game("(;SZ[9]AB[cd];W[ee];B[ff])")).0, 2_704_114_595_890_001_103);
}

#[test]
fn a_game_is_known_by_its_moves_and_its_komi_alone() {
    let key = |sgf| GameKey::of(&game(sgf));
    let plain = key("(;SZ[9]KM[6.5];B[aa];W[bb])");
    assert_eq!(key("(;KM[6,5]SZ[9]PB[A];C[Hello];B[aa](;W[bb])(;W[cc]))"), plain);
    for other in
        ["(;SZ[9]KM[0.5];B[aa];W[bb])", "(;SZ[9]KM[6.5];B[aa])", "(;SZ[8]KM[6.5];B[aa];W[bb])"]
    {
        assert_ne!(key(other), plain, "{other}");
    }
}

#[test]
fn windows_that_store_at_once_lose_nothing() {
    let home = TempDir::new().unwrap();
    let places = Places::under(home.path());
    std::thread::scope(|scope| {
        for window in 0..4 {
            let places = &places;
            scope.spawn(move || {
                for round in 1..=5 {
                    let changes = [0, window * 5 + round]
                        .map(|it| Change::Tried { item: problem(it), is_solved: true });
                    Store::open(places).unwrap().apply(&changes, 0).unwrap();
                }
            });
        }
    });
    let all = Set::Mine(None).gather(&places, TODAY).course.unwrap();
    assert_eq!(all.items().len(), 21);
    assert_eq!(all.items().iter().map(|item| item.card.solved).sum::<u32>(), 40);
}

#[test]
fn a_damaged_store_is_set_aside_and_a_later_one_is_left_alone() {
    let home = TempDir::new().unwrap();
    let places = Places::under(home.path());
    fs::create_dir_all(&places.data).unwrap();
    fs::write(places.coach(), "not a database, but long enough to be looked at").unwrap();
    let refusal = || Store::open(&places).err().unwrap().to_string();
    assert!(refusal().contains("coach.sqlite.damaged-1"));
    assert!(places.data.join("coach.sqlite.damaged-1").exists());

    Store::open(&places).unwrap().connection.pragma_update(None, "user_version", 2).unwrap();
    let before = fs::read(places.coach()).unwrap();
    assert!(refusal().contains("later Kosumi"));
    let games = vec![problem(0).game];
    let gathered = Set::Collection { games, first: 0, file: None }.gather(&places, TODAY);
    assert!(gathered.course.is_some());
    assert!(gathered.trouble.is_some());
    assert_eq!(fs::read(places.coach()).unwrap(), before);
}

#[test]
fn old_results_are_carried_over_once_also_from_a_folder_that_had_moved() {
    let home = TempDir::new().unwrap();
    let places = Places::under(home.path());
    let [here, moved] = ["easy/1.sgf", "new/hard/1.sgf"].map(|name| home.path().join(name));
    for (path, number) in [(&here, 1), (&moved, 2)] {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, problem_sgf(number)).unwrap();
    }
    let old = serde_json::json!({"version": 1, "problems": {
        format!("{}#1", here.display()): {"solved": 3, "failed": 1, "is_due": false},
        format!("{}#7", here.display()): {"solved": 1},
        "/gone/hard/1.sgf#1": {"failed": 2, "is_due": true},
        "/gone/other/1.sgf#1": {"solved": 50},
    }});
    fs::create_dir_all(&places.data).unwrap();
    fs::write(places.data.join("problems.json"), old.to_string()).unwrap();
    carry_over(&places, &[], TODAY).unwrap();
    for _ in 0..2 {
        for (path, expected) in [(&here, (3, 1, State::Solved)), (&moved, (0, 2, State::Failed))] {
            let course = opened(&places, path);
            let card = course.item().card;
            assert_eq!((card.solved, card.failed, course.state(course.item())), expected);
        }
    }
    assert_eq!(fs::read_to_string(places.data.join("problems.json")).unwrap(), old.to_string());
}

#[test]
fn old_results_bring_neither_a_whole_game_nor_a_flood_into_the_drill() {
    let home = TempDir::new().unwrap();
    let places = Places::under(home.path());
    let path = home.path().join("all.sgf");
    let whole_game = format!("(;SZ[9]{})", ";B[];W[]".repeat(40));
    fs::write(&path, whole_game + &(0..25).map(problem_sgf).collect::<String>()).unwrap();
    let entry = |number| {
        (format!("{}#{number}", path.display()), serde_json::json!({"is_due": number == 1}))
    };
    let old = serde_json::json!({"problems": serde_json::Map::from_iter((1..=26).map(entry))});
    fs::create_dir_all(&places.data).unwrap();
    fs::write(places.data.join("problems.json"), old.to_string()).unwrap();
    carry_over(&places, &[], TODAY).unwrap();
    let mut store = Store::open(&places).unwrap();
    let today = store.today(TODAY).unwrap();
    let due = [0, 2, 3, 4].map(|days| store.agenda(None, 0, today + days).unwrap().due.len());
    assert_eq!(due, [0, 10, 20, 25]);
}

#[test]
fn the_words_change_colours_with_the_stones_or_neither_does() {
    for (task, solver, swapped) in [
        (
            "Black to kill White's group, Blackie says.",
            Color::White,
            "White to kill Black's group, Blackie says.",
        ),
        (
            "Schwarz lebt; die weißen Steine nicht.",
            Color::White,
            "Weiß lebt; die schwarzen Steine nicht.",
        ),
        ("Negras juegan", Color::Black, "Negras juegan"),
        ("黑先", Color::Black, "黑先"),
    ] {
        let original = game(&format!("(;CA[UTF-8]SZ[9]AB[aa]C[{task}];B[bb]C[Correct])"));
        let varied =
            varied(&Item::new(Arc::new(original), String::new()), Symmetry::default(), true);
        assert_eq!(Problem::new(&varied).solver, solver);
        assert_eq!(varied.root().comment().unwrap(), swapped);
    }
}
