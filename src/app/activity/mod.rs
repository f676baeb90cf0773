//! What a tab is doing, and so what a click on its board means.

mod autoplay;
mod behaviour;
mod browse;
mod count;
mod edit;
mod game;
mod guess;
mod marks;
mod preview;
mod retry;
mod solve;

use std::ops::{Deref, DerefMut};

pub use behaviour::{Action, Behaviour, Panel};
pub use browse::Browse;
pub use count::Count;
pub use edit::Edit;
pub use game::Game;
pub use guess::Guess;
pub use preview::Preview;
pub use retry::{Quiz, Retry};
pub use solve::Solve;

/// Two of these cannot hold at once, so nothing has to keep them apart. Whatever one has started
/// (a timer, a job, an engine) ends with it.
pub enum Activity {
    Browse(Browse),
    Edit(Edit),
    Game(Box<Game>),
    Count(Box<Count>),
    Preview(Preview),
    Retry(Box<Retry>),
    Solve(Box<Solve>),
    Guess(Guess),
}

impl Default for Activity {
    fn default() -> Self {
        Self::Browse(Browse::default())
    }
}

impl Deref for Activity {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Browse(browse) => browse,
            Self::Edit(edit) => edit,
            Self::Game(game) => &**game,
            Self::Count(count) => &**count,
            Self::Preview(preview) => preview,
            Self::Retry(retry) => &**retry,
            Self::Solve(solve) => &**solve,
            Self::Guess(guess) => guess,
        }
    }
}

impl DerefMut for Activity {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Browse(browse) => browse,
            Self::Edit(edit) => edit,
            Self::Game(game) => &mut **game,
            Self::Count(count) => &mut **count,
            Self::Preview(preview) => preview,
            Self::Retry(retry) => &mut **retry,
            Self::Solve(solve) => &mut **solve,
            Self::Guess(guess) => guess,
        }
    }
}
