//! What both kinds of system dialog need.

use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Nobody cancels a dialog sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

pub fn in_both_cases(extensions: &[&str]) -> Vec<String> {
    extensions.iter().flat_map(|one| [one.to_string(), one.to_uppercase()]).collect()
}

/// A dialog that fails answers as if the user had cancelled, only sooner.
pub fn unless_crashed(paths: Vec<PathBuf>, asked: Instant) -> Option<Vec<PathBuf>> {
    let has_crashed = paths.is_empty() && asked.elapsed() < QUICKEST_CANCEL;
    (!has_crashed).then_some(paths)
}
