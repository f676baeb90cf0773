//! The whole screen for a lesson: the board, and the comment in large type.
//!
//! The window scales the whole interface up for it, so that the small print reads from afar too.

use iced::widget::{button, column, container, row, space, text};
use iced::{Center, Fill};

use super::Screen;
use crate::app::activity::Panel;
use crate::app::command::Command;
use crate::app::message::Message;
use crate::app::panel::players::Card;
use crate::app::panel::{comment, tools};
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::{Icon, caption, clipped, optional, scrolling};
use crate::app::words::{game_title, has_players, shortened};
use crate::go::Color;
use crate::language::t;
use crate::record::Node;

/// The height of what stands above and below the board.
const CHROME_HEIGHT: f32 = 70.0;
/// The least that the words and their buttons get of the width.
const NARROWEST_SIDE: f32 = 380.0;
const FORK_HEIGHT: f32 = 110.0;
/// For so many nodes a comment stays up, unless another comes.
const COMMENT_LASTS: usize = 20;
/// In letters; more than a screen holds.
const LONGEST_EARLIER_COMMENT: usize = 4000;

impl<'a> Screen<'a> {
    pub(super) fn presentation(self) -> Element<'a, Message> {
        let size = self.window.size;
        let side =
            (size.width - (size.height - CHROME_HEIGHT) - 2.0 * GAP).max(NARROWEST_SIDE).round();
        let type_size = self.settings.lesson_type;
        let own = match self.own_panel() {
            Panel::Count(own) | Panel::Task(own) => Some(own.map(Message::Run)),
            Panel::None => self.choices(FORK_HEIGHT),
        };
        let name = Some(comment::title(&self.tab.document))
            .filter(|name| self.shows_comment() && !name.is_empty());
        let name =
            name.map(|name| text(name).size(type_size).style(theme::colored(|look| look.accent)));
        let words = if self.shows_comment() {
            self.comment_box(Some(type_size))
        } else {
            self.harmless_words(type_size)
        };
        let remark = self.status();
        let ink =
            theme::colored(if remark.is_trouble { |look| look.danger } else { |look| look.faint });
        let words = column![
            self.lesson_title(side),
            optional(name),
            container(words).height(Fill),
            optional(own),
            self.lesson_buttons().map(Message::Run),
            clipped(text(shortened(&remark.text, 200)).size(SMALL_TEXT).style(ink)),
        ];
        row![self.middle(size.width - side), words.spacing(TIGHT).padding(GAP).width(side)].into()
    }

    /// While the teacher shows what a comment speaks of, its words stay up.
    pub(super) fn earlier_comment(self, size: f32) -> Option<Element<'a, Message>> {
        if self.tab.comment.is_writing() {
            return None;
        }
        let document = &self.tab.document;
        // A game moves on, and only its variations are about an earlier comment.
        let aside = match has_players(document.game()) && !document.is_on_scratch() {
            true => document.depth() - document.depth_in_game(),
            false => document.depth(),
        };
        let mut recent = document.node().ancestors().take(aside.min(COMMENT_LASTS) + 1).enumerate();
        let (back, words) = recent.find_map(|(back, node)| {
            Some((back, node.comment().filter(|words| !words.trim().is_empty())?))
        })?;
        if back == 0 {
            return None;
        }
        let since = document.node().ancestors().take(back).filter_map(Node::play).count();
        let number = document.position().moves().saturating_sub(since as u32);
        let words = text(shortened(&words, LONGEST_EARLIER_COMMENT))
            .size(size)
            .line_height(comment::line_height(size))
            .wrapping(text::Wrapping::WordOrGlyph)
            .style(theme::colored(|look| look.faint));
        let origin = caption(t!("present-earlier", number = number)).size(15);
        let page = scrolling(column![origin, words].spacing(TIGHT).padding([0.0, GAP]));
        Some(container(page).padding([GAP, 0.0]).into())
    }

    fn lesson_title(self, width: f32) -> Element<'a, Message> {
        let document = &self.tab.document;
        if !has_players(document.game()) && self.tab.game().is_none() {
            let title = game_title(document.game()).unwrap_or_else(|| self.tab.name());
            return clipped(text(shortened(&title, 80)).size(16)).into();
        }
        let card = |color| {
            let clock = self.clock(color).filter(|_| self.tab.game().is_some());
            let card = Card {
                color,
                clock,
                clocks_run: self.clocks_run(),
                panel_width: width / 2.0 + GAP,
                large_clock: None,
            };
            container(card.view(document)).width(Fill).into()
        };
        row(Color::BOTH.map(card)).spacing(TIGHT).into()
    }

    /// What a teacher needs with the menus gone.
    fn lesson_buttons(self) -> Element<'a, Command> {
        let commands = self.commands;
        let stepper = |back, name, forward| {
            row![
                commands.icon(back, Icon::BACK),
                caption(name),
                commands.icon(forward, Icon::FORWARD)
            ]
            .align_y(Center)
        };
        let leave = button(text(t!("present-leave")).size(13))
            .padding([TIGHT, GAP])
            .style(Weight::Plain.style());
        let steps = row![
            stepper(Command::PreviousComment, t!("panel-comment"), Command::NextComment),
            stepper(Command::PreviousFork, t!("present-fork"), Command::NextFork),
            space().width(Fill),
            commands.icon(Command::ZoomOut, Icon::Letters("A−")),
            commands.icon(Command::ZoomIn, Icon::Letters("A+")),
            leave.on_press(Command::Present),
        ];
        let tools = if self.tab.document.is_locked() {
            row![
                caption(t!("present-locked")).width(Fill),
                commands.labelled(Command::Lock, Icon::LOCK, t!("lock-undo"))
            ]
        } else {
            row![tools::for_lesson(commands), commands.icon(Command::Undo, Icon::UNDO)]
        };
        let score = row![
            commands.button(Command::HideForks, t!("present-hide")),
            commands.button(Command::Estimate, t!("present-estimate")),
            commands.button(Command::Count, t!("play-count")),
            commands.button(Command::ClearMarkup, t!("tool-clear")),
        ];
        column![
            tools.spacing(TIGHT).align_y(Center),
            score.spacing(TIGHT),
            steps.spacing(2).align_y(Center)
        ]
        .spacing(2)
        .into()
    }
}
