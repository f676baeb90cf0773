//! What the library's pages are built from: rows of choices, and counts as bars.

use iced::widget::{button, column, container, row, space, text};
use iced::{Center, Fill, FillPortion, Right, padding};

use crate::app::library::message::Message;
use crate::app::renderer::Element;
use crate::app::theme::{self, SMALL_TEXT, TIGHT, Weight, ink};
use crate::app::widget::painting::painting;
use crate::app::widget::{Button, Icon, caption, clipped};
use crate::diagram::{Area, Shape};
use crate::language::t;
use crate::library::Tally;

const COUNT_WIDTH: f32 = 48.0;
const RATE_WIDTH: f32 = 38.0;

/// One of a row of choices. A longer label gets more of the row.
pub fn choice<'a>(label: String, is_chosen: bool, message: Message) -> Element<'a, Message> {
    let share = FillPortion(label.chars().count() as u16 + 2);
    let label = text(label).size(SMALL_TEXT).wrapping(text::Wrapping::None).center().width(Fill);
    button(label)
        .padding([3, 0])
        .width(share)
        .style(Weight::Quiet.selected_if(is_chosen).style())
        .on_press(message)
        .into()
}

pub fn choices<'a>(all: impl IntoIterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    container(row(all).spacing(1).align_y(Center)).padding(2).style(theme::well).into()
}

/// A box with a check mark, or without.
pub fn check<'a>(is_on: bool) -> Element<'a, Message> {
    container(if is_on { Icon::CHECK } else { Icon::NONE }.view()).style(theme::popup).into()
}

/// A row that can be clicked.
pub fn line<'a>(content: impl Into<Element<'a, Message>>, message: Message) -> Button<'a, Message> {
    button(content).width(Fill).padding([3.0, TIGHT]).style(Weight::Quiet.style()).on_press(message)
}

/// Names the columns of [`bar`].
pub fn heading<'a>(title: String) -> Element<'a, Message> {
    let head =
        |words, width| caption(words).wrapping(text::Wrapping::None).width(width).align_x(Right);
    row![
        clipped(caption(title)),
        head(t!("library-count"), COUNT_WIDTH),
        head(t!("library-won"), RATE_WIDTH)
    ]
    .padding(padding::horizontal(TIGHT))
    .into()
}

/// A few games give wins and losses, and no rate.
pub fn rate(tally: Tally) -> String {
    match tally.rate() {
        Some(rate) => t!("library-wins", rate = rate),
        None if tally.decided == 0 => String::new(),
        None => format!("{}–{}", tally.won, tally.decided - tally.won),
    }
}

/// A count and its wins, above a bar that `most` would fill. So many `grey` games end it in grey.
pub fn bar<'a>(
    name: impl Into<Element<'a, Message>>,
    tally: Tally,
    grey: u32,
    most: u32,
) -> Element<'a, Message> {
    let figures = row![
        container(name).width(Fill).clip(true),
        text(tally.games).size(13).width(COUNT_WIDTH).align_x(Right),
        caption(rate(tally)).wrapping(text::Wrapping::None).width(RATE_WIDTH).align_x(Right),
    ];
    let bar = painting(move |frame, inks| {
        let part = |games: u32, color| {
            let length = (frame.width * games as f32 / most.max(1) as f32).ceil();
            Shape::Rectangle { area: Area::new(0.0, 0.0, length, frame.height), ink: ink(color) }
        };
        vec![part(tally.games, inks.look.edge), part(tally.games - grey, inks.look.accent)]
    });
    column![figures.align_y(Center), bar.sized(Fill, 4)].spacing(1).into()
}

pub fn gap<'a>() -> Element<'a, Message> {
    space().height(theme::WIDE).into()
}
