//! The library and the command line, tested from outside.

mod archives;
mod cases;
mod command_line;
mod counting;
mod dialects;
#[cfg(unix)]
mod door;
mod encodings;
#[cfg(unix)]
mod engines;
mod exercise;
mod export;
#[cfg(unix)]
mod folders;
mod foreign;
mod fuzz;
mod kinds;
mod limits;
mod loose_sgf;
mod merging;
mod outcomes;
mod plain_board;
mod points;
mod problems;
mod reports;
mod rooms;
mod round_trip;
mod rules;
mod search;
mod sgf_parse_tree;
mod support;
mod window_parts;
mod writing;
