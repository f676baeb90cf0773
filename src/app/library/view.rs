//! The library's panel. The list builds only the rows that are on view.

use iced::advanced::widget::Id;
use iced::widget::{
    button, column, container, mouse_area, progress_bar, row, space, text, text_input,
    vertical_slider,
};
use iced::{Center, Fill, FillPortion, Length};

use super::query::{Answer, MOST_LETTERS, letter};
use super::{Library, Message, Scope};
use crate::app::Element;
use crate::app::commands::Command;
use crate::app::keyboard::Press;
use crate::app::side::shortened;
use crate::app::theme::{self, GAP, SMALL_TEXT, TIGHT, WIDE, Weight};
use crate::app::widgets::painting::{notches, painting};
use crate::app::widgets::{Icon, caption, clipped, listener, optional, stone, text_button};
use crate::app::{self, App};
use crate::diagram::Diagram;
use crate::language::t;
use crate::library::{Anchor, Order};
use crate::record::notation;

pub const FILTER_BOX: Id = Id::new("library-filter");
const ROW_HEIGHT: f32 = 22.0;
const COLUMNS: [(Order, Length); 4] = [
    (Order::Black, FillPortion(1)),
    (Order::White, FillPortion(1)),
    (Order::Date, Length::Fixed(76.0)),
    (Order::Result, Length::Fixed(62.0)),
];

type View<'a> = Element<'a, app::Message>;

fn option<'a>(label: String, is_chosen: bool, message: app::Message) -> View<'a> {
    button(text(label).size(13))
        .padding([3.0, 7.0])
        .style(Weight::Quiet.selected_if(is_chosen).style())
        .on_press(message)
        .into()
}

impl App {
    fn preview_side(&self) -> f32 {
        (self.window.size.height * 0.2).clamp(110.0, 220.0).round()
    }

    /// How many rows of the list fit.
    pub(super) fn library_rows(&self) -> usize {
        let is_search =
            self.library.as_ref().is_some_and(|library| library.scope != Scope::AllGames);
        let others = 232.0
            + if is_search { 116.0 } else { 0.0 }
            + if self.tabs.len() > 1 { 32.0 } else { 0.0 };
        ((self.window.size.height - others - self.preview_side()) / ROW_HEIGHT).max(2.0) as usize
    }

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
            .push(self.game_list(library, answer))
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
            let wins = (100 * next.won)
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

    fn game_list<'a>(&'a self, library: &'a Library, answer: &'a Answer) -> View<'a> {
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

    fn game_preview<'a>(&'a self, library: &'a Library, answer: &'a Answer) -> View<'a> {
        let Some(&(game, hit)) = answer.rows.get(library.selected) else { return space().into() };
        let (entry, side) = (&answer.catalog.entries[game as usize], self.preview_side());
        let diagram = Diagram::new(answer.catalog.final_board(game));
        let board =
            painting(move |frame, _| diagram.shapes(&diagram.fit(frame.width, frame.height)))
                .sized(side, side);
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
            Some(shortened(&app::files::file_name(entry.location.name().as_ref()), 60)),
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
