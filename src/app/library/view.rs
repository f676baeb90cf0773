//! The library's panel.

use iced::advanced::widget::Id;
use iced::widget::{button, column, container, progress_bar, row, space, text, text_input};
use iced::{Center, Fill};

use super::query::{MOST_LETTERS, letter};
use super::{Library, Message, Scope};
use crate::app::Element;
use crate::app::command::Command;
use crate::app::keyboard::Press;
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widget::{Icon, caption, clipped, listener, optional, stone, text_button};
use crate::app::{self, App};
use crate::language::t;
use crate::library::Anchor;
use crate::record::notation;

pub const FILTER_BOX: Id = Id::new("library-filter");

pub type View<'a> = Element<'a, app::Message>;

fn option<'a>(label: String, is_chosen: bool, message: app::Message) -> View<'a> {
    button(text(label).size(13))
        .padding([3.0, 7.0])
        .style(Weight::Quiet.selected_if(is_chosen).style())
        .on_press(message)
        .into()
}

impl App {
    pub(in crate::app) fn library_panel<'a>(&'a self, library: &'a Library) -> View<'a> {
        let run = |label, command| option(label, false, app::Message::Run(command));
        let close = self.command_icon(Command::Library, Icon::CLOSE);
        let heading = match &library.indexing {
            Some((progress, _)) => row![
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
        let panel = column![heading.push(close).spacing(2).align_y(Center)]
            .spacing(TIGHT)
            .padding([TIGHT, GAP]);
        let Some(answer) =
            library.answer.as_ref().filter(|answer| !answer.catalog.entries.is_empty())
        else {
            let add = |label, command| {
                text_button(label, Weight::Plain).on_press_maybe(self.message_for(command))
            };
            let invitation = column![
                text(t!("library-empty")),
                add(t!("do-library-add-folder"), Command::AddLibraryFolder),
                add(t!("do-library-add-archive"), Command::AddLibraryArchive)
            ];
            return panel
                .push(optional(
                    library
                        .answer
                        .as_ref()
                        .filter(|_| !self.is_indexing())
                        .map(|_| invitation.spacing(WIDE).padding(WIDE)),
                ))
                .into();
        };
        let scope = |label, scope| {
            option(label, library.scope == scope, app::Message::Library(Message::Scope(scope)))
        };
        let is_region = matches!(library.scope, Scope::Region(..));
        let scopes = row![
            scope(t!("library-all"), Scope::AllGames),
            scope(t!("library-position"), Scope::Position),
            option(t!("library-region"), is_region, app::Message::Run(Command::SearchRegion))
        ];
        let filter = text_input(&t!("library-filter"), &library.filter)
            .id(FILTER_BOX)
            .size(13)
            .padding([5.0, GAP])
            .style(theme::input);
        // While the user types, the arrows and Enter still work the list.
        let filter = listener(
            filter.on_input(|typed| app::Message::Library(Message::Filter(typed))),
            |heard| {
                let command =
                    match Press::heard(&heard).filter(|press| press.is_typing)?.chord.as_str() {
                        "Down" => Command::NextLibraryGame,
                        "Up" => Command::PreviousLibraryGame,
                        "Enter" => Command::OpenLibraryGame,
                        _ => return None,
                    };
                Some(app::Message::Run(command))
            },
        );
        panel
            .push(
                row![
                    scopes.spacing(2),
                    space().width(Fill),
                    caption(t!("library-games", count = answer.rows.len()))
                ]
                .align_y(Center),
            )
            .push(optional((library.scope != Scope::AllGames).then(|| {
                column![self.search_options(library, is_region), self.continuation_list()]
                    .spacing(TIGHT)
            })))
            .push(filter)
            .push(match answer.rows.is_empty() {
                true => container(text(t!("library-no-hit"))).padding(GAP).into(),
                false => self.game_list(library, answer),
            })
            .push(self.game_preview(library, answer))
            .into()
    }

    fn search_options(&self, library: &Library, is_region: bool) -> View<'_> {
        let anchors = [
            (t!("library-fixed"), Anchor::Fixed),
            (t!("library-side"), Anchor::Side),
            (t!("library-anywhere"), Anchor::Anywhere),
        ];
        let anchors = anchors.into_iter().filter(|_| is_region).map(|(label, anchor)| {
            option(label, library.anchor == anchor, app::Message::Library(Message::Anchor(anchor)))
        });
        let swap = option(
            t!("library-swap"),
            library.swaps_colors,
            app::Message::Library(Message::SwapColors(!library.swaps_colors)),
        );
        row(anchors)
            .push(swap)
            .push(self.command_icon(Command::Wildcards, Icon::Letters("?")))
            .spacing(2)
            .align_y(Center)
            .into()
    }

    fn continuation_list(&self) -> View<'_> {
        let (size, all) = (self.document().game().size(), self.continuations());
        let line = |next: &crate::library::Continuation| {
            let wins = (100 * next.won + next.decided / 2)
                .checked_div(next.decided)
                .map(|rate| t!("library-wins", rate = rate));
            let name =
                format!("{}  {}", letter(all, next.point), notation::point_name(next.point, size));
            let figures = [
                text(name).size(13).width(50).into(),
                text(next.games).size(13).width(44).align_x(iced::Right).into(),
                clipped(caption(wins.unwrap_or_default())).into(),
            ];
            row![stone(next.color, 14.0)]
                .extend(figures)
                .spacing(TIGHT)
                .height(19)
                .align_y(Center)
                .into()
        };
        let half = |skip: usize| {
            column(all.iter().skip(skip).take(MOST_LETTERS / 2).map(line)).width(Fill)
        };
        row![half(0), half(MOST_LETTERS / 2)].height(19.0 * (MOST_LETTERS / 2) as f32).into()
    }
}
