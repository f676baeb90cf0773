//! What the coach's panels show, and what the user can do there.

use crate::app::command::Command;
use crate::coach::{MoveOfGame, Part};

/// So many mistakes are listed at first, and so many more at each request.
pub const ROWS: usize = 50;

#[derive(Default)]
pub struct Page {
    /// The part whose mistakes are listed. `None` is the overview itself.
    pub part: Option<Part>,
    pub extra_rows: usize,
    pub selected: Option<MoveOfGame>,
    /// The chart's period under the pointer.
    pub hovered: Option<usize>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Run(Command),
    /// It is time to look for news.
    Look,
    SetUpEngine,
    TryAgain,
    ShowFailures,
    Show(Option<Part>),
    Hover(Option<usize>),
    More,
    /// The problems that these mistakes have become.
    Practise(Vec<MoveOfGame>),
    Open(MoveOfGame),
    /// Opens it too, and offers what can be done with it.
    Offer(MoveOfGame),
}
