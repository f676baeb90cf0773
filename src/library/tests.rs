use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use fastrand::Rng;
use rayon::prelude::*;

use super::catalog::Entry;
use super::*;
use crate::go::{Color, Point, Size};
use crate::record::{Game, notation};
use crate::{format, replay};

fn indexed(library: &Path, paths: &[&Path]) -> (Summary, Catalog) {
    let mut database = Database::open(&library.join("library.sqlite")).unwrap();
    let paths: Vec<_> = paths.iter().map(|path| path.to_path_buf()).collect();
    (index(&mut database, &paths, &|_| {}, &|| false).unwrap(), database.catalog().unwrap())
}

fn catalog_of(sgf: &str) -> Catalog {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.sgf"), sgf).unwrap();
    indexed(folder.path(), &[folder.path()]).1
}

/// A part of some position of some game, with any anchor, and sometimes with wildcards.
fn random_pattern(games: &[Game], random: &mut Rng) -> Pattern {
    let nodes: Vec<_> = random.choice(games).unwrap().main_line().collect();
    let position = replay::position_at(*random.choice(&nodes).unwrap());
    let size = position.board().size();
    let last = position.board().size().last_point();
    let low =
        if random.bool() { Point::new(0, 0) } else { size.point(random.usize(..size.area())) };
    let high =
        Point::new((low.x + random.u8(..7)).min(last.x), (low.y + random.u8(..7)).min(last.y));
    let region = if random.u8(..6) == 0 { (Point::new(0, 0), last) } else { (low, high) };
    let share = random.u8(..3) * 20;
    let wildcards: Vec<Point> = size.points().filter(|_| random.u8(..100) < share).collect();
    let anchor = [Anchor::Fixed, Anchor::Fixed, Anchor::Side, Anchor::Anywhere][random.usize(..4)];
    let mut pattern =
        Pattern::of_region(position.board(), region, &wildcards, anchor, random.bool()).unwrap();
    pattern.board = pattern.board.filter(|_| random.bool());
    pattern
}

/// Returns the number of hits.
fn assert_same_as_plain(catalog: &Catalog, games: &[Game], pattern: &Pattern) -> usize {
    let mut placements = HashMap::new();
    for game in games {
        _ = placements.entry(game.size()).or_insert_with(|| plain::placements(pattern, game.size()))
    }
    let find = |(index, game): (usize, &Game)| {
        Some((index as u32, plain::first_match(game, &placements[&game.size()])?))
    };
    let expected: Vec<(u32, u32)> = games.par_iter().enumerate().filter_map(find).collect();
    let found: Vec<(u32, u32)> =
        catalog.search(pattern).iter().map(|hit| (hit.game, hit.moves)).collect();
    assert_eq!(found, expected, "{pattern:?}");
    found.len()
}

#[test]
fn random_patterns_find_exactly_the_plain_searchs_hits() {
    let mut random = Rng::with_seed(8);
    let mut sgf = String::new();
    for _ in 0..150 {
        let (width, height) = *random.choice(&[(5, 5), (7, 7), (7, 7), (6, 4), (4, 6)]).unwrap();
        sgf += &format!("(;SZ[{width}:{height}]{}", ["", "", "HA[2]", "B[bb]"][random.usize(..4)]);
        // Any point at all, so there are suicides and stones on stones too.
        for turn in 0..random.usize(..70) {
            let point = notation::point_value(Point::new(random.u8(..width), random.u8(..height)));
            sgf += &match random.u8(..40) {
                0 => format!(";AE[{point}]AW[aa:ab]"),
                1 => format!(";AB[{point}]W[ba]"),
                2 => ";C[x];B[]".to_owned(),
                _ => format!(";{}[{point}]", ["W", "B"][turn % 2]),
            };
        }
        sgf += ")";
    }
    let catalog = catalog_of(&sgf);
    let games = format::read(sgf.as_bytes(), None).unwrap().games;
    for _ in 0..400 {
        assert!(assert_same_as_plain(&catalog, &games, &random_pattern(&games, &mut random)) > 0);
    }
    assert!(
        (0..)
            .zip(&games)
            .all(|(index, game)| catalog.final_board(index)
                == *replay::main_line_end(game).0.board())
    );
}

#[test]
#[ignore = "needs KOSUMI_CORPUS"]
fn real_games_give_exactly_the_plain_searchs_hits() {
    let folder = tempfile::tempdir().unwrap();
    let corpus = std::env::var_os("KOSUMI_CORPUS").unwrap();
    let (summary, catalog) = indexed(folder.path(), &[&Path::new(&corpus).join("games")]);
    let read =
        |entry: &Entry| entry.location.read().unwrap().games.swap_remove(entry.number as usize - 1);
    let games: Vec<Game> = catalog.entries.par_iter().map(read).collect();
    let mut random = Rng::with_seed(1);
    let hits: usize = (0..24)
        .map(|_| assert_same_as_plain(&catalog, &games, &random_pattern(&games, &mut random)))
        .sum();
    println!("{} games, 24 patterns, {hits} hits, all as the plain search finds them", games.len());
    assert!(summary.failures.is_empty());
    assert!(hits > 0);
}

