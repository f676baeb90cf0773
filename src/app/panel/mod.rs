//! The parts round the board. Each is handed what it shows; one that has state owns it.

pub mod analysis;
pub mod board;
pub mod branches;
pub mod chips;
pub mod comment;
pub mod find;
pub mod game;
pub mod graph;
pub mod mistakes;
pub mod moves;
pub mod notes;
pub mod pick;
pub mod play;
pub mod players;
pub mod progress;
pub mod set;
pub mod status;
pub mod sum;
pub mod summary;
pub mod tab_row;
pub mod toolbar;
pub mod tools;
pub mod train;
pub mod transport;
pub mod tree;
pub mod why;
