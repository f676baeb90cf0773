//! The list of the mistakes behind a figure of the overview.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill, padding};

use super::chart;
use super::page::{self, Message, Page};
use super::standing::Standing;
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, TIGHT, Weight};
use crate::app::widget::{
    caption, clipped, list_row, scrolling, small_link, stone, wide_button, with_tip,
};
use crate::app::words::{one_decimal, shortened};
use crate::coach::{Mistake, MoveOfGame, MyGame, Overview, Part};
use crate::language::t;

pub fn name(part: &Part, overview: &Overview) -> String {
    match part {
        Part::All => t!("coach-all-games", count = overview.games.len()),
        Part::Period(keys) => {
            chart::period_name(overview.games.iter().filter(|game| keys.contains(&game.key)))
        }
        Part::Phase(0) => t!("review-opening"),
        Part::Phase(1) => t!("review-middle"),
        Part::Phase(_) => t!("review-end"),
        Part::Color(color) => t!("coach-as", player = color.name()),
        Part::Kind(kind) => kind.name().local(),
    }
}

pub fn view<'a>(standing: &'a Standing, part: &'a Part, page: &Page) -> Element<'a, Message> {
    let Standing { overview, agenda, .. } = standing;
    let mut count = 0;
    let mut has_decided = false;
    let mut problems = Vec::new();
    for (game, mistake) in overview.mistakes(part) {
        count += 1;
        has_decided |= mistake.is_decided;
        let at = MoveOfGame { game: game.key, number: mistake.number };
        problems.extend(agenda.of_moves.contains_key(&at).then_some(at));
    }
    let back = (*part != Part::All)
        .then(|| small_link(t!("coach-all-moves"), Message::Show(Some(Part::All))).into());
    let practise = (!problems.is_empty()).then(|| {
        let label = t!("coach-practise", count = problems.len());
        let button = wide_button(label, Weight::Plain).on_press(Message::Practise(problems));
        with_tip(button, t!("coach-clear-tip"))
    });
    let title = column![
        row![text(name(part, overview)).width(Fill)].extend(back),
        caption(t!("coach-mistakes", count = count))
    ];
    let title = title.extend(has_decided.then(|| caption(t!("coach-decided-last")).into()));
    let head = column![title.padding(padding::horizontal(6))].extend(practise).spacing(TIGHT);
    let shown = page::ROWS + page.extra_rows;
    let rows = overview.mistakes(part).take(shown).map(|(game, it)| mistake(game, it, page));
    let more = (count > shown)
        .then(|| wide_button(t!("coach-more"), Weight::Link).on_press(Message::More).into());
    let list = scrolling(column(rows).extend(more).padding(padding::right(GAP))).height(Fill);
    let legend = page
        .selected
        .map(|_| container(caption(t!("coach-legend"))).padding(padding::horizontal(6)).into());
    column![head.padding(padding::right(GAP)), list].extend(legend).spacing(TIGHT).into()
}

fn mistake<'a>(game: &MyGame, mistake: &Mistake, page: &Page) -> Element<'a, Message> {
    let at = MoveOfGame { game: game.key, number: mistake.number };
    let what = match mistake.kind.is_explained() {
        _ if mistake.is_decided => t!("coach-decided", number = mistake.number),
        true => t!("coach-move-and-kind", number = mistake.number, kind = mistake.kind.name()),
        false => t!("graph-move", number = mistake.number),
    };
    let words =
        column![clipped(text(what).size(13)), clipped(caption(shortened(&game.title(), 80)))];
    let loss = text(t!("review-points", points = one_decimal(mistake.loss))).size(13);
    let line = row![stone(game.color, 15.0), words, loss.style(theme::colored(|look| look.danger))];
    list_row(
        line.spacing(GAP).align_y(Center),
        page.selected == Some(at),
        Message::Open(at),
        Message::Offer(at),
    )
}
