//! Solving problems and guessing moves. Neither changes the file.

mod course;
mod guess;
mod problem;
mod problem_view;

pub use guess::Guessing;
pub use problem::Solving;

use super::App;
use super::board::Mode;
use super::command::{Command, Menu};

impl App {
    pub(super) fn is_training(&self) -> bool {
        matches!(self.tab().mode, Mode::Solve(_) | Mode::Guess(_))
    }

    /// Training allows no edits, and no looking ahead until the answer is out.
    pub(super) fn training_allows(&self, command: Command) -> bool {
        use Command::{
            CursorClick, CursorDown, CursorLeft, CursorRight, CursorUp, EngineDead, Pass,
            PlayMoves, Review, TryAgain, TypePoints,
        };
        match (command, command.entry().menu) {
            _ if !self.is_training() => true,
            (
                Pass | PlayMoves | TypePoints | CursorClick | CursorDown | CursorLeft | CursorRight
                | CursorUp,
                _,
            ) => true,
            (
                Command::MergeFiles
                | EngineDead
                | Review
                | TryAgain
                | Command::PreviousMistake
                | Command::NextMistake,
                _,
            ) => false,
            (_, Menu::Navigate | Menu::Library) => !self.hides_answers(),
            (_, menu) => {
                !matches!(menu, Menu::Edit | Menu::Game | Menu::Tree | Menu::Tools | Menu::Annotate)
            }
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.hint_problem();
        self.narrow_guess();
    }

    pub(super) fn show_answer(&mut self) {
        self.show_solution();
        self.give_up_guess();
    }
}
