//! The part of `benches/run` that needs the library's insides. It prints lines of JSON.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::time::Instant;

use rayon::prelude::*;

use super::{Database, Filter, Pattern, first_of_each, plain};
use crate::record::Game;

const EMPTY_ROW: &str = "...................";

fn patterns() -> Vec<(&'static str, String, bool)> {
    let mut opening = [EMPTY_ROW; 19];
    opening[3] = "...O...........X...";
    opening[15] = "...O...............";
    opening[16] = "...............X...";
    let corner = ".......\n.......\n..OO...\n..XX...\n.......\n.......\n.......";
    vec![
        ("whole board", opening.join("\n"), false),
        ("corner", corner.to_owned(), false),
        ("anywhere, four stones", ".X.\n...\n.OX\n..X\n...".to_owned(), true),
        ("anywhere, common", "....\n.XO.\n.OX.\n....".to_owned(), true),
        ("anywhere, rare", ".X.X.\nXO.OX\n.X.X.".to_owned(), true),
    ]
}

/// Times each pattern in a library, with the fast search and with the plain one.
pub fn search(library: &Path) -> Result<(), Box<dyn Error>> {
    let catalog = Database::open(library)?.catalog()?;
    let files = catalog.entries.par_chunk_by(|a, b| a.location.name() == b.location.name());
    let games: Vec<Vec<Game>> = files
        .map(|entries| entries[0].location.read().map(|reading| reading.games))
        .collect::<Result<_, _>>()?;
    let games: Vec<Game> = games.into_iter().flatten().collect();
    let all = catalog.select(&Filter::default());
    for (name, rows, is_anywhere) in patterns() {
        let pattern = Pattern::read(&rows, is_anywhere, true).map_err(|_| name)?;
        let mut placements = HashMap::new();
        for size in games.iter().map(Game::size) {
            placements.entry(size).or_insert_with(|| plain::placements(&pattern, size));
        }
        let (hits, fast) = fastest_of(9, || first_of_each(&catalog.search(&pattern, &all)).count());
        let find = |game: &Game| plain::first_match(game, &placements[&game.size()]);
        // The plain search grows with the games, and would take minutes on the large library.
        let baseline = (games.len() < 20_000)
            .then(|| fastest_of(1, || games.par_iter().filter_map(find).count()));
        if baseline.is_some_and(|(plain_hits, _)| plain_hits != hits) {
            return Err(format!("the two searches disagree on “{name}”").into());
        }
        let plain = baseline.map(|(_, seconds)| seconds);
        println!(
            "{}",
            serde_json::json!({ "name": name, "hits": hits, "fast": fast, "plain": plain })
        );
    }
    Ok(())
}

fn fastest_of(runs: usize, work: impl Fn() -> usize) -> (usize, f64) {
    (0..runs).fold((0, f64::INFINITY), |(_, best), _| {
        let start = Instant::now();
        (work(), start.elapsed().as_secs_f64().min(best))
    })
}
