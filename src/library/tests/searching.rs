//! The fast searches against the plain one.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use rayon::prelude::*;

use super::*;
use crate::go::{Color, Point};
use crate::record::{Game, notation};
use crate::{format, replay};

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
    let mut wildcards = BTreeMap::new();
    for point in size.points() {
        let all = [Cell::Anything, Cell::Not(Color::Black), Cell::Not(Color::White)];
        let cell = all[random.usize(..3)];
        if random.u8(..100) < share && cell.accepts(position.board().get(point)) {
            wildcards.insert(point, cell);
        }
    }
    let anchor = [Anchor::Fixed, Anchor::Fixed, Anchor::Side, Anchor::Anywhere][random.usize(..4)];
    let mut pattern =
        Pattern::of_region(position.board(), region, &wildcards, anchor, random.bool()).unwrap();
    pattern.board = pattern.board.filter(|_| random.bool());
    let color = Color::BOTH[random.usize(..2)];
    pattern.next =
        [None, None, Some(Next::Here(color)), Some(Next::Elsewhere(color))][random.usize(..4)];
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
    let found: Vec<(u32, u32)> = first_of_each(&catalog.search(pattern, &everything(catalog)))
        .map(|hit| (hit.game, hit.moves))
        .collect();
    assert_eq!(found, expected, "{pattern:?}");
    found.len()
}

fn random_games(count: usize, sizes: &[(u8, u8)], random: &mut Rng) -> String {
    let mut sgf = String::new();
    for _ in 0..count {
        let (width, height) = *random.choice(sizes).unwrap();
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
    sgf
}

#[test]
fn boards_too_wide_for_one_word_give_the_same_hits() {
    let mut random = Rng::with_seed(3);
    let sgf = random_games(24, &[(30, 2), (31, 2), (52, 2), (2, 52)], &mut random);
    let catalog = catalog_of(&sgf);
    let games = format::read(sgf.as_bytes(), None).unwrap().games;
    let hits = (0..100)
        .map(|_| assert_same_as_plain(&catalog, &games, &random_pattern(&games, &mut random)));
    assert!(hits.sum::<usize>() > 100);
}

#[test]
fn random_patterns_find_exactly_the_plain_searchs_hits() {
    let mut random = Rng::with_seed(8);
    let sgf = random_games(150, &[(5, 5), (7, 7), (7, 7), (6, 4), (4, 6)], &mut random);
    let catalog = catalog_of(&sgf);
    let games = format::read(sgf.as_bytes(), None).unwrap().games;
    let mut hits_with_next = 0;
    for _ in 0..600 {
        let pattern = random_pattern(&games, &mut random);
        let hits = assert_same_as_plain(&catalog, &games, &pattern);
        match pattern.next {
            Some(_) => hits_with_next += hits,
            None => assert!(hits > 0),
        }
    }
    assert!(hits_with_next > 1000);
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
    let catalog = real_games();
    let read =
        |entry: &Entry| entry.location.read().unwrap().games.swap_remove(entry.number as usize - 1);
    let games: Vec<Game> = catalog.entries.par_iter().map(read).collect();
    let mut random = Rng::with_seed(1);
    let hits: usize = (0..24)
        .map(|_| assert_same_as_plain(&catalog, &games, &random_pattern(&games, &mut random)))
        .sum();
    for rows in [".X.\n...\n.OX\n..X\n...", "bX?\nwOX\n.wb"] {
        let pattern = Pattern::read(rows, true, true).unwrap();
        assert!(assert_same_as_plain(&catalog, &games, &pattern) > 0);
    }
    println!("{} games, 24 patterns, {hits} hits, all as the plain search finds them", games.len());
    assert!(hits > 0);
}
