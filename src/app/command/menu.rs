//! The menu bar and its open menu, both made from the table.

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::{Paragraph as _, Text};
use iced::widget::{button, column, container, mouse_area, opaque, pin, row, space, stack, text};
use iced::{Center, Fill, Size};

use super::chord::Chord;
use super::commands::Commands;
use super::entry::Menu;
use super::table::Command;
use crate::app::renderer::Element;
use crate::app::theme::{self, FONT, GAP, TEXT, TIGHT, WIDE, Weight};
use crate::app::widget::{Icon, caption, horizontal_line, scrolling};

const BAR_HEIGHT: f32 = 32.0;
const TITLE_PADDING: f32 = 9.0;
/// What an item needs beside its two texts: the check mark, the gap and the padding.
const ITEM_EXTRAS: f32 = 80.0;

#[derive(Default)]
pub struct MenuBar {
    open: Option<Menu>,
    /// The item that the keyboard is on.
    selected: Option<Command>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Open(Option<Menu>),
    Select(Option<Command>),
    Run(Command),
}

pub enum Action {
    None,
    Run(Command),
}

impl MenuBar {
    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Open(open) => *self = Self { open, selected: None },
            Message::Select(selected) => self.selected = selected,
            Message::Run(command) => return Action::Run(command),
        }
        Action::None
    }

    pub fn open_first(&mut self) {
        self.update(Message::Open(Some(Menu::ALL[0])));
    }

    pub fn close(&mut self) {
        self.update(Message::Open(None));
    }

    /// What a key means to the open menu, if anything.
    pub fn message_for(&self, chord: &Chord, commands: Commands<'_>) -> Option<Message> {
        let menu = self.open?;
        let enabled: Vec<Command> =
            Command::in_menu(menu).filter(|&command| commands.is_enabled(command)).collect();
        Some(match chord.as_str() {
            key @ ("Left" | "Right") => {
                Message::Open(beside(&Menu::ALL, Some(menu), key == "Right"))
            }
            key @ ("Up" | "Down") => {
                Message::Select(beside(&enabled, self.selected, key == "Down"))
            }
            "Enter" => self.selected.map_or(Message::Select(None), Message::Run),
            "Escape" => Message::Open(None),
            _ => return None,
        })
    }

    pub fn bar(&self) -> Element<'_, Message> {
        let titles = Menu::ALL.map(|menu| {
            let is_open = self.open == Some(menu);
            let title = button(text(menu.title()))
                .padding([TIGHT, TITLE_PADDING])
                .style(Weight::Quiet.selected_if(is_open).style())
                .on_press(Message::Open((!is_open).then_some(menu)));
            let area = mouse_area(title);
            match self.open {
                Some(_) if !is_open => area.on_enter(Message::Open(Some(menu))).into(),
                _ => area.into(),
            }
        });
        row(titles).padding([0.0, TIGHT]).height(BAR_HEIGHT).align_y(Center).into()
    }

    /// The layer below the bar: the open menu, and all round it a place to click it away.
    pub fn open_menu(
        &self,
        commands: Commands<'_>,
        window_width: f32,
    ) -> Option<Element<'_, Message>> {
        let menu = self.open?;
        let mut items = column![].padding(TIGHT);
        let mut width: f32 = 0.0;
        for command in Command::in_menu(menu) {
            if command.entry().begins_group {
                items = items.push(container(horizontal_line()).padding([3.0, GAP]));
            }
            let label = command.label();
            let key = commands.keymap.first_key(command).unwrap_or_default();
            width = width.max(text_width(&label) + text_width(&key) + ITEM_EXTRAS);
            let check = if commands.is_checked(command) { Icon::CHECK } else { Icon::NONE };
            let line = row![check.view(), text(label).width(Fill), caption(key)];
            let item = button(line.spacing(TIGHT).align_y(Center))
                .padding(iced::Padding::from([3.0, TIGHT]).right(WIDE))
                .style(Weight::Quiet.selected_if(self.selected == Some(command)).style())
                .on_press_maybe(commands.if_enabled(command).map(Message::Run));
            items = items.push(item);
        }
        let before = Menu::ALL.into_iter().take_while(|&other| other != menu);
        let left: f32 = before.map(|other| text_width(&other.title()) + 2.0 * TITLE_PADDING).sum();
        let left = (left + TIGHT).min(window_width - width - TIGHT).round();
        let list = container(scrolling(items)).width(width.round()).style(theme::card(false));
        let outside = mouse_area(space().width(Fill).height(Fill)).on_press(Message::Open(None));
        let layer = stack![opaque(outside), pin(opaque(list)).x(left)];
        Some(column![space().height(BAR_HEIGHT), layer].into())
    }
}

/// The item before or after `current`, round the ends.
fn beside<T: Copy + PartialEq>(items: &[T], current: Option<T>, forward: bool) -> Option<T> {
    let place = items.iter().position(|&item| Some(item) == current);
    let next = if forward {
        place.map_or(0, |place| place + 1)
    } else {
        place.unwrap_or(0) + items.len().max(1) - 1
    };
    items.get(next.checked_rem(items.len())?).copied()
}

fn text_width(content: &str) -> f32 {
    let text = Text {
        content,
        bounds: Size::INFINITE,
        size: TEXT.into(),
        line_height: Default::default(),
        font: FONT,
        align_x: Default::default(),
        align_y: iced::alignment::Vertical::Top,
        shaping: Default::default(),
        wrapping: text::Wrapping::None,
    };
    Paragraph::with_text(text).min_width()
}
