//! The ways to train with the record on view.

use iced::widget::column;

use crate::app::command::{Command, Commands};
use crate::app::renderer::Element;
use crate::app::theme::{GAP, ROOMY, TIGHT};
use crate::app::widget::invitation;
use crate::language::t;

pub fn view<'a>(is_reviewed: bool, commands: Commands<'_>) -> Element<'a, Command> {
    let plain = |command: Command| commands.button(command, command.label());
    let problems = if is_reviewed {
        let start = commands.button(Command::Problems, t!("train-mistakes-start"));
        invitation(t!("set-mistakes"), t!("train-mistakes-purpose"), [start])
    } else {
        let worksheet = commands.button(Command::Worksheet, t!("train-worksheet"));
        let buttons = column![plain(Command::Problems), plain(Command::Open), worksheet];
        invitation(
            t!("train-problems"),
            t!("train-problems-purpose"),
            [buttons.spacing(TIGHT).into()],
        )
    };
    let guess = invitation(t!("guess-title"), t!("train-guess-purpose"), [plain(Command::Guess)]);
    column![problems, guess].spacing(ROOMY).padding(iced::padding::top(GAP)).into()
}
