//! Train: what is due and the ways to train, beside the overview of the user's games.

use iced::Size;
use iced::widget::container;

use super::Screen;
use super::sides::stacked;
use crate::app::message::Message;
use crate::app::panel::{set, train};
use crate::app::renderer::Element;
use crate::app::tab;
use crate::app::theme::{GAP, WIDE};
use crate::replay::Problem;
use crate::store::session::Workspace;

/// The height of all that stands above and below a side, with a row of tabs.
const AROUND_SIDE: f32 = 140.0;

impl<'a> Screen<'a> {
    pub fn shows_coach(self) -> bool {
        self.tab.workspace == Workspace::Train && !self.tab.activity.poses_task()
    }

    pub(super) fn train_left(self) -> Element<'a, Message> {
        let record = match self.tab {
            tab if tab.is_untouched() => train::Record::Empty,
            tab if tab.trains_mistakes() => train::Record::Reviewed,
            tab if Problem::is_game(tab.document.game()) => train::Record::Game,
            _ => train::Record::Other,
        };
        let today = self.coach.today_view(self.settings, self.commands).map(Message::Coach);
        stacked([today, train::view(record, self.commands).map(Message::Run)])
    }

    pub(super) fn train_right(self) -> Element<'a, Message> {
        self.coach.overview_view(self.settings, self.commands).map(Message::Coach)
    }

    /// What a task belongs to: its set, or else its game.
    pub(super) fn task_left(self, width: f32) -> Element<'a, Message> {
        let Some(solve) = self.tab.solve() else { return stacked(self.about_game(width)) };
        let room = Size::new(width - 2.0 * GAP, self.window.size.height - AROUND_SIDE);
        let grid =
            set::view(&solve.course, solve.anchor, room, self.settings.finish(), self.commands);
        container(self.addressed(grid, tab::Message::Set)).padding([WIDE - 2.0, GAP]).into()
    }
}
