//! Opening, saving and closing.

mod chooser;
mod close;
mod folder;
mod open;
mod save;

pub use chooser::Wanted;
pub use save::{Afterwards, Saves};
