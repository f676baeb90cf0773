//! The coach: one player's games, the mistakes in them, and problems that come back by dates.
//!
//! All of it lies in one [`Store`], by the content of each game and problem, and no record of the
//! user's is ever written. Whatever takes a store blocks, and belongs on a worker thread.

mod agenda;
#[cfg(feature = "bench")]
#[path = "../../benches/coach.rs"]
pub mod bench;
mod calendar;
mod card;
mod carry;
mod collection;
mod course;
mod deck;
mod examine;
mod figures;
mod games;
mod item;
mod key;
mod locks;
mod overview;
mod queue;
mod reviews;
mod sets;
mod store;
#[cfg(test)]
pub mod tests;
mod vary;

pub use agenda::Agenda;
pub use card::State;
pub use carry::carry_over;
pub use course::{Course, Purpose};
pub use deck::Change;
pub use figures::{Mistake, Tally};
pub use games::{Census, Me, MyGame};
pub use item::{Item, Standing};
pub use key::{GameKey, MoveOfGame};
pub use locks::Lock;
pub use overview::{Overview, Part};
pub use queue::{Failure, Order, Progress, Step, seconds_per_game, work};
pub use sets::{Gathered, Set};
pub use store::{Store, StoreError};
pub use vary::varied;
