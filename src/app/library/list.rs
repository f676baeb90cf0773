//! The library's list of games, which builds only the rows on view, and the selected game's card.

use iced::widget::{button, column, container, mouse_area, row, space, text, vertical_slider};
use iced::{Center, Fill, FillPortion, Length};

use super::query::Answer;
use super::view::View;
use super::{Library, Message, Scope};
use crate::app::command::Command;
use crate::app::theme::{self, GAP, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::painting::{notches, picture};
use crate::app::widget::{caption, clipped, text_button};
use crate::app::words::{file_name, shortened};
use crate::app::{self, App};
use crate::diagram::Diagram;
use crate::language::t;
use crate::library::Order;
use crate::record::notation;

const ROW_HEIGHT: f32 = 22.0;

const COLUMNS: [(Order, Length); 4] = [
    (Order::Black, FillPortion(1)),
    (Order::White, FillPortion(1)),
    (Order::Date, Length::Fixed(76.0)),
    (Order::Result, Length::Fixed(62.0)),
];

/// Some servers write the time of day after the date, and the column has no room for it.
fn without_time(date: &str) -> &str {
    date.split_once(' ').filter(|(_, time)| time.contains(':')).map_or(date, |(day, _)| day)
}

impl App {
    fn preview_side(&self) -> f32 {
        (self.window.size.height * 0.2).clamp(110.0, 220.0).round()
    }

    /// How many rows of the list fit.
    pub(super) fn library_rows(&self) -> usize {
        let is_search =
            self.library.as_ref().is_some_and(|library| library.scope != Scope::AllGames);
        let others = 196.0
            + if is_search { 116.0 } else { 0.0 }
            + if self.tabs.len() > 1 { 32.0 } else { 0.0 };
        ((self.window.size.height - others - self.preview_side()) / ROW_HEIGHT).max(2.0) as usize
    }

    pub(super) fn game_list<'a>(&'a self, library: &'a Library, answer: &'a Answer) -> View<'a> {
        let heads = COLUMNS.map(|(order, width)| {
            let title = [t!("black"), t!("white"), t!("field-date"), t!("library-result")]
                [order as usize]
                .clone();
            let arrow = if library.order.0 != order {
                ""
            } else if library.order.1 {
                " ↓"
            } else {
                " ↑"
            };
            let head = button(caption(title + arrow).wrapping(text::Wrapping::None))
                .padding([2.0, TIGHT])
                .width(width)
                .style(Weight::Quiet.style());
            head.on_press(app::Message::Library(Message::Sort(order))).into()
        });
        let (shown, top) = (self.library_rows(), library.top);
        let last_top = answer.rows.len().saturating_sub(shown) as f32;
        let rows = answer.rows.iter().enumerate().skip(top.min(last_top) as usize).take(shown).map(
            |(place, &(game, _))| {
                let entry = &answer.catalog.entries[game as usize];
                let mut texts = [&entry.black, &entry.white, &entry.date, &entry.result]
                    .map(|text| shortened(text.as_deref().unwrap_or_default(), 30));
                texts[2] = without_time(&texts[2]).to_owned();
                texts[0].insert_str(0, if entry.is_duplicate { "= " } else { "" });
                let cells = texts.into_iter().zip(COLUMNS).map(|(words, (_, width))| {
                    clipped(text(words).size(SMALL_TEXT)).width(width).padding([0.0, TIGHT]).into()
                });
                let line =
                    button(row(cells).height(Fill).align_y(Center)).height(ROW_HEIGHT).padding(0);
                line.style(Weight::Quiet.selected_if(place == library.selected).style())
                    .on_press(app::Message::Library(Message::Click(place)))
                    .into()
            },
        );
        let scroll_to =
            move |top: f32| app::Message::Library(Message::ScrollTo(top.clamp(0.0, last_top)));
        let rows = mouse_area(column(rows).width(Fill).height(Fill))
            .on_scroll(move |delta| scroll_to(top + 3.0 * notches(delta).1));
        let bar = vertical_slider(0.0..=last_top.max(1.0), last_top.max(1.0) - top, move |up| {
            scroll_to(last_top - up)
        })
        .style(theme::scroll_rail)
        .width(14);
        column![
            row(heads).padding(iced::padding::right(14)),
            row![rows, bar].height(shown as f32 * ROW_HEIGHT)
        ]
        .into()
    }

    pub(super) fn game_preview<'a>(&'a self, library: &'a Library, answer: &'a Answer) -> View<'a> {
        let Some(&(game, hit)) = answer.rows.get(library.selected) else { return space().into() };
        let (entry, side) = (&answer.catalog.entries[game as usize], self.preview_side());
        let board = picture(Diagram::new(answer.catalog.final_board(game))).sized(side, side);
        let facts = [
            entry.event.as_deref().map(|event| shortened(event, 40)),
            Some(format!(
                "{}{}",
                notation::size_name(entry.size),
                if entry.handicap > 1 {
                    format!(" · {}", t!("side-handicap", count = entry.handicap))
                } else {
                    String::new()
                }
            )),
            Some(shortened(&file_name(entry.location.name().as_ref()), 60)),
            entry.is_duplicate.then(|| t!("library-duplicate")),
        ];
        let facts = facts
            .into_iter()
            .flatten()
            .filter(|fact| !fact.is_empty())
            .map(|fact| clipped(caption(fact)).into());
        let label = hit
            .filter(|hit| hit.moves > 0)
            .map_or_else(|| t!("library-open"), |hit| t!("library-open-at", number = hit.moves));
        let open = text_button(label, Weight::Primary)
            .on_press_maybe(self.message_for(Command::OpenLibraryGame));
        container(
            row![
                board,
                column(facts).push(space().height(Fill)).push(open).spacing(1).height(side)
            ]
            .spacing(GAP),
        )
        .into()
    }
}
