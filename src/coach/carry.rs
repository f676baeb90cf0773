//! Carrying the first release's results over. It knew a problem by its file's path, and no dates.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::calendar::Day;
use super::deck::change_item;
use super::item::{Item, Standing, title_in_file};
use super::store::{Store, StoreError};
use crate::format;
use crate::replay::Problem;
use crate::store::Places;
use crate::store::results::Results;

/// The solved ones come back so many a day, and not all at once.
const SOLVED_PER_DAY: Day = 10;
const YEAR: Day = 360;

/// The file's name, and its folder's.
fn last_two(path: &Path) -> Vec<std::path::Component<'_>> {
    path.components().rev().take(2).collect()
}

/// Each result is taken once, when its file can be read. A file that had moved before that is
/// looked for among the `opened` ones. `problems.json` stays as it is.
pub fn carry_over(places: &Places, opened: &[PathBuf], date: Date) -> Result<(), StoreError> {
    let (results, trouble) = Results::load(places);
    if let Some(trouble) = trouble {
        return Err(StoreError(trouble));
    }
    if results.is_empty() {
        return Ok(());
    }
    let mut store = Store::open(places)?;
    let today = store.today(date)?;
    let carried: HashSet<String> =
        store.rows("SELECT entry FROM carried", [], |row| Ok(row.get(0)?))?;
    let mut waiting = results.entries();
    waiting.retain(|entry| !carried.contains(entry.key));
    let mut found = Vec::new();
    for in_file in waiting.chunk_by(|a, b| a.file == b.file) {
        let old = in_file[0].file;
        let moved =
            || opened.iter().map(PathBuf::as_path).find(|new| last_two(new) == last_two(old));
        let Some(path) = Some(old).filter(|old| old.is_file()).or_else(moved) else { continue };
        let Ok(reading) = format::read_file(path, None) else { continue };
        for entry in in_file {
            // The first release posed any record as a problem, also a whole game.
            let game = reading.games.get(entry.index).filter(|game| !Problem::is_game(game));
            let title = title_in_file(path, entry.index, reading.games.len());
            let item = game.map(|game| Item::new(Arc::new(game.clone()), title));
            found.push((entry, item.filter(Item::is_solvable)));
        }
    }
    if found.is_empty() {
        return Ok(());
    }
    store.change(|transaction| {
        let mut solved = 0;
        for (entry, item) in &found {
            // Another window may have been quicker.
            if transaction.execute("INSERT OR IGNORE INTO carried VALUES (?)", [entry.key])? == 0 {
                continue;
            }
            let Some(item) = item else { continue };
            change_item(transaction, item, |item| {
                let before = item.card;
                if before.days_left(today).is_none() {
                    item.card.note(!entry.record.is_due, today);
                    if !entry.record.is_due {
                        item.card.put_off(solved / SOLVED_PER_DAY % YEAR);
                        solved += 1;
                    }
                }
                item.card.solved = before.solved.saturating_add(entry.record.solved);
                item.card.failed = before.failed.saturating_add(entry.record.failed);
                if item.standing == Standing::Untried {
                    item.standing = Standing::Drilled;
                }
            })?;
        }
        Ok(())
    })
}
