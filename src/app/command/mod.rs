//! One table of commands feeds the menus, the keys, the palette, the help and the manual.

mod chord;
mod commands;
mod entry;
mod keymap;

mod press;
mod run;
mod table;

pub use chord::Chord;
pub use commands::{Commands, Gate};
pub use entry::{Effect, Facts, LibraryFacts, Listing, Menu};
pub use keymap::Keymap;
pub use press::Press;
pub use run::{
    Act, Brush, CoachCommand, LibraryCommand, LineKind, Run, TabCommand, Tool, WindowCommand,
};
pub use table::Command;
