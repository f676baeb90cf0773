//! The filter's box, its completions, and the line that says what came of it.

use iced::widget::{column, container, opaque, row, text, text_input};
use iced::{Center, Fill, padding};

use super::list::Space;
use super::parts::line;
use crate::app::command::{Command, Press};
use crate::app::library::message::Message;
use crate::app::library::query::Answer;
use crate::app::library::search::{FILTER_BOX, Search};
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::{Icon, caption, clipped, icon_button, listener, with_tip};
use crate::app::words::{capitalized, shortened};
use crate::language::{joined, t};

const REMARK_HEIGHT: f32 = 20.0;

/// While the user types, the arrows and Enter work the completions, or else the list.
pub fn view(search: &Search, room: Space) -> Element<'_, Message> {
    let typed = &search.question.filter;
    let input = text_input(&t!("library-filter"), typed)
        .id(FILTER_BOX)
        .size(13)
        .padding([5.0, GAP])
        .style(theme::input)
        .on_input(Message::Type);
    let offered = search.completions().len();
    let highlighted = search.highlighted.filter(|&place| place < offered);
    let input = listener(input, move |heard| {
        let press = Press::heard(&heard).filter(|press| press.is_typing)?;
        let highlight = |place: usize| Message::Highlight(Some(place % offered));
        Some(match (press.chord.as_str(), highlighted) {
            ("Enter" | "Tab", Some(place)) => Message::Complete(place),
            ("Tab", None) if offered > 0 => Message::Complete(0),
            ("Down", _) if offered > 0 => highlight(highlighted.map_or(0, |place| place + 1)),
            ("Up", _) if offered > 0 => highlight(highlighted.unwrap_or(0) + offered - 1),
            ("Enter" | "Escape", _) if offered > 0 => Message::Highlight(None),
            ("Down", _) => Message::Select(1, room.rows()),
            ("Up", _) => Message::Select(-1, room.rows()),
            ("Enter", _) => Message::Run(Command::OpenLibraryGame),
            _ => return None,
        })
    });
    let clear = icon_button(Icon::CLOSE, Weight::Quiet)
        .padding(TIGHT)
        .on_press_maybe((!typed.is_empty()).then_some(Message::ClearFilter));
    let help = container(Icon::Letters("?").view()).padding(TIGHT);
    row![input, with_tip(clear, t!("filter-clear")), with_tip(help, t!("filter-help"))]
        .align_y(Center)
        .into()
}

pub fn completions(search: &Search) -> Option<Element<'_, Message>> {
    let all = Some(search.completions()).filter(|all| !all.is_empty())?;
    let rows = all.iter().enumerate().map(|(place, completion)| {
        let mut detail = t!("library-games", count = completion.games);
        if completion.is_folder {
            detail = format!("{} · {detail}", t!("filter-folder"));
        }
        let name = clipped(text(shortened(&completion.name, 60)).size(13));
        line(row![name, caption(detail)].spacing(GAP), Message::Complete(place))
            .style(Weight::Quiet.selected_if(search.highlighted == Some(place)).style())
            .into()
    });
    let card = container(column(rows)).width(Fill).padding(TIGHT).style(theme::popup);
    Some(container(opaque(card)).padding(padding::top(REMARK_HEIGHT).right(52)).into())
}

/// The count, or why a term does not do what the user may think.
pub fn remark<'a>(answer: &Answer) -> Element<'a, Message> {
    let filtered = &answer.filtered;
    let trouble = match &filtered.complaint {
        Some(cause) => {
            Some(t!("filter-ignored", cause = capitalized(&shortened(&cause.local(), 200))))
        }
        None => filtered.misses_ranks.then(|| t!("library-lacks-ranks")),
    };
    if let Some(trouble) = trouble {
        let trouble = text(trouble).size(SMALL_TEXT).style(theme::colored(|look| look.danger));
        return container(trouble).padding([2.0, TIGHT]).into();
    }
    let off = answer.query.are_on.iter().filter(|&&is_on| !is_on).count();
    let notes = [
        (answer.rows.len() < filtered.games).then(|| t!("library-of-all", all = filtered.games)),
        answer.tally.rate().map(|rate| t!("library-black-won", rate = rate)),
        (off > 0).then(|| t!("library-off", count = off)),
    ];
    let count = text(t!("library-games", count = answer.rows.len())).size(13);
    let notes = caption(joined(notes, " · "));
    row![count.wrapping(text::Wrapping::None), clipped(notes)]
        .spacing(GAP)
        .padding([0.0, TIGHT])
        .height(REMARK_HEIGHT)
        .align_y(Center)
        .into()
}
