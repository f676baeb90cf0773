//! A key with its modifiers.

use std::fmt;

use iced::keyboard::key::{Named, Physical};
use iced::keyboard::{Key, Modifiers};

use crate::language::t;

/// A key with its modifiers, spelt as in the table: `Ctrl+Alt+Shift+Left`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Chord(String);

impl Chord {
    pub fn named(spelling: &str) -> Self {
        Self(spelling.to_owned())
    }

    /// `typed` is the key as the modifiers change it. A modifier alone is no chord.
    pub fn pressed(key: &Key, typed: &Key, physical: Physical, held: Modifiers) -> Option<Self> {
        let mut is_shifted = held.shift();
        let name = match (key, typed) {
            (Key::Named(Named::Shift | Named::Control | Named::Alt | Named::AltGraph), _)
            | (Key::Named(Named::Super | Named::Meta | Named::CapsLock | Named::NumLock), _) => {
                return None;
            }
            (Key::Named(named), Key::Named(_)) => format!("{named:?}").replace("Arrow", ""),
            (_, Key::Character(symbol)) => {
                match key.to_latin(physical).filter(char::is_ascii_alphabetic) {
                    Some(letter) => letter.to_ascii_uppercase().to_string(),
                    None => {
                        // Layouts differ in which symbols need Shift, so the symbol alone counts.
                        is_shifted = false;
                        symbol.to_uppercase()
                    }
                }
            }
            _ => return None,
        };
        let prefix = |is_held: bool, name: &'static str| if is_held { name } else { "" };
        let command = prefix(held.command(), "Ctrl+");
        let alt = prefix(held.alt(), "Alt+");
        Some(Self(format!("{command}{alt}{}{name}", prefix(is_shifted, "Shift+"))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a text box could make no use of it.
    pub fn is_shortcut(&self) -> bool {
        self.0.starts_with("Ctrl+") || (self.0.starts_with('F') && self.0.len() > 1)
    }
}

/// As the user's keyboard has it.
impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |part: &str| match part {
            "Ctrl" if cfg!(target_os = "macos") => "Cmd".to_owned(),
            "Ctrl" => t!("key-control"),
            "Shift" => t!("key-shift"),
            "Left" => "←".to_owned(),
            "Right" => "→".to_owned(),
            "Up" => "↑".to_owned(),
            "Down" => "↓".to_owned(),
            "Home" => t!("key-home"),
            "End" => t!("key-end"),
            "PageUp" => t!("key-page-up"),
            "PageDown" => t!("key-page-down"),
            "Delete" => t!("key-delete"),
            "Space" => t!("key-space"),
            other => other.to_owned(),
        };
        formatter.write_str(&self.0.split('+').map(word).collect::<Vec<_>>().join("+"))
    }
}
