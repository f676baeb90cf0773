//! `kosumi gtp`: an opponent of a rank, for any program that speaks GTP.

mod session;

use std::io::{self, BufRead, Read};
use std::path::Path;

use session::Session;

use super::output::{Console, Stop};
use super::patience::Patience;
use super::{engines, values};
use crate::engine::{self, Rank};
use crate::go::RuleSet;

const LONGEST_LINE: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// From 20k to 3d
    #[arg(long)]
    rank: Rank,
    /// KataGo's whole command line. The default is the engine that analyses in the window
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// With the same number and the same opponent's moves, it plays the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// japanese, korean, chinese, aga, new-zealand, tromp-taylor or ing, since GTP has no word for them
    #[arg(long, value_name = "NAME", default_value = "chinese", value_parser = values::rules)]
    rules: RuleSet,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Stop> {
    let command = arguments.engine.clone().map_or_else(engines::usual_command, Ok)?;
    let (player, dice) = match arguments.seed {
        Some(seed) => (
            arguments.patience.player(&engine::repeatable(&command)),
            fastrand::Rng::with_seed(seed),
        ),
        None => (arguments.patience.player(&command), fastrand::Rng::new()),
    };
    player.start().map_err(|error| Stop::about(Path::new(&command), error))?;
    let mut session = Session::new(player, arguments.rank, arguments.rules, dice);
    let mut input = io::stdin().lock();
    while let Some(line) =
        next_line(&mut input).map_err(|error| Stop::about(Path::new("-"), error))?
    {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let Some(name) = words.next().or(id.map(|_| "")) else { continue };
        let (sign, text) = match session.answer(name, &words.collect::<Vec<_>>()) {
            Ok(text) => ('=', text),
            Err(reason) => ('?', super::output::printable(&reason)),
        };
        console.print(format!("{sign}{} {text}\n\n", id.unwrap_or_default()).as_bytes())?;
        if name == "quit" {
            break;
        }
    }
    Ok(())
}

/// GTP drops control characters, and reads a tab as a space.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).replace('\t', " ").replace(char::is_control, "")))
}
