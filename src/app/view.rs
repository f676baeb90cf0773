//! What iced asks of the application: its view, title, theme and timers.

use std::cell::Cell;

use iced::widget::stack;
use iced::{Subscription, Theme};

use super::command::Press;
use super::message::Message;
use super::renderer::Element;
use super::widget::{listener, optional};
use super::workspace::Workspace;
use super::{App, window};

impl App {
    pub(super) fn workspace(&self) -> Workspace<'_> {
        Workspace {
            tabs: &self.tabs,
            tab: self.tabs.active(),
            commands: self.commands(),
            settings: &self.preferences.settings,
            window: &self.window,
            menu: &self.menu,
            library: &self.library,
            live: self.live.as_ref(),
            notice: self.notice.as_ref(),
        }
    }

    pub(super) fn view(&self) -> Element<'_, Message> {
        let above = match self.modals.view() {
            Some(dialog) => Some(dialog.map(Message::Modal)),
            None => {
                let menu = self.menu.open_menu(self.commands(), self.window.size.width);
                menu.map(|menu| menu.map(Message::Menu))
            }
        };
        // A held key counts once for each view. Repeats that piled up behind a slow frame are
        // dropped, or they would run on after its release.
        let has_repeated = Cell::new(false);
        listener(stack![self.workspace().view(), optional(above)], move |heard| {
            let is_due = |press: &Press| !press.is_repeat || !has_repeated.replace(true);
            let key = Press::heard(&heard).filter(is_due).map(Message::Key);
            key.or_else(|| window::Message::from_event(heard.event).map(Message::Window))
        })
    }

    pub(super) fn title(&self) -> String {
        // A name from an archive may hold a zero byte, which no window system takes.
        format!("{} – Kosumi", self.tabs.active().marked_name().replace(char::is_control, " "))
    }

    pub(super) fn theme(&self) -> Theme {
        self.window.theme(&self.preferences.settings)
    }

    /// Timers run only while something moves, so an idle window does nothing.
    pub(super) fn subscription(&self) -> Subscription<Message> {
        let theme = iced::system::theme_changes().map(window::Message::SystemTheme);
        let timers = self.tabs.iter().map(|tab| {
            let own = tab.timers(&self.preferences.settings).with(tab.id);
            own.map(|(id, message)| Message::Tab(id, message))
        });
        Subscription::batch(timers.chain([theme.map(Message::Window)]))
    }
}
