//! The library's panel.

use iced::advanced::widget::Id;
use iced::widget::{button, column, container, progress_bar, row, space, text, text_input};
use iced::{Center, Fill};

use super::list::{self, Space};
use super::query::{MOST_LETTERS, letter};
use super::search::{Message, Scope, Search};
use crate::app::command::{Command, Commands, Press};
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widget::{Icon, caption, clipped, listener, optional, stone, text_button};
use crate::go::Board;
use crate::language::t;
use crate::library::{Anchor, Continuation, Progress};
use crate::record::notation;

pub const FILTER_BOX: Id = Id::new("library-filter");
const CONTINUATION_HEIGHT: f32 = 19.0;

fn option<'a>(label: String, is_chosen: bool, message: Message) -> Element<'a, Message> {
    button(text(label).size(13))
        .padding([3.0, 7.0])
        .style(Weight::Quiet.selected_if(is_chosen).style())
        .on_press(message)
        .into()
}

pub fn panel<'a>(
    search: &'a Search,
    indexing: Option<&Progress>,
    board: &Board,
    commands: Commands<'_>,
    room: Space,
) -> Element<'a, Message> {
    let panel = column![heading(indexing, commands)].spacing(TIGHT).padding([TIGHT, GAP]);
    let Some(answer) = &search.answer else { return panel.into() };
    if answer.catalog.entries.is_empty() {
        return panel.push(optional(indexing.is_none().then(|| invitation(commands)))).into();
    }
    let scope = |label, scope| option(label, search.scope == scope, Message::Scope(scope));
    let is_region = matches!(search.scope, Scope::Region(..));
    let scopes = row![
        scope(t!("library-all"), Scope::AllGames),
        scope(t!("library-position"), Scope::Position),
        option(t!("library-region"), is_region, Message::Run(Command::SearchRegion))
    ];
    let count = caption(t!("library-games", count = answer.rows.len()));
    let pattern = (search.scope != Scope::AllGames)
        .then(|| column![options(search, commands), continuations(search, board)].spacing(TIGHT));
    let games = if answer.rows.is_empty() {
        container(text(t!("library-no-hit"))).padding(GAP).into()
    } else {
        list::games(search, answer, room)
    };
    panel
        .push(row![scopes.spacing(2), space().width(Fill), count].align_y(Center))
        .push(optional(pattern))
        .push(filter(&search.filter))
        .push(games)
        .push(list::preview(search, answer, commands, room))
        .into()
}

fn heading<'a>(indexing: Option<&Progress>, commands: Commands<'_>) -> Element<'a, Message> {
    let run = |label, command| option(label, false, Message::Run(command));
    let heading = match indexing {
        Some(progress) => row![
            progress_bar(0.0..=progress.all.max(1) as f32, progress.done as f32).girth(6),
            run(t!("cancel"), Command::UpdateLibrary)
        ],
        None => row![
            run(t!("library-add"), Command::AddLibraryFolder),
            run(t!("library-update"), Command::UpdateLibrary),
            run(t!("library-sources"), Command::LibrarySources),
            space().width(Fill)
        ],
    };
    let close = commands.icon(Command::Library, Icon::CLOSE).map(Message::Run);
    heading.push(close).spacing(2).align_y(Center).into()
}

fn invitation<'a>(commands: Commands<'_>) -> Element<'a, Message> {
    let add = |command: Command| {
        text_button(command.label(), Weight::Plain)
            .on_press_maybe(commands.if_enabled(command).map(Message::Run))
    };
    column![
        text(t!("library-empty")),
        add(Command::AddLibraryFolder),
        add(Command::AddLibraryArchive)
    ]
    .spacing(WIDE)
    .padding(WIDE)
    .into()
}

/// While the user types, the arrows and Enter still work the list.
fn filter(typed: &str) -> Element<'_, Message> {
    let filter = text_input(&t!("library-filter"), typed)
        .id(FILTER_BOX)
        .size(13)
        .padding([5.0, GAP])
        .style(theme::input)
        .on_input(Message::Filter);
    listener(filter, |heard| {
        let press = Press::heard(&heard).filter(|press| press.is_typing)?;
        Some(Message::Run(match press.chord.as_str() {
            "Down" => Command::NextLibraryGame,
            "Up" => Command::PreviousLibraryGame,
            "Enter" => Command::OpenLibraryGame,
            _ => return None,
        }))
    })
}

fn options<'a>(search: &Search, commands: Commands<'_>) -> Element<'a, Message> {
    let mut options = row![].spacing(2).align_y(Center);
    if matches!(search.scope, Scope::Region(..)) {
        for (label, anchor) in [
            (t!("library-fixed"), Anchor::Fixed),
            (t!("library-side"), Anchor::Side),
            (t!("library-anywhere"), Anchor::Anywhere),
        ] {
            options = options.push(option(label, search.anchor == anchor, Message::Anchor(anchor)));
        }
    }
    options
        .push(option(t!("library-swap"), search.swaps_colors, Message::Run(Command::LibrarySwap)))
        .push(commands.icon(Command::Wildcards, Icon::Letters("?")).map(Message::Run))
        .into()
}

fn continuations<'a>(search: &Search, board: &Board) -> Element<'a, Message> {
    let all = search.continuations(board);
    let line = |next: &Continuation| {
        let rate = (100 * next.won + next.decided / 2).checked_div(next.decided);
        let wins = rate.map(|rate| t!("library-wins", rate = rate));
        let name = format!(
            "{}  {}",
            letter(all, next.point),
            notation::point_name(next.point, board.size())
        );
        let line = row![
            stone(next.color, 14.0),
            text(name).size(13).width(50),
            text(next.games).size(13).width(44).align_x(iced::Right),
            clipped(caption(wins.unwrap_or_default())),
        ];
        line.spacing(TIGHT).height(CONTINUATION_HEIGHT).align_y(Center).into()
    };
    let per_column = MOST_LETTERS / 2;
    let half = |skip: usize| column(all.iter().skip(skip).take(per_column).map(line)).width(Fill);
    row![half(0), half(per_column)].height(CONTINUATION_HEIGHT * per_column as f32).into()
}
