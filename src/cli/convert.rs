//! `kosumi convert`: any records in, one SGF collection out.

use std::path::{Path, PathBuf};

use super::inputs::{self, ReadOptions};
use super::output::{Console, Stop};
use crate::format::{self, Format};
use crate::{document, store};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders to search for records; - is standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The SGF file to write; - is standard output
    #[arg(short, long, value_name = "OUT.sgf")]
    output: PathBuf,
    /// Join the games into one tree, with common moves shared
    #[arg(long)]
    merge: bool,
    #[command(flatten)]
    read: ReadOptions,
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Stop> {
    let output = &arguments.output;
    if format::has_extension(output, &format::EXTENSIONS[1..]) {
        return Err(Stop::Usage(format!(
            "{}: only SGF is written; name it .sgf",
            output.display()
        )));
    }
    let (mut games, mut loses_original) = (Vec::new(), false);
    for path in inputs::expand(&arguments.paths) {
        let is_output = store::is_same_file(&path, output);
        match arguments.read.read(&path) {
            Ok(reading) if is_output && reading.format != Format::Sgf => {
                return Err(Stop::about(output, "this is not SGF, so it is not written over"));
            }
            Ok(reading) => {
                console.warn(&path, &reading.warnings);
                loses_original |=
                    is_output && (!reading.warnings.is_empty() || arguments.read.game.is_some());
                for (number, game) in (arguments.read.first_number()..).zip(reading.games) {
                    match games.first_mut().filter(|_| arguments.merge) {
                        None => games.push(game),
                        Some(tree) => {
                            loses_original |= is_output;
                            if let Err(error) = document::merge(tree, &game) {
                                console.reject(
                                    &path,
                                    format_args!("game {number} cannot be merged: {error}"),
                                );
                            }
                        }
                    }
                }
            }
            Err(error) if is_output => {
                return Err(Stop::about(output, format_args!("{error}; it is not written over")));
            }
            Err(error) => console.reject(&path, error),
        }
    }
    if games.is_empty() {
        return Err(Stop::about(output, "not written, because no game could be read"));
    }
    // An incomplete result must not be all that is left of a file that was there.
    if loses_original || (console.has_rejected_input() && output.is_file()) {
        keep_original(output, console)?;
    }
    if console.has_rejected_input() {
        console.note(format_args!("{}: writing the rest", output.display()));
    }
    console.write(output, format::write(&games).as_bytes())
}

fn keep_original(path: &Path, console: &Console) -> Result<(), Stop> {
    let copy = store::keep_original(path).map_err(|error| Stop::about(path, error))?;
    console.note(format_args!("{}: the original is kept as {}", path.display(), copy.display()));
    Ok(())
}
