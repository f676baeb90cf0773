//! The menu bar and its open menu, both made from the command table.

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::{Paragraph as _, Text};
use iced::widget::{button, column, container, mouse_area, opaque, pin, row, space, stack, text};
use iced::{Center, Fill, Size};

use super::Element;
use super::command::{Command, Menu};
use super::theme::{self, FONT, GAP, TEXT, TIGHT, WIDE, Weight};
use super::widget::{Icon, caption, horizontal_line, scrolling};
use super::{App, Message};

const BAR_HEIGHT: f32 = 32.0;
const TITLE_PADDING: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct OpenMenu {
    menu: Menu,
    /// The item that the keyboard is on.
    selected: Option<Command>,
}

impl OpenMenu {
    pub fn of(menu: Menu) -> Self {
        Self { menu, selected: None }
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

impl App {
    /// Says whether an open menu has used the key.
    pub(super) fn on_menu_key(&mut self, key: &str) -> bool {
        let Some(OpenMenu { menu, selected }) = self.open_menu else { return false };
        let enabled: Vec<Command> =
            menu.commands().filter(|&command| self.is_enabled(command)).collect();
        match key {
            "Left" | "Right" => {
                self.open_menu = beside(&Menu::ALL, Some(menu), key == "Right").map(OpenMenu::of)
            }
            "Up" | "Down" => {
                self.open_menu =
                    Some(OpenMenu { menu, selected: beside(&enabled, selected, key == "Down") })
            }
            "Enter" => selected.into_iter().for_each(|command| self.run(command)),
            _ => return false,
        }
        true
    }

    pub(super) fn menu_bar(&self) -> Element<'_, Message> {
        let titles = Menu::ALL.map(|menu| {
            let is_open = self.open_menu.is_some_and(|open| open.menu == menu);
            let title = button(text(menu.title()))
                .padding([TIGHT, TITLE_PADDING])
                .style(Weight::Quiet.selected_if(is_open).style())
                .on_press(Message::Menu((!is_open).then_some(menu)));
            let area = mouse_area(title);
            match self.open_menu {
                Some(_) if !is_open => area.on_enter(Message::Menu(Some(menu))).into(),
                _ => area.into(),
            }
        });
        row(titles).padding([0.0, TIGHT]).height(BAR_HEIGHT).align_y(Center).into()
    }

    /// The layer below the bar: the open menu, and all round it a place to click it away.
    pub(super) fn open_menu_layer(&self, OpenMenu { menu, .. }: OpenMenu) -> Element<'_, Message> {
        let mut items = column![].padding(TIGHT);
        let mut width: f32 = 0.0;
        for command in menu.commands() {
            if command.entry().begins_group {
                items = items.push(container(horizontal_line()).padding([3.0, GAP]));
            }
            let (label, key) =
                (command.label(), self.keymap.first_key(command).unwrap_or_default());
            width = width.max(text_width(&label) + text_width(&key) + 80.0);
            items = items.push(self.menu_item(command, label, key));
        }
        let before = Menu::ALL.into_iter().take_while(|&other| other != menu);
        let left: f32 = before.map(|other| text_width(&other.title()) + 2.0 * TITLE_PADDING).sum();
        let left = (left + TIGHT).min(self.window.size.width - width - TIGHT).round();
        let list = container(scrolling(items)).width(width.round()).style(theme::card(false));
        let outside = mouse_area(space().width(Fill).height(Fill)).on_press(Message::Menu(None));
        column![space().height(BAR_HEIGHT), stack![opaque(outside), pin(opaque(list)).x(left)]]
            .into()
    }

    fn menu_item(&self, command: Command, label: String, key: String) -> Element<'_, Message> {
        let check = if self.is_checked(command) { Icon::CHECK } else { Icon::NONE };
        let line = row![check.view(), text(label).width(Fill), caption(key)]
            .spacing(TIGHT)
            .align_y(Center);
        button(line)
            .padding(iced::Padding::from([3.0, TIGHT]).right(WIDE))
            .style(
                Weight::Quiet
                    .selected_if(self.open_menu.is_some_and(|open| open.selected == Some(command)))
                    .style(),
            )
            .on_press_maybe(self.message_for(command))
            .into()
    }
}
