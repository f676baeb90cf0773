//! The window itself: its size and theme, and what the system tells it.

use std::path::PathBuf;

use iced::keyboard::{self, Modifiers};
use iced::{Event, Size, Theme, window};

use super::theme;
use crate::store::settings::{Settings, ThemeChoice};

pub const SMALLEST: Size = Size::new(900.0, 600.0);

pub struct Window {
    pub size: Size,
    pub modifiers: Modifiers,
    /// Whether the line between the tree and the comment is being dragged.
    pub is_splitting: bool,
    system_is_dark: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Resized(Size),
    SystemTheme(iced::theme::Mode),
    Modifiers(Modifiers),
    FileDropped(PathBuf),
    CloseRequested,
    #[cfg_attr(not(unix), allow(dead_code))]
    ToldToEnd,
    Splitting(bool),
    SplitAt(f32),
}

pub enum Action {
    None,
    Open(PathBuf),
    Quit,
    /// The system ends the program, and nobody can be asked.
    End,
}

impl Message {
    pub fn from_event(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Window(window::Event::Opened { size, .. } | window::Event::Resized(size)) => {
                Self::Resized(*size)
            }
            Event::Window(window::Event::FileDropped(path)) => Self::FileDropped(path.clone()),
            Event::Window(window::Event::CloseRequested) => Self::CloseRequested,
            Event::Keyboard(keyboard::Event::ModifiersChanged(held)) => Self::Modifiers(*held),
            _ => return None,
        })
    }
}

impl Window {
    pub fn new(settings: &Settings) -> Self {
        Self {
            size: Size::from(settings.window).max(SMALLEST),
            modifiers: Modifiers::default(),
            is_splitting: false,
            system_is_dark: false,
        }
    }

    pub fn update(&mut self, message: Message, settings: &mut Settings) -> Action {
        match message {
            Message::Resized(size) => {
                self.size = size;
                settings.window = [size.width, size.height];
            }
            Message::SystemTheme(mode) => self.system_is_dark = mode == iced::theme::Mode::Dark,
            Message::Modifiers(held) => self.modifiers = held,
            Message::Splitting(is_held) => self.is_splitting = is_held,
            Message::SplitAt(share) => settings.tree_share = share.clamp(0.1, 0.9),
            Message::FileDropped(path) => return Action::Open(path),
            Message::CloseRequested => return Action::Quit,
            Message::ToldToEnd => return Action::End,
        }
        Action::None
    }

    pub fn theme(&self, settings: &Settings) -> Theme {
        theme::theme(match settings.theme {
            ThemeChoice::System => self.system_is_dark,
            choice => choice == ThemeChoice::Dark,
        })
    }
}

pub fn iced_settings() -> iced::Settings {
    iced::Settings {
        id: Some("kosumi".to_owned()),
        default_font: theme::FONT,
        default_text_size: theme::TEXT.into(),
        ..iced::Settings::default()
    }
}
