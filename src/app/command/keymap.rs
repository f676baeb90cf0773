//! Which key runs which command: the table's defaults, a preset over them, the user's over that.

use std::collections::HashMap;

use super::chord::Chord;
use super::table::Command;
use crate::store::settings::{KeyPreset, Settings};

/// Where Sabaki's keys differ from ours, or need a key that ours use.
const SABAKI: &[(Command, &[&str])] = &[
    (Command::Back, &["Up"]),
    (Command::Forward, &["Down"]),
    (Command::FarBack, &["PageUp"]),
    (Command::FarForward, &["PageDown"]),
    (Command::PreviousVariation, &["Left"]),
    (Command::NextVariation, &["Right"]),
    (Command::PreviousFork, &["Ctrl+Up"]),
    (Command::NextFork, &["Ctrl+Down"]),
    (Command::PreviousComment, &["Ctrl+Shift+Up"]),
    (Command::NextComment, &["Ctrl+Shift+Down"]),
    (Command::MainLine, &["Ctrl+Left"]),
    (Command::CursorLeft, &["Shift+Left"]),
    (Command::CursorRight, &["Shift+Right"]),
    (Command::CursorUp, &["Shift+Up"]),
    (Command::CursorDown, &["Shift+Down"]),
    (Command::PreviousGame, &["Ctrl+PageUp"]),
    (Command::NextGame, &["Ctrl+PageDown"]),
    (Command::GameList, &["Ctrl+Shift+M"]),
    (Command::Pass, &["Ctrl+P"]),
    (Command::Analyze, &["F4"]),
    (Command::Count, &["Ctrl+Shift+R"]),
    (Command::Estimate, &["Ctrl+Shift+E"]),
    (Command::DeleteBranch, &["Ctrl+Delete"]),
    (Command::RemoveGame, &["Alt+Delete"]),
    (Command::Hotspot, &["Ctrl+B"]),
    (Command::Library, &["Ctrl+Shift+B"]),
    (Command::Export, &["Ctrl+Shift+X"]),
    (Command::BlackStones, &["Ctrl+1", "Ctrl+E"]),
    (Command::Cross, &["Ctrl+2"]),
    (Command::Triangle, &["Ctrl+3"]),
    (Command::Square, &["Ctrl+4"]),
    (Command::Circle, &["Ctrl+5"]),
    (Command::Line, &["Ctrl+6"]),
    (Command::Arrow, &["Ctrl+7"]),
    (Command::Letters, &["Ctrl+8"]),
    (Command::Numbers, &["Ctrl+9"]),
];

pub struct Keymap {
    commands: HashMap<Chord, Command>,
    /// By command, in the table's order.
    chords: Vec<Vec<Chord>>,
}

impl Keymap {
    pub fn new(settings: &Settings) -> Self {
        let mut keymap =
            Self { commands: HashMap::new(), chords: vec![Vec::new(); Command::ALL.len()] };
        for &command in Command::ALL {
            keymap.bind(command, command.entry().keys);
        }
        if settings.key_preset == KeyPreset::Sabaki {
            for &(command, keys) in SABAKI {
                keymap.bind(command, keys);
            }
        }
        for &command in Command::ALL {
            if let Some(keys) = settings.keys.get(command.entry().id) {
                keymap.bind(command, keys);
            }
        }
        keymap
    }

    /// Gives a command these keys and no others, and takes them from whichever had them.
    fn bind(&mut self, command: Command, keys: &[impl AsRef<str>]) {
        for old in std::mem::take(&mut self.chords[command as usize]) {
            self.commands.remove(&old);
        }
        for chord in keys.iter().map(|key| Chord::named(key.as_ref())) {
            if let Some(former) = self.commands.insert(chord.clone(), command) {
                self.chords[former as usize].retain(|kept| *kept != chord);
            }
            self.chords[command as usize].push(chord);
        }
    }

    pub fn command(&self, chord: &Chord) -> Option<Command> {
        self.commands.get(chord).copied()
    }

    pub fn keys(&self, command: Command) -> &[Chord] {
        &self.chords[command as usize]
    }

    pub fn first_key(&self, command: Command) -> Option<String> {
        self.keys(command).first().map(Chord::to_string)
    }
}
