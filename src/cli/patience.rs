//! The option of the commands that start an engine.

use std::time::Duration;

use crate::engine::{self, Analyst, Player};

#[derive(clap::Args)]
pub struct Patience {
    /// How long an engine may be silent about a command; six times that in a search, twenty times while it loads
    #[arg(long, value_name = "SECONDS", default_value_t = engine::PATIENCE.as_secs(), value_parser = clap::value_parser!(u64).range(1..100_000))]
    timeout: u64,
}

impl Patience {
    pub fn player(&self, command: &str) -> Player {
        Player::new(command, command, Duration::from_secs(self.timeout))
    }

    pub fn analyst(&self, command: &str) -> Analyst {
        Analyst::new(command, command, Duration::from_secs(self.timeout))
    }
}
