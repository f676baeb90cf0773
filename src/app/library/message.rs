//! What the library's panels tell it.

use super::question::Scope;
use crate::app::command::Command;
use crate::app::menu::Topic;
use crate::go::{Color, Move, Point, Size};
use crate::library::{Anchor, Next, Order};

/// What the left side shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Page {
    Search,
    Game,
    Player,
    Sources,
}

#[derive(Debug, Clone)]
pub enum Message {
    Run(Command),
    Offer(Topic),
    Page(Page),
    Scope(Scope),
    Anchor(Anchor),
    Next(Option<Next>),
    /// A continuation was clicked, or the pointer came to one.
    Play(Move),
    Point(Option<Move>),
    ShowAllMoves,
    /// The pattern's stones and wildcards.
    Clear,
    /// The filter was typed in, or one of its completions was taken.
    Type(String),
    Complete(usize),
    /// Among the completions; `None` puts them away.
    Highlight(Option<usize>),
    ClearFilter,
    AddTerm(String),
    Player(String),
    /// A player's, with that player's name and colour.
    Opening(Size, Vec<Move>, String, Color),
    /// To the position after so many moves, in a region or on the whole board.
    Course(Option<(Point, Point)>, u32),
    SwitchSource(usize),
    Sort(Order),
    ScrollTo(f32),
    /// By so many rows, of which so many are on view.
    Select(isize, usize),
    Click(usize),
    RightClick(usize),
}

pub enum Action {
    None,
    Run(Command),
    Offer(Topic),
}
