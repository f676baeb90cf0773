//! `kosumi info`: a line about each game.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::inputs::{self, ReadOptions};
use super::json::{Number, error_line};
use super::output::{Console, Stop, printable};
use crate::format::{ReadError, Warning};
use crate::go::Color;
use crate::record::{Game, notation};
use crate::replay;

/// Files are read in parallel, this many at a time, and printed in order.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders to search for records; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object per game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
}

#[derive(Serialize)]
struct Summary<'a> {
    file: &'a str,
    game: usize,
    size: [u8; 2],
    komi: Option<Number>,
    handicap: u32,
    rules: Option<Cow<'a, str>>,
    black: Option<Cow<'a, str>>,
    white: Option<Cow<'a, str>>,
    date: Option<Cow<'a, str>>,
    result: Option<Cow<'a, str>>,
    comment: Option<Cow<'a, str>>,
    nodes: usize,
    moves: u32,
    captures: Captures,
    to_play: &'static str,
    board: Vec<String>,
    warnings: Vec<Remark>,
}

#[derive(Serialize)]
struct Captures {
    black: u32,
    white: u32,
}

#[derive(Serialize)]
struct Remark {
    message: String,
    line: Option<usize>,
    r#move: Option<u32>,
}

impl<'a> Summary<'a> {
    fn new(file: &'a str, number: usize, game: &'a Game, repairs: &[Warning]) -> Self {
        let (end, illegal) = replay::main_line_end(game);
        let repairs = repairs.iter().map(|repair| Remark {
            message: repair.to_string(),
            line: Some(repair.line),
            r#move: move_number(game, repair),
        });
        let illegal = illegal.iter().map(|illegal| Remark {
            message: illegal.words(game).to_string(),
            line: None,
            r#move: Some(illegal.number),
        });
        Self {
            file,
            game: number,
            size: [game.size().width(), game.size().height()],
            komi: game.komi().map(Number),
            handicap: game.handicap(),
            rules: game.info("RU"),
            black: game.player(Color::Black),
            white: game.player(Color::White),
            date: game.date(),
            result: game.result(),
            comment: game.root().comment(),
            nodes: game.id_count(),
            moves: end.moves(),
            captures: Captures {
                black: end.captures(Color::Black),
                white: end.captures(Color::White),
            },
            to_play: notation::color_letter(end.to_play()),
            board: notation::rows(game.size(), |point| end.board().get(point)),
            warnings: repairs.chain(illegal).collect(),
        }
    }

    fn sentence(&self) -> String {
        let name = |name: &Option<Cow<'_, str>>, color: Color| match name.as_deref() {
            None | Some("") => color.name().to_string(),
            Some(name) => format!("{name} ({})", notation::color_letter(color)),
        };
        let (black, white) = (name(&self.black, Color::Black), name(&self.white, Color::White));
        let Self { file, game, size: [width, height], moves, .. } = self;
        let mut line = format!("{file} #{game}: {black} vs {white}, {width}×{height}");
        let parts = [
            self.komi.as_ref().map(|komi| format!("komi {}", komi.0)),
            (self.handicap > 0).then(|| format!("handicap {}", self.handicap)),
            self.date.as_deref().map(str::to_owned),
            Some(format!("{moves} {}", if *moves == 1 { "move" } else { "moves" })),
            self.result.as_deref().map(str::to_owned),
        ];
        parts
            .iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .for_each(|part| line.extend([", ", part]));
        printable(&line)
    }
}

fn move_number(game: &Game, repair: &Warning) -> Option<u32> {
    let node =
        game.get(repair.node).filter(|node| node.play().is_some() && !repair.is_about_the_end())?;
    Some(node.ancestors().filter(|node| node.play().is_some()).count() as u32)
}

/// What one file has for standard output and for standard error.
#[derive(Default)]
struct Description {
    results: Vec<u8>,
    warnings: String,
}

fn describe(path: &Path, arguments: &Arguments) -> Result<Description, ReadError> {
    let reading = arguments.read.read(path)?;
    let file = path.to_string_lossy();
    let mut description = Description { results: Vec::with_capacity(1024), ..Default::default() };
    let mut repairs = &reading.warnings[..];
    for (number, game) in (arguments.read.first_number()..).zip(&reading.games) {
        let own;
        (own, repairs) = repairs.split_at(repairs.partition_point(|repair| repair.game < number));
        let summary = Summary::new(&file, number, game, own);
        if arguments.json {
            serde_json::to_writer(&mut description.results, &summary)
                .map_err(std::io::Error::from)?;
        } else {
            description.results.extend(summary.sentence().bytes());
            for Remark { message, line, .. } in &summary.warnings {
                let line = line.map_or(String::new(), |line| format!(":{line}"));
                let _ = writeln!(description.warnings, "{file}{line}: warning: {message}");
            }
        }
        description.results.push(b'\n');
    }
    Ok(description)
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Stop> {
    for batch in inputs::expand(&arguments.paths).chunks(BATCH) {
        let descriptions: Vec<_> = batch.par_iter().map(|path| describe(path, arguments)).collect();
        let mut results = Vec::new();
        for (path, description) in batch.iter().zip(descriptions) {
            match description {
                Ok(description) => {
                    results.extend(description.results);
                    description.warnings.lines().for_each(|line| console.note(line));
                }
                Err(error) => {
                    console.reject(path, &error);
                    if arguments.json {
                        results.extend(error_line(path, &error).bytes());
                    }
                }
            }
        }
        console.print(&results)?;
    }
    Ok(())
}
