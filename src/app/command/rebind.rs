//! Choosing one's own keys.

use super::{Chord, Command, Keymap};
use crate::app::App;
use crate::app::dialog::{Picker, Question};
use crate::language::t;
use crate::store::settings::KeyPreset;

impl App {
    pub(super) fn ask_keys(&mut self, selected: usize) {
        let rows = Command::ALL.iter().map(|&command| self.command_row(command)).collect();
        self.show(
            Picker::new(t!("keys-title"), rows, |app, index| app.ask_key(Command::ALL[index]))
                .selecting(selected),
        );
    }

    fn ask_key(&mut self, command: Command) {
        let question = Question::new(command.label(), t!("keys-press"));
        self.show(question.on_any_key(move |app, chord| {
            app.rebind(command, Some(chord).filter(|chord| chord.as_str() != "Backspace"));
            app.ask_keys(command as usize);
        }));
    }

    fn rebind(&mut self, command: Command, chord: Option<Chord>) {
        let former = chord
            .as_ref()
            .and_then(|chord| self.keymap.command(chord))
            .filter(|&former| former != command);
        let keys: Vec<String> = chord.iter().map(|chord| chord.as_str().to_owned()).collect();
        let own = &mut self.settings_mut().keys;
        own.values_mut().for_each(|others| others.retain(|key| !keys.contains(key)));
        own.insert(command.entry().id.to_owned(), keys);
        self.keymap = Keymap::new(self.settings());
        if let Some(former) = former {
            self.inform(t!("keys-taken", command = former.label()));
        }
    }

    /// Switches to a preset. The user's own keys stay on top of it.
    pub(super) fn use_preset(&mut self, preset: KeyPreset) {
        self.settings_mut().key_preset = preset;
        self.keymap = Keymap::new(self.settings());
    }

    pub(super) fn forget_own_keys(&mut self) {
        self.settings_mut().keys.clear();
        self.keymap = Keymap::new(self.settings());
    }
}
