//! `kosumi convert`: any records in, one SGF collection out.

use std::path::{Path, PathBuf};

use super::inputs::{self, ReadOptions};
use super::output::{Console, Stop, check_for_record};
use crate::document::Merger;
use crate::format::SgfText;
use crate::language::Phrase;
use crate::store::door::{self, Content};
use crate::store::{self, Inputs};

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
    check_for_record(output)?;
    let paths = inputs::expand(&arguments.paths, console);
    let inputs = Inputs::of(&paths);
    let mut text = SgfText::default();
    let mut merger = None::<Merger>;
    let mut source = None;
    let mut loses_original = false;
    for path in &paths {
        let is_output = store::is_same_file(path, output);
        let read = match is_output {
            true => arguments.read.read_source(path),
            false => arguments.read.read(path).map(|reading| (reading, None)),
        };
        let (reading, read_from) = match read {
            Ok(read) => read,
            Err(error) if is_output => {
                return Err(Stop::about(output, format_args!("{error}; it is not written over")));
            }
            Err(error) => {
                console.reject(path, error);
                continue;
            }
        };
        console.warn(path, &reading.warnings);
        source = source.or(read_from);
        loses_original |= is_output && arguments.read.game.is_some();
        for (number, game) in (arguments.read.first_number()..).zip(reading.games) {
            match &mut merger {
                None if arguments.merge => merger = Some(Merger::new(game)),
                None => text = text.with(&game).map_err(|limit| too_large(output, &limit))?,
                Some(merger) => {
                    loses_original |= is_output;
                    if let Err(error) = merger.add(game) {
                        console
                            .reject(path, format_args!("game {number} cannot be merged: {error}"));
                    }
                }
            }
        }
    }
    if let Some(merger) = merger {
        text = SgfText::of([&merger.finish()]).map_err(|limit| too_large(output, &limit))?;
    }
    if text.is_empty() {
        return Err(Stop::about(output, "not written, because no game could be read"));
    }
    if console.has_rejected_input() {
        console.note(format_args!("{}: writing the rest", output.display()));
    }
    let job = door::Job {
        inputs: Some(&inputs),
        source: source.as_ref(),
        // An incomplete result must not be all that is left of a file that was there.
        keeps_original: loses_original || console.has_rejected_input(),
        ..door::Job::default()
    };
    console.write(output, Content::Record(&text), job)
}

fn too_large(output: &Path, limit: &Phrase) -> Stop {
    Stop::about(output, format_args!("not written, because {limit}"))
}
