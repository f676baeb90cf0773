//! Every command by its name.

use super::Command;
use crate::app::App;
use crate::app::dialog::{Picker, Row};
use crate::language::{Phrase, t};

impl App {
    pub(super) fn command_row(&self, command: Command) -> Row {
        let row = Row::new(command.label(), self.keymap.first_key(command).unwrap_or_default());
        // The manual names the commands in English.
        let alias = Phrase::plain(command.entry().label).to_string();
        Row { note: command.entry().menu.title(), alias, ..row }
    }

    pub(super) fn open_palette(&mut self) {
        let usable = |command: &Command| self.is_enabled(*command) && *command != Command::Palette;
        let commands: Vec<Command> = Command::ALL.iter().copied().filter(usable).collect();
        let rows = commands.iter().map(|&command| self.command_row(command)).collect();
        self.show(Picker::new(t!("palette-title"), rows, move |app, index| {
            app.run(commands[index])
        }));
    }
}
