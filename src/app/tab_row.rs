//! The row of tabs.

use iced::Center;
use iced::widget::{button, row, text};

use super::Element;
use super::command::Command;
use super::theme::{GAP, TIGHT, Weight};
use super::widget::{Icon, clipped};
use super::{App, Message};

impl App {
    pub(super) fn tab_row(&self) -> Element<'_, Message> {
        const NARROWEST: f32 = 110.0;
        let room = self.window.size.width - 2.0 * GAP - 64.0;
        let shown = self.tabs.len().min((room / NARROWEST) as usize).max(1);
        let first = self.active.saturating_sub(shown / 2).min(self.tabs.len() - shown);
        let tabs = self.tabs[first..first + shown].iter().map(|tab| {
            let close = button(Icon::CLOSE.view()).padding(1).style(Weight::Quiet.style());
            let title = clipped(text(tab.marked_name()).size(13));
            button(
                row![title, close.on_press(Message::CloseTab(tab.id))]
                    .spacing(TIGHT)
                    .align_y(Center),
            )
            .padding([3.0, GAP])
            .width((room / shown as f32 - TIGHT).min(220.0))
            .style(Weight::Quiet.selected_if(tab.id == self.tab().id).style())
            .on_press(Message::SelectTab(tab.id))
            .into()
        });
        let arrows = [(Command::PreviousTab, Icon::BACK), (Command::NextTab, Icon::FORWARD)];
        let arrows = arrows
            .into_iter()
            .filter(|_| shown < self.tabs.len())
            .map(|(command, icon)| self.command_icon(command, icon));
        row(tabs).extend(arrows).spacing(TIGHT).padding([3.0, GAP]).into()
    }
}
