//! Where everything stands in the window.

use std::cell::Cell;

use iced::widget::{column, container, mouse_area, row, slider, stack, text};
use iced::{Center, Event, Fill, FillPortion, mouse, padding};

use super::Element;
use super::command::Command;
use super::keyboard::Press;
use super::theme::{self, GAP, TIGHT, WIDE};
use super::widget::{Icon, caption, horizontal_line, listener, optional, vertical_line};
use super::words::shortened;
use super::{App, Message, window};
use crate::language::t;

/// The height of everything above and below the board.
const CHROME_HEIGHT: f32 = 112.0;

const LIBRARY_WIDTH: f32 = 420.0;

impl App {
    /// Equal sides keep the board over the centre of the window.
    pub(super) fn side_width(&self) -> f32 {
        let size = self.window.size;
        ((size.width - (size.height - CHROME_HEIGHT)) / 2.0 - 2.0 * GAP).clamp(208.0, 380.0).round()
    }

    pub(super) fn view(&self) -> Element<'_, Message> {
        let side = self.side_width();
        let left = || row![container(self.side_panel()).width(side).height(Fill), vertical_line()];
        // The library takes the right panel's place, and in a narrow window the left one's too.
        let library =
            self.library.as_ref().filter(|_| !self.hides_answers() && self.counting().is_none());
        let right = match library {
            Some(library) => Some(container(self.library_panel(library)).width(LIBRARY_WIDTH)),
            None => self.settings().right_panel.then(|| container(self.record_panel()).width(side)),
        };
        let has_left =
            self.settings().left_panel && (library.is_none() || self.window.size.width >= 1400.0);
        let middle = column![
            container(self.board_view()).padding(padding::all(GAP).bottom(0)),
            self.transport()
        ];
        let main = column![
            self.menu_bar(),
            optional((self.tabs.len() > 1).then(|| self.tab_row())),
            horizontal_line(),
            row![
                optional(has_left.then(left)),
                middle,
                optional(right.map(|panel| row![vertical_line(), panel.height(Fill)]))
            ],
            horizontal_line(),
            self.status_line(),
        ];
        let dialog = self.dialogs.last().map(|dialog| dialog.view().map(Message::Dialog));
        let above = dialog.or_else(|| self.open_menu.map(|menu| self.open_menu_layer(menu)));
        // A held key counts once for each view. Repeats that piled up behind a slow frame are
        // dropped, or they would run on after its release.
        let has_repeated = Cell::new(false);
        listener(stack![main, optional(above)], move |heard| {
            let is_due = |press: &Press| !press.is_repeat || !has_repeated.replace(true);
            let key = Press::heard(&heard).filter(is_due).map(Message::Key);
            key.or_else(|| window::Message::from_event(heard.event).map(Message::Window))
        })
    }

    /// The move tree over the comment.
    fn record_panel(&self) -> Element<'_, Message> {
        let tab = self.tab();
        if self.hides_answers() {
            let comment =
                self.solving().and_then(|solving| solving.harmless_comment(&tab.document));
            let words = comment.map_or_else(
                || caption(t!("answers-hidden")),
                |comment| text(shortened(&comment, 900)),
            );
            return container(words.wrapping(text::Wrapping::WordOrGlyph))
                .padding(WIDE)
                .clip(true)
                .into();
        }
        let share = (self.settings().tree_share * 100.0) as u16;
        let splitter = mouse_area(container(horizontal_line()).padding(padding::bottom(GAP)))
            .interaction(mouse::Interaction::ResizingVertically)
            .on_press(Message::Window(window::Message::Splitting(true)));
        let panel = column![
            optional(self.graph()),
            container(tab.tree.view(&tab.document).map(Message::Tree)).height(FillPortion(share)),
            optional(tab.notes.is_open.then(|| self.notes_panel())),
            splitter,
            container(self.comment_panel())
                .height(FillPortion(100 - share))
                .padding(padding::all(GAP).top(0)),
        ];
        listener(panel, |heard| {
            let message = match heard.event {
                Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                    window::Message::SplitAt(heard.pointer?.y / heard.size.height)
                }
                Event::Mouse(mouse::Event::ButtonReleased(_)) => window::Message::Splitting(false),
                _ => return None,
            };
            self.window.is_splitting.then_some(Message::Window(message))
        })
    }

    /// The buttons and the slider under the board.
    fn transport(&self) -> Element<'_, Message> {
        let document = self.document();
        // Even the length of a problem's line would be a hint.
        let last = if self.hides_answers() && self.solving().is_some() {
            document.depth()
        } else {
            document.line().len() - 1
        } as u32;
        let slider =
            slider(0..=last.max(1), document.depth() as u32, Message::Slide).style(theme::rail);
        let number = text(document.position().moves()).width(34).center();
        let controls = row![
            self.command_icon(Command::Start, Icon::START),
            self.command_icon(Command::FarBack, Icon::FAR_BACK),
            self.command_icon(Command::Back, Icon::BACK),
            container(slider).padding([0.0, GAP]),
            number,
            self.command_icon(Command::Forward, Icon::FORWARD),
            self.command_icon(Command::FarForward, Icon::FAR_FORWARD),
            self.command_icon(Command::End, Icon::END),
            self.command_icon(
                Command::Autoplay,
                if self.autoplaying.is_some() { Icon::PAUSE } else { Icon::PLAY }
            ),
        ];
        let controls = container(controls.spacing(2).align_y(Center)).max_width(720);
        container(controls).center_x(Fill).padding([TIGHT, WIDE]).into()
    }
}
