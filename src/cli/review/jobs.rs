//! Which file each review is written to.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::Arguments;
use crate::cli::inputs::{self};
use crate::cli::output::Stop;
use crate::format::{self};
use crate::store;

pub struct Job {
    pub input: PathBuf,
    pub output: PathBuf,
    pub may_resume: bool,
}

/// One output for each input. In a folder they keep their places below the given folders.
pub fn jobs(arguments: &Arguments) -> Result<VecDeque<Job>, Stop> {
    let output = &arguments.output;
    if let [only] = &arguments.paths[..]
        && !only.is_dir()
        && !output.is_dir()
    {
        return Ok([Job { input: only.clone(), output: output.clone(), may_resume: false }].into());
    }
    if output.is_file() || output == Path::new("-") {
        return Err(Stop::Usage(format!(
            "{}: several inputs need a folder as output",
            output.display()
        )));
    }
    let (mut jobs, mut taken, results) =
        (VecDeque::new(), HashSet::new(), output.canonicalize().ok());
    for given in &arguments.paths {
        // Results from an earlier run may lie within the input folder.
        let results = results.as_ref().filter(|results| {
            given.is_dir() && !given.canonicalize().is_ok_and(|given| given.starts_with(results))
        });
        for input in inputs::expand(std::slice::from_ref(given)) {
            if results.is_some_and(|results| {
                input.canonicalize().is_ok_and(|input| input.starts_with(results))
            }) {
                continue;
            }
            let below = input.strip_prefix(given).ok().filter(|below| below.file_name().is_some());
            let plain = output
                .join(below.unwrap_or(Path::new(input.file_name().unwrap_or("game".as_ref()))));
            let first = if format::has_extension(&plain, &["sgf"]) {
                plain.clone()
            } else {
                plain.with_extension("sgf")
            };
            let numbered = (2..).map(|number| plain.with_extension(format!("{number}.sgf")));
            // Another record's SGF twin is not ours to write over.
            let is_free = |name: &PathBuf| {
                !taken.contains(name)
                    && (*name == plain || !store::is_same_file(name, &input.with_extension("sgf")))
            };
            let output = [first].into_iter().chain(numbered).find(is_free).unwrap_or_default();
            taken.insert(output.clone());
            jobs.push_back(Job { input, output, may_resume: !arguments.again });
        }
    }
    Ok(jobs)
}
