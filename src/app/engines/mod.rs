//! Engines in the window: setting them up, playing them, analysing and reviewing.

mod graph;
mod live;
mod mistakes;
mod opponent;
mod retry;
mod review;
mod seat;
mod setup;

pub use live::Live;
pub use opponent::Opponents;
pub use retry::Retry;
pub use review::Review;

use super::App;
use super::dialog::Question;
use super::words::capitalized;
use crate::engine::EngineError;
use crate::language::t;

impl App {
    /// Says what went wrong with an engine, and offers to try once more with a fresh one.
    fn engine_failed(
        &mut self,
        name: &str,
        error: &EngineError,
        again: impl FnOnce(&mut Self) + 'static,
    ) {
        if *error != EngineError::Stopped {
            let body = t!("engine-failed-body", cause = capitalized(&error.words().local()));
            let question =
                Question::dismissed_by(t!("close"), t!("engine-failed-title", name = name), body);
            let id = self.tab().id;
            self.show(
                question
                    .option(t!("engine-restart"), move |app| app.return_to_tab(id, again))
                    .option(t!("do-engines"), Self::show_engines),
            );
        }
    }

    pub(super) fn follow_engines(&mut self) {
        self.follow_analysis();
        self.follow_opponents();
    }
}
