//! Which panels stand where. It only reads, so arranging panels can never change a record.

mod left;
mod right;
mod scene;

use iced::widget::{column, container, row};
use iced::{Fill, padding};

use super::command::Commands;
use super::command::menu::MenuBar;
use super::files::Tabs;
use super::library::{self, Library};
use super::live::Live;
use super::message::Message;
use super::outbox::Notice;
use super::panel::{analysis, mistakes, status, tab_row, transport};
use super::renderer::Element;
use super::tab::{self, Tab};
use super::theme::GAP;
use super::widget::{horizontal_line, optional, vertical_line};
use super::window::Window;
use crate::engine::{Analysis, Candidate};
use crate::go::Point;
use crate::language::t;
use crate::record::notation;
use crate::store::settings::Settings;

/// The height of everything above and below the board.
const CHROME_HEIGHT: f32 = 112.0;
const NARROWEST_SIDE: f32 = 208.0;
const WIDEST_SIDE: f32 = 380.0;
const LIBRARY_WIDTH: f32 = 420.0;
/// In a narrower window the library takes the left panel's room too.
const WIDTH_FOR_ALL: f32 = 1400.0;

/// All that is on view.
#[derive(Clone, Copy)]
pub struct Workspace<'a> {
    pub tabs: &'a Tabs,
    pub tab: &'a Tab,
    pub commands: Commands<'a>,
    pub settings: &'a Settings,
    pub window: &'a Window,
    pub menu: &'a MenuBar,
    pub library: &'a Library,
    pub live: Option<&'a Live>,
    pub notice: Option<&'a Notice>,
}

impl<'a> Workspace<'a> {
    pub fn view(self) -> Element<'a, Message> {
        let side = self.side_width();
        let shows_library = self.library.is_open() && self.tab.activity.shows_hints();
        let right = if shows_library {
            Some(container(self.library_panel()).width(LIBRARY_WIDTH))
        } else {
            self.settings.right_panel.then(|| container(self.right_panel()).width(side))
        };
        let right = right.map(|panel| row![vertical_line(), panel.height(Fill)]);
        let has_left =
            self.settings.left_panel && (!shows_library || self.window.size.width >= WIDTH_FOR_ALL);
        let left = has_left.then(|| {
            row![
                container(self.left_panel().map(Message::Run)).width(side).height(Fill),
                vertical_line()
            ]
        });
        let middle =
            column![container(self.board()).padding(padding::all(GAP).bottom(0)), self.transport()];
        column![
            self.menu.bar().map(Message::Menu),
            optional((self.tabs.count() > 1).then(|| self.tab_row())),
            horizontal_line(),
            row![optional(left), middle, optional(right)],
            horizontal_line(),
            self.status_line(),
        ]
        .into()
    }

    /// Equal sides keep the board over the centre of the window.
    fn side_width(self) -> f32 {
        let size = self.window.size;
        let beside_board = size.width - (size.height - CHROME_HEIGHT);
        (beside_board / 2.0 - 2.0 * GAP).clamp(NARROWEST_SIDE, WIDEST_SIDE).round()
    }

    /// Gives a panel's messages the address of the tab that it shows.
    fn addressed<Own: 'a>(
        self,
        panel: Element<'a, Own>,
        wrap: fn(Own) -> tab::Message,
    ) -> Element<'a, Message> {
        let id = self.tab.id;
        panel.map(move |message| Message::Tab(id, wrap(message)))
    }

    fn tab_row(self) -> Element<'a, Message> {
        let tabs = self.tabs.iter().map(|tab| (tab.id, tab.marked_name())).collect();
        tab_row::view(tabs, self.tab.id, self.commands, self.window.size.width).map(Message::TabRow)
    }

    fn board(self) -> Element<'a, Message> {
        let board = self.tab.board.view(
            self.scene(),
            self.tab.activity.tool(),
            self.window.modifiers.shift(),
        );
        self.addressed(board, tab::Message::Board)
    }

    fn transport(self) -> Element<'a, Message> {
        let id = self.tab.id;
        let transport =
            transport::view(&self.tab.document, self.commands, self.tab.activity.hides_length());
        transport.map(move |message| match message {
            transport::Message::Run(command) => Message::Run(command),
            transport::Message::Slide(depth) => Message::Tab(id, tab::Message::Slide(depth)),
        })
    }

    fn library_panel(self) -> Element<'a, Message> {
        let room = library::Space::of(self.window.size, self.tabs.count());
        self.library
            .view(self.tab.document.position().board(), self.commands, room)
            .map(Message::Library)
    }

    /// The live analysis of the position on view, and never of another.
    pub fn analysis(self) -> Option<&'a Analysis> {
        let (moment, analysis) = self.live?.analysis(self.tab.id)?;
        (moment == self.tab.document.moment()).then_some(analysis)
    }

    fn pointed_candidate(self) -> Option<(Point, &'a Candidate)> {
        let point = self.tab.board.pointer(self.tab.document.game().size())?;
        let candidate = self.analysis()?.candidate_at(point)?;
        self.tab.activity.tool().is_none().then_some((point, candidate))
    }

    /// The first that has something to say: a notice, the board, the activity, a job, the position.
    pub fn status(self) -> Notice {
        if let Some(notice) = self.notice {
            return notice.clone();
        }
        let Tab { document, board, activity, estimate, .. } = self.tab;
        let remark = if !board.typed.is_empty() {
            Some(t!("status-typed", typed = board.typed.as_str()))
        } else if let Some((point, candidate)) = self.pointed_candidate() {
            Some(analysis::candidate_status(point, candidate, document))
        } else {
            activity.status(document).or_else(|| match estimate {
                _ if !activity.shows_hints() => None,
                Some(estimate) => Some(estimate.status(document)),
                None => mistakes::status(document.node()),
            })
        };
        match remark {
            Some(text) => Notice { text, is_trouble: false },
            None => status::of_position(
                document,
                self.tab.game().and_then(|game| game.pause_status(document)),
            ),
        }
    }

    fn status_line(self) -> Element<'a, Message> {
        let size = self.tab.document.game().size();
        let point = self.tab.board.hovered(size).map(|point| notation::point_name(point, size));
        let notes = self.tab.notes.count(&self.tab.document);
        status::view(
            &self.status(),
            notes,
            point.unwrap_or_default(),
            self.commands,
            self.window.size.width,
        )
        .map(Message::Run)
    }
}
