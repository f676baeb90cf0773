//! The library and the command line, tested from outside.

mod cases;
mod command_line;
mod counting;
mod encodings;
#[cfg(unix)]
mod engines;
mod exercise;
mod export;
mod foreign;
mod fuzz;
mod limits;
mod loose_sgf;
mod plain_board;
mod rooms;
mod round_trip;
mod rules;
mod search;
mod support;
