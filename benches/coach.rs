//! The part of `benches/run` that needs the coach's insides. It prints a line of JSON.

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::{Me, Order, Part, Set, Step, Store, work};
use crate::engine::{Analyst, PATIENCE, Stop};
use crate::format;
use crate::review::{self, Ledger};
use crate::store::Places;
use crate::store::settings::Settings;

/// Three of each game, so that the schedule is as large as with an engine.
fn add_unconfirmed_problems(store: &mut Store, me: &Me) -> Result<(), Box<dyn Error>> {
    for mine in store.my_games(me)? {
        let game = store.record(mine.key)?.ok_or("a game has no review")?;
        let moves = Ledger::default().moves(game.main_line());
        let worst = review::largest_losses(&moves, Some(mine.color), 0.0).into_iter().take(3);
        let problems =
            worst.filter_map(|(number, it)| Some((number, review::problem(number, &it)?)));
        store.keep_problems(&mine, problems.collect())?;
    }
    Ok(())
}

/// Works through a player's games as the window does, writes their problems to `problems.sgf`, and
/// times all that the Train workspace reads when it opens.
pub fn overview(
    scratch: &Path,
    folder: &Path,
    name: &Path,
    engine: Option<&PathBuf>,
) -> Result<(), Box<dyn Error>> {
    let places = Places::under(scratch);
    let date = jiff::ZonedDateTime::now().date();
    let me = Me { folder: folder.to_owned(), names: vec![name.to_string_lossy().into_owned()] };
    let order = Order {
        me: me.clone(),
        analyst: engine.map(|command| Analyst::new("", &command.to_string_lossy(), PATIENCE)),
        visits: Settings::default().coach_visits,
        passed_over: HashSet::new(),
    };
    let mut store = Store::open(&places)?;
    let stop = Stop::default();
    store.scan(folder, &stop)?;
    while work(&mut store, &order, &stop, &|_| {}).map_err(|it| format!("{it:?}"))? == Step::Done {}
    if engine.is_none() {
        add_unconfirmed_problems(&mut store, &me)?;
    }
    if let Some(course) = Set::Mine(Some(me.clone())).gather(&places, date).course {
        let problems = format::write(course.items().iter().map(|item| &*item.game));
        std::fs::write(scratch.join("problems.sgf"), problems)?;
    }

    let start = Instant::now();
    let mut store = Store::open(&places)?;
    let today = store.today(date)?;
    let overview = store.overview(&me)?;
    let agenda = store.agenda(Some(&me), 10, today)?;
    store.unreadable(folder)?;
    let figures = serde_json::json!({
        "seconds": start.elapsed().as_secs_f64(),
        "games": overview.games.len(),
        "mistakes": overview.mistakes(&Part::All).count(),
        "problems": agenda.all.len(),
    });
    println!("{figures}");
    Ok(())
}
