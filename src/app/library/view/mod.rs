//! The library's two sides: its pages at the left, and the games at the right.

mod controls;
mod filter;
mod game;
mod list;
mod moves;
mod parts;
mod player;
mod preview;
mod sources;
mod years;

use iced::widget::{column, container, keyed_column, progress_bar, row, space, stack, text};
use iced::{Center, Fill, padding};
pub use list::Space;
use parts::{choice, choices};

use super::message::{Message, Page};
use super::question::Scope;
use super::search::Search;
use crate::app::command::{Command, Commands};
use crate::app::naming::Naming;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, TIGHT, WIDE, Weight};
use crate::app::widget::{caption, invitation, optional, scrolling, small_link};
use crate::diagram::Finish;
use crate::go::Point;
use crate::language::t;
use crate::library::Progress;

fn reading<'a>(progress: &Progress) -> Element<'a, Message> {
    let cancel = small_link(t!("cancel"), Message::Run(Command::UpdateLibrary));
    column![
        row![caption(t!("library-reading")).width(Fill), cancel].align_y(Center),
        progress_bar(0.0..=progress.all.max(1) as f32, progress.done as f32).girth(6),
    ]
    .padding(padding::horizontal(WIDE))
    .into()
}

pub fn left<'a>(
    search: &'a Search,
    indexing: Option<&Progress>,
    naming: Naming,
    pointer: Option<Point>,
    commands: Commands<'_>,
) -> Element<'a, Message> {
    let answer = search.results.answer.as_ref().filter(|it| !it.catalog().entries.is_empty());
    // While a hit is on view, the moves are still named as on the board that was searched from.
    let of_search = match search.stand.home.filter(|_| search.stand.is_walking()) {
        Some(home) => Naming { size: search.question.size(), turn: home.turn, ..naming },
        None => naming,
    };
    let mut chart = None;
    let page = match (answer, search.page) {
        (None, _) | (_, Page::Sources) => sources::view(&search.results, commands),
        (Some(answer), Page::Search) => {
            chart = years::view(search, pointer, of_search);
            let moves = moves::view(search, answer, of_search);
            let link =
                || small_link(t!("do-library-from-here"), Message::Run(Command::SearchFromHere));
            let held = optional(search.stand.is_walking().then(link));
            column![column![controls::view(search, commands), held], moves].spacing(WIDE).into()
        }
        (Some(_), Page::Game) => game::view(search, naming),
        (Some(answer), Page::Player) => player::view(&answer.filtered.players),
    };
    let pages = [
        (t!("library-search"), Page::Search),
        (t!("library-game"), Page::Game),
        (t!("library-player"), Page::Player),
        (t!("library-sources"), Page::Sources),
    ];
    let pages = pages.map(|(label, page)| choice(label, search.page == page, Message::Page(page)));
    let pages = answer.map(|_| container(choices(pages)).padding(padding::horizontal(WIDE)));
    let page = scrolling(container(page).padding(padding::horizontal(WIDE).bottom(GAP)));
    // Each page has a scroll position of its own.
    let page = keyed_column([(search.page, page.height(Fill).into())]).height(Fill);
    column![optional(pages), optional(indexing.map(reading)), page, optional(chart)]
        .spacing(TIGHT)
        .padding(padding::top(GAP))
        .into()
}

pub fn right<'a>(
    search: &'a Search,
    commands: Commands<'_>,
    room: Space,
    finish: Finish,
) -> Element<'a, Message> {
    let Some(answer) = &search.results.answer else { return space().into() };
    if answer.catalog().entries.is_empty() {
        let add =
            |command: Command, weight| commands.weighted_button(command, command.label(), weight);
        let buttons = [
            add(Command::AddLibraryFolder, Weight::Primary),
            add(Command::AddLibraryArchive, Weight::Plain),
        ];
        let invitation = invitation(t!("library-empty-title"), t!("library-empty"), buttons);
        return container(invitation.map(Message::Run)).padding(WIDE).into();
    }
    let games = if !answer.rows.is_empty() {
        let preview = preview::view(search, answer, commands, room, finish);
        column![list::view(search, answer, room), space().height(Fill), preview]
    } else if !search.results.are_on.contains(&true) {
        column![text(t!("library-all-off"))].padding(GAP)
    } else if answer.filtered.games == 0 {
        column![text(t!("library-none-passes"))].padding(GAP)
    } else {
        let all = t!("library-show-all", count = answer.filtered.games);
        column![text(t!("library-no-hit")), small_link(all, Message::Scope(Scope::AllGames))]
            .spacing(GAP)
            .padding(GAP)
    };
    let below = column![filter::remark(answer), games].width(Fill).height(Fill);
    column![filter::view(search, room), stack![below, optional(filter::completions(search))]]
        .spacing(TIGHT)
        .padding(padding::all(GAP).left(5))
        .into()
}
