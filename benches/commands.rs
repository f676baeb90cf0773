//! The commands that the feature `bench` adds to the program, for `measure.py`.

use std::path::PathBuf;
use std::process::ExitCode;

/// Runs the benchmark that the arguments name, if they name one.
pub fn run() -> Option<ExitCode> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let (name, paths) = arguments.split_first()?;
    let outcome = match (name.to_str()?, paths) {
        ("bench-search", [library]) => crate::library::bench::search(library),
        ("bench-coach", [scratch, folder, name, engine @ ..]) => {
            crate::coach::bench::overview(scratch, folder, name, engine.first())
        }
        ("bench-frames", [scratch, records @ ..]) => crate::app::bench::frames(scratch, records),
        ("bench-crowded", [scratch, records @ ..]) => crate::app::bench::crowded(scratch, records),
        ("bench-explorer", [scratch, library]) => crate::app::bench::explorer(scratch, library),
        ("bench-opening", [record, scratch]) => crate::app::bench::opening(record, scratch),
        _ => return None,
    };
    let outcome = outcome.inspect_err(|error| eprintln!("{error}"));
    Some(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
