//! The help: the keys, straight from the command table, and the rules for a beginner.

use iced::Fill;
use iced::advanced::widget::Id;
use iced::widget::{column, container, row, space, text};

use super::App;
use super::Element;
use super::command::{Chord, Menu};
use super::dialog::{Dialog, Message};
use super::theme::{self, GAP, ROOMY, WIDE, Weight};
use super::widget::{scrolling, text_button};
use crate::language::t;

pub const PAGE: Id = Id::new("help-page");

/// A heading with either a paragraph or rows of a label and its keys.
struct Section {
    heading: String,
    paragraph: String,
    rows: Vec<(String, String)>,
}

pub struct Help {
    pub title: String,
    sections: Vec<Section>,
}

impl From<Help> for Dialog {
    fn from(help: Help) -> Self {
        Self::Help(help)
    }
}

fn prose(heading: String, paragraph: String) -> Section {
    Section { heading, paragraph, rows: Vec::new() }
}

impl Help {
    pub fn view(&self) -> Element<'_, Message> {
        let sections = self.sections.iter().map(|section| {
            let heading = text(&section.heading).size(15).style(theme::colored(|look| look.accent));
            let paragraph =
                (!section.paragraph.is_empty()).then(|| text(&section.paragraph).into());
            let rows = section
                .rows
                .iter()
                .map(|(label, keys)| row![text(label).width(Fill), text(keys).width(240)].into());
            column([heading.into()].into_iter().chain(paragraph).chain(rows)).spacing(3).into()
        });
        let page =
            scrolling(column(sections).spacing(WIDE).padding(iced::padding::right(ROOMY))).id(PAGE);
        let close = text_button(t!("close"), Weight::Primary).on_press(Message::Cancel);
        column![container(page).max_height(440), row![space().width(Fill), close]]
            .spacing(GAP)
            .into()
    }
}

impl App {
    pub(super) fn show_keys(&mut self) {
        let of_menu = |menu: Menu| {
            let keys = |command| {
                self.keymap
                    .keys(command)
                    .iter()
                    .map(Chord::to_string)
                    .collect::<Vec<_>>()
                    .join(",  ")
            };
            let rows = menu
                .commands()
                .map(|command| (command.label(), keys(command)))
                .filter(|(_, keys)| !keys.is_empty());
            Section { heading: menu.title(), paragraph: String::new(), rows: rows.collect() }
        };
        let general = [
            prose(t!("help-board"), t!("help-board-text")),
            prose(t!("help-dialogs"), t!("help-dialogs-text")),
        ];
        let sections = general
            .into_iter()
            .chain(Menu::ALL.map(of_menu).into_iter().filter(|section| !section.rows.is_empty()));
        self.show(Help { title: t!("do-help-keys"), sections: sections.collect() });
    }

    pub(super) fn show_rules(&mut self) {
        let sections = vec![
            prose(t!("help-aim"), t!("help-aim-text")),
            prose(t!("help-capture"), t!("help-capture-text")),
            prose(t!("help-suicide"), t!("help-suicide-text")),
            prose(t!("help-ko"), t!("help-ko-text")),
            prose(t!("help-life"), t!("help-life-text")),
            prose(t!("help-end"), t!("help-end-text")),
        ];
        self.show(Help { title: t!("do-help-rules"), sections });
    }
}
