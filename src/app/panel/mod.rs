//! The parts round the board. Each is handed what it shows; one that has state owns it.

pub mod analysis;
pub mod board;
pub mod comment;
pub mod game;
pub mod graph;
pub mod mistakes;
pub mod notes;
pub mod players;
pub mod status;
pub mod tab_row;
pub mod tools;
pub mod transport;
pub mod tree;
