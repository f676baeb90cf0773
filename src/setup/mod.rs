//! Setting KataGo up: finding or fetching its files, configuring it, and trying it out.

mod archive;
mod download;
mod find;
#[cfg(all(test, unix))]
pub mod tests;
mod trial;

use std::path::PathBuf;

pub use download::{Network, Progress, Site, download, program_megabytes};
pub use find::{Found, Surroundings};
pub use trial::{Trial, blames_network, command, try_out};

/// All that KataGo runs with, but for its configuration.
#[derive(Debug, Clone, PartialEq)]
pub struct Files {
    pub program: PathBuf,
    pub network: PathBuf,
    /// The network that imitates human players.
    pub human_network: Option<PathBuf>,
}
