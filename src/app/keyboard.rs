//! Who a key is for: a dialog, a text box or a command.

use iced::Event;
use iced::keyboard::Event::KeyPressed;

use super::board::Mode;
use super::command::Chord;
use super::widget::Heard;
use super::{App, dialog};

#[derive(Debug, Clone)]
pub struct Press {
    pub chord: Chord,
    pub is_repeat: bool,
    /// Whether a text box has the focus.
    pub is_typing: bool,
}

impl Press {
    pub fn heard(heard: &Heard<'_>) -> Option<Self> {
        let Event::Keyboard(KeyPressed {
            key, modified_key, physical_key, modifiers, repeat, ..
        }) = heard.event
        else {
            return None;
        };
        let chord = Chord::pressed(key, modified_key, *physical_key, *modifiers)?;
        Some(Self { chord, is_repeat: *repeat, is_typing: heard.is_typing })
    }
}

impl App {
    pub(super) fn on_key(&mut self, press: &Press) {
        if !self.dialogs.is_empty() {
            return self.on_dialog(dialog::Message::Key(press.clone()));
        }
        if !press.is_typing
            && (self.on_menu_key(press.chord.as_str()) || self.type_coordinate(&press.chord))
        {
            return;
        }
        if press.chord.as_str() == "Escape" && !press.is_typing {
            return self.escape();
        }
        let Some(command) = self.keymap.command(&press.chord) else { return };
        let entry = command.entry();
        let is_free = !press.is_typing || (entry.works_while_typing && press.chord.is_shortcut());
        if is_free && (entry.repeats || !press.is_repeat) {
            self.run(command);
        }
    }

    /// Leaves the innermost thing that is going on.
    fn escape(&mut self) {
        self.notice = None;
        if self.open_menu.take().is_none()
            && self.autoplaying.take().is_none()
            && !self.drop_gesture()
        {
            match self.tab().mode {
                Mode::Play if self.tab().outlook.is_some() => self.toggle_estimate(),
                _ => self.leave_mode(),
            }
        }
    }
}