#[test]
fn continuations_fold_over_the_patterns_symmetries() {
    let catalog = catalog_of(
        "(;RE[W+R];B[pd];W[qf])(;RE[B+R];B[dp];W[dd];B[pp];W[fq])(;RE[B+1];W[dd];B[fc])(;;B[pd];W[qc])(;B[pd];AB[nc];W[qc])",
    );
    let mut board = crate::go::Board::new(Size::STANDARD);
    board.set(Point::new(15, 3), Some(Color::Black));
    let pattern = Pattern::of_region(
        &board,
        (Point::new(11, 0), Point::new(18, 7)),
        &[],
        Anchor::Fixed,
        true,
    )
    .unwrap();
    let next = catalog.continuations(&pattern, Size::STANDARD, &catalog.search(&pattern));
    let next: Vec<_> = next
        .iter()
        .map(|one| (notation::point_value(one.point), one.color, one.games, one.won))
        .collect();
    assert_eq!(
        next,
        [("qf".to_owned(), Color::White, 3, 2), ("qc".to_owned(), Color::White, 1, 0)]
    );
}

#[test]
fn the_list_filters_and_marks_rotated_duplicates() {
    let catalog = catalog_of(
        "(;PB[柯洁]DT[2017]HA[2]AB[dd][pp];W[qd])(;PW[Ünal O'Neil]HA[2]AB[pd][dp];W[pq])(;SZ[9]EV[Cup]RE[B+R];B[aa])(;)(;)",
    );
    assert_eq!(
        catalog.entries.iter().map(|entry| entry.is_duplicate).collect::<Vec<_>>(),
        [true, true, false, false, false]
    );
    for (typed, games) in [
        ("洁 2017", &[0][..]),
        ("üNAL o'", &[1]),
        ("h2", &[0, 1]),
        ("9x9 cup b+", &[2]),
        ("%", &[]),
        ("'; DROP TABLE games", &[]),
    ] {
        assert_eq!(
            (0..5).filter(|&game| catalog.filter(typed)(game)).collect::<Vec<_>>(),
            games,
            "{typed}"
        );
    }
}

#[test]
fn only_what_changed_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    let file = |name: &str| folder.path().join("games").join(name);
    fs::create_dir(&games).unwrap();
    let mut archive = zip::ZipWriter::new(fs::File::create(file("old.ZIP")).unwrap());
    for (name, contents) in [
        ("in/a.sgf", "(;PB[zipped])"),
        ("b.gib", "\\HS\n\\HE\n\\GS\n\\GE"),
        ("c.sgf", "?"),
        ("readme", ""),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    for (name, contents) in [("a.sgf", "(;)"), ("b.sgf", "(;)"), ("bad.zip", "no")] {
        fs::write(file(name), contents).unwrap();
    }
    let (summary, catalog) = indexed(folder.path(), &[&games, &file("a.sgf")]);
    assert_eq!(summary.read, 4);
    assert_eq!(summary.failures.len(), 2);
    assert_eq!(catalog.entries.len(), 4);
    assert_eq!(
        catalog.entries[2].location.read().unwrap().games[0].player(Color::Black).unwrap(),
        "zipped"
    );

    fs::write(file("a.sgf"), "(;)(;)(;)").unwrap();
    fs::remove_file(file("b.sgf")).unwrap();
    let (summary, catalog) = indexed(folder.path(), &[&games]);
    assert_eq!(summary.read, 1);
    assert_eq!(summary.unchanged, 2);
    assert_eq!(summary.removed, 1);
    assert_eq!(summary.failures.len(), 2);
    assert_eq!(catalog.entries.len(), 5);

    let mut database = Database::open(&folder.path().join("library.sqlite")).unwrap();
    database.remove_source(&games.canonicalize().unwrap()).unwrap();
    assert_eq!(database.count(), Ok(3));
}

#[test]
fn other_files_and_later_versions_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let refusal = || Database::open(&path).err().unwrap().to_string();
    fs::write(&path, "(;C[my only copy of this game, and long enough to hold a header])".repeat(3))
        .unwrap();
    assert!(refusal().contains("not a Kosumi library"));
    fs::remove_file(&path).unwrap();
    drop(Database::open(&path).unwrap());
    rusqlite::Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    assert!(refusal().contains("later Kosumi"));
}

#[test]
fn the_stored_events_of_version_1_never_change() {
    let game = format::read(b"(;SZ[3]AW[aa];B[ba];W[];B[ab])", None).unwrap().games.remove(0);
    let events = events::of_main_line(&game, 99).unwrap();
    assert_eq!(
        events.iter().map(|event| event.0).collect::<Vec<_>>(),
        [0x3000, 0x6fff, 0x8001, 0x1fff, 0x5000, 0x8003]
    );
}
