//! Reviews: having an engine make one, and what its figures say of the moves and the players.

mod expected;
mod ledger;
mod passes;
mod problems;
mod reason;
#[cfg(test)]
mod stored_tests;
mod summary;
mod terms;
#[cfg(test)]
mod tests;

pub use expected::Expected;
pub use ledger::{Judged, Ledger};
pub use passes::{Effort, News, Pass, run};
pub use problems::{AS_GOOD, Try, problem, problem_with};
pub use reason::Reason;
pub use summary::{Summary, accuracy, largest_losses, phase_of};
pub use terms::{Staleness, likely_komi};
